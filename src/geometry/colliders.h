/* The built-in collision: meshes, and solid boxes and capsules, in Z-up metres. */
#ifndef CR_COLLIDERS_H
#define CR_COLLIDERS_H

#include "camrig/axes.h"
#include "camrig/physics.h"
#include "internal.h"

typedef struct cr_colliders cr_colliders;

/* Kept for the world, which lists the colliders of each entity. */
typedef struct cr_attachment {
    camrig_id entity;  /* a zero id for none */
    camrig_pose local; /* in the entity */
    camrig_collider previous, next;
} cr_attachment;

CR_INTERNAL cr_colliders *cr_create_colliders(camrig_allocator allocator);
CR_INTERNAL void cr_destroy_colliders(cr_colliders *colliders);

/* These three validate their input, which is in `axes`, and return 0 on failure. */
CR_INTERNAL camrig_collider cr_colliders_add_mesh(cr_colliders *colliders, const camrig_mesh *mesh, camrig_axes axes,
                                                  camrig_error *error);
CR_INTERNAL camrig_collider cr_colliders_add_box(cr_colliders *colliders, camrig_vec3 min, camrig_vec3 max,
                                                 uint32_t layers, camrig_axes axes, camrig_error *error);
CR_INTERNAL camrig_collider cr_colliders_add_capsule(cr_colliders *colliders, camrig_vec3 from, camrig_vec3 to,
                                                     double radius, uint32_t layers, camrig_axes axes,
                                                     camrig_error *error);
CR_INTERNAL bool cr_colliders_remove(cr_colliders *colliders, camrig_collider collider);
CR_INTERNAL void cr_colliders_shift(cr_colliders *colliders, camrig_vec3 shift);

/* The caller has checked that the query is finite. None of these allocates. */
CR_INTERNAL bool cr_colliders_sweep(const cr_colliders *colliders, const camrig_sweep *sweep, camrig_hit *hit);
CR_INTERNAL camrig_clearing cr_colliders_push_out(const cr_colliders *colliders, const camrig_sphere *sphere,
                                                  camrig_vec3 *centre);
CR_INTERNAL double cr_colliders_clearance(const cr_colliders *colliders, camrig_vec3 point, double limit,
                                          uint32_t mask);

#endif
