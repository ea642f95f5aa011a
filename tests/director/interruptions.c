/* A blend that is cut short by another. */
#include "set.h"

static camrig_camera a, b, c;

static void open_with_three(void) {
    open_set();
    blend_with("'time': 2, 'curve': 'smoothstep'");
    a = add_shot("a", camrig_v3(0, -20, 0));
    b = add_shot("b", camrig_v3(10, -20, 0));
    c = add_shot("c", camrig_v3(0, -10, 5));
    test_steps(world, 1, 0);
    switch_to(b);
}

TestSuite(interruptions, .init = open_with_three, .fini = close_set);

static void reopen(void) {
    close_set();
    open_with_three();
}

/* Of the view, over one step in which the hero moves at `speed`. */
static camrig_vec3 step_velocity(double dt, double speed) {
    camrig_vec3 before = shown().position;
    camrig_set_entity_position(world, hero, camrig_v3(0, speed * (camrig_get_time(world) + dt), 0));
    test_steps(world, 1, dt);
    cr_assert(!shown().cut);
    return camrig_scale(camrig_sub(shown().position, before), 1 / dt);
}

static void use_uneven_entries(void) {
    test_set(world, camrig_settings(world), "blends.entries",
             "[{'to': 'b', 'time': 1, 'curve': 'linear'}, {'to': 'a', 'time': 4, 'curve': 'linear'}]");
}

Test(interruptions, b2_going_back_takes_the_share_of_time_that_had_passed) {
    use_uneven_entries();
    run(0.25);
    switch_to(a);
    strides most = watch(1, FRAME);
    cr_assert_str_eq(event_log(), "blend_finished a b");
    cr_assert(most.cuts == 0 && most.move <= 10.0 / 60);
    assert_near_vec3(shown().position, camrig_v3(0, -20, 0), 0);
}

Test(interruptions, going_back_on_an_interruption_takes_the_full_time) {
    use_uneven_entries();
    run(0.25);
    switch_to(a);
    run(0.25);
    switch_to(b);
    run(1);
    cr_assert_str_eq(event_log(), "blend_finished b a");
}

Test(interruptions, going_back_before_any_time_has_passed_changes_nothing) {
    camrig_view before = shown();
    test_steps(world, 1, 0);
    switch_to(a);
    test_steps(world, 1, 0);
    cr_assert(same_view(shown(), before) && !shown().blending && !shown().cut);
}

Test(interruptions, b3_velocity_is_continuous_with_any_curve_and_a_moving_target) {
    const char *const blends[] = {"'curve': 'linear'", "'curve': 'ease_out_expo', 'shape': 'spherical'",
                                  "'curve': 'ease_in_out_sine', 'shape': 'cylindrical'"};
    for (size_t i = 0; i < 2 * CAMRIG_COUNT(blends); i++) {
        reopen();
        test_set(world, b.id, "body", "null");
        test_set(world, b.id, "position", "[10, -20, 0]");
        camrig_vec3 before = {0, 0, 0};
        for (int frame = 0; frame < 1000; frame++) {
            before = step_velocity(0.001, 6);
        }
        blend_with(blends[i / 2]);
        switch_to(c);
        if (i % 2) {
            camrig_destroy(world, b.id);
        }
        assert_near_vec3(step_velocity(0.0001, 6), before, 0.2);
    }
}

Test(interruptions, a_cut_ends_the_blend_and_so_does_losing_every_camera) {
    run(1);
    blend_with("'time': 0");
    switch_to(c);
    run(FRAME);
    cr_assert_str_eq(event_log(), "blend_interrupted b a, camera_deactivated b c, camera_activated c b, cut c");
    blend_with("'time': 2");
    switch_to(a);
    run(1);
    camrig_view last = shown();
    camrig_destroy(world, a.id);
    camrig_destroy(world, b.id);
    camrig_destroy(world, c.id);
    run(FRAME);
    cr_assert_str_eq(event_log(), "blend_interrupted, camera_deactivated");
    cr_assert(same_view(shown(), last) && !shown().blending);
    add_shot("d", camrig_v3(0, -5, 0));
    assert_at_most(watch(FRAME, FRAME).move, 0.01);
}

Test(interruptions, a_jump_beside_the_interruption_is_not_taken_for_a_speed) {
    for (int frames_before = 0; frames_before <= 1; frames_before++) {
        reopen();
        run(1);
        test_set(world, b.id, "lens.fov", "50");
        test_set(world, b.id, "body.offset", "[10, -17, 0]");
        run(frames_before * FRAME);
        switch_to(c);
        run(FRAME);
        strides most = watch(2, FRAME);
        assert_at_most(most.move, 0.25);
        assert_at_most(most.zoom, 0.2);
    }
}

static camrig_view interrupted_twice(int rate) {
    reopen();
    blend_with("'time': 2, 'shape': 'spherical'");
    const camrig_camera order[] = {b, c, a};
    for (size_t i = 0; i < CAMRIG_COUNT(order); i++) {
        switch_to(order[i]);
        for (int frame = 0; frame < rate * 4 / 5; frame++) {
            step_velocity(1.0 / rate, 6);
        }
    }
    return shown();
}

Test(interruptions, the_path_hardly_depends_on_the_frame_rate) {
    camrig_view finest = interrupted_twice(1000);
    const int rates[] = {20, 30, 60, 240};
    for (size_t i = 0; i < CAMRIG_COUNT(rates); i++) {
        camrig_view coarse = interrupted_twice(rates[i]);
        assert_near_vec3(coarse.position, finest.position, 0.1 / rates[i]);
        assert_near_rotation(coarse.rotation, finest.rotation, 0.3 / rates[i]);
    }
}

Test(interruptions, a_whole_blend_does_not_depend_on_the_frames_at_all) {
    test_rng rng = {5};
    run(1.5);
    camrig_view even = shown();
    reopen();
    for (double left = 1.5; left > 0;) {
        double dt = fmin(test_uniform(&rng, 0, 0.3), left);
        test_steps(world, 1, dt);
        left -= dt;
    }
    assert_near_vec3(shown().position, even.position, 1e-9);
    assert_near_rotation(shown().rotation, even.rotation, 1e-8);
}

static camrig_view run_with_pauses(int pauses) {
    reopen();
    camrig_add_box(world, camrig_v3(2, -19.9, -5), camrig_v3(3, -19, 5), 1);
    test_set(world, b.id, "additives", "['perlin_noise', 'collision']");
    test_set(world, c.id, "additives", "['perlin_noise', 'collision']");
    for (int frame = 0; frame < 120; frame++) {
        if (frame == 45) {
            switch_to(c);
        }
        run(FRAME);
        camrig_view before = shown();
        for (int pause = 0; pause < pauses; pause++) {
            test_steps(world, 1, 0);
            cr_assert(same_view(shown(), before), "frame %d", frame);
        }
    }
    return shown();
}

Test(interruptions, t5_steps_of_length_zero_change_no_bit) {
    cr_assert(same_view(run_with_pauses(3), run_with_pauses(0)));
}
