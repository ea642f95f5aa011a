/* What a tick does only now and then: taking in writes, starting, stopping and snapping stages, and signals. */
#include "world/faults.h"
#include "world/slots.h"
#include "world/tick.h"

/* Degrees a second. A frame that is set in every step turns slower than this, and a faster turn is a cut. */
#define CHANGES_FASTEST_FRAME_TURN 360.0

static bool changes_is_addressed(const cr_instance *instance, camrig_camera to) {
    if (!camrig_is_id(to.id)) {
        return true;
    }
    return camrig_same_id(to.id, instance->context.camera) &&
           (to.view_tag == 0 || cr_instance_in(instance->camera, (int)to.view_tag - 1) == instance);
}

CR_NOINLINE void cr_deliver(const cr_instance *instance, const camrig_stage *stage) {
    const camrig_context *context = &instance->context;
    const camrig_shot *shot = &instance->shot;
    const camrig_world *world = context->world;
    const camrig_stage_type *type = stage->type;
    bool adopts = (instance->pending & CR_PENDING_ORBIT) ||
                  ((instance->pending & CR_PENDING_INHERIT) && type->phase <= CAMRIG_PHASE_AIM);
    if (adopts && type->adopt_pose) {
        type->adopt_pose(stage, context, shot, &instance->handoff);
    }
    for (size_t i = 0; type->signal && i < world->signal_count; i++) {
        if (changes_is_addressed(instance, world->signals[i].camera)) {
            type->signal(stage, context, shot, &world->signals[i].signal);
        }
    }
}

static bool changes_lacks_target(const cr_slot *slot) {
    const cr_binding *binding = (const cr_binding *)slot->stage.target;
    return slot->stage.routing && !slot->stage.type->target_optional &&
           (binding->target.lost || !binding->target.present);
}

void cr_stop_stage(const cr_instance *instance, const cr_slot *slot) {
    cr_event_queue *events = &instance->context.world->events;
    if (slot->stage.type->stop) {
        events->holds = true;
        slot->stage.type->stop(&slot->stage, &instance->context);
        events->holds = false;
    }
}

void cr_stop_stages(const cr_instance *instance) {
    for (size_t i = 0; i < instance->slot_count; i++) {
        cr_stop_stage(instance, &instance->slots[i]);
    }
}

/* Returns whether the stage starts or stops in a way that may make the pose jump. */
static bool changes_slot(const cr_instance *instance, cr_slot *slot, bool snap) {
    bool ran = slot->runs;
    slot->faulted &= !snap;
    slot->runs = slot->definition->enabled && !slot->faulted && !changes_lacks_target(slot);
    bool holds = !slot->runs && cr_slot_holds(slot);
    if (ran && !slot->runs) {
        cr_stop_stage(instance, slot);
    }
    slot->stage.restart =
        slot->runs && (slot->fresh || instance->context.woke || (instance->pending & CR_PENDING_SNAP));
    slot->fresh |= snap || (!slot->runs && !holds);
    slot->stage.snap = slot->runs && slot->fresh;
    if (slot->stage.snap) {
        cr_reset_state(slot);
        slot->fresh = false;
    }
    return slot->stage.snap || (ran && !slot->runs && !holds);
}

void cr_find_view(const camrig_world *world, cr_instance *instance) {
    const cr_camera *camera = instance->camera;
    int scope = camera ? camera->def.scope : CR_EACH_VIEW;
    instance->context.view = scope == CR_EACH_VIEW ? instance->index : scope == CR_SHARED ? 0 : camera->def.view;
    double aspect = 0;
    double comfort = 0;
    instance->fov_offset = 0;
    for (int view = 0; view < world->view_count; view++) {
        const cr_screen *screen = world->screens[view];
        if (view == instance->context.view ||
            (camera &&
             (scope == CR_SHARED || (scope == CR_ONE_VIEW && camrig_same_id(screen->dispatched, camera->object.id))))) {
            /* A shared camera is ready for the whole screen before the views converge on it. */
            double whole = scope == CR_SHARED && world->view_count > 1 ? screen->def.converged_aspect : 0;
            aspect =
                camrig_max(aspect, camrig_max(camera ? screen->def.aspect : cr_drawn_aspect(world, screen), whole));
            comfort = camrig_max(comfort, screen->def.comfort);
            double offset = screen->def.options.fov_offset;
            instance->fov_offset = fabs(offset) > fabs(instance->fov_offset) ? offset : instance->fov_offset;
        }
    }
    instance->context.aspect = aspect > 0 ? aspect : world->screens[0]->def.aspect;
    instance->context.motion_scale = 1 - comfort;
}

