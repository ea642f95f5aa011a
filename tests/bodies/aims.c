#include "rig.h"

static double roll_of(camrig_view view) { return camrig_right(view.rotation).z; }

static camrig_pose overhead(double time) { return at(0, 5 * time - 10, 5); }

Test(look_at, passes_under_a_target_without_a_flip_and_ends_upright) {
    rig r = rig_make("{'aim': {'type': 'look_at', 'halflife': 0}}");
    rig_step_to(&r, overhead(0), 0);
    assert_at_most(rig_largest_jump(&r, overhead, 4, 60).degrees, 6);
    assert_at_most(rig_aim_error(&r, overhead(4).position), 1e-6);
    assert_at_least(camrig_up(rig_view(&r).rotation).z, 0.5);
    rig_end(&r);
}

Test(look_at, the_horizon_stays_level_wherever_the_target_goes) {
    rig r = rig_start("{'aim': 'look_at'}");
    test_rng rng = {5};
    for (int frame = 0; frame < 500; frame++) {
        camrig_vec3 point = frame % 50 ? test_point(&rng, 9) : camrig_v3(0, 0, frame % 100);
        assert_near(roll_of(rig_step_to(&r, at(point.x, point.y, point.z), test_uniform(&rng, 0, 0.1))), 0, 1e-9);
    }
    rig_end(&r);
}

/* Round the origin at 30 degrees a second, to the left from straight ahead. */
static camrig_pose circling(double time) {
    return (camrig_pose){camrig_scale(camrig_direction((camrig_angles){30 * time, 0}), 10), camrig_identity()};
}

Test(look_at, lags_a_steady_turn_alike_at_every_rate) {
    assert_at_most(rig_rate_gap("{'aim': 'look_at'}", circling, 14).degrees, 1e-8);
    assert_at_most(rig_rate_gap("{'body': 'orbit', 'aim': 'look_at'}", path_circle, 6).degrees, 0.05);
}

static rig start_clamped(const char *fields) {
    rig r = rig_make("{'aim': {'type': 'clamped_look', %s}}", fields);
    rig_step_to(&r, circling(0), 0);
    return r;
}

Test(clamped_look, holds_its_limit_until_ten_degrees_past_the_rear) {
    rig r = start_clamped("'halflife': 0, 'yaw_min': -120, 'yaw_max': 120");
    rig_run(&r, circling, 6.3, 60);
    assert_near(rig_angles(&r).yaw, 120, 1e-9);
    double last = 120;
    while (r.time < 7.5) {
        rig_run(&r, circling, TICK, 60);
        assert_between(last - rig_angles(&r).yaw, -1e-9, CAMRIG_POLE_YAW_RATE * TICK + 1e-9);
        last = rig_angles(&r).yaw;
    }
    assert_near(last, -120, 1e-9);
    rig_end(&r);
}

Test(clamped_look, never_leaves_any_envelope) {
    test_rng rng = {6};
    for (int round = 0; round < 30; round++) {
        int yaw = (int)test_below(&rng, 360);
        int least = -(int)test_below(&rng, 170);
        rig r = rig_start("{'yaw': %d, 'pitch': -20, 'aim': {'type': 'clamped_look', 'yaw_min': %d, 'halflife': %g}}",
                          yaw, least, round % 3 * 0.1);
        for (int frame = 0; frame < 200; frame++) {
            camrig_vec3 point = test_point(&rng, 9);
            rig_step_to(&r, at(point.x, point.y, point.z), test_uniform(&rng, 0, 0.2));
            assert_between(camrig_wrap(rig_angles(&r).yaw - yaw), least - 1e-6, 90 + 1e-6);
            assert_between(rig_angles(&r).pitch, -65 - 1e-6, 25 + 1e-6);
        }
        rig_end(&r);
    }
}

Test(clamped_look, a_whole_turn_is_no_limit) {
    rig r = start_clamped("'yaw_min': -180, 'yaw_max': 180");
    assert_at_most(rig_largest_jump(&r, circling, 15, 60).degrees, 0.5 + 1e-6);
    assert_near(rig_angles(&r).yaw, 90 - 3 / LN2, 1e-6);
    rig_end(&r);
}

