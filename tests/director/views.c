/* Several views, their scopes, and their own fields. */
#include "set.h"

TestSuite(views, SET_FIXTURE);

static int ticks;
static double aspect_seen;

static void count_tick(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    (void)stage;
    (void)shot;
    ticks++;
    aspect_seen = context->aspect;
}

static const camrig_stage_type counter = {"counter", .phase = CAMRIG_PHASE_NOISE, .evaluate = count_tick};

enum { PLAYERS = 4, FRAMES = 150, ALL_SHARE_FROM = 60 };

/* Plays `count` of the four players, from `first` on. */
static void play(int first, int count, camrig_view film[PLAYERS][FRAMES]) {
    camrig_entity players[PLAYERS];
    close_set();
    open_set();
    blend_with("'time': 0.5, 'shape': 'spherical'");
    camrig_register_stage(world, &counter);
    camrig_set_view_count(world, count);
    test_camera(world, "own",
                "{'scope': 'each_view', 'priority': 1, 'body': {'type': 'follow', 'offset': [0, -5, 2]},"
                " 'aim': 'look_at', 'additives': ['collision', 'perlin_noise']}");
    camrig_camera shared = test_camera(world, "shared",
                                       "{'scope': 'shared', 'always_update': true, 'target': 'hero', 'body': 'orbit',"
                                       " 'aim': 'look_at', 'additives': ['counter']}");
    for (int view = 0; view < count; view++) {
        players[view] = camrig_create_entity(world, NULL);
        camrig_set_view_target(world, view, players[view].id, false);
    }
    for (int frame = 0; frame < FRAMES; frame++) {
        camrig_set_entity_position(world, hero, camrig_v3(0, 0.1 * frame, 0));
        for (int view = 0; view < count; view++) {
            camrig_set_entity_position(world, players[view], camrig_v3(0.05 * frame * (first + view), 20, 0));
            camrig_set_influence(world, camrig_in_view(shared, view), "call",
                                 frame > ALL_SHARE_FROM - 9 * (first + view) ? 5 : 0);
        }
        run(FRAME);
        for (int view = 0; view < count; view++) {
            film[first + view][frame] = camrig_get_view(world, view);
        }
    }
}

Test(views, b7_each_view_equals_its_solo_run_and_the_shared_camera_ticks_once) {
    static camrig_view together[PLAYERS][FRAMES];
    static camrig_view alone[PLAYERS][FRAMES];
    play(0, PLAYERS, together);
    cr_assert_eq(ticks, FRAMES);
    cr_assert_str_eq(name_in(0), "shared");
    for (int player = 0; player < PLAYERS; player++) {
        play(player, 1, alone);
        for (int frame = 0; frame < FRAMES; frame++) {
            cr_assert(same_view(together[player][frame], alone[player][frame]), "%d at %d", player, frame);
        }
    }
}

Test(views, a_shared_camera_runs_at_the_widest_aspect) {
    camrig_register_stage(world, &counter);
    camrig_set_view_count(world, 3);
    camrig_camera camera = test_camera(world, NULL, "{'scope': 'shared', 'additives': ['counter']}");
    run(FRAME);
    test_set(world, camrig_view_id(world, 1), "aspect", "3");
    run(FRAME);
    assert_near(aspect_seen, 3, 0);
    test_set(world, camera.id, "scope", "'view'");
    run(FRAME);
    assert_near(aspect_seen, 16.0 / 9, 0);
    camrig_dispatch(world, 1, camera);
    run(FRAME);
    assert_near(aspect_seen, 3, 0);
}

Test(views, convergence_waits_for_the_last_blend) {
    blend_with("'time': 0.5");
    camrig_set_view_count(world, 2);
    test_camera(world, "own", "{'scope': 'each_view', 'priority': 1}");
    camrig_camera shared = test_camera(world, "shared", "{'scope': 'shared'}");
    run(FRAME);
    camrig_dispatch(world, 0, shared);
    run(0.25);
    camrig_dispatch(world, 1, shared);
    run(0.25);
    cr_assert_str_eq(event_log(), "blend_finished shared own");
    run(0.25);
    cr_assert_str_eq(event_log(), "blend_finished shared own, views_converged shared");
    run(FRAME);
    cr_assert_str_eq(event_log(), "");
    camrig_set_view_count(world, 1);
    run(FRAME);
    cr_assert_str_eq(event_log(), "views_diverged shared");
}

Test(views, a_camera_sleeps_until_its_view_exists) {
    camrig_camera second = test_camera(world, "second", "{'view': 1, 'always_update': true, 'position': [1, 2, 3]}");
    camrig_camera_state state;
    run(FRAME);
    camrig_get_camera(world, second, &state);
    cr_assert(state.execution == CAMRIG_ASLEEP && !camrig_get_view(world, 1).valid);
    cr_assert(!camrig_is_id(camrig_view_id(world, 1)));
    assert_near_rotation(camrig_get_stable_pose(world, 1).rotation, camrig_identity(), 0);
    assert_ok(world, camrig_set_view_count(world, 2));
    run(FRAME);
    cr_assert_str_eq(name_in(0), "nothing");
    cr_assert(camrig_get_view(world, 1).cut);
    assert_near_vec3(camrig_get_view(world, 1).position, camrig_v3(1, 2, 3), 0);
}

