#include "command.h"

#include <string.h>

typedef struct {
    char *axes;
    double units_per_metre;
} preset_options;

static void list_presets(void) {
    for (size_t i = 0; camrig_preset_at(i); i++) {
        printf("%-14s %s\n", camrig_preset_at(i)->name, camrig_preset_at(i)->description);
    }
}

static camrig_result read_axes(const preset_options *options, camrig_axes *axes, camrig_error *error) {
    if (!(options->units_per_metre >= 1e-6 && options->units_per_metre <= 1e6)) {
        return camrig_fail(error, CAMRIG_INVALID, "--units-per-metre", "must be from 1e-6 to 1e6");
    }
    const char *const *names = camrig_convention_names();
    camrig_suggestion suggestion = {.word = options->axes ? options->axes : names[CAMRIG_Z_UP]};
    for (int i = 0; names[i]; i++) {
        if (strcmp(names[i], suggestion.word) == 0) {
            *axes = (camrig_axes){(camrig_convention)i, options->units_per_metre};
            return CAMRIG_OK;
        }
        camrig_suggest(&suggestion, names[i]);
    }
    return camrig_fail_unknown(error, "--axes", "axes", &suggestion);
}

/* Through a real camera, so that what is printed is what the library would save. */
static camrig_result print_preset(camrig_world *world, const char *name, camrig_axes axes, camrig_error *error) {
    camrig_camera camera = camrig_create_preset(world, name, (camrig_entity){{0, 0}});
    if (!camrig_is_id(camera.id)) {
        *error = camrig_get_error(world);
        error->place[0] = 0;
        return error->code;
    }
    camrig_value *rig =
        camrig_save(world, camera.id, &(camrig_edit_options){.axes = axes, .omit_defaults = true}, error);
    camrig_put_text(rig, rig, "description", camrig_find_preset(name)->description);
    return rig ? cli_write_json(stdout, camrig_finish_tree(rig), error) : error->code;
}

static int preset(void *options, const char *const *arguments) {
    camrig_error error;
    camrig_axes axes = camrig_default_axes();
    if (read_axes(options, &axes, &error) != CAMRIG_OK) {
        return cli_fail(&error);
    }
    if (!arguments[0]) {
        list_presets();
        return CLI_DONE;
    }
    camrig_world_def def = camrig_default_world_def();
    def.axes = axes;
    camrig_world *world = camrig_create_world(&def);
    camrig_result result = world ? print_preset(world, arguments[0], axes, &error) : cli_out_of_memory(&error);
    camrig_destroy_world(world);
    return result == CAMRIG_OK ? CLI_DONE : cli_fail(&error);
}

static int preset_main(const cli_command *command, int argc, const char **argv) {
    preset_options chosen = {NULL, 1};
    struct poptOption options[] = {
        {"axes", 0, POPT_ARG_STRING, &chosen.axes, 0, "Write it in these axes, such as y_up (default z_up)", "NAME"},
        {"units-per-metre", 0, POPT_ARG_DOUBLE, &chosen.units_per_metre, 0, "Write it in these units (default 1)", "N"},
        POPT_TABLEEND,
    };
    return cli_parse(command, argc, argv, options, preset, &chosen);
}

const cli_command *cli_preset_command(void) {
    static const cli_command command = {
        .name = "preset",
        .arguments = "[NAME] [OPTION...]",
        .summary = "Lists the ready-made cameras, or prints one as a rig file",
        .examples = "  camrig preset\n"
                    "  camrig preset third_person > chase.camrig\n"
                    "  camrig preset racing --axes unreal --units-per-metre 100\n",
        .most = 1,
        .main = preset_main,
    };
    return &command;
}
