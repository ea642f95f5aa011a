#include "scenes.h"

TestSuite(quality, .fini = close_scene);

#define WALKER                                                                                                         \
    "'entities': [{'name': 'hero', 'track': [{'t': 0, 'position': [-5, 10, 0]}, {'t': 10, 'position': [5, 10, "        \
    "0]}]}], "

Test(quality, a_post_hides_the_target_for_its_share_of_the_time) {
    run_until(open_scene(WALKER "'boxes': [{'min': [-0.5, 5, -1], 'max': [0.5, 6, 1]}],"
                                "'cameras': [{'target': 'hero', 'aim': {'type': 'look_at', 'halflife': 0}}]"),
              10);
    assert_near(reading_of(SIM_HIDDEN).value, 0.2, 0.002);
    assert_near(reading_of(SIM_HIDDEN).time, 4, 0.011);
    assert_near(reading_of(SIM_OFF_SCREEN).value, 0, 0);
    assert_near(reading_of(SIM_CLEARANCE).value, 5, 1e-9);
    assert_near(reading_of(SIM_TURN_RATE).value, 18 / CAMRIG_PI, 1e-3);
    assert_near(reading_of(SIM_CASTS).value, 0, 0);
}

Test(quality, a_fixed_camera_loses_its_target_at_the_edge_of_the_screen) {
    run_until(open_scene(WALKER "'views': [{'aspect': 2}], 'cameras': [{'target': 'hero', 'lens': {'fov': 20}}]"), 10);
    assert_near(reading_of(SIM_OFF_SCREEN).value, 1 - 4 * tan(10 * CAMRIG_PI / 180), 0.002);
    cr_assert(isnan(reading_of(SIM_CLEARANCE).value));
}

Test(quality, a_group_is_off_screen_while_any_member_with_a_weight_is) {
    run_until(
        open_scene(
            "'entities': [{'name': 'still', 'position': [0, 10, 0]}, {'name': 'idle', 'position': [0, -9, 0]},"
            " {'name': 'leaver', 'track': [{'t': 0, 'position': [0, 10, 0]}, {'t': 10, 'position': [40, 10, 0]}]}],"
            "'groups': [{'name': 'all', 'members': [{'entity': 'still'}, {'entity': 'leaver'},"
            " {'entity': 'idle', 'weight': 0}]}],"
            "'views': [{'aspect': 1}], 'cameras': [{'target': 'all', 'lens': {'fov': 90}}],"
            "'timeline': [{'t': 5, 'do': 'destroy_entity', 'entity': 'leaver'}]"),
        10);
    assert_near(reading_of(SIM_OFF_SCREEN).value, 0.25, 0.002);
    assert_near(reading_of(SIM_OFF_SCREEN).time, 2.5, 0.011);
}

Test(quality, a_first_person_camera_has_no_subject) {
    run_until(open_scene(WALKER "'cameras': [{'preset': 'first_person', 'target': 'hero'}]"), 1);
    cr_assert(isnan(reading_of(SIM_OFF_SCREEN).value) && isnan(reading_of(SIM_INSIDE).value));
}

Test(quality, a_shoulder_camera_watches_its_pivot) {
    run_until(open_scene(WALKER "'boxes': [{'min': [-9, 9.4, 0], 'max': [9, 9.5, 1]}],"
                                "'cameras': [{'preset': 'shoulder', 'target': 'hero'}]"),
              1);
    assert_near(reading_of(SIM_OFF_SCREEN).value, 0, 0);
    assert_near(reading_of(SIM_HIDDEN).value, 0, 0);
    assert_near(reading_of(SIM_INSIDE).value, 0, 0);
    assert_between(reading_of(SIM_SUBJECT_DISTANCE).value, 1, 4);
    assert_between(reading_of(SIM_PEAK_CASTS).value, reading_of(SIM_CASTS).value, 100);
    assert_at_least(reading_of(SIM_PEAK_CASTS).value, 1);
}

Test(quality, a_hero_who_walks_through_the_camera_has_it_inside) {
    run_until(open_scene(WALKER "'cameras': [{'target': 'hero', 'position': [0, 10.21, 1]}]"), 10);
    assert_near(reading_of(SIM_INSIDE).value, 0.056, 0.002);
    assert_near(reading_of(SIM_INSIDE).time, 4.72, 0.011);
    assert_near(reading_of(SIM_SUBJECT_DISTANCE).value, 0.21, 1e-9);
}

