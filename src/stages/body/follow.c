#include "math/vectors.h"
#include "stages/body/handling.h"
#include "stages/catalogue.h"
#include "stages/framing/platforms.h"

enum { FOLLOW_SPRING, FOLLOW_EXPONENTIAL };

typedef struct {
    int damping;
    double max_lag;
    camrig_vec3 axis_damping;
    cr_platforms platforms;
    bool lock_x, lock_y, lock_z;
    bool by_axis; /* derived: some axis is treated unlike the others */
    cr_steering steering;
    double zoom_halflife;
} follow_params;

typedef struct {
    camrig_vec3 position;
    camrig_vec3 velocity;
    camrig_vec3 goal;
    camrig_quat frame; /* of the last tick, while damping by axis */
    cr_floor floor;
    cr_wheel wheel;
} follow_state;

static void follow_by_spring(follow_state *state, camrig_spring spring, camrig_vec3 previous, camrig_vec3 goal) {
    camrig_step_spring(&spring, &state->position.x, &state->velocity.x, previous.x, goal.x);
    camrig_step_spring(&spring, &state->position.y, &state->velocity.y, previous.y, goal.y);
    camrig_step_spring(&spring, &state->position.z, &state->velocity.z, previous.z, goal.z);
}

/* The speed from which a spring, this far from a goal that stops, comes to rest without passing it. */
static double follow_safe_speed(const camrig_stage *stage, double lag) {
    camrig_vec3 scale = ((const follow_params *)stage->params)->axis_damping;
    double slowest = stage->routing->halflife * camrig_max(scale.x, camrig_max(scale.y, scale.z));
    return slowest > 0 ? CAMRIG_SPRING_HALF * lag / slowest : INFINITY;
}

/* A spring on its leash takes the goal's speed along the leash, up to what it can stop from. */
CR_NOINLINE static void follow_cap_lag(const camrig_stage *stage, double max_lag, camrig_vec3 previous,
                                       camrig_vec3 goal, double elapsed) {
    follow_state *state = stage->state;
    camrig_vec3 lag = camrig_sub(state->position, goal);
    double length = camrig_length(lag);
    if (length <= max_lag || (elapsed == 0 && length <= max_lag + 1e-6)) {
        return;
    }
    camrig_vec3 outward = camrig_scale(lag, 1 / length);
    state->position = camrig_add_scaled(goal, outward, max_lag);
    if (elapsed > 0) {
        double goal_speed = camrig_dot(camrig_sub(goal, previous), outward) / elapsed;
        double speed = camrig_dot(state->velocity, outward);
        double allowed = camrig_max(camrig_min(speed, goal_speed), -follow_safe_speed(stage, max_lag));
        state->velocity = camrig_add_scaled(state->velocity, outward, allowed - speed);
    }
}

static camrig_vec3 follow_lock(const follow_params *params, const camrig_shot *shot, camrig_vec3 goal) {
    camrig_vec3 back = camrig_into_frame(shot, camrig_sub(shot->position, goal));
    back = camrig_v3(params->lock_x ? back.x : 0, params->lock_y ? back.y : 0, params->lock_z ? back.z : 0);
    return camrig_add(goal, camrig_from_frame(shot, back));
}

/* Adds up changes, so that a tick of no length leaves every bit as it was. */
static void follow_along(const camrig_stage *stage, camrig_vec3 axis, double halflife, double elapsed,
                         camrig_vec3 previous, camrig_vec3 goal) {
    follow_state *state = stage->state;
    double before = camrig_dot(camrig_sub(previous, state->position), axis);
    double after = camrig_dot(camrig_sub(goal, state->position), axis);
    double advance = 0;
    if (((const follow_params *)stage->params)->damping == FOLLOW_SPRING) {
        camrig_spring spring = camrig_make_spring(halflife, elapsed);
        double was = camrig_dot(state->velocity, axis);
        double speed = was;
        camrig_step_spring(&spring, &advance, &speed, before, after);
        state->velocity = camrig_add_scaled(state->velocity, axis, speed - was);
    } else {
        advance = camrig_damp(camrig_make_damper(halflife, elapsed), 0, before, after);
    }
    state->position = camrig_add_scaled(state->position, axis, advance);
}

/* A frame that is turning is taken halfway through the tick, which keeps long ticks on the path of short ones. */
CR_NOINLINE static camrig_vec3 follow_by_axis(const camrig_stage *stage, const camrig_context *context,
                                              const camrig_shot *shot, camrig_vec3 previous, camrig_vec3 free_goal) {
    const follow_params *params = stage->params;
    follow_state *state = stage->state;
    camrig_vec3 goal = follow_lock(params, shot, free_goal);
    if (stage->snap) {
        state->position = goal;
    } else if (!cr_is_idle_tick(stage, context, state->goal, goal)) {
        bool turning = !cr_same_quat(state->frame, shot->frame);
        camrig_quat axes = turning ? camrig_slerp(state->frame, shot->frame, 0.5) : shot->frame;
        camrig_vec3 halflives = camrig_scale(params->axis_damping, stage->routing->halflife);
        follow_along(stage, camrig_right(axes), halflives.x, context->elapsed, previous, goal);
        follow_along(stage, camrig_forward(axes), halflives.y, context->elapsed, previous, goal);
        follow_along(stage, camrig_up(axes), halflives.z, context->elapsed, previous, goal);
    }
    state->frame = shot->frame;
    return goal;
}

