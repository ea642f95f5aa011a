/* A level, its heroes and its cameras. A world is either 3D or 2D, so the demo keeps one for each kind of game. */
#ifndef PLAY_ARENA_H
#define PLAY_ARENA_H

#include "cameras.h"
#include "props.h"
#include "sim/scene.h"

typedef enum play_arena_kind {
    PLAY_LEVEL,     /* the bundled level */
    PLAY_PLAN,      /* the same, turned to face a 2D camera */
    PLAY_PLATFORMS, /* a 2D course, seen from the side */
    PLAY_ARENA_COUNT
} play_arena_kind;

typedef struct play_arena {
    play_arena_kind kind;
    sim_mesh mesh;
    play_cameras cameras;
    play_props props; /* only in the first kind */
    play_hero heroes[PLAYERS];
} play_arena;

/* Call arena_close whatever the result. */
bool arena_open(play_arena *arena, play_arena_kind kind, camrig_error *error);
void arena_close(play_arena *arena);
void arena_step(play_arena *arena, const play_controls controls[PLAYERS], double dt);

#endif
