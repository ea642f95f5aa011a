#include "stages/framing/zone_stages.h"

/* Near a pole no yaw can put the subject far to the side, so zones reach no farther than this angle. */
#define COMPOSER_WIDEST 75.0
#define COMPOSER_WIDEST_SINE 0.9659258262890683

/* The subject as seen from the camera, and the zones on a picture at unit distance. */
typedef struct {
    double elevation, sine, cosine;
    cr_screen_bands zones;
    bool orthographic;
} composer_sight;

static composer_sight composer_look(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                                    camrig_angles toward, double distance) {
    const cr_composer_state *state = stage->state;
    composer_sight sight = {.elevation = toward.pitch, .orthographic = shot->lens.orthographic};
    camrig_sincos(toward.pitch, &sight.sine, &sight.cosine);
    distance = camrig_max(distance, 1e-3);
    camrig_vec3 lead = camrig_scale(state->lead, 1 / distance);
    if (!camrig_same_vec3(lead, camrig_v3(0, 0, 0))) {
        lead = camrig_unrotate(camrig_from_angles(toward), lead);
    }
    cr_screen_pair size = cr_picture_size(&shot->lens, context->aspect, distance);
    sight.zones = cr_zone_bands(stage->params, (cr_screen_pair){size.right / distance, size.up / distance},
                                (cr_screen_pair){lead.x, lead.z});
    return sight;
}

static double composer_arcsine(double opposite, double hypotenuse) {
    double sine = camrig_clamp(opposite / camrig_max(hypotenuse, 1e-9), -COMPOSER_WIDEST_SINE, COMPOSER_WIDEST_SINE);
    return camrig_atan2(sine, sqrt(1 - sine * sine));
}

/* Each gives the miss that puts the subject at a place on the picture. `across` is the cosine of how far off the
 * subject is the other way, which keeps the zones true rectangles. */
typedef double composer_miss(const composer_sight *sight, double place, double across);

static double composer_yaw_miss(const composer_sight *sight, double place, double across) {
    double tangent = place * across;
    return composer_arcsine(sight->orthographic ? place : tangent / sqrt(1 + tangent * tangent), sight->cosine);
}

static double composer_pitch_miss(const composer_sight *sight, double place, double across) {
    return sight->orthographic ? composer_arcsine(place, across) : camrig_atan2(place, 1);
}

static cr_band composer_in_degrees(const composer_sight *sight, cr_band band, composer_miss *miss, double across,
                                   cr_band_motion motion) {
    cr_band angles = band;
    angles.centre = motion == CR_BAND_SNAP ? miss(sight, band.centre, across) : 0;
    angles.dead_low = miss(sight, band.dead_low, across);
    angles.dead_high = band.dead_high == band.dead_low ? angles.dead_low : miss(sight, band.dead_high, across);
    if (band.high < CR_NO_LIMIT) {
        angles.low = miss(sight, band.low, across);
        angles.high = miss(sight, band.high, across);
    }
    return angles;
}

/* Yaw and pitch each depend a little on the other, so pitch is first tried out on a copy. */
static void composer_advance(cr_composer_state *state, const composer_sight *sight, cr_band_tick tick,
                             camrig_angles turn) {
    double sine;
    double cosine;
    cr_band up = composer_in_degrees(sight, sight->zones.up, composer_pitch_miss, 1, tick.motion);
    cr_band_state trial = state->up;
    cr_advance_band(&trial, &up, &tick, turn.pitch);
    camrig_sincos(camrig_clamp(trial.offset, -90, 90), &sine, &cosine);
    cr_band right = composer_in_degrees(sight, sight->zones.right, composer_yaw_miss, cosine, tick.motion);
    cr_advance_band(&state->right, &right, &tick, -turn.yaw);

    camrig_sincos(camrig_clamp(state->right.offset, -COMPOSER_WIDEST, COMPOSER_WIDEST), &sine, &cosine);
    double ahead = sight->cosine * cosine;
    double tilt = camrig_atan2(sight->sine, ahead) - sight->elevation;
    if (sight->orthographic) {
        double across = sqrt(ahead * ahead + sight->sine * sight->sine);
        up = composer_in_degrees(sight, sight->zones.up, composer_pitch_miss, across, tick.motion);
    }
    cr_advance_band(&state->up, &up, &tick, turn.pitch + (tilt - state->tilt));
    state->tilt = tilt;
}

/* Tracking leaves a jump of the goal in the aim's lag. From there it passes to the bands, the short way round. */
static void composer_take_jump(cr_composer_state *state, const composer_sight *sight) {
    double miss = cr_band_place(&state->right);
    camrig_angles jump = {miss - camrig_wrap(miss + state->aim.lag.yaw), -state->aim.lag.pitch};
    composer_advance(state, sight, cr_make_band_tick(CR_BAND_JUMP, 0, 0), jump);
    state->aim.lag = (camrig_angles){0, 0};
}

static void composer_track(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                           camrig_vec3 previous, camrig_vec3 point) {
    const cr_zones *zones = stage->params;
    cr_composer_state *state = stage->state;
    camrig_aim_state before = state->aim;
    camrig_angles turn = camrig_track_aim(&state->aim, stage, context, shot, previous, point);
    if (stage->changed && !stage->snap) {
        camrig_angles start = camrig_aim_goal(&before);
        start = (camrig_angles){start.yaw - state->aim.lag.yaw, start.pitch - state->aim.lag.pitch};
        composer_sight sight = composer_look(stage, context, shot, start, camrig_distance(previous, before.origin));
        composer_take_jump(state, &sight);
    } else if (!stage->snap && context->elapsed == 0 && turn.yaw == 0 && turn.pitch == 0) {
        return;
    }
    camrig_vec3 move = camrig_into_frame(shot, camrig_sub(point, previous));
    state->lead = cr_advance_lead(&zones->look_ahead, state->lead, move, context->elapsed);
    composer_sight sight =
        composer_look(stage, context, shot, camrig_aim_goal(&state->aim), camrig_distance(point, state->aim.origin));
    cr_band_motion motion = stage->snap ? CR_BAND_SNAP : CR_BAND_MOVE;
    composer_advance(state, &sight, cr_make_band_tick(motion, stage->routing->halflife, context->elapsed), turn);
}

void cr_composer_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const cr_composer_state *state = stage->state;
    camrig_vec3 point = camrig_offset_point(stage, shot, &stage->target->pose);
    composer_track(stage, context, shot, camrig_offset_point(stage, shot, &stage->target->previous), point);
    camrig_angles goal = camrig_aim_goal(&state->aim);
    camrig_angles ideal = {goal.yaw + cr_band_place(&state->right),
                           camrig_clamp(goal.pitch + state->tilt - cr_band_place(&state->up), -90, 90)};
    shot->rotation = camrig_rotation_from_frame(shot, camrig_from_angles(ideal));
    shot->look_at = point;
    shot->has_look_at = true;
}

void cr_composer_draw(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                      const camrig_painter *painter) {
    const cr_composer_state *state = stage->state;
    cr_draw_zones(stage->params, context, shot, shot->look_at, state->lead, painter);
}
