/* Pops that the soak once found, each in the plainest rig that shows it. */
#include "trial.h"

#include <camrig/services.h>

typedef struct scene {
    camrig_world *world;
    camrig_entity hero, other;
    camrig_camera camera;
} scene;

static scene open_scene(const char *rig) {
    scene s = {.world = camrig_create_world(NULL)};
    s.hero = test_entity(s.world, "hero", "{'tug_proxy': true}");
    s.other = test_entity(s.world, "other", "{'position': [6, 3, 1], 'pitch': 30, 'yaw': 80, 'tug_proxy': true}");
    test_entity(s.world, "lure",
                "{'position': [3, 0, 2], 'tug_volume': {'radius': 20}, 'tug_source': "
                "{'inner_radius': 10, 'outer_radius': 20, 'inner_weight': 0.5}}");
    s.camera = test_camera(s.world, "first", "{'target': 'hero', %s}", rig);
    test_steps(s.world, 10, 0.1);
    return s;
}

static void assert_continuous(const scene *s) {
    camrig_view before = camrig_get_view(s->world, 0);
    test_steps(s->world, 1, SOAK_INSTANT);
    camrig_view after = camrig_get_view(s->world, 0);
    cr_assert_not(after.cut);
    assert_at_most(soak_change(&before, &after), 0.01);
}

static void start_blend(const scene *s, const char *rig) {
    test_set(s->world, camrig_settings(s->world), "blends", "{'default': {'time': 4, 'shape': 'spherical'}}");
    test_camera(s->world, "second", "{'target': 'hero', %s}", rig);
    test_steps(s->world, 10, 0.1);
}

#define FOLLOW "'body': {'type': 'follow', 'offset': [0, -5, 2]}"

static const char *const rigs[] = {
    FOLLOW ", 'aim': 'look_at', 'additives': ['tug_body']",
    FOLLOW ", 'aim': 'composer', 'additives': ['group_fit']",
    FOLLOW ", 'aim': {'type': 'clamped_look', 'local_space': true}",
    FOLLOW ", 'aim': 'pan_tilt'",
    "'body': 'lock_on', 'aim': 'look_at', 'additives': ['tug_body']",
    "'body': {'type': 'follow', 'offset': [0, -5, 2], 'max_lag': 1}, 'aim': 'look_at'",
};

Test(jumps, a_glide_and_new_offsets_do_not_pop_alone_or_in_a_blend) {
    for (size_t i = 0; i < 2 * CAMRIG_COUNT(rigs); i++) {
        scene s = open_scene(rigs[i / 2]);
        if (i % 2) {
            start_blend(&s, "'body': {'type': 'orbit', 'yaw': 20}, 'aim': 'look_at'");
        }
        assert_ok(s.world, camrig_set_target(s.world, s.camera, s.other.id, true));
        assert_continuous(&s);
        test_set(s.world, s.camera.id, "aim.offset", "[1, 1, 2]");
        assert_continuous(&s);
        test_set(s.world, s.camera.id, "body.offset", "[4, -3, 2]");
        assert_continuous(&s);
        camrig_destroy_world(s.world);
    }
}

Test(jumps, the_look_at_point_arrives_and_the_leash_holds_again) {
    scene s = open_scene(rigs[CAMRIG_COUNT(rigs) - 1]);
    assert_ok(s.world, camrig_set_target(s.world, s.camera, s.other.id, true));
    test_steps(s.world, 60, 0.1);
    assert_ok(s.world, camrig_set_entity_position(s.world, s.other, camrig_v3(60, 0, 0)));
    test_steps(s.world, 1, 0.01);
    camrig_camera_state state;
    assert_ok(s.world, camrig_get_camera(s.world, s.camera, &state));
    assert_near_vec3(state.look_at, camrig_v3(60, 0, 0), 0);
    assert_near(camrig_distance(state.final.position, camrig_v3(60, -5, 2)), 1, 1e-9);
    camrig_destroy_world(s.world);
}

/* The hero circles, or spins, at 1,000 Hz. */
static double worst_change(const scene *s, double radius) {
    double worst = 0;
    camrig_view before = camrig_get_view(s->world, 0);
    for (int frame = 0; frame < 2500; frame++) {
        double angle = frame * 0.002;
        camrig_set_entity_pose(s->world, s->hero, camrig_v3(radius * sin(angle), radius * (cos(angle) - 1), 0),
                               camrig_from_angles((camrig_angles){frame * 0.11, 0}));
        test_steps(s->world, 1, 0.001);
        camrig_view view = camrig_get_view(s->world, 0);
        worst = camrig_max(worst, soak_change(&before, &view));
        before = view;
    }
    camrig_destroy_world(s->world);
    return worst;
}

