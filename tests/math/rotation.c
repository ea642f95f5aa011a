#include "support.h"

static const camrig_vec3 right = {1, 0, 0};
static const camrig_vec3 ahead = {0, 1, 0};
static const camrig_vec3 up = {0, 0, 1};

Test(rotation, yaw_turns_left_pitch_looks_up_and_roll_lowers_the_right) {
    assert_near_vec3(camrig_forward(camrig_from_angles((camrig_angles){90, 0})), camrig_v3(-1, 0, 0), 1e-12);
    assert_near_vec3(camrig_forward(camrig_from_angles((camrig_angles){0, 90})), up, 1e-12);
    assert_near_vec3(camrig_right(camrig_from_euler((camrig_angles){0, 0}, 90)), camrig_v3(0, 0, -1), 1e-12);
}

Test(rotation, angles_go_there_and_back) {
    test_rng rng = {1};
    for (int i = 0; i < 20000; i++) {
        double reach = i % 2 ? 1 : 0.08;
        camrig_angles angles = {reach * test_uniform(&rng, -179, 179), reach * test_uniform(&rng, -89.9, 89.9)};
        double roll = reach * test_uniform(&rng, -179, 179);
        camrig_quat q = camrig_from_euler(angles, roll);
        camrig_quat level = camrig_multiply(camrig_axis_angle(up, angles.yaw), camrig_axis_angle(right, angles.pitch));
        assert_near_rotation(q, camrig_multiply(level, camrig_axis_angle(ahead, roll)), 1e-9);
        assert_near_vec3(camrig_direction(angles), camrig_forward(q), 1e-11);
        double found_roll = 0;
        const camrig_angles found[] = {camrig_to_euler(q, &found_roll), camrig_to_euler(q, NULL),
                                       camrig_angles_toward(camrig_scale(camrig_forward(q), 7), (camrig_angles){0, 0})};
        for (size_t k = 0; k < CAMRIG_COUNT(found); k++) {
            assert_near(found[k].yaw, angles.yaw, 1e-7);
            assert_near(found[k].pitch, angles.pitch, 1e-9);
        }
        assert_near(found_roll, roll, 1e-7);
    }
}

Test(rotation, at_a_pole_all_of_the_turn_is_yaw_and_a_direction_keeps_the_fallback_s) {
    const camrig_angles fallback = {12, 34};
    for (int sign = -1; sign <= 1; sign += 2) {
        double roll = 0;
        camrig_quat q = camrig_from_euler((camrig_angles){40, 90 * sign}, 25);
        camrig_angles angles = camrig_to_euler(q, &roll);
        assert_near(roll, 0, 0);
        assert_near_rotation(camrig_from_angles(angles), q, 1e-9);
        angles = camrig_angles_toward(camrig_scale(up, sign), fallback);
        cr_assert(angles.yaw == 12 && angles.pitch == 90 * sign);
    }
    assert_near(camrig_angles_toward(camrig_v3(0, 0, 0), fallback).pitch, 34, 0);
}

Test(rotation, an_arc_is_the_shortest_turn_even_between_near_opposites) {
    test_rng rng = {2};
    for (int i = 0; i < 5000; i++) {
        camrig_vec3 from = i == 0 ? up : test_direction(&rng);
        camrig_vec3 nudge = camrig_scale(test_direction(&rng), i < 10 ? 0 : pow(10, test_uniform(&rng, -12, 1)));
        camrig_vec3 to = camrig_normalize(camrig_sub(nudge, from), up);
        camrig_quat turn = camrig_arc(from, to);
        assert_near_vec3(camrig_rotate(turn, from), to, 1e-6);
        double apart = camrig_atan2(camrig_length(camrig_cross(from, to)), camrig_dot(from, to));
        assert_near(camrig_degrees_between(camrig_identity(), turn), apart, 1e-4);
    }
    assert_near_vec3(camrig_up(camrig_arc(ahead, camrig_scale(ahead, -1))), up, 1e-12);
}

Test(rotation, slerp_goes_the_short_way_at_constant_speed) {
    test_rng rng = {3};
    for (int i = 0; i < 5000; i++) {
        camrig_quat a = test_rotation(&rng);
        double degrees = 179 * pow(10, test_uniform(&rng, -9, 0));
        camrig_vec3 axis = test_direction(&rng);
        /* A further whole turn gives the same rotation with the other sign. */
        camrig_quat b = camrig_multiply(a, camrig_axis_angle(axis, degrees + 360 * (i % 2)));
        double t = test_uniform(&rng, 0, 1);
        assert_near_rotation(camrig_slerp(a, b, t), camrig_multiply(a, camrig_axis_angle(axis, t * degrees)), 1e-9);
        assert_near_rotation(camrig_slerp(a, b, 0), a, 0);
        assert_near_rotation(camrig_slerp(a, a, t), a, 1e-12);
    }
    assert_near_rotation(camrig_normalize_quat(camrig_q(0, 0, 0, 0)), camrig_identity(), 0);
}

Test(rotation, a_roll_keeps_forward_and_a_pose_is_undone_by_its_inverse) {
    test_rng rng = {7};
    for (int i = 0; i < 100; i++) {
        camrig_angles angles = {test_uniform(&rng, -180, 180), test_uniform(&rng, -90, 90)};
        double roll = test_uniform(&rng, -180, 180);
        camrig_pose pose = {{test_uniform(&rng, -9, 9), 2, 3}, camrig_roll(camrig_from_angles(angles), roll)};
        assert_near_rotation(pose.rotation, camrig_from_euler(angles, roll), 1e-9);
        camrig_pose undone = camrig_compose(camrig_inverse_pose(pose), pose);
        assert_near_vec3(undone.position, camrig_v3(0, 0, 0), 1e-9);
        assert_near_rotation(undone.rotation, camrig_identity(), 1e-9);
    }
}
