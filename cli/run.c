#include "command.h"
#include "drafts.h"
#include "frames.h"
#include "notices.h"
#include "output.h"
#include "process.h"
#include "quality_limits.h"
#include "scene_file.h"
#include "sim/review.h"
#include "json/disk.h"

#include <stdlib.h>

static const cli_output_type *(*const output_types[])(void) = {
    cli_trace_output, cli_report_output, cli_events_output, cli_plot_output, cli_gltf_output, cli_record_output,
};

enum { OUTPUT_COUNT = CAMRIG_COUNT(output_types) };

typedef enum { BEGIN, FRAME, END } run_moment;

typedef struct {
    char *fps, *frame_times;
    char *paths[OUTPUT_COUNT];
    cli_limits limits;

    cli_scene file;
    cli_frames frames;
    cli_output outputs[OUTPUT_COUNT];
    bool takes_stdout;
    sim_quality quality;
    camrig_error error;
} run_job;

static bool open_output(run_job *job, size_t index) {
    const char *path = job->paths[index];
    cli_output *output = &job->outputs[index];
    if (cli_scene_reads(&job->file, path) || (job->frame_times && cr_same_file(job->frame_times, path))) {
        camrig_fail(&job->error, CAMRIG_INVALID, "", "--%s would overwrite \"%s\", which this run reads",
                    output_types[index]()->option, path);
        return false;
    }
    *output =
        (cli_output){path, NULL, job->file.scene, &job->quality, calloc(1, output_types[index]()->state_size + 1)};
    if (!output->state) {
        cli_out_of_memory(&job->error);
        return false;
    }
    output->stream = cli_open_draft(path, &job->error);
    job->takes_stdout |= output->stream == stdout;
    return output->stream != NULL;
}

static bool tell_outputs(run_job *job, run_moment moment) {
    for (size_t i = 0; i < OUTPUT_COUNT; i++) {
        const cli_output_type *type = job->paths[i] ? output_types[i]() : NULL;
        cli_output_hook *hook = !type             ? NULL
                                : moment == BEGIN ? type->begin
                                : moment == FRAME ? type->frame
                                                  : type->end;
        if (hook && hook(&job->outputs[i], &job->error) != CAMRIG_OK) {
            return false;
        }
    }
    return cli_check_drafts(&job->error) == CAMRIG_OK;
}

static bool prepare(run_job *job, const char *path) {
    if (cli_read_limits(&job->limits, &job->error) != CAMRIG_OK ||
        cli_open_scene(path, &job->file, &job->error) != CAMRIG_OK ||
        cli_open_frames(&job->frames, job->file.scene, job->fps, job->frame_times, &job->error) != CAMRIG_OK) {
        return false;
    }
    for (size_t i = 0; i < OUTPUT_COUNT; i++) {
        if (job->paths[i] && !open_output(job, i)) {
            return false;
        }
    }
    return tell_outputs(job, BEGIN);
}

static void on_warning(void *user, const camrig_error *warning) {
    (void)user;
    cli_warn(warning);
}

static bool play(run_job *job) {
    sim_scene *scene = job->file.scene;
    sim_review_files(scene, on_warning, NULL);
    cli_notices notices;
    cli_begin_notices(&notices, job->frames.total);
    notices.on_terminal &= !(job->takes_stdout && cli_is_terminal(stdout));
    job->error.code = CAMRIG_OK;
    for (bool going = true; going && cli_next_frame(&job->frames, scene, &job->error);) {
        sim_measure_frame(&job->quality, scene);
        cli_notice_frame(&notices, scene);
        going = tell_outputs(job, FRAME);
    }
    cli_end_notices(&notices);
    return job->error.code == CAMRIG_OK;
}

static void clean_up(run_job *job) {
    for (size_t i = 0; i < OUTPUT_COUNT; i++) {
        if (job->outputs[i].state && output_types[i]()->release) {
            output_types[i]()->release(&job->outputs[i]);
        }
        free(job->outputs[i].state);
    }
    cli_discard_drafts();
    cli_close_frames(&job->frames);
    cli_close_scene(&job->file);
}

static int run(void *user, const char *const *arguments) {
    run_job *job = user;
    int status = CLI_DONE;
    if (prepare(job, arguments[0]) && play(job) && tell_outputs(job, END) &&
        cli_commit_drafts(&job->error) == CAMRIG_OK) {
        cli_print_summary(job->takes_stdout ? stderr : stdout, &job->quality, job->file.scene);
        status = cli_judge(&job->limits, &job->quality);
    } else {
        status = cli_fail(&job->error);
    }
    clean_up(job);
    return status;
}

static int run_main(const cli_command *command, int argc, const char **argv) {
    run_job job = {0};
    struct poptOption options[2 + OUTPUT_COUNT + SIM_MEASURE_COUNT + 1] = {
        {"fps", 0, POPT_ARG_STRING, &job.fps, 0, "Frames a second (default 60)", "N"},
        {"frame-times", 0, POPT_ARG_STRING, &job.frame_times, 0,
         "One frame time in seconds on each line; sets the run's length", "FILE"},
    };
    struct poptOption *next = options + 2;
    for (size_t i = 0; i < OUTPUT_COUNT; i++) {
        const cli_output_type *type = output_types[i]();
        *next++ = (struct poptOption){type->option, 0, POPT_ARG_STRING, &job.paths[i], 0, type->help, "FILE"};
    }
    for (int measure = 0; measure < SIM_MEASURE_COUNT; measure++) {
        *next++ = cli_limit_option(&job.limits, (sim_measure)measure);
    }
    return cli_parse(command, argc, argv, options, run, &job);
}

const cli_command *cli_run_command(void) {
    static const cli_command command = {
        .name = "run",
        .arguments = "SCENE [OPTION...]",
        .summary = "Steps a scene and reports how good each view is",
        .examples = "  camrig run scenes/demo.json\n"
                    "  camrig run scenes/demo.json --fps 144 --trace trace.csv --report report.json\n"
                    "  camrig run scenes/demo.json --plot plot.svg --gltf camera.glb\n"
                    "  camrig run scenes/demo.json --min-clearance 0.15 --max-hidden 2%\n",
        .least = 1,
        .most = 1,
        .main = run_main,
    };
    return &command;
}
