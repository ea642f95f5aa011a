/* The screen as it will be drawn, for stages that run before the lens's roll has joined the rotation. */
#ifndef CR_SCREEN_H
#define CR_SCREEN_H

#include "camrig/stage.h"
#include "camrig/world.h"

/* The roll that is still to join the shot's rotation. On a view it has joined already. */
static inline double cr_pending_roll(const camrig_context *context, const camrig_shot *shot) {
    if (shot->lens.roll == 0 || camrig_kind_of(context->world, context->camera) == CAMRIG_OBJECT_VIEW) {
        return 0;
    }
    return shot->lens.roll * context->motion_scale;
}

static inline camrig_quat cr_drawn_rotation(const camrig_context *context, const camrig_shot *shot) {
    return camrig_roll(shot->rotation, cr_pending_roll(context, shot));
}

#endif
