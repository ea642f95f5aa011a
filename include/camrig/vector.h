/* Vectors, rotations and angles. Where a function speaks of up or forward, +Z is up and +Y is forward. */
#ifndef CAMRIG_VECTOR_H
#define CAMRIG_VECTOR_H

#include "base.h"

#include <math.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct camrig_vec3 {
    double x, y, z;
} camrig_vec3;

typedef struct camrig_quat {
    double x, y, z, w;
} camrig_quat;

typedef struct camrig_pose {
    camrig_vec3 position;
    camrig_quat rotation;
} camrig_pose;

/* Degrees. Yaw turns left about up, from forward; positive pitch looks up. */
typedef struct camrig_angles {
    double yaw, pitch;
} camrig_angles;

#define CAMRIG_PI 3.14159265358979323846

/* These give the same bits on every platform, which libm's do not. Accurate to 1e-12. */
CAMRIG_API void camrig_sincos(double degrees, double *sine, double *cosine);
CAMRIG_API double camrig_tan(double degrees);
CAMRIG_API double camrig_atan2(double y, double x); /* degrees; 0 at the origin */
CAMRIG_API double camrig_exp2(double x);
CAMRIG_API double camrig_log2(double x); /* x > 0 */

CAMRIG_INLINE double camrig_min(double a, double b) { return a < b ? a : b; }
CAMRIG_INLINE double camrig_max(double a, double b) { return a > b ? a : b; }
CAMRIG_INLINE double camrig_clamp(double x, double low, double high) { return camrig_min(camrig_max(x, low), high); }
CAMRIG_INLINE double camrig_mix(double a, double b, double t) { return a + (b - a) * t; }

/* The same angle in [-180, 180]. */
CAMRIG_INLINE double camrig_wrap(double degrees) {
    return fabs(degrees) <= 180 ? degrees : degrees - 360 * floor(degrees / 360 + 0.5);
}

CAMRIG_INLINE camrig_vec3 camrig_v3(double x, double y, double z) {
    camrig_vec3 v = {x, y, z};
    return v;
}

