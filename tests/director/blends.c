/* One blend from start to end. */
#include "set.h"

#include <camrig/curves.h>
#include <stdio.h>

TestSuite(blends, SET_FIXTURE);

static camrig_camera a, b;

static void prepare(camrig_vec3 from, camrig_vec3 to, const char *blend) {
    close_set();
    open_set();
    blend_with(blend);
    a = add_shot("a", from);
    b = add_shot("b", to);
}

static void start(void) {
    run(FRAME);
    switch_to(b);
}

Test(blends, the_most_specific_entry_wins) {
    const char *const entries[] = {"[{'from': 'b', 'time': 9}, {'to': 'a', 'time': 9}]", "[{'time': 2}]",
                                   "[{'from': 'a', 'time': 3}, {'time': 9}]",
                                   "[{'from': 'a', 'time': 9}, {'to': 'b', 'time': 4}]",
                                   "[{'to': 'b', 'time': 9}, {'from': 'a', 'to': 'b', 'time': 5}, {'time': 9}]"};
    for (size_t i = 0; i < CAMRIG_COUNT(entries); i++) {
        prepare(camrig_v3(0, -5, 0), camrig_v3(8, -5, 0), "'time': 1");
        test_set(world, camrig_settings(world), "blends.entries", "%s", entries[i]);
        start();
        run((double)i + 1);
        cr_assert_str_eq(event_log(), "blend_finished b a", "%s", entries[i]);
    }
}

Test(blends, a_time_of_zero_is_a_cut) {
    prepare(camrig_v3(0, -5, 0), camrig_v3(8, -5, 0), "'time': 0");
    start();
    run(FRAME);
    cr_assert_str_eq(event_log(), "camera_deactivated a b, camera_activated b a, cut b");
}

Test(blends, every_curve_sets_the_progress_and_ends_on_the_camera_s_bits) {
    for (int curve = 0; curve < CAMRIG_CURVE_COUNT; curve++) {
        prepare(camrig_v3(0, -5, 0), camrig_v3(8, -5, 0), "");
        test_set(world, camrig_settings(world), "blends.default.curve", "'%s'", camrig_curve_names()[curve]);
        test_set(world, b.id, "lens", "{'fov': 1, 'near': 0.001}");
        start();
        for (int frame = 1; frame <= 60; frame++) {
            run(FRAME);
            assert_near(shown().position.x, 8 * camrig_ease((camrig_curve)curve, frame / 60.0), 1e-6);
            assert_at_most(aim_error(camrig_v3(0, 0, 0)), 1e-8);
            cr_assert(!shown().cut && shown().lens.fov > 0 && shown().lens.near_plane > 0);
        }
        camrig_view expected = {.lens.fov = 1};
        camrig_pose pose;
        camrig_get_camera_pose(world, b, &pose);
        expected.position = pose.position;
        expected.rotation = pose.rotation;
        cr_assert(same_view(shown(), expected) && !shown().blending);
    }
}

Test(blends, each_shape_has_its_own_midpoint) {
    const char *const shapes[] = {"'shape': 'linear'", "'shape': 'cylindrical'", "'shape': 'spherical'"};
    const camrig_vec3 midpoints[] = {camrig_v3(3, -2, 3), camrig_v3(5 / sqrt(2), -5 / sqrt(2), 3),
                                     camrig_scale(camrig_direction((camrig_angles){-135, 22.5}), 2 + 3 * sqrt(2))};
    for (size_t i = 0; i < CAMRIG_COUNT(shapes); i++) {
        prepare(camrig_v3(0, -4, 0), camrig_v3(6, 0, 6), shapes[i]);
        start();
        assert_at_most(watch(0.5, FRAME).aim_error, 1e-8);
        assert_near_vec3(shown().position, midpoints[i], 1e-9);
    }
}

