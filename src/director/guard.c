/* How the guard moves: it keeps pace with the wanted pose, catches up when it was held back, and goes round or cuts. */
#include "director/guard.h"

#include "math/bearing.h"
#include "math/braking.h"
#include "math/vectors.h"
#include "world/tick.h"

/* Seconds over which a catch-up at full speed brakes. */
#define GUARD_BRAKING_TIME 0.4
/* Metres that it may be held back before it looks for a way round. */
#define GUARD_LEAST_LAG 0.1
/* Seconds between searches, for which a way round is kept, and after which it gives up. */
#define GUARD_SEARCH_PERIOD 0.1
#define GUARD_DETOUR_TIME 0.5
#define GUARD_LONGEST_BLOCK 1.5
/* A corner can push a growing view several times as far as it grows. */
#define GUARD_PUSH_PER_GROWTH 5
/* Metres at which a perspective view's growth is measured, and degrees up to which: toward 180 it has no bound. */
#define GUARD_USUAL_DEPTH 10.0
#define GUARD_WIDEST 120.0

/* A fading lag lasts to the blend's end. */
static double guard_lag_left(const cr_guarding *job, double lag) {
    if (job->fades && job->elapsed > 0) {
        return camrig_max(lag * job->blend_left / (job->blend_left + job->elapsed),
                          lag - CR_CATCH_UP_SPEED * job->elapsed);
    }
    return cr_left_after_braking(lag, CR_CATCH_UP_SPEED * job->elapsed, CR_CATCH_UP_SPEED * GUARD_BRAKING_TIME / 2);
}

/* Where a stage's own guard has flipped to the other side of something, the wanted pose's move is a jump. */
static bool guard_slips(const cr_guarding *job) {
    return (job->incoming->slipped && !job->incoming->shot.cut) || (job->outgoing && job->outgoing->slipped) ||
           (job->own && job->own->slipped);
}

static camrig_vec3 guard_goal(const cr_guarding *job) {
    const cr_guard *guard = job->guard;
    camrig_vec3 wanted = job->wanted->position;
    camrig_vec3 lag = camrig_sub(guard->position, guard_slips(job) ? wanted : guard->wanted.position);
    camrig_vec3 rest = camrig_sub(lag, guard->detour);
    lag = camrig_add(guard->detour, cr_move_toward(camrig_v3(0, 0, 0), rest, guard_lag_left(job, camrig_length(rest))));
    return camrig_add(wanted, lag);
}

/* A position that is allowed, and from which the wanted one is reached. */
static camrig_vec3 guard_home(const cr_guarding *job) {
    cr_instance *collider = cr_guard_collider(job);
    return !collider || (job->own && job->own->guards) ? job->wanted->position : collider->shot.position;
}

static void guard_start(const cr_guarding *job, camrig_vec3 position) {
    cr_guard *guard = job->guard;
    *guard = (cr_guard){position, .source_slack = guard->source_slack, .has_source_slack = guard->has_source_slack,
                        .started = true};
}

/* Returns false where it was pushed out of a wall farther than it may move. */
static bool guard_move(const cr_guarding *job, camrig_vec3 goal, double growth) {
    cr_guard *guard = job->guard;
    camrig_vec3 from = guard->position;
    double own_move = guard_slips(job) ? 0 : camrig_distance(job->wanted->position, guard->wanted.position);
    double most = own_move + CR_CATCH_UP_SPEED * job->elapsed + GUARD_PUSH_PER_GROWTH * growth + CAMRIG_TOUCH;
    goal = cr_move_toward(from, cr_confine_move(job, from, goal), most);
    guard->position = cr_collide_move(job, cr_guard_collider(job), from, goal);
    most += CR_GUARD_REACHED;
    if (camrig_distance(guard->position, from) > most && job->blend_left > 0) {
        /* The incoming camera keeps farther from walls than the outgoing one, which holds until there is room. */
        guard->position = cr_collide_move(job, job->outgoing, from, cr_move_toward(from, guard->position, most));
    }
    return camrig_distance(guard->position, from) <= most + CR_GUARD_REACHED;
}

/* Where it has no room, as when the lens grows in a crevice, it ends in the same place whichever way it heads. */
static bool guard_is_wedged(const cr_guarding *job, camrig_vec3 from) {
    cr_instance *collider = cr_guard_collider(job);
    camrig_vec3 back = camrig_lerp(from, job->wanted->position, -1);
    return collider &&
           camrig_distance(cr_collide_move(job, collider, from, back), job->guard->position) <= CR_GUARD_REACHED / 100;
}

/* For a guard that is held back. Returns false where there is no way, and the wanted pose has come out beyond. */
static bool guard_find_way(const cr_guarding *job) {
    cr_guard *guard = job->guard;
    camrig_vec3 home = guard_home(job);
    bool lets_go = job->blend_left > 0 && cr_guard_collider(job) && !cr_has_collision(job->incoming);
    guard->blocked_for += job->elapsed;
    if (guard->search_in > 0 || lets_go) {
        return true;
    }
    guard->search_in = GUARD_SEARCH_PERIOD;
    guard->detour = camrig_v3(0, 0, 0);
    if (cr_can_move(job, guard->position, home)) {
        guard->blocked_for = 0;
        return true;
    }
    if (guard->blocked_for < GUARD_LONGEST_BLOCK && cr_find_way_round(job, home, &guard->detour)) {
        guard->search_in = GUARD_DETOUR_TIME;
        return true;
    }
    return job->blend_left > 0 && !cr_can_move(job, home, job->wanted->position);
}

