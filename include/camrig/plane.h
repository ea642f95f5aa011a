/* For a 2D game, whose world has the convention CAMRIG_2D or CAMRIG_2D_Y_DOWN. All is in the game's own x and y. */
#ifndef CAMRIG_PLANE_H
#define CAMRIG_PLANE_H

#include "view.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct camrig_vec2 {
    double x, y;
} camrig_vec2;

/* A position, offset or velocity in the game's plane, for any call that takes a camrig_vec3. */
CAMRIG_INLINE camrig_vec3 camrig_xy(double x, double y) { return camrig_v3(x, y, 0); }

typedef struct camrig_view_2d {
    camrig_vec2 centre;
    camrig_vec2 size;      /* of all that is shown */
    camrig_vec2 top_left;  /* the point shown in that corner of the screen */
    camrig_vec2 remainder; /* what pixel snapping took off the centre */
    double angle;          /* of the screen's rightward direction, in degrees from +x toward +y */
    bool cut;              /* not continuous with the frame before */
    bool valid;            /* false for a view that does not exist, or a world that is not 2D */
} camrig_view_2d;

/* What to draw, as of the last step. */
CAMRIG_API camrig_view_2d camrig_get_view_2d(const camrig_world *world, int view);

#ifdef __cplusplus
}
#endif
#endif
