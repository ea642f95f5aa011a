/* One tick: its order, its context, and the calls that feed it. */
#include "lot.h"

#include <string.h>

static camrig_context seen;
static char order[CAMRIG_PHASE_COUNT + 1];
static int signals;

static void note(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    size_t length = strlen(order);
    if (length + 1 < sizeof order) {
        order[length] = stage->type->name[0];
    }
    seen = *context;
    shot->position.x += stage->type->phase == CAMRIG_PHASE_PULL ? 3 : 0;
    shot->position.z += stage->type->phase == CAMRIG_PHASE_NOISE ? 1 : 0;
}

static void count_signal(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                         const camrig_signal *signal) {
    (void)stage;
    (void)context;
    (void)shot;
    signals += (int)signal->value;
}

static void open_with_stages(void) {
    static const camrig_stage_type types[] = {
        {"f", .phase = CAMRIG_PHASE_FRAME, .evaluate = note},
        {"l", .phase = CAMRIG_PHASE_LENS, .evaluate = note},
        {"p", .phase = CAMRIG_PHASE_PULL, .evaluate = note},
        {"q", .phase = CAMRIG_PHASE_PULL, .evaluate = note},
        {"c", .phase = CAMRIG_PHASE_COLLIDE, .evaluate = note},
        {"t", .phase = CAMRIG_PHASE_TURN, .evaluate = note, .signal = count_signal},
        {"n", .phase = CAMRIG_PHASE_NOISE, .evaluate = note}};
    open_lot();
    for (size_t i = 0; i < CAMRIG_COUNT(types); i++) {
        assert_ok(world, camrig_register_stage(world, &types[i]));
    }
}

TestSuite(pipeline, .init = open_with_stages, .fini = close_lot);

Test(pipeline, stages_run_by_phase_and_then_as_written) {
    test_camera(world, NULL, "{'additives': ['n', 't', 'q', 'c', {'type': 'n', 'enabled': false}, 'l', 'p', 'f']}");
    run(FRAME);
    cr_assert_str_eq(order, "flqpctn");
}

Test(pipeline, the_three_poses_can_be_read_and_the_re_aim_keeps_the_subject) {
    camrig_camera camera = test_camera(
        world, NULL, "{'target': 'hero', 'position': [0, -4, 0], 'aim': 'look_at', 'additives': ['p', 'n']}");
    run(FRAME);
    camrig_camera_state state = state_of(camera);
    assert_near_vec3(state.desired.position, camrig_v3(0, -4, 0), 0);
    assert_near_rotation(state.desired.rotation, camrig_identity(), 1e-9);
    assert_near_vec3(state.stable.position, camrig_v3(3, -4, 0), 0);
    assert_near_vec3(camrig_forward(state.stable.rotation), camrig_v3(-0.6, 0.8, 0), 1e-9);
    assert_near_vec3(state.final.position, camrig_v3(3, -4, 1), 0);
    assert_near_rotation(state.final.rotation, state.stable.rotation, 0);
    assert_near(state.target_distance, 5, 1e-12);
}

Test(pipeline, the_re_aim_from_straight_above_keeps_the_subject_and_ends_upright) {
    test_camera(world, NULL, "{'target': 'hero', 'position': [0, 0, 4], 'aim': 'look_at', 'additives': ['p']}");
    run(1);
    assert_near_vec3(camrig_forward(shown().rotation), camrig_v3(-0.6, 0, -0.8), 1e-9);
    assert_near(camrig_right(shown().rotation).z, 0, 1e-9);
}

Test(pipeline, the_context_tells_the_focus) {
    test_set(world, camrig_settings(world), "blends", "{'default': {'time': 0.5}}");
    test_camera(world, NULL, "{'always_update': true, 'additives': ['t']}");
    run(FRAME);
    cr_assert(seen.has_focus && !seen.blending_out && seen.always_update);
    camrig_create_camera(world, NULL);
    run(FRAME);
    cr_assert(!seen.has_focus && seen.blending_out);
    run(1);
    cr_assert(!seen.has_focus && !seen.blending_out);
}

Test(pipeline, only_dt_is_clamped_and_the_clock_is_the_camera_s) {
    camrig_camera camera = test_camera(world, NULL, "{'additives': ['t']}");
    camrig_step_clocks(world, 0.25, 0.01);
    cr_assert(seen.elapsed == 0.25 / 8 && seen.dt == 0.05 / 8);
    test_set(world, camera.id, "clock", "'real'");
    camrig_step_clocks(world, 0.25, 0.01);
    cr_assert(seen.elapsed == 0.01 / 8 && seen.dt == 0.01 / 8);
}

Test(pipeline, a_stick_is_held_and_a_mouse_is_used_once) {
    camrig_camera camera = test_camera(world, NULL, "{'additives': ['t']}");
    camrig_set_stick(world, camera, 7, -0.5);
    camrig_set_move(world, camera, 0, -7, 0);
    camrig_add_mouse(world, camera, 1, 2);
    camrig_add_mouse(world, camera, 1, 2);
    camrig_add_zoom(world, camera, 3);
    camrig_reset_input(world, camera);
    run(FRAME);
    cr_assert(seen.input.mouse.pitch == 4 && seen.input.zoom == 3 && seen.input.reset);
    run(FRAME);
    cr_assert(seen.input.stick.yaw == 1 && seen.input.stick.pitch == -0.5 && seen.input.move.y == -1);
    cr_assert(seen.input.mouse.pitch == 0 && seen.input.zoom == 0 && !seen.input.reset);
}

