/* A real camera, colliding through each adapter. */
#include "engine.h"
#include "support.h"

typedef struct {
    camrig_world *world;
    camrig_entity hero;
    camrig_camera camera;
    double metre;
} game;

/* The camera wants to be 6 m along +x from the hero, and rests 0.5 m from walls. The 2D game counts in pixels. */
static game start_game(const engine *host, camrig_physics physics) {
    game g = {.metre = host->flat ? 32 : 1};
    g.world = test_world_in(host->flat ? CAMRIG_2D_Y_DOWN : CAMRIG_Y_UP, g.metre);
    assert_ok(g.world, camrig_set_physics(g.world, &physics));
    g.hero = camrig_create_entity(g.world, "hero");
    g.camera = test_camera(g.world, "chase",
                           "{'target': 'hero', 'lens': {'projection': 'perspective'},"
                           " 'body': {'type': 'follow', 'offset': [%g, 0, 0], 'halflife': 0},"
                           " 'additives': [{'type': 'collision', 'anchor_offset': [0, 0, 0], 'mask': 1,"
                           " 'inner_radius': %g, 'outer_radius': %g, 'halflife': 0.05}]}",
                           6 * g.metre, 0.3 * g.metre, 0.5 * g.metre);
    return g;
}

static camrig_vec3 at(const game *g, double x, double y, double z) {
    return camrig_scale(camrig_v3(x, y, z), g->metre);
}

static camrig_vec3 eye(const game *g) { return camrig_scale(camrig_get_view(g->world, 0).position, 1 / g->metre); }

ENGINE_TEST(a_camera_rests_before_a_wall_and_ignores_glass_rider_and_mount) {
    game g = start_game(host, physics);
    camrig_vec3 still = {0, 0, 0};
    camrig_collider both[] = {host->add_ball(still, 0.4 * g.metre, still, 1),
                              host->add_ball(at(&g, 1.5, 0, 0), g.metre, still, 1)};
    assert_ok(g.world, camrig_set_ignored(g.world, g.camera, both, 2));
    host->add_box(at(&g, 3, -5, -5), at(&g, 3.2, 5, 5), 2);
    host->add_box(at(&g, 5, -5, -5), at(&g, 6, 5, 5), 1);
    test_steps(g.world, 5, 1.0 / 60);
    assert_near_vec3(eye(&g), camrig_v3(4.5, 0, 0), 1e-3);
    camrig_destroy_world(g.world);
}

ENGINE_TEST(a_camera_dodges_a_passing_body_and_goes_back) {
    game g = start_game(host, physics);
    host->add_ball(at(&g, 5, -4, 0), g.metre, at(&g, 0, 3, 0), 1);
    double nearest = 6;
    for (int frame = 1; frame <= 240; frame++) {
        host->step(1.0 / 60);
        test_steps(g.world, 1, 1.0 / 60);
        assert_at_least(camrig_distance(eye(&g), camrig_v3(5, -4 + frame / 20.0, 0)), 1.3 - 2e-3);
        nearest = camrig_min(nearest, eye(&g).x);
    }
    assert_between(nearest, 3.49, 3.6);
    assert_near_vec3(eye(&g), camrig_v3(6, 0, 0), 1e-3);
    camrig_destroy_world(g.world);
}

ENGINE_TEST(c4_an_anchor_in_a_wall_is_pushed_out_and_the_boom_keeps_its_length) {
    game g = start_game(host, physics);
    host->add_box(at(&g, -20, -2, -20), at(&g, 20, 0.1, 20), 1);
    test_steps(g.world, 30, 1.0 / 60);
    assert_at_least(eye(&g).x, 5.9);
    assert_at_least(eye(&g).y, 0.4 - 2e-3);
    camrig_destroy_world(g.world);
}