Test(jumps, a_blend_does_not_pop_as_the_subject_passes_behind_one_side) {
    scene s = open_scene("'position': [0, -4, 0], 'aim': {'type': 'clamped_look', 'yaw_min': -5, 'yaw_max': 5}");
    start_blend(&s, FOLLOW ", 'aim': 'look_at'");
    assert_at_most(worst_change(&s, 4), 3);
}

Test(jumps, a_blend_does_not_pop_as_its_frames_pass_half_a_turn_apart) {
    scene s = open_scene("'body': 'orbit', 'aim': 'look_at', 'additives': ['align']");
    start_blend(&s, "'body': 'orbit', 'aim': 'look_at'");
    assert_at_most(worst_change(&s, 0), 3);
}

Test(jumps, a_blend_starts_where_collision_has_pulled_a_camera_out_of_its_confiner) {
    scene s = open_scene(FOLLOW ", 'aim': 'look_at', 'additives': ['collision', "
                                "{'type': 'confine_volume', 'centre': [0, -6, 2], 'size': [4, 4, 4]}]");
    camrig_add_box(s.world, camrig_v3(-1, -3, -9), camrig_v3(1, -2, 9), 1);
    test_steps(s.world, 30, 0.1);
    test_set(s.world, camrig_settings(s.world), "blends", "{'default': {'time': 1}}");
    test_camera(s.world, "second", "{'target': 'hero', 'body': {'type': 'follow', 'offset': [5, 0, 2]}}");
    assert_continuous(&s);
    camrig_destroy_world(s.world);
}

Test(jumps, a_blend_does_not_pop_as_one_side_loops_the_loop) {
    scene s = open_scene("'body': 'viewer', 'aim': {'type': 'copy_rotation', 'halflife': 0}");
    start_blend(&s, FOLLOW ", 'aim': 'look_at'");
    for (int frame = 0; frame < 2500; frame++) {
        camrig_view before = camrig_get_view(s.world, 0);
        camrig_set_entity_pose(s.world, s.hero, camrig_v3(0, 0, 0),
                               camrig_axis_angle(camrig_v3(1, 0, 0), frame * 0.11));
        test_steps(s.world, 1, 0.001);
        camrig_view after = camrig_get_view(s.world, 0);
        assert_at_most(soak_change(&before, &after), 3);
    }
    camrig_destroy_world(s.world);
}

Test(jumps, a_lagging_dolly_stays_on_its_side_of_the_subject) {
    scene s = open_scene("'position': [0, -30, 0], 'aim': 'look_at', "
                         "'additives': [{'type': 'group_fit', 'out_halflife': 5, 'min_distance': 3}]");
    for (int frame = 1; frame <= 100; frame++) {
        camrig_set_entity_position(s.world, s.hero, camrig_v3(0, frame * -0.2, 0));
        test_steps(s.world, 1, 0.01);
        assert_near(camrig_get_view(s.world, 0).position.y, frame * -0.2 - 3, 1e-9);
    }
    camrig_destroy_world(s.world);
}

static void assert_pauses_repeat(const scene *s, int frames, int glide_period) {
    for (int frame = 0; frame < frames; frame++) {
        if (frame % glide_period == 1) {
            camrig_entity target = frame / glide_period % 2 ? s->hero : s->other;
            assert_ok(s->world, camrig_set_target(s->world, s->camera, target.id, true));
        }
        camrig_set_entity_position(s->world, s->hero, camrig_v3(4 * sin(frame * 0.01), 3 * cos(frame * 0.02), 0));
        test_steps(s->world, 1, 0.016);
        camrig_view before = camrig_get_view(s->world, 0);
        test_steps(s->world, 1, 0);
        camrig_view after = camrig_get_view(s->world, 0);
        assert_near_vec3(after.position, before.position, 0);
        cr_assert(after.rotation.x == before.rotation.x && after.rotation.y == before.rotation.y &&
                  after.rotation.z == before.rotation.z && after.rotation.w == before.rotation.w);
    }
    camrig_destroy_world(s->world);
}

