/* Telling the game, once, that a stage is legal but has nothing to do. */
#ifndef CR_NOTICE_H
#define CR_NOTICE_H

#include "camrig/services.h"

/* Returns `inert`, and raises a diagnostic event when it becomes true. `told` belongs in the stage's state. */
static inline bool cr_notice_inert(const camrig_stage *stage, const camrig_context *context, bool *told, bool inert,
                                   const char *message) {
    if (inert && !*told) {
        camrig_report(stage, context, (camrig_event){.kind = CAMRIG_EVENT_DIAGNOSTIC, .message = message});
    }
    *told = inert;
    return inert;
}

#endif
