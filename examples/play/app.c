#include "app.h"

void app_step(play_app *app, double dt) {
    play_controls controls[PLAYERS];
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(app->window, &width, &height);
    app->input.window = (camrig_vec2){SDL_max(width, 1), SDL_max(height, 1)};
    app->input.points = app->game.choices[app->game.chosen[0]].points;
    input_read(&app->input, controls);
    SDL_GL_GetDrawableSize(app->window, &app->width, &app->height);
    app->height = SDL_max(app->height, 1);
    game_step(&app->game, controls, (double)app->width / app->height, dt);
}