#define RIGID "'body': {'type': 'follow', 'offset': [1, -5, 2], 'halflife': 0}, 'aim': 'look_at'"

Test(jumps, a_pause_repeats_the_view_as_the_reaim_comes_to_rest) {
    scene s = open_scene(RIGID ", 'additives': [{'type': 'up_direction', 'direction': [1, 2, 3]}]");
    assert_pauses_repeat(&s, 2000, 400);
}

Test(jumps, a_pause_repeats_a_fit_whose_half_life_is_as_good_as_none) {
    scene s = open_scene("'position': [0, -9, 2], 'aim': 'look_at', 'additives': "
                         "[{'type': 'group_fit', 'radius': 3.9, 'out_halflife': 1e-300, 'in_halflife': 0.001}]");
    test_rng rng = {1};
    for (int frame = 0; frame < 1000; frame++) {
        camrig_set_entity_position(s.world, s.hero, test_point(&rng, 5));
        test_steps(s.world, 1, 0.016);
        camrig_vec3 before = camrig_get_view(s.world, 0).position;
        test_steps(s.world, 1, 0);
        assert_near_vec3(camrig_get_view(s.world, 0).position, before, 0);
    }
    camrig_destroy_world(s.world);
}

Test(jumps, a_pause_repeats_the_view_on_any_grids_of_pixels) {
    test_rng rng = {1};
    for (int round = 0; round < 60; round++) {
        scene s = open_scene(RIGID);
        for (int stage = 0; stage <= round % 2; stage++) {
            camrig_vec3 origin = test_point(&rng, round % 3 ? 5 : 1e10);
            double size = pow(10, test_uniform(&rng, -6, 3));
            test_set(s.world, s.camera.id, "additives[+]",
                     "{'type': 'pixel_snap', 'pixel_size': %g, 'origin': [%g, %g, %g]}", size, origin.x, origin.y,
                     origin.z);
        }
        assert_pauses_repeat(&s, 200, 50);
    }
}

Test(jumps, a_composer_does_not_pop_as_its_subject_leaves_the_eye) {
    scene s = open_scene("'position': [0, 0, 0], 'aim': 'composer'");
    camrig_set_entity_position(s.world, s.hero, camrig_v3(1e-6, -1e-6, 1e-6));
    assert_continuous(&s);
    camrig_destroy_world(s.world);
}

Test(jumps, a_dolly_does_not_pop_as_its_subject_leaves_the_eye) {
    scene s = open_scene("'position': [0, 0, 0], 'aim': 'composer', 'additives': ['group_fit']");
    camrig_set_entity_position(s.world, s.hero, camrig_v3(2e-7, -2e-7, 0));
    assert_continuous(&s);
    camrig_destroy_world(s.world);
}

Test(jumps, a_rolled_composer_settles_within_the_tick_under_its_subject) {
    for (int roll = 3; roll < 180; roll += 15) {
        scene s = open_scene("'position': [0.9, -1.3, -5.7], 'aim': {'type': 'composer', 'halflife': 0.2, "
                             "'look_ahead': {'time': 0.5, 'halflife': 0.12, 'hold': true}}");
        test_set(s.world, s.camera.id, "lens.roll", "%d", roll);
        for (int frame = 0; frame < 400; frame++) {
            camrig_vec3 at = {2 * sin(frame * 0.03), 2 * sin(frame * 0.047), 0};
            camrig_set_entity_position(s.world, s.hero, at);
            test_steps(s.world, 1, 0.016);
            camrig_view before = camrig_get_view(s.world, 0);
            test_steps(s.world, 1, SOAK_INSTANT);
            camrig_view after = camrig_get_view(s.world, 0);
            assert_at_most(soak_change(&before, &after), 1);
        }
        camrig_destroy_world(s.world);
    }
}

/* The aim looks at the hero, so the point that the camera turns about moves as it turns. */
Test(jumps, a_turn_to_a_point_that_it_never_reaches_ends_without_a_pop) {
    for (int i = 0; i < 36; i++) {
        scene s = open_scene("'body': {'type': 'strategy', 'near_pitch': -15, 'far_pitch': -20}, 'aim': 'look_at'");
        test_set(s.world, s.camera.id, "aim.offset", "[8, -9, 0]");
        test_steps(s.world, 20, 0.1);
        assert_ok(s.world, camrig_turn_to_point(s.world, 0, camrig_v3(8 * sin(i), 8 * cos(i), 0), 0.5));
        test_steps(s.world, 50, (0.5 - SOAK_INSTANT / 2) / 50);
        assert_continuous(&s);
        camrig_destroy_world(s.world);
    }
}

