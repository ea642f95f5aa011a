/* Testing a stage type against the guarantees, and the seeded random fields that do it. */
#ifndef CAMRIG_CONFORMANCE_H
#define CAMRIG_CONFORMANCE_H

#include "stage.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct camrig_conformance_def {
    uint64_t seed; /* of the first trial; each further one adds 1 */
    int trials;
    camrig_allocator allocator;
    /* Optional. Is shown the fields of the trial that failed: those it began with, and those written late in it. */
    void (*show_failure)(void *user, const camrig_value *first, const camrig_value *later);
    void *user;
} camrig_conformance_def;

CAMRIG_API camrig_conformance_def camrig_default_conformance_def(void);

/* Runs the type in worlds of its own, with random valid fields, a wandering target, input and uneven frames. It
 * demands help for each field, finite output, the same bits from the same calls, a save and load that round-trip, no
 * change from a step of length 0, state that follows an origin shift, and a snap equal to a fresh, settled start. A
 * broken rule gives CAMRIG_INVALID, and `error` names the rule and the seed. `def` and `error` may be NULL. */
CAMRIG_API camrig_result camrig_check_stage(const camrig_stage_type *type, const camrig_conformance_def *def,
                                            camrig_error *error);

/* The same numbers on every platform. Start it as {seed, extremes}. */
typedef struct camrig_random {
    uint64_t state;
    /* The share of a field's numbers that are huge, tiny or at the end of their range. The rest are near the default.
     */
    double extremes;
} camrig_random;

CAMRIG_API uint64_t camrig_random_bits(camrig_random *random);
CAMRIG_API double camrig_random_between(camrig_random *random, double low, double high);

/* These make a tree that camrig_set accepts in Z-up metres, to be given to camrig_free_value; NULL on failure.
 * References name objects of `world`, and stages have its registered types. A table of camrig_object_table gives a
 * whole object, which a link to others, such as a circle of parents, can still have refused. */
CAMRIG_API camrig_value *camrig_random_fields(camrig_world *world, const camrig_table *table, camrig_random *random);
CAMRIG_API camrig_value *camrig_random_stage(camrig_world *world, const camrig_stage_type *type, camrig_random *random);

#ifdef __cplusplus
}
#endif
#endif