CAMRIG_INLINE camrig_vec3 camrig_add(camrig_vec3 a, camrig_vec3 b) {
    return camrig_v3(a.x + b.x, a.y + b.y, a.z + b.z);
}
CAMRIG_INLINE camrig_vec3 camrig_sub(camrig_vec3 a, camrig_vec3 b) {
    return camrig_v3(a.x - b.x, a.y - b.y, a.z - b.z);
}
CAMRIG_INLINE camrig_vec3 camrig_scale(camrig_vec3 v, double s) { return camrig_v3(v.x * s, v.y * s, v.z * s); }
CAMRIG_INLINE double camrig_dot(camrig_vec3 a, camrig_vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
CAMRIG_INLINE double camrig_length(camrig_vec3 v) { return sqrt(camrig_dot(v, v)); }
CAMRIG_INLINE double camrig_distance(camrig_vec3 a, camrig_vec3 b) { return camrig_length(camrig_sub(a, b)); }
CAMRIG_INLINE bool camrig_same_vec3(camrig_vec3 a, camrig_vec3 b) { return a.x == b.x && a.y == b.y && a.z == b.z; }

/* a + b·s */
CAMRIG_INLINE camrig_vec3 camrig_add_scaled(camrig_vec3 a, camrig_vec3 b, double s) {
    return camrig_add(a, camrig_scale(b, s));
}

CAMRIG_INLINE camrig_vec3 camrig_lerp(camrig_vec3 a, camrig_vec3 b, double t) {
    return camrig_add_scaled(a, camrig_sub(b, a), t);
}

CAMRIG_INLINE camrig_vec3 camrig_cross(camrig_vec3 a, camrig_vec3 b) {
    return camrig_v3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

/* `fallback` where v is too short to have a direction. */
CAMRIG_INLINE camrig_vec3 camrig_normalize(camrig_vec3 v, camrig_vec3 fallback) {
    double length = camrig_length(v);
    return length > 1e-12 ? camrig_scale(v, 1 / length) : fallback;
}

/* False for NaN, infinity and anything past CAMRIG_MAX_MAGNITUDE. */
CAMRIG_INLINE bool camrig_in_range(camrig_vec3 v) { return fabs(v.x) + fabs(v.y) + fabs(v.z) <= CAMRIG_MAX_MAGNITUDE; }

CAMRIG_INLINE camrig_quat camrig_q(double x, double y, double z, double w) {
    camrig_quat q = {x, y, z, w};
    return q;
}

CAMRIG_INLINE camrig_quat camrig_identity(void) { return camrig_q(0, 0, 0, 1); }
CAMRIG_INLINE camrig_quat camrig_inverse(camrig_quat q) { return camrig_q(-q.x, -q.y, -q.z, q.w); }

CAMRIG_INLINE double camrig_quat_dot(camrig_quat a, camrig_quat b) {
    return (a.x * b.x + a.y * b.y) + (a.z * b.z + a.w * b.w);
}

/* Turns by b, then by a. */
CAMRIG_INLINE camrig_quat camrig_multiply(camrig_quat a, camrig_quat b) {
    return camrig_q(a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
                    a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z);
}

CAMRIG_INLINE camrig_vec3 camrig_rotate(camrig_quat q, camrig_vec3 v) {
    camrig_vec3 axis = camrig_v3(q.x, q.y, q.z);
    camrig_vec3 twice = camrig_scale(camrig_cross(axis, v), 2);
    return camrig_add(camrig_add_scaled(v, twice, q.w), camrig_cross(axis, twice));
}

CAMRIG_INLINE camrig_vec3 camrig_unrotate(camrig_quat q, camrig_vec3 v) { return camrig_rotate(camrig_inverse(q), v); }
CAMRIG_INLINE camrig_vec3 camrig_right(camrig_quat q) { return camrig_rotate(q, camrig_v3(1, 0, 0)); }
CAMRIG_INLINE camrig_vec3 camrig_forward(camrig_quat q) { return camrig_rotate(q, camrig_v3(0, 1, 0)); }
CAMRIG_INLINE camrig_vec3 camrig_up(camrig_quat q) { return camrig_rotate(q, camrig_v3(0, 0, 1)); }

CAMRIG_INLINE camrig_vec3 camrig_transform(camrig_pose pose, camrig_vec3 point) {
    return camrig_add(pose.position, camrig_rotate(pose.rotation, point));
}

/* `local`, which is measured in `parent`, in the space that `parent` is measured in. */
CAMRIG_INLINE camrig_pose camrig_compose(camrig_pose parent, camrig_pose local) {
    camrig_pose pose = {camrig_transform(parent, local.position), camrig_multiply(parent.rotation, local.rotation)};
    return pose;
}

/* The transform that undoes `pose`. */
CAMRIG_INLINE camrig_pose camrig_inverse_pose(camrig_pose pose) {
    camrig_pose inverse = {camrig_unrotate(pose.rotation, camrig_scale(pose.position, -1)),
                           camrig_inverse(pose.rotation)};
    return inverse;
}

/* The identity where q has no length. */
CAMRIG_API camrig_quat camrig_normalize_quat(camrig_quat q);
CAMRIG_API camrig_quat camrig_axis_angle(camrig_vec3 unit_axis, double degrees);
/* Turns `q` about its own forward. Positive lowers the right side. */
CAMRIG_API camrig_quat camrig_roll(camrig_quat q, double degrees);
/* The shortest turn between two unit vectors. */
CAMRIG_API camrig_quat camrig_arc(camrig_vec3 from, camrig_vec3 to);
/* The short way round, at constant speed. Exactly `a` at t = 0. */
CAMRIG_API camrig_quat camrig_slerp(camrig_quat a, camrig_quat b, double t);
CAMRIG_API double camrig_degrees_between(camrig_quat a, camrig_quat b);

/* A rotation with a level horizon. */
CAMRIG_API camrig_quat camrig_from_angles(camrig_angles angles);
/* Yaw, then pitch, then roll about forward. Positive roll lowers the right side. */
CAMRIG_API camrig_quat camrig_from_euler(camrig_angles angles, double roll);
/* The inverse of camrig_from_euler. Straight up or down, all of the turn counts as yaw. `roll` may be NULL. */
CAMRIG_API camrig_angles camrig_to_euler(camrig_quat rotation, double *roll);
/* The angles that face along `direction`. Straight up or down keeps the fallback's yaw; no length keeps both. */
CAMRIG_API camrig_angles camrig_angles_toward(camrig_vec3 direction, camrig_angles fallback);
CAMRIG_API camrig_vec3 camrig_direction(camrig_angles angles);

#ifdef __cplusplus
}
#endif
#endif
