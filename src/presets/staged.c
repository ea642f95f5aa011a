/* Cameras for the moments when the player watches. */
#include "presets/families.h"

/* The body finds its own room. Collision is there for shake and blends, so it has no soft margin. */
static const camrig_value staged_dialogue[] = {
    {"lens", CR_MAP({"fov", CAMRIG_NUMBER(32)}, {"aperture", CAMRIG_NUMBER(2.8)})},
    {"body", CR_MAP({CR_TYPE("dialogue")}, {"offset", CAMRIG_VECTOR(0, 0, 1.6)}, {"halflife", CAMRIG_NUMBER(0.15)})},
    {"additives", CR_LIST({CR_MAP({CR_TYPE("collision")}, {"anchor_offset", CAMRIG_VECTOR(0, 0, 1.6)},
                                  {"outer_radius", CAMRIG_NUMBER(0)})},
                          {CR_MAP({CR_TYPE("impulse_noise")}, {"amplitude_gain", CAMRIG_NUMBER(0.5)})},
                          {CAMRIG_TEXT("auto_focus")})},
};

static const camrig_preset staged_all[] = {
    {"dialogue",
     "Two people talk: over the shoulder, the reverse, or both. Give it your own body.partner.",
     {CAMRIG_MAP(staged_dialogue)}},
};

cr_preset_family cr_staged_presets(void) { return (cr_preset_family){staged_all, CAMRIG_COUNT(staged_all)}; }
