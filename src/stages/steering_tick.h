/* One tick of steering, and the ways in which its parts move the goal. */
#ifndef CR_STEERING_TICK_H
#define CR_STEERING_TICK_H

#include "stages/steering.h"

typedef struct {
    const cr_steering *params;
    const cr_steering_range *range;
    cr_steering_state *state;
    camrig_angles ramp; /* how far the goal moves evenly during the tick, in yaw and in travel */
} cr_steering_tick;

/* Turns the goal as far as its limits allow, and returns how far that was. The damper does not see it. */
static inline camrig_angles cr_move_goal(const cr_steering_range *range, cr_steering_goal *goal, double turn,
                                         double pitch) {
    double yaw = goal->yaw + turn;
    yaw = cr_yaw_is_free(range) ? yaw : camrig_clamp(yaw, range->yaw_min, range->yaw_max);
    pitch = camrig_clamp(pitch, range->pitch_min, range->pitch_max);
    camrig_angles moved = {yaw - goal->yaw, cr_pitch_travel(range, pitch) - cr_pitch_travel(range, goal->pitch)};
    goal->yaw = camrig_wrap(yaw);
    goal->pitch = pitch;
    return moved;
}

/* At the start of the tick. */
static inline void cr_step_goal(cr_steering_tick *tick, double turn, double pitch) {
    camrig_angles moved = cr_move_goal(tick->range, &tick->state->goal, turn, pitch);
    tick->state->lag.yaw -= moved.yaw;
    tick->state->lag.pitch -= moved.pitch;
}

/* Evenly through the tick. */
static inline void cr_ramp_goal(cr_steering_tick *tick, double turn, double pitch) {
    camrig_angles moved = cr_move_goal(tick->range, &tick->state->goal, turn, pitch);
    tick->ramp.yaw += moved.yaw;
    tick->ramp.pitch += moved.pitch;
}

static inline double cr_limit_zoom(const cr_steering *params, double zoom) {
    return params->zoom_max > 0 ? camrig_clamp(zoom, params->zoom_min, params->zoom_max) : 1;
}

static inline void cr_step_zoom(cr_steering_tick *tick, double zoom) {
    zoom = cr_limit_zoom(tick->params, zoom);
    tick->state->lag.zoom += tick->state->goal.zoom - zoom;
    tick->state->goal.zoom = zoom;
}

/* The short way, unless limits forbid it. */
static inline double cr_turn_to_yaw(const cr_steering_tick *tick, double yaw) {
    double turn = cr_allowed_yaw(tick->range, yaw) - tick->state->goal.yaw;
    return cr_yaw_is_free(tick->range) ? camrig_wrap(turn) : turn;
}

/* The pitch that lies a share of the way to another. */
static inline double cr_pitch_toward(const cr_steering_tick *tick, double pitch, double share) {
    double from = tick->state->goal.pitch;
    double travel = cr_pitch_travel(tick->range, pitch) - cr_pitch_travel(tick->range, from);
    return cr_pitch_after_travel(tick->range, from, share * travel);
}

/* Takes stick, mouse, wheel and nudge. Returns whether the player turned the camera. */
CR_INTERNAL bool cr_take_steering_input(cr_steering_tick *tick, const camrig_input *input);

#endif
