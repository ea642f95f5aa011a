#include "camrig/services.h"
#include "math/elementary.h"
#include "math/vectors.h"
#include "stages/catalogue.h"
#include "stages/steering.h"

/* In seconds: the turn home of a reset that has no way to travel. Any other is a cut. */
#define FLY_RESET_TIME 0.5

typedef struct {
    double speed;
    double turn_halflife;
    cr_steering steering;
} fly_params;

typedef struct {
    camrig_vec3 position, authored;
    camrig_vec3 velocity;
    cr_steering_state steering;
    bool flown;
} fly_state;

static cr_steering_range fly_range(const camrig_stage *stage, const camrig_context *context) {
    return cr_view_range(context, -90, 90, ((const fly_params *)stage->params)->turn_halflife);
}

/* Up is the frame's, whichever way it looks. A diagonal is no faster. */
static camrig_vec3 fly_wanted_velocity(const fly_params *params, const camrig_shot *shot, camrig_orbit view,
                                       camrig_vec3 move) {
    camrig_vec3 velocity =
        camrig_rotate(camrig_from_angles((camrig_angles){view.yaw, view.pitch}), camrig_v3(move.x, move.y, 0));
    velocity.z += move.z;
    return camrig_from_frame(shot, camrig_scale(velocity, params->speed / camrig_max(camrig_length(velocity), 1)));
}

/* The way covered is the wanted velocity's, less what the damper's lag has taken in. */
static void fly_advance(fly_state *state, double halflife, double dt, camrig_vec3 before, camrig_vec3 after) {
    camrig_vec3 velocity = camrig_damp_vec3(camrig_make_damper(halflife, dt), state->velocity, before, after);
    camrig_vec3 wanted_way = camrig_scale(camrig_add(before, after), dt / 2);
    camrig_vec3 way = camrig_add_scaled(wanted_way, camrig_sub(state->velocity, velocity), halflife / CR_LN2);
    state->position = camrig_add(state->position, way);
    state->velocity = velocity;
}

/* A write to the camera's position sends it there, as does a reset. */
static void fly_go_home(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    fly_state *state = stage->state;
    bool rewritten = (stage->changed || stage->snap) && camrig_distance(state->authored, shot->position) > CAMRIG_TOUCH;
    state->authored = shot->position;
    if (rewritten || context->input.reset || (stage->snap && !state->flown)) {
        shot->cut = shot->cut || !camrig_same_vec3(state->position, shot->position);
        state->position = shot->position;
        state->velocity = camrig_v3(0, 0, 0);
        state->flown = false;
    }
}

/* Its speed into what stopped it is lost, so that it leaves a wall as soon as the player asks. */
static void fly_yield(fly_state *state, const camrig_context *context, const camrig_shot *shot, camrig_vec3 from) {
    state->position = camrig_hold_back(context, shot, from);
    camrig_vec3 out = camrig_normalize(camrig_sub(state->position, shot->position), camrig_v3(0, 0, 0));
    state->velocity = camrig_add_scaled(state->velocity, out, -camrig_min(camrig_dot(state->velocity, out), 0));
}

static void fly_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const fly_params *params = stage->params;
    fly_state *state = stage->state;
    fly_go_home(stage, context, shot);
    cr_steering_range range = fly_range(stage, context);
    camrig_vec3 from = state->position;
    camrig_orbit last = state->steering.damped;
    cr_steering steering = params->steering;
    steering.reset_time = shot->cut ? 0 : FLY_RESET_TIME;
    camrig_orbit view = cr_steer(&steering, &range, &state->steering, stage, context, shot);
    if (context->dt > 0) {
        camrig_vec3 move = context->input.move;
        fly_advance(state, stage->routing->halflife, context->dt,
                    fly_wanted_velocity(params, shot, stage->snap ? view : last, move),
                    fly_wanted_velocity(params, shot, view, move));
        state->flown = state->flown || !cr_is_zero(move);
    }
    shot->position = state->position;
    shot->rotation = cr_view_rotation(shot, view);
    if (context->dt > 0 && !stage->snap) {
        fly_yield(state, context, shot, from);
    }
    shot->position = shot->body_anchor = state->position;
    shot->boomless = true;
}

static void fly_export(const camrig_stage *stage, camrig_handoff *handoff) {
    const fly_state *state = stage->state;
    *handoff = cr_export_view(&state->steering, handoff->orbit);
    handoff->position = handoff->pivot = state->position;
    handoff->has_position = state->steering.goal.started;
}

static void fly_adopt(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                      const camrig_handoff *handoff) {
    const fly_params *params = stage->params;
    fly_state *state = stage->state;
    cr_steering_range range = fly_range(stage, context);
    cr_adopt_view(&params->steering, &range, &state->steering, shot, handoff);
    if (handoff->has_position) {
        state->position = handoff->position;
        state->authored = shot->position;
        state->flown = true;
    }
}

static const camrig_field fly_fields[] = {
    {CAMRIG_FIELD(fly_params, speed, LENGTH), .unit = "m/s", .max = 1e6, .initial = {CAMRIG_NUMBER(8)},
     .help = "Its speed at full input. The stage's half-life is that of starting and stopping."},
    {CAMRIG_FIELD(fly_params, turn_halflife, NUMBER), .unit = "s", .max = 1000, .initial = {CAMRIG_NUMBER(0.02)},
     .help = "The half-life of its angles."},
    CR_STICK_FIELDS(fly_params),
};

static const camrig_field fly_state_fields[] = {
    {CAMRIG_FIELD(fly_state, position, POINT), .kept = true},
    {CAMRIG_FIELD(fly_state, authored, POINT), .kept = true},
    {CAMRIG_FIELD(fly_state, flown, BOOL), .kept = true},
    {CAMRIG_FIELD(fly_state, velocity, OFFSET)},
    CR_STEERING_STATE_FIELDS(fly_state),
};

const camrig_stage_type *cr_fly_stage(void) {
    static const camrig_stage_type type = {
        .name = "fly",
        .help = "Flies freely from the camera's authored pose, by the move input. It also turns the view, so it needs "
                "no aim.",
        .phase = CAMRIG_PHASE_BODY,
        .params = {CAMRIG_TABLE(fly_params, fly_fields)},
        .state = {CAMRIG_TABLE(fly_state, fly_state_fields)},
        .target_optional = true,
        .evaluate = fly_evaluate,
        .export_pose = fly_export,
        .adopt_pose = fly_adopt,
    };
    return &type;
}
