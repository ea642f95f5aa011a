/* A camera among walls, as a player sees it. */
#include "rig.h"

#define TICK (1 / 60.0)

typedef struct {
    rig scene;
    camrig_view last;
    rig_gap worst; /* the largest step and turn in a frame that was no cut */
    int cuts;
    double nearest; /* to the hero's spine */
} watch;

static watch watch_rig(rig scene) {
    rig_box(&scene, camrig_v3(-99, -99, -1), camrig_v3(99, 99, 0));
    return (watch){scene, .nearest = INFINITY};
}

static watch watch_preset(const char *preset) {
    rig scene = {.world = camrig_create_world(NULL)};
    scene.hero = camrig_create_entity(scene.world, "hero");
    scene.camera = camrig_create_preset(scene.world, preset, scene.hero);
    return watch_rig(scene);
}

static void watch_start(watch *w, camrig_vec3 hero) { w->last = rig_walk(&w->scene, hero, 0); }

static camrig_view watch_frame(watch *w, camrig_vec3 hero) {
    camrig_view view = rig_walk(&w->scene, hero, TICK);
    camrig_vec3 spine = {hero.x, hero.y, camrig_clamp(view.position.z, hero.z + 0.3, hero.z + 1.5)};
    w->nearest = camrig_min(w->nearest, camrig_distance(view.position, spine));
    w->worst = view.cut ? w->worst : rig_widen(w->worst, w->last, view);
    w->cuts += view.cut;
    assert_at_least(camrig_clearance(w->scene.world, view.position, 1, UINT32_MAX), 0.14);
    return w->last = view;
}

static void watch_walk(watch *w, camrig_vec3 from, camrig_vec3 to, double seconds) {
    int frames = (int)lround(seconds / TICK);
    for (int frame = 1; frame <= frames; frame++) {
        watch_frame(w, camrig_lerp(from, to, (double)frame / frames));
    }
}

static void watch_end_smoothly(watch *w) {
    cr_assert_eq(w->cuts, 0);
    assert_at_most(w->worst.metres, 0.3);
    assert_at_most(w->worst.degrees, 3.5);
    assert_at_least(w->nearest, 0.35);
    rig_close(&w->scene);
}

static camrig_angles facing(camrig_view view) { return camrig_to_euler(view.rotation, NULL); }

Test(solid_camera, backed_against_a_wall_it_rises_and_keeps_its_heading) {
    test_rng rng = {1};
    for (int game = 0; game < 12; game++) {
        watch w = watch_preset(game % 3 == 2 ? "shoulder" : "third_person");
        test_set(w.scene.world, w.scene.camera.id, "lens.near", "%g", game % 2 ? 0.3 : 0.1);
        rig_box(&w.scene, camrig_v3(-9, -3, 0), camrig_v3(9, -2, 6));
        camrig_vec3 end = {0, test_uniform(&rng, -1.9, -1.5), 0};
        watch_start(&w, camrig_v3(0, 4, 0));
        watch_walk(&w, camrig_v3(0, 4, 0), end, test_uniform(&rng, 1.2, 4));
        watch_walk(&w, end, end, 1.5);
        assert_near(facing(w.last).yaw, 0, 1);
        assert_at_least(w.last.position.z, 1.9);
        watch_end_smoothly(&w);
    }
}

Test(solid_camera, aiming_again_and_again_with_a_wall_behind_keeps_the_pitch) {
    for (int game = 0; game < 4; game++) {
        watch w = watch_preset("third_person");
        camrig_world *world = w.scene.world;
        camrig_camera aim = camrig_create_preset(world, "shoulder", w.scene.hero);
        camrig_set_priority(world, aim, -1);
        assert_ok(world, camrig_set_blend(world, NULL, NULL, 0.25, CAMRIG_LINEAR, true));
        rig_box(&w.scene, camrig_v3(-9, -3, 0), camrig_v3(9, -0.5 - 0.3 * game, 6));
        double pitch = facing(rig_wait(&w.scene, 1)).pitch;
        for (int press = 0; press < 8; press++) {
            camrig_set_priority(world, aim, press % 2 ? -1 : 1);
            assert_near(facing(rig_wait(&w.scene, 0.6)).pitch, pitch, 1.5);
        }
        rig_close(&w.scene);
    }
}

