#include "rig.h"

#define ORIGIN camrig_v3(0, 0, 0)
#define BEHIND camrig_v3(0, -5, 1.5)
#define WALL camrig_v3(-10, -3, -5), camrig_v3(10, -2, 9)
#define WORKED "{'type': 'collision', 'inner_radius': 0.2, 'outer_radius': 0.5, 'halflife': 0.2}"

Test(collision, a_wall_that_appears_across_the_boom_costs_one_cut) {
    rig scene = rig_open(BEHIND, WORKED);
    assert_near_vec3(rig_step(&scene, 0).position, BEHIND, 0);
    rig_box(&scene, WALL);
    int cuts = 0;
    for (int frame = 0; frame < 45; frame++) {
        camrig_view view = rig_step(&scene, 1 / 60.0);
        assert_at_least(rig_box_distance(view.position, WALL), 0.2 - 1e-6);
        cuts += view.cut;
    }
    cr_assert_eq(cuts, 1);
    assert_near(rig_step(&scene, 0).position.y, -1.5, 1e-6);
    rig_close(&scene);
}

Test(collision, lets_go_smoothly_and_ends_exactly_where_the_body_is) {
    rig scene = rig_open(BEHIND, WORKED);
    camrig_collider wall = rig_box(&scene, WALL);
    camrig_view last = rig_step(&scene, 0);
    assert_near(last.position.y, -1.5, 1e-6);
    assert_ok(scene.world, camrig_remove_collider(scene.world, wall));
    double speed = 0;
    for (int frame = 0; frame < 60; frame++) {
        camrig_view view = rig_step(&scene, 1 / 60.0);
        double now = 60 * (last.position.y - view.position.y);
        assert_between(now, 0, 5.75);
        assert_at_most(fabs(now - speed), 1.25);
        speed = now;
        last = view;
    }
    assert_at_most(last.position.y, -4.5);
    assert_near_vec3(rig_wait(&scene, 8).position, BEHIND, 0);
    rig_close(&scene);
}

Test(collision, c1_the_near_corners_stay_out_of_the_wall_under_shake) {
    rig scene = rig_open(BEHIND, "{'type': 'perlin_noise', 'profile': 'six_axis_shake', 'amplitude_gain': 10},"
                                 "'collision'");
    test_set(scene.world, scene.camera.id, "lens.near", "0.3");
    rig_box(&scene, WALL);
    double half_height = 0.3 * camrig_tan(30);
    double least = INFINITY;
    double widest = 0;
    for (int frame = 0; frame < 600; frame++) {
        camrig_view view = rig_step(&scene, 1 / 60.0);
        for (int corner = 0; corner < 4; corner++) {
            camrig_vec3 local = {(corner % 2 ? 16 : -16) * half_height / 9, 0.3,
                                 corner / 2 ? half_height : -half_height};
            camrig_vec3 point = camrig_transform((camrig_pose){view.position, view.rotation}, local);
            assert_at_least(rig_box_distance(point, WALL), 0);
        }
        least = camrig_min(least, rig_box_distance(view.position, WALL));
        widest = camrig_max(widest, fabs(view.position.x));
    }
    assert_between(least, 0.4635, 0.4636);
    assert_at_least(widest, 0.3);
    rig_close(&scene);
}

/* How far the camera travels in and out while a row of obstacles, 2 m apart and at two depths, passes behind the hero.
 */
static double pumping(double width, double speed, double hold_time) {
    rig scene = rig_open(BEHIND, "{'type': 'collision', 'hold_time': %g}", hold_time);
    for (int post = 0; post < 20; post++) {
        double front = post % 2 ? -2.6 : -2;
        double x = 3 + (2 + width) * post;
        rig_box(&scene, camrig_v3(x, front - 0.2, 0), camrig_v3(x + width, front, 4));
    }
    double nearest = INFINITY;
    double rebound = 0;
    camrig_view last = rig_step(&scene, 0);
    for (int frame = 1; frame * speed < 30 * 60; frame++) {
        camrig_view view = rig_walk(&scene, camrig_v3(frame * speed / 60, 0, 0), 1 / 60.0);
        cr_assert_not(view.cut);
        assert_at_most(camrig_distance(view.position, last.position), (speed + 12) / 60);
        nearest = camrig_min(nearest, -view.position.y);
        rebound = camrig_max(rebound, -view.position.y - nearest);
        last = view;
    }
    rig_close(&scene);
    return rebound;
}

