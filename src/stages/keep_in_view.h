/* Turning a shot as little as it takes to have two spheres on its screen. */
#ifndef CR_KEEP_IN_VIEW_H
#define CR_KEEP_IN_VIEW_H

#include "camrig/stage.h"
#include "internal.h"

typedef struct cr_subject {
    camrig_vec3 centre;
    double radius;
} cr_subject;

/* `fill` is the share of the screen that they may take up. Where both do not fit, the first one's centre stays in.
 * `strength` scales the turn. */
CR_INTERNAL void cr_keep_in_view(camrig_shot *shot, double aspect, double fill, cr_subject first, cr_subject second,
                                 double strength);

#endif