static inline void follow_evenly(const camrig_stage *stage, const camrig_context *context, camrig_vec3 previous,
                                 camrig_vec3 goal) {
    follow_state *state = stage->state;
    if (((const follow_params *)stage->params)->damping == FOLLOW_SPRING) {
        follow_by_spring(state, camrig_make_spring(stage->routing->halflife, context->elapsed), previous, goal);
    } else {
        state->position = camrig_damp_vec3(camrig_make_damper(stage->routing->halflife, context->elapsed),
                                           state->position, previous, goal);
    }
}

/* Moving in would not change what an orthographic lens shows. */
CR_NOINLINE static void follow_zoom(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const follow_params *params = stage->params;
    follow_state *state = stage->state;
    double zoom = cr_turn_wheel(&state->wheel, &params->steering, params->zoom_halflife, stage, context);
    if (shot->lens.orthographic) {
        shot->lens.half_height *= zoom;
        shot->slack.lens = camrig_max(1 - 1 / zoom, 0);
    } else if (zoom != 1) {
        const camrig_pose *target = &stage->target->pose;
        camrig_vec3 offset = camrig_sub(camrig_offset_point(stage, shot, target), target->position);
        shot->position = camrig_add_scaled(shot->position, offset, zoom - 1);
    }
}

CR_FLATTEN static void follow_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const follow_params *params = stage->params;
    follow_state *state = stage->state;
    cr_goal way = cr_floor_goal(&params->platforms, &state->floor, stage, context, shot, state->goal);
    camrig_vec3 goal = way.now;
    camrig_vec3 previous = way.previous;
    if (params->by_axis) {
        goal = follow_by_axis(stage, context, shot, previous, goal);
    } else if (stage->snap) {
        state->position = goal;
    } else {
        follow_evenly(stage, context, previous, goal);
    }
    if (params->max_lag > 0) {
        follow_cap_lag(stage, params->max_lag, previous, goal, context->elapsed);
    }
    state->goal = CR_VEC3_PARTS(goal);
    shot->position = CR_VEC3_PARTS(state->position);
    shot->body_anchor = CR_VEC3_PARTS(goal);
    if (state->wheel.goal > 0 || (context->input.zoom != 0 && params->steering.zoom_step > 0)) {
        follow_zoom(stage, context, shot);
    }
}

static void follow_export(const camrig_stage *stage, camrig_handoff *handoff) {
    const follow_state *state = stage->state;
    *handoff =
        (camrig_handoff){.position = state->position, .pivot = stage->target->pose.position, .has_position = true};
}

static camrig_result follow_finish(void *object, camrig_error *error) {
    (void)error;
    follow_params *params = object;
    params->by_axis = params->lock_x || params->lock_y || params->lock_z ||
                      !camrig_same_vec3(params->axis_damping, camrig_v3(1, 1, 1));
    return CAMRIG_OK;
}

static const char *const follow_dampings[] = {"spring", "exponential", NULL};

static const camrig_field follow_fields[] = {
    {CAMRIG_FIELD(follow_params, damping, CHOICE), .choices = follow_dampings,
     .help = "A spring eases in and out; exponential starts at full speed."},
    {CAMRIG_FIELD(follow_params, max_lag, LENGTH), .unit = "m", .max = 1e6,
     .help = "The farthest that it trails its goal; 0 for no limit."},
    {CAMRIG_FIELD(follow_params, axis_damping, PER_AXIS), .max = 100, .initial = {CAMRIG_VECTOR(1, 1, 1)},
     .help = "Multiplies the half-life along each axis of the frame; 0 follows that axis rigidly."},
    {CAMRIG_FIELD(follow_params, lock_x, BOOL), .axis = 1,
     .help = "Stays at the camera's authored position along this axis."},
    {CAMRIG_FIELD(follow_params, lock_y, BOOL), .axis = 2,
     .help = "Stays at the camera's authored position along this axis."},
    {CAMRIG_FIELD(follow_params, lock_z, BOOL), .axis = 3,
     .help = "Stays at the camera's authored position along this axis."},
    CR_PLATFORMS_FIELD(follow_params),
    CR_WHEEL_FIELDS(follow_params, 0, 0.25, 4),
};

static const camrig_field follow_state_fields[] = {
    {CAMRIG_FIELD(follow_state, position, POINT)},
    {CAMRIG_FIELD(follow_state, velocity, OFFSET)},
    {CAMRIG_FIELD(follow_state, goal, POINT)},
    {CAMRIG_FIELD(follow_state, frame, ROTATION)},
    {CAMRIG_FIELD(follow_state, wheel.goal, NUMBER), .kept = true, .help = "The zoom that input asks for."},
    CR_FLOOR_STATE_FIELD(follow_state),
};

const camrig_stage_type *cr_follow_stage(void) {
    static const camrig_stage_type type = {
        .name = "follow",
        .help = "Trails the target at an offset.",
        .phase = CAMRIG_PHASE_BODY,
        .params = {CAMRIG_TABLE(follow_params, follow_fields), .finish = follow_finish},
        .state = {CAMRIG_TABLE(follow_state, follow_state_fields)},
        .evaluate = follow_evaluate,
        .export_pose = follow_export,
    };
    return &type;
}
