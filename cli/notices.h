/* What a run says on standard error while it goes: the library's diagnostics, and progress if that is a terminal. */
#ifndef CLI_NOTICES_H
#define CLI_NOTICES_H

#include "sim/scene.h"

enum { CLI_MAX_WARNINGS = 20 };

typedef struct cli_notices {
    camrig_event said[CLI_MAX_WARNINGS];
    size_t said_count;
    size_t total; /* frames; 0 if unknown */
    double due;   /* when progress is next drawn */
    bool on_terminal, drawn;
} cli_notices;

void cli_begin_notices(cli_notices *notices, size_t total);
/* After each step. */
void cli_notice_frame(cli_notices *notices, const sim_scene *scene);
/* Wipes the progress line. */
void cli_end_notices(cli_notices *notices);

#endif
