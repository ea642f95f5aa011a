#include "math/bearing.h"

camrig_quat camrig_normalize_quat(camrig_quat q) {
    double squared = camrig_quat_dot(q, q);
    if (squared == 1) {
        return CR_QUAT_PARTS(q);
    }
    double length = sqrt(squared);
    return length > 1e-12 ? camrig_q(q.x / length, q.y / length, q.z / length, q.w / length) : camrig_identity();
}

camrig_quat camrig_axis_angle(camrig_vec3 unit_axis, double degrees) {
    double sine;
    double cosine;
    camrig_sincos(degrees / 2, &sine, &cosine);
    return camrig_q(unit_axis.x * sine, unit_axis.y * sine, unit_axis.z * sine, cosine);
}

camrig_quat camrig_roll(camrig_quat q, double degrees) {
    return degrees == 0 ? q : camrig_multiply(q, camrig_axis_angle(camrig_v3(0, 1, 0), degrees));
}

camrig_quat camrig_arc(camrig_vec3 from, camrig_vec3 to) {
    camrig_vec3 halfway = camrig_add(from, to);
    if (camrig_dot(halfway, halfway) < 1e-18) {
        /* Any half turn would do; the one nearest to a yaw keeps a camera upright. */
        camrig_vec3 axis = camrig_add_scaled(camrig_v3(0, 0, 1), from, -from.z);
        axis = camrig_normalize(axis, camrig_v3(0, 1, 0));
        return camrig_q(axis.x, axis.y, axis.z, 0);
    }
    camrig_vec3 axis = camrig_cross(from, halfway);
    return camrig_normalize_quat(camrig_q(axis.x, axis.y, axis.z, camrig_dot(halfway, halfway) / 2));
}

double camrig_degrees_between(camrig_quat a, camrig_quat b) {
    camrig_quat turn = camrig_multiply(camrig_inverse(a), b);
    return 2 * camrig_atan2(camrig_length(camrig_v3(turn.x, turn.y, turn.z)), fabs(turn.w));
}

camrig_quat camrig_slerp(camrig_quat a, camrig_quat b, double t) {
    camrig_quat turn = camrig_multiply(camrig_inverse(a), b);
    camrig_vec3 axis = camrig_v3(turn.x, turn.y, turn.z);
    double sine = camrig_length(axis);
    if (t == 0 || sine < 1e-15) {
        return a;
    }
    axis = camrig_scale(axis, (turn.w < 0 ? -1 : 1) / sine);
    return camrig_normalize_quat(camrig_multiply(a, camrig_axis_angle(axis, 2 * t * camrig_atan2(sine, fabs(turn.w)))));
}

camrig_quat camrig_from_angles(camrig_angles angles) {
    return cr_bearing_rotation(cr_bearing_of(cr_pair_of_angles(angles)));
}

camrig_quat camrig_from_euler(camrig_angles angles, double roll) {
    camrig_quat q = camrig_from_angles(angles);
    if (roll == 0) {
        return q;
    }
    cr_bearing half = cr_bearing_of(cr_twice(roll));
    double c = cr_first(half.cosine);
    double s = cr_first(half.sine);
    return camrig_q(c * q.x - s * q.z, c * q.y + s * q.w, c * q.z + s * q.x, c * q.w - s * q.y);
}

/* Half the sum and half the difference of yaw and roll each stay well defined at one of the poles. */
CR_NOINLINE static camrig_angles rotation_to_euler_anywhere(camrig_quat q, double *roll) {
    double upward = sqrt((q.w + q.x) * (q.w + q.x) + (q.z + q.y) * (q.z + q.y));
    double downward = sqrt((q.w - q.x) * (q.w - q.x) + (q.z - q.y) * (q.z - q.y));
    double half_sum = camrig_atan2(q.z + q.y, q.w + q.x);
    double half_difference = camrig_atan2(q.z - q.y, q.w - q.x);
    if (upward < 1e-7) {
        half_sum = half_difference;
    } else if (downward < 1e-7) {
        half_difference = half_sum;
    }
    if (roll) {
        *roll = camrig_wrap(half_sum - half_difference);
    }
    return (camrig_angles){camrig_wrap(half_sum + half_difference), 2 * camrig_atan2(upward, downward) - 90};
}

camrig_angles camrig_to_euler(camrig_quat rotation, double *roll) {
    camrig_quat q = rotation;
    /* Half the forward vector, which is all that yaw and pitch need while it is well away from the poles. */
    camrig_vec3 ahead = {q.x * q.y - q.z * q.w, ((q.w * q.w + q.y * q.y) - (q.x * q.x + q.z * q.z)) / 2,
                         q.y * q.z + q.x * q.w};
    if (roll || ahead.x * ahead.x + ahead.y * ahead.y < 1e-3) {
        return rotation_to_euler_anywhere(q, roll);
    }
    return camrig_angles_toward(ahead, (camrig_angles){0, 0});
}

camrig_angles camrig_angles_toward(camrig_vec3 direction, camrig_angles fallback) {
    const double least = 1e-7;
    double level = sqrt(direction.x * direction.x + direction.y * direction.y);
    if (CR_RARELY(!(level > least))) {
        double vertical = direction.z < 0 ? -90 : 90;
        return (camrig_angles){fallback.yaw, fabs(direction.z) > least ? vertical : fallback.pitch};
    }
    cr_pair across = {0 - direction.x, direction.z};
    cr_pair along = {direction.y, level};
    cr_pair_mask behind = cr_pair_less(along, cr_twice(0));
    cr_pair angles = cr_quadrant_angles(cr_pair_abs(across), cr_pair_abs(along));
    angles = cr_pair_add(cr_pair_if(behind, cr_twice(180)), cr_pair_negate_if(behind, angles));
    angles = cr_pair_negate_if(cr_pair_less(across, cr_twice(0)), angles);
    return (camrig_angles){cr_first(angles), cr_second(angles)};
}

camrig_vec3 camrig_direction(camrig_angles angles) {
    double sin_yaw;
    double cos_yaw;
    double sin_pitch;
    double cos_pitch;
    camrig_sincos(angles.yaw, &sin_yaw, &cos_yaw);
    camrig_sincos(angles.pitch, &sin_pitch, &cos_pitch);
    return camrig_v3(0 - sin_yaw * cos_pitch, cos_yaw * cos_pitch, sin_pitch);
}
