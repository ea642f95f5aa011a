/* Adding and removing colliders: ids, axes, bad input, memory. */
#include "level.h"

#include <string.h>

static const float vertices[] = {-4, -4, 0, 4, -4, 0, 0, 4, 0};
static const uint32_t indices[] = {0, 1, 2};
static const camrig_mesh triangle = {vertices, 3, indices, 1, {0, 0, 0}, 1};

static camrig_collider first_below(const level *scene, camrig_filter filter) {
    return level_check_sweep(scene, (camrig_sweep){{0.5, 0.5, 10}, {0.5, 0.5, -10}, 0.2, filter}).collider;
}

static camrig_collider add_step(level *scene, double height, uint32_t layers) {
    return level_add_box(scene, camrig_v3(0, 0, height - 1), camrig_v3(1, 1, height), layers);
}

Test(colliders, an_empty_level_and_an_empty_mesh_stop_nothing) {
    level scene;
    level_open(&scene);
    for (int i = 0; i < 5; i++) {
        camrig_vec3 centre;
        cr_assert_eq(first_below(&scene, ALL_LAYERS), 0);
        cr_assert_eq(level_check_push(&scene, (camrig_sphere){{0, 0, 0}, 1e12, ALL_LAYERS}, &centre), CAMRIG_CLEAR);
        cr_assert(isinf(cr_colliders_clearance(scene.colliders, centre, HUGE_VAL, UINT32_MAX)));
        level_add_soup(&scene, NULL, 0, camrig_v3(0, 0, 0), 1);
    }
    level_close(&scene);
}

Test(colliders, masks_and_ignore_lists_choose_what_is_met) {
    level scene;
    level_open(&scene);
    add_step(&scene, 8, 0);
    camrig_collider both[] = {add_step(&scene, 6, 1), add_step(&scene, 4, 0x80000001)};
    camrig_collider ground = level_add_sheet(&scene, camrig_v3(0, 0, 0), camrig_v3(1, 0, 0), camrig_v3(0, 1, 0), 1);
    cr_assert_eq(first_below(&scene, ALL_LAYERS), both[0]);
    cr_assert_eq(first_below(&scene, (camrig_filter){.mask = 0x80000000}), both[1]);
    cr_assert_eq(first_below(&scene, (camrig_filter){.mask = 6}), 0);
    cr_assert_eq(first_below(&scene, (camrig_filter){1, 2, both}), ground);
    level_close(&scene);
}

Test(colliders, a_removed_id_never_names_another_collider) {
    level scene;
    level_open(&scene);
    camrig_collider old = add_step(&scene, 1, 1);
    level_remove(&scene, old);
    cr_assert_not(cr_colliders_remove(scene.colliders, old));
    camrig_collider fresh = add_step(&scene, 2, 1);
    const camrig_collider unknown[] = {old, 0, 77, UINT64_MAX};
    for (size_t i = 0; i < 4; i++) {
        cr_assert_not(cr_colliders_remove(scene.colliders, unknown[i]));
    }
    cr_assert_eq(first_below(&scene, (camrig_filter){1, 4, unknown}), fresh);
    level_close(&scene);
}

Test(colliders, the_lowest_id_wins_a_tie) {
    level scene;
    level_open(&scene);
    camrig_collider first = add_step(&scene, 1, 1);
    for (int i = 0; i < 20; i++) {
        add_step(&scene, 1, 1);
        cr_assert_eq(first_below(&scene, ALL_LAYERS), first);
    }
    level_close(&scene);
}

/* A wall that faces +x, so that a centre exactly on it shows which side is its front. */
static void check_axes(camrig_axes axes) {
    const camrig_vec3 corners[] = {{0, -4, -4}, {0, 4, -4}, {0, 0, 4}};
    float given[9];
    for (size_t i = 0; i < 3; i++) {
        camrig_vec3 corner = camrig_export_point(axes, corners[camrig_is_left_handed(axes) ? 2 - i : i]);
        memcpy(&given[3 * i], (float[]){(float)corner.x, (float)corner.y, (float)corner.z}, 3 * sizeof(float));
    }
    level scene;
    level_open(&scene);
    camrig_mesh mesh = {given, 3, indices, 1, camrig_export_point(axes, camrig_v3(5, 2, 1)), 1};
    cr_assert(cr_colliders_add_mesh(scene.colliders, &mesh, axes, NULL));
    camrig_vec3 half = camrig_scale(camrig_v3(1, 1, 1), axes.units_per_metre);
    camrig_vec3 middle = camrig_export_point(axes, camrig_v3(0, 9, 1));
    cr_assert(cr_colliders_add_box(scene.colliders, camrig_sub(middle, half), camrig_add(middle, half), 1, axes, NULL));
    assert_near(level_sweep(&scene, camrig_v3(0, 2, 1), camrig_v3(10, 2, 1), 0.5).fraction, 0.45, 1e-12);
    assert_near(level_sweep(&scene, camrig_v3(0, 0, 1), camrig_v3(0, 10, 1), 0.5).fraction, 0.75, 1e-12);
    camrig_vec3 centre;
    cr_colliders_push_out(scene.colliders, &(camrig_sphere){{5, 2, 1}, 0.5, ALL_LAYERS}, &centre);
    assert_near_vec3(centre, camrig_v3(5.5, 2, 1), 1e-6);
    level_close(&scene);
}

