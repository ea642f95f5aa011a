#include "hands.h"

enum { PERSPECTIVE, ORTHOGRAPHIC, FLAT, FLAT_Y_DOWN, KINDS };

static const camrig_vec3 up = {0, 0, 1};

static set map(int kind) {
    set s = set_preset("strategy",
                       kind < FLAT    ? CAMRIG_Z_UP
                       : kind == FLAT ? CAMRIG_2D
                                      : CAMRIG_2D_Y_DOWN,
                       kind == FLAT_Y_DOWN ? 32 : 1);
    if (kind == ORTHOGRAPHIC) {
        test_set(s.world, s.camera.id, "lens.projection", "'orthographic'");
    }
    set_step(&s, 0);
    return s;
}

static camrig_vec3 place_of(const set *s) {
    camrig_camera_state state;
    assert_ok(s->world, camrig_get_camera(s->world, s->camera, &state));
    return state.look_at;
}

/* A slope that rises 1 in 4 toward +X. */
static void add_slope(const set *s) {
    const float vertices[] = {-400, -400, -100, 400, -400, 100, 400, 400, 100, -400, 400, -100};
    camrig_mesh mesh = {vertices, 4, (const uint32_t[]){0, 1, 2, 0, 2, 3}, 2, {0, 0, 0}, 1};
    cr_assert(camrig_add_mesh(s->world, &mesh));
}

Test(strategy, a_drag_keeps_the_ground_under_the_pointer_while_it_turns_and_zooms) {
    test_rng rng = {2};
    for (int round = 0; round < 40; round++) {
        set s = map(round % KINDS);
        bool sloped = round % KINDS < FLAT && round / KINDS % 2;
        if (sloped) {
            add_slope(&s);
        }
        double x = test_uniform(&rng, 0.3, 0.7);
        double y = test_uniform(&rng, 0.3, 0.7);
        camrig_vec3 ground = point_under(&s, x, y, sloped ? camrig_v3(-0.25, 0, 1) : up);
        point_at(&s, x, y, CAMRIG_POINTER_DRAGGING);
        for (int frame = 0; frame < 60; frame++) {
            x += test_uniform(&rng, -0.02, 0.02);
            y += test_uniform(&rng, -0.02, 0.02);
            point_at(&s, x, y, CAMRIG_POINTER_DRAGGING);
            camrig_look_by(s.world, 0, 1, 0);
            camrig_zoom_by(s.world, 0, test_uniform(&rng, -0.5, 0.5));
            set_step(&s, test_uniform(&rng, 0.004, 0.04));
            assert_at_most(pixels_off(&s, ground, x, y), 0.01);
        }
        set_end(&s);
    }
}

Test(strategy, it_and_the_viewer_hold_the_point_under_the_pointer_through_a_rolled_lens) {
    for (int round = 0; round < 4; round++) {
        set s = set_preset(round % 2 ? "viewer" : "strategy", CAMRIG_Z_UP, 1);
        test_set(s.world, s.camera.id, "lens.roll", round < 2 ? "25" : "-100");
        camrig_view view = set_step(&s, 0);
        camrig_vec3 held = point_under(&s, 0.4, 0.6, round % 2 ? camrig_forward(view.rotation) : up);
        point_at(&s, 0.4, 0.6, CAMRIG_POINTER_DRAGGING);
        set_step(&s, TICK);
        point_at(&s, 0.6, 0.45, CAMRIG_POINTER_DRAGGING);
        set_step(&s, TICK);
        assert_at_most(pixels_off(&s, held, 0.6, 0.45), 0.01);
        camrig_zoom_by(s.world, 0, 3);
        set_run(&s, 1, 60);
        assert_at_most(pixels_off(&s, held, 0.6, 0.45), 0.01);
        set_end(&s);
    }
}

