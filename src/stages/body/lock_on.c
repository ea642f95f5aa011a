#include "camrig/curves.h"
#include "camrig/services.h"
#include "stages/catalogue.h"
#include "stages/drawing.h"
#include "stages/framing/band.h"
#include "stages/keep_in_view.h"
#include "stages/motion.h"
#include "stages/screen.h"

/* The line between the fighters has no heading while the opponent is within this cone above or below the target: a
 * radius in metres, and how much that widens with each metre of height. */
#define LOCK_OVERHEAD_RADIUS 0.4
#define LOCK_OVERHEAD_SPREAD 0.15
/* In degrees a second: the most that walls add to its turning. */
#define LOCK_FASTEST_DEFLECTION 160.0
/* In seconds. The lens widens in time for a leap, and narrows too slowly to pump. */
#define LOCK_WIDEN_HALFLIFE 0.1
#define LOCK_NARROW_HALFLIFE 0.8

typedef struct {
    camrig_id opponent;
    camrig_vec3 opponent_offset;
    double angle, pitch, distance, bias, reach;
    double radius, opponent_radius, fill, max_fov;
    double turn_halflife, max_turn_speed, lean;
} lock_params;

/* A value on a spring. */
typedef struct {
    double value, speed, goal;
} lock_eased;

typedef struct {
    camrig_vec3 value, speed, goal;
} lock_vector;

/* All but the points is in the frame. */
typedef struct {
    cr_pivot hero;
    lock_eased heading; /* its goal turns toward the opponent at a limited rate */
    lock_vector line;   /* from the hero to the opponent */
    lock_vector swap;   /* what is left of the jump in that line when the opponent changed */
    lock_eased lean_yaw, lean_pitch;
    camrig_vec3 opponent, position;
    camrig_orbit orbit;
    camrig_angles deflection, last_deflection; /* by which walls have turned the view */
    double widening;                           /* that walls call for, of the tangent of half the field of view */
    cr_band_state widening_lag;
    camrig_id locked; /* zero while there is no opponent */
} lock_state;

static void lock_ease(lock_eased *eased, const camrig_spring *spring, double goal, bool jumped) {
    camrig_step_spring(spring, &eased->value, &eased->speed, jumped ? goal : eased->goal, goal);
    eased->goal = goal;
}

static void lock_ease_vector(lock_vector *eased, const camrig_spring *spring, camrig_vec3 goal) {
    camrig_step_spring(spring, &eased->value.x, &eased->speed.x, eased->goal.x, goal.x);
    camrig_step_spring(spring, &eased->value.y, &eased->speed.y, eased->goal.y, goal.y);
    camrig_step_spring(spring, &eased->value.z, &eased->speed.z, eased->goal.z, goal.z);
    eased->goal = goal;
}

static camrig_spring lock_spring(const camrig_stage *stage, double elapsed) {
    return stage->snap ? (camrig_spring){.rigid = true}
                       : camrig_make_spring(((const lock_params *)stage->params)->turn_halflife, elapsed);
}

/* From 0 straight above the target to 1 well clear of that. */
static double lock_confidence(camrig_vec3 line) {
    double cone = LOCK_OVERHEAD_RADIUS + LOCK_OVERHEAD_SPREAD * fabs(line.z);
    return camrig_ease(CAMRIG_SMOOTHSTEP, camrig_clamp((cr_level_length(line) - cone) / (2 * cone), 0, 1));
}

static void lock_turn(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                      const camrig_spring *spring, camrig_vec3 line) {
    const lock_params *params = stage->params;
    lock_eased *heading = &((lock_state *)stage->state)->heading;
    double confidence = lock_confidence(line);
    double wanted = camrig_atan2(-line.x, line.y);
    double most = params->max_turn_speed * confidence * context->elapsed;
    double goal = heading->goal + camrig_clamp(camrig_wrap(wanted - heading->goal), -most, most);
    if (stage->snap) {
        goal = confidence > 0 ? wanted : cr_facing_yaw(shot, &stage->target->pose);
    }
    lock_ease(heading, spring, goal, false);
}

