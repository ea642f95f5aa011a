#include "hands.h"

static set viewer(bool orthographic) {
    set s = set_preset("viewer", CAMRIG_Z_UP, 1);
    test_set(s.world, s.camera.id, "lens.projection", orthographic ? "'orthographic'" : "'perspective'");
    return s;
}

static camrig_angles angles_of(const set *s) { return camrig_to_euler(set_view(s).rotation, NULL); }

/* The share of the screen's width or height that the box takes. Every corner must be visible. */
static double fill_of(const set *s, camrig_vec3 min, camrig_vec3 max) {
    double left = 1, right = 0, top = 1, bottom = 0;
    for (unsigned i = 0; i < 8; i++) {
        camrig_vec3 corner = {i & 1U ? max.x : min.x, i & 2U ? max.y : min.y, i & 4U ? max.z : min.z};
        camrig_screen_point at = camrig_world_to_screen(s->world, 0, corner);
        cr_assert(at.visible, "a corner is at %g, %g and depth %g", at.x, at.y, at.depth);
        left = fmin(left, at.x), right = fmax(right, at.x), top = fmin(top, at.y), bottom = fmax(bottom, at.y);
    }
    return fmax(right - left, bottom - top);
}

Test(viewer, any_box_fills_any_screen_from_any_side_and_the_wheel_still_works) {
    test_rng rng = {1};
    for (int round = 0; round < 200; round++) {
        set s = viewer(round % 2);
        double scale = pow(10, test_uniform(&rng, -2, 4));
        camrig_vec3 min = test_point(&rng, scale);
        camrig_vec3 max =
            camrig_add(min, camrig_scale(camrig_add(test_point(&rng, 0.4), camrig_v3(0.5, 0.5, 0.5)), scale));
        test_set(s.world, camrig_view_id(s.world, 0), "aspect", "%g", test_uniform(&rng, 0.5, 2.4));
        test_set(s.world, s.camera.id, "lens.shift_x", "%g", round % 3 ? 0 : test_uniform(&rng, -0.2, 0.2));
        test_set(s.world, s.camera.id, "lens.roll", "%d", round % 5 ? 0 : round - 100);
        set_step(&s, 0);
        camrig_look_by(s.world, 0, test_uniform(&rng, -180, 180), test_uniform(&rng, -90, 110));
        camrig_zoom_by(s.world, 0, test_uniform(&rng, -5, 5));
        set_step(&s, TICK);
        assert_ok(s.world, camrig_fit_box(s.world, s.camera, min, max));
        camrig_lens lens = set_run(&s, 2, 10).lens;
        assert_near(fill_of(&s, min, max), 0.92, 1e-4);
        assert_between(lens.far_plane / lens.near_plane, 1e3, 1e5);
        camrig_zoom_by(s.world, 0, -2);
        set_run(&s, 1, 10);
        assert_between(fill_of(&s, min, max), 0.4, 0.7);
        set_end(&s);
    }
}

Test(viewer, a_fit_is_at_once_before_the_first_step_and_follows_a_new_aspect) {
    const camrig_vec3 min = {-3, -1, 0};
    const camrig_vec3 max = {3, 1, 1};
    set s = viewer(false);
    assert_ok(s.world, camrig_fit_box(s.world, s.camera, min, max));
    set_step(&s, 0);
    assert_near(fill_of(&s, min, max), 0.92, 1e-9);
    test_set(s.world, camrig_view_id(s.world, 0), "aspect", "0.5");
    set_run(&s, 2, 30);
    assert_near(fill_of(&s, min, max), 0.92, 1e-4);
    set_end(&s);
}

Test(viewer, an_empty_box_is_refused_and_the_pose_holds) {
    set s = viewer(false);
    camrig_vec3 before = set_step(&s, 0).position;
    const camrig_vec3 corners[] = {{0, 0, 0}, {1, -1, 1}, {NAN, 1, 1}};
    for (size_t i = 0; i < CAMRIG_COUNT(corners); i++) {
        cr_assert_eq(camrig_fit_box(s.world, s.camera, camrig_v3(0, 0, 0), corners[i]), CAMRIG_INVALID);
        camrig_error error = camrig_get_error(s.world);
        assert_contains(error.cause, "empty");
        assert_near_vec3(set_run(&s, 1, 10).position, before, 0);
    }
    set_end(&s);
}

