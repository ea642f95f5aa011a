#include "literals.h"
#include "stages/body/key_curve.h"
#include "stages/catalogue.h"
#include "stages/drawing.h"
#include "stages/motion.h"
#include "stages/notice.h"

#include <stdio.h>
#include <string.h>

#define KEYED_LEAST_GAP 1e-6
/* Sums of frame times miss a round time by rounding, which must not cost a frame. */
#define KEYED_TOLERANCE 1e-9
/* A seek by less than this many seconds is a scrub, as from a game's own timeline, and no cut. */
#define KEYED_SCRUB 0.25

enum { KEYED_WORLD, KEYED_TARGET, KEYED_TARGET_POSITION };
enum { KEYED_EASE_BOTH, KEYED_EASE_IN, KEYED_EASE_OUT, KEYED_EASE_NONE };
enum { KEYED_DRAWN_LINES = 256 };

typedef struct {
    double t;
    camrig_vec3 position;
    double yaw, pitch, roll;
    double fov, half_height, focus_distance;
    bool cut;
} keyed_key;

typedef struct {
    camrig_list keys;
    int ease;
    bool loop;
    double speed;
    int relative_to;
    camrig_vec3 origin;
} keyed_params;

typedef struct {
    double time;
    int cuts;
    bool finished;
    bool sought, jumped; /* in this tick */
    bool told;
    cr_pivot pivot;
    cr_attitude attitude;
    camrig_pose base; /* that the keys are measured in */
    camrig_vec3 position;
} keyed_state;

static double keyed_end(const cr_key_curve *curve) { return curve->knots[curve->count - 1].time; }

static void keyed_signal(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                         const camrig_signal *signal) {
    (void)shot;
    keyed_state *state = stage->state;
    if (strcmp(signal->name.text, "seek") == 0) {
        state->jumped |= fabs(signal->value - state->time) > KEYED_SCRUB + context->elapsed;
        state->time = signal->value;
        state->sought = true;
    }
}

/* Brings the time back among the keys, and returns whether it had left them. */
static bool keyed_wrap(const cr_key_curve *curve, double *time, double speed) {
    double start = curve->knots[0].time;
    double period = keyed_end(curve) - start;
    bool wraps = *time > keyed_end(curve) + KEYED_TOLERANCE || (speed < 0 && *time < start - KEYED_TOLERANCE);
    if (wraps) {
        *time -= period * floor((*time - start) / period);
    }
    return wraps;
}

static void keyed_advance(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const keyed_params *params = stage->params;
    const cr_key_curve *curve = stage->derived;
    keyed_state *state = stage->state;
    state->time += state->sought ? 0 : params->speed * context->elapsed;
    bool finished = false;
    if (params->loop && curve->count > 1) {
        state->jumped |= keyed_wrap(curve, &state->time, params->speed) && !curve->seamless;
    } else {
        state->time = camrig_clamp(state->time, 0, keyed_end(curve));
        finished = (params->speed < 0 ? state->time : keyed_end(curve) - state->time) <= KEYED_TOLERANCE;
    }
    if (finished && !state->finished) {
        camrig_report(stage, context, (camrig_event){.kind = CAMRIG_EVENT_SHOT_FINISHED});
    }
    shot->cut |= state->jumped;
    state->finished = finished;
    state->sought = state->jumped = false;
}

static camrig_pose keyed_base(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot) {
    const keyed_params *params = stage->params;
    const camrig_target *target = stage->target;
    keyed_state *state = stage->state;
    bool relative = params->relative_to != KEYED_WORLD;
    if (cr_notice_inert(stage, context, &state->told, relative && !target->present,
                        "the keys are relative to a target, but there is none: they are played from \"origin\"") ||
        !relative) {
        state->pivot = (cr_pivot){target->pose.position, target->pose.position};
        state->attitude = (cr_attitude){target->pose.rotation, target->pose.rotation};
        return (camrig_pose){params->origin, camrig_identity()};
    }
    camrig_quat turn = cr_follow_attitude(&state->attitude, target->pose.rotation, cr_settling_damper(stage, context));
    return (camrig_pose){cr_follow_pivot(&state->pivot, stage, context, shot),
                         params->relative_to == KEYED_TARGET ? turn : shot->frame};
}

static camrig_vec3 keyed_place(const keyed_state *state, const double values[CR_KEY_CHANNELS]) {
    return camrig_transform(state->base, camrig_v3(values[CR_KEY_X], values[CR_KEY_Y], values[CR_KEY_Z]));
}

