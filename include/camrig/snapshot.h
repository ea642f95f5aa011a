/* Saving the running state of a world and going back to it, for rollback. Nothing here allocates.
 *
 * A snapshot is not a save file. It fits only the same version of the library, and a world that was built by the same
 * calls. It holds no pointers, so that may be another world. A restore leaves alone the entities, groups and cameras
 * that were created since, and skips those that were destroyed. The rest must have the same parents and types of stage.
 *
 * It holds time, the origin, entities' motion, groups' members, overlaps, influences, queued signals, views' targets,
 * dispatches and blends; and of each camera its priority, enabled, target, position, yaw, pitch, lens, input and the
 * state of its stages. Other fields, profiles and colliders stay as they are: to a restored camera, such a field has
 * just been written. */
#ifndef CAMRIG_SNAPSHOT_H
#define CAMRIG_SNAPSHOT_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Bytes that are enough for any snapshot, until the world gains an object, a stage, a proxy or a group's member. */
CAMRIG_API size_t camrig_snapshot_capacity(camrig_world *world);

/* Returns how many bytes it wrote, or 0 on failure. The buffer needs no alignment. */
CAMRIG_API size_t camrig_snapshot(camrig_world *world, void *buffer, size_t capacity);

/* From here the same calls give the same bits as they did after the snapshot. `size` may be more than was written. The
 * last step's events are dropped. CAMRIG_MISMATCH if the snapshot is damaged or does not fit. */
CAMRIG_API camrig_result camrig_restore(camrig_world *world, const void *snapshot, size_t size);

#ifdef __cplusplus
}
#endif
#endif
