#include "stages/framing/platforms.h"

/* In metres a second. Slower than this is the jitter of a body at rest. */
#define PLATFORMS_STILL 0.1
/* A sudden change of climb that is larger than this is a jump or a fall; a smaller one is a bump. */
#define PLATFORMS_TAKE_OFF 2.5
/* A climb that stays this near its own trend is steady. */
#define PLATFORMS_STEADY 0.3
/* No lift sinks faster, though a fall at its terminal speed is as steady. */
#define PLATFORMS_FASTEST_DESCENT 10.0
/* In metres a second squared: more than lifts and hills have, and less than gravity. */
#define PLATFORMS_GENTLE 3.0
/* In metres: the drop at which a fall starts to be a long one, and the further drop over which its lead builds up. */
#define PLATFORMS_LONG_FALL 1.5
#define PLATFORMS_FALL_RAMP 4.0
/* In seconds, for a stage that works on a point. */
#define PLATFORMS_HALFLIFE 0.15

/* The top of a jump is still for a moment too, so only a height that lasts is a floor. */
static bool platforms_at_rest(const cr_platforms *platforms, cr_footing *footing, double speed, double elapsed,
                              double *when) {
    if (speed > PLATFORMS_STILL) {
        /* Should this prove to be the last tick of a fall, it ended as far into the tick as its speed suggests. */
        footing->rest = speed < footing->speed ? elapsed * (1 - speed / footing->speed) : 0;
        footing->speed = speed;
        return false;
    }
    double wait = platforms->settle_time - footing->rest;
    *when = camrig_clamp(wait / elapsed, 0, 1);
    footing->rest = camrig_min(footing->rest + elapsed, platforms->settle_time);
    return !footing->airborne || wait <= elapsed;
}

/* Gravity keeps changing the climb of a body in the air. A slope or a lift does not. */
static bool platforms_supported(const cr_platforms *platforms, cr_footing *footing, double climb, double elapsed) {
    double gentle = PLATFORMS_GENTLE * elapsed;
    footing->climb += camrig_clamp(climb - footing->climb, -gentle, gentle);
    if (fabs(climb - footing->climb) > (footing->airborne ? PLATFORMS_STEADY : PLATFORMS_TAKE_OFF)) {
        footing->climb = climb;
        footing->steady = 0;
        return false;
    }
    footing->steady += elapsed;
    /* Some jumps rise at a steady speed too, so a faster climb must last longer. */
    double wait = platforms->settle_time * camrig_clamp(fabs(climb) / 2, 1.5, 4);
    return !footing->airborne || (footing->steady > wait && climb > -PLATFORMS_FASTEST_DESCENT);
}

static bool platforms_seems_airborne(const cr_platforms *platforms, cr_footing *footing, double rise, double elapsed,
                                     double *when) {
    if (elapsed == 0) {
        return footing->airborne || rise != 0;
    }
    bool at_rest = platforms_at_rest(platforms, footing, fabs(rise) / elapsed, elapsed, when);
    return !platforms_supported(platforms, footing, rise / elapsed, elapsed) && !at_rest;
}

bool cr_find_landing(const cr_platforms *platforms, cr_footing *footing, const camrig_target *subject, double rise,
                     double elapsed, double *when) {
    int ground = cr_ground_of(platforms, subject);
    bool was_airborne = footing->airborne;
    *when = 0;
    footing->airborne = platforms->enabled && (ground == CAMRIG_GROUND_AUTO
                                                   ? platforms_seems_airborne(platforms, footing, rise, elapsed, when)
                                                   : ground == CAMRIG_AIRBORNE);
    return was_airborne && !footing->airborne;
}

void cr_move_floor(const cr_platforms *platforms, cr_footing *footing, double rise, bool airborne) {
    double floor = footing->floor - rise;
    footing->drop = airborne ? footing->drop + camrig_max(floor - platforms->below, 0) : 0;
    footing->floor = airborne ? camrig_clamp(floor, -platforms->above, platforms->below) : 0;
}

double cr_fall_lead(const cr_platforms *platforms, const cr_footing *footing) {
    double share = camrig_clamp((footing->drop - PLATFORMS_LONG_FALL) / PLATFORMS_FALL_RAMP, 0, 1);
    return platforms->fall_lead * share * share * (3 - 2 * share);
}

static void platforms_travel(const cr_platforms *platforms, cr_floor *floor, double sign, double rise, double elapsed,
                             bool airborne) {
    cr_move_floor(platforms, &floor->footing, rise, airborne);
    double lead = sign * cr_fall_lead(platforms, &floor->footing);
    if (lead != 0 || fabs(floor->shift) + fabs(floor->shift_speed) > 1e-12) {
        camrig_spring spring = camrig_make_spring(PLATFORMS_HALFLIFE, elapsed);
        camrig_step_spring(&spring, &floor->shift, &floor->shift_speed, airborne ? floor->lead : 0, lead);
    }
    floor->lead = lead;
}

/* A landing splits the tick, so that the camera sets off at the same moment at any frame rate. */
CR_NOINLINE double cr_follow_floor(const cr_platforms *platforms, cr_floor *floor, const camrig_stage *stage,
                                   const camrig_context *context, const camrig_shot *shot) {
    const camrig_target *target = stage->target;
    double sign = stage->type->phase == CAMRIG_PHASE_BODY ? 1 : -1;
    double rise = camrig_into_frame(shot, camrig_sub(target->pose.position, target->previous.position)).z;
    double elapsed = stage->snap ? 0 : context->elapsed;
    double when;
    if (cr_find_landing(platforms, &floor->footing, target, rise, elapsed, &when)) {
        platforms_travel(platforms, floor, sign, rise * when, elapsed * when, true);
        floor->shift += floor->footing.floor;
        elapsed *= 1 - when;
    }
    platforms_travel(platforms, floor, sign, rise, elapsed, floor->footing.airborne);
    return floor->footing.floor + floor->shift;
}
