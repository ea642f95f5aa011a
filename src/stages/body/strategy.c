#include "camrig/world.h"
#include "math/vectors.h"
#include "stages/body/handling.h"
#include "stages/body/map_view.h"
#include "stages/catalogue.h"
#include "stages/drawing.h"

/* A zoom holds its point until this share of it is left, which is far under a pixel. */
#define STRATEGY_ZOOM_DONE 1e-6
/* And for this many seconds, unless the player scrolls, while the height settles on the terrain there. */
#define STRATEGY_SETTLING_TIME 2.0

enum { STRATEGY_LOOSE, STRATEGY_ZOOMING, STRATEGY_DRAGGING };

typedef struct {
    cr_steering steering;
    double distance, near_pitch, far_pitch;
    double orbit_halflife, zoom_halflife, inertia;
    double scroll_speed, edge;
    const cr_box *bounds;
    uint32_t terrain;
    double height_halflife;
} strategy_params;

typedef struct {
    cr_steering_state steering;
    cr_eased_zoom zoom;
    camrig_vec3 place; /* on the ground, in the middle of the screen */
    bool free;         /* the player has taken it off the target */
    camrig_vec3 goal;  /* the target's place in the last tick */
    camrig_vec3 ground;
    camrig_vec3 velocity; /* in the map's axes, in half-heights of the picture each second */
    int grip;
    camrig_vec3 held, held_at; /* a point of the ground, and its place in the picture */
    double held_for;
    camrig_orbit shown; /* the view's angles and zoom */
    camrig_vec3 position;
} strategy_state;

typedef struct {
    const strategy_params *params;
    strategy_state *state;
    const camrig_context *context;
    const camrig_shot *shot;
    double mean_yaw; /* over the tick, so that a scroll curves alike at any frame rate */
    bool flat;       /* the map is a 2D game's plane, seen square on */
    cr_map_view view;
} strategy_tick;

static cr_map_view strategy_view(const strategy_tick *tick) {
    const camrig_quat upright = {0.7071067811865476, 0, 0, 0.7071067811865476};
    const camrig_orbit *shown = &tick->state->shown;
    return cr_view_map(tick->flat ? camrig_rotation_from_frame(tick->shot, upright) : tick->shot->frame,
                       (camrig_angles){shown->yaw, shown->pitch}, tick->params->distance, shown->zoom,
                       &tick->shot->lens);
}

static uint32_t strategy_terrain(const strategy_tick *tick) { return tick->flat ? 0 : tick->params->terrain; }

static cr_steering_range strategy_range(const strategy_params *params, const camrig_context *context) {
    return cr_view_range(context, 0, 0, params->orbit_halflife);
}

/* Each notch of the wheel changes it by about as much. */
static double strategy_pitch(const strategy_params *params, double zoom) {
    double span = camrig_log2(params->steering.zoom_max / params->steering.zoom_min);
    double share = span > 0 ? camrig_log2(zoom / params->steering.zoom_min) / span : 1;
    return camrig_mix(params->near_pitch, params->far_pitch, camrig_clamp(share, 0, 1));
}

static void strategy_steer(strategy_tick *tick, const camrig_stage *stage) {
    strategy_state *state = tick->state;
    cr_steering_range range = strategy_range(tick->params, tick->context);
    camrig_orbit view = cr_steer(&tick->params->steering, &range, &state->steering, stage, tick->context, tick->shot);
    view.zoom =
        cr_ease_zoom(&state->zoom, state->steering.goal.zoom, tick->params->zoom_halflife, stage, tick->context);
    bool zoomed = view.zoom != state->shown.zoom || stage->changed;
    view.pitch = tick->flat ? -90 : zoomed ? strategy_pitch(tick->params, view.zoom) : state->shown.pitch;
    tick->mean_yaw = view.yaw + (stage->snap ? 0 : camrig_wrap(state->shown.yaw - view.yaw) / 2);
    state->shown = view;
    tick->view = strategy_view(tick);
}

/* The pointer takes hold of the ground as the last tick showed it. */
static void strategy_grip(const strategy_tick *tick) {
    const camrig_input *input = &tick->context->input;
    const camrig_pointer *pointer = &input->pointer;
    strategy_state *state = tick->state;
    bool drags = pointer->state == CAMRIG_POINTER_DRAGGING || pointer->drag_x != 0 || pointer->drag_y != 0;
    if (!drags && !(input->zoom != 0 && pointer->state != CAMRIG_POINTER_AWAY)) {
        bool zooming = fabs(state->zoom.lag) > STRATEGY_ZOOM_DONE ||
                       (state->held_for < STRATEGY_SETTLING_TIME && cr_is_zero(state->velocity));
        state->held_for += input->elapsed;
        state->grip =
            state->grip == STRATEGY_ZOOMING && zooming && !cr_is_turning(input) ? state->grip : STRATEGY_LOOSE;
        return;
    }
    camrig_vec3 from =
        cr_pointer_place(tick->context, tick->shot, pointer->x - pointer->drag_x, pointer->y - pointer->drag_y);
    if (state->grip == STRATEGY_LOOSE || camrig_distance(from, state->held_at) > 1e-9) {
        cr_map_view last = strategy_view(tick);
        state->held = cr_pick_ground(&last, tick->context, strategy_terrain(tick), state->place, from);
    }
    state->held_at = cr_pointer_place(tick->context, tick->shot, pointer->x, pointer->y);
    state->grip = drags ? STRATEGY_DRAGGING : STRATEGY_ZOOMING;
    state->held_for = 0;
    state->free = true;
}

