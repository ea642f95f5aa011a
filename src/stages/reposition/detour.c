#include "stages/reposition/detour.h"

enum { DETOUR_RUNGS = 6 };

/* Degrees within which an edge counts as found. */
#define DETOUR_FINE 0.05

camrig_angles cr_detour_angles(cr_detour detour) {
    double yaw = detour.way == CR_DETOUR_RIGHT ? detour.degrees : detour.way == CR_DETOUR_LEFT ? -detour.degrees : 0;
    return (camrig_angles){yaw, detour.way == CR_DETOUR_OVER ? detour.degrees : 0};
}

/* A rise shrinks to nothing toward both poles, where it has no direction. */
static double detour_headroom(const cr_sight *sight) {
    return camrig_clamp(CAMRIG_POLE_PITCH - sight->bearing.pitch, 0, 2 * (sight->bearing.pitch + 90));
}

camrig_vec3 cr_turn_sight(const cr_sight *sight, camrig_angles turn, double share) {
    camrig_angles bearing = {sight->bearing.yaw + turn.yaw,
                             sight->bearing.pitch + camrig_min(turn.pitch, detour_headroom(sight))};
    return camrig_add_scaled(sight->subject, camrig_from_frame(sight->shot, camrig_direction(bearing)),
                             sight->length * share);
}

static double detour_limit(const cr_detour_search *search, cr_detour_way way) {
    return way == CR_DETOUR_OVER ? camrig_min(search->max_rise, detour_headroom(search->sight)) : search->max_swing;
}

static bool detour_is_open(cr_detour_search *search, cr_detour_way way, double degrees) {
    if (search->casts_left == 0) {
        return false;
    }
    search->casts_left--;
    camrig_angles turn = cr_detour_angles((cr_detour){way, camrig_min(degrees, detour_limit(search, way))});
    camrig_hit hit;
    return !cr_probe_cast(search->probe, search->start, cr_turn_sight(search->sight, turn, 1), &hit);
}

/* Those of `ways`, a set of bits, that are open at this angle. */
static unsigned detour_open_ways(cr_detour_search *search, unsigned ways, double degrees) {
    for (cr_detour_way way = CR_DETOUR_LEFT; way <= CR_DETOUR_OVER; way++) {
        if (ways >> way & 1U && !detour_is_open(search, way, degrees)) {
            ways &= ~(1U << way);
        }
    }
    return ways;
}

/* Closes in on the edge between a blocked angle and an open one, for as long as the casts last. */
static cr_detour detour_narrow(cr_detour_search *search, unsigned ways, double blocked, double open) {
    while (open - blocked > DETOUR_FINE * 1.01 && search->casts_left > 0) {
        double middle = (blocked + open) / 2;
        unsigned still_open = detour_open_ways(search, ways, middle);
        ways = still_open ? still_open : ways;
        *(still_open ? &open : &blocked) = middle;
    }
    cr_detour_way way = CR_DETOUR_LEFT;
    while (!(ways >> way & 1U)) {
        way++;
    }
    return (cr_detour){way, camrig_min(open, detour_limit(search, way))};
}

cr_detour cr_find_detour(cr_detour_search *search) {
    double rung = camrig_max(search->max_swing, search->max_rise) / DETOUR_RUNGS;
    for (int i = 0; i < DETOUR_RUNGS; i++) {
        unsigned ways = 0;
        for (cr_detour_way way = CR_DETOUR_LEFT; way <= CR_DETOUR_OVER; way++) {
            ways |= (unsigned)(i * rung < detour_limit(search, way)) << way;
        }
        ways = detour_open_ways(search, ways, (i + 1) * rung);
        if (ways) {
            return detour_narrow(search, ways, i * rung, (i + 1) * rung);
        }
    }
    return (cr_detour){CR_DETOUR_NONE, 0};
}

cr_detour cr_follow_detour(cr_detour_search *search, cr_detour last) {
    double limit = detour_limit(search, last.way);
    double here = camrig_min(last.degrees, limit);
    bool open = detour_is_open(search, last.way, here);
    double stride = open ? -DETOUR_FINE : DETOUR_FINE;
    while (open ? here > 0 : here < limit) {
        double next = camrig_clamp(here + stride, 0, limit);
        if (detour_is_open(search, last.way, next) != open) {
            return detour_narrow(search, 1U << last.way, open ? next : here, open ? here : next);
        }
        here = next;
        stride *= 3;
    }
    return (cr_detour){open ? last.way : CR_DETOUR_NONE, 0};
}
