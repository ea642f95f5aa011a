#include "camrig/services.h"
#include "stages/catalogue.h"
#include "stages/drawing.h"
#include "stages/motion.h"

/* Nearer than this, the line between the fighters may spin, as when one leaps over the other. */
#define LOCK_CLOSE 1.0

/* Where the camera stands and what it must hold in view. It is damped, so that a write glides. */
typedef struct {
    double angle, pitch, distance, bias, radius, fill;
} lock_layout;

typedef struct {
    camrig_id opponent;
    lock_layout layout;
    double turn_halflife;
} lock_params;

typedef struct {
    cr_pivot hero, opponent;
    cr_yaw yaw;
    lock_layout layout;
    camrig_vec3 position;
    camrig_orbit orbit;
    camrig_id locked; /* zero while there is no opponent */
} lock_state;

static void lock_ease_layout(lock_layout *layout, const lock_layout *goal, camrig_damper damper) {
    layout->angle = camrig_damp(damper, layout->angle, goal->angle, goal->angle);
    layout->pitch = camrig_damp(damper, layout->pitch, goal->pitch, goal->pitch);
    layout->distance = camrig_damp(damper, layout->distance, goal->distance, goal->distance);
    layout->bias = camrig_damp(damper, layout->bias, goal->bias, goal->bias);
    layout->radius = camrig_damp(damper, layout->radius, goal->radius, goal->radius);
    layout->fill = camrig_damp(damper, layout->fill, goal->fill, goal->fill);
}

/* Returns whether it is another opponent than before. Without one, the point closes on the target's own. */
static bool lock_follow_opponent(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot) {
    const lock_params *params = stage->params;
    lock_state *state = stage->state;
    camrig_pose pose;
    bool found = camrig_sample_object(context, params->opponent, &pose);
    camrig_id locked = found ? params->opponent : (camrig_id){0, 0};
    bool swapped = !camrig_same_id(locked, state->locked);
    camrig_vec3 goal = found ? camrig_offset_point(stage, shot, &pose) : state->hero.goal;
    camrig_damper damper = cr_settling_damper(stage, context);
    cr_pivot *opponent = &state->opponent;
    opponent->position = camrig_damp_vec3(damper, opponent->position, swapped ? goal : opponent->goal, goal);
    opponent->goal = goal;
    state->locked = locked;
    return swapped;
}

/* Along the line to the opponent, or else the way that the target faces. */
static double lock_follow_line(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                               camrig_damper damper, bool jumped) {
    lock_state *state = stage->state;
    bool locked = camrig_is_id(state->locked);
    camrig_vec3 line = locked ? camrig_into_frame(shot, camrig_sub(state->opponent.goal, state->hero.goal))
                              : cr_facing(shot, &stage->target->pose);
    double level = cr_level_length(line);
    bool close = level < (locked ? LOCK_CLOSE : CR_POLE_LEVEL);
    if (stage->snap) {
        state->yaw.heading.yaw = cr_facing_yaw(shot, &stage->target->pose);
    }
    double goal = level > CAMRIG_TOUCH ? camrig_atan2(-line.x, line.y) : state->yaw.heading.yaw;
    if (stage->snap || (jumped && !close)) {
        cr_step_yaw(&state->yaw, goal);
    }
    return cr_follow_yaw(&state->yaw, goal, close, damper, context->elapsed);
}

/* How far behind the centre the eye must be for a sphere at `local`, in the view's axes, to be inside the slopes. */
static double lock_distance_to_fit(camrig_vec3 local, double radius, double across, double up) {
    double for_width = (fabs(local.x) + radius * sqrt(1 + across * across)) / across;
    double for_height = (fabs(local.z) + radius * sqrt(1 + up * up)) / up;
    return camrig_max(for_width, for_height) - local.y;
}

static double lock_distance(const lock_state *state, const camrig_shot *shot, double aspect) {
    const lock_layout *layout = &state->layout;
    camrig_vec3 hero = camrig_unrotate(shot->rotation, camrig_sub(state->hero.position, shot->look_at));
    camrig_vec3 opponent = camrig_unrotate(shot->rotation, camrig_sub(state->opponent.position, shot->look_at));
    double up = layout->fill * camrig_tan(shot->lens.fov / 2);
    double fitting = camrig_max(lock_distance_to_fit(hero, layout->radius, up * aspect, up),
                                lock_distance_to_fit(opponent, layout->radius, up * aspect, up));
    return camrig_max(fitting, layout->distance - hero.y);
}

