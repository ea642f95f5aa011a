/* Seeded random trees that a field table accepts. */
#include "camrig/conformance.h"
#include "camrig/world.h"
#include "fields/table.h"
#include "fields/tree.h"
#include "world/world.h"

#include <string.h>

/* A table may refuse a combination of fields. Each further attempt leaves more of them at their defaults. */
enum { RANDOM_ATTEMPTS = 64, RANDOM_LONGEST_LIST = 6 };

typedef struct {
    camrig_world *world;
    camrig_random *random;
    camrig_value *tree;
} randomiser;

/* SplitMix64. */
uint64_t camrig_random_bits(camrig_random *random) {
    uint64_t bits = random->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31U;
}

double camrig_random_between(camrig_random *random, double low, double high) {
    return camrig_mix(low, high, (double)(camrig_random_bits(random) >> 11U) * 0x1p-53);
}

static size_t random_below(const randomiser *r, size_t count) {
    return (size_t)(camrig_random_bits(r->random) % count);
}

static bool random_chance(const randomiser *r, double probability) {
    return camrig_random_between(r->random, 0, 1) < probability;
}

static double random_extreme(const randomiser *r, double min, double max) {
    double sign = min < 0 && random_chance(r, 0.5) ? -1 : 1;
    double any_size = sign * camrig_exp2(camrig_random_between(r->random, -40, 34));
    const double extremes[] = {min, max, 0, sign * 1e-300, any_size, any_size};
    return extremes[random_below(r, CAMRIG_COUNT(extremes))];
}

static double random_number(const randomiser *r, const camrig_field *field, double usual) {
    double min;
    double max;
    camrig_field_range(field, &min, &max);
    if (random_chance(r, r->random->extremes)) {
        return camrig_clamp(random_extreme(r, min, max), min, max);
    }
    if (usual != 0) {
        return camrig_clamp(usual * camrig_exp2(camrig_random_between(r->random, -2, 2)), min, max);
    }
    bool is_angle = field->unit && strncmp(field->unit, "deg", 3) == 0;
    double span = is_angle ? 180 : field->kind == CAMRIG_FIELD_NUMBER ? 1 : 6;
    return camrig_random_between(r->random, camrig_clamp(-span, min, max), camrig_clamp(span, min, max));
}

static camrig_value random_vector(const randomiser *r, const camrig_field *field) {
    double x = random_number(r, field, field->initial.vector.x);
    double y = random_number(r, field, field->initial.vector.y);
    double z = random_number(r, field, field->initial.vector.z);
    return (camrig_value){CAMRIG_VECTOR(x, y, z)};
}

static camrig_value random_choice(const randomiser *r, const char *const *choices) {
    size_t count = 1;
    while (choices[count]) {
        count++;
    }
    return (camrig_value){CAMRIG_TEXT(choices[random_below(r, count)])};
}

static camrig_value random_reference(const randomiser *r, uint32_t kinds) {
    camrig_value chosen = {0};
    size_t seen = 0;
    for (camrig_object_kind kind = CAMRIG_OBJECT_ENTITY; kind < CAMRIG_OBJECT_KIND_COUNT; kind++) {
        camrig_id id = {0, 0};
        while (kinds >> kind & 1U && camrig_is_id(id = camrig_next(r->world, kind, id))) {
            chosen = random_below(r, ++seen) == 0 ? (camrig_value){CAMRIG_ID(id)} : chosen;
        }
    }
    return chosen;
}

static camrig_value random_plain(const randomiser *r, const camrig_field *field) {
    /* Few enough that channels, sockets and signals often match. */
    static const char *const names[] = {"a", "b", "head", "", NULL};
    switch (field->kind) {
    case CAMRIG_FIELD_BOOL:
        return (camrig_value){CAMRIG_BOOL(random_chance(r, 0.5))};
    case CAMRIG_FIELD_INT:
    case CAMRIG_FIELD_MASK:
    case CAMRIG_FIELD_COLLIDER:
        return (camrig_value){CAMRIG_NUMBER(floor(random_number(r, field, field->initial.number) + 0.5))};
    case CAMRIG_FIELD_NUMBER:
    case CAMRIG_FIELD_LENGTH:
        return (camrig_value){CAMRIG_NUMBER(random_number(r, field, field->initial.number))};
    case CAMRIG_FIELD_CHOICE:
    case CAMRIG_FIELD_CURVE:
        return random_choice(r, camrig_field_choices(field));
    case CAMRIG_FIELD_NAME:
        return random_choice(r, names);
    case CAMRIG_FIELD_REFERENCE:
        return random_reference(r, field->kinds);
    default:
        return random_vector(r, field);
    }
}

static bool random_field(const randomiser *r, const camrig_field *field, camrig_value *out);

/* Appends to the map `out`, whose `items` have room. */
static bool random_members(const randomiser *r, const camrig_table *table, double share, camrig_value *items,
                           camrig_value *out) {
    for (size_t i = 0; i < table->count; i++) {
        if (random_chance(r, share)) {
            if (!random_field(r, &table->fields[i], &items[out->count])) {
                return false;
            }
            items[out->count++].key = table->fields[i].name;
        }
    }
    return true;
}

