/* camrig-bench: reads the options and the level, and runs the benchmarks. */
#include "bench/harness.h"
#include "bench/inputs.h"
#include "bench/report.h"

#include <popt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Every key that a benchmark reports starts with its name. */
static const struct {
    const char *name;
    bench_function *run;
} benchmarks[] = {
    {"follow", bench_follow},     {"crowd", bench_crowd},
    {"rig", bench_rig},           {"sleepers", bench_sleepers},
    {"memory", bench_memory},     {"scaling", bench_scaling},
    {"stage", bench_stages},      {"sweep", bench_sweep},
    {"build", bench_build},       {"third_person", bench_third_person},
    {"controls", bench_controls}, {"shot", bench_shots},
    {"keyed", bench_keyed},
};

typedef struct arguments {
    char *level, *walk, *only;
    int json, quick;
} arguments;

static arguments read_arguments(int argc, const char **argv) {
    arguments given = {0};
    const struct poptOption table[] = {
        {"json", 0, POPT_ARG_NONE, &given.json, 0, "print one JSON object", NULL},
        {"level", 0, POPT_ARG_STRING, &given.level, 0, "a Y-up mesh in metres (default: scenes/level.obj)", "FILE"},
        {"walk", 0, POPT_ARG_STRING, &given.walk, 0,
         "a Z-up CSV track through the level (default: NAME_walk.csv beside it, or else a made-up walk)", "FILE"},
        {"only", 0, POPT_ARG_STRING, &given.only, 0, "measure only the keys that start with this", "KEY"},
        {"quick", 0, POPT_ARG_NONE, &given.quick, 0, "check that everything runs; the times mean nothing", NULL},
        POPT_AUTOHELP POPT_TABLEEND};
    poptContext context = poptGetContext(NULL, argc, argv, table, 0);
    int status = poptGetNextOpt(context);
    if (status < -1) {
        bench_fail("%s: %s; try --help", poptBadOption(context, 0), poptStrerror(status));
    }
    if (poptPeekArg(context)) {
        bench_fail("%s: unexpected argument; try --help", poptPeekArg(context));
    }
    poptFreeContext(context);
    return given;
}

static bool starts_with(const char *text, const char *start) { return strncmp(text, start, strlen(start)) == 0; }

static void run_benchmarks(const bench_options *options) {
    for (size_t i = 0; i < CAMRIG_COUNT(benchmarks); i++) {
        if (starts_with(options->only, benchmarks[i].name) || starts_with(benchmarks[i].name, options->only)) {
            benchmarks[i].run(options);
        }
    }
}

int main(int argc, const char **argv) {
    arguments given = read_arguments(argc, argv);
    bench_options options = {.only = given.only ? given.only : "", .quick = given.quick};
    bench_inputs inputs;
    bench_read_inputs(&inputs, given.level, given.walk, &options);
    bench_start_report(options.only, given.json);
    run_benchmarks(&options);
    bench_finish_report();
    bench_free_inputs(&inputs);
    free(given.level);
    free(given.walk);
    free(given.only);
    return 0;
}
