#include "stages/body/handling.h"
#include "stages/catalogue.h"

typedef struct {
    cr_steering steering;
    double zoom_halflife;
} wheel_params;

static void wheel_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const wheel_params *params = stage->params;
    double zoom = cr_turn_wheel(stage->state, &params->steering, params->zoom_halflife, stage, context);
    shot->slack.lens = camrig_max(1 - 1 / zoom, 0);
    if (shot->lens.orthographic) {
        shot->lens.half_height *= zoom;
    } else if (zoom != 1) {
        shot->lens.fov = camrig_clamp(2 * camrig_atan2(camrig_tan(shot->lens.fov / 2) * zoom, 1), 0.1, 179);
    }
}

static const camrig_field wheel_fields[] = {
    CR_WHEEL_FIELDS(wheel_params, 0.15, 0.25, 4),
};

static const camrig_field wheel_state_fields[] = {
    {CAMRIG_FIELD(cr_wheel, goal, NUMBER), .kept = true, .help = "The zoom that input asks for."},
};

const camrig_stage_type *cr_zoom_stage(void) {
    static const camrig_stage_type type = {
        .name = "zoom",
        .help = "Lets the wheel change the size of an orthographic lens, or the field of view.",
        /* Before the body, whose zones are shares of the picture. */
        .phase = CAMRIG_PHASE_FRAME,
        .params = {CAMRIG_TABLE(wheel_params, wheel_fields)},
        .state = {CAMRIG_TABLE(cr_wheel, wheel_state_fields)},
        .evaluate = wheel_evaluate,
    };
    return &type;
}
