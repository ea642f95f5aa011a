/* Colliders that move, through the public calls. */
#include "support.h"

static camrig_world *world;
static test_memory memory;

static void open_world(void) { world = test_counted_world(&memory); }
static void close_world(void) { camrig_destroy_world(world); }

TestSuite(moving, .init = open_world, .fini = close_world);

static double clearance_at(double x, double y, double z) {
    return camrig_clearance(world, camrig_v3(x, y, z), 100, UINT32_MAX);
}

static camrig_quat yawed(double degrees) { return camrig_from_angles((camrig_angles){degrees, 0}); }

/* Hinged at its origin, and 2 m long toward +x. */
static camrig_collider add_door(void) { return camrig_add_box(world, camrig_v3(0, 0, 0), camrig_v3(2, 0, 2), 1); }

static camrig_collider add_ball_on(camrig_entity entity, double z) {
    camrig_collider ball = camrig_add_sphere(world, camrig_v3(0, 0, z), 1, 1);
    assert_ok(world, camrig_attach_collider(world, ball, entity));
    return ball;
}

Test(moving, a_door_turns_about_its_hinge_without_allocating) {
    camrig_collider door = add_door();
    camrig_entity frame = test_entity(world, "frame", "{'position': [10, 0, 0]}");
    size_t calls = memory.calls;
    assert_ok(world, camrig_set_collider_pose(world, door, camrig_v3(5, 0, 0), yawed(90)));
    assert_near(clearance_at(5, 5, 1), 3, 1e-9);
    assert_ok(world, camrig_attach_collider(world, door, frame));
    assert_near(clearance_at(15, 0, 1), 3, 1e-9);
    assert_ok(world, camrig_set_collider_pose(world, door, camrig_v3(0, 1, 0), yawed(90)));
    assert_ok(world, camrig_set_entity_pose(world, frame, camrig_v3(20, 0, 0), yawed(90)));
    test_steps(world, 1, 0.1);
    assert_near(clearance_at(12, 0, 1), 5, 1e-9);
    cr_assert_eq(memory.calls, calls);
}

Test(moving, it_follows_parents_samples_warps_and_shifts) {
    camrig_entity train = camrig_create_entity(world, "train");
    add_ball_on(test_entity(world, "wagon", "{'parent': 'train', 'position': [0, 0, 10]}"), 0);
    camrig_push_entity_sample(world, train, 0, camrig_v3(0, 0, 0), camrig_identity());
    camrig_push_entity_sample(world, train, 1, camrig_v3(8, 0, 0), camrig_identity());
    test_steps(world, 5, 0.25);
    assert_near(clearance_at(2, 0, 0), 9, 1e-9);
    test_steps(world, 8, 0.25);
    assert_near(clearance_at(8, 0, 0), 9, 1e-9);
    assert_ok(world, camrig_warp(world, train.id, (camrig_pose){{0, 7, 0}, camrig_identity()}));
    test_steps(world, 1, 0.25);
    assert_near(clearance_at(8, 7, 0), 9, 1e-9);
    assert_ok(world, camrig_shift_origin(world, camrig_v3(0, 0, -4)));
    assert_near(clearance_at(8, 7, 0), 5, 1e-9);
    test_steps(world, 1, 0.25);
    assert_near(clearance_at(8, 7, 0), 5, 1e-9);
}

Test(moving, it_rolls_back_with_its_entity) {
    camrig_entity lift = camrig_create_entity(world, "lift");
    add_ball_on(lift, 5);
    char snapshot[1 << 15];
    size_t size = camrig_snapshot(world, snapshot, sizeof snapshot);
    camrig_set_entity_position(world, lift, camrig_v3(0, 0, 30));
    test_steps(world, 1, 0.1);
    assert_near(clearance_at(0, 0, 0), 34, 1e-9);
    assert_ok(world, camrig_restore(world, snapshot, size));
    test_steps(world, 1, 0.1);
    assert_near(clearance_at(0, 0, 0), 4, 1e-9);
}

Test(moving, it_goes_with_its_entity_unless_it_is_detached) {
    camrig_entity enemy = camrig_create_entity(world, "enemy");
    camrig_collider balls[4];
    for (int i = 0; i < 4; i++) {
        balls[i] = add_ball_on(enemy, 10.0 * (i + 1));
    }
    assert_ok(world, camrig_attach_collider(world, balls[2], (camrig_entity){{0, 0}}));
    assert_ok(world, camrig_remove_collider(world, balls[3]));
    camrig_set_entity_position(world, enemy, camrig_v3(0, 0, -5));
    test_steps(world, 1, 0.1);
    assert_near(clearance_at(0, 0, 0), 4, 1e-9);
    assert_near(clearance_at(0, 0, 18), 2, 1e-9);
    assert_ok(world, camrig_destroy(world, enemy.id));
    assert_near(clearance_at(0, 0, 0), 29, 1e-9);
    cr_assert_eq(camrig_remove_collider(world, balls[0]), CAMRIG_STALE);
    cr_assert_eq(camrig_attach_collider(world, balls[2], enemy), CAMRIG_STALE);
}

