/* Candidates are judged in turn, a few in each tick. The others sleep, so the budget bounds their own work too. */
#include "stages/catalogue.h"
#include "stages/choose/choosing.h"
#include "stages/notice.h"
#include "stages/screen.h"

enum { BEST_MAX_CAMERAS = 32 };

/* By distance, a rival must be this much better, in doublings, to replace a shot that is clear. */
#define BEST_DISTANCE_HYSTERESIS 0.1

typedef struct {
    camrig_list cameras;
    camrig_vec3 offset;
    double ideal_distance;
    double min_time, delay;
    int casts;
    double radius;
    uint32_t mask;
} best_params;

typedef struct {
    camrig_id camera;
    double cost;
    bool clear;
} best_verdict;

typedef struct {
    cr_choice choice;
    best_verdict verdicts[BEST_MAX_CAMERAS];
    int first, count; /* the candidates of the last tick */
    bool told;
} best_state;

static camrig_vec3 best_subject(const camrig_stage *stage, const camrig_shot *shot, const camrig_shot *candidate) {
    const best_params *params = stage->params;
    if (stage->target->present) {
        return camrig_add(stage->target->pose.position, camrig_from_frame(shot, params->offset));
    }
    return candidate->has_look_at ? candidate->look_at : candidate->position;
}

static bool best_is_on_screen(const camrig_shot *candidate, camrig_vec3 subject, double aspect) {
    const camrig_lens *lens = &candidate->lens;
    camrig_vec3 local = camrig_unrotate(candidate->rotation, camrig_sub(subject, candidate->position));
    double half = camrig_half_height_at(lens, local.y);
    local = camrig_add_scaled(local, cr_screen_middle(lens, aspect), -half);
    return local.y >= 0 && local.y <= lens->far_plane && fabs(local.z) <= half && fabs(local.x) <= half * aspect;
}

static best_verdict best_judge(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                               camrig_id camera, const camrig_shot *candidate) {
    const best_params *params = stage->params;
    best_verdict verdict = {.camera = camera};
    if (!candidate) {
        return verdict;
    }
    camrig_vec3 subject = best_subject(stage, shot, candidate);
    double distance = camrig_distance(candidate->position, subject);
    if (params->ideal_distance > 0) {
        verdict.cost = fabs(camrig_log2(camrig_max(distance, 1e-6) / camrig_max(params->ideal_distance, 1e-6)));
    }
    /* The probe stops short of the subject, or it would meet the floor that the subject stands on. */
    double share = distance > params->radius ? 1 - params->radius / distance : 0;
    camrig_sweep sweep = {.from = candidate->position,
                          .to = camrig_lerp(candidate->position, subject, share),
                          .radius = params->radius,
                          .filter.mask = params->mask};
    camrig_hit hit;
    verdict.clear = best_is_on_screen(candidate, subject, context->aspect) && !camrig_cast(context, &sweep, &hit);
    return verdict;
}

/* A tick without length wakes the same cameras as the last one, so that a pause sends none of them to sleep. */
static void best_survey(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot) {
    const best_params *params = stage->params;
    const camrig_id *cameras = params->cameras.items;
    best_state *state = stage->state;
    int total = (int)params->cameras.count;
    bool judging = stage->snap || context->elapsed > 0;
    if (judging && total > 0) {
        state->first = (state->first + state->count) % total;
        state->count = stage->snap || params->casts > total ? total : params->casts;
    }
    for (int i = 0; i < state->count && i < total; i++) {
        int index = (state->first + i) % total;
        const camrig_shot *candidate = cr_sample_shown(context, cameras[index]);
        if (judging) {
            state->verdicts[index] = best_judge(stage, context, shot, cameras[index], candidate);
        }
    }
}

/* The clear shot of least cost, and the first of equals. With none clear, the one that is showing stays. */
static camrig_id best_pick(const best_params *params, const best_state *state, const camrig_context *context) {
    const camrig_id *cameras = params->cameras.items;
    camrig_id best = {0, 0};
    double least = INFINITY;
    for (size_t i = 0; i < params->cameras.count; i++) {
        const double blocked = 1000;
        const best_verdict *verdict = &state->verdicts[i];
        bool shown = camrig_same_id(cameras[i], state->choice.shown);
        bool clear = camrig_same_id(verdict->camera, cameras[i]) ? verdict->clear : shown;
        double favour = shown && (!clear || params->ideal_distance > 0) ? BEST_DISTANCE_HYSTERESIS : 0;
        double cost = (clear ? verdict->cost : blocked) - favour;
        if (cost < least && cr_is_other_camera(context, cameras[i])) {
            least = cost;
            best = cameras[i];
        }
    }
    return best;
}

