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

/* Where the subject is: at `offset` + `spill`. */
typedef struct cr_band_state {
    double offset;
    double spill; /* what a jump left beyond the limits. It is damped away, as enforcing them at once would pop */
    double dead_low, dead_high; /* as of the last tick */
} cr_band_state;

typedef enum cr_band_motion {
    CR_BAND_SNAP,
    CR_BAND_JUMP, /* the subject and the band changed in an instant */
    CR_BAND_MOVE  /* both moved evenly through the tick */
} cr_band_motion;

typedef struct cr_band_tick {
    cr_band_motion motion;
    double elapsed;
    double low_halflife, high_halflife; /* for a subject below the dead zone, and above it */
} cr_band_tick;

static inline cr_band_tick cr_make_band_tick(cr_band_motion motion, double halflife, double elapsed) {
    /* A half-life too short for a damper must count as none here too, or a pause would find a rounding error. */
    halflife = camrig_make_damper(halflife, 0).alpha < 1 ? halflife : 0;
    return (cr_band_tick){motion, elapsed, halflife, halflife};
}

static inline double cr_band_place(const cr_band_state *state) { return state->offset + state->spill; }

/* The subject moves by `move`, and the camera gives way as the band demands. */
CR_INTERNAL void cr_advance_band(cr_band_state *state, const cr_band *band, const cr_band_tick *tick, double move);

#endif
