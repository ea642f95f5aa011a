/* What a renderer and a character controller need from a view. All is in the world's axes and units. For a view that
 * does not exist, each result is all zero. */
#ifndef CAMRIG_PROJECTION_H
#define CAMRIG_PROJECTION_H

#include "view.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum camrig_clip_space {
    CAMRIG_OPENGL,   /* depth from -1 to 1 */
    CAMRIG_DIRECT3D, /* depth from 0 to 1; also Metal, WebGPU, and OpenGL with clip control */
    CAMRIG_VULKAN    /* depth from 0 to 1, and y down */
} camrig_clip_space;

/* Column-major for column vectors, which is the same memory as row-major for row vectors. `view` leads to a space with
 * +X right, +Y up and -Z forward, so it includes a mirror if the world is left-handed. */
typedef struct camrig_matrices {
    double view[16], projection[16];
} camrig_matrices;

typedef struct camrig_float_matrices {
    float view[16], projection[16];
} camrig_float_matrices;

/* With `reversed_depth` the near plane has the greatest depth. */
CAMRIG_API camrig_matrices camrig_get_matrices(const camrig_world *world, int view, camrig_clip_space clip,
                                               bool reversed_depth);
CAMRIG_API camrig_float_matrices camrig_get_float_matrices(const camrig_world *world, int view, camrig_clip_space clip,
                                                           bool reversed_depth);

typedef struct camrig_screen_point {
    double x, y;  /* from (0, 0) at the top left to (1, 1); behind the camera, the side to turn toward */
    double depth; /* along the view; negative behind the camera */
    bool visible; /* on the screen, and between the near and far planes */
} camrig_screen_point;

CAMRIG_API camrig_screen_point camrig_world_to_screen(const camrig_world *world, int view, camrig_vec3 point);

typedef struct camrig_ray {
    camrig_vec3 origin;
    camrig_vec3 direction; /* unit */
} camrig_ray;

/* Through a point of the screen as drawn, for picking. It starts in the plane of the eye. */
CAMRIG_API camrig_ray camrig_screen_to_ray(const camrig_world *world, int view, double x, double y);
/* Through the centre of the screen without shake, for shooting. */
CAMRIG_API camrig_ray camrig_get_aim_ray(const camrig_world *world, int view);

/* Level unit vectors, free of shake, pitch and roll, also when the view looks straight down. */
typedef struct camrig_basis {
    camrig_vec3 right, forward, up;
} camrig_basis;

/* For moving a character relative to the camera. */
CAMRIG_API camrig_basis camrig_get_movement_basis(const camrig_world *world, int view);

#ifdef __cplusplus
}
#endif
#endif
