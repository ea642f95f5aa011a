/* Polynomial kernels. The coefficients interpolate at Chebyshev nodes; Estrin's scheme keeps the dependency chains
 * short. */
#ifndef CR_ELEMENTARY_H
#define CR_ELEMENTARY_H

#include "camrig/vector.h"
#include "math/pair.h"

#define CR_RADIANS (CAMRIG_PI / 180)
#define CR_DEGREES (180 / CAMRIG_PI)
#define CR_LN2 0.69314718055994530942

static inline double cr_polynomial8(const double c[8], double x) {
    double x2 = x * x;
    return ((c[0] + c[1] * x) + (c[2] + c[3] * x) * x2) + ((c[4] + c[5] * x) + (c[6] + c[7] * x) * x2) * (x2 * x2);
}

static inline cr_pair cr_polynomials4(const cr_pair c[4], cr_pair x) {
    c = cr_pair_table(c);
    return cr_pair_add_product(cr_pair_add_product(c[0], c[1], x), cr_pair_add_product(c[2], c[3], x),
                               cr_pair_mul(x, x));
}

/* `scale` times that, without waiting to multiply at the end. */
static inline cr_pair cr_scaled_polynomials4(cr_pair scale, const cr_pair c[4], cr_pair x) {
    c = cr_pair_table(c);
    cr_pair low = cr_pair_add_product(cr_pair_mul(c[0], scale), cr_pair_mul(c[1], scale), x);
    cr_pair high = cr_pair_add_product(cr_pair_mul(c[2], scale), cr_pair_mul(c[3], scale), x);
    return cr_pair_add_product(low, high, cr_pair_mul(x, x));
}

static inline cr_pair cr_polynomials8(const cr_pair c[8], cr_pair x) {
    cr_pair x2 = cr_pair_mul(x, x);
    return cr_pair_add_product(cr_polynomials4(c, x), cr_polynomials4(c + 4, x), cr_pair_mul(x2, x2));
}

/* The sine and the cosine of radians within a quarter turn. */
static inline cr_pair cr_sincos_kernel(double x) {
    static const cr_pair c[8] = {{1, 1},
                                 {-0.16666666666666072, -0.4999999999998993},
                                 {0.008333333333282743, 0.041666666665809524},
                                 {-0.00019841269824858625, -0.0013888888861081645},
                                 {2.7557316608657234e-06, 2.4801582869667854e-05},
                                 {-2.5051881919713963e-08, -2.75569353858682e-07},
                                 {1.6048167456215667e-10, 2.08583165634809e-09},
                                 {-7.374376756800046e-13, -1.1007938376821911e-11}};
    return cr_pair_mul((cr_pair){x, 1}, cr_polynomials8(c, cr_twice(x * x)));
}

// clang-format off
#define CR_TWICE(x) {(x), (x)}
#define CR_IN_DEGREES(radians) CR_TWICE((radians) * CR_DEGREES)
// clang-format on

/* The angles in degrees of two points (x, y), where both parts are at least 0 and one is above it. */
static inline cr_pair cr_quadrant_angles(cr_pair y, cr_pair x) {
    static const cr_pair c[8] = {CR_IN_DEGREES(0.9999999999992438),  CR_IN_DEGREES(-0.3333333327686491),
                                 CR_IN_DEGREES(0.19999993047557926), CR_IN_DEGREES(-0.14285386322016513),
                                 CR_IN_DEGREES(0.11103452683648506), CR_IN_DEGREES(-0.08992513654789062),
                                 CR_IN_DEGREES(0.0697401802761062),  CR_IN_DEGREES(-0.03765189308128322)};
    const cr_pair tan_eighth_turn = cr_twice(0.41421356237309503);
    /* Measure from the nearest of 0, 45 and 90 degrees, with a single division. */
    cr_pair_mask off_x_axis = cr_pair_less(cr_pair_mul(tan_eighth_turn, x), y);
    cr_pair_mask off_y_axis = cr_pair_less(cr_pair_mul(tan_eighth_turn, y), x);
    cr_pair t = cr_pair_div(cr_pair_sub(cr_pair_if(off_y_axis, y), cr_pair_if(off_x_axis, x)),
                            cr_pair_add(cr_pair_if(off_y_axis, x), cr_pair_if(off_x_axis, y)));
    cr_pair nearest = cr_pair_add(cr_pair_if(off_x_axis, cr_twice(45)), cr_pair_unless(off_y_axis, cr_twice(45)));
    return cr_pair_add_product(nearest, t, cr_polynomials8(c, cr_pair_mul(t, t)));
}

#endif
