#include "cameras.h"

#include <camrig/files.h>

#include <stdio.h>

#define MOUSE_DEGREES 0.12

static const camrig_value blend_time[] = {{"time", CAMRIG_NUMBER(0.6)}};
static const camrig_value blends[] = {{"default", CAMRIG_MAP(blend_time)}};

bool cameras_open(play_cameras *cameras, camrig_convention convention, const camrig_mesh *level) {
    camrig_world_def def = camrig_default_world_def();
    def.axes.convention = convention;
    camrig_world *world = cameras->world = camrig_create_world(&def);
    if (!world || !camrig_add_mesh(world, level)) {
        return false;
    }
    cameras->party = camrig_create_group(world, "party");
    for (int player = 0; player < PLAYERS; player++) {
        cameras->heroes[player] = camrig_create_entity(world, player == 0 ? "hero" : "friend");
        camrig_set_member(world, cameras->party, cameras->heroes[player], 1, 1);
    }
    return camrig_set(world, camrig_settings(world), "blends", &(camrig_value){CAMRIG_MAP(blends)}, NULL) == CAMRIG_OK;
}

/* With no target of its own, a camera follows that of its view. */
camrig_camera cameras_add_preset(play_cameras *cameras, int player, const char *preset) {
    char name[CAMRIG_NAME_SIZE];
    (void)snprintf(name, sizeof name, "%s %d", preset, player + 1);
    camrig_camera camera = camrig_create_preset_named(cameras->world, preset, name, (camrig_id){0});
    camrig_set_number(cameras->world, camera.id, "view", player);
    return camera;
}

bool cameras_load_rig(play_cameras *cameras, int player, const char *path, camrig_camera *camera, camrig_error *error) {
    if (!camrig_is_id(camera->id)) {
        *camera = camrig_load_rig_file(cameras->world, player == 0 ? "rig 1" : "rig 2", path, error);
    } else if (camrig_reload_rig_file(cameras->world, *camera, path, error) != CAMRIG_OK) {
        return false;
    }
    return camrig_set_number(cameras->world, camera->id, "view", player) == CAMRIG_OK;
}

/* A game more often raises a priority, but a dispatch also wins over any that a rig file sets. */
void cameras_show(play_cameras *cameras, int player, camrig_camera camera) {
    cameras->shown[player] = camera;
    camrig_dispatch(cameras->world, player, camera);
}

/* A view that was closed comes back new, so its target is set here. */
void cameras_split(play_cameras *cameras, int view_count, double aspect) {
    if (view_count == camrig_get_view_count(cameras->world) && aspect == cameras->aspect) {
        return;
    }
    cameras->aspect = aspect;
    camrig_set_view_count(cameras->world, view_count);
    for (int view = 0; view < view_count; view++) {
        camrig_set_view_target(cameras->world, view, cameras->heroes[view].id, true);
        camrig_set_number(cameras->world, camrig_view_id(cameras->world, view), "aspect", aspect);
    }
}

/* Positive yaw turns left. Positive pitch looks up, but it raises an orbit, which then looks down. */
void cameras_steer(play_cameras *cameras, int player, const play_controls *controls) {
    camrig_world *world = cameras->world;
    camrig_camera camera = cameras->shown[player];
    double unused = 0;
    double up = camrig_get_number(world, camera.id, "body.orbit_halflife", &unused) == CAMRIG_OK ? -1 : 1;
    camrig_set_stick(world, camera, -controls->look.x, up * controls->look.y);
    camrig_add_mouse(world, camera, -MOUSE_DEGREES * controls->mouse.x, up * MOUSE_DEGREES * controls->mouse.y);
    camrig_add_zoom(world, camera, controls->zoom);
    if (controls->pressed[PLAY_RECENTRE]) {
        camrig_reset_input(world, camera);
    }
    if (controls->pressed[PLAY_SWAP_SIDE]) {
        camrig_send_signal(world, camera, "swap_side", 0);
    }
    if (controls->pressed[PLAY_SHAKE]) {
        camrig_trigger_impulse(world, camera, 1);
    }
}

void cameras_follow(play_cameras *cameras, int player, const play_hero *hero) {
    if (hero->respawned) {
        camrig_teleport_entity(cameras->world, cameras->heroes[player], hero->position, hero->rotation);
    } else {
        camrig_set_entity_pose(cameras->world, cameras->heroes[player], hero->position, hero->rotation);
    }
}

void cameras_step(play_cameras *cameras, double dt) { camrig_step(cameras->world, dt); }
