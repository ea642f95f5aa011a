/* Where a camera must stand for a box to fill its picture. */
#ifndef CR_BOX_FIT_H
#define CR_BOX_FIT_H

#include "camrig/camera.h"
#include "internal.h"

typedef struct {
    camrig_vec3 centre, size;
} cr_box;

typedef struct {
    double distance;    /* from the eye to the centre, along the view */
    double half_height; /* of the picture, at that depth */
    /* From the centre to the camera's axis, in half-heights. Perspective enlarges the near corners, so a box that is
     * centred on the screen is not centred on the axis. */
    double right, up;
} cr_box_fit;

/* `rotation` is the camera's, in the box's axes. `fill` is the share of the picture's width or height to take. */
CR_INTERNAL cr_box_fit cr_fit_box(camrig_vec3 size, camrig_quat rotation, const camrig_lens *lens, double aspect,
                                  double fill);

#endif
