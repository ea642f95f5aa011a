/* When a run's frames fall: at a steady rate, or as a file of frame times says. */
#ifndef CLI_FRAMES_H
#define CLI_FRAMES_H

#include "sim/scene.h"

#include <stdio.h>

#define CLI_MAX_FPS 1e6
#define CLI_MAX_FRAMES 1e9

typedef struct cli_frames {
    size_t total; /* the first included; 0 where a pipe leaves it unknown */
    double fps;
    FILE *stream; /* NULL at a steady rate */
    const char *path;
    size_t line;
    double sum, lost; /* the time so far, and what rounding has taken from it */
} cli_frames;

/* `fps` and `path` are the options' texts, or NULL. Call cli_close_frames whatever the result. */
camrig_result cli_open_frames(cli_frames *frames, const sim_scene *scene, const char *fps, const char *path,
                              camrig_error *error);
void cli_close_frames(cli_frames *frames);
/* Makes the next frame. False after the last, and on failure: then alone is `error` written. */
bool cli_next_frame(cli_frames *frames, sim_scene *scene, camrig_error *error);

#endif
