/* Checked against the textbook's matrices, and against each convention's axes as its engine states them. */
#include "game.h"

static const struct {
    camrig_convention convention;
    camrig_vec3 right, forward, up;
} engines[] = {
    {CAMRIG_Z_UP, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {CAMRIG_Y_UP, {1, 0, 0}, {0, 0, -1}, {0, 1, 0}},
    {CAMRIG_UNITY, {1, 0, 0}, {0, 0, 1}, {0, 1, 0}},
    {CAMRIG_UNREAL, {0, 1, 0}, {1, 0, 0}, {0, 0, 1}},
};

static camrig_world *open_view(camrig_convention convention, bool orthographic, double yaw, double pitch) {
    camrig_world *world = test_world_in(convention, 100);
    test_camera(world, "c",
                "{'position': [120, -340, 560], 'yaw': %g, 'pitch': %g, 'lens': {'projection': '%s', 'fov': 50, "
                "'half_height': 300, 'near': 20, 'far': 9000, 'roll': 15}}",
                yaw, pitch, orthographic ? "orthographic" : "perspective");
    camrig_set_number(world, camrig_view_id(world, 0), "aspect", 2);
    camrig_step(world, 0);
    return world;
}

static void multiply(const double matrix[16], double v[4]) {
    const double given[4] = {v[0], v[1], v[2], v[3]};
    for (int row = 0; row < 4; row++) {
        v[row] = 0;
        for (int column = 0; column < 4; column++) {
            v[row] += matrix[4 * column + row] * given[column];
        }
    }
}

/* As glFrustum and glOrtho have it; `eye` is right, up and ahead. */
static camrig_vec3 expected_in_opengl(camrig_vec3 eye, bool orthographic) {
    double half = orthographic ? 300 : eye.z * tan(25 * CAMRIG_PI / 180);
    double depth = orthographic ? (2 * eye.z - 9020) / 8980 : (9020 - 2 * 9000 * 20 / eye.z) / 8980;
    return camrig_v3(eye.x / (2 * half), eye.y / half, depth);
}

static void check_matrices(const camrig_world *world, camrig_vec3 point, camrig_vec3 in_opengl) {
    for (int i = 0; i < 6; i++) {
        camrig_clip_space clip = (camrig_clip_space)(i / 2);
        camrig_matrices matrices = camrig_get_matrices(world, 0, clip, i % 2);
        camrig_float_matrices floats = camrig_get_float_matrices(world, 0, clip, i % 2);
        double v[4] = {point.x, point.y, point.z, 1};
        multiply(matrices.view, v);
        multiply(matrices.projection, v);
        double depth = i % 2 ? -in_opengl.z : in_opengl.z;
        camrig_vec3 expected = {in_opengl.x, clip == CAMRIG_VULKAN ? -in_opengl.y : in_opengl.y,
                                clip == CAMRIG_OPENGL ? depth : (depth + 1) / 2};
        assert_at_least(v[3], 1);
        assert_near_vec3(camrig_scale(camrig_v3(v[0], v[1], v[2]), 1 / v[3]), expected, 1e-8);
        for (int k = 0; k < 16; k++) {
            cr_assert(floats.view[k] == (float)matrices.view[k] &&
                      floats.projection[k] == (float)matrices.projection[k]);
        }
    }
}

static void check_screen(const camrig_world *world, camrig_vec3 point, camrig_vec3 in_opengl, double depth) {
    camrig_screen_point screen = camrig_world_to_screen(world, 0, point);
    assert_near_vec3(camrig_v3(2 * screen.x - 1, 1 - 2 * screen.y, screen.depth),
                     camrig_v3(in_opengl.x, in_opengl.y, depth), 1e-7);
    cr_assert(screen.visible == (fabs(in_opengl.x) <= 1 && fabs(in_opengl.y) <= 1 && fabs(in_opengl.z) <= 1));
    camrig_ray ray = camrig_screen_to_ray(world, 0, screen.x, screen.y);
    assert_near_vec3(camrig_add_scaled(ray.origin, ray.direction, camrig_distance(ray.origin, point)), point, 1e-6);
}

Test(projection, matrices_screen_points_and_rays_agree_with_the_textbook) {
    test_rng rng = {1};
    for (size_t i = 0; i < 2 * CAMRIG_COUNT(engines); i++) {
        bool orthographic = i % 2;
        camrig_world *world = open_view(engines[i / 2].convention, orthographic, 140, -35);
        camrig_view view = camrig_get_view(world, 0);
        for (int trial = 0; trial < 40; trial++) {
            camrig_vec3 eye = test_point(&rng, 700);
            eye.z = 5 * exp2(test_uniform(&rng, 0, 12));
            camrig_vec3 local = camrig_add_scaled(camrig_scale(engines[i / 2].right, eye.x), engines[i / 2].up, eye.y);
            local = camrig_add_scaled(local, engines[i / 2].forward, eye.z);
            camrig_vec3 point = camrig_add(view.position, camrig_rotate(view.rotation, local));
            check_matrices(world, point, expected_in_opengl(eye, orthographic));
            check_screen(world, point, expected_in_opengl(eye, orthographic), eye.z);
        }
        camrig_destroy_world(world);
    }
}

Test(projection, the_movement_basis_is_level_at_any_pitch) {
    for (size_t i = 0; i < CAMRIG_COUNT(engines); i++) {
        for (int pitch = -90; pitch <= 90; pitch += 15) {
            camrig_world *world = open_view(engines[i].convention, false, 90, pitch);
            camrig_basis basis = camrig_get_movement_basis(world, 0);
            assert_near_vec3(basis.forward, camrig_scale(engines[i].right, -1), 1e-9);
            assert_near_vec3(basis.right, engines[i].forward, 1e-9);
            assert_near_vec3(basis.up, engines[i].up, 1e-9);
            camrig_ray aim = camrig_get_aim_ray(world, 0);
            assert_near_vec3(aim.origin, camrig_v3(120, -340, 560), 1e-9);
            assert_near(camrig_dot(aim.direction, basis.up), sin(pitch * CAMRIG_PI / 180), 1e-9);
            assert_near(camrig_dot(aim.direction, basis.forward), cos(pitch * CAMRIG_PI / 180), 1e-9);
            camrig_destroy_world(world);
        }
    }
}

Test(projection, the_aim_ray_leaves_out_shake) {
    camrig_world *world = camrig_create_world(NULL);
    test_camera(world, "c", "{'additives': ['perlin_noise']}");
    test_steps(world, 9, 0.1);
    assert_near_vec3(camrig_get_aim_ray(world, 0).direction, camrig_v3(0, 1, 0), 0);
    assert_at_least(camrig_distance(camrig_screen_to_ray(world, 0, 0.5, 0.5).direction, camrig_v3(0, 1, 0)), 1e-5);
    camrig_destroy_world(world);
}

Test(projection, a_point_behind_tells_the_side_and_bad_arguments_give_zero) {
    camrig_world *world = camrig_create_world(NULL);
    camrig_screen_point behind = camrig_world_to_screen(world, 0, camrig_v3(1, -5, 1));
    cr_assert(!behind.visible && behind.depth == -5 && behind.x > 0.5 && behind.y < 0.5);
    cr_assert(isfinite(camrig_world_to_screen(world, 0, camrig_v3(1, 0, 0)).x));
    cr_assert(camrig_world_to_screen(world, 0, camrig_v3(NAN, 1, 0)).x == 0);
    cr_assert(camrig_screen_to_ray(world, 0, NAN, 0).direction.y == 0 && camrig_get_aim_ray(world, 1).direction.y == 0);
    cr_assert(camrig_get_matrices(world, -1, CAMRIG_OPENGL, false).view[15] == 0);
    cr_assert(camrig_get_movement_basis(world, 7).up.z == 0);
    camrig_destroy_world(world);
}
