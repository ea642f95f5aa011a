/* What `camrig run` can write. A new output is one file, one line here and one in run.c; its option, its file and the
 * safe replacement of the old one come with that. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "sim/quality.h"

#include <stdio.h>

typedef struct cli_output {
    const char *path;
    FILE *stream; /* a failed write is noticed by the run */
    const sim_scene *scene;
    sim_quality *quality;
    void *state; /* zeroed, of the type's `state_size` */
} cli_output;

typedef camrig_result cli_output_hook(cli_output *output, camrig_error *error);

/* Any hook may be NULL. */
typedef struct cli_output_type {
    const char *option; /* "trace" for --trace FILE */
    const char *help;
    size_t state_size;
    cli_output_hook *begin;
    cli_output_hook *frame; /* after each step, when the quality has been measured */
    cli_output_hook *end;
    void (*release)(cli_output *output); /* frees what the state points to, however the run ended */
} cli_output_type;

const cli_output_type *cli_trace_output(void);
const cli_output_type *cli_report_output(void);
const cli_output_type *cli_events_output(void);
const cli_output_type *cli_record_output(void);
const cli_output_type *cli_plot_output(void);
const cli_output_type *cli_gltf_output(void);

/* Which of two formats the output's extension asks for; a name without one, such as "-", means the first. */
camrig_result cli_choose_format(const cli_output *output, const char *first, const char *second, bool *is_second,
                                camrig_error *error);

/* The rows of a trace and of the events, for other commands that step a world. */
void cli_write_trace_header(FILE *stream);
void cli_write_trace_frame(FILE *stream, const camrig_world *world, double time);
void cli_write_events_header(FILE *stream);
void cli_write_events_frame(FILE *stream, const camrig_world *world, double time);

/* The report for people. */
void cli_print_summary(FILE *stream, const sim_quality *quality, const sim_scene *scene);

#endif
