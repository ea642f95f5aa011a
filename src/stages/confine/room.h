/* Moves a rectangle about inside a polygon. All is measured along the rectangle's sides, so nothing that is prepared
 * depends on its size or angle, and both may change on every frame. */
#ifndef CR_ROOM_H
#define CR_ROOM_H

#include "stages/confine/outline.h"

typedef struct {
    const cr_outline *outline;
    cr_vec2 x_axis; /* of the rectangle, in the outline's axes */
    cr_vec2 half;   /* the rectangle's size */
} cr_room;

static inline cr_vec2 cr_room_corner(const cr_room *room, size_t index) {
    cr_vec2 at = room->outline->corners[index].at;
    return cr_v2(cr_dot2(room->x_axis, at), cr_cross2(room->x_axis, at));
}

static inline cr_vec2 cr_room_last_corner(const cr_room *room) {
    return cr_room_corner(room, room->outline->count - 1);
}

/* room_motion.c. Positions are of the rectangle's centre. */

/* Grows the rectangle from nothing at a point inside, letting the walls push it. False if it jams on the way. */
CR_INTERNAL bool cr_room_inflate(const cr_room *room, cr_vec2 *centre);
/* Slides along the walls toward `goal`, by at most `budget`, and returns the length of the way that it went. */
CR_INTERNAL double cr_room_slide(const cr_room *room, cr_vec2 *centre, cr_vec2 goal, double budget);

/* room_route.c */

typedef struct {
    cr_vec2 from, via, to;
    double length; /* infinite where no way was found */
} cr_room_route;

/* A way inside the room between two places that fit. */
CR_INTERNAL cr_room_route cr_room_find_route(const cr_room *room, cr_vec2 from, cr_vec2 to);
CR_INTERNAL cr_vec2 cr_room_follow_route(const cr_room *room, const cr_room_route *route, double distance);

/* room_placing.c */

/* From the place that fits `wanted`: held back from the walls that are nearer than `edge`, so that it slows evenly and
 * stops on one when `wanted` is as far past it. */
CR_INTERNAL cr_vec2 cr_room_soften(const cr_room *room, cr_vec2 centre, cr_vec2 wanted, double edge);

typedef struct {
    cr_vec2 centre;
    bool fits; /* if not, it is centred between the walls that are too close together */
} cr_placing;

/* The place for the rectangle near `wanted`, in the part of the room that `wanted` is in. */
CR_INTERNAL cr_placing cr_room_place(const cr_room *room, cr_vec2 wanted);
/* For a small move from a place that does not fit: on each axis, it goes no farther past a wall than `from` is. */
CR_INTERNAL cr_vec2 cr_room_restrain(const cr_room *room, cr_vec2 from, cr_vec2 wanted);
/* How far the rectangle could move from wall to wall, along each of its axes. */
CR_INTERNAL cr_vec2 cr_room_play(const cr_room *room, cr_vec2 centre);

#endif
