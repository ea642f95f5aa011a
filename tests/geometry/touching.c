/* A surface that is touched but not approached is no hit. */
#include "level.h"

static const camrig_vec3 up = {0, 0, 1};

static void add_tiles(level *scene) {
    for (int x = -4; x < 4; x++) {
        for (int y = -4; y < 4; y++) {
            level_add_box(scene, camrig_v3(x, y, -1), camrig_v3(x + 1, y + 1, 0), 1);
        }
    }
}

/* The ground at z = 0, as a mesh or as boxes. */
static void open_ground(level *scene, bool tiled) {
    level_open(scene);
    if (tiled) {
        add_tiles(scene);
    } else {
        level_add_sheet(scene, camrig_v3(-4, -4, 0), camrig_v3(8, 0, 0), camrig_v3(0, 8, 0), 8);
    }
}

static camrig_vec3 over_ground(test_rng *rng, double height) {
    camrig_vec3 point = level_random_point(rng, 3, test_chance(rng, 0.5) ? 0.5 : 0);
    return camrig_v3(point.x, point.y, height);
}

static void check_resting(const level *scene, test_rng *rng, double radius, double sunk) {
    camrig_vec3 from = over_ground(rng, radius - sunk);
    assert_near(level_sweep(scene, from, over_ground(rng, from.z), radius).collider, 0, 0);
    assert_near(level_sweep(scene, from, over_ground(rng, 2), radius).collider, 0, 0);
    assert_near(level_sweep(scene, from, from, radius).collider, 0, 0);
    assert_near(level_sweep(scene, over_ground(rng, 2), from, radius).collider, 0, 0);
    camrig_vec3 centre;
    assert_near(level_check_push(scene, (camrig_sphere){from, radius, ALL_LAYERS}, &centre), CAMRIG_CLEAR, 0);
}

Test(touching, spheres_and_rays_slide_over_seams_leave_and_arrive) {
    for (int tiled = 0; tiled < 2; tiled++) {
        level scene;
        open_ground(&scene, tiled);
        test_rng rng = {1};
        for (int i = 0; i < 900; i++) {
            check_resting(&scene, &rng, i % 3 * 0.3, i % 2 * 0.9 * CAMRIG_TOUCH);
        }
        level_close(&scene);
    }
}

Test(touching, pressing_on_is_a_hit_at_once_and_a_deeper_start_is_inside) {
    for (int tiled = 0; tiled < 2; tiled++) {
        level scene;
        open_ground(&scene, tiled);
        test_rng rng = {2};
        for (int i = 0; i < 300; i++) {
            camrig_vec3 from = over_ground(&rng, 0.3);
            camrig_hit hit = level_sweep(&scene, from, camrig_add(from, camrig_v3(0.2, 0.1, -0.01)), 0.3);
            cr_assert(hit.collider && !hit.started_inside);
            assert_near(hit.fraction, 0, 1e-12);
            assert_near_vec3(hit.normal, up, 1e-9);
            hit = level_sweep(&scene, over_ground(&rng, 0.3 - 2 * CAMRIG_TOUCH), over_ground(&rng, 2), 0.3);
            cr_assert(hit.started_inside && hit.fraction == 0);
            assert_near_vec3(hit.normal, up, 1e-9);
        }
        level_close(&scene);
    }
}

/* Each step is far less than a touch, and together they are far more. */
Test(touching, tiny_steps_do_not_creep_into_the_ground) {
    for (int tiled = 0; tiled < 2; tiled++) {
        level scene;
        open_ground(&scene, tiled);
        camrig_vec3 place = {0.1, 0.2, 0.3};
        for (int i = 0; i < 1000; i++) {
            camrig_vec3 goal = camrig_add(place, camrig_v3(1e-3, 0, -CAMRIG_TOUCH / 30));
            place = camrig_lerp(place, goal, level_sweep(&scene, place, goal, 0.3).fraction);
        }
        assert_between(place.z, 0.3 - CAMRIG_TOUCH, 0.3 - CAMRIG_TOUCH / 2);
        level_close(&scene);
    }
}

