#include "command.h"
#include "drafts.h"
#include "output.h"

#include "json/disk.h"

#include <inttypes.h>
#include <stdlib.h>

#define LARGEST_RECORDING ((size_t)2047 << 20U)

enum { TRACE, EVENTS, TABLE_COUNT };

static const struct {
    const char *option;
    void (*write_header)(FILE *stream);
    void (*write_frame)(FILE *stream, const camrig_world *world, double time);
} tables[TABLE_COUNT] = {{"trace", cli_write_trace_header, cli_write_trace_frame},
                         {"events", cli_write_events_header, cli_write_events_frame}};

typedef struct {
    char *paths[TABLE_COUNT];
    FILE *streams[TABLE_COUNT];
    camrig_replay *replay;
    camrig_error error;
} replay_job;

static bool open_recording(replay_job *job, const char *path) {
    size_t size = 0;
    char *bytes = cr_read_file(path, LARGEST_RECORDING, &size, &job->error);
    if (!bytes) {
        return false;
    }
    job->replay = camrig_open_replay(bytes, size, NULL, &job->error);
    free(bytes);
    if (!job->replay) {
        camrig_locate_error(&job->error, path, NULL);
    }
    return job->replay != NULL;
}

static bool open_table(replay_job *job, size_t index, const char *recording) {
    if (cr_same_file(job->paths[index], recording)) {
        camrig_fail(&job->error, CAMRIG_INVALID, "", "--%s would overwrite the recording", tables[index].option);
        return false;
    }
    job->streams[index] = cli_open_draft(job->paths[index], &job->error);
    if (job->streams[index]) {
        tables[index].write_header(job->streams[index]);
    }
    return job->streams[index] != NULL;
}

/* A step that diverges is written too, as the last. */
static camrig_replay_status play(replay_job *job, const char *path) {
    camrig_replay_status status = CAMRIG_REPLAY_STEPPED;
    while (status == CAMRIG_REPLAY_STEPPED) {
        status = camrig_step_replay(job->replay, &job->error);
        for (size_t i = 0; i < TABLE_COUNT && status <= CAMRIG_REPLAY_DIVERGED; i++) {
            if (job->streams[i]) {
                tables[i].write_frame(job->streams[i], camrig_replay_world(job->replay),
                                      camrig_replay_time(job->replay));
            }
        }
        if (cli_check_drafts(&job->error) != CAMRIG_OK) {
            return CAMRIG_REPLAY_FAILED;
        }
    }
    if (status != CAMRIG_REPLAY_FINISHED) {
        camrig_locate_error(&job->error, path, NULL);
    }
    return status;
}

static int conclude(replay_job *job, camrig_replay_status status) {
    bool takes_stdout = job->streams[TRACE] == stdout || job->streams[EVENTS] == stdout;
    if (status == CAMRIG_REPLAY_FAILED || cli_commit_drafts(&job->error) != CAMRIG_OK) {
        return cli_fail(&job->error);
    }
    if (status == CAMRIG_REPLAY_DIVERGED) {
        cli_fail(&job->error);
        return CLI_LIMIT_BROKEN;
    }
    if (status == CAMRIG_REPLAY_CUT_SHORT) {
        cli_warn(&job->error);
    }
    uint64_t steps = camrig_replay_steps(job->replay);
    fprintf(takes_stdout ? stderr : stdout, "Replayed %" PRIu64 " step%s, to t = %g s, bit for bit.\n", steps,
            steps == 1 ? "" : "s", camrig_replay_time(job->replay));
    return CLI_DONE;
}

static int replay(void *user, const char *const *arguments) {
    replay_job *job = user;
    bool ready = open_recording(job, arguments[0]);
    for (size_t i = 0; i < TABLE_COUNT && ready; i++) {
        ready = !job->paths[i] || open_table(job, i, arguments[0]);
    }
    int status = conclude(job, ready ? play(job, arguments[0]) : CAMRIG_REPLAY_FAILED);
    cli_discard_drafts();
    camrig_close_replay(job->replay);
    return status;
}

static int replay_main(const cli_command *command, int argc, const char **argv) {
    replay_job job = {0};
    struct poptOption options[] = {
        {tables[TRACE].option, 0, POPT_ARG_STRING, &job.paths[TRACE], 0, cli_trace_output()->help, "FILE"},
        {tables[EVENTS].option, 0, POPT_ARG_STRING, &job.paths[EVENTS], 0, cli_events_output()->help, "FILE"},
        POPT_TABLEEND};
    return cli_parse(command, argc, argv, options, replay, &job);
}

const cli_command *cli_replay_command(void) {
    static const cli_command command = {
        .name = "replay",
        .arguments = "RECORDING [OPTION...]",
        .summary = "Plays a game's recording back, and checks that every step is as it was",
        .examples = "  camrig replay bug.camrec --trace trace.csv\n"
                    "  camrig replay bug.camrec --events -\n",
        .least = 1,
        .most = 1,
        .main = replay_main,
    };
    return &command;
}
