/* The two searches that pushing a sphere out is made of. */
#ifndef CR_PUSH_OUT_H
#define CR_PUSH_OUT_H

#include "geometry/queries.h"

/* The points p with normal·p >= offset + margin, for a margin that the solver is given. */
typedef struct cr_half_space {
    camrig_vec3 normal;
    double offset;
} cr_half_space;

typedef struct cr_region {
    const cr_half_space *sides;
    int count;
    double margin;
    double least_sine; /* sides that meet at a smaller angle count as parallel */
} cr_region;

/* The point of the region that is nearest the origin. False if the region is empty. */
CR_INTERNAL bool cr_nearest_in_region(const cr_region *region, camrig_vec3 *point);

/* The shortest move that takes `point` `margin` clear of every box, if possible without passing through a mesh. */
CR_INTERNAL bool cr_leave_boxes(cr_scope scope, camrig_vec3 point, double margin, camrig_vec3 *move);

#endif
