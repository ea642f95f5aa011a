#ifndef ADVENTURE_DRAW_H
#define ADVENTURE_DRAW_H

#include "game.h"

#include <SDL.h>

void draw_game(SDL_Renderer *renderer, const Game *game, int width, int height);

#endif
