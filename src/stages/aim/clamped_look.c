#include "camrig/services.h"
#include "math/vectors.h"
#include "stages/bounds.h"
#include "stages/catalogue.h"
#include "stages/drawing.h"
#include "stages/motion.h"

/* How far past the rear a target must go before the aim swings to its other limit. */
#define CLAMP_HYSTERESIS 10.0

typedef struct {
    double yaw_min, yaw_max, pitch_min, pitch_max;
    bool local_space;
} clamp_params;

/* Its yaws are measured from the middle of the envelope and never wrap, so no turn can cross the forbidden side. */
typedef struct {
    camrig_heading heading; /* the goal's yaw */
    double pitch;           /* the goal's */
    camrig_angles ideal;
    camrig_heading reaim; /* half of the yaw that the re-aim has been allowed */
    double middle;
} clamp_state;

typedef struct {
    camrig_quat mount; /* what the angles are measured in */
    double middle, reach;
    double pitch_min, pitch_max;
} clamp_envelope;

static bool clamp_is_local(const camrig_stage *stage, const camrig_context *context) {
    return ((const clamp_params *)stage->params)->local_space && context->body_target && context->body_target->present;
}

static clamp_envelope clamp_envelope_of(const camrig_stage *stage, const camrig_context *context,
                                        const camrig_shot *shot) {
    const clamp_params *params = stage->params;
    return (clamp_envelope){
        .mount = clamp_is_local(stage, context) ? context->body_target->pose.rotation : shot->frame,
        .middle = context->authored.yaw + (params->yaw_min + params->yaw_max) / 2,
        .reach = (params->yaw_max - params->yaw_min) / 2,
        .pitch_min = camrig_clamp(context->authored.pitch + params->pitch_min, -90, 90),
        .pitch_max = camrig_clamp(context->authored.pitch + params->pitch_max, -90, 90),
    };
}

static bool clamp_is_free(const clamp_envelope *envelope) { return envelope->reach >= 180; }

static camrig_angles clamp_inside(const clamp_envelope *envelope, camrig_angles angles) {
    return (camrig_angles){clamp_is_free(envelope) ? angles.yaw
                                                   : camrig_clamp(angles.yaw, -envelope->reach, envelope->reach),
                           camrig_clamp(angles.pitch, envelope->pitch_min, envelope->pitch_max)};
}

/* Limits that have just been narrowed are eased into, so until then they give way to where the aim already is. */
static camrig_angles clamp_inside_or_at(clamp_envelope envelope, camrig_angles held, camrig_angles angles) {
    envelope.reach = camrig_max(envelope.reach, fabs(held.yaw));
    envelope.pitch_min = camrig_min(envelope.pitch_min, held.pitch);
    envelope.pitch_max = camrig_max(envelope.pitch_max, held.pitch);
    return clamp_inside(&envelope, angles);
}

static camrig_quat clamp_rotation(const clamp_envelope *envelope, camrig_angles angles) {
    angles.yaw += envelope->middle;
    return camrig_multiply(envelope->mount, camrig_from_angles(angles));
}

typedef struct {
    camrig_angles angles; /* inside the envelope */
    bool may_jump;        /* near a pole, or round the back */
} clamp_goal;

static clamp_goal clamp_goal_toward(const clamp_envelope *envelope, const clamp_state *state, camrig_vec3 direction) {
    camrig_angles last = {envelope->middle + state->heading.yaw, state->pitch};
    camrig_angles angles = camrig_angles_toward(camrig_unrotate(envelope->mount, direction), last);
    angles.yaw = camrig_wrap(angles.yaw - envelope->middle);
    bool across = !clamp_is_free(envelope) && angles.yaw * state->heading.yaw < 0;
    bool held = across && fabs(angles.yaw) > 180 - CLAMP_HYSTERESIS;
    bool may_jump = fabs(angles.pitch) > CAMRIG_POLE_PITCH || (across && fabs(angles.yaw) > 90);
    angles.yaw = held ? (angles.yaw < 0 ? angles.yaw + 360 : angles.yaw - 360) : angles.yaw;
    return (clamp_goal){clamp_inside(envelope, angles), may_jump};
}

