#include "camrig/services.h"
#include "math/braking.h"
#include "stages/body/spline.h"
#include "stages/catalogue.h"
#include "stages/drawing.h"
#include "stages/motion.h"

enum { RAIL_NEAREST, RAIL_POSITION, RAIL_SPEED };

typedef struct {
    camrig_list points;
    bool closed;
    int mode;
    double max_speed, position, speed, brake_time;
} rail_params;

typedef struct {
    double distance, goal; /* along the rail */
    double speed;          /* in the mode of that name, before braking */
    camrig_vec3 position, pivot;
    bool placed;
} rail_state;

static camrig_vec3 rail_origin(const camrig_stage *stage) {
    const rail_params *params = stage->params;
    return *(const camrig_vec3 *)params->points.items;
}

static camrig_vec3 rail_point(const camrig_stage *stage, double distance) {
    return camrig_add(rail_origin(stage), cr_spline_point(stage->derived, distance));
}

static double rail_nearest(const camrig_stage *stage, camrig_vec3 point) {
    return cr_spline_nearest(stage->derived, camrig_sub(point, rail_origin(stage)));
}

/* Round a loop, or up to an end. */
static double rail_advance(const cr_spline *spline, double distance, double step) {
    double moved = distance + step;
    if (spline->closed && step != 0) {
        moved -= spline->length * floor(moved / spline->length);
    }
    return camrig_clamp(moved, 0, spline->length);
}

/* The short way, on a loop. */
static double rail_way(const cr_spline *spline, double from, double to) {
    return spline->closed ? to - from - spline->length * floor((to - from) / spline->length + 0.5) : to - from;
}

/* Without a target, `nearest` stays where it is. */
static double rail_goal(const camrig_stage *stage, const camrig_shot *shot, const camrig_pose *target) {
    const rail_params *params = stage->params;
    const rail_state *state = stage->state;
    if (params->mode == RAIL_NEAREST && stage->target->present) {
        return rail_nearest(stage, camrig_offset_point(stage, shot, target));
    }
    bool authored = params->mode == RAIL_POSITION || !state->placed;
    return authored ? params->position * ((const cr_spline *)stage->derived)->length : state->distance;
}

/* A rail whose points were edited takes the camera on from the nearest place. */
static void rail_rejoin(const camrig_stage *stage, rail_state *state) {
    state->distance = rail_advance(stage->derived, state->distance, 0);
    if (camrig_distance(rail_point(stage, state->distance), state->position) > CAMRIG_TOUCH) {
        state->distance = rail_nearest(stage, state->position);
    }
}

/* What is made of a step at full speed toward an end that is `left` away. */
static double rail_brake(double step, double left, double braking) {
    return left - step >= braking ? step : left - cr_left_after_braking(left, step, braking);
}

/* A new speed is eased into; `ramp` is the share of the tick's mean that has changed. */
static double rail_cruise(const camrig_stage *stage, camrig_damper damper, double elapsed) {
    const rail_params *params = stage->params;
    const cr_spline *spline = stage->derived;
    rail_state *state = stage->state;
    double speed = camrig_mix(state->speed, params->speed, damper.ramp);
    state->speed = camrig_damp(damper, state->speed, params->speed, params->speed);
    if (spline->closed || speed * elapsed == 0) {
        return speed * elapsed;
    }
    double left = speed > 0 ? spline->length - state->distance : state->distance;
    double step = rail_brake(fabs(speed) * elapsed, left, fabs(speed) * params->brake_time / 2);
    return speed > 0 ? step : -step;
}

static double rail_step(const camrig_stage *stage, camrig_damper damper, double elapsed, double goal) {
    const rail_params *params = stage->params;
    rail_state *state = stage->state;
    if (params->mode == RAIL_SPEED) {
        return rail_cruise(stage, damper, elapsed);
    }
    state->speed = 0;
    if (params->mode == RAIL_NEAREST && stage->target->lost) {
        return 0;
    }
    double before = rail_way(stage->derived, state->distance, state->goal);
    double after = rail_way(stage->derived, state->distance, goal);
    double step = camrig_damp(damper, 0, before, after);
    double most = params->mode == RAIL_NEAREST ? params->max_speed * elapsed : INFINITY;
    return elapsed == 0 && fabs(step) < CAMRIG_TOUCH ? 0 : camrig_clamp(step, -most, most);
}

static void rail_move(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot) {
    rail_state *state = stage->state;
    if (stage->changed && !stage->snap) {
        rail_rejoin(stage, state);
    }
    double goal = rail_goal(stage, shot, &stage->target->pose);
    state->goal = stage->snap ? goal : state->goal;
    camrig_damper damper = camrig_make_damper(stage->routing->halflife, context->elapsed);
    state->distance = rail_advance(stage->derived, state->distance, rail_step(stage, damper, context->elapsed, goal));
    state->goal = goal;
}

