/* Which fields reach a listener: shapes, channels, sources and proxies. */
#include "rig.h"

#define BEHIND camrig_v3(0, -5, 0)
#define AT_ONCE "{'type': 'tug_body', 'halflife': 0}"
/* Full weight everywhere, toward the entity "end". */
#define EVEN_SOURCE "'tug_source': {'inner_radius': 500, 'outer_radius': 500, 'destination': 'end'}"
#define END camrig_v3(10, 20, 30)

static rig open_scene(const char *additives) {
    rig scene = rig_open(BEHIND, "%s", additives);
    test_entity(scene.world, "end", "{'position': [10, 20, 30]}");
    return scene;
}

static camrig_entity add_field(const rig *scene, const char *volume) {
    return test_entity(scene->world, "field", "{'tug_volume': %s, " EVEN_SOURCE "}", volume);
}

static bool is_pulled(rig *scene) { return camrig_distance(rig_step(scene, 0.1).position, END) < 1e-9; }

static bool is_pulled_at(rig *scene, double x, double y, double z) {
    camrig_set_entity_position(scene->world, scene->hero, camrig_v3(x, y, z));
    return is_pulled(scene);
}

static size_t count_in_steps(rig *scene, camrig_event_kind kind, int steps) {
    size_t count = 0;
    for (int i = 0; i < steps; i++) {
        rig_step(scene, 0.1);
        count += test_count_events(scene->world, kind);
    }
    return count;
}

Test(tug_fields, each_shape_holds_what_it_should) {
    const struct {
        const char *volume;
        camrig_vec3 inside, outside;
    } cases[] = {
        {"{'shape': 'sphere', 'radius': 2}", {1.1, 1.1, 1.1}, {1.2, 1.2, 1.2}},
        {"{'shape': 'box', 'size': [2, 4, 6]}", {0.99, -1.99, 2.99}, {1.01, 0, 0}},
        {"{'shape': 'box', 'size': [2, 4, 6]}", {0, 0, -2.99}, {0, 0, -3.01}},
        {"{'shape': 'capsule', 'radius': 1, 'height': 6}", {0.99, 0, 1.9}, {0.8, 0.8, 0}},
        {"{'shape': 'capsule', 'radius': 1, 'height': 6}", {0, 0, -2.99}, {0.9, 0, 3.9}},
    };
    for (size_t i = 0; i < CAMRIG_COUNT(cases); i++) {
        rig scene = open_scene(AT_ONCE);
        add_field(&scene, cases[i].volume);
        cr_assert(!is_pulled_at(&scene, cases[i].outside.x, cases[i].outside.y, cases[i].outside.z), "case %zu", i);
        cr_assert(is_pulled_at(&scene, cases[i].inside.x, cases[i].inside.y, cases[i].inside.z), "case %zu", i);
        rig_close(&scene);
    }
}

Test(tug_fields, a_volume_moves_and_turns_with_its_entity_and_its_parent) {
    rig scene = open_scene(AT_ONCE);
    camrig_entity cart = test_entity(scene.world, "cart", "{'position': [100, 0, 0]}");
    camrig_entity field = add_field(&scene, "{'shape': 'box', 'size': [1, 10, 1]}");
    test_set(scene.world, field.id, "parent", "'cart'");
    cr_assert(!is_pulled(&scene));
    camrig_set_entity_position(scene.world, cart, camrig_v3(4, 0, 0));
    cr_assert(!is_pulled(&scene));
    camrig_set_entity_pose(scene.world, cart, camrig_v3(4, 0, 0), camrig_from_angles((camrig_angles){90, 0}));
    cr_assert(is_pulled(&scene));
    camrig_set_entity_position(scene.world, field, camrig_v3(0, 0, 1));
    cr_assert(!is_pulled(&scene));
    rig_close(&scene);
}

