#include "camrig/plane.h"

#include "camrig/world.h"

/* The directions in which the screen's x and y grow. */
static void plane_screen_axes(const camrig_view_2d *view, camrig_vec2 *right, camrig_vec2 *down) {
    camrig_sincos(view->angle, &right->y, &right->x);
    *down = view->y_down ? (camrig_vec2){-right->y, right->x} : (camrig_vec2){right->y, -right->x};
}

camrig_vec2 camrig_to_screen_2d(const camrig_view_2d *view, double x, double y) {
    if (!view || !view->valid) {
        return (camrig_vec2){0, 0};
    }
    camrig_vec2 right;
    camrig_vec2 down;
    plane_screen_axes(view, &right, &down);
    x -= view->centre.x;
    y -= view->centre.y;
    return (camrig_vec2){0.5 + (x * right.x + y * right.y) / view->size.x,
                         0.5 + (x * down.x + y * down.y) / view->size.y};
}

camrig_vec2 camrig_from_screen_2d(const camrig_view_2d *view, double x, double y) {
    if (!view || !view->valid) {
        return (camrig_vec2){0, 0};
    }
    camrig_vec2 right;
    camrig_vec2 down;
    plane_screen_axes(view, &right, &down);
    x = (x - 0.5) * view->size.x;
    y = (y - 0.5) * view->size.y;
    return (camrig_vec2){view->centre.x + (x * right.x + y * down.x), view->centre.y + (x * right.y + y * down.y)};
}

camrig_view_2d camrig_get_view_2d(const camrig_world *world, int view) {
    camrig_view shown = camrig_get_view(world, view);
    if (!shown.valid || !camrig_is_2d(camrig_get_axes(world))) {
        return (camrig_view_2d){.valid = false};
    }
    double height = shown.lens.orthographic ? 2 * shown.lens.half_height
                                            : 2 * camrig_max(fabs(shown.position.z), shown.lens.near_plane) *
                                                  camrig_tan(shown.lens.fov / 2);
    camrig_vec3 right = camrig_rotate(shown.rotation, camrig_v3(1, 0, 0));
    camrig_vec3 remainder = camrig_get_remainder(world, view);
    camrig_view_2d flat = {
        .centre = {shown.position.x, shown.position.y},
        .size = {height * shown.aspect, height},
        .remainder = {remainder.x, remainder.y},
        .angle = camrig_atan2(right.y, right.x),
        .y_down = camrig_get_axes(world).convention == CAMRIG_2D_Y_DOWN,
        .cut = shown.cut,
        .valid = true,
    };
    flat.top_left = camrig_from_screen_2d(&flat, 0, 0);
    return flat;
}
