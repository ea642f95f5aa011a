#include "stages/motion.h"
#include "math/vectors.h"

double cr_follow_yaw(cr_yaw *yaw, double goal, bool ill_defined, camrig_damper damper, double elapsed) {
    yaw->lag = cr_decay_lag(damper, yaw->lag, camrig_turn_heading(&yaw->heading, goal, ill_defined, elapsed));
    return yaw->heading.yaw + yaw->lag;
}

/* Along the axis, as long as the angle in degrees, the short way. */
static camrig_vec3 motion_turn_vector(camrig_quat turn) {
    camrig_vec3 axis = camrig_v3(turn.x, turn.y, turn.z);
    double sine = camrig_length(axis);
    return sine > 0 ? camrig_scale(axis, (turn.w < 0 ? -2 : 2) * camrig_atan2(sine, fabs(turn.w)) / sine) : axis;
}

camrig_quat cr_damp_turn(camrig_damper damper, camrig_quat error, camrig_quat move) {
    camrig_vec3 turn =
        camrig_add_scaled(camrig_scale(motion_turn_vector(error), damper.alpha), motion_turn_vector(move), damper.ramp);
    double degrees = camrig_length(turn);
    return degrees > 0 ? camrig_axis_angle(camrig_scale(turn, 1 / degrees), degrees) : camrig_identity();
}

camrig_quat cr_follow_attitude(cr_attitude *attitude, camrig_quat goal, camrig_damper damper) {
    if (damper.alpha >= 1) {
        attitude->rotation = goal;
    } else if (damper.alpha > 0) {
        camrig_quat turn = cr_damp_turn(damper, camrig_multiply(attitude->goal, camrig_inverse(attitude->rotation)),
                                        camrig_multiply(goal, camrig_inverse(attitude->goal)));
        attitude->rotation = camrig_normalize_quat(camrig_multiply(turn, attitude->rotation));
    }
    attitude->goal = goal;
    return attitude->rotation;
}

camrig_quat cr_turn_between(camrig_vec3 from, camrig_vec3 to, camrig_vec3 axis) {
    const double first_cosine = -0.5; /* 120° */
    const double full_cosine = -0.94; /* 160° */
    double share = (camrig_dot(from, to) - first_cosine) / (full_cosine - first_cosine);
    camrig_quat shortest = camrig_arc(from, to);
    if (share <= 0) {
        return shortest;
    }
    axis = camrig_normalize(cr_level_part(axis, from), camrig_v3(0, 0, 0));
    if (cr_is_zero(axis)) {
        return shortest;
    }
    camrig_quat over = camrig_multiply(camrig_arc(camrig_scale(from, -1), to), camrig_q(axis.x, axis.y, axis.z, 0));
    return share >= 1 ? over : camrig_slerp(shortest, over, share);
}

camrig_quat cr_level_bank(camrig_quat rotation, double share) {
    double upright = camrig_up(rotation).z;
    if (share <= 0 || upright <= 0) {
        return rotation;
    }
    double roll = camrig_atan2(-camrig_right(rotation).z, upright);
    return camrig_roll(rotation, -roll * share * camrig_min(2 * upright, 1));
}