Test(pipeline, a_sleeper_drops_its_mouse_and_its_signals) {
    camrig_camera camera = test_camera(world, NULL, "{'enabled': false, 'additives': ['t']}");
    camrig_add_mouse(world, camera, 5, 0);
    camrig_send_signal(world, camera, "boo", 1);
    run(FRAME);
    cr_assert_str_empty(order);
    camrig_set_enabled(world, camera, true);
    run(FRAME);
    cr_assert(seen.has_focus && seen.input.mouse.yaw == 0 && signals == 0);
}

Test(pipeline, a_signal_reaches_the_views_that_it_names) {
    camrig_impulse impulse = camrig_default_impulse();
    camrig_set_view_count(world, 3);
    camrig_camera camera = test_camera(world, NULL, "{'scope': 'each_view', 'additives': ['t']}");
    camrig_send_signal(world, camera, "all", 100);
    camrig_send_signal(world, camrig_in_view(camera, 2), "one", 10);
    camrig_send_signal(world, test_camera(world, NULL, "{'priority': -1}"), "other", 1000);
    camrig_emit_impulse(world, &impulse);
    run(2 * FRAME);
    cr_assert_eq(signals, 313);
}

Test(pipeline, bad_input_is_refused) {
    camrig_camera camera = test_camera(world, NULL, "{'body': 'dynamic_orbit'}");
    camrig_collider colliders[CAMRIG_MAX_IGNORED + 1] = {0};
    assert_fails(camrig_set_stick(world, camera, NAN, 0), CAMRIG_INVALID, "stick");
    assert_fails(camrig_set_priority(world, camera, NAN), CAMRIG_INVALID, "priority");
    assert_fails(camrig_set_orbit(world, camera, (camrig_orbit){0, 0, 0}), CAMRIG_INVALID, "orbit.zoom");
    assert_fails(camrig_set_orbit(world, camrig_create_camera(world, NULL), (camrig_orbit){0, 0, 1}), CAMRIG_INVALID,
                 "camera");
    assert_fails(camrig_set_frame(world, camera, camrig_q(0, 0, 0, 0)), CAMRIG_INVALID, "rotation");
    assert_fails(camrig_set_ignored(world, camera, NULL, 1), CAMRIG_INVALID, "colliders");
    assert_fails(camrig_set_ignored(world, camera, colliders, CAMRIG_COUNT(colliders)), CAMRIG_LIMIT, "ignore");
    assert_fails(camrig_trigger_impulse(world, camera, -1), CAMRIG_INVALID, "strength");
    assert_fails(camrig_trigger_impulse(world, camera, 1e7), CAMRIG_INVALID, "strength");
    assert_fails(camrig_send_signal(world, camera, NULL, 0), CAMRIG_INVALID, "name");
    for (int i = 0; i < CAMRIG_MAX_SIGNALS; i++) {
        assert_ok(world, camrig_trigger_impulse(world, camera, 1));
    }
    assert_fails(camrig_trigger_impulse(world, camera, 1), CAMRIG_LIMIT, "");
}

Test(pipeline, bad_impulses_are_refused) {
    const struct {
        camrig_impulse impulse;
        const char *place;
    } cases[] = {{{.position = {NAN, 0, 0}}, "position"},
                 {{.direction = {NAN, 0, 0}}, "direction"},
                 {{.radius = 0}, "radius"},
                 {{.radius = INFINITY}, "radius"},
                 {{.radius = 1, .strength = -1}, "strength"},
                 {{.radius = 1, .strength = 1e7}, "strength"},
                 {{.radius = 1, .falloff = -1}, "falloff"}};
    for (size_t i = 0; i < CAMRIG_COUNT(cases); i++) {
        assert_fails(camrig_emit_impulse(world, &cases[i].impulse), CAMRIG_INVALID, cases[i].place);
    }
}

Test(pipeline, a_stage_s_state_can_be_read) {
    camrig_camera camera =
        test_camera(world, NULL, "{'target': 'hero', 'position': [0, -4, 0], 'additives': ['collision']}");
    camrig_id view = camrig_view_id(world, 0);
    test_set(world, view, "additives", "['collision']");
    run(FRAME);
    const camrig_id owners[] = {camera.id, view};
    for (size_t i = 0; i < CAMRIG_COUNT(owners); i++) {
        camrig_value *state = camrig_get_stage_state(world, owners[i], 0, "additives[0]");
        assert_near_vec3(camrig_member(state, "position")->vector, camrig_v3(0, -4, 0), 0);
        camrig_free_value(world, state);
    }
    cr_assert(!camrig_get_stage_state(world, camera.id, 0, "body") &&
              !camrig_get_stage_state(world, camera.id, 0, "lens"));
    cr_assert(!camrig_get_stage_state(world, camera.id, 0, "bodi") &&
              !camrig_get_stage_state(world, camera.id, 1, "additives[0]"));
}
