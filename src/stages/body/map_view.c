#include "stages/body/map_view.h"

/* A ray near the horizon would grab ground that is miles away, so it counts as falling at least this steeply. */
#define MAP_LEAST_FALL 0.1
/* The eye stays this share of its distance above the ground under it. */
#define MAP_EYE_CLEARANCE 0.2

cr_map_view cr_view_map(camrig_quat axes, camrig_angles angles, double distance, double zoom, const camrig_lens *lens) {
    cr_map_view view = {axes, camrig_from_angles(angles), .orthographic = lens->orthographic};
    camrig_vec3 forward = camrig_forward(view.rotation);
    if (lens->orthographic) {
        /* The ground at the bottom of the screen must stay in front of the eye. */
        view.half_height = lens->half_height * zoom;
        view.distance = distance + view.half_height * camrig_up(view.rotation).z / -forward.z;
    } else {
        view.distance = distance * zoom;
        view.half_height = camrig_half_height_at(lens, view.distance);
    }
    view.arm = camrig_scale(forward, -view.distance);
    return view;
}

/* In the map's axes, from the place that the camera looks at. */
typedef struct {
    camrig_vec3 start, direction;
} map_ray;

static map_ray map_ray_through(const cr_map_view *view, camrig_vec3 in_picture) {
    camrig_vec3 across = camrig_rotate(view->rotation, camrig_scale(in_picture, view->half_height));
    map_ray ray = {view->orthographic ? camrig_add(view->arm, across) : view->arm,
                   view->orthographic ? camrig_scale(view->arm, -1) : camrig_sub(across, view->arm)};
    ray.direction.z = camrig_min(ray.direction.z, -MAP_LEAST_FALL * view->distance);
    return ray;
}

static camrig_vec3 map_to_world(const cr_map_view *view, camrig_vec3 place, camrig_vec3 local) {
    return camrig_add(place, camrig_rotate(view->axes, local));
}

static bool map_cast(const camrig_context *context, uint32_t mask, camrig_vec3 from, camrig_vec3 to, double *fraction) {
    camrig_sweep sweep = {from, to, 0, {.mask = mask}};
    camrig_hit hit;
    bool found = mask != 0 && camrig_cast(context, &sweep, &hit) && !hit.started_inside;
    *fraction = found ? hit.fraction : *fraction;
    return found;
}

camrig_vec3 cr_pick_ground(const cr_map_view *view, const camrig_context *context, uint32_t mask, camrig_vec3 place,
                           camrig_vec3 in_picture) {
    const double past_level = 8;
    map_ray ray = map_ray_through(view, in_picture);
    double length = past_level * ray.start.z / -ray.direction.z;
    camrig_vec3 from = map_to_world(view, place, ray.start);
    camrig_vec3 to = map_to_world(view, place, camrig_add_scaled(ray.start, ray.direction, length));
    double fraction = 1 / past_level;
    map_cast(context, mask, from, to, &fraction);
    return camrig_lerp(from, to, fraction);
}

bool cr_hold_ground(const cr_map_view *view, camrig_vec3 *place, camrig_vec3 point, camrig_vec3 in_picture) {
    map_ray ray = map_ray_through(view, in_picture);
    camrig_vec3 gap = camrig_sub(camrig_unrotate(view->axes, camrig_sub(point, *place)), ray.start);
    if (!view->orthographic && gap.z >= 0) {
        return false;
    }
    camrig_vec3 miss = camrig_add_scaled(gap, ray.direction, -gap.z / ray.direction.z);
    *place = map_to_world(view, *place, camrig_v3(miss.x, miss.y, 0));
    return true;
}

static bool map_height_at(const cr_map_view *view, const camrig_context *context, uint32_t mask, camrig_vec3 place,
                          double reach, double *height) {
    double fraction = 0;
    bool found = map_cast(context, mask, map_to_world(view, place, camrig_v3(0, 0, reach)),
                          map_to_world(view, place, camrig_v3(0, 0, -reach)), &fraction);
    *height = reach * (1 - 2 * fraction);
    return found;
}

bool cr_find_ground(const cr_map_view *view, const camrig_context *context, uint32_t mask, camrig_vec3 place,
                    double reach, double *rise) {
    if (!map_height_at(view, context, mask, place, reach, rise)) {
        return false;
    }
    double under_eye;
    camrig_vec3 foot = map_to_world(view, place, camrig_v3(view->arm.x, view->arm.y, 0));
    if (map_height_at(view, context, mask, foot, reach, &under_eye)) {
        *rise = camrig_max(*rise, under_eye + MAP_EYE_CLEARANCE * view->distance - view->arm.z);
    }
    return true;
}

cr_map_room cr_room_on_map(const cr_map_view *view, const cr_box *bounds, camrig_vec3 place, double aspect,
                           camrig_vec3 middle) {
    camrig_vec3 centre = camrig_unrotate(view->axes, camrig_sub(bounds->centre, place));
    camrig_vec3 size = camrig_unrotate(view->axes, bounds->size);
    camrig_vec3 half = {fabs(size.x) / 2, fabs(size.y) / 2, 0};
    if (aspect > 0) {
        camrig_vec3 right = camrig_right(view->rotation);
        centre = camrig_add_scaled(centre, camrig_rotate(view->rotation, middle), -view->half_height);
        half.x = camrig_max(half.x - view->half_height * (aspect * fabs(right.x) + fabs(right.y)), 0);
        half.y = camrig_max(half.y - view->half_height * (aspect * fabs(right.y) + fabs(right.x)), 0);
    }
    return (cr_map_room){camrig_sub(centre, half), camrig_add(centre, half)};
}
