/* One tick of one instance: Body, Aim, Reposition, Noise. */
#include "math/bearing.h"
#include "world/faults.h"
#include "world/targets.h"
#include "world/tick.h"

#include <string.h>

static inline void pipeline_run(cr_instance *instance, cr_slot *slot) {
    slot->evaluate(&slot->stage, &instance->context, &instance->shot);
    slot->pose = cr_final_pose(instance);
}

/* Returns the first slot that it did not run. */
static inline size_t pipeline_run_through(cr_instance *instance, size_t index, camrig_phase last) {
    for (; index < instance->slot_count && instance->slots[index].stage.type->phase <= last; index++) {
        pipeline_run(instance, &instance->slots[index]);
    }
    return index;
}

static void pipeline_limit_aim(cr_instance *instance) {
    cr_slot *slot = instance->aimed_count > 0 ? &instance->slots[instance->aimed_count - 1] : NULL;
    if (slot && slot->runs && slot->stage.type->limit_aim) {
        camrig_pose before = cr_final_pose(instance);
        slot->stage.type->limit_aim(&slot->stage, &instance->context, &instance->shot);
        cr_vet_shot(instance, slot, &before, &instance->shot);
    }
}

/* The change in yaw and pitch toward the look-at point. Straight above it, the view's own yaw counts as the bearing. */
static cr_bearing pipeline_reaim_turn(cr_instance *instance, camrig_quat rotation) {
    const camrig_shot *shot = &instance->shot;
    camrig_vec3 was = camrig_into_frame(shot, camrig_sub(shot->look_at, instance->desired.position));
    camrig_vec3 is = camrig_into_frame(shot, camrig_sub(shot->look_at, shot->position));
    camrig_bearing before = {{1, 1}, {0, 0}};
    camrig_bearing after;
    if (CR_RARELY(was.x * was.x + was.y * was.y < 1e-12)) {
        cr_store_bearing(&before, cr_bearing_of(cr_pair_of_angles(camrig_to_euler(rotation, NULL))));
    }
    cr_bearing from = cr_bearing_toward(was, &before);
    cr_store_bearing(&after, from);
    cr_bearing to = cr_bearing_toward(is, &after);
    cr_bearing turn = cr_unit_bearing(cr_bearing_minus(to, from));
    bool limited = instance->reaim_catching_up || cr_nears_pole(from) || cr_nears_pole(to);
    if (CR_RARELY(limited && !(instance->pending & CR_PENDING_SNAP))) {
        cr_store_bearing(&after, turn);
        cr_limit_yaw(&instance->reaim, &instance->reaim_catching_up, &after, instance->context.elapsed);
        return cr_load_bearing(&instance->reaim);
    }
    cr_store_bearing(&instance->reaim, turn);
    return turn;
}

/* Turns about the frame's up and the camera's right, which leaves the aim's own lag alone. */
static void pipeline_reaim(cr_instance *instance) {
    camrig_shot *shot = &instance->shot;
    if (!shot->has_look_at ||
        (camrig_same_vec3(shot->position, instance->desired.position) && instance->reaim.sines[0] == 0)) {
        return;
    }
    camrig_quat rotation = camrig_rotation_into_frame(shot, shot->rotation);
    shot->rotation =
        camrig_rotation_from_frame(shot, cr_turn_by_bearing(rotation, pipeline_reaim_turn(instance, rotation)));
    pipeline_limit_aim(instance);
}

static void pipeline_run_noise(cr_instance *instance, size_t index) {
    camrig_shot *shot = &instance->shot;
    double scale = instance->context.motion_scale;
    double fov = shot->lens.fov;
    if (pipeline_run_through(instance, index, CAMRIG_PHASE_NOISE) > index && scale < 1) {
        shot->position = camrig_lerp(instance->stable.position, shot->position, scale);
        shot->rotation = camrig_slerp(instance->stable.rotation, shot->rotation, scale);
        shot->lens.fov = camrig_mix(fov, shot->lens.fov, scale);
    }
}

void cr_constrain_phases(cr_instance *instance, uint32_t phases, camrig_vec3 safe, camrig_shot *shot) {
    for (cr_slot *slot = instance->slots, *end = slot + instance->slot_count; slot < end; slot++) {
        const camrig_stage_type *type = slot->stage.type;
        if (type->constrain && slot->runs && (phases >> type->phase & 1U)) {
            camrig_pose before = {CR_VEC3_PARTS(shot->position), CR_QUAT_PARTS(shot->rotation)};
            type->constrain(&slot->stage, &instance->context, CR_VEC3_PARTS(safe), shot);
            if (!slot->built_in) {
                cr_vet_shot(instance, slot, &before, shot);
            }
        }
    }
}

/* `rolled` is the roll that the rotation has already. */
CR_NOINLINE CR_FLATTEN static void pipeline_run_additives(cr_instance *instance, double rolled) {
    camrig_shot *shot = &instance->shot;
    instance->plain = false;
    instance->desired = cr_final_pose(instance);
    instance->context.world->last_tugs.asker = NULL; /* what hangs on the camera has just moved */
    size_t index = pipeline_run_through(instance, instance->aimed_count, CAMRIG_PHASE_COLLIDE);
    pipeline_reaim(instance);
    instance->reaimed = CR_QUAT_PARTS(shot->rotation);
    index = pipeline_run_through(instance, index, CAMRIG_PHASE_TURN);
    instance->stable = cr_final_pose(instance);
    pipeline_run_noise(instance, index);
    if (shot->lens.roll != rolled) {
        double roll = (shot->lens.roll - rolled) * instance->context.motion_scale;
        shot->lens.roll = rolled + roll;
        shot->rotation = camrig_roll(shot->rotation, roll);
    }
    if (instance->guards) {
        cr_constrain(instance, false, CR_VEC3_PARTS(instance->stable.position), shot);
        cr_constrain(instance, true, CR_VEC3_PARTS(instance->stable.position), shot);
    }
}

