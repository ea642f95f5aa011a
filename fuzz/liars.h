/* A game's stages and physics at their worst. */
#ifndef FUZZ_LIARS_H
#define FUZZ_LIARS_H

#include <camrig/camrig.h>

enum { FUZZ_LIARS = 6, FUZZ_LIES = 14, FUZZ_BAD_NUMBERS = 4 };

/* Stages of several phases. From the time "after" on, each sets the part "lie" of the shot to the bad number "with":
 * in its `constrain` hook if "late" is set, else in `evaluate`. */
const camrig_stage_type *const *fuzz_liars(void);

/* Every other answer has a bad number in it. `calls` must outlive the world. */
camrig_physics fuzz_lying_physics(unsigned *calls);

#endif
