/* Parents, and what the game pushes. */
#include "lot.h"

TestSuite(entities, LOT_FIXTURE);

static camrig_quat yawed(double degrees) { return camrig_from_angles((camrig_angles){degrees, 0}); }

Test(entities, a_child_is_measured_in_its_parent) {
    test_entity(world, "arm", "{'parent': 'hero', 'position': [0, 2, 0], 'yaw': 90}");
    camrig_entity hand = test_entity(world, "hand", "{'parent': 'arm', 'position': [0, 1, 0]}");
    camrig_set_entity_pose(world, hero, camrig_v3(10, 0, 0), yawed(90));
    assert_near_vec3(position_of(hand), camrig_v3(8, -1, 0), 1e-12);
    test_set(world, hand.id, "parent", "null");
    assert_near_vec3(position_of(hand), camrig_v3(0, 1, 0), 0);
}

Test(entities, a_cycle_is_refused) {
    test_entity(world, "arm", "{'parent': 'hero'}");
    test_entity(world, "hand", "{'parent': 'arm'}");
    assert_fails(test_try_set(world, hero.id, "parent", "'hero'"), CAMRIG_INVALID, "parent");
    assert_fails(test_try_set(world, hero.id, "", "{'parent': 'hand', 'position': [1, 1, 1]}"), CAMRIG_INVALID,
                 "parent");
    assert_near_vec3(position_of(hero), camrig_v3(0, 0, 0), 0);
}

Test(entities, depth_is_bounded_from_either_end) {
    camrig_entity last = hero;
    for (int depth = 1; depth <= CAMRIG_MAX_DEPTH; depth++) {
        camrig_entity child = entity_at(NULL, camrig_v3(1, 0, 0));
        assert_ok(world, camrig_set_reference(world, child.id, "parent", last.id));
        last = child;
    }
    assert_near(position_of(last).x, CAMRIG_MAX_DEPTH, 0);
    camrig_entity extra = camrig_create_entity(world, NULL);
    assert_fails(camrig_set_reference(world, extra.id, "parent", last.id), CAMRIG_LIMIT, "parent");
    assert_fails(camrig_set_reference(world, hero.id, "parent", extra.id), CAMRIG_LIMIT, "parent");
}

Test(entities, orphans_stay_where_they_are) {
    camrig_entity children[3];
    for (int i = 0; i < 3; i++) {
        children[i] = test_entity(world, NULL, "{'parent': 'hero', 'position': [0, %d, 0]}", i);
    }
    camrig_set_entity_pose(world, hero, camrig_v3(10, 0, 0), yawed(90));
    camrig_destroy(world, children[1].id);
    camrig_destroy(world, hero.id);
    assert_near_vec3(position_of(children[0]), camrig_v3(10, 0, 0), 1e-12);
    assert_near_vec3(position_of(children[2]), camrig_v3(8, 0, 0), 1e-12);
}

Test(entities, a_camera_s_child_follows_its_desired_pose_and_outlives_it) {
    camrig_camera camera =
        test_camera(world, "eye", "{'position': [0, 0, 5], 'yaw': 90, 'additives': ['perlin_noise']}");
    camrig_entity lamp = test_entity(world, NULL, "{'parent': 'eye', 'position': [0, 2, 0]}");
    run(0.5);
    assert_near_vec3(position_of(lamp), camrig_v3(-2, 0, 5), 1e-12);
    camrig_destroy(world, camera.id);
    assert_near_vec3(position_of(lamp), camrig_v3(-2, 0, 5), 1e-12);
}

