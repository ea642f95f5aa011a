#include "fields/table.h"

#include "camrig/curves.h"
#include "math/per_axis.h"

#include <limits.h>
#include <string.h>

size_t camrig_field_size(const camrig_field *field) {
    static const unsigned char sizes[] = {
        [CAMRIG_FIELD_BOOL] = sizeof(bool),
        [CAMRIG_FIELD_INT] = sizeof(int),
        [CAMRIG_FIELD_MASK] = sizeof(uint32_t),
        [CAMRIG_FIELD_COLLIDER] = sizeof(camrig_collider),
        [CAMRIG_FIELD_CHOICE] = sizeof(int),
        [CAMRIG_FIELD_CURVE] = sizeof(int),
        [CAMRIG_FIELD_NUMBER] = sizeof(double),
        [CAMRIG_FIELD_LENGTH] = sizeof(double),
        [CAMRIG_FIELD_ROTATION] = sizeof(camrig_quat),
        [CAMRIG_FIELD_NAME] = sizeof(camrig_name),
        [CAMRIG_FIELD_REFERENCE] = sizeof(camrig_id),
        [CAMRIG_FIELD_OPTIONAL] = sizeof(void *),
        [CAMRIG_FIELD_LIST] = sizeof(camrig_list),
        [CAMRIG_FIELD_PROFILE] = sizeof(camrig_profile_use),
        [CAMRIG_FIELD_STAGE] = sizeof(void *),
    };
    if (field->kind == CAMRIG_FIELD_STRUCT) {
        return field->table->size;
    }
    return cr_is_vector(field) ? sizeof(camrig_vec3) : sizes[field->kind];
}

const char *const *camrig_field_choices(const camrig_field *field) {
    if (field->kind == CAMRIG_FIELD_CURVE) {
        return camrig_curve_names();
    }
    return field->kind == CAMRIG_FIELD_CHOICE ? field->choices : NULL;
}

static double table_largest(camrig_field_kind kind) {
    switch (kind) {
    case CAMRIG_FIELD_INT:
        return INT_MAX;
    case CAMRIG_FIELD_MASK:
        return UINT32_MAX;
    case CAMRIG_FIELD_COLLIDER:
        return 9007199254740992.0;
    case CAMRIG_FIELD_LIST:
        return CR_MAX_LIST;
    default:
        /* Leaves room for the sums that stages make of them. */
        return CAMRIG_MAX_MAGNITUDE / 100;
    }
}

void camrig_field_range(const camrig_field *field, double *min, double *max) {
    camrig_field_kind kind = field->kind;
    bool is_unsigned = kind == CAMRIG_FIELD_MASK || kind == CAMRIG_FIELD_COLLIDER || kind == CAMRIG_FIELD_LIST ||
                       kind == CAMRIG_FIELD_EXTENT;
    bool stated = field->min != field->max;
    *max = stated ? field->max : table_largest(kind);
    *min = stated ? field->min : is_unsigned ? 0 : -*max;
}

static bool table_has_length(const camrig_field *field) {
    return field->kind != CAMRIG_FIELD_DIRECTION && field->kind != CAMRIG_FIELD_PER_AXIS;
}

/* Extents and per-axis numbers change places with their axes, but never sign. */
static camrig_vec3 table_convert(const camrig_field *field, camrig_axes axes, camrig_vec3 v,
                                 camrig_vec3 (*convert)(camrig_axes, camrig_vec3)) {
    camrig_axes turn_only = {axes.convention, 1};
    camrig_vec3 converted = convert(table_has_length(field) ? axes : turn_only, v);
    if (field->kind != CAMRIG_FIELD_EXTENT && field->kind != CAMRIG_FIELD_PER_AXIS) {
        return converted;
    }
    camrig_vec3 signs = convert(turn_only, camrig_v3(1, 1, 1));
    return camrig_v3(0 + converted.x * signs.x, 0 + converted.y * signs.y, 0 + converted.z * signs.z);
}

camrig_vec3 cr_import_vector(const camrig_field *field, camrig_axes axes, camrig_vec3 v) {
    return table_convert(field, axes, v, camrig_import_point);
}

