#include "geometry/shapes.h"
#include "math/vectors.h"

/* From on the axis, every way across it is as short: the one nearest to up is taken. */
static camrig_vec3 capsule_way_off(camrig_vec3 axis) {
    camrig_vec3 along = camrig_normalize(axis, camrig_v3(1, 0, 0));
    camrig_vec3 wanted = fabs(along.z) < 0.99 ? camrig_v3(0, 0, 1) : camrig_v3(1, 0, 0);
    return camrig_normalize(cr_level_part(wanted, along), wanted);
}

CR_NOINLINE cr_gap cr_capsule_gap(const cr_shape *capsule) {
    camrig_vec3 axis = camrig_sub(capsule->b, capsule->a);
    camrig_vec3 nearest = cr_nearest_on_segment(capsule->a, axis);
    double distance = camrig_length(nearest);
    return (cr_gap){distance - capsule->radius,
                    distance < CAMRIG_TOUCH ? capsule_way_off(axis) : camrig_scale(nearest, -1 / distance)};
}
