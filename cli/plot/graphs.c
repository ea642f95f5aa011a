/* Graphs over time, under a strip for each view that names its cameras. */
#include "page.h"

enum { HEADING = 26, STRIP = 22, MAX_STRIPS_HEIGHT = 240 };

typedef struct {
    const char *title;
    double least_top; /* so that rounding noise is not blown up to fill the graph */
} graph_style;

static const graph_style graph_styles[PLOT_SERIES_COUNT] = {
    [PLOT_DISTANCE] = {"Distance to the target, m", 1},
    [PLOT_SPEED] = {"Speed, m/s", 1},
    [PLOT_TURN_RATE] = {"Turn rate, deg/s", 10},
    [PLOT_CLEARANCE] = {"Clearance, m", 1},
    [PLOT_FOV] = {"Field of view, deg", 1},
    [PLOT_VIEW_HEIGHT] = {"Height of the view, m", 1e-3},
};

static double duration_of(const plot_record *record) { return fmax(record->times[record->count - 1], 1e-3); }

static double x_at(plot_box box, const plot_record *record, double time) {
    return box.x + box.width * time / duration_of(record);
}

/* NaN if the series has no values. */
static double peak_of(const plot_record *record, plot_series series) {
    double peak = NAN;
    for (int view = 0; view < record->view_count; view++) {
        for (size_t i = 0; i < record->count; i++) {
            peak = fmax(peak, record->views[view][i].most[series]);
        }
    }
    return peak;
}

static void draw_times(cairo_t *cr, plot_box box, const plot_record *record, bool labelled) {
    double step = plot_round_step(duration_of(record), 10);
    for (int i = 0; i * step <= duration_of(record) * (1 + SIM_INSTANT); i++) {
        double x = round(x_at(box, record, i * step));
        plot_fill_box(cr, (plot_box){x, box.y, 1, box.height}, PLOT_GRID, 1);
        if (labelled) {
            plot_number(cr, x, box.y + box.height + 12, 0.5, i * step);
        }
    }
    if (labelled) {
        plot_text(cr, box.x + box.width, box.y + box.height + 28, 1, PLOT_INK, "Time, s");
    }
}

static void draw_series(cairo_t *cr, plot_box box, const plot_record *record, plot_series series, double top) {
    for (int view = 0; view < record->view_count; view++) {
        for (size_t i = 0; i < record->count; i++) {
            const plot_sample *sample = &record->views[view][i];
            double x = x_at(box, record, record->times[i]);
            bool falls = i > 0 && sample[-1].most[series] > sample->most[series];
            if (!isfinite(sample->most[series])) {
                cairo_new_sub_path(cr);
                continue;
            }
            cairo_line_to(cr, x, box.y + box.height * (1 - (falls ? sample->most : sample->least)[series] / top));
            if (sample->least[series] != sample->most[series]) {
                cairo_line_to(cr, x, box.y + box.height * (1 - (falls ? sample->least : sample->most)[series] / top));
            }
        }
        plot_stroke(cr, plot_view_colour(view), 1, 1.4);
    }
}

static void draw_graph(cairo_t *cr, plot_box box, const plot_record *record, plot_series series) {
    double peak = fmax(1.02 * peak_of(record, series), graph_styles[series].least_top);
    double step = plot_round_step(peak, 4);
    int lines = (int)ceil(peak / step);
    plot_text(cr, box.x, box.y - 11, 0, PLOT_INK, graph_styles[series].title);
    for (int i = 0; i <= lines; i++) {
        double y = round(box.y + box.height * (1 - (double)i / lines));
        plot_fill_box(cr, (plot_box){box.x, y, box.width, 1}, PLOT_GRID, 1);
        plot_number(cr, box.x - 6, y, 1, i * step);
    }
    draw_series(cr, box, record, series, lines * step);
}

/* The box from the frame before `first` to `last`, and wide enough to see. */
static plot_box stretch_of(plot_box box, const plot_record *record, size_t first, size_t last) {
    double x = x_at(box, record, first > 0 ? record->times[first - 1] : 0);
    return (plot_box){x, box.y, fmax(x_at(box, record, record->times[last]) - x, 1.5), box.height};
}

