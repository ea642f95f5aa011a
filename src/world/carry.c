#include "world/carry.h"

void cr_carry_entity(cr_entity *entity, camrig_pose by) {
    cr_motion *motion = &entity->motion;
    entity->def.local = camrig_compose(by, entity->def.local);
    motion->before = camrig_compose(by, motion->before);
    for (int i = 0; i < motion->sample_count; i++) {
        motion->samples[i].pose = camrig_compose(by, motion->samples[i].pose);
    }
}

static void carry_point(camrig_pose by, camrig_vec3 *point) { *point = camrig_transform(by, *point); }

void cr_carry_group(cr_group *group, camrig_pose by) {
    carry_point(by, &group->run.held);
    carry_point(by, &group->run.position);
    for (size_t i = 0; i < group->run.part_count; i++) {
        carry_point(by, &group->parts[i].position);
    }
    for (size_t i = 0; i < group->run.extent_count; i++) {
        carry_point(by, &group->extents[i].position);
    }
}

static void carry_state(const camrig_table *table, void *state, const camrig_pose *by) {
    for (const camrig_field *field = table->fields; field != table->fields + table->count; field++) {
        if (field->kind < CAMRIG_FIELD_POINT) {
            continue;
        }
        void *at = cr_field_at(field, state);
        for (size_t i = 0; i == 0 || i < field->repeat; i++) {
            if (field->kind == CAMRIG_FIELD_POINT) {
                carry_point(*by, (camrig_vec3 *)at + i);
            } else if (field->kind == CAMRIG_FIELD_OFFSET || field->kind == CAMRIG_FIELD_DIRECTION) {
                ((camrig_vec3 *)at)[i] = camrig_rotate(by->rotation, ((camrig_vec3 *)at)[i]);
            } else if (field->kind == CAMRIG_FIELD_ROTATION) {
                ((camrig_quat *)at)[i] = camrig_multiply(by->rotation, ((camrig_quat *)at)[i]);
            } else if (field->kind == CAMRIG_FIELD_STRUCT) {
                carry_state(field->table, (char *)at + i * field->table->size, by);
            }
        }
    }
}

static void carry_shot(camrig_shot *shot, camrig_pose by) {
    carry_point(by, &shot->position);
    carry_point(by, &shot->look_at);
    carry_point(by, &shot->body_anchor);
    shot->sight_offset = camrig_rotate(by.rotation, shot->sight_offset);
    shot->rotation = camrig_multiply(by.rotation, shot->rotation);
    if (!camrig_same_vec3(camrig_v3(by.rotation.x, by.rotation.y, by.rotation.z), camrig_v3(0, 0, 0))) {
        shot->frame = camrig_normalize_quat(camrig_multiply(by.rotation, shot->frame));
        shot->turned = true;
    }
}

static void carry_binding(cr_binding *binding, camrig_pose by) {
    binding->target.previous = camrig_compose(by, binding->target.previous);
    binding->target.velocity = camrig_rotate(by.rotation, binding->target.velocity);
}

static void carry_offset(cr_offset *offset, camrig_quat turn) {
    offset->position = camrig_rotate(turn, offset->position);
    offset->look_at = camrig_rotate(turn, offset->look_at);
    offset->subject = camrig_rotate(turn, offset->subject);
}

static void carry_inertia(cr_inertia *inertia, camrig_pose by) {
    carry_point(by, &inertia->last.position);
    carry_point(by, &inertia->last.look_at);
    inertia->last.rotation = camrig_multiply(by.rotation, inertia->last.rotation);
}

/* Only what the next tick reads. */
void cr_move_instance(cr_instance *instance, camrig_pose by, uint32_t fixed_phases) {
    carry_shot(&instance->shot, by);
    for (cr_binding *binding = instance->bindings; binding < instance->bindings + CR_BINDING_COUNT; binding++) {
        if (binding->target.present) {
            binding->target.pose = camrig_compose(by, binding->target.pose);
            carry_point(by, &binding->undamped);
        }
    }
    for (const cr_slot *slot = instance->slots; slot != instance->slots + instance->slot_count; slot++) {
        if (!(fixed_phases >> slot->stage.type->phase & 1U)) {
            carry_state(&slot->stage.type->state, slot->stage.state, &by);
        }
    }
    instance->desired = camrig_compose(by, instance->desired);
    if (instance->inertia.halflife > 0) {
        carry_offset(&instance->inertia.offset, by.rotation);
        carry_offset(&instance->inertia.velocity, by.rotation);
    }
    instance->own_frame = camrig_normalize_quat(camrig_multiply(by.rotation, instance->own_frame));
}

static void carry_ride(cr_ride *ride, camrig_quat turn) {
    ride->carrier_rate.velocity = camrig_rotate(turn, ride->carrier_rate.velocity);
    ride->coast.velocity = camrig_rotate(turn, ride->coast.velocity);
}

void cr_carry_instance(cr_instance *instance, camrig_pose by) {
    cr_move_instance(instance, by, 0);
    carry_point(by, &instance->context.start_position);
    instance->context.start_rotation = camrig_multiply(by.rotation, instance->context.start_rotation);
    carry_point(by, &instance->handoff.position);
    carry_point(by, &instance->handoff.pivot);
    carry_point(by, &instance->shaken);
    instance->deflection = camrig_rotate(by.rotation, instance->deflection);
    instance->stable = camrig_compose(by, instance->stable);
    carry_inertia(&instance->inertia, by);
    carry_ride(&instance->ride, by.rotation);
    instance->reaimed = camrig_multiply(by.rotation, instance->reaimed);
    for (int i = 0; i < CR_BINDING_COUNT; i++) {
        carry_binding(&instance->bindings[i], by);
    }
    for (size_t i = 0; i < instance->slot_count; i++) {
        instance->slots[i].pose = camrig_compose(by, instance->slots[i].pose);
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
