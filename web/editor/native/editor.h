/* What the editor needs beside the public API: scenes that run, samples of profiles, and debug drawing. */
#ifndef WEB_EDITOR_H
#define WEB_EDITOR_H

#include "sim/quality.h"
#include "web/native/bridge.h"

typedef struct editor_run {
    sim_scene *scene;      /* of a recording, it has only the world and the time */
    camrig_replay *replay; /* NULL for a scene */
    sim_quality quality;
} editor_run;

/* One frame of one view. All are doubles, so that the page reads them in one piece; NaN where there is none. */
typedef struct editor_sample {
    double time, dt;
    double speed, turn_rate, clearance;
    double hidden, jump, cut, blending; /* 0 or 1 */
    camrig_vec3 position;               /* in Z-up metres */
    double camera_index, camera_generation;
} editor_sample;

typedef struct editor_summary {
    camrig_world *world;
    camrig_axes axes;
    double duration;
    sim_mesh level;
    const sim_box *boxes;
    size_t box_count;
    const sim_track *tracks;
    size_t track_count;
} editor_summary;

/* Reads files through the callback, which must outlive the load. */
sim_host editor_host(void *callback);
/* NULL on failure. */
editor_run *editor_load(const camrig_document *document, void *callback, camrig_error *error);
void editor_free(editor_run *run);
editor_summary editor_summarise(const editor_run *run);
camrig_result editor_step(editor_run *run, double time, double dt, camrig_error *error);
/* The time of the next frame at a steady rate; infinite after the last. */
double editor_next_time(const editor_run *run, double fps);
camrig_result editor_step_at_rate(editor_run *run, double fps, camrig_error *error);
/* Measures the frame just made. Call it after every step of a run, or after none. */
void editor_measure(editor_run *run, int view, editor_sample *sample);
/* NULL on failure. */
editor_run *editor_open_replay(const void *bytes, size_t size, camrig_error *error);
camrig_replay_status editor_step_replay(editor_run *run, camrig_error *error);
double editor_time(const editor_run *run);
/* Gives the callback each warning. */
void editor_review(const editor_run *run, void *callback);

/* Files by their paths in the project, which the callback serves. */
camrig_result editor_read_level(void *callback, const char *path, sim_mesh *mesh, camrig_error *error);
/* A CSV file, in Z-up metres. */
camrig_result editor_read_track(void *callback, const char *path, sim_keys *keys, camrig_error *error);
camrig_value *editor_outline_model(void *callback, const char *path, camrig_error *error);
/* Gives the mesh its arrays, for the callback to fill. */
bool editor_size_mesh(sim_mesh *mesh, size_t vertex_count, size_t triangle_count);
/* For the arrays of a mesh or a track, and formatted JSON. */
void editor_release(void *memory);

/* Rings from the low band to the high one, in the world's units. */
camrig_result editor_sample_orbit(camrig_world *world, const camrig_value *fields, camrig_orbit_band *rings, int count);
/* In Z-up metres and degrees. */
camrig_result editor_sample_noise(camrig_world *world, const camrig_value *fields, double seconds,
                                  camrig_noise *samples, int count);

/* In Z-up metres. */
typedef struct editor_line {
    float from[3], to[3];
    uint32_t colour;
} editor_line;

/* Returns how many lines it wrote. Gives the callback each text, with its place and colour. */
size_t editor_draw(camrig_world *world, unsigned what, editor_line *lines, size_t capacity, void *callback);

#endif
