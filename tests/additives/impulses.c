#include "rig.h"

#define BEHIND camrig_v3(0, -5, 1.5)
/* No shake, so that the camera's X shows the strength that was felt. */
#define KICK_ONLY "{'type': 'impulse_noise', 'profile': {}, 'kick': 1}"

static void emit(const rig *scene, camrig_vec3 position, double strength, const char *channel) {
    camrig_impulse impulse = {position, 10, strength, CAMRIG_LINEAR, {3, 0, 0}, channel};
    assert_ok(scene->world, camrig_emit_impulse(scene->world, &impulse));
}

/* At the top of the default envelope. It waits for silence afterwards. */
static double felt(rig *scene, camrig_vec3 position, const char *channel) {
    emit(scene, position, 1, channel);
    double x = rig_step(scene, 0.02).position.x;
    rig_step(scene, 1);
    return x;
}

Test(impulses, a_burst_needs_no_set_up_and_ends_in_exact_silence) {
    rig scene = rig_open(BEHIND, "'impulse_noise'");
    camrig_view rest = rig_wait(&scene, 0.5);
    assert_near_vec3(rest.position, BEHIND, 0);
    assert_ok(scene.world, camrig_trigger_impulse(scene.world, scene.camera, 1));
    rig_gap gap = {0, 0};
    for (int frame = 0; frame < 31; frame++) {
        gap = rig_widen(gap, rest, rig_step(&scene, 1 / 60.0));
    }
    assert_between(gap.metres, 0.02, 0.2);
    assert_between(gap.degrees, 0.4, 3);
    camrig_view after = rig_step(&scene, 1 / 60.0);
    assert_near_vec3(after.position, rest.position, 0);
    assert_near_rotation(after.rotation, rest.rotation, 0);
    rig_close(&scene);
}

Test(impulses, the_envelope_has_its_four_parts) {
    const double levels[][2] = {{0, 0},      {0.01, 0.5},  {0.02, 1}, {0.07, 0.85}, {0.12, 0.7},
                                {0.22, 0.7}, {0.37, 0.35}, {0.52, 0}, {9, 0}};
    rig scene = rig_open(BEHIND, KICK_ONLY);
    emit(&scene, BEHIND, 2, NULL);
    for (size_t i = 0; i < CAMRIG_COUNT(levels); i++) {
        assert_near(rig_step(&scene, levels[i][0] - scene.time).position.x, 2 * levels[i][1], 1e-9);
    }
    rig_close(&scene);
}

Test(impulses, each_burst_has_its_own_waveform) {
    rig scene = rig_open(BEHIND, "{'type': 'impulse_noise', 'frequency_gain': 0}");
    camrig_vec3 peaks[2];
    for (int burst = 0; burst < 2; burst++) {
        camrig_trigger_impulse(scene.world, scene.camera, 1);
        peaks[burst] = rig_step(&scene, 0.02).position;
        rig_step(&scene, 1);
    }
    assert_at_least(camrig_distance(peaks[0], peaks[1]), 0.01);
    rig_close(&scene);
}

Test(impulses, no_number_of_footsteps_cancels_an_explosion) {
    rig scene = rig_open(BEHIND, KICK_ONLY);
    test_set(scene.world, scene.camera.id, "additives[0].envelope.sustain", "2");
    emit(&scene, BEHIND, 10, NULL);
    rig_wait(&scene, 0.2);
    for (int frame = 0; frame < 60; frame++) {
        emit(&scene, BEHIND, 0.01, NULL);
        assert_between(rig_step(&scene, 1 / 60.0).position.x, 7.001, 7.2);
    }
    rig_close(&scene);
}

Test(impulses, a_voice_that_makes_room_leaves_without_a_pop) {
    rig scene = rig_open(BEHIND, "{'type': 'impulse_noise', 'envelope': {'attack': 0.1, 'release': 3}}");
    for (int burst = 0; burst < 40; burst++) {
        camrig_view before = rig_step(&scene, 0.03);
        camrig_trigger_impulse(scene.world, scene.camera, 1 + burst / 10.0);
        assert_near_vec3(rig_step(&scene, 0).position, before.position, 1e-9);
    }
    cr_assert_eq(rig_state(&scene, 0, "bursts"), 40);
    assert_near_vec3(rig_wait(&scene, 3.5).position, BEHIND, 0);
    rig_close(&scene);
}

