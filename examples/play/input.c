#include "input.h"

/* For walking. The library has its own for the camera's stick. */
#define DEAD_ZONE 0.15

static const struct {
    SDL_Scancode key;
    SDL_GameControllerButton button;
} bindings[PLAY_BUTTON_COUNT] = {
    [PLAY_JUMP] = {SDL_SCANCODE_SPACE, SDL_CONTROLLER_BUTTON_A},
    [PLAY_NEXT] = {SDL_SCANCODE_E, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
    [PLAY_PREVIOUS] = {SDL_SCANCODE_Q, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    [PLAY_SPLIT] = {SDL_SCANCODE_TAB, SDL_CONTROLLER_BUTTON_START},
    [PLAY_DEBUG] = {SDL_SCANCODE_G, SDL_CONTROLLER_BUTTON_Y},
    [PLAY_SHAKE] = {SDL_SCANCODE_X, SDL_CONTROLLER_BUTTON_X},
    [PLAY_SWAP_SIDE] = {SDL_SCANCODE_V, SDL_CONTROLLER_BUTTON_B},
    [PLAY_RECENTRE] = {SDL_SCANCODE_C, SDL_CONTROLLER_BUTTON_RIGHTSTICK},
    [PLAY_LOCK] = {SDL_SCANCODE_R, SDL_CONTROLLER_BUTTON_DPAD_UP},
    [PLAY_FOE_LEFT] = {SDL_SCANCODE_1, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    [PLAY_FOE_RIGHT] = {SDL_SCANCODE_2, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
};

static void grab_mouse(play_input *input, bool grabbed) {
    input->has_mouse = grabbed;
    SDL_SetRelativeMouseMode(grabbed ? SDL_TRUE : SDL_FALSE);
}

static void read_key(play_input *input, const SDL_KeyboardEvent *event, play_controls *controls) {
    bool pressed = event->state == SDL_PRESSED && !event->repeat;
    input->keys[event->keysym.scancode] = event->state == SDL_PRESSED;
    for (int i = 0; i < PLAY_BUTTON_COUNT; i++) {
        controls->pressed[i] |= pressed && bindings[i].key == event->keysym.scancode;
    }
    if (pressed && event->keysym.scancode == SDL_SCANCODE_ESCAPE) {
        input->quit |= !input->has_mouse;
        grab_mouse(input, false);
    }
}

static void read_button(const play_input *input, const SDL_ControllerButtonEvent *event, play_controls *controls) {
    for (int player = 0; player < PLAYERS; player++) {
        bool is_theirs = input->pads[player] && input->pads[player] == SDL_GameControllerFromInstanceID(event->which);
        for (int i = 0; i < PLAY_BUTTON_COUNT; i++) {
            controls[player].pressed[i] |= is_theirs && bindings[i].button == event->button;
        }
    }
}

/* A new pad takes the first place that is empty, or whose pad was unplugged. */
static void add_pad(play_input *input, int device) {
    for (int player = 0; player < PLAYERS; player++) {
        if (!SDL_GameControllerGetAttached(input->pads[player])) {
            SDL_GameControllerClose(input->pads[player]);
            input->pads[player] = SDL_GameControllerOpen(device);
            return;
        }
    }
}

/* The left button drags, and the right one turns. */
static void read_pointer(play_input *input, const SDL_Event *event, play_controls *controls) {
    if (event->type == SDL_MOUSEMOTION) {
        input->pointer = (camrig_vec2){event->motion.x / input->window.x, event->motion.y / input->window.y};
        if (input->pointer_state == CAMRIG_POINTER_TURNING) {
            controls->mouse =
                (camrig_vec2){controls->mouse.x + event->motion.xrel, controls->mouse.y - event->motion.yrel};
        } else if (input->pointer_state == CAMRIG_POINTER_AWAY) {
            input->pointer_state = CAMRIG_POINTER_HOVERING;
        }
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        input->pointer_state =
            event->button.button == SDL_BUTTON_LEFT ? CAMRIG_POINTER_DRAGGING : CAMRIG_POINTER_TURNING;
    } else if (event->type == SDL_MOUSEBUTTONUP) {
        input->pointer_state = CAMRIG_POINTER_HOVERING;
    } else if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_LEAVE) {
        input->pointer_state = CAMRIG_POINTER_AWAY;
    }
}

static void read_event(play_input *input, const SDL_Event *event, play_controls *controls) {
    if (input->points) {
        read_pointer(input, event, controls);
    }
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        read_key(input, &event->key, controls);
    } else if (event->type == SDL_MOUSEBUTTONDOWN && !input->points) {
        grab_mouse(input, true);
    } else if (event->type == SDL_MOUSEMOTION && input->has_mouse) {
        controls->mouse = (camrig_vec2){controls->mouse.x + event->motion.xrel, controls->mouse.y - event->motion.yrel};
    } else if (event->type == SDL_MOUSEWHEEL) {
        controls->zoom += event->wheel.y;
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN) {
        read_button(input, &event->cbutton, controls);
    } else if (event->type == SDL_CONTROLLERDEVICEADDED) {
        add_pad(input, event->cdevice.which);
    }
    input->quit |= event->type == SDL_QUIT;
}

static double axis_of(SDL_GameController *pad, SDL_GameControllerAxis axis) {
    return pad ? SDL_GameControllerGetAxis(pad, axis) / (double)SDL_JOYSTICK_AXIS_MAX : 0;
}

static void read_pad(SDL_GameController *pad, play_controls *controls) {
    camrig_vec2 move = {axis_of(pad, SDL_CONTROLLER_AXIS_LEFTX), -axis_of(pad, SDL_CONTROLLER_AXIS_LEFTY)};
    controls->move = hypot(move.x, move.y) > DEAD_ZONE ? move : (camrig_vec2){0, 0};
    controls->look = (camrig_vec2){axis_of(pad, SDL_CONTROLLER_AXIS_RIGHTX), -axis_of(pad, SDL_CONTROLLER_AXIS_RIGHTY)};
    controls->aim = axis_of(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT) > 0.6;
}

static void add_keys(double *rate, const bool *keys, SDL_Scancode less, SDL_Scancode more) {
    *rate = camrig_clamp(*rate + keys[more] - keys[less], -1, 1);
}

void input_read(play_input *input, play_controls controls[PLAYERS]) {
    SDL_memset(controls, 0, PLAYERS * sizeof *controls);
    if (input->points && input->has_mouse) {
        grab_mouse(input, false);
    }
    input->pointer_state = input->points ? input->pointer_state : CAMRIG_POINTER_AWAY;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        read_event(input, &event, controls);
    }
    for (int player = 0; player < PLAYERS; player++) {
        read_pad(input->pads[player], &controls[player]);
    }
    controls->aim |=
        input->keys[SDL_SCANCODE_LSHIFT] || (!input->points && (SDL_GetMouseState(NULL, NULL) & SDL_BUTTON_RMASK));
    controls->pointer = input->pointer;
    controls->pointer_state = input->pointer_state;
    camrig_vec2 *moved = input->points && input->keys[SDL_SCANCODE_LCTRL] ? &controls->scroll : &controls->move;
    add_keys(&moved->x, input->keys, SDL_SCANCODE_A, SDL_SCANCODE_D);
    add_keys(&moved->y, input->keys, SDL_SCANCODE_S, SDL_SCANCODE_W);
    add_keys(&controls->look.x, input->keys, SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT);
    add_keys(&controls->look.y, input->keys, SDL_SCANCODE_DOWN, SDL_SCANCODE_UP);
    add_keys(&controls[1].move.x, input->keys, SDL_SCANCODE_J, SDL_SCANCODE_L);
    add_keys(&controls[1].move.y, input->keys, SDL_SCANCODE_K, SDL_SCANCODE_I);
}
