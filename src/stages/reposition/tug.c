/* The two tug listeners, which sum the fields round the proxy into one damped point and a share of the way to it. */
#include "camrig/aiming.h"
#include "camrig/services.h"
#include "stages/catalogue.h"
#include "stages/channels.h"
#include "stages/motion.h"
#include "stages/notice.h"

#define TUG_DORMANT_BELOW 1e-5
/* Metres from the destination within which its bearing can change too fast to follow, and within which it has none. */
#define TUG_CLOSE 1.0
#define TUG_ARRIVED 1e-3
/* A turn stays on its side until the destination is this far round, and then comes back at this rate a second. */
#define TUG_LONGEST_TURN 270.0
#define TUG_UNWIND_RATE 60.0
/* Degrees. It sends the turn to a destination dead behind to the left, where rounding would otherwise choose. */
#define TUG_FIRST_TURN 1e-6

typedef struct {
    camrig_list channels;
    double halflife;
    double strength;
} tug_params;

/* All of tug_body's state, and the start of tug_aim's. */
typedef struct {
    camrig_vec3 point, goal_point;
    double influence;
    double ease_in; /* from 0 on waking, so that the pull starts with no speed even at a hard edge */
    double weight;  /* of all fields together */
    bool awake;
    bool told_of_no_proxy;
} tug_state;

/* Angles are in the frame. */
typedef struct {
    tug_state tug;
    camrig_heading incoming, goal_yaw, goal_pitch;
    double turn;      /* from the incoming yaw to the goal's, counted on past 180° */
    double unwinding; /* what is left to undo since `turn` last changed sides */
} tug_aim_state;

/* Returns the summed weight, and writes the weighted mean of the destinations unless that is 0. */
static double tug_gather(const camrig_stage *stage, const camrig_context *context, camrig_vec3 *mean) {
    const tug_params *params = stage->params;
    tug_state *state = stage->state;
    camrig_tug tugs[CAMRIG_MAX_CONTACTS];
    int count = camrig_find_tugs(context, tugs);
    cr_notice_inert(stage, context, &state->told_of_no_proxy, count < 0,
                    "the listener is inert: set \"tug_proxy\" on the target, on one of its descendants or on a "
                    "descendant of the camera");
    double weight = 0;
    for (int i = 0; i < count; i++) {
        if (cr_listens_to(params->channels, tugs[i].channels.items, tugs[i].channels.count)) {
            *mean = weight > 0 ? camrig_lerp(*mean, tugs[i].destination, tugs[i].weight / (weight + tugs[i].weight))
                               : CR_VEC3_PARTS(tugs[i].destination);
            weight += tugs[i].weight;
        }
    }
    return weight;
}

static void tug_wake(tug_state *state, camrig_vec3 point) {
    state->awake = true;
    state->point = state->goal_point = point;
    state->influence = 0;
    state->ease_in = 0;
}

/* Returns the share of the way to `point` that the camera should go. */
static double tug_advance(const camrig_stage *stage, const camrig_context *context) {
    const tug_params *params = stage->params;
    tug_state *state = stage->state;
    camrig_vec3 goal_point = CR_VEC3_PARTS(state->goal_point);
    double weight = tug_gather(stage, context, &goal_point);
    double goal = camrig_min(weight * params->strength, 1);
    double previous_goal = stage->snap ? goal : camrig_min(state->weight * params->strength, 1);
    state->weight = weight;
    if (!state->awake) {
        if (goal == 0) {
            return 0;
        }
        tug_wake(state, goal_point);
    }
    camrig_damper damper = camrig_make_damper(params->halflife, context->elapsed);
    state->influence = camrig_damp(damper, state->influence, previous_goal, goal);
    state->ease_in = camrig_damp(damper, state->ease_in, 1, 1);
    state->point = camrig_damp_vec3(damper, state->point, state->goal_point, goal_point);
    state->goal_point = CR_VEC3_PARTS(goal_point);
    if (goal == 0 && state->influence < TUG_DORMANT_BELOW) {
        state->awake = false;
        state->influence = 0;
    }
    return state->influence * state->ease_in;
}

