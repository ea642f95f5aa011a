#include "scenes.h"

#include <stdio.h>

TestSuite(playing, .fini = close_scene);

static camrig_view shown(const sim_scene *scene) { return camrig_get_view(scene->world, 0); }

Test(playing, a_track_is_linear_held_at_its_ends_and_turns_the_short_way) {
    sim_scene *scene = open_scene("'entities': [{'name': 'hero', 'track': [{'t': 1, 'position': [2, 0, 0], 'yaw': 170},"
                                  " {'t': 3, 'position': [6, 0, 0], 'yaw': -170}, {'t': 4}]}]");
    const double wanted[][3] = {{0.5, 2, 170}, {2, 4, 180}, {3.5, 6, -170}, {5, 6, -170}};
    for (size_t i = 0; i < CAMRIG_COUNT(wanted); i++) {
        run_until(scene, wanted[i][0]);
        assert_near(pose_of(scene, "hero").position.x, wanted[i][1], 1e-12);
        assert_near_rotation(pose_of(scene, "hero").rotation, camrig_from_angles((camrig_angles){wanted[i][2], 0}),
                             1e-5);
    }
}

Test(playing, an_entity_waits_for_a_teleport_which_is_one_cut) {
    for (int rate = 0; rate <= 50; rate += 50) {
        char keys[512];
        (void)snprintf(keys, sizeof keys,
                       "'cameras': [" RIDER "], 'entities': [{'name': 'hero', 'sample_rate': %d,"
                       " 'track': [{'t': 0}, {'t': 1, 'position': [9, 0, 0], 'teleport': true}]}]",
                       rate);
        sim_scene *scene = open_scene(keys);
        run_until(scene, 0.99);
        assert_near(shown(scene).position.x, 0, 0);
        run_until(scene, 1);
        assert_near(shown(scene).position.x, 9, 0);
        run_until(scene, 2);
        assert_near(reading_of(SIM_CUTS).value, 1, 0);
        assert_near(reading_of(SIM_SPEED).value, 0, 0);
    }
}

Test(playing, a_sampled_track_is_one_sample_behind) {
    sim_scene *scene = open_scene(
        "'entities': [{'name': 'hero', 'sample_rate': 8, 'track': [{'t': 0}, {'t': 8, 'position': [8, 0, 0]}]}]");
    run_until(scene, 2.03);
    assert_near(pose_of(scene, "hero").position.x, 2.03 - 0.125, 1e-9);
}

Test(playing, actions_wait_for_a_step_that_starts_at_their_time_and_keep_their_order) {
    sim_scene *scene = open_scene("'cameras': [{'name': 'cam'}], 'timeline': ["
                                  "{'t': 0.3, 'do': 'set', 'camera': 'cam', 'field': 'lens.fov', 'value': 20},"
                                  "{'t': 0.3, 'do': 'set', 'camera': 'cam', 'field': 'lens.fov', 'value': 30},"
                                  "{'t': 0, 'do': 'set', 'camera': 'cam', 'field': 'lens.fov', 'value': 10}]");
    const double wanted[][2] = {{0, 60}, {0.01, 10}, {0.3, 10}, {0.31, 30}};
    for (size_t i = 0; i < CAMRIG_COUNT(wanted); i++) {
        run_until(scene, wanted[i][0]);
        assert_near(shown(scene).lens.fov, wanted[i][1], 0);
    }
}

Test(playing, time_scale_slows_the_tracks) {
    sim_scene *scene = open_scene(
        "'entities': [{'name': 'hero', 'track': [{'t': 0}, {'t': 8, 'position': [8, 0, 0]}]}],"
        "'timeline': [{'t': 1, 'do': 'time_scale', 'value': 0.25}, {'t': 3, 'do': 'time_scale', 'value': 0}]");
    run_until(scene, 5);
    assert_near(pose_of(scene, "hero").position.x, 1.5, 1e-9);
}

