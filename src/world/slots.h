/* Each instance has a slot, with the running state, for each of its stages. */
#ifndef CR_SLOTS_H
#define CR_SLOTS_H

#include "world/camera.h"

CR_INTERNAL void cr_start_instance(camrig_world *world, cr_instance *instance, camrig_id owner, const cr_rig *rig);
/* Gives the camera at least `count` instances, each with slots for the stages that it now has; or changes nothing. */
CR_INTERNAL camrig_result cr_fit_instances(camrig_world *world, cr_camera *camera, int count);
/* The same in two parts, for many cameras to gain instances all together or not at all. */
CR_INTERNAL bool cr_reserve_instances(camrig_world *world, cr_camera *camera, int count);
CR_INTERNAL void cr_end_reserve(camrig_world *world, cr_camera *camera, bool keep);
CR_INTERNAL camrig_result cr_fit_slots(camrig_world *world, cr_instance *instance);
/* After a write to one of the stage's fields or profiles. */
CR_INTERNAL void cr_touch_stage(cr_instance *instance, const cr_stage *stage);
/* Zeroes the state, but for its kept fields. */
CR_INTERNAL void cr_reset_state(const cr_slot *slot);

#endif
