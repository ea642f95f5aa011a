#include "support.h"

static camrig_world *world;
static camrig_entity hero;

static void open_world(void) {
    world = test_world_in(CAMRIG_Y_UP, 100);
    hero = camrig_create_entity(world, "hero");
}

static void close_world(void) { camrig_destroy_world(world); }

TestSuite(closeness, .init = open_world, .fini = close_world);

static camrig_closeness seen_from(camrig_camera camera, double height, double back) {
    assert_ok(world, camrig_set_vector(world, camera.id, "position", camrig_v3(0, height, back)));
    test_steps(world, 1, 0.1);
    return camrig_get_closeness(world, 0, hero);
}

Test(closeness, the_hero_is_gone_before_the_near_plane_cuts_it) {
    camrig_camera camera = test_camera(world, "camera", "{'lens': {'near': 30}}");
    test_steps(world, 1, 0.1);
    camrig_view view = camrig_get_view(world, 0);
    double touching = 35 + camrig_near_reach(&view.lens, view.aspect);
    assert_near(seen_from(camera, 100, touching + 70).fade, 0, 1e-9);
    assert_near(seen_from(camera, 100, touching + 35).fade, 0.5, 1e-9);
    assert_near(seen_from(camera, 100, touching).fade, 1, 1e-9);
    cr_assert(seen_from(camera, 100, 34).inside && !seen_from(camera, 100, 36).inside);
    assert_near(seen_from(camera, 200, 0).distance, 55, 1e-9);
    test_set(world, camrig_settings(world), "character", "{'height': 400, 'radius': 100}");
    assert_near(seen_from(camera, 200, 0).distance, 0, 1e-9);
}

Test(closeness, it_rises_smoothly_through_a_blend_into_first_person) {
    test_set(world, camrig_settings(world), "blends", "{'default': {'time': 2}}");
    camrig_create_preset(world, "shoulder", hero);
    test_steps(world, 10, 0.01);
    double fade = camrig_get_closeness(world, 0, hero).fade;
    assert_near(fade, 0, 0);
    camrig_set_priority(world, camrig_create_preset(world, "first_person", hero), 100);
    for (int i = 0; i < 220; i++) {
        test_steps(world, 1, 0.01);
        assert_between(camrig_get_closeness(world, 0, hero).fade, fade, fade + 0.1);
        fade = camrig_get_closeness(world, 0, hero).fade;
    }
    assert_near(fade, 1, 0);
}

Test(closeness, nothing_fades_in_an_orthographic_view_or_without_an_entity) {
    camrig_camera camera = test_camera(world, "camera", "{'lens': {'projection': 'orthographic'}}");
    assert_near(seen_from(camera, 100, 200).fade, 0, 0);
    cr_assert(isinf(camrig_get_closeness(world, 1, hero).distance));
    camrig_destroy(world, hero.id);
    cr_assert(isinf(camrig_get_closeness(world, 0, hero).distance));
}
