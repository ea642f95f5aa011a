#include "camrig/plane.h"

#include "camrig/world.h"

camrig_view_2d camrig_get_view_2d(const camrig_world *world, int view) {
    camrig_view shown = camrig_get_view(world, view);
    if (!shown.valid || !camrig_is_2d(camrig_get_axes(world))) {
        return (camrig_view_2d){.valid = false};
    }
    double height = 2 * camrig_half_height_at(&shown.lens, camrig_max(fabs(shown.position.z), shown.lens.near_plane));
    camrig_vec3 right = camrig_rotate(shown.rotation, camrig_v3(1, 0, 0));
    double top = camrig_get_axes(world).convention == CAMRIG_2D_Y_DOWN ? -height / 2 : height / 2;
    double side = height * shown.aspect / 2;
    camrig_vec3 centre = camrig_transform((camrig_pose){shown.position, shown.rotation},
                                          camrig_xy(2 * shown.lens.shift_x * side, 2 * shown.lens.shift_y * top));
    camrig_vec3 corner = camrig_transform((camrig_pose){centre, shown.rotation}, camrig_xy(-side, top));
    camrig_vec3 remainder = camrig_get_remainder(world, view);
    return (camrig_view_2d){
        .centre = {centre.x, centre.y},
        .size = {height * shown.aspect, height},
        .top_left = {corner.x, corner.y},
        .remainder = {remainder.x, remainder.y},
        .angle = camrig_atan2(right.y, right.x),
        .cut = shown.cut,
        .valid = true,
    };
}
