#include "rig.h"

static camrig_pose away(double time) { return at(0, 6 * time, 0); }
static camrig_pose sideways(double time) { return at(6 * time, 0, 0); }

Test(leading_follow, starts_behind_and_holds_still_inside_its_band) {
    rig r = rig_make("{'body': 'leading_follow'}");
    camrig_vec3 start = rig_step_to(&r, facing(camrig_v3(0, 0, 0), 90, 0, 0), 0).position;
    assert_near_vec3(start, camrig_v3(3.5, 0, 0), 1e-9);
    test_rng rng = {1};
    for (int frame = 0; frame < 100; frame++) {
        camrig_vec3 point = test_point(&rng, 1);
        assert_near_vec3(rig_step_to(&r, at(point.x, point.y, 0), TICK).position, start, 0);
    }
    rig_end(&r);
}

Test(leading_follow, trails_by_the_dampers_lag_and_rests_on_the_nearer_edge) {
    rig r = rig_start("{'body': 'leading_follow'}");
    assert_near(rig_run(&r, away, 5, 60).position.y, 30 - 5 - 0.6 / LN2, 1e-9);
    assert_near(rig_run(&r, NULL, 5, 60).position.y, 25, 1e-9);
    rig_step_to(&r, at(0, 26, 2), 0.5);
    assert_near_vec3(rig_run(&r, NULL, 5, 60).position, camrig_v3(0, 24, 2), 1e-9);
    rig_end(&r);
}

Test(leading_follow, takes_one_path_at_every_rate) {
    assert_at_most(rig_rate_gap("{'body': 'leading_follow'}", away, 2).distance, 1e-9);
    assert_at_most(rig_rate_gap("{'body': 'leading_follow'}", sideways, 4).distance, 0.005);
    assert_at_most(rig_rate_gap("{'body': {'type': 'leading_follow', 'halflife': 0}}", path_circle, 6).distance, 0.005);
}

static camrig_pose through_the_camera(double time) { return at(0, -6 * time, 0); }

Test(leading_follow, a_target_may_run_right_through_it) {
    rig r = rig_start("{'body': {'type': 'leading_follow', 'halflife': 0.5}}");
    assert_at_most(rig_largest_jump(&r, through_the_camera, 5, 60).distance, 0.11);
    rig_end(&r);
}

Test(leading_follow, refuses_radii_out_of_order) {
    rig r = rig_make("{}");
    cr_assert_eq(test_try_set(r.world, r.camera.id, "body", "{'type': 'leading_follow', 'inner_radius': 6}"),
                 CAMRIG_INVALID);
    camrig_error error = camrig_get_error(r.world);
    assert_contains(error.place, "body.outer_radius");
    rig_end(&r);
}

#define UNEVEN "'points': [[0, -5, 1], [1, -5, 1], [9, -8, 3], [10, 2, 1], [10, 2, 1], [-6, 6, 2]]"

Test(track, moves_at_an_even_speed_through_its_points) {
    rig r = rig_start("{'body': {'type': 'track', 'mode': 'speed', 'speed': 3, 'closed': true, " UNEVEN "}}");
    double nearest = INFINITY;
    while (r.time < 40) {
        assert_near(rig_largest_jump(&r, NULL, 0.005, 200).distance, 0.015, 1e-5);
        nearest = fmin(nearest, camrig_distance(rig_view(&r).position, camrig_v3(9, -8, 3)));
    }
    assert_at_most(nearest, 0.008);
    rig_end(&r);
}

Test(track, position_is_a_share_of_the_length_and_an_open_rail_ends) {
    rig r = rig_start("{'body': {'type': 'track', 'mode': 'position', 'position': 0.25, "
                      "'points': [[0, 0, 0], [1, 0, 0], [20, 0, 0]]}}");
    assert_near_vec3(rig_view(&r).position, camrig_v3(5, 0, 0), 1e-6);
    test_set(r.world, r.camera.id, "body.position", "0.75");
    assert_near(rig_run(&r, NULL, 0.1, 30).position.x, 10, 1e-6);
    test_set(r.world, r.camera.id, "body.mode", "'speed'");
    assert_near(rig_run(&r, NULL, 10, 30).position.x, 20, 1e-9);
    rig_end(&r);
}

