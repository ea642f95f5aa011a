/* Fixed-step games, pauses and the two clocks. */
#include "game.h"

#define CHASE "'target': 'hero', 'body': {'type': 'follow', 'offset': [0, -5, 2]}, 'aim': 'look_at'"

/* The loop of docs/integration.md: physics catches up with the frame, and the world then steps to it. */
static void run_fixed_step(double start, double (*frame_time)(int frame)) {
    camrig_world *world = camrig_create_world(NULL);
    camrig_entity hero = camrig_create_entity(world, "hero");
    test_camera(world, "chase", "{" CHASE "}");
    assert_ok(world, camrig_set_time(world, start));
    double last = 0;
    for (int frame = 0, ticks = 0; frame < 720; frame++) {
        double dt = frame_time(frame);
        for (; start + ticks / 50.0 <= camrig_get_time(world) + dt; ticks++) {
            camrig_push_entity_sample(world, hero, start + ticks / 50.0, camrig_v3(ticks / 5.0, 0, 0),
                                      camrig_identity());
        }
        camrig_step(world, dt);
        double elapsed = camrig_get_time(world) - start;
        camrig_pose drawn;
        camrig_get_entity_pose(world, hero, &drawn);
        if (elapsed > 3) {
            assert_near(camrig_get_view(world, 0).position.x - last, 10 * dt, 1e-4);
            assert_near(drawn.position.x, 10 * (elapsed - 0.02), 1e-6);
        }
        last = camrig_get_view(world, 0).position.x;
    }
    camrig_destroy_world(world);
}

static double at_144_hz(int frame) { return frame > 0 ? 1 / 144.0 : 0; }
static double uneven(int frame) { return 0.003 + 0.011 * (frame * 7 % 6); }

Test(clocks, t1_a_50_hz_target_is_followed_evenly_at_144_hz) { run_fixed_step(0, at_144_hz); }
Test(clocks, a_fixed_step_game_may_have_its_own_clock_and_uneven_frames) { run_fixed_step(86400, uneven); }

Test(clocks, a_fixed_step_target_that_teleports_does_not_slide) {
    camrig_world *world = camrig_create_world(NULL);
    camrig_entity hero = camrig_create_entity(world, "hero");
    test_camera(world, "chase", "{" CHASE "}");
    for (int frame = 0; frame < 40; frame++) {
        camrig_vec3 position = camrig_v3(frame < 20 ? 0 : 1000, 0, 0);
        if (frame == 20) {
            camrig_teleport_entity(world, hero, position, camrig_identity());
        }
        if (frame % 4 == 0) {
            camrig_push_entity_sample(world, hero, frame * 0.005, position, camrig_identity());
        }
        camrig_step(world, 0.005);
        assert_near(camrig_get_view(world, 0).position.x, position.x, 1e-9);
    }
    camrig_destroy_world(world);
}

static void open_shaking_game(game *g) {
    game_open(g, NULL);
    for (int i = 0; i < 2; i++) {
        g->cameras[i] =
            test_camera(g->world, i ? "b" : "a",
                        "{'target': 'hero', 'priority': %d, 'always_update': true, 'body': 'dynamic_orbit', "
                        "'aim': 'look_at', 'yaw': %d, 'additives': ['collision', 'tug_body', 'tug_aim', "
                        "'perlin_noise', 'impulse_noise']}",
                        -i, 70 * i);
    }
}

static void play_shaking_game(const game *g, int first, int count) {
    for (int frame = first; frame < first + count; frame++) {
        game_move(g, frame);
        if (frame == 40) {
            camrig_set_priority(g->world, g->cameras[1], 1);
            camrig_trigger_impulse(g->world, g->cameras[0], 1);
            camrig_trigger_impulse(g->world, g->cameras[1], 2);
        }
        camrig_step(g->world, 1 / 60.0);
    }
}

static camrig_pose pose_of(const game *g, int index) {
    camrig_pose pose;
    assert_ok(g->world, camrig_get_camera_pose(g->world, g->cameras[index], &pose));
    return pose;
}

Test(clocks, t4_a_pause_camera_blends_in_on_real_time) {
    game paused;
    game twin;
    open_shaking_game(&paused);
    open_shaking_game(&twin);
    game_set(&paused, camrig_settings(paused.world), "blends", test_json("{'default': {'time': 0.5}}"));
    camrig_camera menu = test_camera(paused.world, "menu",
                                     "{'enabled': false, 'priority': 9, 'clock': 'real', "
                                     "'position': [0, 9, 3], 'additives': ['perlin_noise']}");
    play_shaking_game(&paused, 0, 90);
    play_shaking_game(&twin, 0, 90);
    double time = camrig_get_time(paused.world);
    camrig_set_enabled(paused.world, menu, true);
    for (int frame = 1; frame <= 40; frame++) {
        camrig_quat before = camrig_get_view(paused.world, 0).rotation;
        camrig_step_clocks(paused.world, 0, 1 / 60.0);
        cr_assert(test_count_events(paused.world, CAMRIG_EVENT_BLEND_FINISHED) == (frame == 30));
        cr_assert(camrig_get_view(paused.world, 0).rotation.z != before.z);
        cr_assert(camrig_same_vec3(pose_of(&paused, 1).position, pose_of(&twin, 1).position));
    }
    cr_assert(camrig_get_time(paused.world) == time);
    play_shaking_game(&paused, 90, 30);
    play_shaking_game(&twin, 90, 30);
    assert_near_vec3(pose_of(&paused, 1).position, pose_of(&twin, 1).position, 0);
    game_close(&paused);
    game_close(&twin);
}

Test(clocks, t5_steps_of_no_length_change_no_bit) {
    game paused;
    game twin;
    open_shaking_game(&paused);
    open_shaking_game(&twin);
    play_shaking_game(&paused, 0, 50);
    play_shaking_game(&twin, 0, 50);
    cr_assert(camrig_get_view(paused.world, 0).blending);
    for (int i = 0; i < 1000; i++) {
        camrig_step(paused.world, 0);
        cr_assert(game_digest(paused.world) == game_digest(twin.world) && camrig_get_events(paused.world).count == 0);
    }
    for (int frame = 50; frame < 120; frame++) {
        play_shaking_game(&paused, frame, 1);
        play_shaking_game(&twin, frame, 1);
        cr_assert(game_digest(paused.world) == game_digest(twin.world), "frame %d", frame);
    }
    game_close(&paused);
    game_close(&twin);
}
