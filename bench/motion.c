#include "bench/motion.h"

#include <stdlib.h>

enum { LOOP_FRAMES = 2048 };

double bench_uniform(uint64_t *seed, double low, double high) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return low + (high - low) * (double)(*seed >> 11) * 0x1p-53;
}

void *bench_allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    bench_require(memory != NULL, NULL, "out of memory");
    return memory;
}

bench_motion bench_make_frames(size_t count) {
    bench_motion motion = {bench_allocate(count, sizeof(bench_frame)), count};
    uint64_t seed = 1;
    double time = 0;
    for (size_t i = 0; i < count; i++) {
        bench_frame *frame = &motion.frames[i];
        frame->dt = bench_uniform(&seed, 0.7, 1.3) / 60;
        time += frame->dt;
        frame->stick = (camrig_angles){.yaw = 0.5 * sin(0.7 * time), .pitch = 0.2 * cos(1.1 * time)};
    }
    return motion;
}

bench_motion bench_make_loop(void) {
    bench_motion loop = bench_make_frames(LOOP_FRAMES);
    double duration = 0;
    for (size_t i = 0; i < loop.count; i++) {
        duration += loop.frames[i].dt;
    }
    double angle = 0;
    for (size_t i = 0; i < loop.count; i++) {
        bench_frame *frame = &loop.frames[i];
        angle += 2 * M_PI * frame->dt / duration;
        double radius = 25 + 4 * sin(7 * angle);
        frame->pose.position = camrig_v3(radius * cos(angle), radius * sin(angle), 1 + sin(11 * angle));
        frame->pose.rotation = bench_heading(angle * 180 / M_PI);
    }
    return loop;
}
