/* Walks a mesh's tree in floats, near parts first, and offers the triangles that are left to the exact query. */
#include "geometry/mesh.h"

/* The probe is grown by this share of its coordinates, which is several times what floats can lose on the way. */
#define WALK_SLACK 1e-6

/* Clang would otherwise make a call for each node. */
#if defined(__GNUC__)
#define WALK_INLINE inline __attribute__((always_inline))
#else
#define WALK_INLINE inline
#endif

enum { WALK_ENTRIES = 3 * CR_MESH_MAX_DEPTH + 4 };

typedef struct {
    uint32_t child;
    float measure; /* a fraction for a cast, and a squared distance for a search; never more than the true one */
} walk_entry;

typedef struct {
    walk_entry *entries, *top;
} walk_stack;

/* Keeps the entries from `base` up in order, nearest on top. */
static inline void walk_push(walk_stack *stack, const walk_entry *base, walk_entry entry) {
    walk_entry *place = stack->top++;
    for (; place > base && place[-1].measure < entry.measure; place--) {
        place[0] = place[-1];
    }
    *place = entry;
}

static inline bool walk_pop(walk_stack *stack, float limit, uint32_t *child) {
    while (stack->top > stack->entries) {
        if ((--stack->top)->measure <= limit) {
            *child = stack->top->child;
            return true;
        }
    }
    return false;
}

/* Moves on to the nearer of two children, and puts off the other. */
static WALK_INLINE bool walk_fork(walk_stack *stack, const uint32_t *children, cr_f4 measures, int a, int b,
                                  uint32_t *child) {
    if (CR_LANE(measures, a) < CR_LANE(measures, b)) {
        *stack->top++ = (walk_entry){children[b], CR_LANE(measures, b)};
        *child = children[a];
    } else {
        *stack->top++ = (walk_entry){children[a], CR_LANE(measures, a)};
        *child = children[b];
    }
    return true;
}

/* Moves on to the nearest child in `mask`, or else to what was put off. False when nothing is left.
 * Lanes are chosen by branches, not by counting bits. A camera asks nearly the same each frame, so the processor
 * guesses them, and loads the next node before this one's test is done. */
static WALK_INLINE bool walk_advance(walk_stack *stack, const uint32_t *children, unsigned mask, cr_f4 measures,
                                     float limit, uint32_t *child) {
    switch (mask) {
    case 1:
        *child = children[0];
        return true;
    case 2:
        *child = children[1];
        return true;
    case 4:
        *child = children[2];
        return true;
    case 8:
        *child = children[3];
        return true;
    case 3:
        return walk_fork(stack, children, measures, 0, 1, child);
    case 5:
        return walk_fork(stack, children, measures, 0, 2, child);
    case 6:
        return walk_fork(stack, children, measures, 1, 2, child);
    case 9:
        return walk_fork(stack, children, measures, 0, 3, child);
    case 10:
        return walk_fork(stack, children, measures, 1, 3, child);
    case 12:
        return walk_fork(stack, children, measures, 2, 3, child);
    case 0:
        return walk_pop(stack, limit, child);
    default:
        break;
    }
    const walk_entry *base = stack->top;
    for (unsigned lane = 0; lane < 4; lane++) {
        if (mask >> lane & 1) {
            walk_push(stack, base, (walk_entry){children[lane], CR_LANE(measures, lane)});
        }
    }
    return walk_pop(stack, limit, child);
}

/* Among the lanes of a mask that is not empty. By branches too, so that the exact test need not wait for the floats. */
static inline unsigned walk_nearest_lane(unsigned mask, cr_f4 measures) {
    for (unsigned lane = 0;; lane++) {
        if (mask >> lane & 1) {
            mask &= ~(1U << lane);
            if (!(mask & cr_f4_at_most(measures, cr_f4_all(CR_LANE(measures, lane))))) {
                return lane;
            }
        }
    }
}

static inline cr_shape walk_triangle(const cr_mesh *mesh, const cr_mesh_leaf *leaf, unsigned lane, camrig_vec3 from) {
    return (cr_shape){camrig_sub(camrig_scale(cr_lane_vec3(leaf->corners[0], lane), mesh->scale), from),
                      camrig_sub(camrig_scale(cr_lane_vec3(leaf->corners[1], lane), mesh->scale), from),
                      camrig_sub(camrig_scale(cr_lane_vec3(leaf->corners[2], lane), mesh->scale), from), CR_TRIANGLES,
                      0};
}

static inline cr_f4 walk_leaf_low(const cr_mesh_leaf *leaf, int axis) {
    return cr_f4_min(cr_f4_min(leaf->corners[0][axis], leaf->corners[1][axis]), leaf->corners[2][axis]);
}

static inline cr_f4 walk_leaf_high(const cr_mesh_leaf *leaf, int axis) {
    return cr_f4_max(cr_f4_max(leaf->corners[0][axis], leaf->corners[1][axis]), leaf->corners[2][axis]);
}

static inline double walk_size(camrig_vec3 v) { return fabs(v.x) + fabs(v.y) + fabs(v.z); }

