#include "rig.h"

static camrig_entity lock_on_to(const rig *r, const char *name, camrig_vec3 position) {
    camrig_entity foe = camrig_create_entity(r->world, name);
    camrig_set_entity_position(r->world, foe, position);
    assert_ok(r->world, camrig_set_reference(r->world, r->camera.id, "body.opponent", foe.id));
    return foe;
}

static bool shows(const rig *r, camrig_vec3 feet, double height) {
    return camrig_world_to_screen(r->world, 0, camrig_add(feet, camrig_v3(0, 0, height))).visible;
}

Test(lock_on, keeps_both_on_screen_with_its_back_to_a_wall) {
    test_rng rng = {5};
    for (int round = 0; round < 12; round++) {
        rig r = rig_start_preset("lock_on");
        double wall = test_uniform(&rng, 2, 4);
        camrig_add_box(r.world, camrig_v3(-30, -30, -1), camrig_v3(30, -wall, 30), 1);
        camrig_vec3 ground = {test_uniform(&rng, -1, 1), test_uniform(&rng, 3.5, 7), 0};
        camrig_entity foe = lock_on_to(&r, "foe", ground);
        camrig_snap(r.world, r.camera);
        while (r.time < 3) {
            camrig_vec3 feet = camrig_add(ground, camrig_v3(0, 0, 1.25 * (1 - cos(3 * r.time))));
            camrig_set_entity_position(r.world, foe, feet);
            rig_step(&r, TICK);
            cr_assert(shows(&r, camrig_v3(0, 0, 0), 1.2) && shows(&r, feet, 1.2), "round %d at %g s", round, r.time);
        }
        rig_end(&r);
    }
}

Test(lock_on, widens_only_for_an_opponent_and_never_past_max_fov) {
    rig r = rig_start_preset("lock_on");
    camrig_add_box(r.world, camrig_v3(-30, -30, -1), camrig_v3(30, -1, 30), 1);
    assert_near(rig_run(&r, NULL, 2, 60).lens.fov, 55, 0);
    camrig_entity foe = lock_on_to(&r, "foe", camrig_v3(0, 2, 3));
    assert_between(rig_run(&r, NULL, 4, 60).lens.fov, 65, 85 + 1e-9);
    assert_ok(r.world, camrig_set_number(r.world, r.camera.id, "lens.fov", 80));
    assert_at_most(rig_step(&r, TICK).lens.fov, 85 + 1e-9);
    assert_ok(r.world, camrig_destroy(r.world, foe.id));
    assert_near(rig_run(&r, NULL, 14, 60).lens.fov, 80, 0.1);
    rig_end(&r);
}

Test(lock_on, widens_for_a_leap_at_a_wall_and_narrows_again) {
    test_rng rng = {7};
    for (int round = 0; round < 24; round++) {
        rig r = rig_start_preset("lock_on");
        double wall = test_uniform(&rng, 1.5, 3);
        double height = test_uniform(&rng, 3, 4);
        camrig_add_box(r.world, camrig_v3(-30, -30, -1), camrig_v3(30, -wall, 30), 1);
        camrig_vec3 ground = {test_uniform(&rng, -1, 1), test_uniform(&rng, 3, 4), 0};
        camrig_entity foe = lock_on_to(&r, "foe", ground);
        camrig_snap(r.world, r.camera);
        while (r.time < 2) {
            double share = camrig_clamp(r.time - 0.5, 0, 1);
            camrig_vec3 feet = camrig_add(ground, camrig_v3(0, 0, 4 * height * share * (1 - share)));
            camrig_set_entity_position(r.world, foe, feet);
            assert_at_most(rig_step(&r, TICK).lens.fov, 85 + 1e-9);
            cr_assert(shows(&r, camrig_v3(0, 0, 0), 1.7) && shows(&r, feet, 0) && shows(&r, feet, 1.7),
                      "round %d at %g s", round, r.time);
        }
        assert_near(rig_run(&r, NULL, 10, 60).lens.fov, 55, 0.1);
        rig_end(&r);
    }
}

static camrig_pose backing_up(double time) { return at(0, -camrig_min(6 * time, 5.7), 0); }

Test(lock_on, does_not_whip_when_the_hero_backs_into_the_camera) {
    rig r = rig_start_preset("lock_on");
    camrig_add_box(r.world, camrig_v3(-30, -30, -1), camrig_v3(30, -6, 30), 1);
    camrig_entity foe = lock_on_to(&r, "foe", camrig_v3(0, 1, 0));
    camrig_snap(r.world, r.camera);
    camrig_quat last = rig_step(&r, 0).rotation;
    while (r.time < 3) {
        camrig_set_entity_position(r.world, foe, camrig_add(backing_up(r.time + TICK).position, camrig_v3(0, 1, 0)));
        camrig_quat now = rig_run(&r, backing_up, TICK, 60).rotation;
        assert_at_most(camrig_degrees_between(last, now), 3);
        last = now;
    }
    cr_assert(shows(&r, backing_up(3).position, 1.2));
    rig_end(&r);
}

Test(lock_on, shows_the_whole_foe_while_the_hero_backs_right_up_to_a_wall) {
    test_rng rng = {6};
    for (int round = 0; round < 12; round++) {
        rig r = rig_start_preset("lock_on");
        camrig_add_box(r.world, camrig_v3(-30, -30, -1), camrig_v3(30, -3, 30), 1);
        camrig_vec3 feet = {test_uniform(&rng, -3, 3), test_uniform(&rng, 1, 6), 0};
        lock_on_to(&r, "foe", feet);
        camrig_snap(r.world, r.camera);
        double gap = test_uniform(&rng, 0.3, 1);
        while (r.time < 3) {
            camrig_set_entity_position(r.world, r.hero, camrig_v3(0, fmax(-2 * r.time, gap - 3), 0));
            rig_step(&r, TICK);
            cr_assert(shows(&r, feet, 0.3) && shows(&r, feet, 1.8), "round %d at %g s", round, r.time);
        }
        rig_end(&r);
    }
}

