/* Containing stages that give nonsense. */
#ifndef CR_FAULTS_H
#define CR_FAULTS_H

#include "world/camera.h"

/* False for NaN too. The bound on sizes leaves room for sums of values that are each within range. */
static inline bool cr_is_usable(const camrig_shot *shot) {
    const camrig_lens *lens = &shot->lens;
    double size = camrig_dot(shot->position, shot->position) + camrig_dot(shot->look_at, shot->look_at) +
                  camrig_dot(shot->input_shift, shot->input_shift) + shot->input_turn * shot->input_turn +
                  camrig_dot(shot->body_anchor, shot->body_anchor) +
                  camrig_dot(shot->sight_offset, shot->sight_offset) +
                  (lens->far_plane + lens->half_height + lens->roll * lens->roll);
    size += fabs(lens->focus_distance + lens->aperture + lens->shift_x + lens->shift_y + lens->custom[0] +
                 lens->custom[1] + lens->custom[2] + lens->custom[3]);
    double least = camrig_min(lens->half_height, camrig_min(lens->near_plane, lens->far_plane - lens->near_plane));
    return size < 1e30 && least > 0 && fabs(lens->fov - 90) < 90 &&
           fabs(camrig_quat_dot(shot->rotation, shot->rotation) - 1) < 1e-9 &&
           fabs(camrig_quat_dot(shot->frame, shot->frame) - 1) < 1e-9;
}

/* Mends the shot, and rests the slot's stage. */
CR_INTERNAL void cr_contain_fault(cr_instance *instance, cr_slot *slot, const camrig_pose *before, camrig_shot *shot);

/* After any hook that may write to the shot. */
static inline void cr_vet_shot(cr_instance *instance, cr_slot *slot, const camrig_pose *before, camrig_shot *shot) {
    if (CR_RARELY(!cr_is_usable(shot))) {
        cr_contain_fault(instance, slot, before, shot);
    }
}

/* Of a stage that does not run: whether it keeps its last pose, as after a fault or the loss of its target. */
static inline bool cr_slot_holds(const cr_slot *slot) {
    return slot->definition->enabled && (slot->faulted || slot->stage.target->present);
}

/* In place of a stage that does not run. */
CR_INTERNAL void cr_hold_stage(const cr_slot *slot, camrig_shot *shot);

#endif
