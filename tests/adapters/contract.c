/* What camrig_physics promises, asked of both engines. */
#include "engine.h"
#include "near.h"

static const double fine = 1e-4;

static camrig_collider add_slab(const engine *host, double x0, double y0, double x1, double y1, uint32_t layers) {
    return host->add_box(camrig_v3(x0, y0, -20), camrig_v3(x1, y1, 20), layers);
}

static camrig_hit sweep(camrig_physics physics, double x0, double y0, double x1, double y1, double radius) {
    return engine_sweep(physics, (camrig_sweep){{x0, y0, 0}, {x1, y1, 0}, radius, ALL_LAYERS});
}

static camrig_collider first_along_x(camrig_physics physics, camrig_filter filter) {
    return engine_sweep(physics, (camrig_sweep){{0, 0, 0}, {10, 0, 0}, 0.3, filter}).collider;
}

static camrig_vec3 push(camrig_physics physics, double x, double y, double radius, camrig_clearing expected) {
    camrig_vec3 centre;
    cr_assert_eq(physics.push_out(physics.user, &(camrig_sphere){{x, y, 0}, radius, ALL_LAYERS}, &centre), expected);
    return centre;
}

ENGINE_TEST(a_sweep_stops_a_radius_short) {
    camrig_collider wall = add_slab(host, 4, -5, 5, 5, 1);
    add_slab(host, 7, -5, 8, 5, 1);
    for (int i = 0; i < 3; i++) {
        camrig_hit hit = sweep(physics, 0, 0, 10, 1, i * 0.25);
        assert_near(hit.fraction, 0.4 - i * 0.025, 1e-6);
        assert_near_vec3(hit.normal, camrig_v3(-1, 0, 0), 1e-6);
        cr_assert(hit.collider == wall && !hit.started_inside);
    }
    cr_assert_eq(sweep(physics, 0, 0, 3.4, 0, 0.5).collider, 0);
    cr_assert_eq(sweep(physics, 0, 0, 0, 0, 0.5).collider, 0);
}

ENGINE_TEST(the_radius_meets_what_the_centre_passes) {
    add_slab(host, 4, 0.3, 5, 2, 1);
    add_slab(host, 4, 8, 5, 9, 1);
    camrig_hit hit = sweep(physics, 0, 0, 10, 0, 0.5);
    assert_near(hit.fraction, 0.36, fine);
    assert_near_vec3(hit.normal, camrig_v3(-0.8, -0.6, 0), fine);
    cr_assert_eq(sweep(physics, 0, 0, 10, 0, 0.29).collider, 0);
}

ENGINE_TEST(a_touch_is_no_hit_even_across_seams) {
    for (int i = 0; i < 4; i++) {
        add_slab(host, i, -1, i + 1, 0, 1);
        host->add_wall(camrig_v3(4 + i, 0, 0), camrig_v3(5 + i, 0, 0));
    }
    cr_assert_eq(sweep(physics, 0.5, 0.3, 7.5, 0.3, 0.3).collider, 0);
    for (int x = 2; x < 8; x += 4) {
        cr_assert_eq(sweep(physics, x, 0.3, x, 2, 0.3).collider, 0);
        camrig_hit hit = sweep(physics, x, 0.3, x + 1, 0.2, 0.3);
        cr_assert(hit.collider && !hit.started_inside);
        assert_near(hit.fraction, 0, fine);
        push(physics, x, 0.3, 0.3, CAMRIG_CLEAR);
    }
}

ENGINE_TEST(a_ray_stops_at_a_thin_wall_unless_it_starts_on_it) {
    host->add_wall(camrig_v3(3, -4, 0), camrig_v3(3, 4, 0));
    assert_near(sweep(physics, 0, 0, 10, 0, 0).fraction, 0.3, fine);
    assert_near_vec3(sweep(physics, 10, 1, 0, 0, 0).normal, camrig_v3(1, 0, 0), fine);
    cr_assert_eq(sweep(physics, 3, 1, 9, 0, 0).collider, 0);
    cr_assert_eq(sweep(physics, 3, 1, -9, 0, 0).collider, 0);
}

ENGINE_TEST(an_overlap_at_the_start_is_reported_whichever_way_it_goes) {
    camrig_collider wall = add_slab(host, 4, -5, 6, 5, 1);
    const double paths[][3] = {{3.9, 0, 0.3}, {3.9, 9, 0.3}, {3.9, 3.9, 0.3}, {4.5, 0, 0.3}, {4.5, 0, 0}};
    for (size_t i = 0; i < CAMRIG_COUNT(paths); i++) {
        camrig_hit hit = sweep(physics, paths[i][0], 0, paths[i][1], 0, paths[i][2]);
        cr_assert(hit.started_inside && hit.fraction == 0 && hit.collider == wall);
        assert_near_vec3(hit.normal, camrig_v3(-1, 0, 0), fine);
    }
}

