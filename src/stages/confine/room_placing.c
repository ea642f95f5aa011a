#include "stages/confine/room.h"

/* The stretch of a line that runs through a point inside the room, measured from that point. */
typedef struct {
    double low, high;
    bool inside;
} placing_chord;

static cr_vec2 placing_swap(cr_vec2 v, bool swap) { return swap ? cr_v2(v.y, v.x) : v; }

static placing_chord placing_find_chord(const cr_room *room, cr_vec2 point, bool along_y) {
    placing_chord chord = {-INFINITY, INFINITY, false};
    cr_vec2 a = placing_swap(cr_sub2(cr_room_last_corner(room), point), along_y);
    for (size_t i = 0; i < room->outline->count; i++) {
        cr_vec2 b = placing_swap(cr_sub2(cr_room_corner(room, i), point), along_y);
        if ((a.y > 0) != (b.y > 0)) {
            double crossing = camrig_mix(a.x, b.x, a.y / (a.y - b.y));
            chord.inside ^= crossing > 0;
            chord.high = crossing > 0 ? camrig_min(chord.high, crossing) : chord.high;
            chord.low = crossing > 0 ? chord.low : camrig_max(chord.low, crossing);
        }
        a = b;
    }
    return chord;
}

/* Nearer to a wall than this, a point cannot be trusted to know which side it is on. */
#define PLACING_INSET 1e-6

static bool placing_is_well_inside(const cr_room *room, cr_vec2 point) {
    placing_chord x = placing_find_chord(room, point, false);
    if (!x.inside || camrig_min(-x.low, x.high) < PLACING_INSET) {
        return false;
    }
    placing_chord y = placing_find_chord(room, point, true);
    return camrig_min(-y.low, y.high) >= PLACING_INSET;
}

/* The nearest point just inside a wall. It keeps off the wall's ends, where the next wall may cut across. */
static cr_vec2 placing_enter(const cr_room *room, cr_vec2 point) {
    cr_vec2 a = cr_room_last_corner(room);
    cr_vec2 nearest = a;
    cr_vec2 inward = {0, 0};
    double least = INFINITY;
    for (size_t i = 0; i < room->outline->count; i++) {
        cr_vec2 b = cr_room_corner(room, i);
        double length = cr_distance2(a, b);
        double end = camrig_min(100 * PLACING_INSET, length / 2);
        cr_vec2 along = cr_scale2(cr_sub2(b, a), 1 / length);
        cr_vec2 foot = cr_add_scaled2(a, along, camrig_clamp(cr_dot2(cr_sub2(point, a), along), end, length - end));
        double distance = cr_distance2(foot, point);
        if (distance < least) {
            least = distance;
            nearest = foot;
            inward = cr_v2(-along.y * PLACING_INSET, along.x * PLACING_INSET);
        }
        a = b;
    }
    /* Where the polygon crosses itself, some walls run the other way round. */
    bool is_inward = placing_find_chord(room, cr_add2(nearest, inward), false).inside;
    return cr_add_scaled2(nearest, inward, is_inward ? 1 : -1);
}

/* The moves along one axis that keep the rectangle's centre line between the walls, or else centre it there. */
static placing_chord placing_find_play(const cr_room *room, cr_vec2 centre, bool along_y) {
    placing_chord chord = placing_find_chord(room, centre, along_y);
    if (!chord.inside || !(chord.high - chord.low < INFINITY)) {
        return (placing_chord){0, 0, false};
    }
    double half = camrig_min(along_y ? room->half.y : room->half.x, (chord.high - chord.low) / 2);
    return (placing_chord){chord.low + half, chord.high - half, true};
}

/* How much farther from a wall the soft edge keeps a goal that is `past` it than the wall alone would. */
static double placing_cushion(double past, double edge) {
    double depth = edge - fabs(past);
    return depth > 0 ? depth * depth / (4 * edge) : 0;
}

static double placing_soften(placing_chord play, double wanted, double edge) {
    edge = camrig_min(edge, (play.high - play.low) / 2);
    return placing_cushion(wanted - play.low, edge) - placing_cushion(wanted - play.high, edge);
}

cr_vec2 cr_room_soften(const cr_room *room, cr_vec2 centre, cr_vec2 wanted, double edge) {
    cr_vec2 back = {placing_soften(placing_find_play(room, centre, false), wanted.x - centre.x, edge),
                    placing_soften(placing_find_play(room, centre, true), wanted.y - centre.y, edge)};
    return cr_add2(centre, back);
}

cr_placing cr_room_place(const cr_room *room, cr_vec2 wanted) {
    cr_vec2 centre = placing_is_well_inside(room, wanted) ? wanted : placing_enter(room, wanted);
    if (cr_room_inflate(room, &centre)) {
        cr_room_slide(room, &centre, wanted, INFINITY);
        return (cr_placing){centre, true};
    }
    placing_chord x = placing_find_play(room, centre, false);
    placing_chord y = placing_find_play(room, centre, true);
    return (cr_placing){cr_add2(centre, cr_v2(camrig_clamp(0, x.low, x.high), camrig_clamp(0, y.low, y.high))), false};
}

cr_vec2 cr_room_restrain(const cr_room *room, cr_vec2 from, cr_vec2 wanted) {
    placing_chord x = placing_find_play(room, from, false);
    placing_chord y = placing_find_play(room, from, true);
    if (!x.inside || !y.inside) {
        return wanted;
    }
    return cr_v2(camrig_clamp(wanted.x, from.x + camrig_min(x.low, 0), from.x + camrig_max(x.high, 0)),
                 camrig_clamp(wanted.y, from.y + camrig_min(y.low, 0), from.y + camrig_max(y.high, 0)));
}

cr_vec2 cr_room_play(const cr_room *room, cr_vec2 centre) {
    placing_chord x = placing_find_play(room, centre, false);
    placing_chord y = placing_find_play(room, centre, true);
    return cr_v2(x.inside ? x.high - x.low : INFINITY, y.inside ? y.high - y.low : INFINITY);
}
