/* Sweeps, push-out and clearance on seeded random levels. */
#include "level.h"

#ifndef LEVELS
enum { LEVELS = 24 };
#endif
enum { QUERIES = 120, MOST_COLLIDERS = 32 };

typedef struct {
    level scene;
    test_rng rng;
    camrig_vec3 centre;
    double grid;
    camrig_collider colliders[MOST_COLLIDERS];
    size_t count;
    size_t hits, misses, inside, pushed, stuck;
} trial;

static camrig_collider add_collider(trial *t, bool mesh) {
    size_t triangles = test_below(&t->rng, t->count > 3 ? 30 : 200);
    return mesh ? level_add_random_mesh(&t->scene, &t->rng, triangles, t->centre, t->grid)
                : level_add_random_box(&t->scene, &t->rng, t->centre, t->grid);
}

/* One mesh alone, two colliders, and enough to need the tree of colliders. */
static void open_trial(trial *t, uint64_t seed) {
    static const size_t counts[] = {1, 2, 8, MOST_COLLIDERS};
    t->rng = (test_rng){seed};
    t->count = counts[seed % 4];
    level_open(&t->scene);
    for (size_t i = 0; i < t->count; i++) {
        t->colliders[i] = add_collider(t, i % 4 == 0);
    }
}

static camrig_filter random_filter(trial *t) {
    if (test_chance(&t->rng, 0.7)) {
        return ALL_LAYERS;
    }
    size_t first = test_below(&t->rng, t->count);
    return (camrig_filter){(uint32_t)test_below(&t->rng, 8), test_below(&t->rng, t->count - first + 1),
                           &t->colliders[first]};
}

static camrig_vec3 random_place(trial *t) { return camrig_add(t->centre, level_random_point(&t->rng, 7, t->grid)); }

static double random_radius(trial *t) {
    if (t->grid > 0) {
        return t->grid * (double)(1 + test_below(&t->rng, 2));
    }
    return test_chance(&t->rng, 0.2) ? 0 : camrig_exp2(test_uniform(&t->rng, -6, 0.5));
}

static void check_sweep(trial *t) {
    camrig_sweep sweep = {.from = random_place(t)};
    camrig_vec3 travel = level_random_point(&t->rng, test_chance(&t->rng, 0.2) ? 0.5 : 8, t->grid);
    travel.x *= test_chance(&t->rng, 0.8);
    travel.z *= test_chance(&t->rng, 0.8);
    sweep.to = camrig_add(sweep.from, travel);
    sweep.radius = random_radius(t);
    sweep.filter = random_filter(t);
    camrig_hit hit = level_check_sweep(&t->scene, sweep);
    *(hit.started_inside ? &t->inside : hit.collider ? &t->hits : &t->misses) += 1;
}

static void check_push(trial *t) {
    camrig_sphere sphere = {.centre = random_place(t)};
    sphere.radius = random_radius(t);
    sphere.filter = random_filter(t);
    camrig_vec3 centre;
    camrig_clearing clearing = level_check_push(&t->scene, sphere, &centre);
    t->pushed += clearing == CAMRIG_PUSHED;
    t->stuck += clearing == CAMRIG_STUCK;
}

static void check_queries(trial *t, int count) {
    size_t allocations = t->scene.memory.calls;
    for (int i = 0; i < count; i++) {
        check_sweep(t);
        check_push(t);
        level_check_clearance(&t->scene, random_place(t), i % 2 ? 1 : 1e9, 1 + (uint32_t)i % 7);
    }
    cr_assert_eq(t->scene.memory.calls, allocations);
}

/* Every kind of answer must come up often, or agreeing would prove little. */
static void check_variety(const trial *t) {
    size_t often = (t->hits + t->misses + t->inside) / 50;
    cr_assert(
        t->hits > often && t->misses > often && t->inside > often && t->pushed > often && t->stuck < t->pushed / 4,
        "%zu hits, %zu misses, %zu inside, %zu pushed, %zu stuck", t->hits, t->misses, t->inside, t->pushed, t->stuck);
}

static void check_levels(trial t, double rounding) {
    for (uint64_t seed = 0; seed < LEVELS; seed++) {
        open_trial(&t, seed);
        t.scene.rounding = rounding;
        check_queries(&t, QUERIES);
        level_close(&t.scene);
    }
    check_variety(&t);
}

Test(oracle, agrees_on_random_levels) { check_levels((trial){0}, 1e-9); }

Test(oracle, agrees_where_shapes_and_paths_share_planes) { check_levels((trial){.grid = 0.5}, 1e-9); }

Test(oracle, agrees_a_thousand_kilometres_out) { check_levels((trial){.centre = {1e6, -7e5, 3e4}}, 1e-8); }

