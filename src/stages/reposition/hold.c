#include "stages/reposition/hold.h"

double cr_hold_least(cr_hold *hold, double time, double elapsed, double share) {
    const double rounding = 1e-9;
    double slot_time = time / (CR_HOLD_SLOTS - 1);
    double age = hold->slot_age + elapsed;
    double passed = time > 0 ? floor(age / slot_time + rounding) : CR_HOLD_SLOTS;
    int shift = passed < CR_HOLD_SLOTS ? (int)camrig_max(passed, 0) : CR_HOLD_SLOTS;
    hold->slot_age = shift < CR_HOLD_SLOTS ? camrig_max(age - shift * slot_time, 0) : 0;
    hold->deepest[0] = camrig_max(hold->deepest[0], shift == 0 ? 1 - share : 0);
    double deepest = 0;
    for (int slot = CR_HOLD_SLOTS - 1; slot >= 0; slot--) {
        hold->deepest[slot] = slot < shift ? 1 - share : hold->deepest[slot - shift];
        deepest = camrig_max(deepest, hold->deepest[slot]);
    }
    return 1 - deepest;
}
