/* The calls that drive a camera. */
#include "math/id_word.h"
#include "world/camera.h"

cr_reach cr_reach_to_read(camrig_world *world, camrig_camera camera) {
    const cr_camera *found = cr_to_read(world, camera.id, CAMRIG_OBJECT_CAMERA);
    if (!found) {
        return (cr_reach){NULL, 0};
    }
    if (camera.view_tag == 0) {
        return (cr_reach){found->instances, cr_instances_in_use(world, found)};
    }
    if (camera.view_tag > (uint32_t)world->view_count) {
        camrig_fail(&world->error, CAMRIG_INVALID, "view", "there is no such view: the world has %d",
                    world->view_count);
        return (cr_reach){NULL, 0};
    }
    return (cr_reach){&found->instances[cr_instance_in(found, (int)camera.view_tag - 1)->index], 1};
}

cr_reach cr_reach_to_write(camrig_world *world, camrig_camera camera) {
    if (world->stepping) {
        cr_fail_busy(world);
        return (cr_reach){NULL, 0};
    }
    return cr_reach_to_read(world, camera);
}

static cr_own_input *calls_input_of(cr_instance *instance) {
    instance->has_input = true;
    return &instance->own_input;
}

static camrig_result calls_outcome(const camrig_world *world, cr_reach reach) {
    return reach.count > 0 ? CAMRIG_OK : world->error.code;
}

/* As cr_reach_to_write, for a call whose numbers must be finite. */
static cr_reach calls_reach_with(camrig_world *world, camrig_camera camera, const char *argument, camrig_vec3 numbers) {
    if (!camrig_in_range(numbers)) {
        cr_fail_not_finite(world, argument);
        return (cr_reach){NULL, 0};
    }
    return cr_reach_to_write(world, camera);
}

/* For a call that writes a field. All views share the fields, so it may name a view only if no other runs the camera.
 */
static cr_camera *calls_writable(camrig_world *world, camrig_camera camera) {
    cr_camera *found = cr_reach_to_write(world, camera).count ? cr_lookup_camera(world, camera.id) : NULL;
    if (found && camera.view_tag > 0 && world->view_count > 1 &&
        (found->def.scope != CR_ONE_VIEW || camera.view_tag != (uint32_t)found->def.view + 1)) {
        camrig_fail(&world->error, CAMRIG_INVALID, "view",
                    "this would change \"%s\" in other views too; for one view, set that view's target or an influence",
                    found->object.name);
        return NULL;
    }
    return found;
}

static camrig_result calls_set_field(camrig_world *world, camrig_camera camera, const char *path, camrig_value value) {
    return calls_writable(world, camera) ? camrig_set(world, camera.id, path, &value, NULL) : world->error.code;
}

camrig_result camrig_set_target(camrig_world *world, camrig_camera camera, camrig_id target, bool glide) {
    if (world->recording) {
        return cr_record_set_target(world, camera, target, glide);
    }
    cr_camera *found = calls_writable(world, camera);
    if (found && camrig_same_id(found->def.rig.target, target) && cr_lookup(world, target)) {
        return CAMRIG_OK;
    }
    camrig_result result = calls_set_field(world, camera, "target", (camrig_value){CAMRIG_ID(target)});
    if (result == CAMRIG_OK && found && glide) {
        found->glides_in = world->step + 1;
    }
    return result;
}

/* Games often say the same in every frame, which should not call an election. */
camrig_result camrig_set_priority(camrig_world *world, camrig_camera camera, double priority) {
    const cr_camera *found = calls_writable(world, camera);
    return found && found->def.priority == priority
               ? CAMRIG_OK
               : calls_set_field(world, camera, "priority", (camrig_value){CAMRIG_NUMBER(priority)});
}

camrig_result camrig_set_enabled(camrig_world *world, camrig_camera camera, bool enabled) {
    const cr_camera *found = calls_writable(world, camera);
    return found && found->def.enabled == enabled
               ? CAMRIG_OK
               : calls_set_field(world, camera, "enabled", (camrig_value){CAMRIG_BOOL(enabled)});
}

camrig_result cr_set_ignored(camrig_world *world, camrig_id owner, const camrig_collider *colliders, size_t count) {
    camrig_value items[CAMRIG_MAX_IGNORED];
    if (count > 0 && !colliders) {
        return camrig_fail(&world->error, CAMRIG_INVALID, "colliders", "it is NULL");
    }
    for (size_t i = 0; i < count && i < CAMRIG_MAX_IGNORED; i++) {
        items[i] = (camrig_value){CAMRIG_ID(cr_word_id(colliders[i]))};
    }
    return camrig_set(world, owner, "ignore",
                      &(camrig_value){.kind = CAMRIG_VALUE_LIST, .items = items, .count = count}, NULL);
}

camrig_result camrig_set_ignored(camrig_world *world, camrig_camera camera, const camrig_collider *colliders,
                                 size_t count) {
    return calls_writable(world, camera) ? cr_set_ignored(world, camera.id, colliders, count) : world->error.code;
}

