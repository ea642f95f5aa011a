#include "command.h"
#include "sim/describe.h"

#include <string.h>

static camrig_result write_schema(const camrig_world *world, const char *kind, camrig_error *error) {
    if (strcmp(kind, "scene") == 0) {
        return cli_write_json(stdout, sim_schema(world), error);
    }
    if (strcmp(kind, "rig") == 0 || camrig_find_profile_type(world, kind)) {
        return cli_write_json(stdout, camrig_schema(world, kind), error);
    }
    camrig_suggestion suggestion = {.word = kind};
    camrig_suggest(&suggestion, "scene");
    camrig_suggest(&suggestion, "rig");
    for (size_t i = 0; camrig_profile_type_at(world, i); i++) {
        camrig_suggest(&suggestion, camrig_profile_type_at(world, i)->name);
    }
    return camrig_fail_unknown(error, "", "kind of file", &suggestion);
}

static int schema(void *user, const char *const *arguments) {
    (void)user;
    camrig_error error;
    camrig_world *world = camrig_create_world(NULL);
    camrig_result result =
        world ? write_schema(world, arguments[0] ? arguments[0] : "scene", &error) : cli_out_of_memory(&error);
    camrig_destroy_world(world);
    return result == CAMRIG_OK ? CLI_DONE : cli_fail(&error);
}

static int schema_main(const cli_command *command, int argc, const char **argv) {
    return cli_parse(command, argc, argv, NULL, schema, NULL);
}

const cli_command *cli_schema_command(void) {
    static const cli_command command = {
        .name = "schema",
        .arguments = "[scene|rig|orbit|noise|blend]",
        .summary = "Prints the JSON Schema of a kind of file",
        .examples = "  camrig schema > scene.schema.json\n"
                    "  camrig schema rig > rig.schema.json\n",
        .most = 1,
        .main = schema_main,
    };
    return &command;
}
