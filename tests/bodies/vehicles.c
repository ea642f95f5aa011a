#include "rig.h"

#define CHASE                                                                                                          \
    "'body': {'type': 'follow', 'offset': [0, -8, 2], 'halflife': 0.03}, 'aim': {'type': 'look_at', 'halflife': 0}"
#define ALIGNED(to) "{" CHASE ", 'additives': [{'type': 'align', 'to': '" to "'}]}"

Test(align, heading_lags_a_steady_turn_by_the_dampers_lag) {
    rig r = rig_start("{'additives': [{'type': 'align', 'halflife': 0.1}]}");
    assert_near_rotation(rig_run(&r, path_circle, 12, 60).rotation, path_circle(12 - 0.1 / LN2).rotation, 1e-6);
    rig_end(&r);
}

Test(align, a_looping_aircraft_does_not_flip) {
    const char *rigs[] = {ALIGNED("rotation"), ALIGNED("velocity")};
    for (size_t i = 0; i < CAMRIG_COUNT(rigs); i++) {
        rig r = rig_start("%s", rigs[i]);
        assert_at_most(rig_largest_jump(&r, path_loop, 3, 60).degrees, 1.5);
        assert_at_most(camrig_up(rig_view(&r).rotation).z, -0.8);
        assert_at_most(rig_largest_jump(&r, path_loop, 6, 60).degrees, 1.5);
        assert_at_least(camrig_up(rig_view(&r).rotation).z, 0.9);
        rig_end(&r);
    }
}

Test(align, heading_stays_upright_through_a_loop) {
    rig r = rig_start("{'additives': [{'type': 'align', 'halflife': 0}]}");
    assert_at_most(rig_largest_jump(&r, path_loop, 3, 60).degrees, 5 + 1e-6);
    assert_near(camrig_up(rig_view(&r).rotation).z, 1, 1e-9);
    rig_end(&r);
}

static camrig_pose spiral(double time) {
    camrig_vec3 position = path_circle(time).position;
    return at(position.x, position.y, 3 * fmin(time, 10));
}

Test(align, velocity_rights_itself_after_a_climbing_turn) {
    rig r = rig_start("{'additives': [{'type': 'align', 'to': 'velocity'}]}");
    assert_near(camrig_to_euler(rig_run(&r, spiral, 10, 60).rotation, NULL).pitch, 26.5, 1.5);
    assert_near(camrig_right(rig_run(&r, spiral, 6, 60).rotation).z, 0, 1e-3);
    rig_end(&r);
}

static camrig_pose sliding_east(double time) { return at(5 * time, 0, time); }

Test(align, travel_ignores_the_facing_and_holds_at_rest) {
    rig r = rig_start("{'additives': [{'type': 'align', 'to': 'travel'}]}");
    camrig_quat east = camrig_from_angles((camrig_angles){-90, 0});
    assert_near_rotation(rig_run(&r, sliding_east, 6, 60).rotation, east, 1e-6);
    assert_near_rotation(rig_run(&r, NULL, 2, 60).rotation, east, 1e-6);
    rig_end(&r);
}

Test(align, each_mode_takes_one_path_at_every_rate) {
    const char *rigs[] = {ALIGNED("heading"), ALIGNED("travel"), ALIGNED("velocity"), ALIGNED("rotation")};
    for (size_t i = 0; i < CAMRIG_COUNT(rigs); i++) {
        rig_jump gap = rig_rate_gap(rigs[i], path_circle, 6);
        assert_at_most(gap.distance, 0.01);
        assert_at_most(gap.degrees, 0.05);
    }
}