Test(strategy, a_zoom_holds_its_point_while_it_eases_and_tilts) {
    for (int round = 0; round < 2 * KINDS + 2; round++) {
        set s = map(round / 2 % KINDS);
        bool sloped = round >= 2 * KINDS;
        if (sloped) {
            add_slope(&s);
        }
        camrig_view before = set_view(&s);
        camrig_vec3 ground = point_under(&s, 0.85, 0.2, sloped ? camrig_v3(-0.25, 0, 1) : up);
        point_at(&s, 0.85, 0.2, CAMRIG_POINTER_HOVERING);
        camrig_zoom_by(s.world, 0, round % 2 ? 6 : -6);
        for (int frame = 0; frame < 180; frame++) {
            set_step(&s, TICK);
            point_at(&s, 0.5, 0.5, CAMRIG_POINTER_HOVERING);
            assert_at_most(pixels_off(&s, ground, 0.85, 0.2), 1);
        }
        double tilt = camrig_to_euler(set_view(&s).rotation, NULL).pitch - camrig_to_euler(before.rotation, NULL).pitch;
        assert_near(tilt, round / 2 % KINDS >= FLAT ? 0 : round % 2 ? 10.55 : -10.55, 0.01);
        if (before.lens.orthographic) {
            assert_near(set_view(&s).lens.half_height / before.lens.half_height, pow(0.85, round % 2 ? 6 : -6), 1e-6);
        }
        set_end(&s);
    }
}

Test(strategy, keys_and_edges_scroll_the_way_of_the_screen_at_any_rate) {
    for (int kind = 0; kind < KINDS; kind++) {
        set keys = map(kind);
        set edge = map(kind);
        const set *both[] = {&keys, &edge};
        for (int i = 0; i < 2; i++) {
            camrig_look_by(both[i]->world, 0, 70, 0);
            set_run(both[i], 3, 10);
        }
        camrig_set_view_move(keys.world, 0, 1, 1, 0);
        point_at(&edge, 1, 0, CAMRIG_POINTER_HOVERING);
        assert_near_vec3(set_run(&keys, 0.5, 20).position, set_run(&edge, 0.5, 240).position, 1e-6);
        camrig_screen_point start = camrig_world_to_screen(keys.world, 0, camrig_v3(0, 0, 0));
        assert_at_most(start.x, 0.4);
        assert_at_least(start.y, 0.6);
        point_at(&edge, 1, 0, CAMRIG_POINTER_AWAY);
        camrig_vec3 rest = set_run(&edge, 4, 30).position;
        assert_near_vec3(set_run(&edge, 1, 30).position, rest, 0);
        set_end(&keys);
        set_end(&edge);
    }
}

Test(strategy, comes_softly_to_rest_at_its_bounds_and_leaves_them_at_once) {
    for (int kind = PERSPECTIVE; kind <= FLAT; kind += FLAT) {
        set s = map(kind);
        test_set(s.world, s.camera.id, "body.bounds", "{'centre': [10, 0, 0], 'size': [60, 60, 0]}");
        camrig_set_view_move(s.world, 0, 1, 0, 0);
        double speed = 0;
        for (int frame = 0; frame < 300; frame++) {
            double before = place_of(&s).x;
            double now = (set_step(&s, TICK).position.x - before) / TICK;
            assert_at_most(speed - now, 3);
            speed = now;
        }
        double limit = kind == FLAT ? 40 - 16 : 40;
        assert_near(place_of(&s).x, limit, 1e-6);
        point_at(&s, 0.9, 0.5, CAMRIG_POINTER_DRAGGING);
        point_at(&s, 0.1, 0.5, CAMRIG_POINTER_DRAGGING);
        assert_near(set_step(&s, TICK).position.x, limit, 1e-6);
        point_at(&s, 0.2, 0.5, CAMRIG_POINTER_DRAGGING);
        assert_at_most(set_step(&s, TICK).position.x, limit - 2);
        set_end(&s);
    }
}

