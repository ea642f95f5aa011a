/* One axis of a dead zone, solved exactly for a subject that moves in a straight line during the tick. */
#ifndef CR_BAND_H
#define CR_BAND_H

#include "camrig/damping.h"
#include "internal.h"

/* Stands for the limits of a band that has none. */
#define CR_NO_LIMIT 1e30

/* Where the subject may be, measured from the camera: low <= dead_low <= dead_high <= high. */
typedef struct cr_band {
    double centre; /* where a snap puts it */
    double dead_low, dead_high;
    double low, high;
} cr_band;

typedef struct cr_band_state {
    double offset;              /* of the subject */
    double dead_low, dead_high; /* as of the last tick */
} cr_band_state;

/* The subject and the band both move evenly through it. */
typedef struct cr_band_tick {
    bool snap;
    double elapsed;
    double low_halflife, high_halflife; /* for a subject below the dead zone, and above it */
} cr_band_tick;

static inline cr_band_tick cr_make_band_tick(bool snap, double halflife, double elapsed) {
    return (cr_band_tick){snap, elapsed, halflife, halflife};
}

/* The subject moves by `move`, and the camera gives way as the band demands. */
CR_INTERNAL void cr_advance_band(cr_band_state *state, const cr_band *band, const cr_band_tick *tick, double move);

#endif
