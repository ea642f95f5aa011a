#include "bench/inputs.h"

#include "cli/readers.h"

#include <camrig/files.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void require_read(camrig_result result, const camrig_error *error) {
    if (result != CAMRIG_OK) {
        bench_fail("%s%s%s%s%s", error->file, *error->file ? ": " : "", error->place, *error->place ? ": " : "",
                   error->cause);
    }
}

static void load_level(bench_inputs *inputs, const char *path, bench_options *options) {
    camrig_error error = {0};
    require_read(cli_read_mesh(path, &inputs->level, &error), &error);
    for (size_t i = 0; i < inputs->level.vertex_count; i++) {
        float *vertex = &inputs->level.vertices[3 * i];
        float y_up[3] = {vertex[0], vertex[1], vertex[2]};
        vertex[1] = -y_up[2];
        vertex[2] = y_up[1];
    }
    options->level = camrig_default_mesh();
    options->level.vertices = inputs->level.vertices;
    options->level.vertex_count = inputs->level.vertex_count;
    options->level.indices = inputs->level.indices;
    options->level.triangle_count = inputs->level.triangle_count;
}

static void read_walk(bench_inputs *inputs, const char *path, bench_options *options) {
    camrig_error error = {0};
    require_read(cli_read_csv_track(path, &(sim_key){0}, &inputs->walk, &error), &error);
    options->walk = &inputs->walk;
}

/* A mesh that was read has an extension. */
static void read_walk_beside(bench_inputs *inputs, const char *level_path, bench_options *options) {
    char path[4096];
    snprintf(path, sizeof path, "%.*s_walk.csv", (int)(strrchr(level_path, '.') - level_path), level_path);
    if (access(path, F_OK) == 0) {
        read_walk(inputs, path, options);
    }
}

void bench_read_inputs(bench_inputs *inputs, const char *level_path, const char *walk_path, bench_options *options) {
    *inputs = (bench_inputs){0};
    camrig_error error = {0};
    require_read(camrig_open_file(CAMRIG_SOURCE_DIR "/bench/rigs.json", &inputs->rigs, &error), &error);
    options->rigs = inputs->rigs.value;
    level_path = level_path ? level_path : CAMRIG_SOURCE_DIR "/scenes/level.obj";
    load_level(inputs, level_path, options);
    if (walk_path) {
        read_walk(inputs, walk_path, options);
    } else {
        read_walk_beside(inputs, level_path, options);
    }
}

void bench_free_inputs(bench_inputs *inputs) {
    camrig_close_file(&inputs->rigs);
    free(inputs->level.vertices);
    free(inputs->level.indices);
    free(inputs->walk.items);
}
