#include "cameras.h"

#include <camrig/files.h>

#include <stdio.h>
#include <string.h>

#define MOUSE_DEGREES 0.12
#define RECOIL_DEGREES 2

static const camrig_value slow[] = {{"time", CAMRIG_NUMBER(0.6)}};
static const camrig_value blends[] = {{"default", CAMRIG_MAP(slow)}};

/* Into a fight and out of it, the next camera takes over the direction of the view. */
static void add_blend(camrig_world *world, const char *end, const char *name, double time, bool keep_reticle) {
    camrig_value entry[] = {{end, CAMRIG_TEXT(name)},
                            {"time", CAMRIG_NUMBER(time)},
                            {"inherit", CAMRIG_BOOL(true)},
                            {"keep_reticle", CAMRIG_BOOL(keep_reticle)}};
    camrig_set(world, camrig_settings(world), "blends.entries[+]", &(camrig_value){CAMRIG_MAP(entry)}, NULL);
}

/* With no target of its own, a camera follows that of its view. */
static camrig_camera add_camera(camrig_world *world, int player, const char *preset, const char *role) {
    char name[CAMRIG_NAME_SIZE];
    (void)snprintf(name, sizeof name, "%s %d", role, player + 1);
    camrig_camera camera = camrig_create_preset_named(world, preset, name, (camrig_id){0});
    camrig_set_number(world, camera.id, "view", player);
    return camera;
}

static camrig_camera add_fight_camera(camrig_world *world, int player, const char *preset, const char *role,
                                      double time) {
    camrig_camera camera = add_camera(world, player, preset, role);
    const char *name = camrig_name_of(world, camera.id);
    bool aims = strcmp(preset, "shoulder") == 0;
    add_blend(world, "to", name, time, aims);
    add_blend(world, "from", name, time, aims);
    return camera;
}

bool cameras_open(play_cameras *cameras, camrig_convention convention, const camrig_mesh *level) {
    camrig_world_def def = camrig_default_world_def();
    def.axes.convention = convention;
    camrig_world *world = cameras->world = camrig_create_world(&def);
    if (!world || !camrig_add_mesh(world, level) ||
        camrig_set(world, camrig_settings(world), "blends", &(camrig_value){CAMRIG_MAP(blends)}, NULL) != CAMRIG_OK) {
        return false;
    }
    cameras->party = camrig_create_group(world, "party");
    for (int player = 0; player < PLAYERS; player++) {
        cameras->heroes[player] = camrig_create_entity(world, player == 0 ? "hero" : "friend");
        camrig_set_member(world, cameras->party, cameras->heroes[player], 1, 1);
        cameras->sights[player] = add_fight_camera(world, player, "shoulder", "sights", 0.2);
        cameras->lock[player] = add_fight_camera(world, player, "lock_on", "lock", 0.5);
    }
    return camrig_get_error(world).code == CAMRIG_OK;
}

camrig_camera cameras_add_preset(play_cameras *cameras, int player, const char *preset) {
    return add_camera(cameras->world, player, preset, preset);
}

bool cameras_load_rig(play_cameras *cameras, int player, const char *path, camrig_camera *camera, camrig_error *error) {
    if (!camrig_is_id(camera->id)) {
        *camera = camrig_load_rig_file(cameras->world, player == 0 ? "rig 1" : "rig 2", path, error);
    } else if (camrig_reload_rig_file(cameras->world, *camera, path, error) != CAMRIG_OK) {
        return false;
    }
    return camrig_set_number(cameras->world, camera->id, "view", player) == CAMRIG_OK;
}

static void choose_opponent(play_cameras *cameras, int player, const bool *pressed, camrig_group foes) {
    camrig_entity *opponent = &cameras->opponents[player];
    camrig_pick pick = camrig_default_pick(cameras->world);
    pick.current = *opponent;
    pick.side = pressed[PLAY_FOE_RIGHT] - pressed[PLAY_FOE_LEFT];
    if (pressed[PLAY_LOCK] && camrig_is_id(opponent->id)) {
        *opponent = (camrig_entity){{0, 0}};
    } else if (pressed[PLAY_LOCK] || (pick.side != 0 && camrig_is_id(opponent->id))) {
        camrig_entity next = camrig_pick_opponent(cameras->world, player, foes, &pick);
        *opponent = camrig_is_id(next.id) ? next : *opponent;
        camrig_set_reference(cameras->world, cameras->lock[player].id, "body.opponent", opponent->id);
    }
}

/* A game more often raises a priority, but a dispatch also wins over any that a rig file sets. */
bool cameras_direct(play_cameras *cameras, int player, const play_controls *controls, camrig_group foes) {
    camrig_camera shown = cameras->chosen[player];
    if (camrig_is_id(foes.id)) {
        choose_opponent(cameras, player, controls->pressed, foes);
        shown = camrig_is_id(cameras->opponents[player].id) ? cameras->lock[player] : shown;
        shown = controls->aim ? cameras->sights[player] : shown;
    }
    camrig_dispatch(cameras->world, player, shown);
    return !camrig_same_id(shown.id, cameras->chosen[player].id);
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

/* The view passes its input on to whatever it shows. */
void cameras_steer(play_cameras *cameras, int player, const play_controls *controls) {
    camrig_world *world = cameras->world;
    camrig_camera camera = camrig_get_view(world, player).camera;
    camrig_set_look(world, player, controls->look.x, controls->look.y);
    camrig_look_by(world, player, MOUSE_DEGREES * controls->mouse.x, MOUSE_DEGREES * controls->mouse.y);
    camrig_zoom_by(world, player, controls->zoom);
    camrig_vec2 move = cameras->points[player] ? controls->scroll : controls->move;
    camrig_set_view_move(world, player, move.x, move.y, 0);
    double across = controls->pointer.x * camrig_get_view_count(world);
    camrig_set_pointer(world, player, across, controls->pointer.y,
                       across <= 1 ? controls->pointer_state : CAMRIG_POINTER_AWAY);
    if (controls->pressed[PLAY_RECENTRE]) {
        camrig_reset_look(world, player);
    }
    if (controls->pressed[PLAY_SWAP_SIDE]) {
        camrig_send_signal(world, camera, "swap_side", 0);
    }
    if (controls->pressed[PLAY_SHAKE]) {
        camrig_trigger_impulse(world, camera, 1);
        camrig_nudge(world, player, 0, controls->aim ? RECOIL_DEGREES : 0);
    }
}

void cameras_follow(play_cameras *cameras, int player, const play_hero *hero) {
    camrig_set_grounded(cameras->world, cameras->heroes[player], hero->grounded || hero->gait == PLAY_FLY);
    camrig_set_carrier(cameras->world, cameras->heroes[player], hero->carrier);
    if (hero->respawned) {
        camrig_teleport_entity(cameras->world, cameras->heroes[player], hero->position, hero->rotation);
    } else {
        camrig_set_entity_pose(cameras->world, cameras->heroes[player], hero->position, hero->rotation);
    }
}

void cameras_step(play_cameras *cameras, double dt) { camrig_step(cameras->world, dt); }