/* The largest change in a millisecond. */
static double worst_over(const scene *s, double seconds) {
    double worst = 0;
    for (int frame = 0; frame < seconds * 1000; frame++) {
        camrig_view before = camrig_get_view(s->world, 0);
        test_steps(s->world, 1, 0.001);
        camrig_view after = camrig_get_view(s->world, 0);
        cr_assert_not(after.cut);
        worst = camrig_max(worst, soak_change(&before, &after));
    }
    return worst;
}

static void blend_to(const scene *s, double time, const char *shape, const char *rig) {
    test_set(s->world, camrig_settings(s->world), "blends",
             "{'default': {'time': %g, 'curve': 'linear', 'shape': '%s'}}", time, shape);
    test_camera(s->world, "second", "{'target': 'hero', %s}", rig);
}

Test(jumps, a_blend_does_not_spin_round_as_it_passes_over_its_subject) {
    scene s = open_scene("'position': [0, -40, 3], 'aim': 'look_at'");
    blend_to(&s, 4, "linear", "'position': [0.01, 1, 3], 'aim': 'look_at'");
    assert_at_most(worst_over(&s, 4.1), 6);
    camrig_destroy_world(s.world);
}

Test(jumps, a_blend_does_not_pop_as_one_side_settles_straight_above_its_subject) {
    for (int spherical = 0; spherical < 2; spherical++) {
        scene s = open_scene("'body': {'type': 'follow', 'offset': [0, 0, 5], 'halflife': 0.1}");
        camrig_set_entity_position(s.world, s.hero, camrig_v3(0.1, -0.1, 0));
        test_steps(s.world, 1, 0.01);
        blend_to(&s, 4, spherical ? "spherical" : "linear",
                 spherical ? "'position': [0.1, -0.1, -5]" : "'position': [0.1, -1, -5]");
        assert_at_most(worst_over(&s, 4.1), 6);
        camrig_destroy_world(s.world);
    }
}

Test(jumps, a_timed_turn_does_not_pop_when_its_goal_flips_to_the_other_limit_as_it_ends) {
    scene s = open_scene("'body': {'type': 'dynamic_orbit', 'yaw_min': -60, 'yaw_max': 60, 'home': 'facing'}");
    camrig_set_entity_pose(s.world, s.hero, camrig_v3(0, 0, 0), camrig_from_angles((camrig_angles){179.999, 0}));
    assert_ok(s.world, camrig_reset_look(s.world, 0));
    test_steps(s.world, 50, (0.5 - SOAK_INSTANT / 2) / 50);
    camrig_set_entity_pose(s.world, s.hero, camrig_v3(0, 0, 0), camrig_from_angles((camrig_angles){-179.999, 0}));
    assert_continuous(&s);
    camrig_destroy_world(s.world);
}

Test(jumps, a_timed_turn_arrives_though_its_goal_jumps_near_the_end) {
    for (int late = 20; late < 30; late++) {
        scene s = open_scene("'body': {'type': 'shoulder', 'home': 'facing'}");
        assert_ok(s.world, camrig_reset_look(s.world, 0));
        test_steps(s.world, late, 1.0 / 60);
        camrig_set_entity_pose(s.world, s.hero, camrig_v3(0, 0, 0), camrig_from_angles((camrig_angles){170, 0}));
        test_steps(s.world, 60, 1.0 / 60);
        assert_near(camrig_to_euler(camrig_get_view(s.world, 0).rotation, NULL).yaw, 170, 1e-6);
        camrig_destroy_world(s.world);
    }
}

Test(jumps, a_reset_during_a_zoom_does_not_take_an_orbit_through_its_pivot) {
    scene s = open_scene("'body': {'type': 'dynamic_orbit', 'zoom_step': 0.5, 'orbit_halflife': 1}");
    assert_ok(s.world, camrig_zoom_by(s.world, 0, -2));
    test_steps(s.world, 1, 0.01);
    assert_ok(s.world, camrig_reset_look(s.world, 0));
    for (int frame = 0; frame < 100; frame++) {
        test_steps(s.world, 1, 0.01);
        assert_at_most(camrig_get_view(s.world, 0).position.y, -5 + 1e-9);
    }
    camrig_destroy_world(s.world);
}

