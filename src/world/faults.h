/* Containing stages that give nonsense. */
#ifndef CR_FAULTS_H
#define CR_FAULTS_H

#include "world/camera.h"

/* False for NaN too. The bound on sizes leaves room for sums of values that are each within range. */
static inline bool cr_is_usable(const camrig_shot *shot) {
    const camrig_lens *lens = &shot->lens;
    double size = camrig_dot(shot->position, shot->position) + camrig_dot(shot->look_at, shot->look_at) +
                  camrig_dot(shot->input_shift, shot->input_shift) + camrig_dot(shot->body_anchor, shot->body_anchor) +
                  (lens->far_plane + lens->half_height + lens->roll * lens->roll);
    double least = camrig_min(lens->half_height, camrig_min(lens->near_plane, lens->far_plane - lens->near_plane));
    return size < 1e30 && least > 0 && fabs(lens->fov - 90) < 90 &&
           fabs(camrig_quat_dot(shot->rotation, shot->rotation) - 1) < 1e-9 &&
           (!CR_RARELY(shot->turned) || fabs(camrig_quat_dot(shot->frame, shot->frame) - 1) < 1e-9);
}

/* If the slot's stage left any part of the shot unusable, mends that and rests the stage. */
CR_INTERNAL void cr_vet_shot(cr_instance *instance, cr_slot *slot, const camrig_pose *before, camrig_shot *shot);
/* The same at the end of a tick, for stages that were not checked one by one. */
CR_INTERNAL void cr_contain_late_fault(cr_instance *instance);
/* Two stand-ins for a stage's own `evaluate`: one checks its result, and one repeats its last. */
CR_INTERNAL void cr_evaluate_warily(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot);
CR_INTERNAL void cr_hold_stage(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot);

#endif
