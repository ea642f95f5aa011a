#include "cast.h"

static camrig_world *world_with_director(const char *fields) {
    camrig_world *world = world_with_cameras();
    test_camera(world, "director",
                "{'target': 'hero', 'additives': [{'type': 'best_shot', 'cameras': ['a', 'b', 'c'], %s}]}", fields);
    return world;
}

static camrig_collider block(camrig_world *world, double x, double y) {
    return camrig_add_box(world, camrig_v3(x - 1, y - 1, 0), camrig_v3(x + 1, y + 1, 4), 1);
}

Test(best_shot, starts_on_the_first_clear_shot) {
    camrig_world *world = world_with_director("'casts': 1");
    block(world, 0, -3);
    block(world, 3, 0);
    test_steps(world, 1, 0);
    assert_showing(world, "c");
    camrig_destroy_world(world);
}

Test(best_shot, leaves_after_the_delay_and_returns_after_the_minimum_time) {
    camrig_world *world = world_with_director("'casts': 3, 'delay': 0.5, 'min_time': 2");
    test_steps(world, 200, FRAME);
    camrig_collider wall = block(world, 0, -3);
    test_steps(world, 30, FRAME);
    assert_showing(world, "a");
    test_steps(world, 1, FRAME);
    assert_showing(world, "b");
    camrig_remove_collider(world, wall);
    test_steps(world, 119, FRAME);
    assert_showing(world, "b");
    test_steps(world, 1, FRAME);
    assert_showing(world, "a");
    camrig_destroy_world(world);
}

Test(best_shot, passing_posts_cause_no_switch) {
    camrig_world *world = world_with_director("'min_time': 0");
    test_steps(world, 1, 0);
    for (int post = 0; post < 10; post++) {
        camrig_collider collider = block(world, 0, -3);
        test_steps(world, 10, FRAME);
        assert_showing(world, "a");
        camrig_remove_collider(world, collider);
        test_steps(world, 10, FRAME);
    }
    camrig_destroy_world(world);
}

Test(best_shot, a_blocked_shot_is_left_even_while_its_rivals_flicker) {
    camrig_world *world = world_with_director("'min_time': 0");
    test_steps(world, 1, 0);
    block(world, 0, -3);
    for (int post = 0; post < 3; post++) {
        camrig_collider collider = block(world, 3, 0);
        test_steps(world, 5, FRAME);
        camrig_remove_collider(world, collider);
        test_steps(world, 5, FRAME);
    }
    cr_assert_str_neq(showing(world, 0), "a");
    camrig_destroy_world(world);
}

Test(best_shot, with_no_clear_shot_it_stays) {
    camrig_world *world = world_with_director("'min_time': 0");
    block(world, 0, -3);
    test_steps(world, 1, 0);
    block(world, 3, 0);
    block(world, 0, 3);
    test_steps(world, 100, FRAME);
    assert_showing(world, "b");
    camrig_destroy_world(world);
}

Test(best_shot, a_target_off_screen_is_not_seen) {
    camrig_world *world = world_with_director("'min_time': 0");
    test_set(world, camera_named(world, "a"), "aim", "null");
    test_steps(world, 1, 0);
    assert_showing(world, "a");
    test_set(world, camera_named(world, "a"), "yaw", "50");
    test_steps(world, 30, FRAME);
    assert_showing(world, "b");
    camrig_destroy_world(world);
}

Test(best_shot, can_prefer_a_distance_without_dithering) {
    camrig_world *world = world_with_director("'ideal_distance': 18, 'min_time': 0, 'delay': 0");
    test_steps(world, 1, 0);
    assert_showing(world, "b");
    test_set(world, camera_named(world, "director"), "additives[0].ideal_distance", "14");
    test_steps(world, 5, FRAME);
    assert_showing(world, "b");
    test_set(world, camera_named(world, "director"), "additives[0].ideal_distance", "13");
    test_steps(world, 5, FRAME);
    assert_showing(world, "a");
    camrig_destroy_world(world);
}

Test(best_shot, keeps_to_its_budget) {
    camrig_world *world = world_with_director("'casts': 1");
    test_steps(world, 1, 0);
    uint64_t before = camrig_get_cast_count(world);
    test_steps(world, 90, FRAME);
    test_steps(world, 10, 0);
    cr_assert_eq(camrig_get_cast_count(world) - before, 90);
    camrig_destroy_world(world);
}

Test(best_shot, leaves_a_destroyed_camera_at_once) {
    camrig_world *world = world_with_director("'min_time': 9");
    test_steps(world, 5, FRAME);
    camrig_destroy(world, camera_named(world, "a"));
    test_steps(world, 1, FRAME);
    assert_showing(world, "b");
    camrig_destroy_world(world);
}

Test(best_shot, being_judged_does_not_disturb_the_camera_that_is_showing) {
    camrig_world *worlds[] = {world_with_director("'casts': 1"), world_with_cameras()};
    camrig_set_enabled(worlds[1], camrig_as_camera(camera_named(worlds[1], "a")), true);
    for (int i = 0; i < 2; i++) {
        camrig_id a = camera_named(worlds[i], "a");
        test_set(worlds[i], a, "body", "'dynamic_orbit'");
        test_steps(worlds[i], 1, 0);
        camrig_set_stick(worlds[i], camrig_as_camera(a), 0.5, 0);
        test_steps(worlds[i], 50, FRAME);
    }
    assert_near_vec3(camrig_get_view(worlds[0], 0).position, camrig_get_view(worlds[1], 0).position, 0);
    camrig_destroy_world(worlds[0]);
    camrig_destroy_world(worlds[1]);
}
