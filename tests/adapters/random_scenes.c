/* The adapters against the oracle and the engines' own casts, on seeded random scenes. */
#include "engine.h"
#include "near.h"
#include "oracle.h"
#include "random.h"

enum { TRIANGLES = 150 };

/* The adapters' touch at the largest radius here. */
static const double touch = 2e-3;

static camrig_vec3 random_point(const engine *host, test_rng *rng, double extent) {
    camrig_vec3 point = test_point(rng, extent);
    return camrig_v3(point.x, point.y, host->flat ? 0 : point.z);
}

static void add_triangles(test_rng *rng, oracle *truth) {
    float vertices[9 * TRIANGLES];
    uint32_t indices[3 * TRIANGLES];
    for (size_t i = 0; i < CAMRIG_COUNT(vertices); i++) {
        vertices[i] = (float)(i % 9 < 3 ? test_uniform(rng, -8, 8) : vertices[i - 3] + test_uniform(rng, -2, 2));
        indices[i / 3] = (uint32_t)(i / 3);
    }
    camrig_mesh mesh = {vertices, CAMRIG_COUNT(indices), indices, TRIANGLES, {1, 2, 0.5}, 1};
    oracle_add_mesh(truth, &mesh, bullet_add_mesh(&mesh));
}

static oracle make_scene(const engine *host, test_rng *rng) {
    oracle truth = {0};
    for (int i = 0; i < 20; i++) {
        camrig_vec3 centre = random_point(host, rng, 8);
        camrig_vec3 half = camrig_add(test_point(rng, 0.6), camrig_v3(0.7, 0.7, host->flat ? 50 : 1));
        camrig_vec3 min = camrig_sub(centre, half);
        camrig_vec3 max = camrig_add(centre, half);
        oracle_add_box(&truth, min, max, 1, host->add_box(min, max, 1));
    }
    if (!host->flat) {
        add_triangles(rng, &truth);
    }
    return truth;
}

static void check_sweep(const oracle *truth, camrig_sweep sweep, camrig_hit hit) {
    camrig_vec3 end = camrig_lerp(sweep.from, sweep.to, hit.fraction);
    if (hit.started_inside) {
        assert_at_most(oracle_clearance(truth, end, NULL), sweep.radius - 9e-4);
        return;
    }
    assert_at_least(oracle_path_clearance(truth, sweep.from, end, NULL),
                    sweep.radius > 0 ? sweep.radius - touch : -touch);
    if (hit.collider) {
        assert_near(oracle_clearance(truth, end, NULL), sweep.radius, touch);
    }
    if (sweep.radius == 0 && oracle_clearance(truth, sweep.from, NULL) > touch) {
        assert_at_most(hit.fraction, oracle_sweep(truth, &sweep, NULL) + 1e-3);
    }
}

static camrig_sweep random_sweep(const engine *host, test_rng *rng, double radius) {
    camrig_vec3 from = random_point(host, rng, 8);
    return (camrig_sweep){from, camrig_add(from, random_point(host, rng, 5)), radius, ALL_LAYERS};
}

ENGINE_TEST(sweeps_agree_with_the_oracle) {
    test_rng rng = {1};
    oracle truth = make_scene(host, &rng);
    int hits = 0;
    for (int i = 0; i < 1500; i++) {
        camrig_sweep sweep = random_sweep(host, &rng, i % 3 * 0.25);
        camrig_hit hit = engine_sweep(physics, sweep);
        check_sweep(&truth, sweep, hit);
        hits += hit.collider && !hit.started_inside;
    }
    assert_between(hits, 150, 1200);
    oracle_free(&truth);
}

ENGINE_TEST(push_out_agrees_with_the_oracle) {
    test_rng rng = {2};
    oracle truth = make_scene(host, &rng);
    int counts[3] = {0};
    for (int i = 0; i < 3000; i++) {
        camrig_sphere sphere = {random_point(host, &rng, 8), 0.3, ALL_LAYERS};
        camrig_vec3 centre;
        camrig_clearing clearing = physics.push_out(physics.user, &sphere, &centre);
        assert_near(oracle_clearance(&truth, centre, NULL) > 0.3 - touch || clearing == CAMRIG_STUCK, true, 0);
        counts[clearing]++;
    }
    assert_at_least(counts[CAMRIG_PUSHED], 100);
    assert_at_most(counts[CAMRIG_STUCK], counts[CAMRIG_PUSHED] / 10.0);
    oracle_free(&truth);
}

