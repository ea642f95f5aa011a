/* Takes back as much of another stage's zoom as keeps the view inside a polygon. */
#ifndef CR_ZOOM_LIMIT_H
#define CR_ZOOM_LIMIT_H

#include "stages/confine/room.h"

/* Each is a share of the footprint's size, from `least` to 1. `room` has the footprint's size without the margin. */
typedef struct {
    double anywhere; /* what the polygon's width and height allow; it does not depend on the place */
    double here;     /* what fits near `wanted`, which is less in the narrow part of a concave polygon */
} cr_zoom_limit;

CR_INTERNAL cr_zoom_limit cr_find_zoom_limit(const cr_room *room, double margin, cr_vec2 wanted, double least);

/* `height` is the eye's over the outline's plane. */
CR_INTERNAL double cr_least_zoom(const camrig_shot *shot, const cr_outline *outline, double height);
/* Shrinks what the shot shows of the plane to that share, by its lens or by moving in, as its slack allows. */
CR_INTERNAL void cr_shrink_view(camrig_shot *shot, const cr_outline *outline, double height, double share);

#endif
