/* The re-aim, later stages and blends hang on the look-at point and the subject. When a write or a gliding swap makes
 * one of those jump, what they are shown drifts after it. An instance's ticks are not routine while it does. */
#include "world/faults.h"
#include "world/tick.h"

/* Seconds, and metres. */
#define DRIFT_LEAST_HALFLIFE 0.1
#define DRIFT_END 1e-6

static camrig_vec3 drift_fade(camrig_vec3 drift, double halflife, double elapsed) {
    bool ends = elapsed > 0 && camrig_length(drift) < DRIFT_END;
    camrig_damper damper = camrig_make_damper(camrig_max(halflife, DRIFT_LEAST_HALFLIFE), elapsed);
    return ends ? camrig_v3(0, 0, 0) : camrig_scale(drift, 1 - damper.alpha);
}

void cr_begin_drift(cr_instance *instance, const camrig_target *was, bool cut) {
    cr_drift *drift = &instance->drift;
    if (cut) {
        *drift = (cr_drift){.subject = {0, 0, 0}};
        return;
    }
    if (was->present && !camrig_same_id(was->id, instance->subject->id)) {
        drift->subject =
            camrig_add(drift->subject, camrig_sub(was->pose.position, instance->subject->previous.position));
    }
    drift->subject = drift_fade(drift->subject, 0, instance->clock->elapsed);
    drift->last_look_at = instance->shot.look_at;
}

void cr_evaluate_aim(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    cr_drift *drift = &cr_instance_of(context)->drift;
    camrig_vec3 given = shot->look_at;
    bool had_look_at = shot->has_look_at;
    cr_evaluate_warily(stage, context, shot);
    if (shot->cut || !shot->has_look_at || camrig_same_vec3(given, shot->look_at)) {
        drift->look_at = camrig_v3(0, 0, 0);
        return;
    }
    if (stage->changed && had_look_at) {
        camrig_vec3 move = camrig_sub(camrig_offset_point(stage, shot, &stage->target->pose),
                                      camrig_offset_point(stage, shot, &stage->target->previous));
        drift->look_at = camrig_sub(camrig_add(drift->last_look_at, move), shot->look_at);
    }
    drift->look_at = drift_fade(drift->look_at, stage->routing->halflife, context->elapsed);
    shot->look_at = camrig_add(shot->look_at, drift->look_at);
}