ENGINE_TEST(masks_choose_layers_and_triggers_are_not_seen) {
    host->make_trigger(add_slab(host, -1, -1, 1, 1, UINT32_MAX));
    camrig_collider glass = add_slab(host, 2, -1, 3, 1, 2);
    camrig_collider wall = add_slab(host, 4, -1, 5, 1, 0x80000001);
    cr_assert_eq(first_along_x(physics, ALL_LAYERS), glass);
    cr_assert_eq(first_along_x(physics, (camrig_filter){.mask = 1}), wall);
    cr_assert_eq(first_along_x(physics, (camrig_filter){.mask = 0x80000000}), wall);
    cr_assert_eq(first_along_x(physics, (camrig_filter){.mask = 4}), 0);
    push(physics, 0, 0, 0.3, CAMRIG_CLEAR);
}

ENGINE_TEST(a_rider_and_a_mount_can_be_ignored) {
    camrig_vec3 still = {0, 0, 0};
    camrig_collider both[] = {host->add_ball(still, 0.5, still, 1), host->add_ball(camrig_v3(2, 0, 0), 1, still, 1)};
    camrig_collider wall = add_slab(host, 6, -1, 7, 1, 1);
    cr_assert_eq(first_along_x(physics, ALL_LAYERS), both[0]);
    cr_assert_eq(first_along_x(physics, (camrig_filter){1, 1, both}), both[1]);
    cr_assert_eq(first_along_x(physics, (camrig_filter){1, 2, both}), wall);
    camrig_vec3 centre;
    cr_assert_eq(physics.push_out(physics.user, &(camrig_sphere){{0.7, 0, 0}, 1, {1, 2, both}}, &centre), CAMRIG_CLEAR);
}

ENGINE_TEST(a_moving_body_is_met_where_it_is_now) {
    host->add_ball(camrig_v3(5, -3, 0), 0.7, camrig_v3(0, 3, 0), 1);
    for (int frame = 1; frame <= 120; frame++) {
        host->step(1.0 / 60);
        double y = -3 + frame / 20.0;
        if (fabs(fabs(y) - 1) > 0.01) {
            assert_near(sweep(physics, 0, 0, 10, 0, 0.3).fraction, fabs(y) < 1 ? (5 - sqrt(1 - y * y)) / 10 : 1, fine);
        }
    }
}

ENGINE_TEST(push_out_takes_the_short_way_from_walls_and_corners) {
    add_slab(host, -9, -1, 9, 0, 1);
    host->add_wall(camrig_v3(5, -1, 0), camrig_v3(5, 9, 0));
    assert_near_vec3(push(physics, 0, 1, 0.3, CAMRIG_CLEAR), camrig_v3(0, 1, 0), 0);
    assert_near_vec3(push(physics, 0, 0.1, 0.3, CAMRIG_PUSHED), camrig_v3(0, 0.3, 0), fine);
    assert_near_vec3(push(physics, 0, -0.2, 0.3, CAMRIG_PUSHED), camrig_v3(0, 0.3, 0), fine);
    assert_near_vec3(push(physics, 4.9, 0.2, 0.3, CAMRIG_PUSHED), camrig_v3(4.7, 0.3, 0), fine);
    assert_near_vec3(push(physics, 5.1, 0.2, 0.3, CAMRIG_PUSHED), camrig_v3(5.3, 0.3, 0), fine);
}

ENGINE_TEST(push_out_slides_out_of_a_wedge) {
    host->add_wall(camrig_v3(0, 0, 0), camrig_v3(12, 5, 0));
    host->add_wall(camrig_v3(0, 0, 0), camrig_v3(12, -5, 0));
    assert_near_vec3(push(physics, 0.6, 0.1, 0.5, CAMRIG_PUSHED), camrig_v3(1.3, 0, 0), 2e-3);
}

ENGINE_TEST(push_out_stays_in_the_middle_of_a_narrow_gap) {
    host->add_wall(camrig_v3(0, -9, 0), camrig_v3(0, 9, 0));
    host->add_wall(camrig_v3(0.2, -9, 0), camrig_v3(0.2, 9, 0));
    assert_near_vec3(push(physics, 0.05, 1, 0.5, CAMRIG_STUCK), camrig_v3(0.1, 1, 0), 2e-3);
}

ENGINE_TEST(push_out_leaves_the_seam_between_tiles) {
    for (int i = -4; i < 4; i++) {
        add_slab(host, i, -1, i + 1, 0, 1);
    }
    assert_near_vec3(push(physics, 0.02, -0.1, 0.3, CAMRIG_PUSHED), camrig_v3(0.02, 0.3, 0), fine);
    assert_near_vec3(push(physics, 0, -0.1, 0.3, CAMRIG_PUSHED), camrig_v3(0, 0.3, 0), fine);
}

