/* A direction that turns right round has no shortest way, and no axis of the world may choose one. */
#include "support.h"

static camrig_view after(camrig_world *world, double seconds) {
    test_steps(world, (int)(seconds * 60), 1.0 / 60);
    return camrig_get_view(world, 0);
}

Test(reversals, gravity_that_turns_over_rolls_the_view_and_keeps_its_heading) {
    static const char *const rigs[] = {"'body': 'dynamic_orbit', 'aim': 'look_at'", "'aim': 'pan_tilt'"};
    test_rng rng = {5};
    for (int round = 0; round < 24; round++) {
        camrig_world *world = camrig_create_world(NULL);
        camrig_create_entity(world, "hero");
        camrig_camera camera =
            test_camera(world, NULL, "{'target': 'hero', %s, 'additives': ['up_direction']}", rigs[round % 2]);
        assert_ok(world, camrig_set_orbit(world, camera, (camrig_orbit){test_uniform(&rng, -180, 180), 0, 1}));
        double heading = camrig_to_euler(after(world, 0.1).rotation, NULL).yaw;
        for (int flip = 0; flip < 2; flip++) {
            camrig_vec3 up = camrig_add(camrig_v3(0, 0, flip ? 1 : -1), test_point(&rng, round % 3 ? 0.005 : 0));
            assert_ok(world, camrig_set_vector(world, camera.id, "additives[0].direction", up));
            camrig_view view = after(world, 4);
            assert_near(camrig_wrap(camrig_to_euler(view.rotation, NULL).yaw - heading), 0, 1);
            assert_at_least(camrig_dot(camrig_up(view.rotation), up), 0.8);
        }
        camrig_destroy_world(world);
    }
}

Test(reversals, a_velocity_that_reverses_swings_the_camera_round_the_side) {
    test_rng rng = {6};
    for (int round = 0; round < 12; round++) {
        camrig_world *world = camrig_create_world(NULL);
        camrig_entity hero = camrig_create_entity(world, "hero");
        test_camera(world, NULL, "{'target': 'hero', 'additives': [{'type': 'align', 'to': 'velocity'}]}");
        camrig_vec3 velocity = camrig_scale(camrig_forward(camrig_from_angles((camrig_angles){round * 30.0, 0})), 9);
        camrig_set_entity_velocity(world, hero, &velocity);
        after(world, 0.1);
        velocity = camrig_sub(test_point(&rng, 0.05), velocity);
        camrig_set_entity_velocity(world, hero, &velocity);
        for (int frame = 0; frame < 60; frame++) {
            assert_at_least(camrig_up(after(world, 0.02).rotation).z, 0.99);
        }
        camrig_destroy_world(world);
    }
}
