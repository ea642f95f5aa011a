#include "literals.h"
#include "stages/body/box_fit.h"
#include "stages/body/handling.h"
#include "stages/bounds.h"
#include "stages/catalogue.h"
#include "stages/drawing.h"

#include <string.h>

/* The near plane is the distance over this, and the far plane the distance times this. */
#define VIEWER_DEPTH_RANGE 100.0

typedef struct {
    camrig_name name;
    camrig_angles angles;
    double zoom;
    camrig_vec3 pan;
} viewer_view;

typedef struct {
    cr_steering steering;
    const cr_box *box;
    double fill, distance;
    double pitch_min, pitch_max;
    double orbit_halflife, zoom_halflife, inertia, move_time, pan_speed;
    bool auto_clip;
    camrig_list views;
} viewer_params;

/* What zoom 1 and no pan show. The centre is measured from the target, in the frame. */
typedef struct {
    camrig_vec3 centre;
    cr_box_fit fit;
} viewer_seat;

/* All that a fit depends on, beside the angles. */
typedef struct {
    cr_box box;
    double fill, distance, aspect, half_height, orthographic, shift_x, shift_y;
} viewer_basis;

/* It survives a snap, so it is plain numbers in the frame. */
typedef struct {
    viewer_basis basis;
    viewer_seat seat, next_seat;
    camrig_vec3 pan, next_pan;
    camrig_orbit next_view;
} viewer_memory;

typedef struct {
    cr_steering_state steering;
    cr_eased_zoom zoom;
    double shown_zoom;
    viewer_memory memory;
    cr_timed_turn move;
    bool leads; /* the move also sets the angles, zoom and pan, until the player takes over */
    bool asked; /* for a move, in this tick */
    cr_pivot pivot;
    camrig_vec3 spin, drift; /* of a throw: yaw and pitch, and half-heights in the camera's axes, each second */
    camrig_vec3 zoom_at;     /* the place in the picture that a zoom holds still */
    camrig_vec3 position, centre;
} viewer_state;

static camrig_angles viewer_chosen_angles(const viewer_state *state, const camrig_context *context) {
    const cr_steering_goal *goal = &state->steering.goal;
    if (state->leads) {
        return (camrig_angles){state->memory.next_view.yaw, state->memory.next_view.pitch};
    }
    return goal->started ? (camrig_angles){goal->centre.yaw + goal->yaw, goal->pitch} : context->authored;
}

static void viewer_ask(const camrig_stage *stage, camrig_angles angles, double zoom, camrig_vec3 pan) {
    const viewer_params *params = stage->params;
    viewer_state *state = stage->state;
    state->memory.next_view =
        (camrig_orbit){angles.yaw, camrig_clamp(angles.pitch, params->pitch_min, params->pitch_max),
                       camrig_clamp(zoom, params->steering.zoom_min, params->steering.zoom_max)};
    state->memory.next_pan = pan;
    state->asked = state->leads = true;
    state->spin = state->drift = state->zoom_at = camrig_v3(0, 0, 0);
}

static void viewer_signal(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                          const camrig_signal *signal) {
    (void)shot;
    const viewer_params *params = stage->params;
    const viewer_view *views = params->views.items;
    for (size_t i = 0; i < params->views.count; i++) {
        if (strcmp(views[i].name.text, signal->name.text) == 0) {
            viewer_ask(stage, views[i].angles, views[i].zoom, views[i].pan);
            return;
        }
    }
    if (strcmp(signal->name.text, "fit") == 0) {
        viewer_ask(stage, viewer_chosen_angles(stage->state, context), 1, camrig_v3(0, 0, 0));
    } else if (strcmp(signal->name.text, "home") == 0) {
        viewer_ask(stage, context->authored, 1, camrig_v3(0, 0, 0));
    }
}

static viewer_seat viewer_seat_for(const viewer_params *params, const camrig_context *context, const camrig_lens *lens,
                                   camrig_angles angles) {
    if (!params->box) {
        return (viewer_seat){.fit = {params->distance, camrig_half_height_at(lens, params->distance)}};
    }
    return (viewer_seat){params->box->centre, cr_fit_box(params->box->size, camrig_from_angles(angles), lens,
                                                         context->aspect, params->fill)};
}

