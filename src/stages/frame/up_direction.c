#include "camrig/services.h"
#include "stages/catalogue.h"
#include "stages/motion.h"

enum { UPWARD_DIRECTION, UPWARD_TARGET, UPWARD_PLANET };

typedef struct {
    int source;
    camrig_vec3 direction;
    camrig_id planet;
    double halflife;
} upward_params;

/* Measured in the frame that the stage is given, so a warp leaves it alone. */
typedef struct {
    camrig_quat turn;
    camrig_vec3 goal;
} upward_state;

/* Where the source gives no direction, the last one stands. */
static camrig_vec3 upward_goal(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                               const camrig_pose *target) {
    const upward_params *params = stage->params;
    camrig_vec3 last = ((const upward_state *)stage->state)->goal;
    camrig_pose planet;
    if (params->source == UPWARD_DIRECTION) {
        return camrig_normalize(params->direction, last);
    }
    if (!stage->target->present) {
        return last;
    }
    if (params->source == UPWARD_TARGET) {
        return camrig_into_frame(shot, camrig_up(target->rotation));
    }
    return camrig_sample_object(context, params->planet, &planet)
               ? camrig_normalize(camrig_into_frame(shot, camrig_sub(target->position, planet.position)), last)
               : last;
}

/* The frame takes the shortest turn each tick, so it never spins about its up, even over a planet's poles. */
static void upward_follow(upward_state *state, camrig_vec3 goal, camrig_damper damper) {
    camrig_vec3 up = camrig_up(state->turn);
    camrig_quat damped = cr_damp_turn(damper, camrig_arc(up, state->goal), camrig_arc(state->goal, goal));
    camrig_quat turn = camrig_arc(up, damper.alpha >= 1 ? goal : camrig_rotate(damped, up));
    state->turn = camrig_normalize_quat(camrig_multiply(turn, state->turn));
    state->goal = goal;
}

static void upward_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const upward_params *params = stage->params;
    upward_state *state = stage->state;
    if (stage->snap) {
        *state = (upward_state){camrig_identity(), {0, 0, 1}};
    } else if (stage->changed) {
        state->goal = upward_goal(stage, context, shot, &stage->target->previous);
    }
    camrig_vec3 goal = upward_goal(stage, context, shot, &stage->target->pose);
    if (stage->snap || !cr_is_idle_tick(stage, context, state->goal, goal)) {
        upward_follow(state, goal, camrig_make_damper(stage->snap ? 0 : params->halflife, context->elapsed));
    }
    camrig_turn_frame(shot, camrig_rotation_from_frame(shot, state->turn));
}

static const char *const upward_sources[] = {"direction", "target", "planet", NULL};

static const camrig_field upward_fields[] = {
    {CAMRIG_FIELD(upward_params, source, CHOICE), .choices = upward_sources,
     .help = "What up is: a direction that the game writes, the target's own up, or away from a planet."},
    {CAMRIG_FIELD(upward_params, direction, DIRECTION), .initial = {CAMRIG_VECTOR(0, 0, 1)},
     .shown_when = "source=direction", .help = "The opposite of gravity. Its length does not count."},
    {CAMRIG_FIELD(upward_params, planet, REFERENCE), .kinds = 1U << CAMRIG_OBJECT_ENTITY, .shown_when = "source=planet",
     .help = "The entity at the planet's centre."},
    {CAMRIG_FIELD(upward_params, halflife, NUMBER), .unit = "s", .max = 1000, .initial = {CAMRIG_NUMBER(0.2)},
     .help = "The time to turn halfway to a new up."},
};

const camrig_stage_type *cr_up_direction_stage(void) {
    static const camrig_stage_type type = {
        .name = "up_direction",
        .help = "Changes what every other stage takes for up, for walls, ceilings and small planets.",
        .phase = CAMRIG_PHASE_FRAME,
        .params = {CAMRIG_TABLE(upward_params, upward_fields)},
        .state = {.size = sizeof(upward_state)},
        .evaluate = upward_evaluate,
    };
    return &type;
}
