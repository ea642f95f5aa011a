#include "lot.h"

static camrig_group party;
static camrig_entity east, north;

/* The camera stands right on the group. */
static void open_with_party(void) {
    open_lot();
    party = camrig_create_group(world, "party");
    east = entity_at("east", camrig_v3(12, 0, 0));
    north = entity_at("north", camrig_v3(0, 16, 0));
    test_camera(world, NULL, "{'target': 'party', 'position': [7, 7, 7], 'body': {'type': 'follow', 'halflife': 0}}");
}

TestSuite(groups, .init = open_with_party, .fini = close_lot);

static const char *const modes[] = {"weighted_mean", "bounding_box", "bounding_sphere"};

static void gather_all(void) {
    test_set(world, party.id, "members", "[{'entity': 'hero', 'weight': 2}, {'entity': 'east'}, {'entity': 'north'}]");
}

static double longest_stride(double seconds) {
    double longest = 0;
    for (long frames = lround(seconds / FRAME); frames > 0; frames--) {
        camrig_vec3 before = shown().position;
        run(FRAME);
        cr_assert(!shown().cut);
        longest = fmax(longest, camrig_distance(before, shown().position));
    }
    return longest;
}

Test(groups, each_mode_has_its_own_centre) {
    const camrig_vec3 centres[] = {{3, 4, 0}, {6, 8, 0}, {6, 8, 0}};
    gather_all();
    for (size_t i = 0; i < CAMRIG_COUNT(modes); i++) {
        camrig_set_text(world, party.id, "mode", modes[i]);
        run(1);
        assert_near_vec3(shown().position, centres[i], 1e-9);
    }
    camrig_set_member(world, party, east, 1, 40);
    run(1);
    assert_near_vec3(shown().position, camrig_v3(12, 0, 0), 1e-9);
    test_set(world, party.id, "weight_bias", "0.5");
    run(1);
    assert_near_vec3(shown().position, camrig_v3(7.5, 2, 0), 1e-9);
}

Test(groups, the_position_is_damped_by_its_half_life) {
    test_set(world, party.id, "", "{'members': [{'entity': 'hero'}], 'halflife': 0.1}");
    run(FRAME);
    for (int frame = 1; frame <= 300; frame++) {
        camrig_set_entity_position(world, hero, camrig_v3(0.1 * frame, 0, 0));
        run(FRAME);
    }
    assert_near(30 - shown().position.x, 0.6 / log(2), 1e-9);
}

Test(groups, members_come_and_go_at_random_without_a_pop) {
    test_rng rng = {3};
    camrig_entity pool[6];
    for (size_t i = 0; i < CAMRIG_COUNT(pool); i++) {
        pool[i] = entity_at(NULL, test_point(&rng, 10));
    }
    camrig_set_member(world, party, pool[0], 1, 0);
    run(FRAME);
    for (int turn = 0; turn < 2400; turn++) {
        camrig_entity *entity = &pool[test_below(&rng, CAMRIG_COUNT(pool))];
        double choice = test_uniform(&rng, 0, 1);
        if (turn % 200 == 0) {
            camrig_set_text(world, party.id, "mode", modes[turn / 200 % 3]);
        } else if (choice < 0.4) {
            double weight = test_chance(&rng, 0.2) ? 0 : pow(10, test_uniform(&rng, -3, 2));
            assert_ok(world, camrig_set_member(world, party, *entity, weight, test_uniform(&rng, 0, 3)));
        } else if (choice < 0.7) {
            camrig_remove_member(world, party, *entity);
        } else if (choice < 0.8) {
            camrig_set_number(world, party.id, "fade_time", test_uniform(&rng, 0.5, 3));
        } else {
            camrig_destroy(world, entity->id);
            *entity = entity_at(NULL, test_point(&rng, 10));
        }
        assert_at_most(longest_stride(test_uniform(&rng, 0, 0.6)), 1.2);
    }
}

Test(groups, a_fade_takes_its_time_even_if_the_same_weight_is_set_in_every_frame) {
    camrig_set_member(world, party, hero, 1, 0);
    run(FRAME);
    for (int frame = 1; frame <= 30; frame++) {
        camrig_set_member(world, party, east, 1, 0);
        run(FRAME);
        assert_near(shown().position.x, 6 * frame / 30.0, 1e-9);
    }
}

