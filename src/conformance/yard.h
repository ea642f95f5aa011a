/* The small game in which a stage is tried: a walled yard, a hero who wanders, and things for fields to name. */
#ifndef CR_YARD_H
#define CR_YARD_H

#include "camrig/conformance.h"
#include "internal.h"

typedef struct {
    camrig_world *world;
    camrig_entity hero, partner;
    camrig_camera camera; /* made by cr_stage_yard */
    const char *path;     /* of the stage in the camera */
} cr_yard;

/* Two yards have the same ids. Whatever the result, destroy `yard->world`, which may be NULL. */
CR_INTERNAL camrig_result cr_open_yard(cr_yard *yard, camrig_allocator allocator, const camrig_stage_type *type);

/* Makes the camera, with `stage` in its place among plain ones. */
CR_INTERNAL camrig_result cr_stage_yard(cr_yard *yard, const camrig_value *stage);

/* Each depends on its seed and frame alone. Every path has the same frame 0. */
CR_INTERNAL void cr_move_yard(const cr_yard *yard, uint64_t seed, int frame);
/* Gives the frame's input and signals, and returns its length. */
CR_INTERNAL double cr_drive_yard(const cr_yard *yard, uint64_t seed, int frame);

#endif
