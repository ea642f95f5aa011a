#include "director/take.h"

#include "math/pair.h"
#include "world/tick.h"

#include <string.h>

enum { TAKE_CHANNELS = sizeof(cr_take) / sizeof(double) };

/* Up to this pitch roll is followed exactly: there it changes at most this many times as fast as the camera turns. */
#define TAKE_STEEP 70.0
#define TAKE_ROLL_GAIN 3.0
/* Radians of roll that are only rounding. */
#define TAKE_LEVEL 1e-13

static camrig_quat take_nearer(camrig_quat q, camrig_quat other) {
    return camrig_quat_dot(q, other) < 0 ? camrig_q(-q.x, -q.y, -q.z, -q.w) : q;
}

camrig_quat cr_rotation_of_take(const cr_take *take) {
    if (take->bank == 0) {
        return camrig_from_euler((camrig_angles){take->yaw, take->pitch}, take->roll);
    }
    camrig_quat banked = camrig_from_euler((camrig_angles){take->yaw, 0}, take->bank);
    return camrig_multiply(banked, camrig_from_euler((camrig_angles){0, take->pitch}, take->roll));
}

void cr_turn_take(cr_take *take, camrig_quat rotation) {
    camrig_quat unrolled = camrig_roll(rotation, -take->roll);
    camrig_vec3 right = camrig_right(unrolled);
    take->yaw = camrig_atan2(right.y, right.x);
    take->bank = fabs(right.z) < TAKE_LEVEL ? 0 : camrig_atan2(-right.z, sqrt(right.x * right.x + right.y * right.y));
    take->pitch = camrig_atan2(camrig_forward(unrolled).z, camrig_up(unrolled).z);
}

/* A roll and its opposite both leave no bank, so it heads for the nearer. `last` may be NULL. */
static double take_roll(camrig_quat rotation, const cr_take *last) {
    bool level = fabs(camrig_right(rotation).z) < TAKE_LEVEL * camrig_up(rotation).z;
    if (level && (!last || last->roll == 0)) {
        return 0;
    }
    double roll = 0;
    double pitch = camrig_to_euler(rotation, &roll).pitch;
    if (!last) {
        return fabs(pitch) < TAKE_STEEP ? roll : 0;
    }
    double turned = camrig_degrees_between(cr_rotation_of_take(last), rotation);
    double most = turned > 1e-8 ? TAKE_ROLL_GAIN * turned : 0;
    return camrig_wrap(last->roll + camrig_clamp(camrig_wrap(2 * (roll - last->roll)) / 2, -most, most));
}

CR_FLATTEN cr_take cr_take_of(const cr_instance *instance, const cr_take *other, bool continues) {
    const camrig_shot *shot = &instance->shot;
    camrig_pose stable = instance->stable;
    camrig_quat shaken = camrig_roll(shot->rotation, -shot->lens.roll);
    camrig_quat turn = take_nearer(camrig_multiply(camrig_inverse(stable.rotation), shaken), camrig_identity());
    camrig_vec3 subject = instance->subject->present
                              ? camrig_add(instance->subject->pose.position, instance->inertia.offset.subject)
                              : stable.position;
    cr_take take = {
        .position = stable.position,
        .look_at = shot->has_look_at ? shot->look_at : subject,
        .pivot = shot->has_look_at ? shot->look_at : subject,
        .shake = camrig_sub(shot->position, stable.position),
        .shake_turn = camrig_scale(camrig_v3(turn.x, turn.y, turn.z), 1 / (1 + turn.w)),
        .frame = take_nearer(shot->frame, other->frame),
        .fov = shot->lens.fov,
        .near_plane = shot->lens.near_plane,
        .far_plane = shot->lens.far_plane,
        .half_height = shot->lens.half_height,
        .lens_roll = shot->lens.roll,
        .focus_distance = shot->lens.focus_distance,
        .aperture = shot->lens.aperture,
        .shift_x = shot->lens.shift_x,
        .shift_y = shot->lens.shift_y,
        .slack = shot->slack,
        .orthographic = shot->lens.orthographic,
        .infinite_far = shot->lens.infinite_far,
        .has_look_at = shot->has_look_at,
        .has_pivot = shot->has_look_at || instance->subject->present,
        .has_collision = cr_has_collision(instance),
    };
    memcpy(take.custom, shot->lens.custom, sizeof take.custom);
    camrig_quat rotation = camrig_rotation_into_frame(shot, stable.rotation);
    take.roll = take_roll(rotation, continues ? other : NULL);
    cr_turn_take(&take, rotation);
    return take;
}

