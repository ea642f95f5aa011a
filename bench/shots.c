/* The presets that a player watches or handles, each in use, and how a keyed shot grows with its keys. */
#include "bench/shots.h"

#include <stdlib.h>
#include <string.h>

enum { FEW_KEYS = 10, MANY_KEYS = 100000, SHOT_SECONDS = 600, FRAMES_A_GESTURE = 40 };

/* The player drags, lets go, turns and zooms, in turn, so that no frame is idle. */
static unsigned handle(const bench_game *game, const bench_frame *frame) {
    size_t gesture = game->frame / FRAMES_A_GESTURE % 4;
    double sweep = (double)(game->frame % FRAMES_A_GESTURE) / FRAMES_A_GESTURE;
    double way = game->frame / FRAMES_A_GESTURE % 8 < 4 ? 1 : -1;
    camrig_pointer_state state = gesture == 0 ? CAMRIG_POINTER_DRAGGING : CAMRIG_POINTER_HOVERING;
    unsigned failed = camrig_set_pointer(game->world, 0, 0.5 + way * 0.2 * sweep, 0.4, state);
    failed |= gesture == 2 ? camrig_look_by(game->world, 0, 100 * frame->dt, way * 30 * frame->dt) : CAMRIG_OK;
    return failed | (gesture == 3 ? camrig_zoom_by(game->world, 0, way * 0.1) : CAMRIG_OK);
}

static void run_handled(void *state, size_t count) {
    bench_game *game = state;
    unsigned failed = 0;
    for (size_t i = 0; i < count; i++) {
        const bench_frame *frame = &game->motion.frames[game->frame];
        failed |= handle(game, frame) | camrig_step(game->world, frame->dt);
        game->position = camrig_get_view(game->world, 0).position;
        game->frame = (game->frame + 1) % game->motion.count;
    }
    bench_require(!failed, game->world, "a frame failed");
}

bench_side bench_start_shot(const bench_options *options, const char *preset, bench_game *game) {
    camrig_world *world = game->world;
    game->camera = camrig_create_preset(world, preset, game->hero);
    bench_require(camrig_is_id(game->camera.id), world, preset);
    if (strcmp(preset, "dialogue") != 0) {
        return (bench_side){.run = run_handled, .state = game, .period = game->motion.count};
    }
    camrig_entity partner = bench_add_entity(world, bench_fields(options, "friend"), camrig_v3(0, 1.6, 0));
    bench_require(camrig_set_reference(world, game->camera.id, "body.partner", partner.id) == CAMRIG_OK, world, preset);
    return bench_following(game);
}

static bench_game start_keyed(bench_motion motion, size_t count) {
    camrig_value *tree = camrig_create_tree(camrig_default_allocator());
    camrig_value *body = camrig_put_map(tree, tree, "body");
    camrig_put_text(tree, body, "type", "keyed");
    camrig_put(tree, body, "loop", (camrig_value){CAMRIG_BOOL(true)});
    camrig_value *keys = camrig_put_list(tree, body, "keys");
    uint64_t seed = 1;
    for (size_t i = 0; i < count; i++) {
        camrig_value *key = camrig_put_map(tree, keys, NULL);
        camrig_put_number(tree, key, "t", ((double)i + bench_uniform(&seed, 0, 0.9)) * SHOT_SECONDS / (double)count);
        camrig_put(tree, key, "position", (camrig_value){CAMRIG_VECTOR(bench_uniform(&seed, -9, 9), 0, 2)});
        camrig_put_number(tree, key, "yaw", bench_uniform(&seed, -90, 90));
    }
    tree = camrig_finish_tree(tree);
    bench_require(tree != NULL, NULL, "making the keys");
    bench_game game = bench_start_game(NULL, motion, tree);
    camrig_free_tree(tree);
    return game;
}

void bench_keyed(const bench_options *options) {
    bench_motion loop = bench_make_loop();
    bench_game games[] = {start_keyed(loop, FEW_KEYS), start_keyed(loop, bench_size(options, MANY_KEYS))};
    bench_side sides[] = {bench_following(&games[0]), bench_following(&games[1])};
    bench_time(options, sides, CAMRIG_COUNT(sides));
    bench_report("keyed_100000_vs_10_keys", sides[1].ns / sides[0].ns);
    bench_report("keyed_ns", sides[1].ns);
    camrig_destroy_world(games[0].world);
    camrig_destroy_world(games[1].world);
    free(loop.frames);
}
