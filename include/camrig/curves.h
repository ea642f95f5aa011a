/* Easing curves. */
#ifndef CAMRIG_CURVES_H
#define CAMRIG_CURVES_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

#define CAMRIG_CURVE_FAMILIES(X)                                                                                       \
    X(QUADRATIC, quadratic)                                                                                            \
    X(CUBIC, cubic)                                                                                                    \
    X(QUARTIC, quartic)                                                                                                \
    X(QUINTIC, quintic)                                                                                                \
    X(SINE, sine)                                                                                                      \
    X(EXPO, expo)                                                                                                      \
    X(CIRC, circ)                                                                                                      \
    X(BACK, back)                                                                                                      \
    X(ELASTIC, elastic)                                                                                                \
    X(BOUNCE, bounce)

#define CAMRIG_CURVE_IDS(ID, name) CAMRIG_EASE_IN_##ID, CAMRIG_EASE_OUT_##ID, CAMRIG_EASE_IN_OUT_##ID,
typedef enum camrig_curve {
    CAMRIG_LINEAR,
    CAMRIG_SMOOTHSTEP,
    CAMRIG_CURVE_FAMILIES(CAMRIG_CURVE_IDS) CAMRIG_CURVE_COUNT
} camrig_curve;
#undef CAMRIG_CURVE_IDS

/* Continuous, exactly 0 at t <= 0 and exactly 1 at t >= 1. Back and elastic overshoot in between. */
CAMRIG_API double camrig_ease(camrig_curve curve, double t);

/* The names used in files, in the order of the enum, ending with NULL. */
CAMRIG_API const char *const *camrig_curve_names(void);

#ifdef __cplusplus
}
#endif
#endif
