/* Running an instance: its tick, and its `constrain` hooks. */
#ifndef CR_TICK_H
#define CR_TICK_H

#include "world/camera.h"

/* Works out what the instance takes from its camera's fields and its views. */
CR_INTERNAL void cr_configure(camrig_world *world, cr_instance *instance);
/* Readies an instance for a tick that is not routine, and tidies up after it. The first returns whether the tick
 * is a cut, and leaves CR_PENDING_SNAP set if it is a snap. */
CR_INTERNAL bool cr_attend(camrig_world *world, cr_instance *instance, bool woke);
CR_INTERNAL void cr_settle(cr_instance *instance);
/* In such a tick: once the targets have advanced, given the subject as it was; and in place of the aim's hook. */
CR_INTERNAL void cr_begin_drift(cr_instance *instance, const camrig_target *was, bool cut);
CR_INTERNAL cr_evaluator cr_evaluate_aim;

/* Once a step; later calls do nothing. */
CR_INTERNAL void cr_tick(camrig_world *world, cr_instance *instance);
/* Whether its coming tick follows straight on from its last, with nothing changed but time, input and poses. */
static inline bool cr_is_routine(const camrig_world *world, const cr_instance *instance) {
    return instance->ticked_in + 1 == world->step && !instance->pending && instance->revision == world->revision;
}

CR_INTERNAL void cr_tick_routinely(camrig_world *world, cr_instance *instance);
CR_INTERNAL void cr_tick_always_updating(camrig_world *world);
/* Runs a view's own stages on the shot that it holds. */
CR_INTERNAL void cr_tick_on_view(camrig_world *world, cr_instance *own);

/* After a stage has started or stopped running. */
CR_INTERNAL void cr_find_guards(cr_instance *instance);

/* Calls the `constrain` hooks of the phases whose bits are set. */
CR_INTERNAL void cr_constrain_phases(cr_instance *instance, uint32_t phases, camrig_vec3 safe, camrig_shot *shot);

static inline bool cr_has_collision(const cr_instance *instance) {
    return instance->guards >> CAMRIG_PHASE_COLLIDE & 1U;
}

/* The phases of its hooks that are neither collision nor rounding. */
static inline uint32_t cr_confining_phases(const cr_instance *instance) {
    return instance->guards & ~(1U << CAMRIG_PHASE_COLLIDE | 1U << CAMRIG_PHASE_ROUND);
}

/* Those of the collide phase, or else the confining ones. */
static inline void cr_constrain(cr_instance *instance, bool collision, camrig_vec3 safe, camrig_shot *shot) {
    uint32_t phases = collision ? instance->guards & 1U << CAMRIG_PHASE_COLLIDE : cr_confining_phases(instance);
    if (phases) {
        cr_constrain_phases(instance, phases, safe, shot);
    }
}

#endif
