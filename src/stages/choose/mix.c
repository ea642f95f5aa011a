/* Each camera in the mix has a slot of its own, found by its id, so that one that is taken off the list or destroyed
 * can still fade out. */
#include "stages/catalogue.h"
#include "stages/choose/average.h"
#include "stages/choose/choosing.h"
#include "stages/notice.h"

enum { MIX_MAX_CAMERAS = 8, MIX_SLOTS = 2 * MIX_MAX_CAMERAS };

/* A camera that has faded to this share is let go, and sleeps. */
#define MIX_LEAST_SHARE 1e-9

typedef struct {
    camrig_id camera;
    double weight;
} mix_entry;

typedef struct {
    camrig_list cameras;
} mix_params;

typedef struct {
    camrig_id camera; /* zero in a free slot */
    double share;
    cr_still still;
} mix_slot;

typedef struct {
    mix_slot slots[MIX_SLOTS];
    camrig_heading heading;
    bool running;
    bool orthographic;
    bool told;
} mix_state;

/* The camera's slot, else a free one, else the faintest of those that are fading out. */
static size_t mix_find_slot(const mix_state *state, const double weights[MIX_SLOTS], camrig_id camera) {
    size_t spare = MIX_SLOTS;
    for (size_t i = 0; i < MIX_SLOTS; i++) {
        if (camrig_same_id(state->slots[i].camera, camera)) {
            return i;
        }
        if (weights[i] == 0 && (spare == MIX_SLOTS || state->slots[i].share < state->slots[spare].share)) {
            spare = i;
        }
    }
    return spare % MIX_SLOTS;
}

/* Gives a slot to each listed camera that has weight and can be read, and returns the sum of their weights. */
static double mix_enrol(const mix_params *params, mix_state *state, const camrig_context *context,
                        double weights[MIX_SLOTS]) {
    const mix_entry *entries = params->cameras.items;
    double total = 0;
    for (size_t i = 0; i < params->cameras.count; i++) {
        if (entries[i].weight > 0 && cr_sample_shown(context, entries[i].camera)) {
            size_t slot = mix_find_slot(state, weights, entries[i].camera);
            if (!camrig_same_id(state->slots[slot].camera, entries[i].camera)) {
                state->slots[slot] = (mix_slot){.camera = entries[i].camera};
            }
            weights[slot] += entries[i].weight;
            total += entries[i].weight;
        }
    }
    return total;
}

/* Reads the camera, unless it is gone. Returns whether it jumped while it had a part in the mix. */
static bool mix_read(mix_slot *slot, const camrig_context *context) {
    const camrig_shot *shot = cr_sample_shown(context, slot->camera);
    if (shot) {
        slot->still = cr_take_still(shot);
    }
    return shot && shot->cut && slot->share > MIX_LEAST_SHARE;
}

/* It is the shares that are damped, not the weights, so the scale of the weights does not matter. While all weights
 * are 0 the shares stay as they are. Returns their sum. */
static double mix_fade(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    mix_state *state = stage->state;
    double weights[MIX_SLOTS] = {0};
    double total_weight = mix_enrol(stage->params, state, context, weights);
    camrig_damper damper =
        state->running ? camrig_make_damper(stage->routing->halflife, context->elapsed) : (camrig_damper){1, 1};
    double total_share = 0;
    for (size_t i = 0; i < MIX_SLOTS; i++) {
        mix_slot *slot = &state->slots[i];
        if (camrig_is_id(slot->camera)) {
            double goal = total_weight > 0 ? weights[i] / total_weight : slot->share;
            shot->cut = mix_read(slot, context) || shot->cut;
            slot->share = camrig_damp(damper, slot->share, goal, goal);
            if (weights[i] == 0 && slot->share < MIX_LEAST_SHARE) {
                *slot = (mix_slot){.share = 0};
            }
            total_share += slot->share;
        }
    }
    return total_share;
}