Test(solid_camera, with_no_room_behind_or_above_it_steps_aside) {
    watch w = watch_preset("third_person");
    rig_box(&w.scene, camrig_v3(-9, -3, 0), camrig_v3(9, -2, 6));
    rig_box(&w.scene, camrig_v3(-9, -3, 1.7), camrig_v3(9, 19, 2));
    camrig_vec3 end = {0, -1.65, 0};
    watch_start(&w, camrig_v3(0, 4, 0));
    watch_walk(&w, camrig_v3(0, 4, 0), end, 3);
    watch_walk(&w, end, end, 1);
    assert_at_least(fabs(w.last.position.x), 0.3);
    watch_end_smoothly(&w);
}

Test(solid_camera, looking_steeply_up_it_stays_out_of_the_legs) {
    watch w = watch_preset("shoulder");
    rig_box(&w.scene, camrig_v3(0.4, -9, 0), camrig_v3(1, 9, 6));
    camrig_vec3 hero = {0, 0, 0};
    watch_start(&w, hero);
    camrig_set_stick(w.scene.world, w.scene.camera, 0, 1);
    watch_walk(&w, hero, hero, 2);
    assert_at_least(facing(w.last).pitch, 69);
    watch_end_smoothly(&w);
}

Test(solid_camera, in_a_crawlspace_it_keeps_its_distance_and_looks_ahead) {
    watch w = watch_preset("third_person");
    rig_box(&w.scene, camrig_v3(-9, 2, 1.5), camrig_v3(9, 30, 3));
    watch_start(&w, camrig_v3(0, 0, 0));
    watch_walk(&w, camrig_v3(0, 0, 0), camrig_v3(0, 14, 0), 7);
    assert_near(facing(w.last).pitch, 0, 5);
    assert_at_most(w.last.position.y, 10);
    watch_end_smoothly(&w);
}

Test(solid_camera, a_thin_post_passes_by) {
    test_rng rng = {2};
    for (int game = 0; game < 24; game++) {
        watch w = watch_rig(rig_open(camrig_v3(0, -5, 2.5), "'collision'"));
        double depth = test_uniform(&rng, 0.8, 4);
        double x = test_uniform(&rng, 0, 1);
        rig_box(&w.scene, camrig_v3(x, -depth - 0.3, 0), camrig_v3(x + 0.3, -depth, 5));
        double speed = test_uniform(&rng, 1.7, 7);
        watch_start(&w, camrig_v3(-6, 0, 0));
        for (int frame = 1; frame * TICK * speed < 12; frame++) {
            assert_at_most(watch_frame(&w, camrig_v3(frame * TICK * speed - 6, 0, 0)).position.y, -3.8);
        }
        watch_end_smoothly(&w);
    }
}

Test(solid_camera, it_ducks_under_a_lintel) {
    watch w = watch_preset("third_person");
    rig_box(&w.scene, camrig_v3(-9, 5, 2.1), camrig_v3(9, 5.3, 6));
    watch_start(&w, camrig_v3(0, -2, 0));
    for (int frame = 1; frame < 300; frame++) {
        double y = frame * TICK * 4 - 2;
        assert_at_least(y - watch_frame(&w, camrig_v3(0, y, 0)).position.y, 4);
    }
    watch_end_smoothly(&w);
}

static void add_doorway(const watch *w) {
    rig_box(&w->scene, camrig_v3(0.6, 5, 0), camrig_v3(19, 5.3, 6));
    rig_box(&w->scene, camrig_v3(-19, 5, 0), camrig_v3(-0.6, 5.3, 6));
    rig_box(&w->scene, camrig_v3(-0.6, 5, 2.1), camrig_v3(0.6, 5.3, 6));
}

