#include "geometry/box_tree.h"
#include "geometry/shapes.h"

static camrig_vec3 box_away(const cr_shape *box, camrig_vec3 point) {
    return camrig_sub(point, cr_highest(box->a, cr_lowest(box->b, point)));
}

cr_gap cr_box_gap(const cr_shape *box) {
    camrig_vec3 away = box_away(box, camrig_v3(0, 0, 0));
    double distance = camrig_length(away);
    if (distance > 0) {
        return (cr_gap){distance, camrig_scale(away, 1 / distance)};
    }
    cr_gap gap = {.distance = -HUGE_VAL};
    for (int axis = 2; axis >= 0; axis--) {
        double above = -cr_along(box->b, axis);
        double below = cr_along(box->a, axis);
        if (camrig_max(above, below) > gap.distance) {
            gap = (cr_gap){camrig_max(above, below), cr_with(camrig_v3(0, 0, 0), axis, above >= below ? 1 : -1)};
        }
    }
    return gap;
}

/* One axis of a path: the fractions at which it enters and leaves the box's extent, and the faces that it does so by.
 */
typedef struct {
    double speed, enter, leave, front, back;
} box_slab;

static box_slab box_make_slab(double low, double high, double speed) {
    if (speed == 0) {
        return (box_slab){0, low <= 0 && high >= 0 ? -HUGE_VAL : HUGE_VAL, HUGE_VAL, low > 0 ? low : high, 0};
    }
    double front = speed > 0 ? low : high;
    double back = speed > 0 ? high : low;
    return (box_slab){speed, front / speed, back / speed, front, back};
}

/* From fraction `now` until the one returned, the offset from the box on this axis is start + speed·fraction. */
static double box_piece(const box_slab *slab, double now, double *start, double *speed) {
    bool before = now < slab->enter;
    bool within = !before && now < slab->leave;
    *start = within ? 0 : before ? -slab->front : -slab->back;
    *speed = within ? 0 : slab->speed;
    return before ? slab->enter : within ? slab->leave : HUGE_VAL;
}

/* The nearest face, edge or corner changes at most six times along a path. Each piece is solved in turn. */
bool cr_box_touch(const cr_shape *box, const camrig_vec3 *travel, double radius, double limit, cr_contact *contact) {
    box_slab x = box_make_slab(box->a.x, box->b.x, travel->x);
    box_slab y = box_make_slab(box->a.y, box->b.y, travel->y);
    box_slab z = box_make_slab(box->a.z, box->b.z, travel->z);
    for (double now = 0; now <= limit;) {
        camrig_vec3 start;
        camrig_vec3 speed;
        double until = box_piece(&x, now, &start.x, &speed.x);
        until = camrig_min(until, box_piece(&y, now, &start.y, &speed.y));
        until = camrig_min(until, box_piece(&z, now, &start.z, &speed.z));
        double fraction = now + cr_reach_origin(camrig_add_scaled(start, speed, now), speed, radius);
        if (fraction <= camrig_min(until, 1)) {
            *contact = (cr_contact){.fraction = fraction, .away = camrig_add_scaled(start, speed, fraction)};
            return fraction <= limit;
        }
        now = until;
    }
    return false;
}

static bool box_runs_in_face(double face, double speed) {
    return fabs(face) <= CAMRIG_TOUCH && fabs(face - speed) <= CAMRIG_TOUCH;
}

bool cr_box_pierce(const cr_shape *box, const camrig_vec3 *travel, cr_contact *contact) {
    double sunk_from = 0;
    double sunk_until = 1;
    *contact = (cr_contact){.fraction = -HUGE_VAL};
    for (int axis = 0; axis < 3; axis++) {
        double low = cr_along(box->a, axis);
        double high = cr_along(box->b, axis);
        double speed = cr_along(*travel, axis);
        if (box_runs_in_face(low, speed) || box_runs_in_face(high, speed)) {
            contact->grazes = true;
            continue;
        }
        /* A box with no thickness is like a triangle: it is passed through, and left by either side. */
        double skin = camrig_min(CR_SKIN, (high - low) / 2);
        if (skin < CR_SKIN && (fabs(low) <= CAMRIG_TOUCH || fabs(low - speed) <= CR_SKIN)) {
            return false;
        }
        box_slab core = box_make_slab(low + skin, high - skin, speed);
        sunk_from = camrig_max(sunk_from, core.enter);
        sunk_until = camrig_min(sunk_until, core.leave);
        double enter = box_make_slab(low, high, speed).enter;
        if (enter > contact->fraction) {
            contact->fraction = enter;
            contact->away = cr_with(camrig_v3(0, 0, 0), axis, -copysign(1, speed));
        }
    }
    bool moves = contact->fraction > -HUGE_VAL;
    contact->fraction = camrig_max(contact->fraction, 0);
    return moves && sunk_from <= sunk_until;
}
