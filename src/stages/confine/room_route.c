#include "stages/confine/room.h"

/* The length of the slide from one place to another; infinite if it stops short. */
static double route_leg(const cr_room *room, cr_vec2 from, cr_vec2 to) {
    double length = cr_room_slide(room, &from, to, INFINITY);
    return cr_distance2(from, to) <= 10 * CAMRIG_TOUCH ? length : INFINITY;
}

/* Tries the four places at which a corner of the rectangle touches this corner of the room. */
static void route_try_corner(const cr_room *room, cr_vec2 corner, double longest, cr_room_route *route) {
    for (int i = 0; i < 4; i++) {
        cr_vec2 via =
            cr_add2(corner, cr_v2(i % 2 ? room->half.x : -room->half.x, i < 2 ? room->half.y : -room->half.y));
        if (cr_distance2(route->from, via) + cr_distance2(via, route->to) < camrig_min(route->length, longest)) {
            double length = route_leg(room, route->from, via);
            length += length < route->length ? route_leg(room, via, route->to) : 0;
            route->via = length < route->length ? via : route->via;
            route->length = camrig_min(route->length, length);
        }
    }
}

/* Sliding alone gets round one corner, but not round the end of a wall. A detour of more than a screen's breadth and
 * back is left out: the target would be out of sight for too long. */
cr_room_route cr_room_find_route(const cr_room *room, cr_vec2 from, cr_vec2 to) {
    cr_room_route route = {from, to, to, route_leg(room, from, to)};
    bool blocked = route.length == INFINITY;
    double longest = cr_distance2(from, to) + 4 * cr_length2(room->half);
    for (size_t i = 0; blocked && i < room->outline->count; i++) {
        if (room->outline->corners[i].concave) {
            route_try_corner(room, cr_room_corner(room, i), longest, &route);
        }
    }
    return route;
}

cr_vec2 cr_room_follow_route(const cr_room *room, const cr_room_route *route, double distance) {
    cr_vec2 centre = route->from;
    double gone = cr_room_slide(room, &centre, route->via, distance);
    cr_room_slide(room, &centre, route->to, distance - gone);
    return centre;
}
