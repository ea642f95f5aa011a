/* One property of a node or a lens over time: a sampler of an animation, or a constant. */
#ifndef GLTF_CURVE_H
#define GLTF_CURVE_H

#include "file.h"

typedef enum gltf_interpolation { GLTF_LINEAR, GLTF_STEP, GLTF_CUBIC } gltf_interpolation;

/* A vector leaves `w` at 0, and a single number is `x`. */
typedef struct gltf_curve {
    camrig_quat constant; /* while there are no times */
    gltf_accessor times, values;
    gltf_interpolation interpolation;
} gltf_curve;

bool gltf_open_curve(gltf_file *file, const camrig_value *sampler, size_t width, gltf_curve *curve);
/* With `before`, a step at exactly this time has not yet been taken. */
camrig_quat gltf_sample_curve(const gltf_curve *curve, double time, bool before);
/* The time of the first key after `time`, or infinity. */
double gltf_next_key(const gltf_curve *curve, double time);

#endif