Test(up_direction, turns_over_smoothly_and_takes_the_rig_along) {
    rig r = rig_start("{" CHASE ", 'additives': ['up_direction']}");
    test_set(r.world, r.camera.id, "additives[0].direction", "[0, 0, -9.8]");
    assert_at_most(rig_largest_jump(&r, NULL, 8, 60).degrees, 11);
    assert_near_vec3(rig_view(&r).position, camrig_v3(0, -8, -2), 1e-6);
    assert_at_most(camrig_up(rig_view(&r).rotation).z, -0.9);
    test_set(r.world, r.camera.id, "additives[0].direction", "[0, 0, 0]");
    assert_at_most(rig_largest_jump(&r, NULL, 1, 60).degrees, 1e-6);
    rig_end(&r);
}

/* Forward from the top of a planet of 50 m, and over its far pole. */
static camrig_pose round_the_planet(double time) {
    camrig_vec3 position = path_loop(time).position;
    return at(0, position.y, -position.z);
}

Test(up_direction, goes_round_a_planet_without_a_spin) {
    rig r = rig_make("{'body': {'type': 'dynamic_orbit', 'halflife': 0}, 'aim': 'look_at'}");
    test_entity(r.world, "planet", "{'position': [0, 0, -50]}");
    test_set(r.world, r.camera.id, "additives",
             "[{'type': 'up_direction', 'source': 'planet', 'planet': 'planet', 'halflife': 0}]");
    rig_step(&r, 0);
    assert_at_most(rig_largest_jump(&r, round_the_planet, 3, 60).degrees, 1 + 1e-6);
    assert_near_vec3(rig_view(&r).position, camrig_v3(0, 5, -100), 1e-6);
    assert_near_vec3(camrig_up(rig_view(&r).rotation), camrig_v3(0, 0, -1), 1e-6);
    rig_end(&r);
}

#define KICK "{'additives': [{'type': 'speed_fov', 'max_speed': 60, 'kick': 30, 'halflife': 0.2}]}"

Test(speed_fov, f9_a_jittering_speed_does_not_ripple_the_lens) {
    rig r = rig_start(KICK);
    double y = 0;
    double least = INFINITY;
    double most = 0;
    for (int frame = 0; frame < 400; frame++) {
        y += (frame % 2 ? 29 : 31) / 50.0;
        double fov = rig_step_to(&r, at(0, y, 0), 0.02).lens.fov;
        least = frame < 200 ? least : fmin(least, fov);
        most = fmax(most, fov);
    }
    assert_near(least, 75, 0.1);
    assert_at_most(most - least, 0.1);
    rig_end(&r);
}

Test(speed_fov, comfort_scales_the_kick) {
    rig r = rig_make(KICK);
    test_set(r.world, camrig_view_id(r.world, 0), "comfort", "0.5");
    camrig_set_entity_velocity(r.world, r.hero, &(camrig_vec3){0, 500, 0});
    assert_near(rig_step(&r, 0).lens.fov, 75, 1e-9);
    rig_end(&r);
}

Test(align, starts_each_tick_from_the_cameras_own_frame_and_gives_it_back) {
    rig r = rig_make("{'additives': [{'type': 'up_direction', 'direction': [1, 0, 0]}, 'align']}");
    camrig_quat own = camrig_from_angles((camrig_angles){90, 0});
    assert_ok(r.world, camrig_set_frame(r.world, r.camera, own));
    assert_near_vec3(camrig_up(rig_run(&r, NULL, 1, 60).rotation), camrig_v3(0, 1, 0), 1e-9);
    test_set(r.world, r.camera.id, "additives", "[]");
    assert_near_rotation(rig_step(&r, TICK).rotation, own, 1e-9);
    rig_end(&r);
}

static camrig_pose wobbling(double time) {
    return facing(camrig_v3(0, 0, 0), 0, 30 * sin(2 * time), 30 * cos(2 * time));
}

Test(up_direction, a_wobbling_up_twists_the_frame_alike_at_every_rate) {
    assert_at_most(rig_rate_gap("{'additives': [{'type': 'up_direction', 'source': 'target'}]}", wobbling, 10).degrees,
                   0.2);
}