/* The yaws are measured from the middle, which a write may move. */
static void clamp_follow_middle(clamp_state *state, double middle) {
    if (middle != state->middle) {
        state->ideal.yaw = camrig_wrap(state->ideal.yaw + state->middle - middle);
        state->heading.yaw = camrig_wrap(state->heading.yaw + state->middle - middle);
    }
}

/* Returns how far the goal turned. Halved, limited yaws are too close for the short way to be round the back. */
static camrig_angles clamp_turn_goal(const clamp_envelope *envelope, clamp_state *state, clamp_goal goal,
                                     double elapsed) {
    double scale = clamp_is_free(envelope) ? 1 : 2;
    state->heading.yaw /= scale;
    camrig_angles turn = {
        scale * camrig_turn_heading(&state->heading, goal.angles.yaw / scale, goal.may_jump, elapsed / scale),
        goal.angles.pitch - state->pitch};
    state->heading.yaw *= scale;
    state->pitch = goal.angles.pitch;
    return turn;
}

/* The part of the goal's turn that the player's orbiting caused. */
static camrig_angles clamp_player_turn(const clamp_envelope *envelope, const clamp_state *state,
                                       const camrig_shot *shot, camrig_vec3 direction) {
    if (state->heading.catching_up || cr_is_zero(shot->input_shift)) {
        return (camrig_angles){0, 0};
    }
    clamp_goal unshifted = clamp_goal_toward(envelope, state, camrig_add(direction, shot->input_shift));
    return (camrig_angles){camrig_wrap(state->heading.yaw - unshifted.angles.yaw),
                           state->pitch - unshifted.angles.pitch};
}

static void clamp_damp(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                       const clamp_envelope *envelope, camrig_vec3 direction) {
    clamp_state *state = stage->state;
    camrig_angles error = {state->heading.yaw - state->ideal.yaw, state->pitch - state->ideal.pitch};
    error.yaw = clamp_is_free(envelope) ? camrig_wrap(error.yaw) : error.yaw;
    camrig_angles turn =
        clamp_turn_goal(envelope, state, clamp_goal_toward(envelope, state, direction), context->elapsed);
    camrig_angles player = clamp_player_turn(envelope, state, shot, direction);
    camrig_damper damper = camrig_make_damper(stage->routing->halflife, context->elapsed);
    camrig_angles ideal = {state->ideal.yaw + player.yaw +
                               camrig_damp(damper, 0, error.yaw, error.yaw + turn.yaw - player.yaw),
                           state->ideal.pitch + player.pitch +
                               camrig_damp(damper, 0, error.pitch, error.pitch + turn.pitch - player.pitch)};
    ideal.yaw = clamp_is_free(envelope) ? camrig_wrap(ideal.yaw) : ideal.yaw;
    bool rigid = damper.alpha >= 1;
    state->ideal =
        rigid ? (camrig_angles){state->heading.yaw, state->pitch} : clamp_inside_or_at(*envelope, state->ideal, ideal);
}

static void clamp_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    clamp_state *state = stage->state;
    clamp_envelope envelope = clamp_envelope_of(stage, context, shot);
    camrig_vec3 origin = camrig_aim_origin(stage, context, shot);
    camrig_vec3 point = camrig_offset_point(stage, shot, &stage->target->pose);
    if (stage->snap) {
        *state = (clamp_state){.pitch = context->authored.pitch};
        state->ideal = clamp_goal_toward(&envelope, state, camrig_sub(point, origin)).angles;
        state->heading.yaw = state->ideal.yaw;
        state->pitch = state->ideal.pitch;
    } else {
        clamp_follow_middle(state, envelope.middle);
        clamp_damp(stage, context, shot, &envelope, camrig_sub(point, origin));
    }
    state->middle = envelope.middle;
    shot->rotation = clamp_rotation(&envelope, state->ideal);
    shot->look_at = point;
    shot->has_look_at = true;
}

