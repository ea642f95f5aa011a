/* The place that the camera is allowed follows from where it is wanted alone, but at a concave corner or a door that
 * place jumps. The camera then travels to it: along the walls if there is a way, and else straight. */
#include "stages/catalogue.h"
#include "stages/confine/room.h"
#include "stages/confine/zoom_limit.h"
#include "stages/drawing.h"
#include "stages/notice.h"
#include "stages/screen.h"

enum { POLYGON_KEEP_VIEW, POLYGON_KEEP_POSITION };

/* A catch-up brakes over its last moments, and a long one speeds up to take about the longest time. */
#define POLYGON_BRAKING_TIME 0.3
#define POLYGON_LONGEST_TIME 2.0
/* A corner can push a growing view several times as far as it grows. */
#define POLYGON_PUSH_PER_GROWTH 5
#define POLYGON_ZOOM_HALFLIFE 0.15

typedef struct {
    camrig_list points;
    int keep;
    double margin, shake_margin, cramped_shake;
    double catch_up_speed;
    double soft_edge;
} polygon_params;

typedef struct {
    camrig_vec3 wanted; /* the camera, as it came in */
    camrig_vec3 shift;
    camrig_vec3 offset, x_axis; /* of the footprint */
    cr_vec2 half;
    double longest_way; /* of the catch-up that is under way, or 0 */
    double narrowing;   /* the share of the view that a narrow part of the polygon takes off the zoom */
    bool inside;
    bool placed;
    bool told;
} polygon_state;

/* The polygon as one shot sees it. */
typedef struct {
    cr_room room;
    cr_footprint footprint;
    camrig_vec3 origin;
} polygon_view;

static polygon_view polygon_look(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                                 camrig_quat rotation) {
    const double least_half = 1e-5; /* a rectangle without size could slip through a wall */
    const polygon_params *params = stage->params;
    const cr_outline *outline = stage->derived;
    camrig_vec3 origin = *(const camrig_vec3 *)params->points.items;
    cr_footprint footprint = {.x_axis = outline->x_axis, .y_axis = outline->y_axis};
    if (params->keep == POLYGON_KEEP_VIEW) {
        camrig_pose eye = {camrig_sub(shot->position, origin), rotation};
        footprint = cr_find_footprint(outline, eye, &shot->lens, context->aspect);
    }
    cr_vec2 x_axis = {camrig_dot(footprint.x_axis, outline->x_axis), camrig_dot(footprint.x_axis, outline->y_axis)};
    cr_vec2 half = {camrig_max(footprint.half.x + params->margin, least_half),
                    camrig_max(footprint.half.y + params->margin, least_half)};
    return (polygon_view){{outline, x_axis, half}, footprint, origin};
}

static cr_vec2 polygon_flatten(const polygon_view *view, camrig_vec3 v) {
    return cr_v2(camrig_dot(v, view->footprint.x_axis), camrig_dot(v, view->footprint.y_axis));
}

static camrig_vec3 polygon_lift(const polygon_view *view, cr_vec2 v) {
    return camrig_add_scaled(camrig_scale(view->footprint.x_axis, v.x), view->footprint.y_axis, v.y);
}

/* The centre of the footprint of a camera at `position`. */
static cr_vec2 polygon_centre(const polygon_view *view, camrig_vec3 position) {
    return polygon_flatten(view, camrig_add(camrig_sub(position, view->origin), view->footprint.offset));
}

/* How far the sides of the footprint have moved against the camera since the last tick. */
static double polygon_reshaping(const polygon_state *state, const polygon_view *view) {
    double turn = camrig_distance(state->x_axis, view->footprint.x_axis);
    return cr_distance2(state->half, view->room.half) + turn * cr_length2(view->room.half) +
           camrig_distance(state->offset, view->footprint.offset);
}

static double polygon_speed(const camrig_stage *stage) {
    const polygon_params *params = stage->params;
    const polygon_state *state = stage->state;
    return camrig_max(params->catch_up_speed, state->longest_way / POLYGON_LONGEST_TIME);
}

/* What is left of a way after a time at a steady speed that ends in even braking. */
static double polygon_way_left(double way, double speed, double elapsed) {
    double braking = speed * POLYGON_BRAKING_TIME / 2;
    double time = (way > braking ? way + braking : 2 * sqrt(way * braking)) / speed - elapsed;
    double run = camrig_max(time, 0) * speed;
    return time > POLYGON_BRAKING_TIME ? run - braking : run * run / (4 * braking);
}