/* Roll goes through the lens, so that it outlasts an aim. */
static void keyed_set_lens(camrig_lens *lens, const double values[CR_KEY_CHANNELS]) {
    lens->focus_distance = values[CR_KEY_FOCUS] > 0 ? values[CR_KEY_FOCUS] : lens->focus_distance;
    lens->roll += values[CR_KEY_ROLL];
    lens->fov = values[CR_KEY_FOV] > 0 ? camrig_max(values[CR_KEY_FOV], 0.1) : lens->fov;
    lens->half_height =
        values[CR_KEY_HALF_HEIGHT] > 0 ? camrig_max(values[CR_KEY_HALF_HEIGHT], 1e-4) : lens->half_height;
}

/* The hero's teleport, which snaps the camera, must not rewind a cutscene. */
static void keyed_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const keyed_params *params = stage->params;
    keyed_state *state = stage->state;
    if (stage->restart && !state->sought) {
        state->time = params->speed < 0 ? keyed_end(stage->derived) : 0;
        state->finished = false;
    }
    keyed_advance(stage, context, shot);
    double values[CR_KEY_CHANNELS];
    int cuts = cr_sample_key_curve(stage->derived, state->time, values);
    shot->cut |= cuts != state->cuts;
    state->cuts = cuts;
    state->base = keyed_base(stage, context, shot);
    shot->position = state->position = keyed_place(state, values);
    shot->rotation = camrig_multiply(state->base.rotation,
                                     camrig_from_angles((camrig_angles){values[CR_KEY_YAW], values[CR_KEY_PITCH]}));
    shot->body_anchor = stage->target->present ? state->pivot.position : state->position;
    keyed_set_lens(&shot->lens, values);
}

static void keyed_export(const camrig_stage *stage, camrig_handoff *handoff) {
    const keyed_state *state = stage->state;
    *handoff = (camrig_handoff){.position = state->position, .pivot = state->pivot.position, .has_position = true};
}

static void keyed_draw(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                       const camrig_painter *painter) {
    (void)context;
    (void)shot;
    const cr_key_curve *curve = stage->derived;
    camrig_vec3 last = keyed_place(stage->state, curve->knots[0].values);
    for (int i = 1; i <= KEYED_DRAWN_LINES; i++) {
        double values[CR_KEY_CHANNELS];
        cr_sample_key_curve(curve, camrig_mix(curve->knots[0].time, keyed_end(curve), (double)i / KEYED_DRAWN_LINES),
                            values);
        camrig_vec3 point = keyed_place(stage->state, values);
        painter->line(painter->user, last, point, CR_COLOUR_PATH);
        last = point;
    }
}

static size_t keyed_derived_size(const void *params) {
    return cr_key_curve_size(((const keyed_params *)params)->keys.count);
}

static void keyed_prepare(const void *object, void *derived) {
    const keyed_params *params = object;
    const keyed_key *key = params->keys.items;
    cr_key_curve *curve = derived;
    curve->count = params->keys.count;
    int cuts = 0;
    for (size_t i = 0; i < curve->count; i++, key++) {
        cuts += key->cut && i > 0;
        curve->knots[i] = (cr_knot){key->t, cuts,
                                    .values = {key->position.x, key->position.y, key->position.z, key->yaw, key->pitch,
                                               key->roll, key->fov, key->half_height, key->focus_distance}};
    }
    cr_shape_key_curve(curve,
                       (cr_key_ends){params->ease == KEYED_EASE_BOTH || params->ease == KEYED_EASE_IN,
                                     params->ease == KEYED_EASE_BOTH || params->ease == KEYED_EASE_OUT, params->loop});
}

static camrig_result keyed_finish(void *object, camrig_error *error) {
    const keyed_params *params = object;
    const keyed_key *keys = params->keys.items;
    for (size_t i = 1; i < params->keys.count; i++) {
        if (keys[i].t - keys[i - 1].t < KEYED_LEAST_GAP) {
            char place[32];
            (void)snprintf(place, sizeof place, "keys[%lu].t", (unsigned long)i);
            return camrig_fail(error, CAMRIG_INVALID, place,
                               "keys must be in order of time: %.10g is not later than %.10g, the key before",
                               keys[i].t, keys[i - 1].t);
        }
    }
    return CAMRIG_OK;
}

static const camrig_field keyed_key_fields[] = {
    {CAMRIG_FIELD(keyed_key, t, NUMBER), .unit = "s", .max = 1e6, .help = "The time since the shot began."},
    {CAMRIG_FIELD(keyed_key, position, OFFSET), .unit = "m", .help = "Where the camera is."},
    {CAMRIG_FIELD(keyed_key, yaw, NUMBER), .unit = "deg", .min = -1e6, .max = 1e6,
     .help = "How far it is turned left. Each angle turns the short way from the key before."},
    {CAMRIG_FIELD(keyed_key, pitch, NUMBER), .unit = "deg", .min = -180, .max = 180,
     .help = "How far it looks up. Past 90 it is upside down."},
    {CAMRIG_FIELD(keyed_key, roll, NUMBER), .unit = "deg", .min = -1e6, .max = 1e6,
     .help = "Tilts the horizon; positive lowers the right side."},
    {CAMRIG_FIELD(keyed_key, fov, NUMBER), .unit = "deg", .max = 179,
     .help = "The vertical field of view; 0 leaves it to the other keys, or to the lens."},
    {CAMRIG_FIELD(keyed_key, half_height, LENGTH), .unit = "m", .max = 1e7,
     .help = "Half the height of an orthographic view; 0 leaves it to the other keys, or to the lens."},
    {CAMRIG_FIELD(keyed_key, focus_distance, LENGTH), .unit = "m", .max = 1e10,
     .help = "The depth that is sharp; 0 leaves it to the other keys, or to the lens."},
    {CAMRIG_FIELD(keyed_key, cut, BOOL), .help = "The camera waits at the key before, and cuts to this one."},
};

