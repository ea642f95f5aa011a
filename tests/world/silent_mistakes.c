/* Calls that could do another thing than was asked. */
#include "lot.h"

TestSuite(mistakes, .init = open_lot, .fini = close_lot);

static camrig_handle handle_to(camrig_id object, const char *path) {
    camrig_handle handle;
    assert_ok(world, camrig_resolve(world, object, path, &handle));
    return handle;
}

static camrig_result write_seven(camrig_handle handle) {
    return camrig_set_by_handle(world, &handle, &(camrig_value){CAMRIG_NUMBER(7)});
}

Test(mistakes, a_call_for_one_view_never_changes_another) {
    assert_ok(world, camrig_set_view_count(world, 2));
    camrig_camera each = test_camera(world, NULL, "{'scope': 'each_view'}");
    camrig_camera second = camrig_in_view(each, 1);
    cr_assert_eq(camrig_set_priority(world, second, 3), CAMRIG_INVALID);
    cr_assert_eq(camrig_set_enabled(world, second, false), CAMRIG_INVALID);
    cr_assert_eq(camrig_set_target(world, second, camrig_create_entity(world, NULL).id, false), CAMRIG_INVALID);
    cr_assert_eq(camrig_set_ignored(world, second, (camrig_collider[]){1}, 1), CAMRIG_INVALID);
    cr_assert(number_at(each.id, "priority") == 0 && number_at(each.id, "enabled") == 1);

    camrig_camera own = test_camera(world, NULL, "{'view': 1}");
    cr_assert_eq(camrig_set_priority(world, camrig_in_view(own, 0), 3), CAMRIG_INVALID);
    assert_ok(world, camrig_set_priority(world, camrig_in_view(own, 1), 3));
}

Test(mistakes, a_handle_never_reaches_another_stage) {
    const char *three = "['tug_body', 'tug_body', 'tug_body']";
    camrig_id camera = test_camera(world, NULL, "{'additives': %s}", three).id;
    camrig_handle first = handle_to(camera, "additives[0].strength");
    camrig_handle second = handle_to(camera, "additives[1].strength");
    test_set(world, camera, "additives", "%s", three); /* as a reload does */
    assert_ok(world, write_seven(second));
    assert_ok(world, camrig_remove(world, camera, "additives[1]"));
    cr_assert_eq(write_seven(second), CAMRIG_STALE);
    cr_assert(number_at(camera, "additives[1].strength") == 1);
    assert_ok(world, write_seven(first));
    assert_ok(world, camrig_insert(world, camera, "additives[0]", &(camrig_value){CAMRIG_TEXT("tug_body")}, NULL));
    cr_assert_eq(write_seven(first), CAMRIG_STALE);
    assert_ok(world, write_seven(handle_to(camera, "additives[0].strength")));
}

Test(mistakes, a_handle_never_reaches_another_member) {
    camrig_group group = camrig_create_group(world, NULL);
    camrig_entity members[] = {camrig_create_entity(world, NULL), camrig_create_entity(world, NULL)};
    camrig_set_member(world, group, members[0], 1, 0);
    camrig_set_member(world, group, members[1], 1, 0);
    camrig_handle weight = handle_to(group.id, "members[0].weight");
    assert_ok(world, write_seven(weight));
    assert_ok(world, camrig_destroy(world, members[0].id));
    cr_assert_eq(write_seven(weight), CAMRIG_STALE);
}

Test(mistakes, the_angles_of_an_entity_are_those_of_its_pose) {
    camrig_entity entity = test_entity(world, NULL, "{'yaw': 400}");
    cr_assert(number_at(entity.id, "yaw") == 400);
    camrig_set_entity_pose(world, entity, camrig_v3(0, 0, 0), camrig_from_angles((camrig_angles){70, -20}));
    assert_near(number_at(entity.id, "yaw"), 70, 1e-9);
    assert_near(number_at(entity.id, "pitch"), -20, 1e-9);
    camrig_teleport_entity(world, entity, camrig_v3(0, 0, 0), camrig_from_angles((camrig_angles){-30, 0}));
    assert_ok(world, camrig_set_number(world, entity.id, "pitch", 10));
    assert_near(number_at(entity.id, "yaw"), -30, 1e-9);
}

Test(mistakes, a_sweep_that_is_not_finite_is_blocked) {
    camrig_hit hit = {.fraction = 1};
    cr_assert(camrig_sweep_sphere(world, &(camrig_sweep){.to = {NAN, 0, 0}, .radius = 1}, &hit));
    cr_assert(hit.fraction == 0 && hit.started_inside);
}

Test(mistakes, a_warp_leaves_the_position_field_alone) {
    camrig_camera camera = test_camera(world, NULL, "{'position': [1, 2, 3], 'priority': 9}");
    run(FRAME);
    assert_ok(world, camrig_warp(world, camera.id, (camrig_pose){{10, 0, 0}, camrig_identity()}));
    run(FRAME);
    camrig_vec3 position;
    assert_ok(world, camrig_get_vector(world, camera.id, "position", &position));
    assert_near_vec3(position, camrig_v3(1, 2, 3), 0);
    assert_near_vec3(shown().position, camrig_v3(11, 2, 3), 1e-12);
    assert_ok(world, camrig_set_vector(world, camera.id, "position", position));
    run(FRAME);
    assert_near_vec3(shown().position, position, 0);
}

Test(mistakes, a_tug_stays_inside_the_limits_of_the_aim) {
    camrig_entity walker = test_entity(world, "walker", "{'position': [0, 10, 0], 'tug_proxy': true}");
    test_entity(world, "vista", "{'position': [-30, 5, 0]}");
    test_entity(world, NULL, "{'position': [0, 10, 0], 'tug_volume': {}, 'tug_source': {'destination': 'vista'}}");
    camrig_camera camera = test_camera(world, NULL,
                                       "{'aim': {'type': 'clamped_look', 'yaw_min': -20, 'yaw_max': 20},"
                                       " 'additives': ['tug_aim'], 'priority': 9}");
    camrig_set_target(world, camera, walker.id, false);
    run(5);
    assert_near(camrig_to_euler(shown().rotation, NULL).yaw, 20, 1e-6);
}
