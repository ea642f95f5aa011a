/* The commands of the camrig program. A new one is one file, one line here and one in main.c. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include <camrig/camrig.h>

#include <popt.h>

enum { CLI_DONE = 0, CLI_LIMIT_BROKEN = 1, CLI_BAD_INPUT = 2 };

typedef struct cli_command {
    const char *name;
    const char *arguments; /* as the usage line shows them */
    const char *summary;
    const char *examples;
    int least, most; /* of arguments */
    /* `argv[0]` is the command's name. Returns the exit status. */
    int (*main)(const struct cli_command *command, int argc, const char **argv);
} cli_command;

const cli_command *cli_run_command(void);
const cli_command *cli_replay_command(void);
const cli_command *cli_check_command(void);
const cli_command *cli_preset_command(void);
const cli_command *cli_import_command(void);
const cli_command *cli_stages_command(void);
const cli_command *cli_schema_command(void);
const cli_command *cli_reference_command(void);

/* Does the command's work. `arguments` ends with NULL. */
typedef int cli_action(void *user, const char *const *arguments);

/* Parses the command line, answers --help and bad usage, and otherwise returns what `act` does. Each of `options`
 * (which may be NULL) stores its own value; strings are freed here, after `act`. */
int cli_parse(const cli_command *command, int argc, const char **argv, struct poptOption *options, cli_action *act,
              void *user);

/* The axes that a command writes in. Start it as {NULL, 1}. */
typedef struct {
    char *name;
    double units_per_metre;
} cli_axes_options;

// clang-format off
#define CLI_AXES_OPTIONS(chosen)                                                                                       \
    {"axes", 0, POPT_ARG_STRING, &(chosen).name, 0, "Write it in these axes, such as y_up (default z_up)", "NAME"},    \
    {"units-per-metre", 0, POPT_ARG_DOUBLE, &(chosen).units_per_metre, 0, "Write it in these units (default 1)", "N"}
// clang-format on

camrig_result cli_read_axes(const cli_axes_options *options, camrig_axes *axes, camrig_error *error);

/* "camrig: FILE: PLACE: CAUSE" on standard error. Returns CLI_BAD_INPUT. */
int cli_fail(const camrig_error *error);
void cli_warn(const camrig_error *warning);
/* With control characters as '?', so that a name from a file cannot drive the terminal. */
void cli_put_text(FILE *stream, const char *text);

camrig_result cli_out_of_memory(camrig_error *error);
/* Writes the tree, which may be NULL for one that could not be made, and frees it. */
camrig_result cli_write_json(FILE *stream, camrig_value *tree, camrig_error *error);

#endif
