/* Drawing, with the plainest OpenGL there is. Text is drawn by cairo, and laid over the rest. */
#ifndef PLAY_DRAW_H
#define PLAY_DRAW_H

#include "game.h"

#include <cairo.h>

/* Into the current context's back buffer. The size is in pixels. */
void draw_frame(play_game *game, int width, int height);
/* What draw_frame drew, as a PNG file. */
bool draw_save(const char *path, int width, int height);

void draw_level(const play_arena *arena);
void draw_hero(const play_hero *hero, uint32_t colour, bool lit);

void text_draw(cairo_t *cr, double x, double y, uint32_t colour, const char *text);
/* The names of the cameras, the keys and the last message. */
void text_draw_captions(cairo_t *cr, const play_game *game, double width, double height);

#endif