/* The opponent is taken to stand where the heading's goal points, so that the camera does not back off to hold one whom
 * it is still turning toward. Without one, it goes behind the target. */
static void lock_follow_opponent(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot) {
    const lock_params *params = stage->params;
    lock_state *state = stage->state;
    camrig_spring spring = lock_spring(stage, context->elapsed);
    camrig_pose pose;
    bool found = camrig_sample_object(context, params->opponent, &pose);
    camrig_vec3 line = camrig_v3(0, 0, 0);
    if (found) {
        line = camrig_into_frame(shot, camrig_sub(camrig_offset_point(stage, shot, &pose), state->hero.goal));
        line = camrig_add(line, params->opponent_offset);
    }
    camrig_id locked = found ? params->opponent : (camrig_id){0, 0};
    bool jumped = stage->changed || !camrig_same_id(locked, state->locked);
    state->locked = locked;
    lock_turn(stage, context, shot, &spring, found ? line : camrig_scale(cr_facing(shot, &stage->target->pose), 4));
    camrig_vec3 seen = cr_on_ring(state->heading.goal + 90, cr_level_length(line), line.z);
    if (jumped) {
        state->swap.value = camrig_add(state->swap.value, camrig_sub(state->line.goal, seen));
        state->line.goal = seen;
    }
    lock_ease_vector(&state->line, &spring, seen);
    lock_ease_vector(&state->swap, &spring, camrig_v3(0, 0, 0));
    state->opponent = camrig_add(state->hero.position, camrig_from_frame(shot, state->line.value));
}

/* The square of the stick's reach keeps a stick that rests off centre from showing. */
static void lock_lean(const camrig_stage *stage, const camrig_input *input) {
    lock_state *state = stage->state;
    camrig_spring spring = lock_spring(stage, input->elapsed);
    double lean = ((const lock_params *)stage->params)->lean;
    double yaw = camrig_clamp(input->look.yaw + input->stick.yaw, -1, 1);
    double pitch = camrig_clamp(input->look.pitch - input->stick.pitch, -1, 1);
    if (stage->snap || input->elapsed > 0) {
        lock_ease(&state->lean_yaw, &spring, lean * yaw * fabs(yaw), true);
        lock_ease(&state->lean_pitch, &spring, lean / 2 * pitch * fabs(pitch), true);
    }
}

static cr_view_sphere lock_opponent(const lock_params *params, const lock_state *state) {
    return (cr_view_sphere){state->opponent, params->opponent_radius > 0 ? params->opponent_radius : params->radius};
}

/* The point between the fighters that is in the middle of the screen. */
static camrig_vec3 lock_centre(const lock_params *params, const lock_state *state) {
    camrig_vec3 lead = camrig_scale(camrig_sub(state->opponent, state->hero.position), params->bias);
    double level = params->bias * cr_level_length(state->line.value);
    double reaches = params->reach > 0 ? level / params->reach : 0;
    double share = 1 / sqrt(1 + reaches * reaches);
    return camrig_add_scaled(state->hero.position, lead, share);
}

/* For one side of the screen, whose slope is `middle` + `reach`. */
static double lock_distance_for(double side, double depth, double radius, double middle, double reach) {
    double slope = middle + reach;
    return (side - middle * depth + radius * sqrt(1 + slope * slope)) / reach;
}

