/* Moves a sphere to the nearest place where it is clear. Each shape in the way is stood in for by its tangent plane,
 * the nearest point beyond all the planes is found, and the planes are taken afresh from there until it settles. */
#include "geometry/push_out.h"
#include "geometry/colliders.h"

enum { PUSH_SHAPES = 12, PUSH_ROUNDS = 48, PUSH_HALVINGS = 32 };

/* Far enough from a surface to be on one side of it. */
#define PUSH_NUDGE (8 * CAMRIG_TOUCH)

/* Places and shapes are measured from the sphere's first centre. */
typedef struct {
    cr_scope scope;
    camrig_vec3 centre, place;
    double radius, reach;
    double clearance; /* at `place`, up to the radius */
    int count;
    cr_part parts[PUSH_SHAPES];
    cr_turned_shape shapes[PUSH_SHAPES];
    cr_half_space sides[PUSH_SHAPES];
} push_work;

static int push_least_needed(const push_work *work) {
    int slackest = 0;
    double most = -HUGE_VAL;
    for (int i = 0; i < work->count; i++) {
        double slack = camrig_dot(work->sides[i].normal, work->place) - work->sides[i].offset;
        if (slack > most) {
            most = slack;
            slackest = i;
        }
    }
    return slackest;
}

/* Returns whether the shape is new. */
static bool push_remember(push_work *work, const cr_search *nearest) {
    for (int i = 0; i < work->count; i++) {
        if (work->parts[i].collider == nearest->part.collider && work->parts[i].triangle == nearest->part.triangle) {
            return false;
        }
    }
    int slot = work->count < PUSH_SHAPES ? work->count++ : push_least_needed(work);
    work->parts[slot] = nearest->part;
    work->shapes[slot] = cr_turned_from(&nearest->found, camrig_scale(work->place, -1));
    return true;
}

/* Measures the clearance at the present place. Returns whether a shape not yet met is in the way. */
static bool push_look(push_work *work) {
    cr_search nearest;
    bool overlaps =
        cr_find_nearest(&nearest, work->scope, camrig_add(work->centre, work->place), work->radius - CAMRIG_TOUCH / 4);
    work->clearance = overlaps ? nearest.gap.distance : work->radius;
    return overlaps && push_remember(work, &nearest);
}

static void push_take_planes(push_work *work) {
    for (int i = 0; i < work->count; i++) {
        cr_turned_shape shape = cr_turned_from(&work->shapes[i], work->place);
        cr_gap gap = cr_turned_gap(&shape);
        work->sides[i] = (cr_half_space){gap.normal, camrig_dot(gap.normal, work->place) - gap.distance};
    }
}

static bool push_fits(const push_work *work, double radius, double least_sine, camrig_vec3 *goal) {
    cr_region region = {work->sides, work->count, radius, least_sine};
    return cr_nearest_in_region(&region, goal) && camrig_length(*goal) <= work->reach;
}

/* Where the sphere fits among the planes, or else where the largest one does. That is no smaller than the one that
 * fits here, whatever the rule on parallel walls makes of the planes at a seam. */
static camrig_vec3 push_goal(const push_work *work) {
    camrig_vec3 goal;
    if (push_fits(work, work->radius, 1e-6, &goal)) {
        return goal;
    }
    double fits = work->clearance;
    camrig_vec3 best = push_fits(work, fits, 1e-6, &goal) ? goal : work->place;
    double fails = work->radius;
    for (int i = 0; i < PUSH_HALVINGS; i++) {
        double radius = (fits + fails) / 2;
        if (push_fits(work, radius, CR_PARALLEL_SINE, &goal)) {
            fits = radius;
            best = goal;
        } else {
            fails = radius;
        }
    }
    return best;
}

/* Goes toward `goal`, but never through a surface. Returns the distance gone. */
static double push_advance(push_work *work, camrig_vec3 goal) {
    camrig_vec3 move = camrig_sub(goal, work->place);
    double keep = work->clearance / 2;
    cr_cast cast;
    if (camrig_length(move) > keep &&
        cr_cast_sphere(&cast, work->scope, camrig_add(work->centre, work->place), move, keep)) {
        move = camrig_scale(move, cast.contact.fraction);
    }
    work->place = camrig_add(work->place, move);
    return camrig_length(move);
}

/* Leaves `place` at the best that was found, and returns whether that is clear. */
static bool push_settle(push_work *work, bool met_more) {
    camrig_vec3 best = work->place;
    double most = -HUGE_VAL;
    double gone = HUGE_VAL;
    for (int round = 0;; round++) {
        bool clear = work->clearance == work->radius;
        if (clear ||
            (most < work->radius && work->clearance > most - work->radius * CR_PARALLEL_SINE * CR_PUSH_REACH)) {
            most = camrig_max(most, work->clearance);
            best = work->place;
        }
        push_take_planes(work);
        camrig_vec3 goal = push_goal(work);
        bool settled = !met_more && camrig_min(gone, camrig_distance(goal, work->place)) < CAMRIG_TOUCH / 10;
        if (settled || round == PUSH_ROUNDS) {
            break;
        }
        gone = push_advance(work, goal);
        met_more = push_look(work);
    }
    work->place = best;
    return most == work->radius;
}

/* Takes a centre that is on a triangle or in a solid to somewhere in the open. */
static CR_NOINLINE bool push_into_open(push_work *work) {
    cr_scope meshes = work->scope;
    meshes.shapes = CR_MESHES;
    cr_search nearest;
    for (int i = 0; i < 4 && cr_find_nearest(&nearest, meshes, camrig_add(work->centre, work->place), PUSH_NUDGE / 2);
         i++) {
        work->place = camrig_add_scaled(work->place, nearest.gap.normal, PUSH_NUDGE);
    }
    /* A crack between solids that is far too narrow for the sphere is no way out. */
    camrig_vec3 move;
    if (!cr_leave_solids(work->scope, camrig_add(work->centre, work->place), work->radius / 4 + PUSH_NUDGE, &move)) {
        return false;
    }
    work->place = camrig_add(work->place, move);
    work->reach += camrig_length(work->place);
    return true;
}

static CR_NOINLINE camrig_clearing push_overlapping(const cr_search *first, double radius, camrig_vec3 *centre) {
    push_work work = {.scope = first->scope, .centre = first->point, .radius = camrig_max(radius, PUSH_NUDGE / 2)};
    work.reach = CR_PUSH_REACH * work.radius;
    work.clearance = first->gap.distance;
    bool buried = work.clearance < PUSH_NUDGE / 2;
    if (buried && !push_into_open(&work)) {
        return CAMRIG_STUCK;
    }
    bool clear = push_settle(&work, buried ? push_look(&work) : push_remember(&work, first));
    if (!camrig_in_range(camrig_add(work.centre, work.place))) {
        return CAMRIG_STUCK;
    }
    *centre = camrig_add(work.centre, work.place);
    return clear ? CAMRIG_PUSHED : CAMRIG_STUCK;
}

camrig_clearing cr_colliders_push_out(const cr_colliders *colliders, const camrig_sphere *sphere, camrig_vec3 *centre) {
    cr_scope scope = {colliders, &sphere->filter, CR_ALL_SHAPES};
    cr_search first;
    *centre = sphere->centre;
    if (!cr_find_nearest(&first, scope, sphere->centre, sphere->radius - CAMRIG_TOUCH)) {
        return CAMRIG_CLEAR;
    }
    return push_overlapping(&first, sphere->radius, centre);
}
