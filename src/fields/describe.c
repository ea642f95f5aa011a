/* Turns structs back into a document tree. */
#include "camrig/world.h"
#include "fields/table.h"
#include "fields/tree.h"
#include "math/id_word.h"

#include <string.h>

typedef struct {
    camrig_world *world;
    const camrig_edit_options *options;
    camrig_value *tree;
    bool by_id; /* objects are not named */
} describer;

static camrig_value describe_text(const char *text) {
    return text ? (camrig_value){CAMRIG_TEXT(text)} : (camrig_value){0};
}

static camrig_value describe_choice(const camrig_field *field, int index) {
    const char *const *choices = camrig_field_choices(field);
    for (int i = 0; i < index && *choices; i++) {
        choices++;
    }
    return describe_text(*choices);
}

static camrig_value describe_collider(camrig_collider collider) {
    if (collider <= (camrig_collider)1 << 53U) {
        return (camrig_value){CAMRIG_NUMBER((double)collider)};
    }
    return (camrig_value){CAMRIG_ID(cr_word_id(collider))};
}

camrig_value cr_describe_plain(const camrig_world *world, const camrig_field *field, const void *at, camrig_axes axes) {
    switch (field->kind) {
    case CAMRIG_FIELD_BOOL:
        return (camrig_value){CAMRIG_BOOL(*(const bool *)at)};
    case CAMRIG_FIELD_INT:
        return (camrig_value){CAMRIG_NUMBER(*(const int *)at)};
    case CAMRIG_FIELD_MASK:
        return (camrig_value){CAMRIG_NUMBER(*(const uint32_t *)at)};
    case CAMRIG_FIELD_COLLIDER:
        return describe_collider(*(const camrig_collider *)at);
    case CAMRIG_FIELD_CHOICE:
    case CAMRIG_FIELD_CURVE:
        return describe_choice(field, *(const int *)at);
    case CAMRIG_FIELD_NUMBER:
        return (camrig_value){CAMRIG_NUMBER(*(const double *)at)};
    case CAMRIG_FIELD_LENGTH:
        return (camrig_value){CAMRIG_NUMBER(*(const double *)at * axes.units_per_metre)};
    case CAMRIG_FIELD_NAME:
        return describe_text(((const camrig_name *)at)->text);
    case CAMRIG_FIELD_REFERENCE:
        return describe_text(camrig_name_of(world, *(const camrig_id *)at));
    default:
        return (camrig_value){.kind = CAMRIG_VALUE_VECTOR,
                              .vector = cr_export_vector(field, axes, *(const camrig_vec3 *)at)};
    }
}

static bool describe_keep(const describer *d, camrig_value value, camrig_value *out) {
    *out = value;
    if (value.kind == CAMRIG_VALUE_TEXT) {
        size_t size = strlen(value.text) + 1;
        char *copy = cr_allocate_in_tree(d->world, d->tree, size);
        out->text = copy ? memcpy(copy, value.text, size) : NULL;
        return copy != NULL;
    }
    return true;
}

static bool describe_field(const describer *d, const camrig_field *field, const void *at, const camrig_value *initial,
                           camrig_value *out);

static bool describe_items(const describer *d, const camrig_field *element, const void *first, size_t count,
                           camrig_value *out) {
    camrig_value *items = cr_begin_items(d->world, d->tree, CAMRIG_VALUE_LIST, count, out);
    for (; items && out->count < count; out->count++) {
        const char *item = (const char *)first + out->count * camrig_field_size(element);
        if (!describe_field(d, element, item, &element->initial, &items[out->count])) {
            return false;
        }
    }
    return items != NULL;
}

static bool describe_is_default(const camrig_field *field, const void *at, const camrig_value *initial,
                                const camrig_value *described, camrig_world *world) {
    if (cr_is_plain(field) && field->kind != CAMRIG_FIELD_REFERENCE) {
        union {
            camrig_name name;
            double aligned;
        } fresh = {{{0}}};
        return cr_read_plain(world, field, NULL, initial, camrig_default_axes(), &fresh) == CAMRIG_OK &&
               memcmp(&fresh, at, camrig_field_size(field)) == 0;
    }
    if (field->kind == CAMRIG_FIELD_STRUCT || field->kind == CAMRIG_FIELD_LIST) {
        return described->count == 0 && (field->kind == CAMRIG_FIELD_STRUCT || initial->count == 0);
    }
    return described->kind <= CAMRIG_VALUE_TEXT && camrig_same_value(described, initial);
}

