/* Stages that give nonsense. A game's own are checked one by one, and the built-in ones once, at the end of the tick.
 */
#include "world/faults.h"
#include "world/tick.h"

#include <string.h>

void cr_hold_stage(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const cr_slot *slot = (const cr_slot *)stage;
    (void)context;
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

static bool faults_is_sound(const camrig_shot *shot) { return cr_is_usable(shot) && faults_is_rotation(shot->frame); }

CR_NOINLINE static void faults_contain(cr_instance *instance, cr_slot *slot, const camrig_pose *before,
                                       camrig_shot *shot) {
    if (faults_is_rotation(shot->rotation) && faults_is_rotation(shot->frame)) {
        shot->rotation = camrig_normalize_quat(shot->rotation);
        shot->frame = camrig_normalize_quat(shot->frame);
        if (faults_is_sound(shot)) {
            return;
        }
    }
    shot->position = before->position;
    shot->rotation = before->rotation;
    shot->lens = instance->authored_lens;
    shot->input_shift = camrig_v3(0, 0, 0);
    shot->frame = faults_is_rotation(shot->frame) ? camrig_normalize_quat(shot->frame) : instance->own_frame;
    shot->has_look_at &= camrig_in_range(shot->look_at);
    shot->look_at = shot->has_look_at ? shot->look_at : camrig_v3(0, 0, 0);
    shot->body_anchor = camrig_in_range(shot->body_anchor) ? shot->body_anchor : shot->position;
    shot->cut |= !slot->stage.routing;
    cr_hold_stage(&slot->stage, &instance->context, shot);
    memset(slot->stage.state, 0, slot->stage.type->state.size);
    slot->evaluate = cr_hold_stage;
    slot->runs = false;
    slot->fresh = true;
    slot->faulted = true;
    cr_find_guards(instance);
    camrig_report(&slot->stage, &instance->context,
                  (camrig_event){CAMRIG_EVENT_DIAGNOSTIC, .message = "the stage gave a pose or lens that is not valid; "
                                                                     "it rests until a snap or a write to it"});
}

void cr_vet_shot(cr_instance *instance, cr_slot *slot, const camrig_pose *before, camrig_shot *shot) {
    if (!faults_is_sound(shot)) {
        faults_contain(instance, slot, before, shot);
    }
}

void cr_evaluate_warily(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    camrig_pose before = {shot->position, shot->rotation};
    stage->type->evaluate(stage, context, shot);
    cr_vet_shot(cr_instance_of(context), (cr_slot *)stage, &before, shot);
}

/* Blames the first stage that left a bad pose, or else the last that ran. Those after it may have taken that in. */
CR_NOINLINE void cr_contain_late_fault(cr_instance *instance) {
    camrig_pose held = {instance->context.start_position, instance->authored_pose.rotation};
    cr_slot *culprit = NULL;
    bool found = false;
    for (size_t i = 0; i < instance->slot_count; i++) {
        cr_slot *slot = &instance->slots[i];
        slot->fresh |= found;
        if (!found && (slot->runs || !culprit)) {
            culprit = slot;
            found = !camrig_in_range(slot->pose.position) || !faults_is_rotation(slot->pose.rotation);
        }
        slot->pose = held;
    }
    if (culprit) {
        faults_contain(instance, culprit, &held, &instance->shot);
    }
    instance->plain = true;
    instance->shot.cut = true;
    instance->reaim = (camrig_bearing){{1, 1}, {0, 0}};
    instance->pending |= CR_PENDING_WRITE;
}
