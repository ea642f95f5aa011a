#include "command.h"

static void list_presets(void) {
    for (size_t i = 0; camrig_preset_at(i); i++) {
        printf("%-14s %s\n", camrig_preset_at(i)->name, camrig_preset_at(i)->description);
    }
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
    if (cli_read_axes(options, &axes, &error) != CAMRIG_OK) {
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
    cli_axes_options chosen = {NULL, 1};
    struct poptOption options[] = {
        CLI_AXES_OPTIONS(chosen),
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
