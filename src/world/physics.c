/* Casts, against the built-in colliders and the game's physics, whose answers are checked. */
#include "geometry/collider_slots.h"
#include "geometry/push_out.h"
#include "world/camera.h"

/* Sets the ids of built-in colliders apart from a game's indices and addresses. A double still holds them. */
#define PHYSICS_ID_MARK ((camrig_collider)1 << 52)

uint64_t camrig_get_cast_count(const camrig_world *world) { return world->cast_count; }
uint32_t camrig_soft_layers(const camrig_context *context) { return context->world->settings->def.soft_layers; }

camrig_result camrig_set_physics(camrig_world *world, const camrig_physics *physics) {
    if (world->stepping) {
        return cr_fail_busy(world);
    }
    if (physics && (!physics->sweep || !physics->push_out)) {
        return camrig_fail(&world->error, CAMRIG_INVALID, "physics", "it needs both `sweep` and `push_out`");
    }
    world->physics = physics ? *physics : (camrig_physics){0};
    world->combines_physics = false;
    return CAMRIG_OK;
}

camrig_result camrig_combine_physics(camrig_world *world, const camrig_physics *physics) {
    if (!world->colliders->id_mark && world->colliders->tree.leaf_count > 0) {
        return camrig_fail(&world->error, CAMRIG_BUSY, "physics",
                           "combine it before adding built-in colliders, so that their numbers differ from the game's");
    }
    camrig_result result = camrig_set_physics(world, physics);
    if (result == CAMRIG_OK) {
        world->combines_physics = true;
        world->colliders->id_mark = PHYSICS_ID_MARK;
    }
    return result;
}

void cr_blame_physics(camrig_world *world, bool for_sweep) {
    const char *message = for_sweep ? "the game's `sweep` gave a hit that is not finite; it was dropped"
                                    : "the game's `push_out` gave an answer that is not valid; it was dropped";
    if (!world->physics_at_fault) {
        cr_raise(world, (camrig_event){CAMRIG_EVENT_DIAGNOSTIC, .view = -1, .message = message});
    }
    world->physics_at_fault = true;
}

static bool physics_is_sphere(camrig_vec3 centre, double radius) {
    return camrig_in_range(centre) && radius >= 0 && radius <= CAMRIG_MAX_MAGNITUDE;
}

CR_NOINLINE static bool physics_ask_sweep(camrig_world *world, const camrig_sweep *sweep, camrig_hit *hit) {
    camrig_axes axes = world->axes;
    camrig_sweep asked = {camrig_export_point(axes, sweep->from), camrig_export_point(axes, sweep->to),
                          sweep->radius * axes.units_per_metre, sweep->filter};
    camrig_hit answer = {0};
    if (!world->physics.sweep(world->physics.user, &asked, &answer)) {
        return false;
    }
    if (!isfinite(answer.fraction) || !camrig_in_range(answer.normal)) {
        cr_blame_physics(world, true);
        return false;
    }
    camrig_vec3 back = camrig_normalize(camrig_sub(sweep->from, sweep->to), camrig_v3(0, 0, 1));
    answer.fraction = answer.started_inside ? 0 : camrig_clamp(answer.fraction, 0, 1);
    answer.normal = camrig_normalize(camrig_import_direction(axes, answer.normal), back);
    *hit = answer;
    return true;
}

CR_NOINLINE static camrig_clearing physics_ask_push(camrig_world *world, const camrig_sphere *sphere,
                                                    camrig_vec3 *centre) {
    camrig_axes axes = world->axes;
    camrig_sphere asked = {camrig_export_point(axes, sphere->centre), sphere->radius * axes.units_per_metre,
                           sphere->filter};
    camrig_vec3 answer = asked.centre;
    camrig_clearing clearing = world->physics.push_out(world->physics.user, &asked, &answer);
    answer = camrig_import_point(axes, answer);
    if ((unsigned)clearing > CAMRIG_STUCK || (clearing != CAMRIG_CLEAR && !camrig_in_range(answer))) {
        cr_blame_physics(world, false);
        clearing = CAMRIG_CLEAR;
    }
    *centre = clearing == CAMRIG_CLEAR ? sphere->centre : answer;
    return clearing;
}

