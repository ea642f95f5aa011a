#include "world/world.h"

/* Comparing bits keeps this off the floating-point units, which are what a tick waits for. */
static inline bool forecast_same(double a, double b) {
    uint64_t bits[2];
    memcpy(&bits[0], &a, sizeof a);
    memcpy(&bits[1], &b, sizeof b);
    return bits[0] == bits[1];
}

CR_NOINLINE static void forecast_fill(cr_forecast *forecast, int lane, double key, double elapsed) {
    if (forecast->elapsed != elapsed) {
        *forecast = (cr_forecast){.elapsed = elapsed};
    }
    double rate = key < 0 ? CAMRIG_SPRING_HALF / -key : CR_LN2 / key;
    camrig_damper decay = cr_decay(rate * elapsed);
    forecast->keys[lane] = key;
    forecast->rates[lane] = rate;
    forecast->alphas[lane] = decay.alpha;
    forecast->ramps[lane] = decay.ramp;
}

static inline camrig_damper forecast_decay(const camrig_context *context, int lane, double key) {
    cr_forecast *forecast = &context->world->forecast;
    if (CR_RARELY(!forecast_same(forecast->keys[lane], key) || !forecast_same(forecast->elapsed, context->elapsed))) {
        forecast_fill(forecast, lane, key, context->elapsed);
    }
    return (camrig_damper){forecast->alphas[lane], forecast->ramps[lane]};
}

camrig_damper camrig_stage_damper(const camrig_stage *stage, const camrig_context *context) {
    double halflife = stage->routing->halflife;
    if (halflife < CR_SHORTEST_HALFLIFE) {
        return (camrig_damper){1, 1};
    }
    return forecast_decay(context, stage->type->phase == CAMRIG_PHASE_AIM, halflife);
}

camrig_spring camrig_stage_spring(const camrig_stage *stage, const camrig_context *context) {
    double halflife = stage->routing->halflife;
    if (halflife < CR_SHORTEST_HALFLIFE) {
        return (camrig_spring){.rigid = true};
    }
    camrig_damper decay = forecast_decay(context, 0, -halflife);
    return cr_spring_of(context->world->forecast.rates[0], context->elapsed, decay);
}

CR_NOINLINE static void forecast_measure_lens(cr_known_reach *known, const camrig_lens *lens, double aspect) {
    *known = (cr_known_reach){*lens, aspect, camrig_near_reach(lens, aspect)};
}

double camrig_stage_near_reach(const camrig_context *context, const camrig_lens *lens) {
    cr_known_reach *known = &context->world->known_reach;
    if (CR_RARELY(!forecast_same(known->lens.fov, lens->fov) ||
                  !forecast_same(known->lens.near_plane, lens->near_plane) ||
                  !forecast_same(known->lens.half_height, lens->half_height) ||
                  known->lens.orthographic != lens->orthographic || !forecast_same(known->aspect, context->aspect))) {
        forecast_measure_lens(known, lens, context->aspect);
    }
    return known->reach;
}