static const camrig_table keyed_key_table = {CAMRIG_TABLE(keyed_key, keyed_key_fields)};

static const camrig_field keyed_key_field = {
    .name = "key", .kind = CAMRIG_FIELD_STRUCT, .table = &keyed_key_table, .help = "A pose and a lens at a time."};

static const camrig_value keyed_default_keys[] = {
    {CR_MAP({"position", CAMRIG_VECTOR(-4, -8, 3)}, {"yaw", CAMRIG_NUMBER(-25)}, {"pitch", CAMRIG_NUMBER(-12)})},
    {CR_MAP({"t", CAMRIG_NUMBER(4)}, {"position", CAMRIG_VECTOR(2, -5, 1.5)}, {"yaw", CAMRIG_NUMBER(20)})},
};

static const char *const keyed_eases[] = {"both", "in", "out", "none", NULL};
static const char *const keyed_bases[] = {"world", "target", "target_position", NULL};

static const camrig_field keyed_fields[] = {
    {CAMRIG_FIELD(keyed_params, keys, LIST), .element = &keyed_key_field, .min = 1, .max = 1e6,
     .initial = {CAMRIG_LIST(keyed_default_keys)}, .help = "The keys, in order of time."},
    {CAMRIG_FIELD(keyed_params, ease, CHOICE), .choices = keyed_eases, .help = "The ends at which it is at rest."},
    {CAMRIG_FIELD(keyed_params, loop, BOOL),
     .help = "Starts again after the last key: without slowing if that repeats the first, else with a cut."},
    {CAMRIG_FIELD(keyed_params, speed, NUMBER), .min = -1000, .max = 1000, .initial = {CAMRIG_NUMBER(1)},
     .help = "How fast it plays. At 0 only the signal \"seek\" moves it; below 0 it plays from the end."},
    {CAMRIG_FIELD(keyed_params, relative_to, CHOICE), .choices = keyed_bases,
     .help = "What the keys are measured from: the world, the target's pose, or the target's position alone."},
    {CAMRIG_FIELD(keyed_params, origin, POINT), .unit = "m", .shown_when = "relative_to=world",
     .help = "Added to every key's position, to play the shot somewhere else."},
};

static const camrig_field keyed_state_fields[] = {
    {CAMRIG_FIELD(keyed_state, time, NUMBER), .kept = true, .unit = "s", .help = "Where it is among the keys."},
    {CAMRIG_FIELD(keyed_state, finished, BOOL), .kept = true, .help = "It has played to the end, and holds that key."},
    {CAMRIG_FIELD(keyed_state, sought, BOOL)},
    {CAMRIG_FIELD(keyed_state, jumped, BOOL)},
    {CAMRIG_FIELD(keyed_state, told, BOOL)},
    CR_PIVOT_FIELDS(keyed_state, pivot),
    {CAMRIG_FIELD(keyed_state, attitude.rotation, ROTATION)},
    {CAMRIG_FIELD(keyed_state, attitude.goal, ROTATION)},
    {CAMRIG_FIELD(keyed_state, base.position, POINT)},
    {CAMRIG_FIELD(keyed_state, base.rotation, ROTATION)},
    {CAMRIG_FIELD(keyed_state, position, POINT)},
};

const camrig_stage_type *cr_keyed_stage(void) {
    static const camrig_stage_type type = {
        .name = "keyed",
        .help = "Plays timed keys of position, rotation and lens on a smooth curve. It needs no aim.",
        .phase = CAMRIG_PHASE_BODY,
        .params = {CAMRIG_TABLE(keyed_params, keyed_fields), .finish = keyed_finish},
        .state = {CAMRIG_TABLE(keyed_state, keyed_state_fields)},
        .target_optional = true,
        .anchored = true,
        .evaluate = keyed_evaluate,
        .derived_size = keyed_derived_size,
        .prepare = keyed_prepare,
        .export_pose = keyed_export,
        .signal = keyed_signal,
        .draw = keyed_draw,
    };
    return &type;
}
