#include "bench/report.h"

#include "bench/harness.h"

#include <camrig/json.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *key;
    double most;
} goals[] = {
    {"follow_vs_baseline", 1.6},
    {"sweep_vs_bullet", 0.05},
    {"sleepers_vs_alone", 1.3},
    {"memory_bytes_per_triangle", 128},
    {"build_vs_bullet", 1.5},
    {"third_person_vs_bullet_sweep", 0.15},
    {"shot_dialogue_vs_bullet_sweep", 0.1},
    {"shot_viewer_vs_bullet_sweep", 0.1},
    {"shot_strategy_vs_bullet_sweep", 0.1},
};

static struct {
    const char *only;
    bool json;
    camrig_value *figures;
} report;

void bench_start_report(const char *only, bool json) {
    report.only = only;
    report.json = json;
    report.figures = camrig_create_tree(camrig_default_allocator());
    bench_require(report.figures != NULL, NULL, "out of memory");
}

bool bench_wanted(const char *key) { return strncmp(key, report.only, strlen(report.only)) == 0; }

static void print_figure(const char *key, double value) {
    printf("%-34s %12.*f", key, value < 100 ? 3 : 0, value);
    for (size_t i = 0; i < CAMRIG_COUNT(goals); i++) {
        if (strcmp(key, goals[i].key) == 0) {
            printf("   goal %g: %s", goals[i].most, value <= goals[i].most ? "met" : "missed");
        }
    }
    putchar('\n');
    fflush(stdout);
}

void bench_report(const char *key, double value) {
    if (!bench_wanted(key)) {
        return;
    }
    camrig_put_number(report.figures, report.figures, key, round(value * 1e4) / 1e4);
    if (!report.json) {
        print_figure(key, value);
    }
}

void bench_finish_report(void) {
    camrig_value *figures = camrig_finish_tree(report.figures);
    bench_require(figures != NULL, NULL, "out of memory");
    if (figures->count == 0) {
        bench_fail("--only: no key starts with \"%s\"; --quick lists them all", report.only);
    }
    if (report.json) {
        char *text = camrig_format_json(figures);
        bench_require(text != NULL, NULL, "out of memory");
        fputs(text, stdout);
        free(text);
    }
    camrig_free_tree(figures);
    bench_require(fflush(stdout) == 0 && !ferror(stdout), NULL, "cannot write the figures");
}