/* How far to go along a way in this tick. The first `free` of it only keeps pace with the camera's own motion. */
static double polygon_stride(const camrig_stage *stage, double way, double free, double elapsed) {
    polygon_state *state = stage->state;
    double behind = camrig_max(way - free, 0);
    state->longest_way = camrig_max(state->longest_way, behind);
    double left = polygon_way_left(behind, polygon_speed(stage), elapsed);
    state->longest_way = left > 0 ? state->longest_way : 0;
    return way - left;
}

/* Goes along the walls. False, with nothing changed, where no such way leads to the goal. */
static bool polygon_go_round(const camrig_stage *stage, const cr_room *room, cr_vec2 *centre, cr_vec2 goal, double free,
                             double reshaping, double elapsed) {
    cr_placing start = cr_room_place(room, *centre);
    double push = camrig_max(cr_distance2(start.centre, *centre) - POLYGON_PUSH_PER_GROWTH * reshaping, 0);
    if (!start.fits || push > free + polygon_speed(stage) * elapsed + CAMRIG_TOUCH) {
        return false;
    }
    cr_room_route route = cr_room_find_route(room, start.centre, goal);
    if (route.length == INFINITY) {
        return false;
    }
    *centre = cr_room_follow_route(room, &route, polygon_stride(stage, push + route.length, free, elapsed) - push);
    return true;
}

/* From the last tick's place toward the goal. */
static cr_placing polygon_chase(const camrig_stage *stage, const polygon_view *view, cr_vec2 wanted, cr_placing goal,
                                double elapsed) {
    polygon_state *state = stage->state;
    cr_vec2 last_wanted = polygon_centre(view, state->wanted);
    cr_vec2 centre = cr_add2(last_wanted, polygon_flatten(view, state->shift));
    double reshaping = polygon_reshaping(state, view);
    double free = cr_distance2(wanted, last_wanted) + reshaping;
    double way = cr_distance2(centre, goal.centre);
    if (way <= free + CAMRIG_TOUCH) {
        state->longest_way = 0;
        return goal;
    }
    if (goal.fits && polygon_go_round(stage, &view->room, &centre, goal.centre, free, reshaping, elapsed)) {
        return (cr_placing){centre, true};
    }
    double stride = polygon_stride(stage, way, free, elapsed);
    return (cr_placing){cr_add_scaled2(centre, cr_sub2(goal.centre, centre), stride / way), false};
}

static cr_placing polygon_goal(const polygon_params *params, const cr_room *room, cr_vec2 wanted) {
    cr_placing placing = cr_room_place(room, wanted);
    if (params->soft_edge > 0) {
        cr_vec2 softened = cr_room_soften(room, placing.centre, wanted, params->soft_edge);
        if (!placing.fits) {
            return (cr_placing){softened, false};
        }
        cr_room_slide(room, &placing.centre, softened, INFINITY);
    }
    return placing;
}

/* What fits can jump as the view comes to a narrow part, so that share is eased. */
static void polygon_limit_zoom(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const polygon_params *params = stage->params;
    const cr_outline *outline = stage->derived;
    polygon_state *state = stage->state;
    polygon_view view = polygon_look(stage, context, shot, cr_drawn_rotation(context, shot));
    double height = camrig_dot(camrig_sub(shot->position, view.origin), outline->normal);
    double least = cr_least_zoom(shot, outline, height);
    view.room.half =
        cr_v2(camrig_max(view.footprint.half.x, CAMRIG_TOUCH), camrig_max(view.footprint.half.y, CAMRIG_TOUCH));
    cr_zoom_limit limit = cr_find_zoom_limit(&view.room, params->margin, polygon_centre(&view, shot->position), least);
    double goal = 1 - limit.here / limit.anywhere;
    camrig_damper damper =
        camrig_make_damper(state->placed && !shot->cut ? POLYGON_ZOOM_HALFLIFE : 0, context->elapsed);
    state->narrowing = camrig_damp(damper, state->narrowing, goal, goal);
    cr_shrink_view(shot, outline, height, camrig_clamp(limit.anywhere * (1 - state->narrowing), least, 1));
}