Test(tug_fields, the_game_reports_a_host_volume) {
    rig scene = open_scene(AT_ONCE);
    camrig_entity field = add_field(&scene, "{'shape': 'host'}");
    cr_assert(!is_pulled(&scene));
    assert_ok(scene.world, camrig_report_overlap(scene.world, field, scene.hero, true));
    cr_assert(is_pulled_at(&scene, 99, 0, 0));
    cr_assert_eq(test_count_events(scene.world, CAMRIG_EVENT_VOLUME_ENTERED), 1);
    assert_ok(scene.world, camrig_report_overlap(scene.world, field, scene.hero, false));
    cr_assert(!is_pulled(&scene));
    cr_assert_eq(test_count_events(scene.world, CAMRIG_EVENT_VOLUME_EXITED), 1);
    rig_close(&scene);
}

Test(tug_fields, channels_must_meet_unless_the_listener_has_none) {
    const struct {
        const char *volume, *listener;
        bool pulls;
    } cases[] = {{"[]", "[]", true},        {"['a']", "[]", true},
                 {"[]", "['a']", false},    {"['a', 'b']", "['c', 'b']", true},
                 {"['a']", "['b']", false}, {"['a']", "['A']", false}};
    for (size_t i = 0; i < CAMRIG_COUNT(cases); i++) {
        rig scene = open_scene(AT_ONCE);
        camrig_entity field = add_field(&scene, "{'radius': 2}");
        test_set(scene.world, field.id, "tug_volume.channels", "%s", cases[i].volume);
        test_set(scene.world, scene.camera.id, "additives[0].channels", "%s", cases[i].listener);
        cr_assert_eq(is_pulled(&scene), cases[i].pulls, "case %zu", i);
        rig_close(&scene);
    }
}

Test(tug_fields, weight_falls_from_the_source_point_and_the_pull_goes_to_the_destination) {
    rig scene = open_scene(AT_ONCE);
    camrig_entity source = test_entity(scene.world, "source",
                                       "{'position': [6, 0, 0], 'tug_source': {'offset': [-1, 0, 0], 'inner_radius': 2,"
                                       " 'outer_radius': 6, 'outer_weight': 0.2, 'falloff': 'ease_in_quadratic'}}");
    test_entity(scene.world, "gate", "{'tug_volume': {'radius': 50, 'source': 'source'}}");
    double weight = 0.2 + 0.8 * 0.25 * 0.25;
    assert_near_vec3(rig_step(&scene, 0).position, camrig_lerp(BEHIND, camrig_v3(5, 0, 0), weight), 1e-9);
    test_set(scene.world, source.id, "tug_source.destination", "'end'");
    assert_near_vec3(rig_step(&scene, 0.1).position, camrig_lerp(BEHIND, END, weight), 1e-9);
    assert_near_vec3(rig_walk(&scene, camrig_v3(-1, 0, 0), 0.1).position, camrig_v3(-1, -5, 0), 0);
    cr_assert(is_pulled_at(&scene, 4, 1, 0));
    rig_close(&scene);
}

Test(tug_fields, events_name_the_proxy_and_the_volume_once_for_two_listeners) {
    rig scene = open_scene("'tug_body', 'tug_aim'");
    camrig_entity field = add_field(&scene, "{'radius': 2}");
    rig_walk(&scene, camrig_v3(9, 0, 0), 0);
    const camrig_event_kind kinds[] = {CAMRIG_EVENT_VOLUME_ENTERED, CAMRIG_EVENT_VOLUME_EXITED};
    for (int i = 0; i < 4; i++) {
        rig_walk(&scene, camrig_v3(i % 2 * 9, 0, 0), 0.1);
        camrig_events events = camrig_get_events(scene.world);
        cr_assert(events.count == 1 && events.items[0].kind == kinds[i % 2]);
        cr_assert(camrig_same_id(events.items[0].entity, scene.hero.id));
        cr_assert(camrig_same_id(events.items[0].other, field.id));
        cr_assert_eq(count_in_steps(&scene, kinds[i % 2], 3), 0);
    }
    rig_close(&scene);
}

