#include "math/elementary.h"
#include "stages/catalogue.h"
#include "stages/drawing.h"
#include "stages/reposition/detour.h"
#include "stages/reposition/solid.h"

/* A tick makes one cast to see whether the subject is hidden, one push, these for the search, one to pull in, and one
 * for each collider that it reports: 32 at most, and 1 in the open. Without a collision stage, travel adds its own. */
enum { OCCLUSION_SEARCH_CASTS = 25, OCCLUSION_REPORTED = 4 };

/* Seconds between searches while no detour is open. */
#define OCCLUSION_RETRY 0.25
/* A stick at rest drifts by less than this. */
#define OCCLUSION_STICK_DRIFT 0.1
/* Each degree that the player turns takes this much off the detour, so the camera never moves against the stick. */
#define OCCLUSION_YIELD 0.5
#define OCCLUSION_AT_REST 1e-7

typedef struct {
    bool avoid, pull_in;
    double halflife, grace_time, return_time, input_time;
    double max_swing, max_rise, max_speed;
    double radius, min_distance;
    uint32_t mask;
} occlusion_params;

/* `lead` heads for the goal at a limited speed, and `value` trails it on a spring. */
typedef struct {
    double goal, lead, value, velocity;
} occlusion_axis;

typedef struct {
    camrig_collider colliders[OCCLUSION_REPORTED];
    int count;
    int padding; /* named, so that a copy leaves no stray bits in the state */
} occlusion_blockers;

/* Measured from the incoming boom, in the frame, so that a warp leaves it alone. */
typedef struct {
    occlusion_blockers reported;
    occlusion_axis yaw, pitch, shortening;
    cr_detour detour;
    double hidden_for, clear_for; /* as seen from the incoming position */
    double search_wait, input_wait;
    bool engaged;
    bool travels;
    camrig_vec3 subject;
    cr_solid solid;
} occlusion_state;

/* Finds the nearest collider that is not yet in `found`. Things that all but touch the subject, such as the floor
 * under a look-at point at its feet, do not hide it. */
static bool occlusion_add_blocker(const camrig_stage *stage, const camrig_context *context, camrig_vec3 eye,
                                  occlusion_blockers *found) {
    const occlusion_params *params = stage->params;
    const occlusion_state *state = stage->state;
    double length = camrig_distance(state->subject, eye);
    if (found->count == OCCLUSION_REPORTED || length <= params->radius / 2 + CAMRIG_TOUCH) {
        return false;
    }
    camrig_sweep ray = {.from = camrig_lerp(state->subject, eye, params->radius / 2 / length),
                        .to = eye,
                        .filter = {params->mask, (size_t)found->count, found->colliders}};
    camrig_hit hit;
    if (!camrig_cast(context, &ray, &hit) || (found->count > 0 && hit.collider == found->colliders[found->count - 1])) {
        return false;
    }
    found->colliders[found->count++] = hit.collider;
    return true;
}

static void occlusion_report_missing(const camrig_stage *stage, const camrig_context *context, camrig_event_kind kind,
                                     const occlusion_blockers *these, const occlusion_blockers *others) {
    for (int i = 0; i < these->count; i++) {
        bool missing = true;
        for (int j = 0; j < others->count; j++) {
            missing = missing && others->colliders[j] != these->colliders[i];
        }
        if (missing) {
            camrig_report(stage, context, (camrig_event){.kind = kind, .collider = these->colliders[i]});
        }
    }
}

static void occlusion_report(const camrig_stage *stage, const camrig_context *context,
                             const occlusion_blockers *found) {
    occlusion_state *state = stage->state;
    occlusion_report_missing(stage, context, CAMRIG_EVENT_OCCLUSION_ENDED, &state->reported, found);
    occlusion_report_missing(stage, context, CAMRIG_EVENT_OCCLUSION_BEGAN, found, &state->reported);
    state->reported = *found;
}

static void occlusion_stop(const camrig_stage *stage, const camrig_context *context) {
    occlusion_report(stage, context, &(occlusion_blockers){.count = 0});
}

static cr_sight occlusion_sight(const occlusion_state *state, const camrig_shot *shot) {
    camrig_vec3 boom = camrig_into_frame(shot, camrig_sub(shot->position, state->subject));
    return (cr_sight){shot, state->subject, camrig_angles_toward(boom, (camrig_angles){0, 0}), camrig_length(boom)};
}

/* Without a look-at point nothing would turn the view back to the subject, so there is no swing. */
static cr_detour_search occlusion_start_search(const camrig_stage *stage, const camrig_context *context,
                                               const cr_sight *sight) {
    const occlusion_params *params = stage->params;
    double freedom = sight->shot->has_look_at ? context->motion_scale : 0;
    cr_detour_search search = {.sight = sight,
                               .probe = {context, params->mask, params->radius},
                               .start = sight->subject,
                               .max_swing = params->max_swing * freedom,
                               .max_rise = params->max_rise * freedom,
                               .casts_left = OCCLUSION_SEARCH_CASTS};
    if (cr_probe_push(search.probe, &search.start) == CAMRIG_STUCK) {
        search.start = sight->subject;
        search.probe.radius = 0;
    }
    return search;
}

