/* Debug drawing of the built-in colliders. */
#include "geometry/collider_slots.h"
#include "world/world.h"

static void paint_collider(const camrig_painter *painter, const cr_collider *collider, uint32_t colour) {
    camrig_pose pose = collider->pose;
    if (collider->kind == CR_SOLID_CAPSULE) {
        const cr_shape *capsule = &collider->as.solid;
        camrig_paint_capsule(painter, camrig_transform(pose, capsule->a), camrig_transform(pose, capsule->b),
                             capsule->radius, colour);
        return;
    }
    cr_bounds bounds = cr_collider_bounds(collider);
    pose.position = camrig_transform(pose, camrig_lerp(bounds.min, bounds.max, 0.5));
    camrig_paint_box(painter, pose, camrig_sub(bounds.max, bounds.min), colour);
}

void cr_paint_colliders(const camrig_world *world, const camrig_painter *painter, bool moving, uint32_t colour) {
    for (uint32_t slot = 0; slot < world->colliders->slot_count; slot++) {
        const cr_collider *collider = &world->colliders->slots[slot];
        if (collider->leaf && collider->has_moved == moving) {
            paint_collider(painter, collider, colour);
        }
    }
}
