#include "camrig/presets.h"
#include "camrig/world.h"
#include "fields/links.h"

camrig_result camrig_fit_box(camrig_world *world, camrig_camera camera, camrig_vec3 min, camrig_vec3 max) {
    camrig_vec3 size = camrig_sub(max, min);
    if (!(size.x >= 0 && size.y >= 0 && size.z >= 0)) {
        return camrig_fail(cr_error_of(world), CAMRIG_INVALID, "max",
                           "the box is empty: no part of max may be less than that of min");
    }
    const camrig_value parts[] = {{"centre", .kind = CAMRIG_VALUE_VECTOR, .vector = camrig_lerp(min, max, 0.5)},
                                  {"size", .kind = CAMRIG_VALUE_VECTOR, .vector = size}};
    camrig_result result = camrig_set(world, camera.id, "body.box", &(camrig_value){CAMRIG_MAP(parts)}, NULL);
    return result == CAMRIG_OK ? camrig_send_signal(world, camera, "fit", 0) : result;
}
