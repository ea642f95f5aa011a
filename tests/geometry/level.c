#include "level.h"

#include "geometry/collider_slots.h"

#include <stdlib.h>

void level_open(level *scene) {
    *scene = (level){.rounding = 1e-9};
    scene->colliders = cr_create_colliders(test_allocator(&scene->memory));
    cr_assert_not_null(scene->colliders);
}

void level_close(level *scene) {
    cr_destroy_colliders(scene->colliders);
    oracle_free(&scene->truth);
    cr_assert_eq(scene->memory.blocks, 0);
}

camrig_collider level_add_soup(level *scene, const camrig_vec3 *corners, size_t triangles, camrig_vec3 origin,
                               uint32_t layers) {
    float *vertices = calloc(9 * triangles + 1, sizeof *vertices);
    uint32_t *indices = calloc(3 * triangles + 1, sizeof *indices);
    for (size_t i = 0; i < 3 * triangles; i++) {
        vertices[3 * i] = (float)corners[i].x;
        vertices[3 * i + 1] = (float)corners[i].y;
        vertices[3 * i + 2] = (float)corners[i].z;
        indices[i] = (uint32_t)i;
    }
    camrig_mesh mesh = {vertices, 3 * triangles, indices, triangles, origin, layers};
    camrig_collider collider = cr_colliders_add_mesh(scene->colliders, &mesh, camrig_default_axes(), NULL);
    cr_assert_neq(collider, 0);
    oracle_add_mesh(&scene->truth, &mesh, collider);
    free(vertices);
    free(indices);
    return collider;
}

camrig_collider level_add_box(level *scene, camrig_vec3 min, camrig_vec3 max, uint32_t layers) {
    camrig_collider collider = cr_colliders_add_box(scene->colliders, min, max, layers, camrig_default_axes(), NULL);
    cr_assert_neq(collider, 0);
    oracle_add_box(&scene->truth, min, max, layers, collider);
    return collider;
}

