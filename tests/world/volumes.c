/* Which volumes hold a proxy, as its events tell it. */
#include "lot.h"

enum { VOLUMES = 30 };

static void open_with_proxy(void) {
    open_lot();
    test_set(world, hero.id, "tug_proxy", "true");
}

TestSuite(volumes, .init = open_with_proxy, .fini = close_lot);

typedef struct {
    camrig_entity entity;
    size_t shape;
    bool reported;
} volume;

static volume add_volume(test_rng *rng, camrig_entity cart) {
    volume added = {.shape = test_below(rng, 3)};
    added.entity = test_entity(
        world, NULL, "{'tug_source': {}, 'tug_volume': {'shape': %zu, 'radius': 3, 'height': 10, 'size': [4, 6, 10]}}",
        added.shape);
    if (test_chance(rng, 0.3)) {
        assert_ok(world, camrig_set_reference(world, added.entity.id, "parent", cart.id));
    }
    camrig_set_entity_pose(world, added.entity, test_point(rng, 6), test_rotation(rng));
    return added;
}

static bool holds_hero(const volume *tested) {
    camrig_pose pose;
    camrig_get_entity_pose(world, tested->entity, &pose);
    camrig_vec3 p = camrig_unrotate(pose.rotation, camrig_sub(position_of(hero), pose.position));
    if (tested->shape == 1) {
        return fabs(p.x) <= 2 && fabs(p.y) <= 3 && fabs(p.z) <= 5;
    }
    p.z -= tested->shape == 2 ? camrig_clamp(p.z, -2, 2) : 0;
    return camrig_length(p) <= 3;
}

/* Returns whether the last step had an event for it. */
static bool check_reports(volume *tested) {
    camrig_events events = camrig_get_events(world);
    bool before = tested->reported;
    for (size_t i = 0; i < events.count; i++) {
        if (camrig_same_id(events.items[i].other, tested->entity.id)) {
            assert_near(events.items[i].kind,
                        tested->reported ? CAMRIG_EVENT_VOLUME_EXITED : CAMRIG_EVENT_VOLUME_ENTERED, 0);
            tested->reported = !tested->reported;
        }
    }
    assert_near(tested->reported, holds_hero(tested), 0);
    return tested->reported != before;
}

Test(volumes, events_agree_with_brute_force_as_volumes_move_ride_come_and_go) {
    test_rng rng = {1};
    camrig_entity cart = camrig_create_entity(world, NULL);
    volume volumes[VOLUMES];
    int crossings = 0;
    for (size_t i = 0; i < VOLUMES; i++) {
        volumes[i] = add_volume(&rng, cart);
    }
    for (int frame = 0; frame < 2000; frame++) {
        volume *chosen = &volumes[test_below(&rng, VOLUMES)];
        double time = camrig_get_time(world);
        if (frame % 20 == 0) {
            camrig_push_entity_sample(world, cart, time, test_point(&rng, 8), test_rotation(&rng));
        }
        if (test_chance(&rng, 0.5)) {
            camrig_set_entity_pose(world, chosen->entity, test_point(&rng, 6), test_rotation(&rng));
        }
        if (test_chance(&rng, 0.05)) {
            camrig_destroy(world, chosen->entity.id);
            *chosen = add_volume(&rng, cart);
        }
        camrig_set_entity_position(world, hero, camrig_v3(40 * pow(sin(time), 5), 3 * cos(7 * time), 0));
        run(FRAME);
        for (size_t i = 0; i < VOLUMES; i++) {
            crossings += check_reports(&volumes[i]);
        }
    }
    assert_at_least(crossings, 500);
}

Test(volumes, more_contacts_than_fit_are_reported_once) {
    for (int i = 0; i < CAMRIG_MAX_CONTACTS + 8; i++) {
        test_entity(world, NULL, "{'position': [%g, 0, 0], 'tug_source': {}, 'tug_volume': {}}", sin(i));
    }
    run(FRAME);
    cr_assert_eq(test_count_events(world, CAMRIG_EVENT_VOLUME_ENTERED), CAMRIG_MAX_CONTACTS);
    cr_assert_eq(test_count_events(world, CAMRIG_EVENT_DIAGNOSTIC), 1);
    run(FRAME);
    cr_assert_eq(camrig_get_events(world).count, 0);
}

Test(volumes, reported_overlaps_are_bounded_and_go_with_their_entities) {
    camrig_entity gate = test_entity(world, NULL, "{'tug_source': {}, 'tug_volume': {'shape': 'host'}}");
    camrig_entity visitor = {{0, 0}};
    assert_fails(camrig_report_overlap(world, hero, gate, true), CAMRIG_INVALID, "volume");
    for (int i = 0; i < CAMRIG_MAX_HOST_OVERLAPS; i++) {
        visitor = camrig_create_entity(world, NULL);
        assert_ok(world, camrig_report_overlap(world, gate, visitor, true));
    }
    assert_ok(world, camrig_report_overlap(world, gate, visitor, true));
    assert_fails(camrig_report_overlap(world, gate, hero, true), CAMRIG_LIMIT, "");
    camrig_destroy(world, visitor.id);
    assert_ok(world, camrig_report_overlap(world, gate, hero, true));
    run(FRAME);
    cr_assert_eq(test_count_events(world, CAMRIG_EVENT_VOLUME_ENTERED), 1);
    camrig_destroy(world, gate.id);
    run(FRAME);
    cr_assert_eq(test_count_events(world, CAMRIG_EVENT_VOLUME_EXITED), 1);
}
