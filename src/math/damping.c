#include "camrig/damping.h"

#include "internal.h"
#include "math/elementary.h"

/* A shorter half-life is over before any real tick is. */
#define DAMPING_SHORTEST 1e-9

CR_NOINLINE static camrig_damper damping_for_long(double k) {
    double alpha = 1 - camrig_exp2(-k / CR_LN2);
    return (camrig_damper){alpha, 1 - alpha / k};
}

/* alpha = 1 - e^-k and ramp = 1 - alpha/k. Both cancel for small k, so there a polynomial gives ramp/k directly. */
static inline camrig_damper damping_for(double k) {
    static const double c[8] = {0.4999999999996231,     -0.16666666659770726,   0.04166666459253311,
                                -0.008333309509610153,  0.0013887540545570098,  -0.00019799601086126534,
                                2.4080610228060733e-05, -2.0892085092716914e-06};
    if (CR_RARELY(k > 0.7)) {
        return damping_for_long(k);
    }
    double ramp = k * cr_polynomial8(c, k);
    return (camrig_damper){k - k * ramp, ramp};
}

camrig_damper camrig_make_damper(double halflife, double elapsed) {
    return halflife < DAMPING_SHORTEST ? (camrig_damper){1, 1} : damping_for(CR_LN2 * elapsed / halflife);
}

camrig_spring camrig_make_spring(double halflife, double elapsed) {
    if (halflife < DAMPING_SHORTEST) {
        return (camrig_spring){.rigid = true};
    }
    /* The root of (1 + x)·e^-x = 1/2. */
    double omega = 1.6783469900166605 / halflife;
    double k = omega * elapsed;
    camrig_damper decay = damping_for(k);
    double kept = 1 - decay.alpha;
    return (camrig_spring){
        .position_per_error = decay.alpha - k * kept,
        .position_per_velocity = elapsed * kept,
        .position_per_move = 2 * decay.ramp - decay.alpha,
        .velocity_per_error = omega * k * kept,
        .velocity_per_velocity = (1 - k) * kept,
        .velocity_per_move = omega * (decay.alpha - decay.ramp),
    };
}
