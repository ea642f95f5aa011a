/* Shared profiles. */
#include "lot.h"

#include <string.h>

static camrig_profile ring;
static camrig_camera cameras[2];

static void open_with_ring(void) {
    open_lot();
    ring = camrig_create_profile(world, "orbit", "ring", NULL, NULL);
    for (size_t i = 0; i < CAMRIG_COUNT(cameras); i++) {
        cameras[i] = test_camera(
            world, NULL,
            "{'target': 'hero', 'always_update': true, 'body': {'type': 'dynamic_orbit', 'profile': 'ring'}}");
    }
    run(FRAME);
}

TestSuite(profiles, .init = open_with_ring, .fini = close_lot);

static void check_radii(double first, double second) {
    run(FRAME);
    cr_assert(!shown().cut);
    run(5);
    assert_near(-state_of(cameras[0]).final.position.y, first, 1e-6);
    assert_near(-state_of(cameras[1]).final.position.y, second, 1e-6);
}

Test(profiles, a_reload_changes_every_user_and_a_failed_one_none) {
    test_set(world, ring.id, "", "{'mid': {'radius': 8}}");
    check_radii(8, 8);
    assert_fails(test_try_set(world, ring.id, "", "{'mid': {'radius': 3}, 'roundness': 7}"), CAMRIG_INVALID,
                 "roundness");
    check_radii(8, 8);
}

Test(profiles, a_write_through_a_camera_gives_it_its_own_copy) {
    test_set(world, ring.id, "low.height", "-3");
    test_set(world, cameras[0].id, "body.profile.mid.radius", "7");
    test_set(world, ring.id, "mid.radius", "9");
    check_radii(7, 9);
    assert_near(number_at(cameras[0].id, "body.profile.low.height"), -3, 0);
}

Test(profiles, a_failed_write_through_a_camera_leaves_it_sharing) {
    assert_fails(test_try_set(world, cameras[0].id, "body.profile.mid.radius", "-7"), CAMRIG_INVALID,
                 "body.profile.mid.radius");
    test_set(world, ring.id, "mid.radius", "9");
    check_radii(9, 9);
}

Test(profiles, one_in_use_cannot_be_destroyed) {
    camrig_destroy(world, cameras[0].id);
    assert_fails(camrig_destroy(world, ring.id), CAMRIG_BUSY, "object");
    test_set(world, cameras[1].id, "body.profile", "null");
    assert_ok(world, camrig_destroy(world, ring.id));
    assert_fails(camrig_set_reference(world, cameras[1].id, "body.profile", ring.id), CAMRIG_STALE, "body.profile");
}

Test(profiles, wrong_names_and_types_are_refused) {
    assert_fails(created(camrig_create_profile(world, "orbitt", "x", NULL, NULL).id), CAMRIG_UNKNOWN, "type");
    assert_contains(camrig_get_error(world).cause, "\"orbit\"?");
    assert_fails(created(camrig_create_profile(world, NULL, "x", NULL, NULL).id), CAMRIG_UNKNOWN, "type");
    assert_fails(created(camrig_create_profile(world, "noise", "ring", NULL, NULL).id), CAMRIG_INVALID, "name");
    assert_fails(test_try_set(world, cameras[0].id, "body.profile", "'rung'"), CAMRIG_UNKNOWN, "body.profile");
    assert_contains(camrig_get_error(world).cause, "\"ring\"?");
    assert_fails(test_try_set(world, cameras[0].id, "body.profile", "3"), CAMRIG_INVALID, "body.profile");
    assert_fails(test_try_set(world, camrig_settings(world), "blends", "'ring'"), CAMRIG_INVALID, "blends");
    cr_assert_str_eq(camrig_profile_type_of(world, ring)->name, "orbit");
}

Test(profiles, a_view_s_stage_follows_its_profile_too) {
    camrig_profile hum = camrig_create_profile(world, "noise", "hum", NULL, NULL);
    test_set(world, camrig_view_id(world, 0), "additives", "[{'type': 'perlin_noise', 'profile': 'hum'}]");
    run(0.3);
    assert_near(shown().position.z, 0, 1e-9);
    test_set(world, hum.id, "z", "[{'amplitude': 1}]");
    run(1);
    assert_at_least(fabs(shown().position.z), 1e-3);
}

static camrig_result find_file(void *user, const camrig_profile_type *type, const char *name,
                               camrig_profile_source *source, camrig_error *error) {
    if (strcmp(name, "missing") == 0) {
        return camrig_fail(error, CAMRIG_IO, "", "there is no such %s file", type->name);
    }
    *source = (camrig_profile_source){"full/path", user, {CAMRIG_Y_UP, 100}};
    return CAMRIG_OK;
}

static camrig_result set_with_file(camrig_value *fields, camrig_value *file) {
    camrig_edit_options options = camrig_default_edit_options(world);
    options.find_profile = find_file;
    options.user = file;
    camrig_result result = camrig_set(world, cameras[0].id, "body", fields, &options);
    camrig_free_json(fields);
    camrig_free_json(file);
    return result;
}

Test(profiles, one_that_the_caller_finds_is_shared_by_its_key_unless_the_write_fails) {
    const char *const orbit = "dynamic_orbit";
    assert_fails(set_with_file(test_json("{'type': '%s', 'profile': 'missing'}", orbit), test_json("{}")), CAMRIG_IO,
                 "body.profile");
    assert_fails(set_with_file(test_json("{'type': '%s', 'profile': 'a'}", orbit), test_json("{'roundness': 7}")),
                 CAMRIG_INVALID, "roundness");
    cr_assert_str_eq(camrig_get_error(world).file, "full/path");
    assert_fails(set_with_file(test_json("{'type': '%s', 'profile': 'a', 'yaw_speed': 'x'}", orbit), test_json("{}")),
                 CAMRIG_INVALID, "body.yaw_speed");
    cr_assert(!camrig_is_id(camrig_find(world, CAMRIG_OBJECT_PROFILE, "full/path")));
    assert_ok(world, set_with_file(test_json("{'type': '%s', 'profile': 'a'}", orbit),
                                   test_json("{'format': 1, 'mid': {'radius': 700}}")));
    assert_ok(world, set_with_file(test_json("{'type': '%s', 'profile': './a'}", orbit), test_json("{}")));
    check_radii(7, 5);
}