/* How far behind the centre the eye must be for the subject to be inside the slopes of the screen's sides. */
static double lock_distance_to_fit(camrig_pose centre, cr_view_sphere subject, camrig_vec3 middle, double across,
                                   double up) {
    camrig_vec3 local = camrig_unrotate(centre.rotation, camrig_sub(subject.centre, centre.position));
    double for_width = camrig_max(lock_distance_for(local.x, local.y, subject.radius, middle.x, across),
                                  lock_distance_for(-local.x, local.y, subject.radius, -middle.x, across));
    double for_height = camrig_max(lock_distance_for(local.z, local.y, subject.radius, middle.z, up),
                                   lock_distance_for(-local.z, local.y, subject.radius, -middle.z, up));
    return camrig_max(for_width, for_height) - local.y;
}

static double lock_distance(const lock_params *params, const lock_state *state, const camrig_shot *shot,
                            const camrig_context *context) {
    camrig_pose centre = {shot->look_at, cr_drawn_rotation(context, shot)};
    double aspect = context->aspect;
    cr_view_sphere hero = {state->hero.position, params->radius};
    double tangent = camrig_tan(shot->lens.fov / 2);
    double up = params->fill * tangent;
    camrig_vec3 middle = camrig_scale(cr_screen_middle(&shot->lens, aspect), shot->lens.orthographic ? 0 : tangent);
    double fitting = camrig_max(lock_distance_to_fit(centre, hero, middle, up * aspect, up),
                                lock_distance_to_fit(centre, lock_opponent(params, state), middle, up * aspect, up));
    double depth = camrig_dot(camrig_forward(shot->rotation), camrig_sub(hero.centre, shot->look_at));
    return camrig_max(fitting, params->distance - depth);
}

static void lock_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const lock_params *params = stage->params;
    lock_state *state = stage->state;
    shot->body_anchor = cr_follow_pivot(&state->hero, stage, context, shot);
    lock_follow_opponent(stage, context, shot);
    lock_lean(stage, &context->input);
    state->last_deflection = state->deflection;
    state->deflection = (camrig_angles){0, 0};
    camrig_angles view = {state->heading.value + params->angle + state->lean_yaw.value,
                          camrig_clamp(state->lean_pitch.value - params->pitch, -89, 89)};
    state->orbit = (camrig_orbit){camrig_wrap(view.yaw - 90), -view.pitch, 1};
    shot->rotation = camrig_rotation_from_frame(shot, camrig_from_angles(view));
    shot->look_at = lock_centre(params, state);
    shot->has_look_at = true;
    double distance = lock_distance(params, state, shot, context);
    state->position = camrig_add_scaled(shot->look_at, camrig_forward(shot->rotation), -distance);
    if (cr_is_shifted(&shot->lens)) {
        camrig_vec3 to_middle =
            camrig_rotate(cr_drawn_rotation(context, shot), cr_screen_middle(&shot->lens, context->aspect));
        state->position = camrig_add_scaled(state->position, to_middle, -camrig_half_height_at(&shot->lens, distance));
    }
    shot->position = state->position;
}

/* A camera that is pressed up against the fighters would whip round as they pass. */
static void lock_slow_deflection(const camrig_stage *stage, double elapsed, camrig_shot *shot, double strength) {
    lock_state *state = stage->state;
    double roll = 0;
    camrig_angles view = camrig_to_euler(camrig_rotation_into_frame(shot, shot->rotation), &roll);
    camrig_angles wanted = {camrig_wrap(view.yaw - 90 - state->orbit.yaw), view.pitch + state->orbit.pitch};
    camrig_angles from = state->last_deflection;
    camrig_angles turn = {camrig_wrap(wanted.yaw - from.yaw), wanted.pitch - from.pitch};
    double size = sqrt(turn.yaw * turn.yaw + turn.pitch * turn.pitch);
    double most = LOCK_FASTEST_DEFLECTION * elapsed;
    if (stage->snap || shot->cut || size <= most) {
        state->deflection = wanted;
        return;
    }
    state->deflection = (camrig_angles){from.yaw + turn.yaw * (most / size), from.pitch + turn.pitch * (most / size)};
    view.yaw += strength * camrig_wrap(state->deflection.yaw - wanted.yaw);
    view.pitch += strength * (state->deflection.pitch - wanted.pitch);
    shot->rotation = camrig_rotation_from_frame(shot, camrig_from_euler(view, roll));
}

