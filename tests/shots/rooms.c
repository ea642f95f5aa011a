#include "set.h"

#define ROOM "{'type': 'confine_polygon', 'points': [[-40, -12], [40, -12], [40, 12], [-40, 12]], %s}"

typedef struct pair {
    set s;
    camrig_entity partner;
} pair;

static pair two_players(const char *rig) {
    pair p = {{.world = test_world_in(CAMRIG_2D, 1)}, {{0, 0}}};
    p.s.hero = camrig_create_entity(p.s.world, "hero");
    p.partner = camrig_create_entity(p.s.world, "friend");
    camrig_group both = camrig_create_group(p.s.world, "both");
    camrig_set_member(p.s.world, both, p.s.hero, 1, 1);
    camrig_set_member(p.s.world, both, p.partner, 1, 1);
    p.s.camera = test_camera(p.s.world, "camera", "{'target': 'both', %s}", rig);
    return p;
}

static void stand(const pair *p, double x, double y, double apart) {
    camrig_set_entity_position(p->s.world, p->s.hero, camrig_xy(x - apart / 2, y));
    camrig_set_entity_position(p->s.world, p->partner, camrig_xy(x + apart / 2, y));
}

static camrig_view_2d flat(const set *s) { return camrig_get_view_2d(s->world, 0); }

Test(rooms, limit_every_way_of_zooming_on_the_camera_or_on_its_view) {
    const char *const rigs[] = {"'body': 'framing', 'additives': ['group_fit']",
                                "'lens': {'projection': 'perspective'}, 'body': 'framing', 'additives': ['group_fit']",
                                ("'lens': {'projection': 'perspective'}, 'body': {'type': 'framing', 'distance': 20}, "
                                 "'additives': [{'type': 'group_fit', 'by': 'zoom'}]")};
    for (size_t i = 0; i < 2 * CAMRIG_COUNT(rigs); i++) {
        pair p = two_players(rigs[i / 2]);
        test_set(p.s.world, i % 2 ? camrig_view_id(p.s.world, 0) : p.s.camera.id, "additives[+]", ROOM, "'margin': 1");
        for (int frame = 0; frame < 300; frame++) {
            stand(&p, 3, 2, fmin(frame * 0.3, 70));
            cr_assert_eq(set_step(&p.s, TICK).cut, frame == 0);
            assert_at_most(flat(&p.s).top_left.y, 11 + 1e-6);
            assert_at_least(flat(&p.s).top_left.y - flat(&p.s).size.y, -11 - 1e-6);
        }
        assert_near(flat(&p.s).size.y, 22, 1e-6);
        stand(&p, 0, 0, 2);
        set_run(&p.s, 10, 20);
        assert_at_most(flat(&p.s).size.y, 8);
        set_end(&p.s);
    }
}

Test(rooms, a_narrow_wing_limits_the_zoom_smoothly_but_leaves_an_authored_lens_alone) {
    for (int fits = 0; fits <= 1; fits++) {
        pair p = two_players("'lens': {'half_height': 9}, 'body': 'framing'");
        test_set(p.s.world, p.s.camera.id, "additives",
                 "[%s{'type': 'confine_polygon', 'points': "
                 "[[0, 0], [200, 0], [200, 10], [60, 10], [60, 60], [0, 60]]}]",
                 fits ? "'group_fit', " : "");
        for (int frame = 0; frame < 900; frame++) {
            double before = flat(&p.s).size.y;
            stand(&p, fmin(25 + frame * 0.15, 130), 5, 30);
            set_step(&p.s, TICK);
            assert_at_most(frame ? fabs(flat(&p.s).size.y - before) : 0, 1.2);
        }
        assert_between(flat(&p.s).size.y, fits ? 9.95 : 18, fits ? 10 : 18);
        set_end(&p.s);
    }
}

Test(rooms, a_soft_edge_slows_evenly_and_stops_on_the_wall) {
    for (int way = -1; way <= 1; way += 2) {
        pair p = two_players("'lens': {'half_height': 9}, 'body': {'type': 'framing', 'halflife': 0}");
        test_set(p.s.world, p.s.camera.id, "additives[+]", ROOM, "'soft_edge': 3");
        for (int tenth = 0; tenth <= 300; tenth++) {
            double x = tenth / 10.0;
            stand(&p, way * x, 0, 0);
            double into = camrig_clamp(x - 21, 0, 6);
            assert_near(way * set_step(&p.s, TICK).position.x, fmin(x, 27) - into * into / 12, 1e-6);
        }
        set_end(&p.s);
    }
}

Test(respawn, of_one_player_is_travelled_to_and_of_all_is_a_cut) {
    pair p = two_players("'body': {'type': 'follow', 'halflife': 0}, 'additives': ['group_fit']");
    set_run(&p.s, 1, 60);
    camrig_teleport_entity(p.s.world, p.partner, camrig_xy(20, 0), camrig_identity());
    for (int frame = 0; frame < 40; frame++) {
        double before = set_view(&p.s).position.x;
        camrig_view view = set_step(&p.s, TICK);
        cr_assert_not(view.cut);
        assert_between(view.position.x - before, 0, 0.5);
    }
    assert_near(set_view(&p.s).position.x, 10, 1e-9);
    camrig_teleport_entity(p.s.world, p.partner, camrig_xy(90, 0), camrig_identity());
    set_run(&p.s, 0.1, 60);
    camrig_teleport_entity(p.s.world, p.partner, camrig_xy(52, 0), camrig_identity());
    camrig_teleport_entity(p.s.world, p.s.hero, camrig_xy(50, 0), camrig_identity());
    cr_assert(set_step(&p.s, TICK).cut);
    assert_near(set_view(&p.s).position.x, 51, 1e-9);
    set_end(&p.s);
}