/* `before` is applied at 0 s, and `action` at 0.1 s unless it is NULL. */
static camrig_view outcome(const char *before, const char *action) {
    char keys[2048];
    (void)snprintf(keys, sizeof keys,
                   "'entities': [{'name': 'hero', 'track': [{'t': 0}, {'t': 1, 'position': [5, 0, 0]}]}, {'name': "
                   "'far', 'position': [0, 9, 0]}],"
                   "'groups': [{'name': 'party', 'members': [{'entity': 'hero'}, {'entity': 'far'}]}], 'views': "
                   "[{'target': 'hero'}],"
                   "'cameras': [{'name': 'other'}, {'name': 'cam', 'priority': 5, 'body': 'dynamic_orbit', "
                   "'additives': ['impulse_noise']}],"
                   "'timeline': [{'t': 0, %s}, {'t': 0.1, %s}]",
                   before ? before : "'do': 'time_scale', 'value': 1",
                   action ? action : "'do': 'set', 'field': 'max_dt', 'value': 0.05");
    sim_scene *scene = open_scene(keys);
    run_until(scene, 0.15);
    return shown(scene);
}

#define ON_PARTY "'do': 'set_target', 'camera': 'cam', 'target': 'party'"

Test(playing, each_action_changes_the_view) {
    static const char *const cases[][2] = {
        {"'do': 'set', 'entity': 'far', 'field': 'position', 'value': [0, 0, 0]", ON_PARTY},
        {"'do': 'set_priority', 'camera': 'other', 'priority': 9"},
        {"'do': 'enable', 'camera': 'cam'", "'do': 'disable', 'camera': 'cam'"},
        {"'do': 'disable', 'camera': 'cam'"},
        {"'do': 'snap', 'camera': 'cam', 'view': 0"},
        {"'do': 'destroy_camera', 'camera': 'cam'"},
        {"'do': 'destroy_entity', 'entity': 'hero'"},
        {"'do': 'set_target', 'camera': 'cam', 'target': 'far', 'glide': true"},
        {"'do': 'set_view_target', 'target': 'far'"},
        {"'do': 'impulse', 'camera': 'cam'"},
        {"'do': 'world_impulse', 'position': [0, 0, 0], 'radius': 30"},
        {"'do': 'signal', 'camera': 'cam', 'name': 'impulse', 'value': 1"},
        {"'do': 'stick', 'camera': 'cam', 'value': [1, 0]"},
        {"'do': 'mouse', 'camera': 'cam', 'value': [0, 20]"},
        {"'do': 'zoom', 'camera': 'cam', 'value': 2",
         "'do': 'set', 'camera': 'cam', 'field': 'body.zoom_step', 'value': 0.1"},
        {"'do': 'move', 'camera': 'cam', 'value': [1, 0, 0]",
         "'do': 'set', 'camera': 'cam', 'field': 'body', 'value': 'fly'"},
        {"'do': 'reset_input', 'camera': 'cam'", "'do': 'mouse', 'camera': 'cam', 'value': [40, 0]"},
        {"'do': 'set_orbit', 'camera': 'cam', 'yaw': 10, 'pitch': 10"},
        {"'do': 'influence', 'camera': 'other', 'amount': 6"},
        {"'do': 'dispatch', 'camera': 'other'"},
        {"'do': 'release'", "'do': 'dispatch', 'camera': 'other'"},
        {"'do': 'set_member', 'group': 'party', 'entity': 'far', 'weight': 9", ON_PARTY},
        {"'do': 'remove_member', 'group': 'party', 'entity': 'far'", ON_PARTY},
        {"'do': 'time_scale', 'value': 0"},
    };
    for (size_t i = 0; i < CAMRIG_COUNT(cases); i++) {
        double moved = camrig_distance(outcome(cases[i][1], cases[i][0]).position, outcome(cases[i][1], NULL).position);
        cr_expect(moved > 1e-5, "%s", cases[i][0]);
    }
}

Test(playing, a_warp_takes_the_rest_of_the_track_and_the_camera_along) {
    sim_scene *scene = open_scene(
        "'entities': [{'name': 'ship', 'position': [0, 5, 0], 'yaw': 90}, {'name': 'hero', 'parent': 'ship', 'track': "
        "[{'t': 0}, {'t': 10, 'position': [0, -10, 0]}]}], 'cameras': [{'name': 'cam', 'target': 'hero', 'body': "
        "{'type': 'follow', 'offset': [-4, 0, 0], 'halflife': 0}}], "
        "'timeline': [{'t': 1, 'do': 'warp', 'entity': 'hero', 'offset': [100, 0, 0], 'yaw': 90}]");
    run_until(scene, 3);
    assert_near_vec3(pose_of(scene, "hero").position, camrig_v3(95, 3, 0), 1e-9);
    assert_near_vec3(camrig_get_view(scene->world, 0).position, camrig_v3(95, -1, 0), 1e-9);
    assert_near(reading_of(SIM_CUTS).value, 1, 0);
}
