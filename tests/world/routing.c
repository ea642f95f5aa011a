/* Whom each stage works on, and what happens when that changes. */
#include "lot.h"

static camrig_camera camera;
static camrig_entity rival;

static void open_with_cast(void) {
    open_lot();
    test_entity(world, "spine", "{'parent': 'hero', 'position': [0, 0, 1]}");
    test_entity(world, "skull", "{'parent': 'spine', 'socket': 'head', 'position': [0, 0, 1]}");
    test_entity(world, "sword", "{'parent': 'hero', 'socket': 'hand', 'position': [1, 0, 0]}");
    rival = entity_at("rival", camrig_v3(20, 0, 0));
    test_set(world, camrig_create_group(world, "duel").id, "members", "[{'entity': 'hero'}, {'entity': 'rival'}]");
    camera = test_camera(world, NULL,
                         "{'target': 'hero', 'position': [0, -9, 0], 'aim': {'type': 'look_at', 'offset': [0, 5, 0]},"
                         " 'body': {'type': 'follow', 'damping': 'exponential', 'halflife': 0.25}}");
}

TestSuite(routing, .init = open_with_cast, .fini = close_lot);

static const struct {
    const char *fields;
    camrig_vec3 place;
} modes[] = {
    {"'target_mode': 'transform'", {0, 0, 0}},
    {"'target_mode': 'override', 'target_entity': 'rival'", {20, 0, 0}},
    {"'target_mode': 'group', 'group': 'duel'", {10, 0, 0}},
    {"'target_mode': 'offset_entity', 'socket': 'hand'", {1, 0, 0}},
    {"'target_mode': 'offset_entity', 'socket': 'tail'", {0, 0, 0}},
    {"'target_mode': 'offset_entity'", {0, 0, 0}},
    {"'target_mode': 'head'", {0, 0, 2}},
};

Test(routing, every_mode_of_the_body_goes_with_every_mode_of_the_aim) {
    for (size_t body = 0; body < CAMRIG_COUNT(modes); body++) {
        for (size_t aim = 0; aim < CAMRIG_COUNT(modes); aim++) {
            test_set(world, camera.id, "body", "{'type': 'follow', 'halflife': 0, 'offset': [0, -5, 0], %s}",
                     modes[body].fields);
            test_set(world, camera.id, "aim", "{'type': 'look_at', 'halflife': 0, %s}", modes[aim].fields);
            run(2 * FRAME);
            camrig_vec3 place = camrig_add(modes[body].place, camrig_v3(0, -5, 0));
            assert_near_vec3(shown().position, place, 1e-12);
            assert_near_vec3(camrig_forward(shown().rotation),
                             camrig_normalize(camrig_sub(modes[aim].place, place), place), 1e-9);
        }
    }
}

Test(routing, none_leaves_its_half_as_authored) {
    test_set(world, camera.id, "yaw", "30");
    test_set(world, camera.id, "body.target_mode", "'none'");
    run(FRAME);
    assert_near_vec3(shown().position, camrig_v3(0, -9, 0), 0);
    assert_near_rotation(shown().rotation, camrig_identity(), 1e-9);
    test_set(world, camera.id, "aim.target_mode", "'none'");
    run(FRAME);
    assert_near_rotation(shown().rotation, camrig_from_angles((camrig_angles){30, 0}), 1e-9);
    cr_assert(shown().cut && test_count_events(world, CAMRIG_EVENT_TARGET_LOST) == 0);
}

Test(routing, b6_a_gliding_swap_closes_half_in_a_half_life) {
    run(FRAME);
    camrig_set_target(world, camera, rival.id, true);
    camrig_set_target(world, camera, rival.id, false);
    run(0.25);
    assert_near(shown().position.x, 10, 1e-9);
    camrig_set_target(world, camera, hero.id, false);
    run(FRAME);
    cr_assert(shown().cut && shown().position.x == 0);
}

Test(routing, a_glide_to_a_moving_target_is_the_same_at_any_rate) {
    double ends[2];
    for (int i = 0; i < 2; i++) {
        int frames = i ? 5 : 250;
        camrig_set_entity_position(world, rival, camrig_v3(20, 0, 0));
        camrig_set_target(world, camera, hero.id, false);
        run(FRAME);
        camrig_set_target(world, camera, rival.id, true);
        for (int frame = 1; frame <= frames; frame++) {
            camrig_set_entity_position(world, rival, camrig_v3(20 + 3.0 * frame / frames, 0, 0));
            test_steps(world, 1, 0.25 / frames);
        }
        ends[i] = shown().position.x;
    }
    assert_near(ends[0], ends[1], 1e-9);
}

Test(routing, a_socket_that_goes_is_a_glide_back_to_the_target) {
    test_set(world, camera.id, "body.target_mode", "'head'");
    run(FRAME);
    camrig_destroy(world, camrig_find(world, CAMRIG_OBJECT_ENTITY, "skull"));
    run(0.25);
    assert_near(shown().position.z, 1, 1e-9);
}

