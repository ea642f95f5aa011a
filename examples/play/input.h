/* The keyboard and the mouse are the first player's. Each gamepad is the next player's, starting from the first. */
#ifndef PLAY_INPUT_H
#define PLAY_INPUT_H

#include "controls.h"

#include <SDL.h>

typedef struct play_input {
    SDL_GameController *pads[PLAYERS];
    bool keys[SDL_NUM_SCANCODES];
    bool has_mouse;
    bool points;        /* the camera wants a free pointer, so a click does not take the mouse */
    camrig_vec2 window; /* its size, in the mouse's units */
    camrig_vec2 pointer;
    camrig_pointer_state pointer_state;
    bool quit;
} play_input;

void input_read(play_input *input, play_controls controls[PLAYERS]);

#endif
