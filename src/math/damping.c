#include "math/decay.h"

CR_NOINLINE camrig_damper cr_long_decay(double k) {
    double alpha = 1 - camrig_exp2(-k / CR_LN2);
    return (camrig_damper){alpha, 1 - alpha / k};
}

camrig_damper camrig_make_damper(double halflife, double elapsed) {
    return halflife < CR_SHORTEST_HALFLIFE ? (camrig_damper){1, 1} : cr_decay(CR_LN2 / halflife * elapsed);
}

camrig_spring camrig_make_spring(double halflife, double elapsed) {
    if (halflife < CR_SHORTEST_HALFLIFE) {
        return (camrig_spring){.rigid = true};
    }
    double rate = CAMRIG_SPRING_HALF / halflife;
    return cr_spring_of(rate, elapsed, cr_decay(rate * elapsed));
}