Test(routing, a_lost_target_holds_the_pose_and_is_reported_once) {
    run(FRAME);
    camrig_set_entity_position(world, hero, camrig_v3(4, 0, 0));
    run(0.25);
    camrig_view last = shown();
    camrig_destroy(world, hero.id);
    run(FRAME);
    camrig_events events = camrig_get_events(world);
    cr_assert(events.count == 1 && events.items[0].kind == CAMRIG_EVENT_TARGET_LOST &&
              camrig_same_id(events.items[0].other, hero.id));
    camrig_create_entity(world, NULL);
    run(FRAME);
    cr_assert_eq(camrig_get_events(world).count, 0);
    assert_near_vec3(shown().position, last.position, 0);
    assert_near_rotation(shown().rotation, last.rotation, 0);
    camrig_set_target(world, camera, rival.id, true);
    run(0.25);
    assert_near(shown().position.x, (last.position.x + 20) / 2, 1e-9);
}

Test(routing, t9_a_camera_without_a_target_stands_as_authored_until_it_gets_one) {
    camrig_set_target(world, camera, (camrig_id){0, 0}, false);
    run(FRAME);
    cr_assert_eq(test_count_events(world, CAMRIG_EVENT_TARGET_LOST), 1);
    assert_near_vec3(shown().position, camrig_v3(0, -9, 0), 0);
    camrig_set_view_target(world, 0, rival.id, true);
    run(FRAME);
    cr_assert(shown().cut && shown().position.x == 20);
}

Test(routing, the_body_goes_on_when_only_the_aim_s_target_is_lost) {
    test_set(world, camera.id, "aim", "{'type': 'look_at', 'target_mode': 'override', 'target_entity': 'rival'}");
    run(FRAME);
    camrig_destroy(world, rival.id);
    camrig_set_entity_position(world, hero, camrig_v3(0, 8, 0));
    run(20);
    assert_near(shown().position.y, 8, 1e-9);
    assert_near_vec3(camrig_forward(shown().rotation), camrig_v3(1, 0, 0), 1e-9);
}

static camrig_target seen;

static void note_target(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    (void)context;
    (void)shot;
    seen = *stage->target;
}

static camrig_id prefer_rival(const void *params, const camrig_world *asked, camrig_id routed) {
    (void)params;
    camrig_id found = camrig_find(asked, CAMRIG_OBJECT_ENTITY, "rival");
    return camrig_is_id(found) ? found : routed;
}

static const camrig_stage_type watcher = {"watcher", .phase = CAMRIG_PHASE_PULL, .evaluate = note_target};

static const char *target_seen(void) {
    run(FRAME);
    return camrig_name_of(world, seen.id);
}

Test(routing, an_additive_gets_the_body_s_override_else_the_camera_s_target_else_the_aim_s) {
    camrig_register_stage(world, &watcher);
    test_set(world, camera.id, "", "{'additives': ['watcher'], 'aim': {'type': 'look_at', %s}}", modes[2].fields);
    cr_assert_str_eq(target_seen(), "duel");
    camrig_set_target(world, camera, hero.id, false);
    test_set(world, camera.id, "body", "{'type': 'follow', 'target_mode': 'head'}");
    cr_assert_str_eq(target_seen(), "hero");
    test_set(world, camera.id, "body", "{'type': 'follow', %s}", modes[1].fields);
    cr_assert_str_eq(target_seen(), "rival");
}

Test(routing, a_stage_may_choose_its_own_target) {
    static const camrig_stage_type picky = {"picky", .phase = CAMRIG_PHASE_AIM, .evaluate = note_target,
                                            .resolve_target = prefer_rival};
    camrig_register_stage(world, &picky);
    test_set(world, camera.id, "aim", "'picky'");
    cr_assert_str_eq(target_seen(), "rival");
    camrig_destroy(world, rival.id);
    cr_assert_str_eq(target_seen(), "hero");
}

Test(routing, velocity_is_derived_unless_the_game_pushes_it) {
    camrig_register_stage(world, &watcher);
    test_set(world, camera.id, "additives", "['watcher']");
    run(FRAME);
    camrig_set_entity_position(world, hero, camrig_v3(0.1, 0, 0));
    run(FRAME);
    test_steps(world, 1, 0);
    assert_near_vec3(seen.velocity, camrig_v3(6, 0, 0), 1e-12);
    camrig_set_entity_velocity(world, hero, &(camrig_vec3){0, 3, 0});
    run(FRAME);
    cr_assert(seen.physical && seen.velocity.y == 3);
    camrig_set_entity_velocity(world, hero, NULL);
    run(FRAME);
    cr_assert(!seen.physical && camrig_length(seen.velocity) == 0);
}
