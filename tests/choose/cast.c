#include "cast.h"

camrig_world *world_with_cameras(void) {
    const char *const names[] = {"a", "b", "c"};
    const char *const positions[] = {"[0, -10, 1.5]", "[20, 0, 1.5]", "[0, 5, 1.5]"};
    camrig_world *world = camrig_create_world(NULL);
    camrig_create_entity(world, "hero");
    for (size_t i = 0; i < CAMRIG_COUNT(names); i++) {
        test_camera(world, names[i],
                    "{'enabled': false, 'target': 'hero', 'position': %s,"
                    " 'aim': {'type': 'look_at', 'offset': [0, 0, 1.5]}}",
                    positions[i]);
    }
    return world;
}

camrig_id camera_named(const camrig_world *world, const char *name) {
    return camrig_find(world, CAMRIG_OBJECT_CAMERA, name);
}

const char *showing(const camrig_world *world, int view) {
    const char *name = camrig_name_of(world, camrig_get_view(world, view).camera.id);
    return name ? name : "nothing";
}
