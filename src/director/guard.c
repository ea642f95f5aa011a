/* The guard on the blended pose. It knows no stage by name: it calls the two cameras' `constrain` hooks. */
#include "director/blend.h"
#include "world/tick.h"

/* Seconds in which a pose that was held back makes up half of the way. */
#define GUARD_CATCH_UP 0.1
/* Metres that it may be held back before it looks for a jump. */
#define GUARD_LONGEST_LAG 0.5
/* Metres within which a position counts as reached. */
#define GUARD_REACHED 1e-4

/* What the camera's hooks would move the shot by. What they do to the lens goes into the take at once. */
static camrig_vec3 guard_confine(cr_instance *camera, double strength, const camrig_shot *shot, cr_take *take) {
    camrig_shot confined = *shot;
    cr_constrain(camera, false, cr_stable_pose(camera).position, &confined);
    take->fov += strength * (confined.lens.fov - shot->lens.fov);
    take->half_height += strength * (confined.lens.half_height - shot->lens.half_height);
    /* Collision or another confiner may have left the camera itself outside, and the blend must start and end there. */
    camrig_shot own = camera->shot;
    cr_constrain(camera, false, cr_stable_pose(camera).position, &own);
    return camrig_sub(camrig_sub(confined.position, shot->position), camrig_sub(own.position, camera->shot.position));
}

/* At every moment one side counts in full, so a limit that both share always holds. */
void cr_confine_blend(cr_blend *blend, cr_sides sides, double weight, cr_instance *output) {
    cr_take *take = &blend->shown;
    double strength = camrig_min(2 * (1 - weight), 1);
    cr_show_take(take, output);
    if (!blend->interrupts && (!sides.outgoing || cr_confining_phases(sides.outgoing))) {
        if (sides.outgoing) {
            blend->guard.source_correction = guard_confine(sides.outgoing, strength, &output->shot, take);
        }
        *take = cr_move_take(take, camrig_scale(blend->guard.source_correction, strength));
        cr_show_take(take, output);
    }
    if (cr_confining_phases(sides.incoming)) {
        strength = camrig_min(2 * weight, 1);
        camrig_vec3 correction = guard_confine(sides.incoming, strength, &output->shot, take);
        *take = cr_move_take(take, camrig_scale(correction, strength));
        cr_show_take(take, output);
    }
}

static camrig_vec3 guard_travel(cr_instance *collider, camrig_shot shot, camrig_vec3 from, camrig_vec3 to) {
    shot.position = to;
    if (collider) {
        cr_constrain(collider, true, from, &shot);
    }
    return shot.position;
}

static cr_instance *guard_collider(cr_sides sides) {
    if (cr_has_collision(sides.incoming)) {
        return sides.incoming;
    }
    return sides.outgoing && cr_has_collision(sides.outgoing) ? sides.outgoing : NULL;
}

/* The lag dies away, and is all gone when the blend ends. */
static double guard_lag_kept(const cr_blend *blend, double elapsed) {
    double left = blend->active ? blend->time - blend->elapsed : 0;
    return left > 0 ? camrig_exp2(-elapsed / GUARD_CATCH_UP) * left / (left + elapsed) : 0;
}

/* In full through the first half of a blend toward a camera without collision. */
static double guard_strength(const cr_blend *blend) { return camrig_clamp(2 * blend->shown.has_collision, 0, 1); }

cr_take cr_guarded_take(const cr_blend *blend) {
    return cr_move_take(&blend->shown, camrig_scale(blend->guard.lag, guard_strength(blend)));
}

/* A blend that began where its camera had no room can go neither on nor back. */
static bool guard_is_wedged(cr_instance *collider, const camrig_shot *shot, camrig_vec3 safe, camrig_vec3 reached) {
    camrig_vec3 back = camrig_lerp(reached, shot->position, -1);
    return camrig_distance(reached, safe) <= GUARD_REACHED &&
           camrig_distance(guard_travel(collider, *shot, reached, back), reached) <= GUARD_REACHED / 100;
}

bool cr_guard_blend(cr_blend *blend, cr_sides sides, double elapsed, cr_instance *output) {
    cr_guard *guard = &blend->guard;
    cr_instance *collider = guard_collider(sides);
    camrig_shot *shot = &output->shot;
    camrig_vec3 wanted = shot->position;
    double strength = guard_strength(blend);
    if (!guard->started) {
        guard->safe = (sides.outgoing ? sides.outgoing : output)->shot.position;
        guard->lag = camrig_v3(0, 0, 0);
    }
    bool unchanged = guard->started && elapsed == 0 && camrig_same_vec3(guard->lag, camrig_sub(guard->safe, wanted));
    camrig_vec3 goal = camrig_add_scaled(wanted, guard->lag, guard_lag_kept(blend, elapsed));
    camrig_vec3 reached = unchanged ? guard->safe : guard_travel(collider, *shot, guard->safe, goal);
    bool jumps = false;
    bool held = !unchanged && strength == 1 && camrig_distance(reached, goal) > GUARD_REACHED;
    bool must_leave = held && (!blend->active || guard_is_wedged(collider, shot, guard->safe, reached));
    if (must_leave || (held && camrig_distance(reached, wanted) > GUARD_LONGEST_LAG)) {
        camrig_vec3 from_beyond = guard_travel(collider, *shot, sides.incoming->shot.position, wanted);
        jumps = camrig_distance(from_beyond, wanted) <= GUARD_REACHED || must_leave;
        reached = jumps ? from_beyond : reached;
    }
    *guard = (cr_guard){reached, camrig_sub(reached, wanted), guard->source_correction, true};
    if (!camrig_same_vec3(reached, wanted)) {
        cr_take guarded = cr_guarded_take(blend);
        cr_show_take(&guarded, output);
        shot->position = strength == 1 ? reached : shot->position;
    }
    return jumps;
}
