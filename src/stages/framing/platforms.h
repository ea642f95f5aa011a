/* Platform snapping: the camera keeps to the floor that the subject last stood on, not to its jumps. */
#ifndef CR_PLATFORMS_H
#define CR_PLATFORMS_H

#include "camrig/vector.h"
#include "internal.h"

enum { CR_GROUND_AUTO, CR_GROUND_GROUNDED, CR_GROUND_AIRBORNE };

typedef struct cr_platforms {
    bool enabled;
    int ground;
    double above, below, settle_time;
} cr_platforms;

/* All zero is a subject that stands. */
typedef struct cr_footing {
    double floor; /* its height, measured from the subject */
    double speed; /* up or down, in the last tick that had any */
    double rest;  /* the time since then */
    bool airborne;
} cr_footing;

/* Notes that the subject rose by `rise`. True if it lands in this tick, after the share `*when` of it. */
CR_INTERNAL bool cr_find_landing(const cr_platforms *platforms, cr_footing *footing, double rise, double elapsed,
                                 double *when);

/* The floor of a subject in the air stays where it is, until the subject drags it by the edge of the window. */
static inline double cr_floor_after(const cr_platforms *platforms, double floor, double rise) {
    return camrig_clamp(floor - rise, -platforms->above, platforms->below);
}

#endif
