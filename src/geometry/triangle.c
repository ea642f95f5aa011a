#include "geometry/shapes.h"

static inline camrig_vec3 triangle_unit_normal(const cr_shape *triangle) {
    camrig_vec3 ab = camrig_sub(triangle->b, triangle->a);
    camrig_vec3 ac = camrig_sub(triangle->c, triangle->a);
    camrig_vec3 normal = camrig_cross(ab, ac);
    double squared = camrig_dot(normal, normal);
    double sides = camrig_dot(ab, ab) + camrig_dot(ac, ac);
    /* Below this, rounding would choose the direction. The edges still collide. */
    return camrig_scale(normal, squared > 1e-18 * sides * sides ? 1 / sqrt(squared) : 0);
}

camrig_vec3 cr_triangle_normal(const cr_shape *triangle) { return triangle_unit_normal(triangle); }

/* Whether `point` lies over the face. Never, for a zero normal. */
static inline bool triangle_covers(const cr_shape *triangle, camrig_vec3 normal, camrig_vec3 point) {
    camrig_vec3 a = camrig_sub(triangle->a, point);
    camrig_vec3 b = camrig_sub(triangle->b, point);
    camrig_vec3 c = camrig_sub(triangle->c, point);
    double ab = camrig_dot(camrig_cross(a, camrig_sub(b, a)), normal);
    double bc = camrig_dot(camrig_cross(b, camrig_sub(c, b)), normal);
    double ca = camrig_dot(camrig_cross(c, camrig_sub(a, c)), normal);
    return camrig_min(camrig_min(ab, bc), ca) >= 0 && ab + bc + ca > 0;
}

static inline void triangle_touch_corner(camrig_vec3 corner, camrig_vec3 travel, double radius, cr_contact *first) {
    camrig_vec3 start = camrig_scale(corner, -1);
    double fraction = cr_reach_origin(start, travel, radius);
    if (fraction < first->fraction) {
        first->fraction = fraction;
        first->away = camrig_add_scaled(start, travel, fraction);
    }
}

/* A path meets the endless cylinder round an edge first; past an end, only that corner is left to meet. */
static inline void triangle_touch_edge(camrig_vec3 a, camrig_vec3 b, camrig_vec3 travel, double radius,
                                       cr_contact *first) {
    camrig_vec3 edge = camrig_sub(b, a);
    camrig_vec3 offset = camrig_cross(a, edge);
    camrig_vec3 drift = camrig_cross(edge, travel);
    double squared = camrig_dot(edge, edge);
    double excess = camrig_dot(offset, offset) - radius * radius * squared;
    double fraction = 0;
    if (excess > 0) {
        double skew = camrig_dot(a, drift);
        double discriminant = camrig_dot(drift, drift) * radius * radius - skew * skew;
        double approach = -camrig_dot(offset, drift);
        if (camrig_min(approach, discriminant) <= 0) {
            return;
        }
        fraction = excess / (approach + sqrt(discriminant * squared));
    }
    camrig_vec3 centre = camrig_sub(camrig_scale(travel, fraction), a);
    double along = camrig_dot(centre, edge);
    if (along <= 0 || along >= squared) {
        triangle_touch_corner(along <= 0 ? a : b, travel, radius, first);
    } else if (fraction < first->fraction) {
        first->fraction = fraction;
        first->away = camrig_add_scaled(centre, edge, -along / squared);
    }
}

bool cr_triangle_touch(const cr_shape *triangle, const camrig_vec3 *travel, double radius, double limit,
                       cr_contact *contact) {
    camrig_vec3 normal = triangle_unit_normal(triangle);
    double height = -camrig_dot(normal, triangle->a);
    double side = copysign(1, height);
    double fraction = 0;
    if (fabs(height) > radius) {
        double approach = -side * camrig_dot(normal, *travel);
        if (approach <= 0) {
            return false;
        }
        fraction = (fabs(height) - radius) / approach;
    }
    if (triangle_covers(triangle, normal, camrig_scale(*travel, fraction))) {
        *contact = (cr_contact){.fraction = fraction, .away = camrig_scale(normal, side * radius)};
    } else {
        *contact = (cr_contact){.fraction = HUGE_VAL};
        triangle_touch_edge(triangle->a, triangle->b, *travel, radius, contact);
        triangle_touch_edge(triangle->b, triangle->c, *travel, radius, contact);
        triangle_touch_edge(triangle->c, triangle->a, *travel, radius, contact);
    }
    return contact->fraction <= limit;
}

static camrig_vec3 triangle_nearer(camrig_vec3 a, camrig_vec3 b) { return camrig_dot(b, b) < camrig_dot(a, a) ? b : a; }

static camrig_vec3 triangle_nearest_on_rim(const cr_shape *triangle) {
    camrig_vec3 ab = cr_nearest_on_segment(triangle->a, camrig_sub(triangle->b, triangle->a));
    camrig_vec3 bc = cr_nearest_on_segment(triangle->b, camrig_sub(triangle->c, triangle->b));
    camrig_vec3 ca = cr_nearest_on_segment(triangle->c, camrig_sub(triangle->a, triangle->c));
    return triangle_nearer(triangle_nearer(ab, bc), ca);
}

/* From on the surface either way is out: up from a floor, and to the front of a wall. */
static camrig_vec3 triangle_way_off(camrig_vec3 normal) {
    return camrig_normalize(normal.z < -0.5 ? camrig_scale(normal, -1) : normal, camrig_v3(0, 0, 1));
}

cr_gap cr_triangle_gap(const cr_shape *triangle) {
    camrig_vec3 normal = triangle_unit_normal(triangle);
    cr_gap gap;
    if (triangle_covers(triangle, normal, camrig_v3(0, 0, 0))) {
        double height = -camrig_dot(normal, triangle->a);
        gap = (cr_gap){fabs(height), camrig_scale(normal, copysign(1, height))};
    } else {
        camrig_vec3 nearest = triangle_nearest_on_rim(triangle);
        gap.distance = camrig_length(nearest);
        gap.normal = camrig_scale(nearest, -1 / camrig_max(gap.distance, CAMRIG_TOUCH));
    }
    if (gap.distance < CAMRIG_TOUCH) {
        gap.normal = triangle_way_off(normal);
    }
    return gap;
}

/* The rim is a touch wide, so that no ray slips through a seam. */
bool cr_triangle_pierce(const cr_shape *triangle, const camrig_vec3 *travel, cr_contact *contact) {
    camrig_vec3 normal = triangle_unit_normal(triangle);
    double height = -camrig_dot(normal, triangle->a);
    double side = copysign(1, height);
    double approach = -side * camrig_dot(normal, *travel);
    if (fabs(height) <= CAMRIG_TOUCH || approach - fabs(height) <= CR_SKIN) {
        return false;
    }
    *contact = (cr_contact){.fraction = fabs(height) / approach, .away = camrig_scale(normal, side)};
    camrig_vec3 point = camrig_scale(*travel, contact->fraction);
    if (triangle_covers(triangle, normal, point)) {
        return true;
    }
    cr_shape from_point = cr_shape_from(triangle, point);
    return camrig_length(triangle_nearest_on_rim(&from_point)) <= CAMRIG_TOUCH;
}
