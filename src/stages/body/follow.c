#include "stages/catalogue.h"

enum { FOLLOW_SPRING, FOLLOW_EXPONENTIAL };

typedef struct {
    int damping;
    double max_lag;
} follow_params;

typedef struct {
    camrig_vec3 position;
    camrig_vec3 velocity;
    camrig_vec3 pivot;
} follow_state;

static void follow_by_spring(follow_state *state, camrig_spring spring, camrig_vec3 previous, camrig_vec3 goal) {
    camrig_step_spring(&spring, &state->position.x, &state->velocity.x, previous.x, goal.x);
    camrig_step_spring(&spring, &state->position.y, &state->velocity.y, previous.y, goal.y);
    camrig_step_spring(&spring, &state->position.z, &state->velocity.z, previous.z, goal.z);
}

/* A spring on its leash moves with the goal, so it must not keep a speed of its own along the leash. */
static void follow_cap_lag(follow_state *state, double max_lag, camrig_vec3 previous, camrig_vec3 goal,
                           double elapsed) {
    camrig_vec3 lag = camrig_sub(state->position, goal);
    double length = camrig_length(lag);
    if (length <= max_lag || (elapsed == 0 && length <= max_lag + 1e-6)) {
        return;
    }
    camrig_vec3 outward = camrig_scale(lag, 1 / length);
    state->position = camrig_add_scaled(goal, outward, max_lag);
    if (elapsed > 0) {
        double goal_speed = camrig_dot(camrig_sub(goal, previous), outward) / elapsed;
        double excess = camrig_max(camrig_dot(state->velocity, outward) - goal_speed, 0);
        state->velocity = camrig_add_scaled(state->velocity, outward, -excess);
    }
}

static void follow_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const follow_params *params = stage->params;
    follow_state *state = stage->state;
    double halflife = stage->routing->halflife;
    camrig_vec3 goal = camrig_offset_point(stage, shot, &stage->target->pose);
    camrig_vec3 previous = camrig_offset_point(stage, shot, &stage->target->previous);
    if (stage->snap) {
        state->position = goal;
    } else if (params->damping == FOLLOW_SPRING) {
        follow_by_spring(state, camrig_make_spring(halflife, context->elapsed), previous, goal);
    } else {
        state->position =
            camrig_damp_vec3(camrig_make_damper(halflife, context->elapsed), state->position, previous, goal);
    }
    if (params->max_lag > 0) {
        follow_cap_lag(state, params->max_lag, previous, goal, context->elapsed);
    }
    state->pivot = stage->target->pose.position;
    shot->position = state->position;
    shot->body_anchor = goal;
}

static void follow_export(const camrig_stage *stage, camrig_handoff *handoff) {
    const follow_state *state = stage->state;
    *handoff = (camrig_handoff){.position = state->position, .pivot = state->pivot, .has_position = true};
}

static const char *const follow_dampings[] = {"spring", "exponential", NULL};

static const camrig_field follow_fields[] = {
    {CAMRIG_FIELD(follow_params, damping, CHOICE), .choices = follow_dampings,
     .help = "A spring eases in and out; exponential starts at full speed."},
    {CAMRIG_FIELD(follow_params, max_lag, LENGTH), .unit = "m", .max = 1e6,
     .help = "The farthest that it trails its goal; 0 for no limit."},
};

static const camrig_field follow_state_fields[] = {
    {CAMRIG_FIELD(follow_state, position, POINT)},
    {CAMRIG_FIELD(follow_state, velocity, OFFSET)},
    {CAMRIG_FIELD(follow_state, pivot, POINT)},
};

const camrig_stage_type *cr_follow_stage(void) {
    static const camrig_stage_type type = {
        .name = "follow",
        .help = "Trails the target at an offset.",
        .phase = CAMRIG_PHASE_BODY,
        .params = {CAMRIG_TABLE(follow_params, follow_fields)},
        .state = {CAMRIG_TABLE(follow_state, follow_state_fields)},
        .evaluate = follow_evaluate,
        .export_pose = follow_export,
    };
    return &type;
}
