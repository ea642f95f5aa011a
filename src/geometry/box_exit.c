/* The nearest way out of solid boxes that abut or overlap. */
#include "geometry/push_out.h"

/* A straight way is followed through this many boxes; ways that turn share a budget of boxes and have a depth. */
enum { EXIT_STRAIGHT_STEPS = 1024, EXIT_TURNING_STEPS = 256, EXIT_TURNING_DEPTH = 6, EXIT_FACES = 6 };

typedef struct {
    cr_scope boxes, meshes;
    camrig_vec3 start, best;
    double margin, best_length;
    int budget;
} exit_search;

/* Finds a box that crowds the point `move` from the start. The box is measured from the start. */
static bool exit_blocked(const exit_search *search, camrig_vec3 move, cr_shape *box) {
    cr_search nearest;
    if (!cr_find_nearest(&nearest, search->boxes, camrig_add(search->start, move), search->margin / 2)) {
        return false;
    }
    *box = cr_shape_from(&nearest.shape, camrig_scale(move, -1));
    return true;
}

/* Faces are numbered from the top, so that up wins a tie. */
static int exit_axis(int face) { return 2 - face / 2; }

static camrig_vec3 exit_past_face(const exit_search *search, camrig_vec3 move, const cr_shape *box, int face) {
    int axis = exit_axis(face);
    return cr_with(move, axis,
                   face % 2 ? cr_along(box->a, axis) - search->margin : cr_along(box->b, axis) + search->margin);
}

static bool exit_is_shorter(const exit_search *search, camrig_vec3 move) {
    return camrig_length(move) < search->best_length - CAMRIG_TOUCH;
}

static void exit_offer(exit_search *search, camrig_vec3 move) {
    cr_cast cast;
    if (!cr_cast_sphere(&cast, search->meshes, search->start, move, 0)) {
        search->best = move;
        search->best_length = camrig_length(move);
    }
}

static void exit_go_straight(exit_search *search, int face) {
    camrig_vec3 move = camrig_v3(0, 0, 0);
    cr_shape box;
    for (int step = 0; step < EXIT_STRAIGHT_STEPS && exit_is_shorter(search, move); step++) {
        if (!exit_blocked(search, move, &box)) {
            exit_offer(search, move);
            return;
        }
        move = exit_past_face(search, move, &box, face);
    }
}

/* Any way out passes a face of the box that holds the point, and need never turn back along an axis. */
static void exit_go_turning(exit_search *search, camrig_vec3 move, int depth) {
    cr_shape box;
    if (!exit_is_shorter(search, move) || search->budget-- <= 0) {
        return;
    }
    if (!exit_blocked(search, move, &box)) {
        exit_offer(search, move);
        return;
    }
    for (int face = 0; face < EXIT_FACES && depth > 0; face++) {
        double so_far = cr_along(move, exit_axis(face));
        if (face % 2 ? so_far <= 0 : so_far >= 0) {
            exit_go_turning(search, exit_past_face(search, move, &box, face), depth - 1);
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

bool cr_leave_boxes(cr_scope scope, camrig_vec3 point, double margin, camrig_vec3 *move) {
    exit_search search = {.boxes = scope, .meshes = scope, .start = point, .margin = margin, .best_length = HUGE_VAL};
    search.boxes.shapes = CR_BOXES;
    search.meshes.shapes = CR_MESHES;
    bool found = exit_find(&search);
    if (!found) {
        search.meshes.shapes = 0;
        found = exit_find(&search);
    }
    *move = search.best;
    return found;
}