static void draw_flag(cairo_t *cr, plot_box box, const plot_record *record, int view, unsigned flag, uint32_t colour) {
    const plot_sample *samples = record->views[view];
    for (size_t first = 0, i = 0; i < record->count; i++) {
        if (!(samples[i].flags & flag)) {
            first = i + 1;
        } else if (i + 1 == record->count || !(samples[i + 1].flags & flag)) {
            plot_fill_box(cr, stretch_of(box, record, first, i), colour, flag == PLOT_BLENDING ? 0.3 : 1);
        }
    }
}

static void draw_names(cairo_t *cr, plot_box box, const plot_record *record, int view) {
    const plot_sample *samples = record->views[view];
    for (size_t first = 0, i = 0; i < record->count; i++) {
        if (i + 1 < record->count && samples[i + 1].name == samples[i].name) {
            continue;
        }
        plot_box stretch = stretch_of(box, record, first, i);
        first = i + 1;
        if (samples[i].name >= 0) {
            cairo_save(cr);
            cairo_rectangle(cr, stretch.x, stretch.y, stretch.width - 1, stretch.height);
            cairo_clip(cr);
            plot_fill_box(cr, stretch, plot_view_colour(view), 0.15);
            plot_text(cr, stretch.x + 5, box.y + box.height * 0.45, 0, PLOT_INK, record->names[samples[i].name].text);
            cairo_restore(cr);
        }
    }
}

static void draw_crosses(cairo_t *cr, plot_box box, const plot_record *record, int view) {
    for (size_t i = 0; i < record->count; i++) {
        if (record->views[view][i].flags & PLOT_JUMP) {
            plot_draw_cross(cr, x_at(box, record, record->times[i]), box.y + box.height / 2);
        }
    }
}

static void draw_strip(cairo_t *cr, plot_box box, const plot_record *record, int view) {
    plot_box top = {box.x, box.y, box.width, 3};
    plot_box bottom = {box.x, box.y + box.height - 3, box.width, 3};
    plot_number(cr, box.x - 6, box.y + box.height / 2, 1, view);
    draw_flag(cr, box, record, view, PLOT_BLENDING, plot_view_colour(view));
    draw_names(cr, box, record, view);
    draw_flag(cr, top, record, view, PLOT_OFF_SCREEN, PLOT_OFF_SCREEN_INK);
    draw_flag(cr, bottom, record, view, PLOT_HIDDEN, PLOT_HIDDEN_INK);
    draw_flag(cr, (plot_box){box.x, bottom.y - 3, box.width, 3}, record, view, PLOT_INSIDE, PLOT_INSIDE_INK);
    draw_flag(cr, box, record, view, PLOT_CUT, PLOT_INK);
    draw_crosses(cr, box, record, view);
}

void plot_draw_graphs(cairo_t *cr, plot_box box, const plot_record *record) {
    double strip = fmin(STRIP + 2, (double)MAX_STRIPS_HEIGHT / record->view_count);
    plot_text(cr, box.x, box.y + 5, 0, PLOT_INK,
              "The camera of each view; a blend is darker, and a cut is a black bar");
    double y = box.y + 16;
    for (int view = 0; view < record->view_count; view++) {
        draw_strip(cr, (plot_box){box.x, y, box.width, strip - 2}, record, view);
        y += strip;
    }
    plot_series shown[PLOT_SERIES_COUNT];
    int count = 0;
    for (int series = 0; series < PLOT_SERIES_COUNT; series++) {
        shown[count] = (plot_series)series;
        double peak = peak_of(record, (plot_series)series);
        count += isfinite(peak) && (peak > 0 || series != PLOT_TURN_RATE) ? 1 : 0;
    }
    for (int i = 0; i < count; i++) {
        double height = (box.y + box.height - y) / count;
        plot_box graph = {box.x, y + i * height + HEADING + 4, box.width, height - HEADING - 4};
        draw_times(cr, graph, record, i == count - 1);
        draw_graph(cr, graph, record, shown[i]);
    }
}