Test(groups, a_new_mode_is_eased_into) {
    gather_all();
    run(FRAME);
    test_set(world, party.id, "mode", "'bounding_box'");
    assert_at_most(longest_stride(0.25), 5.0 / 30 + 1e-9);
    test_set(world, party.id, "weight_bias", "1");
    assert_at_most(longest_stride(0.5), 5.0 / 30 + 1e-9);
    assert_near_vec3(shown().position, camrig_v3(3, 4, 0), 1e-9);
}

Test(groups, t9_an_empty_group_is_reported_and_recovers) {
    run(FRAME);
    cr_assert_eq(test_count_events(world, CAMRIG_EVENT_TARGET_LOST), 1);
    assert_near_vec3(shown().position, camrig_v3(7, 7, 7), 0);
    camrig_set_member(world, party, east, 1, 0);
    run(FRAME);
    cr_assert(shown().cut && shown().position.x == 12);
}

Test(groups, t9_a_group_whose_weights_are_all_zero_holds_still) {
    camrig_set_member(world, party, east, 1, 0);
    run(FRAME);
    camrig_set_member(world, party, east, 0, 0);
    camrig_set_entity_position(world, east, camrig_v3(0, 0, 0));
    run(FRAME);
    cr_assert_eq(test_count_events(world, CAMRIG_EVENT_TARGET_LOST), 1);
    run(1);
    assert_near(shown().position.x, 12, 0);
    camrig_set_member(world, party, east, 1, 0);
    assert_near(longest_stride(0.5), 12.0 / 30, 1e-9);
    assert_near(shown().position.x, 0, 1e-9);
}

Test(groups, a_destroyed_member_leaves_the_list_and_fades_from_its_last_place) {
    gather_all();
    run(FRAME);
    camrig_destroy(world, hero.id);
    assert_near(number_at(party.id, "members"), 2, 0);
    run(0.25);
    assert_near_vec3(shown().position, camrig_v3(4.5, 6, 0), 1e-9);
    camrig_destroy(world, party.id);
    run(1);
    assert_near_vec3(shown().position, camrig_v3(4.5, 6, 0), 1e-9);
}

Test(groups, bad_members_are_refused) {
    assert_fails(camrig_set_member(world, party, hero, -1, 0), CAMRIG_INVALID, "members[0].weight");
    assert_fails(camrig_set_member(world, party, hero, 1, NAN), CAMRIG_INVALID, "members[0].radius");
    assert_fails(camrig_set_member(world, party, (camrig_entity){party.id}, 1, 0), CAMRIG_STALE, "entity");
    assert_fails(camrig_remove_member(world, party, (camrig_entity){party.id}), CAMRIG_STALE, "entity");
    assert_fails(camrig_remove_member(world, party, hero), CAMRIG_UNKNOWN, "entity");
    assert_fails(test_try_set(world, party.id, "members", "[{}]"), CAMRIG_INVALID, "members[0].entity");
    assert_fails(test_try_set(world, party.id, "members", "[{'entity': 'east'}, {'entity': 'east'}]"), CAMRIG_INVALID,
                 "members[1].entity");
    assert_near(number_at(party.id, "members"), 0, 0);
}

Test(groups, a_crowd_joins_and_leaves_in_any_order_with_few_allocations) {
    enum { CROWD = 2000 };
    static camrig_entity crowd[CROWD];
    test_memory ledger = {0};
    camrig_world *counted = test_counted_world(&ledger);
    camrig_group group = camrig_create_group(counted, NULL);
    for (int i = 0; i < CROWD; i++) {
        crowd[i] = camrig_create_entity(counted, NULL);
    }
    size_t calls = ledger.calls;
    for (int i = 0; i < 2 * CROWD; i++) {
        assert_ok(counted, camrig_set_member(counted, group, crowd[i * 7 % CROWD], 1, 0));
    }
    for (int i = 0; i < CROWD; i++) {
        assert_ok(counted, camrig_remove_member(counted, group, crowd[i * 13 % CROWD]));
    }
    cr_assert_eq(camrig_remove_member(counted, group, crowd[0]), CAMRIG_UNKNOWN);
    assert_at_most((double)(ledger.calls - calls), 100);
    camrig_destroy_world(counted);
}
