/* The playable demo. cameras.c is the part to read; docs/demo.md lists the keys. */
#include "app.h"
#include "draw.h"

#include <popt.h>
#include <stdlib.h>

/* A hitch, or a window that is being dragged, pauses the game. */
#define LONGEST_FRAME 0.1

typedef struct {
    char *preset, *rig;
    int script;
} play_options;

static bool open_window(play_app *app, int samples) {
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    SDL_GL_SetAttribute(SDL_GL_MULTISAMPLEBUFFERS, samples > 0);
    SDL_GL_SetAttribute(SDL_GL_MULTISAMPLESAMPLES, samples);
    app->window = SDL_CreateWindow("camrig", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 720,
                                   SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    app->context = app->window ? SDL_GL_CreateContext(app->window) : NULL;
    if (app->window && !app->context) {
        SDL_DestroyWindow(app->window);
    }
    return app->context != NULL;
}

/* With no display, SDL falls back on a driver that shows nothing, where a person would wait for ever. */
static bool start_sdl(play_app *app, bool scripted, camrig_error *error) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, scripted ? "1" : "0");
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) != 0 || !(open_window(app, 4) || open_window(app, 0))) {
        camrig_fail(error, CAMRIG_IO, "", "cannot open a window: %s", SDL_GetError());
        return false;
    }
    if (!scripted && !SDL_getenv("SDL_VIDEODRIVER") && SDL_strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0) {
        camrig_fail(error, CAMRIG_IO, "", "there is no display; `make demo` needs none");
        return false;
    }
    SDL_GL_SetSwapInterval(1);
    app_step(app, 0);
    return true;
}

static bool play(play_app *app) {
    for (Uint64 last = SDL_GetPerformanceCounter(); !app->input.quit;) {
        Uint64 now = SDL_GetPerformanceCounter();
        app_step(app, fmin((double)(now - last) / (double)SDL_GetPerformanceFrequency(), LONGEST_FRAME));
        draw_frame(&app->game, app->width, app->height);
        SDL_GL_SwapWindow(app->window);
        last = now;
    }
    return true;
}

static bool run(const play_options *options, camrig_error *error) {
    play_app app = {0};
    const char *first = options->preset ? options->preset : options->rig ? "rig" : "third_person";
    bool done = game_open(&app.game, options->rig ? options->rig : PLAY_FOLDER "/chase.camrig", first, error) &&
                start_sdl(&app, options->script, error) &&
                (options->script ? app_run_script(&app, stdin, error) : play(&app));
    game_close(&app.game);
    SDL_GL_DeleteContext(app.context);
    SDL_Quit();
    return done;
}

static bool parse(poptContext context, camrig_error *error) {
    int result = poptGetNextOpt(context);
    if (result < -1) {
        camrig_fail(error, CAMRIG_INVALID, poptBadOption(context, 0), "%s", poptStrerror(result));
    } else if (poptPeekArg(context)) {
        camrig_fail(error, CAMRIG_INVALID, poptPeekArg(context), "is no option; see --help");
    }
    return error->code == CAMRIG_OK;
}

int main(int argc, char **argv) {
    play_options options = {0};
    const struct poptOption table[] = {
        {"preset", 0, POPT_ARG_STRING, &options.preset, 0, "Start with this preset", "NAME"},
        {"rig", 0, POPT_ARG_STRING, &options.rig, 0, "Start with this rig, and reload it when it is saved", "FILE"},
        {"script", 0, POPT_ARG_NONE, &options.script, 0, "Play by commands from standard input", NULL},
        POPT_AUTOHELP POPT_TABLEEND};
    poptContext context = poptGetContext(NULL, argc, (const char **)argv, table, 0);
    camrig_error error = {0};
    bool done = parse(context, &error) && run(&options, &error);
    if (!done) {
        char text[800];
        game_describe_error(&error, text, sizeof text);
        fprintf(stderr, "camrig-play: %s\n", text);
    }
    poptFreeContext(context);
    free(options.preset);
    free(options.rig);
    return done ? 0 : 2;
}
