#include "math/enclosing.h"

#include "math/per_axis.h"

/* At most four spheres touch the answer; a fifth place holds the newcomer. */
typedef struct {
    camrig_extent spheres[5];
    size_t count;
} enclosing_support;

static double enclosing_reach(const camrig_extent *sphere, camrig_vec3 centre) {
    return camrig_distance(sphere->position, centre) + sphere->radius;
}

static const camrig_extent *enclosing_farthest(const camrig_extent *spheres, size_t count, camrig_vec3 centre) {
    const camrig_extent *farthest = spheres;
    double most = 0;
    for (size_t i = 0; i < count; i++) {
        double reach = enclosing_reach(&spheres[i], centre);
        if (reach > most) {
            most = reach;
            farthest = &spheres[i];
        }
    }
    return farthest;
}

double cr_enclosing_radius(const camrig_extent *spheres, size_t count, camrig_vec3 centre) {
    return enclosing_reach(enclosing_farthest(spheres, count, centre), centre);
}

/* The centre of the sphere that touches all of the support. Measured from the first, it is fixed + R·growth, where R
 * is how much larger than the first it is. Not finite where the support is degenerate. */
static camrig_vec3 enclosing_touching_centre(const enclosing_support *support) {
    const camrig_extent *first = &support->spheres[0];
    camrig_vec3 axes[4];
    camrig_vec3 fixed = {0, 0, 0};
    camrig_vec3 growth = {0, 0, 0};
    for (size_t i = 1; i < support->count; i++) {
        camrig_vec3 offset = camrig_sub(support->spheres[i].position, first->position);
        double extra = support->spheres[i].radius - first->radius;
        camrig_vec3 axis = offset;
        for (size_t k = 1; k < i; k++) {
            axis = camrig_add_scaled(axis, axes[k], -camrig_dot(axis, axes[k]) / camrig_dot(axes[k], axes[k]));
        }
        axes[i] = axis;
        double square = camrig_dot(axis, axis);
        double plane = (camrig_dot(offset, offset) - extra * extra) / 2;
        fixed = camrig_add_scaled(fixed, axis, (plane - camrig_dot(offset, fixed)) / square);
        growth = camrig_add_scaled(growth, axis, (extra - camrig_dot(offset, growth)) / square);
    }
    double b = camrig_dot(fixed, growth);
    double c = camrig_dot(fixed, fixed);
    double larger = c > 0 ? c / (sqrt(b * b + (1 - camrig_dot(growth, growth)) * c) - b) : 0;
    return camrig_add(first->position, camrig_add_scaled(fixed, growth, larger));
}

/* Tries the newcomer with each subset of the old support, and keeps the one that encloses them all most tightly. */
static camrig_extent enclosing_admit(enclosing_support *support, camrig_extent newcomer) {
    enclosing_support all = *support;
    all.spheres[all.count++] = newcomer;
    camrig_extent best = {newcomer.position, HUGE_VAL};
    for (unsigned subset = 0; subset < 1U << (all.count - 1) && subset < 15; subset++) {
        enclosing_support tried = {{newcomer}, 1};
        for (size_t i = 0; i + 1 < all.count; i++) {
            if (subset >> i & 1U) {
                tried.spheres[tried.count++] = all.spheres[i];
            }
        }
        camrig_vec3 centre = enclosing_touching_centre(&tried);
        double radius = camrig_in_range(centre) ? cr_enclosing_radius(all.spheres, all.count, centre) : HUGE_VAL;
        if (radius < best.radius) {
            best = (camrig_extent){centre, radius};
            *support = tried;
        }
    }
    return best;
}

camrig_extent cr_enclosing_sphere(const camrig_extent *spheres, size_t count) {
    enclosing_support support = {{spheres[0]}, 1};
    camrig_extent sphere = spheres[0];
    for (int round = 0; round < 64; round++) {
        const camrig_extent *farthest = enclosing_farthest(spheres, count, sphere.position);
        if (enclosing_reach(farthest, sphere.position) <= sphere.radius * (1 + 1e-12)) {
            break;
        }
        sphere = enclosing_admit(&support, *farthest);
    }
    return sphere;
}

camrig_vec3 cr_enclosing_box_centre(const camrig_extent *spheres, size_t count) {
    camrig_vec3 low = spheres[0].position;
    camrig_vec3 high = low;
    for (size_t i = 0; i < count; i++) {
        camrig_vec3 p = spheres[i].position;
        double r = spheres[i].radius;
        low = cr_lowest(low, camrig_sub(p, camrig_v3(r, r, r)));
        high = cr_highest(high, camrig_add(p, camrig_v3(r, r, r)));
    }
    return camrig_lerp(low, high, 0.5);
}