Test(collision, c3_posts_do_not_pump) { assert_at_most(pumping(0.2, 10, 0.5), 0.1); }

Test(collision, a_hold_stops_pillars_pumping) {
    assert_at_most(pumping(1.5, 1.5, 1.5), 0.7);
    assert_at_least(pumping(1.5, 1.5, 0), 1);
}

Test(collision, c4_an_anchor_inside_geometry_is_pushed_out) {
    const double faces[] = {0.1, 0, -0.2};
    for (size_t i = 0; i < CAMRIG_COUNT(faces); i++) {
        rig scene = rig_open(BEHIND, "{'type': 'collision', 'inner_radius': 0.3}");
        rig_box(&scene, camrig_v3(faces[i], -9, -5), camrig_v3(2, 9, 9));
        assert_near_vec3(rig_wait(&scene, 2).position, camrig_v3(faces[i] - 0.3, -5, 1.5), 1e-3);
        cr_assert_eq(rig_state(&scene, 0, "no_room"), 0);
        rig_close(&scene);
    }
}

static camrig_view walk_past_a_wall(rig *scene, double x, int frame) {
    if (frame == 0) {
        rig_box(scene, camrig_v3(x - 9, -3, -5), camrig_v3(x + 2, -2, 9));
        test_entity(scene->world, "vista",
                    "{'position': [%.17g, 1, 0], 'tug_volume': {'radius': 4}, 'tug_source': {'inner_weight': 0.3}}",
                    x + 5);
        test_set(scene->world, scene->camera.id, "body.halflife", "0.2");
    }
    return rig_walk(scene, camrig_v3(x + frame / 64.0, frame / 512.0, 0), 1 / 128.0);
}

Test(collision, t8_a_million_metres_out_is_like_the_origin) {
    rig home = rig_open(camrig_v3(0, -5, 2), "'collision', 'tug_body', 'tug_aim', 'perlin_noise'");
    rig far = rig_open(camrig_v3(0, -5, 2), "'collision', 'tug_body', 'tug_aim', 'perlin_noise'");
    for (int frame = 0; frame < 640; frame++) {
        camrig_view expected = walk_past_a_wall(&home, 0, frame);
        camrig_view view = walk_past_a_wall(&far, 1e6, frame);
        assert_near_vec3(camrig_sub(view.position, camrig_v3(1e6, 0, 0)), expected.position, 1e-6);
        assert_near_rotation(view.rotation, expected.rotation, 1e-4);
    }
    rig_close(&home);
    rig_close(&far);
}

Test(collision, a_gliding_swap_while_pulled_in_does_not_pop) {
    rig scene = rig_open(BEHIND, WORKED);
    test_set(scene.world, scene.camera.id, "body.halflife", "0.5");
    camrig_collider wall = rig_box(&scene, WALL);
    camrig_entity other = test_entity(scene.world, "other", "{'position': [8, 0, 0]}");
    camrig_view last = rig_wait(&scene, 1);
    assert_ok(scene.world, camrig_set_target(scene.world, scene.camera, other.id, true));
    for (int frame = 0; frame < 600; frame++) {
        camrig_view view = rig_step(&scene, 1 / 60.0);
        assert_at_most(camrig_distance(view.position, last.position), 0.4);
        assert_at_least(rig_box_distance(view.position, WALL), 0.2 - 1e-6);
        last = view;
    }
    assert_near(last.position.x, 8, 1e-4);
    assert_near(last.position.y, -1.5, 1e-4);
    assert_ok(scene.world, camrig_remove_collider(scene.world, wall));
    assert_near_vec3(rig_wait(&scene, 10).position, camrig_v3(8, -5, 1.5), 1e-9);
    rig_close(&scene);
}

Test(collision, says_once_that_there_is_no_room) {
    rig scene = rig_open(BEHIND, "{'type': 'collision', 'inner_radius': 0.5}");
    rig_box(&scene, camrig_v3(-50, -50, -50), camrig_v3(-0.3, 50, 50));
    rig_box(&scene, camrig_v3(0.3, -50, -50), camrig_v3(50, 50, 50));
    size_t told = 0;
    for (int frame = 0; frame < 30; frame++) {
        assert_at_most(fabs(rig_step(&scene, 1 / 60.0).position.x), 0.3 - 0.154);
        told += test_count_events(scene.world, CAMRIG_EVENT_NO_ROOM);
    }
    cr_assert_eq(told, 1);
    rig_close(&scene);
}

