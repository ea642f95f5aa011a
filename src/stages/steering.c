#include "stages/steering_tick.h"

/* In degrees. An aim that is farther off its boom looks at something else. */
#define STEERING_MOST_SKEW 30.0
#define STEERING_SKEW_HALFLIFE 0.015
/* Degrees a second at which a timed turn's goal may move, on top of the turn's own speed. */
#define STEERING_FASTEST_GOAL 720.0
/* Seconds in which a timed turn makes up what its top speed left. */
#define STEERING_OVERTIME 0.3

static double steering_home_yaw(const cr_steering *params, const camrig_target *target, const camrig_shot *shot) {
    return params->home != CR_HOME_FIXED && target->present ? cr_facing_yaw(shot, &target->pose) : 0;
}

/* An authored angle that is written replaces the player's, and new limits take hold. */
static void steering_follow_edits(cr_steering_tick *tick) {
    cr_steering_goal *goal = &tick->state->goal;
    camrig_angles centre = tick->range->centre;
    if (centre.yaw != goal->centre.yaw) {
        tick->state->lag.yaw = camrig_wrap(tick->state->lag.yaw + goal->centre.yaw + goal->yaw - centre.yaw);
        goal->yaw = 0;
    }
    cr_step_goal(tick, 0, centre.pitch != goal->centre.pitch ? centre.pitch : goal->pitch);
    cr_step_zoom(tick, goal->zoom);
    goal->centre = centre;
}

/* The player's angles outlast a snap, unless recentring has taken them over: settled is then home. */
static void steering_settle(cr_steering_tick *tick, const camrig_stage *stage, const camrig_context *context,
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
        cr_step_goal(tick, cr_turn_to_yaw(tick, steering_home_yaw(params, stage->target, shot)), pitch);
    }
}

static void steering_drift(cr_steering_tick *tick, double turn, camrig_damper damper) {
    const cr_steering_range *range = tick->range;
    double home = cr_pitch_after_tilt(range, range->centre.pitch, range->resting_tilt);
    cr_ramp_goal(tick, turn, cr_pitch_toward(tick, home, tick->params->recentre_pitch ? damper.alpha : 0));
}

/* A target that runs at the camera does not spin it round. */
static void steering_drift_to_travel(cr_steering_tick *tick, camrig_vec3 velocity, double time) {
    const cr_steering *params = tick->params;
    double pace = camrig_min(cr_level_length(velocity) / params->recentre_speed, 1);
    if (pace > 0) {
        camrig_damper damper = camrig_make_damper(params->recentre_halflife, time * pace);
        double error = cr_turn_to_yaw(tick, camrig_atan2(-velocity.x, velocity.y));
        steering_drift(tick, cr_sine_pull(camrig_clamp(error, -180, 180), damper), damper);
    }
}

/* A target that faces straight up or down has no heading to get behind. */
static void steering_drift_to_facing(cr_steering_tick *tick, const camrig_target *target, const camrig_shot *shot,
                                     double time) {
    double from = 0;
    double to = 0;
    if (tick->params->home == CR_HOME_FACING && target->present) {
        from = cr_facing_yaw(shot, &target->previous);
        to = cr_facing_yaw(shot, &target->pose);
        time *= cr_level_length(cr_facing(shot, &target->pose));
    }
    camrig_damper damper = camrig_make_damper(tick->params->recentre_halflife, time);
    double move =
        cr_allowed_yaw(tick->range, to) == camrig_wrap(to) || cr_yaw_is_free(tick->range) ? camrig_wrap(to - from) : 0;
    steering_drift(tick, damper.alpha * cr_turn_to_yaw(tick, from) + damper.ramp * move, damper);
}

static void steering_recentre(cr_steering_tick *tick, const camrig_target *target, const camrig_context *context,
                              const camrig_shot *shot) {
    cr_steering_goal *goal = &tick->state->goal;
    goal->idle += goal->steered ? context->elapsed : 0;
    double overdue = goal->steered ? goal->idle - tick->params->recentre_delay : context->elapsed;
    double time = tick->params->recentre ? camrig_min(overdue, context->elapsed) * context->motion_scale : 0;
    if (time > 0 && tick->params->home == CR_HOME_TRAVEL) {
        steering_drift_to_travel(tick, camrig_into_frame(shot, target->velocity), time);
    } else if (time > 0) {
        steering_drift_to_facing(tick, target, shot, time);
    }
}

/* A timed turn is eased already, so it passes the damper by. Returns whether its top speed allowed the whole share. */
static bool steering_turn(cr_steering_tick *tick, camrig_angles toward, double share, double time, double elapsed) {
    cr_steering_goal *goal = &tick->state->goal;
    double turn = cr_turn_to_yaw(tick, toward.yaw);
    double way = camrig_max(fabs(turn), fabs(toward.pitch - goal->pitch));
    double most = elapsed < time ? (CR_FASTEST_TURN / time + STEERING_FASTEST_GOAL) * elapsed : INFINITY;
    bool allowed = !(share * way > most);
    share = allowed ? share : most / way;
    cr_move_goal(tick->range, goal, share * turn, cr_pitch_toward(tick, toward.pitch, share));
    return allowed;
}

/* It ends on time, unless its goal jumps near the end, as to the other limit. */
static void steering_turn_on_time(cr_steering_tick *tick, camrig_angles toward, double share, double time,
                                  double elapsed) {
    cr_steering_goal *goal = &tick->state->goal;
    goal->overtime.active = false;
    if (!steering_turn(tick, toward, share, time, elapsed) && share == 1) {
        goal->overtime = cr_start_turn(STEERING_OVERTIME);
        goal->overtime_goal = toward;
    }
}

