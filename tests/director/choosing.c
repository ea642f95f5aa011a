/* Who wins a view, and what is said about it. */
#include "set.h"

#include <stdio.h>

static camrig_camera a, b;

static void open_with_two(void) {
    open_set();
    a = add_shot("a", camrig_v3(0, -5, 0));
    b = add_shot("b", camrig_v3(8, -5, 0));
}

TestSuite(choosing, .init = open_with_two, .fini = close_set);

static const char *next_winner(void) {
    run(FRAME);
    return name_in(0);
}

static camrig_execution execution_of(camrig_camera camera) {
    camrig_camera_state state;
    assert_ok(world, camrig_get_camera(world, camera, &state));
    return state.execution;
}

Test(choosing, b1_the_first_frame_is_settled_with_no_blend) {
    blend_with("'time': 2");
    test_set(world, a.id, "body.halflife", "0.5");
    camrig_set_entity_position(world, hero, camrig_v3(100, 50, 0));
    test_steps(world, 1, 0);
    assert_near_vec3(shown().position, camrig_v3(100, 45, 0), 0);
    cr_assert(shown().cut && !shown().blending);
    cr_assert_str_eq(event_log(), "camera_activated a, cut a");
    assert_near(watch(1, FRAME).move, 0, 0);
}

Test(choosing, a_tie_goes_to_the_camera_created_or_enabled_last) {
    camrig_set_priority(world, b, 1);
    cr_assert_str_eq(next_winner(), "b");
    camrig_set_enabled(world, a, true);
    test_set(world, a.id, "lens.fov", "50");
    cr_assert_str_eq(next_winner(), "b");
    camrig_set_enabled(world, a, false);
    camrig_set_enabled(world, a, true);
    cr_assert_str_eq(next_winner(), "a");
}

Test(choosing, with_no_camera_the_view_holds_and_then_blends_from_there) {
    blend_with("'curve': 'linear'");
    camrig_set_enabled(world, b, false);
    run(FRAME);
    camrig_view last = shown();
    camrig_set_enabled(world, a, false);
    camrig_set_entity_position(world, hero, camrig_v3(2, 0, 0));
    cr_assert_str_eq(next_winner(), "nothing");
    cr_assert_str_eq(event_log(), "camera_deactivated a");
    cr_assert(same_view(shown(), last) && !shown().cut);
    camrig_set_enabled(world, b, true);
    cr_assert_eq(watch(0.5, FRAME).cuts, 0);
    assert_near(shown().position.x, 5, 1e-9);
}

Test(choosing, influences_add_up_by_source) {
    camrig_set_influence(world, b, "fear", 0.6);
    camrig_set_influence(world, b, "fear", 0.7);
    cr_assert_str_eq(next_winner(), "a");
    camrig_set_influence(world, b, "noise", 0.7);
    camrig_set_influence(world, b, "noise", 0.7);
    cr_assert_str_eq(next_winner(), "b");
    camrig_set_influence(world, b, "fear", 0);
    cr_assert_str_eq(next_winner(), "a");
    camrig_set_influence(world, a, "fear", -1);
    cr_assert_str_eq(next_winner(), "b");
}

Test(choosing, bad_influences_are_refused_and_a_destroyed_camera_frees_its_own) {
    cr_assert_eq(camrig_set_influence(world, b, NULL, 1), CAMRIG_INVALID);
    cr_assert_eq(camrig_set_influence(world, b, "x", NAN), CAMRIG_INVALID);
    cr_assert_eq(camrig_set_influence(world, camrig_in_view(b, 1), "x", 1), CAMRIG_INVALID);
    for (int i = 0; i < CAMRIG_MAX_INFLUENCES; i++) {
        char source[16];
        (void)snprintf(source, sizeof source, "%d", i);
        assert_ok(world, camrig_set_influence(world, i == 0 ? a : b, source, 1));
    }
    cr_assert_eq(camrig_set_influence(world, a, "more", 1), CAMRIG_LIMIT);
    camrig_destroy(world, b.id);
    assert_ok(world, camrig_set_influence(world, a, "more", 1));
    cr_assert_eq(camrig_set_influence(world, b, "more", 1), CAMRIG_STALE);
}

static camrig_entity add_field(void) {
    return test_entity(world, "zone", "{'position': [10, 0, 0], 'influence_field': {'camera': 'b', 'amount': 5}}");
}

static camrig_entity enter_field(void) {
    camrig_entity zone = add_field();
    cr_assert_str_eq(next_winner(), "a");
    camrig_set_entity_position(world, hero, camrig_v3(9, 0, 0));
    cr_assert_str_eq(next_winner(), "b");
    return zone;
}

Test(choosing, a_field_counts_while_it_holds_the_target) {
    camrig_entity zone = enter_field();
    camrig_set_entity_position(world, zone, camrig_v3(50, 0, 0));
    cr_assert_str_eq(next_winner(), "a");
    camrig_set_entity_position(world, zone, camrig_v3(10, 0, 0));
    cr_assert_str_eq(next_winner(), "b");
    test_set(world, zone.id, "influence_field.amount", "0.5");
    cr_assert_str_eq(next_winner(), "a");
}

Test(choosing, a_field_stops_counting_when_it_goes) {
    camrig_entity zone = enter_field();
    test_set(world, zone.id, "influence_field", "null");
    cr_assert_str_eq(next_winner(), "a");
    test_set(world, zone.id, "influence_field", "{'camera': 'b', 'amount': 5}");
    cr_assert_str_eq(next_winner(), "b");
    camrig_destroy(world, zone.id);
    cr_assert_str_eq(next_winner(), "a");
}