static bool physics_precedes(const camrig_hit *a, const camrig_hit *b) {
    return a->started_inside != b->started_inside ? a->started_inside : a->fraction < b->fraction;
}

CR_NOINLINE static bool physics_sweep_both(camrig_world *world, const camrig_sweep *sweep, camrig_hit *hit) {
    camrig_hit games;
    bool found = cr_colliders_sweep(world->colliders, sweep, hit);
    if (!physics_ask_sweep(world, sweep, &games) || (found && !physics_precedes(&games, hit))) {
        return found;
    }
    *hit = games;
    return true;
}

static camrig_clearing physics_push_either(void *user, int set, const camrig_sphere *sphere, camrig_vec3 *centre) {
    camrig_world *world = user;
    return set == 0 ? cr_colliders_push_out(world->colliders, sphere, centre) : physics_ask_push(world, sphere, centre);
}

bool cr_answer_sweep(camrig_world *world, const camrig_sweep *sweep, camrig_hit *hit) {
    if (!world->physics.sweep) {
        return cr_colliders_sweep(world->colliders, sweep, hit);
    }
    return world->combines_physics ? physics_sweep_both(world, sweep, hit) : physics_ask_sweep(world, sweep, hit);
}

camrig_clearing cr_answer_push(camrig_world *world, const camrig_sphere *sphere, camrig_vec3 *centre) {
    if (!world->physics.sweep) {
        return cr_colliders_push_out(world->colliders, sphere, centre);
    }
    return world->combines_physics ? cr_push_out_of_both(physics_push_either, world, sphere, centre)
                                   : physics_ask_push(world, sphere, centre);
}

static bool physics_sweep(camrig_world *world, const camrig_sweep *sweep, camrig_hit *hit) {
    if (!physics_is_sphere(sweep->from, sweep->radius) || !camrig_in_range(sweep->to)) {
        cr_fail_not_finite(world, "sweep");
        *hit = (camrig_hit){.normal = {0, 0, 1}, .started_inside = true};
        return true;
    }
    return world->tap ? world->tap->sweep(world->tap, sweep, hit) : cr_answer_sweep(world, sweep, hit);
}

static camrig_clearing physics_push(camrig_world *world, const camrig_sphere *sphere, camrig_vec3 *centre) {
    if (!physics_is_sphere(sphere->centre, sphere->radius)) {
        cr_fail_not_finite(world, "sphere");
        *centre = sphere->centre;
        return CAMRIG_STUCK;
    }
    return world->tap ? world->tap->push_out(world->tap, sphere, centre) : cr_answer_push(world, sphere, centre);
}

enum { PHYSICS_MOST_IGNORED = 5 * CAMRIG_MAX_IGNORED };

static size_t physics_append(camrig_collider merged[PHYSICS_MOST_IGNORED], size_t count, const camrig_collider *more,
                             size_t more_count) {
    for (size_t i = 0; i < more_count && count < PHYSICS_MOST_IGNORED; i++) {
        merged[count++] = more[i];
    }
    return count;
}

/* A boom starts inside its target, so what is attached to that is no obstacle. */
static size_t physics_append_targets_own(camrig_collider merged[PHYSICS_MOST_IGNORED], size_t count,
                                         const camrig_world *world, const cr_instance *instance) {
    const cr_entity *target = cr_lookup_entity(world, instance->bindings[CR_CAMERA_TARGET].target.id);
    camrig_collider own = target ? target->first_collider : 0;
    for (int taken = 0; own != 0 && taken < CAMRIG_MAX_IGNORED; taken++) {
        count = physics_append(merged, count, &own, 1);
        own = cr_find_collider(world->colliders, own)->attachment.next;
    }
    return count;
}