/* From 0 in the open to 1 where walls keep it from backing off. */
static double lock_held_back(const lock_state *state, const camrig_shot *shot) {
    return camrig_ease(CAMRIG_SMOOTHSTEP, camrig_min(camrig_distance(shot->position, state->position), 1));
}

/* At a wall there is no room for lag. */
static cr_view_sphere lock_undamped_opponent(const lock_params *params, const lock_state *state,
                                             const camrig_shot *shot) {
    camrig_vec3 line = camrig_from_frame(shot, camrig_add(state->line.goal, state->swap.value));
    return (cr_view_sphere){camrig_add(state->hero.goal, line), lock_opponent(params, state).radius};
}

/* Where no turn would show both, the lens widens. */
static void lock_reframe(const camrig_stage *stage, const camrig_context *context, camrig_vec3 unblocked,
                         camrig_shot *shot) {
    (void)unblocked;
    const lock_params *params = stage->params;
    lock_state *state = stage->state;
    double tangent = camrig_tan(shot->lens.fov / 2);
    double widest = shot->lens.orthographic ? 0 : camrig_tan(params->max_fov / 2);
    double held_back = widest > tangent && camrig_is_id(state->locked) ? lock_held_back(state, shot) : 0;
    double goal = 0;
    if (held_back > 0) {
        cr_view_sphere hero = {state->hero.goal, params->radius};
        double need =
            cr_slope_to_keep(shot, context->aspect, hero, lock_undamped_opponent(params, state, shot)) / params->fill;
        goal = held_back * (camrig_clamp(need, tangent, widest) - tangent);
    }
    const cr_band band = {.low = -CR_NO_LIMIT, .high = CR_NO_LIMIT};
    cr_band_tick tick = {stage->snap || shot->cut, context->elapsed, LOCK_NARROW_HALFLIFE, LOCK_WIDEN_HALFLIFE};
    cr_advance_band(&state->widening_lag, &band, &tick, goal - state->widening);
    state->widening = goal;
    double widening = camrig_min(goal - state->widening_lag.offset, widest - tangent);
    shot->lens.fov = widening > 0 ? 2 * camrig_atan2(tangent + widening, 1) : shot->lens.fov;
}

/* Where walls keep it from backing off, it turns and tilts instead. */
static void lock_limit_aim(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const lock_params *params = stage->params;
    const lock_state *state = stage->state;
    double held_back = lock_held_back(state, shot);
    cr_view_sphere hero = {state->hero.goal, params->radius};
    cr_keep_in_view(shot, context, params->fill, hero, lock_undamped_opponent(params, state, shot), held_back);
    lock_slow_deflection(stage, context->elapsed, shot, held_back);
}

static void lock_export(const camrig_stage *stage, camrig_handoff *handoff) {
    const lock_state *state = stage->state;
    bool placed = state->orbit.zoom > 0;
    *handoff = (camrig_handoff){state->position, state->hero.position, state->orbit, placed, .has_orbit = placed};
}

static void lock_draw(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                      const camrig_painter *painter) {
    (void)context;
    (void)shot;
    const lock_params *params = stage->params;
    const lock_state *state = stage->state;
    painter->line(painter->user, state->hero.position, state->opponent, CR_COLOUR_BOOM);
    camrig_paint_sphere(painter, state->hero.position, params->radius, CR_COLOUR_PATH);
    camrig_paint_sphere(painter, state->opponent, lock_opponent(params, state).radius, CR_COLOUR_LIMIT);
}

