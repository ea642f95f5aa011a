#include "cast.h"

static camrig_camera add_sequence(camrig_world *world, bool loop) {
    return test_camera(world, "tour",
                       "{'additives': [{'type': 'sequence', 'loop': %s, 'shots': [{'camera': 'a', 'duration': 1},"
                       " {'camera': 'b', 'duration': 0.5}, {'camera': 'c', 'duration': 0.7}]}]}",
                       loop ? "true" : "false");
}

static const char *due_at(double time) {
    double within = fmod(time + 1e-9, 2.2);
    return within < 1 ? "a" : within < 1.5 ? "b" : "c";
}

Test(sequence, a_loop_keeps_time_at_any_frame_rate) {
    const double rates[] = {0.1, 20, 30, 144, 0};
    test_rng rng = {3};
    for (size_t i = 0; i < CAMRIG_COUNT(rates); i++) {
        camrig_world *world = world_with_cameras();
        add_sequence(world, true);
        while (camrig_get_time(world) < 60) {
            double dt = rates[i] > 0 ? 1 / rates[i] : test_uniform(&rng, 0.001, 0.3);
            test_steps(world, 1, dt);
            double last_sub_step = camrig_get_time(world) - dt / fmin(ceil(dt * 55), 8);
            assert_showing(world, due_at(last_sub_step));
            test_steps(world, 1, 0);
            assert_showing(world, due_at(last_sub_step));
        }
        camrig_destroy_world(world);
    }
}

Test(sequence, holds_its_last_shot_and_starts_again_on_a_snap) {
    camrig_world *world = world_with_cameras();
    camrig_camera tour = add_sequence(world, false);
    test_steps(world, 600, FRAME);
    assert_showing(world, "c");
    camrig_value *state = camrig_get_stage_state(world, tour.id, 0, "additives[0]");
    cr_assert_eq(camrig_member(state, "finished")->number, 1);
    camrig_free_value(world, state);
    camrig_snap(world, tour);
    test_steps(world, 1, FRAME);
    assert_showing(world, "a");
    camrig_destroy_world(world);
}

Test(sequence, starts_when_its_camera_wins) {
    camrig_world *world = world_with_cameras();
    camrig_camera tour = add_sequence(world, false);
    test_camera(world, "game", "{'priority': 1}");
    test_steps(world, 100, FRAME);
    camrig_set_priority(world, tour, 2);
    test_steps(world, 60, FRAME);
    assert_showing(world, "a");
    test_steps(world, 1, FRAME);
    assert_showing(world, "b");
    camrig_destroy_world(world);
}

Test(sequence, shots_change_by_the_usual_blends) {
    const int rates[] = {20, 240};
    for (size_t i = 0; i < CAMRIG_COUNT(rates); i++) {
        camrig_world *world = world_with_cameras();
        add_sequence(world, false);
        test_set(world, camrig_settings(world), "blends",
                 "{'entries': [{'from': 'a', 'to': 'b', 'time': 0.5, 'curve': 'linear'}]}");
        test_steps(world, rates[i] + 1, 1.0 / rates[i]);
        cr_assert_eq(test_count_events(world, CAMRIG_EVENT_BLEND_STARTED), 1);
        test_steps(world, rates[i] / 4 - 1, 1.0 / rates[i]);
        assert_near_vec3(camrig_get_view(world, 0).position, camrig_v3(10, -5, 1.5), 1e-9);
        camrig_destroy_world(world);
    }
}

Test(sequence, skips_destroyed_cameras) {
    camrig_world *world = world_with_cameras();
    add_sequence(world, false);
    camrig_destroy(world, camera_named(world, "b"));
    test_steps(world, 61, FRAME);
    assert_showing(world, "c");
    camrig_destroy(world, camera_named(world, "c"));
    test_steps(world, 1, FRAME);
    assert_showing(world, "a");
    camrig_destroy(world, camera_named(world, "a"));
    test_steps(world, 1, FRAME);
    assert_showing(world, "tour");
    cr_assert_eq(test_count_events(world, CAMRIG_EVENT_DIAGNOSTIC), 1);
    camrig_destroy_world(world);
}

Test(sequence, a_shot_may_choose_in_its_turn) {
    camrig_world *world = world_with_cameras();
    camrig_set_enabled(world, add_sequence(world, true), false);
    test_camera(world, "film",
                "{'additives': [{'type': 'sequence', 'shots': [{'camera': 'c', 'duration': 2}, {'camera': 'tour'}]}]}");
    test_steps(world, 180, FRAME);
    assert_showing(world, "a");
    test_steps(world, 1, FRAME);
    assert_showing(world, "b");
    camrig_destroy_world(world);
}
