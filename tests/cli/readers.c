#include "program.h"

#include <stdio.h>

TestSuite(readers, .init = test_enter_folder, .fini = test_leave_folder);

static void assert_clearance(const char *level, const char *wanted) {
    char scene[256];
    (void)snprintf(scene, sizeof scene,
                   "{'format': 1, 'duration': 0, 'level': %s, 'cameras': [{'position': [0.2, 0.2, 10]}]}", level);
    test_write_json("scene.json", scene);
    assert_contains(succeeded(camrig("run", "scene.json")).out, wanted);
}

Test(readers, an_obj_level_is_y_up_and_takes_a_scale) {
    test_write("floor.OBJ",
               "\xEF\xBB\xBFv -1 1 -1\r\nv 1 1 -1\r\nv 1 1 1\r\nv -1 1 1\r\nmtllib gone.mtl\r\nf 1 2 3 4\r\nl 1 3\r\n");
    assert_clearance("'floor.OBJ'", "9.000 m");
    assert_clearance("{'file': 'floor.OBJ', 'scale': 4}", "6.000 m");
    assert_clearance("{'file': 'floor.OBJ', 'axes': 'z_up'}", "9.035 m");
}

static void write_gltf_level(const char *more) {
    test_write_bytes("the floor.bin", (float[]){-5, 1, 5, 5, 1, 5, 0, 1, -5}, 9 * sizeof(float));
    char json[1024];
    (void)snprintf(
        json, sizeof json,
        "{%s 'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [0]}],"
        "'nodes': [{'scale': [2, 2, 2], 'children': [1, 2]}, {'mesh': 0}, {'mesh': 0, 'translation': [0, 2, 0]}],"
        "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}],"
        "'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3'}],"
        "'bufferViews': [{'buffer': 0, 'byteLength': 36}], 'buffers': [{'uri': 'the%%20floor.bin', 'byteLength': 36}]}",
        more);
    test_write_json("floor.gltf", json);
}

Test(readers, a_gltf_level_is_where_its_nodes_put_it_and_its_buffer_is_an_input) {
    write_gltf_level("'extensionsRequired': ['KHR_texture_transform'],");
    assert_clearance("'floor.gltf'", "4.000 m");
    succeeded(camrig("check", "floor.gltf"));
    assert_refused(camrig("run", "scene.json", "--trace", "the floor.bin"), "would overwrite");
}

Test(readers, a_level_without_triangles_is_refused) {
    test_write("points.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nl 1 2 3\n");
    test_write("broken.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n");
    test_write("empty.glb", "");
    assert_refused(camrig("check", "points.obj"), "points.obj: has no triangles");
    assert_refused(camrig("check", "broken.obj"), "broken.obj: line 4");
    assert_refused(camrig("check", "empty.glb"), "empty.glb: is empty");
}

Test(readers, a_skipped_rotation_column_is_warned_of) {
    test_write_json("scene.json", "{'format': 1, 'duration': 0, 'entities': [{'name': 'a', 'track': 'walk.csv'}]}");
    test_write("walk.csv", "t,x,y,z,heading\n0,0,0,0,90\n");
    const char *warning = "walk.csv: line 1: the column \"heading\"";
    assert_contains(succeeded(camrig("run", "scene.json")).err, warning);
    assert_contains(succeeded(camrig("check", "scene.json")).err, warning);
    cr_assert_eq(camrig("check", "--strict", "walk.csv").status, 1);
}
