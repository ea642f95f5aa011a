#include "bench/harness.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MAX_SIDES = 8, MIN_ROUNDS = 3 };

static const double round_ns = 3e5;
/* A ratio is watched for longer, since a busy spell can slow one side more than the other. */
static const double ratio_budget_ns = 1e9, lone_budget_ns = 1.5e8;

/* The thread's own time: what other programs take from it is not counted. */
static double now_ns(void) {
    struct timespec time;
    bench_require(clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time) == 0, NULL, "reading the clock");
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

static double time_round(const bench_side *side, size_t operations) {
    double start = now_ns();
    side->run(side->state, operations);
    return now_ns() - start;
}

/* Whole periods, so that every round meets the same inputs. Finding it also warms the caches. */
static size_t round_length(const bench_options *options, const bench_side *side) {
    size_t operations = side->period ? side->period : 1;
    while (!options->quick && time_round(side, operations) < round_ns) {
        operations *= 2;
    }
    return operations;
}

void bench_time(const bench_options *options, bench_side *sides, size_t count) {
    size_t operations[MAX_SIDES];
    bench_require(count <= MAX_SIDES, NULL, "too many sides");
    for (size_t i = 0; i < count; i++) {
        operations[i] = round_length(options, &sides[i]);
        sides[i].ns = INFINITY;
    }
    double deadline = now_ns() + (count > 1 ? ratio_budget_ns : lone_budget_ns);
    for (int round = 0; options->quick ? round < 1 : round < MIN_ROUNDS || now_ns() < deadline; round++) {
        for (size_t i = 0; i < count; i++) {
            sides[i].ns = fmin(sides[i].ns, time_round(&sides[i], operations[i]) / (double)operations[i]);
        }
    }
}

void bench_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("camrig-bench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    /* Leaves at once: what is still allocated is no leak. */
    fflush(stdout);
    _Exit(2);
}
