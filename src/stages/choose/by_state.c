#include "stages/catalogue.h"
#include "stages/choose/choosing.h"
#include "stages/notice.h"

#include <string.h>

typedef struct {
    camrig_name state;
    camrig_id camera;
    double delay, min_time;
} by_state_entry;

typedef struct {
    camrig_name state;
    camrig_list cameras;
    camrig_id fallback;
} by_state_params;

typedef struct {
    cr_choice choice;
    double min_time; /* of the entry that is showing */
    bool told;
} by_state_state;

static by_state_entry by_state_find(const by_state_params *params, const camrig_context *context) {
    const by_state_entry *entries = params->cameras.items;
    for (size_t i = 0; i < params->cameras.count; i++) {
        if (strcmp(entries[i].state.text, params->state.text) == 0 && cr_is_other_camera(context, entries[i].camera)) {
            return entries[i];
        }
    }
    return (by_state_entry){.camera =
                                cr_is_other_camera(context, params->fallback) ? params->fallback : (camrig_id){0, 0}};
}

static void by_state_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    by_state_state *state = stage->state;
    by_state_entry entry = by_state_find(stage->params, context);
    camrig_id before = state->choice.shown;
    cr_notice_inert(stage, context, &state->told, !camrig_is_id(entry.camera),
                    "no camera is listed for the \"state\", and there is no \"fallback\"");
    shot->nominee = cr_choose(&state->choice, context, entry.camera, entry.delay, state->min_time);
    if (!camrig_same_id(shot->nominee, before)) {
        state->min_time = entry.min_time;
    }
}

static const camrig_field by_state_entry_fields[] = {
    {CAMRIG_FIELD(by_state_entry, state, NAME), .help = "A state of the game, in the game's own words."},
    {CR_CAMERA_FIELD(by_state_entry, camera), .help = "The camera to show in that state."},
    {CAMRIG_FIELD(by_state_entry, delay, NUMBER), .unit = "s", .max = 1000,
     .help = "How long the state must last before its camera is shown."},
    {CAMRIG_FIELD(by_state_entry, min_time, NUMBER), .unit = "s", .max = 1000,
     .help = "Once shown, the camera stays for at least this long."},
};

static const camrig_table by_state_entry_table = {CAMRIG_TABLE(by_state_entry, by_state_entry_fields)};

static const camrig_field by_state_entry_field = {
    .name = "entry", .kind = CAMRIG_FIELD_STRUCT, .table = &by_state_entry_table, .help = "A state and its camera."};

static const camrig_field by_state_fields[] = {
    {CAMRIG_FIELD(by_state_params, state, NAME), .help = "The state that the game is in. The game writes it."},
    {CAMRIG_FIELD(by_state_params, cameras, LIST), .element = &by_state_entry_field, .max = 256,
     .help = "The camera for each state. The first match counts."},
    {CR_CAMERA_FIELD(by_state_params, fallback),
     .help = "The camera for a state that is not listed. Without one, this camera shows its own shot."},
};

static const camrig_field by_state_state_fields[] = {
    CR_CHOICE_FIELDS(by_state_state),
    {CAMRIG_FIELD(by_state_state, told, BOOL)},
};

const camrig_stage_type *cr_by_state_stage(void) {
    static const camrig_stage_type type = {
        .name = "by_state",
        .help = "Shows the camera that is listed for the state of the game.",
        .phase = CAMRIG_PHASE_PULL,
        .params = {CAMRIG_TABLE(by_state_params, by_state_fields)},
        .state = {CAMRIG_TABLE(by_state_state, by_state_state_fields)},
        .nominates = true,
        .evaluate = by_state_evaluate,
    };
    return &type;
}
