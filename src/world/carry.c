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

static void carry_state_field(void *user, const camrig_field *field, void *at) {
    const camrig_pose *by = user;
    if (field->kind == CAMRIG_FIELD_POINT) {
        carry_point(*by, at);
    } else if (field->kind == CAMRIG_FIELD_OFFSET || field->kind == CAMRIG_FIELD_DIRECTION) {
        *(camrig_vec3 *)at = camrig_rotate(by->rotation, *(camrig_vec3 *)at);
    } else if (field->kind == CAMRIG_FIELD_ROTATION) {
        *(camrig_quat *)at = camrig_multiply(by->rotation, *(camrig_quat *)at);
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
    binding->target.pose = camrig_compose(by, binding->target.pose);
    binding->target.previous = camrig_compose(by, binding->target.previous);
    binding->target.velocity = camrig_rotate(by.rotation, binding->target.velocity);
    carry_point(by, &binding->undamped);
}

static void carry_offset(cr_offset *offset, camrig_quat turn) {
    offset->position = camrig_rotate(turn, offset->position);
    offset->look_at = camrig_rotate(turn, offset->look_at);
    offset->subject = camrig_rotate(turn, offset->subject);
}

static void carry_inertia(cr_inertia *inertia, camrig_pose by) {
    carry_offset(&inertia->offset, by.rotation);
    carry_offset(&inertia->velocity, by.rotation);
    carry_point(by, &inertia->last.position);
    carry_point(by, &inertia->last.look_at);
    inertia->last.stable = camrig_compose(by, inertia->last.stable);
}

void cr_carry_instance(cr_instance *instance, camrig_pose by) {
    carry_shot(&instance->shot, by);
    carry_point(by, &instance->context.start_position);
    carry_point(by, &instance->handoff.position);
    carry_point(by, &instance->handoff.pivot);
    instance->desired = camrig_compose(by, instance->desired);
    instance->stable = camrig_compose(by, instance->stable);
    carry_inertia(&instance->inertia, by);
    instance->reaimed = camrig_multiply(by.rotation, instance->reaimed);
    for (int i = 0; i < CR_BINDING_COUNT; i++) {
        carry_binding(&instance->bindings[i], by);
    }
    for (size_t i = 0; i < instance->slot_count; i++) {
        cr_slot *slot = &instance->slots[i];
        slot->pose = camrig_compose(by, slot->pose);
        cr_visit_table(&slot->stage.type->state, slot->stage.state, carry_state_field, &by);
    }
    instance->own_frame = camrig_normalize_quat(camrig_multiply(by.rotation, instance->own_frame));
    if (instance->camera) {
        /* So that a moved "position" is not taken for a write. */
        instance->authored_pose.position = instance->camera->def.position;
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
