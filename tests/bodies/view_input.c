#include "rig.h"

static const char *const steered[] = {"third_person", "shoulder", "first_person"};

static void set_option(const rig *r, const char *path, const char *json) {
    test_set(r->world, camrig_view_id(r->world, 0), path, "%s", json);
}

static void assert_looks(const rig *r, double yaw, double pitch, double tolerance) {
    assert_near(camrig_wrap(rig_angles(r).yaw - yaw), 0, tolerance);
    assert_near(rig_angles(r).pitch, pitch, tolerance);
}

Test(view_input, moves_are_true_degrees_of_the_view_on_any_surface_and_under_any_aim) {
    static const char *const profiles[] = {"'standard'", "'close'", "'far'",
                                           "{'shaping': 'curve', 'curve': 'ease_out_sine'}"};
    test_rng rng = {1};
    for (size_t i = 0; i < 40; i++) {
        rig r = rig_start("{'body': {'type': 'dynamic_orbit', 'orbit_halflife': 0, 'profile': %s},"
                          " 'aim': {'type': 'look_at', 'offset': [0, 0, %g]}}",
                          profiles[i % CAMRIG_COUNT(profiles)], test_uniform(&rng, -0.5, 0.5));
        camrig_angles wanted = rig_angles(&r);
        for (int move = 0; move < 4; move++) {
            camrig_angles by = {test_uniform(&rng, -100, 100), test_uniform(&rng, -4, 4)};
            assert_ok(r.world, (move % 2 ? camrig_look_by : camrig_nudge)(r.world, 0, by.yaw, by.pitch));
            rig_step(&r, test_uniform(&rng, 0.002, 0.1));
            wanted = (camrig_angles){wanted.yaw - by.yaw, wanted.pitch + by.pitch};
            assert_looks(&r, wanted.yaw, wanted.pitch, 0.02);
        }
        rig_end(&r);
    }
}

Test(view_input, the_options_change_the_player_and_not_the_game) {
    for (size_t i = 0; i < CAMRIG_COUNT(steered); i++) {
        rig r = rig_start_preset(steered[i]);
        double pitch = rig_angles(&r).pitch;
        set_option(&r, "options",
                   "{'invert_x': true, 'invert_y': true, 'mouse_sensitivity': 2, 'stick_sensitivity': 0.5}");
        camrig_look_by(r.world, 0, 10, 5);
        camrig_nudge(r.world, 0, 3, 1);
        rig_run(&r, NULL, 1.2, 60);
        assert_looks(&r, 17, pitch - 9, 1e-6);
        camrig_set_look(r.world, 0, 1, 0);
        rig_run(&r, NULL, 0.5, 60);
        camrig_set_look(r.world, 0, 0, 0);
        rig_run(&r, NULL, 1.2, 60);
        assert_looks(&r, 67, pitch - 9, 1e-6);
        double fov = rig_view(&r).lens.fov;
        set_option(&r, "options.fov_offset", "12");
        assert_near(rig_step(&r, TICK).lens.fov, fov + 12, 1e-9);
        rig_end(&r);
    }
}

Test(view_input, the_stick_accelerates_alike_at_every_rate_and_in_slow_motion) {
    for (int fps = 20; fps <= 320; fps *= 4) {
        rig r = rig_start_preset("shoulder");
        set_option(&r, "options.stick_acceleration", "0.33");
        camrig_set_look(r.world, 0, -1, 0);
        for (int frame = 0; frame < fps / 2; frame++) {
            camrig_step_clocks(r.world, (fps == 80 ? 0.1 : 1) / fps, 1.0 / fps);
        }
        assert_near(rig_angles(&r).yaw, 200 * (0.5 - 0.11), 1e-9);
        rig_end(&r);
    }
}

Test(view_input, a_pause_drops_it_but_for_a_camera_on_real_time) {
    for (size_t i = 0; i < 2 * CAMRIG_COUNT(steered); i++) {
        rig r = rig_start_preset(steered[i / 2]);
        test_set(r.world, r.camera.id, "clock", "%s", i % 2 ? "'real'" : "'game'");
        camrig_look_by(r.world, 0, -20, 0);
        camrig_nudge(r.world, 0, -20, 0);
        camrig_add_mouse(r.world, r.camera, 20, 0);
        camrig_step_clocks(r.world, 0, TICK);
        rig_run(&r, NULL, 1.2, 60);
        assert_near(rig_angles(&r).yaw, i % 2 ? 60 : 0, 1e-6);
        rig_end(&r);
    }
}

