/* What the public headers lend to a game's own stages. */
#include "lot.h"

TestSuite(services, LOT_FIXTURE);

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

static void stand_at_user(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    (void)context;
    shot->position = *(const camrig_vec3 *)stage->type->user;
}

Test(services, a_hook_finds_its_types_user_pointer) {
    static camrig_vec3 place = {1, 2, 3};
    static const camrig_stage_type type = {"stand", .phase = CAMRIG_PHASE_BODY, .evaluate = stand_at_user,
                                           .user = &place};
    assert_ok(world, camrig_register_stage(world, &type));
    camrig_camera camera = test_camera(world, NULL, "{'target': 'hero', 'body': 'stand'}");
    run(FRAME);
    cr_assert(camrig_same_vec3(state_of(camera).final.position, place));
}
