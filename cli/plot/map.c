/* The map: the level, and the paths of the views and the entities over it. */
#include "page.h"

#include <camrig/debug.h>

#include <stdio.h>

/* The level is shown whole unless it is this many times the size of the paths. */
#define LEVEL_SHARE 1.5
/* Metres. */
#define LEAST_SPAN 4.0

enum { MOMENTS = 20, ARROW_LENGTH = 20, LABEL_ROOM = 28 };

typedef struct {
    cairo_t *cr;
    plot_window window;
    const plot_record *record;
    camrig_axes axes;
    camrig_vec3 labels[4 * MOMENTS];
    size_t label_count;
} map_job;

/* NaN while it is empty. */
typedef struct {
    double left, right, bottom, top;
} map_bounds;

static void include(map_bounds *bounds, camrig_vec3 place, double half_width, double half_height) {
    *bounds = (map_bounds){fmin(bounds->left, place.x - half_width), fmax(bounds->right, place.x + half_width),
                           fmin(bounds->bottom, place.y - half_height), fmax(bounds->top, place.y + half_height)};
}

static void include_triangle(void *user, const camrig_vec3 corners[3]) {
    for (int i = 0; i < 3; i++) {
        include(user, corners[i], 0, 0);
    }
}

static double span_of(map_bounds bounds) { return fmax(bounds.right - bounds.left, bounds.top - bounds.bottom); }

static map_bounds find_bounds(const map_job *job, const sim_scene *scene) {
    const plot_record *record = job->record;
    map_bounds paths = {NAN, NAN, NAN, NAN};
    for (size_t i = 0; i < record->count; i++) {
        for (int k = 0; k < record->view_count; k++) {
            const plot_sample *sample = &record->views[k][i];
            include(&paths, sample->position, LEAST_SPAN / 2, LEAST_SPAN / 2);
            if (camrig_is_2d(job->axes)) {
                include(&paths, sample->position, sample->half_width, sample->half_height);
            }
        }
        for (int k = 0; k < record->path_count; k++) {
            include(&paths, record->paths[k].marks[i].position, 0, 0);
        }
    }
    map_bounds all = paths;
    plot_each_triangle(scene, include_triangle, &all);
    return span_of(all) <= LEVEL_SHARE * span_of(paths) ? all : paths;
}

static plot_window fit_window(plot_box box, map_bounds bounds) {
    double scale = 0.94 * fmin(box.width / (bounds.right - bounds.left), box.height / (bounds.top - bounds.bottom));
    return (plot_window){box, (bounds.left + bounds.right - box.width / scale) / 2,
                         (bounds.top + bounds.bottom + box.height / scale) / 2, scale};
}

/* Marks an edge in the scene's own axes and units. */
static void draw_ruler(const map_job *job, bool across) {
    const plot_window *window = &job->window;
    plot_box box = window->box;
    camrig_vec3 along = across ? camrig_v3(1, 0, 0) : camrig_is_2d(job->axes) ? camrig_v3(0, 0, 1) : camrig_v3(0, 1, 0);
    camrig_vec3 axis = camrig_export_point(job->axes, along);
    double units = job->axes.units_per_metre;
    double span = (across ? box.width : box.height) / window->scale;
    double least = across ? window->left : window->top - span;
    double step = plot_round_step(span * units, 9);
    for (int i = 0; i < 10; i++) {
        double metres = (ceil(least * units / step) + i) * step / units;
        camrig_vec3 at = plot_to_page(window, camrig_v3(metres, metres, 0));
        if (metres <= least + 0.96 * span) {
            plot_number(job->cr, across ? at.x : box.x - 6, across ? box.y + box.height + 12 : at.y, across ? 0.5 : 1,
                        metres * (axis.x + axis.y + axis.z));
        }
    }
    plot_text(job->cr, across ? box.x + box.width : box.x - 6, across ? box.y + box.height + 12 : box.y + 5, 1,
              PLOT_INK,
              axis.x != 0   ? "x"
              : axis.y != 0 ? "y"
                            : "z");
}

static void add_line(const map_job *job, camrig_vec3 from, camrig_vec3 to) {
    plot_add_line(job->cr, plot_to_page(&job->window, from), plot_to_page(&job->window, to));
}

static void draw_dot(const map_job *job, camrig_vec3 place, double radius, uint32_t colour) {
    camrig_vec3 at = plot_to_page(&job->window, place);
    if (!isnan(at.x)) {
        plot_set_colour(job->cr, colour, 1);
        cairo_arc(job->cr, at.x, at.y, radius, 0, 2 * CAMRIG_PI);
        cairo_fill(job->cr);
    }
}

static void paint_line(void *user, camrig_vec3 from, camrig_vec3 to, uint32_t colour) {
    const map_job *job = user;
    add_line(job, plot_to_map(job->axes, from), plot_to_map(job->axes, to));
    /* Debug colours are made for a dark screen. */
    plot_stroke(job->cr, colour - (colour >> 2U & 0x3F3F3FU), 0.65, 1);
}

static void draw_entity(const map_job *job, int index) {
    const plot_mark *marks = job->record->paths[index].marks;
    for (size_t i = 1; i < job->record->count; i++) {
        if (!marks[i].jumped) {
            add_line(job, marks[i - 1].position, marks[i].position);
        }
    }
    plot_stroke(job->cr, plot_entity_colour(index), 1, 1.5);
    draw_dot(job, marks[0].position, 4, plot_entity_colour(index));
}

/* The steps that have all of `flags`, apart from cuts unless those are asked for. */
static void add_steps(const map_job *job, const plot_sample *samples, unsigned flags) {
    for (size_t i = 1; i < job->record->count; i++) {
        if ((samples[i].flags & (flags | PLOT_CUT)) == flags && samples[i - 1].name >= 0) {
            add_line(job, samples[i - 1].position, samples[i].position);
        }
    }
}