Test(view_input, it_reaches_both_sides_of_a_blend_and_no_camera_that_is_not_shown) {
    rig r = rig_start_preset("shoulder");
    test_set(r.world, camrig_settings(r.world), "blends", "{'default': {'time': 1}}");
    camrig_camera idle = test_camera(r.world, "idle", "{'priority': -1, 'always_update': true, 'aim': 'pan_tilt'}");
    camrig_set_priority(r.world, camrig_create_preset(r.world, "first_person", r.hero), 1);
    rig_run(&r, NULL, 0.4, 60);
    camrig_look_by(r.world, 0, 30, 0);
    cr_assert(rig_step(&r, TICK).blending);
    assert_near(rig_angles(&r).yaw, -30, 1e-6);
    camrig_orbit orbit;
    assert_ok(r.world, camrig_get_orbit(r.world, idle, &orbit));
    assert_near(orbit.yaw, -90, 0);
    rig_end(&r);
}

Test(view_input, it_passes_through_a_chooser_and_a_mix) {
    static const char *const fronts[] = {
        "'additives': [{'type': 'by_state', 'state': 'a', 'cameras': [{'state': 'a', 'camera': 'shoulder'}]}]",
        "'body': {'type': 'mix', 'cameras': [{'camera': 'shoulder'}]}"};
    for (size_t i = 0; i < CAMRIG_COUNT(fronts); i++) {
        rig r = rig_start_preset("shoulder");
        test_camera(r.world, "front", "{'priority': 5, %s}", fronts[i]);
        rig_step(&r, TICK);
        camrig_look_by(r.world, 0, 30, 0);
        rig_run(&r, NULL, 1, 60);
        assert_near(rig_angles(&r).yaw, -30, 1e-6);
        rig_end(&r);
    }
}

Test(view_input, each_view_steers_its_own_and_all_steer_a_shared_camera) {
    for (int shared = 0; shared < 2; shared++) {
        rig r =
            rig_start("{'scope': '%s', 'aim': {'type': 'pan_tilt', 'halflife': 0}}", shared ? "shared" : "each_view");
        camrig_set_view_count(r.world, 2);
        camrig_look_by(r.world, 0, -10, 0);
        camrig_look_by(r.world, 1, -5, 0);
        rig_step(&r, TICK);
        assert_near(rig_angles(&r).yaw, shared ? 15 : 10, 1e-9);
        assert_near(camrig_to_euler(camrig_get_view(r.world, 1).rotation, NULL).yaw, shared ? 15 : 5, 1e-9);
        rig_end(&r);
    }
}

Test(view_input, it_zooms_flies_and_resets) {
    rig r = rig_start("{'body': {'type': 'dynamic_orbit', 'zoom_step': 0.2}}");
    camrig_zoom_by(r.world, 0, 1);
    camrig_look_by(r.world, 0, 170, 0);
    assert_near(camrig_length(rig_run(&r, NULL, 3, 20).position), 4, 1e-9);
    camrig_reset_look(r.world, 0);
    assert_at_most(rig_largest_jump(&r, NULL, 0.5, 60).distance, 0.7);
    assert_near_vec3(rig_view(&r).position, camrig_v3(0, -5, 0), 1e-9);
    test_set(r.world, r.camera.id, "body", "{'type': 'fly', 'halflife': 0}");
    camrig_set_view_move(r.world, 0, 0, 0, 1);
    assert_near(rig_run(&r, NULL, 1, 60).position.z, 8, 1e-9);
    rig_end(&r);
}

