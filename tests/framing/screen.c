/* Zones and fits are measured on the screen that is drawn, whatever its roll and aspect. */
#include "stage.h"

static const char *const slots[] = {"'body': {'type': 'framing'", "'aim': {'type': 'composer'"};
static const char *const projections[] = {"perspective", "orthographic"};

static stage open_rolled(int kind, double roll, camrig_vec3 at, const char *zones) {
    return stage_open(at, "%s, %s}, 'lens': {'roll': %g, 'projection': '%s', 'half_height': 2}", slots[kind % 2], zones,
                      roll, projections[kind / 2 % 2]);
}

Test(screen, a_snap_puts_the_subject_at_its_place_at_any_roll) {
    test_rng rng = {1};
    for (int round = 0; round < 60; round++) {
        camrig_vec3 at = {test_uniform(&rng, -5, 5), 12, test_uniform(&rng, -5, 5)};
        stage s = open_rolled(round, test_uniform(&rng, -180, 180), at, "'screen': {'right': 0.2, 'up': -0.3}");
        assert_near(stage_on_screen(&s, at).x, 0.2, 1e-4);
        assert_near(stage_on_screen(&s, at).z, -0.3, 1e-4);
        stage_close(&s);
    }
}

Test(screen, the_hard_limit_and_the_dead_zone_roll_with_the_lens) {
    test_rng rng = {2};
    for (int round = 0; round < 40; round++) {
        stage s = open_rolled(round, test_uniform(&rng, -180, 180), camrig_v3(0, 12, 0),
                              "'halflife': 0.5, 'dead_zone': {'width': 0.4, 'height': 0.2},"
                              " 'soft_zone': {'width': 0.6, 'height': 0.4}");
        double way = test_uniform(&rng, 0, 7);
        for (int frame = 1; frame <= 30; frame++) {
            stage_move(&s, camrig_v3(frame * 0.4 * cos(way), 12, frame * 0.4 * sin(way)), 1.0 / 60);
            assert_at_most(fabs(stage_on_screen(&s, s.at).x), 0.301);
            assert_at_most(fabs(stage_on_screen(&s, s.at).z), 0.201);
        }
        stage_walk(&s, s.at, 10, 20);
        camrig_vec3 rest = stage_on_screen(&s, s.at);
        assert_near(fmax(fabs(rest.x) - 0.2, fabs(rest.z) - 0.1), 0, 1e-3);
        stage_close(&s);
    }
}

Test(screen, a_new_roll_or_aspect_is_no_motion) {
    for (int round = 0; round < 8; round++) {
        stage s = open_rolled(round, 0, camrig_v3(0, 12, 0),
                              "'halflife': 0.3, 'screen': {'right': 0.3}, 'soft_zone': {'width': 0.1, 'height': 0.1}");
        /* Like any write to the lens, a roll brings the hard limit along at once. */
        camrig_set_bool(s.world, s.camera.id, round % 2 ? "aim.hard_limit" : "body.hard_limit", round < 4);
        camrig_view before = stage_view(&s);
        assert_ok(s.world, round < 4 ? camrig_set_number(s.world, camrig_view_id(s.world, 0), "aspect", 8.0 / 9)
                                     : camrig_set_number(s.world, s.camera.id, "lens.roll", 50));
        stage_move(&s, s.at, 0);
        assert_near_vec3(stage_view(&s).position, before.position, 1e-9);
        assert_near_vec3(camrig_forward(stage_view(&s).rotation), camrig_forward(before.rotation), 1e-9);
        stage_walk(&s, s.at, 6, 20);
        assert_near(stage_on_screen(&s, s.at).x, 0.3, 1e-3);
        assert_near(stage_on_screen(&s, s.at).z, 0, 1e-3);
        stage_close(&s);
    }
}

Test(screen, a_rolled_composer_is_the_same_at_any_rate) {
    const char *rig = "'aim': {'type': 'composer', 'dead_zone': {'width': 0.1, 'height': 0.1}}, 'lens': {'roll': 40}";
    assert_at_most(stage_rate_gap(rig, camrig_v3(0, 60, 0), camrig_v3(12, 3, 8), 3).degrees, 0.02);
}

static const camrig_vec3 pair[] = {{-9, 0, 0}, {9, 0, 0}};

/* A camera on two entities that stand far apart across the screen. */
static stage open_pair(const char *fields) {
    stage s = stage_open(camrig_v3(0, 0, 0), "%s", fields);
    camrig_group group = camrig_create_group(s.world, "pair");
    for (int i = 0; i < 2; i++) {
        camrig_entity member = camrig_create_entity(s.world, NULL);
        camrig_set_entity_position(s.world, member, pair[i]);
        camrig_set_member(s.world, group, member, 1, 0);
    }
    assert_ok(s.world, camrig_set_target(s.world, s.camera, group.id, false));
    return s;
}

static double pair_reach(const stage *s) {
    double reach = 0;
    for (int i = 0; i < 2; i++) {
        reach = fmax(reach, fmax(fabs(stage_on_screen(s, pair[i]).x), fabs(stage_on_screen(s, pair[i]).z)));
    }
    return reach;
}

