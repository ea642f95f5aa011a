/* All that the game says about its cameras: which there are, and which one it wants. */
#include "game.h"

#include <camrig/files.h>
#include <stdio.h>

static void set_blends(camrig_world *world) {
    camrig_set_blend(world, NULL, NULL, 0.4, CAMRIG_EASE_IN_OUT_SINE, true);
    /* A time of 0 is a cut. Without inherit, the player gets back the view that they left. */
    camrig_set_blend(world, NULL, "dialogue", 0, CAMRIG_LINEAR, false);
    camrig_set_blend(world, NULL, "tour", 0, CAMRIG_LINEAR, false);
    camrig_set_blend(world, "tour", NULL, 0, CAMRIG_LINEAR, false);
    camrig_set_blend(world, "photo", NULL, 0, CAMRIG_LINEAR, false);
}

bool create_cameras(Game *game) {
    camrig_world *world = game->world;
    Cameras *cameras = &game->cameras;
    cameras->chase = camrig_create_preset(world, "third_person", game->hero);
    cameras->sights = camrig_create_preset(world, "shoulder", game->hero);
    cameras->lock = camrig_create_preset(world, "lock_on", game->hero);
    cameras->talk = camrig_create_preset(world, "dialogue", game->hero);
    camrig_set_reference(world, cameras->talk.id, "body.partner", game->smith.id);

    cameras->photo = camrig_create_camera(world, "photo");
    camrig_set_text(world, cameras->photo.id, "body", "fly");
    camrig_set_text(world, cameras->photo.id, "additives[+]", "collision");
    camrig_set_text(world, cameras->photo.id, "clock", "real");
    camrig_set_number(world, cameras->photo.id, "lens.fov", 55);
    camrig_set_bool(world, cameras->chase.id, "always_update", true); /* or it would wake behind the hero */

    camrig_error error;
    cameras->tour = camrig_load_rig_file(world, "tour", ADVENTURE_FOLDER "/tour.camrig", &error);
    if (!camrig_is_id(cameras->tour.id)) {
        fprintf(stderr, "%s: %s: %s\n", error.file, error.place, error.cause);
        return false;
    }
    set_blends(world);
    return true;
}

void direct_cameras(Game *game, const Controls *controls) {
    camrig_world *world = game->world;
    const Cameras *cameras = &game->cameras;
    camrig_set_enabled(world, cameras->sights, game->mode == AIMING);
    camrig_set_enabled(world, cameras->lock, game->mode == FIGHTING);
    camrig_set_enabled(world, cameras->talk, game->mode == TALKING);
    camrig_set_enabled(world, cameras->tour, game->mode == WATCHING);
    camrig_set_enabled(world, cameras->photo, game->mode == PHOTOGRAPHING);

    camrig_set_reference(world, cameras->lock.id, "body.opponent", game->opponent.id);
    bool hero_speaks = camrig_same_id(speaker_of(game).id, game->hero.id);
    camrig_set_text(world, cameras->talk.id, "body.speaker", hero_speaks ? "target" : "partner");

    camrig_set_look(world, 0, controls->look_right, controls->look_up);
    camrig_look_by(world, 0, controls->mouse_right, controls->mouse_up);
    camrig_set_view_move(world, 0, controls->move_right, controls->move_forward, 0);
}