static inline cr_f4 walk_floats(const cr_mesh *mesh, camrig_vec3 v) {
    v = camrig_scale(v, mesh->units_per_metre);
    return cr_f4_make((float)v.x, (float)v.y, (float)v.z, 1);
}

static inline void walk_spread(cr_f4 axes[3], cr_f4 v) {
    axes[0] = cr_f4_all(CR_LANE(v, 0));
    axes[1] = cr_f4_all(CR_LANE(v, 1));
    axes[2] = cr_f4_all(CR_LANE(v, 2));
}

/* `reach` in the mesh's units, grown to cover rounding among coordinates as large as `size`. */
static inline float walk_grow(const cr_mesh *mesh, double reach, double size) {
    double slack = WALK_SLACK * mesh->units_per_metre;
    return (float)((reach * mesh->units_per_metre + slack * (1 + reach)) + slack * size);
}

/* A moving sphere, with each number in all four lanes. */
typedef struct {
    cr_f4 from[3], travel[3], inverse[3];
    cr_f4 ahead[3], behind[3]; /* the leading and trailing corners of its cube */
    cr_f4 radius;
    size_t front[3]; /* which of a box's bounds it meets first */
} walk_ray;

typedef struct {
    cr_f4 enter, leave;
} walk_span;

static inline void walk_make_ray(walk_ray *ray, const cr_mesh *mesh, const cr_cast *cast, camrig_vec3 local) {
    cr_f4 from = walk_floats(mesh, local);
    /* The tiny addition keeps the reciprocal of an axis without travel finite. */
    cr_f4 travel = cr_f4_add(walk_floats(mesh, cast->travel), cr_f4_all(1.2345e-20F));
    cr_f4 inverse = cr_f4_div(cr_f4_all(1), travel);
    ray->radius = cr_f4_all(walk_grow(mesh, cast->radius, walk_size(local) + walk_size(cast->travel)));
    cr_f4 huge = cr_f4_mul(cr_f4_mul(travel, cr_f4_all(1e35F)), cr_f4_all(1e35F));
    cr_f4 lead = cr_f4_mul(cr_f4_max(cr_f4_min(huge, cr_f4_all(1)), cr_f4_all(-1)), ray->radius);
    unsigned backward = cr_f4_at_most(travel, cr_f4_all(0));
    walk_spread(ray->from, from);
    walk_spread(ray->travel, travel);
    walk_spread(ray->inverse, inverse);
    walk_spread(ray->ahead, cr_f4_add(from, lead));
    walk_spread(ray->behind, cr_f4_sub(from, lead));
    ray->front[0] = backward & 1;
    ray->front[1] = backward >> 1 & 1;
    ray->front[2] = backward >> 2 & 1;
}

static inline walk_span walk_overlap(walk_span a, walk_span b) {
    return (walk_span){cr_f4_max(a.enter, b.enter), cr_f4_min(a.leave, b.leave)};
}

static inline walk_span walk_slab(const walk_ray *ray, const cr_f4 bounds[2][3], int axis) {
    return (walk_span){cr_f4_mul(cr_f4_sub(bounds[ray->front[axis]][axis], ray->ahead[axis]), ray->inverse[axis]),
                       cr_f4_mul(cr_f4_sub(bounds[ray->front[axis] ^ 1][axis], ray->behind[axis]), ray->inverse[axis])};
}

static inline walk_span walk_boxes(const walk_ray *ray, const cr_f4 bounds[2][3], cr_f4 limit) {
    return walk_overlap(walk_overlap(walk_slab(ray, bounds, 0), walk_slab(ray, bounds, 1)),
                        walk_overlap(walk_slab(ray, bounds, 2), (walk_span){cr_f4_all(0), limit}));
}

/* When the sphere is both in a triangle's box and at its plane. */
static inline walk_span walk_leaf_span(const walk_ray *ray, const cr_mesh_leaf *leaf, cr_f4 limit) {
    const cr_f4 bounds[2][3] = {{walk_leaf_low(leaf, 0), walk_leaf_low(leaf, 1), walk_leaf_low(leaf, 2)},
                                {walk_leaf_high(leaf, 0), walk_leaf_high(leaf, 1), walk_leaf_high(leaf, 2)}};
    cr_f4 depth = cr_f4_sub(leaf->offset, cr_f4_dot(leaf->normal, ray->from));
    cr_f4 inverse = cr_f4_div(cr_f4_all(1), cr_f4_add(cr_f4_dot(leaf->normal, ray->travel), cr_f4_all(1e-30F)));
    cr_f4 a = cr_f4_mul(cr_f4_sub(depth, ray->radius), inverse);
    cr_f4 b = cr_f4_mul(cr_f4_add(depth, ray->radius), inverse);
    return walk_overlap((walk_span){cr_f4_min(a, b), cr_f4_max(a, b)}, walk_boxes(ray, bounds, limit));
}

