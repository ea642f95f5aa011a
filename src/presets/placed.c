/* Cameras that belong to the level. They start near the origin; a game gives them its own points or position. */
#include "presets/families.h"

static const camrig_value placed_rail_points[] = {
    {CAMRIG_VECTOR(-20, -4, 3)}, {CAMRIG_VECTOR(-8, -8, 2.5)}, {CAMRIG_VECTOR(8, -8, 2.5)}, {CAMRIG_VECTOR(20, -4, 3)}};

static const camrig_value placed_rail[] = {
    {"lens", CR_MAP({"fov", CAMRIG_NUMBER(45)})},
    {"body", CR_MAP({CR_TYPE("track")}, {"points", CAMRIG_LIST(placed_rail_points)}, {"halflife", CAMRIG_NUMBER(0.3)})},
    {"aim", CR_MAP({CR_TYPE("look_at")}, {"offset", CAMRIG_VECTOR(0, 0, 1.2)}, {"halflife", CAMRIG_NUMBER(0.12)})},
    {"additives", CR_LIST({CAMRIG_TEXT("impulse_noise")})},
};

static const camrig_value placed_security[] = {
    {"position", CAMRIG_VECTOR(0, -6, 4)},
    {"pitch", CAMRIG_NUMBER(-30)},
    {"lens", CR_MAP({"fov", CAMRIG_NUMBER(55)})},
    {"aim", CR_MAP({CR_TYPE("clamped_look")}, {"offset", CAMRIG_VECTOR(0, 0, 1)}, {"halflife", CAMRIG_NUMBER(0.25)},
                   {"yaw_min", CAMRIG_NUMBER(-65)}, {"yaw_max", CAMRIG_NUMBER(65)}, {"pitch_min", CAMRIG_NUMBER(-40)},
                   {"pitch_max", CAMRIG_NUMBER(25)})},
    {"additives", CR_LIST({CAMRIG_TEXT("impulse_noise")})},
};

static const camrig_preset placed_all[] = {
    {"rail", "Rides a rail beside the target. Give it your own body.points.", {CAMRIG_MAP(placed_rail)}},
    {"security",
     "Stays in one place and pans after the target, within limits. Give it your own position and yaw.",
     {CAMRIG_MAP(placed_security)}},
};

cr_preset_family cr_placed_presets(void) { return (cr_preset_family){placed_all, CAMRIG_COUNT(placed_all)}; }
