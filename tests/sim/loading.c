#include "scenes.h"

#include <stdio.h>
#include <string.h>

TestSuite(loading, .fini = close_scene);

#define CAST "'entities': [{'name': 'hero'}], 'cameras': [" RIDER "], "
#define SET(field, value) "'timeline': [{'t': 1, 'do': 'set', 'field': '" field "', 'value': " value "}]"

Test(loading, faults_name_place_and_cause) {
    static const char *const cases[][3] = {
        {"'camras': []", "camras", "\"cameras\"?"},
        {"'cameras': {}", "cameras", "a list"},
        {"'cameras': [3]", "cameras[0]", "an object"},
        {"'cameras': [{'preset': 'top_dwn'}]", "cameras[0].preset", "\"top_down\"?"},
        {"'cameras': [{'preset': 'top_down', 'rig': 'a'}]", "cameras[0]", "not both"},
        {"'cameras': [{'preset': 'top_down', 'lens': {'fov': -1}}]", "cameras[0].lens.fov", "out of range"},
        {"'cameras': [{'name': 'a'}, {'name': 'a'}]", "cameras[1].name", "\"a\""},
        {"'cameras': [{'preset': 'rail'}, {'preset': 'rail'}]", "cameras[1]", "needs a \"name\" of its own"},
        {"'cameras': [{'fov': 50}]", "cameras[0].fov", "\"fov\" inside \"lens\"?"},
        {"'cameras': [{'preset': 'top_down', 'near': 1}]", "cameras[0].near", "\"near\" inside \"lens\"?"},
        {"'cameras': [{'body': 'look_at'}]", "cameras[0].body.type", "goes in a camera's \"aim\""},
        {"'cameras': [{'aim': 'collision'}]", "cameras[0].aim.type", "goes in a camera's \"additives\""},
        {"'cameras': [{'body': {'type': 'follow', 'damping': 0.3}}]", "cameras[0].body.damping", "such as \"spring\""},
        {"'entities': [{}]", "entities[0].name", "missing"},
        {"'entities': [{'name': 'a', 'trak': []}]", "entities[0].trak", "\"track\"?"},
        {"'entities': [{'name': 'a', 'track': []}]", "entities[0].track", "no keys"},
        {"'entities': [{'name': 'a', 'track': [{'t': 2}, {'t': 1}]}]", "entities[0].track[1]", "goes back"},
        {"'entities': [{'name': 'a', 'parent': 'b'}, {'name': 'b', 'parent': 'a'}]", "entities[1].parent", ""},
        {"'boxes': [{'min': [0, 0, 0]}]", "boxes[0].max", "missing"},
        {CAST "'blends': {'entries': [{'to': 'cma'}]}", "blends.entries[0].to", "\"cam\"?"},
        {CAST "'views': [{'blends': {'entries': [{'from': 'Any'}]}}]", "views[0].blends.entries[0].from", "\"any\"?"},
        {CAST "'timeline': [{'t': 1, 'do': 'set', 'field': 'blends', 'value': {'entries': [{'to': 'c'}]}}]",
         "timeline[0].value.entries[0].to", "\"cam\"?"},
        {CAST SET("blends.entries", "[{}, {'to': 'c'}]"), "timeline[0].value[1].to", "\"cam\"?"},
        {CAST SET("blends.entries[+]", "{'from': 'c'}"), "timeline[0].value.from", "\"cam\"?"},
        {CAST SET("blends.entries[0].to", "'c'"), "timeline[0].value", "\"cam\"?"},
        {"'cameras': [{'name': 'a', 'scope': 'each_view'}], 'views': [{}, {}],"
         "'timeline': [{'t': 1, 'do': 'disable', 'camera': 'a', 'view': 1}]",
         "timeline[0].view", "in all its views"},
        {CAST "'timeline': [{'t': 1, 'do': 'snapp'}]", "timeline[0].do", "\"snap\"?"},
        {CAST "'timeline': [{'do': 'snap', 'camera': 'cam'}]", "timeline[0].t", "missing"},
        {CAST "'timeline': [{'t': 1, 'do': 'snap'}]", "timeline[0].camera", "missing"},
        {CAST "'timeline': [{'t': 1, 'do': 'snap', 'camera': 'cam', 'view': 1}]", "timeline[0].view", "last view"},
        {CAST "'timeline': [{'t': 1, 'do': 'stick', 'camera': 'cam', 'value': [1]}]", "timeline[0].value",
         "[yaw, pitch]"},
        {CAST "'timeline': [{'t': 9, 'do': 'set', 'camera': 'cam', 'field': 'body.ofset', 'value': 1}]", "timeline[0]",
         "\"offset\"?"},
        {CAST
         "'timeline': [{'t': 2, 'do': 'snap', 'camera': 'cam'}, {'t': 1, 'do': 'destroy_camera', 'camera': 'cam'}]",
         "timeline[0]", "destroyed"},
    };
    for (size_t i = 0; i < CAMRIG_COUNT(cases); i++) {
        camrig_error error = refusal_of(cases[i][0]);
        cr_expect_str_eq(error.place, cases[i][1], "%s: %s: %s", cases[i][0], error.place, error.cause);
        cr_assert_str_eq(error.file, "scene.json");
        assert_contains(error.cause, cases[i][2]);
    }
}

