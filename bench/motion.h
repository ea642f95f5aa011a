/* Inputs worked out before the timing starts, so that both sides get the same and neither pays for them. */
#ifndef BENCH_MOTION_H
#define BENCH_MOTION_H

#include "bench/harness.h"

typedef struct bench_frame {
    double dt;
    camrig_pose pose; /* of the target, in Z-up metres */
    camrig_angles stick;
} bench_frame;

typedef struct bench_motion {
    bench_frame *frames; /* give to free() */
    size_t count;
} bench_motion;

/* A closed loop in the open, within 50 m of the origin. */
bench_motion bench_make_loop(void);
/* The walk that the options name, else the one beside the level, else one made up on the level's floor. */
bench_motion bench_make_walk(const bench_options *options);

/* Frames of uneven length, near 60 Hz, with a player's stick and no pose yet. */
bench_motion bench_make_frames(size_t count);
static inline camrig_quat bench_heading(double yaw) { return camrig_from_angles((camrig_angles){yaw, 0}); }

/* From `low` to `high`, advancing the seed. */
double bench_uniform(uint64_t *seed, double low, double high);
/* Zeroed; give to free(). */
void *bench_allocate(size_t count, size_t size);

#endif
