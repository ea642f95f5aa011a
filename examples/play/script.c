/* Playing by script, for tests and screenshots. Input goes through SDL, as a person's would. */
#include "app.h"
#include "cli/text.h"
#include "draw.h"

#include <string.h>

enum { FPS = 60, MAX_WORDS = 4 };

typedef struct {
    play_app *app;
    SDL_Joystick *pads[PLAYERS];
    const char *words[MAX_WORDS];
    double numbers[MAX_WORDS]; /* NaN for a word that is none */
} script_state;

static bool is_within(double number, double least, double most) { return number >= least && number <= most; }

static bool run_wait(script_state *script) {
    bool valid = is_within(script->numbers[1], 0, 3600);
    for (int frames = valid ? (int)fmax(round(script->numbers[1] * FPS), 1) : 0; frames > 0; frames--) {
        app_step(script->app, 1.0 / FPS);
    }
    return valid;
}

/* The step of no length lets the game find the pad before any button is down. */
static SDL_Joystick *plug_in(script_state *script, int player) {
    for (int i = 0; i <= player; i++) {
        if (!script->pads[i]) {
            script->pads[i] = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
                SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
            app_step(script->app, 0);
        }
    }
    return script->pads[player];
}

static bool run_pad(script_state *script) {
    double value = script->numbers[3];
    if (!is_within(script->numbers[1], 1, PLAYERS) || !is_within(value, -1, 1)) {
        return false;
    }
    SDL_Joystick *pad = plug_in(script, (int)script->numbers[1] - 1);
    SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString(script->words[2]);
    if (axis != SDL_CONTROLLER_AXIS_INVALID) {
        return SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(value * SDL_JOYSTICK_AXIS_MAX)) == 0;
    }
    return SDL_JoystickSetVirtualButton(pad, SDL_GameControllerGetButtonFromString(script->words[2]), value != 0) == 0;
}

static bool run_key(script_state *script) {
    bool down = script->numbers[2] == 1;
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .state = down}};
    event.key.keysym.scancode = SDL_GetScancodeFromName(script->words[1]);
    return event.key.keysym.scancode != SDL_SCANCODE_UNKNOWN && (down || script->numbers[2] == 0) &&
           SDL_PushEvent(&event) > 0;
}

static bool run_mouse(script_state *script) {
    const double *n = script->numbers;
    return is_within(fabs(n[1]) + fabs(n[2]) + fabs(n[3]), 0, 1e6) &&
           SDL_PushEvent(&(SDL_Event){.type = SDL_MOUSEBUTTONDOWN}) > 0 &&
           SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .xrel = (int)n[1], .yrel = (int)n[2]}}) > 0 &&
           SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = (int)n[3]}}) > 0;
}

static bool run_pointer(script_state *script) {
    const double *n = script->numbers;
    if (!is_within(n[1], 0, 1e4) || !is_within(n[2], 0, 1e4) || !is_within(n[3], 0, 1)) {
        return false;
    }
    SDL_Event button = {
        .button = {.type = n[3] > 0 ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT}};
    return SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = (int)n[1], .y = (int)n[2]}}) > 0 &&
           SDL_PushEvent(&button) > 0;
}

static bool run_shot(script_state *script) {
    play_app *app = script->app;
    draw_frame(&app->game, app->width, app->height);
    return draw_save(script->words[1], app->width, app->height);
}

static bool run_print(script_state *script) {
    play_game *game = &script->app->game;
    if (!is_within(script->numbers[1], 1, game->view_count)) {
        return false;
    }
    int player = (int)script->numbers[1] - 1;
    camrig_world *world = game_arena(game)->cameras.world;
    camrig_view view = camrig_get_view(world, player);
    camrig_vec3 hero = game_arena(game)->heroes[player].position;
    camrig_angles angles = camrig_to_euler(camrig_import_rotation(camrig_get_axes(world), view.rotation), NULL);
    printf("hero %g %g %g eye %g %g %g yaw %g pitch %g fov %g camera %s; %s\n", hero.x, hero.y, hero.z, view.position.x,
           view.position.y, view.position.z, angles.yaw, angles.pitch, view.lens.fov,
           camrig_name_of(world, view.camera.id), game->message_time > 0 ? game->message : "");
    return fflush(stdout) == 0;
}

static const struct {
    const char *name, *arguments;
    bool (*run)(script_state *script);
} commands[] = {
    {"wait", "SECONDS", run_wait},
    {"pad", "PLAYER AXIS-OR-BUTTON VALUE", run_pad},
    {"key", "NAME 1-OR-0", run_key},
    {"mouse", "RIGHT DOWN NOTCHES", run_mouse},
    {"pointer", "X Y 1-OR-0", run_pointer},
    {"shot", "PNG-FILE, in a folder that can be written", run_shot},
    {"print", "PLAYER, who has a view", run_print},
};

static camrig_result run_line(script_state *script, char *line, const char *place, camrig_error *error) {
    for (int i = 0; i < MAX_WORDS; i++) {
        const char *word = strtok(i == 0 ? line : NULL, " \t\r\n");
        script->words[i] = word ? word : "";
        script->numbers[i] = reader_parse_number(script->words[i], '.', &script->numbers[i]) ? script->numbers[i] : NAN;
    }
    camrig_suggestion suggestion = {.word = script->words[0]};
    for (size_t i = 0; i < CAMRIG_COUNT(commands); i++) {
        if (strcmp(commands[i].name, script->words[0]) == 0) {
            return commands[i].run(script) ? CAMRIG_OK
                                           : camrig_fail(error, CAMRIG_INVALID, place, "%s takes %s", commands[i].name,
                                                         commands[i].arguments);
        }
        camrig_suggest(&suggestion, commands[i].name);
    }
    return script->words[0][0] ? camrig_fail_unknown(error, place, "command", &suggestion) : CAMRIG_OK;
}

bool app_run_script(play_app *app, FILE *stream, camrig_error *error) {
    script_state script = {.app = app};
    char line[1024];
    for (size_t number = 1; !app->input.quit && fgets(line, sizeof line, stream); number++) {
        char place[32];
        (void)snprintf(place, sizeof place, "line %zu", number);
        if (run_line(&script, line, place, error) != CAMRIG_OK) {
            return false;
        }
    }
    return true;
}