Test(impulses, the_frame_rate_does_not_change_a_burst) {
    rig slow = rig_open(BEHIND, "'impulse_noise'");
    rig fast = rig_open(BEHIND, "'impulse_noise'");
    for (int frame = 0; frame < 60; frame++) {
        if (frame % 7 == 3) {
            camrig_trigger_impulse(slow.world, slow.camera, 1);
            camrig_trigger_impulse(fast.world, fast.camera, 1);
        }
        test_steps(fast.world, 50, 0.001);
        assert_near_vec3(rig_step(&slow, 0.05).position, camrig_get_view(fast.world, 0).position, 1e-7);
    }
    rig_close(&slow);
    rig_close(&fast);
}

Test(impulses, one_in_the_world_fades_with_distance) {
    rig scene = rig_open(BEHIND, KICK_ONLY);
    assert_near(felt(&scene, camrig_v3(0, -2.5, 1.5), NULL), 0.75, 1e-9);
    assert_near(felt(&scene, camrig_v3(0, 5, 1.5), NULL), 0, 0);
    assert_near(felt(&scene, camrig_v3(0, 50, 1.5), NULL), 0, 0);
    camrig_impulse curved = {{0, 0, 1.5}, 10, 1, CAMRIG_EASE_IN_QUADRATIC, {-1, 0, 0}, NULL};
    assert_ok(scene.world, camrig_emit_impulse(scene.world, &curved));
    assert_near(rig_step(&scene, 0.02).position.x, -0.25, 1e-9);
    rig_step(&scene, 1);
    test_set(scene.world, scene.camera.id, "additives[0].felt_at", "'target'");
    assert_near(felt(&scene, camrig_v3(0, 9, 0), NULL), 0.1, 1e-9);
    rig_close(&scene);
}

Test(impulses, channels_filter_the_world_but_not_a_trigger) {
    rig scene = rig_open(BEHIND, KICK_ONLY);
    assert_near(felt(&scene, BEHIND, "blast"), 1, 1e-9);
    test_set(scene.world, scene.camera.id, "additives[0].channels", "['quake', 'blast']");
    assert_near(felt(&scene, BEHIND, "blast"), 1, 1e-9);
    assert_near(felt(&scene, BEHIND, "step"), 0, 0);
    assert_near(felt(&scene, BEHIND, NULL), 0, 0);
    camrig_send_signal(scene.world, scene.camera, "crouch", 1);
    camrig_trigger_impulse(scene.world, scene.camera, 1);
    rig_step(&scene, 0.02);
    cr_assert_eq(rig_state(&scene, 0, "sounding"), 1);
    rig_close(&scene);
}

Test(impulses, one_call_reaches_every_live_camera_and_no_sleeper) {
    rig scene = rig_open(BEHIND, KICK_ONLY);
    test_set(scene.world, scene.camera.id, "priority", "5");
    camrig_camera live = test_camera(scene.world, "live", "{'always_update': true, 'additives': [" KICK_ONLY "]}");
    camrig_camera sleeper = test_camera(scene.world, "sleeper", "{'additives': [" KICK_ONLY "]}");
    emit(&scene, camrig_v3(0, 0, 0), 1, NULL);
    assert_near(rig_step(&scene, 0.02).position.x, 1 - camrig_length(BEHIND) / 10, 1e-9);
    camrig_pose pose;
    assert_ok(scene.world, camrig_get_camera_pose(scene.world, live, &pose));
    assert_near(pose.position.x, 1, 1e-9);
    camrig_set_priority(scene.world, sleeper, 9);
    assert_near(rig_step(&scene, 0.02).position.x, 0, 0);
    rig_close(&scene);
}

Test(impulses, full_comfort_stills_them) {
    rig scene = rig_open(BEHIND, KICK_ONLY);
    test_set(scene.world, camrig_view_id(scene.world, 0), "comfort", "0.75");
    assert_near(felt(&scene, BEHIND, NULL), 0.25, 1e-9);
    test_set(scene.world, camrig_view_id(scene.world, 0), "comfort", "1");
    assert_near(felt(&scene, BEHIND, NULL), 0, 0);
    rig_close(&scene);
}