Test(screen, a_group_fills_a_rolled_screen) {
    for (int round = 0; round < 24; round++) {
        stage s = open_pair("'body': {'type': 'follow', 'offset': [0, -20, 0]}, 'additives': ['group_fit']");
        camrig_set_number(s.world, s.camera.id, "lens.roll", 15.0 * round - 175);
        camrig_set_number(s.world, s.camera.id, "additives[0].by", round % 3 == 1);
        camrig_set_text(s.world, s.camera.id, "lens.projection", projections[round % 3 == 2]);
        stage_move(&s, s.at, 0);
        assert_near(pair_reach(&s), 0.4, 1e-6);
        stage_close(&s);
    }
}

Test(screen, a_least_over_a_most_is_refused) {
    static const char *const stages[] = {"'group_fit', 'min_fov': 120", "'group_fit', 'max_distance': 1",
                                         "'group_fit', 'max_half_height': 1", "'hold_size', 'max_fov': 2"};
    stage s = stage_open(camrig_v3(0, 0, 0), "'priority': 0");
    for (size_t i = 0; i < CAMRIG_COUNT(stages); i++) {
        camrig_value *value = test_json("{'type': %s}", stages[i]);
        cr_assert_eq(camrig_set(s.world, s.camera.id, "additives[+]", value, NULL), CAMRIG_INVALID);
        camrig_free_json(value);
    }
    stage_close(&s);
}

Test(screen, a_composer_keeps_its_place_when_the_camera_is_moved) {
    for (int round = 0; round < 8; round++) {
        stage s = stage_open(camrig_v3(0, 0, 0),
                             "'body': {'type': 'follow', 'offset': [0, -12, 1]}, 'lens': {'roll': %d, 'projection': "
                             "'%s', 'half_height': 2},"
                             " 'aim': {'type': 'composer', 'screen': {'right': 0.3, 'up': -0.2}},"
                             " 'additives': [{'type': 'confine_volume', 'centre': [2, -7, 7], 'size': [1, 1, 1]}]",
                             round / 2 * 25, projections[round % 2]);
        assert_near(stage_on_screen(&s, s.at).x, 0.3, 1e-3);
        assert_near(stage_on_screen(&s, s.at).z, -0.2, 1e-3);
        stage_close(&s);
    }
}

Test(screen, a_group_stays_in_view_when_a_wall_stops_the_camera) {
    for (int by = 0; by < 2; by++) {
        stage s = open_pair("'body': {'type': 'follow', 'offset': [0, -20, 1]}, 'aim': 'look_at', 'additives': "
                            "['group_fit', 'collision']");
        camrig_set_number(s.world, s.camera.id, "additives[0].by", by);
        camrig_collider wall = camrig_add_box(s.world, camrig_v3(-50, -9, -50), camrig_v3(50, -8, 50), 1);
        stage_walk(&s, s.at, 3, 60);
        assert_between(stage_view(&s).position.y, -8, -6);
        assert_near(pair_reach(&s), 0.4, 1e-3);
        double wide = stage_view(&s).lens.fov;
        camrig_remove_collider(s.world, wall);
        stage_walk(&s, s.at, 20, 20);
        assert_at_most(stage_view(&s).lens.fov, wide - 5);
        assert_near(pair_reach(&s), 0.4, 1e-3);
        stage_close(&s);
    }
}

Test(screen, converged_views_take_the_whole_screen_in_the_step_that_says_so) {
    camrig_world *world = test_world_in(CAMRIG_2D, 1);
    camrig_set_view_count(world, 2);
    test_set(world, camrig_settings(world), "blends", "{'default': {'time': 0.3}}");
    test_set(world, camrig_view_id(world, 0), "",
             "{'aspect': 1, 'converged_aspect': 2, 'additives':"
             " [{'type': 'confine_polygon', 'points': [[-20, -20], [20, -20], [20, 20], [-20, 20]]}]}");
    const char *place = "'position': [19, 0, 10], 'lens': {'projection': 'orthographic', 'half_height': 5}";
    test_camera(world, "own", "{'scope': 'each_view', %s}", place);
    test_steps(world, 2, 0.01);
    test_camera(world, "together", "{'scope': 'shared', 'priority': 1, %s}", place);
    bool converged = false;
    for (int frame = 0; frame < 40; frame++) {
        camrig_step(world, 0.01);
        converged |= test_count_events(world, CAMRIG_EVENT_VIEWS_CONVERGED) > 0;
        camrig_view view = camrig_get_view(world, 0);
        cr_assert(view.aspect == (converged ? 2 : 1));
        assert_near(view.position.x, converged ? 10 : 15, 1e-6);
    }
    cr_assert(converged);
    camrig_destroy_world(world);
}

Test(screen, a_lock_on_holds_both_fighters_on_a_rolled_screen) {
    stage s = stage_open(pair[0], "'body': {'type': 'lock_on', 'angle': 90}, 'lens': {'roll': 80}");
    camrig_entity opponent = camrig_create_entity(s.world, NULL);
    camrig_set_entity_position(s.world, opponent, pair[1]);
    assert_ok(s.world, camrig_set_reference(s.world, s.camera.id, "body.opponent", opponent.id));
    stage_walk(&s, s.at, 5, 20);
    assert_between(pair_reach(&s), 0.3, 0.425);
    stage_close(&s);
}
