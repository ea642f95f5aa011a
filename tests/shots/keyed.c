#include "set.h"

#include <stdio.h>

#define THREE_KEYS                                                                                                     \
    "'keys': [{'position': [0, 0, 2], 'fov': 60}, {'t': 1.5, 'position': [6, 2, 3], 'yaw': 170, 'pitch': -10},"        \
    " {'t': 4, 'position': [8, 9, 2], 'yaw': -150, 'roll': 20, 'fov': 30}]"
#define LINE "'keys': [{}, {'t': 2, 'position': [8, 0, 0]}]"

static camrig_view seek(const set *s, double time) {
    set_signal(s, "seek", time);
    return set_step(s, TICK);
}

Test(keyed, meets_its_keys_at_any_rate_and_holds_the_last) {
    const double rates[] = {2, 30, 144};
    for (size_t i = 0; i < CAMRIG_COUNT(rates); i++) {
        set s = set_start("{'body': {'type': 'keyed', " THREE_KEYS "}}");
        camrig_view view = set_run(&s, 1.5, rates[i]);
        assert_near_vec3(view.position, camrig_v3(6, 2, 3), 1e-9);
        assert_near_rotation(view.rotation, camrig_from_angles((camrig_angles){170, -10}), 1e-5);
        assert_near(view.lens.fov, 60 - 30 * camrig_ease(CAMRIG_SMOOTHSTEP, 1.5 / 4), 1e-9);
        view = set_run(&s, 5, rates[i]);
        assert_near_vec3(view.position, camrig_v3(8, 9, 2), 0);
        assert_near_rotation(view.rotation, camrig_from_euler((camrig_angles){-150, 0}, 20), 1e-5);
        assert_near(view.lens.fov, 30, 0);
        set_end(&s);
    }
}

Test(keyed, uneven_keys_are_met_smoothly_and_never_overshot) {
    enum { KEYS = 12 };
    for (uint64_t seed = 0; seed < 20; seed++) {
        test_rng rng = {seed};
        set s = set_start("{'body': {'type': 'keyed', 'ease': 'none', 'speed': 0, 'keys': [{}]}}");
        double times[KEYS] = {0};
        double places[KEYS] = {0};
        for (int i = 1; i < KEYS; i++) {
            times[i] = times[i - 1] + pow(10, test_uniform(&rng, -1.5, 1.5));
            places[i] = places[i - 1] + test_uniform(&rng, -1, 3) * test_chance(&rng, 0.8);
            test_set(s.world, s.camera.id, "body.keys[+]", "{'t': %.17g, 'position': [%.17g, 0, 0]}", times[i],
                     places[i]);
        }
        for (int i = 1; i < KEYS; i++) {
            for (int part = 1; part < 10; part++) {
                assert_between(seek(&s, camrig_mix(times[i - 1], times[i], part / 10.0)).position.x,
                               fmin(places[i - 1], places[i]) - 1e-12, fmax(places[i - 1], places[i]) + 1e-12);
            }
            double at = seek(&s, times[i - 1]).position.x;
            assert_near(at, places[i - 1], 1e-12);
            double bend = seek(&s, times[i - 1] + 1e-7).position.x - 2 * at + seek(&s, times[i - 1] - 1e-7).position.x;
            assert_at_most(i > 1 ? fabs(bend) / 1e-7 : 0, 0.01);
        }
        set_end(&s);
    }
}

Test(keyed, eases_at_the_ends_that_are_asked_for) {
    const char *const eases[] = {"none", "in", "out", "both"};
    for (int i = 0; i < 4; i++) {
        set s = set_start("{'body': {'type': 'keyed', 'ease': '%s', " LINE "}}", eases[i]);
        assert_near(seek(&s, 1e-4).position.x / 1e-4, i % 2 ? 0 : 4, 0.01);
        assert_near((8 - seek(&s, 2 - 1e-4).position.x) / 1e-4, i / 2 ? 0 : 4, 0.01);
        set_end(&s);
    }
}

Test(keyed, says_once_that_it_has_finished_forward_or_backward) {
    for (int speed = -1; speed <= 1; speed += 2) {
        set s = set_start("{'body': {'type': 'keyed', 'speed': %d, " LINE "}}", speed);
        for (int frame = 1; frame <= 200; frame++) {
            set_step(&s, TICK);
            cr_assert_eq(test_count_events(s.world, CAMRIG_EVENT_SHOT_FINISHED), frame == 120);
        }
        assert_near(set_view(&s).position.x, speed > 0 ? 8 : 0, 0);
        set_end(&s);
    }
}

Test(keyed, a_loop_that_meets_keeps_its_speed_and_another_cuts) {
    set s = set_start("{'body': {'type': 'keyed', 'loop': true, 'keys': [{'position': [4, 0, 0]},"
                      "{'t': 1, 'position': [0, 4, 0], 'yaw': 90}, {'t': 2, 'position': [-4, 0, 0], 'yaw': 180},"
                      "{'t': 3, 'position': [0, -4, 0], 'yaw': -90}, {'t': 4, 'position': [4, 0, 0]}]}}");
    for (int frame = 0; frame < 600; frame++) {
        camrig_view before = set_view(&s);
        camrig_view view = set_step(&s, TICK);
        cr_assert_not(view.cut);
        assert_between(camrig_distance(before.position, view.position) / TICK, 3.9, 7.1);
        assert_near(camrig_degrees_between(before.rotation, view.rotation), 1.5, 1e-6);
    }
    set_end(&s);
    s = set_start("{'body': {'type': 'keyed', 'loop': true, " LINE "}}");
    for (int frame = 1; frame <= 300; frame++) {
        cr_assert_eq(set_step(&s, TICK).cut, frame == 121 || frame == 241);
    }
    assert_near(set_view(&s).position.x, 4, 1e-9);
    set_end(&s);
}

