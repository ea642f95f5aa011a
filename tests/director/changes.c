/* Discrete changes, the order of evaluation, snaps and sub-steps. */
#include "set.h"

TestSuite(changes, SET_FIXTURE);

static const camrig_vec3 behind = {0, -5, 1.5};

Test(changes, taking_the_last_stage_off_a_view_is_a_cut) {
    add_shot("a", behind);
    test_set(world, camrig_view_id(world, 0), "additives", "[{'type': 'confine_volume', 'size': [2, 2, 9]}]");
    run(0.1);
    test_set(world, camrig_view_id(world, 0), "additives", "[]");
    cr_assert_eq(watch(0.1, FRAME).cuts, 1);
    assert_near_vec3(shown().position, behind, 1e-12);
}

Test(changes, a_new_projection_is_a_cut) {
    camrig_camera camera = add_shot("a", behind);
    run(0.1);
    test_set(world, camera.id, "lens.projection", "'orthographic'");
    cr_assert_eq(watch(0.1, FRAME).cuts, 1);
}

Test(changes, a_frame_that_turns_steadily_is_no_cut_and_one_that_jumps_is) {
    camrig_camera camera = add_shot("a", behind);
    run(0.1);
    for (int frame = 1; frame <= 20; frame++) {
        assert_ok(world, camrig_set_frame(world, camera, camrig_from_angles((camrig_angles){9.0 * frame, 0})));
        cr_assert_eq(watch(1.0 / 30, 1.0 / 30).cuts, 0);
    }
    assert_ok(world, camrig_set_frame(world, camera, camrig_identity()));
    cr_assert_eq(watch(0.1, FRAME).cuts, 1);
}

Test(changes, a_camera_on_another_s_child_keeps_pace_and_snaps_with_it) {
    camrig_camera lead = add_shot("lead", behind);
    test_entity(world, "mount", "{'parent': 'lead'}");
    camrig_camera rider = test_camera(
        world, "rider",
        "{'target': 'mount', 'priority': 9, 'body': {'type': 'follow', 'offset': [0, 0, 0], 'halflife': 0}}");
    for (int frame = 0; frame < 5; frame++) {
        camrig_set_entity_position(world, hero, camrig_v3(frame, 0, 0));
        run(FRAME);
        assert_near(shown().position.x, frame, 1e-12);
    }
    test_set(world, rider.id, "body.halflife", "1");
    camrig_set_entity_position(world, hero, camrig_v3(50, 0, 0));
    camrig_snap(world, lead);
    run(FRAME);
    cr_assert(shown().cut);
    assert_near(shown().position.x, 50, 1e-12);
}

Test(changes, a_linear_blend_passes_beside_its_subject) {
    test_rng rng = {4};
    blend_with("'time': 1");
    for (int trial = 0; trial < 30; trial++) {
        camrig_vec3 side = camrig_direction((camrig_angles){test_uniform(&rng, 0, 360), test_uniform(&rng, -40, 40)});
        camrig_vec3 miss = camrig_scale(test_point(&rng, 0.4), trial % 3);
        switch_to(add_shot(NULL, camrig_scale(side, test_uniform(&rng, 2, 9))));
        run(1.1);
        switch_to(add_shot(NULL, camrig_add_scaled(miss, side, -test_uniform(&rng, 2.5, 9))));
        for (int frame = 0; frame < 250; frame++) {
            assert_at_most(watch(0.004, 0.004).turn, 7);
            assert_at_least(camrig_length(shown().position), 0.8);
        }
    }
}

Test(changes, a_burst_plays_on_through_a_snap_but_not_through_a_sleep) {
    camrig_camera camera = add_shot("a", behind);
    test_set(world, camera.id, "additives[+]", "{'type': 'impulse_noise', 'envelope': {'sustain': 9}}");
    camrig_trigger_impulse(world, camera, 1);
    run(0.1);
    camrig_snap(world, camera);
    run(FRAME);
    assert_at_least(camrig_distance(shown().position, behind), 1e-3);
    switch_to(add_shot("b", behind));
    run(FRAME);
    switch_to(camera);
    run(FRAME);
    assert_near_vec3(shown().position, behind, 1e-12);
}

Test(changes, a_cruise_and_a_sequence_go_on_through_a_teleport_and_start_again_on_request) {
    test_camera(world, "rail",
                "{'target': 'hero', 'body': {'type': 'track', 'mode': 'speed', 'speed': 1, 'points': [[0, 0, 0], [90, "
                "0, 0]]}}");
    add_shot("first", behind);
    camrig_camera sequence = test_camera(world, NULL,
                                         "{'target': 'hero', 'priority': 9, 'additives': [{'type': 'sequence', 'shots':"
                                         " [{'camera': 'first', 'duration': 1}, {'camera': 'rail'}]}]}");
    run(2);
    double reached = shown().position.x;
    camrig_teleport_entity(world, hero, camrig_v3(9, 9, 0), camrig_identity());
    run(FRAME);
    cr_assert_str_eq(name_in(0), "rail");
    assert_near(shown().position.x, reached + FRAME, 1e-9);
    camrig_snap(world, sequence);
    run(FRAME);
    cr_assert_str_eq(name_in(0), "first");
}

Test(changes, a_snap_in_a_long_frame_ends_settled_where_the_target_was_put) {
    camrig_camera camera = add_shot("a", behind);
    test_set(world, camera.id, "body.halflife", "0.5");
    run(0.1);
    camrig_set_entity_position(world, hero, camrig_v3(100, 0, 0));
    camrig_snap(world, camera);
    test_steps(world, 1, 0.1);
    cr_assert(shown().cut && test_count_events(world, CAMRIG_EVENT_CUT) == 1);
    assert_near_vec3(shown().position, camrig_v3(100, -5, 1.5), 1e-9);
}

static int count_open_occlusions(int open, double seconds) {
    for (int frame = 0; frame < seconds / FRAME; frame++) {
        run(FRAME);
        open += (int)test_count_events(world, CAMRIG_EVENT_OCCLUSION_BEGAN) -
                (int)test_count_events(world, CAMRIG_EVENT_OCCLUSION_ENDED);
    }
    return open;
}

Test(changes, occlusions_end_however_their_stage_stops) {
    camrig_add_box(world, camrig_v3(-9, -3, -9), camrig_v3(9, -2, 9), 1);
    camrig_camera other = add_shot("other", behind);
    for (int way = 0; way < 4; way++) {
        camrig_camera camera = add_shot(NULL, behind);
        test_set(world, camera.id, "additives[+]", "{'type': 'occlusion', 'avoid': false}");
        switch_to(camera);
        cr_assert_eq(count_open_occlusions(0, 0.5), 1);
        if (way == 0) {
            switch_to(other);
        } else if (way == 1) {
            assert_ok(world, camrig_destroy(world, camera.id));
        } else {
            test_set(world, camera.id, way == 2 ? "additives" : "additives[0].enabled", way == 2 ? "[]" : "false");
        }
        cr_assert_eq(count_open_occlusions(1, FRAME / 2), 0, "way %d", way);
    }
}
