#include "game.h"

#include <camrig/files.h>

#include <stdio.h>
#include <string.h>

#define MESSAGE_SECONDS 3.0

/* The presets that are not for walking in 3D. */
static const play_choice special_presets[] = {
    {"shoulder", .gait = PLAY_STRAFE},      {"first_person", .gait = PLAY_STRAFE},
    {"racing", .gait = PLAY_DRIVE},         {"flight", .gait = PLAY_FLY},
    {"top_down_2d", .arena = PLAY_PLAN},    {"side_scroller", .arena = PLAY_PLATFORMS},
    {"pixel_art", .arena = PLAY_PLATFORMS}, {"viewer", .points = true},
    {"strategy", .points = true},
};

/* Above the walls, beside the way round the level. */
static const camrig_value rail_points[] = {
    {CAMRIG_VECTOR(8, 4, 10)},    {CAMRIG_VECTOR(7, 6, -4)},    {CAMRIG_VECTOR(2, 9, -17)}, {CAMRIG_VECTOR(4, 9, -27)},
    {CAMRIG_VECTOR(16, 10, -29)}, {CAMRIG_VECTOR(23, 10, -22)}, {CAMRIG_VECTOR(23, 8, -4)}};

static const camrig_value map_bounds[] = {{"centre", CAMRIG_VECTOR(8, 0, -10)}, {"size", CAMRIG_VECTOR(50, 0, 56)}};

void game_describe_error(const camrig_error *error, char *text, size_t size) {
    (void)snprintf(text, size, "%s%s%s%s%s", error->file, error->file[0] ? ": " : "", error->place,
                   error->place[0] ? ": " : "", error->cause);
}

/* Some presets need to be told about the level. */
static camrig_result fit_to_level(const play_cameras *cameras, int player, camrig_camera camera, const char *preset) {
    if (strcmp(preset, "rail") == 0) {
        return camrig_set(cameras->world, camera.id, "body.points", &(camrig_value){CAMRIG_LIST(rail_points)}, NULL);
    }
    if (strcmp(preset, "lock_on") == 0) {
        return camrig_set_text(cameras->world, camera.id, "body.opponent", "foe 1");
    }
    if (strcmp(preset, "dialogue") == 0) {
        return camrig_set_reference(cameras->world, camera.id, "body.partner", cameras->heroes[!player].id);
    }
    if (strcmp(preset, "viewer") == 0) {
        return camrig_fit_box(cameras->world, camera, camrig_v3(-0.6, 0, -0.6), camrig_v3(0.6, 1.9, 0.6));
    }
    if (strcmp(preset, "strategy") == 0) {
        return camrig_set(cameras->world, camera.id, "body.bounds", &(camrig_value){CAMRIG_MAP(map_bounds)}, NULL);
    }
    if (strcmp(preset, "security") == 0) {
        return camrig_set_vector(cameras->world, camera.id, "position", camrig_v3(-2, 4, 11.5));
    }
    return strcmp(preset, "group") == 0 ? camrig_set_target(cameras->world, camera, cameras->party.id, false)
                                        : CAMRIG_OK;
}

static bool add_preset(play_game *game, const camrig_preset *preset, camrig_error *error) {
    play_choice *choice = &game->choices[game->choice_count++];
    for (size_t i = 0; i < CAMRIG_COUNT(special_presets); i++) {
        *choice = strcmp(special_presets[i].name, preset->name) == 0 ? special_presets[i] : *choice;
    }
    choice->name = preset->name;
    choice->description = preset->description;
    play_cameras *cameras = &game->arenas[choice->arena].cameras;
    for (int player = 0; player < PLAYERS; player++) {
        camrig_camera camera = choice->cameras[player] = cameras_add_preset(cameras, player, preset->name);
        if (!camrig_is_id(camera.id) || fit_to_level(cameras, player, camera, preset->name) != CAMRIG_OK) {
            *error = camrig_get_error(cameras->world);
            return false;
        }
    }
    return true;
}

static bool load_rig(play_game *game, camrig_error *error) {
    play_choice *choice = &game->choices[game->choice_count - 1];
    bool loaded = true;
    for (int player = 0; player < PLAYERS && loaded; player++) {
        loaded = cameras_load_rig(&game->arenas[choice->arena].cameras, player, game->rig_path,
                                  &choice->cameras[player], error);
    }
    return loaded;
}

/* An editor may write the file in place, or put another there. */
static bool rig_has_changed(play_game *game) {
    struct stat seen = game->rig_seen;
    struct stat *now = &game->rig_seen;
    return stat(game->rig_path, now) == 0 && (now->st_ino != seen.st_ino || now->st_size != seen.st_size ||
                                              memcmp(&now->st_mtim, &seen.st_mtim, sizeof seen.st_mtim) != 0);
}

