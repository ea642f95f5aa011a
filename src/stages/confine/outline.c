#include "stages/confine/outline.h"

size_t cr_outline_size(size_t point_count) { return sizeof(cr_outline) + point_count * sizeof(cr_outline_corner); }

/* Twice the area, along the normal about which the points run anticlockwise. */
static camrig_vec3 outline_area(const camrig_vec3 *points, size_t count) {
    camrig_vec3 area = {0, 0, 0};
    for (size_t i = 2; i < count; i++) {
        area = camrig_add(area, camrig_cross(camrig_sub(points[i - 1], points[0]), camrig_sub(points[i], points[0])));
    }
    return area;
}

static camrig_vec3 outline_flatten(const cr_outline *outline, camrig_vec3 v) {
    return camrig_add_scaled(v, outline->normal, -camrig_dot(v, outline->normal));
}

/* Repeated points are dropped, so that every wall has a direction. */
static void outline_take_corners(const camrig_vec3 *points, size_t count, cr_outline *outline) {
    const double least_wall = 1e-6;
    cr_outline_corner *corners = outline->corners;
    size_t taken = 0;
    for (size_t i = 0; i < count; i++) {
        camrig_vec3 point = camrig_sub(points[i], points[0]);
        cr_vec2 at = {camrig_dot(point, outline->x_axis), camrig_dot(point, outline->y_axis)};
        if (taken == 0 || cr_distance2(at, corners[taken - 1].at) > least_wall) {
            corners[taken++].at = at;
        }
    }
    while (taken > 0 && cr_length2(corners[taken - 1].at) <= least_wall) {
        taken--;
    }
    outline->count = taken < 3 ? 0 : taken;
}

void cr_build_outline(const camrig_vec3 *points, size_t count, cr_outline *outline) {
    camrig_vec3 area = outline_area(points, count);
    *outline = (cr_outline){.count = 0};
    if (camrig_length(area) < 1e-9) {
        return;
    }
    outline->normal = camrig_normalize(area, area);
    camrig_vec3 guide = fabs(outline->normal.x) < 0.9 ? camrig_v3(1, 0, 0) : camrig_v3(0, 1, 0);
    outline->x_axis = camrig_normalize(outline_flatten(outline, guide), guide);
    outline->y_axis = camrig_cross(outline->normal, outline->x_axis);
    outline_take_corners(points, count, outline);
    for (size_t i = 0; i < outline->count; i++) {
        cr_outline_corner *corner = &outline->corners[i];
        cr_vec2 in = cr_sub2(corner->at, outline->corners[(i + outline->count - 1) % outline->count].at);
        cr_vec2 out = cr_sub2(outline->corners[(i + 1) % outline->count].at, corner->at);
        corner->concave = cr_cross2(in, out) < -1e-9;
    }
}

/* A ray that meets the plane at a shallower slope than this, or never, ends early. Otherwise a view of the horizon
 * would be without end. */
#define OUTLINE_LEAST_SLOPE 0.25

/* From the eye to where the ray through a corner of the screen meets the plane. */
static camrig_vec3 outline_corner_ray(const cr_outline *outline, double height, camrig_vec3 forward, camrig_vec3 corner,
                                      bool orthographic) {
    if (orthographic) {
        double slope = camrig_dot(forward, outline->normal);
        double steepness = camrig_max(slope * slope, OUTLINE_LEAST_SLOPE * OUTLINE_LEAST_SLOPE);
        return camrig_add_scaled(corner, forward, -(height + camrig_dot(corner, outline->normal)) * slope / steepness);
    }
    camrig_vec3 ray = camrig_add(forward, corner);
    double descent = camrig_dot(ray, outline->normal) * (height < 0 ? 1 : -1);
    return camrig_scale(ray, fabs(height) / camrig_max(descent, OUTLINE_LEAST_SLOPE * camrig_length(ray)));
}

cr_footprint cr_find_footprint(const cr_outline *outline, camrig_pose eye, const camrig_lens *lens, double aspect) {
    double size = camrig_half_height_at(lens, 1);
    double height = camrig_dot(eye.position, outline->normal);
    camrig_vec3 right = camrig_right(eye.rotation);
    camrig_vec3 forward = camrig_forward(eye.rotation);
    camrig_vec3 up = camrig_cross(right, forward);
    camrig_vec3 x_axis = camrig_normalize(outline_flatten(outline, right), outline->x_axis);
    camrig_vec3 y_axis = camrig_cross(outline->normal, x_axis);
    cr_vec2 low = {INFINITY, INFINITY};
    cr_vec2 high = {-INFINITY, -INFINITY};
    for (int i = 0; i < 4; i++) {
        camrig_vec3 off_axis = camrig_scale(camrig_picture_point(lens, aspect, i % 2, i >= 2), size);
        camrig_vec3 corner = camrig_add_scaled(camrig_scale(right, off_axis.x), up, off_axis.z);
        camrig_vec3 ray = outline_corner_ray(outline, height, forward, corner, lens->orthographic);
        cr_vec2 at = {camrig_dot(ray, x_axis), camrig_dot(ray, y_axis)};
        low = cr_v2(camrig_min(low.x, at.x), camrig_min(low.y, at.y));
        high = cr_v2(camrig_max(high.x, at.x), camrig_max(high.y, at.y));
    }
    cr_vec2 centre = cr_scale2(cr_add2(low, high), 0.5);
    return (cr_footprint){x_axis, y_axis, camrig_add_scaled(camrig_scale(x_axis, centre.x), y_axis, centre.y),
                          cr_sub2(high, centre)};
}
