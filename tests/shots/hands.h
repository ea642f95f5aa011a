/* A player's pointer on view 0. */
#ifndef TEST_SHOTS_HANDS_H
#define TEST_SHOTS_HANDS_H

#include "set.h"

/* Of a screen 1,080 high. */
#define PIXEL (1.0 / 1920)

static inline void point_at(const set *s, double x, double y, camrig_pointer_state state) {
    assert_ok(s->world, camrig_set_pointer(s->world, 0, x, y, state));
}

static inline double pixels_off(const set *s, camrig_vec3 point, double x, double y) {
    camrig_screen_point at = camrig_world_to_screen(s->world, 0, point);
    return hypot(at.x - x, at.y - y) / PIXEL;
}

/* Where the pointer's ray meets a plane through the origin. */
static inline camrig_vec3 point_under(const set *s, double x, double y, camrig_vec3 normal) {
    camrig_ray ray = camrig_screen_to_ray(s->world, 0, x, y);
    return camrig_add_scaled(ray.origin, ray.direction,
                             -camrig_dot(ray.origin, normal) / camrig_dot(ray.direction, normal));
}

#endif
