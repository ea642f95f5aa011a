/* --plot: a map and graphs on one page. */
#include "cli/output.h"
#include "page.h"

#include <cairo-svg.h>
#ifndef _WIN32
#include <fontconfig/fontconfig.h>
#endif

enum { PAGE_WIDTH = 1400, PAGE_HEIGHT = 820, MARGIN = 64, LEGEND_Y = PAGE_HEIGHT - 18 };

typedef struct {
    bool is_png;
    plot_record record;
} plot_state;

static camrig_result begin_plot(cli_output *output, camrig_error *error) {
    plot_state *state = output->state;
    output->quality->exact_clearance = true;
    return cli_choose_format(output, ".svg", ".png", &state->is_png, error);
}

static camrig_result record_frame(cli_output *output, camrig_error *error) {
    (void)error;
    plot_state *state = output->state;
    plot_record_frame(&state->record, output->scene, output->quality);
    return CAMRIG_OK;
}

/* These return where the next entry starts. */
static double draw_label(cairo_t *cr, double x, const char *label) {
    return x + 42 + plot_text(cr, x + 24, LEGEND_Y, 0, PLOT_INK, label);
}

static double draw_entry(cairo_t *cr, double x, uint32_t colour, const char *label) {
    plot_fill_box(cr, (plot_box){x, LEGEND_Y - 2, 18, 4}, colour, 1);
    return draw_label(cr, x, label);
}

static void draw_legend(cairo_t *cr, const plot_record *record) {
    double x = draw_entry(cr, MARGIN, PLOT_HIDDEN_INK, "target hidden");
    x = draw_entry(cr, x, PLOT_OFF_SCREEN_INK, "target off screen");
    x = draw_entry(cr, x, PLOT_INSIDE_INK, "inside target");
    plot_draw_cross(cr, x + 9, LEGEND_Y);
    x = draw_label(cr, x, "jump");
    for (int i = 0; i < record->path_count; i++) {
        x = draw_entry(cr, x, plot_entity_colour(i), record->paths[i].name.text);
    }
    for (int i = 0; i < record->view_count; i++) {
        char label[32];
        (void)snprintf(label, sizeof label, "view %d", i);
        x = draw_entry(cr, x, plot_view_colour(i), label);
    }
}

static cairo_status_t draw_page(cairo_surface_t *surface, const plot_record *record, const sim_scene *scene) {
    cairo_t *cr = cairo_create(surface);
    plot_fill_box(cr, (plot_box){0, 0, PAGE_WIDTH, PAGE_HEIGHT}, PLOT_PAPER, 1);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_select_font_face(cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(cr, 16);
    plot_text(cr, MARGIN, 24, 0, PLOT_INK, scene->document.path);
    cairo_set_font_size(cr, PLOT_TEXT_SIZE);
    bool drawn = plot_draw_map(cr, (plot_box){MARGIN, 46, 680, 712}, record, scene);
    plot_draw_graphs(cr, (plot_box){810, 46, 566, 712}, record);
    draw_legend(cr, record);
    cairo_status_t status = drawn ? cairo_status(cr) : CAIRO_STATUS_NO_MEMORY;
    cairo_destroy(cr);
    return status;
}

/* The run notices a failed write, and knows its cause. */
static cairo_status_t write_bytes(void *stream, const unsigned char *bytes, unsigned size) {
    fwrite(bytes, 1, size, stream);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *create_page(bool is_png, FILE *stream) {
    if (is_png) {
        return cairo_image_surface_create(CAIRO_FORMAT_RGB24, PAGE_WIDTH, PAGE_HEIGHT);
    }
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(write_bytes, stream, PAGE_WIDTH, PAGE_HEIGHT);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    return surface;
}

static camrig_result write_plot(cli_output *output, camrig_error *error) {
    const plot_state *state = output->state;
    cairo_surface_t *surface = create_page(state->is_png, output->stream);
    cairo_status_t status = draw_page(surface, &state->record, output->scene);
    if (!status && state->is_png) {
        status = cairo_surface_write_to_png_stream(surface, write_bytes, output->stream);
    }
    /* An SVG is written only now. */
    cairo_surface_finish(surface);
    status = status ? status : cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    /* A leak checker would count the caches of fonts. */
    cairo_debug_reset_static_data();
#ifndef _WIN32
    FcFini();
#endif
    return status ? camrig_fail(error, CAMRIG_IO, "", "cannot draw \"%s\": %s", output->path,
                                cairo_status_to_string(status))
                  : CAMRIG_OK;
}

const cli_output_type *cli_plot_output(void) {
    static const cli_output_type type = {"plot",
                                         "Draw the paths from above, and graphs over time: .svg or .png",
                                         sizeof(plot_state),
                                         begin_plot,
                                         record_frame,
                                         write_plot,
                                         NULL};
    return &type;
}