Test(pixel_art, shows_320_by_180_whole_pixels_at_any_scale) {
    const double scales[] = {8, 16, 24, 100};
    for (size_t i = 0; i < CAMRIG_COUNT(scales); i++) {
        set s = set_preset("pixel_art", i % 2 ? CAMRIG_2D : CAMRIG_2D_Y_DOWN, scales[i]);
        for (int frame = 0; frame < 200; frame++) {
            camrig_set_entity_position(s.world, s.hero, camrig_xy(frame * 0.73, frame * 0.41));
            set_step(&s, TICK);
            assert_near(flat(&s).size.x, 320, 1e-9);
            assert_near(flat(&s).top_left.x, round(flat(&s).top_left.x), 1e-9);
            assert_near(flat(&s).remainder.x, 0, 1);
        }
        set_end(&s);
    }
}

Test(zoom, the_wheel_sizes_any_lens_smoothly_at_any_rate) {
    const char *const rigs[] = {"'additives': ['zoom']",
                                "'body': {'type': 'dynamic_orbit', 'zoom_step': 0.15, 'orbit_halflife': 0.1}"};
    for (int i = 0; i < 4; i++) {
        set s = set_start("{'lens': {'projection': 'orthographic', 'half_height': 10}, %s}", rigs[i / 2]);
        camrig_zoom_by(s.world, 0, 2);
        assert_near(set_run(&s, 0.1, i % 2 ? 100 : 1000).lens.half_height, i < 2 ? 8.5 : (10 + 7.225) / 2, 1e-9);
        camrig_zoom_by(s.world, 0, -99);
        assert_near(set_run(&s, 5, 60).lens.half_height, 40, 1e-9);
        set_end(&s);
    }
    set s = set_start("{'lens': {'fov': 90}, 'additives': ['zoom']}");
    camrig_zoom_by(s.world, 0, 1);
    assert_near(camrig_tan(set_run(&s, 4, 60).lens.fov / 2), 0.85, 1e-9);
    set_end(&s);
}

Test(zoom, the_wheel_moves_top_down_in_and_sizes_isometric) {
    for (int i = 0; i < 4; i++) {
        bool flat = i % 2;
        double fps = i < 2 ? 60 : 240;
        set s = set_preset(flat ? "isometric" : "top_down", CAMRIG_Z_UP, 1);
        camrig_view before = set_step(&s, 0);
        camrig_zoom_by(s.world, 0, 2);
        camrig_view view = set_run(&s, 0.1, fps);
        assert_near_vec3(view.position, camrig_scale(before.position, flat ? 1 : 0.85), 1e-9);
        assert_near(view.lens.half_height, before.lens.half_height * (flat ? 0.85 : 1), 1e-9);
        camrig_snap(s.world, s.camera);
        assert_near_vec3(set_step(&s, TICK).position, camrig_scale(before.position, flat ? 1 : 0.85 * 0.85), 1e-9);
        camrig_reset_look(s.world, 0);
        view = set_run(&s, 4, fps);
        assert_near_vec3(view.position, before.position, 1e-9);
        assert_near(view.lens.half_height, before.lens.half_height, 1e-9);
        set_end(&s);
    }
}

Test(zoom, stops_at_the_walls_of_a_room) {
    set s = set_preset("top_down_2d", CAMRIG_2D, 1);
    test_set(s.world, s.camera.id, "additives", "['zoom', " ROOM "]", "'margin': 0");
    set_step(&s, 0);
    camrig_zoom_by(s.world, 0, -99);
    assert_near(set_run(&s, 2, 60).lens.half_height, 12, 1e-9);
    set_end(&s);
}

/* Each camera alone would round its own way, since their targets stand at other fractions of a pixel. */
Test(pixel_art, does_not_step_when_another_camera_takes_over_in_the_same_place) {
    test_rng rng = {6};
    for (int round = 0; round < 100; round++) {
        set s = set_preset("pixel_art", CAMRIG_2D, 16);
        test_set(s.world, camrig_settings(s.world), "blends", round % 2 ? "{'default': {'time': 0.2}}" : "{}");
        camrig_vec3 place = camrig_xy(test_uniform(&rng, -9, 9), test_uniform(&rng, -9, 9));
        camrig_vec3 offset = camrig_xy(test_uniform(&rng, -9, 9), test_uniform(&rng, -9, 9));
        camrig_set_entity_position(s.world, s.hero, place);
        camrig_vec3 before = set_run(&s, 0.1, 60).position;
        camrig_entity other = camrig_create_entity(s.world, "other");
        camrig_set_entity_position(s.world, other, camrig_sub(place, offset));
        camrig_camera next = camrig_create_preset(s.world, "pixel_art", other);
        assert_ok(s.world, camrig_set_vector(s.world, next.id, "body.offset", offset));
        for (int frame = 0; frame < 40; frame++) {
            camrig_set_enabled(s.world, next, frame < 5 || frame > 8);
            assert_near_vec3(set_step(&s, TICK).position, before, 1e-9);
        }
        set_end(&s);
    }
}