Test(solid_camera, it_follows_the_trail_through_a_door_and_round_the_corner) {
    test_rng rng = {3};
    for (int game = 0; game < 16; game++) {
        watch w = watch_preset(game % 4 == 3 ? "shoulder" : "third_person");
        add_doorway(&w);
        double speed = test_uniform(&rng, 2, 6);
        camrig_vec3 corner = {0, test_uniform(&rng, 5.7, 7), 0};
        camrig_vec3 along = camrig_add(corner, camrig_v3(game % 2 ? speed : -speed, 0, 0));
        watch_start(&w, camrig_v3(0, -2, 0));
        watch_walk(&w, camrig_v3(0, -2, 0), corner, (corner.y + 2) / speed);
        watch_walk(&w, corner, along, 1);
        assert_at_least(w.last.position.y, 5.3);
        watch_end_smoothly(&w);
    }
}

Test(solid_camera, a_door_that_shuts_between_them_costs_one_cut) {
    watch w = watch_preset("third_person");
    add_doorway(&w);
    camrig_vec3 hero = {0, 8, 0};
    watch_start(&w, camrig_v3(0, 0, 0));
    watch_walk(&w, camrig_v3(0, 0, 0), hero, 3);
    cr_assert_lt(w.last.position.y, 5);
    rig_box(&w.scene, camrig_v3(-0.6, 5, 0), camrig_v3(0.6, 5.3, 2.1));
    watch_walk(&w, hero, hero, 0.7);
    assert_at_least(w.last.position.y, 5.3);
    watch_walk(&w, hero, hero, 2);
    w.cuts--;
    watch_end_smoothly(&w);
}

Test(solid_camera, it_goes_round_what_steps_between_them) {
    test_rng rng = {5};
    for (int game = 0; game < 24; game++) {
        watch w = watch_preset("third_person");
        camrig_vec3 hero = {0, 0, 0};
        watch_start(&w, hero);
        camrig_vec3 half = {test_uniform(&rng, 0.3, 0.8), 0.4, 0};
        camrig_vec3 foot = {game < 2 ? 0 : test_uniform(&rng, -0.3, 0.3), test_uniform(&rng, -3.5, -1.8), 0};
        camrig_vec3 top = camrig_add(foot, camrig_v3(0, 0, 2.6));
        if (game % 2) {
            camrig_add_capsule(w.scene.world, foot, top, half.x, 1);
        } else {
            rig_box(&w.scene, camrig_sub(foot, half), camrig_add(top, half));
        }
        watch_walk(&w, hero, hero, 2);
        assert_at_least(w.last.position.y, foot.y);
        watch_end_smoothly(&w);
    }
}

Test(solid_camera, a_soft_layer_may_hide_the_hero_for_a_while_but_is_never_entered) {
    watch w = watch_preset("third_person");
    test_set(w.scene.world, camrig_settings(w.scene.world), "soft_layers", "2");
    camrig_vec3 hero = {0, 0, 0};
    watch_start(&w, hero);
    camrig_add_capsule(w.scene.world, camrig_v3(0.05, -2.5, 0.4), camrig_v3(0.05, -2.5, 2.5), 0.4, 2);
    watch_walk(&w, hero, hero, 1.5);
    assert_at_most(w.last.position.y, -4.5);
    watch_walk(&w, hero, hero, 2);
    assert_at_least(w.last.position.y, -2.1);
    watch_end_smoothly(&w);
}

Test(solid_camera, a_glide_to_the_far_side_of_a_wall_is_one_cut) {
    watch w = watch_preset("third_person");
    rig_box(&w.scene, camrig_v3(3, -50, 0), camrig_v3(3.5, 50, 50));
    camrig_vec3 hero = {0, 0, 0};
    watch_start(&w, hero);
    camrig_entity other = test_entity(w.scene.world, "other", "{'position': [6, 0, 0]}");
    assert_ok(w.scene.world, camrig_set_target(w.scene.world, w.scene.camera, other.id, true));
    watch_walk(&w, hero, hero, 3);
    cr_assert_eq(w.cuts, 1);
    assert_near(w.last.position.x, 6, 1e-3);
    rig_close(&w.scene);
}