Test(collision, passes_through_other_layers_and_ignored_colliders) {
    rig scene = rig_open(BEHIND, "{'type': 'collision', 'mask': 2, 'halflife': 0}");
    camrig_collider wall = rig_box(&scene, WALL);
    assert_near(rig_wait(&scene, 0.1).position.y, -5, 0);
    test_set(scene.world, scene.camera.id, "additives[0].mask", "3");
    assert_near(rig_wait(&scene, 1).position.y, -1.55, 1e-6);
    assert_ok(scene.world, camrig_set_ignored(scene.world, scene.camera, &wall, 1));
    assert_near(rig_wait(&scene, 3).position.y, -5, 0);
    rig_close(&scene);
}

Test(collision, stays_under_a_thin_ceiling_that_is_lower_than_the_anchor) {
    rig scene = rig_open(camrig_v3(0, -5, 2), "'collision'");
    rig_box(&scene, camrig_v3(-9, -9, 1.1), camrig_v3(9, 9, 1.15));
    assert_between(rig_wait(&scene, 1).position.z, 0.5, 1.1 - 0.154);
    rig_close(&scene);
}

Test(collision, follows_the_hero_into_a_low_tunnel_at_any_speed) {
    const double strides[] = {0.05, 0.4, 3};
    for (size_t i = 0; i < CAMRIG_COUNT(strides); i++) {
        rig scene = rig_open(camrig_v3(0, -5, 2), "'collision'");
        rig_box(&scene, camrig_v3(-9, 2, 1.1), camrig_v3(9, 2.1, 9));
        rig_box(&scene, camrig_v3(-9, 2, 1.1), camrig_v3(9, 99, 1.15));
        for (int frame = 0; frame * strides[i] < 15; frame++) {
            rig_walk(&scene, camrig_v3(0, frame * strides[i], 0), 1 / 60.0);
        }
        assert_between(rig_wait(&scene, 1).position.z, 0.5, 1.1 - 0.154);
        rig_close(&scene);
    }
}

Test(collision, in_the_open_it_costs_one_cast_a_frame_and_ninety_a_second) {
    for (int rate = 60; rate <= 240; rate *= 4) {
        rig scene = rig_open(BEHIND, "'collision'");
        rig_box(&scene, camrig_v3(-50, -50, -1), camrig_v3(50, 50, 0));
        rig_step(&scene, 0);
        uint64_t before = camrig_get_cast_count(scene.world);
        for (int frame = 1; frame <= rate; frame++) {
            rig_walk(&scene, camrig_v3(4.0 * frame / rate, 0, 0), 1.0 / rate);
        }
        cr_assert_eq(camrig_get_cast_count(scene.world) - before, (uint64_t)rate + 90);
        rig_close(&scene);
    }
}

static camrig_vec3 back_up_and_leave(double time) {
    return camrig_v3(0, 5 - 5 * camrig_min(time, 2 - fabs(time - 2)) / 2, 0);
}

Test(collision, takes_the_same_path_at_every_frame_rate) {
    const int rates[] = {20, 60, 240, 0};
    for (size_t i = 0; i < CAMRIG_COUNT(rates); i++) {
        rig scenes[2] = {rig_open(BEHIND, WORKED), rig_open(BEHIND, WORKED)};
        rig_box(&scenes[0], WALL);
        rig_box(&scenes[1], WALL);
        double gap = rig_compare_rates(scenes[0], scenes[1], rates[i], 5, back_up_and_leave).metres;
        assert_at_most(gap, rates[i] ? 0.005 : 0.1); /* on uneven frames it plans at other moments */
    }
}

Test(collision, passes_through_what_is_attached_to_its_target_and_nothing_else) {
    rig scene = rig_open(BEHIND, WORKED);
    camrig_collider body = camrig_add_capsule(scene.world, camrig_v3(0, 0, 0.4), camrig_v3(0, 0, 1.5), 0.4, 1);
    camrig_collider cape = rig_box(&scene, WALL);
    assert_ok(scene.world, camrig_attach_collider(scene.world, body, scene.hero));
    assert_ok(scene.world, camrig_attach_collider(scene.world, cape, scene.hero));
    assert_near_vec3(rig_wait(&scene, 1).position, BEHIND, 0);
    assert_ok(scene.world, camrig_attach_collider(scene.world, cape, camrig_create_entity(scene.world, "cart")));
    assert_near(rig_wait(&scene, 3).position.y, -1.5, 1e-3);
    rig_close(&scene);
}
