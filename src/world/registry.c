/* The stage and profile types that a world knows. */
#include "world/world.h"

#include <string.h>

static const void *registry_at(const camrig_list *list, size_t index) {
    return index < list->count ? ((const void **)list->items)[index] : NULL;
}

static camrig_result registry_append(camrig_world *world, camrig_list *list, const void *type) {
    enum { BATCH = 64 };
    if (list->count % BATCH == 0) {
        void *grown = cr_grow(world, list->items, (list->count + BATCH) * sizeof type);
        if (!grown) {
            return CAMRIG_NO_MEMORY;
        }
        list->items = grown;
    }
    ((const void **)list->items)[list->count++] = type;
    return CAMRIG_OK;
}

const camrig_stage_type *camrig_stage_type_at(const camrig_world *world, size_t index) {
    return registry_at(&world->stage_types, index);
}

const camrig_profile_type *camrig_profile_type_at(const camrig_world *world, size_t index) {
    return registry_at(&world->profile_types, index);
}

/* Both kinds of type start with their name. */
static const void *registry_find(const camrig_list *list, const char *name) {
    for (size_t i = 0; name && i < list->count; i++) {
        if (strcmp(*(const char *const *)registry_at(list, i), name) == 0) {
            return registry_at(list, i);
        }
    }
    return NULL;
}

const camrig_stage_type *camrig_find_stage_type(const camrig_world *world, const char *name) {
    return registry_find(&world->stage_types, name);
}

const camrig_profile_type *camrig_find_profile_type(const camrig_world *world, const char *name) {
    return registry_find(&world->profile_types, name);
}

static bool registry_is_name(const char *name) { return name && *name && strlen(name) < CAMRIG_NAME_SIZE; }

static camrig_result registry_add_profiles(camrig_world *world, const camrig_table *table) {
    camrig_result result = CAMRIG_OK;
    for (size_t i = 0; i < table->count && result == CAMRIG_OK; i++) {
        const camrig_field *field = &table->fields[i];
        while (field->kind == CAMRIG_FIELD_LIST) {
            field = field->element;
        }
        if (field->kind == CAMRIG_FIELD_PROFILE) {
            result = cr_register_profile_type(world, field->profile());
        } else if (field->kind == CAMRIG_FIELD_STRUCT || field->kind == CAMRIG_FIELD_OPTIONAL) {
            result = registry_add_profiles(world, field->table);
        }
    }
    return result;
}

camrig_result cr_register_profile_type(camrig_world *world, const camrig_profile_type *type) {
    const camrig_profile_type *known = camrig_find_profile_type(world, type->name);
    if (known == type) {
        return CAMRIG_OK;
    }
    if (known || !registry_is_name(type->name) || !type->extension) {
        return camrig_fail(&world->error, CAMRIG_INVALID, "params",
                           "a profile type needs an extension and a name of its own");
    }
    camrig_result result = registry_append(world, &world->profile_types, type);
    return result == CAMRIG_OK ? registry_add_profiles(world, &type->table) : result;
}

static camrig_result registry_check_tables(const camrig_stage_type *type, camrig_error *error) {
    if (cr_check_table(&type->params, false, error) != CAMRIG_OK) {
        return cr_inside(error, "params");
    }
    if (cr_check_table(&type->state, true, error) != CAMRIG_OK) {
        return cr_inside(error, "state");
    }
    camrig_table common = camrig_common_fields(type->phase);
    for (size_t i = 0; i < type->params.count; i++) {
        const char *name = type->params.fields[i].name;
        if (strcmp(name, "type") == 0 || cr_find_field(&common, name, camrig_default_axes())) {
            return camrig_fail(error, CAMRIG_INVALID, "params", "the library adds a field named \"%s\" itself", name);
        }
    }
    return CAMRIG_OK;
}

static camrig_result registry_check_stage(camrig_world *world, const camrig_stage_type *type) {
    camrig_error *error = &world->error;
    if (!type || !registry_is_name(type->name)) {
        return camrig_fail(error, CAMRIG_INVALID, "name", "a stage type needs a name of 1 to %d bytes",
                           CAMRIG_NAME_SIZE - 1);
    }
    if (camrig_find_stage_type(world, type->name)) {
        return camrig_fail(error, CAMRIG_INVALID, "name", "another stage type is named \"%s\"", type->name);
    }
    if (!camrig_phase_name(type->phase)) {
        return camrig_fail(error, CAMRIG_INVALID, "phase", "it is not a phase");
    }
    if (!type->evaluate && !type->constrain) {
        return camrig_fail(error, CAMRIG_INVALID, "evaluate", "a stage type needs `evaluate` or `constrain`");
    }
    return registry_check_tables(type, error);
}

camrig_result camrig_register_stage(camrig_world *world, const camrig_stage_type *type) {
    size_t profile_type_count = world->profile_types.count;
    camrig_result result = world->stepping ? cr_fail_busy(world) : registry_check_stage(world, type);
    if (result == CAMRIG_OK) {
        result = registry_add_profiles(world, &type->params);
    }
    if (result == CAMRIG_OK) {
        result = registry_append(world, &world->stage_types, type);
    }
    if (result != CAMRIG_OK) {
        world->profile_types.count = profile_type_count;
    }
    return result;
}