static camrig_result calls_request(camrig_world *world, camrig_camera camera, unsigned request) {
    cr_reach reach = cr_reach_to_write(world, camera);
    for (int i = 0; i < reach.count; i++) {
        reach.instances[i]->pending |= request;
    }
    return calls_outcome(world, reach);
}

camrig_result camrig_snap(camrig_world *world, camrig_camera camera) {
    if (world->recording) {
        return cr_record_snap(world, camera);
    }
    return calls_request(world, camera, CR_PENDING_SNAP);
}

camrig_result camrig_reset_input(camrig_world *world, camrig_camera camera) {
    if (world->recording) {
        return cr_record_reset_input(world, camera);
    }
    return calls_request(world, camera, CR_PENDING_RESET);
}

camrig_result camrig_set_stick(camrig_world *world, camrig_camera camera, double yaw, double pitch) {
    if (CR_RARELY(world->recording)) {
        return cr_record_set_stick(world, camera, yaw, pitch);
    }
    cr_reach reach = calls_reach_with(world, camera, "stick", camrig_v3(yaw, pitch, 0));
    for (int i = 0; i < reach.count; i++) {
        calls_input_of(reach.instances[i])->stick =
            (camrig_angles){camrig_clamp(yaw, -1, 1), camrig_clamp(pitch, -1, 1)};
    }
    return calls_outcome(world, reach);
}

camrig_result camrig_set_move(camrig_world *world, camrig_camera camera, double right, double forward, double up) {
    if (CR_RARELY(world->recording)) {
        return cr_record_set_move(world, camera, right, forward, up);
    }
    cr_reach reach = calls_reach_with(world, camera, "move", camrig_v3(right, forward, up));
    for (int i = 0; i < reach.count; i++) {
        calls_input_of(reach.instances[i])->move =
            camrig_v3(camrig_clamp(right, -1, 1), camrig_clamp(forward, -1, 1), camrig_clamp(up, -1, 1));
    }
    return calls_outcome(world, reach);
}

static camrig_result calls_add_input(camrig_world *world, camrig_camera camera, const char *argument,
                                     camrig_vec3 added) {
    cr_reach reach = calls_reach_with(world, camera, argument, added);
    for (int i = 0; i < reach.count; i++) {
        cr_instance *instance = reach.instances[i];
        cr_own_input *input = calls_input_of(instance);
        double kept = instance->input_in == world->step + 1 ? 1 : 0;
        input->mouse = (camrig_angles){kept * input->mouse.yaw + added.x, kept * input->mouse.pitch + added.y};
        input->zoom = kept * input->zoom + added.z;
        instance->input_in = world->step + 1;
    }
    return calls_outcome(world, reach);
}

camrig_result camrig_add_mouse(camrig_world *world, camrig_camera camera, double yaw, double pitch) {
    if (CR_RARELY(world->recording)) {
        return cr_record_add_mouse(world, camera, yaw, pitch);
    }
    return calls_add_input(world, camera, "mouse", camrig_v3(yaw, pitch, 0));
}

camrig_result camrig_add_zoom(camrig_world *world, camrig_camera camera, double notches) {
    if (CR_RARELY(world->recording)) {
        return cr_record_add_zoom(world, camera, notches);
    }
    return calls_add_input(world, camera, "notches", camrig_v3(0, 0, notches));
}

camrig_result camrig_set_orbit(camrig_world *world, camrig_camera camera, camrig_orbit orbit) {
    if (world->recording) {
        return cr_record_set_orbit(world, camera, orbit);
    }
    camrig_orbit old;
    if (!camrig_in_range(camrig_v3(orbit.yaw, orbit.pitch, orbit.zoom))) {
        return cr_fail_not_finite(world, "orbit");
    }
    cr_reach reach = cr_reach_to_write(world, camera);
    if (reach.count == 0) {
        return world->error.code;
    }
    if (!cr_find_orbit(reach.instances[0], true, &old)) {
        return cr_fail_no_orbit(world, reach.instances[0]);
    }
    if (!(orbit.zoom > 0)) {
        return camrig_fail(&world->error, CAMRIG_INVALID, "orbit.zoom", "it must be above 0; 1 is as authored");
    }
    for (int i = 0; i < reach.count; i++) {
        cr_instance *instance = reach.instances[i];
        instance->handoff = (camrig_handoff){.orbit = orbit, .has_orbit = true};
        instance->pending = (instance->pending & ~(unsigned)CR_PENDING_RESET) | CR_PENDING_ORBIT;
    }
    return CAMRIG_OK;
}

camrig_result camrig_set_frame(camrig_world *world, camrig_camera camera, camrig_quat frame) {
    if (world->recording) {
        return cr_record_set_frame(world, camera, frame);
    }
    cr_reach reach = cr_reach_to_write(world, camera);
    if (reach.count == 0 || cr_take_rotation(world, frame, &frame) != CAMRIG_OK) {
        return world->error.code;
    }
    for (int i = 0; i < reach.count; i++) {
        reach.instances[i]->frame_turn += camrig_degrees_between(reach.instances[i]->own_frame, frame);
        reach.instances[i]->pending |= CR_PENDING_WRITE;
        reach.instances[i]->own_frame = frame;
        cr_restore_frame(reach.instances[i]);
    }
    return CAMRIG_OK;
}