static double occlusion_shortening(const occlusion_params *params, const cr_detour_search *search) {
    const cr_sight *sight = search->sight;
    if (!params->pull_in || sight->length <= params->min_distance) {
        return 0;
    }
    double reach = cr_probe_reach(search->probe, search->start, sight->shot->position);
    return 1 - camrig_max(reach, params->min_distance / sight->length);
}

static void occlusion_set_goal(occlusion_state *state, camrig_angles turn, double shortening) {
    state->yaw.goal = turn.yaw;
    state->pitch.goal = turn.pitch;
    state->shortening.goal = shortening;
}

/* When an edge is lost the goal waits a tick, so that the next search has all the casts. */
static void occlusion_plan(const camrig_stage *stage, const camrig_context *context, const cr_sight *sight) {
    occlusion_state *state = stage->state;
    cr_detour_search search = occlusion_start_search(stage, context, sight);
    if (state->detour.way != CR_DETOUR_NONE) {
        state->detour = cr_follow_detour(&search, state->detour);
        state->search_wait = 0;
        if (state->detour.way == CR_DETOUR_NONE) {
            return;
        }
    } else if (state->search_wait <= OCCLUSION_AT_REST && state->clear_for == 0) {
        state->detour = cr_find_detour(&search);
        state->search_wait = camrig_max(state->search_wait + OCCLUSION_RETRY, 0);
    }
    bool found = state->detour.way != CR_DETOUR_NONE;
    occlusion_set_goal(state, cr_detour_angles(state->detour),
                       found ? 0 : occlusion_shortening(stage->params, &search));
}

static void occlusion_disengage(occlusion_state *state) {
    state->engaged = false;
    state->detour.way = CR_DETOUR_NONE;
    state->search_wait = 0;
}

static void occlusion_decide(const camrig_stage *stage, const camrig_context *context, const cr_sight *sight) {
    const occlusion_params *params = stage->params;
    occlusion_state *state = stage->state;
    state->search_wait = state->engaged ? state->search_wait - context->elapsed : 0;
    /* A decision acts from the start of its tick, so that tick does not count toward the wait. */
    double uncounted = context->elapsed - OCCLUSION_AT_REST;
    if (state->clear_for == 0) {
        state->engaged = state->engaged || stage->snap || state->hidden_for - uncounted >= params->grace_time;
    } else if (state->clear_for - uncounted >= params->return_time) {
        state->engaged = false;
    }
    if (state->engaged && params->avoid) {
        occlusion_plan(stage, context, sight);
    } else {
        occlusion_disengage(state);
        occlusion_set_goal(state, (camrig_angles){0, 0}, 0);
    }
}

static bool occlusion_has_input(const camrig_input *input) {
    return camrig_max(fabs(input->stick.yaw), fabs(input->stick.pitch)) > OCCLUSION_STICK_DRIFT ||
           camrig_max(fabs(input->look.yaw), fabs(input->look.pitch)) > OCCLUSION_STICK_DRIFT ||
           input->mouse.yaw != 0 || input->mouse.pitch != 0 || input->look_by.yaw != 0 || input->look_by.pitch != 0;
}

static void occlusion_shrink(occlusion_axis *axis, double kept) {
    axis->goal = axis->lead = axis->value *= kept;
    axis->velocity *= kept;
}

/* The detour stops where it is, and wears away as the player turns. */
static void occlusion_yield(occlusion_state *state, const cr_sight *sight) {
    double turned = CR_DEGREES * camrig_length(sight->shot->input_shift) / (sight->length + CAMRIG_TOUCH);
    double size = camrig_length(camrig_v3(state->yaw.value, state->pitch.value, 0));
    double kept = size > OCCLUSION_YIELD * turned ? 1 - OCCLUSION_YIELD * turned / size : 0;
    occlusion_shrink(&state->yaw, kept);
    occlusion_shrink(&state->pitch, kept);
    state->shortening.goal = state->clear_for > 0 ? 0 : state->shortening.goal;
    occlusion_disengage(state);
}

static void occlusion_move(occlusion_axis *axis, const camrig_spring *spring, double most) {
    double previous = axis->lead;
    axis->lead = camrig_clamp(axis->goal, previous - most, previous + most);
    camrig_step_spring(spring, &axis->value, &axis->velocity, previous, axis->lead);
    if (axis->goal == 0 && fabs(axis->lead) + fabs(axis->value) + fabs(axis->velocity) < OCCLUSION_AT_REST) {
        *axis = (occlusion_axis){0};
    }
}

