#include "rig.h"

#define BEHIND camrig_v3(0, -6, 1.5)
#define HEAD camrig_v3(0, 0, 1.5)
#define PILLAR camrig_v3(-0.5, -3.5, -9), camrig_v3(0.7, -2.5, 30)

static bool sees(const rig *scene, camrig_vec3 point) {
    camrig_sweep ray = {.from = point, .to = camrig_get_view(scene->world, 0).position, .filter.mask = UINT32_MAX};
    camrig_hit hit;
    return !camrig_sweep_sphere(scene->world, &ray, &hit);
}

static double swing_of(camrig_view view) { return camrig_atan2(view.position.x, -view.position.y); }

/* Asserts that it gets there smoothly, at full distance and facing the hero. */
static camrig_view settle(rig *scene, double seconds) {
    camrig_view last = camrig_get_view(scene->world, 0);
    for (int frame = 0; frame < seconds * 60; frame++) {
        camrig_view view = rig_step(scene, 1 / 60.0);
        assert_at_most(camrig_distance(view.position, last.position), 0.22);
        assert_near(camrig_distance(view.position, HEAD), 6, 1e-6);
        assert_at_most(rig_aim_error(view, HEAD), 1e-6);
        last = view;
    }
    return last;
}

Test(occlusion, waits_then_swings_round_the_nearer_side_and_returns) {
    rig scene = rig_open(BEHIND, "'occlusion'");
    rig_step(&scene, 0);
    camrig_collider pillar = rig_box(&scene, PILLAR);
    assert_near_vec3(rig_wait(&scene, 0.2).position, BEHIND, 0);
    double tangent = camrig_atan2(0.5, 2.5) + asin(0.3 / hypot(0.5, 2.5)) * 180 / CAMRIG_PI;
    assert_between(-swing_of(settle(&scene, 3)), tangent, tangent + 0.1);
    cr_assert(sees(&scene, HEAD));
    assert_ok(scene.world, camrig_remove_collider(scene.world, pillar));
    assert_near_vec3(settle(&scene, 5).position, BEHIND, 0);
    rig_close(&scene);
}

Test(occlusion, rises_over_a_long_low_wall) {
    rig scene = rig_open(BEHIND, "'occlusion'");
    rig_step(&scene, 0);
    rig_box(&scene, camrig_v3(-50, -3.5, -9), camrig_v3(50, -2.5, 2.5));
    camrig_view view = settle(&scene, 3);
    assert_near(view.position.x, 0, 1e-9);
    assert_between(view.position.z, 4, 4.5);
    cr_assert(sees(&scene, HEAD));
    rig_close(&scene);
}

static void build_room(const rig *scene) {
    rig_box(scene, camrig_v3(-9, -3.5, -9), camrig_v3(9, -3, 9));
    rig_box(scene, camrig_v3(-3.5, -9, -9), camrig_v3(-3, 9, 9));
    rig_box(scene, camrig_v3(3, -9, -9), camrig_v3(3.5, 9, 9));
    rig_box(scene, camrig_v3(-9, -9, 4), camrig_v3(9, 9, 4.5));
}

Test(occlusion, pulls_in_only_when_nothing_else_works) {
    rig scene = rig_open(BEHIND, "'occlusion'");
    rig_step(&scene, 0);
    build_room(&scene);
    assert_near_vec3(rig_wait(&scene, 4).position, camrig_v3(0, -2.7, 1.5), 1e-5);
    test_set(scene.world, scene.camera.id, "additives[0].pull_in", "false");
    assert_near(rig_wait(&scene, 5).position.y, -3 + 0.1545, 1e-4);
    test_set(scene.world, scene.camera.id, "additives[0].avoid", "false");
    assert_near_vec3(rig_wait(&scene, 5).position, BEHIND, 0);
    rig_close(&scene);
}

Test(occlusion, starts_settled) {
    rig scene = rig_open(BEHIND, "'occlusion'");
    rig_box(&scene, PILLAR);
    camrig_vec3 first = rig_step(&scene, 0).position;
    cr_assert(sees(&scene, HEAD));
    assert_near_vec3(rig_wait(&scene, 2).position, first, 0.01);
    rig_close(&scene);
}

Test(occlusion, ignores_a_post_that_passes_quickly_and_the_floor_underfoot) {
    rig scene = rig_open(camrig_v3(0, -6, 3), "'occlusion'");
    test_set(scene.world, scene.camera.id, "aim.offset", "[0, 0, -0.02]");
    rig_box(&scene, camrig_v3(-50, -50, -1), camrig_v3(50, 50, 0));
    rig_box(&scene, PILLAR);
    for (int frame = 0; frame < 120; frame++) {
        double x = frame / 8.0 - 4;
        assert_near_vec3(rig_walk(&scene, camrig_v3(x, 0, 0), 1 / 60.0).position, camrig_v3(x, -6, 3), 0);
    }
    rig_close(&scene);
}

Test(occlusion, leaves_collision_nothing_to_pull_in) {
    rig scene = rig_open(BEHIND, "'collision', 'occlusion'");
    rig_step(&scene, 0);
    rig_box(&scene, PILLAR);
    assert_near(camrig_distance(rig_wait(&scene, 4).position, HEAD), 6, 1e-3);
    cr_assert(sees(&scene, HEAD));
    rig_close(&scene);
}

static bool told(const rig *scene, camrig_event_kind kind, camrig_collider collider) {
    camrig_events events = camrig_get_events(scene->world);
    for (size_t i = 0; i < events.count; i++) {
        if (events.items[i].kind == kind && events.items[i].collider == collider) {
            return camrig_same_id(events.items[i].camera, scene->camera.id);
        }
    }
    return false;
}

