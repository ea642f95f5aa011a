#include "cast.h"

static camrig_world *world_by_state(const char *aim_times) {
    camrig_world *world = world_with_cameras();
    test_camera(world, "player",
                "{'additives': [{'type': 'by_state', 'state': 'walk', 'fallback': 'c', 'cameras':"
                " [{'state': 'walk', 'camera': 'a'}, {'state': 'aim', 'camera': 'b', %s}]}]}",
                aim_times);
    test_steps(world, 1, 0);
    return world;
}

static void play(camrig_world *world, const char *state, int frames) {
    for (int i = 0; i < frames; i++) {
        assert_ok(world, camrig_set_text(world, camera_named(world, "player"), "additives[0].state", state));
        test_steps(world, 1, FRAME);
        test_steps(world, 1, 0);
    }
}

Test(by_state, shows_the_camera_of_the_state_or_the_fallback) {
    camrig_world *world = world_by_state("'delay': 0");
    assert_showing(world, "a");
    play(world, "aim", 1);
    assert_showing(world, "b");
    play(world, "swim", 1);
    assert_showing(world, "c");
    camrig_destroy_world(world);
}

Test(by_state, a_state_must_last_for_its_delay) {
    camrig_world *world = world_by_state("'delay': 0.5");
    play(world, "aim", 29);
    play(world, "walk", 1);
    play(world, "aim", 30);
    assert_showing(world, "a");
    play(world, "aim", 1);
    assert_showing(world, "b");
    camrig_destroy_world(world);
}

Test(by_state, a_camera_stays_for_its_minimum_time) {
    camrig_world *world = world_by_state("'min_time': 1");
    play(world, "aim", 1);
    play(world, "walk", 59);
    assert_showing(world, "b");
    play(world, "walk", 1);
    assert_showing(world, "a");
    camrig_destroy_world(world);
}

Test(by_state, a_snap_does_not_wait) {
    camrig_world *world = world_by_state("'delay': 5");
    camrig_snap(world, camrig_as_camera(camera_named(world, "player")));
    play(world, "aim", 1);
    assert_showing(world, "b");
    camrig_destroy_world(world);
}

Test(by_state, leaves_a_destroyed_camera_at_once) {
    camrig_world *world = world_by_state("'min_time': 9");
    play(world, "aim", 1);
    camrig_destroy(world, camera_named(world, "b"));
    test_steps(world, 1, FRAME);
    assert_showing(world, "c");
    camrig_destroy(world, camera_named(world, "c"));
    test_steps(world, 1, FRAME);
    assert_showing(world, "player");
    cr_assert_eq(test_count_events(world, CAMRIG_EVENT_DIAGNOSTIC), 1);
    camrig_destroy_world(world);
}

Test(by_state, the_chosen_camera_takes_the_players_input) {
    camrig_world *world = world_by_state("'delay': 0");
    camrig_camera orbit = camrig_as_camera(camera_named(world, "a"));
    camrig_orbit angles;
    test_set(world, orbit.id, "body", "{'type': 'dynamic_orbit', 'yaw': 0, 'orbit_halflife': 0}");
    camrig_set_stick(world, orbit, 0.5, 0);
    test_steps(world, 30, FRAME);
    assert_ok(world, camrig_get_orbit(world, orbit, &angles));
    assert_near(angles.yaw, 45, 1e-6);
    camrig_destroy_world(world);
}