static bool viewer_same_basis(const viewer_basis *a, const viewer_basis *b) {
    return a->fill == b->fill && a->distance == b->distance && a->aspect == b->aspect &&
           a->half_height == b->half_height && a->orthographic == b->orthographic && a->shift_x == b->shift_x &&
           a->shift_y == b->shift_y;
}

/* A new box is shown whole. A new screen or lens refits too, but leaves the player's zoom and pan. */
static void viewer_plan(const camrig_stage *stage, const camrig_context *context, const camrig_lens *lens) {
    const viewer_params *params = stage->params;
    viewer_state *state = stage->state;
    viewer_memory *memory = &state->memory;
    viewer_basis basis = {params->box ? *params->box : (cr_box){{0, 0, 0}, {0, 0, 0}},
                          params->fill,
                          params->distance,
                          context->aspect,
                          lens->orthographic ? lens->half_height : lens->fov,
                          lens->orthographic,
                          lens->shift_x,
                          lens->shift_y};
    bool new_box = !camrig_same_vec3(basis.box.size, memory->basis.box.size) ||
                   !camrig_same_vec3(basis.box.centre, memory->basis.box.centre);
    if (context->input.reset) {
        viewer_ask(stage, context->authored, 1, camrig_v3(0, 0, 0));
    } else if (new_box && !state->asked) {
        viewer_ask(stage, viewer_chosen_angles(state, context), 1, camrig_v3(0, 0, 0));
    }
    if (state->asked || !viewer_same_basis(&basis, &memory->basis)) {
        memory->basis = basis;
        memory->next_seat = viewer_seat_for(params, context, lens, viewer_chosen_angles(state, context));
        state->move = cr_start_turn(params->move_time);
        state->asked = false;
    }
}

/* By equal factors, so that a move from a ring to a ship spends its time evenly. */
static double viewer_mix_scale(double from, double to, double share) {
    return from * camrig_exp2(share * camrig_log2(to / from));
}

static void viewer_move_seat(viewer_memory *memory, double share) {
    cr_box_fit *fit = &memory->seat.fit;
    const cr_box_fit *next = &memory->next_seat.fit;
    if (share >= 1) {
        memory->seat = memory->next_seat;
        return;
    }
    memory->seat.centre = camrig_lerp(memory->seat.centre, memory->next_seat.centre, share);
    *fit = (cr_box_fit){viewer_mix_scale(fit->distance, next->distance, share),
                        viewer_mix_scale(fit->half_height, next->half_height, share),
                        camrig_mix(fit->right, next->right, share), camrig_mix(fit->up, next->up, share)};
}

/* The move and a throw turn it through the same input as the game's own calls would. */
static camrig_orbit viewer_steer(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                                 double share) {
    const viewer_params *params = stage->params;
    viewer_state *state = stage->state;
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
        input->turn =
            (camrig_turn){{state->steering.damped.yaw, state->steering.damped.pitch}, {next->yaw, next->pitch}, share};
    }
    camrig_orbit view = cr_steer(&params->steering, &range, &state->steering, stage, &led, shot);
    cr_steering_goal *goal = &state->steering.goal;
    view.zoom = cr_ease_zoom(&state->zoom, goal->zoom, params->zoom_halflife, stage, context);
    if (state->leads && share > 0) {
        /* The move is eased already, so it passes the spring by. */
        goal->zoom = state->zoom.goal = share < 1 ? viewer_mix_scale(goal->zoom, next->zoom, share) : next->zoom;
        view.zoom = goal->zoom * camrig_exp2(state->zoom.lag);
        state->memory.pan = camrig_lerp(state->memory.pan, state->memory.next_pan, share);
    }
    state->shown_zoom = view.zoom;
    return view;
}

