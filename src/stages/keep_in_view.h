/* Turning a shot as little as it takes to have two spheres on its screen. */
#ifndef CR_KEEP_IN_VIEW_H
#define CR_KEEP_IN_VIEW_H

#include "camrig/stage.h"
#include "internal.h"

typedef struct cr_view_sphere {
    camrig_vec3 centre;
    double radius;
} cr_view_sphere;

/* `fill` is the share of the screen that they may take up. Where both do not fit, the first one's centre stays in,
 * unless the camera is on top of it. `strength` scales the turn. */
CR_INTERNAL void cr_keep_in_view(camrig_shot *shot, const camrig_context *context, double fill, cr_view_sphere first,
                                 cr_view_sphere second, double strength);

/* The tangent of half the field of view at which a turn can show the first one's centre and all of the second. */
CR_INTERNAL double cr_slope_to_keep(const camrig_shot *shot, double aspect, cr_view_sphere first,
                                    cr_view_sphere second);

#endif
