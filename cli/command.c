#include "command.h"

#include <camrig/json.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_OPTIONS = 64 };

void cli_put_text(FILE *stream, const char *text) {
    for (; *text; text++) {
        fputc((unsigned char)*text < ' ' || *text == '\x7f' ? '?' : *text, stream);
    }
}

static void put_message(const char *kind, const camrig_error *error) {
    const char *const parts[] = {kind, error->file, error->place, error->cause};
    fflush(stdout);
    fputs("camrig", stderr);
    for (size_t i = 0; i < CAMRIG_COUNT(parts); i++) {
        fputs(parts[i][0] ? ": " : "", stderr);
        cli_put_text(stderr, parts[i]);
    }
    fputc('\n', stderr);
}

int cli_fail(const camrig_error *error) {
    put_message("", error);
    return CLI_BAD_INPUT;
}

void cli_warn(const camrig_error *warning) { put_message("warning", warning); }

camrig_result cli_out_of_memory(camrig_error *error) {
    return camrig_fail(error, CAMRIG_NO_MEMORY, "", "out of memory");
}

camrig_result cli_write_json(FILE *stream, camrig_value *tree, camrig_error *error) {
    char *text = tree ? camrig_format_json(tree) : NULL;
    camrig_free_tree(tree);
    if (!text) {
        return cli_out_of_memory(error);
    }
    fputs(text, stream);
    free(text);
    return CAMRIG_OK;
}

static int fail_usage(const cli_command *command, const camrig_error *error) {
    cli_fail(error);
    fprintf(stderr, "Usage: camrig %s %s\nSee \"camrig %s --help\".\n", command->name, command->arguments,
            command->name);
    return CLI_BAD_INPUT;
}

static int fail_option(const cli_command *command, poptContext context, const struct poptOption *table, int code) {
    const char *option = poptBadOption(context, POPT_BADOPTION_NOALIAS);
    camrig_suggestion suggestion = {.word = option + strspn(option, "-")};
    for (; table->longName; table++) {
        camrig_suggest(&suggestion, table->longName);
    }
    camrig_error error;
    if (code == POPT_ERROR_BADOPT) {
        camrig_fail(&error, CAMRIG_UNKNOWN, option, "unknown option; did you mean --%s?", suggestion.nearest);
    } else {
        camrig_fail(&error, CAMRIG_INVALID, option, "%s", poptStrerror(code));
    }
    return fail_usage(command, &error);
}

static int print_help(const cli_command *command, poptContext context) {
    char usage[128];
    (void)snprintf(usage, sizeof usage, "%s %s", command->name, command->arguments);
    poptSetOtherOptionHelp(context, usage);
    printf("%s\n\n", command->summary);
    poptPrintHelp(context, stdout, 0);
    printf("\nExamples:\n%s", command->examples);
    return CLI_DONE;
}

static int act_on_arguments(const cli_command *command, poptContext context, cli_action *act, void *user) {
    static const char *const none[] = {NULL};
    const char *const *arguments = poptGetArgs(context);
    arguments = arguments ? arguments : none;
    int count = 0;
    while (arguments[count]) {
        count++;
    }
    camrig_error error;
    if (count < command->least) {
        camrig_fail(&error, CAMRIG_INVALID, "", "an argument is missing");
    } else if (count > command->most) {
        camrig_fail(&error, CAMRIG_INVALID, arguments[command->most], "one argument too many");
    } else {
        return act(user, arguments);
    }
    return fail_usage(command, &error);
}

/* Strings are taken here, since popt would leak the first of an option that is given twice. */
static int read_options(poptContext context, const struct poptOption *options) {
    int code = 0;
    while ((code = poptGetNextOpt(context)) > 0) {
        char **text = options[code - 1].arg;
        free(*text);
        *text = poptGetOptArg(context);
    }
    return code;
}

int cli_parse(const cli_command *command, int argc, const char **argv, struct poptOption *options, cli_action *act,
              void *user) {
    int help = 0;
    int count = 0;
    struct poptOption table[MAX_OPTIONS + 2] = {POPT_TABLEEND};
    for (; options && options[count].longName && count < MAX_OPTIONS; count++) {
        bool is_text = options[count].argInfo == POPT_ARG_STRING;
        table[count] = options[count];
        table[count].arg = is_text ? NULL : options[count].arg;
        table[count].val = is_text ? count + 1 : 0;
    }
    table[count] = (struct poptOption){"help", 'h', POPT_ARG_NONE, &help, 0, "Show this help", NULL};
    argv[0] = "camrig";
    poptContext context = poptGetContext(NULL, argc, argv, table, POPT_CONTEXT_NO_EXEC);
    int code = read_options(context, options ? options : table);
    int status = code < -1 ? fail_option(command, context, table, code)
                 : help    ? print_help(command, context)
                           : act_on_arguments(command, context, act, user);
    for (int i = 0; i < count; i++) {
        free(table[i].val ? *(char **)options[i].arg : NULL);
    }
    poptFreeContext(context);
    return status;
}
