#include "camrig/aiming.h"
#include "stages/catalogue.h"

CR_FLATTEN static void look_at_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    camrig_vec3 point = camrig_offset_point(stage, shot, &stage->target->pose);
    camrig_vec3 previous = stage->changed ? camrig_offset_point(stage, shot, &stage->target->previous) : point;
    camrig_quat ideal = camrig_aim_at(stage->state, stage, context, shot, previous, point);
    shot->rotation = camrig_rotation_from_frame(shot, ideal);
    shot->look_at = point;
    shot->has_look_at = true;
}

static const camrig_field look_at_state_fields[] = {
    {CAMRIG_FIELD(camrig_aim_state, origin, POINT)},
    {CAMRIG_FIELD(camrig_aim_state, catching_up, BOOL)},
    {CAMRIG_FIELD(camrig_aim_state, wary, BOOL)},
};

const camrig_stage_type *cr_look_at_stage(void) {
    static const camrig_stage_type type = {
        .name = "look_at",
        .help = "Turns to face the target, with a level horizon.",
        .phase = CAMRIG_PHASE_AIM,
        .state = {CAMRIG_TABLE(camrig_aim_state, look_at_state_fields)},
        .evaluate = look_at_evaluate,
    };
    return &type;
}
