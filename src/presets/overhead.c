/* Cameras that look down on the action from a fixed direction. */
#include "presets/families.h"

static const camrig_value overhead_top_down[] = {
    {"pitch", CAMRIG_NUMBER(-63.435)},
    {"lens", CR_MAP({"fov", CAMRIG_NUMBER(45)})},
    {"body", CR_MAP({CR_TYPE("follow")}, {"offset", CAMRIG_VECTOR(0, -8, 17)}, {"halflife", CAMRIG_NUMBER(0.15)})},
};

static const camrig_preset overhead_all[] = {
    {"top_down", "Looks steeply down on the target, and never turns.", {CAMRIG_MAP(overhead_top_down)}},
};

cr_preset_family cr_overhead_presets(void) { return (cr_preset_family){overhead_all, CAMRIG_COUNT(overhead_all)}; }
