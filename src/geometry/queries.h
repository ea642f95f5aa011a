/* Sweeps and searches in progress. Each is offered shapes in any order, and keeps the best by a fixed rule. */
#ifndef CR_QUERIES_H
#define CR_QUERIES_H

#include "geometry/shapes.h"

/* One solid, or one triangle of a mesh. */
typedef struct cr_part {
    camrig_collider collider;
    uint32_t triangle;
} cr_part;

static inline bool cr_part_precedes(cr_part a, cr_part b) {
    return a.collider != b.collider ? a.collider < b.collider : a.triangle < b.triangle;
}

enum { CR_MESHES = 1, CR_SOLIDS = 2, CR_ALL_SHAPES = 3 };

/* The colliders that a query sees. */
typedef struct cr_scope {
    const struct cr_colliders *colliders;
    const camrig_filter *filter;
    unsigned shapes;
} cr_scope;

typedef struct cr_cast {
    cr_scope scope;
    camrig_vec3 from, travel;
    double radius;
    cr_contact contact;
    double depth; /* of an overlap at the start, or 0 */
    cr_part part; /* no collider until something is hit */
} cr_cast;

typedef struct cr_search {
    cr_scope scope;
    camrig_vec3 point;
    cr_gap gap;            /* its distance is the limit until something is found */
    cr_turned_shape found; /* measured from `point` */
    cr_part part;          /* no collider until something is found */
} cr_search;

/* `shape` is measured from the query's own start. A cast's radius must include a capsule's. */
CR_INTERNAL void cr_offer_to_cast(cr_cast *cast, const cr_shape *shape, cr_part part);
CR_INTERNAL void cr_offer_to_search(cr_search *search, const cr_shape *shape, cr_part part);

CR_INTERNAL bool cr_cast_sphere(cr_cast *cast, cr_scope scope, camrig_vec3 from, camrig_vec3 travel, double radius);
/* Finds the nearest shape that is nearer than `limit`; inside solids, the one that `point` is deepest in. */
CR_INTERNAL bool cr_find_nearest(cr_search *search, cr_scope scope, camrig_vec3 point, double limit);

#endif