static const camrig_field lock_fields[] = {
    {CAMRIG_FIELD(lock_params, opponent, REFERENCE), .kinds = 1U << CAMRIG_OBJECT_ENTITY | 1U << CAMRIG_OBJECT_GROUP,
     .help = "Whom the target is locked on to. Without one, the camera goes behind the target."},
    {CAMRIG_FIELD(lock_params, angle, NUMBER), .unit = "deg", .min = -180, .max = 180, .initial = {CAMRIG_NUMBER(15)},
     .help = "How far round to the target's right it stands. 90 is side on, as in a fighting game."},
    {CAMRIG_FIELD(lock_params, pitch, NUMBER), .unit = "deg", .min = -89, .max = 89, .initial = {CAMRIG_NUMBER(15)},
     .help = "How far above the fighters' level it stands."},
    {CAMRIG_FIELD(lock_params, distance, LENGTH), .unit = "m", .max = 1e6, .initial = {CAMRIG_NUMBER(4)},
     .help = "The least depth at which the target is seen. It backs off farther to hold both in view."},
    {CAMRIG_FIELD(lock_params, bias, NUMBER), .max = 1, .initial = {CAMRIG_NUMBER(0.5)},
     .help = "What is in the middle of the screen: 0 is the target and 1 the opponent."},
    {CAMRIG_FIELD(lock_params, reach, LENGTH), .unit = "m", .max = 1e6,
     .help = "The farthest from the target that the middle of the screen goes, on the level; 0 for no limit."},
    {CAMRIG_FIELD(lock_params, radius, LENGTH), .unit = "m", .max = 1e6, .initial = {CAMRIG_NUMBER(1.2)},
     .help = "The sphere to keep in view round each fighter. The stage's offset places it on both."},
    {CAMRIG_FIELD(lock_params, opponent_radius, LENGTH), .unit = "m", .max = 1e6,
     .help = "The opponent's own sphere; 0 for the same as the target's."},
    {CAMRIG_FIELD(lock_params, opponent_offset, OFFSET), .unit = "m",
     .help = "Added to the stage's offset for the opponent alone, as for a tall one."},
    {CAMRIG_FIELD(lock_params, fill, NUMBER), .min = 0.05, .max = 1, .initial = {CAMRIG_NUMBER(0.85)},
     .help = "The share of the screen's width and height that they may take up."},
    {CAMRIG_FIELD(lock_params, max_fov, NUMBER), .unit = "deg", .max = 170,
     .help = "How far the lens may widen to show both, where a wall keeps it from backing off; 0 for not at all."},
    {CAMRIG_FIELD(lock_params, turn_halflife, NUMBER), .unit = "s", .max = 1000, .initial = {CAMRIG_NUMBER(0.15)},
     .help = "The half-life of swinging round as the fighters circle, of a change of opponent and of leaning."},
    {CAMRIG_FIELD(lock_params, max_turn_speed, NUMBER), .unit = "deg/s", .min = 1, .max = 1e5,
     .initial = {CAMRIG_NUMBER(240)}, .help = "The fastest that it swings round."},
    {CAMRIG_FIELD(lock_params, lean, NUMBER), .unit = "deg", .max = 90,
     .help = "How far full stick leans the view sideways. It leans half as far up and down."},
};

static const camrig_field lock_state_fields[] = {
    CR_PIVOT_FIELDS(lock_state, hero),
    {CAMRIG_FIELD(lock_state, opponent, POINT)},
    {CAMRIG_FIELD(lock_state, position, POINT)},
};

const camrig_stage_type *cr_lock_on_stage(void) {
    static const camrig_stage_type type = {
        .name = "lock_on",
        .help = "Stands behind the target, faces its opponent, and keeps both in view. It needs no aim.",
        .phase = CAMRIG_PHASE_BODY,
        .params = {CAMRIG_TABLE(lock_params, lock_fields)},
        .state = {CAMRIG_TABLE(lock_state, lock_state_fields)},
        .evaluate = lock_evaluate,
        .reframe = lock_reframe,
        .limit_aim = lock_limit_aim,
        .export_pose = lock_export,
        .draw = lock_draw,
    };
    return &type;
}
