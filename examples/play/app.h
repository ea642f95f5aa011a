/* The window, and the game in it. */
#ifndef PLAY_APP_H
#define PLAY_APP_H

#include "game.h"
#include "input.h"

#include <stdio.h>

typedef struct play_app {
    SDL_Window *window;
    SDL_GLContext context;
    int width, height; /* pixels */
    play_input input;
    play_game game;
} play_app;

/* Reads the devices, and moves everything on. */
void app_step(play_app *app, double dt);
/* Plays by the commands of `stream` in place of a person. False at a bad line. */
bool app_run_script(play_app *app, FILE *stream, camrig_error *error);

#endif
