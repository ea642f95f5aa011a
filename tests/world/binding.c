/* What a binding to another language leans on. */
#include "support/support.h"

#include <camrig/files.h>
#include <camrig/json.h>
#include <string.h>

Test(binding, a_header_of_another_minor_version_is_refused_and_another_patch_is_not) {
    cr_assert_str_eq(camrig_version(), CAMRIG_VERSION);
    camrig_error error;
    const char *others[] = {"0.0.9", "99.1.0", "", NULL};
    for (size_t i = 0; i < CAMRIG_COUNT(others); i++) {
        cr_assert_null(camrig_try_create_world(NULL, others[i], &error));
        cr_assert_eq(error.code, CAMRIG_MISMATCH);
        cr_assert_not_null(strstr(error.cause, CAMRIG_VERSION));
    }
    camrig_world *worlds[] = {camrig_try_create_world(NULL, CAMRIG_VERSION "7", NULL), (camrig_create_world)(NULL)};
    for (size_t i = 0; i < CAMRIG_COUNT(worlds); i++) {
        cr_assert_not_null(worlds[i]);
        camrig_destroy_world(worlds[i]);
    }
}

Test(binding, a_refused_world_names_the_member_at_fault) {
    const char *places[] = {"axes.convention", "axes.units_per_metre", "allocator", "event_capacity"};
    camrig_world_def good = camrig_default_world_def();
    camrig_world_def defs[] = {good, good, good, good};
    defs[0].axes.convention = CAMRIG_CONVENTION_COUNT;
    defs[1].axes.units_per_metre = NAN;
    defs[2].allocator.release = NULL;
    defs[3].event_capacity = 15;
    for (size_t i = 0; i < CAMRIG_COUNT(defs); i++) {
        camrig_error error;
        cr_assert_null(camrig_try_create_world(&defs[i], CAMRIG_VERSION, &error));
        cr_assert_str_eq(error.place, places[i]);
    }
    cr_assert_str_eq(camrig_get_error(NULL).place, "world");
}

Test(binding, loads_and_saves_leave_their_reason_in_the_world) {
    camrig_world *world = camrig_create_world(NULL);
    camrig_value *tree = camrig_create_tree(camrig_default_allocator());
    camrig_document rig = {.value = tree, .path = "a.camrig"};
    camrig_load_rig(world, NULL, &rig, NULL);
    cr_assert_str_eq(camrig_get_error(world).place, "format");

    camrig_put_number(tree, tree, "format", 1);
    camrig_put_text(tree, tree, "preset", "third_person");
    camrig_put_null(tree, tree, "priority");
    camrig_load_rig(world, NULL, &rig, NULL);
    cr_assert_str_eq(camrig_get_error(world).place, "priority");
    cr_assert_str_eq(camrig_get_error(world).file, "a.camrig");

    camrig_load_profile(world, NULL, &rig, NULL);
    cr_assert_not_null(strstr(camrig_get_error(world).cause, "extension"));
    camrig_load_rig_file(world, NULL, "no/such.camrig", NULL);
    cr_assert_eq(camrig_get_error(world).code, CAMRIG_IO);
    cr_assert_eq(camrig_save_file(world, camrig_settings(world), "unused", NULL), CAMRIG_STALE);
    cr_assert_str_eq(camrig_get_error(world).place, "object");
    camrig_free_tree(tree);
    camrig_destroy_world(world);
}

Test(binding, a_parsed_tree_grows_and_is_freed_like_a_built_one) {
    const char *start = "{\"a\": [1, 2, 3, 4]}";
    const char *whole = "{\"a\": [1, 2, 3, 4, null, true, [1, 2, 3]], \"b\": \"text\"}";
    camrig_value *tree = camrig_parse_json(start, strlen(start), NULL);
    camrig_value *wanted = camrig_parse_json(whole, strlen(whole), NULL);
    camrig_value *list = (camrig_value *)camrig_member(tree, "a");
    camrig_put_null(tree, list, NULL);
    camrig_put_bool(tree, list, NULL, true);
    camrig_put_vector(tree, list, NULL, camrig_v3(1, 2, 3));
    camrig_put_text(tree, tree, "b", "text");
    cr_assert(camrig_same_value(tree, wanted));
    camrig_put_reference(tree, tree, "b", (camrig_id){3, 4});
    cr_assert_eq(camrig_member(tree, "b")->id.generation, 4);
    camrig_free_value(NULL, tree);
    camrig_free_tree(wanted);
}