void cr_configure(camrig_world *world, cr_instance *instance) {
    camrig_context *context = &instance->context;
    const cr_camera_def *def = instance->camera ? &instance->camera->def : NULL;
    if (!def) {
        return;
    }
    bool moved = context->authored.yaw != def->yaw || context->authored.pitch != def->pitch ||
                 !camrig_same_vec3(instance->authored_pose.position, cr_authored_position(instance));
    for (size_t i = 0; moved && i < instance->aimed_count; i++) {
        instance->slots[i].stage.changed = true;
    }
    context->authored = (camrig_angles){def->yaw, def->pitch};
    context->always_update = def->always_update;
    context->aim_from_start = def->aim_origin != 0;
    instance->clock = &world->clocks[def->clock];
    instance->authored_pose = (camrig_pose){cr_authored_position(instance), camrig_from_angles(context->authored)};
    instance->authored_lens = cr_lens_for(&def->lens, context->aspect);
    if (instance->fov_offset != 0) {
        instance->authored_lens.fov = camrig_clamp(instance->authored_lens.fov + instance->fov_offset, 1, 179);
    }
    if (instance->ticked_in == 0) {
        instance->shot.position = instance->authored_pose.position;
        instance->shot.rotation = camrig_rotation_from_frame(&instance->shot, instance->authored_pose.rotation);
        instance->shot.lens = instance->authored_lens;
        instance->desired = instance->stable = cr_final_pose(instance);
    }
}

static void changes_forget_shot(cr_instance *instance) {
    camrig_shot *shot = &instance->shot;
    shot->has_look_at = instance->has_aimed = false;
    shot->look_at = camrig_v3(0, 0, 0);
    shot->nominee = (camrig_id){0, 0};
}

void cr_find_guards(cr_instance *instance) {
    instance->guards = 0;
    for (size_t i = 0; i < instance->slot_count; i++) {
        const cr_slot *slot = &instance->slots[i];
        instance->guards |= (uint32_t)(slot->runs && slot->stage.type->constrain) << slot->stage.type->phase;
    }
}

/* Nothing lies between two projections, or between two frames that are far apart. */
static bool changes_jump(const cr_instance *instance) {
    const cr_camera *camera = instance->camera;
    double longest = camrig_max(instance->clock->elapsed * instance->context.world->span.count, 1 / 60.0);
    return camera && (cr_lens_for(&camera->def.lens, 1).orthographic != instance->authored_lens.orthographic ||
                      instance->frame_turn > CHANGES_FASTEST_FRAME_TURN * camrig_min(longest, 1 / 20.0));
}

bool cr_apply_changes(cr_instance *instance, bool snap) {
    bool cut = snap || (instance->pending & CR_PENDING_CUT) || changes_jump(instance);
    for (size_t i = 0; i < instance->slot_count; i++) {
        cut |= changes_slot(instance, &instance->slots[i], snap);
    }
    cr_find_guards(instance);
    if (cut) {
        cr_drop_inertia(&instance->inertia);
    }
    if (cut && instance->camera) {
        changes_forget_shot(instance);
    }
    if (snap) {
        instance->reaim = (camrig_angles){0, 0};
        instance->reaim_catching_up = false;
    }
    instance->frame_turn = 0;
    return cut;
}

CR_NOINLINE void cr_clear_changes(cr_instance *instance) {
    for (size_t i = 0; i < instance->slot_count; i++) {
        camrig_stage *stage = &instance->slots[i].stage;
        stage->snap = stage->restart = false;
        stage->changed &= !instance->slots[i].runs;
    }
    instance->pending = instance->shot.snap_requested ? CR_PENDING_SNAP : 0;
    instance->shot.snap_requested = false;
}