Test(chipmunk, ignoring_a_body_ignores_all_its_shapes) {
    camrig_physics physics = chipmunk_engine.open();
    camrig_collider body = chipmunk_add_dumbbell();
    camrig_collider near = first_along_x(physics, ALL_LAYERS);
    cr_assert_neq(first_along_x(physics, (camrig_filter){1, 1, &near}), 0);
    cr_assert_eq(first_along_x(physics, (camrig_filter){1, 1, &body}), 0);
    chipmunk_engine.close();
}

Test(chipmunk, a_sphere_on_a_turned_segment_is_pushed_across_it) {
    for (int i = 0; i < 24; i++) {
        double angle = (i % 12) * CAMRIG_PI / 6;
        double thickness = i < 12 ? 0 : 0.1;
        camrig_physics physics = chipmunk_engine.open();
        chipmunk_add_turned_segment(angle, thickness);
        camrig_vec3 centre = push(physics, 0, 0, 0.3, CAMRIG_PUSHED);
        assert_near(camrig_dot(centre, camrig_v3(cos(angle), sin(angle), 0)), 0, fine);
        assert_near(camrig_length(centre), 0.3 + thickness, fine);
        chipmunk_engine.close();
    }
}

Test(bullet, an_objects_own_mask_counts_as_in_bullets_queries) {
    camrig_physics physics = bullet_engine.open();
    camrig_collider wall = add_slab(&bullet_engine, 4, -5, 5, 5, 2);
    const int masks[] = {0, 1, 32, 33, -1};
    for (size_t i = 0; i < CAMRIG_COUNT(masks); i++) {
        bullet_set_mask(wall, masks[i]);
        bool stops_bullet = bullet_own_sweep(&(camrig_sweep){{0, 0, 0}, {10, 0, 0}, 0.3, ALL_LAYERS}) < 1;
        cr_assert_eq(first_along_x(physics, ALL_LAYERS), stops_bullet ? wall : 0);
        cr_assert_eq(first_along_x(bullet_physics_in_group(32), ALL_LAYERS), masks[i] & 32 ? wall : 0);
    }
    bullet_engine.close();
}

Test(chipmunk, shapes_reach_along_z) {
    camrig_physics physics = chipmunk_engine.open();
    add_slab(&chipmunk_engine, 400, -50, 500, 50, 1);
    assert_near(engine_sweep(physics, (camrig_sweep){{0, 0, 0}, {1000, 0, 900}, 20, ALL_LAYERS}).fraction, 0.38, 1e-9);
    camrig_vec3 centre;
    physics.push_out(physics.user, &(camrig_sphere){{390, 0, 900}, 20, ALL_LAYERS}, &centre);
    assert_near_vec3(centre, camrig_v3(380, 0, 900), 1e-9);
    chipmunk_engine.close();
}

static void check_shape(bullet_shape shape, camrig_pose pose) {
    camrig_physics physics = bullet_engine.open();
    camrig_collider collider = bullet_add_shape(shape, pose);
    camrig_vec3 up = camrig_up(pose.rotation);
    for (int i = 0; i < 2; i++) {
        camrig_sweep down = {camrig_add_scaled(pose.position, up, 5), pose.position, i * 0.5, ALL_LAYERS};
        camrig_hit hit = engine_sweep(physics, down);
        cr_assert_eq(hit.collider, collider, "shape %d", shape);
        assert_near(hit.fraction, 0.8 - i * 0.1, 2 * fine);
        assert_near_vec3(hit.normal, up, 0.01);
    }
    const double heights[] = {1.2, 1.01, 0.98, 0.96, 0.7};
    for (int i = 0; i < (shape <= BULLET_PLANE ? 5 : 2); i++) {
        camrig_sphere sphere = {camrig_add_scaled(pose.position, up, heights[i]), 0.5, ALL_LAYERS};
        camrig_vec3 centre;
        cr_assert_eq(physics.push_out(physics.user, &sphere, &centre), CAMRIG_PUSHED);
        cr_assert_lt(camrig_distance(centre, camrig_add_scaled(pose.position, up, 1.5)), 0.01, "shape %d from %g",
                     shape, heights[i]);
    }
    bullet_engine.close();
}

Test(bullet, every_kind_of_shape_collides_in_any_pose) {
    for (int shape = 0; shape < BULLET_SHAPE_COUNT; shape++) {
        check_shape(shape, (camrig_pose){{0, 0, 0}, camrig_identity()});
        check_shape(shape, (camrig_pose){{3000, -2000, 7}, camrig_from_euler((camrig_angles){40, 25}, 110)});
    }
}