Test(colliders, shapes_arrive_alike_from_any_axes_and_units) {
    for (int convention = 0; convention < CAMRIG_CONVENTION_COUNT; convention++) {
        check_axes((camrig_axes){convention, 1});
        check_axes((camrig_axes){convention, 100});
    }
}

Test(colliders, vertices_far_from_their_own_origin_lose_nothing) {
    level scene;
    level_open(&scene);
    test_rng rng = {1};
    camrig_vec3 far = {1e5, -2e5, 3};
    camrig_vec3 corners[3 * 100];
    for (size_t i = 0; i < 300; i++) {
        corners[i] = camrig_add(i % 3 ? corners[i - 1] : far, test_point(&rng, i % 3 ? 1 : 4));
    }
    level_add_soup(&scene, corners, 100, camrig_v3(0, 0, 0), 1);
    corners[0] = camrig_scale(far, -1); /* now no centre is near all of them */
    level_add_soup(&scene, corners, 100, camrig_v3(0.5, 0, 0), 2);
    for (uint32_t i = 0; i < 600; i++) {
        camrig_vec3 from = camrig_add(far, test_point(&rng, 5));
        level_check_sweep(
            &scene, (camrig_sweep){from, camrig_add(from, test_point(&rng, 5)), i % 3 * 0.1, {.mask = 1 + i % 2}});
    }
    level_close(&scene);
}

/* Neither can be split by area: the first has one centre, and the second would lose a triangle at each level. */
Test(colliders, stacked_and_ever_smaller_triangles_build) {
    static camrig_vec3 corners[3 * 2000];
    for (int shrinking = 0; shrinking < 2; shrinking++) {
        level scene;
        level_open(&scene);
        for (size_t i = 0; i < 2000; i++) {
            double size = shrinking ? camrig_exp2(10 - (double)i / 16) : 4;
            corners[3 * i + 1] = camrig_v3(size, 0, 0);
            corners[3 * i + 2] = camrig_v3(0, size, 0);
        }
        camrig_collider mesh = level_add_soup(&scene, corners, 2000, camrig_v3(0, 0, 0), 1);
        cr_assert_eq(first_below(&scene, ALL_LAYERS), mesh);
        level_check_clearance(&scene, camrig_v3(-1, -1, 1), 10, 1);
        assert_at_most(scene.memory.bytes / 2000.0, 128);
        level_close(&scene);
    }
}

Test(colliders, the_largest_queries_stay_finite) {
    level scene;
    level_open(&scene);
    test_rng rng = {2};
    for (int i = 0; i < 3; i++) {
        level_add_random_mesh(&scene, &rng, 30, camrig_v3(0, 0, 0), 0);
        level_add_random_box(&scene, &rng, camrig_v3(0, 0, 0), 0);
    }
    for (int i = 0; i < 3000; i++) {
        camrig_vec3 from = test_point(&rng, camrig_exp2(test_uniform(&rng, -60, 38)));
        camrig_vec3 to = camrig_add(from, test_point(&rng, camrig_exp2(test_uniform(&rng, -200, 38))));
        double radius = camrig_exp2(test_uniform(&rng, -60, 38));
        camrig_hit hit = level_sweep(&scene, from, to, radius);
        assert_between(hit.fraction, 0, 1);
        assert_near(camrig_length(hit.normal), hit.collider != 0, 1e-12);
        cr_colliders_push_out(scene.colliders, &(camrig_sphere){from, radius, ALL_LAYERS}, &to);
        assert_at_most(camrig_distance(from, to), 4 * radius + 20);
    }
    level_close(&scene);
}

static void check_refused(const camrig_mesh *mesh, camrig_result code, const char *place, const char *cause) {
    level scene;
    level_open(&scene);
    camrig_error error = {0};
    cr_assert_eq(cr_colliders_add_mesh(scene.colliders, mesh, camrig_default_axes(), &error), 0);
    cr_assert_eq(error.code, code);
    cr_assert_str_eq(error.place, place);
    assert_contains(error.cause, cause);
    cr_assert_eq(scene.memory.blocks, 1);
    level_close(&scene);
}

