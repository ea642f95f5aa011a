#include "cast.h"

static camrig_id add_mix(camrig_world *world, double a, double b, double c) {
    return test_camera(world, "mix",
                       "{'target': 'hero', 'body': {'type': 'mix', 'halflife': 0.25, 'cameras': [{'camera': 'a',"
                       " 'weight': %g}, {'camera': 'b', 'weight': %g}, {'camera': 'c', 'weight': %g}]}}",
                       a, b, c)
        .id;
}

static void set_weights(camrig_world *world, double a, double b, double c) {
    const double weights[] = {a, b, c};
    const char *const paths[] = {"body.cameras[0].weight", "body.cameras[1].weight", "body.cameras[2].weight"};
    for (size_t i = 0; i < CAMRIG_COUNT(paths); i++) {
        assert_ok(world, camrig_set_number(world, camera_named(world, "mix"), paths[i], weights[i]));
    }
}

static camrig_vec3 position_after(camrig_world *world, int frames, double dt) {
    test_steps(world, frames, dt);
    return camrig_get_view(world, 0).position;
}

Test(mix, is_the_weighted_mean_of_positions_and_lenses) {
    camrig_world *world = world_with_cameras();
    test_set(world, camera_named(world, "b"), "lens.fov", "20");
    add_mix(world, 3, 1, 0);
    assert_near_vec3(position_after(world, 1, 0), camrig_v3(5, -7.5, 1.5), 1e-9);
    assert_near(camrig_get_view(world, 0).lens.fov, 50, 1e-9);
    camrig_destroy_world(world);
}

Test(mix, a_subject_that_all_centre_stays_centred_and_level) {
    test_rng rng = {5};
    for (int round = 0; round < 50; round++) {
        camrig_world *world = world_with_cameras();
        for (char name[] = "a"; name[0] <= 'c'; name[0]++) {
            camrig_vec3 at = {test_uniform(&rng, 2, 20), test_uniform(&rng, -20, 20), test_uniform(&rng, -9, 9)};
            camrig_set_vector(world, camera_named(world, name), "position", at);
        }
        add_mix(world, test_uniform(&rng, 0, 1), test_uniform(&rng, 0, 1), test_uniform(&rng, 0, 1));
        camrig_vec3 sight = camrig_sub(camrig_v3(0, 0, 1.5), position_after(world, 1, 0));
        camrig_quat centred = camrig_from_angles(camrig_angles_toward(sight, (camrig_angles){0, 0}));
        assert_near_rotation(camrig_get_view(world, 0).rotation, centred, 1e-6);
        camrig_destroy_world(world);
    }
}

Test(mix, one_camera_alone_is_that_camera_with_its_roll_and_shake) {
    const double pitches[] = {0, 35, -90};
    for (size_t i = 0; i < CAMRIG_COUNT(pitches); i++) {
        camrig_world *world = world_with_cameras();
        camrig_camera a = camrig_as_camera(camera_named(world, "a"));
        test_set(world, a.id, "",
                 "{'enabled': false, 'yaw': 130, 'pitch': %g, 'lens': {'roll': 25}, 'additives': [{'type':"
                 " 'perlin_noise', 'profile': {'pitch': [{'amplitude': 3}], 'yaw': [{'amplitude': 3}]}}]}",
                 pitches[i]);
        add_mix(world, 2, 0, 0);
        for (int frame = 0; frame < 100; frame++) {
            camrig_pose pose;
            test_steps(world, 1, FRAME);
            camrig_get_camera_pose(world, a, &pose);
            assert_near_rotation(camrig_get_view(world, 0).rotation, pose.rotation, 1e-6);
        }
        camrig_destroy_world(world);
    }
}

Test(mix, a_new_weight_is_halfway_in_after_the_half_life_at_any_rate) {
    const int rates[] = {20, 240};
    for (size_t i = 0; i < CAMRIG_COUNT(rates); i++) {
        camrig_world *world = world_with_cameras();
        add_mix(world, 1, 0, 0);
        test_steps(world, 1, 0);
        set_weights(world, 0, 50, 0);
        assert_near_vec3(position_after(world, 1, 0), camrig_v3(0, -10, 1.5), 0);
        assert_near_vec3(position_after(world, rates[i] / 4, 1.0 / rates[i]), camrig_v3(10, -5, 1.5), 1e-9);
        camrig_destroy_world(world);
    }
}

