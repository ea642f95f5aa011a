/* What a benchmark is given, and how it times and reports. */
#ifndef BENCH_HARNESS_H
#define BENCH_HARNESS_H

#include "camrig/camrig.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct bench_options {
    const char *level_path;
    camrig_mesh level;     /* in Z-up metres */
    const char *walk_path; /* may be NULL */
    bool quick;            /* small inputs and one round: checks that it runs, and measures nothing useful */
} bench_options;

/* One of the things that are compared. `run` does its operation `count` times. */
typedef struct bench_side {
    void (*run)(void *state, size_t count);
    void *state;
    size_t period; /* operations after which the inputs repeat; 0 if each costs the same */
    double ns;     /* for one operation; written by bench_time */
} bench_side;

/* Times the sides in turn, in many short rounds, so that a busy machine slows them alike. */
void bench_time(const bench_options *options, bench_side *sides, size_t count);

/* Adds a figure to the output. The key is copied. */
void bench_report(const char *key, double value);

/* Ends the program with `what` and the error of `world`, which may be NULL, unless `holds`. */
void bench_require(bool holds, const camrig_world *world, const char *what);

/* Each is a line in the list in main.c. */
typedef void bench_function(const bench_options *options);
bench_function bench_follow, bench_crowd, bench_rig, bench_sleepers, bench_memory, bench_scaling, bench_stages;

#ifdef __cplusplus
}
#endif
#endif
