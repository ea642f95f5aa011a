#include "stages/bounds.h"
#include "stages/catalogue.h"
#include "stages/drawing.h"
#include "stages/reposition/boom.h"
#include "stages/steering.h"

#include <string.h>

typedef struct {
    double side, reach, height, distance;
    double arm_halflife, turn_halflife;
    double yaw_min, yaw_max, pitch_min, pitch_max;
    double probe_radius;
    uint32_t mask;
    cr_boom_settings boom;
    cr_steering steering;
} shoulder_params;

typedef struct {
    cr_pivot pivot;
    cr_steering_state steering;
    camrig_vec3 arm; /* damped: to the right, back and up */
    cr_boom boom;
    bool swapped;
} shoulder_state;

static cr_steering_range shoulder_range(const camrig_stage *stage, const camrig_context *context) {
    const shoulder_params *params = stage->params;
    cr_steering_range range = cr_view_range(context, params->pitch_min, params->pitch_max, params->turn_halflife);
    range.yaw_min = params->yaw_min;
    range.yaw_max = params->yaw_max;
    return range;
}

static void shoulder_move_arm(const camrig_stage *stage, double elapsed) {
    const shoulder_params *params = stage->params;
    shoulder_state *state = stage->state;
    double side = state->swapped ? -params->side : params->side;
    camrig_vec3 arm = camrig_v3(side * params->reach, params->distance * state->steering.goal.zoom, params->height);
    state->arm =
        camrig_damp_vec3(camrig_make_damper(stage->snap ? 0 : params->arm_halflife, elapsed), state->arm, arm, arm);
}

/* The boom starts at the target itself and takes in the pivot's lag, which could lie inside a corner. */
static void shoulder_avoid_walls(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const shoulder_params *params = stage->params;
    shoulder_state *state = stage->state;
    double radius = camrig_max(params->probe_radius, cr_probe_least_radius(context, &shot->lens));
    cr_boom_input input = {.settings = &params->boom,
                           .probe = {context, params->mask, radius},
                           .shot = shot,
                           .feet = stage->target->pose.position,
                           .root = state->pivot.goal,
                           .wanted = shot->position,
                           .up = camrig_from_frame(shot, camrig_v3(0, 0, 1)),
                           .snap = stage->snap};
    if (stage->changed) {
        input.root_jump = camrig_sub(camrig_offset_point(stage, shot, &stage->target->previous), state->boom.root);
    }
    shot->cut = !cr_move_boom(&state->boom, &input) || shot->cut;
    shot->position = state->boom.solid.position;
    shot->boomless = params->mask != 0;
}

static void shoulder_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const shoulder_params *params = stage->params;
    shoulder_state *state = stage->state;
    cr_steering_range range = shoulder_range(stage, context);
    camrig_orbit view = cr_steer(&params->steering, &range, &state->steering, stage, context, shot);
    shoulder_move_arm(stage, context->elapsed);
    shot->body_anchor = cr_follow_pivot(&state->pivot, stage, context, shot);
    shot->rotation = cr_view_rotation(shot, view);
    camrig_vec3 elbow =
        camrig_add(shot->body_anchor, camrig_from_frame(shot, cr_on_ring(view.yaw, state->arm.x, state->arm.z)));
    shot->position = camrig_add_scaled(elbow, camrig_forward(shot->rotation), -state->arm.y);
    shoulder_avoid_walls(stage, context, shot);
}

static void shoulder_signal(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                            const camrig_signal *signal) {
    (void)context;
    (void)shot;
    shoulder_state *state = stage->state;
    state->swapped = state->swapped != (strcmp(signal->name.text, "swap_side") == 0);
}

static void shoulder_export(const camrig_stage *stage, camrig_handoff *handoff) {
    const shoulder_state *state = stage->state;
    *handoff = cr_export_view(&state->steering, handoff->orbit);
    handoff->has_zoom = ((const shoulder_params *)stage->params)->steering.zoom_step > 0;
    handoff->position = state->boom.solid.open;
    handoff->pivot = state->pivot.position;
    handoff->has_position = state->steering.damped.zoom > 0;
}

static void shoulder_adopt(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                           const camrig_handoff *handoff) {
    const shoulder_params *params = stage->params;
    cr_steering_range range = shoulder_range(stage, context);
    cr_adopt_view(&params->steering, &range, &((shoulder_state *)stage->state)->steering, shot, handoff);
}

