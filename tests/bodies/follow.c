#include "rig.h"

static camrig_pose at_50(double time) { return at(50 * time, 0, 0); }

Test(follow, t2_a_long_frame_keeps_the_lag) {
    rig r = rig_start("{'body': {'type': 'follow', 'damping': 'exponential', 'halflife': 0.1}}");
    rig_run(&r, at_50, 4, 60);
    for (int frame = 0; frame < 20; frame++) {
        double dt = frame == 5 ? 0.05 : TICK;
        double x = rig_step_to(&r, at_50(r.time + dt), dt).position.x;
        assert_near(50 * r.time - x, 7.2135, 1e-4);
    }
    rig_end(&r);
}

Test(follow, b6_a_gliding_swap_halves_in_a_halflife) {
    for (int fps = 20; fps <= 240; fps += 220) {
        rig r = rig_start("{'body': {'type': 'follow', 'damping': 'exponential', 'halflife': 0.25}}");
        camrig_entity other = test_entity(r.world, "other", "{'position': [20, 0, 0]}");
        assert_ok(r.world, camrig_set_target(r.world, r.camera, other.id, true));
        camrig_view view = rig_run(&r, NULL, 0.25, fps);
        assert_near(view.position.x, 10, 1e-9);
        cr_assert_not(view.cut);
        rig_end(&r);
    }
}

Test(follow, f8_the_lag_never_passes_its_cap) {
    rig r = rig_start("{'body': {'type': 'follow', 'damping': 'exponential', 'halflife': 0.3, 'max_lag': 3}}");
    for (int frame = 1; frame <= 120; frame++) {
        assert_at_most(80 * frame * TICK - rig_step_to(&r, at(80 * frame * TICK, 0, 0), TICK).position.x, 3 + 1e-9);
    }
    assert_near(160 - rig_run(&r, NULL, 0.3, 60).position.x, 1.5, 1e-9);
    rig_end(&r);
}

Test(follow, a_spring_on_its_leash_does_not_pass_a_goal_that_stops) {
    for (int rate = 20; rate <= 320; rate *= 4) {
        rig r = rig_start("{'body': {'type': 'follow', 'halflife': 0.3, 'max_lag': 3}}");
        assert_near(rig_run(&r, at_50, 2, rate).position.x, 97, 1e-9);
        assert_near(rig_run(&r, NULL, 0.3, rate).position.x, 100 - 3 * exp(-CAMRIG_SPRING_HALF), 1e-9);
        for (int frame = 0; frame < 4 * rate; frame++) {
            assert_at_most(rig_step(&r, 1.0 / rate).position.x, 100 + 1e-9);
        }
        assert_near(rig_view(&r).position.x, 100, 1e-3);
        rig_end(&r);
    }
}

static camrig_pose zigzag(double time) { return at(4 * fabs(fmod(time, 2) - 1), 3 * time, fmin(time, 1)); }

Test(follow, straight_lines_give_one_path_at_every_rate) {
    assert_at_most(rig_rate_gap("{'body': {'type': 'follow', 'halflife': 0.2}}", zigzag, 4).distance, 1e-9);
    assert_at_most(rig_rate_gap("{'body': {'type': 'follow', 'damping': 'exponential'}}", zigzag, 4).distance, 1e-9);
    assert_at_most(rig_rate_gap("{'body': {'type': 'follow', 'axis_damping': [0, 2, 5]}}", zigzag, 4).distance, 1e-9);
}

static camrig_pose diagonal(double time) { return at(time, time, time); }

Test(follow, each_axis_has_its_own_lag) {
    rig r = rig_start("{'body': {'type': 'follow', 'damping': 'exponential', 'axis_damping': [0, 1, 2]}}");
    assert_near_vec3(rig_run(&r, diagonal, 8, 60).position, camrig_v3(8, 8 - 0.1 / LN2, 8 - 0.2 / LN2), 1e-9);
    rig_end(&r);
}

Test(follow, a_locked_axis_stays_as_authored_and_unlocks_smoothly) {
    rig r = rig_start("{'position': [7, 7, 7], 'body': {'type': 'follow', 'lock_z': true}}");
    rig_run(&r, diagonal, 2, 60);
    assert_near_vec3(rig_run(&r, NULL, 3, 60).position, camrig_v3(2, 2, 7), 1e-9);
    test_set(r.world, r.camera.id, "body.lock_z", "false");
    assert_near(rig_run(&r, NULL, 0.1, 60).position.z, 4.5, 1e-9);
    rig_end(&r);
}

Test(follow, locks_are_named_in_the_games_axes) {
    camrig_world *world = test_world_in(CAMRIG_Y_UP, 1);
    test_entity(world, "hero", "{'position': [1, 2, 3]}");
    test_camera(world, "camera",
                "{'target': 'hero', 'position': [9, 9, 9], 'body': {'type': 'follow', 'lock_y': true}}");
    test_steps(world, 1, 0);
    assert_near_vec3(camrig_get_view(world, 0).position, camrig_v3(1, 9, 3), 1e-12);
    camrig_destroy_world(world);
}