Test(views, a_view_that_comes_back_starts_afresh) {
    test_camera(world, "a", "{'scope': 'each_view', 'priority': 1}");
    camrig_camera b = test_camera(world, "b", "{'scope': 'each_view'}");
    camrig_set_view_count(world, 2);
    camrig_set_influence(world, camrig_in_view(b, 1), "quest", 5);
    run(FRAME);
    cr_assert_str_eq(name_in(1), "b");
    camrig_id gone = camrig_view_id(world, 1);
    camrig_set_view_count(world, 1);
    camrig_set_view_count(world, 2);
    run(FRAME);
    cr_assert_str_eq(name_in(1), "a");
    cr_assert_eq(camrig_set_number(world, gone, "aspect", 1), CAMRIG_STALE);
}

Test(views, the_count_is_bounded) {
    cr_assert_eq(camrig_set_view_count(world, 0), CAMRIG_INVALID);
    cr_assert_eq(camrig_set_view_count(world, CAMRIG_MAX_VIEWS + 1), CAMRIG_LIMIT);
    cr_assert_eq(camrig_set_view_target(world, 1, hero.id, false), CAMRIG_INVALID);
    cr_assert_eq(camrig_set_view_target(world, 0, camrig_settings(world), false), CAMRIG_INVALID);
    cr_assert_eq(camrig_get_view_count(world), 1);
}

Test(views, growing_without_memory_changes_nothing) {
    test_memory memory = {0};
    camrig_world *counted = test_counted_world(&memory);
    test_camera(counted, NULL, "{'scope': 'each_view', 'body': 'follow'}");
    for (size_t nth = 1; camrig_get_view_count(counted) == 1; nth++) {
        test_fail_allocation(&memory, nth);
        camrig_result result = camrig_set_view_count(counted, 4);
        cr_assert_eq(result, test_allocation_failed(&memory) ? CAMRIG_NO_MEMORY : CAMRIG_OK);
        cr_assert_eq(camrig_get_view_count(counted), result == CAMRIG_OK ? 4 : 1);
        test_steps(counted, 1, FRAME);
    }
    camrig_destroy_world(counted);
    cr_assert_eq(memory.blocks, 0);
}

Test(views, the_view_s_target_snaps_or_glides) {
    camrig_entity far = test_entity(world, "far", "{'position': [20, 0, 0]}");
    test_camera(world, NULL, "{'body': {'type': 'follow', 'damping': 'exponential', 'halflife': 0.25}}");
    camrig_set_view_target(world, 0, hero.id, false);
    run(FRAME);
    camrig_set_view_target(world, 0, far.id, true);
    camrig_set_view_target(world, 0, far.id, false);
    cr_assert_eq(watch(0.25, FRAME).cuts, 0);
    assert_near(shown().position.x, 10, 1e-9);
    camrig_set_view_target(world, 0, hero.id, false);
    cr_assert_eq(watch(FRAME, FRAME).cuts, 1);
    assert_near(shown().position.x, 0, 0);
}

Test(views, a_view_s_own_blends_replace_the_world_s) {
    blend_with("'time': 1");
    camrig_set_view_count(world, 2);
    test_set(world, camrig_view_id(world, 1), "blends", "{}");
    test_camera(world, "a", "{'scope': 'each_view'}");
    run(FRAME);
    test_camera(world, "b", "{'scope': 'each_view'}");
    run(FRAME);
    cr_assert(shown().blending && camrig_get_view(world, 1).cut);
}

Test(views, comfort_scales_shake_and_roll) {
    double shake[3];
    for (int i = 0; i < 3; i++) {
        close_set();
        open_set();
        test_camera(
            world, NULL,
            "{'lens': {'roll': 20}, 'additives': [{'type': 'perlin_noise', 'profile': {'x': [{'amplitude': 1}]}}]}");
        test_set(world, camrig_view_id(world, 0), "comfort", "%g", i / 2.0);
        run(0.3);
        shake[i] = shown().position.x;
        assert_near_rotation(shown().rotation, camrig_from_euler((camrig_angles){0, 0}, 20 - 10 * i), 1e-9);
        assert_near_vec3(camrig_get_stable_pose(world, 0).position, camrig_v3(0, 0, 0), 0);
    }
    assert_at_least(fabs(shake[0]), 0.01);
    assert_near(shake[1], shake[0] / 2, 1e-12);
    assert_near(shake[2], 0, 0);
}

Test(views, a_view_s_shake_goes_on_through_a_blend_and_stays_out_of_the_stable_pose) {
    blend_with("'curve': 'linear'");
    add_shot("a", camrig_v3(0, -5, 0));
    camrig_camera b = add_shot("b", camrig_v3(8, -5, 0));
    camrig_id view = camrig_view_id(world, 0);
    test_set(world, view, "additives[+]", "{'type': 'perlin_noise', 'profile': {'z': [{'amplitude': 1}]}}");
    run(FRAME);
    switch_to(b);
    test_set(world, view, "additives[0].amplitude_gain", "0.999");
    cr_assert_eq(watch(0.5, FRAME).cuts, 0);
    assert_near_vec3(camrig_get_stable_pose(world, 0).position, camrig_v3(4, -5, 0), 1e-9);
    assert_at_least(fabs(shown().position.z), 1e-3);
}

Test(views, focal_length_and_sensor_give_the_field_of_view) {
    camrig_camera camera = test_camera(world, NULL, "{'lens': {'focal_length': 12}}");
    run(FRAME);
    assert_near(shown().lens.fov, 90, 1e-9);
    test_set(world, camera.id, "lens", "{'focal_length': 9, 'sensor_fit': 'width'}");
    test_set(world, camrig_view_id(world, 0), "aspect", "2");
    run(FRAME);
    assert_near(shown().lens.fov, 90, 1e-9);
}
