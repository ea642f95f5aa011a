#include "stages/framing/zone_stages.h"

typedef struct {
    const cr_framing_params *params;
    cr_framing_state *state;
    const camrig_shot *shot;
    camrig_quat facing; /* in the frame */
    double aspect, halflife;
} framing_run;

static camrig_vec3 framing_lead(const cr_framing_params *params, const cr_framing_state *state) {
    double floor = state->footing.floor - cr_fall_lead(&params->platforms, &state->footing);
    return camrig_v3(state->lead.x, state->lead.y, state->lead.z + floor);
}

/* The hard limit also stops a subject that runs at the camera, at half the distance. */
static cr_band framing_depth_band(const cr_framing_params *params, double lead) {
    double nearest = params->distance / 2;
    return (cr_band){
        .centre = params->distance,
        .dead_low = camrig_max(params->distance - params->dead_depth / 2 - lead, nearest),
        .dead_high = camrig_max(params->distance + params->dead_depth / 2 - lead, nearest),
        .low = params->zones.hard_limit ? nearest : -CR_NO_LIMIT,
        .high = CR_NO_LIMIT,
    };
}

/* Depth goes first, as it sets the size of the picture. `move` is in the frame. */
static void framing_advance(const framing_run *run, bool snap, camrig_vec3 move, double elapsed) {
    cr_framing_state *state = run->state;
    cr_band_tick tick = cr_make_band_tick(snap, run->halflife, elapsed);
    camrig_vec3 lead = camrig_unrotate(run->facing, framing_lead(run->params, state));
    move = camrig_unrotate(run->facing, move);

    cr_band depth_band = framing_depth_band(run->params, lead.y);
    cr_advance_band(&state->depth, &depth_band, &tick, move.y);
    double depth = camrig_max(state->depth.offset, run->params->distance / 2);
    cr_screen_pair size = cr_picture_size(&run->shot->lens, run->aspect, depth);
    cr_screen_bands bands =
        cr_zone_bands(&run->params->zones, &run->shot->lens, size, (cr_screen_pair){lead.x, lead.z});
    cr_advance_band(&state->right, &bands.right, &tick, move.x);
    cr_advance_band(&state->up, &bands.up, &tick, move.z);
}

static void framing_travel(const framing_run *run, camrig_vec3 move, double elapsed, bool airborne) {
    cr_framing_state *state = run->state;
    cr_move_floor(&run->params->platforms, &state->footing, move.z, airborne);
    state->lead = cr_advance_lead(&run->params->zones.look_ahead, state->lead, move, elapsed);
    framing_advance(run, false, move, elapsed);
}

/* A landing splits the tick, so that the camera sets off at the same moment at any frame rate. */
static void framing_follow(const framing_run *run, const camrig_target *target, camrig_vec3 move, double elapsed) {
    cr_footing *footing = &run->state->footing;
    double when;
    if (cr_find_landing(&run->params->platforms, footing, target, move.z, elapsed, &when)) {
        framing_travel(run, camrig_scale(move, when), elapsed * when, true);
        move = camrig_scale(move, 1 - when);
        elapsed *= 1 - when;
        footing->floor = move.z;
        footing->drop = 0;
        framing_advance(run, false, camrig_v3(0, 0, 0), 0);
    }
    framing_travel(run, move, elapsed, footing->airborne);
}

void cr_framing_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    cr_framing_state *state = stage->state;
    camrig_quat drawn = cr_drawn_rotation(context, shot);
    framing_run run = {stage->params,           state, shot, camrig_rotation_into_frame(shot, drawn), context->aspect,
                       stage->routing->halflife};
    bool rolled = cr_follow_roll(&state->roll, context, shot, &state->right, &state->up);
    camrig_vec3 subject = camrig_offset_point(stage, shot, &stage->target->pose);
    camrig_vec3 previous = camrig_offset_point(stage, shot, &stage->target->previous);
    if (stage->snap) {
        framing_advance(&run, true, camrig_v3(0, 0, 0), 0);
    } else if (stage->changed || rolled) {
        /* The subject did not travel, so this adds no lead and is no jump from a platform. */
        camrig_vec3 jump = stage->changed ? camrig_sub(previous, state->subject) : camrig_v3(0, 0, 0);
        framing_advance(&run, false, camrig_into_frame(shot, jump), 0);
    }
    framing_follow(&run, stage->target, camrig_into_frame(shot, camrig_sub(subject, previous)),
                   stage->snap ? 0 : context->elapsed);

    camrig_vec3 seen = {state->right.offset, state->depth.offset, state->up.offset};
    state->subject = subject;
    state->pivot = stage->target->pose.position;
    state->position = camrig_sub(subject, camrig_rotate(drawn, seen));
    shot->position = state->position;
    shot->body_anchor = subject;
}

void cr_framing_export(const camrig_stage *stage, camrig_handoff *handoff) {
    const cr_framing_state *state = stage->state;
    *handoff = (camrig_handoff){.position = state->position, .pivot = state->pivot, .has_position = true};
}

void cr_framing_draw(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                     const camrig_painter *painter) {
    const cr_framing_state *state = stage->state;
    cr_draw_zones(stage->params, context, shot, state->subject, framing_lead(stage->params, state), painter);
}
