#include "support.h"

static camrig_world *populated_world(void) {
    camrig_world *world = camrig_create_world(NULL);
    test_entity(world, "hero", "{}");
    test_camera(world, "other", "{}");
    camrig_create_group(world, "party");
    return world;
}

Test(random_fields, whole_cameras_load_and_run) {
    camrig_world *world = populated_world();
    camrig_random random = {1, 0.1};
    double additives = 0;
    for (int i = 0; i < 200; i++) {
        camrig_value *fields = camrig_random_fields(world, camrig_object_table(CAMRIG_OBJECT_CAMERA), &random);
        cr_assert_not_null(fields, "%s", camrig_get_error(world).cause);
        camrig_camera camera = camrig_create_camera_from(world, NULL, fields, NULL);
        cr_assert(camrig_is_id(camera.id), "%s: %s", camrig_get_error(world).place, camrig_get_error(world).cause);
        double count;
        assert_ok(world, camrig_get_number(world, camera.id, "additives", &count));
        additives += count;
        test_steps(world, 3, 0.02);
        cr_assert(camrig_in_range(camrig_get_view(world, 0).position));
        camrig_free_value(world, fields);
        assert_ok(world, camrig_destroy(world, camera.id));
    }
    assert_at_least(additives, 200);
    camrig_destroy_world(world);
}

Test(random_fields, a_seed_gives_one_tree_and_extremes_reach_both_ends) {
    camrig_world *world = populated_world();
    const camrig_stage_type *type = camrig_find_stage_type(world, "collision");
    double least[2] = {INFINITY, INFINITY};
    double most[2] = {0, 0};
    for (uint64_t seed = 0; seed < 400; seed++) {
        size_t wild = seed % 2;
        camrig_value *stage = camrig_random_stage(world, type, &(camrig_random){seed, wild * 0.5});
        camrig_value *again = camrig_random_stage(world, type, &(camrig_random){seed, wild * 0.5});
        cr_assert(camrig_same_value(stage, again));
        const camrig_value *radius = camrig_member(stage, "inner_radius");
        least[wild] = radius ? camrig_min(least[wild], radius->number) : least[wild];
        most[wild] = radius ? camrig_max(most[wild], radius->number) : most[wild];
        camrig_free_value(world, stage);
        camrig_free_value(world, again);
    }
    assert_between(least[0], 0.15 / 4, 0.15 / 2);
    assert_between(most[0], 0.15 * 2, 0.15 * 4);
    cr_assert(least[1] == 0 && most[1] == 100);
    camrig_destroy_world(world);
}

Test(random_fields, they_leave_no_profile_in_the_world) {
    camrig_world *world = camrig_create_world(NULL);
    camrig_random random = {1, 0};
    for (int i = 0; i < 20; i++) {
        camrig_free_value(world, camrig_random_stage(world, camrig_find_stage_type(world, "perlin_noise"), &random));
    }
    cr_assert_not(camrig_is_id(camrig_next(world, CAMRIG_OBJECT_PROFILE, (camrig_id){0, 0})));
    camrig_destroy_world(world);
}
