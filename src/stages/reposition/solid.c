#include "stages/reposition/solid.h"

#include "math/vectors.h"
#include "stages/drawing.h"

/* Half-lives, in seconds: of the lag behind the goal, and of a change of course on the trail. */
#define SOLID_CATCH_UP 0.07
#define SOLID_STEER 0.025
/* It slows toward a point of the trail, as if to take this many seconds more, so that it does not overshoot. */
#define SOLID_ARRIVAL 0.05
/* Metres within which it has reached a corner of the trail. */
#define SOLID_CORNER 0.15
/* Seconds for which a passing obstacle may hide the anchor. */
#define SOLID_GRACE 0.2
/* Seconds after which it gives up: with no trail to follow, and on top of the time that the distance takes. */
#define SOLID_GIVE_UP_BLIND 0.5
#define SOLID_GIVE_UP 1.5
/* Metres a second. */
#define SOLID_FASTEST_WALL 60.0
/* Metres behind its goal at which it counts as held back, and at which it has arrived. */
#define SOLID_HELD 0.1
#define SOLID_AT_REST 1e-7

void cr_solid_sees(cr_solid *solid, camrig_vec3 anchor) {
    solid->lost_for = 0;
    solid->on_trail = false;
    cr_reset_trail(&solid->trail, solid->position, anchor);
}

/* Returns false if it had to be pushed clear by more than a moving wall or its own growth explains. */
static bool solid_slide(cr_solid *solid, const cr_travel *travel, camrig_vec3 to) {
    cr_slide slide = cr_probe_slide(travel->probe, travel->lens, solid->position, to);
    double growth = camrig_max(travel->probe.radius - solid->radius, 0);
    double most = 2 * growth + SOLID_FASTEST_WALL * travel->probe.context->elapsed;
    /* Without room, the place that a push finds can change at once. The camera travels there. */
    double reach = camrig_distance(solid->position, to) + most;
    bool falls_short = solid->no_room && camrig_distance(solid->position, slide.position) > reach;
    solid->position = falls_short ? cr_move_toward(solid->position, slide.position, reach) : slide.position;
    solid->no_room = slide.no_room || falls_short;
    solid->radius = travel->probe.radius;
    return camrig_length(slide.pushed) <= SOLID_HELD + most;
}

void cr_place_solid(cr_solid *solid, const cr_travel *travel, camrig_vec3 from) {
    solid->position = from;
    solid->no_room = false;
    solid_slide(solid, travel, travel->goal);
    solid->goal = travel->goal;
    solid->open = travel->open;
    solid->velocity = solid->lag_velocity = camrig_v3(0, 0, 0);
    cr_solid_sees(solid, from);
}

static camrig_vec3 solid_catch_up(cr_solid *solid, const cr_travel *travel, double elapsed) {
    camrig_vec3 lag = camrig_sub(solid->position, solid->goal);
    if (camrig_dot(lag, lag) + camrig_dot(solid->lag_velocity, solid->lag_velocity) < SOLID_AT_REST * SOLID_AT_REST) {
        solid->lag_velocity = camrig_v3(0, 0, 0);
        return travel->goal;
    }
    camrig_spring spring = camrig_make_spring(SOLID_CATCH_UP, elapsed);
    cr_spring_vec3(&spring, &lag, &solid->lag_velocity, camrig_v3(0, 0, 0));
    return camrig_add(travel->goal, lag);
}

/* The next link is known to be free only from the corner itself, so a corner that it reaches is turned sharply. Nearly
 * always a later point comes into sight first. */
static camrig_vec3 solid_turn_corner(cr_solid *solid) {
    cr_pass_waypoint(&solid->trail);
    camrig_vec3 next = camrig_normalize(camrig_sub(solid->trail.points[1], solid->trail.points[0]), camrig_v3(0, 0, 0));
    solid->velocity = camrig_scale(next, camrig_length(solid->velocity));
    return solid->trail.points[0];
}

static camrig_vec3 solid_follow_trail(cr_solid *solid, double elapsed, double reach) {
    camrig_vec3 way = camrig_sub(solid->trail.points[1], solid->position);
    if (solid->trail.count > 2 && camrig_length(way) < camrig_min(SOLID_CORNER, reach)) {
        return solid_turn_corner(solid);
    }
    double speed = camrig_min((camrig_length(way) + SOLID_CORNER) / SOLID_ARRIVAL, reach / elapsed);
    camrig_vec3 wanted = camrig_scale(camrig_normalize(way, camrig_v3(0, 0, 0)), speed);
    camrig_vec3 velocity = camrig_damp_vec3(camrig_make_damper(SOLID_STEER, elapsed), solid->velocity, wanted, wanted);
    camrig_vec3 stride = camrig_scale(camrig_add(solid->velocity, velocity), elapsed / 2);
    solid->velocity = velocity;
    return camrig_add(solid->position, stride);
}

/* What a wall or the speed limit took off the move comes off the velocity too, so the camera leaves a wall at the speed
 * with which it slid along it. */
static void solid_keep_velocity(cr_solid *solid, const cr_travel *travel, camrig_vec3 lost, double elapsed) {
    camrig_vec3 goal_velocity = camrig_scale(camrig_sub(travel->goal, solid->goal), 1 / elapsed);
    camrig_vec3 lag_velocity = solid->on_trail ? camrig_sub(solid->velocity, goal_velocity) : solid->lag_velocity;
    lag_velocity = camrig_add_scaled(lag_velocity, lost, -1 / elapsed);
    solid->velocity = cr_limit_length(camrig_add(goal_velocity, lag_velocity), 2 * travel->max_speed);
    solid->lag_velocity = cr_limit_length(lag_velocity, travel->max_speed);
}