Test(tug_fields, a_destroyed_volume_is_left) {
    rig scene = open_scene(AT_ONCE);
    camrig_entity field = add_field(&scene, "{'radius': 2}");
    cr_assert(is_pulled(&scene));
    assert_ok(scene.world, camrig_destroy(scene.world, field.id));
    cr_assert_eq(count_in_steps(&scene, CAMRIG_EVENT_VOLUME_EXITED, 3), 1);
    cr_assert(!is_pulled(&scene));
    rig_close(&scene);
}

Test(tug_fields, a_vanished_source_gives_one_diagnostic) {
    rig scene = open_scene(AT_ONCE ", 'tug_aim'");
    camrig_entity source = test_entity(scene.world, "source", "{" EVEN_SOURCE "}");
    add_field(&scene, "{'radius': 2, 'source': 'source'}");
    cr_assert(is_pulled(&scene));
    assert_ok(scene.world, camrig_destroy(scene.world, source.id));
    cr_assert_eq(count_in_steps(&scene, CAMRIG_EVENT_DIAGNOSTIC, 20), 1);
    assert_near_vec3(rig_step(&scene, 0.1).position, BEHIND, 0);
    rig_close(&scene);
}

Test(tug_fields, a_listener_without_a_proxy_says_so_once_and_finds_a_later_one) {
    rig scene = open_scene(AT_ONCE);
    add_field(&scene, "{'radius': 2}");
    test_set(scene.world, scene.hero.id, "tug_proxy", "false");
    cr_assert_eq(count_in_steps(&scene, CAMRIG_EVENT_DIAGNOSTIC, 5), 1);
    camrig_snap(scene.world, scene.camera);
    cr_assert_eq(count_in_steps(&scene, CAMRIG_EVENT_DIAGNOSTIC, 5), 0);
    cr_assert(!is_pulled(&scene));
    test_entity(scene.world, "belt", "{'parent': 'hero'}");
    camrig_entity buckle = test_entity(scene.world, "buckle", "{'parent': 'belt', 'tug_proxy': true}");
    cr_assert(is_pulled(&scene));
    assert_ok(scene.world, camrig_destroy(scene.world, buckle.id));
    cr_assert(!is_pulled(&scene));
    rig_close(&scene);
}

Test(tug_fields, a_new_proxy_catches_up_with_the_volumes_that_it_is_in) {
    const char *volumes[] = {"{'radius': 2}", "{'shape': 'host'}"};
    for (int host = 0; host < 2; host++) {
        rig scene = open_scene(AT_ONCE);
        camrig_entity field = add_field(&scene, volumes[host]);
        camrig_entity other = test_entity(scene.world, "other", "{'tug_proxy': true}");
        if (host) {
            assert_ok(scene.world, camrig_report_overlap(scene.world, field, other, true));
        }
        cr_assert(!is_pulled_at(&scene, 9, 0, 0) && !is_pulled(&scene));
        assert_ok(scene.world, camrig_set_target(scene.world, scene.camera, other.id, true));
        test_steps(scene.world, 20, 0.1);
        cr_assert(is_pulled(&scene));
        assert_ok(scene.world, camrig_set_target(scene.world, scene.camera, scene.hero.id, true));
        cr_assert(!is_pulled(&scene));
        rig_close(&scene);
    }
}

Test(tug_fields, a_proxy_under_the_camera_follows_its_desired_pose) {
    rig scene = open_scene(AT_ONCE);
    add_field(&scene, "{'radius': 2}");
    test_set(scene.world, scene.hero.id, "tug_proxy", "false");
    test_entity(scene.world, "nose", "{'parent': 'camera', 'tug_proxy': true}");
    cr_assert(!is_pulled(&scene));
    cr_assert(is_pulled_at(&scene, 0, 5, 0));
    for (int frame = 0; frame < 5; frame++) {
        cr_assert(is_pulled(&scene), "the pull carried its own proxy out of the volume");
    }
    cr_assert(!is_pulled_at(&scene, 0, 0, 0));
    rig_close(&scene);
}
