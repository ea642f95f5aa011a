/* Keeps the view steady while a wall moves the camera close to what it looks at. */
#ifndef CR_GAZE_H
#define CR_GAZE_H

#include "camrig/stage.h"
#include "internal.h"

/* How far the view has turned toward the look-at point, and how far it was meant to, in the frame. */
typedef struct {
    camrig_angles turn, goal;
} cr_gaze;

/* Moves the shot to `position`, and tells the re-aim to follow it gently: a camera that passes over the look-at point
 * keeps its heading. */
CR_INTERNAL void cr_move_shot_steadily(cr_gaze *gaze, camrig_shot *shot, camrig_vec3 position, double elapsed,
                                       bool snap);

#endif
