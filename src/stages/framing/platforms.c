#include "stages/framing/platforms.h"

/* In metres a second. Slower than this is the jitter of a body at rest. */
#define PLATFORMS_STILL 0.1

/* The top of a jump is still for a moment too, so only a height that lasts is a floor. */
static bool platforms_settled(const cr_platforms *platforms, cr_footing *footing, double rise, double elapsed,
                              double *when) {
    if (elapsed == 0) {
        return !footing->airborne && rise == 0;
    }
    double speed = fabs(rise) / elapsed;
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

bool cr_find_landing(const cr_platforms *platforms, cr_footing *footing, double rise, double elapsed, double *when) {
    *when = 0;
    bool was_airborne = footing->airborne;
    if (platforms->enabled && platforms->ground == CR_GROUND_AUTO) {
        footing->airborne = !platforms_settled(platforms, footing, rise, elapsed, when);
    } else {
        footing->airborne = platforms->enabled && platforms->ground == CR_GROUND_AIRBORNE;
    }
    return was_airborne && !footing->airborne;
}
