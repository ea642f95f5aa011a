/* Looks ahead along a boom: how long it may be now, so that it can shorten in time for what is coming. */
#ifndef CR_OUTLOOK_H
#define CR_OUTLOOK_H

#include "stages/reposition/probe.h"

typedef struct {
    cr_probe probe;
    camrig_vec3 anchor, arm; /* the whole boom, from its anchor */
    camrig_vec3 up;
    camrig_vec3 velocity; /* of the anchor */
    double turn_rate;     /* of the arm about `up`, in degrees a second */
    double horizon;       /* seconds to look ahead */
    double margin;        /* the room to leave behind the probe */
    double max_bend;      /* degrees */
    camrig_vec3 camera;
    double length; /* of the part that is in use */
    bool was_open; /* the last look found nothing */
} cr_outlook;

typedef struct {
    double length;
    double speed;     /* at which to pull in to that */
    camrig_vec3 bend; /* add it to the arm's direction, to lie along a wall or duck under a lintel */
    bool passing;     /* something blocks the boom, but will have gone by in a moment */
    bool open;        /* nothing does, now or soon */
} cr_allowance;

CR_INTERNAL cr_allowance cr_find_allowance(const cr_outlook *outlook);

/* The arm turned by a bend, at the same length. */
CR_INTERNAL camrig_vec3 cr_bend_arm(camrig_vec3 arm, camrig_vec3 bend);

#endif
