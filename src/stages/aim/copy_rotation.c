#include "stages/catalogue.h"
#include "stages/motion.h"

typedef struct {
    double roll;
} copy_params;

static camrig_quat copy_goal(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                             const camrig_pose *target) {
    double kept = ((const copy_params *)stage->params)->roll * context->motion_scale;
    return cr_level_bank(camrig_rotation_into_frame(shot, target->rotation), 1 - kept);
}

/* The attitude is in the frame, so a warp leaves it alone. */
static void copy_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    cr_attitude *attitude = stage->state;
    camrig_damper damper = cr_settling_damper(stage, context);
    camrig_quat rotation = cr_follow_attitude(attitude, copy_goal(stage, context, shot, &stage->target->pose), damper);
    camrig_quat authored = camrig_from_angles(context->authored);
    shot->rotation = camrig_rotation_from_frame(shot, camrig_multiply(rotation, authored));
}

static const camrig_field copy_fields[] = {
    {CAMRIG_FIELD(copy_params, roll, NUMBER), .max = 1, .initial = {CAMRIG_NUMBER(1)},
     .help = "The share of a bank that it takes. It always goes along with a full roll or a loop."},
};

const camrig_stage_type *cr_copy_rotation_stage(void) {
    static const camrig_stage_type type = {
        .name = "copy_rotation",
        .help = "Takes the target's rotation, even upside down, turned by the camera's authored yaw and pitch.",
        .phase = CAMRIG_PHASE_AIM,
        .params = {CAMRIG_TABLE(copy_params, copy_fields)},
        .state = {.size = sizeof(cr_attitude)},
        .evaluate = copy_evaluate,
    };
    return &type;
}
