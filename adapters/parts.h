/* Sweeps and push-out for any engine that can list its convex parts near a place and measure the distance to each.
 * Engines' own casts disagree about spheres that start touching or overlapped, which is where a camera spends its time.
 * This compiles as C and as C++. */
#ifndef CAMRIG_PARTS_H
#define CAMRIG_PARTS_H

#include <camrig/physics.h>

/* The distance is negative inside a solid. The normal is unit, and points the way out. */
typedef struct parts_gap {
    double distance;
    camrig_vec3 normal;
} parts_gap;

typedef struct parts_part {
    parts_gap (*measure)(const void *shape, camrig_vec3 point);
    const void *shape;
    camrig_collider collider;
    bool thin; /* it has no inside */
} parts_part;

/* Asks for every part that the sphere may meet on its way. More do no harm. */
typedef struct parts_search {
    camrig_sweep sweep;
    void (*visit)(void *state, const parts_part *part);
    void *state;
} parts_search;

typedef struct parts_engine {
    void (*search)(void *world, const parts_search *search);
    void *world;
} parts_engine;

enum { PARTS_STEPS = 32, PARTS_ESCAPES = 16 };

/* A shallower overlap is only a touch. It is coarser than CAMRIG_TOUCH, since engines may work in floats. */
static inline double parts_touch(double radius) { return camrig_max(1e-3, radius / 250); }

static inline bool parts_ignores(const camrig_filter *filter, camrig_collider collider) {
    for (size_t i = 0; i < filter->ignored_count; i++) {
        if (filter->ignored[i] == collider) {
            return true;
        }
    }
    return false;
}

/* The lowest corner of the box round a search for a `side` of -1, and the highest for 1. */
static inline camrig_vec3 parts_corner(const camrig_sweep *sweep, double side) {
    camrig_vec3 half = camrig_scale(camrig_sub(sweep->to, sweep->from), 0.5);
    double reach = sweep->radius + parts_touch(sweep->radius);
    camrig_vec3 extent = camrig_v3(fabs(half.x) + reach, fabs(half.y) + reach, fabs(half.z) + reach);
    return camrig_add_scaled(camrig_add(sweep->from, half), extent, side);
}

typedef struct parts_cast {
    camrig_sweep sweep;
    camrig_hit hit;
    double depth; /* of the deepest overlap at the start */
    bool buried;  /* the centre starts in or on a solid */
} parts_cast;

/* Moves `fraction` and `gap` on to where the part is `level` away, if that comes by `limit`. Along a line the distance
 * to a convex part is convex, so Newton's method does not step past it. */
static inline bool parts_approach(const parts_part *part, const camrig_sweep *sweep, double level, double limit,
                                  double *fraction, parts_gap *gap) {
    for (int step = 0; step < PARTS_STEPS; step++) {
        double speed = camrig_dot(gap->normal, camrig_sub(sweep->from, sweep->to));
        double excess = gap->distance - level;
        if (speed <= 0 || excess > speed * (limit - *fraction)) {
            return false;
        }
        if (fabs(excess) <= parts_touch(sweep->radius) / 64 || (excess < 0 && *fraction == 0)) {
            break;
        }
        *fraction = camrig_max(*fraction + excess / speed, 0);
        *gap = part->measure(part->shape, camrig_lerp(sweep->from, sweep->to, *fraction));
    }
    return true;
}

/* A contact counts if the path goes on to sink half a touch, so a path that is let through never ends inside. */
static inline void parts_keep_contact(parts_cast *cast, const parts_part *part, parts_gap gap) {
    double touch = parts_touch(cast->sweep.radius);
    double core = camrig_max(cast->sweep.radius - touch / 2, part->thin ? touch / 16 : -touch);
    double level = camrig_max(cast->sweep.radius, core);
    double fraction = 0;
    bool starts_on_it = part->thin && gap.distance < touch / 32;
    if (starts_on_it || !parts_approach(part, &cast->sweep, level, cast->hit.fraction, &fraction, &gap)) {
        return;
    }
    camrig_hit hit = {fraction, gap.normal, part->collider, false};
    if (parts_approach(part, &cast->sweep, core, 1, &fraction, &gap)) {
        cast->hit = hit;
    }
}

static inline void parts_offer_to_cast(void *state, const parts_part *part) {
    parts_cast *cast = (parts_cast *)state;
    parts_gap gap = part->measure(part->shape, cast->sweep.from);
    cast->buried = cast->buried || (!part->thin && gap.distance < parts_touch(cast->sweep.radius));
    if (cast->sweep.radius - gap.distance > cast->depth) {
        camrig_hit inside = {0, gap.normal, part->collider, true};
        cast->hit = inside;
        cast->depth = cast->sweep.radius - gap.distance;
    } else if (!cast->hit.started_inside) {
        parts_keep_contact(cast, part, gap);
    }
}

static inline parts_cast parts_run_cast(parts_engine engine, camrig_sweep sweep, double least_depth) {
    parts_cast cast = {sweep, {1, {0, 0, 1}, 0, false}, least_depth, false};
    parts_search search = {sweep, parts_offer_to_cast, &cast};
    engine.search(engine.world, &search);
    return cast;
}

