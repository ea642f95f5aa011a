/* Target routing, and following each target from tick to tick. */
#include "world/targets.h"
#include "world/group.h"
#include "world/tick.h"

typedef struct {
    camrig_id root;   /* the target before any socket */
    camrig_id object; /* the one to follow */
} targets_route;

static camrig_id targets_socket(const camrig_world *world, camrig_id root, const char *socket) {
    const cr_object *object = *socket ? cr_lookup(world, root) : NULL;
    const cr_entity *found = object ? cr_find_descendant(object, socket) : NULL;
    return found ? found->object.id : root;
}

static targets_route targets_route_stage(const camrig_world *world, const cr_stage *stage, camrig_id target) {
    const camrig_routing *routing = &stage->routing;
    int mode = routing->target_mode;
    targets_route route = {target, target};
    if (mode == CAMRIG_TARGET_NONE) {
        return (targets_route){{0, 0}, {0, 0}};
    }
    if (cr_is_rerouted(routing)) {
        route.root = cr_rerouted_to(routing);
        route.object = route.root;
    } else if (mode == CAMRIG_TARGET_OFFSET_ENTITY) {
        route.object = targets_socket(world, target, routing->socket.text);
    } else if (mode == CAMRIG_TARGET_HEAD || stage->type->prefers_head) {
        route.object = targets_socket(world, target, "head");
    }
    if (stage->type->resolve_target) {
        route.object = stage->type->resolve_target(stage->params, world, route.object);
    }
    return route;
}

static bool targets_jumps(const camrig_world *world, const cr_instance *instance, const cr_object *object) {
    bool warps = instance->warps_in == world->step;
    return object->kind == CAMRIG_OBJECT_GROUP ? cr_group_jumps(world, (const cr_group *)object, warps)
                                               : cr_jumps(world, (const cr_entity *)object, warps);
}

typedef struct {
    bool snap, changed;
} targets_outcome;

/* Starts from where the new target was as the step began, so that its own move in this tick is still a ramp. */
static void targets_switch(camrig_world *world, cr_binding *binding, cr_object *object, int view) {
    double progress = world->progress;
    world->progress = world->span.from;
    cr_object_pose(world, object, view, &binding->target.pose);
    world->progress = progress;
    binding->undamped = binding->target.pose.position;
    binding->target.id = object->id;
    binding->target.radius = object->kind == CAMRIG_OBJECT_GROUP ? ((const cr_group *)object)->run.radius : 0;
    binding->target.present = true;
}

static targets_outcome targets_bind(camrig_world *world, cr_instance *instance, cr_binding *binding,
                                    targets_route route, bool glides) {
    int view = instance->context.view;
    cr_object *object = cr_lookup(world, route.object);
    const cr_group *group = cr_lookup_kind(world, route.object, CAMRIG_OBJECT_GROUP);
    binding->entity = cr_lookup_entity(world, route.object);
    if (!binding->entity && !(group && (group->run.placed || !group->run.empty))) {
        binding->target.lost = binding->target.present;
        return (targets_outcome){false, false};
    }
    bool swapped = !camrig_same_id(binding->root, route.root);
    targets_outcome outcome = {!binding->target.present || (swapped && !glides) ||
                                   targets_jumps(world, instance, object),
                               binding->target.lost || !camrig_same_id(binding->target.id, object->id)};
    if (outcome.changed) {
        targets_switch(world, binding, object, view);
    }
    binding->root = route.root;
    binding->target.lost = false;
    return outcome;
}

static cr_binding *targets_binding_of(const cr_slot *slot) { return (cr_binding *)slot->stage.target; }

static cr_binding targets_unbound(void) {
    return (cr_binding){.target = {.pose.rotation = camrig_identity(), .previous.rotation = camrig_identity()}};
}

static bool targets_same_route(targets_route a, targets_route b) {
    return camrig_same_id(a.root, b.root) && camrig_same_id(a.object, b.object);
}

