/* What cameras collide with: built-in colliders, the game's own physics, or both. All is in the world's axes. */
#ifndef CAMRIG_PHYSICS_H
#define CAMRIG_PHYSICS_H

#include "vector.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The game's own number for a collider, or that of a built-in one, which is never 0. */
typedef uint64_t camrig_collider;

typedef struct camrig_filter {
    uint32_t mask; /* a collider counts when one of its layers is in the mask */
    size_t ignored_count;
    const camrig_collider *ignored;
} camrig_filter;

typedef struct camrig_sweep {
    camrig_vec3 from, to;
    double radius; /* 0 casts a ray */
    camrig_filter filter;
} camrig_sweep;

typedef struct camrig_hit {
    double fraction;    /* of the way from `from` to `to` */
    camrig_vec3 normal; /* unit, from the surface toward the sphere */
    camrig_collider collider;
    bool started_inside; /* the sphere overlapped at `from`; the fraction is then 0 */
} camrig_hit;

typedef struct camrig_sphere {
    camrig_vec3 centre;
    double radius;
    camrig_filter filter;
} camrig_sphere;

typedef enum camrig_clearing {
    CAMRIG_CLEAR,  /* it overlapped nothing */
    CAMRIG_PUSHED, /* it was moved clear */
    CAMRIG_STUCK   /* it fits nowhere near; the centre is the best place found */
} camrig_clearing;

/* An overlap shallower than this many metres is only a touch. */
#define CAMRIG_TOUCH 1e-7

typedef struct camrig_physics {
    /* The first hit. A surface that the sphere touches but does not approach is no hit. */
    bool (*sweep)(void *user, const camrig_sweep *sweep, camrig_hit *hit);
    /* Moves the sphere a short way until it overlaps nothing, and writes where it ends. */
    camrig_clearing (*push_out)(void *user, const camrig_sphere *sphere, camrig_vec3 *centre);
    void *user;
} camrig_physics;

/* Replaces the built-in colliders in every query; NULL brings them back. An answer that is not finite is dropped, with
 * an event. The callbacks run inside camrig_step and must not change the world. */
CAMRIG_API camrig_result camrig_set_physics(camrig_world *world, const camrig_physics *physics);
/* The same, but the built-in colliders count too. Call it before adding any: their numbers are then 2^52 or more, so
 * that they differ from the game's. */
CAMRIG_API camrig_result camrig_combine_physics(camrig_world *world, const camrig_physics *physics);

enum { CAMRIG_MAX_TRIANGLES = 50000000 };

/* Triangles collide from both sides. The arrays are copied. */
typedef struct camrig_mesh {
    const float *vertices; /* x, y, z for each, measured from `origin` */
    size_t vertex_count;
    const uint32_t *indices; /* three for each triangle */
    size_t triangle_count;
    camrig_vec3 origin;
    uint32_t layers;
} camrig_mesh;

/* Empty, on layer 1. */
CAMRIG_API camrig_mesh camrig_default_mesh(void);

/* These return 0 on failure; camrig_get_error says why. All but meshes are solid. */
CAMRIG_API camrig_collider camrig_add_mesh(camrig_world *world, const camrig_mesh *mesh);
CAMRIG_API camrig_collider camrig_add_box(camrig_world *world, camrig_vec3 min, camrig_vec3 max, uint32_t layers);
CAMRIG_API camrig_collider camrig_add_sphere(camrig_world *world, camrig_vec3 centre, double radius, uint32_t layers);
/* `from` and `to` are the centres of its two round ends. */
CAMRIG_API camrig_collider camrig_add_capsule(camrig_world *world, camrig_vec3 from, camrig_vec3 to, double radius,
                                              uint32_t layers);
CAMRIG_API camrig_result camrig_remove_collider(camrig_world *world, camrig_collider collider);

/* Turns the collider's shape about the origin that it was measured from, and puts that origin at `position`. The pose
 * is measured in the collider's entity, if it has one. It never allocates. */
CAMRIG_API camrig_result camrig_set_collider_pose(camrig_world *world, camrig_collider collider, camrig_vec3 position,
                                                  camrig_quat rotation);
/* The collider's shape is now measured in the entity, and each step moves it along. Destroying the entity removes it.
 * A camera passes through up to 32 that are attached to its target. A zero id detaches it, and leaves it where it is.
 * It never allocates. */
CAMRIG_API camrig_result camrig_attach_collider(camrig_world *world, camrig_collider collider, camrig_entity entity);

/* Asks whatever the cameras ask: the built-in colliders, the game's physics, or both. A sweep or a sphere that
 * is not finite counts as blocked where it starts, and sets the world's error. */
CAMRIG_API bool camrig_sweep_sphere(camrig_world *world, const camrig_sweep *sweep, camrig_hit *hit);
CAMRIG_API camrig_clearing camrig_push_out(camrig_world *world, const camrig_sphere *sphere, camrig_vec3 *centre);

/* The distance to the nearest built-in collider in `mask`, or `limit` if none is nearer. 0 inside a solid. */
CAMRIG_API double camrig_clearance(camrig_world *world, camrig_vec3 point, double limit, uint32_t mask);

#ifdef __cplusplus
}
#endif
#endif
