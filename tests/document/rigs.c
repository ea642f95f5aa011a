#include "support.h"

#define RIG                                                                                                            \
    "{'format': 1, 'name': 'chase', 'target': 'hero', 'lens': {'fov': 50},"                                            \
    " 'body': {'type': 'follow', 'offset': [1, -5, 2], 'max_lag': 3}, 'aim': {'type': 'look_at'},"                     \
    " 'additives': [{'type': 'collision'}, {'type': 'perlin_noise', 'profile': {'y': [{'amplitude': 0.25}]}}]}"

static camrig_camera load(camrig_world *world, const char *name, const camrig_value *value) {
    camrig_error error = {0};
    camrig_camera camera = camrig_load_rig(world, name, &(camrig_document){.value = value}, &error);
    cr_assert(camrig_is_id(camera.id), "%s: %s", error.place, error.cause);
    return camera;
}

static bool saves_as(camrig_world *world, camrig_id object, const camrig_value *wanted) {
    camrig_value *saved =
        camrig_save(world, object, &(camrig_edit_options){camrig_default_axes(), .omit_defaults = true}, NULL);
    bool same = saved && camrig_same_value(saved, wanted);
    camrig_free_tree(saved);
    return same;
}

Test(rigs, a_rig_passes_unchanged_through_a_file_in_any_axes) {
    camrig_value *rig = test_json(RIG);
    for (int convention = 0; convention < CAMRIG_CONVENTION_COUNT; convention++) {
        camrig_world *there = test_world_in((camrig_convention)convention, 64);
        camrig_world *home = camrig_create_world(NULL);
        camrig_create_entity(there, "hero");
        camrig_create_entity(home, "hero");
        camrig_value *saved = camrig_save(there, load(there, NULL, rig).id, NULL, NULL);
        assert_near(camrig_member(camrig_member(saved, "body"), "max_lag")->number, 192, 0);
        cr_assert(saves_as(home, load(home, NULL, saved).id, rig), "%s", camrig_convention_names()[convention]);
        camrig_free_tree(saved);
        camrig_destroy_world(there);
        camrig_destroy_world(home);
    }
    camrig_free_json(rig);
}

Test(rigs, faults_name_file_place_and_cause) {
    static const char *const cases[][3] = {
        {"[]", "", "one object"},
        {"{}", "format", "is missing"},
        {"{'format': 2}", "format", "only format 1"},
        {"{'format': '1'}", "format", "number"},
        {"{'format': 1, 'axes': 'yup'}", "axes", "\"y_up\"?"},
        {"{'format': 1, 'axes': 3}", "axes", "text"},
        {"{'format': 1, 'units_per_metre': 0}", "units_per_metre", "from 1e-6"},
        {"{'format': 1, 'name': 3}", "name", "text"},
        {"{'format': 1, 'descripton': ''}", "descripton", "\"description\"?"},
        {"{'format': 1, 'body': {'type': 'follow', 'halflife': -1}}", "body.halflife", "out of range"},
        {"{'format': 1, 'additives': [{'type': 'perlin_noise', 'profile': 'wide_mld'}]}", "additives[0].profile",
         "\"wide_mild\"?"},
    };
    camrig_world *world = camrig_create_world(NULL);
    for (size_t i = 0; i < CAMRIG_COUNT(cases); i++) {
        camrig_value *value = test_json("%s", cases[i][0]);
        camrig_error error = {0};
        camrig_load_rig(world, NULL, &(camrig_document){.value = value, .path = "a.camrig"}, &error);
        cr_assert_str_eq(error.file, "a.camrig", "%s", cases[i][0]);
        cr_assert_str_eq(error.place, cases[i][1]);
        assert_contains(error.cause, cases[i][2]);
        cr_assert_not(camrig_is_id(camrig_next(world, CAMRIG_OBJECT_CAMERA, (camrig_id){0, 0})));
        camrig_free_json(value);
    }
    camrig_destroy_world(world);
}

