/* Whom each camera and stage works on. */
#ifndef CR_TARGETS_H
#define CR_TARGETS_H

#include "world/camera.h"

/* Whether the stage names a target of its own, in place of its camera's. */
static inline bool cr_is_rerouted(const camrig_routing *routing) {
    return routing->target_mode == CAMRIG_TARGET_OVERRIDE || routing->target_mode == CAMRIG_TARGET_GROUP;
}

static inline camrig_id cr_rerouted_to(const camrig_routing *routing) {
    return routing->target_mode == CAMRIG_TARGET_GROUP ? routing->group : routing->target_entity;
}

/* The entity or group that its body follows, going by its fields alone. */
CR_INTERNAL camrig_id cr_followed_by(const camrig_world *world, const cr_instance *instance);
/* Finds the targets of the instance and its stages. Returns whether it must snap. */
CR_INTERNAL bool cr_bind_targets(camrig_world *world, cr_instance *instance);
/* Ticks the cameras that its targets hang on, so that it does not lag them. Returns whether one has cut. */
CR_INTERNAL bool cr_tick_parent_cameras(camrig_world *world, cr_instance *instance);
CR_INTERNAL void cr_advance_targets(const camrig_world *world, cr_instance *instance, bool snap);

#endif
