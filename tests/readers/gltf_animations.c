#include "levels.h"

#include <stdio.h>

TestSuite(gltf_animations, .init = test_enter_folder, .fini = test_leave_folder);

#define CHANNEL(name, output, target)                                                                                  \
    "{'name': '" name "', 'samplers': [{'input': 0, 'output': " #output "}],"                                          \
    " 'channels': [{'sampler': 0, 'target': " target "}]}"
#define MOVE(name, output, node) CHANNEL(name, output, "{'node': " #node ", 'path': 'translation'}")
#define POINT(name, output, pointer)                                                                                   \
    CHANNEL(name, output, "{'path': 'pointer', 'extensions': {'KHR_animation_pointer': {'pointer': '" pointer "'}}}")

/* A camera on a dolly. Over 2 s, output 1 goes 10 along x, 2 goes 5 up, and 3 widens the lens. */
static camrig_error read_shot(const char *animations, const char *chosen, reader_shot *shot) {
    const float data[] = {0, 2, 0, 0, 0, 10, 0, 0, 0, 0, 0, 0, 5, 0, 0.5F, 1};
    char json[2048];
    (void)snprintf(json, sizeof json,
                   "{'asset': {'version': '2.0'}, 'nodes': [{'children': [1]}, {'name': 'Cam', 'camera': 0}],"
                   " 'cameras': [{'type': 'perspective', 'perspective': {'yfov': 0.25, 'znear': 0.5}}],"
                   " 'animations': [%s], 'bufferViews': [{'buffer': 0, 'byteLength': 64}], 'accessors': ["
                   "{'bufferView': 0, 'componentType': 5126, 'count': 2, 'type': 'SCALAR'},"
                   "{'bufferView': 0, 'byteOffset': 8, 'componentType': 5126, 'count': 2, 'type': 'VEC3'},"
                   "{'bufferView': 0, 'byteOffset': 32, 'componentType': 5126, 'count': 2, 'type': 'VEC3'},"
                   "{'bufferView': 0, 'byteOffset': 56, 'componentType': 5126, 'count': 2, 'type': 'SCALAR'}],"
                   " 'buffers': [{'uri': 'dolly.bin'}]}",
                   animations);
    test_write_json("dolly.gltf", json);
    test_write_bytes("dolly.bin", data, sizeof data);
    sim_node_track wanted = {.repeat = 1, .scale = 1};
    (void)snprintf(wanted.animation.text, sizeof wanted.animation.text, "%s", chosen);
    reader_files files = cli_disk_files();
    camrig_error error = {0};
    read_gltf_shot(&files, "dolly.gltf", &wanted, camrig_default_axes(), shot, &error);
    return error;
}

static void assert_ends_at(const char *animations, const char *chosen, camrig_vec3 wanted) {
    reader_shot shot;
    camrig_error error = read_shot(animations, chosen, &shot);
    cr_assert_eq(error.code, CAMRIG_OK, "%s", error.cause);
    assert_near_vec3(shot.keys.items[shot.keys.count - 1].position, wanted, 1e-9);
    reader_free_shot(&shot);
}

Test(gltf_animations, those_of_different_nodes_play_together) {
    assert_ends_at(MOVE("roll", 1, 0) "," MOVE("rise", 2, 1), "", camrig_v3(10, 0, 5));
    assert_ends_at(MOVE("roll", 1, 0) "," POINT("rise", 2, "/nodes/1/translation"), "", camrig_v3(10, 0, 5));
}

Test(gltf_animations, of_those_that_share_a_node_one_must_be_named) {
    const char *takes = MOVE("roll", 1, 0) "," MOVE("rise", 2, 1) "," MOVE("slide", 1, 1);
    assert_ends_at(takes, "rise", camrig_v3(10, 0, 5));
    assert_ends_at(takes, "slide", camrig_v3(20, 0, 0));
    reader_shot shot;
    assert_contains(read_shot(takes, "", &shot).cause, "one of rise, slide");
    reader_free_shot(&shot);
}

Test(gltf_animations, a_shot_has_its_lens_at_rest_or_animated) {
    reader_shot shot;
    cr_assert_eq(read_shot("", "", &shot).code, CAMRIG_OK);
    cr_assert(shot.keys.count == 1 && shot.near_plane == 0.5 && isinf(shot.far_plane) && !shot.orthographic);
    cr_assert_str_eq(shot.name.text, "Cam");
    assert_near(shot.lenses[0].fov, 45 / CAMRIG_PI, 1e-9);
    reader_free_shot(&shot);
    cr_assert_eq(read_shot(MOVE("rise", 2, 1) "," POINT("zoom", 3, "/cameras/0/perspective/yfov"), "", &shot).code,
                 CAMRIG_OK);
    assert_near(shot.lenses[0].fov, 90 / CAMRIG_PI, 1e-9);
    assert_near(shot.lenses[shot.keys.count - 1].fov, 180 / CAMRIG_PI, 1e-9);
    reader_free_shot(&shot);
}
