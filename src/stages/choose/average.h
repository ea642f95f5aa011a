/* The weighted average of several shots. */
#ifndef CR_AVERAGE_H
#define CR_AVERAGE_H

#include "camrig/aiming.h"
#include "internal.h"

typedef struct {
    camrig_vec3 position;
    camrig_quat rotation; /* without the lens's roll */
    camrig_vec3 look_at;
    camrig_lens lens;
} cr_still;

/* Sums that start as zero. The shares must add up to 1. */
typedef struct {
    camrig_vec3 position, look_at;
    camrig_lens lens;
    double orthographic;
    camrig_vec3 sight;   /* the lines of sight, each as long as its subject is far, in the frame */
    camrig_vec3 heading; /* their level parts, where one that looks straight down still has a say */
    double sight_length, heading_length, pitch;
    camrig_quat lean; /* what is left of the rotations beside yaw and pitch */
} cr_average;

CR_INTERNAL cr_still cr_take_still(const camrig_shot *shot);
/* `shot` gives the frame. */
CR_INTERNAL void cr_add_to_average(cr_average *sum, const camrig_shot *shot, const cr_still *still, double share);
/* Writes the pose, the lens and the look-at point. `heading` is state, and is set anew if `fresh`. */
CR_INTERNAL void cr_finish_average(const cr_average *sum, camrig_heading *heading, bool fresh, double elapsed,
                                   camrig_shot *shot);

#endif
