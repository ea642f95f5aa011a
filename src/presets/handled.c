/* Cameras that a player handles with a pointer. */
#include "presets/families.h"

static const camrig_value handled_additives[] = {
    {CR_MAP({CR_TYPE("impulse_noise")}, {"felt_at", CAMRIG_TEXT("target")})},
};

static const camrig_value handled_viewer[] = {
    {"yaw", CAMRIG_NUMBER(30)},
    {"pitch", CAMRIG_NUMBER(-20)},
    {"clock", CAMRIG_TEXT("real")},
    {"lens", CR_MAP({"fov", CAMRIG_NUMBER(40)})},
    {"body", CR_MAP({CR_TYPE("viewer")}, {"dead_zone", CAMRIG_NUMBER(0.1)})},
    {"additives", CAMRIG_LIST(handled_additives)},
};

/* Players look round the map while the game is paused, so it runs on real time. */
static const camrig_value handled_strategy[] = {
    {"clock", CAMRIG_TEXT("real")},
    {"lens", CR_MAP({"fov", CAMRIG_NUMBER(40)}, {"near", CAMRIG_NUMBER(0.3)}, {"half_height", CAMRIG_NUMBER(9)})},
    {"body", CR_MAP({CR_TYPE("strategy")}, {"dead_zone", CAMRIG_NUMBER(0.1)}, {"yaw_speed", CAMRIG_NUMBER(120)},
                    {"zoom_halflife", CAMRIG_NUMBER(0.12)})},
    {"additives", CAMRIG_LIST(handled_additives)},
};

static const camrig_preset handled_all[] = {
    {"viewer",
     "The player circles, pans and zooms round a model. Give it your own body.box.",
     {CAMRIG_MAP(handled_viewer)}},
    {"strategy", "The player drags, scrolls, turns and zooms a map, in 3D or 2D.", {CAMRIG_MAP(handled_strategy)}},
};

cr_preset_family cr_handled_presets(void) { return (cr_preset_family){handled_all, CAMRIG_COUNT(handled_all)}; }
