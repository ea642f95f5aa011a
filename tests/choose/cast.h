/* A world with cameras to choose from. */
#ifndef TEST_CAST_H
#define TEST_CAST_H

#include "support.h"

#define FRAME (1.0 / 60)

/* The entity "hero" at the origin, and the disabled cameras "a", "b" and "c", which watch it from 10 m to the south,
 * 20 m to the east and 5 m to the north. */
camrig_world *world_with_cameras(void);
camrig_id camera_named(const camrig_world *world, const char *name);
/* The name of the camera that a view shows. */
const char *showing(const camrig_world *world, int view);

#define assert_showing(world, name) cr_assert_str_eq(showing(world, 0), name)

#endif
