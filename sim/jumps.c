#include "jumps.h"

/* A jump is longer than this many metres, and than what this speed covers in the frame. */
#define JUMP_LENGTH 0.2
#define JUMP_SPEED 12.0

static sim_jump_watch observe(const sim_subject *subject, camrig_world *world, int view, bool *steerable) {
    camrig_axes axes = camrig_get_axes(world);
    camrig_camera camera = camrig_in_view(camrig_as_camera(subject->camera), view);
    sim_jump_watch now = {.camera = subject->camera,
                          .eye = camrig_import_point(axes, camrig_get_view(world, view).position)};
    camrig_camera_state state;
    if (!camrig_is_id(camera.id) || camrig_get_camera(world, camera, &state) != CAMRIG_OK) {
        return now;
    }
    camrig_orbit orbit;
    camrig_pose target = {.position = state.look_at};
    bool is_entity = camrig_kind_of(world, subject->target) == CAMRIG_OBJECT_ENTITY;
    if (is_entity) {
        camrig_get_entity_pose(world, (camrig_entity){subject->target}, &target);
    }
    now.has_target = is_entity || state.has_look_at;
    now.target = camrig_import_point(axes, target.position);
    now.steering = camrig_import_rotation(axes, state.desired.rotation);
    *steerable = camrig_get_orbit(world, camera, &orbit) == CAMRIG_OK;
    return now;
}

/* How far the view would go if it were fixed to its target, and swung round it by the player. */
static double carried(const sim_jump_watch *before, const sim_jump_watch *now, bool steerable) {
    if (!before->has_target || !now->has_target || !camrig_same_id(before->camera, now->camera)) {
        return 0;
    }
    double radians = steerable ? camrig_degrees_between(before->steering, now->steering) * CAMRIG_PI / 180 : 0;
    return camrig_distance(before->target, now->target) + radians * camrig_distance(before->eye, before->target);
}

double sim_watch_for_jump(sim_jump_watch *watch, const sim_subject *subject, const sim_scene *scene, int view) {
    bool steerable = false;
    sim_jump_watch before = *watch;
    *watch = observe(subject, scene->world, view, &steerable);
    if (camrig_get_view(scene->world, view).cut) {
        return 0;
    }
    double move = camrig_distance(before.eye, watch->eye);
    bool has_length = scene->dt > SIM_INSTANT;
    watch->has_speed = before.has_speed || has_length;
    watch->speed = has_length ? move / scene->dt : before.speed;
    double excess = move - camrig_max(before.speed * scene->dt, carried(&before, watch, steerable));
    return before.has_speed && excess > camrig_max(JUMP_LENGTH, JUMP_SPEED * scene->dt) ? excess : 0;
}