Test(blends, each_pivot_has_its_own_midpoint) {
    const char *const pivots[] = {"shared", "source", "destination"};
    const camrig_vec3 midpoints[] = {{4 / sqrt(2), 2 - 4 / sqrt(2), 0},
                                     camrig_scale(camrig_direction((camrig_angles){-112.5, 0}), 2 + 2 * sqrt(2)),
                                     {6 / sqrt(2), 4 - 6 / sqrt(2), 0}};
    for (size_t i = 0; i < CAMRIG_COUNT(pivots); i++) {
        prepare(camrig_v3(0, -4, 0), camrig_v3(4, 0, 0), "'shape': 'cylindrical'");
        test_set(world, camrig_settings(world), "blends.default.pivot", "'%s'", pivots[i]);
        camrig_set_target(world, b, test_entity(world, NULL, "{'position': [0, 4, 0]}").id, false);
        start();
        run(0.5);
        assert_near_vec3(shown().position, midpoints[i], 1e-9);
        assert_at_most(aim_error(camrig_v3(0, 2, 0)), 1e-8);
    }
}

Test(blends, an_arc_uses_the_one_pivot_that_there_is_or_goes_straight) {
    for (int pivotless = 1; pivotless <= 3; pivotless++) {
        prepare(camrig_v3(0, -4, 0), camrig_v3(4, 0, 0), "'shape': 'spherical'");
        if (pivotless & 1) {
            test_set(world, a.id, "", "{'priority': 1, 'position': [0, -4, 0]}");
        }
        if (pivotless & 2) {
            test_set(world, b.id, "", "{'position': [4, 0, 0], 'yaw': 90}");
        }
        start();
        run(0.5);
        assert_near(camrig_length(shown().position), pivotless == 3 ? sqrt(8) : 4, 1e-9);
        assert_at_most(aim_error(camrig_v3(0, 0, 0)), 1e-8);
    }
}

Test(blends, degenerate_ends_and_paths_do_not_pop) {
    const char *const shapes[] = {"'shape': 'linear'", "'shape': 'cylindrical'", "'shape': 'spherical'"};
    const camrig_vec3 places[] = {{0, 0, 0}, {0, 0, 5},    {0, 0, -5}, {0, -5, 0},
                                  {0, 5, 0}, {1e-6, 0, 5}, {0, 3, 4},  {0, -3, 4}};
    enum { PLACES = CAMRIG_COUNT(places) };
    for (size_t i = 0; i < CAMRIG_COUNT(shapes) * PLACES * PLACES; i++) {
        prepare(places[i % PLACES], places[i / PLACES % PLACES], shapes[i / PLACES / PLACES]);
        start();
        strides most = watch(1.01, 0.001);
        cr_assert(most.cuts == 0 && most.move < 0.06 && most.turn < 12, "case %zu: %g m, %g deg", i, most.move,
                  most.turn);
    }
}

Test(blends, an_arc_keeps_its_side_when_the_other_becomes_shorter) {
    prepare(camrig_v3(0, -5, 0), camrig_v3(1, 5, 0), "'shape': 'cylindrical', 'curve': 'linear'");
    start();
    for (int frame = 1; frame <= 60; frame++) {
        test_set(world, b.id, "body.offset", "[%g, 5, 0]", 1 - frame / 15.0);
        assert_at_most(watch(FRAME, FRAME).move, 0.45);
        cr_assert(frame > 40 || shown().position.x > 0);
    }
}

Test(blends, b5_from_level_to_straight_down_has_no_roll_and_monotone_pitch) {
    const char *const shapes[] = {"'shape': 'linear'", "'shape': 'cylindrical'", "'shape': 'spherical'"};
    for (size_t i = 0; i < 2 * CAMRIG_COUNT(shapes); i++) {
        prepare(camrig_v3(4, 0, 0), camrig_v3(0, 0, 6), shapes[i / 2]);
        test_set(world, b.id, "yaw", "90");
        if (i % 2) {
            test_set(world, b.id, "aim", "null");
            test_set(world, b.id, "pitch", "-90");
        }
        start();
        double height = 0;
        for (int frame = 0; frame < 60; frame++) {
            run(FRAME);
            assert_near_vec3(camrig_right(shown().rotation), camrig_v3(0, 1, 0), 1e-7);
            assert_at_most(camrig_forward(shown().rotation).z, height);
            height = camrig_forward(shown().rotation).z;
        }
        assert_near(height, -1, 1e-12);
    }
}

