/* A recording in memory. */
#ifndef TEST_TAPE_H
#define TEST_TAPE_H

#include "game.h"

/* Start it as {0}; `bytes` is for free(). */
typedef struct tape {
    unsigned char *bytes;
    size_t size;
    size_t limit; /* at which writes fail; 0 for none */
} tape;

camrig_recorder tape_recorder(tape *t);
/* With the game's own stage. */
camrig_replay *tape_open(const tape *t, camrig_error *error);
/* Plays on to the first status that is not a step as recorded. */
camrig_replay_status tape_play(camrig_replay *replay, camrig_error *error);
/* Whether their snapshots agree outside the state of stages, whose padding may hold anything. */
bool same_state(camrig_world *a, camrig_world *b);
/* Whether two worlds have the same objects, fields and running state. */
bool same_worlds(camrig_world *a, camrig_world *b);

#endif
