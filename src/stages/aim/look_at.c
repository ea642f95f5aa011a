#include "stages/catalogue.h"
#include "stages/framing/platforms.h"

typedef struct {
    cr_platforms platforms;
} look_at_params;

typedef struct {
    camrig_aim_state aim;
    cr_floor floor;
} look_at_state;

CR_FLATTEN static void look_at_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const look_at_params *params = stage->params;
    look_at_state *state = stage->state;
    cr_goal point = cr_floor_goal(&params->platforms, &state->floor, stage, context, shot, shot->look_at);
    camrig_quat ideal = camrig_aim_at(&state->aim, stage, context, shot, point.previous, point.now);
    shot->rotation = camrig_rotation_from_frame(shot, ideal);
    shot->look_at = point.now;
    shot->has_look_at = true;
}

static const camrig_field look_at_fields[] = {CR_PLATFORMS_FIELD(look_at_params)};

static const camrig_field look_at_state_fields[] = {
    {CAMRIG_FIELD(camrig_aim_state, origin, POINT)},
    {CAMRIG_FIELD(camrig_aim_state, catching_up, BOOL)},
    CR_FLOOR_STATE_FIELD(look_at_state),
};

const camrig_stage_type *cr_look_at_stage(void) {
    static const camrig_stage_type type = {
        .name = "look_at",
        .help = "Turns to face the target, with a level horizon.",
        .phase = CAMRIG_PHASE_AIM,
        .params = {CAMRIG_TABLE(look_at_params, look_at_fields)},
        .state = {CAMRIG_TABLE(look_at_state, look_at_state_fields)},
        .evaluate = look_at_evaluate,
    };
    return &type;
}