static void best_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const best_params *params = stage->params;
    best_state *state = stage->state;
    best_survey(stage, context, shot);
    camrig_id best = best_pick(params, state, context);
    cr_notice_inert(stage, context, &state->told, !camrig_is_id(best),
                    "there is no shot to choose: none of the \"cameras\" is another camera that exists");
    /* The delay counts from when the shot stopped being the best, however often its rivals change places. */
    if (!camrig_same_id(best, state->choice.shown) && !camrig_same_id(state->choice.wanted, state->choice.shown)) {
        state->choice.wanted = best;
    }
    shot->nominee = cr_choose(&state->choice, context, best, params->delay, params->min_time);
}

static const camrig_field best_camera_field = {.name = "camera",
                                               .kind = CAMRIG_FIELD_REFERENCE,
                                               .kinds = 1U << CAMRIG_OBJECT_CAMERA,
                                               .help = "A camera to choose from."};

static const camrig_field best_fields[] = {
    {CAMRIG_FIELD(best_params, cameras, LIST), .element = &best_camera_field, .max = BEST_MAX_CAMERAS,
     .help = "The cameras to choose from, the favourite first."},
    {CAMRIG_FIELD(best_params, offset, OFFSET), .unit = "m", .initial = {CAMRIG_VECTOR(0, 0, 1.5)},
     .help = "The point that must be seen, measured from the target. With no target, each camera's look-at point."},
    {CAMRIG_FIELD(best_params, ideal_distance, LENGTH), .unit = "m", .max = 1e6,
     .help = "Among clear shots, takes the one nearest to this distance; 0 takes the first in the list."},
    {CAMRIG_FIELD(best_params, min_time, NUMBER), .unit = "s", .max = 1000, .initial = {CAMRIG_NUMBER(1.5)},
     .help = "A shot stays for at least this long."},
    {CAMRIG_FIELD(best_params, delay, NUMBER), .unit = "s", .max = 1000, .initial = {CAMRIG_NUMBER(0.3)},
     .help = "Other shots must be better for this long, so that a passing post causes no switch."},
    {CAMRIG_FIELD(best_params, casts, INT), .min = 1, .max = BEST_MAX_CAMERAS, .initial = {CAMRIG_NUMBER(2)},
     .help = "Cameras judged in each tick, with one cast each. A snap judges them all."},
    {CAMRIG_FIELD(best_params, radius, LENGTH), .unit = "m", .max = 100,
     .help = "The room that the line of sight needs on every side."},
    {CAMRIG_FIELD(best_params, mask, MASK), .initial = {CAMRIG_NUMBER(UINT32_MAX)},
     .help = "The layers that block the view."},
};

static const camrig_field best_verdict_fields[] = {{CAMRIG_FIELD(best_verdict, clear, BOOL)}};
static const camrig_table best_verdict_table = {CAMRIG_TABLE(best_verdict, best_verdict_fields)};

static const camrig_field best_state_fields[] = {
    CR_CHOICE_FIELDS(best_state),
    {CAMRIG_FIELD(best_state, verdicts, STRUCT), .table = &best_verdict_table, .repeat = BEST_MAX_CAMERAS},
    {CAMRIG_FIELD(best_state, first, INT), .max = BEST_MAX_CAMERAS},
    {CAMRIG_FIELD(best_state, count, INT), .max = BEST_MAX_CAMERAS},
    {CAMRIG_FIELD(best_state, told, BOOL)},
};

const camrig_stage_type *cr_best_shot_stage(void) {
    static const camrig_stage_type type = {
        .name = "best_shot",
        .help = "Shows the best of several cameras that has the target on screen with nothing in the way.",
        .phase = CAMRIG_PHASE_PULL,
        .params = {CAMRIG_TABLE(best_params, best_fields)},
        .state = {CAMRIG_TABLE(best_state, best_state_fields)},
        .nominates = true,
        .evaluate = best_evaluate,
    };
    return &type;
}
