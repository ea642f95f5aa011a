/* One live camera: against the hand-written one, and among many that sleep. */
#include "bench/game.h"

#include <stdlib.h>

enum { SLEEPERS = 10000 };

static void turn_y_up(bench_motion motion) {
    for (size_t i = 0; i < motion.count; i++) {
        camrig_vec3 *position = &motion.frames[i].pose.position;
        *position = camrig_v3(position->x, position->z, -position->y);
    }
}

void bench_follow(const bench_options *options) {
    bench_motion loop = bench_make_loop();
    bench_motion y_up_loop = bench_make_loop();
    turn_y_up(y_up_loop);
    camrig_world_def y_up = camrig_default_world_def();
    y_up.axes.convention = CAMRIG_Y_UP;
    bench_game game = bench_start_game(NULL, loop, bench_fields(options, "follow"));
    bench_game y_up_game = bench_start_game(&y_up, y_up_loop, bench_fields(options, "follow"));
    bench_hand_game hand = bench_start_hand_game(loop);

    bench_side sides[] = {bench_by_hand(&hand), bench_following(&game), bench_following(&y_up_game)};
    bench_time(options, sides, CAMRIG_COUNT(sides));
    bench_require_agreement(game.position, &hand.camera);
    bench_report("follow_vs_baseline", sides[1].ns / sides[0].ns);
    bench_report("follow_y_up_vs_baseline", sides[2].ns / sides[0].ns);
    bench_report("follow_ns", sides[1].ns);
    bench_report("follow_baseline_ns", sides[0].ns);

    camrig_destroy_world(game.world);
    camrig_destroy_world(y_up_game.world);
    free(hand.frames);
    free(loop.frames);
    free(y_up_loop.frames);
}

void bench_rig(const bench_options *options) {
    bench_motion walk = bench_make_walk(options);
    bench_game game = bench_start_game(NULL, walk, bench_fields(options, "rig"));
    bench_furnish(&game, options);
    bench_hand_game hand = bench_start_hand_game(walk);

    bench_side sides[] = {bench_by_hand(&hand), bench_playing(&game)};
    sides[1].run(&game, walk.count);
    double casts = (double)camrig_get_cast_count(game.world) / (double)walk.count;
    bench_time(options, sides, CAMRIG_COUNT(sides));
    bench_report("rig_vs_baseline", sides[1].ns / sides[0].ns);
    bench_report("rig_ns", sides[1].ns);
    bench_report("rig_baseline_ns", sides[0].ns);
    bench_report("rig_casts_per_frame", casts);

    camrig_destroy_world(game.world);
    free(hand.frames);
    free(walk.frames);
}

/* The volumes stand on every side of the hero, so no one bounding box rules them all out. */
static void add_sleepers(const bench_game *game, const bench_options *options) {
    uint64_t seed = 2;
    for (size_t i = 0; i < bench_size(options, SLEEPERS); i++) {
        camrig_camera sleeper = bench_add_camera(game->world, NULL, bench_fields(options, "sleeper"), game->hero);
        camrig_vec3 away = camrig_forward(bench_heading(bench_uniform(&seed, 0, 360)));
        camrig_vec3 place = camrig_scale(away, bench_uniform(&seed, 100, 2000));
        bool influences = i % 2;
        camrig_entity volume =
            bench_add_entity(game->world, bench_fields(options, influences ? "influence" : "tug"), place);
        bench_require(!influences || camrig_set_reference(game->world, volume.id, "influence_field.camera",
                                                          sleeper.id) == CAMRIG_OK,
                      game->world, "aiming an influence field");
    }
}

/* Returns the time among the sleepers over the time alone. */
static double time_sleepers(const bench_options *options, const char *rig, double *ns) {
    bench_motion loop = bench_make_loop();
    bench_game games[2];
    for (size_t i = 0; i < CAMRIG_COUNT(games); i++) {
        games[i] = bench_start_game(NULL, loop, bench_fields(options, rig));
        camrig_world *world = games[i].world;
        bench_require(camrig_set_bool(world, games[i].hero.id, "tug_proxy", true) == CAMRIG_OK, world, "proxy");
    }
    add_sleepers(&games[1], options);

    bench_side sides[] = {bench_following(&games[0]), bench_following(&games[1])};
    bench_time(options, sides, CAMRIG_COUNT(sides));
    bench_require(camrig_distance(games[0].position, games[1].position) < 1e-6, NULL, "a sleeper took the view");

    camrig_destroy_world(games[0].world);
    camrig_destroy_world(games[1].world);
    free(loop.frames);
    *ns = sides[1].ns;
    return sides[1].ns / sides[0].ns;
}

/* Every view looks for influence fields, but only a camera that listens looks for tug fields too. */
void bench_sleepers(const bench_options *options) {
    double ns = 0;
    bench_report("sleepers_vs_alone", time_sleepers(options, "follow", &ns));
    bench_report("sleepers_ns", ns);
    bench_report("sleepers_listening_vs_alone", time_sleepers(options, "listener", &ns));
    bench_report("sleepers_listening_ns", ns);
}
