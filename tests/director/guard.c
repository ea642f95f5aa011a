/* The guard on the blended pose. */
#include "oracle.h"
#include "set.h"

TestSuite(guard, SET_FIXTURE);

#define RADIUS 0.3

static oracle level;

static void add_block(camrig_vec3 min, camrig_vec3 max) {
    oracle_add_box(&level, min, max, 1, camrig_add_box(world, min, max, 1));
}

static camrig_camera add_careful_shot(const char *name, camrig_vec3 offset) {
    camrig_camera camera = add_shot(name, offset);
    test_set(world, camera.id, "additives[+]", "{'type': 'collision', 'inner_radius': %g}", RADIUS);
    return camera;
}

/* No frame is within the radius of a block, and only a cut passes through one. */
static strides watch_clearance(int frames) {
    strides most = {0};
    for (int frame = 0; frame < frames; frame++) {
        camrig_vec3 before = shown().position;
        strides step = watch(FRAME, FRAME);
        assert_at_least(oracle_clearance(&level, shown().position, NULL), RADIUS - 1e-5);
        cr_assert(step.cuts > 0 || oracle_path_clearance(&level, before, shown().position, NULL) > 0);
        most = (strides){fmax(most.move, step.move), fmax(most.turn, step.turn),
                         .aim_error = fmax(most.aim_error, step.aim_error), .cuts = most.cuts + step.cuts};
    }
    return most;
}

static strides blend_past_pillar(double near_side) {
    add_block(camrig_v3(near_side, -1, -5), camrig_v3(7, 1, 9));
    blend_with("'time': 2");
    add_careful_shot("a", camrig_v3(6, -4, 1.5));
    camrig_camera b = add_careful_shot("b", camrig_v3(6, 4, 1.5));
    run(FRAME);
    switch_to(b);
    strides most = watch_clearance(120);
    assert_near_vec3(shown().position, camrig_v3(6, 4, 1.5), 1e-9);
    oracle_free(&level);
    return most;
}

Test(guard, b4_a_pillar_in_the_way_is_gone_round) {
    strides most = blend_past_pillar(5);
    cr_assert_eq(most.cuts, 0);
    assert_at_most(most.move, 0.1 + 12 * FRAME);
    assert_at_most(most.aim_error, 1e-6);
}

Test(guard, a_wall_with_no_way_round_is_one_cut) {
    add_block(camrig_v3(4, -0.2, -50), camrig_v3(50, 0.2, 50));
    blend_with("'time': 2");
    add_careful_shot("a", camrig_v3(20, -4, 1.5));
    camrig_camera b = add_careful_shot("b", camrig_v3(20, 4, 1.5));
    run(FRAME);
    switch_to(b);
    strides most = watch_clearance(130);
    cr_assert_eq(most.cuts, 1);
    assert_at_most(most.move, 0.11);
    assert_near_vec3(shown().position, camrig_v3(20, 4, 1.5), 1e-9);
    oracle_free(&level);
}

Test(guard, it_goes_on_catching_up_after_a_short_blend) {
    add_block(camrig_v3(5, -1, -5), camrig_v3(7, 1, 9));
    blend_with("'time': 0.15");
    add_careful_shot("a", camrig_v3(6, -4, 1.5));
    camrig_camera b = add_careful_shot("b", camrig_v3(6, 4, 1.5));
    run(FRAME);
    switch_to(b);
    cr_assert_eq(watch_clearance(10).cuts, 0);
    cr_assert(!shown().blending && shown().position.y < 3);
    strides most = watch_clearance(90);
    cr_assert(most.cuts == 0 && most.move <= 12 * FRAME + 1e-6);
    assert_near_vec3(shown().position, camrig_v3(6, 4, 1.5), 1e-9);
    oracle_free(&level);
}

Test(guard, a_pillar_that_only_grazes_the_path_is_slid_round) {
    strides most = blend_past_pillar(6.2);
    cr_assert_eq(most.cuts, 0);
    assert_at_most(most.move, 0.1 + 12 * FRAME);
    assert_at_most(most.aim_error, 1e-6);
}