static void polygon_place(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                          const polygon_view *view) {
    polygon_state *state = stage->state;
    cr_vec2 wanted = polygon_centre(view, shot->position);
    cr_placing placing = polygon_goal(stage->params, &view->room, wanted);
    if (state->placed && !shot->cut) {
        placing = polygon_chase(stage, view, wanted, placing, context->elapsed);
    } else {
        state->longest_way = 0;
    }
    state->wanted = shot->position;
    state->shift = polygon_lift(view, cr_sub2(placing.centre, wanted));
    state->offset = view->footprint.offset;
    state->x_axis = view->footprint.x_axis;
    state->half = view->room.half;
    state->inside = placing.fits;
    state->placed = true;
}

static void polygon_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const polygon_params *params = stage->params;
    const cr_outline *outline = stage->derived;
    polygon_state *state = stage->state;
    if (cr_notice_inert(stage, context, &state->told, outline->count == 0,
                        "the confiner is inert: give it three or more \"points\" that enclose an area")) {
        *state = (polygon_state){.told = true};
        return;
    }
    if (params->keep == POLYGON_KEEP_VIEW && (shot->slack.lens > 0 || shot->slack.distance > 0)) {
        polygon_limit_zoom(stage, context, shot);
    }
    polygon_view view = polygon_look(stage, context, shot, cr_drawn_rotation(context, shot));
    if (context->elapsed > 0 || !state->placed || stage->changed || !camrig_same_vec3(shot->position, state->wanted) ||
        polygon_reshaping(state, &view) > 0) {
        polygon_place(stage, context, shot, &view);
    }
    shot->position = camrig_add(shot->position, state->shift);
    /* The re-aim would turn the view back to what was just moved out of it. */
    shot->has_look_at = shot->has_look_at && params->keep == POLYGON_KEEP_POSITION;
}

/* Along the walls from `safe`, which may itself be outside, as when a blend comes from another room. */
static cr_vec2 polygon_travel(const polygon_state *state, const cr_room *room, cr_vec2 safe, cr_vec2 wanted) {
    cr_placing start = state->inside ? cr_room_place(room, safe) : (cr_placing){safe, false};
    if (!start.fits) {
        return cr_room_restrain(room, start.centre, wanted);
    }
    cr_room_slide(room, &start.centre, wanted, INFINITY);
    return start.centre;
}

/* The part of a move past the limit that shake may keep. By default that is only what a cramped room lacks. */
static cr_vec2 polygon_overshoot(const polygon_params *params, const cr_room *room, cr_vec2 allowed, cr_vec2 past) {
    if (params->shake_margin > 0) {
        return cr_scale2(past, camrig_min(params->shake_margin / cr_length2(past), 1));
    }
    double needed = params->cramped_shake * 2 * camrig_min(room->half.x, room->half.y);
    cr_vec2 play = cr_room_play(room, allowed);
    cr_vec2 lacking = {camrig_max(needed - play.x / 2, 0), camrig_max(needed - play.y / 2, 0)};
    return cr_v2(camrig_clamp(past.x, -lacking.x, lacking.x), camrig_clamp(past.y, -lacking.y, lacking.y));
}

static void polygon_constrain(const camrig_stage *stage, const camrig_context *context, camrig_vec3 safe,
                              camrig_shot *shot) {
    const polygon_state *state = stage->state;
    const cr_outline *outline = stage->derived;
    if (!state->placed || outline->count == 0) {
        return;
    }
    polygon_view view = polygon_look(stage, context, shot, shot->rotation);
    cr_vec2 wanted = polygon_centre(&view, shot->position);
    cr_vec2 allowed = polygon_travel(state, &view.room, polygon_centre(&view, safe), wanted);
    cr_vec2 past = cr_sub2(wanted, allowed);
    if (cr_length2(past) > CAMRIG_TOUCH) {
        cr_vec2 back = cr_sub2(polygon_overshoot(stage->params, &view.room, allowed, past), past);
        shot->position = camrig_add(shot->position, polygon_lift(&view, back));
    }
}