Test(moving, poses_and_radii_are_in_the_axes_and_units_of_the_game) {
    for (int convention = 0; convention < CAMRIG_CONVENTION_COUNT; convention++) {
        close_world();
        world = test_world_in((camrig_convention)convention, 100);
        camrig_axes axes = camrig_get_axes(world);
        camrig_collider arm =
            camrig_add_capsule(world, camrig_v3(0, 0, 0), camrig_export_point(axes, camrig_v3(2, 0, 0)), 50, 1);
        camrig_pose pose = camrig_export_pose(axes, (camrig_pose){{0, 1, 3}, yawed(90)});
        assert_ok(world, camrig_set_collider_pose(world, arm, pose.position, pose.rotation));
        assert_near(camrig_clearance(world, camrig_export_point(axes, camrig_v3(0, 5, 3)), 1e4, 1), 150, 1e-7);
    }
}

Test(moving, a_sphere_on_the_axis_of_a_capsule_leaves_by_its_side) {
    camrig_add_capsule(world, camrig_v3(0, 0, -5), camrig_v3(0, 0, 5), 2, 1);
    camrig_vec3 centre;
    cr_assert_eq(camrig_push_out(world, &(camrig_sphere){{0, 0, 1}, 0.25, {.mask = 1}}, &centre), CAMRIG_PUSHED);
    assert_near(hypot(centre.x, centre.y), 2.25, 1e-6);
    assert_near(centre.z, 1, 1e-6);
}

Test(moving, no_sphere_is_pushed_out_of_the_range_of_positions) {
    camrig_add_sphere(world, camrig_v3(0, 0, 0), CAMRIG_MAX_MAGNITUDE, 1);
    camrig_vec3 centre;
    cr_assert_eq(camrig_push_out(world, &(camrig_sphere){{1, 1, 1}, 0.25, {.mask = 1}}, &centre), CAMRIG_STUCK);
    assert_near_vec3(centre, camrig_v3(1, 1, 1), 0);
}

Test(moving, bad_input_is_refused_and_changes_nothing) {
    camrig_collider door = add_door();
    cr_assert_eq(camrig_set_collider_pose(world, door, camrig_v3(NAN, 0, 0), yawed(0)), CAMRIG_INVALID);
    cr_assert_eq(camrig_set_collider_pose(world, door, camrig_v3(9, 0, 0), camrig_q(0, 0, 0, 0)), CAMRIG_INVALID);
    cr_assert_eq(camrig_set_collider_pose(world, door + 1, camrig_v3(9, 0, 0), yawed(0)), CAMRIG_STALE);
    cr_assert_eq(camrig_attach_collider(world, 0, camrig_create_entity(world, NULL)), CAMRIG_STALE);
    const double radii[] = {0, -1, NAN, INFINITY};
    for (size_t i = 0; i < CAMRIG_COUNT(radii); i++) {
        cr_assert_eq(camrig_add_sphere(world, camrig_v3(0, 3, 0), radii[i], 1), 0);
        cr_assert_str_eq(camrig_get_error(world).place, "radius");
    }
    cr_assert_eq(camrig_add_capsule(world, camrig_v3(0, 3, 0), camrig_v3(0, INFINITY, 0), 1, 1), 0);
    assert_near(clearance_at(0, 3, 0), 3, 0);
}

static void note_highest(void *user, camrig_vec3 from, camrig_vec3 to, uint32_t colour) {
    (void)colour;
    *(double *)user = fmax(*(double *)user, fmax(from.z, to.z));
}

static double highest_drawn(unsigned what) {
    double highest = -1;
    camrig_draw_debug(world, &(camrig_painter){note_highest, NULL, &highest}, what);
    return highest;
}

Test(moving, debug_drawing_shows_each_collider_where_it_is) {
    add_door();
    camrig_collider post = camrig_add_capsule(world, camrig_v3(0, 0, 0), camrig_v3(0, 0, 3), 0.5, 1);
    camrig_set_collider_pose(world, post, camrig_v3(0, 0, 10), yawed(30));
    camrig_shift_origin(world, camrig_v3(0, 0, 1));
    assert_near(highest_drawn(CAMRIG_DRAW_FIXED_COLLIDERS), 3, 1e-9);
    assert_near(highest_drawn(CAMRIG_DRAW_MOVING_COLLIDERS), 14.5, 1e-9);
    assert_near(highest_drawn(CAMRIG_DRAW_STAGES), -1, 0);
}
