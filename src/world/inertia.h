/* Inertialisation. Where a glide or a damped edit makes the stages' result jump, the difference between the old pose
 * and the new is added back, and dies away. So no stage has to hide a jump of its own. */
#ifndef CR_INERTIA_H
#define CR_INERTIA_H

#include "camrig/stage.h"
#include "internal.h"

/* What is added to a shot. Only doubles. */
typedef struct cr_offset {
    camrig_vec3 position, look_at;
    camrig_vec3 subject; /* to the point that a blend goes round */
    double yaw;          /* about the frame's up, so that the horizon stays level */
    camrig_vec3 tilt;    /* the rest of the turn, in the camera's own axes: the vector part over 1 + w */
    double fov, half_height;
} cr_offset;

typedef struct cr_inertia {
    cr_offset offset, velocity;
    double halflife;         /* 0 while there is no offset */
    camrig_vec3 own_look_at; /* as the stages last left it, without the offset */
    /* What the last tick gave, with the offset. */
    struct {
        camrig_vec3 position; /* before collision */
        camrig_vec3 look_at;
        double fov, half_height; /* less the authored ones, which apply as they are written */
        camrig_quat rotation;    /* at the end of Reposition */
    } last;
} cr_inertia;

/* Each sets its part of the offset to what brings the shot back to the last tick's. */
CR_INTERNAL void cr_absorb_place(cr_inertia *inertia, const camrig_shot *shot, const camrig_lens *authored,
                                 double halflife);
CR_INTERNAL void cr_absorb_rotation(cr_inertia *inertia, const camrig_shot *shot);
CR_INTERNAL void cr_decay_inertia(cr_inertia *inertia, double elapsed);
CR_INTERNAL void cr_drop_inertia(cr_inertia *inertia);
/* Each adds its part of the offset, and remembers the result: the first before collision, and the second at the end
 * of Reposition. */
CR_INTERNAL void cr_offset_place(cr_inertia *inertia, camrig_shot *shot, const camrig_lens *authored);
CR_INTERNAL void cr_offset_rotation(cr_inertia *inertia, camrig_shot *shot);

#endif
