#include "director/take.h"

#include <string.h>

enum { TAKE_CHANNELS = sizeof(cr_take) / sizeof(double) };

static camrig_quat take_nearer(camrig_quat q, camrig_quat other) {
    return camrig_quat_dot(q, other) < 0 ? camrig_q(-q.x, -q.y, -q.z, -q.w) : q;
}

static camrig_quat take_rolled(camrig_quat rotation, double roll) {
    return roll == 0 ? rotation : camrig_multiply(rotation, camrig_axis_angle(camrig_v3(0, 1, 0), roll));
}

cr_take cr_take_of(const cr_instance *instance, const cr_take *last) {
    const camrig_shot *shot = &instance->shot;
    camrig_pose stable = cr_stable_pose(instance);
    camrig_quat shaken = take_rolled(shot->rotation, -shot->lens.roll);
    camrig_quat turn = take_nearer(camrig_multiply(camrig_inverse(stable.rotation), shaken), camrig_identity());
    camrig_vec3 subject = instance->subject->present ? instance->subject->pose.position : stable.position;
    cr_take take = {
        .position = stable.position,
        .look_at = shot->has_look_at ? shot->look_at : subject,
        .pivot = shot->has_look_at ? shot->look_at : subject,
        .shake = camrig_sub(shot->position, stable.position),
        .shake_turn = camrig_scale(camrig_v3(turn.x, turn.y, turn.z), 1 / (1 + turn.w)),
        .frame = take_nearer(shot->frame, last->frame),
        .fov = shot->lens.fov,
        .near_plane = shot->lens.near_plane,
        .far_plane = shot->lens.far_plane,
        .half_height = shot->lens.half_height,
        .lens_roll = shot->lens.roll,
        .orthographic = shot->lens.orthographic,
        .has_look_at = shot->has_look_at,
        .has_pivot = shot->has_look_at || instance->subject->present,
        .has_collision = cr_has_collision(instance),
    };
    camrig_angles angles = camrig_to_euler(camrig_rotation_into_frame(shot, stable.rotation), &take.roll);
    take.yaw = angles.yaw;
    take.pitch = angles.pitch;
    return take;
}

/* A curve that overshoots, or the coasting after an interruption, can take a lens past what is possible. */
static camrig_lens take_lens(const cr_take *take) {
    double near_plane = camrig_max(take->near_plane, 1e-5);
    return (camrig_lens){
        camrig_clamp(take->fov, 0.1, 179),   near_plane,      camrig_max(take->far_plane, near_plane * 1.000001),
        camrig_max(take->half_height, 1e-4), take->lens_roll, take->orthographic >= 0.5};
}

void cr_show_take(const cr_take *take, cr_instance *instance) {
    camrig_vec3 p = take->shake_turn;
    camrig_quat turn = camrig_normalize_quat(camrig_q(2 * p.x, 2 * p.y, 2 * p.z, 1 - camrig_dot(p, p)));
    camrig_quat frame = camrig_normalize_quat(take->frame);
    camrig_quat level = camrig_from_euler((camrig_angles){take->yaw, take->pitch}, take->roll);
    instance->plain = false;
    instance->stable = (camrig_pose){take->position, camrig_multiply(frame, level)};
    instance->shot = (camrig_shot){
        .position = camrig_add(take->position, take->shake),
        .rotation = take_rolled(camrig_multiply(instance->stable.rotation, turn), take->lens_roll),
        .lens = take_lens(take),
        .frame = frame,
        .turned = frame.x != 0 || frame.y != 0 || frame.z != 0,
        .has_look_at = take->has_look_at > 0.5,
        .look_at = take->look_at,
        .body_anchor = take->pivot,
    };
}

cr_take cr_add_take(const cr_take *a, const cr_take *b, double scale) {
    double sum[TAKE_CHANNELS];
    double added[TAKE_CHANNELS];
    memcpy(sum, a, sizeof sum);
    memcpy(added, b, sizeof added);
    for (int i = 0; i < TAKE_CHANNELS; i++) {
        sum[i] += added[i] * scale;
    }
    cr_take take;
    memcpy(&take, sum, sizeof take);
    return take;
}

cr_take cr_take_gap(const cr_take *a, const cr_take *b) {
    cr_take gap = cr_add_take(a, b, -1);
    gap.yaw = camrig_wrap(gap.yaw);
    gap.roll = camrig_wrap(gap.roll);
    return gap;
}