/* A stage that is routed to the camera's own target shares that binding; a lost target stays where it was held. */
static bool targets_bind_stage(camrig_world *world, cr_instance *instance, cr_slot *slot, targets_route shared,
                               const cr_binding *was, bool glides) {
    cr_binding *own =
        &instance->bindings[slot->stage.type->phase == CAMRIG_PHASE_BODY ? CR_BODY_TARGET : CR_AIM_TARGET];
    targets_route route = targets_route_stage(world, slot->definition, shared.root);
    if (slot->definition->routing.target_mode == CAMRIG_TARGET_NONE || !slot->definition->enabled) {
        *own = targets_unbound();
        slot->stage.target = &own->target;
        return false;
    }
    if (targets_binding_of(slot) != own) {
        *own = *was;
    }
    targets_outcome outcome = targets_bind(world, instance, own, route, glides);
    cr_binding *first = &instance->bindings[CR_CAMERA_TARGET];
    bool shares = targets_same_route(route, shared) && camrig_same_id(own->target.id, first->target.id);
    slot->stage.target = shares ? &first->target : &own->target;
    slot->stage.changed |= outcome.changed;
    instance->pending |= outcome.changed ? CR_PENDING_GLIDE : 0;
    instance->binding_count = shares ? instance->binding_count : CR_BINDING_COUNT;
    if (shares) {
        /* Left as it is, it would tell equal states apart in a snapshot. */
        *own = targets_unbound();
    }
    return outcome.snap;
}

static const camrig_target *targets_subject(const cr_instance *instance) {
    const camrig_target *subject = &instance->bindings[CR_CAMERA_TARGET].target;
    for (size_t i = 0; i < instance->aimed_count; i++) {
        const camrig_stage *stage = &instance->slots[i].stage;
        bool is_body = stage->type->phase == CAMRIG_PHASE_BODY;
        if (stage->routing && stage->target->present &&
            ((is_body && cr_is_rerouted(stage->routing)) || !subject->present)) {
            subject = stage->target;
        }
    }
    return subject;
}

static camrig_id targets_proxy(const camrig_world *world, const cr_instance *instance) {
    const camrig_target *target = &instance->bindings[CR_CAMERA_TARGET].target;
    const cr_entity *proxy = cr_lookup_entity(world, target->present ? target->id : instance->subject->id);
    if (proxy && !proxy->proxy) {
        proxy = cr_find_descendant(&proxy->object, NULL);
    }
    if (!proxy && instance->camera) {
        proxy = cr_find_descendant(&instance->camera->object, NULL);
    }
    return proxy ? proxy->object.id : (camrig_id){0, 0};
}

static bool targets_is_missing(const camrig_world *world, const cr_binding *binding, bool needed) {
    const cr_group *group = cr_lookup_kind(world, binding->target.id, CAMRIG_OBJECT_GROUP);
    return binding->target.lost || (group && group->run.empty) || (needed && !binding->target.present);
}

static void targets_report_loss(camrig_world *world, cr_instance *instance) {
    const cr_binding *missing = NULL;
    for (size_t i = instance->slot_count; i-- > 0;) {
        const cr_slot *slot = &instance->slots[i];
        const camrig_routing *routing = slot->stage.routing;
        bool needed = routing && routing->target_mode != CAMRIG_TARGET_NONE && !slot->stage.type->target_optional;
        if (slot->definition->enabled && targets_is_missing(world, targets_binding_of(slot), needed)) {
            missing = targets_binding_of(slot);
        }
    }
    if (missing && !instance->said_lost && instance->camera) {
        cr_raise(world, (camrig_event){CAMRIG_EVENT_TARGET_LOST, instance->context.view, instance->context.camera,
                                       .other = missing->target.id});
    }
    instance->said_lost = missing != NULL;
}

static camrig_id targets_own(const camrig_world *world, const cr_instance *instance, bool *glides) {
    int view = instance->context.view;
    const cr_screen *screen = view < world->view_count ? world->screens[view] : NULL;
    if (!instance->camera) {
        *glides = true;
        return world->screens[view]->watched;
    }
    bool own = camrig_is_id(instance->rig->target) || !screen;
    *glides = instance->camera->glides_in == world->step || (!own && screen->glides_in == world->step);
    return own ? instance->rig->target : screen->def.rig.target;
}

camrig_id cr_followed_by(const camrig_world *world, const cr_instance *instance) {
    bool glides = false;
    camrig_id target = targets_own(world, instance, &glides);
    return instance->rig->body ? targets_route_stage(world, instance->rig->body, target).object : target;
}

