#include "world/world.h"

#include <string.h>

enum { WORLD_FEWEST_EVENTS = 16, WORLD_MOST_EVENTS = 1000000 };

camrig_world_def camrig_default_world_def(void) {
    return (camrig_world_def){camrig_default_axes(), camrig_default_allocator(), .event_capacity = 256};
}

camrig_result cr_check_world_def(const camrig_world_def *def, camrig_error *error) {
    if ((unsigned)def->axes.convention >= CAMRIG_CONVENTION_COUNT) {
        return camrig_fail(error, CAMRIG_INVALID, "axes.convention", "is not a camrig_convention");
    }
    if (!(def->axes.units_per_metre >= 1e-6 && def->axes.units_per_metre <= 1e6)) {
        return camrig_fail(error, CAMRIG_INVALID, "axes.units_per_metre", "must be a number from 1e-6 to 1e6");
    }
    if (!def->allocator.allocate || !def->allocator.release) {
        return camrig_fail(error, CAMRIG_INVALID, "allocator", "needs both of its functions");
    }
    if (def->event_capacity < WORLD_FEWEST_EVENTS || def->event_capacity > WORLD_MOST_EVENTS) {
        return camrig_fail(error, CAMRIG_INVALID, "event_capacity", "must be from %d to %d", WORLD_FEWEST_EVENTS,
                           WORLD_MOST_EVENTS);
    }
    return CAMRIG_OK;
}

void camrig_destroy_world(camrig_world *world) {
    if (!world) {
        return;
    }
    cr_release_objects(world);
    for (int kind = 0; kind < CR_VOLUME_KIND_COUNT; kind++) {
        cr_box_tree_release(&world->volumes[kind].tree, &world->allocator);
    }
    cr_destroy_colliders(world->colliders);
    cr_free(world, world->recording);
    cr_free(world, world->events.items);
    cr_free(world, world->events.spare);
    cr_free(world, world->stage_types.items);
    cr_free(world, world->profile_types.items);
    world->allocator.release(world->allocator.user, world, sizeof *world);
}

camrig_axes camrig_get_axes(const camrig_world *world) { return world->axes; }
camrig_allocator camrig_get_allocator(const camrig_world *world) { return world->allocator; }
camrig_error *cr_error_of(camrig_world *world) { return &world->error; }
camrig_id camrig_settings(const camrig_world *world) { return world->settings->object.id; }
double camrig_get_time(const camrig_world *world) { return world->time; }

camrig_error camrig_get_error(const camrig_world *world) {
    static const camrig_error none = {CAMRIG_INVALID, "", "world", "is NULL; camrig_try_create_world says why"};
    return world ? world->error : none;
}

camrig_result camrig_set_error(camrig_world *world, const camrig_error *error, camrig_error *copy) {
    if (error->code != CAMRIG_OK) {
        world->error = *error;
        if (copy) {
            *copy = world->error;
        }
    }
    return error->code;
}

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
