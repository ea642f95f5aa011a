#include "cli/readers.h"
#include "program.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

TestSuite(readers, .init = test_enter_folder, .fini = test_leave_folder);

Test(readers, a_track_reads_the_same_however_it_was_saved) {
    static const char *const forms[] = {
        "t,x,y,z,yaw\n0,0,0,0,0\n1.5,2.25,-1,0,90\n",
        "\xEF\xBB\xBFT,X,Y,Z,Yaw\r\n0,0,0,0,0\r\n\r\n,,,,\r\n1.5,2.25,-1,0,90",
        "t,x,y,z,yaw\r0,0,0,0,0\r1.5,2.25,-1,0,90\r",
        "sep=;\nt;x;y;z;yaw;\n0;0;0;0;0;\n1,5;2,25;\u22121;0;90;\n",
        "Walk \"one\", take 2\n\nyaw\tx\ty\tz\ttime\n\t0\t0\t0\t0\n9E1\t2.25\t-1\t0\t1.5\n",
        "\"\",\"t\",\"x\",\"y\",\"z\",\"yaw\",\"note\"\n1, 0, 0, 0, 0, 0,\"a, b\nc\"\n2,\"1.5\",+2.25,-1,0,90\n",
    };
    for (size_t i = 0; i < CAMRIG_COUNT(forms); i++) {
        sim_keys keys = {0};
        camrig_error error = {0};
        cli_parse_csv_track(forms[i], strlen(forms[i]), &(sim_key){.pitch = 7}, &keys, &error);
        cr_assert(error.code == CAMRIG_OK && keys.count == 2, "%s: %s: %s", forms[i], error.place, error.cause);
        sim_key key = keys.items[1];
        cr_assert(key.t == 1.5 && key.yaw == 90 && key.pitch == 7 && keys.items[0].yaw == 0, "%s", forms[i]);
        assert_near_vec3(key.position, camrig_v3(2.25, -1, 0), 0);
        free(keys.items);
    }
}

Test(readers, a_doubtful_track_is_refused_with_its_line) {
    static const char *const cases[][3] = {
        {"", "line 1", "no header"},
        {"0,0,0,0\n", "line 1", "no header"},
        {"t,x,y,z\n", "line 1", "no rows"},
        {"t,x,y,z,x\n0,0,0,0,0\n", "line 1", "twice"},
        {"title\nt,x,y,z,yaw (rad)\n0,0,0,0,0\n", "line 2", "\"yaw\"?"},
        {"t,x,y,z,pich\n0,0,0,0,0\n", "line 1", "\"pitch\"?"},
        {"t,x,y,z\n0,0,0,0\n\n1,5,2,0,0\n", "line 4", "more cells"},
        {"t,x,y,z\n0,0,,0\n", "line 2", "no value for y"},
        {"t,x,y,z\n0,nan,0,0\n", "line 2", "not a number"},
        {"t,x,y,z\n0,1e99,0,0\n", "line 2", "beyond"},
        {"t;x;y;z\n0,5;0;0;0\n1;1.234;0;0\n", "line 3", "decimal mark"},
        {"t,x,y,z\n1,0,0,0\n0,0,0,0\n", "line 3", "goes back"},
        {"t,x,y,z\n0,0,0,\"0\n", "line 2", "quotation mark"},
        {"t,x,y,z,teleport\n0,0,0,0,2\n", "line 2", "teleport"},
    };
    for (size_t i = 0; i < CAMRIG_COUNT(cases); i++) {
        sim_keys keys = {0};
        camrig_error error = {0};
        cli_parse_csv_track(cases[i][0], strlen(cases[i][0]), &(sim_key){0}, &keys, &error);
        cr_assert_str_eq(error.place, cases[i][1], "%s: %s: %s", cases[i][0], error.place, error.cause);
        assert_contains(error.cause, cases[i][2]);
        free(keys.items);
    }
}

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

Test(readers, a_gltf_level_that_would_be_misread_is_refused) {
    write_gltf_level("'extensionsRequired': ['KHR_mesh_quantization'],");
    assert_refused(camrig("check", "floor.gltf"), "KHR_mesh_quantization");
    write_gltf_level("'extensionsUsed': ['EXT_mesh_gpu_instancing'],");
    assert_refused(camrig("check", "floor.gltf"), "EXT_mesh_gpu_instancing");
}

Test(readers, a_level_without_triangles_is_refused) {
    test_write("points.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nl 1 2 3\n");
    test_write("broken.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n");
    test_write("empty.glb", "");
    assert_refused(camrig("check", "points.obj"), "points.obj: has no triangles");
    assert_refused(camrig("check", "broken.obj"), "broken.obj: cannot be read");
    assert_refused(camrig("check", "empty.glb"), "empty.glb: cannot be read");
}
