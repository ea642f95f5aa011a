/* Moving running state by a rigid transform, for warps and origin shifts. */
#ifndef CR_CARRY_H
#define CR_CARRY_H

#include "world/camera.h"
#include "world/group.h"

/* `by` is measured in the entity's parent. */
CR_INTERNAL void cr_carry_entity(cr_entity *entity, camrig_pose by);
CR_INTERNAL void cr_carry_group(cr_group *group, camrig_pose transform);
CR_INTERNAL void cr_carry_instance(cr_instance *instance, camrig_pose transform);
/* The same at the start of its tick, but for the stages of the phases whose bits are set. */
CR_INTERNAL void cr_move_instance(cr_instance *instance, camrig_pose transform, uint32_t fixed_phases);
/* The points among an object's fields. */
CR_INTERNAL void cr_shift_fields(cr_object *object, camrig_vec3 shift);

#endif
