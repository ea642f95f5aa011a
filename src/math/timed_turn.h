/* A turn that eases in and out and ends on time, even if its goal moves. */
#ifndef CR_TIMED_TURN_H
#define CR_TIMED_TURN_H

#include "camrig/curves.h"
#include "camrig/vector.h"

/* Degrees that a timed turn would cover in its time at its top speed, which an eased whole circle needs. */
#define CR_FASTEST_TURN 540.0

/* All zero is no turn. */
typedef struct cr_timed_turn {
    double length, left; /* seconds */
    bool active;
} cr_timed_turn;

static inline cr_timed_turn cr_start_turn(double length) { return (cr_timed_turn){length, length, true}; }

/* Returns the share of the remaining way to cover in this tick. */
static inline double cr_advance_turn(cr_timed_turn *turn, double elapsed) {
    if (!turn->active) {
        return 0;
    }
    double before = turn->left;
    turn->left -= elapsed;
    if (!(turn->left > 1e-9 && before <= turn->length)) {
        *turn = (cr_timed_turn){turn->length, 0, false};
        return 1;
    }
    return 1 - camrig_ease(CAMRIG_SMOOTHSTEP, turn->left / turn->length) /
                   camrig_ease(CAMRIG_SMOOTHSTEP, before / turn->length);
}

#endif
