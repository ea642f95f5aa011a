/* The stages of one tick, in order: Body, Aim, Reposition, Noise. */
#include "math/vectors.h"
#include "world/faults.h"
#include "world/tick.h"

/* Degrees a second, and degrees that are only rounding. */
#define PIPELINE_TOP_TURN_RATE 720.0
#define PIPELINE_TURN_SLACK 0.01

static void pipeline_run_stage(cr_instance *instance, cr_slot *slot, const camrig_pose *before) {
    const camrig_stage *stage = &slot->stage;
    if (CR_RARELY(!slot->runs)) {
        cr_hold_stage(slot, &instance->shot);
    } else {
        if (CR_RARELY(instance->pending)) {
            cr_deliver(instance, stage);
        }
        if (stage->type->evaluate) {
            stage->type->evaluate(stage, &instance->context, &instance->shot);
            cr_vet_shot(instance, slot, before, &instance->shot);
        }
    }
    CR_COPY_POSE(&slot->pose, &instance->shot);
}

/* Returns whether those phases have any stage. */
static bool pipeline_run(cr_instance *instance, camrig_phase first, camrig_phase last) {
    size_t begin = instance->phase_starts[first];
    size_t end = instance->phase_starts[last + 1];
    if (begin == end) {
        return false;
    }
    camrig_pose start;
    CR_COPY_POSE(&start, &instance->shot);
    const camrig_pose *before = &start;
    for (cr_slot *slot = instance->slots + begin, *past = instance->slots + end; slot < past; slot++) {
        pipeline_run_stage(instance, slot, before);
        before = &slot->pose;
    }
    return true;
}

/* From the authored pose to where the camera would be if there were no walls. */
static void pipeline_place(cr_instance *instance) {
    camrig_shot *shot = &instance->shot;
    shot->position = instance->authored_pose.position;
    shot->rotation = instance->authored_pose.rotation;
    shot->lens = instance->authored_lens;
    if (instance->camera) {
        cr_restore_frame(instance);
        if (shot->turned) {
            shot->rotation = camrig_multiply(shot->frame, shot->rotation);
        }
        shot->slack = (camrig_slack){0, 0};
        shot->input_shift = camrig_v3(0, 0, 0);
        shot->boomless = false;
        shot->input_turn = 0;
        shot->has_look_at |= instance->has_aimed;
        /* It lasts from tick to tick, and the stages must find their own. */
        if (CR_RARELY(instance->inertia.halflife > 0)) {
            shot->look_at = instance->inertia.own_look_at;
        }
    }
    pipeline_run(instance, CAMRIG_PHASE_FRAME, CAMRIG_PHASE_AIM);
    CR_COPY_POSE(&instance->desired, shot);
    instance->has_aimed = shot->has_look_at;
    instance->context.world->last_tugs.asker = NULL; /* what hangs on the camera has just moved */
    pipeline_run(instance, CAMRIG_PHASE_PULL, CAMRIG_PHASE_CONFINE);
}

CR_NOINLINE static void pipeline_collide_and_turn(cr_instance *instance) {
    pipeline_run(instance, CAMRIG_PHASE_COLLIDE, CAMRIG_PHASE_COLLIDE);
    bool reaimed = cr_reaim(instance);
    cr_copy_quat(&instance->reaimed, &instance->shot.rotation);
    pipeline_run(instance, CAMRIG_PHASE_TURN, CAMRIG_PHASE_TURN);
    if (reaimed || !cr_same_quat(instance->reaimed, instance->shot.rotation)) {
        cr_limit_aim(instance);
    }
}

/* Comfort scales both the noise and the roll of the lens. */
static void pipeline_shake(cr_instance *instance) {
    camrig_shot *shot = &instance->shot;
    double scale = instance->context.motion_scale;
    double fov = shot->lens.fov;
    if (pipeline_run(instance, CAMRIG_PHASE_NOISE, CAMRIG_PHASE_NOISE) && scale < 1) {
        shot->position = camrig_lerp(instance->stable.position, shot->position, scale);
        shot->rotation = camrig_slerp(instance->stable.rotation, shot->rotation, scale);
        shot->lens.fov = camrig_mix(fov, shot->lens.fov, scale);
    }
    double rolled = instance->camera ? 0 : instance->authored_lens.roll; /* a view's rotation has its roll already */
    if (shot->lens.roll != rolled) {
        double roll = (shot->lens.roll - rolled) * scale;
        shot->lens.roll = rolled + roll;
        shot->rotation = camrig_roll(shot->rotation, roll);
    }
}

CR_NOINLINE void cr_constrain_phases(cr_instance *instance, uint32_t phases, camrig_vec3 safe, camrig_shot *shot) {
    for (cr_slot *slot = instance->slots, *end = slot + instance->slot_count; slot < end; slot++) {
        const camrig_stage_type *type = slot->stage.type;
        if (type->constrain && slot->runs && (phases >> type->phase & 1U)) {
            camrig_pose before = {shot->position, shot->rotation};
            type->constrain(&slot->stage, &instance->context, safe, shot);
            cr_vet_shot(instance, slot, &before, shot);
        }
    }
}