/* Returns whether it cuts. */
static bool guard_travel(const cr_guarding *job, double growth) {
    cr_guard *guard = job->guard;
    camrig_vec3 from = guard->position;
    camrig_vec3 wanted = job->wanted->position;
    if (!cr_is_zero(guard->detour) && cr_can_move(job, from, wanted)) {
        guard->detour = camrig_v3(0, 0, 0);
    }
    camrig_vec3 goal = guard_goal(job);
    bool pushed = !guard_move(job, goal, growth);
    bool held = camrig_distance(guard->position, goal) > CR_GUARD_REACHED;
    bool lags = camrig_distance(guard->position, wanted) > GUARD_LEAST_LAG;
    bool detours = !cr_is_zero(guard->detour);
    guard->search_in = camrig_max(guard->search_in - job->elapsed, 0);
    guard->blocked_for = lags ? guard->blocked_for : 0;
    if ((held && guard_is_wedged(job, from)) || ((held || detours) && lags && !guard_find_way(job))) {
        camrig_vec3 beyond = cr_try_move(job, guard_home(job), wanted);
        if (camrig_distance(beyond, guard->position) > CR_GUARD_REACHED) {
            guard_start(job, beyond);
            return true;
        }
    }
    return pushed;
}

static camrig_angles guard_wanted_turn(const cr_guarding *job) {
    const camrig_shot *shot = job->wanted;
    if (!shot->has_look_at || camrig_same_vec3(job->guard->position, shot->position)) {
        return (camrig_angles){0, 0};
    }
    camrig_angles was =
        camrig_angles_toward(camrig_into_frame(shot, camrig_sub(shot->look_at, shot->position)), (camrig_angles){0, 0});
    camrig_angles is =
        camrig_angles_toward(camrig_into_frame(shot, camrig_sub(shot->look_at, job->guard->position)), was);
    return (camrig_angles){camrig_wrap(is.yaw - was.yaw), is.pitch - was.pitch};
}

/* The turn has a top rate, since the look-at point may come or go with a blend, or pass overhead. */
static void guard_turn(const cr_guarding *job, bool cut) {
    camrig_angles *turn = &job->guard->turn;
    camrig_angles wanted = guard_wanted_turn(job);
    double yaw = camrig_wrap(wanted.yaw - turn->yaw);
    double pitch = wanted.pitch - turn->pitch;
    if (!cut && (yaw != 0 || pitch != 0)) {
        double most = CAMRIG_POLE_YAW_RATE * job->elapsed +
                      camrig_degrees_between(job->guard->wanted.rotation, job->wanted->rotation);
        wanted.yaw = fabs(yaw) > most ? camrig_wrap(turn->yaw + camrig_clamp(yaw, -most, most)) : wanted.yaw;
        wanted.pitch = fabs(pitch) > most ? turn->pitch + camrig_clamp(pitch, -most, most) : wanted.pitch;
    }
    *turn = wanted;
}

bool cr_guard_is_idle(const cr_guard *guard) {
    return camrig_same_vec3(guard->position, guard->wanted.position) && guard->turn.yaw == 0 && guard->turn.pitch == 0;
}

/* A camera's own pose has been through its hooks already. */
static bool guard_has_work(const cr_guarding *job) {
    return job->blend_left > 0 || (cr_has_collision(job->incoming) && !cr_is_zero(job->own_shift));
}

/* How much the sides of what the view shows have moved against it, for confiners that hold those. */
static double guard_measure_growth(const cr_guarding *job) {
    camrig_lens lens = job->wanted->lens;
    double last = job->guard->view_size;
    if (!cr_confining_phases(job->incoming)) {
        job->guard->view_size = 0;
        return 0;
    }
    lens.fov = camrig_min(lens.fov, GUARD_WIDEST);
    job->guard->view_size = (1 + job->aspect) * camrig_half_height_at(&lens, GUARD_USUAL_DEPTH);
    return last > 0 ? fabs(job->guard->view_size - last) : 0;
}

void cr_guard_keep_pace(cr_guard *guard, const camrig_shot *wanted) {
    cr_copy_vec3(&guard->position, &wanted->position);
    CR_COPY_POSE(&guard->wanted, wanted);
    guard->view_size = 0;
}

bool cr_advance_guard(const cr_guarding *job) {
    cr_guard *guard = job->guard;
    camrig_vec3 wanted = job->wanted->position;
    bool restarts = job->cut || !guard->started;
    bool cuts = false;
    if (!restarts && job->elapsed == 0 && camrig_same_vec3(wanted, guard->wanted.position)) {
        return false;
    }
    if (restarts) {
        guard_start(job, wanted);
    }
    if (job->outgoing && !guard->has_source_slack) {
        cr_measure_source_slack(job);
    }
    if (restarts) {
        guard->position = guard_has_work(job) ? cr_try_move(job, guard_home(job), wanted) : wanted;
    } else if (guard_has_work(job) || guard_slips(job) || !camrig_same_vec3(guard->position, guard->wanted.position)) {
        cuts = guard_travel(job, guard_measure_growth(job));
    } else {
        cr_guard_keep_pace(guard, job->wanted);
    }
    guard_turn(job, restarts || cuts);
    guard->wanted = (camrig_pose){wanted, job->wanted->rotation};
    if (job->blend_left == 0 && cr_guard_is_idle(guard)) {
        cr_guard_keep_pace(guard, job->wanted); /* as a step of length 0 would */
    }
    return cuts;
}

camrig_pose cr_guard_pose(const cr_guard *guard, const camrig_shot *shot, camrig_pose pose) {
    camrig_quat rotation = camrig_rotation_into_frame(shot, pose.rotation);
    rotation = cr_turn_by_bearing(rotation, cr_bearing_of(cr_pair_of_angles(guard->turn)));
    return (camrig_pose){camrig_add(pose.position, camrig_sub(guard->position, guard->wanted.position)),
                         camrig_rotation_from_frame(shot, rotation)};
}
