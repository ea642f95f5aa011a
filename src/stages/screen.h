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

/* The middle of the screen, which a lens's shift takes off its axis: x to the right and z up, in half-heights. */
static inline camrig_vec3 cr_screen_middle(const camrig_lens *lens, double aspect) {
    return camrig_v3(2 * lens->shift_x * aspect, 0, 2 * lens->shift_y);
}

static inline bool cr_is_shifted(const camrig_lens *lens) { return lens->shift_x != 0 || lens->shift_y != 0; }

/* From the picture as it is drawn to the camera's axes before the lens's roll. */
static inline camrig_vec3 cr_before_roll(const camrig_context *context, const camrig_shot *shot, camrig_vec3 drawn) {
    return camrig_rotate(camrig_roll(camrig_identity(), cr_pending_roll(context, shot)), drawn);
}

#endif
