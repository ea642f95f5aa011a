/* Keeps each instance's slots in line with its stages. A stage that stays, or keeps its type, keeps its state. */
#include "world/slots.h"
#include "world/tick.h"

#include <string.h>

enum { SLOTS_MOST = CAMRIG_MAX_ADDITIVES + 2 };

typedef struct {
    cr_stage *stages[SLOTS_MOST];
    size_t count;
    size_t size; /* of the slots and their states */
} slots_plan;

static void slots_plan_stage(slots_plan *plan, cr_stage *stage) {
    if (stage) {
        size_t place = plan->count++;
        for (; place > 0 && plan->stages[place - 1]->type->phase > stage->type->phase; place--) {
            plan->stages[place] = plan->stages[place - 1];
        }
        plan->stages[place] = stage;
        plan->size += cr_aligned(stage->type->state.size);
    }
}

static void slots_make_plan(slots_plan *plan, const cr_rig *rig) {
    plan->count = 0;
    plan->size = 0;
    slots_plan_stage(plan, rig->body);
    slots_plan_stage(plan, rig->aim);
    for (size_t i = 0; i < rig->additives.count; i++) {
        slots_plan_stage(plan, ((cr_stage **)rig->additives.items)[i]);
    }
    plan->size += cr_aligned(plan->count * sizeof(cr_slot));
}

static bool slots_plan_has(const slots_plan *plan, const cr_stage *stage) {
    size_t i = 0;
    while (i < plan->count && plan->stages[i] != stage) {
        i++;
    }
    return i < plan->count;
}

/* The old slot of this stage, or else the first whose own stage is gone and had this type. */
static cr_slot *slots_predecessor(const cr_instance *instance, const slots_plan *plan, const cr_stage *stage) {
    cr_slot *same_type = NULL;
    for (size_t i = instance->slot_count; i-- > 0;) {
        cr_slot *old = &instance->slots[i];
        if (old->definition == stage) {
            return old;
        }
        if (old->definition && old->stage.type == stage->type && !slots_plan_has(plan, old->definition)) {
            same_type = old;
        }
    }
    return same_type;
}

static void slots_link(cr_slot *slot, cr_stage *stage) {
    bool routed = stage->type->phase == CAMRIG_PHASE_BODY || stage->type->phase == CAMRIG_PHASE_AIM;
    slot->definition = stage;
    slot->stage.type = stage->type;
    slot->stage.params = stage->params;
    slot->stage.derived = stage->derived;
    slot->stage.routing = routed ? &stage->routing : NULL;
}

static void slots_fill(cr_instance *instance, const slots_plan *plan, cr_slot *slot, cr_stage *stage, void *state) {
    cr_slot *old = slots_predecessor(instance, plan, stage);
    if (old) {
        *slot = *old;
        memcpy(state, old->stage.state, stage->type->state.size);
        slot->stage.changed |= old->definition != stage;
        slot->faulted &= old->definition == stage;
        old->definition = NULL;
    } else {
        *slot = (cr_slot){.stage.target = instance->subject, .pose = instance->desired, .fresh = true};
    }
    slot->stage.state = state;
    slots_link(slot, stage);
}

static void slots_install(camrig_world *world, cr_instance *instance, const slots_plan *plan, cr_slot *slots) {
    char *state = (char *)slots + cr_aligned(plan->count * sizeof *slots);
    memset(instance->phase_starts, 0, sizeof instance->phase_starts);
    instance->chooses = false;
    for (size_t i = 0; i < plan->count; i++) {
        slots_fill(instance, plan, &slots[i], plan->stages[i], state);
        state += cr_aligned(plan->stages[i]->type->state.size);
        for (int later = (int)plan->stages[i]->type->phase + 1; later <= CAMRIG_PHASE_COUNT; later++) {
            instance->phase_starts[later]++;
        }
        instance->chooses |= plan->stages[i]->type->nominates;
    }
    for (size_t i = 0; i < instance->slot_count; i++) {
        if (instance->slots[i].definition && instance->slots[i].runs) {
            cr_stop_stage(instance, &instance->slots[i]);
            instance->pending |= CR_PENDING_CUT;
        }
    }
    cr_free(world, instance->slots);
    instance->slots = slots;
    instance->slot_count = plan->count;
    instance->aimed_count = instance->phase_starts[CAMRIG_PHASE_PULL];
    instance->pending |= CR_PENDING_GLIDE;
}

camrig_result cr_fit_slots(camrig_world *world, cr_instance *instance) {
    slots_plan plan;
    slots_make_plan(&plan, instance->rig);
    cr_slot *slots = cr_allocate(world, plan.size);
    if (!slots) {
        return CAMRIG_NO_MEMORY;
    }
    slots_install(world, instance, &plan, slots);
    return CAMRIG_OK;
}

