/* One game: a player, a level and a camera in a closed loop, with a judge looking on. */
#ifndef PLAYTEST_GAME_H
#define PLAYTEST_GAME_H

#include "judge.h"
#include "player.h"

typedef enum game_physics { GAME_BOXES, GAME_MESH, GAME_BULLET } game_physics;

/* The engine that a game is made with. */
typedef struct game_host {
    const char *name;
    double rate; /* frames a second */
    camrig_axes axes;
    game_physics physics;
} game_host;

typedef struct game_plan {
    const char *name;
    const game_host *host;
    const char *rig; /* a preset, or "follow" for that body with a bare collision stage */
    const level *map;
    const player_style *player;
    int first_cell;
    uint64_t seed;
    double seconds;
} game_plan;

void game_play(const game_plan *plan, verdict *sum);

#endif
