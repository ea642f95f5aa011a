/* Only a cache. The half-lives that the last body and the last aim asked for are worked out together as a step
 * begins: a crowd then shares them, and a lone camera does not wait for them. */
#ifndef CR_FORECAST_H
#define CR_FORECAST_H

#include "camrig/camera.h"
#include "math/decay.h"

#include <string.h>

/* All zero is valid. Each array has the body's and then the aim's. */
typedef struct cr_forecast {
    double elapsed; /* that the decays hold for */
    double keys[2]; /* a damper's half-life, or minus a spring's; never 0 once set */
    double rates[2];
    double alphas[2], ramps[2];
} cr_forecast;

/* Only a cache too: the last lens whose near plane was measured. All zero is valid. */
typedef struct cr_known_reach {
    camrig_lens lens;
    double aspect, reach;
} cr_known_reach;

static inline void cr_renew_forecast(cr_forecast *forecast, double elapsed) {
    cr_pair k;
    memcpy(&k, forecast->rates, sizeof k);
    k = cr_pair_mul(k, cr_twice(elapsed));
    cr_decays decays = cr_short_decays(k);
    memcpy(forecast->alphas, &decays.alpha, sizeof forecast->alphas);
    memcpy(forecast->ramps, &decays.ramp, sizeof forecast->ramps);
    forecast->elapsed = elapsed;
    if (CR_RARELY(!cr_holds_in_both(cr_pair_less(k, cr_twice(CR_SHORT_DECAY))))) {
        *forecast = (cr_forecast){.elapsed = elapsed};
    }
}

#endif
