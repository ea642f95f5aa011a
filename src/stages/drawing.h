/* What the stages' `draw` hooks share. */
#ifndef CR_DRAWING_H
#define CR_DRAWING_H

#include "camrig/services.h"

enum {
    CR_COLOUR_PATH = 0x5B9DF5,
    CR_COLOUR_LIMIT = 0xF5C451,
    CR_COLOUR_BOOM = 0xC8CDD6,
    CR_COLOUR_FREE = 0x4CC38A,
    CR_COLOUR_BLOCKED = 0xE5484D
};

/* A level ring about the frame's up. */
static inline void cr_paint_ring(const camrig_painter *painter, const camrig_shot *shot, camrig_vec3 pivot,
                                 double radius, double height, uint32_t colour) {
    camrig_paint_circle(painter, camrig_add(pivot, camrig_from_frame(shot, camrig_v3(0, 0, height))),
                        camrig_from_frame(shot, camrig_v3(radius, 0, 0)),
                        camrig_from_frame(shot, camrig_v3(0, radius, 0)), colour);
}

#endif
