#ifndef CR_ENCLOSING_H
#define CR_ENCLOSING_H

#include "camrig/services.h"
#include "internal.h"

/* The smallest sphere round one or more spheres. It is exact because the quick approximations jump as they move. */
CR_INTERNAL camrig_extent cr_enclosing_sphere(const camrig_extent *spheres, size_t count);
CR_INTERNAL camrig_vec3 cr_enclosing_box_centre(const camrig_extent *spheres, size_t count);
/* How far from `centre` the spheres reach. */
CR_INTERNAL double cr_enclosing_radius(const camrig_extent *spheres, size_t count, camrig_vec3 centre);

#endif
