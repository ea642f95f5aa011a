#include "level.h"

static camrig_vec3 push(const level *scene, camrig_vec3 from, double radius, camrig_clearing expected) {
    camrig_vec3 centre;
    assert_near(level_check_push(scene, (camrig_sphere){from, radius, ALL_LAYERS}, &centre), expected, 0);
    return centre;
}

static void add_floor(level *scene) {
    level_add_sheet(scene, camrig_v3(-4, -4, 0), camrig_v3(8, 0, 0), camrig_v3(0, 8, 0), 32);
}

static void add_wall(level *scene, camrig_vec3 from, camrig_vec3 along) {
    level_add_sheet(scene, camrig_add(from, camrig_v3(0, 0, -4)), along, camrig_v3(0, 0, 8), 4);
}

Test(push_out, leaves_a_fine_floor_straight_up_or_down) {
    level scene;
    level_open(&scene);
    add_floor(&scene);
    test_rng rng = {1};
    for (int i = 0; i < 200; i++) {
        camrig_vec3 from = test_point(&rng, 0.49);
        from.z *= i % 4 > 0;
        assert_near_vec3(push(&scene, from, 0.5, CAMRIG_PUSHED), camrig_v3(from.x, from.y, from.z < 0 ? -0.5 : 0.5),
                         1e-6);
    }
    level_close(&scene);
}

Test(push_out, finds_the_nearest_place_in_a_corner) {
    level scene;
    level_open(&scene);
    add_floor(&scene);
    add_wall(&scene, camrig_v3(0, -4, 0), camrig_v3(0, 8, 0));
    level_add_box(&scene, camrig_v3(-4, -1, -4), camrig_v3(4, 0, 4), 1);
    test_rng rng = {2};
    for (int i = 0; i < 200; i++) {
        camrig_vec3 from = {test_uniform(&rng, 0.001, 0.8), test_uniform(&rng, -0.2, 0.49),
                            test_uniform(&rng, 0.001, 0.8)};
        camrig_vec3 nearest = {camrig_max(from.x, 0.5), 0.5, camrig_max(from.z, 0.5)};
        assert_near_vec3(push(&scene, from, 0.5, CAMRIG_PUSHED), nearest, 1e-6);
    }
    level_close(&scene);
}

Test(push_out, slides_out_of_a_wedge) {
    level scene;
    level_open(&scene);
    add_wall(&scene, camrig_v3(0, 0, 0), camrig_v3(12, 5, 0));
    add_wall(&scene, camrig_v3(0, 0, 0), camrig_v3(12, -5, 0));
    assert_near_vec3(push(&scene, camrig_v3(0.4, 0.1, 1), 0.5, CAMRIG_PUSHED), camrig_v3(1.3, 0, 1), 1e-6);
    level_close(&scene);
}

Test(push_out, stays_in_the_middle_of_a_narrow_gap) {
    level scene;
    level_open(&scene);
    add_wall(&scene, camrig_v3(0, -4, 0), camrig_v3(0, 8, 0));
    add_wall(&scene, camrig_v3(0.25, -4, 0), camrig_v3(0, 8, 0));
    for (int i = 1; i < 25; i++) {
        assert_near_vec3(push(&scene, camrig_v3(i * 0.01, 0.3, 1), 0.5, CAMRIG_STUCK), camrig_v3(0.125, 0.3, 1), 1e-6);
    }
    level_close(&scene);
}

Test(push_out, leaves_abutting_boxes_by_their_common_surface) {
    level scene;
    level_open(&scene);
    for (int x = -3; x < 3; x++) {
        for (int y = -3; y < 3; y++) {
            level_add_box(&scene, camrig_v3(x, y, -2), camrig_v3(x + 1, y + 1, 0), 1);
        }
    }
    test_rng rng = {3};
    for (int i = 0; i < 100; i++) {
        camrig_vec3 from = level_random_point(&rng, 1, i % 2);
        from.z = test_uniform(&rng, -0.9, 0);
        assert_near_vec3(push(&scene, from, 0.3, CAMRIG_PUSHED), camrig_v3(from.x, from.y, 0.3), 1e-6);
    }
    level_close(&scene);
}

Test(push_out, never_leaves_a_closed_room) {
    for (uint64_t seed = 0; seed < 40; seed++) {
        test_rng rng = {seed};
        level scene;
        level_open(&scene);
        camrig_quat turn = test_rotation(&rng);
        camrig_vec3 size = camrig_add(camrig_v3(1, 1, 1), test_point(&rng, 0.9));
        camrig_vec3 sides[] = {camrig_scale(camrig_right(turn), size.x), camrig_scale(camrig_forward(turn), size.y),
                               camrig_scale(camrig_up(turn), size.z)};
        for (int face = 0; face < 6; face++) {
            level_add_sheet(&scene, camrig_scale(sides[face % 3], face > 2), sides[(face + 1) % 3],
                            sides[(face + 2) % 3], 2);
        }
        double room = camrig_min(size.x, camrig_min(size.y, size.z)) / 2;
        for (int i = 0; i < 50; i++) {
            camrig_vec3 share = camrig_add(camrig_v3(0.5, 0.5, 0.5), test_point(&rng, 0.49));
            camrig_vec3 from = camrig_rotate(turn, camrig_v3(share.x * size.x, share.y * size.y, share.z * size.z));
            camrig_vec3 centre;
            camrig_clearing clearing = level_check_push(&scene, (camrig_sphere){from, 0.3, ALL_LAYERS}, &centre);
            cr_assert_eq(clearing == CAMRIG_STUCK, room < 0.3);
            assert_at_least(oracle_path_clearance(&scene.truth, from, centre, NULL), 1e-4);
            assert_at_least(oracle_clearance(&scene.truth, centre, NULL), camrig_min(room, 0.3) - 1e-3);
        }
        level_close(&scene);
    }
}
