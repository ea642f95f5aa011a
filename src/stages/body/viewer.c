#include "stages/body/viewer.h"

#include "literals.h"
#include "math/vectors.h"
#include "stages/bounds.h"
#include "stages/catalogue.h"
#include "stages/drawing.h"

/* The near plane is the distance over this, and the far plane the distance times this. */
#define VIEWER_DEPTH_RANGE 100.0

/* The move and a throw turn it through the same input as the game's own calls would. */
static camrig_orbit viewer_steer(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                                 double share) {
    const cr_viewer_params *params = stage->params;
    cr_viewer_state *state = stage->state;
    cr_steering_range range = cr_view_range(context, params->pitch_min, params->pitch_max, params->orbit_halflife);
    camrig_context led = *context;
    camrig_input *input = &led.input;
    input->reset = false;
    if (input->pointer.state == CAMRIG_POINTER_TURNING) {
        cr_measure_throw(&state->spin, camrig_v3(input->look_by.yaw, input->look_by.pitch, 0), input->elapsed);
    } else if (!cr_is_zero(state->spin)) {
        camrig_vec3 turn = cr_coast(&state->spin, camrig_v3(0, 0, 0), params->inertia, input->elapsed);
        input->nudge = (camrig_angles){input->nudge.yaw + turn.x, input->nudge.pitch + turn.y};
    }
    const camrig_orbit *next = &state->memory.next_view;
    if (state->leads && share > 0) {
        input->turn = (camrig_turn){{state->steering.damped.yaw, state->steering.damped.pitch},
                                    {next->yaw, next->pitch},
                                    share,
                                    state->move.length};
    }
    camrig_orbit view = cr_steer(&params->steering, &range, &state->steering, stage, &led, shot);
    view.zoom = cr_ease_zoom(&state->zoom, state->steering.goal.zoom, params->zoom_halflife, stage, context);
    if (state->leads && share > 0) {
        view.zoom = cr_lead_viewer(state, share);
    }
    state->shown_zoom = view.zoom;
    return view;
}

/* How far the player slides the camera in this tick, in its own axes and in half-heights of the picture. */
static camrig_vec3 viewer_slide(const cr_viewer_params *params, cr_viewer_state *state, const camrig_context *context) {
    const camrig_input *input = &context->input;
    if (input->pointer.state == CAMRIG_POINTER_DRAGGING || input->pointer.drag_x != 0 || input->pointer.drag_y != 0) {
        camrig_vec3 drag = {-2 * input->pointer.drag_x * context->aspect, 0, 2 * input->pointer.drag_y};
        cr_measure_throw(&state->drift, drag, input->elapsed);
        return drag;
    }
    camrig_vec3 keys = camrig_scale(camrig_v3(input->move.x, 0, input->move.y + input->move.z), 2 * params->pan_speed);
    return cr_coast(&state->drift, keys, params->inertia, input->elapsed);
}

/* A zoom slides the centre so that the eye travels along the pointer's ray, which keeps all on that ray in place. */
static void viewer_pan(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                       camrig_quat rotation, double zoomed) {
    const camrig_pointer *pointer = &context->input.pointer;
    cr_viewer_state *state = stage->state;
    const cr_box_fit *fit = &state->memory.seat.fit;
    if (context->input.zoom != 0 || pointer->state == CAMRIG_POINTER_DRAGGING) {
        state->zoom_at = pointer->state == CAMRIG_POINTER_AWAY
                             ? camrig_v3(0, 0, 0)
                             : camrig_add(cr_pointer_place(context, shot, pointer->x, pointer->y),
                                          camrig_v3(fit->right, 0, fit->up));
    }
    double zoom = state->shown_zoom;
    camrig_vec3 slide = cr_before_roll(context, shot, viewer_slide(stage->params, state, context));
    slide = camrig_scale(slide, zoom - zoomed);
    slide = camrig_add_scaled(slide, state->zoom_at, -zoomed);
    if (!cr_is_zero(slide)) {
        state->memory.pan = camrig_add_scaled(state->memory.pan, camrig_rotate(rotation, slide), fit->half_height);
    }
}

static void viewer_show(const cr_viewer_params *params, cr_viewer_state *state, camrig_shot *shot, camrig_vec3 pivot) {
    const cr_viewer_seat *seat = &state->memory.seat;
    double zoom = state->shown_zoom;
    double half_height = seat->fit.half_height * zoom;
    double distance = seat->fit.distance * (shot->lens.orthographic ? camrig_max(zoom, 1) : zoom);
    camrig_vec3 arm = {seat->fit.right * half_height, -distance, seat->fit.up * half_height};
    state->centre = camrig_add(pivot, camrig_from_frame(shot, camrig_add(seat->centre, state->memory.pan)));
    state->position = camrig_add(state->centre, camrig_rotate(shot->rotation, arm));
    shot->position = state->position;
    shot->look_at = shot->body_anchor = state->centre;
    shot->has_look_at = true;
    if (shot->lens.orthographic) {
        shot->lens.half_height = camrig_max(half_height, 1e-4);
    }
    if (params->auto_clip) {
        shot->lens.near_plane = camrig_max(distance / VIEWER_DEPTH_RANGE, 1e-5);
        shot->lens.far_plane = camrig_max(camrig_max(distance, seat->fit.distance), 1e-5) * VIEWER_DEPTH_RANGE;
    }
}