static inline void walk_cast_leaf(const cr_mesh *mesh, uint32_t index, const walk_ray *ray, camrig_collider collider,
                                  cr_cast *cast) {
    const cr_mesh_leaf *leaf = &mesh->leaves[index];
    walk_span span = walk_leaf_span(ray, leaf, cr_f4_all((float)cast->contact.fraction));
    for (unsigned mask = cr_f4_at_most(span.enter, span.leave); mask;) {
        unsigned lane = walk_nearest_lane(mask, span.enter);
        cr_shape triangle = walk_triangle(mesh, leaf, lane, camrig_sub(cast->from, mesh->origin));
        cr_offer_to_cast(cast, &triangle, (cr_part){collider, 4 * index + lane});
        mask &= ~(1U << lane) & cr_f4_at_most(span.enter, cr_f4_all((float)cast->contact.fraction));
    }
}

void cr_cast_mesh(const cr_mesh *mesh, camrig_collider collider, cr_cast *cast) {
    walk_ray ray;
    walk_make_ray(&ray, mesh, cast, camrig_sub(cast->from, mesh->origin));
    walk_entry entries[WALK_ENTRIES];
    walk_stack stack = {entries, entries};
    float limit = (float)cast->contact.fraction;
    uint32_t child = 0;
    for (bool more = true; more;) {
        if (child & 1) {
            walk_cast_leaf(mesh, child / 2, &ray, collider, cast);
            limit = (float)cast->contact.fraction;
            more = walk_pop(&stack, limit, &child);
        } else {
            const cr_mesh_node *node = &mesh->nodes[child / 2];
            walk_span span = walk_boxes(&ray, node->bounds, cr_f4_all(limit));
            more =
                walk_advance(&stack, node->children, cr_f4_at_most(span.enter, span.leave), span.enter, limit, &child);
        }
    }
}

static inline cr_f4 walk_squared_gap(cr_f4 low, cr_f4 high, cr_f4 point) {
    cr_f4 gap = cr_f4_sub(cr_f4_max(low, cr_f4_min(high, point)), point);
    return cr_f4_mul(gap, gap);
}

static inline cr_f4 walk_squared_distances(const cr_f4 bounds[2][3], const cr_f4 point[3]) {
    return cr_f4_add(cr_f4_add(walk_squared_gap(bounds[0][0], bounds[1][0], point[0]),
                               walk_squared_gap(bounds[0][1], bounds[1][1], point[1])),
                     walk_squared_gap(bounds[0][2], bounds[1][2], point[2]));
}

/* Finite, so that the unused lanes, whose distance overflows, stay beyond it. */
static inline float walk_squared_limit(const cr_mesh *mesh, const cr_search *search, camrig_vec3 local) {
    float reach = walk_grow(mesh, camrig_clamp(search->gap.distance, 0, 1e20), walk_size(local));
    return reach < 1e19F ? reach * reach : 1e38F;
}

static inline void walk_search_leaf(const cr_mesh *mesh, uint32_t index, const cr_f4 point[3], camrig_collider collider,
                                    cr_search *search, float *limit) {
    const cr_mesh_leaf *leaf = &mesh->leaves[index];
    const cr_f4 bounds[2][3] = {{walk_leaf_low(leaf, 0), walk_leaf_low(leaf, 1), walk_leaf_low(leaf, 2)},
                                {walk_leaf_high(leaf, 0), walk_leaf_high(leaf, 1), walk_leaf_high(leaf, 2)}};
    cr_f4 depth = cr_f4_sub(leaf->offset, cr_f4_dot(leaf->normal, point));
    cr_f4 squared = cr_f4_max(cr_f4_mul(depth, depth), walk_squared_distances(bounds, point));
    for (unsigned mask = cr_f4_at_most(squared, cr_f4_all(*limit)); mask;) {
        unsigned lane = walk_nearest_lane(mask, squared);
        camrig_vec3 local = camrig_sub(search->point, mesh->origin);
        cr_shape triangle = walk_triangle(mesh, leaf, lane, local);
        cr_offer_to_search(search, &triangle, (cr_part){collider, 4 * index + lane});
        *limit = walk_squared_limit(mesh, search, local);
        mask &= ~(1U << lane) & cr_f4_at_most(squared, cr_f4_all(*limit));
    }
}

void cr_search_mesh(const cr_mesh *mesh, camrig_collider collider, cr_search *search) {
    camrig_vec3 local = camrig_sub(search->point, mesh->origin);
    cr_f4 point[3];
    walk_spread(point, walk_floats(mesh, local));
    walk_entry entries[WALK_ENTRIES];
    walk_stack stack = {entries, entries};
    float limit = walk_squared_limit(mesh, search, local);
    uint32_t child = 0;
    for (bool more = true; more;) {
        if (child & 1) {
            walk_search_leaf(mesh, child / 2, point, collider, search, &limit);
            more = walk_pop(&stack, limit, &child);
        } else {
            const cr_mesh_node *node = &mesh->nodes[child / 2];
            cr_f4 squared = walk_squared_distances(node->bounds, point);
            more =
                walk_advance(&stack, node->children, cr_f4_at_most(squared, cr_f4_all(limit)), squared, limit, &child);
        }
    }
}
