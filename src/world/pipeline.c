/* One tick of one instance: Body, Aim, Reposition, Noise. */
#include "world/camera.h"

static inline void pipeline_run(cr_instance *instance, size_t index) {
    cr_slot *slot = &instance->slots[index];
    camrig_shot *shot = &instance->shot;
    slot->evaluate(&slot->stage, &instance->context, shot);
    if (CR_RARELY(!cr_is_usable(shot))) {
        cr_contain_fault(instance, slot, index > 0 ? &slot[-1].pose : &instance->authored_pose, shot);
    }
    slot->pose = cr_final_pose(instance);
}

/* Returns the first slot that it did not run. */
static size_t pipeline_run_through(cr_instance *instance, size_t index, camrig_phase last) {
    for (; index < instance->slot_count && instance->slots[index].stage.type->phase <= last; index++) {
        pipeline_run(instance, index);
    }
    return index;
}

static void pipeline_limit_aim(cr_instance *instance) {
    cr_slot *slot = instance->aimed_count > 0 ? &instance->slots[instance->aimed_count - 1] : NULL;
    if (slot && slot->runs && slot->stage.type->limit_aim) {
        camrig_pose before = cr_final_pose(instance);
        slot->stage.type->limit_aim(&slot->stage, &instance->context, &instance->shot);
        if (!cr_is_usable(&instance->shot)) {
            cr_contain_fault(instance, slot, &before, &instance->shot);
        }
    }
}

/* Adds the change in yaw and pitch toward the look-at point, which leaves the aim's own lag alone. */
static void pipeline_reaim(cr_instance *instance) {
    camrig_shot *shot = &instance->shot;
    if (!shot->has_look_at ||
        (camrig_same_vec3(shot->position, instance->desired.position) && instance->reaim.yaw == 0)) {
        return;
    }
    camrig_quat rotation = camrig_rotation_into_frame(shot, shot->rotation);
    camrig_vec3 was = camrig_into_frame(shot, camrig_sub(shot->look_at, instance->desired.position));
    camrig_vec3 is = camrig_into_frame(shot, camrig_sub(shot->look_at, shot->position));
    bool has_heading = was.x * was.x + was.y * was.y > 1e-12;
    camrig_angles before =
        camrig_angles_toward(was, has_heading ? (camrig_angles){0, 0} : camrig_to_euler(rotation, NULL));
    camrig_angles after = camrig_angles_toward(is, (camrig_angles){before.yaw + instance->reaim.yaw, before.pitch});
    bool near_pole = camrig_max(fabs(before.pitch), fabs(after.pitch)) > CAMRIG_POLE_PITCH;
    camrig_turn_heading(&instance->reaim, camrig_wrap(after.yaw - before.yaw),
                        near_pole && !(instance->pending & CR_PENDING_SNAP), instance->context.elapsed);
    camrig_quat yaw = camrig_axis_angle(camrig_v3(0, 0, 1), instance->reaim.yaw);
    camrig_quat pitch = camrig_axis_angle(camrig_v3(1, 0, 0), after.pitch - before.pitch);
    shot->rotation = camrig_rotation_from_frame(shot, camrig_multiply(yaw, camrig_multiply(rotation, pitch)));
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
    for (size_t i = 0; i < instance->slot_count; i++) {
        cr_slot *slot = &instance->slots[i];
        const camrig_stage_type *type = slot->stage.type;
        if (type->constrain && slot->runs && (phases >> type->phase & 1U)) {
            camrig_pose before = {shot->position, shot->rotation};
            type->constrain(&slot->stage, &instance->context, safe, shot);
            if (!cr_is_usable(shot)) {
                cr_contain_fault(instance, slot, &before, shot);
            }
        }
    }
}

bool cr_has_collision(const cr_instance *instance) {
    for (size_t i = instance->aimed_count; i < instance->slot_count; i++) {
        const cr_slot *slot = &instance->slots[i];
        if (slot->runs && slot->stage.type->constrain && slot->stage.type->phase == CAMRIG_PHASE_COLLIDE) {
            return true;
        }
    }
    return false;
}

