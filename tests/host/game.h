/* A small game that makes every kind of call, at random from a seed. It thinks in Z-up metres, and speaks to its world
 * in that world's axes. */
#ifndef TEST_GAME_H
#define TEST_GAME_H

#include "support.h"

enum { GAME_CAMERAS = 4 };

typedef struct game {
    camrig_world *world;
    camrig_axes axes;
    camrig_world *level; /* answers the casts, after game_use_own_physics */
    camrig_pose moved;   /* takes the game's own coordinates to the world's, after a warp or a shift */
    camrig_entity hero, partner, statue, gate, zone;
    camrig_group party;
    camrig_camera cameras[GAME_CAMERAS];
} game;

/* An additive that trails a point, a vector and a rotation of the world behind it. */
const camrig_stage_type *game_tether_stage(void);

/* Entities, volumes, walls and blends, but no camera. `def` may be NULL. */
void game_open(game *g, const camrig_world_def *def);
void game_close(game *g);
/* From here the world's casts go to callbacks. */
void game_use_own_physics(game *g);
camrig_physics game_physics(game *g);

/* Fields are in Z-up metres. */
void game_set(const game *g, camrig_id object, const char *path, camrig_value *json);
/* Makes the camera at `index`, named "c0" and so on, with the hero as its target. */
camrig_camera game_add_camera(game *g, int index, const camrig_value *fields);
/* Puts a stage of this type in its place in the camera: with random fields if `random` is given. */
void game_add_stage(const game *g, camrig_camera camera, const camrig_stage_type *type, camrig_random *random);
/* Two views, and all the cameras: presets with random stages added, whose fields may be extreme from seed 40 on. */
void game_add_random_cameras(game *g, uint64_t seed);

/* How many seeds a search tries: `usual`, unless CAMRIG_SEEDS asks for a longer one. */
uint64_t game_seeds(uint64_t usual);

/* These depend on their arguments alone. The first pushes entities and input. */
void game_move(const game *g, int frame);
/* Some of the calls that a snapshot undoes. */
void game_meddle(const game *g, uint64_t seed, int frame);
/* Both, and a step of uneven length. */
void game_play(const game *g, uint64_t seed, int frame);

/* Of all that can be read from a running world, but for its events. */
uint64_t game_digest(camrig_world *world);
uint64_t game_digest_events(const camrig_world *world);

#endif
