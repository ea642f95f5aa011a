/* The list of cameras to try, and which of them the players have. */
#ifndef PLAY_GAME_H
#define PLAY_GAME_H

#include "arena.h"

#include <sys/stat.h>

enum { PLAY_MAX_CHOICES = 32 };

typedef struct play_choice {
    const char *name, *description;
    play_arena_kind arena;
    play_gait gait;
    bool points; /* it is handled with a free pointer */
    camrig_camera cameras[PLAYERS];
} play_choice;

typedef struct play_game {
    play_arena arenas[PLAY_ARENA_COUNT];
    play_choice choices[PLAY_MAX_CHOICES]; /* each preset, then the rig file */
    int choice_count;
    int chosen[PLAYERS]; /* always in the same arena */
    int shots[PLAYERS];  /* how often each has asked for the next shot */
    int view_count;
    bool debug;

    const char *rig_path;
    struct stat rig_seen;
    char message[800];   /* of the last reload */
    double message_time; /* left to show it; infinite for a fault */
} play_game;

/* `first` is the name of the choice to start with. Call game_close whatever the result. */
bool game_open(play_game *game, const char *rig_path, const char *first, camrig_error *error);
void game_close(play_game *game);
/* `aspect` is the whole window's. */
void game_step(play_game *game, const play_controls controls[PLAYERS], double aspect, double dt);

static inline play_arena *game_arena(play_game *game) { return &game->arenas[game->choices[game->chosen[0]].arena]; }

/* "FILE: PLACE: CAUSE", without the parts that are empty. */
void game_describe_error(const camrig_error *error, char *text, size_t size);

#endif
