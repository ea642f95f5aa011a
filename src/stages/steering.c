#include "stages/steering.h"

/* One tick's work. */
typedef struct {
    const cr_steering *params;
    const cr_steering_range *range;
    cr_steering_state *state;
    camrig_angles ramp; /* how far the goal moves evenly during the tick, in yaw and in travel */
} steering_tick;

static bool steering_is_free(const cr_steering_range *range) { return range->yaw_max - range->yaw_min >= 360; }

static double steering_travel(const cr_steering_range *range, double pitch) {
    return pitch * (pitch < 0 ? range->below : range->above);
}

static double steering_pitch_after(const cr_steering_range *range, double pitch, double travel) {
    if (travel == 0) {
        return pitch;
    }
    double total = steering_travel(range, pitch) + travel;
    double per_degree = total < 0 ? range->below : range->above;
    return per_degree > 0 ? total / per_degree : 0;
}

/* Turns the goal as far as its limits allow, and returns how far that was. */
static camrig_angles steering_move(const cr_steering_range *range, cr_steering_goal *goal, double turn, double pitch) {
    double yaw = goal->yaw + turn;
    yaw = steering_is_free(range) ? yaw : camrig_clamp(yaw, range->yaw_min, range->yaw_max);
    pitch = camrig_clamp(pitch, range->pitch_min, range->pitch_max);
    camrig_angles moved = {yaw - goal->yaw, steering_travel(range, pitch) - steering_travel(range, goal->pitch)};
    goal->yaw = camrig_wrap(yaw);
    goal->pitch = pitch;
    return moved;
}

/* At the start of the tick. */
static void steering_step(steering_tick *tick, double turn, double pitch) {
    camrig_angles moved = steering_move(tick->range, &tick->state->goal, turn, pitch);
    tick->state->lag.yaw -= moved.yaw;
    tick->state->lag.pitch -= moved.pitch;
}

/* Evenly through the tick. */
static void steering_ramp(steering_tick *tick, double turn, double pitch) {
    camrig_angles moved = steering_move(tick->range, &tick->state->goal, turn, pitch);
    tick->ramp.yaw += moved.yaw;
    tick->ramp.pitch += moved.pitch;
}

/* The short way, unless limits forbid it. */
static double steering_turn_to(const cr_steering_range *range, const cr_steering_goal *goal, double yaw) {
    return steering_is_free(range) ? camrig_wrap(yaw - goal->yaw) : camrig_wrap(yaw) - goal->yaw;
}

static double steering_limit_zoom(const cr_steering *params, double zoom) {
    return params->zoom_max > 0 ? camrig_clamp(zoom, params->zoom_min, params->zoom_max) : 1;
}

static void steering_step_zoom(steering_tick *tick, double zoom) {
    zoom = steering_limit_zoom(tick->params, zoom);
    tick->state->lag.zoom += tick->state->goal.zoom - zoom;
    tick->state->goal.zoom = zoom;
}

static double steering_home_yaw(const cr_steering *params, const camrig_target *target, const camrig_shot *shot) {
    return params->home != CR_HOME_FIXED && target->present ? cr_facing_yaw(shot, &target->pose) : 0;
}

CR_NOINLINE static void steering_go_home(steering_tick *tick, double yaw) {
    steering_step(tick, steering_turn_to(tick->range, &tick->state->goal, yaw), tick->range->centre.pitch);
    tick->state->goal.steered = false;
}

/* An authored angle that is written replaces the player's, and new limits take hold. */
CR_NOINLINE static void steering_follow_edits(steering_tick *tick) {
    cr_steering_goal *goal = &tick->state->goal;
    camrig_angles centre = tick->range->centre;
    if (centre.yaw != goal->centre.yaw) {
        tick->state->lag.yaw = camrig_wrap(tick->state->lag.yaw + goal->centre.yaw + goal->yaw - centre.yaw);
        goal->yaw = 0;
    }
    steering_step(tick, 0, centre.pitch != goal->centre.pitch ? centre.pitch : goal->pitch);
    steering_step_zoom(tick, goal->zoom);
    goal->centre = centre;
}