Test(view_input, bad_input_is_refused) {
    rig r = rig_start_preset("shoulder");
    cr_assert_eq(camrig_set_look(r.world, 0, NAN, 0), CAMRIG_INVALID);
    cr_assert_eq(camrig_look_by(r.world, 1, 0, 0), CAMRIG_INVALID);
    cr_assert_eq(camrig_nudge(r.world, 0, 0, INFINITY), CAMRIG_INVALID);
    cr_assert_eq(camrig_zoom_by(r.world, -1, 0), CAMRIG_INVALID);
    cr_assert_eq(camrig_set_view_move(r.world, 0, 0, 0, NAN), CAMRIG_INVALID);
    cr_assert_eq(camrig_reset_look(r.world, 3), CAMRIG_INVALID);
    cr_assert_eq(camrig_turn_to(r.world, 0, NAN, 0, 1), CAMRIG_INVALID);
    cr_assert_eq(camrig_turn_to(r.world, 0, 90, 0, -1), CAMRIG_INVALID);
    cr_assert_eq(camrig_turn_to_point(r.world, 0, camrig_v3(NAN, 0, 0), 1), CAMRIG_INVALID);
    cr_assert_eq(camrig_set_view_ignored(r.world, 2, NULL, 0), CAMRIG_INVALID);
    rig_run(&r, NULL, 1, 60);
    assert_looks(&r, 0, -5, 1e-9);
    rig_end(&r);
}

Test(view_input, the_views_ignored_colliders_hold_for_its_cameras) {
    rig r = rig_start_preset("third_person");
    camrig_vec3 open = rig_view(&r).position;
    camrig_collider wall = camrig_add_box(r.world, camrig_v3(-9, -3, -1), camrig_v3(9, -2, 9), 1);
    camrig_snap(r.world, r.camera);
    assert_at_least(rig_step(&r, TICK).position.y, -2);
    assert_ok(r.world, camrig_set_view_ignored(r.world, 0, &wall, 1));
    camrig_snap(r.world, r.camera);
    assert_near_vec3(rig_step(&r, TICK).position, open, 1e-9);
    rig_end(&r);
}

Test(view_input, the_movement_basis_outlasts_a_cut_until_the_stick_is_released) {
    for (int hold = 0; hold < 2; hold++) {
        rig r = rig_start("{}");
        set_option(&r, "options.hold_basis", hold ? "true" : "false");
        camrig_set_view_move(r.world, 0, 0, 1, 0);
        test_camera(r.world, "opposite", "{'priority': 1, 'yaw': 180}");
        rig_run(&r, NULL, 1, 60);
        assert_near(camrig_get_movement_basis(r.world, 0).forward.y, hold ? 1 : -1, 1e-9);
        camrig_set_view_move(r.world, 0, 0, 0.1, 0);
        assert_near(camrig_get_movement_basis(r.world, 0).forward.y, -1, 1e-9);
        rig_end(&r);
    }
}

Test(turn_to, eases_and_ends_on_time_at_every_rate) {
    for (size_t i = 0; i < 3 * CAMRIG_COUNT(steered); i++) {
        double fps = i % 3 == 0 ? 20 : i % 3 == 1 ? 60 : 240;
        rig r = rig_start_preset(steered[i / 3]);
        set_option(&r, "options", "{'invert_x': true, 'mouse_sensitivity': 0}");
        camrig_turn_to(r.world, 0, 120, 10, 0.6);
        rig_run(&r, NULL, 0.3, fps);
        assert_near(rig_angles(&r).yaw, 60, 1e-6);
        cr_assert_not(rig_run(&r, NULL, 0.3, fps).cut);
        assert_looks(&r, 120, 10, 1e-6);
        rig_end(&r);
    }
}

static camrig_pose walking(double time) { return at(3 * time, 0, 0); }

Test(turn_to, centres_a_point_in_time_or_with_a_cut) {
    test_rng rng = {2};
    for (size_t i = 0; i < 30; i++) {
        rig r = rig_start_preset(steered[i % 3]);
        camrig_vec3 point = camrig_scale(camrig_direction((camrig_angles){test_uniform(&rng, -180, 180), 10}), 15);
        bool at_once = i % 2;
        camrig_turn_to_point(r.world, 0, point, at_once ? 0 : 0.5);
        cr_assert_eq(rig_run(&r, at_once ? NULL : walking, at_once ? TICK : 0.5, 60).cut, at_once);
        assert_at_most(rig_aim_error(&r, point), at_once ? 0.01 : 0.5);
        rig_end(&r);
    }
}