static void occlusion_advance(const camrig_stage *stage, const camrig_context *context, const cr_sight *sight) {
    const occlusion_params *params = stage->params;
    occlusion_state *state = stage->state;
    if (state->input_wait > OCCLUSION_AT_REST) {
        occlusion_yield(state, sight);
    } else {
        occlusion_decide(stage, context, sight);
    }
    camrig_spring spring = camrig_make_spring(stage->snap ? 0 : params->halflife, context->elapsed);
    double most = stage->snap ? 360 : params->max_speed * context->elapsed;
    occlusion_move(&state->yaw, &spring, most);
    occlusion_move(&state->pitch, &spring, most);
    occlusion_move(&state->shortening, &spring, 1);
}

static bool occlusion_is_home(const occlusion_state *state) {
    return state->yaw.value == 0 && state->pitch.value == 0 && state->shortening.value == 0;
}

/* A snap counts no time, whatever the length of its tick. Returns whether there is anything to work out. */
static bool occlusion_keep_time(const camrig_stage *stage, const camrig_context *context, bool hidden) {
    const occlusion_params *params = stage->params;
    occlusion_state *state = stage->state;
    if (stage->snap) {
        state->clear_for = hidden ? 0 : params->return_time + 1;
        return hidden;
    }
    if (context->elapsed == 0) {
        return false;
    }
    bool steered = occlusion_has_input(&context->input) && camrig_is_steerable(context);
    state->input_wait =
        steered ? params->input_time + 2 * OCCLUSION_AT_REST : camrig_max(state->input_wait - context->elapsed, 0);
    state->hidden_for = hidden ? state->hidden_for + context->elapsed : 0;
    state->clear_for = hidden ? 0 : state->clear_for + context->elapsed;
    return hidden || state->engaged || !occlusion_is_home(state);
}

/* Whether there was a way to the goal. The subject may lie in the floor, so the trail ends at a clear point near it. */
static bool occlusion_route(occlusion_state *state, const cr_travel *travel, bool hidden) {
    cr_solid *solid = &state->solid;
    camrig_vec3 anchor = state->subject;
    if (!hidden && camrig_same_vec3(solid->position, travel->goal)) {
        cr_solid_sees(solid, anchor);
        return true;
    }
    cr_probe_push(travel->probe, &anchor);
    return cr_route_solid(solid, travel, anchor, CR_PATIENCE_ENDLESS, travel->probe.context->elapsed);
}

/* With no collision stage to follow it, this one must itself keep the camera from passing through walls. */
static void occlusion_travel(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot, bool hidden) {
    const occlusion_params *params = stage->params;
    occlusion_state *state = stage->state;
    bool starts = !state->travels || shot->cut;
    state->travels = params->avoid && !shot->lens.orthographic && !camrig_has_collision(context);
    if (!state->travels) {
        return;
    }
    cr_probe probe = {context, params->mask, cr_probe_least_radius(context, &shot->lens)};
    cr_travel travel = {probe,          &shot->lens,    shot->position,
                        shot->position, CR_SOLID_SPEED, {.up = camrig_from_frame(shot, camrig_v3(0, 0, 1))}};
    if (starts || !cr_move_solid(&state->solid, &travel) ||
        (context->elapsed > 0 && !occlusion_route(state, &travel, hidden))) {
        cr_place_solid(&state->solid, &travel, travel.goal);
        shot->cut = shot->cut || !starts;
    }
    shot->position = state->solid.position;
}

static void occlusion_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    occlusion_state *state = stage->state;
    state->subject = shot->has_look_at        ? shot->look_at
                     : stage->target->present ? stage->target->pose.position
                                              : shot->position;
    occlusion_blockers found = {0};
    bool hidden = occlusion_add_blocker(stage, context, shot->position, &found);
    bool busy = occlusion_keep_time(stage, context, hidden);
    if (busy || !occlusion_is_home(state)) {
        cr_sight sight = occlusion_sight(state, shot);
        if (busy) {
            occlusion_advance(stage, context, &sight);
        }
        if (!occlusion_is_home(state)) {
            shot->position = cr_turn_sight(&sight, (camrig_angles){state->yaw.value, state->pitch.value},
                                           1 - state->shortening.value);
            found = (occlusion_blockers){0};
            hidden = true;
        }
    }
    camrig_vec3 goal = shot->position;
    occlusion_travel(stage, context, shot, hidden);
    if (!camrig_same_vec3(shot->position, goal)) {
        found = (occlusion_blockers){0};
        hidden = true;
    }
    while (hidden) {
        hidden = occlusion_add_blocker(stage, context, shot->position, &found);
    }
    state->solid.position = shot->position;
    occlusion_report(stage, context, &found);
}

