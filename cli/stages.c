#include "command.h"
#include "field_rows.h"

#include <string.h>

static void print_row(void *user, const cli_field_row *row) {
    (void)user;
    printf("  %s%s%s  (%s)\n      %s\n", row->path, row->initial[0] ? " = " : "", row->initial, row->takes,
           row->meaning);
}

static void print_list(const camrig_value *stages) {
    for (int phase = 0; phase < CAMRIG_PHASE_COUNT; phase++) {
        for (size_t i = 0; i < stages->count; i++) {
            const camrig_value *stage = &stages->items[i];
            if (strcmp(cli_text_of(stage, "phase"), camrig_phase_name((camrig_phase)phase)) == 0) {
                printf("%-8s %-16s %s\n", cli_text_of(stage, "phase"), cli_text_of(stage, "name"),
                       cli_text_of(stage, "help"));
            }
        }
    }
}

static camrig_result print_json(const camrig_value *map, camrig_error *error) {
    camrig_value *tree = camrig_create_tree(camrig_default_allocator());
    for (size_t i = 0; i < map->count; i++) {
        camrig_put(tree, tree, map->items[i].key, map->items[i]);
    }
    return cli_write_json(stdout, camrig_finish_tree(tree), error);
}

static camrig_result print_stage(const camrig_value *stages, const char *name, bool as_json, camrig_error *error) {
    camrig_suggestion suggestion = {.word = name};
    for (size_t i = 0; i < stages->count; i++) {
        const camrig_value *stage = &stages->items[i];
        camrig_suggest(&suggestion, cli_text_of(stage, "name"));
        if (strcmp(cli_text_of(stage, "name"), name) != 0) {
            continue;
        }
        if (as_json) {
            return print_json(stage, error);
        }
        printf("%s (%s): %s\n\n", name, cli_text_of(stage, "phase"), cli_text_of(stage, "help"));
        cli_visit_rows(stage, 0, SIZE_MAX, print_row, NULL);
        return CAMRIG_OK;
    }
    return camrig_fail_unknown(error, "", "stage type", &suggestion);
}

static int stages(void *as_json, const char *const *arguments) {
    camrig_error error = {0};
    camrig_value *catalogue = cli_catalogue();
    if (!catalogue) {
        cli_out_of_memory(&error);
    } else if (arguments[0]) {
        print_stage(camrig_member(catalogue, "stages"), arguments[0], *(int *)as_json, &error);
    } else if (*(int *)as_json) {
        print_json(catalogue, &error);
    } else {
        print_list(camrig_member(catalogue, "stages"));
    }
    camrig_free_tree(catalogue);
    return error.code == CAMRIG_OK ? CLI_DONE : cli_fail(&error);
}

static int stages_main(const cli_command *command, int argc, const char **argv) {
    int as_json = 0;
    struct poptOption options[] = {
        {"json", 0, POPT_ARG_NONE, &as_json, 0, "Print JSON; with no TYPE, of every field table", NULL},
        POPT_TABLEEND,
    };
    return cli_parse(command, argc, argv, options, stages, &as_json);
}

const cli_command *cli_stages_command(void) {
    static const cli_command command = {
        .name = "stages",
        .arguments = "[TYPE] [--json]",
        .summary = "Lists the types of stage, or the fields of one",
        .examples = "  camrig stages\n"
                    "  camrig stages collision\n",
        .most = 1,
        .main = stages_main,
    };
    return &command;
}
