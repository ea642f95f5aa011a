#include "set.h"

typedef struct talk {
    set s;
    camrig_entity smith;
    camrig_vec3 heads[2]; /* the target's and the partner's */
} talk;

static talk talk_with(camrig_vec3 feet) {
    talk t = {set_preset("dialogue", CAMRIG_Z_UP, 1), .heads = {{0, 0, 1.6}, camrig_add(feet, camrig_v3(0, 0, 1.6))}};
    t.smith = test_entity(t.s.world, "smith", "{'position': [%.17g, %.17g, %.17g]}", feet.x, feet.y, feet.z);
    test_set(t.s.world, t.s.camera.id, "body.partner", "'smith'");
    return t;
}

static camrig_view give_word(const talk *t, int speaker) {
    test_set(t->s.world, t->s.camera.id, "body.speaker", speaker ? "'partner'" : "'target'");
    return set_step(&t->s, TICK);
}

/* Above 0 on the target's right. */
static double side_of(const talk *t) {
    return camrig_cross(set_view(&t->s).position, t->heads[1]).z - camrig_cross(t->heads[0], t->heads[1]).z;
}

/* How near the line of sight to the speaker comes to the listener, seen from above. */
static double sight_clearance(const talk *t, int speaker) {
    camrig_vec3 sight = camrig_sub(set_view(&t->s).position, t->heads[speaker]);
    camrig_vec3 listener = camrig_sub(t->heads[!speaker], t->heads[speaker]);
    sight.z = listener.z = 0;
    double share = camrig_clamp(camrig_dot(sight, listener) / camrig_dot(sight, sight), 0, 1);
    return camrig_distance(camrig_scale(sight, share), listener);
}

static bool shows(const talk *t, int who) { return camrig_world_to_screen(t->s.world, 0, t->heads[who]).visible; }

Test(dialogue, every_shot_shows_the_speaker_uncovered_from_one_side) {
    test_rng rng = {4};
    for (int round = 0; round < 200; round++) {
        camrig_vec3 feet = camrig_scale(camrig_direction((camrig_angles){test_uniform(&rng, -180, 180), 0}),
                                        test_uniform(&rng, 0.7, 6));
        feet.z = test_uniform(&rng, -0.4, 0.4);
        talk t = talk_with(feet);
        test_set(t.s.world, camrig_view_id(t.s.world, 0), "aspect", "%g", test_uniform(&rng, 0.5, 2.4));
        for (int speaker = 0; speaker < 2; speaker++) {
            cr_assert(give_word(&t, speaker).cut);
            cr_assert(shows(&t, speaker), "round %d", round);
            assert_at_least(sight_clearance(&t, speaker), 0.549);
            assert_at_least(side_of(&t), 0.1);
            cr_assert_not(set_step(&t.s, TICK).cut);
        }
        test_set(t.s.world, t.s.camera.id, "body.shot", "'two_shot'");
        set_step(&t.s, TICK);
        cr_assert(shows(&t, 0) && shows(&t, 1));
        assert_at_least(side_of(&t), 0.1);
        set_end(&t.s);
    }
}

Test(dialogue, takes_the_side_with_room_and_sight) {
    const camrig_vec3 obstacles[][2] = {{{0.7, -9, 0}, {1, 9, 3}}, {{0.5, -0.6, 0}, {0.9, -0.3, 3}}};
    for (int i = 0; i < 4; i++) {
        talk t = talk_with(camrig_v3(0, 1.6, 0));
        camrig_vec3 min = obstacles[i / 2][0];
        camrig_vec3 max = obstacles[i / 2][1];
        camrig_add_box(t.s.world, i % 2 ? camrig_v3(-max.x, min.y, min.z) : min,
                       i % 2 ? camrig_v3(-min.x, max.y, max.z) : max, 1);
        for (int speaker = 0; speaker < 2; speaker++) {
            assert_near(give_word(&t, speaker).position.x, i % 2 ? 1 : -1, 0.05);
        }
        set_end(&t.s);
    }
}

Test(dialogue, in_a_corridor_it_moves_in_and_a_two_shot_widens) {
    talk t = talk_with(camrig_v3(0, 1.6, 0));
    camrig_add_box(t.s.world, camrig_v3(0.9, -9, 0), camrig_v3(2, 9, 3), 1);
    camrig_add_box(t.s.world, camrig_v3(-2, -9, 0), camrig_v3(-0.9, 9, 3), 1);
    for (int speaker = 0; speaker < 2; speaker++) {
        give_word(&t, speaker);
        assert_near(set_run(&t.s, 1, 60).position.x, 0.7, 1e-3);
        cr_assert(shows(&t, speaker));
        assert_at_least(sight_clearance(&t, speaker), 0.549);
    }
    test_set(t.s.world, t.s.camera.id, "body.shot", "'two_shot'");
    set_run(&t.s, 1, 60);
    cr_assert(shows(&t, 0) && shows(&t, 1));
    set_end(&t.s);
}

Test(dialogue, a_swing_stays_on_its_side_without_a_cut) {
    talk t = talk_with(camrig_v3(0, 1.6, 0));
    test_set(t.s.world, t.s.camera.id, "body.swing_halflife", "0.3");
    give_word(&t, 0);
    for (int frame = 0; frame < 240; frame++) {
        cr_assert_not(give_word(&t, 1).cut);
        assert_at_least(set_view(&t.s).position.x, 0.9);
        cr_assert(shows(&t, 0) || shows(&t, 1));
    }
    assert_at_most(set_view(&t.s).position.y, -1);
    set_end(&t.s);
}

Test(dialogue, a_missing_partner_is_reported_once_and_the_pose_holds) {
    talk t = talk_with(camrig_v3(0, 1.6, 0));
    camrig_view before = give_word(&t, 1);
    assert_ok(t.s.world, camrig_destroy(t.s.world, t.smith.id));
    for (int frame = 0; frame < 10; frame++) {
        camrig_set_entity_position(t.s.world, t.s.hero, camrig_v3(0, frame * 0.1, 0));
        camrig_view view = set_step(&t.s, TICK);
        cr_assert_eq(test_count_events(t.s.world, CAMRIG_EVENT_DIAGNOSTIC), frame == 0);
        assert_near_vec3(view.position, before.position, 1e-9);
        assert_near_rotation(view.rotation, before.rotation, 1e-5);
    }
    set_end(&t.s);
}

Test(dialogue, the_colliders_of_the_two_people_change_no_shot) {
    test_rng rng = {9};
    for (int round = 0; round < 40; round++) {
        camrig_vec3 feet =
            camrig_scale(camrig_direction((camrig_angles){test_uniform(&rng, -180, 180), 0}), test_uniform(&rng, 1, 4));
        talk bare = talk_with(feet);
        talk solid = talk_with(feet);
        double radius = test_uniform(&rng, 0.25, 0.5);
        for (int who = 0; who < 2; who++) {
            camrig_vec3 head = solid.heads[who];
            camrig_add_capsule(solid.s.world, camrig_v3(head.x, head.y, radius), head, radius, 1);
        }
        for (int speaker = 0; speaker < 2; speaker++) {
            assert_at_most(camrig_distance(give_word(&solid, speaker).position, give_word(&bare, speaker).position),
                           1e-9);
        }
        set_end(&bare.s);
        set_end(&solid.s);
    }
}
