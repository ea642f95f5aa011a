/* The way from a camera to an anchor that it cannot see: a chain of points, each in sight of the next. */
#ifndef CR_TRAIL_H
#define CR_TRAIL_H

#include "stages/reposition/probe.h"

enum { CR_TRAIL_POINTS = 8, CR_TRAIL_MENDS = 9 };

typedef struct {
    camrig_vec3 points[CR_TRAIL_POINTS]; /* from the camera to the anchor */
    int count;
    int failed_mends; /* of the first link, since something moved across it */
} cr_trail;

/* No way round was found, as when a door has shut. */
static inline bool cr_is_trail_broken(const cr_trail *trail) { return trail->failed_mends >= CR_TRAIL_MENDS; }

/* For a camera that sees the anchor. */
CR_INTERNAL void cr_reset_trail(cr_trail *trail, camrig_vec3 camera, camrig_vec3 anchor);

/* For one that does not. Moves both ends, and keeps an old end as a corner where the chain would break without it. */
CR_INTERNAL void cr_extend_trail(cr_trail *trail, cr_probe probe, camrig_vec3 camera, camrig_vec3 anchor,
                                 camrig_vec3 up);

/* For a follower that stands on `points[1]`, where that is not the anchor. */
CR_INTERNAL void cr_pass_waypoint(cr_trail *trail);

#endif