Test(guard, toward_a_camera_without_collision_the_correction_fades) {
    camrig_add_box(world, camrig_v3(-9, -30, -5), camrig_v3(9, -6, 9), 1);
    blend_with("'time': 2");
    add_careful_shot("a", camrig_v3(0, -5, 1.5));
    camrig_camera b = add_shot("b", camrig_v3(0, -12, 1.5));
    run(FRAME);
    switch_to(b);
    cr_assert_eq(watch(0.9, FRAME).cuts, 0);
    assert_at_least(shown().position.y, -6 + RADIUS - 1e-5);
    strides most = watch(1.1, FRAME);
    cr_assert(most.cuts == 0 && most.move < 0.25);
    assert_near(shown().position.y, -12, 0);
}

Test(guard, a_view_that_loses_its_cameras_while_held_back_resumes_from_where_it_is) {
    add_block(camrig_v3(5, -1, -5), camrig_v3(7, 1, 9));
    blend_with("'time': 2");
    camrig_camera a = add_careful_shot("a", camrig_v3(6, -4, 1.5));
    camrig_camera b = add_careful_shot("b", camrig_v3(6, 4, 1.5));
    run(FRAME);
    switch_to(b);
    run(1);
    camrig_set_enabled(world, a, false);
    camrig_set_enabled(world, b, false);
    run(FRAME);
    camrig_set_enabled(world, a, true);
    strides most = watch_clearance(2);
    cr_assert(most.cuts == 0 && most.move <= 12 * FRAME + 1e-6 && most.turn < 3);
    oracle_free(&level);
}

static void add_random_blocks(test_rng *rng) {
    for (int i = 0; i < 10; i++) {
        camrig_vec3 centre =
            camrig_scale(camrig_direction((camrig_angles){test_uniform(rng, 0, 360), 0}), test_uniform(rng, 5, 9));
        camrig_vec3 half = camrig_v3(test_uniform(rng, 0.01, 0.6), test_uniform(rng, 0.01, 0.6), 8);
        *(test_chance(rng, 0.5) ? &half.x : &half.y) += i % 3 == 0 ? 2.5 : 0;
        add_block(camrig_sub(centre, half), camrig_add(centre, half));
    }
}

Test(guard, random_blends_and_interruptions_stay_out_of_random_pillars_and_walls) {
    const char *const blends[] = {"'time': 1", "'shape': 'cylindrical', 'time': 0.6",
                                  "'shape': 'spherical', 'curve': 'ease_out_back'", "'curve': 'ease_in_out_elastic'"};
    int cuts = 0;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        test_rng rng = {seed};
        camrig_camera cameras[4];
        close_set();
        open_set();
        add_random_blocks(&rng);
        for (size_t i = 0; i < CAMRIG_COUNT(cameras); i++) {
            camrig_angles side = {test_uniform(&rng, 0, 360), test_uniform(&rng, 0, 30)};
            cameras[i] = add_careful_shot(NULL, camrig_scale(camrig_direction(side), test_uniform(&rng, 3, 11)));
            test_set(world, cameras[i].id, "additives[+]", "{'type': 'perlin_noise', 'enabled': %s}",
                     i % 2 ? "true" : "false");
        }
        run(FRAME);
        for (int turn = 0; turn < 8; turn++) {
            blend_with(blends[test_below(&rng, CAMRIG_COUNT(blends))]);
            switch_to(cameras[test_below(&rng, CAMRIG_COUNT(cameras))]);
            cuts += watch_clearance(1 + (int)test_below(&rng, 80)).cuts;
        }
        oracle_free(&level);
    }
    assert_at_most(cuts, 8);
}

Test(guard, a_blend_leaves_a_place_where_its_camera_had_no_room) {
    camrig_add_box(world, camrig_v3(-50, -50, -50), camrig_v3(-1, 50, 50), 1);
    blend_with("'time': 1");
    test_camera(world, "buried", "{'position': [-25, 0, 0], 'priority': 1, 'additives': ['collision']}");
    camrig_camera b = add_careful_shot("b", camrig_v3(6, 4, 1.5));
    run(FRAME);
    switch_to(b);
    assert_at_most(watch(2, FRAME).cuts, 1);
    assert_near_vec3(shown().position, camrig_v3(6, 4, 1.5), 1e-9);
}
