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
    sim_free(run->scene);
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
    camrig_result result = sim_step(run->scene, time, dt, error);
    if (result == CAMRIG_OK) {
        sim_measure_frame(&run->quality, run->scene);
    }
    return result;
}

const double *editor_measures(const editor_run *run, int view) { return run->quality.views[view].now; }

camrig_value *editor_report(const editor_run *run) { return sim_report(&run->quality, run->scene); }

static void warn(void *user, const camrig_error *warning) { web_call_host(user, 0, warning, NULL, NULL, NULL); }

void editor_review(const editor_run *run, void *callback) { sim_review_scene(run->scene, warn, callback); }
