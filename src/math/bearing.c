#include "math/bearing.h"

CR_NOINLINE cr_bearing cr_wide_bearing(cr_pair degrees) {
    cr_pair yaw = cr_sincos_kernel(camrig_wrap(cr_first(degrees)) * (CR_RADIANS / 2));
    cr_pair pitch = cr_sincos_kernel(camrig_wrap(cr_second(degrees)) * (CR_RADIANS / 2));
    return (cr_bearing){{cr_second(yaw), cr_second(pitch)}, {cr_first(yaw), cr_first(pitch)}};
}

CR_NOINLINE cr_pair cr_wide_degrees(cr_pair cosine, cr_pair sine) {
    cr_pair halves = cr_quadrant_angles(cr_pair_abs(sine), cr_pair_abs(cosine));
    halves = cr_pair_negate_if(cr_pair_less(cosine, cr_twice(0)), halves);
    return cr_pair_negate_if(cr_pair_less(sine, cr_twice(0)), cr_pair_add(halves, halves));
}

CR_NOINLINE cr_bearing cr_upright_bearing(double height, const camrig_bearing *fallback) {
    if (!(fabs(height) > 1e-7)) {
        return cr_load_bearing(fallback);
    }
    return (cr_bearing){{fallback->cosines[0], 1}, {fallback->sines[0], height < 0 ? -1 : 1}};
}

CR_NOINLINE double cr_limit_yaw(camrig_bearing *held, bool *catching_up, const camrig_bearing *wanted, double elapsed) {
    cr_bearing from = cr_load_bearing(held);
    camrig_heading heading = {0, false};
    double whole = cr_first(cr_degrees_of(cr_bearing_minus(cr_load_bearing(wanted), from)));
    double turn = camrig_turn_heading(&heading, whole, true, elapsed);
    *catching_up = heading.catching_up;
    *held = *wanted;
    if (heading.catching_up) {
        cr_bearing reached = cr_bearing_plus(from, cr_bearing_of(cr_twice(turn)));
        held->cosines[0] = cr_first(reached.cosine);
        held->sines[0] = cr_first(reached.sine);
    }
    return turn;
}
