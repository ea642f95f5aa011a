/* All that a tick does only now and then: waking, snapping, new targets, signals, and stages that cannot run. */
#include "world/faults.h"
#include "world/slots.h"
#include "world/targets.h"
#include "world/tick.h"

static void attend_idle(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    (void)stage;
    (void)context;
    (void)shot;
}

static bool attend_is_addressed(const cr_instance *instance, camrig_camera to) {
    if (!camrig_is_id(to.id)) {
        return true;
    }
    return camrig_same_id(to.id, instance->context.camera) &&
           (to.view_tag == 0 || cr_instance_in(instance->camera, (int)to.view_tag - 1) == instance);
}

static void attend_deliver(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const camrig_world *world = context->world;
    const cr_instance *instance = cr_instance_of(context);
    const camrig_stage_type *type = stage->type;
    bool adopts = (instance->pending & CR_PENDING_ORBIT) ||
                  ((instance->pending & CR_PENDING_INHERIT) && type->phase == CAMRIG_PHASE_BODY);
    if (adopts && type->adopt_pose) {
        type->adopt_pose(stage, context, shot, &instance->handoff);
    }
    for (size_t i = 0; type->signal && i < world->signal_count; i++) {
        if (attend_is_addressed(instance, world->signals[i].camera)) {
            type->signal(stage, context, shot, &world->signals[i].signal);
        }
    }
    if (type->evaluate) {
        (type->phase == CAMRIG_PHASE_AIM ? cr_evaluate_aim : cr_evaluate_warily)(stage, context, shot);
    }
}

static bool attend_lacks_target(const cr_slot *slot) {
    const cr_binding *binding = (const cr_binding *)slot->stage.target;
    return slot->stage.routing && !slot->stage.type->target_optional &&
           (binding->target.lost || !binding->target.present);
}

/* Returns whether the stage starts or stops in a way that may make the pose jump. */
static bool attend_slot(cr_slot *slot, bool snap) {
    bool enabled = slot->definition->enabled;
    bool ran = slot->runs;
    slot->faulted &= !snap;
    slot->runs = enabled && !slot->faulted && !attend_lacks_target(slot);
    bool holds = enabled && !slot->runs && (slot->faulted || slot->stage.target->present);
    slot->evaluate = slot->runs ? attend_deliver : holds ? cr_hold_stage : attend_idle;
    slot->fresh |= snap || (!slot->runs && !holds);
    slot->stage.snap = slot->runs && slot->fresh;
    if (slot->stage.snap) {
        cr_reset_state(slot);
        slot->fresh = false;
    }
    return slot->stage.snap || (ran && !slot->runs && !holds);
}

static void attend_views(const camrig_world *world, cr_instance *instance) {
    const cr_camera *camera = instance->camera;
    double aspect = 0;
    double comfort = 0;
    for (int view = 0; view < world->view_count; view++) {
        const cr_screen *screen = world->screens[view];
        if (view == instance->context.view ||
            (camera && (camera->def.scope == CR_SHARED ||
                        (camera->def.scope == CR_ONE_VIEW && camrig_same_id(screen->dispatched, camera->object.id))))) {
            aspect = camrig_max(aspect, screen->def.aspect);
            comfort = camrig_max(comfort, screen->def.comfort);
        }
    }
    instance->context.aspect = aspect > 0 ? aspect : world->screens[0]->def.aspect;
    instance->context.motion_scale = 1 - comfort;
}

void cr_configure(camrig_world *world, cr_instance *instance) {
    camrig_context *context = &instance->context;
    const cr_camera_def *def = instance->camera ? &instance->camera->def : NULL;
    context->view = !def || def->scope == CR_EACH_VIEW ? instance->index : def->scope == CR_SHARED ? 0 : def->view;
    attend_views(world, instance);
    if (!def) {
        return;
    }
    bool moved = context->authored.yaw != def->yaw || context->authored.pitch != def->pitch ||
                 !camrig_same_vec3(instance->authored_pose.position, def->position);
    for (size_t i = 0; moved && i < instance->aimed_count; i++) {
        instance->slots[i].stage.changed = true;
    }
    context->authored = (camrig_angles){def->yaw, def->pitch};
    context->always_update = def->always_update;
    context->aim_from_start = def->aim_origin != 0;
    instance->clock = &world->clocks[def->clock];
    instance->authored_pose = (camrig_pose){def->position, camrig_from_angles(context->authored)};
    instance->authored_lens = cr_lens_for(&def->lens, context->aspect);
    if (instance->ticked_in == 0) {
        instance->shot.position = def->position;
        instance->shot.rotation = camrig_rotation_from_frame(&instance->shot, instance->authored_pose.rotation);
        instance->shot.lens = instance->authored_lens;
    }
}

static void attend_forget_shot(cr_instance *instance) {
    camrig_shot *shot = &instance->shot;
    shot->has_look_at = false;
    shot->look_at = camrig_v3(0, 0, 0);
    shot->body_anchor = instance->subject->pose.position;
    shot->nominee = (camrig_id){0, 0};
}

void cr_find_guards(cr_instance *instance) {
    instance->guards = 0;
    for (size_t i = 0; i < instance->slot_count; i++) {
        const cr_slot *slot = &instance->slots[i];
        instance->guards |= (uint32_t)(slot->runs && slot->stage.type->constrain) << slot->stage.type->phase;
    }
}

CR_NOINLINE bool cr_attend(camrig_world *world, cr_instance *instance, bool woke) {
    cr_configure(world, instance);
    camrig_target subject = *instance->subject;
    bool snap = cr_bind_targets(world, instance);
    snap |= woke || (instance->pending & (CR_PENDING_SNAP | CR_PENDING_ORBIT | CR_PENDING_INHERIT));
    cr_advance_bindings(world, instance, snap);
    bool cut = snap || (instance->pending & CR_PENDING_CUT);
    instance->reframes = false;
    for (size_t i = 0; i < instance->slot_count; i++) {
        cr_slot *slot = &instance->slots[i];
        cut |= attend_slot(slot, snap);
        instance->reframes |= slot->runs && slot->stage.type->phase == CAMRIG_PHASE_FRAME;
    }
    cr_find_guards(instance);
    cr_begin_drift(instance, &subject, cut);
    if (cut && instance->camera) {
        attend_forget_shot(instance);
    }
    if (snap) {
        instance->reaim = (camrig_bearing){{1, 1}, {0, 0}};
        instance->reaim_catching_up = false;
    }
    instance->context.input.reset = instance->pending & CR_PENDING_RESET;
    instance->pending = (instance->pending & (CR_PENDING_ORBIT | CR_PENDING_INHERIT)) | (snap ? CR_PENDING_SNAP : 0);
    instance->revision = world->revision;
    return cut;
}

CR_NOINLINE void cr_settle(cr_instance *instance) {
    for (size_t i = 0; i < instance->slot_count; i++) {
        cr_slot *slot = &instance->slots[i];
        if (slot->runs) {
            slot->stage.snap = false;
            slot->stage.changed = false;
            cr_evaluator *own = slot->stage.type->evaluate;
            slot->evaluate = !own ? attend_idle : slot->built_in ? own : cr_evaluate_warily;
        }
    }
    instance->context.input.reset = false;
    const cr_drift *drift = &instance->drift;
    bool drifts = camrig_dot(drift->look_at, drift->look_at) + camrig_dot(drift->subject, drift->subject) > 0;
    instance->pending = drifts ? CR_PENDING_WRITE : 0;
}
