/* What a stage may ask about the stages that hold its camera back. */
#include "world/tick.h"

bool camrig_has_collision(const camrig_context *context) {
    const cr_instance *instance = cr_instance_of(context);
    return instance && cr_has_collision(instance);
}

camrig_vec3 camrig_hold_back(const camrig_context *context, const camrig_shot *shot, camrig_vec3 from) {
    cr_instance *instance = cr_instance_of(context);
    camrig_shot held = *shot;
    if (instance) {
        cr_constrain(instance, false, from, &held);
        cr_constrain(instance, true, from, &held);
    }
    return held.position;
}
