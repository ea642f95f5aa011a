/* Running an instance: its tick, and its `constrain` hooks. */
#ifndef CR_TICK_H
#define CR_TICK_H

#include "world/camera.h"

/* Metres a second that the guard may add to what a camera would do in the open. */
#define CR_CATCH_UP_SPEED 12.0

/* tick.c */

/* Once a step; later calls do nothing. */
CR_INTERNAL void cr_tick(camrig_world *world, cr_instance *instance);
/* The same from inside another instance's tick. False where they read each other in a circle, or too many deep. */
CR_INTERNAL bool cr_tick_other(camrig_world *world, cr_instance *instance);

/* changes.c: what a tick does only after a write, a request or a change to the world. */

/* Which view the instance runs in. */
CR_INTERNAL void cr_find_view(const camrig_world *world, cr_instance *instance);
/* Works out what it takes from its camera's fields. */
CR_INTERNAL void cr_configure(camrig_world *world, cr_instance *instance);
/* Starts, stops and snaps stages. Returns whether the tick is a cut. */
CR_INTERNAL bool cr_apply_changes(cr_instance *instance, bool snap);
/* Gives the stage its handoff and its signals. */
CR_INTERNAL void cr_deliver(const cr_instance *instance, const camrig_stage *stage);
CR_INTERNAL void cr_stop_stage(const cr_instance *instance, const cr_slot *slot);
CR_INTERNAL void cr_stop_stages(const cr_instance *instance);
CR_INTERNAL void cr_clear_changes(cr_instance *instance);
/* After a stage has started or stopped running. */
CR_INTERNAL void cr_find_guards(cr_instance *instance);

/* pipeline.c */

/* Runs every stage, and leaves the desired, stable and final poses. */
CR_INTERNAL void cr_run_pipeline(cr_instance *instance);
/* Runs the stages that lead to the stable pose for no time, so that they meet a change as a step and not as a ramp.
 * If the change is `eased`, any jump that it makes goes into the instance's inertia. */
CR_INTERNAL void cr_run_jump(cr_instance *instance, bool eased);
/* Calls the `constrain` hooks of the phases whose bits are set. */
CR_INTERNAL void cr_constrain_phases(cr_instance *instance, uint32_t phases, camrig_vec3 safe, camrig_shot *shot);

/* handoff.c */

/* Corrects the handoff's facing, so that body and aim together come out at the one that was meant. */
CR_INTERNAL void cr_match_facing(cr_instance *instance);

/* reaim.c */

/* Turns the shot by as much as its move from the desired position has changed the direction of its look-at point.
 * Returns whether it had to turn the camera. */
CR_INTERNAL bool cr_reaim(cr_instance *instance);
CR_INTERNAL void cr_limit_aim(cr_instance *instance);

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
