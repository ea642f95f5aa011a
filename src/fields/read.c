/* Builds structs, lists, profiles and stages from a document tree, and releases them. */
#include "camrig/profile.h"
#include "camrig/world.h"
#include "fields/migrate.h"

#include <string.h>

/* A stage's keys come from two tables. */
static camrig_result read_check_keys(camrig_world *world, const camrig_value *map, const camrig_table *table,
                                     const camrig_table *more, const char *const *other_keys) {
    for (size_t i = 0; i < map->count; i++) {
        const char *key = map->items[i].key ? map->items[i].key : "";
        if (!cr_find_field(table, key, camrig_default_axes()) && !cr_find_field(more, key, camrig_default_axes()) &&
            !cr_is_listed(other_keys, key) && !cr_is_listed(table->retired, key)) {
            camrig_suggestion suggestion = {.word = key};
            cr_suggest_fields(&suggestion, table);
            cr_suggest_fields(&suggestion, more);
            for (size_t k = 0; other_keys && other_keys[k]; k++) {
                camrig_suggest(&suggestion, other_keys[k]);
            }
            return cr_fail_unknown_key(cr_error_of(world), table, &suggestion);
        }
    }
    return CAMRIG_OK;
}

static camrig_result read_members(camrig_world *world, const camrig_table *table, const camrig_value *map,
                                  const camrig_value *initial, const camrig_edit_options *options, void *object) {
    camrig_edit_options inner = *options;
    inner.other_keys = NULL;
    for (size_t i = 0; i < table->count; i++) {
        const camrig_field *field = &table->fields[i];
        const char *name = cr_field_name(table, field, options->axes);
        if (cr_read_field(world, field, camrig_member(map, name), cr_initial_in(field, initial, options->axes), &inner,
                          cr_field_at(field, object)) != CAMRIG_OK) {
            return cr_inside(cr_error_of(world), name);
        }
    }
    return CAMRIG_OK;
}

static camrig_result read_finish(camrig_world *world, const camrig_table *table, void *object) {
    return table->finish ? table->finish(object, cr_error_of(world)) : CAMRIG_OK;
}

camrig_result cr_read_table(camrig_world *world, const camrig_table *table, const camrig_value *value,
                            const camrig_value *initial, const camrig_edit_options *options, void *object) {
    if (value && value->kind != CAMRIG_VALUE_MAP) {
        return cr_fail_expected(world, "an object", value);
    }
    if (value && read_check_keys(world, value, table, &(camrig_table){0}, options->other_keys) != CAMRIG_OK) {
        return CAMRIG_UNKNOWN;
    }
    camrig_result result = read_members(world, table, value, initial, options, object);
    return result == CAMRIG_OK ? read_finish(world, table, object) : result;
}

static camrig_result read_new_struct(camrig_world *world, const camrig_table *table, const camrig_value *value,
                                     const camrig_value *initial, const camrig_edit_options *options, void **at) {
    *at = cr_allocate(world, table->size);
    return *at ? cr_read_table(world, table, value, initial, options, *at) : CAMRIG_NO_MEMORY;
}

camrig_result cr_check_count(camrig_world *world, const camrig_field *field, size_t count) {
    double min;
    double max;
    camrig_field_range(field, &min, &max);
    if ((double)count > max) {
        return camrig_fail(cr_error_of(world), CAMRIG_LIMIT, "", "the list may have at most %.0f items", max);
    }
    if ((double)count < min) {
        return camrig_fail(cr_error_of(world), CAMRIG_INVALID, "", "the list needs at least %.0f items", min);
    }
    return CAMRIG_OK;
}

camrig_result cr_read_item(camrig_world *world, const camrig_field *element, const camrig_value *value,
                           const camrig_edit_options *options, void *at) {
    if (element->kind == CAMRIG_FIELD_STAGE && value->kind == CAMRIG_VALUE_NULL) {
        return cr_fail_expected(world, "a stage", value);
    }
    return cr_read_field(world, element, value, &element->initial, options, at);
}