/* From -1 to 1, growing through the margin at either end of a side of the screen. */
static double strategy_edge_push(double at, double margin) {
    return camrig_clamp((at - 1) / margin + 1, 0, 1) - camrig_clamp(1 - at / margin, 0, 1);
}

/* In the map's axes, in half-heights of the picture each second. */
static camrig_vec3 strategy_wanted_velocity(const strategy_tick *tick) {
    const camrig_input *input = &tick->context->input;
    double edge = tick->params->edge;
    camrig_vec3 push = {input->move.x, input->move.y, 0};
    if (input->pointer.state == CAMRIG_POINTER_HOVERING && edge > 0) {
        push.x += strategy_edge_push(input->pointer.x, edge / tick->context->aspect);
        push.y -= strategy_edge_push(input->pointer.y, edge);
    }
    if (cr_is_zero(push)) {
        return push;
    }
    camrig_vec3 right = cr_on_ring(tick->mean_yaw, 1, 0);
    camrig_vec3 way = {push.x * right.x - push.y * right.y, push.x * right.y + push.y * right.x, 0};
    return camrig_scale(way, 2 * tick->params->scroll_speed / camrig_max(camrig_length(push), 1));
}

static cr_map_room strategy_room(const strategy_tick *tick) {
    double aspect = tick->flat ? tick->context->aspect : 0;
    return cr_room_on_map(&tick->view, tick->params->bounds, tick->state->place, aspect,
                          cr_pointer_place(tick->context, tick->shot, 0.5, 0.5));
}

/* It closes on a bound as a damper would, and so comes softly to rest there. */
static void strategy_scroll(const strategy_tick *tick) {
    strategy_state *state = tick->state;
    double elapsed = tick->context->input.elapsed;
    camrig_vec3 wanted = strategy_wanted_velocity(tick);
    camrig_vec3 step = cr_coast(&state->velocity, wanted, tick->params->inertia, elapsed);
    if (cr_is_zero(step)) {
        return;
    }
    step = camrig_scale(step, tick->view.half_height);
    if (tick->params->bounds) {
        cr_map_room room = strategy_room(tick);
        double share = camrig_make_damper(tick->params->inertia, elapsed).alpha;
        step.x = camrig_clamp(step.x, camrig_min(room.low.x, 0) * share, camrig_max(room.high.x, 0) * share);
        step.y = camrig_clamp(step.y, camrig_min(room.low.y, 0) * share, camrig_max(room.high.y, 0) * share);
    }
    step = camrig_rotate(tick->view.axes, step);
    state->place = camrig_add(state->place, step);
    state->held = camrig_add(state->held, step);
    state->free |= !cr_is_zero(wanted);
}

/* A zoom into a hilltop also rises toward it, or the eye would end under the point that it holds. */
static void strategy_hold(const strategy_tick *tick, double zoom_before) {
    strategy_state *state = tick->state;
    camrig_vec3 before = state->place;
    camrig_vec3 up = camrig_up(tick->view.axes);
    double above = camrig_dot(camrig_sub(state->held, state->place), up);
    if (above > 0 && state->shown.zoom < zoom_before) {
        state->place = camrig_add_scaled(state->place, up, above * (1 - state->shown.zoom / zoom_before));
    }
    if (!cr_hold_ground(&tick->view, &state->place, state->held, state->held_at)) {
        state->grip = STRATEGY_LOOSE;
    }
    if (state->grip == STRATEGY_DRAGGING) {
        camrig_vec3 move = camrig_unrotate(tick->view.axes, camrig_sub(state->place, before));
        cr_measure_throw(&state->velocity, camrig_scale(camrig_v3(move.x, move.y, 0), 1 / tick->view.half_height),
                         tick->context->input.elapsed);
    }
}

