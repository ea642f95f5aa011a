/* Cameras that collide with a Chipmunk 7 space. Compile chipmunk.c with the game, against the game's own Chipmunk. */
#ifndef CAMRIG_CHIPMUNK_H
#define CAMRIG_CHIPMUNK_H

#include <camrig/physics.h>

#ifdef __cplusplus
extern "C" {
#endif

struct cpBody;
struct cpShape;
struct cpSpace;

/* For camrig_set_physics, in a world with 2D axes and the space's units. `space` must last as long as it is set.
 * Shapes reach along z without end. A shape's layers are its filter's categories. Sensors are not seen. */
camrig_physics camrig_chipmunk_physics(struct cpSpace *space);

/* A shape as hits and ignore lists name it: its address. */
static inline camrig_collider camrig_chipmunk_shape(const struct cpShape *shape) { return (uintptr_t)shape; }
/* In an ignore list, all of a body's shapes. */
static inline camrig_collider camrig_chipmunk_body(const struct cpBody *body) { return (uintptr_t)body; }

#ifdef __cplusplus
}
#endif
#endif