/* The player's angles outlast a snap, unless recentring has taken them over: settled is then home. */
CR_NOINLINE static void steering_settle(steering_tick *tick, const camrig_stage *stage, const camrig_context *context,
                                        const camrig_shot *shot) {
    const cr_steering *params = tick->params;
    cr_steering_goal *goal = &tick->state->goal;
    if (!goal->started) {
        *goal = (cr_steering_goal){.zoom = 1, .centre = tick->range->centre, .started = true};
    }
    bool drifting = params->recentre && goal->idle > params->recentre_delay && context->motion_scale > 0;
    if (!goal->steered || drifting) {
        double pitch = goal->steered && !params->recentre_pitch ? goal->pitch : tick->range->centre.pitch;
        goal->yaw = 0;
        steering_step(tick, steering_home_yaw(params, stage->target, shot), pitch);
    }
}

/* The dead zone is round, so that it does not pull diagonals toward the axes. */
static camrig_angles steering_shape_stick(const cr_steering *params, camrig_angles stick) {
    if (params->dead_zone == 0 && params->response == CAMRIG_LINEAR) {
        return stick;
    }
    double reach = camrig_min(sqrt(stick.yaw * stick.yaw + stick.pitch * stick.pitch), 1);
    if (reach <= params->dead_zone) {
        return (camrig_angles){0, 0};
    }
    double gain =
        camrig_ease((camrig_curve)params->response, (reach - params->dead_zone) / (1 - params->dead_zone)) / reach;
    return (camrig_angles){stick.yaw * gain, stick.pitch * gain};
}

static camrig_angles steering_invert(const cr_steering *params, camrig_angles input) {
    return (camrig_angles){params->invert_yaw ? -input.yaw : input.yaw,
                           params->invert_pitch ? -input.pitch : input.pitch};
}

static bool steering_take_stick(steering_tick *tick, const camrig_context *context) {
    const cr_steering *params = tick->params;
    camrig_angles stick = steering_invert(params, steering_shape_stick(params, context->input.stick));
    if (stick.yaw == 0 && stick.pitch == 0) {
        return false;
    }
    double travel = stick.pitch * params->pitch_speed * context->dt;
    steering_ramp(tick, stick.yaw * params->yaw_speed * context->dt,
                  steering_pitch_after(tick->range, tick->state->goal.pitch, travel));
    return true;
}

/* A lone move is a step and a run of them is a ramp: each is then damped alike at every frame rate. */
static bool steering_take_mouse(steering_tick *tick, const camrig_context *context) {
    camrig_angles mouse = steering_invert(tick->params, context->input.mouse);
    bool moving = mouse.yaw != 0 || mouse.pitch != 0;
    if (moving) {
        (tick->state->mouse_moving ? steering_ramp : steering_step)(tick, mouse.yaw,
                                                                    tick->state->goal.pitch + mouse.pitch);
    }
    if (context->elapsed > 0) {
        tick->state->mouse_moving = moving;
    }
    return moving;
}

static void steering_take_wheel(steering_tick *tick, double notches) {
    if (notches != 0 && tick->params->zoom_step > 0) {
        double doublings = camrig_clamp(notches * camrig_log2(1 - tick->params->zoom_step), -32, 32);
        steering_step_zoom(tick, tick->state->goal.zoom * camrig_exp2(doublings));
    }
}

static void steering_drift(steering_tick *tick, double turn, camrig_damper damper) {
    double pitch = tick->state->goal.pitch;
    double home = tick->params->recentre_pitch ? tick->range->centre.pitch : pitch;
    double travel = steering_travel(tick->range, home) - steering_travel(tick->range, pitch);
    steering_ramp(tick, turn, steering_pitch_after(tick->range, pitch, damper.alpha * travel));
}

/* A target that runs at the camera does not spin it round. */
static void steering_drift_to_travel(steering_tick *tick, camrig_vec3 velocity, double time) {
    const cr_steering *params = tick->params;
    double pace = camrig_min(cr_level_length(velocity) / params->recentre_speed, 1);
    if (pace > 0) {
        camrig_damper damper = camrig_make_damper(params->recentre_halflife, time * pace);
        double error = steering_turn_to(tick->range, &tick->state->goal, camrig_atan2(-velocity.x, velocity.y));
        steering_drift(tick, cr_sine_pull(error, damper), damper);
    }
}

