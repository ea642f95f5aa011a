#include "page.h"

#include <stdio.h>

/* Pixels from the page's corner. */
#define REACH 1e4

uint32_t plot_view_colour(int view) {
    static const uint32_t colours[] = {0x1F6FEB, 0xE8710A, 0x8E44AD, 0x00A3A3, 0xC2408F, 0x8C6D1F};
    return colours[(size_t)view % CAMRIG_COUNT(colours)];
}

uint32_t plot_entity_colour(int entity) {
    static const uint32_t colours[PLOT_MAX_ENTITIES] = {0x1A7F37, 0x22272E, 0x9A6700, 0x7DB500,
                                                        0x7A4B94, 0xB5651D, 0x4F7F8F, 0xD98AA8};
    return colours[entity];
}

void plot_set_colour(cairo_t *cr, uint32_t colour, double alpha) {
    cairo_set_source_rgba(cr, (colour >> 16U) / 255.0, (colour >> 8U & 255U) / 255.0, (colour & 255U) / 255.0, alpha);
}

void plot_fill_box(cairo_t *cr, plot_box box, uint32_t colour, double alpha) {
    plot_set_colour(cr, colour, alpha);
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    cairo_fill(cr);
}

/* Narrows the range of shares to those at which `start + share·change` is within reach. */
static void clip_range(double start, double change, double range[2]) {
    double a = (-REACH - start) / change;
    double b = (REACH - start) / change;
    range[0] = camrig_max(range[0], camrig_min(a, b));
    range[1] = camrig_min(range[1], camrig_max(a, b));
}

void plot_add_line(cairo_t *cr, camrig_vec3 from, camrig_vec3 to) {
    double range[2] = {0, 1};
    clip_range(from.x, to.x - from.x, range);
    clip_range(from.y, to.y - from.y, range);
    if (!(range[0] <= range[1]) || isnan(from.x + from.y + to.x + to.y)) {
        return;
    }
    camrig_vec3 start = camrig_lerp(from, to, range[0]);
    camrig_vec3 end = camrig_lerp(from, to, range[1]);
    camrig_vec3 pen = start;
    cairo_get_current_point(cr, &pen.x, &pen.y);
    if (!cairo_has_current_point(cr) || camrig_distance(pen, start) > 0.01) {
        cairo_move_to(cr, start.x, start.y);
    }
    cairo_line_to(cr, end.x, end.y);
}

void plot_stroke(cairo_t *cr, uint32_t colour, double alpha, double width) {
    plot_set_colour(cr, colour, alpha);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

/* Text that cairo takes for bad UTF-8, as a file's name may be, would spoil the whole drawing. */
static void make_drawable(cairo_t *cr, char *text) {
    cairo_glyph_t *glyphs = NULL;
    int count = 0;
    bool valid = cairo_scaled_font_text_to_glyphs(cairo_get_scaled_font(cr), 0, 0, text, -1, &glyphs, &count, NULL,
                                                  NULL, NULL) == CAIRO_STATUS_SUCCESS;
    cairo_glyph_free(glyphs);
    for (; *text; text++) {
        if ((unsigned char)*text < ' ' || (!valid && (unsigned char)*text > '~')) {
            *text = '?';
        }
    }
}

double plot_text(cairo_t *cr, double x, double y, double align, uint32_t colour, const char *text) {
    char drawable[512];
    (void)snprintf(drawable, sizeof drawable, "%s", text);
    make_drawable(cr, drawable);
    cairo_text_extents_t extents;
    cairo_text_extents(cr, drawable, &extents);
    plot_set_colour(cr, colour, 1);
    cairo_move_to(cr, x - align * extents.x_advance, y + 0.36 * PLOT_TEXT_SIZE);
    cairo_show_text(cr, drawable);
    cairo_new_path(cr);
    return extents.x_advance;
}

void plot_number(cairo_t *cr, double x, double y, double align, double number) {
    char text[32];
    (void)snprintf(text, sizeof text, "%.9g", number == 0 ? 0 : number);
    plot_text(cr, x, y, align, PLOT_FAINT_INK, text);
}

double plot_round_step(double span, double parts) {
    double least = span / parts;
    double power = pow(10, floor(log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

void plot_draw_cross(cairo_t *cr, double x, double y) {
    const double arm = 5;
    plot_add_line(cr, camrig_v3(x - arm, y - arm, 0), camrig_v3(x + arm, y + arm, 0));
    plot_add_line(cr, camrig_v3(x - arm, y + arm, 0), camrig_v3(x + arm, y - arm, 0));
    plot_stroke(cr, PLOT_JUMP_INK, 1, 2.5);
}
