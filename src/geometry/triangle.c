#include "geometry/shapes.h"

/* The normal is left at the length that it comes with, so that little has to wait for the square root. */
typedef struct {
    camrig_vec3 normal; /* zero for a triangle too thin to have a face */
    double length;
    double height; /* of the origin, times the length */
} triangle_plane;

static inline triangle_plane triangle_make_plane(const cr_shape *triangle) {
    camrig_vec3 ab = camrig_sub(triangle->b, triangle->a);
    camrig_vec3 ac = camrig_sub(triangle->c, triangle->a);
    camrig_vec3 normal = camrig_cross(ab, ac);
    double squared = camrig_dot(normal, normal);
    double sides = camrig_dot(ab, ab) + camrig_dot(ac, ac);
    /* Below this, rounding would choose the direction. The edges still collide. */
    if (squared <= 1e-18 * sides * sides) {
        return (triangle_plane){.length = 1};
    }
    return (triangle_plane){normal, sqrt(squared), -camrig_dot(normal, triangle->a)};
}

/* The unit normal on the origin's side. */
static inline camrig_vec3 triangle_facing(triangle_plane plane) {
    return camrig_scale(plane.normal, copysign(1, plane.height) / plane.length);
}

camrig_vec3 cr_triangle_normal(const cr_shape *triangle) {
    triangle_plane plane = triangle_make_plane(triangle);
    return camrig_scale(plane.normal, 1 / plane.length);
}

static inline unsigned triangle_is_beyond(camrig_vec3 a, camrig_vec3 b, camrig_vec3 normal, camrig_vec3 point) {
    return camrig_dot(camrig_cross(camrig_sub(b, a), normal), camrig_sub(point, a)) >= 0;
}

/* A bit for each edge that `point` lies on or beyond: none over the face, and all where there is no face. */
static inline unsigned triangle_edges_passed(const cr_shape *triangle, camrig_vec3 normal, camrig_vec3 point) {
    return triangle_is_beyond(triangle->a, triangle->b, normal, point) |
           triangle_is_beyond(triangle->b, triangle->c, normal, point) << 1 |
           triangle_is_beyond(triangle->c, triangle->a, normal, point) << 2;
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

/* A sphere that reaches the plane beside the face can only go on to meet an edge that it is then beyond. */
bool cr_triangle_touch(const cr_shape *triangle, const camrig_vec3 *travel, double radius, double limit,
                       cr_contact *contact) {
    triangle_plane plane = triangle_make_plane(triangle);
    double gap = fabs(plane.height) - radius * plane.length;
    double fraction = 0;
    if (gap > 0) {
        double approach = -copysign(1, plane.height) * camrig_dot(plane.normal, *travel);
        if (approach <= 0) {
            return false;
        }
        fraction = gap / approach;
    }
    unsigned edges = triangle_edges_passed(triangle, plane.normal, camrig_scale(*travel, fraction));
    if (!edges) {
        *contact = (cr_contact){.fraction = fraction, .away = camrig_scale(triangle_facing(plane), radius)};
        return fraction <= limit;
    }
    *contact = (cr_contact){.fraction = HUGE_VAL};
    if (edges & 1) {
        triangle_touch_edge(triangle->a, triangle->b, *travel, radius, contact);
    }
    if (edges & 2) {
        triangle_touch_edge(triangle->b, triangle->c, *travel, radius, contact);
    }
    if (edges & 4) {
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
    triangle_plane plane = triangle_make_plane(triangle);
    cr_gap gap;
    if (triangle_edges_passed(triangle, plane.normal, camrig_v3(0, 0, 0))) {
        camrig_vec3 nearest = triangle_nearest_on_rim(triangle);
        gap.distance = camrig_length(nearest);
        gap.normal = camrig_scale(nearest, -1 / camrig_max(gap.distance, CAMRIG_TOUCH));
    } else {
        gap = (cr_gap){fabs(plane.height) / plane.length, triangle_facing(plane)};
    }
    if (gap.distance < CAMRIG_TOUCH) {
        gap.normal = triangle_way_off(cr_triangle_normal(triangle));
    }
    return gap;
}

/* The rim is a touch wide, so that no ray slips through a seam. */
bool cr_triangle_pierce(const cr_shape *triangle, const camrig_vec3 *travel, cr_contact *contact) {
    triangle_plane plane = triangle_make_plane(triangle);
    camrig_vec3 facing = triangle_facing(plane);
    double height = fabs(plane.height) / plane.length;
    double approach = -camrig_dot(facing, *travel);
    if (height <= CAMRIG_TOUCH || approach - height <= CR_SKIN) {
        return false;
    }
    *contact = (cr_contact){.fraction = height / approach, .away = facing};
    camrig_vec3 point = camrig_scale(*travel, contact->fraction);
    if (!triangle_edges_passed(triangle, plane.normal, point)) {
        return true;
    }
    cr_shape from_point = cr_shape_from(triangle, point);
    return camrig_length(triangle_nearest_on_rim(&from_point)) <= CAMRIG_TOUCH;
}