static void slide_about(const engine *host, camrig_physics physics, test_rng *rng) {
    camrig_vec3 place = {0, 30, 0};
    int hits = 0;
    for (int i = 0; i < 3000; i++) {
        camrig_vec3 goal = random_point(host, rng, 8);
        for (int slide = 0; slide < 3; slide++) {
            camrig_hit hit = engine_sweep(physics, (camrig_sweep){place, goal, 0.3, ALL_LAYERS});
            assert_near(hit.started_inside, false, 0);
            place = camrig_lerp(place, goal, hit.fraction);
            goal = camrig_add_scaled(goal, hit.normal, camrig_dot(camrig_sub(place, goal), hit.normal));
            hits += hit.collider != 0;
        }
    }
    assert_at_least(hits, 1000);
}

static void add_convex_shapes(test_rng *rng) {
    for (int i = 0; i < 40; i++) {
        camrig_vec3 position = test_point(rng, 8);
        bullet_add_shape(BULLET_CAPSULE + i % 3, (camrig_pose){position, test_rotation(rng)});
    }
}

ENGINE_TEST(a_sphere_that_stops_at_a_hit_never_starts_inside) {
    test_rng rng = {3};
    oracle truth = make_scene(host, &rng);
    if (!host->flat) {
        add_convex_shapes(&rng);
    }
    slide_about(host, physics, &rng);
    oracle_free(&truth);
}

/* Distances to it come from Bullet's iterative solver, which is least exact for large shapes. */
Test(bullet, a_wide_hull_is_ground_to_rest_on) {
    camrig_physics physics = bullet_engine.open();
    bullet_add_shape(BULLET_WIDE_HULL, (camrig_pose){{0, 0, -1}, camrig_identity()});
    test_rng rng = {6};
    for (int i = 0; i < 3000; i++) {
        camrig_vec3 spot = random_point(&chipmunk_engine, &rng, 90);
        camrig_sweep down = {camrig_add(spot, camrig_v3(3, 4, 2)), spot, 0.3, ALL_LAYERS};
        camrig_hit hit = engine_sweep(physics, down);
        assert_near(hit.fraction, 0.85, 5e-4);
        camrig_vec3 rest = camrig_lerp(down.from, down.to, hit.fraction);
        assert_near(engine_sweep(physics, (camrig_sweep){rest, down.from, 0.3, ALL_LAYERS}).collider, 0, 0);
    }
    bullet_engine.close();
}

/* Bullet stops up to a millimetre early, so a few glancing paths differ. */
Test(bullet, sweeps_among_convex_shapes_end_where_its_own_do) {
    camrig_physics physics = bullet_engine.open();
    test_rng rng = {4};
    add_convex_shapes(&rng);
    int hits = 0;
    int differing = 0;
    for (int i = 0; i < 3000; i++) {
        camrig_sweep sweep = random_sweep(&bullet_engine, &rng, 0.3);
        camrig_hit hit = engine_sweep(physics, sweep);
        if (!hit.started_inside) {
            hits += hit.collider != 0;
            differing += fabs(hit.fraction - bullet_own_sweep(&sweep)) > 0.005;
        }
    }
    assert_at_least(hits, 300);
    assert_at_most(differing, hits / 50.0);
    bullet_engine.close();
}

Test(chipmunk, rays_end_where_its_own_do) {
    camrig_physics physics = chipmunk_engine.open();
    test_rng rng = {5};
    for (int i = 0; i < 20; i++) {
        camrig_vec3 centre = random_point(&chipmunk_engine, &rng, 8);
        chipmunk_engine.add_ball(centre, test_uniform(&rng, 0.2, 1), camrig_v3(0, 0, 0), 1);
        camrig_sweep wall = random_sweep(&chipmunk_engine, &rng, 0);
        chipmunk_engine.add_wall(wall.from, wall.to);
    }
    int differing = 0;
    for (int i = 0; i < 3000; i++) {
        camrig_sweep ray = random_sweep(&chipmunk_engine, &rng, 0);
        differing += fabs(engine_sweep(physics, ray).fraction - chipmunk_own_ray(ray.from, ray.to)) > 0.001;
    }
    assert_at_most(differing, 10);
    chipmunk_engine.close();
}
