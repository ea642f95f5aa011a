/* Where each part of a tick left a camera. A view keeps the last frame's, to tell why its camera has moved since. */
#ifndef CR_MOTION_MARKS_H
#define CR_MOTION_MARKS_H

#include "world/camera.h"

typedef struct cr_motion_marks {
    camrig_id camera; /* zero if there are no marks */
    size_t slot_count;
    bool blending;
    camrig_quat reaimed;
    camrig_pose authored, final, shown;
    camrig_pose slots[CAMRIG_MAX_ADDITIVES + 2];
} cr_motion_marks;

/* `shown` is what the view made of the instance. */
static inline void cr_mark_motion(cr_motion_marks *marks, const cr_instance *instance, const cr_instance *shown) {
    marks->camera = instance->context.camera;
    marks->slot_count = instance->slot_count;
    marks->reaimed = instance->reaimed;
    marks->authored = instance->authored_pose;
    CR_COPY_POSE(&marks->final, &instance->shot);
    CR_COPY_POSE(&marks->shown, &shown->shot);
    for (size_t i = 0; i < instance->slot_count; i++) {
        marks->slots[i].position = instance->slots[i].pose.position;
        marks->slots[i].rotation = instance->slots[i].pose.rotation;
    }
}

#endif
