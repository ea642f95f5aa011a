/* Plays every part of the game, with the controls that a player has. */
#ifndef ADVENTURE_SCRIPT_H
#define ADVENTURE_SCRIPT_H

#include "game.h"

typedef struct Act {
    const char *name;
    double seconds;
    Controls controls;
    bool walks;
    camrig_vec3 goal;
} Act;

/* `time` is the time into the act. */
typedef void Spectator(Game *game, const Act *act, double time, void *user);

/* Calls the spectator after each frame. */
void play_script(Game *game, double dt, Spectator *spectator, void *user);

#endif
