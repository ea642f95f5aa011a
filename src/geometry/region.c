/* The nearest point among half-spaces. When a new side cuts off the best point so far, the new best lies on that side,
 * which leaves the same problem with one dimension fewer. */
#include "geometry/push_out.h"

static double region_shortfall(const cr_region *region, int side, camrig_vec3 point) {
    return region->sides[side].offset + region->margin - camrig_dot(region->sides[side].normal, point);
}

static bool region_excludes(const cr_region *region, int side, camrig_vec3 point) {
    return region_shortfall(region, side, point) > CAMRIG_TOUCH / 100;
}

/* Slides `point` along a unit `line` until the first `count` sides hold it. */
static bool region_solve_on_line(const cr_region *region, int count, camrig_vec3 line, camrig_vec3 *point) {
    for (int side = 0; side < count; side++) {
        if (!region_excludes(region, side, *point)) {
            continue;
        }
        double rate = camrig_dot(region->sides[side].normal, line);
        if (fabs(rate) < region->least_sine) {
            return false;
        }
        *point = camrig_add_scaled(*point, line, region_shortfall(region, side, *point) / rate);
    }
    /* If a slide has left a side that held the point before, the two face each other with no room between. */
    for (int side = 0; side < count; side++) {
        if (region_excludes(region, side, *point)) {
            return false;
        }
    }
    return true;
}

static camrig_vec3 region_foot(const cr_region *region, int side) {
    return camrig_scale(region->sides[side].normal, region->sides[side].offset + region->margin);
}

/* The best point on the plane of side `plane` that the sides before it hold. */
static bool region_solve_on_plane(const cr_region *region, int plane, camrig_vec3 *point) {
    camrig_vec3 normal = region->sides[plane].normal;
    camrig_vec3 foot = region_foot(region, plane);
    *point = foot;
    for (int side = 0; side < plane; side++) {
        if (!region_excludes(region, side, *point)) {
            continue;
        }
        camrig_vec3 line = camrig_cross(normal, region->sides[side].normal);
        double sine = camrig_length(line);
        bool opposed = camrig_dot(normal, region->sides[side].normal) < 0;
        if (sine < (opposed ? region->least_sine : 1e-12)) {
            return false;
        }
        line = camrig_scale(line, 1 / sine);
        *point = camrig_add_scaled(foot, camrig_cross(line, normal), region_shortfall(region, side, foot) / sine);
        if (!region_solve_on_line(region, side, line, point)) {
            return false;
        }
    }
    return true;
}

bool cr_nearest_in_region(const cr_region *region, camrig_vec3 *point) {
    *point = camrig_v3(0, 0, 0);
    for (int side = 0; side < region->count; side++) {
        if (region_excludes(region, side, *point) && !region_solve_on_plane(region, side, point)) {
            return false;
        }
    }
    return true;
}
