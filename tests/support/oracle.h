/* Collision by brute force, to judge the library by. It shares no code or method with it: every shape is asked, and
 * sweeps are found by searching along the path. It knows nothing of axes or units. */
#ifndef TEST_ORACLE_H
#define TEST_ORACLE_H

#include <camrig/physics.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct oracle_shape {
    camrig_vec3 corners[3]; /* of a triangle */
    camrig_vec3 min, max;
    double radius; /* round the corners, for a capsule */
    bool is_box, is_placed;
    camrig_pose pose; /* that the rest is measured in, if it is placed */
    uint32_t layers;
    camrig_collider collider;
} oracle_shape;

/* Start it as {0}. */
typedef struct oracle {
    oracle_shape *shapes;
    size_t count, capacity;
} oracle;

void oracle_free(oracle *level);
/* `collider` is the number that filters and oracle_remove know it by; pass what the library's own call returned. */
void oracle_add_mesh(oracle *level, const camrig_mesh *mesh, camrig_collider collider);
void oracle_add_box(oracle *level, camrig_vec3 min, camrig_vec3 max, uint32_t layers, camrig_collider collider);
void oracle_add_capsule(oracle *level, camrig_vec3 from, camrig_vec3 to, double radius, uint32_t layers,
                        camrig_collider collider);
void oracle_place(oracle *level, camrig_collider collider, camrig_pose pose);
void oracle_remove(oracle *level, camrig_collider collider);
void oracle_shift(oracle *level, camrig_vec3 shift);

/* In all that follows a distance is negative inside a solid, and infinite if there is no shape. A NULL filter sees all.
 */
double oracle_shape_distance(const oracle_shape *shape, camrig_vec3 point);
double oracle_clearance(const oracle *level, camrig_vec3 point, const camrig_filter *filter);
/* The least clearance along a segment: within 1e-12 of its length from 0 where it crosses a triangle. */
double oracle_path_clearance(const oracle *level, camrig_vec3 from, camrig_vec3 to, const camrig_filter *filter);
/* The fraction at which the sphere meets the first shape that it goes on to overlap by more than CAMRIG_TOUCH; infinite
 * for none. A ray is taken to stop where it comes within 1e-9 of a shape. `collider` may be NULL. */
double oracle_sweep(const oracle *level, const camrig_sweep *sweep, camrig_collider *collider);

#ifdef __cplusplus
}
#endif
#endif