/* How far the player slides the camera in this tick, in its own axes and in half-heights of the picture. */
static camrig_vec3 viewer_slide(const viewer_params *params, viewer_state *state, const camrig_context *context) {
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
    viewer_state *state = stage->state;
    const cr_box_fit *fit = &state->memory.seat.fit;
    if (context->input.zoom != 0 || pointer->state == CAMRIG_POINTER_DRAGGING) {
        state->zoom_at = pointer->state == CAMRIG_POINTER_AWAY
                             ? camrig_v3(0, 0, 0)
                             : camrig_add(camrig_picture_point(&shot->lens, context->aspect, pointer->x, pointer->y),
                                          camrig_v3(fit->right, 0, fit->up));
    }
    double zoom = state->shown_zoom;
    camrig_vec3 slide = camrig_scale(viewer_slide(stage->params, state, context), zoom - zoomed);
    slide = camrig_add_scaled(slide, state->zoom_at, -zoomed);
    if (!cr_is_zero(slide)) {
        state->memory.pan = camrig_add_scaled(state->memory.pan, camrig_rotate(rotation, slide), fit->half_height);
    }
}

static void viewer_show(const viewer_params *params, viewer_state *state, camrig_shot *shot, camrig_vec3 pivot) {
    const viewer_seat *seat = &state->memory.seat;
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
    viewer_state *state = stage->state;
    viewer_plan(stage, context, &shot->lens);
    double share = 0;
    if (stage->snap || (state->move.active && context->input.elapsed > 0)) {
        share = cr_advance_turn(&state->move, stage->snap ? INFINITY : context->input.elapsed);
        viewer_move_seat(&state->memory, stage->snap ? 1 : share);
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
    const viewer_state *state = stage->state;
    *handoff = cr_export_view(&state->steering, handoff->orbit);
    handoff->orbit.zoom = state->shown_zoom > 0 ? state->shown_zoom : handoff->orbit.zoom;
    handoff->position = state->position;
    handoff->pivot = state->centre;
    handoff->has_position = state->steering.damped.zoom > 0;
}

static void viewer_adopt(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                         const camrig_handoff *handoff) {
    const viewer_params *params = stage->params;
    cr_steering_range range = cr_view_range(context, params->pitch_min, params->pitch_max, params->orbit_halflife);
    cr_adopt_view(&params->steering, &range, &((viewer_state *)stage->state)->steering, shot, handoff);
}

static void viewer_draw(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                        const camrig_painter *painter) {
    (void)context;
    const cr_box *box = ((const viewer_params *)stage->params)->box;
    const viewer_state *state = stage->state;
    painter->line(painter->user, state->centre, state->position, CR_COLOUR_BOOM);
    if (box) {
        camrig_pose pose = {camrig_add(state->pivot.position, camrig_from_frame(shot, box->centre)), shot->frame};
        camrig_paint_box(painter, pose, box->size, CR_COLOUR_LIMIT);
    }
}

static camrig_result viewer_finish(void *object, camrig_error *error) {
    const viewer_params *params = object;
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
    {CAMRIG_FIELD(viewer_view, name, NAME), .help = "The signal that moves the camera here."},
    {"yaw", CAMRIG_FIELD_NUMBER, offsetof(viewer_view, angles.yaw), .unit = "deg", .min = -360, .max = 360,
     .help = "How far the view is turned left."},
    {"pitch", CAMRIG_FIELD_NUMBER, offsetof(viewer_view, angles.pitch), .unit = "deg", .min = -90, .max = 90,
     .help = "How far the view looks up."},
    {CAMRIG_FIELD(viewer_view, zoom, NUMBER), .min = 1e-3, .max = 1000, .initial = {CAMRIG_NUMBER(1)},
     .help = "The view's size, as a multiple of the one that fits the box."},
    {CAMRIG_FIELD(viewer_view, pan, OFFSET), .unit = "m", .help = "What it circles, measured from the box's middle."},
};

static const camrig_table viewer_view_table = {CAMRIG_TABLE(viewer_view, viewer_view_fields)};

static const camrig_field viewer_view_field = {
    .name = "view", .kind = CAMRIG_FIELD_STRUCT, .table = &viewer_view_table, .help = "A view with a name."};

#define VIEWER_VIEW(name, yaw, pitch)                                                                                  \
    CR_MAP({"name", CAMRIG_TEXT(name)}, {"yaw", CAMRIG_NUMBER(yaw)}, {"pitch", CAMRIG_NUMBER(pitch)})

static const camrig_value viewer_default_views[] = {
    {VIEWER_VIEW("front", 0, 0)},  {VIEWER_VIEW("back", 180, 0)}, {VIEWER_VIEW("left", -90, 0)},
    {VIEWER_VIEW("right", 90, 0)}, {VIEWER_VIEW("top", 0, -90)},  {VIEWER_VIEW("bottom", 0, 90)},
};

static const camrig_field viewer_fields[] = {
    {CAMRIG_FIELD(viewer_params, box, OPTIONAL), .table = &viewer_box_table,
     .help = "The model's bounds. The camera moves to fit them whenever they change, and on the signal \"fit\"."},
    {CAMRIG_FIELD(viewer_params, fill, NUMBER), .unit = "screen", .min = 0.05, .max = 2,
     .initial = {CAMRIG_NUMBER(0.92)}, .help = "The share of the screen's width or height that a fitted box takes."},
    {CAMRIG_FIELD(viewer_params, distance, LENGTH), .unit = "m", .min = 1e-3, .max = 1e6, .initial = {CAMRIG_NUMBER(5)},
     .help = "Its usual distance while it has no box."},
    {CAMRIG_FIELD(viewer_params, views, LIST), .element = &viewer_view_field, .max = 256,
     .initial = {CAMRIG_LIST(viewer_default_views)}, .help = "Views that a signal of the same name moves to."},
    {CAMRIG_FIELD(viewer_params, move_time, NUMBER), .unit = "s", .min = 0.01, .max = 60,
     .initial = {CAMRIG_NUMBER(0.6)}, .help = "The time that a fit or a move to a view takes."},
    {CAMRIG_FIELD(viewer_params, orbit_halflife, NUMBER), .unit = "s", .max = 1000, .initial = {CAMRIG_NUMBER(0.05)},
     .help = "The half-life of turning."},
    {CAMRIG_FIELD(viewer_params, inertia, NUMBER), .unit = "s", .max = 10, .initial = {CAMRIG_NUMBER(0.12)},
     .help = "The half-life of coasting after the pointer lets go."},
    {CAMRIG_FIELD(viewer_params, pan_speed, NUMBER), .unit = "screen/s", .max = 100, .initial = {CAMRIG_NUMBER(0.6)},
     .help = "How fast the move input pans, in heights of the screen."},
    {CAMRIG_FIELD(viewer_params, auto_clip, BOOL), .initial = {CAMRIG_BOOL(true)},
     .help = "Sets the near and far planes by the distance, in place of the lens's."},
    CR_PITCH_LIMIT_FIELDS(viewer_params, -90, 90),
    CR_STICK_FIELDS(viewer_params),
    CR_WHEEL_FIELDS(viewer_params, 0.02, 20),
};

static const camrig_field viewer_state_fields[] = {
    CR_STEERING_STATE_FIELDS(viewer_state),
    {CAMRIG_FIELD(viewer_state, memory, NUMBER), .kept = true, .repeat = sizeof(viewer_memory) / sizeof(double)},
    CR_PIVOT_FIELDS(viewer_state, pivot),
    {CAMRIG_FIELD(viewer_state, move.active, BOOL)},
    {CAMRIG_FIELD(viewer_state, leads, BOOL)},
    {CAMRIG_FIELD(viewer_state, asked, BOOL)},
    {CAMRIG_FIELD(viewer_state, position, POINT)},
    {CAMRIG_FIELD(viewer_state, centre, POINT), .help = "The point that it circles."},
};

const camrig_stage_type *cr_viewer_stage(void) {
    static const camrig_stage_type type = {
        .name = "viewer",
        .help = "Lets the player circle, pan and zoom round a model, and fits it to the screen. It needs no aim.",
        .phase = CAMRIG_PHASE_BODY,
        .params = {CAMRIG_TABLE(viewer_params, viewer_fields), .finish = viewer_finish},
        .state = {CAMRIG_TABLE(viewer_state, viewer_state_fields)},
        .target_optional = true,
        .evaluate = viewer_evaluate,
        .export_pose = viewer_export,
        .adopt_pose = viewer_adopt,
        .signal = viewer_signal,
        .draw = viewer_draw,
    };
    return &type;
}