Test(keyed, a_scrub_is_no_cut_but_a_far_seek_is) {
    set s = set_start("{'body': {'type': 'keyed', 'ease': 'none', " LINE "}}");
    cr_assert_not(seek(&s, 0.1).cut);
    cr_assert(seek(&s, 1.5).cut);
    assert_near(set_view(&s).position.x, 6, 1e-12);
    assert_near(set_step(&s, 0.25).position.x, 7, 1e-12);
    set_end(&s);
}

Test(keyed, rides_its_target_or_stays_in_the_level_through_an_origin_shift) {
    const char *const bases[] = {"world", "target", "target_position"};
    const camrig_vec3 places[] = {{108, 0, 0}, {101, 10, 0}, {109, 2, 0}};
    for (int i = 0; i < 3; i++) {
        set s = set_start("{'body': {'type': 'keyed', 'relative_to': '%s', " LINE "}}", bases[i]);
        camrig_set_entity_pose(s.world, s.hero, camrig_v3(1, 2, 0), camrig_from_angles((camrig_angles){90, 0}));
        set_run(&s, 1, 60);
        assert_ok(s.world, camrig_shift_origin(s.world, camrig_v3(100, 0, 0)));
        camrig_view view = set_run(&s, 5, 60);
        assert_near_vec3(view.position, places[i], 1e-9);
        assert_near(camrig_to_euler(view.rotation, NULL).yaw, i == 1 ? 90 : 0, 1e-6);
        set_end(&s);
    }
}

Test(keyed, an_aim_on_top_keeps_the_keyed_roll) {
    set s = set_start("{'body': {'type': 'keyed', " THREE_KEYS "}, 'aim': {'type': 'look_at', 'halflife': 0}}");
    camrig_view view = set_run(&s, 5, 30);
    camrig_angles toward = camrig_angles_toward(camrig_v3(-8, -9, -2), (camrig_angles){0, 0});
    assert_near_rotation(view.rotation, camrig_from_euler(toward, 20), 1e-5);
    set_end(&s);
}

Test(keyed, starts_with_its_turn_in_a_sequence_each_time_round) {
    set s = set_start("{'body': {'type': 'keyed', 'ease': 'none', " LINE "}}");
    test_camera(s.world, "still", "{}");
    test_camera(s.world, "film",
                "{'priority': 5, 'additives': [{'type': 'sequence', 'loop': true, 'shots':"
                " [{'camera': 'still', 'duration': 1}, {'camera': 'camera', 'duration': 2}]}]}");
    assert_near(set_run(&s, 1.5, 60).position.x, 2, 1e-9);
    assert_near(set_run(&s, 3.5, 60).position.x, 4, 1e-9);
    set_end(&s);
}

Test(keyed, keys_out_of_order_are_refused_and_the_shot_goes_on) {
    set s = set_start("{'body': {'type': 'keyed', " THREE_KEYS "}}");
    cr_assert_eq(test_try_set(s.world, s.camera.id, "body.keys[1].t", "4"), CAMRIG_INVALID);
    camrig_error error = camrig_get_error(s.world);
    cr_assert_str_eq(error.place, "body.keys[2].t");
    assert_contains(error.cause, "4 is not later than 4");
    cr_assert_eq(test_try_set(s.world, s.camera.id, "body.keys", "[]"), CAMRIG_INVALID);
    assert_near_vec3(set_run(&s, 1.5, 60).position, camrig_v3(6, 2, 3), 1e-9);
    set_end(&s);
}

Test(keyed, waits_before_a_cut_key_and_flags_the_jump) {
    set s = set_start("{'body': {'type': 'keyed', 'ease': 'none', 'keys': [{}, {'t': 1, 'position': [1, 0, 0]},"
                      " {'t': 1.99, 'position': [20, 0, 0], 'cut': true}, {'t': 2.99, 'position': [22, 0, 0]}]}}");
    for (int frame = 1; frame < 30; frame++) {
        camrig_view view = set_step(&s, 0.1);
        cr_assert_eq(view.cut, frame == 20);
        assert_near(view.position.x, frame < 20 ? fmin(frame * 0.1, 1) : 20 + 2 * (frame * 0.1 - 1.99), 1e-9);
    }
    set_end(&s);
}

Test(keyed, keys_focus_and_goes_on_through_a_teleport_of_the_target) {
    set s = set_start(
        "{'body': {'type': 'keyed', 'ease': 'none', 'keys': [{'focus_distance': 2}, {'t': 2, 'focus_distance': 6}]}}");
    set_run(&s, 0.5, 60);
    assert_ok(s.world, camrig_teleport_entity(s.world, s.hero, camrig_v3(9, 0, 0), camrig_identity()));
    assert_near(set_run(&s, 0.5, 60).lens.focus_distance, 4, 1e-9);
    set_end(&s);
}
