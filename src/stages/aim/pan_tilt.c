#include "stages/bounds.h"
#include "stages/catalogue.h"
#include "stages/steering.h"

typedef struct {
    double yaw_min, yaw_max, pitch_min, pitch_max;
    cr_steering steering;
} pan_params;

typedef struct {
    cr_steering_state steering;
} pan_state;

static cr_steering_range pan_range(const camrig_stage *stage, const camrig_context *context) {
    const pan_params *params = stage->params;
    cr_steering_range range = cr_view_range(context, params->pitch_min, params->pitch_max, stage->routing->halflife);
    range.yaw_min = params->yaw_min;
    range.yaw_max = params->yaw_max;
    return range;
}

static void pan_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const pan_params *params = stage->params;
    pan_state *state = stage->state;
    cr_steering_range range = pan_range(stage, context);
    shot->rotation =
        cr_view_rotation(shot, cr_steer(&params->steering, &range, &state->steering, stage, context, shot));
}

static void pan_export(const camrig_stage *stage, camrig_handoff *handoff) {
    *handoff = cr_export_view(&((const pan_state *)stage->state)->steering, handoff->orbit);
}

static void pan_adopt(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                      const camrig_handoff *handoff) {
    const pan_params *params = stage->params;
    cr_steering_range range = pan_range(stage, context);
    cr_adopt_view(&params->steering, &range, &((pan_state *)stage->state)->steering, shot, handoff);
}

static camrig_result pan_finish(void *object, camrig_error *error) {
    const pan_params *params = object;
    camrig_result result = cr_check_order(error, "yaw_min", params->yaw_min, "yaw_max", params->yaw_max);
    return result ? result : cr_check_order(error, "pitch_min", params->pitch_min, "pitch_max", params->pitch_max);
}

static const camrig_field pan_fields[] = {
    CR_YAW_LIMIT_FIELDS(pan_params, 180),
    CR_PITCH_LIMIT_FIELDS(pan_params, -89, 89),
    CR_STICK_FIELDS(pan_params),
    CR_RECENTRE_FIELDS(pan_params),
};

static const camrig_field pan_state_fields[] = {CR_STEERING_STATE_FIELDS(pan_state)};

const camrig_stage_type *cr_pan_tilt_stage(void) {
    static const camrig_stage_type type = {
        .name = "pan_tilt",
        .help = "Lets the player look round, within limits.",
        .phase = CAMRIG_PHASE_AIM,
        .params = {CAMRIG_TABLE(pan_params, pan_fields), .finish = pan_finish},
        .state = {CAMRIG_TABLE(pan_state, pan_state_fields)},
        .target_optional = true,
        .evaluate = pan_evaluate,
        .export_pose = pan_export,
        .adopt_pose = pan_adopt,
    };
    return &type;
}