Test(entities, t9_a_bad_push_is_refused_and_the_next_good_one_counts) {
    const camrig_vec3 bad = {0, NAN, 0};
    const camrig_vec3 good = {1, 2, 3};
    test_camera(world, NULL, "{'target': 'hero', 'body': {'type': 'follow', 'halflife': 0}}");
    assert_fails(camrig_set_entity_pose(world, hero, bad, camrig_identity()), CAMRIG_INVALID, "position");
    assert_fails(camrig_set_entity_position(world, hero, camrig_v3(1e13, 0, 0)), CAMRIG_INVALID, "position");
    assert_fails(camrig_set_entity_pose(world, hero, good, camrig_q(0, 0, 0, 0)), CAMRIG_INVALID, "rotation");
    assert_fails(camrig_teleport_entity(world, hero, good, camrig_q(INFINITY, 0, 0, 1)), CAMRIG_INVALID, "rotation");
    assert_fails(camrig_push_entity_sample(world, hero, NAN, good, camrig_identity()), CAMRIG_INVALID, "time");
    assert_fails(camrig_set_entity_velocity(world, hero, &bad), CAMRIG_INVALID, "velocity");
    run(FRAME);
    assert_near_vec3(shown().position, camrig_v3(0, 0, 0), 0);
    assert_ok(world, camrig_set_entity_pose(world, hero, good, camrig_q(0, 0, 3, 3)));
    run(FRAME);
    assert_near_vec3(shown().position, good, 0);
    camrig_pose pose;
    camrig_get_entity_pose(world, hero, &pose);
    assert_near_rotation(pose.rotation, yawed(90), 1e-10);
}

Test(entities, samples_are_interpolated_one_behind) {
    camrig_push_entity_sample(world, hero, 0, camrig_v3(0, 0, 0), yawed(0));
    assert_near(position_of(hero).x, 0, 0);
    for (int i = 1; i <= 4; i++) {
        camrig_push_entity_sample(world, hero, i, camrig_v3(10 * i, 0, 0), yawed(10 * i));
    }
    const double times[] = {0, 3.5, 4.25, 9};
    const double places[] = {20, 25, 32.5, 40};
    for (size_t i = 0; i < CAMRIG_COUNT(times); i++) {
        camrig_pose pose;
        camrig_set_time(world, times[i]);
        camrig_get_entity_pose(world, hero, &pose);
        assert_near(pose.position.x, places[i], 1e-12);
        assert_near_rotation(pose.rotation, yawed(places[i]), 1e-9);
    }
    camrig_push_entity_sample(world, hero, 3, camrig_v3(-5, 0, 0), yawed(0));
    assert_near(position_of(hero).x, -5, 0);
    camrig_set_time(world, 3.5);
    camrig_teleport_entity(world, hero, camrig_v3(99, 0, 0), yawed(0));
    assert_near(position_of(hero).x, 99, 0);
}

Test(entities, a_teleport_of_any_ancestor_snaps_the_camera) {
    test_entity(world, "head", "{'parent': 'hero', 'position': [0, 0, 2]}");
    test_camera(world, NULL, "{'target': 'head', 'body': {'type': 'follow', 'halflife': 1}}");
    run(FRAME);
    camrig_teleport_entity(world, hero, camrig_v3(1000, 0, 0), camrig_identity());
    run(FRAME);
    cr_assert(shown().cut);
    assert_near_vec3(shown().position, camrig_v3(1000, 0, 2), 0);
    run(FRAME);
    cr_assert(!shown().cut);
}

Test(entities, pushes_and_reads_use_the_world_s_axes_and_units) {
    camrig_world *unreal = test_world_in(CAMRIG_UNREAL, 100);
    camrig_entity pawn = camrig_create_entity(unreal, "pawn");
    camrig_camera camera = test_camera(unreal, NULL,
                                       "{'target': 'pawn', 'body': {'type': 'follow', 'offset': [-500, 0, 0], "
                                       "'offset_relative': true}, 'aim': 'look_at'}");
    camrig_quat right_turn = camrig_axis_angle(camrig_v3(0, 0, 1), 90);
    camrig_set_entity_pose(unreal, pawn, camrig_v3(100, 200, 300), right_turn);
    test_steps(unreal, 1, FRAME);
    camrig_view view = camrig_get_view(unreal, 0);
    camrig_camera_state state;
    camrig_get_camera(unreal, camera, &state);
    camrig_get_camera_pose(unreal, camera, &state.final);
    assert_near_vec3(view.position, camrig_v3(100, -300, 300), 1e-9);
    assert_near_vec3(state.final.position, view.position, 0);
    assert_near_rotation(view.rotation, right_turn, 1e-9);
    assert_near(view.lens.near_plane, 10, 1e-12);
    assert_near(state.target_distance, 500, 1e-9);
    camrig_destroy_world(unreal);
}