camrig_collider level_add_sheet(level *scene, camrig_vec3 corner, camrig_vec3 u, camrig_vec3 v, int cells) {
    static const int steps[6][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    size_t count = (size_t)cells * (size_t)cells * 6;
    camrig_vec3 *corners = calloc(count, sizeof *corners);
    for (int i = 0; i < (int)count; i++) {
        int column = i / 6 % cells + steps[i % 6][0];
        int row = i / 6 / cells + steps[i % 6][1];
        corners[i] = camrig_add(camrig_scale(u, (double)column / cells), camrig_scale(v, (double)row / cells));
    }
    camrig_collider collider = level_add_soup(scene, corners, count / 3, corner, 1);
    free(corners);
    return collider;
}

void level_place(level *scene, camrig_collider collider, camrig_pose pose) {
    cr_place_collider(scene->colliders, cr_find_collider(scene->colliders, collider), pose);
    oracle_place(&scene->truth, collider, pose);
}

void level_remove(level *scene, camrig_collider collider) {
    cr_assert(cr_colliders_remove(scene->colliders, collider));
    oracle_remove(&scene->truth, collider);
}

void level_shift(level *scene, camrig_vec3 shift) {
    cr_colliders_shift(scene->colliders, shift);
    oracle_shift(&scene->truth, shift);
}

camrig_vec3 level_random_point(test_rng *rng, double extent, double grid) {
    camrig_vec3 point = test_point(rng, extent);
    if (grid > 0) {
        point = camrig_scale(camrig_v3(round(point.x / grid), round(point.y / grid), round(point.z / grid)), grid);
    }
    return point;
}

static void random_triangle(test_rng *rng, camrig_vec3 corners[3], double grid) {
    double size = test_chance(rng, 0.05) ? 5 : test_uniform(rng, 0.05, 1.5);
    corners[0] = level_random_point(rng, 6, grid);
    corners[1] = camrig_add(corners[0], level_random_point(rng, size, grid));
    corners[2] = camrig_add(corners[0], level_random_point(rng, size, grid));
    size_t kind = test_below(rng, 16);
    if (kind == 0) {
        corners[1] = corners[2] = corners[0];
    } else if (kind == 1) {
        corners[test_below(rng, 2)] = corners[2];
    } else if (kind < 4) {
        camrig_vec3 aside = test_point(rng, kind == 2 || grid > 0 ? 0 : 1e-5);
        corners[2] = camrig_add(camrig_lerp(corners[0], corners[1], 0.5), aside);
    }
}

static uint32_t random_layers(test_rng *rng) { return 1 + (uint32_t)test_below(rng, 7); }

camrig_collider level_add_random_mesh(level *scene, test_rng *rng, size_t triangles, camrig_vec3 centre, double grid) {
    camrig_vec3 *corners = calloc(3 * triangles + 1, sizeof *corners);
    for (size_t i = 0; i < triangles; i++) {
        random_triangle(rng, &corners[3 * i], grid);
    }
    camrig_collider collider = level_add_soup(scene, corners, triangles, centre, random_layers(rng));
    free(corners);
    return collider;
}

camrig_collider level_add_random_box(level *scene, test_rng *rng, camrig_vec3 centre, double grid) {
    camrig_vec3 min = camrig_add(centre, level_random_point(rng, 6, grid));
    camrig_vec3 size = level_random_point(rng, 3, grid);
    size = camrig_v3(fabs(size.x), fabs(size.y), test_chance(rng, 0.1) ? 0 : fabs(size.z));
    return level_add_box(scene, min, camrig_add(min, size), random_layers(rng));
}

camrig_collider level_add_random_capsule(level *scene, test_rng *rng) {
    camrig_vec3 from = test_point(rng, 5);
    camrig_vec3 to = test_chance(rng, 0.3) ? from : camrig_add(from, test_point(rng, 3));
    double radius = test_uniform(rng, 0.02, 1.8);
    uint32_t layers = random_layers(rng);
    camrig_collider collider =
        cr_colliders_add_capsule(scene->colliders, from, to, radius, layers, camrig_default_axes(), NULL);
    cr_assert_neq(collider, 0);
    oracle_add_capsule(&scene->truth, from, to, radius, layers, collider);
    return collider;
}

camrig_hit level_sweep(const level *scene, camrig_vec3 from, camrig_vec3 to, double radius) {
    camrig_hit hit = {.fraction = 1};
    cr_colliders_sweep(scene->colliders, &(camrig_sweep){from, to, radius, ALL_LAYERS}, &hit);
    return hit;
}

/* Whether a shape of the collider has `point` on its surface. */
static bool lies_on(const level *scene, camrig_collider collider, camrig_vec3 point) {
    for (size_t i = 0; i < scene->truth.count; i++) {
        const oracle_shape *shape = &scene->truth.shapes[i];
        if (shape->collider == collider &&
            fabs(oracle_shape_distance(shape, point)) <= 2 * CAMRIG_TOUCH + scene->rounding) {
            return true;
        }
    }
    return false;
}

static void check_contact(const level *scene, const camrig_sweep *sweep, camrig_hit hit) {
    camrig_vec3 centre = camrig_lerp(sweep->from, sweep->to, hit.fraction);
    cr_assert(lies_on(scene, hit.collider, camrig_add_scaled(centre, hit.normal, -sweep->radius)));
    assert_at_most(camrig_dot(hit.normal, camrig_sub(sweep->to, sweep->from)), 0);
    assert_near(camrig_length(hit.normal), 1, 1e-12);
}

camrig_hit level_check_sweep(const level *scene, camrig_sweep sweep) {
    camrig_hit hit = {.fraction = 1};
    bool met = cr_colliders_sweep(scene->colliders, &sweep, &hit);
    double depth = sweep.radius - oracle_clearance(&scene->truth, sweep.from, &sweep.filter);
    double fraction = oracle_sweep(&scene->truth, &sweep, NULL);
    cr_assert(met == isfinite(fraction) && met == (hit.collider != 0) && hit.started_inside == (depth > CAMRIG_TOUCH),
              "from (%.17g, %.17g, %.17g) to (%.17g, %.17g, %.17g), radius %.17g: %g against %g, depth %g",
              sweep.from.x, sweep.from.y, sweep.from.z, sweep.to.x, sweep.to.y, sweep.to.z, sweep.radius, hit.fraction,
              fraction, depth);
    if (hit.started_inside) {
        assert_near(hit.fraction, 0, 0);
        assert_near(camrig_length(hit.normal), 1, 1e-12);
    } else if (met) {
        /* A glancing path turns a small error across it into a large one along it. */
        double approach = -camrig_dot(hit.normal, camrig_sub(sweep.to, sweep.from));
        assert_near(hit.fraction, fraction, 10 * scene->rounding / camrig_max(approach, 1e-4));
        check_contact(scene, &sweep, hit);
    }
    return hit;
}

camrig_clearing level_check_push(const level *scene, camrig_sphere sphere, camrig_vec3 *centre) {
    camrig_clearing clearing = cr_colliders_push_out(scene->colliders, &sphere, centre);
    double before = oracle_clearance(&scene->truth, sphere.centre, &sphere.filter);
    double after = oracle_clearance(&scene->truth, *centre, &sphere.filter);
    cr_assert_eq(clearing == CAMRIG_CLEAR, before >= sphere.radius - CAMRIG_TOUCH);
    if (clearing == CAMRIG_CLEAR) {
        assert_near_vec3(*centre, sphere.centre, 0);
    } else if (clearing == CAMRIG_PUSHED) {
        assert_at_least(after, sphere.radius - CAMRIG_TOUCH);
    } else {
        assert_between(after, before - 0.1 * sphere.radius, sphere.radius);
    }
    return clearing;
}

void level_check_clearance(const level *scene, camrig_vec3 point, double limit, uint32_t mask) {
    double expected = camrig_clamp(oracle_clearance(&scene->truth, point, &(camrig_filter){.mask = mask}), 0, limit);
    assert_near(cr_colliders_clearance(scene->colliders, point, limit, mask), expected, scene->rounding);
}
