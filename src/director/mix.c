/* The pose between two takes: along a line or an arc, and still facing the subject. */
#include "camrig/curves.h"
#include "director/take.h"
#include "math/vectors.h"

/* Metres that a linear blend keeps from its subject, if both ends leave that much. */
#define MIX_SUBJECT_ROOM 1.0
/* Metres from the axis above and below its subject within which a camera's bearing is only lag or rounding. */
#define MIX_ON_AXIS 1e-4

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
    camrig_vec3 offset;
} mix_polar;

/* As it comes to the axis, a camera counts more and more as standing behind its heading. */
static mix_polar mix_to_polar(const cr_take *take, camrig_vec3 pivot) {
    camrig_vec3 offset = camrig_unrotate(camrig_normalize_quat(take->frame), camrig_sub(take->position, pivot));
    double radius = sqrt(offset.x * offset.x + offset.y * offset.y);
    camrig_angles behind = {take->yaw + 180, 0};
    camrig_angles angles = camrig_angles_toward(offset, behind);
    if (radius < MIX_ON_AXIS) {
        camrig_vec3 leaning = camrig_add_scaled(offset, camrig_direction(behind), MIX_ON_AXIS - radius);
        angles.yaw = camrig_angles_toward(leaning, behind).yaw;
    }
    return (mix_polar){angles, radius, offset.z, camrig_length(offset), offset};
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

/* The step aside that takes a straight way past its subject, on the side that an arc would go round. An end on the axis
 * has no such side, and nor has a vertical way. */
static camrig_vec3 mix_sidestep(mix_polar from, mix_polar to, double weight, cr_route *route) {
    double room = camrig_min(MIX_SUBJECT_ROOM, 0.7 * camrig_min(from.distance, to.distance));
    double side = camrig_clamp(mix_follow_gap(&route->azimuth_gap, to.angles.yaw - from.angles.yaw) / 90, -1, 1);
    camrig_vec3 way = camrig_sub(to.offset, from.offset);
    double nearest = -camrig_dot(from.offset, way) / camrig_max(camrig_dot(way, way), 1e-12);
    if (nearest <= 0 || nearest >= 1 || weight <= 0 || weight >= 1 || room == 0) {
        return camrig_v3(0, 0, 0);
    }
    double level = sqrt(way.x * way.x + way.y * way.y);
    camrig_vec3 aside = camrig_normalize(camrig_v3(side * way.y, -side * way.x, 0), camrig_v3(0, 0, 0));
    side *= camrig_min(10 * camrig_min(level, camrig_min(from.radius, to.radius)) / room, 1);
    camrig_vec3 miss = camrig_add_scaled(from.offset, way, nearest);
    double clear = camrig_dot(miss, aside);
    double needed = room * camrig_max(1 - (camrig_dot(miss, miss) - clear * clear) / (room * room), 0);
    /* The way may have moved to the other side since the blend began, and far over there it needs no help. */
    double step =
        camrig_max(needed - clear, 0) * camrig_clamp(2 + 2 * clear / room, 0, 1) * camrig_min(4 * needed / room, 1);
    double off = (weight - nearest) / (weight < nearest ? nearest : 1 - nearest);
    return camrig_scale(aside, step * fabs(side) * (1 - off * off));
}

static void mix_round_pivot(const cr_take *from, const cr_take *to, double weight, cr_route *route, cr_take *mixed) {
    bool from_has = from->has_pivot > 0.5;
    bool to_has = to->has_pivot > 0.5;
    camrig_vec3 from_pivot = !from_has || (to_has && route->pivot == CR_DESTINATION_PIVOT) ? to->pivot : from->pivot;
    camrig_vec3 to_pivot = !to_has || (from_has && route->pivot == CR_SOURCE_PIVOT) ? from->pivot : to->pivot;
    mixed->has_pivot = from_has || to_has;
    mixed->pivot = camrig_lerp(from_pivot, to_pivot, weight);
    if (route->shape != CR_LINEAR && (from_has || to_has)) {
        camrig_vec3 offset = mix_arc(mix_to_polar(from, from_pivot), mix_to_polar(to, to_pivot), weight, route);
        mixed->position = camrig_add(mixed->pivot, camrig_rotate(camrig_normalize_quat(mixed->frame), offset));
    } else if (from_has && to_has && mixed->orthographic < 1) {
        cr_take first = {.position = from->position, .frame = mixed->frame, .yaw = from->yaw};
        cr_take last = {.position = to->position, .frame = mixed->frame, .yaw = to->yaw};
        camrig_vec3 step = mix_sidestep(mix_to_polar(&first, from_pivot), mix_to_polar(&last, to_pivot), weight, route);
        mixed->position = camrig_add(mixed->position, camrig_rotate(camrig_normalize_quat(mixed->frame), step));
    }
}

/* How a take stands toward its look-at point. */
typedef struct {
    camrig_vec3 toward;  /* unit, in the frame */
    camrig_angles error; /* what would centre it */
    double sureness;     /* of that yaw, which means nothing at the poles */
    double distance;
} mix_aim;

CR_FLATTEN static mix_aim mix_aim_of(const cr_take *take) {
    camrig_vec3 offset = camrig_unrotate(camrig_normalize_quat(take->frame), camrig_sub(take->look_at, take->position));
    camrig_angles own = {take->yaw, take->pitch};
    camrig_angles toward = camrig_angles_toward(offset, own);
    double sureness = camrig_ease(CAMRIG_SMOOTHSTEP, (89 - fabs(toward.pitch)) / 19);
    double distance = camrig_length(offset);
    return (mix_aim){distance > 1e-12 ? camrig_scale(offset, 1 / distance) : camrig_direction(own),
                     {camrig_wrap(toward.yaw - own.yaw), camrig_wrap(toward.pitch - own.pitch)},
                     sureness,
                     distance};
}

/* Near a pole yaw no longer holds the subject in its place on the screen, so the shortest turn does. */
static void mix_hold_on_screen(cr_take *mixed, camrig_vec3 toward, camrig_vec3 on_screen, double strength) {
    camrig_quat rotation = cr_rotation_of_take(mixed);
    camrig_quat turn = camrig_arc(camrig_normalize(on_screen, camrig_v3(0, 1, 0)), camrig_unrotate(rotation, toward));
    cr_turn_take(mixed, camrig_multiply(rotation, camrig_slerp(camrig_identity(), turn, strength)));
}

/* An end on the subject, or a path through it, has nothing to face. */
static double mix_facing_strength(double from_distance, double to_distance, double distance, double weight) {
    double usual = camrig_mix(from_distance, to_distance, camrig_clamp(weight, 0, 1));
    return camrig_ease(CAMRIG_SMOOTHSTEP, 10 * distance / camrig_max(usual, 1e-9)) *
           camrig_ease(CAMRIG_SMOOTHSTEP, camrig_min(from_distance, to_distance) / CR_ON_SUBJECT);
}

/* Along the chord: a plain share of the angle would jump where that passes a half turn. */
static double mix_part_of_turn(double degrees, double share) {
    if (share >= 1) {
        return camrig_wrap(degrees);
    }
    double sine;
    double cosine;
    camrig_sincos(degrees, &sine, &cosine);
    return camrig_atan2(share * sine, camrig_mix(1, cosine, share));
}

/* Aims at the blended look-at point, plus the blend of each end's offset from its own. */
static void mix_face_subject(const cr_take *from, const cr_take *to, double weight, cr_route *route, cr_take *mixed) {
    mix_aim first = mix_aim_of(from);
    mix_aim last = mix_aim_of(to);
    mix_aim now = mix_aim_of(mixed);
    double strength = mixed->has_look_at * mix_facing_strength(first.distance, last.distance, now.distance, weight);
    double sureness = now.sureness * camrig_min(20 * camrig_max(first.sureness, last.sureness), 1);
    double yaw_error = first.error.yaw + mix_share(weight, first.sureness, last.sureness) *
                                             mix_follow_gap(&route->aim_gap, last.error.yaw - first.error.yaw);
    double pitch_error =
        first.error.pitch + weight * mix_follow_gap(&route->aim_pitch_gap, last.error.pitch - first.error.pitch);
    mixed->yaw += mix_part_of_turn(now.error.yaw - yaw_error, strength * sureness);
    mixed->pitch += mix_part_of_turn(now.error.pitch - pitch_error, strength);
    if (sureness < 1) {
        camrig_vec3 on_screen = camrig_lerp(camrig_unrotate(cr_rotation_of_take(from), first.toward),
                                            camrig_unrotate(cr_rotation_of_take(to), last.toward), weight);
        mix_hold_on_screen(mixed, now.toward, on_screen, strength * camrig_min(20 * (1 - sureness), 1));
    }
}

static cr_take mix_channels(const cr_take *from, const cr_take *to, double weight) {
    cr_take gap = cr_add_take(to, from, -1);
    cr_take mixed = cr_add_take(from, &gap, weight);
    double within = camrig_clamp(weight, 0, 1);
    mixed.near_plane = from->near_plane + gap.near_plane * within;
    mixed.far_plane = from->far_plane + gap.far_plane * within;
    mixed.infinite_far = camrig_max(from->infinite_far, to->infinite_far);
    mixed.weight = within;
    for (int i = 0; i < CAMRIG_CUSTOM_COUNT; i++) {
        mixed.custom[i] = from->custom[i] + gap.custom[i] * within;
    }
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
    mixed.pitch = from->pitch + weight * mix_follow_gap(&route->pitch_gap, to->pitch - from->pitch);
    mixed.roll = from->roll + weight * mix_follow_gap(&route->roll_gap, to->roll - from->roll);
    if (mixed.has_look_at > 0) {
        mix_face_subject(from, to, weight, route, &mixed);
    }
    return mixed;
}
