#include "math/vectors.h"
#include "stages/framing/zone_stages.h"

/* Near a pole no yaw can put the subject far to the side, so zones reach no farther than this angle. */
#define COMPOSER_WIDEST 75.0
#define COMPOSER_WIDEST_SINE 0.9659258262890683

/* Degrees of elevation. */
#define COMPOSER_POLE_FADE 30.0

/* The two bands depend on each other, strongly on a rolled screen or near a pole. They are solved in turn until they
 * agree within this many degrees, or the next tick would finish that with a jump. */
#define COMPOSER_AGREED 0.05
enum { COMPOSER_MOST_ROUNDS = 12 };
/* Far off the middle or near a pole there may be two answers or none, so the miss changes by at most this many times
 * the turn that causes it, plus these degrees a second. */
#define COMPOSER_MOST_GAIN 3.0
#define COMPOSER_TOP_RATE 720.0

/* The subject as seen from the camera, and the zones on the rolled picture at unit distance. */
typedef struct {
    double elevation, sine, cosine;
    double roll;
    double slack; /* degrees by which every edge gives way, as the subject comes to the eye */
    cr_screen_bands zones;
    bool orthographic;
} composer_sight;

static composer_sight composer_look(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                                    camrig_angles toward, double distance) {
    const cr_composer_state *state = stage->state;
    composer_sight sight = {.elevation = toward.pitch, .roll = state->roll, .orthographic = shot->lens.orthographic};
    camrig_sincos(toward.pitch, &sight.sine, &sight.cosine);
    sight.slack = 180 * camrig_max(1 - distance / CR_ON_SUBJECT, 0);
    distance = camrig_max(distance, 1e-3);
    camrig_vec3 lead = camrig_scale(state->lead, 1 / distance);
    if (!cr_is_zero(lead)) {
        lead = camrig_unrotate(camrig_roll(camrig_from_angles(toward), sight.roll), lead);
    }
    cr_screen_pair size = cr_picture_size(&shot->lens, context->aspect, distance);
    sight.zones = cr_zone_bands(stage->params, &shot->lens, (cr_screen_pair){size.right / distance, size.up / distance},
                                (cr_screen_pair){lead.x, lead.z});
    return sight;
}

static double composer_arcsine(double opposite, double hypotenuse) {
    double sine = camrig_clamp(opposite / camrig_max(hypotenuse, 1e-9), -COMPOSER_WIDEST_SINE, COMPOSER_WIDEST_SINE);
    return camrig_atan2(sine, sqrt(1 - sine * sine));
}

/* A miss is a yaw and a pitch, as `right` and `up`. These two convert between it and a place on a level picture. */
static double composer_miss_along(const composer_sight *sight, cr_screen_pair place, cr_screen_pair axis) {
    double side =
        sight->orthographic ? place.right : place.right / sqrt(1 + place.right * place.right + place.up * place.up);
    double miss = axis.right == 0 ? 0 : axis.right * composer_arcsine(side, sight->cosine);
    if (axis.up != 0) {
        miss += axis.up * (sight->orthographic ? composer_arcsine(place.up, sqrt(camrig_max(1 - side * side, 0)))
                                               : camrig_atan2(place.up, 1));
    }
    return miss;
}

static cr_screen_pair composer_place_of(const composer_sight *sight, cr_screen_pair miss) {
    double sine;
    double cosine;
    camrig_sincos(camrig_clamp(miss.right, -COMPOSER_WIDEST, COMPOSER_WIDEST), &sine, &cosine);
    double side = sight->cosine * sine;
    double rest = sqrt(1 - side * side);
    camrig_sincos(camrig_clamp(miss.up, -COMPOSER_WIDEST, COMPOSER_WIDEST), &sine, &cosine);
    return sight->orthographic ? (cr_screen_pair){side, rest * sine}
                               : (cr_screen_pair){side / (rest * cosine), sine / cosine};
}

/* How much steeper the subject looks from a camera that misses it by this yaw. */
static double composer_tilt(const composer_sight *sight, double yaw) {
    double sine;
    double cosine;
    camrig_sincos(camrig_clamp(yaw, -COMPOSER_WIDEST, COMPOSER_WIDEST), &sine, &cosine);
    return camrig_atan2(sight->sine, sight->cosine * cosine) - sight->elevation;
}

static cr_screen_pair composer_level_miss(const cr_composer_state *state) {
    return cr_on_rolled_screen((cr_screen_pair){state->right.offset, state->up.offset}, -state->roll);
}

/* A line across the level picture, along one of the screen's axes. */
typedef struct {
    cr_screen_pair origin, axis;
} composer_line;

static double composer_miss_at(const composer_sight *sight, composer_line line, double along) {
    cr_screen_pair place = {line.origin.right + along * line.axis.right, line.origin.up + along * line.axis.up};
    return composer_miss_along(sight, place, line.axis);
}

