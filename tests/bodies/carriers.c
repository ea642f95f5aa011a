#include "rig.h"

static camrig_pose sailing(double time) { return facing(camrig_v3(12 * time, 5 * sin(time), time), 25 * time, 0, 0); }

static camrig_pose pacing(double time) { return facing(camrig_v3(3 + 2 * sin(time), 2 * time, 0), 30 * time, 0, 0); }

static camrig_entity board(const rig *r) {
    camrig_entity ship = camrig_create_entity(r->world, "ship");
    assert_ok(r->world, camrig_set_carrier(r->world, r->hero, ship));
    return ship;
}

static void sail(rig *r, camrig_entity ship, camrig_pose deck, camrig_pose on_deck, double dt) {
    camrig_set_entity_pose(r->world, ship, deck.position, deck.rotation);
    rig_step_to(r, camrig_compose(deck, on_deck), dt);
}

Test(carriers, a_walk_on_a_deck_looks_as_it_does_on_land) {
    static const char *const presets[] = {"third_person", "shoulder", "first_person", "lock_on",
                                          "racing",       "top_down", "isometric"};
    for (size_t i = 0; i < CAMRIG_COUNT(presets); i++) {
        rig land = rig_start_preset(presets[i]);
        rig sea = rig_start_preset(presets[i]);
        camrig_entity ship = board(&sea);
        camrig_snap(land.world, land.camera);
        camrig_snap(sea.world, sea.camera);
        for (int frame = 0; frame < 240; frame++) {
            double dt = frame > 0 ? TICK : 0;
            camrig_view expected = rig_step_to(&land, pacing(frame * TICK), dt);
            sail(&sea, ship, sailing(frame * TICK), pacing(frame * TICK), dt);
            camrig_pose carried =
                camrig_compose(sailing(frame * TICK), (camrig_pose){expected.position, expected.rotation});
            cr_assert(camrig_distance(rig_view(&sea).position, carried.position) < 1e-5 &&
                          camrig_degrees_between(rig_view(&sea).rotation, carried.rotation) < 1e-3,
                      "%s, frame %d: %g m", presets[i], frame,
                      camrig_distance(rig_view(&sea).position, carried.position));
        }
        rig_end(&land);
        rig_end(&sea);
    }
}

Test(carriers, a_pushed_velocity_counts_over_the_deck) {
    rig r = rig_start_preset("third_person");
    camrig_entity train = board(&r);
    camrig_set_entity_velocity(r.world, r.hero, &(camrig_vec3){20, 0, 0});
    while (r.time < 4) {
        sail(&r, train, at(20 * (r.time + TICK), 0, 0), at(0, 0, 0), TICK);
    }
    assert_near(rig_angles(&r).yaw, 0, 0.5);
    rig_end(&r);
}

Test(carriers, a_deck_that_rocks_leaves_the_horizon_level) {
    rig r = rig_start_preset("third_person");
    camrig_entity ship = board(&r);
    while (r.time < 3) {
        sail(&r, ship, facing(camrig_v3(0, 0, 0), 0, 0, 20 * sin(3 * r.time)), at(2, 0, 0), TICK);
        assert_near(camrig_right(rig_view(&r).rotation).z, 0, 1e-9);
    }
    rig_end(&r);
}

/* The hero keeps pace with the train before stepping on and after stepping off, so only the camera could jerk. */
Test(carriers, stepping_on_and_off_changes_no_speed_suddenly) {
    rig r = rig_start("{'body': {'type': 'follow', 'damping': 'exponential', 'halflife': 0.3}}");
    camrig_entity train = camrig_create_entity(r.world, "train");
    double speed = 0;
    for (int frame = 1; frame <= 900; frame++) {
        bool aboard = frame > 300 && frame <= 600;
        double was = rig_view(&r).position.x;
        camrig_set_carrier(r.world, r.hero, aboard ? train : (camrig_entity){{0, 0}});
        sail(&r, train, at(8 * frame * TICK, 0, 0), at(0, 0, 0), TICK);
        double now = (rig_view(&r).position.x - was) / TICK;
        assert_at_most(fabs(now - speed), 0.8);
        speed = now;
        if (frame % 300 == 0) {
            assert_near(8 * frame * TICK - rig_view(&r).position.x, aboard ? 0 : 8 * 0.3 / LN2, 1e-3);
        }
    }
    rig_end(&r);
}

static double yaw_after_a_turn(const char *preset, const char *turns, bool steps_off) {
    rig r = rig_start_preset(preset);
    test_set(r.world, r.camera.id, "turn_with_carrier", "%s", turns);
    double start = rig_angles(&r).yaw;
    camrig_entity table = board(&r);
    while (r.time < 4) {
        sail(&r, table, facing(camrig_v3(0, 0, 0), 45 * camrig_clamp(r.time - 1, 0, 2), 0, 0), at(0, 0, 0), TICK);
    }
    if (steps_off) {
        camrig_destroy(r.world, table.id);
        rig_run(&r, NULL, 15, 60);
    }
    double yaw = camrig_wrap(rig_angles(&r).yaw - start);
    rig_end(&r);
    return yaw;
}

Test(carriers, a_player_keeps_the_turn_and_a_fixed_camera_gives_it_back) {
    assert_near(yaw_after_a_turn("third_person", "true", true), 90, 1e-6);
    assert_near(yaw_after_a_turn("isometric", "true", false), 90, 1e-6);
    assert_near(yaw_after_a_turn("isometric", "true", true), 0, 1e-5);
    assert_near(yaw_after_a_turn("isometric", "false", false), 0, 1e-9);
}

Test(carriers, an_entity_cannot_carry_itself) {
    rig r = rig_start("{}");
    cr_assert_eq(camrig_set_carrier(r.world, r.hero, r.hero), CAMRIG_INVALID);
    cr_assert_eq(camrig_set_carrier(r.world, (camrig_entity){{0, 0}}, r.hero), CAMRIG_STALE);
    rig_end(&r);
}