static void rail_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    rail_state *state = stage->state;
    if (stage->snap) {
        /* A cruise is no lag, so it goes on when the target teleports. */
        const rail_params *params = stage->params;
        state->placed |= params->mode == RAIL_SPEED && !stage->restart;
        state->speed = params->speed;
    }
    if (state->placed) {
        rail_move(stage, context, shot);
    } else {
        state->distance = state->goal = rail_goal(stage, shot, &stage->target->pose);
        state->placed = true;
    }
    state->position = rail_point(stage, state->distance);
    state->pivot = stage->target->present ? camrig_offset_point(stage, shot, &stage->target->pose) : state->position;
    shot->position = state->position;
    shot->body_anchor = state->pivot;
}

static void rail_export(const camrig_stage *stage, camrig_handoff *handoff) {
    const rail_state *state = stage->state;
    *handoff = (camrig_handoff){.position = state->position, .pivot = state->pivot, .has_position = state->placed};
}

/* A rail belongs to the level, so it is joined where the old camera is, whatever that was following. */
static void rail_adopt(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                       const camrig_handoff *handoff) {
    (void)context;
    (void)shot;
    rail_state *state = stage->state;
    if (handoff->has_position) {
        state->distance = rail_nearest(stage, handoff->position);
        state->placed = true;
    }
}

static void rail_draw(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                      const camrig_painter *painter) {
    (void)context;
    (void)shot;
    const cr_spline *spline = stage->derived;
    const rail_state *state = stage->state;
    camrig_vec3 last = rail_origin(stage);
    for (size_t i = 0; i < spline->count; i++) {
        for (int part = 1; part <= CR_SPLINE_PARTS; part++) {
            camrig_vec3 point = rail_point(stage, spline->spans[i].arc[part]);
            painter->line(painter->user, last, point, CR_COLOUR_PATH);
            last = point;
        }
    }
    painter->line(painter->user, state->pivot, state->position, CR_COLOUR_BOOM);
}

static size_t rail_derived_size(const void *params) {
    return cr_spline_size(((const rail_params *)params)->points.count);
}

static void rail_prepare(const void *object, void *derived) {
    const rail_params *params = object;
    cr_build_spline(derived, params->points.items, params->points.count, params->closed);
}

static const char *const rail_modes[] = {"nearest", "position", "speed", NULL};

static const camrig_field rail_point_field = {
    .name = "point", .kind = CAMRIG_FIELD_POINT, .unit = "m", .help = "A place that the rail passes through."};

static const camrig_value rail_default_points[] = {{CAMRIG_VECTOR(-10, -6, 2)}, {CAMRIG_VECTOR(10, -6, 2)}};

static const camrig_field rail_fields[] = {
    {CAMRIG_FIELD(rail_params, points, LIST), .element = &rail_point_field, .min = 1, .max = 10000,
     .initial = {CAMRIG_LIST(rail_default_points)}, .help = "The places in the world that the rail passes through."},
    {CAMRIG_FIELD(rail_params, closed, BOOL), .help = "Whether the last point leads back to the first."},
    {CAMRIG_FIELD(rail_params, mode, CHOICE), .choices = rail_modes,
     .help = "Where on the rail it goes: nearest to the target, to a set position, or along at a set speed."},
    {CAMRIG_FIELD(rail_params, max_speed, LENGTH), .unit = "m/s", .max = 1e6, .initial = {CAMRIG_NUMBER(20)},
     .shown_when = "mode=nearest", .help = "The fastest that it moves along the rail."},
    {CAMRIG_FIELD(rail_params, position, NUMBER), .max = 1, .shown_when = "mode=position|speed",
     .help = "The share of the rail's length at which it stands, or starts."},
    {CAMRIG_FIELD(rail_params, speed, LENGTH), .unit = "m/s", .min = -1e6, .max = 1e6, .initial = {CAMRIG_NUMBER(2)},
     .shown_when = "mode=speed", .help = "Its speed along the rail; below 0 goes backward. It stops at an open end."},
    {CAMRIG_FIELD(rail_params, brake_time, NUMBER), .unit = "s", .max = 1000, .initial = {CAMRIG_NUMBER(1)},
     .shown_when = "mode=speed", .help = "The time that it takes to come to rest at an open end."},
};

static const camrig_field rail_state_fields[] = {
    {CAMRIG_FIELD(rail_state, distance, LENGTH), .kept = true, .unit = "m", .help = "How far along the rail it is."},
    {CAMRIG_FIELD(rail_state, position, POINT)},
    {CAMRIG_FIELD(rail_state, pivot, POINT)},
    {CAMRIG_FIELD(rail_state, placed, BOOL)},
};

const camrig_stage_type *cr_track_stage(void) {
    static const camrig_stage_type type = {
        .name = "track",
        .help = "Rides a smooth rail through a list of points.",
        .phase = CAMRIG_PHASE_BODY,
        .params = {CAMRIG_TABLE(rail_params, rail_fields)},
        .state = {CAMRIG_TABLE(rail_state, rail_state_fields)},
        .target_optional = true,
        .anchored = true,
        .evaluate = rail_evaluate,
        .derived_size = rail_derived_size,
        .prepare = rail_prepare,
        .export_pose = rail_export,
        .adopt_pose = rail_adopt,
        .draw = rail_draw,
    };
    return &type;
}