/* A band's edges as misses. They are taken on the line through the subject, which keeps the zones true rectangles. */
static cr_band composer_in_degrees(const composer_sight *sight, cr_band band, cr_screen_pair axis, cr_screen_pair miss,
                                   bool snap) {
    axis = cr_on_rolled_screen(axis, -sight->roll);
    cr_screen_pair place = composer_place_of(sight, miss);
    double along = place.right * axis.right + place.up * axis.up;
    composer_line line = {{place.right - along * axis.right, place.up - along * axis.up}, axis};
    cr_band angles = band;
    angles.centre = snap ? composer_miss_at(sight, line, band.centre) : 0;
    angles.dead_low = composer_miss_at(sight, line, band.dead_low);
    angles.dead_high = band.dead_high == band.dead_low
                           ? angles.dead_low
                           : camrig_max(composer_miss_at(sight, line, band.dead_high), angles.dead_low);
    if (band.high < CR_NO_LIMIT) {
        angles.low = camrig_min(composer_miss_at(sight, line, band.low), angles.dead_low);
        angles.high = camrig_max(composer_miss_at(sight, line, band.high), angles.dead_high);
    }
    return (cr_band){.centre = angles.centre,
                     .dead_low = angles.dead_low - sight->slack,
                     .dead_high = angles.dead_high + sight->slack,
                     .low = angles.low - sight->slack,
                     .high = angles.high + sight->slack};
}

/* Each band is advanced from `start` with the other where `state` has it so far. */
static void composer_advance_band(cr_composer_state *state, const cr_composer_state *start, const composer_sight *sight,
                                  const cr_band_tick *tick, camrig_angles turn, bool up) {
    cr_screen_pair miss = composer_level_miss(state);
    cr_screen_pair move =
        cr_on_rolled_screen((cr_screen_pair){-turn.yaw, turn.pitch + (state->tilt - start->tilt)}, sight->roll);
    cr_band band = composer_in_degrees(sight, up ? sight->zones.up : sight->zones.right, (cr_screen_pair){!up, up},
                                       miss, tick->snap);
    cr_band_state *advanced = up ? &state->up : &state->right;
    *advanced = up ? start->up : start->right;
    cr_advance_band(advanced, &band, tick, up ? move.up : move.right);
}

static void composer_solve(cr_composer_state *state, const composer_sight *sight, cr_band_tick tick,
                           camrig_angles turn) {
    const cr_composer_state start = *state;
    composer_advance_band(state, &start, sight, &tick, turn, true);
    cr_screen_pair last = {0, 0};
    for (int round = 1;; round++) {
        cr_screen_pair was = {state->right.offset, state->up.offset};
        composer_advance_band(state, &start, sight, &tick, turn, false);
        state->tilt = composer_tilt(sight, composer_level_miss(state).right);
        composer_advance_band(state, &start, sight, &tick, turn, true);
        cr_screen_pair moved = {sight->roll == 0 ? 0 : state->right.offset - was.right, state->up.offset - was.up};
        if (round == COMPOSER_MOST_ROUNDS || !(fabs(moved.up) + fabs(moved.right) > COMPOSER_AGREED)) {
            return;
        }
        /* Rounds that swing to and fro may never settle, but the answer lies between them. */
        if (moved.right * last.right + moved.up * last.up < 0) {
            state->right.offset -= moved.right / 2;
            state->up.offset -= moved.up / 2;
        }
        last = moved;
    }
}

/* `rolled` is how far the screen has just rolled, or infinite after a write. */
static void composer_advance(cr_composer_state *state, const composer_sight *sight, cr_band_tick tick,
                             camrig_angles turn, double rolled) {
    camrig_vec3 was = {state->right.offset, state->up.offset, state->tilt};
    composer_solve(state, sight, tick, turn);
    if (tick.snap) {
        return;
    }
    camrig_vec3 is = {state->right.offset, state->up.offset, state->tilt};
    double most = COMPOSER_MOST_GAIN * (fabs(turn.yaw) + fabs(turn.pitch) + rolled) + COMPOSER_TOP_RATE * tick.elapsed;
    is = cr_move_toward(was, is, most);
    state->right.offset = is.x;
    state->up.offset = is.y;
    state->tilt = is.z;
}

/* Tracking leaves a jump of the goal in the aim's lag. From there it passes to the bands, the short way round. */
static void composer_take_jump(cr_composer_state *state, const composer_sight *sight, double halflife, double rolled) {
    double miss = composer_level_miss(state).right;
    camrig_angles jump = {miss - camrig_wrap(miss + state->aim.lag.yaw), -state->aim.lag.pitch};
    composer_advance(state, sight, cr_make_band_tick(false, halflife, 0), jump, rolled);
    state->aim.lag = (camrig_angles){0, 0};
}

