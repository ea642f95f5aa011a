#include "camrig/services.h"
#include "stages/catalogue.h"
#include "stages/drawing.h"
#include "stages/framing/platforms.h"

typedef struct {
    double yaw, pitch, radius;
} orbit_seat;

typedef struct {
    orbit_seat seat;
    cr_platforms platforms;
} orbit_params;

typedef struct {
    cr_pivot pivot;
    camrig_vec3 position;
    cr_floor floor;
    orbit_seat seat; /* damped, so that a change travels on the arc */
    bool placed;
} orbit_state;

static void orbit_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const orbit_params *params = stage->params;
    orbit_state *state = stage->state;
    orbit_seat *seat = &state->seat;
    camrig_damper damper = cr_settling_damper(stage, context);
    seat->yaw =
        damper.alpha >= 1 ? params->seat.yaw : seat->yaw + damper.alpha * camrig_wrap(params->seat.yaw - seat->yaw);
    seat->pitch = camrig_damp(damper, seat->pitch, params->seat.pitch, params->seat.pitch);
    seat->radius = camrig_damp(damper, seat->radius, params->seat.radius, params->seat.radius);
    camrig_vec3 outward = camrig_direction((camrig_angles){seat->yaw - 90, seat->pitch});
    cr_goal goal = cr_floor_goal(&params->platforms, &state->floor, stage, context, shot, state->pivot.goal);
    shot->body_anchor = cr_damp_pivot(&state->pivot, stage, context, goal);
    state->position = camrig_add_scaled(shot->body_anchor, camrig_from_frame(shot, outward), seat->radius);
    state->placed = true;
    shot->position = state->position;
}

static void orbit_export(const camrig_stage *stage, camrig_handoff *handoff) {
    const orbit_state *state = stage->state;
    const orbit_seat *seat = state->placed ? &state->seat : &((const orbit_params *)stage->params)->seat;
    *handoff = (camrig_handoff){.position = state->position,
                                .pivot = state->pivot.position,
                                .orbit = {camrig_wrap(seat->yaw), seat->pitch, 1},
                                .has_position = state->placed,
                                .has_orbit = true};
}

static void orbit_draw(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                       const camrig_painter *painter) {
    (void)context;
    const orbit_state *state = stage->state;
    camrig_vec3 boom = camrig_into_frame(shot, camrig_sub(state->position, state->pivot.position));
    cr_paint_ring(painter, shot, state->pivot.position, cr_level_length(boom), boom.z, CR_COLOUR_PATH);
    painter->line(painter->user, state->pivot.position, state->position, CR_COLOUR_BOOM);
}

static const camrig_field orbit_fields[] = {
    {CAMRIG_FIELD(orbit_seat, yaw, NUMBER), .unit = "deg", .min = -1e6, .max = 1e6, .initial = {CAMRIG_NUMBER(-90)},
     .help = "Where the camera sits: 0 on the pivot's right, -90 behind it."},
    {CAMRIG_FIELD(orbit_seat, pitch, NUMBER), .unit = "deg", .min = -89, .max = 89, .initial = {CAMRIG_NUMBER(20)},
     .help = "How far above the pivot's level it sits."},
    {CAMRIG_FIELD(orbit_seat, radius, LENGTH), .unit = "m", .max = 1e6, .initial = {CAMRIG_NUMBER(5)},
     .help = "Its distance from the pivot."},
    CR_PLATFORMS_FIELD(orbit_params),
};

static const camrig_field orbit_state_fields[] = {
    CR_PIVOT_FIELDS(orbit_state, pivot),
    {CAMRIG_FIELD(orbit_state, position, POINT)},
    {CAMRIG_FIELD(orbit_state, placed, BOOL)},
    CR_FLOOR_STATE_FIELD(orbit_state),
};

const camrig_stage_type *cr_orbit_stage(void) {
    static const camrig_stage_type type = {
        .name = "orbit",
        .help = "Sits at fixed angles and a fixed distance from the target.",
        .phase = CAMRIG_PHASE_BODY,
        .params = {CAMRIG_TABLE(orbit_params, orbit_fields)},
        .state = {CAMRIG_TABLE(orbit_state, orbit_state_fields)},
        .evaluate = orbit_evaluate,
        .export_pose = orbit_export,
        .draw = orbit_draw,
    };
    return &type;
}