Test(track, nearest_is_as_near_as_any_place_on_the_rail) {
    static camrig_vec3 places[2000];
    rig r = rig_start("{'body': {'type': 'track', 'mode': 'position', 'halflife': 0, " UNEVEN "}}");
    for (size_t i = 0; i < CAMRIG_COUNT(places); i++) {
        camrig_set_number(r.world, r.camera.id, "body.position", (double)i / 1999);
        places[i] = rig_step(&r, TICK).position;
    }
    test_set(r.world, r.camera.id, "body.mode", "'nearest'");
    test_rng rng = {8};
    for (int round = 0; round < 300; round++) {
        camrig_vec3 point = test_point(&rng, 14);
        double least = INFINITY;
        for (size_t i = 0; i < CAMRIG_COUNT(places); i++) {
            least = fmin(least, camrig_distance(places[i], point));
        }
        camrig_teleport_entity(r.world, r.hero, point, camrig_identity());
        assert_between(camrig_distance(rig_step(&r, TICK).position, point), least - 1e-3, least + 1e-6);
    }
    rig_end(&r);
}

Test(track, nearest_keeps_to_its_top_speed_when_the_goal_changes_branch) {
    rig r = rig_start("{'body': {'type': 'track', 'max_speed': 6, 'halflife': 0, "
                      "'points': [[0, -3, 0], [20, -3, 0], [20, 9, 0], [0, 9, 0]]}}");
    assert_between(rig_largest_jump(&r, away, 1.5, 60).distance, 0.099, 0.1 + 1e-6);
    assert_near_vec3(rig_run(&r, NULL, 12, 60).position, camrig_v3(0, 9, 0), 1e-6);
    rig_end(&r);
}

Test(track, a_loop_is_followed_across_its_seam) {
    const char *json = "{'body': {'type': 'track', 'closed': true, "
                       "'points': [[3, 0, 0], [-10, 13, 0], [-23, 0, 0], [-10, -13, 0], [3, 0, 0]]}}";
    rig r = rig_start("%s", json);
    while (r.time < 22) {
        camrig_vec3 position = rig_run(&r, path_circle, TICK, 60).position;
        assert_at_most(camrig_distance(position, path_circle(r.time).position), 3.5);
    }
    rig_end(&r);
    assert_at_most(rig_rate_gap(json, path_circle, 12).distance, 0.02);
}

Test(track, moved_points_are_eased_into_and_one_point_is_a_rail) {
    rig r = rig_start("{'body': 'track'}");
    test_set(r.world, r.camera.id, "body.points", "[[0, -2, 2]]");
    assert_near_vec3(rig_run(&r, NULL, 0.1, 30).position, camrig_v3(0, -4, 2), 1e-9);
    test_set(r.world, r.camera.id, "body.closed", "true");
    assert_near_vec3(rig_run(&r, sideways, 5, 30).position, camrig_v3(0, -2, 2), 1e-9);
    rig_end(&r);
}

Test(track, holds_its_place_when_the_target_is_lost_unless_it_runs_by_itself) {
    for (int by_itself = 0; by_itself <= 1; by_itself++) {
        rig r =
            rig_start("{'body': {'type': 'track', 'halflife': 0.5, 'mode': '%s'}}", by_itself ? "speed" : "nearest");
        double before = rig_step_to(&r, at(8, 0, 0), TICK).position.x;
        camrig_destroy(r.world, r.hero.id);
        assert_near(rig_run(&r, NULL, 1, 60).position.x - before, by_itself * 2, 1e-6);
        rig_end(&r);
    }
}