static void mix_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    mix_state *state = stage->state;
    double total = mix_fade(stage, context, shot);
    if (cr_notice_inert(stage, context, &state->told, total == 0,
                        "the mix is inert: none of its \"cameras\" exists and has a weight above 0")) {
        state->running = false;
        return;
    }
    cr_average sum = {.pitch = 0};
    for (size_t i = 0; i < MIX_SLOTS; i++) {
        if (state->slots[i].share > 0) {
            cr_add_to_average(&sum, shot, &state->slots[i].still, state->slots[i].share / total);
        }
    }
    shot->cut = shot->cut || (!state->running && !stage->snap);
    cr_finish_average(&sum, &state->heading, !state->running || shot->cut, context->elapsed, shot);
    shot->cut = shot->cut || (state->running && shot->lens.orthographic != state->orthographic);
    state->orthographic = shot->lens.orthographic;
    state->running = true;
    shot->position = camrig_offset_point(stage, shot, &(camrig_pose){shot->position, shot->rotation});
}

static const camrig_field mix_entry_fields[] = {
    {CR_CAMERA_FIELD(mix_entry, camera), .help = "A camera to mix in."},
    {CAMRIG_FIELD(mix_entry, weight, NUMBER), .max = 1e6, .initial = {CAMRIG_NUMBER(1)},
     .help = "Its part in the mix, against the others'. A change fades in by the half-life."},
};

static const camrig_table mix_entry_table = {CAMRIG_TABLE(mix_entry, mix_entry_fields)};

static const camrig_field mix_entry_field = {
    .name = "entry", .kind = CAMRIG_FIELD_STRUCT, .table = &mix_entry_table, .help = "A camera and its weight."};

static const camrig_field mix_fields[] = {
    {CAMRIG_FIELD(mix_params, cameras, LIST), .element = &mix_entry_field, .max = MIX_MAX_CAMERAS,
     .help = "The cameras to mix."},
};

#define MIX_STILL_FIELD(member, field_kind)                                                                            \
    .name = #member, .kind = CAMRIG_FIELD_##field_kind, .offset = offsetof(mix_slot, still.member)

static const camrig_field mix_slot_fields[] = {
    {CR_CAMERA_FIELD(mix_slot, camera), .help = "A camera in the mix, if the slot is in use."},
    {CAMRIG_FIELD(mix_slot, share, NUMBER), .help = "Its share now."},
    {MIX_STILL_FIELD(position, POINT), .help = "Where it was last seen."},
    {MIX_STILL_FIELD(rotation, ROTATION), .help = "How it was turned."},
    {MIX_STILL_FIELD(look_at, POINT), .help = "What it looked at."},
    {CAMRIG_FIELD(mix_slot, still.lens.orthographic, BOOL)},
    {CAMRIG_FIELD(mix_slot, still.lens.infinite_far, BOOL)},
};

static const camrig_table mix_slot_table = {CAMRIG_TABLE(mix_slot, mix_slot_fields)};

static const camrig_field mix_state_fields[] = {
    {CAMRIG_FIELD(mix_state, slots, STRUCT), .table = &mix_slot_table, .repeat = MIX_SLOTS,
     .help = "The cameras that have a share."},
    {CAMRIG_FIELD(mix_state, heading.catching_up, BOOL)},
    {CAMRIG_FIELD(mix_state, running, BOOL)},
    {CAMRIG_FIELD(mix_state, orthographic, BOOL)},
    {CAMRIG_FIELD(mix_state, told, BOOL)},
};

const camrig_stage_type *cr_mix_stage(void) {
    static const camrig_stage_type type = {
        .name = "mix",
        .help = "The weighted mean of other cameras: position, rotation and lens. It needs no aim.",
        .phase = CAMRIG_PHASE_BODY,
        .params = {CAMRIG_TABLE(mix_params, mix_fields)},
        .state = {CAMRIG_TABLE(mix_state, mix_state_fields)},
        .target_optional = true,
        .evaluate = mix_evaluate,
    };
    return &type;
}
