/* `adventure` plays in a window. `adventure --script FOLDER` plays itself with no display, and saves a picture of each
 * act in the folder. */
#include "draw.h"
#include "script.h"

#include <stdio.h>
#include <string.h>

enum { WIDTH = 960, HEIGHT = 540 };

static bool report_sdl_error(void) {
    fprintf(stderr, "adventure: %s\n", SDL_GetError());
    return false;
}

/* False when the player quits. */
static bool read_controls(Controls *controls) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        SDL_Scancode key = event.type == SDL_KEYDOWN && !event.key.repeat ? event.key.keysym.scancode : 0;
        if (event.type == SDL_QUIT || key == SDL_SCANCODE_ESCAPE) {
            return false;
        }
        controls->lock |= key == SDL_SCANCODE_Q;
        controls->talk |= key == SDL_SCANCODE_E;
        controls->photo |= key == SDL_SCANCODE_P;
    }
    const Uint8 *held = SDL_GetKeyboardState(NULL);
    controls->move_right = held[SDL_SCANCODE_D] - held[SDL_SCANCODE_A];
    controls->move_forward = held[SDL_SCANCODE_W] - held[SDL_SCANCODE_S];
    controls->look_right = held[SDL_SCANCODE_RIGHT] - held[SDL_SCANCODE_LEFT];
    controls->look_up = held[SDL_SCANCODE_UP] - held[SDL_SCANCODE_DOWN];
    int x = 0;
    int y = 0;
    controls->aim = SDL_GetRelativeMouseState(&x, &y) & SDL_BUTTON_RMASK;
    controls->mouse_right = 0.15 * x;
    controls->mouse_up = -0.15 * y;
    return true;
}

static bool play_in_window(Game *game) {
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, 0, &window, &renderer) != 0) {
        return report_sdl_error();
    }
    SDL_SetRelativeMouseMode(SDL_TRUE);
    Uint64 before = SDL_GetPerformanceCounter();
    for (Controls controls = {0}; read_controls(&controls); controls = (Controls){0}) {
        Uint64 now = SDL_GetPerformanceCounter();
        /* The hero's simple collision would miss a wall in a longer step. */
        play_frame(game, &controls, fmin((double)(now - before) / (double)SDL_GetPerformanceFrequency(), 0.05));
        before = now;
        SDL_SetWindowTitle(window, caption_of(game));
        draw_game(renderer, game, WIDTH, HEIGHT);
        SDL_RenderPresent(renderer);
    }
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    return true;
}

typedef struct Album {
    const char *folder;
    int count;
    bool failed;
} Album;

static void save_last_frame(Game *game, const Act *act, double time, void *user) {
    Album *album = user;
    if (time < act->seconds - 1e-6 || album->failed) {
        return;
    }
    char path[4096];
    snprintf(path, sizeof path, "%s/%02d %s.bmp", album->folder, ++album->count, act->name);
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(picture);
    draw_game(renderer, game, WIDTH, HEIGHT);
    SDL_RenderPresent(renderer);
    album->failed = SDL_SaveBMP(picture, path) != 0;
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(picture);
}

static bool play_for_pictures(Game *game, const char *folder) {
    Album album = {.folder = folder};
    play_script(game, 1.0 / 60, save_last_frame, &album);
    return !album.failed || report_sdl_error();
}

int main(int argc, char **argv) {
    bool scripted = argc == 3 && strcmp(argv[1], "--script") == 0;
    if (argc > 1 && !scripted) {
        fputs("Usage: adventure [--script FOLDER]\n", stderr);
        return 2;
    }
    Game game;
    bool played = start_game(&game) && (scripted ? play_for_pictures(&game, argv[2]) : play_in_window(&game));
    camrig_destroy_world(game.world);
    SDL_Quit();
    return played ? 0 : 1;
}
