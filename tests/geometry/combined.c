/* Built-in colliders beside a game's physics, which a second world plays. */
#include "support.h"

static camrig_world *world, *game, *whole;

static bool sweep_game(void *user, const camrig_sweep *sweep, camrig_hit *hit) {
    return camrig_sweep_sphere(user, sweep, hit);
}

static camrig_clearing push_game(void *user, const camrig_sphere *sphere, camrig_vec3 *centre) {
    return camrig_push_out(user, sphere, centre);
}

static camrig_physics games_physics(void) { return (camrig_physics){sweep_game, push_game, game}; }

static void open_worlds(void) {
    world = camrig_create_world(NULL);
    game = camrig_create_world(NULL);
    whole = camrig_create_world(NULL);
    camrig_physics physics = games_physics();
    assert_ok(world, camrig_combine_physics(world, &physics));
}

static void close_worlds(void) {
    camrig_destroy_world(world);
    camrig_destroy_world(game);
    camrig_destroy_world(whole);
}

TestSuite(combined, .init = open_worlds, .fini = close_worlds);

/* The solid behind the pose's own floor, in one of the two and in the world that has everything. */
static camrig_collider add_slab(camrig_world *side, camrig_vec3 position, camrig_quat rotation) {
    camrig_world *worlds[] = {whole, side};
    camrig_collider slab = 0;
    for (size_t i = 0; i < CAMRIG_COUNT(worlds); i++) {
        slab = camrig_add_box(worlds[i], camrig_v3(-50, -50, -50), camrig_v3(50, 50, 0), 1);
        assert_ok(worlds[i], camrig_set_collider_pose(worlds[i], slab, position, rotation));
    }
    return slab;
}

static camrig_quat tilted(double degrees) { return camrig_axis_angle(camrig_v3(1, 0, 0), degrees); }

static camrig_hit sweep_in(camrig_world *asked, camrig_sweep sweep) {
    camrig_hit hit = {.fraction = 1};
    camrig_sweep_sphere(asked, &sweep, &hit);
    return hit;
}

Test(combined, answers_are_those_of_one_world_with_everything) {
    test_rng rng = {5};
    for (int wedge = 50; wedge < 180; wedge += 25) {
        close_worlds();
        open_worlds();
        add_slab(game, camrig_v3(0, 0, 0), tilted(0));
        add_slab(world, camrig_v3(0, 0, 0), tilted(180 - wedge));
        for (int i = 0; i < 300; i++) {
            camrig_sweep sweep = {test_point(&rng, 1.5), {0, 0, 0}, 0.4, {.mask = 1}};
            sweep.to = test_point(&rng, 3);
            cr_assert_eq(sweep_in(world, sweep).started_inside, sweep_in(whole, sweep).started_inside);
            assert_near(sweep_in(world, sweep).fraction, sweep_in(whole, sweep).fraction, 1e-12);
            camrig_sphere sphere = {sweep.from, sweep.radius, sweep.filter};
            camrig_vec3 ours;
            camrig_vec3 expected;
            if (camrig_clearance(whole, sphere.centre, 1, 1) > 0) {
                cr_assert_eq(camrig_push_out(world, &sphere, &ours), camrig_push_out(whole, &sphere, &expected));
                assert_near_vec3(ours, expected, 1e-6);
            }
        }
    }
}

Test(combined, a_sphere_that_is_squeezed_between_the_two_stays_in_the_middle) {
    add_slab(game, camrig_v3(0, 0, 0), tilted(0));
    add_slab(world, camrig_v3(0, 0, 0.6), tilted(180));
    camrig_vec3 centre;
    cr_assert_eq(camrig_push_out(world, &(camrig_sphere){{0, 0, 0.1}, 0.4, {.mask = 1}}, &centre), CAMRIG_STUCK);
    assert_near_vec3(centre, camrig_v3(0, 0, 0.3), 1e-6);
    add_slab(game, camrig_v3(0, 0, 0.5), tilted(180));
    cr_assert_eq(camrig_push_out(world, &(camrig_sphere){{0, 0, 0.1}, 0.4, {.mask = 1}}, &centre), CAMRIG_STUCK);
    assert_near_vec3(centre, camrig_v3(0, 0, 0.25), 1e-6);
}

Test(combined, ignoring_a_collider_of_one_leaves_those_of_the_other) {
    camrig_collider lower = add_slab(game, camrig_v3(0, 0, 0), tilted(0));
    camrig_collider upper = add_slab(world, camrig_v3(0, 0, 2), tilted(0));
    cr_assert_eq(sweep_in(world, (camrig_sweep){{0, 0, 5}, {0, 0, -5}, 0, {1, 1, &lower}}).collider, upper);
    cr_assert_eq(sweep_in(world, (camrig_sweep){{0, 0, 5}, {0, 0, -5}, 0, {1, 1, &upper}}).collider, lower);
    cr_assert_eq((camrig_collider)(double)upper, upper);
}

Test(combined, setting_physics_still_replaces_the_built_in_colliders) {
    add_slab(world, camrig_v3(0, 0, 0), tilted(0));
    camrig_physics physics = games_physics();
    camrig_sweep down = {{0, 0, 5}, {0, 0, -5}, 0, {.mask = 1}};
    assert_ok(world, camrig_set_physics(world, &physics));
    assert_near(sweep_in(world, down).fraction, 1, 0);
    assert_ok(world, camrig_combine_physics(world, &physics));
    assert_near(sweep_in(world, down).fraction, 0.5, 1e-12);
    cr_assert_eq(camrig_combine_physics(whole, &physics), CAMRIG_BUSY);
    assert_contains(camrig_get_error(whole).cause, "before adding");
}
