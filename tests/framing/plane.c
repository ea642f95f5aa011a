/* A 2D game, through the C API. */
#include "stage.h"

static const camrig_convention conventions[] = {CAMRIG_2D, CAMRIG_2D_Y_DOWN};

/* `up` is the sign of y toward the top of the screen. */
#define EACH_CONVENTION for (int up = 1; up >= -1; up -= 2)

static camrig_world *plane_world(int up) { return test_world_in(conventions[up < 0], 32); }

Test(plane, the_view_is_read_in_the_games_own_terms) {
    EACH_CONVENTION {
        stage s = stage_open_in(plane_world(up), camrig_xy(100, 50),
                                "'lens': {'projection': 'orthographic', 'half_height': 180}, 'body': {'type': "
                                "'framing', 'screen': {'right': -0.25, 'up': -0.25}}");
        camrig_view_2d view = camrig_get_view_2d(s.world, 0);
        cr_assert(view.valid && view.cut);
        assert_near(view.size.x, 640, 1e-9);
        assert_near(view.size.y, 360, 1e-9);
        assert_near(view.top_left.x, 100 - 160, 1e-9);
        assert_near(view.top_left.y, 50 + up * 270, 1e-9);
        assert_near(camrig_world_to_screen(s.world, 0, s.at).x, 0.25, 1e-9);
        assert_near(camrig_world_to_screen(s.world, 0, s.at).y, 0.75, 1e-9);
        cr_assert_not(camrig_get_view_2d(s.world, 1).valid);
        stage_close(&s);
    }
}

Test(plane, roll_lowers_the_right_side) {
    EACH_CONVENTION {
        stage s = stage_open_in(plane_world(up), camrig_xy(0, 0),
                                "'lens': {'projection': 'orthographic', 'roll': 30}, 'body': 'framing'");
        camrig_view_2d view = camrig_get_view_2d(s.world, 0);
        assert_near(view.angle, -30 * up, 1e-9);
        camrig_vec3 corner = camrig_screen_to_ray(s.world, 0, 0, 0).origin;
        assert_near_vec3(camrig_xy(view.top_left.x, view.top_left.y), camrig_xy(corner.x, corner.y), 1e-9);
        assert_at_most(up * camrig_screen_to_ray(s.world, 0, 1, 0.5).origin.y, -100);
        stage_close(&s);
    }
}

Test(plane, a_3d_world_has_no_2d_view) {
    camrig_world *world = camrig_create_world(NULL);
    camrig_view_2d view = camrig_get_view_2d(world, 0);
    cr_assert_not(view.valid);
    camrig_destroy_world(world);
}

Test(plane, the_side_scroller_knows_which_way_is_up) {
    EACH_CONVENTION {
        camrig_world *world = plane_world(up);
        stage s = {.world = world, .hero = camrig_create_entity(world, "hero")};
        s.camera = camrig_create_preset(world, "side_scroller", s.hero);
        stage_move(&s, camrig_xy(0, 0), 0);
        double rest = camrig_get_view_2d(world, 0).centre.y;
        assert_at_least(up * rest, 32);
        stage_walk(&s, camrig_xy(0, up * 96), 0.4, 60);
        assert_near(camrig_get_view_2d(world, 0).centre.y, rest, 1e-9);
        stage_walk(&s, camrig_xy(0, -up * 96), 0.8, 60);
        assert_at_most(up * (camrig_get_view_2d(world, 0).centre.y - rest), -16);
        stage_close(&s);
    }
}

Test(plane, a_camera_is_orthographic_unless_it_says_otherwise) {
    stage s = stage_open_in(plane_world(-1), camrig_xy(0, 0), "'position': [40, 30]");
    assert_near(camrig_get_view_2d(s.world, 0).size.y, 320, 1e-9);
    assert_near(camrig_get_view_2d(s.world, 0).centre.y, 30, 1e-9);
    test_set(s.world, s.camera.id, "lens", "{'projection': 'perspective'}");
    camrig_edit_options options = camrig_default_edit_options(s.world);
    options.omit_defaults = true;
    camrig_value *lens = camrig_get(s.world, s.camera.id, "lens", &options);
    cr_assert_not_null(camrig_member(lens, "projection"));
    camrig_free_value(s.world, lens);
    stage_close(&s);
}

Test(plane, tugs_and_impulses_work_within_the_plane) {
    stage s = stage_open_in(plane_world(-1), camrig_xy(0, 0),
                            "'body': 'framing', 'additives': ['tug_body', 'impulse_noise']");
    double depth = stage_view(&s).position.z;
    test_set(s.world, s.hero.id, "tug_proxy", "true");
    test_entity(s.world, "shrine",
                "{'position': [20, 10], 'tug_volume': {'shape': 'box', 'size': [200, 200]}, 'tug_source': {}}");
    test_steps(s.world, 300, 0.05);
    assert_near_vec3(stage_view(&s).position, camrig_v3(20, 10, depth), 1e-3);

    camrig_impulse impulse = camrig_default_impulse();
    impulse.position = camrig_xy(20, 10);
    impulse.radius = 64;
    impulse.direction = camrig_xy(0, 1);
    assert_ok(s.world, camrig_emit_impulse(s.world, &impulse));
    test_steps(s.world, 1, 0.02);
    assert_at_least(camrig_get_view_2d(s.world, 0).centre.y, 12);
    stage_close(&s);
}
