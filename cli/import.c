#include "command.h"
#include "key_reduction.h"
#include "readers.h"

#include <string.h>

typedef struct {
    char *camera, *animation;
    cli_axes_options axes;
    cli_tolerance tolerance;
} import_options;

static camrig_result take_name(const char *option, const char *text, camrig_name *name, camrig_error *error) {
    int length = snprintf(name->text, sizeof name->text, "%s", text ? text : "");
    return (size_t)length < sizeof name->text
               ? CAMRIG_OK
               : camrig_fail(error, CAMRIG_LIMIT, option, "a name has at most %d bytes", CAMRIG_NAME_SIZE - 1);
}

static camrig_result read_options(const import_options *options, sim_node_track *wanted, camrig_axes *axes,
                                  camrig_error *error) {
    if (!(options->tolerance.metres >= 1e-4)) {
        return camrig_fail(error, CAMRIG_INVALID, "--tolerance", "must be at least 0.0001");
    }
    if (!(options->tolerance.degrees >= 0.01)) {
        return camrig_fail(error, CAMRIG_INVALID, "--angle-tolerance", "must be at least 0.01");
    }
    bool valid = take_name("--camera", options->camera, &wanted->node, error) == CAMRIG_OK &&
                 take_name("--animation", options->animation, &wanted->animation, error) == CAMRIG_OK;
    return valid ? cli_read_axes(&options->axes, axes, error) : error->code;
}

/* Without a name, so that the shots of several files can load into one world. */
static camrig_value *describe_rig(const camrig_value *saved, const char *summary) {
    camrig_value *rig = camrig_create_tree(camrig_default_allocator());
    for (size_t i = 0; i < saved->count; i++) {
        if (strcmp(saved->items[i].key, "name") == 0) {
            camrig_put_text(rig, rig, "description", summary);
        } else {
            camrig_put(rig, rig, saved->items[i].key, saved->items[i]);
        }
    }
    return camrig_finish_tree(rig);
}

static camrig_result write_rig(camrig_world *world, const reader_shot *shot, cli_tolerance tolerance, camrig_axes axes,
                               camrig_error *error) {
    camrig_camera camera = camrig_create_camera(world, NULL);
    cli_reduction reduction;
    if (cli_reduce_shot(shot, tolerance, world, camera, &reduction, error) != CAMRIG_OK) {
        return error->code;
    }
    char summary[160];
    (void)snprintf(summary, sizeof summary, "%zu %s, within %.2g m and %.2g degrees of the animation at %zu %s.",
                   reduction.keys, reduction.keys == 1 ? "key" : "keys", reduction.worst.metres,
                   reduction.worst.degrees, reduction.samples, reduction.samples == 1 ? "sample" : "samples");
    camrig_value *saved =
        camrig_save(world, camera.id, &(camrig_edit_options){.axes = axes, .omit_defaults = true}, error);
    camrig_result result = saved ? cli_write_json(stdout, describe_rig(saved, summary), error) : error->code;
    camrig_free_tree(saved);
    if (result == CAMRIG_OK) {
        fprintf(stderr, "%s\n", summary);
    }
    return result;
}

static int import(void *user, const char *const *arguments) {
    const import_options *options = user;
    camrig_error error = {0};
    camrig_axes axes = camrig_default_axes();
    sim_node_track wanted = {.repeat = 1, .scale = 1};
    if (read_options(options, &wanted, &axes, &error) != CAMRIG_OK) {
        return cli_fail(&error);
    }
    reader_files files = cli_disk_files();
    reader_shot shot = {0};
    camrig_result result = read_gltf_shot(&files, arguments[0], &wanted, camrig_default_axes(), &shot, &error);
    if (result == CAMRIG_OK) {
        camrig_world *world = camrig_create_world(NULL);
        result = world ? write_rig(world, &shot, options->tolerance, axes, &error) : cli_out_of_memory(&error);
        camrig_locate_error(&error, arguments[0], NULL);
        camrig_destroy_world(world);
    }
    reader_free_shot(&shot);
    return result == CAMRIG_OK ? CLI_DONE : cli_fail(&error);
}

static int import_main(const cli_command *command, int argc, const char **argv) {
    import_options chosen = {.axes = {NULL, 1}, .tolerance = {0.005, 0.1}};
    struct poptOption options[] = {
        {"camera", 0, POPT_ARG_STRING, &chosen.camera, 0, "The camera's node, if the file has several", "NAME"},
        {"animation", 0, POPT_ARG_STRING, &chosen.animation, 0, "The animation, if the camera has several", "NAME"},
        {"tolerance", 0, POPT_ARG_DOUBLE, &chosen.tolerance.metres, 0, "How far the keys may miss (default 0.005)",
         "METRES"},
        {"angle-tolerance", 0, POPT_ARG_DOUBLE, &chosen.tolerance.degrees, 0,
         "The same for rotation and field of view (default 0.1)", "DEGREES"},
        CLI_AXES_OPTIONS(chosen.axes),
        POPT_TABLEEND,
    };
    return cli_parse(command, argc, argv, options, import, &chosen);
}

const cli_command *cli_import_command(void) {
    static const cli_command command = {
        .name = "import",
        .arguments = "FILE [OPTION...]",
        .summary = "Prints an animated glTF camera as a rig file of keys",
        .examples = "  camrig import intro.glb > intro.camrig\n"
                    "  camrig import film.glb --camera Crane --tolerance 0.02\n",
        .least = 1,
        .most = 1,
        .main = import_main,
    };
    return &command;
}
