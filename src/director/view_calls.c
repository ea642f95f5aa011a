/* The calls that read and steer a view. */
#include "director/view.h"

int camrig_get_view_count(const camrig_world *world) { return world->view_count; }

camrig_id camrig_view_id(const camrig_world *world, int view) {
    return cr_view_at(world, view) ? world->screens[view]->object.id : (camrig_id){0, 0};
}

CR_FLATTEN camrig_view camrig_get_view(const camrig_world *world, int view) {
    const cr_view *found = cr_view_at(world, view);
    if (CR_RARELY(!found)) {
        return (camrig_view){.rotation = camrig_identity()};
    }
    const camrig_shot *shot = &found->shown->shot;
    bool blending = found->blend.active;
    return (camrig_view){
        .position = camrig_export_point(world->axes, CR_VEC3_PARTS(shot->position)),
        .rotation = camrig_export_rotation(world->axes, CR_QUAT_PARTS(shot->rotation)),
        .lens = cr_export_lens(world, shot->lens),
        .aspect = cr_drawn_aspect(world, &found->screen),
        .camera = camrig_as_camera(found->current ? found->current_id : (camrig_id){0, 0}),
        .cut = found->has_cut,
        .blending = blending,
        .valid = true,
        .blend_weight = blending ? found->blend.shown.weight : 1,
        .outgoing = camrig_as_camera(blending ? found->outgoing_id : (camrig_id){0, 0}),
    };
}

camrig_pose camrig_get_stable_pose(const camrig_world *world, int view) {
    const cr_view *found = cr_view_at(world, view);
    return found ? camrig_export_pose(world->axes, found->shown->stable) : (camrig_pose){.rotation = camrig_identity()};
}

cr_view *cr_view_to_write(camrig_world *world, int view) {
    if (world->stepping) {
        cr_fail_busy(world);
        return NULL;
    }
    if (!cr_view_at(world, view)) {
        camrig_fail(&world->error, CAMRIG_INVALID, "view", "there is no view %d: the world has %d", view,
                    world->view_count);
    }
    return cr_view_at(world, view);
}

camrig_result camrig_set_view_target(camrig_world *world, int view, camrig_id target, bool glide) {
    if (world->recording) {
        return cr_record_set_view_target(world, view, target, glide);
    }
    cr_screen *screen = (cr_screen *)cr_view_to_write(world, view);
    if (screen && camrig_same_id(screen->def.rig.target, target) && cr_lookup(world, target)) {
        return CAMRIG_OK;
    }
    if (!screen || camrig_set_reference(world, screen->object.id, "target", target) != CAMRIG_OK) {
        return world->error.code;
    }
    screen->glides_in = glide ? world->step + 1 : 0;
    return CAMRIG_OK;
}

static camrig_result view_send(camrig_world *world, int view, camrig_id camera) {
    cr_view *found = cr_view_to_write(world, view);
    if (!found) {
        return world->error.code;
    }
    found->screen.dispatched = camera;
    world->election_due = true;
    world->revision++;
    return CAMRIG_OK;
}

camrig_result camrig_dispatch(camrig_world *world, int view, camrig_camera camera) {
    if (world->recording) {
        return cr_record_dispatch(world, view, camera);
    }
    return cr_to_read(world, camera.id, CAMRIG_OBJECT_CAMERA) ? view_send(world, view, camera.id) : world->error.code;
}

camrig_result camrig_release(camrig_world *world, int view) {
    if (world->recording) {
        return cr_record_release(world, view);
    }
    return view_send(world, view, (camrig_id){0, 0});
}
