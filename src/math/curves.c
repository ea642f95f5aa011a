#include "camrig/curves.h"

#include "camrig/vector.h"
#include "internal.h"

#define CURVE_FAMILY_ID(ID, name) CURVE_##ID,
typedef enum { CAMRIG_CURVE_FAMILIES(CURVE_FAMILY_ID) CURVE_FAMILY_COUNT } curve_family;

static double curve_cosine(double degrees) {
    double sine;
    double cosine;
    camrig_sincos(degrees, &sine, &cosine);
    return cosine;
}

/* Scaled to start at 0: the usual 2^(10t - 10) starts with a step of a thousandth. */
static double curve_expo(double t) { return (camrig_exp2(10 * t) - 1) / 1023; }

/* A dropped ball: half an arc, then three whole ones, each a quarter as high as the last. */
static double curve_bounce(double t) {
    double time = 2.75 * (1 - t);
    double apex = 0;
    double half_width = 1;
    for (int arc = 0; arc < 3 && time > apex + half_width; arc++) {
        apex += 1.5 * half_width;
        half_width /= 2;
    }
    return half_width * half_width - (time - apex) * (time - apex);
}

CR_NOINLINE static double curve_ease_in(curve_family family, double t) {
    switch (family) {
    case CURVE_QUADRATIC:
        return t * t;
    case CURVE_CUBIC:
        return t * t * t;
    case CURVE_QUARTIC:
        return t * t * t * t;
    case CURVE_QUINTIC:
        return t * t * t * t * t;
    case CURVE_SINE:
        return 1 - curve_cosine(90 * t);
    case CURVE_EXPO:
        return curve_expo(t);
    case CURVE_CIRC:
        return 1 - sqrt(1 - t * t);
    case CURVE_BACK:
        return t * t * (t + 1.70158 * (t - 1)); /* overshoots by a tenth */
    case CURVE_ELASTIC:
        return curve_expo(t) * curve_cosine(1200 * (1 - t));
    default:
        return curve_bounce(t);
    }
}

double camrig_ease(camrig_curve curve, double t) {
    if (!(t > 0) || t >= 1) {
        return t >= 1 ? 1 : 0;
    }
    if (curve == CAMRIG_SMOOTHSTEP) {
        return t * t * (3 - 2 * t);
    }
    int index = (int)curve - CAMRIG_EASE_IN_QUADRATIC;
    if (index < 0 || index >= 3 * CURVE_FAMILY_COUNT) {
        return t;
    }
    curve_family family = (curve_family)(index / 3);
    switch (index % 3) {
    case 0:
        return curve_ease_in(family, t);
    case 1:
        return 1 - curve_ease_in(family, 1 - t);
    default:
        return t < 0.5 ? curve_ease_in(family, 2 * t) / 2 : 1 - curve_ease_in(family, 2 - 2 * t) / 2;
    }
}

#define CURVE_NAMES(ID, name) "ease_in_" #name, "ease_out_" #name, "ease_in_out_" #name,

const char *const *camrig_curve_names(void) {
    static const char *const names[] = {"linear", "smoothstep", CAMRIG_CURVE_FAMILIES(CURVE_NAMES) NULL};
    return names;
}