Test(rigs, a_reload_keeps_what_the_game_set_and_does_not_cut) {
    camrig_world *world = camrig_create_world(NULL);
    camrig_create_entity(world, "hero");
    camrig_camera camera =
        test_camera(world, "c", "{'target': 'hero', 'priority': 7, 'lens': {'fov': 30}, 'body': 'follow'}");
    test_steps(world, 2, 0.1);
    camrig_value *edited = test_json("{'format': 1, 'body': {'type': 'follow', 'offset': [4, 0, 0]}}");
    cr_assert_eq(camrig_reload_rig(world, camera, &(camrig_document){.value = edited}, NULL), CAMRIG_OK);
    test_steps(world, 1, 0.1);
    camrig_view view = camrig_get_view(world, 0);
    double priority = 0;
    camrig_get_number(world, camera.id, "priority", &priority);
    cr_assert(!view.cut && priority == 7 && view.lens.fov == 60);
    assert_near(view.position.x, 2, 1e-6);
    camrig_destroy(world, camera.id);
    cr_assert_eq(camrig_reload_rig(world, camera, &(camrig_document){.value = edited}, NULL), CAMRIG_STALE);
    cr_assert_null(camrig_save(world, camera.id, NULL, NULL));
    camrig_free_json(edited);
    camrig_destroy_world(world);
}

Test(rigs, a_reload_that_runs_out_of_memory_changes_nothing) {
    test_memory memory = {0};
    camrig_world *world = test_counted_world(&memory);
    camrig_create_entity(world, "hero");
    camrig_value *before = test_json("{'format': 1, 'name': 'chase', 'priority': 2}");
    camrig_value *rig = test_json(RIG);
    camrig_camera camera = load(world, NULL, before);
    size_t nth = 0;
    for (camrig_result result = CAMRIG_NO_MEMORY; result != CAMRIG_OK;) {
        cr_assert(result == CAMRIG_NO_MEMORY && saves_as(world, camera.id, before), "allocation %zu", nth);
        test_fail_allocation(&memory, ++nth);
        result = camrig_reload_rig(world, camera, &(camrig_document){.value = rig}, NULL);
        cr_assert_eq(test_allocation_failed(&memory), result != CAMRIG_OK);
    }
    cr_assert_gt(nth, 5);
    camrig_free_json(before);
    camrig_free_json(rig);
    camrig_destroy_world(world);
    cr_assert_eq(memory.blocks, 0);
}

Test(rigs, a_profile_takes_its_type_from_its_extension) {
    camrig_world *world = camrig_create_world(NULL);
    camrig_value *value = test_json("{'format': 1, 'default': {'time': 3}}");
    camrig_error error = {0};
    camrig_profile profile =
        camrig_load_profile(world, NULL, &(camrig_document){.value = value, .path = "A.CamBlendProfile"}, &error);
    cr_assert(camrig_is_id(profile.id), "%s", error.cause);
    cr_assert(saves_as(world, profile.id, value));
    camrig_load_profile(world, NULL, &(camrig_document){.value = value, .path = "a.txt"}, &error);
    cr_assert_eq(error.code, CAMRIG_UNKNOWN);
    camrig_free_json(value);
    camrig_destroy_world(world);
}

static const camrig_profile_type *sway_profile(void) {
    static const camrig_profile_type type = {.name = "sway", .extension = ".camSway"};
    return &type;
}

static void sway(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    (void)stage;
    shot->position.x += context->elapsed;
}

Test(rigs, an_extension_is_matched_in_any_case_on_either_side) {
    static const camrig_field fields[] = {{"profile", CAMRIG_FIELD_PROFILE, .profile = sway_profile}};
    static const camrig_stage_type type = {"sway", .phase = CAMRIG_PHASE_NOISE,
                                           .params = {CAMRIG_TABLE(camrig_profile_use, fields)}, .evaluate = sway};
    camrig_world *world = camrig_create_world(NULL);
    cr_assert_eq(camrig_register_stage(world, &type), CAMRIG_OK);
    cr_assert_eq(camrig_profile_type_for(world, "boat.camSway"), sway_profile());
    cr_assert_eq(camrig_profile_type_for(world, "boat.CAMSWAY"), sway_profile());
    cr_assert_null(camrig_profile_type_for(world, "boat.camSwa"));
    cr_assert_null(camrig_profile_type_for(world, "boat.camSways"));
    camrig_destroy_world(world);
}
