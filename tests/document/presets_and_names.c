#include "support.h"

static double number_at(camrig_world *world, camrig_camera camera, const char *path) {
    double number = NAN;
    assert_ok(world, camrig_get_number(world, camera.id, path, &number));
    return number;
}

Test(stage_names, a_path_finds_a_stage_by_type_or_name_in_any_order) {
    const char *const orders[] = {
        "{'type': 'tug_aim', 'strength': 0.25}, {'type': 'tug_body', 'name': 'lure', 'strength': 0.5}, 'collision'",
        "'collision', {'type': 'tug_body', 'name': 'lure', 'strength': 0.5}, {'type': 'tug_aim', 'strength': 0.25}"};
    for (size_t i = 0; i < CAMRIG_COUNT(orders); i++) {
        camrig_world *world = camrig_create_world(NULL);
        camrig_camera camera = test_camera(world, "cam", "{'additives': [%s]}", orders[i]);
        assert_near(number_at(world, camera, "additives.tug_aim.strength"), 0.25, 0);
        test_set(world, camera.id, "additives.lure.strength", "0.75");
        assert_near(number_at(world, camera, "additives.tug_body.strength"), 0.75, 0);
        assert_ok(world,
                  camrig_insert(world, camera.id, "additives.lure", &(camrig_value){CAMRIG_TEXT("occlusion")}, NULL));
        assert_near(number_at(world, camera, "additives[2].strength"), 0.75, 0);
        assert_ok(world, camrig_remove(world, camera.id, "additives.tug_aim"));
        cr_assert_eq(camrig_remove(world, camera.id, "additives.tug_aim"), CAMRIG_UNKNOWN);
        cr_assert_eq(camrig_remove(world, camera.id, "additives.lure.strength"), CAMRIG_INVALID);
        assert_near(number_at(world, camera, "additives"), 3, 0);
        camrig_destroy_world(world);
    }
}

Test(stage_names, a_doubtful_or_misspelt_name_is_refused) {
    camrig_world *world = camrig_create_world(NULL);
    camrig_camera camera = test_camera(world, "cam", "{'additives': ['tug_aim', 'tug_aim', 'collision']}");
    cr_assert_eq(camrig_set_number(world, camera.id, "additives.tug_aim.strength", 0), CAMRIG_INVALID);
    cr_assert(strstr(camrig_get_error(world).cause, "2 stages"));
    cr_assert_eq(camrig_set_number(world, camera.id, "additives.colision.halflife", 0), CAMRIG_UNKNOWN);
    cr_assert(strstr(camrig_get_error(world).cause, "\"collision\"?"));
    test_set(world, camera.id, "additives[1].name", "'tug_aim'");
    test_set(world, camera.id, "additives.tug_aim.strength", "0");
    assert_near(number_at(world, camera, "additives[1].strength"), 0, 0);
    camrig_destroy_world(world);
}

static camrig_result reload(camrig_world *world, camrig_camera camera, const char *json, camrig_error *error) {
    camrig_value *rig = test_json("%s", json);
    camrig_result result = camrig_reload_rig(world, camera, &(camrig_document){.value = rig}, error);
    camrig_free_json(rig);
    return result;
}

Test(rig_presets, a_rig_overrides_its_preset_in_its_own_axes) {
    camrig_world *world = camrig_create_world(NULL);
    camrig_value *rig =
        test_json("{'format': 1, 'axes': 'y_up', 'preset': 'third_person', 'body': {'offset': [0, 2, 0]},"
                  " 'additives': {'collision': {'halflife': 0.4}}, 'lens.near': 0.2}");
    camrig_camera camera = camrig_load_rig(world, "chase", &(camrig_document){.value = rig}, NULL);
    for (int reloaded = 0; reloaded < 2; reloaded++) {
        camrig_vec3 offset;
        assert_ok(world, camrig_get_vector(world, camera.id, "body.offset", &offset));
        assert_near_vec3(offset, camrig_v3(0, 0, 2), 0);
        assert_ok(world, camrig_get_vector(world, camera.id, "aim.offset", &offset));
        assert_near_vec3(offset, camrig_v3(0, 0, 1.4), 0);
        assert_near(number_at(world, camera, "additives.collision.halflife"), 0.4, 0);
        assert_near(number_at(world, camera, "lens.fov"), 55, 0);
        assert_near(number_at(world, camera, "lens.near"), 0.2, 0);
        cr_assert_eq(camrig_reload_rig(world, camera, &(camrig_document){.value = rig}, NULL), CAMRIG_OK);
    }
    camrig_free_json(rig);
    camrig_destroy_world(world);
}

Test(rig_presets, a_reload_is_all_or_nothing_and_keeps_the_games_fields) {
    camrig_world *world = camrig_create_world(NULL);
    camrig_camera camera = test_camera(world, "cam", "{'priority': 7, 'lens': {'fov': 30}}");
    camrig_error error;
    cr_assert_neq(reload(world, camera, "{'format': 1, 'preset': 'shoulder', 'lens.fov': 40, 'body.sid': 1}", &error),
                  CAMRIG_OK);
    cr_assert_str_eq(error.place, "body.sid");
    cr_assert_eq(reload(world, camera, "{'format': 1, 'preset': 'sholder'}", NULL), CAMRIG_UNKNOWN);
    cr_assert_eq(reload(world, camera, "{'format': 1, 'preset': 3}", NULL), CAMRIG_INVALID);
    assert_near(number_at(world, camera, "lens.fov"), 30, 0);
    cr_assert_eq(reload(world, camera, "{'format': 1, 'preset': 'shoulder'}", NULL), CAMRIG_OK);
    assert_near(number_at(world, camera, "priority"), 7, 0);
    cr_assert_eq(reload(world, camera, "{'format': 1, 'preset': 'shoulder', 'priority': 0}", NULL), CAMRIG_OK);
    assert_near(number_at(world, camera, "priority"), 0, 0);
    cr_assert_not(camrig_is_id(camrig_next(world, CAMRIG_OBJECT_CAMERA, camera.id)));
    camrig_destroy_world(world);
}
