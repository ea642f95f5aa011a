/* Travel at full speed that slows evenly to a stop. */
#ifndef CR_BRAKING_H
#define CR_BRAKING_H

#include <math.h>

/* What remains of `left` after the time in which full speed covers `step`, when it slows over the last `braking`. It is
 * solved through the distance that full speed would cover until the stop, so that it is exact at any frame rate. */
static inline double cr_left_after_braking(double left, double step, double braking) {
    double to_stop = (left > braking ? left + braking : 2 * sqrt(left * braking)) - step;
    return to_stop > 2 * braking ? to_stop - braking : to_stop > 0 ? to_stop * to_stop / (4 * braking) : 0;
}

#endif
