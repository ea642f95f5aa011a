/* One tick of one instance: see to what has changed, move its targets on, and run its stages. */
#include "world/tick.h"

#include "world/targets.h"

/* Each level of cameras that read cameras takes a little of the stack. */
enum { TICK_DEEPEST = 16 };

/* The shortest half-life among the body and the aim, if they were written to. */
static double tick_edited_halflife(const cr_instance *instance) {
    double shortest = INFINITY;
    for (size_t i = 0; i < instance->aimed_count; i++) {
        const camrig_stage *stage = &instance->slots[i].stage;
        bool edited = stage->changed && stage->routing && instance->slots[i].runs;
        shortest = edited ? camrig_min(shortest, stage->routing->halflife) : shortest;
    }
    return shortest;
}

static bool tick_has_changed_stage(const cr_instance *instance) {
    for (size_t i = 0; i < instance->slot_count; i++) {
        const cr_slot *slot = &instance->slots[i];
        if (slot->runs && slot->stage.changed && slot->stage.type->phase <= CAMRIG_PHASE_TURN) {
            return true;
        }
    }
    return false;
}

/* A change that the library knows of happens in an instant at the start of the tick, before anything has moved. */
static void tick_jump(camrig_world *world, cr_instance *instance, bool eased) {
    camrig_context context = instance->context;
    camrig_shot shot = instance->shot;
    unsigned pending = instance->pending;
    instance->pending = 0;
    instance->context.elapsed = instance->context.dt = 0;
    instance->context.input = (camrig_input){0};
    for (int i = 0; i < instance->binding_count; i++) {
        instance->bindings[i].target.previous = instance->bindings[i].target.pose;
    }
    world->progress = world->span.from;
    cr_run_jump(instance, eased);
    instance->pending = pending;
    instance->context = context;
    if (instance->camera) {
        instance->shot.position = shot.position;
    } else {
        shot.cut = instance->shot.cut;
        instance->shot = shot;
    }
}

/* Returns whether the instance snaps. */
CR_NOINLINE static bool tick_take_changes(camrig_world *world, cr_instance *instance, bool snap) {
    double edited_halflife = tick_edited_halflife(instance);
    double aspect = instance->context.aspect;
    cr_find_view(world, instance);
    snap |= cr_bind_targets(world, instance);
    snap |= cr_tick_parent_cameras(world, instance);
    snap |= (instance->pending & (CR_PENDING_SNAP | CR_PENDING_ORBIT | CR_PENDING_INHERIT)) != 0;
    /* A write to a stage without a half-life applies as it is made. */
    bool eased = edited_halflife < INFINITY ? edited_halflife > 0 : instance->pending & CR_PENDING_GLIDE;
    /* A new aspect is no motion in the world, so what it does to zones and fits is eased. */
    eased |= instance->context.aspect != aspect;
    instance->pending |= instance->context.aspect != aspect ? CR_PENDING_ASPECT : 0;
    instance->shot.cut = cr_apply_changes(instance, snap);
    if (!instance->shot.cut && (eased || tick_has_changed_stage(instance))) {
        tick_jump(world, instance, eased);
    }
    cr_configure(world, instance);
    instance->pending |= CR_PENDING_WRITE | (snap ? CR_PENDING_SNAP : 0);
    instance->revision = world->revision;
    return snap;
}

static void tick_set_context(const camrig_world *world, cr_instance *instance) {
    camrig_context *context = &instance->context;
    context->elapsed = instance->clock->elapsed;
    context->dt = instance->clock->dt;
    context->has_focus = instance->focus_in == world->step;
    context->blending_out = instance->outgoing_in == world->step;
    if (context->elapsed > 0) {
        cr_copy_vec3(&context->start_position, &instance->shot.position);
        cr_copy_quat(&context->start_rotation, &instance->shot.rotation);
    }
    instance->has_input |= instance->heard_views || (instance->pending & CR_PENDING_RESET);
    /* A restore may have gone back to before the first input. */
    if (instance->has_input || instance->pending) {
        cr_gather_input(world, instance);
    }
    context->input.elapsed = instance->clock->players_elapsed;
    context->input.dt = instance->clock->players_dt;
}

CR_NOINLINE CR_FLATTEN void cr_tick(camrig_world *world, cr_instance *instance) {
    if (instance->ticked_in == world->step) {
        return;
    }
    double callers_progress = world->progress;
    bool woke = instance->ticked_in + 1 != world->step;
    bool same_frame = !woke && world->step != world->span.first;
    bool snap = false;
    instance->ticked_in = world->step;
    instance->context.woke = woke;
    instance->shot.cut = false;
    world->awake.count++;
    world->awake.continuing += !woke;
    world->progress = world->span.to;
    if (CR_RARELY(woke || instance->pending || instance->revision != world->revision || instance->rides_camera)) {
        snap = tick_take_changes(world, instance, woke);
    }
    /* A game may move a target far and ask for a snap, so the sub-steps of that frame all see where it ends. */
    instance->snapped = snap || (same_frame && instance->snapped);
    world->progress = instance->snapped ? 1 : world->span.to;
    cr_ride_carrier(world, instance, snap);
    cr_advance_targets(world, instance, snap);
    tick_set_context(world, instance);
    if (!instance->camera) {
        /* A view's stages start from what it shows. */
        instance->authored_pose = cr_final_pose(instance);
        instance->authored_lens = instance->shot.lens;
    } else if (instance->shot.cut) {
        instance->shot.body_anchor = instance->subject->pose.position;
    }
    if (instance->pending & CR_PENDING_INHERIT) {
        cr_match_facing(instance);
    }
    cr_run_pipeline(instance);
    if (instance->pending || instance->shot.snap_requested) {
        cr_clear_changes(instance);
    }
    instance->has_cut = instance->shot.cut || instance->warps_in == world->step || (same_frame && instance->has_cut);
    instance->heard_views = 0;
    instance->finished_in = world->step;
    world->progress = callers_progress;
}

bool cr_tick_other(camrig_world *world, cr_instance *instance) {
    if (world->tick_depth == TICK_DEEPEST) {
        return false;
    }
    if (world->stepping) {
        world->tick_depth++;
        cr_tick(world, instance);
        world->tick_depth--;
    }
    return instance->finished_in == instance->ticked_in;
}
