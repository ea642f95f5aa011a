#include "stages/catalogue.h"
#include "stages/choose/choosing.h"
#include "stages/notice.h"

typedef struct {
    camrig_id merged, split;
    double split_distance, merge_distance;
    camrig_vec3 axis_weights;
    double min_time;
} split_params;

typedef struct {
    cr_choice choice;
    double spread;
    bool apart;
    bool told;
} split_state;

/* The greatest distance between two players. */
static double split_spread(const split_params *params, const camrig_shot *shot, const camrig_extent *players,
                           size_t count) {
    camrig_vec3 weights = params->axis_weights;
    double spread = 0;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < i; j++) {
            camrig_vec3 gap = camrig_into_frame(shot, camrig_sub(players[i].position, players[j].position));
            gap = camrig_v3(gap.x * weights.x, gap.y * weights.y, gap.z * weights.z);
            spread = camrig_max(spread, camrig_length(gap));
        }
    }
    return spread;
}

static camrig_id split_wanted(const split_params *params, const camrig_context *context, bool apart) {
    camrig_id wanted = apart ? params->split : params->merged;
    camrig_id other = apart ? params->merged : params->split;
    if (cr_is_other_camera(context, wanted)) {
        return wanted;
    }
    return cr_is_other_camera(context, other) ? other : (camrig_id){0, 0};
}

static void split_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const split_params *params = stage->params;
    split_state *state = stage->state;
    size_t count = 0;
    const camrig_extent *players = camrig_target_members(context, stage->target, &count);
    state->spread = split_spread(params, shot, players, count);
    /* Equal or crossed distances leave no band between them, but still do not toggle. */
    double merge_distance = camrig_min(params->merge_distance, params->split_distance);
    state->apart = state->spread > (state->apart && !stage->restart ? merge_distance : params->split_distance);
    camrig_id wanted = split_wanted(params, context, state->apart);
    cr_notice_inert(stage, context, &state->told, count == 0 || !camrig_is_id(wanted),
                    "the split is inert: it needs a \"merged\" and a \"split\" camera, and its own camera's target "
                    "must be the group of players");
    shot->nominee = cr_choose(&state->choice, context, wanted, 0, params->min_time);
}

static const camrig_field split_fields[] = {
    {CR_CAMERA_FIELD(split_params, merged), .help = "The camera for players who are together, of scope \"shared\"."},
    {CR_CAMERA_FIELD(split_params, split), .help = "The camera for players who are apart, of scope \"each_view\"."},
    {CAMRIG_FIELD(split_params, split_distance, LENGTH), .unit = "m", .max = 1e6, .initial = {CAMRIG_NUMBER(12)},
     .help = "Splits when any two players are farther apart than this."},
    {CAMRIG_FIELD(split_params, merge_distance, LENGTH), .unit = "m", .max = 1e6, .initial = {CAMRIG_NUMBER(10)},
     .help = "Merges when all are within this of each other. It counts as the split distance at most."},
    {CAMRIG_FIELD(split_params, axis_weights, PER_AXIS), .max = 100, .initial = {CAMRIG_VECTOR(1, 1, 1)},
     .help = "Scales the distance along each axis: 0 ignores it, and more suits the screen's short side."},
    {CAMRIG_FIELD(split_params, min_time, NUMBER), .unit = "s", .max = 1000,
     .help = "Stays split, or merged, for at least this long."},
};

static const camrig_field split_state_fields[] = {
    CR_CHOICE_FIELDS(split_state),
    {CAMRIG_FIELD(split_state, spread, LENGTH), .unit = "m", .help = "The greatest distance between two players."},
    {CAMRIG_FIELD(split_state, apart, BOOL), .kept = true, .help = "The players count as apart."},
    {CAMRIG_FIELD(split_state, told, BOOL)},
};

const camrig_stage_type *cr_split_screen_stage(void) {
    static const camrig_stage_type type = {
        .name = "split_screen",
        .help = "Shows one shared camera while the players of a group are together, and each their own when apart.",
        .phase = CAMRIG_PHASE_PULL,
        .params = {CAMRIG_TABLE(split_params, split_fields)},
        .state = {CAMRIG_TABLE(split_state, split_state_fields)},
        .nominates = true,
        .evaluate = split_evaluate,
    };
    return &type;
}