Test(viewer, a_zoom_and_a_drag_keep_their_point_under_the_pointer) {
    for (int orthographic = 0; orthographic <= 1; orthographic++) {
        set s = viewer(orthographic);
        camrig_fit_box(s.world, s.camera, camrig_v3(-1, -2, -1), camrig_v3(1, 2, 1));
        set_step(&s, 0);
        camrig_vec3 point = point_under(&s, 0.8, 0.3, camrig_forward(set_view(&s).rotation));
        for (int frame = 0; frame < 90; frame++) {
            double x = 0.8 - 0.01 * fmax(frame - 30, 0);
            point_at(&s, x, 0.3, frame < 30 ? CAMRIG_POINTER_HOVERING : CAMRIG_POINTER_DRAGGING);
            camrig_zoom_by(s.world, 0, frame % 20 ? 0 : 2);
            set_step(&s, TICK);
            assert_at_most(pixels_off(&s, point, x, 0.3), 1e-6);
        }
        set_end(&s);
    }
}

Test(viewer, coasts_after_a_throw_but_not_after_the_pointer_has_rested) {
    for (int rests = 0; rests <= 1; rests++) {
        set s = viewer(false);
        set_step(&s, 0);
        point_at(&s, 0.5, 0.5, CAMRIG_POINTER_TURNING);
        for (int frame = 0; frame < 30; frame++) {
            camrig_look_by(s.world, 0, 2, 0);
            set_step(&s, TICK);
        }
        set_run(&s, rests, 60);
        point_at(&s, 0.5, 0.5, CAMRIG_POINTER_HOVERING);
        set_run(&s, 3, 60);
        assert_near(angles_of(&s).yaw, 30 - 60 - (rests ? 0 : 120 * 0.12 / M_LN2), 0.01);
        set_end(&s);
    }
}

Test(viewer, eases_to_a_named_view_on_time_and_goes_home) {
    set s = viewer(false);
    test_set(s.world, s.camera.id, "body.views[+]", "{'name': 'logo', 'yaw': 90, 'zoom': 0.5, 'pan': [0, 1, 2]}");
    camrig_view home = set_step(&s, 0);
    set_signal(&s, "logo", 0);
    assert_at_most(camrig_distance(set_step(&s, TICK).position, home.position), 0.03);
    assert_near_vec3(set_run(&s, 0.6 - TICK, 60).position, camrig_v3(2.5, 1, 2), 1e-9);
    set_signal(&s, "top", 0);
    assert_near_vec3(set_run(&s, 1, 60).position, camrig_v3(0, 0, 5), 1e-9);
    set_signal(&s, "home", 0);
    assert_near_vec3(set_run(&s, 1, 60).position, home.position, 1e-9);
    camrig_zoom_by(s.world, 0, 3);
    camrig_set_view_move(s.world, 0, 1, 0, 0);
    assert_at_least(camrig_dot(camrig_sub(set_run(&s, 1, 60).position, home.position), camrig_right(home.rotation)), 1);
    camrig_set_view_move(s.world, 0, 0, 0, 0);
    camrig_reset_look(s.world, 0);
    assert_near_vec3(set_run(&s, 1, 60).position, home.position, 1e-4);
    set_end(&s);
}

Test(viewer, the_player_interrupts_a_move) {
    set s = viewer(false);
    set_step(&s, 0);
    set_signal(&s, "right", 0);
    set_run(&s, 0.3, 60);
    camrig_look_by(s.world, 0, 1, 0);
    set_run(&s, 2, 60);
    assert_near(angles_of(&s).yaw, 59, 1e-6);
    set_end(&s);
}