Test(occlusion, reports_each_thing_in_the_way_once) {
    rig scene = rig_open(BEHIND, "{'type': 'occlusion', 'avoid': false}");
    camrig_collider pillar = rig_box(&scene, PILLAR);
    camrig_collider fence = rig_box(&scene, camrig_v3(-9, -5, 0), camrig_v3(9, -4.9, 3));
    rig_step(&scene, 0);
    cr_assert(told(&scene, CAMRIG_EVENT_OCCLUSION_BEGAN, pillar) && told(&scene, CAMRIG_EVENT_OCCLUSION_BEGAN, fence));
    for (int frame = 0; frame < 60; frame++) {
        assert_near_vec3(rig_step(&scene, 1 / 60.0).position, BEHIND, 0);
        cr_assert_eq(camrig_get_events(scene.world).count, 0);
    }
    rig_walk(&scene, camrig_v3(2, 0, 0), 0.1);
    cr_assert(told(&scene, CAMRIG_EVENT_OCCLUSION_ENDED, pillar) && camrig_get_events(scene.world).count == 1);
    camrig_teleport_entity(scene.world, scene.hero, camrig_v3(50, 0, 0), camrig_identity());
    rig_step(&scene, 0.1);
    cr_assert(told(&scene, CAMRIG_EVENT_OCCLUSION_ENDED, fence));
    rig_close(&scene);
}

static rig open_orbit(void) {
    rig scene = rig_open(BEHIND, "'occlusion'");
    test_set(scene.world, scene.camera.id, "body",
             "{'type': 'dynamic_orbit', 'offset': [0, 0, 1.5], 'orbit_halflife': 0, 'yaw_speed': 20}");
    return scene;
}

Test(occlusion, lets_the_player_look_from_behind_a_wall) {
    rig scene = open_orbit();
    rig_box(&scene, camrig_v3(0.5, -3.5, -9), camrig_v3(9, -2.5, 30));
    rig_step(&scene, 0);
    camrig_set_stick(scene.world, scene.camera, 1, 0);
    assert_near(swing_of(rig_wait(&scene, 2)), 40, 1e-6);
    camrig_set_stick(scene.world, scene.camera, 0, 0);
    assert_near(swing_of(rig_wait(&scene, 0.9)), 40, 1e-6);
    cr_assert(!sees(&scene, HEAD));
    rig_wait(&scene, 3);
    cr_assert(sees(&scene, HEAD));
    rig_close(&scene);
}

Test(occlusion, ignores_a_stick_that_no_stage_uses) {
    rig scene = rig_open(BEHIND, "'occlusion'");
    rig_step(&scene, 0);
    rig_box(&scene, PILLAR);
    camrig_set_stick(scene.world, scene.camera, 1, 0);
    rig_wait(&scene, 3);
    cr_assert(sees(&scene, HEAD));
    rig_close(&scene);
}

Test(occlusion, never_moves_against_the_stick_and_gives_the_angle_back) {
    for (int side = -1; side <= 1; side += 2) {
        rig scene = open_orbit();
        rig_box(&scene, PILLAR);
        double last = swing_of(rig_wait(&scene, 1));
        camrig_set_stick(scene.world, scene.camera, side, 0);
        for (int frame = 0; frame < 180; frame++) {
            double swing = swing_of(rig_step(&scene, 1 / 60.0));
            assert_between(side * (swing - last), 0.49 / 3, 1.51 / 3);
            last = swing;
        }
        assert_near(last, side * 60, 1e-6);
        rig_close(&scene);
    }
}

Test(occlusion, keeps_to_its_budget_of_casts) {
    uint64_t most = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        test_rng rng = {seed};
        rig scene = rig_open(BEHIND, "{'type': 'occlusion', 'max_rise': %d}", seed % 2 ? 90 : 60);
        for (int i = 0; i < 40; i++) {
            camrig_vec3 corner = test_point(&rng, 7);
            rig_box(&scene, corner, camrig_add(corner, camrig_v3(3, 0.5, 4)));
        }
        for (int frame = 0; frame < 300; frame++) {
            uint64_t before = camrig_get_cast_count(scene.world);
            rig_walk(&scene, camrig_v3(frame / 30.0 - 5, 1, 0), 1 / 60.0);
            most =
                camrig_get_cast_count(scene.world) - before > most ? camrig_get_cast_count(scene.world) - before : most;
        }
        rig_close(&scene);
    }
    assert_between((double)most, 25, 32 + 20);
}

static camrig_vec3 dawdle_behind_the_pillar(double time) {
    return camrig_v3(camrig_min(time - 1.52, camrig_max(0, time - 4)), 0, 0);
}

Test(occlusion, takes_the_same_path_at_every_frame_rate_within_a_frame) {
    const int rates[] = {20, 60, 240, 0};
    for (size_t i = 0; i < CAMRIG_COUNT(rates); i++) {
        rig scenes[2] = {rig_open(BEHIND, "'occlusion'"), rig_open(BEHIND, "'occlusion'")};
        rig_box(&scenes[0], PILLAR);
        rig_box(&scenes[1], PILLAR);
        const double fastest = 6 * 120 * CAMRIG_PI / 180;
        double gap = rig_compare_rates(scenes[0], scenes[1], rates[i], 8, dawdle_behind_the_pillar).metres;
        assert_at_most(gap, fastest / (rates[i] ? rates[i] : 30));
    }
}
