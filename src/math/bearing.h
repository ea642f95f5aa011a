/* Yaw and pitch as the cosines and sines of their halves, which is what a quaternion is made of. Aiming then needs no
 * full arctangent or sine, only short series for the small angles by which it turns and lags. */
#ifndef CR_BEARING_H
#define CR_BEARING_H

#include "camrig/aiming.h"
#include "internal.h"
#include "math/elementary.h"

/* The first lane is yaw and the second pitch. Neither need have unit length. */
typedef struct cr_bearing {
    cr_pair cosine, sine;
} cr_bearing;

static inline cr_pair cr_pair_of_angles(camrig_angles angles) { return (cr_pair){angles.yaw, angles.pitch}; }
static inline camrig_angles cr_angles_of_pair(cr_pair pair) { return (camrig_angles){cr_first(pair), cr_second(pair)}; }

/* For angles of any size. */
CR_INTERNAL cr_bearing cr_wide_bearing(cr_pair degrees);
CR_INTERNAL cr_pair cr_wide_degrees(cr_pair cosine, cr_pair sine);
CR_INTERNAL cr_bearing cr_upright_bearing(double height, cr_bearing fallback);
/* Moves `held` to `wanted`, but turns its yaw no faster than the pole allows. Returns that turn. */
CR_INTERNAL double cr_limit_yaw(cr_bearing *held, bool *catching_up, cr_bearing wanted, double elapsed);

/* Of unit length. */
static inline cr_bearing cr_bearing_of(cr_pair degrees) {
#define CR_H2 (CR_RADIANS * CR_RADIANS / 4)
    static const cr_pair cosine[4] = {CR_TWICE(1), CR_TWICE(-CR_H2 / 2), CR_TWICE(CR_H2 * CR_H2 / 24),
                                      CR_TWICE(-CR_H2 * CR_H2 * CR_H2 / 720)};
    static const cr_pair sine[4] = {CR_TWICE(CR_RADIANS / 2), CR_TWICE(-CR_RADIANS * CR_H2 / 12),
                                    CR_TWICE(CR_RADIANS * CR_H2 * CR_H2 / 240),
                                    CR_TWICE(-CR_RADIANS * CR_H2 * CR_H2 * CR_H2 / 10080)};
#undef CR_H2
    cr_pair squared = cr_pair_mul(degrees, degrees);
    if (CR_RARELY(!cr_holds_in_both(cr_pair_less(squared, cr_twice(13 * 13))))) {
        return cr_wide_bearing(degrees);
    }
    return (cr_bearing){cr_polynomials4(cosine, squared), cr_scaled_polynomials4(degrees, sine, squared)};
}

/* Each from -180 to 180. */
static inline cr_pair cr_degrees_of(cr_bearing bearing) {
    static const cr_pair arctangent[4] = {CR_IN_DEGREES(2), CR_IN_DEGREES(-2.0 / 3), CR_IN_DEGREES(2.0 / 5),
                                          CR_IN_DEGREES(-2.0 / 7)};
    cr_pair tangent = cr_pair_div(bearing.sine, bearing.cosine);
    cr_pair squared = cr_pair_mul(tangent, tangent);
    if (CR_RARELY(!cr_holds_in_both(cr_pair_less(squared, cr_twice(0.05 * 0.05))))) {
        return cr_wide_degrees(bearing.cosine, bearing.sine);
    }
    return cr_scaled_polynomials4(tangent, arctangent, squared);
}

/* Straight up or down keeps the fallback's yaw; no length keeps both. */
static inline cr_bearing cr_bearing_toward(camrig_vec3 direction, cr_bearing fallback) {
    double level_squared = direction.x * direction.x + direction.y * direction.y;
    if (CR_RARELY(!(level_squared > 1e-14))) {
        return cr_upright_bearing(direction.z, fallback);
    }
    cr_pair lengths = cr_pair_sqrt((cr_pair){level_squared, level_squared + direction.z * direction.z});
    /* Halfway between forward and the direction. Facing backward that sum would cancel. */
    cr_pair halfway = cr_pair_add(lengths, (cr_pair){fabs(direction.y), cr_first(lengths)});
    if (direction.y < 0) {
        return (cr_bearing){{fabs(direction.x), cr_second(halfway)},
                            {direction.x > 0 ? -cr_first(halfway) : cr_first(halfway), direction.z}};
    }
    return (cr_bearing){halfway, {0 - direction.x, direction.z}};
}

/* The yaw of one and the pitch of the other. */
static inline cr_bearing cr_join_bearings(cr_bearing yaw, cr_bearing pitch) {
    return (cr_bearing){{cr_first(yaw.cosine), cr_second(pitch.cosine)}, {cr_first(yaw.sine), cr_second(pitch.sine)}};
}

/* The sum of their angles. */
static inline cr_bearing cr_bearing_plus(cr_bearing a, cr_bearing b) {
    return (cr_bearing){cr_pair_sub(cr_pair_mul(a.cosine, b.cosine), cr_pair_mul(a.sine, b.sine)),
                        cr_pair_add_product(cr_pair_mul(a.sine, b.cosine), a.cosine, b.sine)};
}

/* Exactly no turn between equal ones. */
static inline cr_bearing cr_bearing_minus(cr_bearing a, cr_bearing b) {
    return (cr_bearing){cr_pair_add_product(cr_pair_mul(a.cosine, b.cosine), a.sine, b.sine),
                        cr_pair_sub(cr_pair_mul(a.sine, b.cosine), cr_pair_mul(a.cosine, b.sine))};
}

static inline cr_bearing cr_unit_bearing(cr_bearing a) {
    cr_pair length = cr_pair_sqrt(cr_pair_add_product(cr_pair_mul(a.cosine, a.cosine), a.sine, a.sine));
    return (cr_bearing){cr_pair_div(a.cosine, length), cr_pair_div(a.sine, length)};
}

/* Whether the pitch is beyond CAMRIG_POLE_PITCH. */
static inline bool cr_nears_pole(cr_bearing a) {
    return fabs(cr_second(a.sine)) > 0.83909963117728 * cr_second(a.cosine);
}

/* Yaws about up and pitches about the rotation's own right, by a bearing of unit length. */
static inline camrig_quat cr_turn_by_bearing(camrig_quat q, cr_bearing by) {
    double c = cr_first(by.cosine);
    double s = cr_first(by.sine);
    q = camrig_q(c * q.x - s * q.y, c * q.y + s * q.x, c * q.z + s * q.w, c * q.w - s * q.z);
    c = cr_second(by.cosine);
    s = cr_second(by.sine);
    return camrig_q(c * q.x + s * q.w, c * q.y + s * q.z, c * q.z - s * q.y, c * q.w - s * q.x);
}

/* With a level horizon, from a bearing of unit length. */
static inline camrig_quat cr_bearing_rotation(cr_bearing a) {
    return camrig_q(cr_first(a.cosine) * cr_second(a.sine), cr_first(a.sine) * cr_second(a.sine),
                    cr_first(a.sine) * cr_second(a.cosine), cr_first(a.cosine) * cr_second(a.cosine));
}

#endif