Test(jumps, an_orbit_does_not_pop_where_its_curve_is_vertical) {
    scene s = open_scene("'body': {'type': 'dynamic_orbit', 'pitch': 45, 'orbit_halflife': 0, "
                         "'profile': {'shaping': 'curve', 'curve': 'ease_in_out_circ'}}");
    assert_ok(s.world, camrig_set_stick(s.world, s.camera, 0, 1));
    assert_continuous(&s);
    camrig_destroy_world(s.world);
}

Test(jumps, a_dolly_keeps_its_line_when_the_aim_holds_behind_a_confiner) {
    scene s = open_scene("'position': [0, -5, 9], 'aim': {'type': 'clamped_look', 'pitch_min': -40}, 'additives': ["
                         "{'type': 'group_fit', 'min_distance': 20}, {'type': 'confine_polygon', 'points': "
                         "[[-900, -900, 0], [900, -900, 0], [900, 900, 0], [-900, 900, 0]]}]");
    camrig_destroy(s.world, s.hero.id);
    assert_continuous(&s);
    assert_continuous(&s);
    camrig_destroy_world(s.world);
}

Test(jumps, a_level_composer_does_not_pop_with_its_subject_far_off_the_middle) {
    for (int height = 1; height <= 5; height++) {
        scene s = open_scene("'lens': {'fov': 90}, 'aim': {'type': 'composer', 'screen': {'right': -0.25, 'up': 0.37}, "
                             "'dead_zone': {'width': 0.2}, 'soft_zone': {'width': 0.37, 'height': 0.8}}");
        test_set(s.world, s.camera.id, "position", "[0, -6, %d]", height);
        test_steps(s.world, 10, 0.1);
        assert_at_most(worst_change(&s, 2), 4);
    }
}

Test(jumps, a_very_wide_lens_does_not_hurry_the_guard_into_a_confiner) {
    scene s = open_scene("'position': [-9, 0, 0], 'lens': {'near': 0.001}, 'additives': ['collision']");
    camrig_set_target(s.world, s.camera, (camrig_id){0, 0}, false);
    camrig_collider post = camrig_add_box(s.world, camrig_v3(-5, -1, -1), camrig_v3(-4, 1, 1), 1);
    test_steps(s.world, 1, 0.1);
    blend_to(&s, 0.2, "linear",
             "'position': [0, 0, 0], 'lens': {'near': 0.001, 'fov': 178}, 'additives': ['collision', "
             "{'type': 'confine_volume', 'size': [1, 1, 1]}]");
    test_steps(s.world, 21, 0.01);
    assert_at_least(camrig_length(camrig_get_view(s.world, 0).position), 1);
    assert_ok(s.world, camrig_remove_collider(s.world, post));
    test_set(s.world, camrig_get_view(s.world, 0).camera.id, "lens.fov", "177.999");
    assert_continuous(&s);
    camrig_destroy_world(s.world);
}

Test(jumps, a_blend_keeps_a_wide_near_plane_clear_in_the_narrow_room_that_it_heads_for) {
    scene s = open_scene("'position': [0, -30, 0], 'lens': {'fov': 170, 'near': 0.15}, 'additives': ['collision']");
    camrig_set_target(s.world, s.camera, (camrig_id){0, 0}, false);
    for (int side = 0; side < 6; side++) {
        camrig_vec3 out = camrig_scale(camrig_v3(side / 2 == 0, side / 2 == 1, side / 2 == 2), side % 2 ? 5 : -5);
        camrig_add_box(s.world, camrig_sub(out, camrig_v3(3, 3, 3)), camrig_add(out, camrig_v3(3, 3, 3)), 1);
    }
    blend_to(&s, 4, "linear", "'position': [0, -1, 0], 'additives': ['collision']");
    test_steps(s.world, 1, 0.01);
    assert_ok(s.world, camrig_snap(s.world, s.camera));
    for (int frame = 0; frame < 400; frame++) {
        test_steps(s.world, 1, 0.01);
        camrig_view view = camrig_get_view(s.world, 0);
        assert_at_least(camrig_clearance(s.world, view.position, 9, 1), camrig_near_reach(&view.lens, view.aspect));
    }
    camrig_destroy_world(s.world);
}