static double steering_follow_skew(double skew, double seen, double alpha) {
    return camrig_mix(skew, camrig_clamp(seen, -STEERING_MOST_SKEW, STEERING_MOST_SKEW), alpha);
}

/* An orbit's aim looks a little off its boom, by the pivot's lag or a composer's offset. The goal makes up for that.
 * The skew is damped, or an aim that does not follow the boom would make it jump as the turn ends. */
static camrig_angles steering_turn_goal(const cr_steering_tick *tick, const camrig_input *input, bool snap) {
    const camrig_turn *turn = &input->turn;
    camrig_angles toward = turn->toward;
    if (tick->range->orbits && !snap) {
        camrig_angles boom = cr_view_of_orbit(tick->range, tick->state->damped);
        camrig_angles *skew = &tick->state->skew;
        double alpha = camrig_make_damper(STEERING_SKEW_HALFLIFE, input->elapsed).alpha;
        skew->yaw = steering_follow_skew(skew->yaw, camrig_wrap(turn->from.yaw - boom.yaw), alpha);
        skew->pitch = steering_follow_skew(skew->pitch, turn->from.pitch - boom.pitch, alpha);
        toward = (camrig_angles){toward.yaw - skew->yaw, toward.pitch - skew->pitch};
    }
    return cr_angles_for_view(tick->range, toward);
}

static void steering_go_home(cr_steering_tick *tick, const camrig_target *target, const camrig_shot *shot,
                             double elapsed) {
    cr_steering_goal *goal = &tick->state->goal;
    double share = cr_advance_turn(&goal->reset, elapsed);
    double yaw = steering_home_yaw(tick->params, target, shot);
    steering_turn_on_time(tick, (camrig_angles){yaw, tick->range->centre.pitch}, share, goal->reset.length, elapsed);
    goal->zoom = share < 1 ? camrig_mix(goal->zoom, 1, share) : 1;
    tick->state->lag.zoom *= 1 - share; /* or a lag behind a far zoom would take it through the pivot */
    goal->steered = false;
}

/* The player comes first, then the game's turn, then a reset, and recentring last. */
static void steering_choose_goal(cr_steering_tick *tick, const camrig_stage *stage, const camrig_context *context,
                                 const camrig_shot *shot) {
    const camrig_input *input = &context->input;
    cr_steering_goal *goal = &tick->state->goal;
    if (input->reset) {
        goal->reset = cr_start_turn(tick->params->reset_time);
    }
    double elapsed = stage->snap ? INFINITY : input->elapsed;
    if (goal->reset.active && elapsed > 0) {
        steering_go_home(tick, stage->target, shot, elapsed);
    } else if (goal->overtime.active && elapsed > 0) {
        double share = cr_advance_turn(&goal->overtime, elapsed);
        steering_turn(tick, goal->overtime_goal, share, STEERING_OVERTIME, elapsed);
    }
    bool turned = cr_take_steering_input(tick, input);
    goal->overtime.active &= !turned;
    if (input->turn.share > 0) {
        steering_turn_on_time(tick, steering_turn_goal(tick, input, stage->snap), input->turn.share, input->turn.time,
                              camrig_max(context->elapsed, elapsed));
        turned = true;
    }
    goal->reset.active &= !turned;
    if (turned || input->nudge.yaw != 0 || input->nudge.pitch != 0) {
        goal->steered = true;
        goal->idle = 0;
    } else if (!stage->snap && !goal->reset.active && !goal->overtime.active) {
        steering_recentre(tick, stage->target, context, shot);
    }
}

camrig_orbit cr_steer(const cr_steering *steering, const cr_steering_range *range, cr_steering_state *state,
                      const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot) {
    cr_steering_tick tick = {steering, range, state, {0, 0}};
    if (stage->snap) {
        steering_settle(&tick, stage, context, shot);
    }
    if (stage->snap || stage->changed) {
        steering_follow_edits(&tick);
    }
    steering_choose_goal(&tick, stage, context, shot);
    camrig_damper damper = camrig_make_damper(stage->snap ? 0 : range->halflife, context->input.elapsed);
    state->lag = (camrig_orbit){cr_decay_lag(damper, state->lag.yaw, tick.ramp.yaw),
                                cr_decay_lag(damper, state->lag.pitch, tick.ramp.pitch),
                                cr_decay_lag(damper, state->lag.zoom, 0)};
    const cr_steering_goal *goal = &state->goal;
    state->damped = (camrig_orbit){camrig_wrap(goal->centre.yaw + goal->yaw + state->lag.yaw),
                                   camrig_clamp(cr_pitch_after_travel(range, goal->pitch, state->lag.pitch), -90, 90),
                                   goal->zoom + state->lag.zoom};
    return state->damped;
}

void cr_adopt_view(const cr_steering *steering, const cr_steering_range *range, cr_steering_state *state,
                   const camrig_shot *shot, const camrig_handoff *handoff) {
    camrig_orbit orbit = range->orbits ? handoff->orbit : cr_orbit_to_view(handoff->orbit);
    camrig_angles angles = {cr_allowed_yaw(range, orbit.yaw - range->centre.yaw), orbit.pitch};
    if (handoff->has_facing) {
        angles = cr_angles_for_view(range, camrig_to_euler(camrig_rotation_into_frame(shot, handoff->facing), NULL));
        orbit.zoom = handoff->has_zoom && steering->zoom_step > 0 ? orbit.zoom : cr_chosen_zoom(state);
    } else if (!handoff->has_orbit) {
        return;
    }
    state->goal = (cr_steering_goal){
        .zoom = cr_limit_zoom(steering, orbit.zoom), .centre = range->centre, .started = true, .steered = true};
    cr_move_goal(range, &state->goal, angles.yaw, angles.pitch);
}