/* Adds the colliders that the camera and its view ignore, and those of its target. */
static void physics_ignore(const camrig_context *context, camrig_filter *filter,
                           camrig_collider merged[PHYSICS_MOST_IGNORED]) {
    const camrig_world *world = context->world;
    const cr_camera *camera = cr_lookup_camera(world, context->camera);
    size_t count = camera ? physics_append(merged, 0, camera->def.ignore.items, camera->def.ignore.count) : 0;
    bool shared = camera && camera->def.scope == CR_SHARED;
    for (int view = 0; view < world->view_count; view++) {
        const cr_screen *screen = world->screens[view];
        if (screen->def.ignore.count > 0 &&
            (view == context->view || shared || camrig_same_id(screen->dispatched, context->camera))) {
            count = physics_append(merged, count, screen->def.ignore.items, screen->def.ignore.count);
        }
    }
    if (camera) {
        count = physics_append_targets_own(merged, count, world, cr_instance_in(camera, context->view));
    }
    if (count > 0) {
        filter->ignored_count = physics_append(merged, count, filter->ignored, filter->ignored_count);
        filter->ignored = merged;
    }
}

bool camrig_cast(const camrig_context *context, const camrig_sweep *sweep, camrig_hit *hit) {
    camrig_collider merged[PHYSICS_MOST_IGNORED];
    camrig_filter filter = {sweep->filter.mask, sweep->filter.ignored_count, sweep->filter.ignored};
    camrig_sweep filtered = {CR_VEC3_PARTS(sweep->from), CR_VEC3_PARTS(sweep->to), sweep->radius, filter};
    physics_ignore(context, &filtered.filter, merged);
    context->world->cast_count += context->world->stepping;
    return physics_sweep(context->world, &filtered, hit);
}

camrig_clearing camrig_push_clear(const camrig_context *context, const camrig_sphere *sphere, camrig_vec3 *centre) {
    camrig_collider merged[PHYSICS_MOST_IGNORED];
    camrig_sphere filtered = *sphere;
    physics_ignore(context, &filtered.filter, merged);
    context->world->cast_count += context->world->stepping;
    return physics_push(context->world, &filtered, centre);
}

bool camrig_sweep_sphere(camrig_world *world, const camrig_sweep *sweep, camrig_hit *hit) {
    camrig_axes axes = world->axes;
    camrig_sweep ours = {camrig_import_point(axes, sweep->from), camrig_import_point(axes, sweep->to),
                         sweep->radius / axes.units_per_metre, sweep->filter};
    bool found = physics_sweep(world, &ours, hit);
    if (found) {
        hit->normal = camrig_export_direction(axes, hit->normal);
    }
    return found;
}

camrig_clearing camrig_push_out(camrig_world *world, const camrig_sphere *sphere, camrig_vec3 *centre) {
    camrig_axes axes = world->axes;
    camrig_sphere ours = {camrig_import_point(axes, sphere->centre), sphere->radius / axes.units_per_metre,
                          sphere->filter};
    camrig_vec3 moved = ours.centre;
    camrig_clearing clearing = physics_push(world, &ours, &moved);
    *centre = clearing == CAMRIG_CLEAR ? sphere->centre : camrig_export_point(axes, moved);
    return clearing;
}

double camrig_clearance(camrig_world *world, camrig_vec3 point, double limit, uint32_t mask) {
    double units = world->axes.units_per_metre;
    double reach = camrig_min(CAMRIG_MAX_MAGNITUDE, limit / units);
    point = camrig_import_point(world->axes, point);
    if (!physics_is_sphere(point, reach)) {
        cr_fail_not_finite(world, "point");
        return 0;
    }
    double clearance = world->tap ? world->tap->clearance(world->tap, point, reach, mask)
                                  : cr_colliders_clearance(world->colliders, point, reach, mask);
    return clearance < reach ? clearance * units : limit;
}