static inline bool parts_sweep(parts_engine engine, const camrig_sweep *sweep, camrig_hit *hit) {
    *hit = parts_run_cast(engine, *sweep, parts_touch(sweep->radius)).hit;
    return hit->collider != 0;
}

/* The deepest overlap, if it is deeper than `touches`. */
static inline parts_cast parts_overlap(parts_engine engine, const camrig_sphere *sphere, double touches) {
    camrig_sweep still = {sphere->centre, sphere->centre, sphere->radius, sphere->filter};
    return parts_run_cast(engine, still, touches * parts_touch(sphere->radius));
}

/* A surface that the sphere is `depth` too near to. */
typedef struct parts_wall {
    camrig_vec3 normal;
    double depth;
} parts_wall;

/* The move that clears `wall` without going back into `last`. Where they leave no room nearby, the sphere shrinks to
 * the gap between them, and the move is to its middle. */
static inline camrig_vec3 parts_clear_both(parts_wall *wall, parts_wall last, double *radius) {
    double cosine = camrig_dot(wall->normal, last.normal);
    double from_last = last.depth - cosine * wall->depth;
    if (cosine >= 0 || from_last <= 0) {
        return camrig_scale(wall->normal, wall->depth);
    }
    double squared_sine = 1 - cosine * cosine;
    camrig_vec3 move =
        camrig_add_scaled(camrig_scale(last.normal, from_last), wall->normal, wall->depth - cosine * last.depth);
    if (squared_sine > 1e-4 && camrig_length(move) < 3 * *radius * squared_sine) {
        return camrig_scale(move, 1 / squared_sine);
    }
    double excess = camrig_max((wall->depth + last.depth) / 2, 0);
    *radius = camrig_max(*radius - excess, 0);
    wall->depth -= excess;
    return camrig_scale(wall->normal, wall->depth);
}

/* Clears the deepest overlap, again and again, and never crosses a surface. The radius ends as one that fits. */
static inline bool parts_settle(parts_engine engine, camrig_sphere *sphere) {
    parts_wall last = {{0, 0, 0}, 0};
    for (int step = 0; step < PARTS_STEPS; step++) {
        parts_cast overlap = parts_overlap(engine, sphere, 0.25);
        if (!overlap.hit.started_inside) {
            return true;
        }
        parts_wall wall = {overlap.hit.normal, overlap.depth};
        camrig_vec3 move = parts_clear_both(&wall, last, &sphere->radius);
        camrig_sweep ray = {sphere->centre, camrig_add(sphere->centre, move), 0, sphere->filter};
        camrig_hit hit;
        if (parts_sweep(engine, &ray, &hit) && !hit.started_inside) {
            move = camrig_scale(move, hit.fraction / 2);
        }
        sphere->centre = camrig_add(sphere->centre, move);
        last.normal = wall.normal;
        last.depth = wall.depth - camrig_dot(wall.normal, move);
    }
    return false;
}

/* Comes back toward the sphere's centre from a place `away` from it. False if that place is not clear. */
static inline bool parts_come_back(parts_engine engine, const camrig_sphere *sphere, camrig_vec3 away,
                                   camrig_vec3 *centre) {
    camrig_sweep back = {camrig_add(sphere->centre, away), sphere->centre, sphere->radius, sphere->filter};
    camrig_hit hit;
    parts_sweep(engine, &back, &hit);
    *centre = camrig_lerp(back.from, back.to, hit.fraction);
    return !hit.started_inside;
}

/* Solids that abut, such as tiles, push a buried centre into each other. Looks along each axis for a clear place that
 * is nearer than `best`, and returns the distance to the nearest known. */
static inline double parts_escape(parts_engine engine, const camrig_sphere *sphere, double best, camrig_vec3 *centre) {
    static const camrig_vec3 ways[] = {{0, 0, 1}, {0, 1, 0}, {1, 0, 0}, {0, 0, -1}, {0, -1, 0}, {-1, 0, 0}};
    double stride = sphere->radius / 2;
    for (int step = 2; step < PARTS_ESCAPES && step * stride < best; step++) {
        for (int way = 0; way < 6; way++) {
            camrig_vec3 place;
            if (parts_come_back(engine, sphere, camrig_scale(ways[way], (step + 1) * stride), &place) &&
                camrig_distance(place, sphere->centre) < best) {
                best = camrig_distance(place, sphere->centre);
                *centre = place;
            }
        }
    }
    return best;
}

static inline camrig_clearing parts_push_out(parts_engine engine, const camrig_sphere *sphere, camrig_vec3 *centre) {
    camrig_sphere moved = *sphere;
    parts_cast first = parts_overlap(engine, sphere, 1);
    *centre = sphere->centre;
    if (!first.hit.started_inside) {
        return CAMRIG_CLEAR;
    }
    bool fits = parts_settle(engine, &moved) && moved.radius == sphere->radius;
    double distance = fits ? camrig_distance(moved.centre, sphere->centre) : HUGE_VAL;
    *centre = moved.centre;
    if (first.buried && distance > first.depth + parts_touch(sphere->radius)) {
        distance = parts_escape(engine, sphere, distance, centre);
    }
    return distance < HUGE_VAL ? CAMRIG_PUSHED : CAMRIG_STUCK;
}

#endif
