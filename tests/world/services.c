/* What the public headers lend to a game's own stages. */
#include "lot.h"

TestSuite(services, LOT_FIXTURE);

static int comparisons;

static void compare_with_slow_calls(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    double halflife = stage->routing->halflife;
    if (shot->lens.orthographic) {
        camrig_spring quick = camrig_stage_spring(stage, context);
        camrig_spring slow = camrig_make_spring(halflife, context->elapsed);
        cr_assert_eq(quick.rigid, slow.rigid);
        assert_near(quick.position_per_error, slow.position_per_error, 0);
        assert_near(quick.velocity_per_move, slow.velocity_per_move, 0);
    } else {
        camrig_damper quick = camrig_stage_damper(stage, context);
        assert_near(quick.alpha, camrig_make_damper(halflife, context->elapsed).alpha, 0);
        assert_near(quick.ramp, camrig_make_damper(halflife, context->elapsed).ramp, 0);
    }
    assert_near(camrig_stage_near_reach(context, &shot->lens), camrig_near_reach(&shot->lens, context->aspect), 0);
    comparisons++;
}

Test(services, the_quick_calls_give_the_bits_of_the_slow_ones_whoever_asked_last) {
    static const camrig_stage_type types[] = {
        {"own_body", .phase = CAMRIG_PHASE_BODY, .evaluate = compare_with_slow_calls},
        {"own_aim", .phase = CAMRIG_PHASE_AIM, .evaluate = compare_with_slow_calls}};
    static const double halflives[] = {0.1, 0.1, 0.004, 0, 3};
    test_rng rng = {5};
    assert_ok(world, camrig_register_stage(world, &types[0]));
    assert_ok(world, camrig_register_stage(world, &types[1]));
    for (size_t i = 0; i < 10; i++) {
        test_camera(world, NULL,
                    "{'target': 'hero', 'always_update': true, 'clock': '%s', 'lens': {'fov': %d, 'projection': '%s'},"
                    " 'body': {'type': 'own_body', 'halflife': %g}, 'aim': {'type': 'own_aim', 'halflife': %g}}",
                    i % 4 == 3 ? "real" : "game", 40 + 10 * (int)(i / 2), i % 3 == 1 ? "orthographic" : "perspective",
                    halflives[i % 5], halflives[i / 2]);
        for (int frame = 0; frame < 20; frame++) {
            double dt = frame % 7 == 6 ? 0 : test_uniform(&rng, 0, frame % 5 ? 0.03 : 0.5);
            assert_ok(world, camrig_step_clocks(world, dt, test_uniform(&rng, 0, 0.03)));
        }
    }
    cr_assert_eq(comparisons, 2 * 20 * 55);
}

static void own_look(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    shot->look_at = camrig_offset_point(stage, shot, &stage->target->pose);
    shot->has_look_at = true;
    camrig_vec3 previous = camrig_offset_point(stage, shot, &stage->target->previous);
    shot->rotation =
        camrig_rotation_from_frame(shot, camrig_aim_at(stage->state, stage, context, shot, previous, shot->look_at));
}

Test(services, a_games_own_aim_can_turn_as_look_at_does_even_over_the_pole) {
    static const camrig_stage_type type = {"own_look", .phase = CAMRIG_PHASE_AIM,
                                           .state = {.size = sizeof(camrig_aim_state)}, .evaluate = own_look};
    assert_ok(world, camrig_register_stage(world, &type));
    camrig_camera cameras[2];
    for (int i = 0; i < 2; i++) {
        cameras[i] =
            test_camera(world, NULL, "{'target': 'hero', 'always_update': true, 'position': [0, 0, 5], 'aim': '%s'}",
                        i ? "own_look" : "look_at");
    }
    for (int frame = 0; frame < 120; frame++) {
        camrig_set_entity_position(world, hero, camrig_v3(0.01, 0.1 * (frame - 60), 0));
        run(FRAME);
        assert_near_rotation(state_of(cameras[1]).final.rotation, state_of(cameras[0]).final.rotation, 1e-12);
    }
    assert_at_least(camrig_forward(state_of(cameras[1]).final.rotation).y, 0.5);
}
