#include "bench/game.h"

enum { TUGS_ALONG_A_WALK = 12 };

const camrig_value *bench_fields(const bench_options *options, const char *name) {
    const camrig_value *fields = camrig_member(options->rigs, name);
    if (!fields) {
        bench_fail("bench/rigs.json lacks \"%s\"", name);
    }
    return fields;
}

camrig_camera bench_add_camera(camrig_world *world, const char *name, const camrig_value *rig, camrig_entity target) {
    camrig_edit_options z_up = camrig_default_edit_options(world);
    z_up.axes = camrig_default_world_def().axes;
    camrig_camera camera = camrig_create_camera_from(world, name, rig, &z_up);
    bench_require(camrig_is_id(camera.id), world, "creating a camera");
    bench_require(camrig_set_target(world, camera, target.id, false) == CAMRIG_OK, world, "setting a target");
    return camera;
}

camrig_entity bench_add_entity(camrig_world *world, const camrig_value *fields, camrig_vec3 position) {
    camrig_entity entity = camrig_create_entity(world, NULL);
    bench_require(camrig_is_id(entity.id) && (!fields || camrig_set(world, entity.id, "", fields, NULL) == CAMRIG_OK) &&
                      camrig_set_entity_position(world, entity, position) == CAMRIG_OK,
                  world, "creating an entity");
    return entity;
}

bench_game bench_start_game(const camrig_world_def *def, bench_motion motion, const camrig_value *rig) {
    bench_game game = {.world = camrig_create_world(def), .motion = motion};
    bench_require(game.world != NULL, NULL, "creating a world");
    game.hero = camrig_create_entity(game.world, "hero");
    if (rig) {
        game.camera = bench_add_camera(game.world, "chase", rig, game.hero);
    }
    return game;
}

void bench_furnish(const bench_game *game, const bench_options *options) {
    bench_require(camrig_add_mesh(game->world, &options->level) != 0, game->world, "adding the level");
    bench_require(camrig_set_bool(game->world, game->hero.id, "tug_proxy", true) == CAMRIG_OK, game->world, "proxy");
    for (size_t i = 0; i < TUGS_ALONG_A_WALK; i++) {
        camrig_vec3 passed = game->motion.frames[i * game->motion.count / TUGS_ALONG_A_WALK].pose.position;
        bench_add_entity(game->world, bench_fields(options, "tug"), camrig_add(passed, camrig_v3(1.5, 1.5, 2)));
    }
}

static const bench_frame *next_frame(bench_game *game) {
    const bench_frame *frame = &game->motion.frames[game->frame];
    game->frame = game->frame + 1 == game->motion.count ? 0 : game->frame + 1;
    return frame;
}

/* As with the baseline, each frame's result is left in memory for a renderer. */
static void follow(void *state, size_t count) {
    bench_game *game = state;
    camrig_view view = {0};
    unsigned failed = 0;
    for (size_t i = 0; i < count; i++) {
        const bench_frame *frame = next_frame(game);
        failed |= camrig_set_entity_position(game->world, game->hero, frame->pose.position);
        failed |= camrig_step(game->world, frame->dt);
        view = camrig_get_view(game->world, 0);
    }
    game->position = view.position;
    bench_require(!failed, game->world, "a frame failed");
}

static void play(void *state, size_t count) {
    bench_game *game = state;
    unsigned failed = 0;
    for (size_t i = 0; i < count; i++) {
        const bench_frame *frame = next_frame(game);
        if (frame == game->motion.frames) {
            failed |= camrig_teleport_entity(game->world, game->hero, frame->pose.position, frame->pose.rotation);
        } else {
            failed |= camrig_set_entity_pose(game->world, game->hero, frame->pose.position, frame->pose.rotation);
        }
        failed |= camrig_set_stick(game->world, game->camera, frame->stick.yaw, frame->stick.pitch);
        failed |= camrig_step(game->world, frame->dt);
        game->position = camrig_get_view(game->world, 0).position;
    }
    bench_require(!failed, game->world, "a frame failed");
}

bench_side bench_following(bench_game *game) {
    return (bench_side){.run = follow, .state = game, .period = game->motion.count};
}

bench_side bench_playing(bench_game *game) {
    return (bench_side){.run = play, .state = game, .period = game->motion.count};
}

static hand_vec3 to_hand(camrig_vec3 v) { return (hand_vec3){(float)v.x, (float)v.z, (float)-v.y}; }

bench_hand_game bench_start_hand_game(bench_motion motion) {
    bench_hand_game game = {
        .camera = {.rotation = {0, 0, 0, 1}, .offset = {0, 2, 5}, .follow_halflife = 0.1F, .aim_halflife = 0.1F},
        .frames = bench_allocate(motion.count, sizeof(bench_hand_frame)),
        .count = motion.count,
    };
    for (size_t i = 0; i < motion.count; i++) {
        game.frames[i] = (bench_hand_frame){to_hand(motion.frames[i].pose.position), (float)motion.frames[i].dt};
    }
    return game;
}

static void follow_by_hand(void *state, size_t count) {
    bench_hand_game *game = state;
    for (size_t done = 0; done < count; done += game->count) {
        for (size_t i = 0; i < game->count; i++) {
            hand_camera_step(&game->camera, game->frames[i].target, game->frames[i].dt);
        }
    }
}

bench_side bench_by_hand(bench_hand_game *game) {
    return (bench_side){.run = follow_by_hand, .state = game, .period = game->count};
}

/* The two dampers trail a runner by slightly different lengths. */
void bench_require_agreement(camrig_vec3 ours, const hand_camera *theirs) {
    camrig_vec3 position = {theirs->position.x, -theirs->position.z, theirs->position.y};
    bench_require(camrig_distance(ours, position) < 0.5, NULL, "the two sides did not follow the same path");
}