static bool viewer_is_handled(const camrig_input *input) {
    return cr_is_turning(input) || input->zoom != 0 || !cr_is_zero(input->move) || input->pointer.drag_x != 0 ||
           input->pointer.drag_y != 0;
}

static void viewer_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    cr_viewer_state *state = stage->state;
    cr_plan_viewer_move(stage, context, shot);
    double share = 0;
    if (stage->snap || (state->move.active && context->input.elapsed > 0)) {
        share = cr_advance_turn(&state->move, stage->snap ? INFINITY : context->input.elapsed);
        cr_move_viewer_seat(&state->memory, stage->snap ? 1 : share);
    }
    state->leads = state->leads && !(context->input.elapsed > 0 && viewer_is_handled(&context->input));
    double zoom_before = state->shown_zoom;
    camrig_orbit view = viewer_steer(stage, context, shot, share);
    camrig_quat rotation = camrig_from_angles((camrig_angles){view.yaw, view.pitch});
    if (context->input.elapsed > 0) {
        viewer_pan(stage, context, shot, rotation, stage->snap ? 0 : view.zoom - zoom_before);
    }
    state->leads = state->leads && state->move.active;
    shot->rotation = camrig_rotation_from_frame(shot, rotation);
    cr_goal goal = {state->pivot.goal, cr_home_point(stage, shot)};
    viewer_show(stage->params, state, shot, cr_damp_pivot(&state->pivot, stage, context, goal));
}

static void viewer_export(const camrig_stage *stage, camrig_handoff *handoff) {
    const cr_viewer_state *state = stage->state;
    *handoff = cr_export_view(&state->steering, handoff->orbit);
    handoff->orbit.zoom = state->shown_zoom > 0 ? state->shown_zoom : handoff->orbit.zoom;
    handoff->position = state->position;
    handoff->pivot = state->centre;
    handoff->has_position = state->steering.damped.zoom > 0;
}

static void viewer_adopt(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                         const camrig_handoff *handoff) {
    const cr_viewer_params *params = stage->params;
    cr_steering_range range = cr_view_range(context, params->pitch_min, params->pitch_max, params->orbit_halflife);
    cr_adopt_view(&params->steering, &range, &((cr_viewer_state *)stage->state)->steering, shot, handoff);
}

static void viewer_draw(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                        const camrig_painter *painter) {
    (void)context;
    const cr_box *box = ((const cr_viewer_params *)stage->params)->box;
    const cr_viewer_state *state = stage->state;
    painter->line(painter->user, state->centre, state->position, CR_COLOUR_BOOM);
    if (box) {
        camrig_pose pose = {camrig_add(state->pivot.position, camrig_from_frame(shot, box->centre)), shot->frame};
        camrig_paint_box(painter, pose, box->size, CR_COLOUR_LIMIT);
    }
}

static camrig_result viewer_finish(void *object, camrig_error *error) {
    const cr_viewer_params *params = object;
    return cr_check_order(error, "pitch_min", params->pitch_min, "pitch_max", params->pitch_max);
}

static camrig_result viewer_check_box(void *object, camrig_error *error) {
    return camrig_length(((const cr_box *)object)->size) >= 1e-6
               ? CAMRIG_OK
               : camrig_fail(error, CAMRIG_INVALID, "size", "the box is empty, so there is nothing to fit");
}

static const camrig_field viewer_box_fields[] = {
    {CAMRIG_FIELD(cr_box, centre, OFFSET), .unit = "m", .help = "Its middle, measured from the target's position."},
    {CAMRIG_FIELD(cr_box, size, EXTENT), .unit = "m", .max = 1e7, .initial = {CAMRIG_VECTOR(1, 1, 1)},
     .help = "Its length along each axis."},
};

static const camrig_table viewer_box_table = {CAMRIG_TABLE(cr_box, viewer_box_fields), .finish = viewer_check_box};

static const camrig_field viewer_view_fields[] = {
    {CAMRIG_FIELD(cr_viewer_view, name, NAME), .help = "The signal that moves the camera here."},
    {"yaw", CAMRIG_FIELD_NUMBER, offsetof(cr_viewer_view, angles.yaw), .unit = "deg", .min = -360, .max = 360,
     .help = "How far the view is turned left."},
    {"pitch", CAMRIG_FIELD_NUMBER, offsetof(cr_viewer_view, angles.pitch), .unit = "deg", .min = -90, .max = 90,
     .help = "How far the view looks up."},
    {CAMRIG_FIELD(cr_viewer_view, zoom, NUMBER), .min = 1e-3, .max = 1000, .initial = {CAMRIG_NUMBER(1)},
     .help = "The view's size, as a multiple of the one that fits the box."},
    {CAMRIG_FIELD(cr_viewer_view, pan, OFFSET), .unit = "m",
     .help = "What it circles, measured from the box's middle."},
};

