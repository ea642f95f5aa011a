/* A lens as its fields give it, and as a game is given it. */
#ifndef CR_LENS_H
#define CR_LENS_H

#include "world/world.h"

typedef struct cr_lens_def {
    int projection, sensor_fit;
    bool infinite_far;
    double fov, near_plane, far_plane, half_height, roll;
    double focal_length, sensor_width, sensor_height;
    double focus_distance, aperture, shift_x, shift_y;
    double custom[CAMRIG_CUSTOM_COUNT];
} cr_lens_def;

CR_INTERNAL camrig_lens cr_lens_for(const cr_lens_def *def, double aspect);

static inline camrig_lens cr_export_lens(const camrig_world *world, camrig_lens lens) {
    lens.near_plane *= world->axes.units_per_metre;
    lens.far_plane *= world->axes.units_per_metre;
    lens.half_height *= world->axes.units_per_metre;
    lens.focus_distance *= world->axes.units_per_metre;
    return lens;
}

#endif