static void occlusion_draw(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                           const camrig_painter *painter) {
    const occlusion_state *state = stage->state;
    (void)context;
    (void)shot;
    painter->line(painter->user, state->subject, state->solid.position,
                  state->reported.count > 0 ? CR_COLOUR_BLOCKED : CR_COLOUR_FREE);
}

static const camrig_field occlusion_fields[] = {
    {CAMRIG_FIELD(occlusion_params, avoid, BOOL), .initial = {CAMRIG_BOOL(true)},
     .help = "Moves the camera. Turn it off to get only the events, and fade what is in the way."},
    {CAMRIG_FIELD(occlusion_params, halflife, NUMBER), .unit = "s", .max = 60, .initial = {CAMRIG_NUMBER(0.2)},
     .shown_when = "avoid=true", .help = "The time to ease halfway to a clear view, or back."},
    {CAMRIG_FIELD(occlusion_params, grace_time, NUMBER), .unit = "s", .max = 60, .initial = {CAMRIG_NUMBER(0.25)},
     .shown_when = "avoid=true", .help = "How long the subject may be hidden before the camera moves."},
    {CAMRIG_FIELD(occlusion_params, return_time, NUMBER), .unit = "s", .max = 60, .initial = {CAMRIG_NUMBER(0.3)},
     .shown_when = "avoid=true", .help = "How long the original view must be clear before the detour is given up."},
    {CAMRIG_FIELD(occlusion_params, input_time, NUMBER), .unit = "s", .max = 60, .initial = {CAMRIG_NUMBER(1)},
     .shown_when = "avoid=true", .help = "How long it leaves the camera alone after stick or mouse input."},
    {CAMRIG_FIELD(occlusion_params, max_swing, NUMBER), .unit = "deg", .max = 180, .initial = {CAMRIG_NUMBER(90)},
     .shown_when = "avoid=true", .help = "The farthest that it goes round the subject, to either side."},
    {CAMRIG_FIELD(occlusion_params, max_rise, NUMBER), .unit = "deg", .max = 90, .initial = {CAMRIG_NUMBER(60)},
     .shown_when = "avoid=true", .help = "The farthest that it rises over the subject."},
    {CAMRIG_FIELD(occlusion_params, max_speed, NUMBER), .unit = "deg/s", .min = 1, .max = 1e5,
     .initial = {CAMRIG_NUMBER(120)}, .shown_when = "avoid=true", .help = "The fastest that it swings or rises."},
    {CAMRIG_FIELD(occlusion_params, pull_in, BOOL), .initial = {CAMRIG_BOOL(true)}, .shown_when = "avoid=true",
     .help = "Moves in front of the obstacle where no swing or rise clears it."},
    {CAMRIG_FIELD(occlusion_params, min_distance, LENGTH), .unit = "m", .max = 1e6, .initial = {CAMRIG_NUMBER(0.5)},
     .shown_when = "pull_in=true", .help = "The nearest to the subject that it pulls in."},
    {CAMRIG_FIELD(occlusion_params, radius, LENGTH), .unit = "m", .max = 100, .initial = {CAMRIG_NUMBER(0.3)},
     .help = "The room that a detour leaves round the line of sight. Keep it above collision's inner radius."},
    {CAMRIG_FIELD(occlusion_params, mask, MASK), .initial = {CAMRIG_NUMBER(UINT32_MAX)},
     .help = "The layers that hide the subject."},
};

static const camrig_field occlusion_state_fields[] = {
    {CAMRIG_FIELD(occlusion_blockers, colliders, COLLIDER), .repeat = OCCLUSION_REPORTED, .kept = true,
     .help = "What hides the subject, nearest to it first."},
    {CAMRIG_FIELD(occlusion_blockers, count, INT), .max = OCCLUSION_REPORTED, .kept = true,
     .help = "How many of those there are."},
    {CAMRIG_FIELD(occlusion_state, engaged, BOOL), .help = "It is working round an obstacle."},
    {CAMRIG_FIELD(occlusion_state, subject, POINT), .help = "The point that it keeps in sight."},
    {CAMRIG_FIELD(occlusion_state, travels, BOOL)},
    CR_SOLID_FIELDS(occlusion_state, solid),
    {CAMRIG_FIELD(occlusion_state, detour.way, INT), .max = CR_DETOUR_OVER},
};

const camrig_stage_type *cr_occlusion_stage(void) {
    static const camrig_stage_type type = {
        .name = "occlusion",
        .help = "Keeps the look-at point in sight by going round or over what hides it, and reports what does.",
        .phase = CAMRIG_PHASE_AVOID,
        .params = {CAMRIG_TABLE(occlusion_params, occlusion_fields)},
        .state = {CAMRIG_TABLE(occlusion_state, occlusion_state_fields)},
        .evaluate = occlusion_evaluate,
        .stop = occlusion_stop,
        .draw = occlusion_draw,
    };
    return &type;
}
