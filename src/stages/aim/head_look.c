#include "stages/catalogue.h"
#include "stages/motion.h"

typedef struct {
    double roll;
} head_params;

typedef struct {
    double pitch, roll;
} head_tilt;

typedef struct {
    cr_yaw yaw;
    head_tilt goal, tilt;
} head_state;

/* Roll is folded back past 90 degrees and fades out toward the poles, where it would otherwise jump. */
static head_tilt head_tilt_of(const camrig_stage *stage, const camrig_context *context, camrig_quat rotation) {
    const head_params *params = stage->params;
    double roll;
    double pitch = camrig_to_euler(rotation, &roll).pitch;
    double folded = fabs(roll) > 90 ? camrig_wrap(180 - roll) : roll;
    double fade = camrig_clamp((90 - fabs(pitch)) / (90 - CAMRIG_POLE_PITCH), 0, 1);
    return (head_tilt){pitch, folded * fade * params->roll * context->motion_scale};
}

static bool head_near_pole(head_tilt tilt) { return fabs(tilt.pitch) > CAMRIG_POLE_PITCH; }

static void head_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    head_state *state = stage->state;
    const camrig_target *head = stage->target;
    head_tilt goal = head_tilt_of(stage, context, camrig_rotation_into_frame(shot, head->pose.rotation));
    double yaw = cr_facing_yaw(shot, &head->pose);
    if (stage->snap) {
        *state = (head_state){.yaw.heading.yaw = yaw, .goal = goal, .tilt = goal};
    }
    camrig_damper damper = camrig_make_damper(stage->routing->halflife, context->elapsed);
    yaw =
        cr_follow_yaw(&state->yaw, yaw, head_near_pole(goal) || head_near_pole(state->goal), damper, context->elapsed);
    state->tilt.pitch = camrig_damp(damper, state->tilt.pitch, state->goal.pitch, goal.pitch);
    state->tilt.roll = camrig_damp(damper, state->tilt.roll, state->goal.roll, goal.roll);
    state->goal = goal;
    shot->rotation =
        camrig_rotation_from_frame(shot, camrig_from_euler((camrig_angles){yaw, state->tilt.pitch}, state->tilt.roll));
}

static const camrig_field head_fields[] = {
    {CAMRIG_FIELD(head_params, roll, NUMBER), .max = 1, .initial = {CAMRIG_NUMBER(1)},
     .help = "The share of the head's roll that it takes; 0 keeps the horizon level."},
};

static const camrig_field head_state_fields[] = {
    {CAMRIG_FIELD(head_state, yaw.heading.catching_up, BOOL)},
};

const camrig_stage_type *cr_head_look_stage(void) {
    static const camrig_stage_type type = {
        .name = "head_look",
        .help = "Looks the way that the target's head socket does, and stays upright.",
        .phase = CAMRIG_PHASE_AIM,
        .params = {CAMRIG_TABLE(head_params, head_fields)},
        .state = {CAMRIG_TABLE(head_state, head_state_fields)},
        .prefers_head = true,
        .evaluate = head_evaluate,
    };
    return &type;
}
