#include "world/world.h"

#include "stages/catalogue.h"

#include <string.h>

enum { WORLD_FEWEST_EVENTS = 16, WORLD_MOST_EVENTS = 1000000 };

camrig_world_def camrig_default_world_def(void) {
    return (camrig_world_def){camrig_default_axes(), camrig_default_allocator(), .event_capacity = 256};
}

bool cr_is_world_def(const camrig_world_def *def) {
    return (unsigned)def->axes.convention < CAMRIG_CONVENTION_COUNT && def->axes.units_per_metre >= 1e-6 &&
           def->axes.units_per_metre <= 1e6 && def->allocator.allocate && def->allocator.release &&
           def->event_capacity >= WORLD_FEWEST_EVENTS && def->event_capacity <= WORLD_MOST_EVENTS;
}

static bool world_start(camrig_world *world, const camrig_world_def *def) {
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

camrig_world *camrig_create_world(const camrig_world_def *def) {
    camrig_world_def chosen = def ? *def : camrig_default_world_def();
    camrig_world *world =
        cr_is_world_def(&chosen) ? chosen.allocator.allocate(chosen.allocator.user, sizeof *world) : NULL;
    if (world && !world_start(world, &chosen)) {
        camrig_destroy_world(world);
        return NULL;
    }
    return world;
}

void camrig_destroy_world(camrig_world *world) {
    if (!world) {
        return;
    }
    cr_release_objects(world);
    for (int kind = 0; kind < CR_VOLUME_KIND_COUNT; kind++) {
        cr_box_tree_release(&world->volumes[kind].tree, &world->allocator);
    }
    if (world->colliders) {
        cr_destroy_colliders(world->colliders);
    }
    cr_free(world, world->recording);
    cr_free(world, world->events.items);
    cr_free(world, world->events.spare);
    cr_free(world, world->stage_types.items);
    cr_free(world, world->profile_types.items);
    world->allocator.release(world->allocator.user, world, sizeof *world);
}

camrig_axes camrig_get_axes(const camrig_world *world) { return world->axes; }
camrig_allocator camrig_get_allocator(const camrig_world *world) { return world->allocator; }
camrig_error camrig_get_error(const camrig_world *world) { return world->error; }
camrig_error *cr_error_of(camrig_world *world) { return &world->error; }
camrig_id camrig_settings(const camrig_world *world) { return world->settings->object.id; }
double camrig_get_time(const camrig_world *world) { return world->time; }

camrig_result camrig_set_time(camrig_world *world, double time) {
    if (world->recording) {
        return cr_record_set_time(world, time);
    }
    if (world->stepping) {
        return cr_fail_busy(world);
    }
    if (!(fabs(time) <= CAMRIG_MAX_MAGNITUDE)) {
        return cr_fail_not_finite(world, "time");
    }
    world->time = time;
    return CAMRIG_OK;
}

CR_NOINLINE camrig_result cr_fail_stale(camrig_world *world, camrig_object_kind kind) {
    return camrig_fail(&world->error, CAMRIG_STALE, cr_kind_name(kind), "the id names no %s that exists",
                       cr_kind_name(kind));
}

CR_NOINLINE camrig_result cr_fail_busy(camrig_world *world) {
    return camrig_fail(&world->error, CAMRIG_BUSY, "", "a stage or callback must not change the world inside the step");
}

CR_NOINLINE camrig_result cr_fail_not_finite(camrig_world *world, const char *argument) {
    return camrig_fail(&world->error, CAMRIG_INVALID, argument, "it is not finite, or is larger than %g",
                       CAMRIG_MAX_MAGNITUDE);
}

camrig_result cr_take_rotation(camrig_world *world, camrig_quat given, camrig_quat *rotation) {
    double squared = camrig_quat_dot(given, given);
    if (!(squared > 1e-12 && squared < CAMRIG_MAX_MAGNITUDE)) {
        return camrig_fail(&world->error, CAMRIG_INVALID, "rotation", "it is not finite, or has no length");
    }
    *rotation = camrig_import_rotation(world->axes, fabs(squared - 1) < 1e-14 ? given : camrig_normalize_quat(given));
    return CAMRIG_OK;
}

camrig_result cr_take_name(camrig_world *world, const char *argument, const char *text, camrig_name *name) {
    if (!text || strlen(text) >= sizeof name->text) {
        return camrig_fail(&world->error, text ? CAMRIG_LIMIT : CAMRIG_INVALID, argument,
                           "expected a name of at most %d bytes", CAMRIG_NAME_SIZE - 1);
    }
    cr_copy_text(name->text, sizeof name->text, text);
    return CAMRIG_OK;
}
