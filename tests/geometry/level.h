/* The built-in geometry and the oracle side by side, holding the same shapes. */
#ifndef TEST_LEVEL_H
#define TEST_LEVEL_H

#include "allocator.h"
#include "geometry/colliders.h"
#include "near.h"
#include "oracle.h"
#include "random.h"

typedef struct level {
    cr_colliders *colliders;
    oracle truth;
    test_memory memory;
    double rounding; /* what a distance may be off by */
} level;

#define ALL_LAYERS ((camrig_filter){.mask = UINT32_MAX})

void level_open(level *scene);
/* Asserts that nothing leaked. */
void level_close(level *scene);

/* Three corners for each triangle. */
camrig_collider level_add_soup(level *scene, const camrig_vec3 *corners, size_t triangles, camrig_vec3 origin,
                               uint32_t layers);
camrig_collider level_add_box(level *scene, camrig_vec3 min, camrig_vec3 max, uint32_t layers);
/* A parallelogram of cells by cells squares, each two triangles. */
camrig_collider level_add_sheet(level *scene, camrig_vec3 corner, camrig_vec3 u, camrig_vec3 v, int cells);
void level_place(level *scene, camrig_collider collider, camrig_pose pose);
void level_remove(level *scene, camrig_collider collider);
void level_shift(level *scene, camrig_vec3 shift);

/* Shapes within about 6 m of `centre`. Some triangles are slivers, segments or points, and some boxes are flat. With a
 * `grid` above 0 every coordinate is a multiple of it, so that shapes share planes, edges and corners. */
camrig_vec3 level_random_point(test_rng *rng, double extent, double grid);
camrig_collider level_add_random_mesh(level *scene, test_rng *rng, size_t triangles, camrig_vec3 centre, double grid);
camrig_collider level_add_random_box(level *scene, test_rng *rng, camrig_vec3 centre, double grid);
/* Some are spheres. */
camrig_collider level_add_random_capsule(level *scene, test_rng *rng);

/* Each asks the library, asserts that the oracle agrees, and returns the answer. A miss has collider 0. */
camrig_hit level_check_sweep(const level *scene, camrig_sweep sweep);
camrig_clearing level_check_push(const level *scene, camrig_sphere sphere, camrig_vec3 *centre);
void level_check_clearance(const level *scene, camrig_vec3 point, double limit, uint32_t mask);

/* The library's answer alone, on all layers. A miss has collider 0 and fraction 1. */
camrig_hit level_sweep(const level *scene, camrig_vec3 from, camrig_vec3 to, double radius);

#endif
