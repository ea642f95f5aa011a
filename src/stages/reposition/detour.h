/* The search for a clear line of sight: how far round or over an obstacle a camera must go. */
#ifndef CR_DETOUR_H
#define CR_DETOUR_H

#include "stages/reposition/probe.h"

/* CR_DETOUR_NONE is 0, so that zeroed state has no detour. */
typedef enum { CR_DETOUR_NONE, CR_DETOUR_LEFT, CR_DETOUR_RIGHT, CR_DETOUR_OVER } cr_detour_way;

typedef struct {
    cr_detour_way way;
    double degrees;
} cr_detour;

/* The line from the subject to where the camera would be. */
typedef struct {
    const camrig_shot *shot;
    camrig_vec3 subject;
    camrig_angles bearing; /* in the frame */
    double length;
} cr_sight;

/* One tick's search. It makes at most `casts_left` casts. */
typedef struct {
    const cr_sight *sight;
    cr_probe probe;
    camrig_vec3 start; /* the subject, pushed clear for the probe */
    double max_swing, max_rise;
    int casts_left;
} cr_detour_search;

CR_INTERNAL camrig_angles cr_detour_angles(cr_detour detour);

/* The end of the sight line once it is turned by `turn` and cut to `share` of its length. */
CR_INTERNAL camrig_vec3 cr_turn_sight(const cr_sight *sight, camrig_angles turn, double share);

/* The smallest detour that clears the probe, or none. */
CR_INTERNAL cr_detour cr_find_detour(cr_detour_search *search);

/* Follows the edge that `last` went round, or returns none. Keeping to one edge is what stops the camera dithering. */
CR_INTERNAL cr_detour cr_follow_detour(cr_detour_search *search, cr_detour last);

#endif