CR_FLATTEN static void tug_body_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const tug_state *state = stage->state;
    double share = tug_advance(stage, context);
    if (share > 0) {
        camrig_vec3 pull = camrig_sub(state->point, shot->position);
        shot->position = camrig_add_scaled(shot->position, camrig_visible_part(shot, pull), share);
    }
}

/* Keeps to its side when the destination crosses behind, but does not wind up for ever as the camera circles. */
static void tug_count_turn(tug_aim_state *state, double share) {
    double shortest = camrig_wrap(state->goal_yaw.yaw - state->incoming.yaw);
    if (fabs(state->turn - shortest) < 180) {
        state->turn = shortest;
        return;
    }
    double laps = 360 * floor((state->turn - shortest) / 360 + 0.5);
    double jump = camrig_wrap(share * laps);
    state->turn = shortest + laps;
    /* It changes sides unseen where it can, but not for a rounding error. */
    if (fabs(state->turn) > TUG_LONGEST_TURN || (fabs(jump) < 1 && fabs(state->turn) > 180.001)) {
        state->turn = shortest;
        state->unwinding += jump;
    }
}

CR_NOINLINE static bool tug_is_rolled(const camrig_shot *shot) {
    double roll = 0;
    camrig_to_euler(camrig_rotation_into_frame(shot, shot->rotation), &roll);
    return fabs(roll) > 1;
}

/* Follows the incoming yaw and the destination's bearing, each at a limited rate where it is ill defined. Returns the
 * incoming pitch. */
static double tug_track(tug_aim_state *state, const camrig_shot *shot, double elapsed, bool woke) {
    camrig_angles incoming = camrig_to_euler(camrig_rotation_into_frame(shot, shot->rotation), NULL);
    camrig_angles last = woke ? incoming : (camrig_angles){state->goal_yaw.yaw, state->goal_pitch.yaw};
    camrig_vec3 way = camrig_into_frame(shot, camrig_sub(state->tug.point, shot->position));
    double distance_squared = camrig_dot(way, way);
    camrig_angles goal = distance_squared > TUG_ARRIVED * TUG_ARRIVED ? camrig_angles_toward(way, last) : last;
    if (woke) {
        state->incoming = (camrig_heading){incoming.yaw, false};
        state->goal_yaw = (camrig_heading){goal.yaw, false};
        state->goal_pitch = (camrig_heading){goal.pitch, false};
        state->turn = TUG_FIRST_TURN;
    }
    bool close = distance_squared < TUG_CLOSE * TUG_CLOSE;
    bool steep = camrig_max(fabs(goal.pitch), fabs(last.pitch)) > CAMRIG_POLE_PITCH;
    bool looping = fabs(incoming.pitch) > CAMRIG_POLE_PITCH && tug_is_rolled(shot);
    camrig_turn_heading(&state->incoming, incoming.yaw, looping, elapsed);
    camrig_turn_heading(&state->goal_yaw, goal.yaw, close || steep, elapsed);
    camrig_turn_heading(&state->goal_pitch, goal.pitch, close, elapsed);
    return incoming.pitch;
}

/* Yaw about the frame's up and pitch about a level axis, so that the horizon keeps the roll that it came with. */
static void tug_turn_view(camrig_shot *shot, double heading, camrig_angles turn) {
    camrig_vec3 right = cr_on_ring(heading, 1, 0);
    camrig_quat q = camrig_from_angles(turn);
    q = camrig_q(q.x * right.x - q.y * right.y, q.x * right.y + q.y * right.x, q.z, q.w);
    shot->rotation =
        camrig_rotation_from_frame(shot, camrig_multiply(q, camrig_rotation_into_frame(shot, shot->rotation)));
}

