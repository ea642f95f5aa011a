/* The calls that read a running camera. */
#include "camrig/services.h"
#include "world/camera.h"

static inline const cr_instance *state_instance(camrig_world *world, camrig_camera camera) {
    const cr_camera *found = cr_lookup_camera(world, camera.id);
    if (found && camera.view_tag == 0) {
        return &found->first;
    }
    cr_reach reach = cr_reach_to_read(world, camera);
    return reach.count > 0 ? reach.instances[0] : NULL;
}

static camrig_execution state_execution(const camrig_world *world, const cr_instance *instance) {
    if (instance->ticked_in != world->step) {
        return CAMRIG_ASLEEP;
    }
    if (instance->focus_in == world->step) {
        return CAMRIG_FOCUS;
    }
    return instance->outgoing_in == world->step ? CAMRIG_BLENDING_OUT : CAMRIG_ALWAYS_UPDATE;
}

camrig_result camrig_get_camera(camrig_world *world, camrig_camera camera, camrig_camera_state *state) {
    const cr_instance *instance = state_instance(world, camera);
    if (!instance) {
        return world->error.code;
    }
    const camrig_shot *shot = &instance->shot;
    camrig_pose stable = instance->stable;
    camrig_vec3 subject = instance->subject->present ? instance->subject->pose.position : stable.position;
    double distance = camrig_distance(stable.position, shot->has_look_at ? shot->look_at : subject);
    *state = (camrig_camera_state){
        .desired = camrig_export_pose(world->axes, instance->desired),
        .stable = camrig_export_pose(world->axes, stable),
        .final = camrig_export_pose(world->axes, cr_final_pose(instance)),
        .lens = cr_export_lens(world, shot->lens),
        .frame = camrig_export_rotation(world->axes, shot->frame),
        .look_at = camrig_export_point(world->axes, shot->look_at),
        .target_distance = distance * world->axes.units_per_metre,
        .execution = state_execution(world, instance),
        .has_look_at = shot->has_look_at,
        .cut = instance->has_cut,
    };
    return CAMRIG_OK;
}

camrig_result camrig_get_camera_pose(camrig_world *world, camrig_camera camera, camrig_pose *pose) {
    const cr_instance *instance = state_instance(world, camera);
    if (!instance) {
        return world->error.code;
    }
    *pose = camrig_export_pose(world->axes, cr_final_pose(instance));
    return CAMRIG_OK;
}

bool cr_find_orbit(const cr_instance *instance, bool settable, camrig_orbit *orbit) {
    const cr_camera_def *def = &instance->camera->def;
    for (size_t i = 0; i < instance->slot_count; i++) {
        const camrig_stage *stage = &instance->slots[i].stage;
        camrig_handoff handoff = {.orbit = {camrig_wrap(def->yaw - 90), 0 - def->pitch, 1}};
        if (stage->type->export_pose && instance->slots[i].definition->enabled &&
            (stage->type->adopt_pose || !settable)) {
            stage->type->export_pose(stage, &handoff);
        }
        if (handoff.has_orbit) {
            *orbit = instance->pending & CR_PENDING_ORBIT ? instance->handoff.orbit : handoff.orbit;
            return true;
        }
    }
    return false;
}

bool camrig_is_steerable(const camrig_context *context) {
    const cr_instance *instance = cr_instance_of(context);
    camrig_orbit orbit;
    return instance->camera && cr_find_orbit(instance, true, &orbit);
}

camrig_result cr_fail_no_orbit(camrig_world *world, const cr_instance *instance) {
    return camrig_fail(&world->error, CAMRIG_INVALID, "camera", "no stage of \"%s\" has angles that input turns",
                       instance->camera->object.name);
}

camrig_result camrig_get_orbit(camrig_world *world, camrig_camera camera, camrig_orbit *orbit) {
    const cr_instance *instance = state_instance(world, camera);
    if (!instance) {
        return world->error.code;
    }
    bool found = cr_find_orbit(instance, true, orbit) || cr_find_orbit(instance, false, orbit);
    return found ? CAMRIG_OK : cr_fail_no_orbit(world, instance);
}

static const cr_instance *state_owner(camrig_world *world, cr_object *owner, int view) {
    if (owner->kind == CAMRIG_OBJECT_VIEW) {
        return &((cr_screen *)owner)->own;
    }
    return state_instance(world, camrig_in_view(camrig_as_camera(owner->id), view));
}

static const cr_slot *state_slot_at(camrig_world *world, camrig_id owner, int view, const char *path) {
    cr_object *object = cr_to_read(world, owner, CAMRIG_OBJECT_NONE);
    const cr_instance *instance = object ? state_owner(world, object, view) : NULL;
    if (!instance) {
        return NULL;
    }
    camrig_field root = {.kind = CAMRIG_FIELD_STRUCT};
    cr_location location;
    cr_begin_path(&location, &root, cr_definition_of(object, &root.table));
    if (cr_follow_path(world, &location, path, world->axes, NULL) != CAMRIG_OK) {
        return NULL;
    }
    for (size_t i = 0; location.field->kind == CAMRIG_FIELD_STAGE && i < instance->slot_count; i++) {
        if (instance->slots[i].definition == *(cr_stage **)location.at) {
            return &instance->slots[i];
        }
    }
    camrig_fail(&world->error, CAMRIG_INVALID, path, "there is no stage here");
    return NULL;
}

camrig_value *camrig_get_stage_state(camrig_world *world, camrig_id owner, int view, const char *path) {
    const cr_slot *slot = state_slot_at(world, owner, view, path);
    if (!slot) {
        return NULL;
    }
    camrig_field whole = {.kind = CAMRIG_FIELD_STRUCT, .table = &slot->stage.type->state};
    camrig_edit_options options = camrig_default_edit_options(world);
    return cr_describe_field(world, &whole, slot->stage.state, NULL, &options);
}
