#include "editor.h"

#include "sim/review.h"

#include <stdlib.h>

editor_run *editor_load(const camrig_document *document, void *callback, camrig_error *error) {
    editor_run *run = calloc(1, sizeof *run);
    if (!run) {
        camrig_fail(error, CAMRIG_NO_MEMORY, "", "out of memory");
        return NULL;
    }
    sim_host host = editor_host(callback);
    run->quality.exact_clearance = true;
    run->scene = sim_load(document, &host, error);
    if (!run->scene) {
        free(run);
        return NULL;
    }
    return run;
}

void editor_free(editor_run *run) {
    if (run->replay) {
        camrig_close_replay(run->replay);
        free(run->scene);
    } else {
        sim_free(run->scene);
    }
    free(run);
}

editor_summary editor_summarise(const editor_run *run) {
    const sim_scene *scene = run->scene;
    return (editor_summary){scene->world,    camrig_get_axes(scene->world),
                            scene->duration, scene->level,
                            scene->boxes,    scene->box_count,
                            scene->tracks,   scene->track_count};
}

camrig_result editor_step(editor_run *run, double time, double dt, camrig_error *error) {
    return sim_step(run->scene, time, dt, error);
}

double editor_time(const editor_run *run) { return run->scene->time; }

double editor_next_time(const editor_run *run, double fps) {
    return sim_has_next_frame(run->scene, fps) ? sim_next_frame_time(run->scene, fps) : INFINITY;
}

camrig_result editor_step_at_rate(editor_run *run, double fps, camrig_error *error) {
    return sim_step_at_rate(run->scene, fps, error);
}

void editor_measure(editor_run *run, int view, editor_sample *sample) {
    const sim_scene *scene = run->scene;
    sim_measure_frame(&run->quality, scene);
    const double *now = run->quality.views[view].now;
    camrig_view shown = camrig_get_view(scene->world, view);
    *sample = (editor_sample){.time = scene->time,
                              .dt = scene->dt,
                              .speed = now[SIM_SPEED],
                              .turn_rate = now[SIM_TURN_RATE],
                              .clearance = now[SIM_CLEARANCE],
                              .hidden = now[SIM_HIDDEN],
                              .jump = now[SIM_JUMPS],
                              .cut = now[SIM_CUTS],
                              .blending = shown.blending,
                              .position = camrig_import_point(camrig_get_axes(scene->world), shown.position),
                              .camera_index = shown.camera.id.index,
                              .camera_generation = shown.camera.id.generation};
}

static void warn(void *user, const camrig_error *warning) { web_call_host(user, 0, warning, NULL, NULL, NULL); }

void editor_review(const editor_run *run, void *callback) { sim_review_scene(run->scene, warn, callback); }
