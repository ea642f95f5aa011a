/* Polynomial kernels, inline so that a caller's two angles can share vector instructions. The coefficients
 * interpolate at Chebyshev nodes; Estrin's scheme keeps the dependency chains short. */
#ifndef CR_ELEMENTARY_H
#define CR_ELEMENTARY_H

#include "camrig/vector.h"

#define CR_RADIANS (CAMRIG_PI / 180)
#define CR_DEGREES (180 / CAMRIG_PI)
#define CR_LN2 0.69314718055994530942

static inline double cr_polynomial8(const double c[8], double x) {
    double x2 = x * x;
    return ((c[0] + c[1] * x) + (c[2] + c[3] * x) * x2) + ((c[4] + c[5] * x) + (c[6] + c[7] * x) * x2) * (x2 * x2);
}

/* These two take radians within a quarter turn. */
static inline double cr_sine_kernel(double x) {
    static const double c[8] = {1,
                                -0.16666666666666072,
                                0.008333333333282743,
                                -0.00019841269824858625,
                                2.7557316608657234e-06,
                                -2.5051881919713963e-08,
                                1.6048167456215667e-10,
                                -7.374376756800046e-13};
    return x * cr_polynomial8(c, x * x);
}

static inline double cr_cosine_kernel(double x) {
    static const double c[8] = {1,
                                -0.4999999999998993,
                                0.041666666665809524,
                                -0.0013888888861081645,
                                2.4801582869667854e-05,
                                -2.75569353858682e-07,
                                2.08583165634809e-09,
                                -1.1007938376821911e-11};
    return cr_polynomial8(c, x * x);
}

/* The angle in degrees of (x, y), where both are at least 0 and one is above it. */
static inline double cr_quadrant_angle(double y, double x) {
    static const double c[8] = {0.9999999999992438,  -0.3333333327686491,  0.19999993047557926, -0.14285386322016513,
                                0.11103452683648506, -0.08992513654789062, 0.0697401802761062,  -0.03765189308128322};
    const double tan_eighth_turn = 0.41421356237309503;
    /* Measure from the nearest of 0, 45 and 90 degrees, with a single division. */
    double from_y = y > tan_eighth_turn * x ? 1 : 0;
    double from_x = x > tan_eighth_turn * y ? 1 : 0;
    double t = (y * from_x - x * from_y) / (x * from_x + y * from_y);
    return 45 * (1 + from_y - from_x) + t * CR_DEGREES * cr_polynomial8(c, t * t);
}

#endif
