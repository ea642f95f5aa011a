#include "command.h"

#include "process.h"
#include "json/disk.h"

#include <string.h>

static const cli_command *(*const commands[])(void) = {
    cli_run_command,    cli_replay_command, cli_check_command,  cli_preset_command,
    cli_import_command, cli_stages_command, cli_schema_command, cli_reference_command,
};

static void print_help(FILE *stream) {
    fputs("camrig runs and checks virtual-camera scenes, rigs and profiles without a window.\n\n"
          "Usage: camrig COMMAND [OPTION...]\n\n",
          stream);
    for (size_t i = 0; i < CAMRIG_COUNT(commands); i++) {
        fprintf(stream, "  %-10s %s\n", commands[i]()->name, commands[i]()->summary);
    }
    fputs("\n  -h, --help     Show this help; after a command, that command's\n"
          "      --version  Show the version\n\n"
          "Examples:\n"
          "  camrig run scenes/demo.json --trace trace.csv\n"
          "  camrig check chase.camrig\n"
          "  camrig stages follow\n\n"
          "Exit status: 0 done, 1 a limit was broken or a replay diverged, 2 bad usage or input.\n",
          stream);
}

static int run_command(int argc, const char **argv) {
    camrig_suggestion suggestion = {.word = argv[0]};
    for (size_t i = 0; i < CAMRIG_COUNT(commands); i++) {
        const cli_command *command = commands[i]();
        if (strcmp(command->name, argv[0]) == 0) {
            return command->main(command, argc, argv);
        }
        camrig_suggest(&suggestion, command->name);
    }
    camrig_error error;
    camrig_fail_unknown(&error, "", "command", &suggestion);
    cli_fail(&error);
    fputs("See \"camrig --help\".\n", stderr);
    return CLI_BAD_INPUT;
}

static int dispatch(int argc, const char **argv) {
    if (argc < 2) {
        print_help(stderr);
        return CLI_BAD_INPUT;
    }
    if (strcmp(argv[1], "--version") == 0) {
        puts("camrig " CAMRIG_VERSION);
        return CLI_DONE;
    }
    if (strcmp(argv[1], "--help") != 0 && strcmp(argv[1], "-h") != 0 && strcmp(argv[1], "help") != 0) {
        return run_command(argc - 1, argv + 1);
    }
    if (argc > 2) {
        return run_command(2, (const char *[]){argv[2], "--help", NULL});
    }
    print_help(stdout);
    return CLI_DONE;
}

static int run_program(int argc, char **argv) {
    cli_prepare_process();
    int status = dispatch(argc, (const char **)argv);
    if (status != CLI_BAD_INPUT && (fflush(stdout) != 0 || ferror(stdout))) {
        camrig_error error;
        cr_fail_errno(&error, "write", "standard output");
        return cli_fail(&error);
    }
    return status;
}

#ifdef _WIN32
/* Windows shells leave *.camrig for the program to expand, and this asks MinGW's start-up code to. */
int _dowildcard = -1;

/* main() would get the arguments in the machine's code page, which lacks most characters. */
int wmain(int argc, wchar_t **arguments) {
    char **argv = cli_utf8_arguments(argc, arguments);
    if (!argv) {
        fputs("camrig: out of memory\n", stderr);
        return CLI_BAD_INPUT;
    }
    return run_program(argc, argv);
}
#else
int main(int argc, char **argv) { return run_program(argc, argv); }
#endif
