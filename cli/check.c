#include "command.h"
#include "readers.h"
#include "scene_file.h"
#include "sim/review.h"

#include <camrig/files.h>

#include <limits.h>
#include <stdlib.h>

typedef struct {
    int strict;
    size_t warnings; /* about the present file */
    camrig_world *world;
    camrig_error error;
} check_job;

static void on_warning(void *user, const camrig_error *warning) {
    ((check_job *)user)->warnings++;
    cli_warn(warning);
}

static bool check_scene(check_job *job, const char *path) {
    cli_scene file;
    bool valid = cli_open_scene(path, &file, &job->error) == CAMRIG_OK;
    if (valid) {
        sim_review_scene(file.scene, on_warning, job);
    }
    cli_close_scene(&file);
    return valid;
}

static bool check_rig(check_job *job, const char *path) {
    camrig_document rig;
    bool valid = camrig_open_file(path, &rig, &job->error) == CAMRIG_OK &&
                 sim_review_rig(job->world, &rig, on_warning, job, &job->error) == CAMRIG_OK;
    camrig_close_file(&rig);
    return valid;
}

static bool check_track(check_job *job, const char *path) {
    sim_keys keys = {0};
    bool valid = cli_read_csv_track(path, &(sim_key){0}, &keys, &job->error) == CAMRIG_OK;
    if (keys.doubt.cause[0]) {
        on_warning(job, &keys.doubt);
    }
    free(keys.items);
    return valid;
}

static bool check_mesh(check_job *job, const char *path) {
    sim_mesh mesh = {0};
    bool valid = cli_read_mesh(path, &mesh, &job->error) == CAMRIG_OK;
    if (valid && mesh.doubt.cause[0]) {
        on_warning(job, &mesh.doubt);
    }
    free(mesh.vertices);
    free(mesh.indices);
    return valid;
}

static bool check_by_extension(check_job *job, const char *path) {
    if (reader_has_extension(path, ".camrig")) {
        return check_rig(job, path);
    }
    if (camrig_profile_type_for(job->world, path)) {
        return camrig_is_id(camrig_load_profile_file(job->world, path, &job->error).id);
    }
    if (reader_has_extension(path, ".csv") || reader_has_extension(path, ".tsv")) {
        return check_track(job, path);
    }
    return reader_is_model(path) ? check_mesh(job, path) : check_scene(job, path);
}

static int check_file(check_job *job, const char *path) {
    job->warnings = 0;
    job->world = camrig_create_world(NULL);
    if (!job->world) {
        cli_out_of_memory(&job->error);
        return cli_fail(&job->error);
    }
    bool valid = check_by_extension(job, path);
    camrig_destroy_world(job->world);
    if (!valid) {
        return cli_fail(&job->error);
    }
    cli_put_text(stdout, path);
    printf(job->warnings ? ": valid, with %zu warning%s\n" : ": valid\n", job->warnings, job->warnings == 1 ? "" : "s");
    return job->warnings && job->strict ? CLI_LIMIT_BROKEN : CLI_DONE;
}

static int check(void *user, const char *const *paths) {
    int worst = CLI_DONE;
    for (; *paths; paths++) {
        int status = check_file(user, *paths);
        worst = status > worst ? status : worst;
    }
    return worst;
}

static int check_main(const cli_command *command, int argc, const char **argv) {
    check_job job = {0};
    struct poptOption options[] = {
        {"strict", 0, POPT_ARG_NONE, &job.strict, 0, "Exit with 1 if there is a warning", NULL},
        POPT_TABLEEND,
    };
    return cli_parse(command, argc, argv, options, check, &job);
}

const cli_command *cli_check_command(void) {
    static const cli_command command = {
        .name = "check",
        .arguments = "FILE... [--strict]",
        .summary = "Validates files, and warns of what is legal but does nothing",
        .examples = "  camrig check scenes/demo.json\n"
                    "  camrig check --strict cameras/*.camrig cameras/*.camorbit walk.csv\n",
        .least = 1,
        .most = INT_MAX,
        .main = check_main,
    };
    return &command;
}
