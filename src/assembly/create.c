/* A new world, put together from its parts: the director and the built-in stages. */
#include "director/view.h"
#include "stages/catalogue.h"

#include <string.h>

static camrig_result assembly_check_version(const char *header_version, camrig_error *error) {
    const char *own = CAMRIG_VERSION;
    size_t before_patch = (size_t)(strrchr(own, '.') - own) + 1;
    if (header_version && strncmp(header_version, own, before_patch) == 0) {
        return CAMRIG_OK;
    }
    return camrig_fail(error, CAMRIG_MISMATCH, "header_version", "the program was built for camrig %s, but has %s",
                       header_version ? header_version : "of no version", own);
}

static bool assembly_start(camrig_world *world, const camrig_world_def *def) {
    memset(world, 0, sizeof *world);
    world->step = 2;
    world->axes = def->axes;
    world->progress = 1;
    world->allocator = def->allocator;
    world->events.capacity = def->event_capacity;
    world->events.items = cr_allocate(world, def->event_capacity * sizeof(camrig_event));
    world->events.spare = cr_allocate(world, def->event_capacity * sizeof(camrig_event));
    world->colliders = cr_create_colliders(def->allocator);
    return world->events.items && world->events.spare && world->colliders && cr_start_director(world) == CAMRIG_OK &&
           cr_register_builtin_stages(world) == CAMRIG_OK;
}

camrig_world *camrig_try_create_world(const camrig_world_def *def, const char *header_version, camrig_error *error) {
    /* First, since another version's `def` may be shorter. */
    if (assembly_check_version(header_version, error) != CAMRIG_OK) {
        return NULL;
    }
    camrig_world_def chosen = def ? *def : camrig_default_world_def();
    if (cr_check_world_def(&chosen, error) != CAMRIG_OK) {
        return NULL;
    }
    camrig_world *world = chosen.allocator.allocate(chosen.allocator.user, sizeof *world);
    if (!world || !assembly_start(world, &chosen)) {
        camrig_destroy_world(world);
        cr_out_of_memory(error);
        return NULL;
    }
    return world;
}

/* The brackets keep the header's macro away. */
camrig_world *(camrig_create_world)(const camrig_world_def *def) { return camrig_create_world(def); }

const camrig_table *camrig_object_table(camrig_object_kind kind) {
    static const cr_kind *(*const types[])(void) = {cr_entity_kind,  cr_group_kind, cr_camera_kind,
                                                    cr_profile_kind, cr_view_kind,  cr_settings_kind};
    return kind > CAMRIG_OBJECT_NONE && kind < CAMRIG_OBJECT_KIND_COUNT ? types[kind - 1]()->table : NULL;
}