static void composer_track(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                           camrig_vec3 previous, camrig_vec3 point) {
    const cr_zones *zones = stage->params;
    cr_composer_state *state = stage->state;
    camrig_aim_state before = state->aim;
    camrig_angles turn = camrig_track_aim(&state->aim, stage, context, shot, previous, point);
    double last_roll = state->roll;
    bool rolled = cr_follow_roll(&state->roll, context, shot, &state->right, &state->up);
    if ((stage->changed || rolled) && !stage->snap) {
        camrig_angles start = camrig_aim_goal(&before);
        start = (camrig_angles){start.yaw - state->aim.lag.yaw, start.pitch - state->aim.lag.pitch};
        composer_sight sight = composer_look(stage, context, shot, start, camrig_distance(previous, before.origin));
        composer_take_jump(state, &sight, stage->routing->halflife,
                           stage->changed ? INFINITY : fabs(state->roll - last_roll));
    } else if (!stage->snap && context->elapsed == 0 && turn.yaw == 0 && turn.pitch == 0) {
        return;
    }
    camrig_vec3 move = camrig_into_frame(shot, camrig_sub(point, previous));
    state->lead = cr_advance_lead(&zones->look_ahead, state->lead, move, context->elapsed);
    composer_sight sight =
        composer_look(stage, context, shot, camrig_aim_goal(&state->aim), camrig_distance(point, state->aim.origin));
    composer_advance(state, &sight, cr_make_band_tick(stage->snap, stage->routing->halflife, context->elapsed), turn,
                     0);
}

void cr_composer_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    cr_composer_state *state = stage->state;
    state->position = shot->position;
    camrig_vec3 point = camrig_offset_point(stage, shot, &stage->target->pose);
    composer_track(stage, context, shot, camrig_offset_point(stage, shot, &stage->target->previous), point);
    camrig_angles goal = camrig_aim_goal(&state->aim);
    cr_screen_pair miss = composer_level_miss(state);
    camrig_angles ideal = {goal.yaw + miss.right, camrig_clamp(goal.pitch + state->tilt - miss.up, -90, 90)};
    shot->rotation = camrig_rotation_from_frame(shot, camrig_from_angles(ideal));
    shot->look_at = point;
    shot->has_look_at = true;
}

static composer_sight composer_sight_from(const camrig_shot *shot, camrig_vec3 position) {
    camrig_vec3 toward = camrig_into_frame(shot, camrig_sub(shot->look_at, position));
    composer_sight sight = {.elevation = camrig_angles_toward(toward, (camrig_angles){0, 0}).pitch,
                            .orthographic = shot->lens.orthographic};
    camrig_sincos(sight.elevation, &sight.sine, &sight.cosine);
    return sight;
}

/* The camera's angles, less those toward the subject, that put the subject at a place on the level picture. */
static camrig_angles composer_offset_for(const composer_sight *sight, cr_screen_pair place) {
    double yaw = composer_miss_along(sight, place, (cr_screen_pair){1, 0});
    return (camrig_angles){yaw, composer_tilt(sight, yaw) - composer_miss_along(sight, place, (cr_screen_pair){0, 1})};
}

/* The re-aim keeps the misses, but from a new height or distance those put the subject elsewhere on the picture. Toward
 * a pole no yaw could put it back, so the correction fades out. */
void cr_composer_reframe(const camrig_stage *stage, const camrig_context *context, camrig_vec3 unblocked,
                         camrig_shot *shot) {
    const cr_composer_state *state = stage->state;
    camrig_vec3 origin = camrig_add(shot->position, shot->sight_offset);
    (void)context;
    (void)unblocked;
    if (!shot->has_look_at || camrig_same_vec3(origin, state->position)) {
        return;
    }
    composer_sight was = composer_sight_from(shot, state->position);
    composer_sight is = composer_sight_from(shot, origin);
    double nearer = shot->lens.orthographic ? camrig_max(camrig_distance(state->position, shot->look_at), 1e-3) /
                                                  camrig_max(camrig_distance(origin, shot->look_at), 1e-3)
                                            : 1;
    cr_screen_pair place = composer_place_of(&was, composer_level_miss(state));
    camrig_angles before = composer_offset_for(&was, place);
    camrig_angles after = composer_offset_for(&is, (cr_screen_pair){place.right * nearer, place.up * nearer});
    double steepest = camrig_max(fabs(was.elevation), fabs(is.elevation));
    double share = camrig_clamp((CAMRIG_POLE_PITCH - steepest) / COMPOSER_POLE_FADE, 0, 1);
    camrig_quat turned = camrig_multiply(camrig_from_angles((camrig_angles){share * (after.yaw - before.yaw), 0}),
                                         camrig_rotation_into_frame(shot, shot->rotation));
    turned = camrig_multiply(turned, camrig_from_angles((camrig_angles){0, share * (after.pitch - before.pitch)}));
    shot->rotation = camrig_rotation_from_frame(shot, turned);
}

void cr_composer_draw(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                      const camrig_painter *painter) {
    const cr_composer_state *state = stage->state;
    cr_draw_zones(stage->params, context, shot, shot->look_at, state->lead, painter);
}
