/* Cameras that chase a vehicle. The swing comes from the frame's lag; lag along the road would grow with speed. */
#include "presets/families.h"

static const camrig_value vehicle_racing_additives[] = {
    {CR_MAP({CR_TYPE("align")}, {"to", CAMRIG_TEXT("heading")}, {"halflife", CAMRIG_NUMBER(0.15)})},
    {CR_MAP({CR_TYPE("speed_fov")}, {"min_speed", CAMRIG_NUMBER(10)}, {"max_speed", CAMRIG_NUMBER(60)})},
    {CR_MAP({CR_TYPE("collision")}, {"anchor_offset", CAMRIG_VECTOR(0, 0, 1.2)}, {"hold_time", CAMRIG_NUMBER(0.1)})},
    {CR_MAP({CR_TYPE("impulse_noise")}, {"felt_at", CAMRIG_TEXT("target")})},
};

static const camrig_value vehicle_racing[] = {
    {"lens", CR_MAP({"fov", CAMRIG_NUMBER(55)}, {"far", CAMRIG_NUMBER(3000)})},
    {"body", CR_MAP({CR_TYPE("follow")}, {"offset", CAMRIG_VECTOR(0, -5.5, 2.1)}, {"halflife", CAMRIG_NUMBER(0.02)},
                    {"axis_damping", CAMRIG_VECTOR(1, 1, 5)})},
    {"aim", CR_MAP({CR_TYPE("look_at")}, {"offset", CAMRIG_VECTOR(0, 3, 1)}, {"halflife", CAMRIG_NUMBER(0.04)})},
    {"additives", CAMRIG_LIST(vehicle_racing_additives)},
};

static const camrig_value vehicle_flight_additives[] = {
    {CR_MAP({CR_TYPE("align")}, {"to", CAMRIG_TEXT("rotation")}, {"halflife", CAMRIG_NUMBER(0.18)})},
    {CR_MAP({CR_TYPE("speed_fov")}, {"min_speed", CAMRIG_NUMBER(40)}, {"max_speed", CAMRIG_NUMBER(200)})},
    {CR_MAP({CR_TYPE("collision")}, {"anchor_offset", CAMRIG_VECTOR(0, 0, 1)})},
    {CR_MAP({CR_TYPE("impulse_noise")}, {"felt_at", CAMRIG_TEXT("target")})},
};

static const camrig_value vehicle_flight[] = {
    {"lens", CR_MAP({"near", CAMRIG_NUMBER(0.5)}, {"far", CAMRIG_NUMBER(20000)})},
    {"body", CR_MAP({CR_TYPE("follow")}, {"offset", CAMRIG_VECTOR(0, -14, 3.5)}, {"halflife", CAMRIG_NUMBER(0.015)})},
    {"aim", CR_MAP({CR_TYPE("look_at")}, {"offset", CAMRIG_VECTOR(0, 20, 2)}, {"halflife", CAMRIG_NUMBER(0)})},
    {"additives", CAMRIG_LIST(vehicle_flight_additives)},
};

static const camrig_preset vehicle_all[] = {
    {"racing",
     "Chases a car with a level horizon, swings in corners and widens with speed.",
     {CAMRIG_MAP(vehicle_racing)}},
    {"flight", "Chases an aircraft through banks, rolls and loops.", {CAMRIG_MAP(vehicle_flight)}},
};

cr_preset_family cr_vehicle_presets(void) { return (cr_preset_family){vehicle_all, CAMRIG_COUNT(vehicle_all)}; }
