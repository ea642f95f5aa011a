/* Random rigs in random levels, judged by the brute-force oracle. */
#include "oracle.h"
#include "rig.h"

enum { LEVELS = 60, FRAMES = 400, TRIANGLES = 24, BOXES = 10 };

static void build_level(const rig *scene, oracle *truth, test_rng *rng) {
    float vertices[TRIANGLES * 9];
    uint32_t indices[TRIANGLES * 3];
    camrig_vec3 centre = {0, 0, 0};
    for (size_t i = 0; i < CAMRIG_COUNT(indices); i++) {
        centre = i % 3 == 0 ? test_point(rng, 7) : centre;
        camrig_vec3 corner = camrig_add(centre, test_point(rng, 4));
        vertices[3 * i] = (float)corner.x;
        vertices[3 * i + 1] = (float)corner.y;
        vertices[3 * i + 2] = (float)corner.z;
        indices[i] = (uint32_t)i;
    }
    camrig_mesh mesh = {vertices, CAMRIG_COUNT(indices), indices, TRIANGLES, {0, 0, 0}, 1};
    oracle_add_mesh(truth, &mesh, camrig_add_mesh(scene->world, &mesh));
    for (int i = 0; i < BOXES; i++) {
        camrig_vec3 min = test_point(rng, 7);
        camrig_vec3 max = camrig_add(min, camrig_add(test_point(rng, 1.5), camrig_v3(1.55, 1.55, 1.55)));
        oracle_add_box(truth, min, max, 1, rig_box(scene, min, max));
    }
    camrig_vec3 lure = test_point(rng, 3);
    test_entity(scene->world, "lure",
                "{'position': [%g, %g, %g], 'tug_volume': {'radius': 5}, 'tug_source': {'offset': [1, 2, 0]}}", lure.x,
                lure.y, lure.z);
}

static rig open_random_rig(test_rng *rng, double inner, double near) {
    double outer = test_uniform(rng, 0, 1);
    double hold_time = test_chance(rng, 0.3) ? 0.4 : 0;
    int foresight = (int)test_below(rng, 3);
    double shake = test_uniform(rng, 0, 12);
    rig scene = rig_open(test_point(rng, 5),
                         "{'type': 'perlin_noise', 'profile': 'wide_intense', 'amplitude_gain': %g}, 'impulse_noise',"
                         "{'type': 'collision', 'inner_radius': %.17g, 'outer_radius': %g, 'hold_time': %g,"
                         " 'look_ahead': %g}, 'tug_body', 'tug_aim', {'type': 'occlusion', 'enabled': %s}",
                         shake, inner, outer, hold_time, 0.3 * foresight, foresight == 1 ? "true" : "false");
    test_set(scene.world, scene.camera.id, "lens.near", "%.17g", near);
    test_set(scene.world, scene.camera.id, "body.offset_relative", "true");
    test_set(scene.world, scene.camera.id, "body.halflife", "%g", test_uniform(rng, 0, 0.3));
    return scene;
}

/* The hero walks through walls, as no game's would, so that the anchor is often buried. */
static camrig_view wander(rig *scene, test_rng *rng, camrig_vec3 pace) {
    double dt = test_chance(rng, 0.02) ? 0.25 : test_uniform(rng, 1 / 240.0, 1 / 20.0);
    camrig_vec3 phase = camrig_scale(pace, scene->time + dt);
    camrig_vec3 position = {6 * sin(phase.x), 6 * sin(phase.y), 4 * sin(phase.z)};
    camrig_set_entity_pose(scene->world, scene->hero, position, camrig_from_angles((camrig_angles){200 * phase.x, 0}));
    if (test_chance(rng, 0.03)) {
        camrig_trigger_impulse(scene->world, scene->camera, test_uniform(rng, 0, 20));
    }
    return rig_step(scene, dt);
}

Test(never_in_a_wall, with_uneven_frames_shake_and_tugs) {
    int touching = 0;
    int excused = 0;
    for (uint64_t seed = 0; seed < LEVELS; seed++) {
        test_rng rng = {seed};
        double inner = test_uniform(&rng, 0, 0.4);
        double near = test_uniform(&rng, 0.02, 0.3);
        double needed = camrig_max(inner, near * sqrt(1 + (1 + 256 / 81.0) / 3));
        rig scene = open_random_rig(&rng, inner, near);
        oracle truth = {0};
        build_level(&scene, &truth, &rng);
        camrig_vec3 pace = test_point(&rng, 1);
        for (int frame = 0; frame < FRAMES; frame++) {
            double clearance = oracle_clearance(&truth, wander(&scene, &rng, pace).position, NULL);
            touching += clearance < needed + 1e-3;
            if (!(clearance >= needed - 1e-5)) {
                cr_assert(rig_state(&scene, 2, "no_room"), "seed %d, frame %d: %g of %g", (int)seed, frame, clearance,
                          needed);
                excused++;
            }
        }
        oracle_free(&truth);
        rig_close(&scene);
    }
    assert_at_least(touching, LEVELS * FRAMES * 0.02);
    assert_at_most(excused, LEVELS * FRAMES * 0.002);
}

Test(never_in_a_wall, shake_slides_along_a_corner_without_a_pop) {
    const char *additives = "'collision', {'type': 'perlin_noise', 'profile': 'wide_intense', 'amplitude_gain': 40}";
    rig open = rig_open(camrig_v3(0, -5, 1.5), "%s", additives);
    rig cornered = rig_open(camrig_v3(0, -5, 1.5), "%s", additives);
    rig_box(&cornered, camrig_v3(-9, -9, -9), camrig_v3(9, -5.5, 9));
    rig_box(&cornered, camrig_v3(0.5, -9, -9), camrig_v3(9, 9, 9));
    rig_box(&cornered, camrig_v3(-9, -9, 2), camrig_v3(9, 9, 9));
    for (int frame = 0; frame < 1200; frame++) {
        camrig_vec3 wanted = rig_step(&open, 1 / 60.0).position;
        double r = 0.1 * sqrt(1 + (1 + 256 / 81.0) / 3);
        camrig_vec3 nearest = {camrig_min(wanted.x, 0.5 - r), camrig_max(wanted.y, r - 5.5),
                               camrig_min(wanted.z, 2 - r)};
        assert_near_vec3(rig_step(&cornered, 1 / 60.0).position, nearest, 1e-4);
    }
    rig_close(&open);
    rig_close(&cornered);
}
