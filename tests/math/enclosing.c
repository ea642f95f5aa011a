#include "math/enclosing.h"
#include "support.h"

/* The reach is convex in the centre, so a centre that no nearby one beats is the best. */
static void check_smallest(test_rng *rng, const camrig_extent *spheres, size_t count) {
    camrig_extent found = cr_enclosing_sphere(spheres, count);
    for (size_t i = 0; i < count; i++) {
        assert_at_most(camrig_distance(spheres[i].position, found.position) + spheres[i].radius, found.radius + 1e-8);
    }
    for (int trial = 0; trial < 100; trial++) {
        camrig_vec3 other = camrig_add_scaled(found.position, test_direction(rng), pow(10, test_uniform(rng, -4, 0)));
        assert_at_least(cr_enclosing_radius(spheres, count, other), found.radius - 1e-8);
    }
}

Test(enclosing, the_sphere_is_the_smallest_round_clouds_planes_lines_and_grids) {
    test_rng rng = {1};
    camrig_extent spheres[24];
    for (int trial = 0; trial < 2000; trial++) {
        size_t count = 1 + test_below(&rng, CAMRIG_COUNT(spheres));
        int form = trial % 5;
        for (size_t i = 0; i < count; i++) {
            camrig_vec3 p = form == 4 ? camrig_scale(test_direction(&rng), 3) : test_point(&rng, 3);
            p = form == 3 ? camrig_v3(round(p.x), round(p.y), round(p.z / 3)) : p;
            spheres[i] = (camrig_extent){{p.x + 1000, form == 2 ? 0 : p.y, form == 1 || form == 2 ? 0 : p.z},
                                         trial % 2 ? test_uniform(&rng, 0, 2) : 0};
        }
        check_smallest(&rng, spheres, count);
    }
}

Test(enclosing, the_box_counts_each_radius) {
    const camrig_extent spheres[] = {{{0, 0, 0}, 1}, {{10, 2, 0}, 5}};
    assert_near_vec3(cr_enclosing_box_centre(spheres, 2), camrig_v3(7, 2, 0), 0);
}
