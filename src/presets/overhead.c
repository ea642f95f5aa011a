/* Cameras that look down on the action from a fixed direction. */
#include "presets/families.h"

/* An explosion beside the target is felt, however far away the camera is. */
static const camrig_value overhead_additives[] = {
    {CR_MAP({CR_TYPE("impulse_noise")}, {"felt_at", CAMRIG_TEXT("target")})},
};

/* Height is followed more slowly, so that jumps and stairs do not bob the view. */
static const camrig_value overhead_top_down[] = {
    {"pitch", CAMRIG_NUMBER(-63.435)},
    {"lens", CR_MAP({"fov", CAMRIG_NUMBER(45)}, {"near", CAMRIG_NUMBER(0.5)})},
    {"body", CR_MAP({CR_TYPE("follow")}, {"offset", CAMRIG_VECTOR(0, -8, 17)}, {"halflife", CAMRIG_NUMBER(0.15)},
                    {"axis_damping", CAMRIG_VECTOR(1, 1, 3)}, {"zoom_step", CAMRIG_NUMBER(0.15)},
                    {"zoom_max", CAMRIG_NUMBER(2.5)})},
    {"additives", CAMRIG_LIST(overhead_additives)},
};

/* Along the diagonal of a cube, so that all three axes are drawn equally long. */
static const camrig_value overhead_isometric[] = {
    {"yaw", CAMRIG_NUMBER(45)},
    {"pitch", CAMRIG_NUMBER(-35.2643897)},
    {"lens", CR_MAP({"projection", CAMRIG_TEXT("orthographic")}, {"half_height", CAMRIG_NUMBER(8)})},
    {"body", CR_MAP({CR_TYPE("follow")}, {"offset", CAMRIG_VECTOR(30, -30, 31)}, {"halflife", CAMRIG_NUMBER(0.15)},
                    {"axis_damping", CAMRIG_VECTOR(1, 1, 3)}, {"zoom_step", CAMRIG_NUMBER(0.15)},
                    {"zoom_max", CAMRIG_NUMBER(2.5)})},
    {"additives", CAMRIG_LIST(overhead_additives)},
};

static const camrig_preset overhead_all[] = {
    {"top_down", "Looks steeply down on the target, and never turns.", {CAMRIG_MAP(overhead_top_down)}},
    {"isometric", "An orthographic view from a corner, which never turns.", {CAMRIG_MAP(overhead_isometric)}},
};

cr_preset_family cr_overhead_presets(void) { return (cr_preset_family){overhead_all, CAMRIG_COUNT(overhead_all)}; }