static camrig_result random_try_reading(const randomiser *r, const camrig_table *table, const camrig_value *map) {
    camrig_edit_options options = {.axes = camrig_default_axes()};
    void *object = cr_allocate(r->world, table->size);
    if (!object) {
        return CAMRIG_NO_MEMORY;
    }
    const cr_object *newest = r->world->objects.last[CAMRIG_OBJECT_PROFILE];
    camrig_result result = cr_read_table(r->world, table, map, NULL, &options, object);
    cr_release_table(r->world, table, object);
    cr_undo_profiles(r->world, newest);
    cr_free(r->world, object);
    return result;
}

/* Returns the items of the map, with room for `spare` more. */
static camrig_value *random_map(const randomiser *r, const camrig_table *table, size_t spare, camrig_value *out) {
    camrig_value *items = cr_begin_items(r->world, r->tree, CAMRIG_VALUE_MAP, table->count + spare, out);
    for (int left = RANDOM_ATTEMPTS - 1; items && left >= 0; left--) {
        out->count = 0;
        camrig_result result = random_members(r, table, 0.8 * left / RANDOM_ATTEMPTS, items, out)
                                   ? random_try_reading(r, table, out)
                                   : cr_error_of(r->world)->code;
        if (result == CAMRIG_OK || result == CAMRIG_NO_MEMORY) {
            return result == CAMRIG_OK ? items : NULL;
        }
    }
    return NULL;
}

static bool random_list(const randomiser *r, const camrig_field *field, camrig_value *out) {
    double min;
    double max;
    camrig_field_range(field, &min, &max);
    size_t count = (size_t)camrig_min(min + (double)random_below(r, RANDOM_LONGEST_LIST + 1), max);
    camrig_value *items = cr_begin_items(r->world, r->tree, CAMRIG_VALUE_LIST, count, out);
    for (; items && out->count < count; out->count++) {
        if (!random_field(r, field->element, &items[out->count])) {
            return false;
        }
    }
    return items != NULL;
}

static bool random_profile(const randomiser *r, const camrig_profile_type *type, camrig_value *out) {
    if (type->presets.count > 0 && random_chance(r, 0.3)) {
        *out = (camrig_value){CAMRIG_TEXT(type->presets.items[random_below(r, type->presets.count)].key)};
        return true;
    }
    return random_map(r, &type->table, 0, out) != NULL;
}

/* The stage stays enabled, since one that is not would be tested for nothing. */
static bool random_stage(const randomiser *r, const camrig_stage_type *type, camrig_value *out) {
    camrig_table common = camrig_common_fields(type->phase);
    camrig_table after_enabled = {.fields = common.fields + 1, .count = common.count - 1};
    camrig_value *items = random_map(r, &type->params, common.count, out);
    if (!items) {
        return false;
    }
    items[out->count++] = (camrig_value){"type", CAMRIG_TEXT(type->name)};
    return random_members(r, &after_enabled, 0.6, items, out);
}

static bool random_any_stage(const randomiser *r, uint32_t phases, camrig_value *out) {
    const camrig_stage_type *chosen = NULL;
    const camrig_stage_type *type;
    for (size_t i = 0, seen = 0; (type = camrig_stage_type_at(r->world, i)) != NULL; i++) {
        chosen = phases >> type->phase & 1U && random_below(r, ++seen) == 0 ? type : chosen;
    }
    *out = (camrig_value){0};
    return !chosen || random_stage(r, chosen, out);
}

static bool random_field(const randomiser *r, const camrig_field *field, camrig_value *out) {
    switch (field->kind) {
    case CAMRIG_FIELD_STRUCT:
    case CAMRIG_FIELD_OPTIONAL:
        return random_map(r, field->table, 0, out) != NULL;
    case CAMRIG_FIELD_LIST:
        return random_list(r, field, out);
    case CAMRIG_FIELD_PROFILE:
        return random_profile(r, field->profile(), out);
    case CAMRIG_FIELD_STAGE:
        return random_any_stage(r, field->phases, out);
    default:
        *out = random_plain(r, field);
        return true;
    }
}

static camrig_value *random_finish(const randomiser *r, bool made) {
    if (!made) {
        camrig_free_value(r->world, r->tree);
    }
    return made ? r->tree : NULL;
}

camrig_value *camrig_random_fields(camrig_world *world, const camrig_table *table, camrig_random *random) {
    randomiser r = {world, random, world && table && random ? cr_create_tree(world) : NULL};
    return random_finish(&r, r.tree && random_map(&r, table, 0, r.tree));
}

camrig_value *camrig_random_stage(camrig_world *world, const camrig_stage_type *type, camrig_random *random) {
    randomiser r = {world, random, world && type && random ? cr_create_tree(world) : NULL};
    return random_finish(&r, r.tree && random_stage(&r, type, r.tree));
}
