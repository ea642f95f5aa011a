/* The pose between two takes: along a line or an arc, and still facing the subject. */
#include "camrig/curves.h"
#include "director/take.h"

static double mix_follow_gap(double *gap, double now) {
    *gap = now + 360 * floor((*gap - now) / 360 + 0.5);
    return *gap;
}

/* The weight to use for a quantity that each end defines only as well as its `sureness` says. */
static double mix_share(double weight, double from_sureness, double to_sureness) {
    double within = camrig_clamp(weight, 0, 1);
    double from = (1 - within) * camrig_clamp(from_sureness, 1e-9, 1);
    double to = within * camrig_clamp(to_sureness, 1e-9, 1);
    return to / (from + to) + (weight - within);
}

/* An offset from a pivot, in the frame. */
typedef struct {
    camrig_angles angles;
    double radius, height, distance;
} mix_polar;

static mix_polar mix_to_polar(camrig_vec3 position, camrig_vec3 pivot, camrig_quat frame) {
    camrig_vec3 offset = camrig_unrotate(frame, camrig_sub(position, pivot));
    return (mix_polar){camrig_angles_toward(offset, (camrig_angles){0, 0}),
                       sqrt(offset.x * offset.x + offset.y * offset.y), offset.z, camrig_length(offset)};
}

/* An end on the axis has no azimuth, and one on the pivot no elevation: each then takes the other end's. */
static camrig_vec3 mix_arc(mix_polar from, mix_polar to, double weight, cr_route *route) {
    double span = camrig_max(camrig_max(from.distance, to.distance), 1e-9);
    double from_reach = camrig_max(from.distance, 0.05 * span);
    double to_reach = camrig_max(to.distance, 0.05 * span);
    double gap = mix_follow_gap(&route->azimuth_gap, to.angles.yaw - from.angles.yaw);
    double yaw = from.angles.yaw + gap * mix_share(weight, 10 * from.radius / from_reach, 10 * to.radius / to_reach);
    if (route->shape == CR_CYLINDRICAL) {
        camrig_vec3 level = camrig_direction((camrig_angles){yaw, 0});
        return camrig_add_scaled(camrig_v3(0, 0, camrig_mix(from.height, to.height, weight)), level,
                                 camrig_mix(from.radius, to.radius, weight));
    }
    double share = mix_share(weight, from.distance / from_reach, to.distance / to_reach);
    camrig_vec3 direction =
        camrig_direction((camrig_angles){yaw, camrig_mix(from.angles.pitch, to.angles.pitch, share)});
    return camrig_scale(direction, camrig_mix(from.distance, to.distance, weight));
}

static void mix_round_pivot(const cr_take *from, const cr_take *to, double weight, cr_route *route, cr_take *mixed) {
    bool from_has = from->has_pivot > 0.5;
    bool to_has = to->has_pivot > 0.5;
    camrig_vec3 from_pivot = !from_has || (to_has && route->pivot == CR_DESTINATION_PIVOT) ? to->pivot : from->pivot;
    camrig_vec3 to_pivot = !to_has || (from_has && route->pivot == CR_SOURCE_PIVOT) ? from->pivot : to->pivot;
    mixed->has_pivot = from_has || to_has;
    mixed->pivot = camrig_lerp(from_pivot, to_pivot, weight);
    if (route->shape != CR_LINEAR && (from_has || to_has)) {
        camrig_vec3 offset =
            mix_arc(mix_to_polar(from->position, from_pivot, camrig_normalize_quat(from->frame)),
                    mix_to_polar(to->position, to_pivot, camrig_normalize_quat(to->frame)), weight, route);
        mixed->position = camrig_add(mixed->pivot, camrig_rotate(camrig_normalize_quat(mixed->frame), offset));
    }
}

/* How a take stands toward its look-at point. */
typedef struct {
    camrig_vec3 toward;  /* unit, in the frame */
    camrig_angles error; /* what would centre it; the yaw fades out toward the poles, where it means nothing */
    double sureness;     /* of that yaw */
    double distance;
} mix_aim;