static camrig_result read_list(camrig_world *world, const camrig_field *field, const camrig_value *value,
                               const camrig_edit_options *options, camrig_list *list) {
    if (value->kind != CAMRIG_VALUE_LIST) {
        return cr_fail_expected(world, "a list", value);
    }
    camrig_result result = cr_check_count(world, field, value->count);
    if (result != CAMRIG_OK || value->count == 0) {
        return result;
    }
    list->items = cr_allocate(world, value->count * camrig_field_size(field->element));
    if (!list->items) {
        return CAMRIG_NO_MEMORY;
    }
    list->count = value->count;
    for (size_t i = 0; i < list->count; i++) {
        if (cr_read_item(world, field->element, &value->items[i], options, cr_item_at(field, list, i)) != CAMRIG_OK) {
            return cr_inside_item(cr_error_of(world), i);
        }
    }
    return CAMRIG_OK;
}

static camrig_result read_profile(camrig_world *world, const camrig_profile_type *type, const camrig_value *value,
                                  const camrig_edit_options *options, camrig_profile_use *use) {
    if (value->kind == CAMRIG_VALUE_MAP) {
        void *own = NULL;
        camrig_result result = read_new_struct(world, &type->table, value, NULL, options, &own);
        use->data = own;
        return result;
    }
    bool is_text = value->kind == CAMRIG_VALUE_TEXT && value->text;
    if (!is_text && value->kind != CAMRIG_VALUE_ID) {
        return cr_fail_expected(world, "a profile, or its name or path", value);
    }
    camrig_result result = cr_acquire_profile(world, type, value, options, &use->shared);
    if (result != CAMRIG_OK) {
        return result;
    }
    use->data = camrig_profile_data(world, (camrig_profile){use->shared});
    const char *written = is_text ? value->text : camrig_name_of(world, use->shared);
    use->written = cr_allocate(world, strlen(written) + 1);
    if (!use->written) {
        return CAMRIG_NO_MEMORY;
    }
    cr_copy_text(use->written, strlen(written) + 1, written);
    return CAMRIG_OK;
}

static const camrig_stage_type *read_stage_type(camrig_world *world, const camrig_field *field, const char *name) {
    const camrig_stage_type *type = camrig_find_stage_type(world, name);
    if (type && field->phases >> type->phase & 1U) {
        return type;
    }
    if (type) {
        const char *phase = camrig_phase_name(type->phase);
        camrig_fail(cr_error_of(world), CAMRIG_INVALID, "type",
                    "\"%s\" is a stage of the %s phase, which cannot stand here; it goes in a camera's \"%s\"", name,
                    phase, type->phase == CAMRIG_PHASE_BODY || type->phase == CAMRIG_PHASE_AIM ? phase : "additives");
        return NULL;
    }
    camrig_suggestion suggestion = {.word = name};
    for (size_t i = 0; (type = camrig_stage_type_at(world, i)) != NULL; i++) {
        if (field->phases >> type->phase & 1U) {
            camrig_suggest(&suggestion, type->name);
        }
    }
    camrig_fail_unknown(cr_error_of(world), "type", "stage type", &suggestion);
    return NULL;
}

static camrig_result read_stage_fields(camrig_world *world, cr_stage *stage, const camrig_value *map,
                                       const camrig_edit_options *options) {
    static const char *const type_key[] = {"type", NULL};
    const camrig_table *params = &stage->type->params;
    camrig_table common = camrig_common_fields(stage->type->phase);
    camrig_result result = map ? read_check_keys(world, map, params, &common, type_key) : CAMRIG_OK;
    if (result == CAMRIG_OK) {
        result = read_members(world, &common, map, NULL, options, stage);
    }
    if (result == CAMRIG_OK) {
        result = read_members(world, params, map, NULL, options, stage->params);
    }
    if (result != CAMRIG_OK) {
        return result;
    }
    if (options->stored) {
        cr_migrate_stage(stage);
    }
    result = read_finish(world, params, stage->params);
    return result == CAMRIG_OK ? cr_prepare_stage(world, stage) : result;
}

