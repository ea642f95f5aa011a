/* The files that the benchmarks read. */
#ifndef BENCH_INPUTS_H
#define BENCH_INPUTS_H

#include "bench/harness.h"
#include "sim/scene.h"

typedef struct bench_inputs {
    camrig_document rigs;
    sim_mesh level;
    sim_keys walk;
} bench_inputs;

/* Fills in the level, the walk and the rigs of `options`, which last until the inputs are freed. Either path may be
 * NULL. Ends the program if a file is faulty. */
void bench_read_inputs(bench_inputs *inputs, const char *level_path, const char *walk_path, bench_options *options);
void bench_free_inputs(bench_inputs *inputs);

#endif
