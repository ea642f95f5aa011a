#include "camrig/curves.h"
#include "stages/bounds.h"
#include "stages/catalogue.h"

typedef struct {
    double min_speed, max_speed, kick;
    int curve;
    double halflife;
} kick_params;

typedef struct {
    double kick;
} kick_state;

/* The speed is the tick's mean, so it is the goal from the tick's start. */
static void kick_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const kick_params *params = stage->params;
    kick_state *state = stage->state;
    double over = camrig_length(stage->target->velocity) - params->min_speed;
    double share = over / camrig_max(params->max_speed - params->min_speed, CAMRIG_TOUCH);
    double goal = params->kick * camrig_ease((camrig_curve)params->curve, share) * context->motion_scale;
    state->kick =
        camrig_damp(camrig_make_damper(stage->snap ? 0 : params->halflife, context->elapsed), state->kick, goal, goal);
    if (state->kick != 0) {
        shot->lens.fov = camrig_clamp(shot->lens.fov + state->kick, camrig_min(shot->lens.fov, 1), 179);
    }
}

static camrig_result kick_finish(void *object, camrig_error *error) {
    const kick_params *params = object;
    return cr_check_order(error, "min_speed", params->min_speed, "max_speed", params->max_speed);
}

static const camrig_field kick_fields[] = {
    {CAMRIG_FIELD(kick_params, min_speed, LENGTH), .unit = "m/s", .max = 1e6,
     .help = "Up to this speed the lens is as authored."},
    {CAMRIG_FIELD(kick_params, max_speed, LENGTH), .unit = "m/s", .max = 1e6, .initial = {CAMRIG_NUMBER(40)},
     .help = "From this speed on it has the whole kick."},
    {CAMRIG_FIELD(kick_params, kick, NUMBER), .unit = "deg", .min = -120, .max = 120, .initial = {CAMRIG_NUMBER(15)},
     .help = "What is added to the field of view. Comfort scales it."},
    {CAMRIG_FIELD(kick_params, curve, CURVE), .help = "How the kick grows between the two speeds."},
    {CAMRIG_FIELD(kick_params, halflife, NUMBER), .unit = "s", .max = 1000, .initial = {CAMRIG_NUMBER(0.3)},
     .help = "The time to widen or narrow halfway."},
};

static const camrig_field kick_state_fields[] = {
    {CAMRIG_FIELD(kick_state, kick, NUMBER), .unit = "deg", .help = "What is being added to the field of view."},
};

const camrig_stage_type *cr_speed_fov_stage(void) {
    static const camrig_stage_type type = {
        .name = "speed_fov",
        .help = "Widens the field of view as the target speeds up.",
        .phase = CAMRIG_PHASE_PULL,
        .params = {CAMRIG_TABLE(kick_params, kick_fields), .finish = kick_finish},
        .state = {CAMRIG_TABLE(kick_state, kick_state_fields)},
        .evaluate = kick_evaluate,
    };
    return &type;
}