Test(jumps, a_blend_on_the_spot_keeps_a_wide_near_plane_clear) {
    scene s = open_scene("'position': [0, -3, 0], 'lens': {'fov': 90, 'near': 0.5}");
    camrig_add_box(s.world, camrig_v3(0.5, -9, -9), camrig_v3(3, 9, 9), 1);
    camrig_add_box(s.world, camrig_v3(-3, -9, -9), camrig_v3(-0.5, 9, 9), 1);
    blend_to(&s, 1, "linear", "'position': [0, -3, 0], 'additives': ['collision']");
    camrig_id second = camrig_find(s.world, CAMRIG_OBJECT_CAMERA, "second");
    camrig_set_target(s.world, camrig_as_camera(second), (camrig_id){0, 0}, false);
    for (int frame = 0; frame < 100; frame++) {
        test_steps(s.world, 1, 0.01);
        camrig_view view = camrig_get_view(s.world, 0);
        assert_at_least(camrig_clearance(s.world, view.position, 9, 1), camrig_near_reach(&view.lens, view.aspect));
    }
    camrig_destroy_world(s.world);
}

Test(jumps, a_camera_without_room_travels_to_the_room_that_it_finds) {
    scene s = open_scene("'position': [0, -5, 0], 'additives': [{'type': 'collision', 'inner_radius': 0.35}]");
    assert_ok(s.world, camrig_set_target(s.world, s.camera, (camrig_id){0, 0}, false));
    camrig_add_box(s.world, camrig_v3(-9, -19, -9), camrig_v3(-0.3, 9, 9), 1);
    camrig_collider wall = camrig_add_box(s.world, camrig_v3(0.3, -19, -9), camrig_v3(9, 9, 9), 1);
    test_steps(s.world, 10, 0.1);
    assert_ok(s.world, camrig_remove_collider(s.world, wall));
    assert_continuous(&s);
    test_steps(s.world, 1, 0.01);
    assert_at_least(camrig_get_view(s.world, 0).position.x, 0.05);
    camrig_destroy_world(s.world);
}

Test(jumps, a_kick_does_not_pop_a_lens_narrower_than_a_degree) {
    scene s = open_scene("'body': {'type': 'keyed', 'keys': [{'fov': 0.2}]}, 'additives': ['speed_fov']");
    camrig_set_entity_position(s.world, s.hero, camrig_v3(SOAK_INSTANT, 0, 0));
    assert_continuous(&s);
    camrig_destroy_world(s.world);
}

#define COLLISION_OF(radius) "{'type': 'collision', 'inner_radius': " #radius ", 'outer_radius': " #radius "}"

Test(jumps, a_second_collision_keeps_the_gaze_of_the_first) {
    const char *const additives[] = {"[" COLLISION_OF(0.3) "]", "[" COLLISION_OF(0.3) ", " COLLISION_OF(0.301) "]"};
    camrig_view views[2];
    for (int i = 0; i < 2; i++) {
        scene s = open_scene(FOLLOW ", 'aim': 'look_at'");
        test_set(s.world, s.camera.id, "additives", "%s", additives[i]);
        camrig_add_box(s.world, camrig_v3(-9, -9, -9), camrig_v3(9, -0.6, 9), 1);
        test_steps(s.world, 40, 0.1);
        views[i] = camrig_get_view(s.world, 0);
        camrig_destroy_world(s.world);
    }
    assert_at_most(camrig_degrees_between(views[0].rotation, views[1].rotation), 0.5);
}

Test(jumps, a_step_of_length_0_keeps_a_camera_that_was_cast_from_afar) {
    test_rng rng = {11};
    for (int round = 0; round < 40; round++) {
        scene s = open_scene(FOLLOW);
        camrig_add_box(s.world, camrig_v3(-99, -9, -99), camrig_v3(99, test_uniform(&rng, -4, -2), 99), 1);
        test_set(s.world, s.camera.id, "additives",
                 "[{'type': 'collision', 'anchor_offset': [%g, 1e10, 0], 'outer_radius': 0, 'tether': false}]",
                 test_uniform(&rng, -1e10, 1e10));
        assert_ok(s.world, camrig_snap(s.world, s.camera));
        test_steps(s.world, 1, 0.01);
        camrig_vec3 placed = camrig_get_view(s.world, 0).position;
        test_steps(s.world, 1, 0);
        cr_assert(camrig_same_vec3(camrig_get_view(s.world, 0).position, placed), "round %d", round);
        camrig_destroy_world(s.world);
    }
}
