#include "camrig/aiming.h"

#include "internal.h"

static camrig_angles aim_goal(const camrig_aim_state *state, const camrig_shot *shot, camrig_vec3 from,
                              camrig_vec3 to) {
    camrig_angles last = {state->heading.yaw, state->pitch};
    return camrig_angles_toward(camrig_into_frame(shot, camrig_sub(to, from)), last);
}

static bool aim_near_pole(double pitch, double other_pitch) {
    return camrig_max(fabs(pitch), fabs(other_pitch)) > CAMRIG_POLE_PITCH;
}

/* Moves the goal and leaves the ideal, so that the damper sees a step and not a ramp. */
CR_NOINLINE static void aim_step_goal(camrig_aim_state *state, camrig_angles goal) {
    if (!state->heading.catching_up && !aim_near_pole(goal.pitch, state->pitch)) {
        state->lag.yaw = camrig_wrap(state->lag.yaw + state->heading.yaw - goal.yaw);
        state->heading.yaw = goal.yaw;
    }
    state->lag.pitch += state->pitch - goal.pitch;
    state->pitch = goal.pitch;
}

/* Takes the player's share out of the goal's turn. Where the pole limits the turn, it limits that share too. */
static camrig_angles aim_without_input(camrig_angles turn, camrig_angles goal, camrig_angles unshifted, bool limited) {
    double player_yaw = camrig_wrap(goal.yaw - unshifted.yaw);
    if (limited) {
        player_yaw = camrig_clamp(player_yaw, -fabs(turn.yaw), fabs(turn.yaw));
    }
    return (camrig_angles){camrig_wrap(turn.yaw - player_yaw), turn.pitch - (goal.pitch - unshifted.pitch)};
}

CR_NOINLINE static void aim_restart(camrig_aim_state *state, const camrig_stage *stage, const camrig_context *context,
                                    const camrig_shot *shot, camrig_vec3 previous_point, camrig_vec3 point) {
    if (stage->snap) {
        *state = (camrig_aim_state){.heading.yaw = camrig_wrap(context->authored.yaw), .pitch = context->authored.pitch};
        camrig_angles goal = aim_goal(state, shot, shot->position, point);
        state->heading.yaw = goal.yaw;
        state->pitch = goal.pitch;
    } else {
        aim_step_goal(state, aim_goal(state, shot, state->origin, previous_point));
    }
}

static inline camrig_angles aim_track(camrig_aim_state *state, const camrig_stage *stage, const camrig_context *context,
                                      const camrig_shot *shot, camrig_vec3 previous_point, camrig_vec3 point) {
    if (CR_RARELY(stage->snap || stage->changed)) {
        aim_restart(state, stage, context, shot, previous_point, point);
    }
    camrig_vec3 origin = camrig_aim_origin(stage, context, shot);
    camrig_angles goal = aim_goal(state, shot, origin, point);
    bool near_pole = aim_near_pole(goal.pitch, state->pitch);
    camrig_angles turn = {camrig_turn_heading(&state->heading, goal.yaw, CR_RARELY(near_pole), context->elapsed),
                          goal.pitch - state->pitch};
    state->origin = origin;
    state->pitch = goal.pitch;
    if (camrig_dot(shot->input_shift, shot->input_shift) > 0 && !stage->snap) {
        camrig_angles unshifted = aim_goal(state, shot, camrig_sub(origin, shot->input_shift), point);
        turn = aim_without_input(turn, goal, unshifted, state->heading.catching_up);
    }
    return turn;
}

camrig_angles camrig_track_aim(camrig_aim_state *state, const camrig_stage *stage, const camrig_context *context,
                               const camrig_shot *shot, camrig_vec3 previous_point, camrig_vec3 point) {
    return aim_track(state, stage, context, shot, previous_point, point);
}

camrig_angles camrig_aim_at(camrig_aim_state *state, const camrig_stage *stage, const camrig_context *context,
                            const camrig_shot *shot, camrig_vec3 previous_point, camrig_vec3 point) {
    camrig_angles turn = aim_track(state, stage, context, shot, previous_point, point);
    camrig_damper damper = camrig_make_damper(stage->routing->halflife, context->elapsed);
    state->lag.yaw = (1 - damper.alpha) * state->lag.yaw - (1 - damper.ramp) * turn.yaw;
    state->lag.pitch = (1 - damper.alpha) * state->lag.pitch - (1 - damper.ramp) * turn.pitch;
    return (camrig_angles){state->heading.yaw + state->lag.yaw, camrig_clamp(state->pitch + state->lag.pitch, -90, 90)};
}