/* What cr_advance_bindings does, for the commonest target. */
static inline void pipeline_advance_targets(const camrig_world *world, cr_instance *instance) {
    camrig_target *target = &instance->bindings[CR_CAMERA_TARGET].target;
    const cr_entity *entity = instance->bindings[CR_CAMERA_TARGET].entity;
    double per_second = instance->clock->per_second;
    if (CR_RARELY(!entity) || CR_RARELY(!cr_is_direct(entity)) || CR_RARELY(entity->motion.physical) ||
        CR_RARELY(!(per_second > 0)) || CR_RARELY(instance->more_bindings)) {
        cr_advance_bindings(world, instance, false);
        return;
    }
    camrig_vec3 position = CR_VEC3_PARTS(entity->def.local.position);
    target->velocity = camrig_scale(camrig_sub(position, target->pose.position), per_second);
    target->previous = target->pose;
    target->pose.position = position;
    target->pose.rotation = entity->def.local.rotation;
    target->physical = false;
}

static inline void pipeline_set_context(const camrig_world *world, cr_instance *instance) {
    camrig_context *context = &instance->context;
    uint64_t step = world->step;
    context->elapsed = instance->clock->elapsed;
    context->dt = instance->clock->dt;
    context->has_focus = instance->focus_in == step;
    context->blending_out = instance->outgoing_in == step;
    if (!CR_RARELY(!(context->elapsed > 0))) {
        context->start_position = instance->shot.position;
    }
    if (CR_RARELY(instance->input_in && instance->input_in != step)) {
        instance->input_in = 0;
        context->input.mouse = (camrig_angles){0, 0};
        context->input.zoom = 0;
    }
}

static inline void pipeline_run_camera(cr_instance *instance) {
    camrig_shot *shot = &instance->shot;
    memcpy(shot, &instance->authored_pose, sizeof instance->authored_pose);
    shot->lens = instance->authored_lens;
    shot->input_shift = camrig_v3(0, 0, 0);
    if (CR_RARELY(shot->turned)) {
        shot->rotation = camrig_multiply(shot->frame, shot->rotation);
    }
    for (cr_slot *slot = instance->slots, *end = slot + instance->aimed_count; slot < end; slot++) {
        pipeline_run(instance, slot);
    }
    instance->plain = true;
    if (instance->slot_count > instance->aimed_count || instance->guards || fabs(shot->lens.roll) > 0) {
        pipeline_run_additives(instance, 0);
    }
}

/* A product of rotations spreads what is not finite to every part. */
static inline bool pipeline_is_finite(const camrig_shot *shot) {
    camrig_vec3 p = shot->position;
    return fabs(p.x + p.y + p.z + shot->lens.fov + shot->rotation.w) < 1e16;
}

static inline void pipeline_end(cr_instance *instance, bool thoroughly) {
    if (CR_RARELY(thoroughly ? !cr_is_usable(&instance->shot) : !pipeline_is_finite(&instance->shot))) {
        cr_contain_late_fault(instance);
    }
    if (CR_RARELY(instance->shot.snap_requested)) {
        instance->shot.snap_requested = false;
        instance->pending |= CR_PENDING_SNAP;
    }
    instance->finished_in = instance->ticked_in;
}

static inline void pipeline_start(const camrig_world *world, cr_instance *instance) {
    instance->ticked_in = world->step;
    if (CR_RARELY(instance->reframes)) {
        cr_restore_frame(instance);
    }
}

static inline void pipeline_run_stages(cr_instance *instance, bool on_view) {
    if (on_view) {
        pipeline_run_additives(instance, instance->shot.lens.roll);
    } else {
        pipeline_run_camera(instance);
    }
}

CR_NOINLINE static void pipeline_tick_attentively(camrig_world *world, cr_instance *instance) {
    bool woke = instance->ticked_in + 1 != world->step;
    if (instance->ticked_in != world->step) {
        pipeline_start(world, instance);
        instance->shot.cut = cr_attend(world, instance, woke);
        pipeline_set_context(world, instance);
        pipeline_run_stages(instance, !instance->camera);
        cr_settle(instance);
        pipeline_end(instance, true);
    }
}

static inline void pipeline_tick_routinely(camrig_world *world, cr_instance *instance, bool on_view) {
    pipeline_start(world, instance);
    pipeline_advance_targets(world, instance);
    pipeline_set_context(world, instance);
    instance->shot.cut = false;
    pipeline_run_stages(instance, on_view);
    pipeline_end(instance, false);
}

static inline void pipeline_tick(camrig_world *world, cr_instance *instance, bool on_view) {
    if (CR_RARELY(!cr_is_routine(world, instance))) {
        pipeline_tick_attentively(world, instance);
    } else {
        pipeline_tick_routinely(world, instance, on_view);
    }
}

void cr_tick_routinely(camrig_world *world, cr_instance *instance) { pipeline_tick_routinely(world, instance, false); }

CR_NOINLINE CR_FLATTEN void cr_tick(camrig_world *world, cr_instance *instance) {
    pipeline_tick(world, instance, false);
}

CR_NOINLINE CR_FLATTEN void cr_tick_always_updating(camrig_world *world) {
    for (cr_instance *instance = world->always_updating; instance; instance = instance->next_updating) {
        pipeline_tick(world, instance, false);
    }
}

void cr_tick_on_view(camrig_world *world, cr_instance *own) {
    own->authored_pose = cr_final_pose(own);
    own->authored_lens = own->shot.lens;
    pipeline_tick(world, own, true);
}
