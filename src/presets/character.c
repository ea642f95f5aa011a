/* Cameras that a player steers, for a character about 1.8 m tall whose position is at the feet. */
#include "presets/families.h"

#define CHARACTER_STICK                                                                                                \
    {"dead_zone", CAMRIG_NUMBER(0.1)}, {"yaw_speed", CAMRIG_NUMBER(200)}, { "pitch_speed", CAMRIG_NUMBER(120) }

/* Stairs and rubble look like jumps, so it keeps to the floor only for a game that says when the hero stands. */
#define CHARACTER_FLOOR                                                                                                \
    {"enabled", CAMRIG_BOOL(true)}, { "ground", CAMRIG_TEXT("reported") }

static const camrig_value character_orbit[] = {
    {CR_TYPE("dynamic_orbit")},
    {"offset", CAMRIG_VECTOR(0, 0, 1.4)},
    {"halflife", CAMRIG_NUMBER(0.07)},
    {"profile", CAMRIG_TEXT("medium")},
    {"orbit_halflife", CAMRIG_NUMBER(0.03)},
    CHARACTER_STICK,
    {"home", CAMRIG_TEXT("travel")},
    {"recentre", CAMRIG_BOOL(true)},
    {"recentre_halflife", CAMRIG_NUMBER(0.9)},
    {"slope_tilt", CAMRIG_NUMBER(0.6)},
    {"platforms", CR_MAP(CHARACTER_FLOOR, {"above", CAMRIG_NUMBER(1.5)}, {"fall_lead", CAMRIG_NUMBER(3)})},
    {"zoom_step", CAMRIG_NUMBER(0.1)},
    {"zoom_min", CAMRIG_NUMBER(0.4)},
    {"zoom_max", CAMRIG_NUMBER(2)},
};

static const camrig_value character_additives[] = {
    {CR_MAP({CR_TYPE("collision")}, {"anchor_offset", CAMRIG_VECTOR(0, 0, 1.4)}, {"hold_time", CAMRIG_NUMBER(0.1)})},
    {CAMRIG_TEXT("impulse_noise")},
};

static const camrig_value character_third_person[] = {
    {"lens", CR_MAP({"fov", CAMRIG_NUMBER(55)})},
    {"body", CAMRIG_MAP(character_orbit)},
    {"aim", CR_MAP({CR_TYPE("look_at")}, {"offset", CAMRIG_VECTOR(0, 0, 1.4)}, {"halflife", CAMRIG_NUMBER(0.04)},
                   {"platforms", CR_MAP(CHARACTER_FLOOR, {"above", CAMRIG_NUMBER(0.7)})})},
    {"additives", CAMRIG_LIST(character_additives)},
};

/* The arm finds its own way round walls. Collision is there for shake and blends, so it has no soft margin. */
static const camrig_value character_shoulder[] = {
    {"pitch", CAMRIG_NUMBER(-5)},
    {"lens", CR_MAP({"fov", CAMRIG_NUMBER(55)})},
    {"body", CR_MAP({CR_TYPE("shoulder")}, {"offset", CAMRIG_VECTOR(0, 0, 1.55)}, {"halflife", CAMRIG_NUMBER(0.04)},
                    {"height", CAMRIG_NUMBER(0.1)}, {"home", CAMRIG_TEXT("facing")}, CHARACTER_STICK)},
    {"additives", CR_LIST({CR_MAP({CR_TYPE("collision")}, {"anchor_offset", CAMRIG_VECTOR(0, 0, 1.55)},
                                  {"outer_radius", CAMRIG_NUMBER(0)})},
                          {CAMRIG_TEXT("impulse_noise")})},
};

/* Only height is damped, which smooths stairs and leaves walking and looking immediate. */
static const camrig_value character_first_person[] = {
    {"lens", CR_MAP({"fov", CAMRIG_NUMBER(70)}, {"near", CAMRIG_NUMBER(0.05)})},
    {"body", CR_MAP({CR_TYPE("follow")}, {"offset", CAMRIG_VECTOR(0, 0, 1.65)}, {"halflife", CAMRIG_NUMBER(0.03)},
                    {"axis_damping", CAMRIG_VECTOR(0, 0, 1)}, {"max_lag", CAMRIG_NUMBER(0.25)})},
    {"aim",
     CR_MAP({CR_TYPE("pan_tilt")}, {"halflife", CAMRIG_NUMBER(0)}, {"home", CAMRIG_TEXT("facing")}, CHARACTER_STICK)},
    {"additives", CR_LIST({CR_MAP({CR_TYPE("impulse_noise")}, {"amplitude_gain", CAMRIG_NUMBER(0.5)},
                                  {"kick", CAMRIG_NUMBER(0.08)})})},
};

static const camrig_value character_lock_on[] = {
    {"lens", CR_MAP({"fov", CAMRIG_NUMBER(55)})},
    {"body", CR_MAP({CR_TYPE("lock_on")}, {"offset", CAMRIG_VECTOR(0, 0, 1.2)}, {"halflife", CAMRIG_NUMBER(0.07)},
                    {"radius", CAMRIG_NUMBER(1)}, {"reach", CAMRIG_NUMBER(3)}, {"lean", CAMRIG_NUMBER(20)},
                    {"max_fov", CAMRIG_NUMBER(85)})},
    {"additives", CAMRIG_LIST(character_additives)},
};

static const camrig_preset character_all[] = {
    {"third_person",
     "The player orbits a character. It avoids walls and drifts behind the direction of travel.",
     {CAMRIG_MAP(character_third_person)}},
    {"shoulder",
     "Close over the right shoulder, for aiming. It folds in at walls and can swap sides.",
     {CAMRIG_MAP(character_shoulder)}},
    {"first_person", "Looks round from the character's eyes, without lag.", {CAMRIG_MAP(character_first_person)}},
    {"lock_on",
     "Stands behind a fighter and keeps body.opponent in view too, even with its back to a wall.",
     {CAMRIG_MAP(character_lock_on)}},
};

cr_preset_family cr_character_presets(void) { return (cr_preset_family){character_all, CAMRIG_COUNT(character_all)}; }