static void lock_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const lock_params *params = stage->params;
    lock_state *state = stage->state;
    shot->body_anchor = cr_follow_pivot(&state->hero, stage, context, shot);
    bool swapped = lock_follow_opponent(stage, context, shot);
    camrig_damper damper = camrig_make_damper(stage->snap ? 0 : params->turn_halflife, context->elapsed);
    lock_ease_layout(&state->layout, &params->layout, damper);
    double yaw = lock_follow_line(stage, context, shot, damper, swapped) + state->layout.angle;
    state->orbit = (camrig_orbit){camrig_wrap(yaw - 90), state->layout.pitch, 1};
    shot->rotation = camrig_rotation_from_frame(shot, camrig_from_angles((camrig_angles){yaw, -state->layout.pitch}));
    shot->look_at = camrig_lerp(state->hero.position, state->opponent.position, state->layout.bias);
    shot->has_look_at = true;
    state->position =
        camrig_add_scaled(shot->look_at, camrig_forward(shot->rotation), -lock_distance(state, shot, context->aspect));
    shot->position = state->position;
}

static void lock_export(const camrig_stage *stage, camrig_handoff *handoff) {
    const lock_state *state = stage->state;
    bool placed = state->orbit.zoom > 0;
    *handoff = (camrig_handoff){state->position, state->hero.position, state->orbit, placed, placed};
}

static void lock_draw(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                      const camrig_painter *painter) {
    (void)context;
    (void)shot;
    const lock_state *state = stage->state;
    painter->line(painter->user, state->hero.position, state->opponent.position, CR_COLOUR_BOOM);
    camrig_paint_sphere(painter, state->hero.position, state->layout.radius, CR_COLOUR_PATH);
    camrig_paint_sphere(painter, state->opponent.position, state->layout.radius, CR_COLOUR_LIMIT);
}

#define LOCK_FIELD(member, field_kind)                                                                                 \
    .name = #member, .kind = CAMRIG_FIELD_##field_kind, .offset = offsetof(lock_params, layout.member)

static const camrig_field lock_fields[] = {
    {CAMRIG_FIELD(lock_params, opponent, REFERENCE), .kinds = 1U << CAMRIG_OBJECT_ENTITY | 1U << CAMRIG_OBJECT_GROUP,
     .help = "Whom the target is locked on to. Without one, the camera goes behind the target."},
    {LOCK_FIELD(angle, NUMBER), .unit = "deg", .min = -180, .max = 180, .initial = {CAMRIG_NUMBER(15)},
     .help = "How far round to the target's right it stands. 90 is side on, as in a fighting game."},
    {LOCK_FIELD(pitch, NUMBER), .unit = "deg", .min = -89, .max = 89, .initial = {CAMRIG_NUMBER(15)},
     .help = "How far above the fighters' level it stands."},
    {LOCK_FIELD(distance, LENGTH), .unit = "m", .max = 1e6, .initial = {CAMRIG_NUMBER(4)},
     .help = "The least depth at which the target is seen. It backs off farther to hold both in view."},
    {LOCK_FIELD(bias, NUMBER), .max = 1, .initial = {CAMRIG_NUMBER(0.5)},
     .help = "What is in the middle of the screen: 0 is the target and 1 the opponent."},
    {LOCK_FIELD(radius, LENGTH), .unit = "m", .max = 1e6, .initial = {CAMRIG_NUMBER(1.2)},
     .help = "The sphere to keep in view round each fighter. The stage's offset places it on both."},
    {LOCK_FIELD(fill, NUMBER), .min = 0.05, .max = 1, .initial = {CAMRIG_NUMBER(0.85)},
     .help = "The share of the screen's width and height that they may take up."},
    {CAMRIG_FIELD(lock_params, turn_halflife, NUMBER), .unit = "s", .max = 1000, .initial = {CAMRIG_NUMBER(0.15)},
     .help = "The half-life of swinging round as the fighters circle, and of a change to the fields above."},
};

static const camrig_field lock_state_fields[] = {
    CR_PIVOT_FIELDS(lock_state, hero),
    CR_PIVOT_FIELDS(lock_state, opponent),
    {CAMRIG_FIELD(lock_state, position, POINT)},
    {CAMRIG_FIELD(lock_state, yaw.heading.catching_up, BOOL)},
};

const camrig_stage_type *cr_lock_on_stage(void) {
    static const camrig_stage_type type = {
        .name = "lock_on",
        .help = "Stands behind the target, faces its opponent, and keeps both in view. It needs no aim.",
        .phase = CAMRIG_PHASE_BODY,
        .params = {CAMRIG_TABLE(lock_params, lock_fields)},
        .state = {CAMRIG_TABLE(lock_state, lock_state_fields)},
        .evaluate = lock_evaluate,
        .export_pose = lock_export,
        .draw = lock_draw,
    };
    return &type;
}