/* The hooks have no memory, so a shake may slip to the other side of a corner. The view's guard then travels there. */
static void pipeline_constrain(cr_instance *instance) {
    camrig_shot *shot = &instance->shot;
    instance->slipped = false;
    if (instance->guards) {
        camrig_vec3 own_move = camrig_sub(shot->position, instance->shaken);
        camrig_vec3 deflected = instance->deflection;
        cr_copy_vec3(&instance->shaken, &shot->position);
        cr_constrain(instance, false, instance->stable.position, shot);
        cr_constrain(instance, true, instance->stable.position, shot);
        instance->deflection = camrig_sub(shot->position, instance->shaken);
        double move = camrig_length(camrig_add(own_move, camrig_sub(instance->deflection, deflected)));
        instance->slipped =
            !(instance->pending & CR_PENDING_ASPECT) &&
            move > camrig_length(own_move) + CR_CATCH_UP_SPEED * instance->context.elapsed + CAMRIG_TOUCH;
    }
}

static double pipeline_longest_changed_halflife(const cr_instance *instance) {
    double longest = 0;
    for (size_t i = 0; i < instance->aimed_count; i++) {
        const camrig_stage *stage = &instance->slots[i].stage;
        longest = stage->changed && stage->routing ? camrig_max(longest, stage->routing->halflife) : longest;
    }
    return longest;
}

/* Reposition can flip the view, as when it moves the camera through its subject. What it turns beyond a top rate goes
 * into the inertia. It may always follow or undo the desired pose's own turn. */
CR_NOINLINE static void pipeline_offset_and_catch_flip(cr_instance *instance, camrig_quat last_desired) {
    camrig_shot *shot = &instance->shot;
    camrig_quat wanted = CR_QUAT_PARTS(shot->rotation);
    camrig_quat last = CR_QUAT_PARTS(instance->inertia.last.rotation);
    cr_offset_rotation(&instance->inertia, shot);
    double most = PIPELINE_TOP_TURN_RATE * instance->context.elapsed + PIPELINE_TURN_SLACK;
    double cosine = camrig_quat_dot(last, shot->rotation);
    /* A turn of a degree has a squared half sine of 7.6e-5, and most ticks are well short of the limit. */
    if (1 - cosine * cosine < 5e-5 * most * most) {
        return;
    }
    double turned = camrig_degrees_between(last, shot->rotation);
    most += 2 * camrig_degrees_between(last_desired, instance->desired.rotation);
    if (turned > most) {
        instance->inertia.last.rotation = camrig_slerp(last, shot->rotation, most / turned);
        shot->rotation = wanted;
        cr_absorb_rotation(&instance->inertia, shot);
        cr_offset_rotation(&instance->inertia, shot);
    }
}

/* Up to the stable pose. */
static void pipeline_settle(cr_instance *instance, bool is_jump, bool eased) {
    camrig_shot *shot = &instance->shot;
    cr_inertia *inertia = &instance->inertia;
    camrig_quat last_desired = CR_QUAT_PARTS(instance->desired.rotation);
    pipeline_place(instance);
    /* Cameras that a stage reads have already moved on by a step, and see to their own continuity. */
    eased &= !instance->samples_cameras && !shot->cut;
    if (shot->cut) {
        cr_drop_inertia(inertia);
    } else if (eased) {
        cr_absorb_place(inertia, shot, &instance->authored_lens, pipeline_longest_changed_halflife(instance));
    }
    if (CR_RARELY(inertia->halflife > 0) && instance->context.elapsed > 0) {
        cr_decay_inertia(inertia, instance->context.elapsed);
    }
    cr_offset_place(inertia, shot, &instance->authored_lens);
    shot->sight_offset = camrig_v3(0, 0, 0);
    bool repositions = instance->phase_starts[CAMRIG_PHASE_NOISE] > instance->aimed_count;
    /* Without those stages or inertia, nothing has moved the camera since its aim. */
    if (repositions || inertia->halflife > 0 || instance->reaim.yaw != 0) {
        pipeline_collide_and_turn(instance);
    } else {
        cr_copy_quat(&instance->reaimed, &shot->rotation);
    }
    if (eased) {
        cr_absorb_rotation(inertia, shot);
    }
    if (!is_jump && !shot->cut && repositions) {
        pipeline_offset_and_catch_flip(instance, last_desired);
    } else {
        cr_offset_rotation(inertia, shot);
    }
    CR_COPY_POSE(&instance->stable, shot);
}

void cr_run_pipeline(cr_instance *instance) {
    pipeline_settle(instance, false, false);
    pipeline_shake(instance);
    pipeline_constrain(instance);
}

void cr_run_jump(cr_instance *instance, bool eased) {
    instance->samples_cameras = false;
    pipeline_settle(instance, true, eased);
    for (size_t i = 0; i < instance->phase_starts[CAMRIG_PHASE_NOISE]; i++) {
        instance->slots[i].stage.changed &= !instance->slots[i].runs;
    }
}
