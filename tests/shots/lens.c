#include "set.h"

/* Where the matrices put a point, in clip space over w. */
static camrig_vec3 project(const camrig_matrices *m, camrig_vec3 point) {
    double v[4] = {point.x, point.y, point.z, 1};
    const double *const steps[] = {m->view, m->projection};
    for (int step = 0; step < 2; step++) {
        const double in[4] = {v[0], v[1], v[2], v[3]};
        for (int row = 0; row < 4; row++) {
            const double *at = steps[step] + row;
            v[row] = at[0] * in[0] + at[4] * in[1] + at[8] * in[2] + at[12] * in[3];
        }
    }
    return camrig_scale(camrig_v3(v[0], v[1], v[2]), 1 / v[3]);
}

Test(lens, matrices_rays_and_screen_points_agree_under_a_shift) {
    test_rng rng = {3};
    for (int round = 0; round < 60; round++) {
        double shift_x = test_uniform(&rng, -1, 1);
        double shift_y = test_uniform(&rng, -1, 1);
        set s = set_start("{'yaw': 40, 'pitch': -20, 'lens': {'projection': '%s', 'shift_x': %.17g, 'shift_y': %.17g}}",
                          round % 2 ? "orthographic" : "perspective", shift_x, shift_y);
        camrig_screen_point axis = camrig_world_to_screen(s.world, 0, camrig_forward(set_view(&s).rotation));
        assert_near(axis.x, 0.5 - shift_x, 1e-9);
        assert_near(axis.y, 0.5 + shift_y, 1e-9);
        double x = test_uniform(&rng, 0, 1);
        double y = test_uniform(&rng, 0, 1);
        camrig_ray ray = camrig_screen_to_ray(s.world, 0, x, y);
        camrig_clip_space clip = (camrig_clip_space)(round % 3);
        camrig_matrices matrices = camrig_get_matrices(s.world, 0, clip, false);
        camrig_vec3 drawn = project(&matrices, camrig_add_scaled(ray.origin, ray.direction, 7));
        assert_near(drawn.x, 2 * x - 1, 1e-9);
        assert_near(drawn.y, clip == CAMRIG_VULKAN ? 2 * y - 1 : 1 - 2 * y, 1e-9);
        ray = camrig_get_aim_ray(s.world, 0);
        assert_near(camrig_world_to_screen(s.world, 0, camrig_add(ray.origin, ray.direction)).x, 0.5, 1e-9);
        set_end(&s);
    }
}

Test(lens, a_shift_lengthens_the_reach_of_the_near_plane) {
    camrig_lens lens = {.fov = 90, .near_plane = 1, .shift_x = -0.5, .shift_y = 0.5};
    assert_near(camrig_near_reach(&lens, 1), 3, 1e-9);
}

Test(lens, an_infinite_far_plane_clips_nothing_in_any_clip_space) {
    set s = set_start("{'lens': {'infinite_far': true}}");
    cr_assert(camrig_world_to_screen(s.world, 0, camrig_v3(0, 1e9, 0)).visible);
    for (int i = 0; i < 6; i++) {
        bool reversed = i % 2;
        double least = i / 2 == CAMRIG_OPENGL ? -1 : 0;
        camrig_matrices matrices = camrig_get_matrices(s.world, 0, (camrig_clip_space)(i / 2), reversed);
        assert_near(project(&matrices, camrig_v3(0, 0.1, 0)).z, reversed ? 1 : least, 1e-12);
        double far_depth = project(&matrices, camrig_v3(0, 1e9, 0)).z;
        assert_near(far_depth, reversed ? least : 1, 1e-9);
        assert_between(far_depth, least, 1);
    }
    set_end(&s);
}

Test(lens, blends_by_the_weight_that_the_view_tells) {
    set s = set_start("{'lens': {'infinite_far': true}}");
    test_set(s.world, camrig_settings(s.world), "blends", "{'default': {'time': 1, 'curve': 'ease_in_quadratic'}}");
    test_camera(s.world, "aim", "{'lens': {'focus_distance': 30, 'aperture': 2, 'shift_y': 0.2, 'custom_3': 0.8}}");
    for (int frame = 1; frame <= 12; frame++) {
        camrig_view view = set_step(&s, 0.1);
        double weight = fmin(frame * frame / 100.0, 1);
        assert_near(view.blend_weight, weight, 1e-9);
        assert_near(view.lens.focus_distance, 10 + 20 * weight, 1e-9);
        assert_near(view.lens.aperture, 16 - 14 * weight, 1e-9);
        assert_near(view.lens.shift_y, 0.2 * weight, 1e-9);
        assert_near(view.lens.custom[3], 0.8 * weight, 1e-9);
        cr_assert_eq(view.lens.infinite_far, frame < 10);
        cr_assert(camrig_same_id(view.outgoing.id, frame < 10 ? s.camera.id : (camrig_id){0, 0}));
    }
    set_end(&s);
}

Test(lens, a_mix_averages_focus_and_the_games_numbers) {
    set s = set_start("{'lens': {'focus_distance': 4, 'custom_0': 1}}");
    test_camera(s.world, "other", "{}");
    test_camera(s.world, "both", "{'body': {'type': 'mix', 'cameras': [{'camera': 'camera'}, {'camera': 'other'}]}}");
    camrig_lens lens = set_step(&s, TICK).lens;
    assert_near(lens.focus_distance, 7, 1e-9);
    assert_near(lens.custom[0], 0.5, 1e-9);
    set_end(&s);
}

Test(lens, focus_follows_the_subject_and_racks_to_another) {
    set s = set_start("{'position': [3, -4, 0], 'additives': ['auto_focus']}");
    assert_near(set_view(&s).lens.focus_distance, 4, 1e-12);
    test_entity(s.world, "tower", "{'position': [0, 8, 0]}");
    test_set(s.world, s.camera.id, "additives.auto_focus.subject", "'tower'");
    assert_near(set_run(&s, 0.1, 30).lens.focus_distance, 6, 1e-9);
    assert_near(set_run(&s, 5, 30).lens.focus_distance, 12, 1e-9);
    set_end(&s);
}

Test(lens, an_orthographic_one_keeps_its_width_and_shifts_in_2d) {
    set s = set_preset("top_down_2d", CAMRIG_2D_Y_DOWN, 16);
    test_set(s.world, s.camera.id, "lens",
             "{'half_height': 90, 'sensor_fit': 'width', 'shift_x': 0.25, 'shift_y': 0.5}");
    test_set(s.world, camrig_view_id(s.world, 0), "aspect", "0.5");
    assert_near(set_step(&s, 0).lens.focus_distance, 160, 1e-9);
    camrig_view_2d view = camrig_get_view_2d(s.world, 0);
    assert_near(view.size.x, 320, 1e-9);
    assert_near(view.centre.x, 0, 1e-9);
    assert_near(view.top_left.y, -320, 1e-9);
    assert_near(set_view(&s).position.x, -80, 1e-9);
    assert_near(set_view(&s).position.y, 320, 1e-9);
    set_end(&s);
}
