#include "rig.h"

#define RIGID "'type': 'dynamic_orbit', 'yaw': 0, 'orbit_halflife': 0"

Test(steering, t3_a_mouse_is_a_distance_and_a_stick_a_rate) {
    const int rates[] = {1, 30, 240};
    for (size_t i = 0; i < CAMRIG_COUNT(rates); i++) {
        rig r = rig_start("{'body': {'type': 'dynamic_orbit', 'yaw': -100, 'yaw_speed': 90}}");
        for (int frame = 0; frame < rates[i]; frame++) {
            camrig_add_mouse(r.world, r.camera, 90.0 / rates[i], 0);
            rig_step(&r, 1.0 / rates[i]);
        }
        rig_run(&r, NULL, 3, 60);
        assert_near(rig_orbit(&r).yaw, -10, 1e-9);
        camrig_set_stick(r.world, r.camera, 1, 0);
        rig_run(&r, NULL, 2, fmax(rates[i], 20));
        camrig_set_stick(r.world, r.camera, 0, 0);
        rig_run(&r, NULL, 3, 60);
        assert_near(rig_orbit(&r).yaw, 170, 1e-9);
        rig_end(&r);
    }
}

Test(steering, a_flick_and_a_sweep_of_the_mouse_are_each_damped_exactly) {
    for (int fps = 60; fps <= 240; fps *= 4) {
        rig r = rig_start("{'body': {'type': 'dynamic_orbit', 'yaw': 0, 'orbit_halflife': 0.1}}");
        camrig_add_mouse(r.world, r.camera, 40, 0);
        rig_run(&r, NULL, 0.1, fps);
        assert_near(rig_orbit(&r).yaw, 20, 1e-9);
        for (int frame = 0; frame < 4 * fps; frame++) {
            camrig_add_mouse(r.world, r.camera, 10.0 / fps, 0);
            rig_step(&r, 1.0 / fps);
        }
        assert_near(rig_orbit(&r).yaw, 80 - 1 / LN2, 1e-9);
        rig_end(&r);
    }
}

Test(steering, orbiting_does_not_drag_either_aim) {
    const char *aims[] = {"'look_at'", "{'type': 'clamped_look', 'yaw_min': -180, 'yaw_max': 180, 'pitch_min': -90}"};
    for (size_t i = 0; i < CAMRIG_COUNT(aims); i++) {
        rig r = rig_start("{'body': 'dynamic_orbit', 'aim': %s}", aims[i]);
        camrig_set_stick(r.world, r.camera, 1, 0.3);
        while (r.time < 3) {
            rig_step(&r, TICK);
            assert_at_most(rig_aim_error(&r, camrig_v3(0, 0, 0)), 1e-6);
        }
        rig_end(&r);
    }
}

static double yaw_after_a_second(const char *fields, double yaw, double pitch) {
    rig r = rig_start("{'body': {" RIGID ", 'yaw_speed': 100, %s}}", fields);
    camrig_set_stick(r.world, r.camera, yaw, pitch);
    rig_run(&r, NULL, 1, 60);
    double result = rig_orbit(&r).yaw;
    rig_end(&r);
    return result;
}

Test(steering, the_stick_is_shaped) {
    assert_near(yaw_after_a_second("'dead_zone': 0.2", 0.14, 0.14), 0, 0);
    assert_near(yaw_after_a_second("'dead_zone': 0.2", 0.6, 0), 50, 1e-9);
    assert_near(yaw_after_a_second("'dead_zone': 0.2", 1, 1), 100, 1e-9);
    assert_near(yaw_after_a_second("'dead_zone': 0.2", 0.06, 0.998), 6, 0.01);
    assert_near(yaw_after_a_second("'response': 'ease_in_quadratic'", -0.5, 0), -25, 1e-9);
    assert_near(yaw_after_a_second("'invert_yaw': true", 0.5, 0), -50, 1e-9);
}

