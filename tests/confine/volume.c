#include "support.h"

#define FRAME (1.0 / 60)

typedef struct {
    camrig_world *world;
    camrig_entity hero, ship;
    camrig_camera camera;
} flight;

/* The camera sits on the hero. */
static flight start_flight(const char *fields) {
    flight game = {.world = camrig_create_world(NULL)};
    game.hero = camrig_create_entity(game.world, "hero");
    game.ship = camrig_create_entity(game.world, "ship");
    game.camera = test_camera(game.world, "camera",
                              "{'target': 'hero', 'body': {'type': 'follow', 'halflife': 0},"
                              " 'additives': [{'type': 'confine_volume', %s}]}",
                              fields);
    return game;
}

static camrig_vec3 fly_to(const flight *game, camrig_vec3 at) {
    camrig_set_entity_position(game->world, game->hero, at);
    test_steps(game->world, 1, FRAME);
    return camrig_get_view(game->world, 0).position;
}

Test(volume, each_shape_gives_its_nearest_point_and_leaves_the_inside_alone) {
    const struct {
        const char *fields;
        camrig_vec3 wanted, nearest;
    } cases[] = {
        {"'size': [4, 6, 8], 'centre': [1, 0, 0]", {9, -9, 1}, {3, -3, 1}},
        {"'size': [4, 6, 8], 'yaw': 90", {9, -9, -9}, {3, -2, -4}},
        {"'shape': 'sphere', 'radius': 5", {6, 0, 8}, {3, 0, 4}},
        {"'shape': 'capsule', 'radius': 5, 'height': 14", {6, 0, 10}, {3, 0, 6}},
        {"'shape': 'capsule', 'radius': 5, 'height': 14", {6, 8, 1}, {3, 4, 1}},
        {"'shape': 'cylinder', 'radius': 5, 'height': 14", {6, 8, -20}, {3, 4, -7}},
    };
    for (size_t i = 0; i < CAMRIG_COUNT(cases); i++) {
        flight game = start_flight(cases[i].fields);
        assert_near_vec3(fly_to(&game, cases[i].wanted), cases[i].nearest, 1e-9);
        assert_near_vec3(fly_to(&game, camrig_v3(0.1, 0.7, -0.3)), camrig_v3(0.1, 0.7, -0.3), 0);
        camrig_destroy_world(game.world);
    }
}

Test(volume, a_soft_edge_slows_evenly_to_a_stop_at_the_surface) {
    const char *const shapes[] = {"'soft_edge': 2", "'soft_edge': 2, 'shape': 'sphere'"};
    for (size_t i = 0; i < CAMRIG_COUNT(shapes); i++) {
        flight game = start_flight(shapes[i]);
        double x = fly_to(&game, camrig_v3(7, 0, 0)).x;
        double stride = 0.01;
        for (int frame = 1; frame <= 600; frame++) {
            double next = fly_to(&game, camrig_v3(7 + frame * 0.01, 0, 0)).x;
            assert_between(stride - (next - x), -1e-12, frame <= 100 ? 1e-12 : 2.6e-5);
            stride = next - x;
            x = next;
        }
        assert_near(x, 10, 1e-12);
        camrig_destroy_world(game.world);
    }
}

Test(volume, an_entity_carries_it_and_leaves_it_behind_when_destroyed) {
    flight game = start_flight("'size': [2, 4, 2], 'entity': 'ship', 'offset': [0, 3, 0]");
    camrig_set_entity_pose(game.world, game.ship, camrig_v3(100, 0, 0), camrig_from_angles((camrig_angles){90, 0}));
    assert_near_vec3(fly_to(&game, camrig_v3(0, 9, 0)), camrig_v3(95, 1, 0), 1e-9);
    camrig_destroy(game.world, game.ship.id);
    assert_near_vec3(fly_to(&game, camrig_v3(0, 9, 0)), camrig_v3(95, 1, 0), 1e-9);
    camrig_snap(game.world, game.camera);
    assert_near_vec3(fly_to(&game, camrig_v3(0, 9, 0)), camrig_v3(0, 9, 0), 0);
    cr_assert_eq(test_count_events(game.world, CAMRIG_EVENT_DIAGNOSTIC), 1);
    camrig_destroy_world(game.world);
}

Test(volume, holds_through_shake) {
    flight game = start_flight("'shape': 'sphere'");
    test_set(game.world, game.camera.id, "additives[+]",
             "{'type': 'perlin_noise', 'profile': {'x': [{'amplitude': 1, 'frequency': 3}]}}");
    double least = 10;
    for (int frame = 0; frame < 200; frame++) {
        double distance = camrig_length(fly_to(&game, camrig_v3(20, 0, 0)));
        assert_at_most(distance, 10 + 1e-9);
        least = fmin(least, distance);
    }
    assert_at_most(least, 9.8);
    camrig_destroy_world(game.world);
}

Test(volume, on_a_view_it_holds_through_a_blend) {
    camrig_world *world = camrig_create_world(NULL);
    test_set(world, camrig_settings(world), "blends", "{'default': {'time': 1}}");
    test_set(world, camrig_view_id(world, 0), "additives", "[{'type': 'confine_volume', 'shape': 'sphere'}]");
    test_camera(world, "west", "{'position': [-30, 20, 0]}");
    test_steps(world, 1, FRAME);
    test_camera(world, "east", "{'position': [30, 20, 0], 'priority': 1}");
    for (int frame = 0; frame < 70; frame++) {
        test_steps(world, 1, FRAME);
        assert_near(camrig_length(camrig_get_view(world, 0).position), 10, 1e-9);
    }
    assert_at_least(camrig_get_view(world, 0).position.x, 8);
    camrig_destroy_world(world);
}
