/* A scene on disk, with its tracks, level, rigs and profiles. */
#ifndef CLI_SCENE_FILE_H
#define CLI_SCENE_FILE_H

#include "sim/scene.h"

typedef struct cli_scene {
    sim_scene *scene;
    camrig_document document;
    struct cli_input *inputs; /* the tracks and meshes that were read */
} cli_scene;

/* `path` must outlive the scene. Call cli_close_scene whatever the result. */
camrig_result cli_open_scene(const char *path, cli_scene *file, camrig_error *error);
void cli_close_scene(cli_scene *file);
/* The readers that cli_open_scene uses, which find files beside `file->document`. */
sim_host cli_scene_host(cli_scene *file);
/* Whether the scene was read from that file, in whole or in part. */
bool cli_scene_reads(const cli_scene *file, const char *path);

#endif
