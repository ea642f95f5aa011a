/* A game's recording, as a run that is measured like a scene's. */
#include "editor.h"

#include <stdlib.h>

editor_run *editor_open_replay(const void *bytes, size_t size, camrig_error *error) {
    editor_run *run = calloc(1, sizeof *run);
    sim_scene *scene = calloc(1, sizeof *scene);
    if (!run || !scene) {
        camrig_fail(error, CAMRIG_NO_MEMORY, "", "out of memory");
    } else if ((run->replay = camrig_open_replay(bytes, size, NULL, error)) != NULL) {
        *scene = (sim_scene){.world = camrig_replay_world(run->replay), .time_scale = 1};
        run->scene = scene;
        return run;
    }
    free(run);
    free(scene);
    return NULL;
}

camrig_replay_status editor_step_replay(editor_run *run, camrig_error *error) {
    sim_scene *scene = run->scene;
    camrig_replay_status status = camrig_step_replay(run->replay, error);
    if (status == CAMRIG_REPLAY_STEPPED || status == CAMRIG_REPLAY_DIVERGED) {
        /* A game's own stamps may go back, and the graphs' time must not. */
        double stamp = camrig_replay_time(run->replay);
        scene->dt = scene->frames > 0 ? camrig_max(stamp - scene->time, 0) : 0;
        scene->time = scene->frames > 0 ? camrig_max(stamp, scene->time) : stamp;
        scene->frames++;
    }
    return status;
}