Test(touching, a_sphere_slides_along_a_slanted_wall) {
    level scene;
    level_open(&scene);
    camrig_vec3 corner = {1000.1, -300.7, 20};
    camrig_vec3 u = {6, 8, 0};
    camrig_vec3 v = {-4, 3, 12};
    camrig_vec3 normal = camrig_normalize(camrig_cross(u, v), up);
    level_add_sheet(&scene, corner, u, v, 8);
    test_rng rng = {3};
    camrig_vec3 from = camrig_add_scaled(corner, normal, 0.3);
    for (int i = 0; i < 1000; i++) {
        camrig_vec3 to = camrig_add_scaled(camrig_add_scaled(corner, normal, 0.3), u, test_uniform(&rng, 0, 1));
        to = camrig_add_scaled(to, v, test_uniform(&rng, 0, 1));
        assert_near(level_sweep(&scene, from, to, 0.3).collider, 0, 0);
        from = to;
    }
    level_close(&scene);
}

Test(touching, no_ray_slips_through_a_seam) {
    for (int tiled = 0; tiled < 2; tiled++) {
        level scene;
        open_ground(&scene, tiled);
        test_rng rng = {4};
        for (int i = 0; i < 1000; i++) {
            camrig_vec3 through = over_ground(&rng, 0);
            camrig_vec3 back = i % 2 ? up : camrig_add(up, test_point(&rng, 0.9));
            camrig_hit hit = level_sweep(&scene, camrig_add(through, back), camrig_add_scaled(through, back, -3), 0);
            assert_near(hit.fraction, 0.25, 1e-5);
            if (!tiled || i % 2) { /* a ray that slants in through a box's edge may name either face */
                assert_near_vec3(hit.normal, up, 1e-12);
            }
        }
        level_close(&scene);
    }
}

Test(touching, a_ray_from_a_surface_leaves_a_triangle_either_way_but_cannot_enter_a_box) {
    for (int tiled = 0; tiled < 2; tiled++) {
        level scene;
        open_ground(&scene, tiled);
        camrig_hit hit = level_sweep(&scene, camrig_v3(0.3, 0.4, 0), camrig_v3(0.3, 0.5, -0.5), 0);
        cr_assert(hit.fraction == (tiled ? 0 : 1) && !hit.started_inside);
        cr_assert_eq(level_sweep(&scene, camrig_v3(0.3, 0.4, -0.1), up, 0).started_inside, tiled);
        level_close(&scene);
    }
}

Test(touching, triangles_without_area_collide_as_segments_and_points) {
    const camrig_vec3 corners[] = {{0, 0, 0}, {0, 0, 0}, {0, 0, 0}, {5, -1, 0}, {5, 1, 0}, {5, 0, 0}};
    level scene;
    level_open(&scene);
    level_add_soup(&scene, corners, 2, camrig_v3(0, 0, 0), 1);
    assert_near(level_sweep(&scene, camrig_v3(0.3, 0, 2), camrig_v3(0.3, 0, -2), 0.5).fraction, 0.4, 1e-12);
    assert_near(level_sweep(&scene, camrig_v3(5.3, 0.7, 2), camrig_v3(5.3, 0.7, -2), 0.5).fraction, 0.4, 1e-12);
    assert_near(level_sweep(&scene, camrig_v3(5, 3, 0), camrig_v3(5, -1, 0), 0.5).fraction, 0.375, 1e-12);
    camrig_vec3 centre;
    cr_assert_eq(level_check_push(&scene, (camrig_sphere){{0, 0, 0}, 0.5, ALL_LAYERS}, &centre), CAMRIG_PUSHED);
    assert_near(camrig_length(centre), 0.5, 1e-6);
    level_close(&scene);
}
