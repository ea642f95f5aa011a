#include "stages/catalogue.h"
#include "stages/choose/choosing.h"
#include "stages/notice.h"

typedef struct {
    camrig_id camera;
    double duration;
} sequence_shot;

typedef struct {
    camrig_list shots;
    bool loop;
} sequence_params;

typedef struct {
    int index;
    double time; /* in the shot. What is over is carried into the next, so that no frame rate drifts */
    bool finished;
    bool told;
} sequence_state;

/* The first shot from `start` on whose camera exists, or -1. */
static int sequence_find(const sequence_params *params, const camrig_context *context, int start, int direction,
                         bool wrap) {
    const sequence_shot *shots = params->shots.items;
    int count = (int)params->shots.count;
    for (int i = 0; i < count; i++) {
        int index = wrap ? (start + i) % count : start + i * direction;
        if (index >= 0 && index < count && cr_is_other_camera(context, shots[index].camera)) {
            return index;
        }
    }
    return -1;
}

/* Leaves a shot that is gone. With none after it, the last that exists is held. False if none exists. */
static bool sequence_skip_missing(const sequence_params *params, sequence_state *state, const camrig_context *context) {
    const sequence_shot *shots = params->shots.items;
    int next = sequence_find(params, context, state->index, 1, params->loop);
    int index = next >= 0 ? next : sequence_find(params, context, (int)params->shots.count - 1, -1, false);
    if (index >= 0 && index != state->index) {
        state->index = index;
        state->time = next >= 0 ? 0 : shots[index].duration;
    }
    return index >= 0;
}

static double sequence_length(const sequence_params *params, const camrig_context *context) {
    const sequence_shot *shots = params->shots.items;
    double length = 0;
    for (size_t i = 0; i < params->shots.count; i++) {
        length += cr_is_other_camera(context, shots[i].camera) ? shots[i].duration : 0;
    }
    return length;
}

/* A shot begins with the first step that starts at or after its time. */
static void sequence_advance(const sequence_params *params, sequence_state *state, const camrig_context *context) {
    const sequence_shot *shots = params->shots.items;
    state->finished = false;
    while (!state->finished && state->time >= shots[state->index].duration - CR_TIME_TOLERANCE) {
        int next = sequence_find(params, context, state->index + 1, 1, params->loop);
        if (next < 0) {
            state->finished = true;
            state->time = shots[state->index].duration;
        } else {
            double over = state->time - shots[state->index].duration;
            double length = sequence_length(params, context);
            state->time = params->loop && over > length ? over - length * floor(over / length) : over;
            state->index = next;
        }
    }
}

static void sequence_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const sequence_params *params = stage->params;
    const sequence_shot *shots = params->shots.items;
    sequence_state *state = stage->state;
    if (stage->restart) {
        *state = (sequence_state){.told = false};
    }
    if (cr_notice_inert(stage, context, &state->told, !sequence_skip_missing(params, state, context),
                        "the sequence is inert: none of its \"shots\" names another camera that exists")) {
        shot->nominee = (camrig_id){0, 0};
        return;
    }
    if (context->elapsed > 0) {
        sequence_advance(params, state, context);
        state->time += context->elapsed;
    }
    shot->nominee = shots[state->index].camera;
}

static const camrig_field sequence_shot_fields[] = {
    {CR_CAMERA_FIELD(sequence_shot, camera), .help = "The camera to show."},
    {CAMRIG_FIELD(sequence_shot, duration, NUMBER), .unit = "s", .min = 0.001, .max = 1e6,
     .initial = {CAMRIG_NUMBER(3)}, .help = "From the start of the blend into it to the start of the next shot."},
};

static const camrig_table sequence_shot_table = {CAMRIG_TABLE(sequence_shot, sequence_shot_fields)};

static const camrig_field sequence_shot_field = {
    .name = "shot", .kind = CAMRIG_FIELD_STRUCT, .table = &sequence_shot_table, .help = "A camera and its time."};

static const camrig_field sequence_fields[] = {
    {CAMRIG_FIELD(sequence_params, shots, LIST), .element = &sequence_shot_field, .max = 1024,
     .help = "The shots, in order."},
    {CAMRIG_FIELD(sequence_params, loop, BOOL), .help = "Starts again after the last shot, instead of holding it."},
};

static const camrig_field sequence_state_fields[] = {
    {CAMRIG_FIELD(sequence_state, index, INT), .kept = true, .max = 1e6,
     .help = "The shot that is showing, counted from 0."},
    {CAMRIG_FIELD(sequence_state, time, NUMBER), .kept = true, .unit = "s", .help = "The time since it began."},
    {CAMRIG_FIELD(sequence_state, finished, BOOL), .kept = true,
     .help = "The last shot has had its time, and is being held."},
    {CAMRIG_FIELD(sequence_state, told, BOOL), .kept = true},
};

const camrig_stage_type *cr_sequence_stage(void) {
    static const camrig_stage_type type = {
        .name = "sequence",
        .help = "Shows other cameras one after another, each for a set time.",
        .phase = CAMRIG_PHASE_PULL,
        .params = {CAMRIG_TABLE(sequence_params, sequence_fields)},
        .state = {CAMRIG_TABLE(sequence_state, sequence_state_fields)},
        .nominates = true,
        .evaluate = sequence_evaluate,
    };
    return &type;
}
