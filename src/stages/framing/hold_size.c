#include "stages/bounds.h"
#include "stages/catalogue.h"

typedef struct {
    double height, fill, halflife;
    double min_fov, max_fov;
} hold_params;

/* The tangent of half the field of view. */
typedef struct {
    double tangent, goal;
} hold_state;

static void hold_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const hold_params *params = stage->params;
    hold_state *state = stage->state;
    double half_height = params->height / (2 * params->fill);
    if (!stage->target->present) {
        return;
    }
    double distance = camrig_max(camrig_distance(stage->target->pose.position, shot->position), 1e-6);
    double goal =
        camrig_clamp(half_height / distance, camrig_tan(params->min_fov / 2), camrig_tan(params->max_fov / 2));
    bool fresh = state->goal == 0;
    state->tangent =
        fresh ? goal
              : camrig_damp(camrig_make_damper(params->halflife, context->elapsed), state->tangent, state->goal, goal);
    state->goal = goal;
    shot->lens.fov = 2 * camrig_atan2(state->tangent, 1);
}

static camrig_result hold_finish(void *object, camrig_error *error) {
    const hold_params *params = object;
    return cr_check_order(error, "min_fov", params->min_fov, "max_fov", params->max_fov);
}

static const camrig_field hold_fields[] = {
    {CAMRIG_FIELD(hold_params, height, LENGTH), .unit = "m", .min = 0.001, .max = 1e6, .initial = {CAMRIG_NUMBER(2)},
     .help = "How tall the target is."},
    {CAMRIG_FIELD(hold_params, fill, NUMBER), .unit = "screen", .min = 0.01, .max = 2, .initial = {CAMRIG_NUMBER(0.3)},
     .help = "The share of the screen's height that it takes."},
    {CAMRIG_FIELD(hold_params, halflife, NUMBER), .unit = "s", .max = 1000, .initial = {CAMRIG_NUMBER(0.2)},
     .help = "The time in which half of a change is made; 0 holds the size exactly."},
    {CAMRIG_FIELD(hold_params, min_fov, NUMBER), .unit = "deg", .min = 1, .max = 170, .initial = {CAMRIG_NUMBER(3)},
     .help = "The narrowest field of view."},
    {CAMRIG_FIELD(hold_params, max_fov, NUMBER), .unit = "deg", .min = 1, .max = 170, .initial = {CAMRIG_NUMBER(90)},
     .help = "The widest field of view."},
};

const camrig_stage_type *cr_hold_size_stage(void) {
    static const camrig_stage_type type = {
        .name = "hold_size",
        .help = "Zooms a perspective lens, so that the target keeps its size on the screen at any distance.",
        .phase = CAMRIG_PHASE_LENS,
        .params = {CAMRIG_TABLE(hold_params, hold_fields), .finish = hold_finish},
        .state = {.size = sizeof(hold_state)},
        .evaluate = hold_evaluate,
    };
    return &type;
}