CR_FLATTEN static void tug_aim_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    tug_aim_state *state = stage->state;
    bool was_awake = state->tug.awake;
    double share = tug_advance(stage, context) * context->motion_scale;
    double most = TUG_UNWIND_RATE * context->elapsed;
    state->unwinding -= camrig_clamp(state->unwinding, -most, most);
    if (!state->tug.awake && state->unwinding == 0) {
        return;
    }
    double pitch = tug_track(state, shot, context->elapsed, state->tug.awake && !was_awake);
    tug_count_turn(state, share);
    tug_turn_view(shot, state->incoming.yaw,
                  (camrig_angles){share * state->turn + state->unwinding, share * (state->goal_pitch.yaw - pitch)});
}

static void tug_draw(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                     const camrig_painter *painter) {
    enum { PULL = 0xB07CE8 };
    const tug_state *state = stage->state;
    (void)context;
    if (state->awake) {
        painter->line(painter->user, shot->position, state->point, PULL);
        camrig_paint_sphere(painter, state->point, 0.05 + 0.25 * state->influence, PULL);
    }
}

static const camrig_field tug_fields[] = {
    {CR_CHANNELS_FIELD(tug_params),
     .help = "Only volumes that share one of these channels pull. With none, every volume does."},
    {CAMRIG_FIELD(tug_params, halflife, NUMBER), .unit = "s", .max = 60, .initial = {CAMRIG_NUMBER(0.4)},
     .help = "The time in which the pull goes halfway to a new strength or destination."},
    {CAMRIG_FIELD(tug_params, strength, NUMBER), .max = 100, .initial = {CAMRIG_NUMBER(1)},
     .help = "Multiplies the summed weight of the fields. The camera never goes past the destination."},
};

/* clang-format off */
#define TUG_STATE_FIELDS \
    {CAMRIG_FIELD(tug_state, point, POINT), .help = "The damped destination."}, \
    {CAMRIG_FIELD(tug_state, goal_point, POINT), .help = "The weighted mean of the fields' destinations."}, \
    {CAMRIG_FIELD(tug_state, influence, NUMBER), .help = "The damped strength of the pull, from 0 to 1."}, \
    {CAMRIG_FIELD(tug_state, awake, BOOL), .help = "False while it is dormant."}, \
    {CAMRIG_FIELD(tug_state, told_of_no_proxy, BOOL), .kept = true, .help = "It has no proxy, and has said so."}
/* clang-format on */

static const camrig_field tug_state_fields[] = {TUG_STATE_FIELDS};
static const camrig_field tug_aim_state_fields[] = {
    TUG_STATE_FIELDS,
    {CAMRIG_FIELD(tug_aim_state, incoming.catching_up, BOOL)},
    {CAMRIG_FIELD(tug_aim_state, goal_yaw.catching_up, BOOL)},
    {CAMRIG_FIELD(tug_aim_state, goal_pitch.catching_up, BOOL)},
};

const camrig_stage_type *cr_tug_body_stage(void) {
    static const camrig_stage_type type = {
        .name = "tug_body",
        .help = "Moves the camera toward the destination of the tug fields that its proxy is in.",
        .phase = CAMRIG_PHASE_PULL,
        .params = {CAMRIG_TABLE(tug_params, tug_fields)},
        .state = {CAMRIG_TABLE(tug_state, tug_state_fields)},
        .evaluate = tug_body_evaluate,
        .draw = tug_draw,
    };
    return &type;
}

const camrig_stage_type *cr_tug_aim_stage(void) {
    static const camrig_stage_type type = {
        .name = "tug_aim",
        .help = "Turns the view toward the destination of the tug fields that its proxy is in.",
        .phase = CAMRIG_PHASE_TURN,
        .params = {CAMRIG_TABLE(tug_params, tug_fields)},
        .state = {CAMRIG_TABLE(tug_aim_state, tug_aim_state_fields)},
        .evaluate = tug_aim_evaluate,
        .draw = tug_draw,
    };
    return &type;
}
