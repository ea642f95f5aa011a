#include "stages/catalogue.h"
#include "stages/noise/shake.h"

CR_FLATTEN static void perlin_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const cr_shake_params *params = stage->params;
    cr_advance_shake(stage->state, params->profile.data, context->elapsed * params->frequency_gain);
    camrig_noise noise = cr_sample_shake(stage->state, params->profile.data, params->seed, 0);
    cr_apply_shake(shot, &noise, params->amplitude_gain);
}

static const camrig_field perlin_fields[] = {CR_SHAKE_FIELDS("normal_mild")};
static const camrig_field perlin_state_fields[] = {{CR_SHAKE_CLOCK_FIELD}};

const camrig_stage_type *cr_perlin_noise_stage(void) {
    static const camrig_stage_type type = {
        .name = "perlin_noise",
        .help = "Shakes the camera all the time, as a hand or an engine would.",
        .phase = CAMRIG_PHASE_NOISE,
        .params = {CAMRIG_TABLE(cr_shake_params, perlin_fields)},
        .state = {CAMRIG_TABLE(cr_shake_clock, perlin_state_fields)},
        .evaluate = perlin_evaluate,
    };
    return &type;
}
