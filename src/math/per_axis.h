/* Vectors taken one axis at a time. */
#ifndef CR_PER_AXIS_H
#define CR_PER_AXIS_H

#include "camrig/vector.h"

static inline camrig_vec3 cr_lowest(camrig_vec3 a, camrig_vec3 b) {
    return camrig_v3(camrig_min(a.x, b.x), camrig_min(a.y, b.y), camrig_min(a.z, b.z));
}

static inline camrig_vec3 cr_highest(camrig_vec3 a, camrig_vec3 b) {
    return camrig_v3(camrig_max(a.x, b.x), camrig_max(a.y, b.y), camrig_max(a.z, b.z));
}

static inline camrig_vec3 cr_sizes(camrig_vec3 v) { return camrig_v3(fabs(v.x), fabs(v.y), fabs(v.z)); }

/* How far a turned box with these half sizes reaches along each axis. */
static inline camrig_vec3 cr_turned_reach(camrig_quat rotation, camrig_vec3 half) {
    camrig_vec3 reach = camrig_scale(cr_sizes(camrig_right(rotation)), half.x);
    reach = camrig_add_scaled(reach, cr_sizes(camrig_forward(rotation)), half.y);
    return camrig_add_scaled(reach, cr_sizes(camrig_up(rotation)), half.z);
}

#endif
