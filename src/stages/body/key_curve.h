/* A smooth curve through timed keys. Each channel is a monotone cubic, so it never leaves the range of the two keys
 * that it is between, however uneven they are. */
#ifndef CR_KEY_CURVE_H
#define CR_KEY_CURVE_H

#include "camrig/vector.h"
#include "internal.h"

enum {
    CR_KEY_X,
    CR_KEY_Y,
    CR_KEY_Z,
    CR_KEY_YAW,
    CR_KEY_PITCH,
    CR_KEY_ROLL,
    /* From here on, 0 means that a key leaves the channel out. */
    CR_KEY_FOV,
    CR_KEY_HALF_HEIGHT,
    CR_KEY_FOCUS,
    CR_KEY_CHANNELS
};

typedef struct {
    double time;
    int cuts; /* up to and including this knot. Before a cut the curve holds the knot that it last passed */
    double values[CR_KEY_CHANNELS], slopes[CR_KEY_CHANNELS];
    /* The curve's time is cut into as many equal buckets as there are knots. For the bucket with this knot's index,
     * the last knot that lies in an earlier bucket, or 0. */
    size_t bucket_start;
} cr_knot;

typedef struct {
    size_t count;
    double buckets_per_second;
    bool seamless; /* it loops, and ends as it begins */
    cr_knot knots[];
} cr_key_curve;

typedef struct {
    bool ease_in, ease_out, loop;
} cr_key_ends;

static inline size_t cr_key_curve_size(size_t keys) { return sizeof(cr_key_curve) + keys * sizeof(cr_knot); }

/* Give it the count, and each knot's time, cuts and values. Times must rise. Angles then turn the short way. */
CR_INTERNAL void cr_shape_key_curve(cr_key_curve *curve, cr_key_ends ends);
/* It holds its first and last keys. A channel that no key has gives 0. Returns the cuts that it has passed. */
CR_INTERNAL int cr_sample_key_curve(const cr_key_curve *curve, double time, double values[CR_KEY_CHANNELS]);

#endif