Test(steering, input_does_not_pile_up_at_a_limit_or_while_asleep) {
    rig r = rig_start("{'body': {" RIGID "}}");
    camrig_add_mouse(r.world, r.camera, 0, 500);
    rig_step(&r, TICK);
    camrig_add_mouse(r.world, r.camera, 0, -10);
    rig_step(&r, TICK);
    assert_near(rig_orbit(&r).pitch, 80, 1e-9);
    camrig_camera other = test_camera(r.world, "other", "{'priority': 9}");
    rig_step(&r, TICK);
    camrig_add_mouse(r.world, r.camera, 50, 0);
    camrig_set_stick(r.world, r.camera, 1, 0);
    rig_run(&r, NULL, 1, 60);
    camrig_set_stick(r.world, r.camera, 0, 0);
    camrig_set_enabled(r.world, other, false);
    rig_step(&r, TICK);
    assert_near(rig_orbit(&r).yaw, 0, 0);
    assert_near(rig_orbit(&r).pitch, 80, 1e-9);
    rig_end(&r);
}

Test(steering, a_hitch_does_not_throw_the_stick) {
    rig r = rig_start("{'body': {" RIGID "}}");
    camrig_set_stick(r.world, r.camera, 1, 0);
    rig_step(&r, 0.5);
    assert_near(rig_orbit(&r).yaw, 180 * 0.05, 1e-9);
    rig_end(&r);
}

Test(steering, zoom_has_limits_and_resets_with_the_angles) {
    rig r = rig_start("{'body': {" RIGID ", 'zoom_step': 0.2, 'zoom_max': 2, 'reset_time': 0}}");
    camrig_add_zoom(r.world, r.camera, 2);
    assert_near(rig_step(&r, TICK).position.x, 5 * 0.64, 1e-9);
    camrig_add_zoom(r.world, r.camera, -1e6);
    camrig_add_mouse(r.world, r.camera, 90, 0);
    assert_near_vec3(rig_step(&r, TICK).position, camrig_v3(0, 10, 0), 1e-9);
    camrig_reset_input(r.world, r.camera);
    assert_near_vec3(rig_step(&r, TICK).position, camrig_v3(5, 0, 0), 1e-9);
    rig_end(&r);
}

Test(steering, recentring_waits_and_is_the_same_at_every_rate) {
    for (int fps = 20; fps <= 320; fps *= 4) {
        rig r = rig_start("{'body': {" RIGID ", 'recentre': true, 'recentre_delay': 1.03, 'recentre_halflife': 0.47}}");
        camrig_set_orbit(r.world, r.camera, (camrig_orbit){80, 40, 1});
        rig_step(&r, 0);
        rig_run(&r, NULL, 1, fps);
        assert_near(rig_orbit(&r).yaw, 80, 1e-9);
        rig_run(&r, NULL, 0.5, fps);
        assert_near(rig_orbit(&r).yaw, 40, 1e-9);
        assert_near(rig_orbit(&r).pitch, 20, 1e-9);
        rig_end(&r);
    }
}

#define BEHIND_TRAVEL "{'body': {'type': 'dynamic_orbit', 'home': 'travel', 'recentre': true}}"

static camrig_pose eastward(double time) { return at(5 * time, 0, 0); }
static camrig_pose toward_the_camera(double time) { return at(0.01 * sin(9 * time), -5 * time, 0); }

Test(steering, it_drifts_behind_the_travel_and_only_while_there_is_some) {
    rig r = rig_start(BEHIND_TRAVEL);
    rig_run(&r, eastward, 1, 60);
    rig_run(&r, NULL, 2, 60);
    assert_between(rig_orbit(&r).yaw, -160, -120);
    assert_at_most(rig_largest_jump(&r, NULL, 1, 60).distance, 1e-6);
    r.time = 1;
    rig_run(&r, eastward, 10, 60);
    assert_near(fabs(rig_orbit(&r).yaw), 180, 0.01);
    rig_end(&r);
    assert_at_most(rig_rate_gap(BEHIND_TRAVEL, path_circle, 5).distance, 0.005);
}

Test(steering, running_at_the_camera_does_not_spin_it) {
    rig r = rig_start(BEHIND_TRAVEL);
    rig_run(&r, toward_the_camera, 2, 60);
    assert_near(rig_orbit(&r).yaw, -90, 1);
    rig_end(&r);
}

Test(steering, comfort_stops_recentring) {
    rig r = rig_start(BEHIND_TRAVEL);
    test_set(r.world, camrig_view_id(r.world, 0), "comfort", "1");
    rig_run(&r, eastward, 3, 60);
    assert_near(rig_orbit(&r).yaw, -90, 0);
    rig_end(&r);
}

