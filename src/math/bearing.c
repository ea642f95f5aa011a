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

CR_NOINLINE cr_bearing cr_upright_bearing(double height, cr_bearing fallback) {
    if (!(fabs(height) > 1e-7)) {
        return fallback;
    }
    return (cr_bearing){{cr_first(fallback.cosine), 1}, {cr_first(fallback.sine), height < 0 ? -1 : 1}};
}

CR_NOINLINE double cr_limit_yaw(cr_bearing *held, bool *catching_up, cr_bearing wanted, double elapsed) {
    camrig_heading heading = {0, false};
    double whole = cr_first(cr_degrees_of(cr_bearing_minus(wanted, *held)));
    double turn = camrig_turn_heading(&heading, whole, true, elapsed);
    *catching_up = heading.catching_up;
    *held =
        heading.catching_up ? cr_join_bearings(cr_bearing_plus(*held, cr_bearing_of(cr_twice(turn))), wanted) : wanted;
    return turn;
}
