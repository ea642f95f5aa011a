/* Makes a call from its data, which may be any: the public calls check their own arguments. */
#include "camrig/snapshot.h"
#include "snapshot/hash.h"
#include "world/write.h"

static camrig_vec3 perform_vector(const double *at) { return camrig_v3(at[0], at[1], at[2]); }
static camrig_quat perform_rotation(const double *at) { return camrig_q(at[0], at[1], at[2], at[3]); }

static camrig_result perform_creation(camrig_world *world, cr_call *call) {
    if (call->kind == CR_CALL_CREATE_ENTITY) {
        call->created = camrig_create_entity(world, call->name).id;
    } else if (call->kind == CR_CALL_CREATE_GROUP) {
        call->created = camrig_create_group(world, call->name).id;
    } else if (call->kind == CR_CALL_CREATE_CAMERA) {
        call->created = camrig_create_camera_from(world, call->name, call->value, call->options).id;
    } else {
        call->created = camrig_create_profile(world, call->text, call->name, call->value, call->options).id;
    }
    return camrig_is_id(call->created) ? CAMRIG_OK : world->error.code;
}

/* A handle's field is an address, so it is found again from the steps. */
static camrig_result perform_by_handle(camrig_world *world, const cr_call *call) {
    camrig_handle handle = {.object = call->id};
    cr_edit edit;
    cr_object *object = cr_to_read(world, call->id, CAMRIG_OBJECT_NONE);
    if (!object || cr_begin_edit(&edit, world, object, NULL) != CAMRIG_OK) {
        return world->error.code;
    }
    bool leads_on = true;
    for (size_t i = 0; leads_on && i < call->size / 8 && i < CAMRIG_MAX_PATH_STEPS; i++) {
        handle.steps[handle.step_count++] = (uint32_t)cr_load_word((const unsigned char *)call->bytes + 8 * i);
        leads_on = cr_follow_step(&edit.location, handle.steps[i], world->axes);
    }
    handle.field = edit.location.top ? edit.location.field : NULL;
    return camrig_set_by_handle(world, &handle, call->value);
}

static camrig_result perform_on_world(camrig_world *world, const cr_call *call) {
    const double *n = call->numbers;
    switch (call->kind) {
    case CR_CALL_DESTROY:
        return camrig_destroy(world, call->id);
    case CR_CALL_SET:
        return camrig_set(world, call->id, call->text, call->value, call->options);
    case CR_CALL_INSERT:
        return camrig_insert(world, call->id, call->text, call->value, call->options);
    case CR_CALL_REMOVE:
        return camrig_remove(world, call->id, call->text);
    case CR_CALL_SET_BY_HANDLE:
        return perform_by_handle(world, call);
    case CR_CALL_SET_TIME:
        return camrig_set_time(world, n[0]);
    case CR_CALL_WARP:
        return camrig_warp(world, call->id, (camrig_pose){perform_vector(n), perform_rotation(n + 3)});
    case CR_CALL_SHIFT_ORIGIN:
        return camrig_shift_origin(world, perform_vector(n));
    default:
        return camrig_restore(world, call->bytes, call->size);
    }
}

static camrig_result perform_on_entity(camrig_world *world, const cr_call *call) {
    camrig_entity entity = {call->id};
    camrig_vec3 vector = perform_vector(call->numbers);
    camrig_quat rotation = perform_rotation(call->numbers + 3);
    switch (call->kind) {
    case CR_CALL_SET_POSE:
        return camrig_set_entity_pose(world, entity, vector, rotation);
    case CR_CALL_SET_POSITION:
        return camrig_set_entity_position(world, entity, vector);
    case CR_CALL_PUSH_SAMPLE:
        return camrig_push_entity_sample(world, entity, call->numbers[7], vector, rotation);
    case CR_CALL_TELEPORT:
        return camrig_teleport_entity(world, entity, vector, rotation);
    case CR_CALL_SET_VELOCITY:
        return camrig_set_entity_velocity(world, entity, call->flag ? &vector : NULL);
    case CR_CALL_REPORT_OVERLAP:
        return camrig_report_overlap(world, entity, (camrig_entity){call->other}, call->flag);
    default:
        return camrig_remove_member(world, (camrig_group){call->other}, entity);
    }
}

static camrig_result perform_on_camera(camrig_world *world, const cr_call *call) {
    camrig_camera camera = {call->id, call->whole};
    const double *n = call->numbers;
    switch (call->kind) {
    case CR_CALL_SET_TARGET:
        return camrig_set_target(world, camera, call->other, call->flag);
    case CR_CALL_SNAP:
        return camrig_snap(world, camera);
    case CR_CALL_RESET_INPUT:
        return camrig_reset_input(world, camera);
    case CR_CALL_SET_STICK:
        return camrig_set_stick(world, camera, n[0], n[1]);
    case CR_CALL_SET_MOVE:
        return camrig_set_move(world, camera, n[0], n[1], n[2]);
    case CR_CALL_ADD_MOUSE:
        return camrig_add_mouse(world, camera, n[0], n[1]);
    case CR_CALL_ADD_ZOOM:
        return camrig_add_zoom(world, camera, n[0]);
    case CR_CALL_SET_ORBIT:
        return camrig_set_orbit(world, camera, (camrig_orbit){n[0], n[1], n[2]});
    case CR_CALL_SET_FRAME:
        return camrig_set_frame(world, camera, perform_rotation(n));
    case CR_CALL_SEND_SIGNAL:
        return camrig_send_signal(world, camera, call->name, n[0]);
    case CR_CALL_EMIT_IMPULSE:
        return camrig_emit_impulse(world, &(camrig_impulse){perform_vector(n), n[6], n[7], (int)call->whole,
                                                            perform_vector(n + 3), call->name});
    default:
        return camrig_set_influence(world, camera, call->name, n[0]);
    }
}

static camrig_result perform_on_view(camrig_world *world, const cr_call *call) {
    int view = (int)call->whole;
    switch (call->kind) {
    case CR_CALL_SET_VIEW_COUNT:
        return camrig_set_view_count(world, view);
    case CR_CALL_SET_VIEW_TARGET:
        return camrig_set_view_target(world, view, call->id, call->flag);
    case CR_CALL_DISPATCH:
        return camrig_dispatch(world, view, camrig_as_camera(call->id));
    case CR_CALL_RELEASE:
        return camrig_release(world, view);
    default:
        return camrig_fail(&world->error, CAMRIG_MISMATCH, "", "it is no call");
    }
}

camrig_result cr_perform(camrig_world *world, cr_call *call) {
    cr_call_kind kind = call->kind;
    if (kind < CR_CALL_CREATE_ENTITY) {
        return cr_rebuild(world, call);
    }
    if (kind < CR_CALL_DESTROY) {
        return perform_creation(world, call);
    }
    if (kind < CR_CALL_SET_POSE) {
        return perform_on_world(world, call);
    }
    if (kind < CR_CALL_SET_TARGET) {
        return perform_on_entity(world, call);
    }
    return kind < CR_CALL_SET_VIEW_COUNT ? perform_on_camera(world, call) : perform_on_view(world, call);
}