Test(quality, jumps_are_counted_and_cuts_are_not_among_them) {
    run_until(open_scene(WALKER "'cameras': [" RIDER "], 'timeline': ["
                                "{'t': 1, 'do': 'set', 'camera': 'cam', 'field': 'body.offset', 'value': [0, -1, 0]},"
                                "{'t': 2, 'do': 'set', 'camera': 'cam', 'field': 'body.offset', 'value': [0, -4, 0]},"
                                "{'t': 3, 'do': 'set', 'camera': 'cam', 'field': 'body.offset', 'value': [0, -4.1, 0]},"
                                "{'t': 4, 'do': 'set', 'camera': 'cam', 'field': 'body.offset', 'value': [0, -20, 0]},"
                                "{'t': 4, 'do': 'snap', 'camera': 'cam'}]"),
              5);
    assert_near(reading_of(SIM_JUMPS).value, 2, 0);
    assert_near(reading_of(SIM_JUMPS).time, 1.01, 1e-9);
    assert_near(reading_of(SIM_WORST_JUMP).value, 2.99, 1e-3);
    assert_near(reading_of(SIM_WORST_JUMP).time, 2.01, 1e-9);
}

Test(quality, a_dash_a_flick_of_the_mouse_and_a_fast_blend_are_no_jumps) {
    run_until(open_scene("'entities': [{'name': 'hero', 'track': [{'t': 1}, {'t': 2, 'position': [0, 80, 0]}]}],"
                         "'cameras': [{'name': 'cam', 'preset': 'third_person', 'target': 'hero', 'priority': 1},"
                         " {'name': 'far', 'position': [90, 0, 9]}], 'blends': {'default': {'time': 1}},"
                         "'timeline': [{'t': 3, 'do': 'mouse', 'camera': 'cam', 'value': [120, 20]},"
                         " {'t': 4, 'do': 'disable', 'camera': 'cam'}]"),
              6);
    assert_at_least(reading_of(SIM_SPEED).value, 100);
    assert_near(reading_of(SIM_JUMPS).value, 0, 0);
}

Test(quality, a_box_moves_with_its_entity) {
    run_until(open_scene(WALKER "'boxes': [{'min': [-1, -3, -1], 'max': [1, 0, 1], 'entity': 'hero'}],"
                                "'cameras': [{'position': [3, 0, 0]}]"),
              10);
    assert_near(reading_of(SIM_CLEARANCE).value, 7, 1e-9);
    assert_near(reading_of(SIM_CLEARANCE).time, 7, 0.011);
    cr_assert_str_eq(refusal_of(WALKER "'boxes': [{'min': [0, 0, 0], 'max': [1, 1, 1], 'entity': 'her'}]").place,
                     "boxes[0].entity");
}

Test(quality, measures_are_in_metres_whatever_the_units) {
    run_until(open_scene("'axes': 'unreal', 'units_per_metre': 100, 'cameras': [" RIDER "],"
                         "'boxes': [{'min': [900, -50, -50], 'max': [950, 50, 50]}],"
                         "'entities': [{'name': 'hero', 'track': [{'t': 0}, {'t': 2, 'position': [600, 0, 0]}]}]"),
              3);
    assert_near(reading_of(SIM_SPEED).value, 3, 1e-9);
    assert_near(reading_of(SIM_CLEARANCE).value, 3, 1e-9);
    assert_near(reading_of(SIM_CLEARANCE).time, 2, 1e-9);
}

Test(quality, jerk_is_exact_for_a_cubic_on_uneven_frames) {
    sim_scene *scene = open_scene("'entities': [{'name': 'hero'}], 'cameras': [" RIDER "]");
    camrig_entity hero = {camrig_find(scene->world, CAMRIG_OBJECT_ENTITY, "hero")};
    sim_quality quality = {0};
    test_rng rng = {3};
    camrig_error error;
    for (int frame = 0; frame < 100; frame++) {
        double dt = frame % 9 == 0 ? 0 : test_uniform(&rng, 0.005, 0.05);
        double t = scene->time + dt;
        camrig_set_entity_position(scene->world, hero, camrig_v3(t * t * t, 0, 0));
        cr_assert_eq(sim_step(scene, t, dt, &error), CAMRIG_OK);
        sim_measure_frame(&quality, scene);
    }
    assert_near(quality.views[0].readings[SIM_JERK].value, 6, 1e-5);
}
