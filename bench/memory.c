/* Bytes held, as the world's allocator counts them. */
#include "bench/game.h"

#include <stdlib.h>

enum { RIGS = 1000 };

static void *count_allocation(void *held, size_t size) {
    *(double *)held += (double)size;
    return malloc(size);
}

static void count_release(void *held, void *memory, size_t size) {
    *(double *)held -= (double)size;
    free(memory);
}

void bench_memory(const bench_options *options) {
    double held = 0;
    camrig_world_def def = camrig_default_world_def();
    def.allocator = (camrig_allocator){count_allocation, count_release, &held};
    bench_game game = bench_start_game(&def, (bench_motion){0}, NULL);
    bench_report("memory_world_bytes", held);

    /* The first also pays for tables that later ones share. */
    double before = held;
    bench_add_camera(game.world, NULL, bench_fields(options, "rig"), game.hero);
    bench_report("memory_first_rig_bytes", held - before);
    for (size_t i = 1; i < RIGS; i++) {
        bench_add_camera(game.world, NULL, bench_fields(options, "rig"), game.hero);
    }
    bench_report("memory_rig_bytes", (held - before) / RIGS);

    before = held;
    bench_require(camrig_add_mesh(game.world, &options->level) != 0, game.world, "adding the level");
    bench_report("memory_bytes_per_triangle", (held - before) / (double)options->level.triangle_count);
    camrig_destroy_world(game.world);
}
