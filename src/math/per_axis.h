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

#endif
