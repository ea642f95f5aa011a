#include "rig.h"

#define SHOULDER "'type': 'shoulder', 'offset': [0, 0, 1.6], 'reach': 1, 'distance': 3"

static bool sees(const rig *r, camrig_vec3 point) {
    camrig_sweep ray = {.from = rig_view(r).position, .to = point, .filter.mask = UINT32_MAX};
    camrig_hit hit;
    return !camrig_sweep_sphere(r->world, &ray, &hit);
}

Test(shoulder, c2_a_wall_at_the_shoulder_folds_the_arm_and_keeps_its_length) {
    rig r = rig_make("{'body': {" SHOULDER ", 'probe_radius': 0.2}}");
    camrig_collider wall = camrig_add_box(r.world, camrig_v3(0.5, -9, 0), camrig_v3(0.7, 9, 9), 1);
    assert_near_vec3(rig_step(&r, 0).position, camrig_v3(0.25, -3.1, 1.6), 0.1);
    assert_at_most(rig_run(&r, NULL, 1, 60).position.x, 0.3 + 1e-9);
    cr_assert(sees(&r, camrig_v3(0, 0, 1.6)));
    camrig_remove_collider(r.world, wall);
    assert_between(rig_run(&r, NULL, 0.2, 240).position.x, 0.5, 0.75);
    assert_near_vec3(rig_run(&r, NULL, 5, 60).position, camrig_v3(1, -3, 1.6), 1e-9);
    rig_end(&r);
}

Test(shoulder, stays_clear_in_a_cluttered_room) {
    rig r = rig_make("{'body': {" SHOULDER ", 'halflife': 0.3}}");
    test_rng rng = {2};
    for (int i = 0; i < 24; i++) {
        camrig_vec3 post =
            camrig_add_scaled(camrig_v3(-10, 0, 0), camrig_direction((camrig_angles){15.0 * i, 0}), i % 2 ? 9 : 11);
        camrig_add_box(r.world, camrig_sub(post, camrig_v3(0.5, 0.5, 9)), camrig_add(post, camrig_v3(0.5, 0.5, 9)), 1);
    }
    double least = INFINITY;
    while (r.time < 20) {
        camrig_add_mouse(r.world, r.camera, test_uniform(&rng, -20, 30), test_uniform(&rng, -9, 9));
        least = fmin(least, camrig_clearance(r.world, rig_run(&r, path_circle, TICK, 60).position, 1, 1));
    }
    assert_near(least, 0.2, 1e-6);
    rig_end(&r);
}

Test(shoulder, swaps_sides_smoothly_by_field_or_signal) {
    rig r = rig_start("{'body': {" SHOULDER ", 'arm_halflife': 0.1}}");
    assert_ok(r.world, camrig_send_signal(r.world, r.camera, "swap_side", 0));
    assert_near(rig_run(&r, NULL, 0.1, 30).position.x, 0, 1e-9);
    camrig_snap(r.world, r.camera);
    assert_near(rig_step(&r, TICK).position.x, -1, 1e-9);
    test_set(r.world, r.camera.id, "body.side", "-1");
    assert_near(rig_run(&r, NULL, 0.2, 30).position.x, 0.5, 1e-9);
    rig_end(&r);
}

Test(shoulder, turns_with_the_mouse_at_once) {
    rig r = rig_start("{'body': {" SHOULDER "}}");
    camrig_add_mouse(r.world, r.camera, 90, 0);
    camrig_view view = rig_step(&r, TICK);
    assert_near_vec3(view.position, camrig_v3(3, 1, 1.6), 1e-9);
    assert_near_vec3(camrig_forward(view.rotation), camrig_v3(-1, 0, 0), 1e-9);
    rig_end(&r);
}

/* 1 at the screen's edge. */
static double screen_reach(const rig *r, camrig_vec3 point) {
    camrig_view view = rig_view(r);
    camrig_vec3 seen = camrig_unrotate(view.rotation, camrig_sub(point, view.position));
    double half_height = seen.y * camrig_tan(view.lens.fov / 2);
    return seen.y > 0 ? fmax(fabs(seen.z), fabs(seen.x) / view.aspect) / half_height : INFINITY;
}

static camrig_entity add_opponent(rig *r, double y) {
    camrig_entity boss = test_entity(r->world, "boss", "{'position': [0, %g, 0]}", y);
    test_set(r->world, r->camera.id, "body.opponent", "'boss'");
    return boss;
}

Test(lock_on, keeps_both_fighters_framed_at_any_aspect) {
    for (int round = 0; round < 4; round++) {
        rig r = rig_make("{'body': {'type': 'lock_on', 'angle': %d}}", round % 2 ? 90 : 15);
        test_set(r.world, camrig_view_id(r.world, 0), "aspect", round < 2 ? "1.78" : "0.5");
        camrig_entity boss = add_opponent(&r, 0);
        while (r.time < 20) {
            camrig_vec3 place = camrig_v3(-10 + 12 * sin(0.4 * r.time), 6 * cos(0.9 * r.time), 4 * fabs(sin(r.time)));
            camrig_set_entity_position(r.world, boss, place);
            rig_run(&r, path_circle, TICK, 60);
            assert_at_most(screen_reach(&r, place), 0.9);
            assert_at_most(screen_reach(&r, path_circle(r.time).position), 0.9);
        }
        rig_end(&r);
    }
}

static camrig_pose charging(double time) { return at(0, 4 * time, 0); }

Test(lock_on, swings_round_without_a_flip_when_they_pass_through_each_other) {
    rig r = rig_make("{'body': {'type': 'lock_on', 'turn_halflife': 0, 'angle': 0}}");
    add_opponent(&r, 6);
    rig_step(&r, 0);
    assert_at_most(rig_largest_jump(&r, charging, 3, 60).degrees, 5 + 1e-6);
    assert_near(fabs(rig_angles(&r).yaw), 180, 1e-6);
    rig_end(&r);
}

Test(lock_on, glides_to_a_new_opponent_and_behind_the_target_without_one) {
    rig r = rig_start("{'body': {'type': 'lock_on', 'pitch': 0, 'angle': 0}}");
    camrig_entity boss = add_opponent(&r, -8);
    assert_at_most(rig_largest_jump(&r, NULL, 5, 240).distance, 0.4);
    assert_near_vec3(rig_view(&r).position, camrig_v3(0, 4, 0), 1e-6);
    assert_ok(r.world, camrig_destroy(r.world, boss.id));
    assert_at_most(rig_largest_jump(&r, NULL, 5, 240).distance, 0.6);
    assert_near_vec3(rig_view(&r).position, camrig_v3(0, -4, 0), 1e-6);
    rig_end(&r);
}