Test(lock_on, holds_its_heading_under_a_hovering_foe) {
    rig r = rig_start_preset("lock_on");
    double yaw = rig_angles(&r).yaw;
    camrig_entity foe = lock_on_to(&r, "foe", camrig_v3(0, 0, 5));
    while (r.time < 6) {
        camrig_set_entity_position(r.world, foe, camrig_v3(0.8 * sin(4 * r.time), 0.8 * cos(4 * r.time), 5));
        rig_step(&r, TICK);
        assert_near(rig_angles(&r).yaw, yaw, 1e-6);
    }
    cr_assert(shows(&r, camrig_v3(0, 0, 0), 0) && shows(&r, camrig_v3(0, 0, 5), 1.8));
    rig_end(&r);
}

Test(lock_on, a_change_of_opponent_eases_in_under_the_top_rate) {
    for (int bearing = -170; bearing < 180; bearing += 50) {
        rig r = rig_start_preset("lock_on");
        lock_on_to(&r, "first", camrig_v3(0, 5, 0));
        rig_run(&r, NULL, 3, 60);
        lock_on_to(&r, "next", camrig_scale(camrig_direction((camrig_angles){bearing, 0}), 12));
        for (double rate = 0; r.time < 6;) {
            double yaw = rig_angles(&r).yaw;
            rig_step(&r, TICK);
            double now = camrig_wrap(rig_angles(&r).yaw - yaw) / TICK;
            assert_at_most(fabs(now), 240.01);
            assert_at_most(fabs(now - rate), 20);
            rate = now;
        }
        assert_near(camrig_wrap(rig_angles(&r).yaw - bearing), 15, 1e-3);
        rig_end(&r);
    }
}

Test(lock_on, a_giant_has_its_own_size_and_offset) {
    rig r = rig_start_preset("lock_on");
    camrig_vec3 feet = {0, 5, 0};
    lock_on_to(&r, "giant", feet);
    rig_run(&r, NULL, 3, 60);
    cr_assert_not(shows(&r, feet, 10));
    test_set(r.world, r.camera.id, "body.opponent_radius", "5");
    test_set(r.world, r.camera.id, "body.opponent_offset", "[0, 0, 3.8]");
    rig_run(&r, NULL, 3, 60);
    cr_assert(shows(&r, feet, 10) && shows(&r, feet, 0) && shows(&r, camrig_v3(0, 0, 0), 0.3));
    rig_end(&r);
}

Test(lock_on, the_stick_leans_the_view_until_it_is_released) {
    rig r = rig_start_preset("lock_on");
    for (int push = 1; push >= 0; push--) {
        camrig_set_look(r.world, 0, push, push);
        rig_run(&r, NULL, 3, 60);
        assert_near(rig_angles(&r).yaw, 15 - 20 * push, 1e-6);
        assert_near(rig_angles(&r).pitch, -15 + 10 * push, 1e-6);
    }
    rig_end(&r);
}

static const char *picked(const rig *r, camrig_group foes, const char *current, int side) {
    camrig_pick pick = camrig_default_pick(r->world);
    pick.current.id = camrig_find(r->world, CAMRIG_OBJECT_ENTITY, current);
    pick.side = side;
    const char *name = camrig_name_of(r->world, camrig_pick_opponent(r->world, 0, foes, &pick).id);
    return name ? name : "none";
}

Test(pick_opponent, takes_the_best_in_sight_and_then_its_neighbours_on_screen) {
    static const struct {
        const char *name;
        camrig_vec3 position;
    } cast[] = {{"behind", {0, -9, 0}}, {"far", {0, 40, 0}},  {"hidden", {3, 12, 0}},  {"left", {-4, 6, 0}},
                {"middle", {-1, 6, 0}}, {"right", {6, 6, 0}}, {"far left", {-9, 6, 0}}};
    rig r = rig_start_preset("third_person");
    camrig_group foes = camrig_create_group(r.world, "foes");
    cr_assert_str_eq(picked(&r, foes, "", 0), "none");
    camrig_set_member(r.world, foes, r.hero, 1, 0);
    for (size_t i = 0; i < CAMRIG_COUNT(cast); i++) {
        camrig_entity foe = camrig_create_entity(r.world, cast[i].name);
        camrig_set_entity_position(r.world, foe, cast[i].position);
        camrig_set_member(r.world, foes, foe, 1, 1);
        camrig_add_sphere(r.world, camrig_add(cast[i].position, camrig_v3(0, 0, 1)), 0.9, 1);
    }
    camrig_add_box(r.world, camrig_v3(2, 9, 0), camrig_v3(3.5, 10, 5), 1);
    cr_assert_str_eq(picked(&r, foes, "", 0), "middle");
    cr_assert_str_eq(picked(&r, foes, "middle", 0), "left");
    cr_assert_str_eq(picked(&r, foes, "middle", -1), "left");
    cr_assert_str_eq(picked(&r, foes, "left", -1), "far left");
    cr_assert_str_eq(picked(&r, foes, "middle", 1), "right");
    cr_assert_str_eq(picked(&r, foes, "right", 1), "none");
    cr_assert_str_eq(camrig_name_of(r.world, camrig_pick_opponent(r.world, 0, foes, NULL).id), "middle");
    cr_assert_not(camrig_is_id(camrig_pick_opponent(r.world, 0, foes, &(camrig_pick){.side = 0}).id));
    cr_assert_str_eq(camrig_get_error(r.world).place, "pick");
    rig_end(&r);
}
