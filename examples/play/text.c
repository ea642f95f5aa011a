#include "draw.h"

#include <stdio.h>
#include <string.h>

enum { MARGIN = 12, LINE = 24, WHITE = 0xFFFFFF, GREY = 0xD5DAE0, RED = 0xFF9A8F };

static double width_of(cairo_t *cr, const char *text) {
    cairo_text_extents_t extents;
    cairo_text_extents(cr, text, &extents);
    return extents.x_advance;
}

/* On a dark plate, whose top left corner is at x and y. */
void text_draw(cairo_t *cr, double x, double y, uint32_t colour, const char *text) {
    cairo_set_source_rgba(cr, 0.08, 0.1, 0.13, 0.75);
    cairo_rectangle(cr, x, y, width_of(cr, text) + MARGIN, LINE);
    cairo_fill(cr);
    cairo_set_source_rgb(cr, (colour >> 16U) / 255.0, (colour >> 8U & 255U) / 255.0, (colour & 255U) / 255.0);
    cairo_move_to(cr, x + MARGIN / 2.0, y + 0.72 * LINE);
    cairo_show_text(cr, text);
    cairo_new_path(cr);
}

/* Breaks lines at spaces and slashes. A path may not be UTF-8, which cairo would refuse,
 * so only ASCII is kept. */
static void draw_wrapped(cairo_t *cr, double x, double y, double width, uint32_t colour, const char *text) {
    while (*text) {
        char line[256] = "";
        size_t length = 0;
        size_t fit = 0;
        for (; text[length] && length + 1 < sizeof line && (length == 0 || width_of(cr, line) < width); length++) {
            line[length] = (char)(text[length] >= ' ' && text[length] <= '~' ? text[length] : '?');
            fit = strchr(" /", line[length]) || !text[length + 1] ? length + 1 : fit;
        }
        fit = fit > 0 ? fit : length;
        line[fit] = '\0';
        text_draw(cr, x, y, colour, line);
        text += fit;
        y += LINE;
    }
}

void text_draw_captions(cairo_t *cr, const play_game *game, double width, double height) {
    double share = width / game->view_count;
    for (int view = 0; view < game->view_count; view++) {
        const play_choice *choice = &game->choices[game->chosen[view]];
        char title[128];
        (void)snprintf(title, sizeof title, "%s  (%d of %d)", choice->name, game->chosen[view] + 1, game->choice_count);
        text_draw(cr, view * share + MARGIN, MARGIN, WHITE, title);
        draw_wrapped(cr, view * share + MARGIN, MARGIN + LINE, share - 4 * MARGIN, GREY, choice->description);
        cairo_set_source_rgb(cr, 0.08, 0.1, 0.13);
        cairo_rectangle(cr, view * share - 2, 0, view > 0 ? 4 : 0, height);
        cairo_fill(cr);
    }
    if (game->message_time > 0) {
        draw_wrapped(cr, MARGIN, 5 * LINE, width - 4 * MARGIN, isinf(game->message_time) ? RED : WHITE, game->message);
    }
    text_draw(cr, MARGIN, height - MARGIN - LINE, GREY,
              "Q E camera    WASD move    click or arrows look    Space jump    Shift aim    R lock on    1 2 foe    "
              "Tab split    G debug    Esc quit");
}