bool cr_move_solid(cr_solid *solid, const cr_travel *travel) {
    double elapsed = travel->probe.context->elapsed;
    if (elapsed == 0 && solid->no_room && camrig_same_vec3(travel->goal, solid->goal)) {
        return true; /* each push that fails ends somewhere else */
    }
    double reach = camrig_distance(travel->open, solid->open) + travel->max_speed * elapsed;
    camrig_vec3 wanted;
    if (elapsed == 0) {
        wanted = camrig_same_vec3(solid->position, solid->goal)
                     ? travel->goal
                     : camrig_add(solid->position, camrig_sub(travel->goal, solid->goal));
    } else {
        wanted = solid->on_trail ? solid_follow_trail(solid, elapsed, reach) : solid_catch_up(solid, travel, elapsed);
    }
    camrig_vec3 outside = elapsed > 0 ? cr_keep_out_of(&travel->subject, wanted, travel->open) : wanted;
    camrig_vec3 stride = camrig_sub(outside, solid->position);
    bool too_far = camrig_dot(stride, stride) > (reach + SOLID_AT_REST) * (reach + SOLID_AT_REST);
    camrig_vec3 to = too_far ? camrig_add(solid->position, cr_limit_length(stride, reach)) : outside;
    bool continuous = solid_slide(solid, travel, to);
    if (elapsed > 0) {
        solid_keep_velocity(solid, travel, camrig_sub(wanted, solid->position), elapsed);
    }
    solid->goal = travel->goal;
    solid->open = travel->open;
    return continuous;
}

/* The goal eases, so it may still lie beyond a wall. This is the point on its way that the anchor can see. */
static bool solid_can_rejoin(const cr_solid *solid, cr_probe probe, camrig_vec3 anchor) {
    camrig_vec3 visible = camrig_lerp(anchor, solid->goal, 0.95 * cr_probe_reach(probe, anchor, solid->goal));
    return cr_probe_is_free(probe, solid->position, visible);
}

/* Seconds that it waits for the view to clear before it sets off on a journey that takes over half a second. */
static double solid_hesitation(double journey) { return camrig_clamp((journey - 0.5) / 5, 0, SOLID_GRACE / 2); }

bool cr_route_solid(cr_solid *solid, const cr_travel *travel, camrig_vec3 anchor, cr_patience patience,
                    double elapsed) {
    cr_probe probe = cr_probe_slimmed(travel->probe);
    bool sees = cr_probe_is_free(probe, anchor, solid->position);
    if (sees) {
        cr_reset_trail(&solid->trail, solid->position, anchor);
    } else {
        cr_extend_trail(&solid->trail, probe, solid->position, anchor, travel->subject.up);
    }
    bool held = camrig_distance(solid->position, solid->goal) > SOLID_HELD;
    /* What passes may brush the probe for longer than it hides the anchor. */
    bool content =
        !held &&
        (sees || patience == CR_PATIENCE_ENDLESS ||
         (patience == CR_PATIENCE_BRIEF && cr_probe_is_free(cr_probe_sized(probe, 0), anchor, solid->position)));
    double journey = camrig_distance(solid->open, anchor) / travel->max_speed;
    double grace = patience == CR_PATIENCE_BRIEF ? SOLID_GRACE : held ? 0 : solid_hesitation(journey);
    bool waiting = !sees && !solid->on_trail && solid->lost_for < grace;
    bool straight = content || waiting || solid_can_rejoin(solid, probe, anchor);
    solid->on_trail = !straight;
    solid->lost_for = content || (sees && straight) ? 0 : solid->lost_for + elapsed;
    return solid->lost_for < (cr_is_trail_broken(&solid->trail) ? SOLID_GIVE_UP_BLIND : SOLID_GIVE_UP + journey);
}

bool cr_solid_has_way(cr_solid *solid, const cr_travel *travel) {
    cr_probe probe = cr_probe_slimmed(travel->probe);
    camrig_vec3 goal = solid->goal;
    bool cut_off = camrig_distance(solid->position, goal) > SOLID_HELD &&
                   !cr_probe_is_free(probe, solid->position, goal) && cr_probe_push(probe, &goal) == CAMRIG_CLEAR;
    solid->lost_for = cut_off ? solid->lost_for + probe.context->elapsed : 0;
    solid->on_trail = false;
    return solid->lost_for < SOLID_GIVE_UP_BLIND;
}

void cr_draw_solid(const cr_solid *solid, const camrig_painter *painter) {
    for (int i = 1; i < solid->trail.count; i++) {
        camrig_vec3 from = i == 1 ? solid->position : solid->trail.points[i - 1];
        painter->line(painter->user, from, solid->trail.points[i], solid->on_trail ? CR_COLOUR_PATH : CR_COLOUR_FREE);
    }
    painter->line(painter->user, solid->position, solid->open, CR_COLOUR_BLOCKED);
    camrig_paint_sphere(painter, solid->position, solid->radius, solid->no_room ? CR_COLOUR_BLOCKED : CR_COLOUR_FREE);
}