/* Appends to the map `out`, whose `items` have room. */
static bool describe_members(const describer *d, const camrig_table *table, const void *object,
                             const camrig_value *initial, camrig_value *items, camrig_value *out) {
    for (size_t i = 0; i < table->count; i++) {
        const camrig_field *field = &table->fields[i];
        const camrig_value *own_initial = cr_initial_in(field, initial, d->options->axes);
        const void *at = cr_field_at(field, object);
        camrig_value *item = &items[out->count];
        if (!(field->repeat ? describe_items(d, field, at, field->repeat, item)
                            : describe_field(d, field, at, own_initial, item))) {
            return false;
        }
        item->key = cr_field_name(table, field, d->options->axes);
        out->count += !(d->options->omit_defaults && describe_is_default(field, at, own_initial, item, d->world));
    }
    return true;
}

static bool describe_table(const describer *d, const camrig_table *table, const void *object,
                           const camrig_value *initial, camrig_value *out) {
    if (!object) {
        return describe_keep(d, (camrig_value){0}, out);
    }
    camrig_value *items = cr_begin_items(d->world, d->tree, CAMRIG_VALUE_MAP, table->count, out);
    return items && describe_members(d, table, object, initial, items, out);
}

static bool describe_stage(const describer *d, const cr_stage *stage, camrig_value *out) {
    if (!stage) {
        return describe_keep(d, (camrig_value){0}, out);
    }
    camrig_table common = camrig_common_fields(stage->type->phase);
    camrig_value *items =
        cr_begin_items(d->world, d->tree, CAMRIG_VALUE_MAP, 1 + common.count + stage->type->params.count, out);
    if (!items) {
        return false;
    }
    items[out->count++] = (camrig_value){"type", CAMRIG_TEXT(stage->type->name)};
    return describe_members(d, &common, stage, NULL, items, out) &&
           describe_members(d, &stage->type->params, stage->params, NULL, items, out);
}

static bool describe_rotation(const describer *d, camrig_quat rotation, camrig_value *out) {
    camrig_quat q = camrig_export_rotation(d->options->axes, rotation);
    const double parts[] = {q.x, q.y, q.z, q.w};
    return describe_items(d, &(camrig_field){.kind = CAMRIG_FIELD_NUMBER}, parts, CAMRIG_COUNT(parts), out);
}

static bool describe_field(const describer *d, const camrig_field *field, const void *at, const camrig_value *initial,
                           camrig_value *out) {
    const camrig_profile_use *use = at;
    const camrig_list *list = at;
    if (d->by_id && (field->kind == CAMRIG_FIELD_REFERENCE || (field->kind == CAMRIG_FIELD_PROFILE && use->written))) {
        camrig_id id = field->kind == CAMRIG_FIELD_PROFILE ? use->shared : *(const camrig_id *)at;
        return describe_keep(d, (camrig_value){CAMRIG_ID(id)}, out);
    }
    switch (field->kind) {
    case CAMRIG_FIELD_STRUCT:
        return describe_table(d, field->table, at, initial, out);
    case CAMRIG_FIELD_OPTIONAL:
        return describe_table(d, field->table, *(void *const *)at, initial, out);
    case CAMRIG_FIELD_LIST:
        return describe_items(d, field->element, list->items, list->count, out);
    case CAMRIG_FIELD_PROFILE:
        return use->written ? describe_keep(d, describe_text(use->written), out)
                            : describe_table(d, &field->profile()->table, use->data, NULL, out);
    case CAMRIG_FIELD_STAGE:
        return describe_stage(d, *(cr_stage *const *)at, out);
    case CAMRIG_FIELD_ROTATION:
        return describe_rotation(d, *(const camrig_quat *)at, out);
    default:
        return describe_keep(d, cr_describe_plain(d->world, field, at, d->options->axes), out);
    }
}

static camrig_value *describe_root(describer d, const camrig_field *field, const void *at,
                                   const camrig_value *initial) {
    d.tree = cr_create_tree(d.world);
    if (d.tree && !describe_field(&d, field, at, initial, d.tree)) {
        camrig_free_value(d.world, d.tree);
        return NULL;
    }
    return d.tree;
}

camrig_value *cr_describe_field(camrig_world *world, const camrig_field *field, const void *at,
                                const camrig_value *initial, const camrig_edit_options *options) {
    return describe_root((describer){world, .options = options}, field, at, initial);
}

camrig_value *cr_describe_exactly(camrig_world *world, const camrig_table *table, const void *object) {
    camrig_edit_options options = {.axes = camrig_default_axes()};
    camrig_field whole = {.kind = CAMRIG_FIELD_STRUCT, .table = table};
    return describe_root((describer){world, &options, .by_id = true}, &whole, object, NULL);
}
