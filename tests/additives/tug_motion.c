/* How the two listeners move and turn the camera. */
#include "rig.h"

#define BEHIND camrig_v3(0, -5, 1.5)
#define HEAD camrig_v3(0, 0, 1.5)

/* An even field, 6 m in radius about the origin. Returns its destination. */
static camrig_entity add_pull(const rig *scene, camrig_vec3 to, double weight) {
    camrig_entity end = test_entity(scene->world, NULL, "{'position': [%g, %g, %g]}", to.x, to.y, to.z);
    test_entity(scene->world, NULL,
                "{'tug_volume': {'radius': 6}, 'tug_source': {'inner_radius': 6, 'outer_radius': 6,"
                " 'inner_weight': %g, 'destination': '%s'}}",
                weight, camrig_name_of(scene->world, end.id));
    return end;
}

Test(tug_motion, strength_counts_once_and_sums_never_overshoot) {
    rig scene = rig_open(BEHIND, "{'type': 'tug_body', 'halflife': 0.1, 'strength': 0.5}");
    add_pull(&scene, camrig_v3(10, -5, 1.5), 0.8);
    assert_near_vec3(rig_step(&scene, 0).position, BEHIND, 0);
    assert_near_vec3(rig_wait(&scene, 0.1).position, camrig_v3(4 * 0.5 * 0.5, -5, 1.5), 1e-9);
    assert_near_vec3(rig_wait(&scene, 5).position, camrig_v3(4, -5, 1.5), 1e-9);
    add_pull(&scene, camrig_v3(0, -5, 11.5), 0.2);
    assert_near_vec3(rig_wait(&scene, 5).position, camrig_v3(4, -5, 2.5), 1e-9);
    test_set(scene.world, scene.camera.id, "additives[0].strength", "7");
    camrig_view view = rig_wait(&scene, 5);
    assert_near_vec3(view.position, camrig_v3(8, -5, 3.5), 1e-9);
    assert_at_most(rig_aim_error(view, HEAD), 1e-6);
    rig_close(&scene);
}

Test(tug_motion, the_aim_turns_by_its_share_with_a_level_horizon) {
    rig scene = rig_open(BEHIND, "'tug_aim'");
    add_pull(&scene, camrig_add(BEHIND, camrig_scale(camrig_direction((camrig_angles){80, 40}), 10)), 0.25);
    camrig_view view = rig_wait(&scene, 15);
    assert_near_rotation(view.rotation, camrig_from_angles((camrig_angles){20, 10}), 1e-3);
    assert_near_vec3(view.position, BEHIND, 0);
    rig_close(&scene);
}

Test(tug_motion, eases_in_from_rest_and_goes_dormant_exactly) {
    rig scene = rig_open(BEHIND, "'tug_body', 'tug_aim'");
    rig_step(&scene, 0);
    cr_assert_eq(rig_state(&scene, 0, "awake"), 0);
    camrig_view before = rig_step(&scene, 0);
    add_pull(&scene, camrig_v3(10, -5, 1.5), 1);
    assert_between(rig_step(&scene, 1 / 60.0).position.x, 1e-4, 0.01);
    assert_near(rig_wait(&scene, 0.4 - 1 / 60.0).position.x, 10 * 0.5 * 0.5, 0.05);
    test_set(scene.world, scene.camera.id, "additives[0].strength", "0");
    test_set(scene.world, scene.camera.id, "additives[1].strength", "0");
    rig_wait(&scene, 5);
    cr_assert_eq(rig_state(&scene, 0, "awake"), 1);
    camrig_view after = rig_wait(&scene, 3);
    cr_assert(rig_state(&scene, 0, "awake") == 0 && rig_state(&scene, 1, "awake") == 0);
    assert_near_vec3(after.position, before.position, 0);
    assert_near_rotation(after.rotation, before.rotation, 0);
    rig_close(&scene);
}

/* The largest turn in a frame while the destination takes `path` round the camera. */
static double largest_turn(double weight, camrig_vec3 (*path)(double)) {
    rig scene = rig_open(BEHIND, "{'type': 'tug_aim', 'halflife': 0.1}");
    camrig_entity end = add_pull(&scene, camrig_add(BEHIND, path(0)), weight);
    camrig_view last = rig_wait(&scene, 3);
    rig_gap gap = {0, 0};
    for (int frame = 1; frame < 1200; frame++) {
        camrig_set_entity_position(scene.world, end, camrig_add(BEHIND, path(frame / 60.0)));
        camrig_view view = rig_step(&scene, 1 / 60.0);
        assert_near(camrig_right(view.rotation).z, 0, 1e-9);
        gap = rig_widen(gap, last, view);
        last = view;
    }
    rig_close(&scene);
    return gap.degrees;
}

static camrig_vec3 cross_behind(double time) { return camrig_v3(6 * cos(time), -8, 0); }
static camrig_vec3 circle_round(double time) { return camrig_v3(8 * sin(time), 8 * cos(time), 1); }
static camrig_vec3 pass_overhead(double time) { return camrig_v3(0, 8 * cos(time / 2), 4); }
static camrig_vec3 pass_through(double time) { return camrig_v3(4 * cos(time / 2), 0, 0); }

Test(tug_motion, a_destination_that_crosses_behind_does_not_flip_the_turn) {
    const double weights[] = {0.2, 0.5, 0.9, 1};
    for (size_t i = 0; i < CAMRIG_COUNT(weights); i++) {
        assert_at_most(largest_turn(weights[i], cross_behind), 1.5);
        assert_at_most(largest_turn(weights[i], circle_round), 2.5);
        assert_at_most(largest_turn(weights[i], pass_overhead), 6.1);
        assert_at_most(largest_turn(weights[i], pass_through), 6.1);
    }
}

static camrig_vec3 walk_through(double time) { return camrig_v3(3 * time - 8, 0, 0); }

static rig open_soft_field(void) {
    rig scene = rig_open(BEHIND, "'tug_body', 'tug_aim'");
    test_entity(scene.world, "vista",
                "{'position': [0, 1, 2], 'tug_volume': {'radius': 7},"
                " 'tug_source': {'outer_radius': 6, 'inner_weight': 0.5}}");
    return scene;
}

Test(tug_motion, takes_the_same_path_at_every_frame_rate) {
    const int rates[] = {20, 60, 240, 0};
    for (size_t i = 0; i < CAMRIG_COUNT(rates); i++) {
        rig_gap gap = rig_compare_rates(open_soft_field(), open_soft_field(), rates[i], 8, walk_through);
        assert_at_most(gap.metres, 0.01);
        assert_at_most(gap.degrees, 0.1);
    }
}

Test(tug_motion, rounding_does_not_choose_the_way_to_a_destination_dead_behind) {
    for (int side = -1; side <= 1; side++) {
        rig scene = rig_open(BEHIND, "'tug_aim'");
        add_pull(&scene, camrig_v3(side * 1e-12, -15, 1.5), 0.25);
        assert_near_rotation(rig_wait(&scene, 20).rotation, camrig_from_angles((camrig_angles){45, 0}), 1e-6);
        rig_close(&scene);
    }
}