/* A rig in 2D axes gets the 2D course. */
static bool add_rig(play_game *game, camrig_error *error) {
    camrig_document document;
    camrig_axes axes = camrig_default_axes();
    rig_has_changed(game);
    if (camrig_open_file(game->rig_path, &document, error) != CAMRIG_OK) {
        return false;
    }
    camrig_read_header(&document, &axes, NULL);
    camrig_close_file(&document);
    game->choices[game->choice_count++] =
        (play_choice){"rig", "The rig file. Save a change to it, and it shows at once.",
                      .arena = camrig_is_2d(axes) ? PLAY_PLATFORMS : PLAY_LEVEL};
    return load_rig(game, error);
}

static void reload_rig(play_game *game) {
    camrig_error error;
    bool loaded = load_rig(game, &error);
    if (loaded) {
        (void)snprintf(game->message, sizeof game->message, "Reloaded %s", game->rig_path);
    } else {
        game_describe_error(&error, game->message, sizeof game->message);
    }
    game->message_time = loaded ? MESSAGE_SECONDS : INFINITY;
}

/* The other player comes along to another arena, and on a shared screen always. */
static void choose(play_game *game, int chooser, int index) {
    const play_choice *choice = &game->choices[index];
    play_arena *arena = &game->arenas[choice->arena];
    bool for_all = game->view_count == 1 || arena != game_arena(game);
    for (int player = 0; player < PLAYERS; player++) {
        if (player == chooser || for_all) {
            game->chosen[player] = index;
            hero_set_gait(&arena->heroes[player], player < game->view_count ? choice->gait : PLAY_WALK);
        }
    }
}

static bool start_with(play_game *game, const char *name, camrig_error *error) {
    camrig_suggestion suggestion = {.word = name};
    for (int i = 0; i < game->choice_count; i++) {
        if (strcmp(game->choices[i].name, name) == 0) {
            choose(game, 0, i);
            return true;
        }
        camrig_suggest(&suggestion, game->choices[i].name);
    }
    camrig_fail_unknown(error, "", "preset", &suggestion);
    return false;
}

bool game_open(play_game *game, const char *rig_path, const char *first, camrig_error *error) {
    *game = (play_game){.rig_path = rig_path, .view_count = 1};
    bool opened = true;
    for (int kind = 0; kind < PLAY_ARENA_COUNT && opened; kind++) {
        opened = arena_open(&game->arenas[kind], (play_arena_kind)kind, error);
    }
    for (size_t i = 0; opened && camrig_preset_at(i) && i < PLAY_MAX_CHOICES - 1; i++) {
        opened = add_preset(game, camrig_preset_at(i), error);
    }
    return opened && add_rig(game, error) && start_with(game, first, error);
}

void game_close(play_game *game) {
    for (int kind = 0; kind < PLAY_ARENA_COUNT; kind++) {
        arena_close(&game->arenas[kind]);
    }
}

/* The button that swaps shoulders also steps through a dialogue's shots and a viewer's views. */
static void next_shot(play_game *game, int player) {
    static const char *const views[] = {"home", "front", "right", "top"};
    const play_choice *choice = &game->choices[game->chosen[player]];
    camrig_world *world = game_arena(game)->cameras.world;
    camrig_camera camera = choice->cameras[player];
    int shot = game->shots[player] = (game->shots[player] + 1) % 12;
    if (strcmp(choice->name, "dialogue") == 0) {
        camrig_set_text(world, camera.id, "body.speaker", shot % 3 == 0 ? "target" : "partner");
        camrig_set_text(world, camera.id, "body.shot", shot % 3 == 2 ? "two_shot" : "over_shoulder");
    } else if (strcmp(choice->name, "viewer") == 0) {
        camrig_send_signal(world, camera, views[shot % 4], 0);
    }
}

static void press_buttons(play_game *game, int player, const bool *pressed) {
    int change = pressed[PLAY_NEXT] - pressed[PLAY_PREVIOUS];
    if (pressed[PLAY_SWAP_SIDE]) {
        next_shot(game, player);
    }
    game->debug ^= pressed[PLAY_DEBUG];
    if (pressed[PLAY_SPLIT]) {
        game->view_count = game->view_count == 1 ? PLAYERS : 1;
        player = game->view_count - 1;
    }
    if (change != 0 || pressed[PLAY_SPLIT]) {
        choose(game, player, (game->chosen[player] + change + game->choice_count) % game->choice_count);
    }
}

void game_step(play_game *game, const play_controls controls[PLAYERS], double aspect, double dt) {
    game->message_time -= dt;
    if (rig_has_changed(game)) {
        reload_rig(game);
    }
    for (int player = 0; player < PLAYERS; player++) {
        press_buttons(game, player, controls[player].pressed);
    }
    play_arena *arena = game_arena(game);
    cameras_split(&arena->cameras, game->view_count, aspect / game->view_count);
    for (int player = 0; player < game->view_count; player++) {
        arena->cameras.chosen[player] = game->choices[game->chosen[player]].cameras[player];
        arena->cameras.points[player] = game->choices[game->chosen[player]].points;
    }
    arena_step(arena, controls, dt);
}