bool cr_bind_targets(camrig_world *world, cr_instance *instance) {
    bool glides = false;
    camrig_id target = targets_own(world, instance, &glides);
    targets_route shared = {target, target};
    cr_binding *first = &instance->bindings[CR_CAMERA_TARGET];
    cr_binding was = *first;
    camrig_target last_subject = *instance->subject;
    bool first_snaps = targets_bind(world, instance, first, shared, glides).snap;
    bool snap = false;
    instance->binding_count = 1;
    /* The binding of a stage that has gone would go on naming an entity that may go too. */
    instance->bindings[CR_BODY_TARGET].entity = instance->bindings[CR_AIM_TARGET].entity = NULL;
    instance->context.body_target = instance->camera ? &first->target : NULL;
    for (size_t i = 0; i < instance->aimed_count; i++) {
        cr_slot *slot = &instance->slots[i];
        if (slot->stage.routing) {
            snap |= targets_bind_stage(world, instance, slot, shared, &was, glides);
        }
        if (slot->stage.type->phase == CAMRIG_PHASE_BODY && slot->stage.target->present) {
            instance->context.body_target = slot->stage.target;
        }
    }
    instance->subject = targets_subject(instance);
    bool subject_changed = last_subject.lost != instance->subject->lost
                               ? last_subject.lost
                               : !camrig_same_id(last_subject.id, instance->subject->id);
    if (subject_changed && last_subject.present) {
        camrig_vec3 *offset = &instance->inertia.offset.subject;
        *offset = camrig_add(*offset, camrig_sub(last_subject.pose.position, instance->subject->pose.position));
    }
    instance->pending |= subject_changed ? CR_PENDING_GLIDE : 0;
    for (size_t i = 0; i < instance->slot_count; i++) {
        camrig_stage *stage = &instance->slots[i].stage;
        if (!stage->routing) {
            stage->target = instance->subject;
            stage->changed |= subject_changed;
            snap |= first_snaps && instance->subject == &first->target;
        }
    }
    instance->proxy = targets_proxy(world, instance);
    targets_report_loss(world, instance);
    return snap;
}

/* Returns whether the camera that the entity hangs on, if there is one, has cut. */
static bool targets_tick_parent(camrig_world *world, cr_instance *instance, const cr_entity *entity) {
    while (entity && cr_parent_entity(entity)) {
        entity = cr_parent_entity(entity);
    }
    if (!entity || !entity->parent || entity->parent == (cr_object *)instance->camera) {
        return false;
    }
    cr_instance *parent = cr_instance_in((const cr_camera *)entity->parent, instance->context.view);
    instance->rides_camera = true;
    return cr_tick_other(world, parent) && (parent->shot.cut || parent->warps_in == world->step);
}

bool cr_tick_parent_cameras(camrig_world *world, cr_instance *instance) {
    bool cut = false;
    instance->rides_camera = false;
    for (int i = 0; instance->camera && i < instance->binding_count; i++) {
        const cr_binding *binding = &instance->bindings[i];
        const cr_group *group = cr_lookup_kind(world, binding->target.id, CAMRIG_OBJECT_GROUP);
        cut |= targets_tick_parent(world, instance, binding->entity);
        for (size_t k = 0; group && k < group->run.part_count; k++) {
            cut |= targets_tick_parent(world, instance, cr_lookup_entity(world, group->parts[k].entity));
        }
    }
    return cut;
}

CR_NOINLINE static camrig_vec3 targets_damp_group(const cr_instance *instance, cr_binding *binding,
                                                  const cr_group *group, bool snap) {
    camrig_damper damper = camrig_make_damper(snap ? 0 : group->def.halflife, instance->clock->elapsed);
    camrig_vec3 damped =
        camrig_damp_vec3(damper, binding->target.pose.position, binding->undamped, group->run.position);
    binding->undamped = group->run.position;
    binding->target.radius = group->run.radius;
    return damped;
}

static void targets_advance(const camrig_world *world, const cr_instance *instance, cr_binding *binding, bool snap) {
    camrig_target *target = &binding->target;
    const cr_entity *entity = binding->entity;
    cr_group *group = entity || binding->target.lost ? NULL : cr_lookup_kind(world, target->id, CAMRIG_OBJECT_GROUP);
    CR_COPY_POSE(&target->previous, &target->pose);
    if (entity) {
        camrig_pose pose = cr_entity_pose(world, entity, instance->context.view);
        CR_COPY_POSE(&target->pose, &pose);
    } else if (group && cr_sample_group(world, group)) {
        target->pose.position = targets_damp_group(instance, binding, group, snap);
    }
    if (snap) {
        target->previous = target->pose;
    }
    target->ground = entity ? (camrig_ground)entity->def.ground : CAMRIG_GROUND_AUTO;
    target->physical = entity && entity->motion.physical;
    if (target->physical) {
        target->velocity = camrig_sub(entity->motion.velocity, instance->ride.carrier_rate.velocity);
    } else if (snap || instance->clock->per_second > 0) {
        camrig_vec3 move = camrig_sub(target->pose.position, target->previous.position);
        target->velocity = camrig_add_scaled(instance->ride.coasting, move, instance->clock->per_second);
    }
}

void cr_advance_targets(const camrig_world *world, cr_instance *instance, bool snap) {
    for (int i = 0; i < instance->binding_count; i++) {
        targets_advance(world, instance, &instance->bindings[i], snap);
    }
}