static camrig_result read_stage(camrig_world *world, const camrig_field *field, const camrig_value *value,
                                const camrig_edit_options *options, cr_stage **at) {
    const camrig_value *map = value->kind == CAMRIG_VALUE_MAP ? value : NULL;
    const camrig_value *name = map ? camrig_member(map, "type") : value;
    if (!name || name->kind != CAMRIG_VALUE_TEXT || !name->text) {
        return camrig_fail(cr_error_of(world), CAMRIG_INVALID, "", "expected a stage: an object with a \"type\"");
    }
    const camrig_stage_type *type = read_stage_type(world, field, name->text);
    size_t head = type ? cr_aligned(camrig_common_fields(type->phase).size) : 0;
    cr_stage *stage = type ? cr_allocate(world, head + type->params.size) : NULL;
    if (!stage) {
        return cr_error_of(world)->code;
    }
    stage->type = type;
    stage->params = (char *)stage + head;
    *at = stage;
    return read_stage_fields(world, stage, map, options);
}

camrig_result cr_read_field(camrig_world *world, const camrig_field *field, const camrig_value *value,
                            const camrig_value *initial, const camrig_edit_options *options, void *at) {
    if (cr_is_plain(field)) {
        return cr_read_plain(world, field, value, initial, options->axes, at);
    }
    if (field->kind == CAMRIG_FIELD_STRUCT) {
        return cr_read_table(world, field->table, value, initial, options, at);
    }
    /* A stage that has a default profile is never left without one. */
    if (!value || (value->kind == CAMRIG_VALUE_NULL && field->kind == CAMRIG_FIELD_PROFILE)) {
        camrig_edit_options own_axes = {.axes = camrig_default_axes()};
        return initial->kind == CAMRIG_VALUE_NULL ? CAMRIG_OK
                                                  : cr_read_field(world, field, initial, initial, &own_axes, at);
    }
    if (field->kind == CAMRIG_FIELD_LIST) {
        return read_list(world, field, value, options, at);
    }
    if (value->kind == CAMRIG_VALUE_NULL) {
        return CAMRIG_OK;
    }
    if (field->kind == CAMRIG_FIELD_OPTIONAL) {
        return read_new_struct(world, field->table, value, initial, options, at);
    }
    return field->kind == CAMRIG_FIELD_PROFILE ? read_profile(world, field->profile(), value, options, at)
                                               : read_stage(world, field, value, options, at);
}

static void read_free_struct(camrig_world *world, const camrig_table *table, void *object) {
    if (object) {
        cr_release_table(world, table, object);
        cr_free(world, object);
    }
}

void cr_release_field(camrig_world *world, const camrig_field *field, void *at) {
    if (field->kind == CAMRIG_FIELD_STRUCT) {
        cr_release_table(world, field->table, at);
    } else if (field->kind == CAMRIG_FIELD_OPTIONAL) {
        read_free_struct(world, field->table, *(void **)at);
    } else if (field->kind == CAMRIG_FIELD_LIST) {
        camrig_list *list = at;
        for (size_t i = 0; i < list->count; i++) {
            cr_release_field(world, field->element, cr_item_at(field, list, i));
        }
        cr_free(world, list->items);
    } else if (field->kind == CAMRIG_FIELD_PROFILE) {
        camrig_profile_use *use = at;
        if (camrig_is_id(use->shared)) {
            cr_release_profile(world, use->shared);
            cr_free(world, use->written);
        } else {
            read_free_struct(world, &field->profile()->table, (void *)use->data);
        }
    } else if (field->kind == CAMRIG_FIELD_STAGE && *(cr_stage **)at) {
        cr_stage *stage = *(cr_stage **)at;
        cr_release_table(world, &stage->type->params, stage->params);
        cr_free(world, stage->derived);
        cr_free(world, stage);
    }
}

void cr_release_table(camrig_world *world, const camrig_table *table, void *object) {
    for (size_t i = 0; i < table->count; i++) {
        cr_release_field(world, &table->fields[i], cr_field_at(&table->fields[i], object));
    }
}