static void shoulder_draw(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                          const camrig_painter *painter) {
    (void)context;
    (void)shot;
    const shoulder_state *state = stage->state;
    cr_draw_solid(&state->boom.solid, painter);
}

static camrig_result shoulder_finish(void *object, camrig_error *error) {
    const shoulder_params *params = object;
    camrig_result result = cr_check_order(error, "yaw_min", params->yaw_min, "yaw_max", params->yaw_max);
    return result ? result : cr_check_order(error, "pitch_min", params->pitch_min, "pitch_max", params->pitch_max);
}

static const camrig_field shoulder_fields[] = {
    {CAMRIG_FIELD(shoulder_params, side, NUMBER), .min = -1, .max = 1, .initial = {CAMRIG_NUMBER(1)},
     .help = "1 is the right shoulder and -1 the left. The signal swap_side mirrors it."},
    {CAMRIG_FIELD(shoulder_params, reach, LENGTH), .unit = "m", .max = 1e4, .initial = {CAMRIG_NUMBER(0.6)},
     .help = "How far to the side of the pivot the shoulder is."},
    {CAMRIG_FIELD(shoulder_params, height, LENGTH), .unit = "m", .min = -1e4, .max = 1e4,
     .help = "How far above the pivot the shoulder is."},
    {CAMRIG_FIELD(shoulder_params, distance, LENGTH), .unit = "m", .max = 1e4, .initial = {CAMRIG_NUMBER(2.5)},
     .help = "How far behind the shoulder the camera is."},
    {CAMRIG_FIELD(shoulder_params, arm_halflife, NUMBER), .unit = "s", .max = 1000, .initial = {CAMRIG_NUMBER(0.08)},
     .help = "The half-life of a change to the side, reach, height, distance or zoom."},
    {CAMRIG_FIELD(shoulder_params, turn_halflife, NUMBER), .unit = "s", .max = 1000,
     .help = "The half-life of the angles; 0 suits aiming."},
    CR_YAW_LIMIT_FIELDS(shoulder_params, 180),
    CR_PITCH_LIMIT_FIELDS(shoulder_params, -70, 70),
    {CAMRIG_FIELD(shoulder_params, probe_radius, LENGTH), .unit = "m", .max = 100, .initial = {CAMRIG_NUMBER(0.2)},
     .help = "How far the camera keeps from surfaces. It grows by itself to cover the near plane."},
    {.name = "release_halflife",
     .kind = CAMRIG_FIELD_NUMBER,
     .offset = offsetof(shoulder_params, boom.halflife),
     .unit = "s",
     .max = 1000,
     .initial = {CAMRIG_NUMBER(0.15)},
     .help = "The half-life of the arm's return after a surface has shortened it."},
    {CAMRIG_FIELD(shoulder_params, mask, MASK), .initial = {CAMRIG_NUMBER(UINT32_MAX)},
     .help = "The layers that shorten the arm; 0 casts nothing."},
    CR_BOOM_FIELDS(shoulder_params, 25),
    CR_STICK_FIELDS(shoulder_params),
    CR_RECENTRE_FIELDS(shoulder_params),
    CR_ZOOM_FIELDS(shoulder_params),
};

static const camrig_field shoulder_state_fields[] = {
    CR_PIVOT_FIELDS(shoulder_state, pivot),
    CR_BOOM_STATE_FIELDS(shoulder_state),
    {CAMRIG_FIELD(shoulder_state, swapped, BOOL), .kept = true, .help = "Whether swap_side has mirrored the side."},
    CR_STEERING_STATE_FIELDS(shoulder_state),
};

const camrig_stage_type *cr_shoulder_stage(void) {
    static const camrig_stage_type type = {
        .name = "shoulder",
        .help =
            "Looks over the target's shoulder where the player aims, on an arm that folds at walls. It needs no aim.",
        .phase = CAMRIG_PHASE_BODY,
        .params = {CAMRIG_TABLE(shoulder_params, shoulder_fields), .finish = shoulder_finish},
        .state = {CAMRIG_TABLE(shoulder_state, shoulder_state_fields)},
        .evaluate = shoulder_evaluate,
        .export_pose = shoulder_export,
        .adopt_pose = shoulder_adopt,
        .signal = shoulder_signal,
        .draw = shoulder_draw,
    };
    return &type;
}
