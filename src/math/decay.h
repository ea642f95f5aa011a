/* What dampers and springs are made from: how much of an error dies away in a tick. */
#ifndef CR_DECAY_H
#define CR_DECAY_H

#include "camrig/damping.h"
#include "internal.h"
#include "math/elementary.h"

/* A shorter half-life is over before any real tick is. */
#define CR_SHORTEST_HALFLIFE 1e-9
/* The largest rate × time that cr_short_decays is good for. */
#define CR_SHORT_DECAY 0.7

typedef struct cr_decays {
    cr_pair alpha, ramp;
} cr_decays;

/* alpha = 1 - e^-k and ramp = 1 - alpha/k. Both cancel for small k, so a polynomial gives ramp/k directly. */
static inline cr_decays cr_short_decays(cr_pair k) {
    static const cr_pair c[8] = {CR_TWICE(0.4999999999996231),     CR_TWICE(-0.16666666659770726),
                                 CR_TWICE(0.04166666459253311),    CR_TWICE(-0.008333309509610153),
                                 CR_TWICE(0.0013887540545570098),  CR_TWICE(-0.00019799601086126534),
                                 CR_TWICE(2.4080610228060733e-05), CR_TWICE(-2.0892085092716914e-06)};
    cr_pair ramp = cr_pair_mul(k, cr_polynomials8(c, k));
    return (cr_decays){cr_pair_sub(k, cr_pair_mul(k, ramp)), ramp};
}

CR_INTERNAL camrig_damper cr_long_decay(double k);

static inline camrig_damper cr_decay(double k) {
    if (CR_RARELY(!(k < CR_SHORT_DECAY))) {
        return cr_long_decay(k);
    }
    cr_decays decays = cr_short_decays(cr_twice(k));
    return (camrig_damper){cr_first(decays.alpha), cr_first(decays.ramp)};
}

/* `decay` is that of rate × elapsed. */
static inline camrig_spring cr_spring_of(double rate, double elapsed, camrig_damper decay) {
    double k = rate * elapsed;
    double kept = 1 - decay.alpha;
    return (camrig_spring){
        .position_per_error = decay.alpha - k * kept,
        .position_per_velocity = elapsed * kept,
        .position_per_move = 2 * decay.ramp - decay.alpha,
        .velocity_per_error = rate * k * kept,
        .velocity_per_velocity = (1 - k) * kept,
        .velocity_per_move = rate * (decay.alpha - decay.ramp),
    };
}

#endif
