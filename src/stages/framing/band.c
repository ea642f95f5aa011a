#include "stages/framing/band.h"

#include "math/decay.h"
#include "math/elementary.h"

/* The subject as one edge of the dead zone sees it. Outward is positive. */
typedef struct {
    double beyond; /* at the start of the tick */
    double move;
    double halflife;
} band_edge;

/* How far the camera moves for a subject that starts beyond the edge, until it is back or the tick ends. */
static double band_catch_up(band_edge edge, double elapsed) {
    camrig_damper damper = camrig_make_damper(edge.halflife, elapsed);
    double push = damper.alpha * edge.beyond + damper.ramp * edge.move;
    if (edge.move >= 0 || (push <= edge.beyond + edge.move && damper.ramp < 1)) {
        return push;
    }
    if (damper.ramp >= 1 || damper.alpha == 0) {
        return damper.alpha * edge.beyond;
    }
    double halvings = elapsed / edge.halflife;
    double share_outside = camrig_log2(1 - CR_LN2 * halvings * edge.beyond / edge.move) / halvings;
    return camrig_max(edge.beyond + edge.move * camrig_min(share_outside, 1), 0);
}

/* The same for a subject that crosses the edge during the tick, from that moment on. */
static double band_set_off(band_edge edge, double elapsed) {
    double overshoot = edge.beyond + edge.move;
    if (overshoot <= 0 || edge.move <= 0) {
        return 0;
    }
    return overshoot * camrig_make_damper(edge.halflife, elapsed * camrig_min(overshoot / edge.move, 1)).ramp;
}

/* `near_edge` is the one that the subject starts beyond, if any. The push is toward that edge. */
static double band_push(band_edge near_edge, band_edge far_edge, double elapsed) {
    double push = near_edge.beyond > 0 ? band_catch_up(near_edge, elapsed) : band_set_off(near_edge, elapsed);
    far_edge.beyond += push;
    return push - band_set_off(far_edge, elapsed);
}

static void band_move(cr_band_state *state, const cr_band *band, const cr_band_tick *tick, double move) {
    band_edge high = {state->offset - state->dead_high, move - (band->dead_high - state->dead_high),
                      tick->high_halflife};
    band_edge low = {state->dead_low - state->offset, (band->dead_low - state->dead_low) - move, tick->low_halflife};
    double push = low.beyond > 0 ? -band_push(low, high, tick->elapsed) : band_push(high, low, tick->elapsed);
    /* Without damping the dead zone is the limit, which also leaves no rounding error for the next tick to find. */
    state->offset =
        camrig_clamp(state->offset + (move - push), low.halflife >= CR_SHORTEST_HALFLIFE ? band->low : band->dead_low,
                     high.halflife >= CR_SHORTEST_HALFLIFE ? band->high : band->dead_high);
}

void cr_advance_band(cr_band_state *state, const cr_band *band, const cr_band_tick *tick, double move) {
    if (tick->snap) {
        state->offset = band->centre;
    } else {
        band_move(state, band, tick, move);
    }
    state->dead_low = band->dead_low;
    state->dead_high = band->dead_high;
}