Test(clamped_look, narrowed_limits_are_eased_into) {
    rig r = start_clamped("'halflife': 0.1");
    rig_run(&r, circling, 2, 60);
    rig_run(&r, NULL, 5, 60);
    test_set(r.world, r.camera.id, "aim.yaw_max", "20");
    rig_run(&r, NULL, 0.1, 30);
    assert_near(rig_angles(&r).yaw, 40, 1e-6);
    rig_end(&r);
}

Test(clamped_look, local_limits_turn_with_the_bodys_target) {
    for (int local = 0; local < 2; local++) {
        rig r = rig_make("{'body': 'follow'}");
        test_entity(r.world, "statue", "{'position': [0, 10, 0]}");
        test_set(r.world, r.camera.id, "aim",
                 "{'type': 'clamped_look', 'target_mode': 'override', 'target_entity': 'statue', 'yaw_min': -30, "
                 "'local_space': %s}",
                 local ? "true" : "false");
        rig_step_to(&r, facing(camrig_v3(0, 0, 0), 100, 0, 0), 0);
        assert_near(rig_angles(&r).yaw, local ? 70 : 0, 1e-9);
        rig_end(&r);
    }
}

Test(clamped_look, the_re_aim_stays_inside) {
    rig r =
        rig_make("{'position': [0, -5, 0], 'aim': {'type': 'clamped_look', 'yaw_max': 10}, 'additives': ['tug_body']}");
    test_set(r.world, r.hero.id, "tug_proxy", "true");
    test_entity(r.world, "end", "{'position': [9, -5, 0]}");
    test_entity(r.world, "field",
                "{'tug_volume': {'shape': 'sphere', 'radius': 6}, 'tug_source': {'destination': 'end'}}");
    assert_near(rig_run(&r, NULL, 8, 60).position.x, 9, 0.01);
    assert_near(rig_angles(&r).yaw, 10, 1e-9);
    rig_end(&r);
}

Test(head_look, follows_the_head_socket) {
    rig r = rig_make("{'aim': 'head_look'}");
    camrig_entity head = test_entity(r.world, "skull", "{'parent': 'hero', 'socket': 'head'}");
    camrig_quat nod = camrig_from_euler((camrig_angles){20, -30}, 15);
    camrig_set_entity_pose(r.world, head, camrig_v3(0, 0, 1.7), nod);
    camrig_pose body = facing(camrig_v3(0, 0, 0), 90, 0, 0);
    assert_near_rotation(rig_step_to(&r, body, 0).rotation, camrig_multiply(body.rotation, nod), 1e-8);
    test_set(r.world, camrig_view_id(r.world, 0), "comfort", "1");
    assert_near_rotation(rig_run(&r, NULL, 5, 60).rotation, camrig_from_angles((camrig_angles){110, -30}), 1e-8);
    rig_end(&r);
}

Test(head_look, does_not_flip_in_a_somersault) {
    rig r = rig_start("{'aim': {'type': 'head_look', 'halflife': 0}}");
    assert_at_most(rig_largest_jump(&r, path_loop, 7, 60).degrees, 6);
    assert_near_rotation(rig_view(&r).rotation, camrig_identity(), 1e-6);
    rig_end(&r);
    assert_at_most(rig_rate_gap("{'aim': 'head_look'}", path_circle, 12).degrees, 1e-8);
}

Test(copy_rotation, goes_round_a_loop_with_the_dampers_lag) {
    rig r = rig_start("{'aim': 'copy_rotation'}");
    assert_at_most(rig_largest_jump(&r, path_loop, 4, 60).degrees, 1 + 1e-9);
    assert_near_rotation(rig_view(&r).rotation, path_loop(4 - 0.1 / LN2).rotation, 1e-6);
    rig_end(&r);
}

static camrig_pose rolling(double time) { return facing(camrig_v3(0, 0, 0), 0, 0, 60 * time); }

Test(copy_rotation, without_roll_it_levels_a_bank_and_still_rolls_right_over) {
    rig r = rig_start("{'aim': {'type': 'copy_rotation', 'halflife': 0, 'roll': 0}}");
    assert_near(roll_of(rig_run(&r, rolling, 0.9, 60)), 0, 1e-9);
    assert_at_most(rig_largest_jump(&r, rolling, 6, 60).degrees, 1 + CAMRIG_PI);
    rig_end(&r);
}