static void draw_view(const map_job *job, int view) {
    const plot_sample *samples = job->record->views[view];
    add_steps(job, samples, PLOT_OFF_SCREEN);
    plot_stroke(job->cr, PLOT_OFF_SCREEN_INK, 1, 16);
    add_steps(job, samples, PLOT_HIDDEN);
    plot_stroke(job->cr, PLOT_HIDDEN_INK, 1, 11);
    add_steps(job, samples, PLOT_INSIDE);
    plot_stroke(job->cr, PLOT_INSIDE_INK, 1, 8);
    add_steps(job, samples, 0);
    plot_stroke(job->cr, plot_view_colour(view), 1, 2);
    cairo_set_dash(job->cr, (double[]){2, 5}, 2, 0);
    add_steps(job, samples, PLOT_CUT);
    plot_stroke(job->cr, plot_view_colour(view), 0.7, 1);
    cairo_set_dash(job->cr, NULL, 0, 0);
    if (samples[0].name >= 0) {
        draw_dot(job, samples[0].position, 5, plot_view_colour(view));
    }
}

static void draw_jumps(const map_job *job, int view) {
    const plot_sample *samples = job->record->views[view];
    add_steps(job, samples, PLOT_JUMP);
    plot_stroke(job->cr, PLOT_JUMP_INK, 1, 2.5);
    for (size_t i = 0; i < job->record->count; i++) {
        if (samples[i].flags & PLOT_JUMP) {
            camrig_vec3 at = plot_to_page(&job->window, samples[i].position);
            plot_draw_cross(job->cr, at.x, at.y);
        }
    }
}

/* An arrow that points the way the view faces; in 2D, the rectangle that it shows. */
static void draw_gaze(const map_job *job, const plot_sample *sample, uint32_t colour) {
    camrig_vec3 at = plot_to_page(&job->window, sample->position);
    if (camrig_is_2d(job->axes) && !isnan(sample->half_height)) {
        double x = sample->half_width * job->window.scale;
        double y = sample->half_height * job->window.scale;
        cairo_rectangle(job->cr, at.x - x, at.y - y, 2 * x, 2 * y);
        plot_stroke(job->cr, colour, 0.22, 1);
        return;
    }
    double x = ARROW_LENGTH * sample->forward.x;
    double y = -ARROW_LENGTH * sample->forward.y;
    cairo_move_to(job->cr, at.x + x, at.y + y);
    cairo_line_to(job->cr, at.x - 0.3 * y, at.y + 0.3 * x);
    cairo_line_to(job->cr, at.x + 0.3 * y, at.y - 0.3 * x);
    plot_set_colour(job->cr, colour, 0.45);
    cairo_fill(job->cr);
}

/* A time is left out where it would lie on another, as when the camera stands still. */
static void draw_time(map_job *job, camrig_vec3 place, double time, uint32_t colour) {
    camrig_vec3 at = plot_to_page(&job->window, place);
    for (size_t i = 0; i < job->label_count; i++) {
        if (fabs(at.x - job->labels[i].x) < LABEL_ROOM + 8 && fabs(at.y - job->labels[i].y) < LABEL_ROOM / 2.0) {
            return;
        }
    }
    if (job->label_count < CAMRIG_COUNT(job->labels)) {
        char text[32];
        (void)snprintf(text, sizeof text, "%g s", time);
        plot_text(job->cr, at.x + 9, at.y + 13, 0, colour, text);
        job->labels[job->label_count++] = at;
    }
}

static void draw_moments(map_job *job, int view) {
    const plot_record *record = job->record;
    double step = plot_round_step(fmax(record->times[record->count - 1], 1e-3), MOMENTS);
    for (size_t i = 0, passed = 0; i < record->count; i++) {
        const plot_sample *sample = &record->views[view][i];
        size_t due = (size_t)(record->times[i] / step + SIM_INSTANT) + 1;
        if (due > passed && sample->name >= 0) {
            draw_gaze(job, sample, plot_view_colour(view));
            draw_dot(job, sample->position, 2.5, plot_view_colour(view));
            draw_time(job, sample->position, (double)(due - 1) * step, plot_view_colour(view));
        }
        passed = due;
    }
}

bool plot_draw_map(cairo_t *cr, plot_box box, const plot_record *record, const sim_scene *scene) {
    map_job job = {.cr = cr, .record = record, .axes = camrig_get_axes(scene->world)};
    job.window = fit_window(box, find_bounds(&job, scene));
    draw_ruler(&job, true);
    draw_ruler(&job, false);
    cairo_save(cr);
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    cairo_clip(cr);
    bool drawn = scene->level.triangle_count + scene->box_count == 0 || plot_draw_level(cr, &job.window, scene);
    camrig_draw_debug(scene->world, &(camrig_painter){paint_line, NULL, &job},
                      CAMRIG_DRAW_VOLUMES | CAMRIG_DRAW_STAGES | CAMRIG_DRAW_MOVING_COLLIDERS);
    for (int i = 0; i < record->view_count; i++) {
        draw_view(&job, i);
        draw_moments(&job, i);
    }
    for (int i = 0; i < record->path_count; i++) {
        draw_entity(&job, i);
    }
    for (int i = 0; i < record->view_count; i++) {
        draw_jumps(&job, i);
    }
    cairo_restore(cr);
    cairo_rectangle(cr, box.x + 0.5, box.y + 0.5, box.width - 1, box.height - 1);
    plot_stroke(cr, PLOT_GRID, 1, 1);
    return drawn;
}