/* Without terrain under it, it is level with the target while it follows that, and later keeps its height. */
static void strategy_follow_terrain(const strategy_tick *tick, bool snap) {
    const strategy_params *params = tick->params;
    strategy_state *state = tick->state;
    camrig_vec3 up = camrig_up(tick->view.axes);
    double rise;
    if (!cr_find_ground(&tick->view, tick->context, strategy_terrain(tick), state->place,
                        params->distance * params->steering.zoom_max, &rise)) {
        rise = state->free ? 0 : camrig_dot(camrig_sub(state->goal, state->place), up);
    }
    double before = camrig_dot(camrig_sub(state->ground, state->place), up);
    state->ground = camrig_add_scaled(state->place, up, rise);
    if (rise != 0 || before != 0) {
        camrig_damper damper = camrig_make_damper(snap ? 0 : params->height_halflife, tick->context->elapsed);
        state->place = camrig_add_scaled(state->place, up, camrig_damp(damper, 0, before, rise));
    }
}

static void strategy_follow_target(const strategy_tick *tick, const camrig_stage *stage) {
    strategy_state *state = tick->state;
    camrig_vec3 goal = cr_home_point(stage, tick->shot);
    if (!state->free && stage->snap) {
        state->place = goal;
    } else if (!state->free) {
        camrig_vec3 next = camrig_damp_vec3(camrig_make_damper(stage->routing->halflife, tick->context->elapsed),
                                            state->place, state->goal, goal);
        camrig_vec3 up = camrig_up(tick->view.axes);
        camrig_vec3 step = camrig_sub(next, state->place);
        state->place = camrig_add(state->place, cr_level_part(step, up));
    }
    state->goal = goal;
}

/* The pointer's hold slips at a bound, so that a drag back moves the map at once. */
static void strategy_keep_in_bounds(const strategy_tick *tick) {
    cr_map_room room = strategy_room(tick);
    camrig_vec3 back = {camrig_clamp(0, room.low.x, room.high.x), camrig_clamp(0, room.low.y, room.high.y), 0};
    back = camrig_rotate(tick->view.axes, back);
    tick->state->place = camrig_add(tick->state->place, back);
    tick->state->held = camrig_add(tick->state->held, back);
}

static void strategy_travel(strategy_tick *tick, const camrig_stage *stage, double zoom_before) {
    strategy_state *state = tick->state;
    strategy_follow_target(tick, stage);
    if (state->grip != STRATEGY_DRAGGING) {
        strategy_scroll(tick);
    }
    strategy_follow_terrain(tick, stage->snap);
    if (state->grip != STRATEGY_LOOSE) {
        strategy_hold(tick, zoom_before);
    }
    if (tick->params->bounds) {
        strategy_keep_in_bounds(tick);
    }
}

/* It wakes where the player left it. Any other snap, and a reset, send it back to the target. */
static void strategy_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    strategy_state *state = stage->state;
    strategy_tick tick = {stage->params, state, context, shot, .flat = camrig_is_2d(camrig_get_axes(context->world))};
    bool runs = stage->snap || context->elapsed > 0;
    double zoom_before = state->shown.zoom;
    shot->lens.orthographic |= tick.flat;
    if (context->input.reset || (stage->snap && !context->woke)) {
        state->free = false;
        state->grip = STRATEGY_LOOSE;
    } else if (runs && !stage->snap) {
        strategy_grip(&tick);
    }
    strategy_steer(&tick, stage);
    if (runs) {
        strategy_travel(&tick, stage, zoom_before);
    }
    shot->position = state->position = camrig_add(state->place, camrig_rotate(tick.view.axes, tick.view.arm));
    shot->rotation = camrig_multiply(tick.view.axes, tick.view.rotation);
    shot->lens.half_height = shot->lens.orthographic ? tick.view.half_height : shot->lens.half_height;
    shot->look_at = shot->body_anchor = state->place;
    shot->has_look_at = true;
}

static void strategy_export(const camrig_stage *stage, camrig_handoff *handoff) {
    const strategy_state *state = stage->state;
    bool placed = state->shown.zoom > 0;
    *handoff = (camrig_handoff){.position = state->position,
                                .pivot = state->place,
                                .orbit = placed ? cr_view_to_orbit(state->shown) : handoff->orbit,
                                .has_position = placed,
                                .has_orbit = true};
}

static void strategy_adopt(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                           const camrig_handoff *handoff) {
    const strategy_params *params = stage->params;
    cr_steering_range range = strategy_range(params, context);
    cr_adopt_view(&params->steering, &range, &((strategy_state *)stage->state)->steering, shot, handoff);
}

static void strategy_draw(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                          const camrig_painter *painter) {
    (void)context;
    (void)shot;
    const cr_box *bounds = ((const strategy_params *)stage->params)->bounds;
    const strategy_state *state = stage->state;
    painter->line(painter->user, state->place, state->position, CR_COLOUR_BOOM);
    if (bounds) {
        camrig_paint_box(painter, (camrig_pose){bounds->centre, camrig_identity()}, bounds->size, CR_COLOUR_LIMIT);
    }
}