Test(colliders, a_bad_mesh_is_refused_with_place_and_cause) {
    camrig_mesh bad[] = {triangle, triangle, triangle, triangle, triangle, triangle, triangle};
    bad[0].vertices = NULL;
    bad[1].indices = NULL;
    bad[2].vertex_count = 2;
    bad[3].vertices = (float[]){0, 0, 0, 1, NAN, 0, 0, 1, 0};
    bad[4].origin.z = INFINITY;
    bad[5].triangle_count = SIZE_MAX;
    bad[6].vertex_count = SIZE_MAX;
    check_refused(NULL, CAMRIG_INVALID, "mesh", "NULL");
    check_refused(&bad[0], CAMRIG_INVALID, "vertices", "NULL");
    check_refused(&bad[1], CAMRIG_INVALID, "indices", "NULL");
    check_refused(&bad[2], CAMRIG_INVALID, "indices", "triangle 0 names vertex 2");
    check_refused(&bad[3], CAMRIG_INVALID, "vertices", "vertex 1 ");
    check_refused(&bad[4], CAMRIG_INVALID, "origin", "finite");
    check_refused(&bad[5], CAMRIG_LIMIT, "triangle_count", "at most 50000000");
    check_refused(&bad[6], CAMRIG_LIMIT, "vertex_count", "at most 150000000");
}

Test(colliders, a_bad_box_is_refused_with_place_and_cause) {
    const struct {
        camrig_vec3 min, max;
        const char *place, *cause;
    } cases[] = {{{NAN, 0, 0}, {1, 1, 1}, "min", "finite"},
                 {{0, 0, 0}, {1, 1e13, 1}, "max", "within"},
                 {{0, 2, 0}, {1, 1, 1}, "min", "in y: 2 > 1"}};
    level scene;
    level_open(&scene);
    for (size_t i = 0; i < 3; i++) {
        camrig_error error = {0};
        cr_assert_eq(
            cr_colliders_add_box(scene.colliders, cases[i].min, cases[i].max, 1, camrig_default_axes(), &error), 0);
        cr_assert_eq(error.code, CAMRIG_INVALID);
        cr_assert_str_eq(error.place, cases[i].place);
        assert_contains(error.cause, cases[i].cause);
    }
    level_close(&scene);
}

/* Returns how many allocations failed before the call went through. */
static size_t add_despite_failures(level *scene, double height, bool box) {
    camrig_mesh mesh = triangle;
    mesh.origin.z = height;
    camrig_vec3 min = {0, 0, height - 0.1};
    camrig_vec3 max = {1, 1, height};
    camrig_collider before = first_below(scene, ALL_LAYERS);
    for (size_t nth = 1;; nth++) {
        camrig_error error = {0};
        test_fail_allocation(&scene->memory, nth);
        camrig_collider added = box ? cr_colliders_add_box(scene->colliders, min, max, 1, camrig_default_axes(), &error)
                                    : cr_colliders_add_mesh(scene->colliders, &mesh, camrig_default_axes(), &error);
        if (!test_allocation_failed(&scene->memory)) {
            oracle_add_mesh(&scene->truth, &mesh, added);
            cr_assert_eq(first_below(scene, ALL_LAYERS), added);
            return nth - 1;
        }
        cr_assert(added == 0 && error.code == CAMRIG_NO_MEMORY);
        cr_assert_eq(first_below(scene, ALL_LAYERS), before);
    }
}

Test(colliders, each_allocation_can_fail_and_changes_nothing) {
    test_memory memory = {.fail_at = 1};
    cr_assert_null(cr_create_colliders(test_allocator(&memory)));
    for (int boxes = 0; boxes < 2; boxes++) {
        level scene;
        level_open(&scene);
        size_t failures = 0;
        for (int i = 0; i < 20; i++) {
            failures += add_despite_failures(&scene, i * 0.25, boxes);
        }
        assert_at_least(failures, boxes ? 5 : 65);
        level_close(&scene);
    }
}

/* Failing in turn skips this one: the slots stay grown, so the next try has one allocation fewer. */
Test(colliders, the_tree_alone_can_fail_to_grow) {
    level scene;
    level_open(&scene);
    test_fail_allocation(&scene.memory, 2);
    cr_assert_eq(
        cr_colliders_add_box(scene.colliders, camrig_v3(0, 0, 0), camrig_v3(1, 1, 1), 1, camrig_default_axes(), NULL),
        0);
    cr_assert(test_allocation_failed(&scene.memory));
    cr_assert_eq(first_below(&scene, ALL_LAYERS), 0);
    camrig_collider step = add_step(&scene, 1, 1);
    cr_assert_eq(first_below(&scene, ALL_LAYERS), step);
    level_close(&scene);
}

Test(colliders, streaming_a_mesh_in_and_out_holds_no_more_memory) {
    level scene;
    level_open(&scene);
    test_rng rng = {3};
    size_t idle = 0;
    for (int i = 0; i < 50; i++) {
        camrig_collider mesh = level_add_random_mesh(&scene, &rng, 1000, camrig_v3(0, 0, 0), 0);
        assert_at_most(scene.memory.bytes / 1000.0, 128);
        level_remove(&scene, mesh);
        cr_assert(i == 0 || scene.memory.bytes == idle);
        idle = scene.memory.bytes;
    }
    level_close(&scene);
}