Test(steering, home_can_be_behind_the_targets_facing) {
    rig r = rig_make("{'body': {'type': 'dynamic_orbit', 'home': 'facing'}}");
    assert_near_vec3(rig_step_to(&r, facing(camrig_v3(0, 0, 0), 90, 0, 0), 0).position, camrig_v3(5, 0, 0), 1e-9);
    assert_near_vec3(rig_step_to(&r, facing(camrig_v3(0, 0, 0), 180, 0, 0), 3).position, camrig_v3(5, 0, 0), 1e-9);
    camrig_reset_input(r.world, r.camera);
    assert_near_vec3(rig_step(&r, 3).position, camrig_v3(0, 5, 0), 1e-9);
    rig_end(&r);
    const char *json = "{'body': {'type': 'dynamic_orbit', 'home': 'facing', 'recentre': true}}";
    assert_at_most(rig_rate_gap(json, path_circle, 5).distance, 0.005);
}

Test(pan_tilt, stops_at_its_limits_and_resets_the_allowed_way) {
    rig r = rig_start("{'yaw': 170, 'aim': {'type': 'pan_tilt', 'yaw_min': -30, 'yaw_max': 170, 'pitch_max': 50}}");
    camrig_set_stick(r.world, r.camera, 1, 1);
    rig_run(&r, NULL, 6, 60);
    assert_near(rig_angles(&r).yaw, -20, 1e-6);
    assert_near(rig_angles(&r).pitch, 50, 1e-6);
    camrig_set_stick(r.world, r.camera, 0, 0);
    camrig_reset_input(r.world, r.camera);
    rig_run(&r, NULL, 0.25, 60);
    assert_near(rig_angles(&r).yaw, -105, 1e-6);
    rig_end(&r);
}

Test(pan_tilt, its_orbit_is_the_one_that_looks_the_same_way) {
    rig r = rig_start("{'aim': 'pan_tilt'}");
    assert_ok(r.world, camrig_set_orbit(r.world, r.camera, (camrig_orbit){0, 20, 1}));
    assert_near_rotation(rig_step(&r, TICK).rotation, camrig_from_angles((camrig_angles){90, -20}), 1e-9);
    assert_near(rig_orbit(&r).pitch, 20, 1e-9);
    rig_end(&r);
}

Test(fly, covers_the_same_way_at_every_rate_and_keeps_its_place_through_a_snap) {
    for (int fps = 20; fps <= 320; fps *= 4) {
        rig r = rig_start("{'position': [1, 2, 3], 'yaw': 90, 'body': {'type': 'fly', 'speed': 10}}");
        camrig_set_move(r.world, r.camera, 0, 1, 0);
        assert_near(rig_run(&r, NULL, 0.1, fps).position.x, 1 - (1 - 0.5 / LN2), 1e-9);
        camrig_set_move(r.world, r.camera, 0, 0, 0);
        rig_run(&r, NULL, 5, fps);
        camrig_snap(r.world, r.camera);
        assert_near_vec3(rig_step(&r, TICK).position, camrig_v3(0, 2, 3), 1e-9);
        test_set(r.world, r.camera.id, "position", "[7, 7, 7]");
        assert_near_vec3(rig_step(&r, TICK).position, camrig_v3(7, 7, 7), 0);
        cr_assert(rig_view(&r).cut);
        rig_end(&r);
    }
}

Test(pan_tilt, a_write_to_the_cameras_yaw_is_turned_to) {
    rig r = rig_start("{'aim': 'pan_tilt'}");
    test_set(r.world, r.camera.id, "yaw", "80");
    rig_run(&r, NULL, 0.1, 30);
    assert_near(rig_angles(&r).yaw, 40, 1e-9);
    rig_end(&r);
}

Test(steering, the_authored_facing_can_be_read_before_the_first_step) {
    const char *const stages[] = {"'body': 'shoulder'", "'body': 'fly'", "'aim': 'pan_tilt'"};
    for (size_t i = 0; i < CAMRIG_COUNT(stages); i++) {
        rig r = rig_make("{'yaw': 130, 'pitch': -20, %s}", stages[i]);
        for (int steps = 0; steps < 2; steps++, rig_step(&r, 0)) {
            assert_near(rig_orbit(&r).yaw, 40, 1e-9);
            assert_near(rig_orbit(&r).pitch, 20, 1e-9);
        }
        rig_end(&r);
    }
}