Test(strategy, its_height_follows_the_terrain_and_the_eye_clears_a_cliff) {
    set s = map(PERSPECTIVE);
    add_slope(&s);
    camrig_set_view_move(s.world, 0, 1, 0, 0);
    set_run(&s, 2, 60);
    camrig_set_view_move(s.world, 0, 0, 0, 0);
    set_run(&s, 5, 60);
    assert_at_least(place_of(&s).x, 30);
    assert_near(place_of(&s).z, place_of(&s).x / 4, 1e-3);
    camrig_add_box(s.world, camrig_v3(-99, -99, 0), camrig_v3(99, -5, 40), 1);
    assert_near(set_run(&s, 5, 60).position.z, 45, 1e-3);
    set_end(&s);
}

Test(strategy, follows_until_the_player_pans_keeps_its_place_asleep_and_returns_on_a_reset) {
    set s = map(PERSPECTIVE);
    camrig_set_entity_position(s.world, s.hero, camrig_v3(3, 4, 1));
    set_run(&s, 8, 30);
    assert_near_vec3(place_of(&s), camrig_v3(3, 4, 1), 1e-6);
    camrig_set_view_move(s.world, 0, 1, 0, 0);
    set_run(&s, 1, 30);
    camrig_set_view_move(s.world, 0, 0, 0, 0);
    camrig_vec3 left_at = set_run(&s, 4, 30).position;
    camrig_camera cutscene = test_camera(s.world, "cutscene", "{'priority': 9}");
    camrig_set_entity_position(s.world, s.hero, camrig_v3(-5, 0, 0));
    set_run(&s, 1, 30);
    camrig_destroy(s.world, cutscene.id);
    assert_near_vec3(set_run(&s, 1, 30).position, left_at, 1e-9);
    camrig_reset_look(s.world, 0);
    set_run(&s, 8, 30);
    assert_near_vec3(place_of(&s), camrig_v3(-5, 0, 0), 1e-6);
    set_end(&s);
}

Test(pointer, any_play_with_it_is_sound_and_nonsense_is_refused) {
    test_rng rng = {12};
    for (int round = 0; round < 24; round++) {
        set s = round % 6 < KINDS ? map(round % 6) : set_preset("viewer", CAMRIG_Y_UP, 1);
        add_slope(&s);
        for (int frame = 0; frame < 300; frame++) {
            double reach = test_chance(&rng, 0.05) ? 50 : 1;
            point_at(&s, reach * test_uniform(&rng, -0.1, 1.1), reach * test_uniform(&rng, -0.1, 1.1),
                     (camrig_pointer_state)test_below(&rng, 4));
            point_at(&s, test_uniform(&rng, 0, 1), test_uniform(&rng, 0, 1), (camrig_pointer_state)test_below(&rng, 4));
            camrig_zoom_by(s.world, 0, test_chance(&rng, 0.2) * test_uniform(&rng, -9, 9));
            camrig_look_by(s.world, 0, test_uniform(&rng, -9, 9), test_uniform(&rng, -9, 9));
            camrig_view view = set_step(&s, test_uniform(&rng, 0.001, 0.1));
            cr_assert_eq(test_count_events(s.world, CAMRIG_EVENT_DIAGNOSTIC), 0);
            cr_assert(frame == 0 || !view.cut);
            assert_near_vec3(set_step(&s, 0).position, view.position, 0);
        }
        cr_assert_eq(camrig_set_pointer(s.world, 0, NAN, 0, CAMRIG_POINTER_HOVERING), CAMRIG_INVALID);
        cr_assert_eq(camrig_set_pointer(s.world, 0, 0, 0, (camrig_pointer_state)4), CAMRIG_INVALID);
        cr_assert_eq(camrig_set_pointer(s.world, 1, 0, 0, CAMRIG_POINTER_HOVERING), CAMRIG_INVALID);
        set_end(&s);
    }
}
