/* The searches that pushing a sphere out is made of. */
#ifndef CR_PUSH_OUT_H
#define CR_PUSH_OUT_H

#include "geometry/queries.h"

/* The farthest that a sphere is moved once out of any solid, in radii. A square corner needs 1.74. */
#define CR_PUSH_REACH 3
/* Walls within about a degree of parallel are a gap to stay in the middle of, not a wedge to slide along. */
#define CR_PARALLEL_SINE 0.02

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

/* The shortest move that takes `point` `margin` clear of every solid, if possible without passing through a mesh. */
CR_INTERNAL bool cr_leave_solids(cr_scope scope, camrig_vec3 point, double margin, camrig_vec3 *move);

/* Pushes a sphere out of two sets of obstacles, of which each can only push it out of its own. */
typedef camrig_clearing cr_pusher(void *user, int set, const camrig_sphere *sphere, camrig_vec3 *centre);
CR_INTERNAL camrig_clearing cr_push_out_of_both(cr_pusher *push, void *user, const camrig_sphere *sphere,
                                                camrig_vec3 *centre);

#endif