void cr_start_instance(camrig_world *world, cr_instance *instance, camrig_id owner, const cr_rig *rig) {
    camrig_pose nowhere = {{0, 0, 0}, camrig_identity()};
    instance->binding_count = 1;
    instance->desired = instance->stable = nowhere;
    instance->inertia.last.rotation = nowhere.rotation;
    instance->rig = rig;
    instance->clock = &world->clocks[CR_GAME_CLOCK];
    instance->context.world = world;
    instance->context.camera = owner;
    instance->shot.rotation = camrig_identity();
    instance->shot.frame = instance->own_frame = camrig_identity();
    instance->subject = &instance->bindings[CR_CAMERA_TARGET].target;
    for (int i = 0; i < CR_BINDING_COUNT; i++) {
        instance->bindings[i].target = (camrig_target){.pose = nowhere, .previous = nowhere};
    }
}

static void slots_add_instance(camrig_world *world, cr_camera *camera, cr_instance *instance) {
    cr_start_instance(world, instance, camera->object.id, &camera->def.rig);
    instance->camera = camera;
    instance->index = camera->instance_count;
    camera->instances[camera->instance_count++] = instance;
    cr_find_view(world, instance);
    cr_configure(world, instance);
}

camrig_result cr_fit_instances(camrig_world *world, cr_camera *camera, int count) {
    slots_plan plan;
    cr_slot *slots[CAMRIG_MAX_VIEWS] = {0};
    cr_instance *added[CAMRIG_MAX_VIEWS] = {0};
    bool allocated = true;
    slots_make_plan(&plan, &camera->def.rig);
    count = count > camera->instance_count ? count : camera->instance_count;
    for (int i = 0; i < count && allocated; i++) {
        bool is_new = i > 0 && i >= camera->instance_count;
        slots[i] = cr_allocate(world, plan.size);
        added[i] = is_new ? cr_allocate(world, sizeof(cr_instance)) : NULL;
        allocated = slots[i] && (added[i] || !is_new);
    }
    for (int i = 0; i < count; i++) {
        if (!allocated) {
            cr_free(world, slots[i]);
            cr_free(world, added[i]);
            continue;
        }
        if (i == camera->instance_count) {
            slots_add_instance(world, camera, added[i] ? added[i] : &camera->first);
        }
        slots_install(world, camera->instances[i], &plan, slots[i]);
    }
    return allocated ? CAMRIG_OK : CAMRIG_NO_MEMORY;
}

bool cr_reserve_instances(camrig_world *world, cr_camera *camera, int count) {
    slots_plan plan;
    slots_make_plan(&plan, &camera->def.rig);
    for (int i = camera->instance_count; i < count; i++) {
        cr_instance *instance = camera->instances[i] = cr_allocate(world, sizeof *instance);
        if (instance) {
            instance->slots = cr_allocate(world, plan.size);
        }
        if (!instance || !instance->slots) {
            return false;
        }
    }
    return true;
}

void cr_end_reserve(camrig_world *world, cr_camera *camera, bool keep) {
    for (int i = camera->instance_count; i < CAMRIG_MAX_VIEWS && camera->instances[i]; i++) {
        cr_instance *instance = camera->instances[i];
        cr_slot *slots = instance->slots;
        if (keep) {
            slots_plan plan;
            slots_make_plan(&plan, &camera->def.rig);
            instance->slots = NULL;
            slots_add_instance(world, camera, instance);
            slots_install(world, instance, &plan, slots);
        } else {
            cr_free(world, slots);
            cr_free(world, instance);
            camera->instances[i] = NULL;
        }
    }
}

void cr_touch_stage(cr_instance *instance, const cr_stage *stage) {
    for (size_t i = 0; i < instance->slot_count; i++) {
        cr_slot *slot = &instance->slots[i];
        if (slot->definition == stage) {
            slot->stage.derived = stage->derived;
            slot->stage.changed = true;
            slot->faulted = false;
        }
    }
    instance->pending |= CR_PENDING_WRITE;
}

/* The first field from `offset` on that is kept, or may hold one that is. */
static const camrig_field *slots_next_kept(const camrig_table *table, size_t offset) {
    const camrig_field *next = NULL;
    for (size_t i = 0; i < table->count; i++) {
        const camrig_field *field = &table->fields[i];
        if ((field->kept || (field->kind == CAMRIG_FIELD_STRUCT && field->table->size > 0)) &&
            field->offset >= offset && (!next || field->offset < next->offset)) {
            next = field;
        }
    }
    return next;
}

static void slots_reset(const camrig_table *table, char *state) {
    size_t done = 0;
    for (const camrig_field *field; (field = slots_next_kept(table, done)) != NULL;) {
        memset(state + done, 0, field->offset - done);
        done = field->offset;
        for (size_t k = 0; k == 0 || k < field->repeat; k++) {
            if (!field->kept) {
                slots_reset(field->table, state + done);
            }
            done += camrig_field_size(field);
        }
    }
    memset(state + done, 0, table->size - done);
}

void cr_reset_state(const cr_slot *slot) { slots_reset(&slot->stage.type->state, slot->stage.state); }
