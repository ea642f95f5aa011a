/* Copying poses, which a step does dozens of times. Stores set its pace, so these write two numbers at once. They read
 * one at a time, since a wide load of what was just stored in parts stalls the processor. */
#ifndef CR_COPY_H
#define CR_COPY_H

#include "camrig/vector.h"
#include "math/pair.h"

#include <string.h>

static inline void cr_copy_two(double *to, double first, double second) {
    cr_pair pair = cr_pair_of_parts(first, second);
    memcpy(to, &pair, sizeof pair);
}

static inline void cr_copy_vec3(camrig_vec3 *to, const camrig_vec3 *from) {
    cr_copy_two(&to->x, from->x, from->y);
    to->z = from->z;
}

static inline void cr_copy_quat(camrig_quat *to, const camrig_quat *from) {
    cr_copy_two(&to->x, from->x, from->y);
    cr_copy_two(&to->z, from->z, from->w);
}

/* `from` is anything with a position and a rotation. */
#define CR_COPY_POSE(to, from)                                                                                         \
    (cr_copy_vec3(&(to)->position, &(from)->position), cr_copy_quat(&(to)->rotation, &(from)->rotation))

#endif
