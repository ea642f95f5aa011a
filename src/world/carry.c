#include "world/carry.h"

void cr_carry_entity(cr_entity *entity, camrig_pose by) {
    cr_motion *motion = &entity->motion;
    entity->def.local = camrig_compose(by, entity->def.local);
    motion->before = camrig_compose(by, motion->before);
    for (int i = 0; i < motion->sample_count; i++) {
        motion->samples[i].pose = camrig_compose(by, motion->samples[i].pose);
    }
}

/* A rigid transform with its rotation as a matrix too, since a camera on a carrier has dozens of points to move in
 * every tick. */
typedef struct {
    camrig_pose pose;
    camrig_vec3 right, forward, up;
} carry_map;

static carry_map carry_map_of(camrig_pose by) {
    camrig_quat q = by.rotation;
    camrig_vec3 twice = {2 * q.x, 2 * q.y, 2 * q.z};
    return (carry_map){
        by,
        {1 - twice.y * q.y - twice.z * q.z, twice.x * q.y + twice.z * q.w, twice.x * q.z - twice.y * q.w},
        {twice.x * q.y - twice.z * q.w, 1 - twice.x * q.x - twice.z * q.z, twice.y * q.z + twice.x * q.w},
        {twice.x * q.z + twice.y * q.w, twice.y * q.z - twice.x * q.w, 1 - twice.x * q.x - twice.y * q.y}};
}

static inline camrig_vec3 carry_turned(const carry_map *by, camrig_vec3 v) {
    return camrig_add_scaled(camrig_add_scaled(camrig_scale(by->right, v.x), by->forward, v.y), by->up, v.z);
}

static inline void carry_vector(const carry_map *by, camrig_vec3 *vector) { *vector = carry_turned(by, *vector); }

static inline void carry_point(const carry_map *by, camrig_vec3 *point) {
    *point = camrig_add(by->pose.position, carry_turned(by, *point));
}

static inline void carry_rotation(const carry_map *by, camrig_quat *rotation) {
    *rotation = camrig_multiply(by->pose.rotation, *rotation);
}

static inline void carry_pose(const carry_map *by, camrig_pose *pose) {
    carry_point(by, &pose->position);
    carry_rotation(by, &pose->rotation);
}

void cr_carry_group(cr_group *group, camrig_pose transform) {
    const carry_map map = carry_map_of(transform);
    const carry_map *by = &map;
    carry_point(by, &group->run.held);
    carry_point(by, &group->run.position);
    for (size_t i = 0; i < group->run.part_count; i++) {
        carry_point(by, &group->parts[i].position);
    }
    for (size_t i = 0; i < group->run.extent_count; i++) {
        carry_point(by, &group->extents[i].position);
    }
}

static void carry_state(const camrig_table *table, void *state, const carry_map *by) {
    for (size_t index = 0; index < table->count; index++) {
        const camrig_field *field = &table->fields[index];
        if (field->kind < CAMRIG_FIELD_POINT) {
            continue;
        }
        void *at = cr_field_at(field, state);
        for (size_t i = 0; i == 0 || i < field->repeat; i++) {
            if (field->kind == CAMRIG_FIELD_POINT) {
                carry_point(by, (camrig_vec3 *)at + i);
            } else if (field->kind == CAMRIG_FIELD_OFFSET || field->kind == CAMRIG_FIELD_DIRECTION) {
                carry_vector(by, (camrig_vec3 *)at + i);
            } else if (field->kind == CAMRIG_FIELD_ROTATION) {
                carry_rotation(by, (camrig_quat *)at + i);
            } else if (field->kind == CAMRIG_FIELD_STRUCT) {
                carry_state(field->table, (char *)at + i * field->table->size, by);
            }
        }
    }
}

