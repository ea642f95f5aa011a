#include "rig.h"

#define BANDS                                                                                                          \
    "'low': {'radius': 2, 'height': -1}, 'mid': {'radius': 5, 'height': 1.5}, 'high': {'radius': 1, 'height': 8}"
#define RIGID "'type': 'dynamic_orbit', 'halflife': 0, 'orbit_halflife': 0"

static camrig_orbit_profile read_profile(camrig_value *fields) {
    camrig_world *world = camrig_create_world(NULL);
    camrig_orbit_profile profile;
    assert_ok(world, camrig_read_struct(world, &camrig_orbit_profile_type()->table, fields, NULL, &profile));
    camrig_free_json(fields);
    camrig_destroy_world(world);
    return profile;
}

static void assert_ring(camrig_orbit_band ring, double radius, double height, double tolerance) {
    assert_near_vec3(camrig_v3(ring.radius, 0, ring.height), camrig_v3(radius, 0, height), tolerance);
}

Test(orbit_profile, pitch_is_a_share_of_each_half) {
    camrig_orbit_profile straight = read_profile(test_json("{" BANDS ", 'roundness': 0}"));
    assert_ring(camrig_evaluate_orbit(&straight, -45, 60), 3.5, 0.25, 1e-9);
    assert_ring(camrig_evaluate_orbit(&straight, 45, 60), 3, 4.75, 1e-9);
    assert_ring(camrig_evaluate_orbit(&straight, 500, 60), 1, 8, 1e-9);
    camrig_orbit_profile round = read_profile(test_json("{" BANDS "}"));
    assert_ring(camrig_evaluate_orbit(&round, -45, 60), 4.138092, -0.421142, 2e-3);
}

Test(orbit_profile, a_curve_is_not_measured_by_length) {
    camrig_orbit_profile profile =
        read_profile(test_json("{" BANDS ", 'shaping': 'curve', 'curve': 'ease_in_quadratic'}"));
    assert_ring(camrig_evaluate_orbit(&profile, 45, 60), 1.25 + 0.25 * 3.5, 5.75 - 0.25 * 2, 1e-9);
}

Test(orbit_profile, any_bands_are_met_and_bound_the_radius) {
    test_rng rng = {3};
    for (int round = 0; round < 200; round++) {
        camrig_vec3 radii = camrig_add(test_point(&rng, 5), camrig_v3(5, 5, 5));
        camrig_vec3 heights = test_point(&rng, 9);
        camrig_orbit_profile profile = read_profile(
            test_json("{'low': {'radius': %.17g, 'height': %.17g}, 'mid': {'radius': %.17g, 'height': %.17g}, 'high': "
                      "{'radius': %.17g, 'height': %.17g}, 'roundness': %g, 'shaping': %d, 'curve': %d}",
                      radii.x, heights.x, radii.y, heights.y, radii.z, heights.z, test_uniform(&rng, 0, 1), round % 2,
                      (int)test_below(&rng, CAMRIG_CURVE_COUNT)));
        assert_ring(camrig_evaluate_orbit(&profile, -90, 60), radii.x, heights.x, 1e-9);
        assert_ring(camrig_evaluate_orbit(&profile, 0, 60), radii.y, heights.y, 1e-9);
        assert_ring(camrig_evaluate_orbit(&profile, 90, 60), radii.z, heights.z, 1e-9);
        for (int pitch = -90; pitch <= 90; pitch += 3) {
            assert_at_least(camrig_evaluate_orbit(&profile, pitch, 60).radius,
                            fmin(radii.x, fmin(radii.y, radii.z)) - 1e-9);
        }
    }
}

Test(orbit_profile, a_half_of_no_length_gives_mid_and_takes_no_time) {
    rig r = rig_start("{'body': {" RIGID
                      ", 'profile': {'low': {'radius': 5, 'height': 0}, 'roundness': 0}, 'pitch': -40}}");
    assert_near_vec3(rig_view(&r).position, camrig_v3(0, -5, 0), 1e-9);
    camrig_set_stick(r.world, r.camera, 0, 1);
    assert_near_vec3(rig_run(&r, NULL, 1, 60).position, camrig_v3(0, -4, 1.5), 1e-9);
    rig_end(&r);
}

Test(orbit_profile, an_end_on_the_mid_ring_makes_no_loop_in_any_shape) {
    const char *const shapes[] = {"'roundness': 0.5", "'roundness': 1", "'shaping': 'curve', 'curve': 'ease_out_back'"};
    for (size_t i = 0; i < CAMRIG_COUNT(shapes); i++) {
        rig r = rig_start("{'body': {" RIGID ", 'profile': {'high': {'radius': 5, 'height': 0}, %s}, 'pitch': 40}}",
                          shapes[i]);
        assert_near_vec3(rig_view(&r).position, camrig_v3(0, -5, 0), 1e-9);
        rig_end(&r);
    }
}

Test(orbit_profile, bands_without_a_field_of_view_take_the_lens) {
    rig r = rig_start("{'lens': {'fov': 50}, 'body': {" RIGID ", 'profile': {'high': {'fov': 70}}, 'pitch': 45}}");
    assert_near(rig_view(&r).lens.fov, 60, 1e-9);
    test_set(r.world, r.camera.id, "body.pitch", "-30");
    assert_near(rig_step(&r, TICK).lens.fov, 50, 1e-9);
    rig_end(&r);
}