Test(mix, does_not_flip_between_cameras_that_face_each_other) {
    for (int height = 0; height <= 6; height += 3) {
        camrig_world *world = world_with_cameras();
        test_set(world, camera_named(world, "a"), "position", "[0, -10, %g]", 1.5 + height);
        add_mix(world, 1, 0, 0);
        test_steps(world, 1, 0);
        set_weights(world, 0, 0, 1);
        for (int frame = 0; frame < 600; frame++) {
            camrig_quat before = camrig_get_view(world, 0).rotation;
            test_steps(world, 1, FRAME);
            camrig_view view = camrig_get_view(world, 0);
            cr_assert_not(view.cut);
            assert_at_most(camrig_degrees_between(before, view.rotation), height ? 20 : 5.01);
            assert_near(camrig_right(view.rotation).z, 0, 1e-9);
        }
        assert_near_rotation(camrig_get_view(world, 0).rotation, camrig_from_angles((camrig_angles){180, 0}), 1e-6);
        camrig_destroy_world(world);
    }
}

Test(mix, a_destroyed_or_unlisted_camera_fades_out) {
    for (int destroyed = 0; destroyed < 2; destroyed++) {
        camrig_world *world = world_with_cameras();
        camrig_id mix = add_mix(world, 1, 1, 0);
        test_steps(world, 1, 0);
        assert_ok(world, destroyed ? camrig_destroy(world, camera_named(world, "a"))
                                   : camrig_remove(world, mix, "body.cameras[0]"));
        assert_near_vec3(position_after(world, 15, FRAME), camrig_v3(15, -2.5, 1.5), 1e-9);
        assert_near_vec3(position_after(world, 600, FRAME), camrig_v3(20, 0, 1.5), 1e-9);
        camrig_destroy_world(world);
    }
}

Test(mix, holds_while_all_weights_are_zero_and_lets_unused_cameras_sleep) {
    camrig_world *world = world_with_cameras();
    camrig_camera_state c;
    add_mix(world, 1, 1, 0);
    test_steps(world, 1, 0);
    set_weights(world, 0, 0, 0);
    assert_near_vec3(position_after(world, 60, FRAME), camrig_v3(10, -5, 1.5), 1e-9);
    camrig_get_camera(world, camrig_as_camera(camera_named(world, "c")), &c);
    cr_assert_eq(c.execution, CAMRIG_ASLEEP);
    camrig_destroy_world(world);
}

Test(mix, a_cut_in_a_mixed_camera_is_a_cut) {
    camrig_world *world = world_with_cameras();
    add_mix(world, 1, 1, 0);
    test_steps(world, 5, FRAME);
    camrig_snap(world, camrig_as_camera(camera_named(world, "b")));
    test_steps(world, 1, FRAME);
    cr_assert(camrig_get_view(world, 0).cut);
    camrig_destroy_world(world);
}

Test(mix, collision_after_it_keeps_the_mean_out_of_a_wall) {
    camrig_world *world = world_with_cameras();
    camrig_add_box(world, camrig_v3(8, -7, 0), camrig_v3(12, -3, 4), 1);
    test_set(world, add_mix(world, 1, 1, 0), "additives", "['collision']");
    camrig_vec3 position = position_after(world, 30, FRAME);
    assert_between(position.x, 7, 7.85);
    assert_near(position.y, -position.x / 2, 1e-9);
    camrig_destroy_world(world);
}

Test(mix, mixes_what_a_chooser_shows_and_survives_a_circle) {
    camrig_world *world = world_with_cameras();
    camrig_id mix = add_mix(world, 1, 0, 1);
    test_set(world, camera_named(world, "a"), "additives", "[{'type': 'by_state', 'fallback': 'b'}]");
    assert_near_vec3(position_after(world, 1, FRAME), camrig_v3(10, 2.5, 1.5), 1e-9);
    test_set(world, camera_named(world, "c"), "body", "{'type': 'mix', 'cameras': [{'camera': 'mix'}]}");
    test_set(world, mix, "body.cameras[+]", "{'camera': 'mix'}");
    assert_near_vec3(position_after(world, 5, FRAME), camrig_v3(10, 2.5, 1.5), 1e-9);
    camrig_destroy_world(world);
}

Test(mix, an_origin_shift_reaches_a_camera_that_is_fading_out) {
    camrig_world *world = world_with_cameras();
    add_mix(world, 1, 1, 0);
    test_steps(world, 1, 0);
    camrig_destroy(world, camera_named(world, "a"));
    test_steps(world, 5, FRAME);
    assert_ok(world, camrig_shift_origin(world, camrig_v3(-4096, 0, 0)));
    assert_near_vec3(position_after(world, 10, FRAME), camrig_v3(15 - 4096, -2.5, 1.5), 1e-9);
    camrig_destroy_world(world);
}