static void carry_shot(camrig_shot *shot, const carry_map *by) {
    carry_point(by, &shot->position);
    carry_point(by, &shot->look_at);
    carry_point(by, &shot->body_anchor);
    carry_vector(by, &shot->sight_offset);
    carry_rotation(by, &shot->rotation);
    if (!camrig_same_vec3(camrig_v3(by->pose.rotation.x, by->pose.rotation.y, by->pose.rotation.z),
                          camrig_v3(0, 0, 0))) {
        shot->frame = camrig_normalize_quat(camrig_multiply(by->pose.rotation, shot->frame));
        shot->turned = true;
    }
}

static void carry_binding(cr_binding *binding, const carry_map *by) {
    carry_pose(by, &binding->target.previous);
    carry_vector(by, &binding->target.velocity);
}

static void carry_offset(cr_offset *offset, const carry_map *by) {
    carry_vector(by, &offset->position);
    carry_vector(by, &offset->look_at);
    carry_vector(by, &offset->subject);
}

static void carry_inertia(cr_inertia *inertia, const carry_map *by) {
    carry_point(by, &inertia->last.position);
    carry_point(by, &inertia->last.look_at);
    carry_rotation(by, &inertia->last.rotation);
}

/* Only what the next tick reads. */
void cr_move_instance(cr_instance *instance, camrig_pose transform, uint32_t fixed_phases) {
    const carry_map map = carry_map_of(transform);
    const carry_map *by = &map;
    carry_shot(&instance->shot, by);
    for (cr_binding *binding = instance->bindings; binding < instance->bindings + CR_BINDING_COUNT; binding++) {
        if (binding->target.present) {
            carry_pose(by, &binding->target.pose);
            carry_point(by, &binding->undamped);
        }
    }
    for (const cr_slot *slot = instance->slots; slot != instance->slots + instance->slot_count; slot++) {
        if (!(fixed_phases >> slot->stage.type->phase & 1U)) {
            carry_state(&slot->stage.type->state, slot->stage.state, by);
        }
    }
    carry_pose(by, &instance->desired);
    carry_vector(by, &instance->deflection);
    carry_point(by, &instance->shaken);
    if (instance->inertia.halflife > 0) {
        carry_point(by, &instance->inertia.own_look_at);
        carry_offset(&instance->inertia.offset, by);
        carry_offset(&instance->inertia.velocity, by);
    }
    instance->own_frame = camrig_normalize_quat(camrig_multiply(by->pose.rotation, instance->own_frame));
}

static void carry_ride(cr_ride *ride, const carry_map *by) {
    carry_vector(by, &ride->carrier_rate.velocity);
    carry_vector(by, &ride->coast.velocity);
}

void cr_carry_instance(cr_instance *instance, camrig_pose transform) {
    const carry_map map = carry_map_of(transform);
    const carry_map *by = &map;
    cr_move_instance(instance, transform, 0);
    carry_point(by, &instance->context.start_position);
    carry_rotation(by, &instance->context.start_rotation);
    carry_point(by, &instance->handoff.position);
    carry_point(by, &instance->handoff.pivot);
    carry_pose(by, &instance->stable);
    carry_inertia(&instance->inertia, by);
    carry_ride(&instance->ride, by);
    carry_rotation(by, &instance->reaimed);
    for (int i = 0; i < CR_BINDING_COUNT; i++) {
        carry_binding(&instance->bindings[i], by);
    }
    for (size_t i = 0; i < instance->slot_count; i++) {
        carry_pose(by, &instance->slots[i].pose);
    }
    if (instance->camera) {
        /* So that a moved "position" is not taken for a write. */
        instance->authored_pose.position = cr_authored_position(instance);
    }
    instance->pending |= CR_PENDING_WRITE;
}

static void carry_shift_point(void *user, const camrig_field *field, void *at) {
    if (field->kind == CAMRIG_FIELD_POINT) {
        *(camrig_vec3 *)at = camrig_add(*(camrig_vec3 *)at, *(const camrig_vec3 *)user);
    }
}

void cr_shift_fields(cr_object *object, camrig_vec3 shift) {
    const camrig_table *table = NULL;
    void *definition = cr_definition_of(object, &table);
    cr_visit_table(table, definition, carry_shift_point, &shift);
    cr_refresh_table(table, definition);
}