/* A curve that overshoots, or the coasting after an interruption, can take a lens past what is possible. */
static camrig_lens take_lens(const cr_take *take) {
    double near_plane = camrig_max(take->near_plane, 1e-5);
    camrig_lens lens = {
        .fov = camrig_clamp(take->fov, 0.1, 179),
        .near_plane = near_plane,
        .far_plane = camrig_max(take->far_plane, near_plane * 1.000001),
        .half_height = camrig_max(take->half_height, 1e-4),
        .roll = take->lens_roll,
        .orthographic = take->orthographic >= 0.5,
        .infinite_far = take->infinite_far > 0,
        .focus_distance = camrig_max(take->focus_distance, 1e-5),
        .aperture = camrig_max(take->aperture, 0.1),
        .shift_x = take->shift_x,
        .shift_y = take->shift_y,
    };
    memcpy(lens.custom, take->custom, sizeof lens.custom);
    return lens;
}

CR_FLATTEN void cr_show_take(const cr_take *take, cr_instance *instance) {
    camrig_vec3 p = take->shake_turn;
    camrig_quat turn = camrig_normalize_quat(camrig_q(2 * p.x, 2 * p.y, 2 * p.z, 1 - camrig_dot(p, p)));
    camrig_quat frame = camrig_normalize_quat(take->frame);
    instance->stable = (camrig_pose){take->position, camrig_multiply(frame, cr_rotation_of_take(take))};
    instance->shot = (camrig_shot){
        .position = camrig_add(take->position, take->shake),
        .rotation = camrig_roll(camrig_multiply(instance->stable.rotation, turn), take->lens_roll),
        .lens = take_lens(take),
        .slack = take->slack,
        .frame = frame,
        .turned = frame.x != 0 || frame.y != 0 || frame.z != 0,
        .has_look_at = take->has_look_at > 0.5,
        .look_at = take->look_at,
        .body_anchor = take->pivot,
    };
}

typedef union {
    cr_take take;
    double channels[TAKE_CHANNELS];
} take_numbers;

_Static_assert(sizeof(cr_take) % sizeof(cr_pair) == 0, "takes are added two numbers at a time");

static cr_pair take_pair_at(const cr_take *take, size_t offset) {
    cr_pair pair;
    memcpy(&pair, (const char *)take + offset, sizeof pair);
    return pair;
}

cr_take cr_add_take(const cr_take *a, const cr_take *b, double scale) {
    cr_take sum;
    for (size_t at = 0; at < sizeof sum; at += sizeof(cr_pair)) {
        cr_pair pair = cr_pair_add_product(take_pair_at(a, at), take_pair_at(b, at), cr_twice(scale));
        memcpy((char *)&sum + at, &pair, sizeof pair);
    }
    return sum;
}

/* Vectors and the frame are judged whole, so that the choice does not depend on the axes. */
static size_t take_part_size(size_t channel) {
    const size_t frame = offsetof(cr_take, frame) / sizeof(double);
    return channel < frame ? 3 : channel == frame ? 4 : 1;
}

cr_take cr_steady_rate(const cr_take *rate, const cr_take *before) {
    const double most_growth = 3;
    take_numbers steady = {*rate};
    take_numbers earlier = {*before};
    for (size_t first = 0; first < TAKE_CHANNELS; first += take_part_size(first)) {
        double excess = 0;
        for (size_t i = first; i < first + take_part_size(first); i++) {
            double allowed = most_growth * earlier.channels[i];
            excess += steady.channels[i] * steady.channels[i] - allowed * allowed;
        }
        if (excess > 0) {
            memcpy(&steady.channels[first], &earlier.channels[first], take_part_size(first) * sizeof(double));
        }
    }
    return steady.take;
}

cr_take cr_take_gap(const cr_take *a, const cr_take *b) {
    cr_take gap = cr_add_take(a, b, -1);
    gap.yaw = camrig_wrap(gap.yaw);
    gap.pitch = camrig_wrap(gap.pitch);
    gap.roll = camrig_wrap(gap.roll);
    return gap;
}
