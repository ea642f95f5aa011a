#include "app.h"

void app_step(play_app *app, double dt) {
    play_controls controls[PLAYERS];
    input_read(&app->input, controls);
    SDL_GL_GetDrawableSize(app->window, &app->width, &app->height);
    app->height = SDL_max(app->height, 1);
    game_step(&app->game, controls, (double)app->width / app->height, dt);
}
