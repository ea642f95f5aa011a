#include "stages/confine/room.h"

/* A move this small is rounding. */
#define ROOM_NOISE 1e-10
/* Walls that squeeze the rectangle along more than this many times as fast as it grows are a corridor, not a corner. */
#define ROOM_JAM_RATIO 4

enum { ROOM_MAX_CONTACTS = 6 };

/* A rectangle that moves and grows evenly. */
typedef struct {
    cr_vec2 centre, half;
    cr_vec2 move, growth;
} room_sweep;

typedef struct {
    cr_vec2 normals[ROOM_MAX_CONTACTS];
    size_t count;
} room_contacts;

static double room_reach(cr_vec2 half, cr_vec2 normal) { return fabs(normal.x) * half.x + fabs(normal.y) * half.y; }

static bool room_is_aside(double a, double b, double centre, double move, double reach) {
    return camrig_min(a, b) - centre > camrig_max(move, 0) + reach ||
           camrig_max(a, b) - centre < camrig_min(move, 0) - reach;
}

/* The share of the sweep before it meets the wall, by separating axes; 1 if it only touches or passes. */
static double room_meet_wall(const room_sweep *sweep, cr_vec2 a, cr_vec2 b, cr_vec2 *normal) {
    cr_vec2 along = cr_scale2(cr_sub2(b, a), 1 / cr_distance2(a, b));
    const cr_vec2 axes[] = {{-along.y, along.x}, {along.y, -along.x}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    double enters = -1;
    double leaves = 1;
    double share = 1;
    for (size_t i = 0; i < CAMRIG_COUNT(axes); i++) {
        cr_vec2 axis = axes[i];
        double gap = camrig_min(cr_dot2(axis, cr_sub2(sweep->centre, a)), cr_dot2(axis, cr_sub2(sweep->centre, b))) -
                     room_reach(sweep->half, axis);
        double closing = room_reach(sweep->growth, axis) - cr_dot2(axis, sweep->move);
        if (gap < -CAMRIG_TOUCH) {
            leaves = closing < 0 ? camrig_min(leaves, (gap + CAMRIG_TOUCH) / closing) : leaves;
        } else if (closing <= camrig_max(gap, 0) + 2 * ROOM_NOISE) {
            return 1;
        } else if ((gap + CAMRIG_TOUCH) / closing > enters) {
            enters = (gap + CAMRIG_TOUCH) / closing;
            /* Walls that touch must tie exactly, or rounding would pick another of them on each frame. */
            share = gap > 10 * ROOM_NOISE ? gap / closing : 0;
            *normal = axis;
        }
    }
    return enters < leaves || leaves == 1 ? share : 1;
}

static double room_meet(const cr_room *room, const room_sweep *sweep, cr_vec2 *normal) {
    cr_vec2 reach = cr_add2(sweep->half, sweep->growth);
    cr_vec2 a = cr_room_last_corner(room);
    double first = 1;
    for (size_t i = 0; i < room->outline->count; i++) {
        cr_vec2 b = cr_room_corner(room, i);
        if (!room_is_aside(a.x, b.x, sweep->centre.x, sweep->move.x, reach.x) &&
            !room_is_aside(a.y, b.y, sweep->centre.y, sweep->move.y, reach.y)) {
            cr_vec2 wall_normal = {0, 0};
            double share = room_meet_wall(sweep, a, b, &wall_normal);
            *normal = share < first ? wall_normal : *normal;
            first = camrig_min(first, share);
        }
        a = b;
    }
    return first;
}

/* The search for the move nearest to a wish that makes room for the growth at every contact. */
typedef struct {
    const room_contacts *contacts;
    cr_vec2 wish, growth;
    cr_vec2 best;
    double miss;
} room_search;

static void room_offer(room_search *search, cr_vec2 move) {
    for (size_t i = 0; i < search->contacts->count; i++) {
        cr_vec2 normal = search->contacts->normals[i];
        if (cr_dot2(normal, move) < room_reach(search->growth, normal) - ROOM_NOISE) {
            return;
        }
    }
    double miss = cr_distance2(move, search->wish);
    if (miss < search->miss) {
        search->miss = miss;
        search->best = move;
    }
}

/* In a plane that move runs along one contact or is held by two. False where there is none. */
static bool room_steer(const room_contacts *contacts, cr_vec2 wish, room_sweep *sweep) {
    room_search search = {contacts, wish, sweep->growth, {0, 0}, INFINITY};
    room_offer(&search, wish);
    for (size_t i = 0; i < contacts->count; i++) {
        cr_vec2 n = contacts->normals[i];
        double n_need = room_reach(sweep->growth, n);
        room_offer(&search, cr_add_scaled2(wish, n, n_need - cr_dot2(n, wish)));
        for (size_t j = 0; j < i; j++) {
            cr_vec2 m = contacts->normals[j];
            double m_need = room_reach(sweep->growth, m);
            double sine = cr_cross2(n, m);
            if (fabs(sine) > 1e-9) {
                room_offer(&search, cr_v2((n_need * m.y - m_need * n.y) / sine, (m_need * n.x - n_need * m.x) / sine));
            }
        }
    }
    sweep->move = search.best;
    return search.miss < INFINITY;
}

/* Goes as far as the first wall, which becomes a contact, and returns the share that it went. A contact that may have
 * been left behind is dropped: if it still holds, the next sweep finds it again at once. */
static double room_advance(const cr_room *room, room_sweep *sweep, room_contacts *contacts) {
    cr_vec2 normal = {0, 0};
    double share = room_meet(room, sweep, &normal);
    sweep->centre = cr_add_scaled2(sweep->centre, sweep->move, share);
    sweep->half = cr_add_scaled2(sweep->half, sweep->growth, share);
    if (share == 1 || share * (cr_length2(sweep->move) + sweep->growth.x + sweep->growth.y) > CAMRIG_TOUCH) {
        contacts->count = 0;
    }
    if (share < 1) {
        contacts->normals[contacts->count++] = normal;
    }
    return share;
}

/* Passing a wall takes a few sweeps, and no way passes a wall often. */
static bool room_may_go_on(const cr_room *room, const room_contacts *contacts, size_t sweeps) {
    return contacts->count < ROOM_MAX_CONTACTS && sweeps < 32 + 4 * room->outline->count;
}

bool cr_room_inflate(const cr_room *room, cr_vec2 *centre) {
    room_sweep sweep = {.centre = *centre, .growth = room->half};
    room_contacts contacts = {.count = 0};
    for (size_t i = 0; room_may_go_on(room, &contacts, i); i++) {
        double share = room_advance(room, &sweep, &contacts);
        *centre = sweep.centre;
        sweep.growth = cr_sub2(room->half, sweep.half);
        if (share == 1 || sweep.growth.x + sweep.growth.y <= CAMRIG_TOUCH) {
            return true;
        }
        if (!room_steer(&contacts, cr_v2(0, 0), &sweep) ||
            cr_length2(sweep.move) > ROOM_JAM_RATIO * cr_length2(sweep.growth)) {
            break;
        }
    }
    return false;
}

double cr_room_slide(const cr_room *room, cr_vec2 *centre, cr_vec2 goal, double budget) {
    room_sweep sweep = {.centre = *centre, .half = room->half};
    room_contacts contacts = {.count = 0};
    double gone = 0;
    for (size_t i = 0; room_may_go_on(room, &contacts, i); i++) {
        room_steer(&contacts, cr_sub2(goal, sweep.centre), &sweep);
        double length = camrig_min(cr_length2(sweep.move), budget - gone);
        if (length <= ROOM_NOISE) {
            break;
        }
        sweep.move = cr_scale2(sweep.move, length / cr_length2(sweep.move));
        gone += length * room_advance(room, &sweep, &contacts);
    }
    *centre = sweep.centre;
    return gone;
}