static const camrig_table viewer_view_table = {CAMRIG_TABLE(cr_viewer_view, viewer_view_fields)};

static const camrig_field viewer_view_field = {
    .name = "view", .kind = CAMRIG_FIELD_STRUCT, .table = &viewer_view_table, .help = "A view with a name."};

#define VIEWER_VIEW(name, yaw, pitch)                                                                                  \
    CR_MAP({"name", CAMRIG_TEXT(name)}, {"yaw", CAMRIG_NUMBER(yaw)}, {"pitch", CAMRIG_NUMBER(pitch)})

static const camrig_value viewer_default_views[] = {
    {VIEWER_VIEW("front", 0, 0)},  {VIEWER_VIEW("back", 180, 0)}, {VIEWER_VIEW("left", -90, 0)},
    {VIEWER_VIEW("right", 90, 0)}, {VIEWER_VIEW("top", 0, -90)},  {VIEWER_VIEW("bottom", 0, 90)},
};

static const camrig_field viewer_fields[] = {
    {CAMRIG_FIELD(cr_viewer_params, box, OPTIONAL), .table = &viewer_box_table,
     .help = "The model's bounds. The camera moves to fit them whenever they change, and on the signal \"fit\"."},
    {CAMRIG_FIELD(cr_viewer_params, fill, NUMBER), .unit = "screen", .min = 0.05, .max = 2,
     .initial = {CAMRIG_NUMBER(0.92)}, .help = "The share of the screen's width or height that a fitted box takes."},
    {CAMRIG_FIELD(cr_viewer_params, distance, LENGTH), .unit = "m", .min = 1e-3, .max = 1e6,
     .initial = {CAMRIG_NUMBER(5)}, .help = "Its usual distance while it has no box."},
    {CAMRIG_FIELD(cr_viewer_params, views, LIST), .element = &viewer_view_field, .max = 256,
     .initial = {CAMRIG_LIST(viewer_default_views)}, .help = "Views that a signal of the same name moves to."},
    {CAMRIG_FIELD(cr_viewer_params, move_time, NUMBER), .unit = "s", .min = 0.01, .max = 60,
     .initial = {CAMRIG_NUMBER(0.6)}, .help = "The time that a fit or a move to a view takes."},
    {CAMRIG_FIELD(cr_viewer_params, orbit_halflife, NUMBER), .unit = "s", .max = 1000, .initial = {CAMRIG_NUMBER(0.05)},
     .help = "The half-life of turning."},
    {CAMRIG_FIELD(cr_viewer_params, inertia, NUMBER), .unit = "s", .max = 10, .initial = {CAMRIG_NUMBER(0.12)},
     .help = "The half-life of coasting after the pointer lets go."},
    {CAMRIG_FIELD(cr_viewer_params, pan_speed, NUMBER), .unit = "screen/s", .max = 100, .initial = {CAMRIG_NUMBER(0.6)},
     .help = "How fast the move input pans, in heights of the screen."},
    {CAMRIG_FIELD(cr_viewer_params, auto_clip, BOOL), .initial = {CAMRIG_BOOL(true)},
     .help = "Sets the near and far planes by the distance, in place of the lens's."},
    CR_PITCH_LIMIT_FIELDS(cr_viewer_params, -90, 90),
    CR_STICK_FIELDS(cr_viewer_params),
    CR_WHEEL_FIELDS(cr_viewer_params, 0.15, 0.02, 20),
};

static const camrig_field viewer_state_fields[] = {
    CR_STEERING_STATE_FIELDS(cr_viewer_state),
    {CAMRIG_FIELD(cr_viewer_state, memory, NUMBER), .kept = true, .repeat = sizeof(cr_viewer_memory) / sizeof(double)},
    CR_PIVOT_FIELDS(cr_viewer_state, pivot),
    {CAMRIG_FIELD(cr_viewer_state, move.active, BOOL)},
    {CAMRIG_FIELD(cr_viewer_state, leads, BOOL)},
    {CAMRIG_FIELD(cr_viewer_state, asked, BOOL)},
    {CAMRIG_FIELD(cr_viewer_state, position, POINT)},
    {CAMRIG_FIELD(cr_viewer_state, centre, POINT), .help = "The point that it circles."},
};

const camrig_stage_type *cr_viewer_stage(void) {
    static const camrig_stage_type type = {
        .name = "viewer",
        .help = "Lets the player circle, pan and zoom round a model, and fits it to the screen. It needs no aim.",
        .phase = CAMRIG_PHASE_BODY,
        .params = {CAMRIG_TABLE(cr_viewer_params, viewer_fields), .finish = viewer_finish},
        .state = {CAMRIG_TABLE(cr_viewer_state, viewer_state_fields)},
        .target_optional = true,
        .evaluate = viewer_evaluate,
        .export_pose = viewer_export,
        .adopt_pose = viewer_adopt,
        .signal = cr_signal_viewer,
        .draw = viewer_draw,
    };
    return &type;
}
