/* The nearest way out of solids that abut or overlap. Moves are along the axes of the solid that holds the point. */
#include "geometry/push_out.h"
#include "math/per_axis.h"

/* A straight way is followed through this many solids; ways that turn share a budget of solids and have a depth. */
enum { EXIT_STRAIGHT_STEPS = 1024, EXIT_TURNING_STEPS = 256, EXIT_TURNING_DEPTH = 6, EXIT_FACES = 6 };

typedef struct {
    cr_scope solids, meshes;
    camrig_pose start; /* moves are measured in it */
    camrig_vec3 best;
    double margin, best_length;
    int budget;
} exit_search;

/* Finds a solid that crowds the point `move` from the start. The solid is measured from that point. */
static bool exit_blocked(const exit_search *search, camrig_vec3 move, cr_turned_shape *solid) {
    cr_search nearest;
    if (!cr_find_nearest(&nearest, search->solids, camrig_transform(search->start, move), search->margin / 2)) {
        return false;
    }
    *solid = nearest.found;
    return true;
}

/* Faces are numbered from the top, so that up wins a tie. */
static camrig_vec3 exit_way(int face) { return cr_with(camrig_v3(0, 0, 0), 2 - face / 2, face % 2 ? -1 : 1); }

/* How far the solid reaches along a unit direction. */
static double exit_extent(const cr_shape *solid, camrig_vec3 way) {
    if (solid->kind == CR_SOLID_CAPSULE) {
        return camrig_max(camrig_dot(solid->a, way), camrig_dot(solid->b, way)) + solid->radius;
    }
    camrig_vec3 corner = {way.x > 0 ? solid->b.x : solid->a.x, way.y > 0 ? solid->b.y : solid->a.y,
                          way.z > 0 ? solid->b.z : solid->a.z};
    return camrig_dot(corner, way);
}

/* Goes beyond all of the solid, and then back until it is a margin away. */
static camrig_vec3 exit_past_face(const exit_search *search, camrig_vec3 move, const cr_turned_shape *solid, int face) {
    camrig_vec3 way = cr_into_shape(solid, camrig_rotate(search->start.rotation, exit_way(face)));
    double beyond = exit_extent(&solid->shape, way) + search->margin;
    cr_shape from_beyond = cr_shape_from(&solid->shape, camrig_scale(way, beyond));
    camrig_vec3 back = camrig_scale(way, -beyond);
    cr_contact contact;
    bool touches = cr_shape_touch(&from_beyond, &back, search->margin + solid->shape.radius, 1, &contact);
    return camrig_add_scaled(move, exit_way(face), touches ? beyond * (1 - contact.fraction) : beyond);
}

static bool exit_is_shorter(const exit_search *search, camrig_vec3 move) {
    return camrig_length(move) < search->best_length - CAMRIG_TOUCH;
}

static void exit_offer(exit_search *search, camrig_vec3 move) {
    cr_cast cast;
    if (!cr_cast_sphere(&cast, search->meshes, search->start.position, camrig_rotate(search->start.rotation, move),
                        0)) {
        search->best = move;
        search->best_length = camrig_length(move);
    }
}

static void exit_go_straight(exit_search *search, int face) {
    camrig_vec3 move = camrig_v3(0, 0, 0);
    cr_turned_shape solid;
    for (int step = 0; step < EXIT_STRAIGHT_STEPS && exit_is_shorter(search, move); step++) {
        if (!exit_blocked(search, move, &solid)) {
            exit_offer(search, move);
            return;
        }
        move = exit_past_face(search, move, &solid, face);
    }
}

/* Any way out passes a face of the solid that holds the point, and need never turn back along an axis. */
static void exit_go_turning(exit_search *search, camrig_vec3 move, int depth) {
    cr_turned_shape solid;
    if (!exit_is_shorter(search, move) || search->budget-- <= 0) {
        return;
    }
    if (!exit_blocked(search, move, &solid)) {
        exit_offer(search, move);
        return;
    }
    for (int face = 0; face < EXIT_FACES && depth > 0; face++) {
        if (camrig_dot(move, exit_way(face)) >= 0) {
            exit_go_turning(search, exit_past_face(search, move, &solid, face), depth - 1);
        }
    }
}

static bool exit_find(exit_search *search) {
    for (int face = 0; face < EXIT_FACES; face++) {
        exit_go_straight(search, face);
    }
    /* Ways with few turns come first, so that the budget is not spent deep in one direction. */
    search->budget = EXIT_TURNING_STEPS;
    for (int depth = 2; depth <= EXIT_TURNING_DEPTH; depth += depth / 2) {
        exit_go_turning(search, camrig_v3(0, 0, 0), depth);
    }
    return search->best_length < HUGE_VAL;
}

static camrig_quat exit_axes_of(const cr_turned_shape *solid) {
    if (solid->shape.kind == CR_SOLID_CAPSULE) {
        return camrig_arc(camrig_v3(0, 0, 1), cr_turned_gap(solid).normal);
    }
    return solid->rotation ? *solid->rotation : camrig_identity();
}

bool cr_leave_solids(cr_scope scope, camrig_vec3 point, double margin, camrig_vec3 *move) {
    exit_search search = {scope, scope, {point, camrig_identity()}, .margin = margin, .best_length = HUGE_VAL};
    search.solids.shapes = CR_SOLIDS;
    search.meshes.shapes = CR_MESHES;
    cr_turned_shape holder;
    if (exit_blocked(&search, camrig_v3(0, 0, 0), &holder)) {
        search.start.rotation = exit_axes_of(&holder);
    }
    bool found = exit_find(&search);
    if (!found) {
        search.meshes.shapes = 0;
        found = exit_find(&search);
    }
    *move = camrig_rotate(search.start.rotation, search.best);
    return found;
}