Test(orbit, a_change_travels_on_the_arc_the_short_way) {
    rig r = rig_start("{'body': {'type': 'orbit', 'yaw': 140, 'pitch': 0, 'halflife': 0.2}}");
    test_set(r.world, r.camera.id, "body.yaw", "-140");
    assert_near_vec3(rig_run(&r, NULL, 0.2, 30).position, camrig_v3(-5, 0, 0), 1e-9);
    rig_end(&r);
}

Test(orbit, sits_at_its_angles) {
    rig r = rig_start("{'body': {'type': 'orbit', 'yaw': 0, 'pitch': 30, 'radius': 2, 'offset': [0, 0, 1]}}");
    assert_near_vec3(rig_view(&r).position, camrig_v3(sqrt(3), 0, 2), 1e-9);
    rig_end(&r);
}

Test(dynamic_orbit, the_stick_crosses_the_mid_band_at_one_speed) {
    rig r = rig_start("{'body': {'type': 'dynamic_orbit', 'profile': {" BANDS "}, 'pitch': -85, 'pitch_speed': 45}}");
    camrig_set_stick(r.world, r.camera, 0, 1);
    rig_run(&r, NULL, 0.5, 60);
    double first = rig_largest_jump(&r, NULL, TICK, 60).distance;
    while (r.time < 3) {
        assert_near(rig_largest_jump(&r, NULL, TICK, 60).distance / first, 1, 0.005);
    }
    assert_at_least(rig_orbit(&r).pitch, 20);
    rig_end(&r);
}

Test(dynamic_orbit, an_edit_of_a_shared_profile_glides) {
    rig r = rig_start("{'body': {'type': 'dynamic_orbit', 'orbit_halflife': 0.1}}");
    camrig_profile shared = camrig_create_profile(r.world, "orbit", "shared", NULL, NULL);
    test_set(r.world, r.camera.id, "body.profile", "'shared'");
    rig_step(&r, TICK);
    test_set(r.world, shared.id, "mid.radius", "9");
    assert_near(rig_run(&r, NULL, 0.1, 30).position.y, -7, 1e-9);
    rig_end(&r);
}

Test(dynamic_orbit, angles_can_be_read_and_set_at_any_time) {
    rig r = rig_make("{'body': {'type': 'dynamic_orbit', 'yaw': 30, 'pitch': 10}}");
    assert_near(rig_orbit(&r).yaw, 30, 0);
    assert_ok(r.world, camrig_set_orbit(r.world, r.camera, (camrig_orbit){90, 0, 2}));
    assert_near_vec3(rig_step(&r, TICK).position, camrig_v3(0, 10, 0), 1e-9);
    assert_ok(r.world, camrig_set_orbit(r.world, r.camera, (camrig_orbit){-170, 33, 0.5}));
    cr_assert(rig_step(&r, TICK).cut);
    camrig_snap(r.world, r.camera);
    rig_step(&r, TICK);
    camrig_orbit orbit = rig_orbit(&r);
    assert_near_vec3(camrig_v3(orbit.yaw, orbit.pitch, orbit.zoom), camrig_v3(-170, 33, 0.5), 1e-9);
    rig_end(&r);
}

/* Where a second camera with this body ends, after inheriting from one that follows at (4, 0, 2). */
static camrig_vec3 inherited_by(const char *body) {
    rig r = rig_start("{'priority': 1, 'body': {'type': 'follow', 'offset': [4, 0, 2]}, 'aim': 'look_at'}");
    test_set(r.world, camrig_settings(r.world), "blends", "{'default': {'time': 0.5, 'inherit': true}}");
    test_camera(r.world, "next", "{'priority': 2, 'target': 'hero', 'body': %s}", body);
    camrig_vec3 position = rig_run(&r, NULL, 4, 60).position;
    rig_end(&r);
    return position;
}

Test(inherit, each_body_takes_up_the_old_position) {
    assert_near_vec3(camrig_normalize(inherited_by("'dynamic_orbit'"), camrig_v3(0, 0, 0)),
                     camrig_v3(4 / sqrt(20), 0, 2 / sqrt(20)), 1e-6);
    assert_near_vec3(inherited_by("{'type': 'leading_follow', 'offset': [0, 0, 1.6]}"), camrig_v3(4, 0, 1.6), 1e-6);
    assert_near_vec3(inherited_by("{'type': 'track', 'mode': 'speed', 'speed': 0}"), camrig_v3(4, -6, 2), 1e-6);
    assert_near_vec3(inherited_by("'fly'"), camrig_v3(4, 0, 2), 1e-6);
    assert_near_vec3(inherited_by("{'type': 'shoulder', 'reach': 0, 'distance': 4.47213595}"), camrig_v3(4, 0, 2),
                     1e-6);
}

Test(orbit, its_angles_can_be_read_but_only_a_steered_stage_takes_them) {
    rig r = rig_start("{'body': {'type': 'orbit', 'yaw': 30}}");
    assert_near(rig_orbit(&r).yaw, 30, 0);
    cr_assert_eq(camrig_set_orbit(r.world, r.camera, (camrig_orbit){0, 0, 1}), CAMRIG_INVALID);
    test_set(r.world, r.camera.id, "aim", "'pan_tilt'");
    assert_ok(r.world, camrig_set_orbit(r.world, r.camera, (camrig_orbit){50, 0, 1}));
    rig_step(&r, TICK);
    assert_near(rig_orbit(&r).yaw, 50, 1e-9);
    rig_end(&r);
}
