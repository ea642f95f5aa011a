#include "rig.h"

static const char *const bodies[] = {"follow", "orbit", "dynamic_orbit", "leading_follow", "framing"};

/* A jump of 1.3 m that lasts a second, from t = 1. */
static camrig_pose jumping(double time) { return at(0, 0, camrig_max(5.2 * (time - 1) * (2 - time), 0)); }
static camrig_pose on_a_lift(double time) { return at(0, 0, 3 * camrig_max(time - 0.5, 0)); }
static camrig_pose uphill(double time) { return at(0, 5 * time, 5 * camrig_tan(20) * time); }

static rig start_body(size_t index) {
    return rig_start("{'body': {'type': '%s', 'platforms': {'enabled': true}}}", bodies[index]);
}

Test(ground, every_body_sits_out_a_jump_at_every_rate) {
    for (size_t i = 0; i < 3 * CAMRIG_COUNT(bodies); i++) {
        rig r = start_body(i / 3);
        assert_at_most(rig_largest_jump(&r, jumping, 3, i % 3 == 0 ? 20 : i % 3 == 1 ? 60 : 500).distance, 1e-9);
        rig_end(&r);
    }
}

Test(ground, a_lift_and_a_slope_are_no_jump) {
    for (size_t i = 0; i < 2 * CAMRIG_COUNT(bodies); i++) {
        rig_path *path = i % 2 ? on_a_lift : uphill;
        rig r = start_body(i / 2);
        rig plain = rig_start("{'body': '%s'}", bodies[i / 2]);
        while (r.time < 4) {
            double behind = rig_run(&plain, path, TICK, 60).position.z - rig_run(&r, path, TICK, 60).position.z;
            assert_between(behind, -1e-9, r.time < 2.5 ? 0.8 : 1e-3);
        }
        rig_end(&r);
        rig_end(&plain);
    }
}

Test(ground, a_new_floor_is_reached_smoothly) {
    for (size_t i = 0; i < CAMRIG_COUNT(bodies); i++) {
        rig r = start_body(i);
        double height = rig_view(&r).position.z;
        rig_run(&r, jumping, 1.7, 60);
        assert_at_most(rig_largest_jump(&r, NULL, 5, 60).distance, 0.13);
        assert_near(rig_view(&r).position.z, height + jumping(1.7).position.z, 1e-6);
        rig_end(&r);
    }
}

Test(ground, the_chase_preset_keeps_to_the_floor_that_the_game_reports) {
    rig r = rig_start_preset("third_person");
    camrig_view start = rig_view(&r);
    while (r.time < 3) {
        camrig_set_grounded(r.world, r.hero, jumping(r.time + TICK).position.z == 0);
        camrig_view view = rig_run(&r, jumping, TICK, 60);
        assert_near_vec3(view.position, start.position, 0.1);
        assert_at_most(camrig_degrees_between(view.rotation, start.rotation), 8);
    }
    rig_end(&r);
}

Test(ground, the_resting_pitch_follows_a_slope) {
    rig r = rig_start_preset("third_person");
    test_set(r.world, r.camera.id, "body.halflife", "0");
    double level = rig_angles(&r).pitch;
    camrig_set_grounded(r.world, r.hero, true);
    rig_run(&r, uphill, 15, 60);
    assert_near(rig_angles(&r).pitch, level + 0.6 * 20, 0.01);
    rig_end(&r);
}

static camrig_pose falling(double time) { return at(0, 0, -5 * time * time); }

/* How far below the hero the screen reaches, after a fall of 20 m. */
static double depth_shown(const char *preset, bool with_lead) {
    rig r = rig_start_preset(preset);
    if (!with_lead) {
        test_set(r.world, r.camera.id, "body.platforms.fall_lead", "0");
    }
    camrig_set_grounded(r.world, r.hero, false);
    rig_run(&r, falling, 2, 60);
    cr_assert(camrig_world_to_screen(r.world, 0, camrig_v3(0, 0, -19)).visible);
    double depth = 0;
    while (depth < 30 && camrig_world_to_screen(r.world, 0, camrig_v3(0, 0, -20.1 - depth)).visible) {
        depth += 0.1;
    }
    rig_end(&r);
    return depth;
}

Test(ground, a_long_fall_shows_the_landing) {
    assert_at_least(depth_shown("third_person", true), depth_shown("third_person", false) + 3);
    assert_at_least(depth_shown("side_scroller", true), depth_shown("side_scroller", false) + 3);
}