Test(loading, objects_may_name_those_that_come_later) {
    sim_scene *scene = open_scene("'entities': [{'name': 'lamp', 'parent': 'hero', 'position': [0, 1, 0]},"
                                  " {'name': 'hero', 'position': [5, 0, 0], 'yaw': 90}]");
    run_until(scene, 0);
    assert_near_vec3(pose_of(scene, "lamp").position, camrig_v3(4, 0, 0), 1e-9);
}

Test(loading, overrides_change_only_what_they_name) {
    sim_scene *scene = open_scene("'cameras': [{'preset': 'top_down'}, {'name': 'b', 'preset': 'top_down',"
                                  " 'body': {'halflife': 3}, 'lens.near': 0.5}]");
    camrig_id plain = camrig_find(scene->world, CAMRIG_OBJECT_CAMERA, "top_down");
    test_set(scene->world, plain, "body.halflife", "3");
    test_set(scene->world, plain, "lens.near", "0.5");
    camrig_value *wanted = camrig_get(scene->world, plain, "", NULL);
    camrig_value *found = camrig_get(scene->world, camrig_find(scene->world, CAMRIG_OBJECT_CAMERA, "b"), "", NULL);
    cr_assert(camrig_same_value(found, wanted));
    camrig_free_value(scene->world, wanted);
    camrig_free_value(scene->world, found);
}

Test(loading, an_override_is_the_same_as_an_object_and_as_a_path) {
    static const char *const forms[] = {"'body': {'platforms': {'above': 3}}", "'body.platforms': {'above': 3}",
                                        "'body': {'platforms.above': 3}"};
    for (size_t i = 0; i < CAMRIG_COUNT(forms); i++) {
        char keys[256];
        (void)snprintf(keys, sizeof keys,
                       "'cameras': [{'name': 'a', 'preset': 'side_scroller', 'body.platforms.above': 3},"
                       " {'name': 'b', 'preset': 'side_scroller', %s}]",
                       forms[i]);
        camrig_world *world = open_scene(keys)->world;
        camrig_value *wanted = camrig_get(world, camrig_find(world, CAMRIG_OBJECT_CAMERA, "a"), "", NULL);
        camrig_value *found = camrig_get(world, camrig_find(world, CAMRIG_OBJECT_CAMERA, "b"), "", NULL);
        cr_assert(camrig_same_value(found, wanted), "%s", forms[i]);
        camrig_free_value(world, wanted);
        camrig_free_value(world, found);
    }
}

Test(loading, only_impulses_at_one_time_can_overflow_the_queue) {
    for (int spacing = 0; spacing < 2; spacing++) {
        char keys[8192] = CAST "'timeline': [";
        for (int i = 0; i <= CAMRIG_MAX_SIGNALS; i++) {
            (void)snprintf(keys + strlen(keys), sizeof keys - strlen(keys),
                           "{'t': %d, 'do': 'impulse', 'camera': 'cam'}%s", i * spacing,
                           i < CAMRIG_MAX_SIGNALS ? "," : "]");
        }
        cr_assert(spacing ? open_scene(keys) != NULL : refusal_of(keys).code == CAMRIG_LIMIT);
    }
}

Test(loading, cameras_bring_their_views) {
    cr_assert_eq(camrig_get_view_count(open_scene("'cameras': [{}, {'view': 2}]")->world), 3);
}

Test(loading, a_scene_with_retired_collision_fields_opens_and_plays) {
    sim_scene *scene = open_scene(
        "'entities': [{'name': 'hero'}], 'cameras': [{'name': 'cam', 'target': 'hero', 'body': 'follow', 'additives':"
        " [{'type': 'collision', 'side_probes': 2, 'side_angle': 30, 'side_strength': 0.9, 'ceiling_angle': 20,"
        " 'hold_time': 0.4}]}, {'preset': 'third_person', 'additives[0].side_probes': 0}],"
        " 'timeline': [{'t': 0.1, 'do': 'set', 'camera': 'cam', 'field': 'additives[0].ceiling_angle', 'value': 0}]");
    run_until(scene, 0.2);
    camrig_id camera = camrig_find(scene->world, CAMRIG_OBJECT_CAMERA, "cam");
    double hold_time = 0;
    assert_ok(scene->world, camrig_get_number(scene->world, camera, "additives[0].hold_time", &hold_time));
    assert_near(hold_time, 0.4, 0);
    cr_assert_eq(camrig_set_number(scene->world, camera, "additives[0].side_probes", 1), CAMRIG_RETIRED);
    cr_assert_not_null(strstr(camrig_get_error(scene->world).cause, "no longer"));
}
