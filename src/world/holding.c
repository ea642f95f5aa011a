/* What a stage may ask about the stages that hold its camera back. */
#include "math/vectors.h"
#include "world/tick.h"

bool camrig_has_collision(const camrig_context *context) {
    const cr_instance *instance = cr_instance_of(context);
    return instance && cr_has_collision(instance);
}

/* Seconds in which most of a long way back is covered. */
#define HOLDING_TIME 0.1

camrig_vec3 camrig_hold_back(const camrig_context *context, const camrig_shot *shot, camrig_vec3 from) {
    cr_instance *instance = cr_instance_of(context);
    camrig_shot held = *shot;
    if (instance) {
        cr_constrain(instance, false, from, &held);
        cr_constrain(instance, true, from, &held);
    }
    /* A body that starts outside, or that a confiner has moved away from, is drawn in and does not jump. */
    double way = camrig_distance(from, held.position);
    double most = camrig_distance(from, shot->position) + context->elapsed * (CR_CATCH_UP_SPEED + way / HOLDING_TIME);
    return cr_move_toward(from, held.position, most);
}