camrig_vec3 cr_export_vector(const camrig_field *field, camrig_axes axes, camrig_vec3 v) {
    return table_convert(field, axes, v, camrig_export_point);
}

const char *cr_field_name(const camrig_table *table, const camrig_field *field, camrig_axes axes) {
    if (!field->axis) {
        return field->name;
    }
    camrig_vec3 own = camrig_v3(field->axis == 1, field->axis == 2, field->axis == 3);
    int axis = (int)camrig_dot(cr_sizes(camrig_export_direction(axes, own)), camrig_v3(1, 2, 3));
    for (size_t i = 0; i < table->count; i++) {
        if (table->fields[i].axis == axis) {
            return table->fields[i].name;
        }
    }
    return field->name;
}

const camrig_field *cr_find_field(const camrig_table *table, const char *key, camrig_axes axes) {
    for (size_t i = 0; i < table->count; i++) {
        if (strcmp(cr_field_name(table, &table->fields[i], axes), key) == 0) {
            return &table->fields[i];
        }
    }
    return NULL;
}

bool cr_is_listed(const char *const *keys, const char *key) {
    while (keys && *keys && strcmp(*keys, key) != 0) {
        keys++;
    }
    return keys && *keys;
}

void cr_suggest_fields(camrig_suggestion *suggestion, const camrig_table *table) {
    for (size_t i = 0; i < table->count; i++) {
        camrig_suggest(suggestion, table->fields[i].name);
    }
}

camrig_result cr_fail_unknown_key(camrig_error *error, const camrig_table *table, const camrig_suggestion *suggestion) {
    const char *key = suggestion->word;
    if (cr_is_listed(table->retired, key)) {
        return camrig_fail(error, CAMRIG_RETIRED, key, "\"%s\" is no longer a field; delete what sets it", key);
    }
    for (size_t i = 0; suggestion->distance > 1 && i < table->count; i++) {
        const camrig_field *field = &table->fields[i];
        if (field->kind == CAMRIG_FIELD_STRUCT && cr_find_field(field->table, key, camrig_default_axes())) {
            return camrig_fail(error, CAMRIG_UNKNOWN, key, "unknown key \"%s\"; did you mean \"%s\" inside \"%s\"?",
                               key, key, field->name);
        }
    }
    return camrig_fail_unknown(error, key, "key", suggestion);
}

const camrig_value *cr_member_initial(const camrig_field *field, const camrig_value *enclosing) {
    const camrig_value *given = camrig_member(enclosing, field->name);
    return given ? given : &field->initial;
}

static void table_visit_field(const camrig_field *field, void *at, cr_field_visitor *visit, void *user) {
    visit(user, field, at);
    if (field->kind == CAMRIG_FIELD_STRUCT) {
        cr_visit_table(field->table, at, visit, user);
    } else if (field->kind == CAMRIG_FIELD_OPTIONAL && *(void **)at) {
        cr_visit_table(field->table, *(void **)at, visit, user);
    } else if (field->kind == CAMRIG_FIELD_LIST) {
        for (size_t i = 0; i < ((camrig_list *)at)->count; i++) {
            table_visit_field(field->element, cr_item_at(field, at, i), visit, user);
        }
    } else if (field->kind == CAMRIG_FIELD_PROFILE) {
        const camrig_profile_use *use = at;
        if (use->data && !camrig_is_id(use->shared)) {
            cr_visit_table(&field->profile()->table, (void *)use->data, visit, user);
        }
    } else if (field->kind == CAMRIG_FIELD_STAGE && *(cr_stage **)at) {
        cr_stage *stage = *(cr_stage **)at;
        camrig_table common = camrig_common_fields(stage->type->phase);
        cr_visit_table(&common, stage, visit, user);
        cr_visit_table(&stage->type->params, stage->params, visit, user);
    }
}

void cr_visit_table(const camrig_table *table, void *object, cr_field_visitor *visit, void *user) {
    for (size_t i = 0; i < table->count; i++) {
        const camrig_field *field = &table->fields[i];
        for (size_t k = 0; k == 0 || k < field->repeat; k++) {
            table_visit_field(field, (char *)cr_field_at(field, object) + k * camrig_field_size(field), visit, user);
        }
    }
}