/* A target that faces straight up or down has no heading to get behind. */
static void steering_drift_to_facing(steering_tick *tick, const camrig_target *target, const camrig_shot *shot,
                                     double time) {
    double from = 0;
    double to = 0;
    if (tick->params->home == CR_HOME_FACING && target->present) {
        from = cr_facing_yaw(shot, &target->previous);
        to = cr_facing_yaw(shot, &target->pose);
        time *= cr_level_length(cr_facing(shot, &target->pose));
    }
    camrig_damper damper = camrig_make_damper(tick->params->recentre_halflife, time);
    double error = steering_turn_to(tick->range, &tick->state->goal, from);
    steering_drift(tick, damper.alpha * error + damper.ramp * camrig_wrap(to - from), damper);
}

CR_NOINLINE static void steering_recentre(steering_tick *tick, const camrig_target *target,
                                          const camrig_context *context, const camrig_shot *shot) {
    const cr_steering_goal *goal = &tick->state->goal;
    double overdue = goal->steered ? goal->idle - tick->params->recentre_delay : context->elapsed;
    double time = camrig_min(overdue, context->elapsed) * context->motion_scale;
    if (time > 0 && tick->params->home == CR_HOME_TRAVEL) {
        steering_drift_to_travel(tick, camrig_into_frame(shot, target->velocity), time);
    } else if (time > 0) {
        steering_drift_to_facing(tick, target, shot, time);
    }
}

static void steering_take_input(steering_tick *tick, const camrig_stage *stage, const camrig_context *context,
                                const camrig_shot *shot) {
    cr_steering_goal *goal = &tick->state->goal;
    if (context->input.reset) {
        steering_go_home(tick, steering_home_yaw(tick->params, stage->target, shot));
        steering_step_zoom(tick, 1);
    }
    steering_take_wheel(tick, context->input.zoom);
    bool by_mouse = steering_take_mouse(tick, context);
    bool by_stick = steering_take_stick(tick, context);
    if (by_mouse || (by_stick && context->elapsed > 0)) {
        goal->steered = true;
        goal->idle = 0;
    } else if (!stage->snap) {
        goal->idle += goal->steered ? context->elapsed : 0;
        if (tick->params->recentre) {
            steering_recentre(tick, stage->target, context, shot);
        }
    }
}

CR_FLATTEN camrig_orbit cr_steer(const cr_steering *steering, const cr_steering_range *range, cr_steering_state *state,
                                 const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot) {
    steering_tick tick = {steering, range, state, {0, 0}};
    if (stage->snap) {
        steering_settle(&tick, stage, context, shot);
    }
    if (stage->snap || stage->changed) {
        steering_follow_edits(&tick);
    }
    steering_take_input(&tick, stage, context, shot);
    camrig_damper damper = camrig_make_damper(stage->snap ? 0 : range->halflife, context->elapsed);
    state->lag = (camrig_orbit){cr_decay_lag(damper, state->lag.yaw, tick.ramp.yaw),
                                cr_decay_lag(damper, state->lag.pitch, tick.ramp.pitch),
                                cr_decay_lag(damper, state->lag.zoom, 0)};
    const cr_steering_goal *goal = &state->goal;
    state->damped = (camrig_orbit){camrig_wrap(goal->centre.yaw + goal->yaw + state->lag.yaw),
                                   camrig_clamp(steering_pitch_after(range, goal->pitch, state->lag.pitch), -90, 90),
                                   goal->zoom + state->lag.zoom};
    return (camrig_orbit){state->damped.yaw, state->damped.pitch, state->damped.zoom};
}

void cr_steer_to(const cr_steering *steering, const cr_steering_range *range, cr_steering_state *state,
                 camrig_orbit wanted) {
    state->goal = (cr_steering_goal){
        .zoom = steering_limit_zoom(steering, wanted.zoom), .centre = range->centre, .started = true, .steered = true};
    steering_move(range, &state->goal, camrig_wrap(wanted.yaw - range->centre.yaw), wanted.pitch);
}

void cr_adopt_view(const cr_steering *steering, const cr_steering_range *range, cr_steering_state *state,
                   const camrig_shot *shot, const camrig_handoff *handoff) {
    if (handoff->has_orbit) {
        cr_steer_to(steering, range, state, cr_orbit_to_view(handoff->orbit));
    } else if (handoff->has_position) {
        camrig_vec3 inward = camrig_into_frame(shot, camrig_sub(handoff->pivot, handoff->position));
        camrig_angles angles = camrig_angles_toward(inward, range->centre);
        cr_steer_to(steering, range, state, (camrig_orbit){angles.yaw, angles.pitch, cr_chosen_zoom(state)});
    }
}