/* A re-aim that passes behind the camera swings to the other limit, as the goal would. */
static void clamp_limit_aim(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    clamp_state *state = stage->state;
    clamp_envelope envelope = clamp_envelope_of(stage, context, shot);
    camrig_angles held = {envelope.middle + state->ideal.yaw, state->ideal.pitch};
    camrig_angles angles = camrig_angles_toward(camrig_unrotate(envelope.mount, camrig_forward(shot->rotation)), held);
    double turn = camrig_wrap(angles.yaw - held.yaw);
    bool may_jump = (fabs(turn) > 90 && turn * state->reaim.yaw <= 0) || fabs(angles.pitch) > CAMRIG_POLE_PITCH;
    angles = clamp_inside_or_at(envelope, state->ideal, (camrig_angles){state->ideal.yaw + turn, angles.pitch});
    if (!clamp_is_free(&envelope)) {
        camrig_turn_heading(&state->reaim, (angles.yaw - state->ideal.yaw) / 2, may_jump && !stage->snap,
                            context->elapsed / 2);
        angles.yaw = state->ideal.yaw + 2 * state->reaim.yaw;
    }
    shot->rotation = clamp_rotation(&envelope, clamp_inside_or_at(envelope, state->ideal, angles));
}

static void clamp_draw(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                       const camrig_painter *painter) {
    enum { PIECES = 24 };
    clamp_envelope envelope = clamp_envelope_of(stage, context, shot);
    camrig_vec3 last[2] = {shot->position, shot->position};
    for (int i = 0; i <= PIECES; i++) {
        for (int edge = 0; edge < 2; edge++) {
            camrig_angles angles = {envelope.reach * (2.0 * i / PIECES - 1),
                                    edge ? envelope.pitch_max : envelope.pitch_min};
            camrig_vec3 point = camrig_add(shot->position, camrig_forward(clamp_rotation(&envelope, angles)));
            painter->line(painter->user, last[edge], point, CR_COLOUR_LIMIT);
            last[edge] = point;
        }
    }
    painter->line(painter->user, last[0], shot->position, CR_COLOUR_LIMIT);
    painter->line(painter->user, last[1], shot->position, CR_COLOUR_LIMIT);
}

static camrig_result clamp_finish(void *object, camrig_error *error) {
    const clamp_params *params = object;
    camrig_result result = cr_check_order(error, "yaw_min", params->yaw_min, "yaw_max", params->yaw_max);
    return result ? result : cr_check_order(error, "pitch_min", params->pitch_min, "pitch_max", params->pitch_max);
}

static const camrig_field clamp_fields[] = {
    CR_YAW_LIMIT_FIELDS(clamp_params, 90),
    {CAMRIG_FIELD(clamp_params, pitch_min, NUMBER), .unit = "deg", .min = -180, .max = 180,
     .initial = {CAMRIG_NUMBER(-45)}, .help = "The lowest that it looks, from the camera's authored pitch."},
    {CAMRIG_FIELD(clamp_params, pitch_max, NUMBER), .unit = "deg", .min = -180, .max = 180,
     .initial = {CAMRIG_NUMBER(45)}, .help = "The highest that it looks, from the camera's authored pitch."},
    {CAMRIG_FIELD(clamp_params, local_space, BOOL),
     .help = "Whether the authored facing and the limits turn with the body's target, as on a vehicle."},
};

static const camrig_field clamp_state_fields[] = {
    {CAMRIG_FIELD(clamp_state, heading.catching_up, BOOL)},
    {CAMRIG_FIELD(clamp_state, reaim.catching_up, BOOL)},
};

const camrig_stage_type *cr_clamped_look_stage(void) {
    static const camrig_stage_type type = {
        .name = "clamped_look",
        .help = "Turns to face the target, but only so far from the camera's authored facing.",
        .phase = CAMRIG_PHASE_AIM,
        .params = {CAMRIG_TABLE(clamp_params, clamp_fields), .finish = clamp_finish},
        .state = {CAMRIG_TABLE(clamp_state, clamp_state_fields)},
        .evaluate = clamp_evaluate,
        .limit_aim = clamp_limit_aim,
        .draw = clamp_draw,
    };
    return &type;
}
