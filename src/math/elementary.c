#include "math/elementary.h"

#include "internal.h"

#include <string.h>

void camrig_sincos(double degrees, double *sine, double *cosine) {
    double angle = camrig_wrap(degrees);
    double size = fabs(angle);
    /* Measuring from the nearest axis makes every multiple of 90 degrees exact. */
    double axis = size > 135 ? 180 : size > 45 ? 90 : 0;
    cr_pair near_axis = cr_sincos_kernel((size - axis) * CR_RADIANS);
    double s = cr_first(near_axis);
    double c = cr_second(near_axis);
    double upper_sine = axis == 0 ? s : axis == 90 ? c : 0 - s;
    *sine = angle < 0 ? 0 - upper_sine : upper_sine;
    *cosine = axis == 0 ? c : axis == 90 ? 0 - s : -c;
}

double camrig_tan(double degrees) {
    double sine;
    double cosine;
    camrig_sincos(degrees, &sine, &cosine);
    return sine / cosine;
}

double camrig_atan2(double y, double x) {
    if (x == 0 && y == 0) {
        return 0;
    }
    double angle = cr_first(cr_quadrant_angles(cr_twice(fabs(y)), cr_twice(fabs(x))));
    angle = x < 0 ? 180 - angle : angle;
    return y < 0 ? -angle : angle;
}

CR_NOINLINE double camrig_exp2(double x) {
    if (!(x > -1022)) {
        return x < 0 ? 0 : x;
    }
    if (x >= 1023) {
        return HUGE_VAL;
    }
    static const double even[8] = {1,           1 / 2.0,       1 / 24.0,        1 / 720.0,
                                   1 / 40320.0, 1 / 3628800.0, 1 / 479001600.0, 1 / 87178291200.0};
    static const double odd[8] = {
        1, 1 / 6.0, 1 / 120.0, 1 / 5040.0, 1 / 362880.0, 1 / 39916800.0, 1 / 6227020800.0, 1 / 1307674368000.0};
    int64_t biased = (int64_t)(x + 1023.5);
    double rest = (x - (double)(biased - 1023)) * CR_LN2;
    uint64_t bits = (uint64_t)biased << 52U;
    double power;
    memcpy(&power, &bits, sizeof power);
    return power * (cr_polynomial8(even, rest * rest) + rest * cr_polynomial8(odd, rest * rest));
}

double camrig_log2(double x) {
    static const double atanh_series[8] = {1, 1 / 3.0, 1 / 5.0, 1 / 7.0, 1 / 9.0, 1 / 11.0, 1 / 13.0, 1 / 15.0};
    int exponent;
    double mantissa = frexp(x, &exponent);
    if (mantissa < 0.70710678118654752) {
        mantissa *= 2;
        exponent--;
    }
    double t = (mantissa - 1) / (mantissa + 1);
    return exponent + 2 / CR_LN2 * t * cr_polynomial8(atanh_series, t * t);
}
