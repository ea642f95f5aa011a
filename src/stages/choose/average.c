/* Summing lines of sight aims from the mean position at the mean of the points looked at, so a subject that every
 * camera centres stays centred. Yaw and pitch are taken from that sum, which keeps the horizon level. */
#include "stages/choose/average.h"

/* How far ahead a camera without a look-at point is taken to look. */
#define AVERAGE_DEFAULT_SIGHT 10.0
#define AVERAGE_LEAST_SIGHT 1e-3
/* The least level part of a line of sight that counts toward the heading. */
#define AVERAGE_LEAST_LEVEL 0.05
/* Sights that sum to less than this share of their lengths oppose each other, and the sum's direction can flip. */
#define AVERAGE_OPPOSED 0.5

cr_still cr_take_still(const camrig_shot *shot) {
    cr_still still = {shot->position, camrig_roll(shot->rotation, -shot->lens.roll), shot->look_at, shot->lens};
    if (!shot->has_look_at) {
        still.look_at = camrig_add_scaled(shot->position, camrig_forward(shot->rotation), AVERAGE_DEFAULT_SIGHT);
    }
    return still;
}

static void average_add_lens(cr_average *sum, const camrig_lens *lens, double share) {
    sum->lens.fov += share * lens->fov;
    sum->lens.near_plane += share * lens->near_plane;
    sum->lens.far_plane += share * lens->far_plane;
    sum->lens.half_height += share * lens->half_height;
    sum->lens.roll += share * lens->roll;
    sum->lens.focus_distance += share * lens->focus_distance;
    sum->lens.aperture += share * lens->aperture;
    sum->lens.shift_x += share * lens->shift_x;
    sum->lens.shift_y += share * lens->shift_y;
    for (int i = 0; i < CAMRIG_CUSTOM_COUNT; i++) {
        sum->lens.custom[i] += share * lens->custom[i];
    }
    sum->lens.infinite_far |= lens->infinite_far;
    sum->orthographic += lens->orthographic ? share : 0;
}

static void average_add_lean(cr_average *sum, camrig_quat lean, double share) {
    double s = lean.w < 0 ? -share : share;
    camrig_quat q = sum->lean;
    sum->lean = camrig_q(q.x + s * lean.x, q.y + s * lean.y, q.z + s * lean.z, q.w + s * lean.w);
}

/* The heading comes from the camera's right, which unlike its forward is level at every pitch. */
static void average_add_rotation(cr_average *sum, camrig_quat rotation, double sight, double share) {
    camrig_vec3 right = camrig_right(rotation);
    camrig_vec3 forward = camrig_forward(rotation);
    camrig_vec3 heading = camrig_normalize(camrig_v3(-right.y, right.x, 0), camrig_v3(0, 1, 0));
    double level = camrig_max(camrig_dot(forward, heading), 0);
    camrig_angles angles = {camrig_atan2(-heading.x, heading.y), camrig_atan2(forward.z, level)};
    camrig_vec3 direction = camrig_normalize(camrig_v3(heading.x * level, heading.y * level, forward.z), heading);
    double weight = share * sight;
    double say = weight * camrig_max(level, AVERAGE_LEAST_LEVEL);
    sum->sight = camrig_add_scaled(sum->sight, direction, weight);
    sum->sight_length += weight;
    sum->heading = camrig_add_scaled(sum->heading, heading, say);
    sum->heading_length += say;
    sum->pitch += share * angles.pitch;
    average_add_lean(sum, camrig_multiply(camrig_inverse(camrig_from_angles(angles)), rotation), share);
}

void cr_add_to_average(cr_average *sum, const camrig_shot *shot, const cr_still *still, double share) {
    double sight = camrig_max(camrig_distance(still->position, still->look_at), AVERAGE_LEAST_SIGHT);
    sum->position = camrig_add_scaled(sum->position, still->position, share);
    sum->look_at = camrig_add_scaled(sum->look_at, still->look_at, share);
    average_add_lens(sum, &still->lens, share);
    average_add_rotation(sum, camrig_rotation_into_frame(shot, still->rotation), sight, share);
}

/* Where the mix passes through its subject there is nothing to aim at, and the mean of the pitches takes over. */
static double average_pitch(const cr_average *sum) {
    const double near_subject = 0.2;
    camrig_vec3 sight = sum->sight;
    double aimed = camrig_atan2(sight.z, sqrt(sight.x * sight.x + sight.y * sight.y));
    return camrig_mix(sum->pitch, aimed, camrig_min(camrig_length(sight) / (near_subject * sum->sight_length), 1));
}

void cr_finish_average(const cr_average *sum, camrig_heading *heading, bool fresh, double elapsed, camrig_shot *shot) {
    double yaw = camrig_atan2(-sum->heading.x, sum->heading.y);
    if (fresh) {
        *heading = (camrig_heading){yaw, false};
    } else if (elapsed > 0 || yaw != heading->yaw) {
        camrig_turn_heading(heading, yaw, camrig_length(sum->heading) < AVERAGE_OPPOSED * sum->heading_length, elapsed);
    }
    camrig_quat level = camrig_from_angles((camrig_angles){heading->yaw, average_pitch(sum)});
    shot->position = sum->position;
    shot->rotation = camrig_rotation_from_frame(shot, camrig_multiply(level, camrig_normalize_quat(sum->lean)));
    shot->lens = sum->lens;
    shot->lens.orthographic = sum->orthographic > 0.5;
    shot->look_at = shot->body_anchor = sum->look_at;
    shot->has_look_at = true;
}
