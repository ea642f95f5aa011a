/* The two games that are compared: one uses the library through its public API, the other the hand-written camera. */
#ifndef BENCH_GAME_H
#define BENCH_GAME_H

#include "bench/baseline/hand_camera.h"
#include "bench/motion.h"

typedef struct bench_game {
    camrig_world *world;
    camrig_entity hero;
    camrig_camera camera;
    bench_motion motion; /* not owned */
    size_t frame;
    camrig_vec3 position; /* of the camera, as last read */
} bench_game;

/* The hero, named "hero", and one camera with the fields of `rig`. `def` may be NULL. */
bench_game bench_start_game(const camrig_world_def *def, bench_motion motion, const camrig_value *rig);
/* `name` may be NULL. */
camrig_camera bench_add_camera(camrig_world *world, const char *name, const camrig_value *rig, camrig_entity target);
camrig_entity bench_add_entity(camrig_world *world, const camrig_value *fields, camrig_vec3 position);
/* Adds the level, and tug volumes along the walk. */
void bench_furnish(const bench_game *game, const bench_options *options);

/* Each frame pushes the hero's position, steps and reads the view. */
bench_side bench_following(bench_game *game);
/* Each frame pushes the hero's whole pose and the stick, steps and reads the view. */
bench_side bench_playing(bench_game *game);

typedef struct bench_hand_frame {
    hand_vec3 target;
    float dt;
} bench_hand_frame;

typedef struct bench_hand_game {
    hand_camera camera;
    bench_hand_frame *frames; /* give to free() */
    size_t count;
} bench_hand_game;

/* With the offset and half-lives of the rig "follow". */
bench_hand_game bench_start_hand_game(bench_motion motion);
bench_side bench_by_hand(bench_hand_game *game);
/* Ends the program unless a camera of ours, in Z-up metres, stands near the hand-written one. */
void bench_require_agreement(camrig_vec3 ours, const hand_camera *theirs);

/* A member of bench/rigs.json, which must exist. */
const camrig_value *bench_fields(const bench_options *options, const char *name);

#endif