Test(turn_to, the_player_interrupts_it_and_a_nudge_does_not) {
    for (int by = 0; by < 3; by++) {
        rig r = rig_start_preset("shoulder");
        camrig_turn_to(r.world, 0, 100, 0, 1);
        rig_run(&r, NULL, 0.5, 60);
        (by == 0 ? camrig_nudge : by == 1 ? camrig_look_by : camrig_set_look)(r.world, 0, 0, 0.5);
        rig_run(&r, NULL, 1, 60);
        assert_near(rig_angles(&r).yaw, by == 0 ? 100 : 50, 1e-9);
        rig_end(&r);
    }
}

Test(yaw_limits, hold_against_the_stick_a_turn_and_recentring) {
    static const char *const bodies[] = {"dynamic_orbit", "shoulder"};
    for (size_t i = 0; i < CAMRIG_COUNT(bodies); i++) {
        rig r = rig_start(
            "{'body': {'type': '%s', 'yaw_min': -30, 'yaw_max': 140, 'home': 'travel', 'recentre': true}}", bodies[i]);
        camrig_set_look(r.world, 0, -1, 0);
        rig_run(&r, NULL, 3, 60);
        assert_near(rig_orbit(&r).yaw, 50, 1e-6);
        camrig_set_look(r.world, 0, 0, 0);
        camrig_turn_to(r.world, 0, -60, 0, 0.5);
        rig_run(&r, NULL, 0.5, 60);
        assert_near(rig_orbit(&r).yaw, -120, 1e-6);
        rig_run(&r, walking, 5, 60);
        assert_near(rig_orbit(&r).yaw, -120, 1e-6);
        cr_assert_eq(test_try_set(r.world, r.camera.id, "body.yaw_min", "150"), CAMRIG_INVALID);
        rig_end(&r);
    }
}

Test(dynamic_orbit, yaw_lives_at_the_top_of_the_orbit) {
    for (int moving = 0; moving < 2; moving++) {
        rig r = rig_start("{'body': {'type': 'dynamic_orbit', 'pitch': 90, 'orbit_halflife': 0,"
                          " 'profile': {'high': {'height': 5, 'radius': 0}}}, 'aim': 'look_at'}");
        for (int frame = 1; frame <= 60; frame++) {
            camrig_look_by(r.world, 0, -20, 0);
            rig_run(&r, moving ? walking : NULL, TICK, 60);
            camrig_vec3 forward = camrig_get_movement_basis(r.world, 0).forward;
            assert_near(camrig_wrap(camrig_atan2(-forward.x, forward.y) - 20 * frame), 0, 0.1);
        }
        rig_end(&r);
    }
}

Test(view_input, the_wheel_eases_a_shoulder_camera_whose_turning_is_rigid) {
    rig r = rig_start("{'body': {'type': 'shoulder', 'distance': 4, 'zoom_step': 0.5, 'arm_halflife': 0.1}}");
    camrig_zoom_by(r.world, 0, 1);
    assert_near(rig_run(&r, NULL, 0.1, 100).position.y, -3, 1e-9);
    assert_near(rig_run(&r, NULL, 4, 60).position.y, -2, 1e-9);
    rig_end(&r);
}

Test(view_input, a_turn_ends_without_a_jump_when_the_aim_does_not_follow_the_orbit) {
    rig r = rig_start("{'body': 'dynamic_orbit', 'aim': 'copy_rotation'}");
    camrig_turn_to(r.world, 0, 5, 0, 0.5);
    assert_at_most(rig_largest_jump(&r, NULL, 1, 2000).distance, 0.02);
    rig_end(&r);
}

Test(view_input, a_reset_eases_a_free_camera_that_has_only_turned_and_cuts_one_that_has_flown) {
    for (int i = 0; i < 4; i++) {
        bool flown = i % 2;
        rig r = rig_start("{'body': 'fly'}");
        camrig_look_by(r.world, 0, 90, 0);
        camrig_set_view_move(r.world, 0, 0, flown, 0);
        rig_run(&r, NULL, 1, 60);
        camrig_set_view_move(r.world, 0, 0, 0, 0);
        camrig_reset_look(r.world, 0);
        cr_assert_eq(rig_step(&r, i < 2 ? TICK : 2 * TICK).cut, flown);
        assert_looks(&r, flown ? 0 : -90, 0, flown ? 1e-6 : 2);
        rig_run(&r, NULL, 1, 60);
        assert_looks(&r, 0, 0, 1e-6);
        rig_end(&r);
    }
}
