#include "stages/catalogue.h"
#include "stages/motion.h"

enum { ALIGN_HEADING, ALIGN_TRAVEL, ALIGN_VELOCITY, ALIGN_ROTATION };

/* A velocity can reverse between two ticks, so it is never followed rigidly. */
#define ALIGN_LEAST_HALFLIFE 0.02
/* The rig depends on this turning, so comfort slows it no further than this. */
#define ALIGN_LEAST_RATE 0.5

typedef struct {
    int to;
    double halflife, full_speed, roll, level_halflife;
} align_params;

/* Measured in the frame that the stage is given, so a warp leaves it alone. */
typedef struct {
    cr_attitude attitude;
    camrig_heading heading;
    bool started;
} align_state;

static camrig_quat align_yaw(double yaw) { return camrig_from_angles((camrig_angles){yaw, 0}); }

static camrig_quat align_pose_goal(const align_params *params, const camrig_context *context, const camrig_shot *shot,
                                   const camrig_pose *pose) {
    return params->to == ALIGN_ROTATION ? cr_level_bank(camrig_rotation_into_frame(shot, pose->rotation),
                                                        1 - params->roll * context->motion_scale)
                                        : align_yaw(cr_facing_yaw(shot, pose));
}

static camrig_vec3 align_velocity(const camrig_stage *stage, const camrig_shot *shot) {
    camrig_vec3 velocity = camrig_into_frame(shot, stage->target->velocity);
    velocity.z = ((const align_params *)stage->params)->to == ALIGN_TRAVEL ? 0 : velocity.z;
    return velocity;
}

static bool align_by_velocity(const align_params *params) {
    return params->to == ALIGN_TRAVEL || params->to == ALIGN_VELOCITY;
}

static void align_start(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot) {
    const align_params *params = stage->params;
    align_state *state = stage->state;
    camrig_quat goal = align_pose_goal(params, context, shot, &stage->target->pose);
    double yaw = cr_facing_yaw(shot, &stage->target->pose);
    if (align_by_velocity(params)) {
        goal = camrig_from_angles(camrig_angles_toward(align_velocity(stage, shot), (camrig_angles){yaw, 0}));
    }
    *state = (align_state){{goal, goal}, {yaw, false}, true};
}

static void align_follow_pose(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                              double time) {
    const align_params *params = stage->params;
    align_state *state = stage->state;
    const camrig_target *target = stage->target;
    bool near_pole = cr_level_length(cr_facing(shot, &target->pose)) < CR_POLE_LEVEL;
    camrig_turn_heading(&state->heading, cr_facing_yaw(shot, &target->pose), near_pole, context->elapsed);
    camrig_quat goal = params->to == ALIGN_ROTATION ? align_pose_goal(params, context, shot, &target->pose)
                                                    : align_yaw(state->heading.yaw);
    cr_follow_attitude(&state->attitude, goal, camrig_make_damper(params->halflife, time));
}

/* Rolls toward upright with the sine of the roll, and not at all while vertical: through a loop it has no pull. */
static camrig_quat align_right_itself(camrig_quat rotation, double halflife, double time) {
    double level = cr_level_length(camrig_forward(rotation));
    double roll = camrig_atan2(-camrig_right(rotation).z, camrig_up(rotation).z);
    double turn = cr_sine_pull(roll, camrig_make_damper(halflife, time * level));
    return camrig_normalize_quat(camrig_roll(rotation, -turn));
}

/* The velocity is the tick's mean, so it is the goal from the tick's start. */
static void align_follow_velocity(const camrig_stage *stage, const camrig_shot *shot, double time) {
    const align_params *params = stage->params;
    cr_attitude *attitude = &((align_state *)stage->state)->attitude;
    if (time == 0) {
        return;
    }
    camrig_vec3 velocity = align_velocity(stage, shot);
    camrig_vec3 forward = camrig_forward(attitude->rotation);
    double pace = camrig_min(camrig_length(velocity) / params->full_speed, 1);
    camrig_damper damper = camrig_make_damper(camrig_max(params->halflife, ALIGN_LEAST_HALFLIFE), time * pace);
    attitude->goal = params->to == ALIGN_TRAVEL
                         ? align_yaw(camrig_atan2(-velocity.x, velocity.y))
                         : camrig_multiply(cr_turn_between(forward, camrig_normalize(velocity, forward),
                                                           camrig_up(attitude->rotation)),
                                           attitude->rotation);
    cr_follow_attitude(attitude, attitude->goal, damper);
    if (params->to == ALIGN_VELOCITY) {
        attitude->rotation = align_right_itself(attitude->rotation, params->level_halflife, time);
    }
}

static void align_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    align_state *state = stage->state;
    double time = context->elapsed * camrig_mix(ALIGN_LEAST_RATE, 1, context->motion_scale);
    if (stage->target->present && !state->started) {
        align_start(stage, context, shot);
    } else if (stage->target->present && align_by_velocity(stage->params)) {
        align_follow_velocity(stage, shot, time);
    } else if (stage->target->present) {
        align_follow_pose(stage, context, shot, time);
    }
    if (state->started) {
        camrig_turn_frame(shot, camrig_rotation_from_frame(shot, state->attitude.rotation));
    }
}

static const char *const align_choices[] = {"heading", "travel", "velocity", "rotation", NULL};

static const camrig_field align_fields[] = {
    {CAMRIG_FIELD(align_params, to, CHOICE), .choices = align_choices,
     .help = "The target's heading or its direction of travel, both level; or its whole velocity or rotation."},
    {CAMRIG_FIELD(align_params, halflife, NUMBER), .unit = "s", .max = 1000, .initial = {CAMRIG_NUMBER(0.15)},
     .help = "The time to swing halfway round."},
    {CAMRIG_FIELD(align_params, full_speed, LENGTH), .unit = "m/s", .min = 0.01, .max = 1e4,
     .initial = {CAMRIG_NUMBER(4)}, .shown_when = "to=travel|velocity",
     .help = "Below this speed it swings more slowly, and at rest not at all."},
    {CAMRIG_FIELD(align_params, level_halflife, NUMBER), .unit = "s", .min = 0.01, .max = 1000,
     .initial = {CAMRIG_NUMBER(0.4)}, .shown_when = "to=velocity", .help = "The time to roll halfway back to upright."},
    {CAMRIG_FIELD(align_params, roll, NUMBER), .max = 1, .initial = {CAMRIG_NUMBER(1)}, .shown_when = "to=rotation",
     .help = "The share of a bank that it takes. It always goes along with a full roll or a loop."},
};

static const camrig_field align_state_fields[] = {
    {CAMRIG_FIELD(align_state, heading.catching_up, BOOL)},
    {CAMRIG_FIELD(align_state, started, BOOL)},
};

const camrig_stage_type *cr_align_stage(void) {
    static const camrig_stage_type type = {
        .name = "align",
        .help = "Turns the frame in which offsets, angles and the horizon are measured, to go with a vehicle.",
        .phase = CAMRIG_PHASE_FRAME,
        .params = {CAMRIG_TABLE(align_params, align_fields)},
        .state = {CAMRIG_TABLE(align_state, align_state_fields)},
        .evaluate = align_evaluate,
    };
    return &type;
}
