/* The least of a value's recent past. A single timer would run out between unequal posts. */
#ifndef CR_HOLD_H
#define CR_HOLD_H

#include "camrig/vector.h"
#include "internal.h"

enum { CR_HOLD_SLOTS = 8 };

/* Zeroed, it remembers nothing. */
typedef struct {
    double deepest[CR_HOLD_SLOTS]; /* the most that was taken off in each recent slice of time, newest first */
    double slot_age;
} cr_hold;

/* The least `share`, from 0 to 1, of the last `time` seconds or a little more. */
CR_INTERNAL double cr_hold_least(cr_hold *hold, double time, double elapsed, double share);

#endif
