/* The turning that aims share, built-in or not. */
#include "math/bearing.h"

#include <string.h>

_Static_assert(sizeof(cr_bearing) == sizeof(((camrig_aim_state *)0)->goal),
               "An aim's state holds its goal as a bearing");

static inline cr_bearing aim_load_goal(const camrig_aim_state *state) {
    cr_bearing goal;
    memcpy(&goal, state->goal, sizeof goal);
    return goal;
}

static inline void aim_store_goal(camrig_aim_state *state, cr_bearing goal) { memcpy(state->goal, &goal, sizeof goal); }

static inline cr_bearing aim_toward(const camrig_aim_state *state, const camrig_shot *shot, camrig_vec3 from,
                                    camrig_vec3 to) {
    return cr_bearing_toward(camrig_into_frame(shot, camrig_sub(to, from)), aim_load_goal(state));
}

camrig_angles camrig_aim_goal(const camrig_aim_state *state) {
    return cr_angles_of_pair(cr_degrees_of(aim_load_goal(state)));
}

/* Moves the goal and leaves the ideal, so that the damper sees a step and not a ramp. */
static void aim_step_goal(camrig_aim_state *state, cr_bearing goal) {
    cr_bearing last = aim_load_goal(state);
    cr_pair back = cr_degrees_of(cr_bearing_minus(last, goal));
    state->lag.pitch += cr_second(back);
    state->catching_up |= cr_nears_pole(last) || cr_nears_pole(goal);
    if (state->catching_up) {
        goal = cr_join_bearings(last, goal);
    } else {
        state->lag.yaw = camrig_wrap(state->lag.yaw + cr_first(back));
    }
    aim_store_goal(state, goal);
}

CR_NOINLINE static void aim_restart(camrig_aim_state *state, const camrig_stage *stage, const camrig_context *context,
                                    const camrig_shot *shot, camrig_vec3 previous_point, camrig_vec3 point) {
    if (stage->snap) {
        *state = (camrig_aim_state){.catching_up = false};
        aim_store_goal(state, cr_bearing_of(cr_pair_of_angles(context->authored)));
        aim_store_goal(state, aim_toward(state, shot, shot->position, point));
    } else {
        aim_step_goal(state, aim_toward(state, shot, state->origin, previous_point));
    }
}

/* By its bits, which keeps this off the floating-point units. */
static inline bool aim_has_input(const camrig_shot *shot) {
    uint64_t bits[3];
    memcpy(bits, &shot->input_shift, sizeof bits);
    return (bits[0] | bits[1] | bits[2]) << 1U != 0;
}

/* The player's share of the goal's turn. Where the pole limits the turn, it limits that share too. */
static inline cr_pair aim_players_turn(const camrig_aim_state *state, const camrig_shot *shot, camrig_vec3 point,
                                       cr_bearing goal, cr_pair turn) {
    cr_bearing unshifted = aim_toward(state, shot, camrig_sub(state->origin, shot->input_shift), point);
    cr_pair share = cr_degrees_of(cr_bearing_minus(goal, unshifted));
    if (CR_RARELY(state->catching_up)) {
        double most = fabs(cr_first(turn));
        return (cr_pair){camrig_clamp(cr_first(share), -most, most), cr_second(share)};
    }
    return share;
}

static inline cr_pair aim_track(camrig_aim_state *state, const camrig_stage *stage, const camrig_context *context,
                                const camrig_shot *shot, camrig_vec3 previous_point, camrig_vec3 point) {
    if (CR_RARELY(stage->snap || stage->changed)) {
        aim_restart(state, stage, context, shot, previous_point, point);
    }
    camrig_vec3 origin = camrig_aim_origin(stage, context, shot);
    cr_bearing last = aim_load_goal(state);
    cr_bearing goal = aim_toward(state, shot, origin, point);
    cr_pair turn = cr_degrees_of(cr_bearing_minus(goal, last));
    state->origin = origin;
    if (CR_RARELY(state->catching_up || cr_nears_pole(last) || cr_nears_pole(goal))) {
        /* The player's own turn is not held back. */
        double time = context->elapsed + fabs(shot->input_turn) / CAMRIG_POLE_YAW_RATE;
        cr_bearing held = last;
        turn = (cr_pair){cr_limit_yaw(&held, &state->catching_up, goal, time), cr_second(turn)};
        aim_store_goal(state, held);
    } else {
        aim_store_goal(state, goal);
    }
    if (aim_has_input(shot) && !stage->snap) {
        turn = cr_pair_sub(turn, aim_players_turn(state, shot, point, goal, turn));
        turn = (cr_pair){camrig_wrap(cr_first(turn)), cr_second(turn)};
    }
    return turn;
}

camrig_angles camrig_track_aim(camrig_aim_state *state, const camrig_stage *stage, const camrig_context *context,
                               const camrig_shot *shot, camrig_vec3 previous_point, camrig_vec3 point) {
    return cr_angles_of_pair(aim_track(state, stage, context, shot, previous_point, point));
}

CR_NOINLINE static camrig_quat aim_stop_at_pole(const camrig_aim_state *state) {
    camrig_angles goal = camrig_aim_goal(state);
    return camrig_from_angles(
        (camrig_angles){goal.yaw + state->lag.yaw, camrig_clamp(goal.pitch + state->lag.pitch, -90, 90)});
}

CR_FLATTEN camrig_quat camrig_aim_at(camrig_aim_state *state, const camrig_stage *stage, const camrig_context *context,
                                     const camrig_shot *shot, camrig_vec3 previous_point, camrig_vec3 point) {
    camrig_damper damper = camrig_make_damper(stage->routing->halflife, context->elapsed);
    cr_pair turn = aim_track(state, stage, context, shot, previous_point, point);
    cr_pair lag = cr_pair_sub(cr_pair_mul(cr_twice(1 - damper.alpha), cr_pair_of_angles(state->lag)),
                              cr_pair_mul(cr_twice(1 - damper.ramp), turn));
    memcpy(&state->lag, &lag, sizeof state->lag);
    cr_bearing ideal = cr_bearing_plus(cr_unit_bearing(aim_load_goal(state)), cr_bearing_of(lag));
    if (CR_RARELY(fabs(cr_second(ideal.sine)) > cr_second(ideal.cosine))) {
        return aim_stop_at_pole(state);
    }
    return cr_bearing_rotation(ideal);
}