static const camrig_field strategy_bounds_fields[] = {
    {CAMRIG_FIELD(cr_box, centre, POINT), .unit = "m", .help = "The middle of the map."},
    {CAMRIG_FIELD(cr_box, size, EXTENT), .unit = "m", .initial = {CAMRIG_VECTOR(100, 100, 100)},
     .help = "Its length along each axis. Height does not count."},
};

static const camrig_table strategy_bounds_table = {CAMRIG_TABLE(cr_box, strategy_bounds_fields)};

static const camrig_field strategy_fields[] = {
    {CAMRIG_FIELD(strategy_params, distance, LENGTH), .unit = "m", .min = 0.01, .max = 1e6,
     .initial = {CAMRIG_NUMBER(25)}, .help = "From the ground, before any zoom. An orthographic lens zooms its size."},
    {CAMRIG_FIELD(strategy_params, near_pitch, NUMBER), .unit = "deg", .min = -90, .max = -10,
     .initial = {CAMRIG_NUMBER(-35)}, .help = "The view's pitch at the nearest zoom."},
    {CAMRIG_FIELD(strategy_params, far_pitch, NUMBER), .unit = "deg", .min = -90, .max = -10,
     .initial = {CAMRIG_NUMBER(-65)}, .help = "The view's pitch at the farthest zoom."},
    {CAMRIG_FIELD(strategy_params, scroll_speed, NUMBER), .unit = "screen/s", .max = 100, .initial = {CAMRIG_NUMBER(1)},
     .help = "How fast the move input and the screen's edge scroll, in heights of the screen."},
    {CAMRIG_FIELD(strategy_params, edge, NUMBER), .unit = "screen", .max = 0.25, .initial = {CAMRIG_NUMBER(0.02)},
     .help = "The margin in which a hovering pointer scrolls, as a share of the screen's height; 0 for none."},
    {CAMRIG_FIELD(strategy_params, inertia, NUMBER), .unit = "s", .max = 10, .initial = {CAMRIG_NUMBER(0.08)},
     .help = "The half-life of starting to scroll, and of coasting after a scroll or a drag."},
    {CAMRIG_FIELD(strategy_params, orbit_halflife, NUMBER), .unit = "s", .max = 1000, .initial = {CAMRIG_NUMBER(0.06)},
     .help = "The half-life of turning."},
    {CAMRIG_FIELD(strategy_params, bounds, OPTIONAL), .table = &strategy_bounds_table,
     .help = "The box that the middle of the screen stays in; in a 2D world, the whole picture."},
    {CAMRIG_FIELD(strategy_params, terrain, MASK), .initial = {CAMRIG_NUMBER(UINT32_MAX)},
     .help = "The layers whose height it follows, and that the pointer takes hold of; 0 for a level map."},
    {CAMRIG_FIELD(strategy_params, height_halflife, NUMBER), .unit = "s", .max = 1000, .initial = {CAMRIG_NUMBER(0.2)},
     .help = "The half-life of following the terrain."},
    CR_STICK_FIELDS(strategy_params),
    CR_WHEEL_FIELDS(strategy_params, 0.15, 0.25, 4),
    {CR_STEERING_FIELD(strategy_params, reset_time, NUMBER), .unit = "s", .max = 60, .initial = {CAMRIG_NUMBER(0.5)},
     .help = "The time that a reset takes to turn and zoom home."},
};

static const camrig_field strategy_state_fields[] = {
    CR_STEERING_STATE_FIELDS(strategy_state),
    {CAMRIG_FIELD(strategy_state, place, POINT), .kept = true, .help = "The ground in the middle of the screen."},
    {CAMRIG_FIELD(strategy_state, free, BOOL), .kept = true, .help = "The player has taken it off the target."},
    {CAMRIG_FIELD(strategy_state, goal, POINT)},
    {CAMRIG_FIELD(strategy_state, ground, POINT)},
    {CAMRIG_FIELD(strategy_state, held, POINT)},
    {CAMRIG_FIELD(strategy_state, position, POINT)},
};

const camrig_stage_type *cr_strategy_stage(void) {
    static const camrig_stage_type type = {
        .name = "strategy",
        .help =
            "Lets the player drag, scroll, turn and zoom a map. It follows the target until then, and needs no aim.",
        .phase = CAMRIG_PHASE_BODY,
        .params = {CAMRIG_TABLE(strategy_params, strategy_fields)},
        .state = {CAMRIG_TABLE(strategy_state, strategy_state_fields)},
        .target_optional = true,
        .evaluate = strategy_evaluate,
        .export_pose = strategy_export,
        .adopt_pose = strategy_adopt,
        .draw = strategy_draw,
    };
    return &type;
}
