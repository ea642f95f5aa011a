/* Where a steered stage lets its angles go, and how they relate to those of the view. */
#ifndef CR_STEERING_RANGE_H
#define CR_STEERING_RANGE_H

#include "camrig/orbit.h"
#include "camrig/stage.h"
#include "internal.h"

typedef struct {
    camrig_angles centre;    /* the authored angles */
    double yaw_min, yaw_max; /* from the centre; a whole turn is no limit */
    double pitch_min, pitch_max;
    /* The stick and the damper move evenly in travel. This is the travel in a degree of pitch on each side of 0. */
    double below, above;
    double halflife;
    bool orbits; /* the angles say where the camera sits, not where it looks */
    /* If set, pitch is a place on this surface, and the camera looks at a point `lift` above its pivot. */
    const camrig_orbit_profile *profile;
    double lift;
    double resting_tilt; /* how far up from the authored pitch the view recentres */
} cr_steering_range;

/* Free in yaw, about the camera's authored facing. */
static inline cr_steering_range cr_view_range(const camrig_context *context, double pitch_min, double pitch_max,
                                              double halflife) {
    return (cr_steering_range){context->authored, -180, 180, pitch_min, pitch_max, 1, 1, .halflife = halflife};
}

static inline double cr_pitch_travel(const cr_steering_range *range, double pitch) {
    return pitch * (pitch < 0 ? range->below : range->above);
}

CR_INTERNAL double cr_pitch_after_travel(const cr_steering_range *range, double pitch, double travel);
/* The pitch at which the view looks `degrees` farther up. */
CR_INTERNAL double cr_pitch_after_tilt(const cr_steering_range *range, double pitch, double degrees);
/* Where a camera that sits at an orbit's angles looks. */
CR_INTERNAL camrig_angles cr_view_of_orbit(const cr_steering_range *range, camrig_orbit orbit);
/* The angles, within the limits, that come nearest to a view's. The yaw is from the centre. */
CR_INTERNAL camrig_angles cr_angles_for_view(const cr_steering_range *range, camrig_angles view);

static inline bool cr_yaw_is_free(const cr_steering_range *range) { return range->yaw_max - range->yaw_min >= 360; }

/* The nearest that is allowed, round the circle. */
CR_INTERNAL double cr_allowed_yaw(const cr_steering_range *range, double yaw);

#endif