Test(oracle, agrees_while_colliders_come_go_and_shift) {
    trial t = {0};
    open_trial(&t, 3);
    for (int round = 0; round < 12 * LEVELS; round++) {
        size_t victim = test_below(&t.rng, t.count);
        level_remove(&t.scene, t.colliders[victim]);
        check_queries(&t, 2);
        if (round % 8 == 0) {
            camrig_vec3 shift = test_point(&t.rng, 100);
            level_shift(&t.scene, shift);
            t.centre = camrig_add(t.centre, shift);
        }
        t.colliders[victim] = add_collider(&t, test_chance(&t.rng, 0.3));
        check_queries(&t, 2);
    }
    check_variety(&t);
    level_close(&t.scene);
}

Test(oracle, agrees_on_capsules_and_on_colliders_that_move_and_turn) {
    trial t = {0};
    for (uint64_t seed = 0; seed < LEVELS; seed++) {
        open_trial(&t, seed);
        for (size_t i = 1; i < t.count; i += 2) {
            level_remove(&t.scene, t.colliders[i]);
            t.colliders[i] = level_add_random_capsule(&t.scene, &t.rng);
        }
        size_t allocations = t.scene.memory.calls;
        for (int round = 0; round < QUERIES / 2; round++) {
            camrig_collider moved = t.colliders[test_below(&t.rng, t.count)];
            camrig_vec3 position = test_point(&t.rng, 2);
            level_place(&t.scene, moved, (camrig_pose){position, test_rotation(&t.rng)});
            check_queries(&t, 2);
        }
        cr_assert_eq(t.scene.memory.calls, allocations);
        level_close(&t.scene);
    }
    check_variety(&t);
}

/* What a camera does each frame: it stops at a hit, and goes on from there. */
Test(oracle, a_sphere_that_stops_at_a_hit_never_starts_inside) {
    trial t = {0};
    for (uint64_t seed = 0; seed < LEVELS; seed++) {
        open_trial(&t, seed);
        camrig_vec3 place = camrig_v3(0, 0, 20);
        for (int i = 0; i < 1000; i++) {
            camrig_vec3 goal = random_place(&t);
            camrig_hit hit = level_sweep(&t.scene, place, goal, 0.3);
            place = camrig_lerp(place, goal, hit.fraction);
            camrig_vec3 rest = camrig_sub(goal, place);
            goal = camrig_add_scaled(goal, hit.normal, -camrig_dot(rest, hit.normal));
            camrig_hit slide = level_sweep(&t.scene, place, goal, 0.3);
            place = camrig_lerp(place, goal, slide.fraction);
            assert_near(hit.started_inside + slide.started_inside, 0, 0);
        }
        assert_at_least(oracle_clearance(&t.scene.truth, place, NULL), 0.3 - CAMRIG_TOUCH);
        level_close(&t.scene);
    }
}

Test(oracle, itself_knows_a_triangle_and_a_box) {
    oracle truth = {0};
    camrig_mesh mesh = {(float[]){0, 0, 0, 4, 0, 0, 0, 4, 0}, 3, (uint32_t[]){0, 1, 2}, 1, {0, 0, 0}, 1};
    oracle_add_mesh(&truth, &mesh, 7);
    oracle_add_box(&truth, camrig_v3(20, 0, 0), camrig_v3(22, 2, 2), 2, 8);
    assert_near(oracle_clearance(&truth, camrig_v3(1, 1, -2), NULL), 2, 1e-15);
    assert_near(oracle_clearance(&truth, camrig_v3(3, 3, 0), NULL), sqrt(2), 1e-15);
    assert_near(oracle_clearance(&truth, camrig_v3(-3, -4, 0), NULL), 5, 1e-15);
    assert_near(oracle_clearance(&truth, camrig_v3(21, 1, 1.75), NULL), -0.25, 1e-15);
    assert_near(oracle_path_clearance(&truth, camrig_v3(1, 1, 3), camrig_v3(1, 1, -2), NULL), 0, 1e-11);
    assert_near(oracle_path_clearance(&truth, camrig_v3(10, 1, 5), camrig_v3(30, 1, 5), NULL), 3, 1e-11);
    camrig_collider collider = 0;
    assert_near(oracle_sweep(&truth, &(camrig_sweep){{10, 1, 1}, {30, 1, 1}, 0.5, ALL_LAYERS}, &collider), 0.475,
                1e-12);
    cr_assert_eq(collider, 8);
    cr_assert(isinf(oracle_sweep(&truth, &(camrig_sweep){{10, 1, 1}, {30, 1, 1}, 0.5, {.mask = 1}}, NULL)));
    oracle_free(&truth);
}