static mix_aim mix_aim_of(const cr_take *take) {
    camrig_vec3 offset = camrig_unrotate(camrig_normalize_quat(take->frame), camrig_sub(take->look_at, take->position));
    camrig_angles own = {take->yaw, take->pitch};
    camrig_angles toward = camrig_angles_toward(offset, own);
    double sureness = camrig_ease(CAMRIG_SMOOTHSTEP, (89 - fabs(toward.pitch)) / 19);
    return (mix_aim){camrig_normalize(offset, camrig_direction(own)),
                     {sureness * camrig_wrap(toward.yaw - own.yaw), toward.pitch - own.pitch},
                     sureness,
                     camrig_length(offset)};
}

static camrig_quat mix_rotation(const cr_take *take) {
    return camrig_from_euler((camrig_angles){take->yaw, take->pitch}, take->roll);
}

/* Near a pole yaw no longer holds the subject in its place on the screen, so the shortest turn does. */
static void mix_hold_on_screen(cr_take *mixed, camrig_vec3 toward, camrig_vec3 on_screen, double strength) {
    camrig_quat rotation = mix_rotation(mixed);
    camrig_quat turn = camrig_arc(on_screen, camrig_unrotate(rotation, toward));
    rotation = camrig_multiply(rotation, camrig_slerp(camrig_identity(), turn, strength));
    camrig_angles angles = camrig_to_euler(rotation, &mixed->roll);
    mixed->yaw = angles.yaw;
    mixed->pitch = angles.pitch;
}

/* Aims at the blended look-at point, plus the blend of each end's offset from its own. */
static void mix_face_subject(const cr_take *from, const cr_take *to, double weight, cr_take *mixed) {
    mix_aim first = mix_aim_of(from);
    mix_aim last = mix_aim_of(to);
    mix_aim now = mix_aim_of(mixed);
    /* A path through the subject itself has nothing to face as it passes. */
    double usual = camrig_mix(first.distance, last.distance, camrig_clamp(weight, 0, 1));
    double strength = mixed->has_look_at * camrig_ease(CAMRIG_SMOOTHSTEP, 10 * now.distance / camrig_max(usual, 1e-9));
    mixed->yaw += strength * (now.error.yaw - camrig_mix(first.error.yaw, last.error.yaw, weight));
    mixed->pitch += strength * (now.error.pitch - camrig_mix(first.error.pitch, last.error.pitch, weight));
    if (now.sureness < 1) {
        camrig_vec3 on_screen = camrig_lerp(camrig_unrotate(mix_rotation(from), first.toward),
                                            camrig_unrotate(mix_rotation(to), last.toward), weight);
        mix_hold_on_screen(mixed, now.toward, camrig_normalize(on_screen, camrig_v3(0, 1, 0)),
                           strength * camrig_min(20 * (1 - now.sureness), 1));
    }
}

static cr_take mix_channels(const cr_take *from, const cr_take *to, double weight) {
    cr_take gap = cr_add_take(to, from, -1);
    if (camrig_quat_dot(from->frame, to->frame) < 0) {
        gap.frame = camrig_q(-to->frame.x - from->frame.x, -to->frame.y - from->frame.y, -to->frame.z - from->frame.z,
                             -to->frame.w - from->frame.w);
    }
    cr_take mixed = cr_add_take(from, &gap, weight);
    double within = camrig_clamp(weight, 0, 1);
    mixed.near_plane = from->near_plane + gap.near_plane * within;
    mixed.far_plane = from->far_plane + gap.far_plane * within;
    mixed.has_look_at = camrig_clamp(from->has_look_at, 0, 1) * to->has_look_at;
    mixed.has_collision = to->has_collision > 0 ? 1 : from->has_collision * (1 - within);
    return mixed;
}

cr_take cr_mix_takes(const cr_take *from, const cr_take *to, double weight, cr_route *route) {
    cr_take mixed = mix_channels(from, to, weight);
    mix_round_pivot(from, to, weight, route, &mixed);
    if (!route->started && mixed.has_look_at > 0) {
        /* From opposite sides, the view must turn the way that the arc goes round. */
        route->yaw_gap = route->azimuth_gap;
    }
    route->started = true;
    mixed.yaw = from->yaw + weight * mix_follow_gap(&route->yaw_gap, to->yaw - from->yaw);
    mixed.roll = from->roll + weight * mix_follow_gap(&route->roll_gap, to->roll - from->roll);
    if (mixed.has_look_at > 0) {
        mix_face_subject(from, to, weight, &mixed);
    }
    return mixed;
}