static void polygon_draw(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                         const camrig_painter *painter) {
    const polygon_params *params = stage->params;
    const polygon_state *state = stage->state;
    const cr_outline *outline = stage->derived;
    const camrig_vec3 *points = params->points.items;
    if (outline->count == 0) {
        return;
    }
    for (size_t i = 0; i < params->points.count; i++) {
        painter->line(painter->user, points[i], points[(i + 1) % params->points.count], CR_COLOUR_LIMIT);
    }
    polygon_view view = polygon_look(stage, context, shot, shot->rotation);
    cr_vec2 centre = polygon_centre(&view, shot->position);
    cr_vec2 half = view.room.half;
    const cr_vec2 corners[] = {half, {-half.x, half.y}, {-half.x, -half.y}, {half.x, -half.y}, half};
    for (size_t i = 0; i < 4; i++) {
        painter->line(painter->user, camrig_add(view.origin, polygon_lift(&view, cr_add2(centre, corners[i]))),
                      camrig_add(view.origin, polygon_lift(&view, cr_add2(centre, corners[i + 1]))),
                      state->inside ? CR_COLOUR_FREE : CR_COLOUR_BLOCKED);
    }
}

static size_t polygon_derived_size(const void *params) {
    return cr_outline_size(((const polygon_params *)params)->points.count);
}

static void polygon_prepare(const void *params, void *derived) {
    camrig_list points = ((const polygon_params *)params)->points;
    cr_build_outline(points.items, points.count, derived);
}

static const char *const polygon_keeps[] = {"view", "position", NULL};

static const camrig_field polygon_point_field = {
    .name = "point", .kind = CAMRIG_FIELD_POINT, .unit = "m", .help = "A corner of the polygon."};

static const camrig_field polygon_fields[] = {
    {CAMRIG_FIELD(polygon_params, points, LIST), .element = &polygon_point_field, .max = 1024,
     .help = "The corners, either way round and in one plane: the game's in 2D, or the ground."},
    {CAMRIG_FIELD(polygon_params, keep, CHOICE), .choices = polygon_keeps,
     .help = "What stays inside: all that the view shows of the plane, or just the camera's place over it."},
    {CAMRIG_FIELD(polygon_params, soft_edge, LENGTH), .unit = "m", .max = 1e6,
     .help = "The view starts to slow this far from a wall, and stops on it when its goal is as far past."},
    {CAMRIG_FIELD(polygon_params, margin, LENGTH), .unit = "m", .min = -1e6, .max = 1e6,
     .help = "Keeps this far inside the walls. Below 0, the view may show this much past them."},
    {CAMRIG_FIELD(polygon_params, shake_margin, LENGTH), .unit = "m", .max = 1e6,
     .help = "On a camera, shake may go this far past every limit. Above 0, it replaces cramped_shake."},
    {CAMRIG_FIELD(polygon_params, cramped_shake, NUMBER), .unit = "screen", .max = 0.5,
     .initial = {CAMRIG_NUMBER(0.05)},
     .help = "On a camera, shake may go this far each way even where the room is no larger than the view."},
    {CAMRIG_FIELD(polygon_params, catch_up_speed, LENGTH), .unit = "m/s", .min = 0.01, .max = 1e6,
     .initial = {CAMRIG_NUMBER(7)},
     .help = "The speed that it adds to get round a concave corner, through a door or into a new polygon."},
};

static const camrig_field polygon_state_fields[] = {
    {CAMRIG_FIELD(polygon_state, wanted, POINT), .help = "Where the camera would be without the confiner."},
    {CAMRIG_FIELD(polygon_state, shift, OFFSET), .help = "How far the confiner moves it."},
    {CAMRIG_FIELD(polygon_state, offset, OFFSET), .help = "From the camera to the middle of what it shows."},
    {CAMRIG_FIELD(polygon_state, x_axis, DIRECTION), .help = "The screen's right, in the polygon's plane."},
    {CAMRIG_FIELD(polygon_state, inside, BOOL), .help = "False while the view does not fit, and shows the outside."},
    {CAMRIG_FIELD(polygon_state, placed, BOOL)},
    {CAMRIG_FIELD(polygon_state, told, BOOL)},
};

const camrig_stage_type *cr_confine_polygon_stage(void) {
    static const camrig_stage_type type = {
        .name = "confine_polygon",
        .help = "Keeps the whole view inside a polygon, whatever its size, aspect and roll.",
        .phase = CAMRIG_PHASE_CONFINE,
        .params = {CAMRIG_TABLE(polygon_params, polygon_fields)},
        .state = {CAMRIG_TABLE(polygon_state, polygon_state_fields)},
        .evaluate = polygon_evaluate,
        .derived_size = polygon_derived_size,
        .prepare = polygon_prepare,
        .constrain = polygon_constrain,
        .draw = polygon_draw,
    };
    return &type;
}