Test(solid_camera, what_holds_a_free_camera_back_holds_its_body) {
    const char *const holders[] = {"'collision'", "{'type': 'confine_volume', 'size': [90, 9.6, 90]}"};
    for (int game = 0; game < 4; game++) {
        rig scene = rig_open(camrig_v3(0, 0, 0), "%s", holders[game % 2]);
        test_set(scene.world, scene.camera.id, "",
                 "{'position': [1, 0, 2], 'target': %s, 'body': 'fly', 'additives': [%s]}",
                 game < 2 ? "'hero'" : "null", holders[game % 2]);
        rig_box(&scene, camrig_v3(-50, 5, -50), camrig_v3(50, 5.01, 50));
        rig_step(&scene, 0);
        camrig_set_move(scene.world, scene.camera, 0, 1, 0);
        camrig_view stopped = rig_wait(&scene, 4);
        assert_near_vec3(stopped.position, camrig_v3(1, 4.82, 2), 0.03);
        camrig_set_move(scene.world, scene.camera, 0, -1, 0);
        assert_at_most(rig_wait(&scene, 0.25).position.y, 4);
        rig_close(&scene);
    }
}

Test(solid_camera, an_orthographic_camera_is_not_pulled_in) {
    watch w = watch_preset("isometric");
    test_set(w.scene.world, w.scene.camera.id, "additives", "['collision']");
    rig_box(&w.scene, camrig_v3(2, -9, 0), camrig_v3(3, 9, 4));
    watch_start(&w, camrig_v3(0, -20, 0));
    watch_walk(&w, camrig_v3(0, -20, 0), camrig_v3(0, 0, 0), 5);
    assert_near(w.last.position.z, 31, 1e-6);
    watch_end_smoothly(&w);
}

Test(solid_camera, an_orthographic_camera_backs_over_a_tower) {
    watch w = watch_preset("isometric");
    test_set(w.scene.world, w.scene.camera.id, "additives", "['collision']");
    rig_box(&w.scene, camrig_v3(27, -3, 0), camrig_v3(33, 3, 30));
    watch_start(&w, camrig_v3(0, 0, 0));
    for (int frame = 1; frame < 900; frame++) {
        camrig_vec3 hero = {0, frame * TICK * 4, 0};
        watch_frame(&w, hero);
        camrig_screen_point seen = camrig_world_to_screen(w.scene.world, 0, hero);
        assert_between(seen.x, 0, 1);
        assert_between(seen.y, 0, 1);
    }
    rig_close(&w.scene);
}

Test(solid_camera, occlusion_alone_passes_through_no_wall) {
    test_rng rng = {4};
    for (int game = 0; game < 12; game++) {
        watch w = watch_rig(rig_open(camrig_v3(0, -5, 2), "'occlusion'"));
        add_doorway(&w);
        camrig_vec3 corner = {0, test_uniform(&rng, 6, 8), 0};
        camrig_vec3 along = camrig_add(corner, camrig_v3(test_uniform(&rng, -9, 9), 0, 0));
        watch_start(&w, camrig_v3(0, -2, 0));
        watch_walk(&w, camrig_v3(0, -2, 0), corner, 3);
        watch_walk(&w, corner, along, 3);
        watch_walk(&w, along, along, 3);
        cr_assert_eq(w.cuts, 0);
        assert_at_most(w.worst.metres, 0.45);
        camrig_sweep sight = {w.last.position, camrig_add(along, camrig_v3(0, 0, 1.5)), .filter.mask = 1};
        camrig_hit hit;
        cr_assert_not(camrig_sweep_sphere(w.scene.world, &sight, &hit));
        rig_close(&w.scene);
    }
}
