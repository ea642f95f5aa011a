#include "geometry/shapes.h"
#include "math/pair.h"

/* The rim counts as met no sooner than this multiple of the way to the plane, so that a face settles a tie with the
 * edges of its neighbours before those are tried. */
#define TRIANGLE_RIM_DELAY (1 + 1e-14)

/* The normal is left at the length that it comes with, so that little has to wait for the square root. */
typedef struct {
    camrig_vec3 normal; /* zero for a triangle too thin to have a face */
    double length;
    double height; /* of the origin, times the length */
    double sides;  /* no edge's square is above twice this */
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
    return (triangle_plane){normal, sqrt(squared), -camrig_dot(normal, triangle->a), sides};
}

/* The unit normal on the origin's side. */
static inline camrig_vec3 triangle_facing(triangle_plane plane) {
    return camrig_scale(plane.normal, copysign(1, plane.height) / plane.length);
}

camrig_vec3 cr_triangle_normal(const cr_shape *triangle) {
    triangle_plane plane = triangle_make_plane(triangle);
    return camrig_scale(plane.normal, 1 / plane.length);
}

/* a·b - c·d */
static inline cr_pair triangle_minor(double a, cr_pair b, double c, cr_pair d) {
    return cr_pair_sub(cr_pair_mul(cr_twice(a), b), cr_pair_mul(cr_twice(c), d));
}

/* How far `point` lies within ab, bc and ca, each times the lengths of that edge and of the normal. */
static inline camrig_vec3 triangle_insets(const cr_shape *triangle, camrig_vec3 normal, camrig_vec3 point) {
    camrig_vec3 a = triangle->a;
    cr_pair x = {triangle->b.x - a.x, a.x - triangle->c.x};
    cr_pair y = {triangle->b.y - a.y, a.y - triangle->c.y};
    cr_pair z = {triangle->b.z - a.z, a.z - triangle->c.z};
    cr_pair insets = cr_pair_mul(triangle_minor(normal.y, z, normal.z, y), cr_twice(point.x - a.x));
    insets = cr_pair_add_product(insets, triangle_minor(normal.z, x, normal.x, z), cr_twice(point.y - a.y));
    insets = cr_pair_add_product(insets, triangle_minor(normal.x, y, normal.y, x), cr_twice(point.z - a.z));
    return camrig_v3(cr_first(insets), camrig_dot(normal, normal) - cr_first(insets) - cr_second(insets),
                     cr_second(insets));
}

/* Not above 0 on or beyond an edge, and where there is no face. */
static inline double triangle_least(camrig_vec3 insets) { return camrig_min(camrig_min(insets.x, insets.z), insets.y); }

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
        double along = camrig_dot(plane.normal, *travel);
        double approach = plane.height < 0 ? along : -along;
        if (approach * (limit * TRIANGLE_RIM_DELAY) < gap) {
            return false;
        }
        fraction = gap / approach;
    }
    camrig_vec3 insets = triangle_insets(triangle, plane.normal, camrig_scale(*travel, fraction));
    if (triangle_least(insets) > 0) {
        *contact = (cr_contact){.fraction = fraction, .away = camrig_scale(triangle_facing(plane), radius)};
        return fraction <= limit;
    }
    double soonest = fraction * TRIANGLE_RIM_DELAY;
    if (soonest > limit) {
        return false;
    }
    *contact = (cr_contact){.fraction = HUGE_VAL};
    if (insets.x <= 0) {
        triangle_touch_edge(triangle->a, triangle->b, *travel, radius, contact);
    }
    if (insets.y <= 0) {
        triangle_touch_edge(triangle->b, triangle->c, *travel, radius, contact);
    }
    if (insets.z <= 0) {
        triangle_touch_edge(triangle->c, triangle->a, *travel, radius, contact);
    }
    contact->fraction = camrig_max(contact->fraction, soonest);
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

CR_NOINLINE cr_gap cr_triangle_gap(const cr_shape *triangle) {
    triangle_plane plane = triangle_make_plane(triangle);
    cr_gap gap;
    if (triangle_least(triangle_insets(triangle, plane.normal, camrig_v3(0, 0, 0))) <= 0) {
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
    camrig_vec3 facing = camrig_scale(plane.normal, copysign(1, plane.height));
    double height = fabs(plane.height);
    double approach = -camrig_dot(facing, *travel);
    if (height <= CAMRIG_TOUCH * plane.length || approach - height <= CR_SKIN * plane.length) {
        return false;
    }
    *contact = (cr_contact){.fraction = height / approach, .away = triangle_facing(plane)};
    camrig_vec3 point = camrig_scale(*travel, contact->fraction);
    double inset = triangle_least(triangle_insets(triangle, plane.normal, point));
    if (inset > 0) {
        return true;
    }
    double most = 2 * CAMRIG_TOUCH * plane.length;
    if (inset * inset > most * most * plane.sides) {
        return false;
    }
    cr_shape from_point = cr_shape_from(triangle, point);
    return camrig_length(triangle_nearest_on_rim(&from_point)) <= CAMRIG_TOUCH;
}
