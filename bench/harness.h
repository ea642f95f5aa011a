/* What a benchmark is given, and how it times and reports. */
#ifndef BENCH_HARNESS_H
#define BENCH_HARNESS_H

#include "camrig/camrig.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct bench_options {
    camrig_mesh level;           /* in Z-up metres */
    const struct sim_keys *walk; /* in Z-up metres; may be NULL */
    const char *only;            /* the start of the keys that are wanted */
    const camrig_value *rigs;    /* bench/rigs.json */
    bool quick;                  /* small inputs and one round: checks that it runs, and measures nothing useful */
} bench_options;

static inline size_t bench_size(const bench_options *options, size_t full) { return options->quick ? full / 50 : full; }

/* One of the things that are compared. `run` does its operation `count` times. */
typedef struct bench_side {
    void (*run)(void *state, size_t count);
    void *state;
    size_t period; /* operations after which the inputs repeat; 0 if each costs the same */
    double ns;     /* for one operation; written by bench_time */
} bench_side;

/* Times the sides in turn, in many short rounds, so that a busy machine slows them alike, and keeps each
 * side's fastest round. */
void bench_time(const bench_options *options, bench_side *sides, size_t count);

/* Adds a figure to the output, if it is wanted. The key is copied. */
void bench_report(const char *key, double value);
bool bench_wanted(const char *key);

/* Ends the program with a message. */
__attribute__((noreturn, format(printf, 1, 2))) void bench_fail(const char *format, ...);

/* Ends the program with `what` and the error of `world`, which may be NULL, unless `holds`. */
static inline void bench_require(bool holds, const camrig_world *world, const char *what) {
    if (!holds && world) {
        camrig_error error = camrig_get_error(world);
        bench_fail("%s: %s: %s", what, error.place, error.cause);
    }
    if (!holds) {
        bench_fail("%s", what);
    }
}

/* Each is a line in the list in main.c. */
typedef void bench_function(const bench_options *options);
bench_function bench_follow, bench_crowd, bench_rig, bench_sleepers, bench_memory, bench_scaling, bench_stages;
bench_function bench_sweep, bench_third_person, bench_controls, bench_shots, bench_keyed, bench_build;

#ifdef __cplusplus
}
#endif
#endif
