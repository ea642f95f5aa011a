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
    cr_attitude attitude;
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

/* The level way that the camera faces, as it will be once the frame has reached its goal. */
static camrig_vec3 upward_heading(const upward_state *state, const camrig_shot *shot, camrig_quat facing) {
    camrig_quat in_frame =
        camrig_multiply(camrig_inverse(state->attitude.rotation), camrig_rotation_into_frame(shot, facing));
    return camrig_rotate(state->attitude.goal, cr_on_ring(camrig_to_euler(in_frame, NULL).yaw + 90, 1, 0));
}

/* The goal takes the shortest turn, so it never spins about its up, even over a planet's poles. Turned over, it rolls
 * about the camera's heading, and so keeps that. */
static camrig_quat upward_turn_goal(upward_state *state, const camrig_shot *shot, camrig_quat facing, camrig_vec3 up) {
    if (camrig_same_vec3(up, state->goal)) {
        return state->attitude.goal;
    }
    camrig_quat turn = cr_turn_between(camrig_up(state->attitude.goal), up, upward_heading(state, shot, facing));
    state->goal = up;
    return camrig_normalize_quat(camrig_multiply(turn, state->attitude.goal));
}

static void upward_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const upward_params *params = stage->params;
    upward_state *state = stage->state;
    camrig_quat facing = stage->snap ? shot->rotation : context->start_rotation;
    if (stage->snap) {
        *state = (upward_state){{camrig_identity(), camrig_identity()}, {0, 0, 1}};
    }
    camrig_quat goal = upward_turn_goal(state, shot, facing, upward_goal(stage, context, shot, &stage->target->pose));
    cr_follow_attitude(&state->attitude, goal,
                       camrig_make_damper(stage->snap ? 0 : params->halflife, context->elapsed));
    camrig_turn_frame(shot, camrig_rotation_from_frame(shot, state->attitude.rotation));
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
