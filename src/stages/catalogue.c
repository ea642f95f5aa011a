#include "stages/catalogue.h"

#define CR_STAGE_GETTER(name) cr_##name##_stage,

camrig_result cr_register_builtin_stages(camrig_world *world) {
    static const camrig_stage_type *(*const getters[])(void) = {CR_BUILTIN_STAGES(CR_STAGE_GETTER)};
    camrig_result result = CAMRIG_OK;
    for (size_t i = 0; i < CAMRIG_COUNT(getters) && result == CAMRIG_OK; i++) {
        result = camrig_register_stage(world, getters[i]());
    }
    return result;
}