Test(choosing, fields_watch_the_next_target_when_the_first_is_destroyed) {
    add_field();
    test_entity(world, "friend", "{'position': [10, 0, 0]}");
    test_set(world, b.id, "target", "'friend'");
    cr_assert_str_eq(next_winner(), "a");
    camrig_destroy(world, hero.id);
    cr_assert_str_eq(next_winner(), "b");
}

Test(choosing, fields_watch_whom_the_body_is_routed_to) {
    add_field();
    test_entity(world, "friend", "{'position': [10, 0, 0]}");
    test_set(world, camrig_create_group(world, "party").id, "members", "[{'entity': 'friend'}]");
    test_set(world, a.id, "target", "null");
    test_set(world, a.id, "body", "{'type': 'follow', 'target_mode': 'override', 'target_entity': 'hero'}");
    cr_assert_str_eq(next_winner(), "a");
    test_set(world, a.id, "body.target_entity", "'friend'");
    cr_assert_str_eq(next_winner(), "b");
    test_set(world, a.id, "body.target_mode", "'group'");
    cr_assert_str_eq(next_winner(), "a");
    test_set(world, a.id, "body.group", "'party'");
    cr_assert_str_eq(next_winner(), "b");
}

Test(choosing, the_game_reports_who_is_in_a_host_field) {
    camrig_entity zone = add_field();
    test_set(world, zone.id, "influence_field.shape", "'host'");
    camrig_set_view_target(world, 0, hero.id, false);
    assert_ok(world, camrig_report_overlap(world, zone, hero, true));
    cr_assert_str_eq(next_winner(), "b");
    assert_ok(world, camrig_report_overlap(world, zone, hero, false));
    cr_assert_str_eq(next_winner(), "a");
}

Test(choosing, dispatch_beats_priorities_until_release_or_destruction) {
    camrig_set_enabled(world, b, false);
    assert_ok(world, camrig_dispatch(world, 0, b));
    cr_assert_str_eq(next_winner(), "b");
    assert_ok(world, camrig_release(world, 0));
    cr_assert_str_eq(next_winner(), "a");
    camrig_dispatch(world, 0, b);
    cr_assert_str_eq(next_winner(), "b");
    camrig_destroy(world, b.id);
    cr_assert_str_eq(next_winner(), "a");
    cr_assert_eq(camrig_dispatch(world, 0, b), CAMRIG_STALE);
    cr_assert_eq(camrig_dispatch(world, 1, a), CAMRIG_INVALID);
    cr_assert_eq(camrig_release(world, -1), CAMRIG_INVALID);
}

Test(choosing, execution_states_follow_the_focus) {
    blend_with("'time': 0.5");
    run(FRAME);
    cr_assert(execution_of(a) == CAMRIG_FOCUS && execution_of(b) == CAMRIG_ASLEEP);
    switch_to(b);
    run(0.25);
    cr_assert(execution_of(a) == CAMRIG_BLENDING_OUT && execution_of(b) == CAMRIG_FOCUS);
    run(0.5);
    cr_assert_eq(execution_of(a), CAMRIG_ASLEEP);
    test_set(world, a.id, "always_update", "true");
    run(FRAME);
    cr_assert_eq(execution_of(a), CAMRIG_ALWAYS_UPDATE);
    camrig_set_enabled(world, a, false);
    run(FRAME);
    cr_assert_eq(execution_of(a), CAMRIG_ASLEEP);
}

Test(choosing, only_a_camera_that_slept_snaps_on_gaining_focus) {
    test_set(world, a.id, "body", "{'type': 'follow', 'damping': 'exponential', 'halflife': 1}");
    test_set(world, b.id, "body", "{'type': 'follow', 'damping': 'exponential', 'halflife': 1}");
    test_set(world, b.id, "always_update", "true");
    run(FRAME);
    test_set(world, a.id, "body.offset", "[8, 0, 0]");
    test_set(world, b.id, "body.offset", "[8, 0, 0]");
    run(0.5);
    switch_to(b);
    run(0.5);
    assert_near(shown().position.x, 4, 1e-9);
    switch_to(a);
    run(FRAME);
    assert_near(shown().position.x, 8, 0);
}

Test(choosing, events_come_in_a_fixed_order) {
    camrig_camera c = add_shot("c", camrig_v3(0, 5, 0));
    test_set(world, camrig_settings(world), "blends", "{'entries': [{'to': 'b'}, {'to': 'c', 'time': 0.01}]}");
    run(FRAME);
    switch_to(b);
    run(FRAME);
    cr_assert_str_eq(event_log(), "camera_deactivated a b, camera_activated b a, blend_started b a");
    run(FRAME);
    cr_assert_str_eq(event_log(), "");
    switch_to(c);
    run(FRAME);
    cr_assert_str_eq(event_log(), "blend_interrupted b a, camera_deactivated b c, camera_activated c b, "
                                  "blend_started c b, blend_finished c b");
    switch_to(a);
    camrig_destroy(world, hero.id);
    run(FRAME);
    cr_assert_str_eq(event_log(), "camera_deactivated c a, camera_activated a c, cut a, target_lost a");
    cr_assert_null(camrig_event_name(CAMRIG_EVENT_KIND_COUNT));
}

Test(choosing, an_overflow_says_how_many_events_were_dropped) {
    camrig_world_def def = camrig_default_world_def();
    def.event_capacity = 16;
    camrig_destroy_world(world);
    world = camrig_create_world(&def);
    camrig_set_view_count(world, 16);
    test_camera(world, "each", "{'scope': 'each_view'}");
    run(FRAME);
    camrig_events events = camrig_get_events(world);
    cr_assert_eq(events.count, 16);
    cr_assert(events.items[15].kind == CAMRIG_EVENT_OVERFLOW && events.items[15].dropped == 2 * 16 - 15);
    run(FRAME);
    cr_assert_str_eq(event_log(), "");
}
