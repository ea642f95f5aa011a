/* Stages that give nonsense. */
#include "world/faults.h"
#include "world/tick.h"

#include <string.h>

CR_NOINLINE void cr_hold_stage(const cr_slot *slot, camrig_shot *shot) {
    const camrig_stage *stage = &slot->stage;
    if (!cr_slot_holds(slot)) {
        return;
    }
    if (stage->type->phase == CAMRIG_PHASE_BODY) {
        shot->position = slot->pose.position;
    }
    if (stage->type->phase == CAMRIG_PHASE_AIM || stage->type->phase == CAMRIG_PHASE_BODY) {
        shot->rotation = slot->pose.rotation;
    }
}

static bool faults_is_rotation(camrig_quat q) {
    double squared = camrig_quat_dot(q, q);
    return squared > 0.25 && squared < 4;
}

CR_NOINLINE void cr_contain_fault(cr_instance *instance, cr_slot *slot, const camrig_pose *before, camrig_shot *shot) {
    if (faults_is_rotation(shot->rotation) && faults_is_rotation(shot->frame)) {
        shot->rotation = camrig_normalize_quat(shot->rotation);
        shot->frame = camrig_normalize_quat(shot->frame);
        if (cr_is_usable(shot)) {
            return;
        }
    }
    shot->position = before->position;
    shot->rotation = before->rotation;
    shot->lens = instance->authored_lens;
    shot->input_shift = shot->sight_offset = camrig_v3(0, 0, 0);
    shot->input_turn = 0;
    shot->frame = faults_is_rotation(shot->frame) ? camrig_normalize_quat(shot->frame) : instance->own_frame;
    shot->has_look_at &= camrig_in_range(shot->look_at);
    shot->look_at = shot->has_look_at ? shot->look_at : camrig_v3(0, 0, 0);
    shot->body_anchor = camrig_in_range(shot->body_anchor) ? shot->body_anchor : shot->position;
    shot->cut |= !slot->stage.routing;
    memset(slot->stage.state, 0, slot->stage.type->state.size);
    slot->runs = false;
    slot->fresh = true;
    slot->faulted = true;
    cr_hold_stage(slot, shot);
    cr_find_guards(instance);
    camrig_report(&slot->stage, &instance->context,
                  (camrig_event){CAMRIG_EVENT_DIAGNOSTIC, .message = "the stage gave a pose or lens that is not valid; "
                                                                     "it rests until a snap or a write to it"});
}
