/* What one player asks for in one frame, whatever the device. */
#ifndef PLAY_CONTROLS_H
#define PLAY_CONTROLS_H

#include <camrig/camrig.h>

enum { PLAYERS = 2 };

typedef enum play_button {
    PLAY_JUMP,
    PLAY_NEXT,
    PLAY_PREVIOUS,
    PLAY_SPLIT,
    PLAY_DEBUG,
    PLAY_SHAKE,
    PLAY_SWAP_SIDE,
    PLAY_RECENTRE,
    PLAY_LOCK,
    PLAY_FOE_LEFT,
    PLAY_FOE_RIGHT,
    PLAY_BUTTON_COUNT
} play_button;

/* Right and up are positive. */
typedef struct play_controls {
    camrig_vec2 move, look; /* from -1 to 1 */
    camrig_vec2 mouse;      /* pixels */
    double zoom;            /* notches */
    bool aim;               /* held */
    camrig_vec2 scroll;     /* moves the camera and not the hero */
    camrig_vec2 pointer;    /* from (0, 0) at the window's top left to (1, 1) */
    camrig_pointer_state pointer_state;
    bool pressed[PLAY_BUTTON_COUNT];
} play_controls;

#endif
