/* What a plot shows of a run, in a fixed amount of memory. When it fills up, neighbouring samples merge, and each
 * keeps the extremes of all its frames, so that a spike of one frame is never lost. */
#ifndef PLOT_RECORD_H
#define PLOT_RECORD_H

#include "sim/quality.h"

enum { PLOT_MAX_SAMPLES = 2048, PLOT_MAX_ENTITIES = 8, PLOT_MAX_NAMES = 64 };

typedef enum plot_series {
    PLOT_DISTANCE,
    PLOT_SPEED,
    PLOT_TURN_RATE,
    PLOT_CLEARANCE,
    PLOT_FOV,
    PLOT_VIEW_HEIGHT,
    PLOT_SERIES_COUNT
} plot_series;

enum {
    PLOT_CUT = 1U << 0U,
    PLOT_HIDDEN = 1U << 1U,
    PLOT_OFF_SCREEN = 1U << 2U,
    PLOT_BLENDING = 1U << 3U,
    PLOT_JUMP = 1U << 4U,
    PLOT_INSIDE = 1U << 5U
};

/* Places are in the map's space: metres, with x to the right, y up the page and z out of it. */
typedef struct plot_sample {
    camrig_vec3 position, forward;                           /* of the last frame, as are the next two */
    double half_width, half_height;                          /* of an orthographic view */
    int name;                                                /* of the camera; -1 for none */
    unsigned flags;                                          /* of any frame */
    float least[PLOT_SERIES_COUNT], most[PLOT_SERIES_COUNT]; /* NaN where there is nothing */
} plot_sample;

typedef struct plot_mark {
    camrig_vec3 position; /* NaN once the entity is gone */
    bool jumped;
} plot_mark;

typedef struct plot_path {
    camrig_name name;
    size_t keys_passed;
    plot_mark marks[PLOT_MAX_SAMPLES];
} plot_path;

/* Start it as {0}. */
typedef struct plot_record {
    size_t count;
    size_t frames;
    unsigned halvings; /* a sample holds 2^halvings frames */
    double times[PLOT_MAX_SAMPLES];
    int view_count, path_count, name_count;
    camrig_name names[PLOT_MAX_NAMES];
    plot_path paths[PLOT_MAX_ENTITIES];
    plot_sample views[CAMRIG_MAX_VIEWS][PLOT_MAX_SAMPLES];
} plot_record;

void plot_record_frame(plot_record *record, const sim_scene *scene, const sim_quality *quality);

/* From above; a 2D scene from the front. */
camrig_vec3 plot_to_map(camrig_axes axes, camrig_vec3 point);

#endif