Test(blends, the_lens_blends) {
    prepare(camrig_v3(0, -5, 0), camrig_v3(0, -5, 0), "");
    test_set(world, b.id, "lens", "{'focal_length': 12, 'near': 0.3, 'far': 2000, 'half_height': 9, 'roll': 30}");
    start();
    run(0.5);
    assert_near(shown().lens.fov, 75, 1e-9);
    assert_near(shown().lens.near_plane, 0.2, 1e-9);
    assert_near(shown().lens.far_plane, 1500, 1e-6);
    assert_near(shown().lens.half_height, 7, 1e-9);
    assert_near_rotation(shown().rotation, camrig_from_euler((camrig_angles){0, 0}, 15), 1e-8);
    assert_near_rotation(camrig_get_stable_pose(world, 0).rotation, camrig_identity(), 1e-8);
}

Test(blends, a_change_of_projection_is_one_cut_halfway) {
    prepare(camrig_v3(0, -5, 0), camrig_v3(8, -5, 0), "");
    test_set(world, b.id, "lens.projection", "'orthographic'");
    start();
    cr_assert(watch(0.45, FRAME).cuts == 0 && !shown().lens.orthographic);
    cr_assert(watch(1, FRAME).cuts == 1 && shown().lens.orthographic);
}

Test(blends, a_camera_in_a_turned_frame_keeps_the_subject_centred) {
    prepare(camrig_v3(0, -5, 3), camrig_v3(6, 1, 1), "");
    assert_ok(world, camrig_set_frame(world, b, camrig_axis_angle(camrig_v3(0, 1, 0), 100)));
    start();
    strides most = watch(1.1, 0.001);
    assert_at_most(most.aim_error, 1e-6);
    assert_at_most(most.turn, 0.6);
}

Test(blends, a_camera_that_loops_past_the_vertical_does_not_whip_the_blend) {
    for (int bank = 0; bank <= 30; bank += 3) {
        prepare(camrig_v3(0, -5, 0), camrig_v3(0, -5, 0), "");
        test_set(world, b.id, "aim", "{'type': 'copy_rotation', 'halflife': 0}");
        start();
        for (int frame = 0; frame <= 60; frame++) {
            camrig_quat climb = camrig_axis_angle(camrig_v3(1, 0, 0), 60.5 + frame);
            camrig_set_entity_pose(world, hero, camrig_v3(0, 0, 0),
                                   camrig_multiply(camrig_axis_angle(camrig_v3(0, 1, 0), bank), climb));
            assert_at_most(watch(FRAME, FRAME).turn, 4);
        }
    }
}

Test(blends, a_barrel_roll_does_not_whip_the_blend) {
    prepare(camrig_v3(0, -5, 0), camrig_v3(0, -5, 0), "");
    test_set(world, b.id, "aim", "{'type': 'copy_rotation', 'halflife': 0}");
    start();
    for (int frame = 0; frame <= 60; frame++) {
        camrig_set_entity_pose(world, hero, camrig_v3(0, 0, 0), camrig_from_euler((camrig_angles){20, 5}, 6 * frame));
        assert_at_most(watch(FRAME, FRAME).turn, 11);
    }
}

Test(blends, a_subject_that_passes_behind_a_clamped_camera_does_not_pop_the_blend) {
    prepare(camrig_v3(3, -5, 0), camrig_v3(0, 0, 0), "");
    test_set(world, b.id, "",
             "{'target': 'hero', 'position': [0, 5, 0], 'aim': {'type': 'clamped_look', 'yaw_min': 0, 'yaw_max': 0}}");
    camrig_set_entity_position(world, hero, camrig_v3(-0.5, 0, 0));
    start();
    for (int frame = 0; frame <= 60; frame++) {
        camrig_set_entity_position(world, hero, camrig_v3(frame / 60.0 - 0.5, 0, 0));
        assert_at_most(watch(FRAME, FRAME).turn, 10);
    }
}

