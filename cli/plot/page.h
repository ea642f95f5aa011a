/* The parts of a plot, and the pen that they share. Lengths on the page are pixels. */
#ifndef PLOT_PAGE_H
#define PLOT_PAGE_H

#include "record.h"

#include <cairo.h>

enum {
    PLOT_INK = 0x22272E,
    PLOT_FAINT_INK = 0x6A737D,
    PLOT_GRID = 0xE3E6EA,
    PLOT_PAPER = 0xFFFFFF,
    PLOT_HIDDEN_INK = 0xD7263D,
    PLOT_OFF_SCREEN_INK = 0xF2B701,
    PLOT_JUMP_INK = 0xE5007E,
    PLOT_INSIDE_INK = 0x00C8E0,
    PLOT_TEXT_SIZE = 12
};

typedef struct plot_box {
    double x, y, width, height;
} plot_box;

/* The part of the map's space that a box shows. */
typedef struct plot_window {
    plot_box box;
    double left, top; /* metres */
    double scale;     /* pixels in a metre */
} plot_window;

static inline camrig_vec3 plot_to_page(const plot_window *window, camrig_vec3 place) {
    return camrig_v3(window->box.x + (place.x - window->left) * window->scale,
                     window->box.y + (window->top - place.y) * window->scale, place.z);
}

/* False if memory runs out. */
bool plot_draw_map(cairo_t *cr, plot_box box, const plot_record *record, const sim_scene *scene);
bool plot_draw_level(cairo_t *cr, const plot_window *window, const sim_scene *scene);
void plot_draw_graphs(cairo_t *cr, plot_box box, const plot_record *record);

typedef void plot_triangle_visitor(void *user, const camrig_vec3 corners[3]);
/* Those of the level and of the fixed boxes, in the map's space. */
void plot_each_triangle(const sim_scene *scene, plot_triangle_visitor *visit, void *user);

uint32_t plot_view_colour(int view);
uint32_t plot_entity_colour(int entity);
/* 0xRRGGBB. */
void plot_set_colour(cairo_t *cr, uint32_t colour, double alpha);
void plot_fill_box(cairo_t *cr, plot_box box, uint32_t colour, double alpha);
/* Adds the part of the line that is near the page to the path: cairo's coordinates wrap round at 2^23. */
void plot_add_line(cairo_t *cr, camrig_vec3 from, camrig_vec3 to);
/* The mark of a jump. */
void plot_draw_cross(cairo_t *cr, double x, double y);
void plot_stroke(cairo_t *cr, uint32_t colour, double alpha, double width);
/* Centred on `y`. `align` is 0 to start at `x`, and 1 to end there. Returns the width. */
double plot_text(cairo_t *cr, double x, double y, double align, uint32_t colour, const char *text);
void plot_number(cairo_t *cr, double x, double y, double align, double number);
/* The round step that cuts `span` into at most `parts`. */
double plot_round_step(double span, double parts);

#endif
