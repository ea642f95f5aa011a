/* A stand-in for a stage type that passes every call on and looks at the answer. The pipeline contains a stage's
 * nonsense, so it cannot be seen from outside. */
#ifndef CR_SPY_H
#define CR_SPY_H

#include "camrig/stage.h"
#include "internal.h"

typedef struct {
    camrig_stage_type type; /* the one to register */
    const camrig_stage_type *real;
    const char **fault; /* gets the first one seen */
} cr_spy;

CR_INTERNAL cr_spy cr_make_spy(const camrig_stage_type *real, const char **fault);

#endif