/* `rolled` is the roll that the rotation has already. */
CR_NOINLINE static void pipeline_run_additives(cr_instance *instance, double rolled) {
    camrig_shot *shot = &instance->shot;
    instance->plain = false;
    instance->desired = cr_final_pose(instance);
    instance->context.world->last_tugs.asker = NULL; /* what hangs on the camera has just moved */
    size_t index = pipeline_run_through(instance, instance->aimed_count, CAMRIG_PHASE_COLLIDE);
    pipeline_reaim(instance);
    instance->reaimed = shot->rotation;
    index = pipeline_run_through(instance, index, CAMRIG_PHASE_TURN);
    instance->stable = cr_final_pose(instance);
    pipeline_run_noise(instance, index);
    if (shot->lens.roll != rolled) {
        double roll = (shot->lens.roll - rolled) * instance->context.motion_scale;
        shot->lens.roll = rolled + roll;
        shot->rotation = camrig_multiply(shot->rotation, camrig_axis_angle(camrig_v3(0, 1, 0), roll));
    }
    if (instance->guards) {
        cr_constrain(instance, false, instance->stable.position, shot);
        cr_constrain(instance, true, instance->stable.position, shot);
    }
}

/* What cr_advance_binding does, for the commonest target. */
static inline void pipeline_advance_targets(const camrig_world *world, cr_instance *instance) {
    cr_binding *binding = &instance->bindings[CR_CAMERA_TARGET];
    const cr_entity *entity = binding->entity;
    double per_second = instance->clock->per_second;
    if (entity && cr_is_direct(entity) && !entity->motion.physical && per_second > 0 && !instance->more_bindings) {
        camrig_target *target = &binding->target;
        target->previous = target->pose;
        target->pose = entity->def.local;
        target->velocity = camrig_scale(camrig_sub(target->pose.position, target->previous.position), per_second);
        target->physical = false;
        return;
    }
    for (int i = 0; i < (instance->more_bindings ? CR_BINDING_COUNT : 1); i++) {
        cr_advance_binding(world, instance, &instance->bindings[i], false);
    }
}

static inline void pipeline_set_context(const camrig_world *world, cr_instance *instance) {
    camrig_context *context = &instance->context;
    context->elapsed = instance->clock->elapsed;
    context->dt = instance->clock->dt;
    context->has_focus = instance->focus_in == world->step;
    context->blending_out = instance->outgoing_in == world->step;
    if (context->elapsed > 0) {
        context->start_position = instance->shot.position;
    }
    if (instance->input_in && instance->input_in != world->step) {
        instance->input_in = 0;
        context->input.mouse = (camrig_angles){0, 0};
        context->input.zoom = 0;
    }
}

/* Returns whether the tick is routine; if not, `cut` says whether it is a cut. */
static inline bool pipeline_begin(camrig_world *world, cr_instance *instance, bool *cut) {
    bool woke = instance->ticked_in + 1 != world->step;
    bool routine = !woke && !instance->pending && instance->revision == world->revision;
    instance->ticked_in = world->step;
    if (routine) {
        pipeline_advance_targets(world, instance);
    } else {
        *cut = cr_attend(world, instance, woke);
    }
    pipeline_set_context(world, instance);
    return routine;
}

static inline void pipeline_end(const camrig_world *world, cr_instance *instance, bool routine) {
    if (!routine) {
        cr_settle(instance);
    }
    if (instance->shot.snap_requested) {
        instance->shot.snap_requested = false;
        instance->pending |= CR_PENDING_SNAP;
    }
    instance->finished_in = world->step;
}

void cr_tick(camrig_world *world, cr_instance *instance) {
    if (instance->ticked_in == world->step) {
        return;
    }
    camrig_shot *shot = &instance->shot;
    bool cut = false;
    if (instance->reframes) {
        cr_restore_frame(instance);
    }
    bool routine = pipeline_begin(world, instance, &cut);
    shot->position = instance->authored_pose.position;
    shot->rotation = camrig_rotation_from_frame(shot, instance->authored_pose.rotation);
    shot->lens = instance->authored_lens;
    shot->input_shift = camrig_v3(0, 0, 0);
    shot->cut = cut;
    for (size_t i = 0; i < instance->aimed_count; i++) {
        pipeline_run(instance, i);
    }
    instance->plain = true;
    if (instance->slot_count > instance->aimed_count || shot->lens.roll != 0 || instance->guards) {
        pipeline_run_additives(instance, 0);
    }
    pipeline_end(world, instance, routine);
}

void cr_tick_on_view(camrig_world *world, cr_instance *own) {
    bool cut = false;
    own->authored_pose = cr_final_pose(own);
    own->authored_lens = own->shot.lens;
    bool routine = pipeline_begin(world, own, &cut);
    own->shot.cut |= cut;
    pipeline_run_additives(own, own->shot.lens.roll);
    pipeline_end(world, own, routine);
}