Test(blends, a_new_body_inherits_angles_or_else_position) {
    const char *const bodies[] = {"{'type': 'orbit', 'yaw': 0, 'pitch': 0, 'radius': 9}",
                                  "{'type': 'follow', 'offset': [9, 0, 0]}", "null"};
    for (size_t i = 0; i < CAMRIG_COUNT(bodies); i++) {
        prepare(camrig_v3(0, 0, 0), camrig_v3(0, 0, 0), "'inherit': true");
        test_set(world, a.id, "position", "[9, 0, 0]");
        test_set(world, a.id, "body", "%s", bodies[i]);
        test_set(world, b.id, "body", "'dynamic_orbit'");
        start();
        cr_assert_eq(watch(1.5, FRAME).cuts, 0);
        assert_near_vec3(shown().position, camrig_v3(5, 0, 0), 1e-6);
    }
}

Test(blends, a_camera_that_another_view_shows_does_not_inherit) {
    prepare(camrig_v3(9, 0, 0), camrig_v3(0, 0, 0), "'inherit': true");
    test_set(world, b.id, "body", "'dynamic_orbit'");
    camrig_set_view_count(world, 2);
    camrig_dispatch(world, 1, b);
    start();
    run(FRAME);
    cr_assert(!camrig_get_view(world, 1).cut);
    assert_near_vec3(camrig_get_view(world, 1).position, camrig_v3(0, -5, 0), 1e-9);
}

Test(blends, t4_a_blend_runs_on_the_clock_that_it_or_its_cameras_name) {
    const struct {
        const char *blend, *a, *b;
        double x;
    } cases[] = {{"cameras", "game", "game", 0},
                 {"cameras", "game", "real", 8},
                 {"cameras", "real", "game", 8},
                 {"game", "real", "real", 0},
                 {"real", "game", "game", 8}};
    for (size_t i = 0; i < CAMRIG_COUNT(cases); i++) {
        prepare(camrig_v3(0, -5, 0), camrig_v3(8, -5, 0), "'time': 0.5");
        camrig_set_text(world, camrig_settings(world), "blends.default.clock", cases[i].blend);
        camrig_set_text(world, a.id, "clock", cases[i].a);
        camrig_set_text(world, b.id, "clock", cases[i].b);
        start();
        for (int frame = 0; frame < 30; frame++) {
            assert_ok(world, camrig_step_clocks(world, 0, FRAME));
        }
        assert_near(shown().position.x, cases[i].x, 1e-12);
        assert_near(camrig_get_time(world), FRAME, 0);
    }
}

Test(blends, a_destroyed_outgoing_camera_is_held_and_the_blend_ends_on_time) {
    for (int frames_in = 0; frames_in <= 20; frames_in += 20) {
        prepare(camrig_v3(0, -5, 0), camrig_v3(8, -5, 0), "'curve': 'linear'");
        start();
        run(frames_in * FRAME);
        camrig_destroy(world, a.id);
        strides most = watch(1 - frames_in * FRAME, FRAME);
        cr_assert(most.cuts == 0 && most.move < 8.0 / 60 + 1e-9);
        cr_assert_str_eq(event_log(), "blend_finished b");
    }
}

Test(blends, a_target_destroyed_in_mid_blend_leaves_both_cameras_where_they_are) {
    prepare(camrig_v3(0, -5, 0), camrig_v3(5, 0, 0), "'shape': 'spherical'");
    start();
    run(0.5);
    camrig_destroy(world, hero.id);
    run(FRAME);
    cr_assert_eq(test_count_events(world, CAMRIG_EVENT_TARGET_LOST), 2);
    strides most = watch(0.6, FRAME);
    cr_assert(!shown().blending && most.cuts == 0 && most.move < 0.21 && most.turn < 2.4);
    assert_near_vec3(shown().position, camrig_v3(5, 0, 0), 0);
}

Test(blends, a_snap_of_either_camera_in_mid_blend_is_a_cut) {
    prepare(camrig_v3(0, -5, 0), camrig_v3(5, 0, 0), "");
    start();
    run(0.25);
    camrig_snap(world, a);
    cr_assert_eq(watch(0.25, FRAME).cuts, 1);
    camrig_snap(world, b);
    cr_assert_eq(watch(0.25, FRAME).cuts, 1);
    cr_assert(shown().blending);
}
