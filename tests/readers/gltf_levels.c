#include "levels.h"

#include <camrig/json.h>

#include <meshoptimizer.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

TestSuite(gltf_levels, .init = test_enter_folder, .fini = test_leave_folder);

/* A wall of 1 by 1 as a strip, and what may move it. */
static const struct {
    float corners[12], weights[16], inverse_bind[16], offsets[12], places[6], sparse_value[3];
    int16_t quantised[16];
    uint8_t joints[16], fan[4], sparse_place[4];
} data = {{0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0},
          {1, 0, 0, 0, 1, 0, 0, 0, 0.5F, 0.5F, 0, 0, 0.5F, 0.5F, 0, 0},
          {100, 0, 0, 0, 0, 100, 0, 0, 0, 0, 100, 0, 0, 0, 0, 1},
          {0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 4, 0},
          {0, 0, 0, 0, 0, 3},
          {1, 3, 0},
          {0, 0, 0, 0, 32767, 0, 0, 0, 0, 32767, 0, 0, 32767, 32767, 0, 0},
          {0},
          {0, 1, 3, 2},
          {3}};

#define FLOATS(offset, count, type)                                                                                    \
    "{'bufferView': 0, 'byteOffset': " #offset ", 'componentType': 5126, 'count': " #count ", 'type': '" #type "'}"
#define STRIP(position) "'mode': 5, 'attributes': {'POSITION': " #position "}"

/* `more` comes last, so that it may replace a key. */
static void write_level(const char *nodes, const char *primitive, const char *more) {
    static const char accessors[] = FLOATS(0, 4, VEC3) "," FLOATS(48, 4, VEC4) "," FLOATS(112, 1, MAT4) "," //
        FLOATS(176, 4, VEC3) "," FLOATS(
            224, 2, VEC3) ","
                          "{'bufferView': 1, 'componentType': 5122, 'normalized': true, 'count': 4, 'type': 'VEC3'},"
                          "{'bufferView': 0, 'byteOffset': 292, 'componentType': 5121, 'count': 4, 'type': 'VEC4'},"
                          "{'bufferView': 0, 'byteOffset': 308, 'componentType': 5121, 'count': 4, 'type': 'SCALAR'},"
                          "{'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'VEC3', 'sparse': {'count': 1, "
                          "'indices':"
                          " {'bufferView': 0, 'byteOffset': 312, 'componentType': 5121}, 'values': {'bufferView': 0, "
                          "'byteOffset': 248}}},"
                          "{'componentType': 5126, 'count': 40000000, 'type': 'VEC3'}";
    char json[4096];
    (void)snprintf(json, sizeof json,
                   "\xEF\xBB\xBF{'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], 'nodes': [%s],"
                   " 'meshes': [{'weights': [0.25], 'primitives': [{%s}]}], 'accessors': [%s],"
                   " 'bufferViews': [{'buffer': 0, 'byteLength': 316},"
                   " {'buffer': 0, 'byteOffset': 260, 'byteLength': 32, 'byteStride': 8}],"
                   " 'buffers': [{'uri': 'wall.bin', 'byteLength': 316}]%s}",
                   nodes, primitive, accessors, more);
    test_write_json("wall.gltf", json);
    test_write_bytes("wall.bin", &data, sizeof data);
}

static void assert_wall(double area, camrig_vec3 high) {
    level_measures level = measure_level("wall.gltf");
    assert_near_vec3(level.facing, camrig_v3(0, 0, area), 1e-5);
    assert_near_vec3(level.high, high, 1e-5);
}

Test(gltf_levels, each_way_to_store_a_wall_gives_that_wall) {
    static const char *const primitives[] = {STRIP(0), STRIP(5),
                                             "'mode': 6, 'indices': 7, 'attributes': {'POSITION': 0}"};
    for (size_t i = 0; i < CAMRIG_COUNT(primitives); i++) {
        write_level("{'mesh': 0, 'scale': [2, 1, 1]}, {'mesh': 0, 'translation': [9, 9, 9]}", primitives[i],
                    ", 'extensionsRequired': ['KHR_mesh_quantization', 'KHR_texture_basisu']");
        assert_wall(2, camrig_v3(2, 1, 0));
    }
    write_level("{'mesh': 0}", STRIP(8), "");
    assert_wall(2, camrig_v3(1, 3, 0));
}

Test(gltf_levels, joints_place_a_skinned_mesh) {
    write_level(
        "{'scale': [0.01, 0.01, 0.01], 'children': [1, 2]}, {'mesh': 0, 'skin': 0}, {'translation': [0, 0, 200]}",
        "'mode': 5, 'attributes': {'POSITION': 0, 'JOINTS_0': 6, 'WEIGHTS_0': 1}",
        ", 'skins': [{'joints': [2], 'inverseBindMatrices': 2}]");
    assert_wall(1, camrig_v3(1, 1, 2));
}

Test(gltf_levels, morph_weights_come_from_the_node_or_else_the_mesh) {
    write_level("{'mesh': 0}", STRIP(0) ", 'targets': [{'POSITION': 3}]", "");
    assert_wall(2, camrig_v3(1, 2, 0));
    write_level("{'mesh': 0, 'weights': [1]}", STRIP(0) ", 'targets': [{'POSITION': 3}]", "");
    assert_wall(5, camrig_v3(1, 5, 0));
}

#define INSTANCED(accessor) "'extensions': {'EXT_mesh_gpu_instancing': {'attributes': {'TRANSLATION': " #accessor "}}}"

Test(gltf_levels, instances_are_placed_within_their_node) {
    write_level("{'mesh': 0, 'scale': [1, 1, 2], " INSTANCED(4) "}", STRIP(0), "");
    assert_wall(2, camrig_v3(1, 1, 6));
}

Test(gltf_levels, meshopt_data_is_unpacked) {
    unsigned char packed[512];
    size_t size = meshopt_encodeVertexBuffer(packed, sizeof packed, data.corners, 4, 12);
    char views[512];
    (void)snprintf(views, sizeof views,
                   ", 'buffers': [{'uri': 'packed.bin'}, {}], 'bufferViews': [{'buffer': 1, 'byteLength': 48,"
                   " 'extensions': {'EXT_meshopt_compression': {'buffer': 0, 'byteLength': %zu, 'byteStride': 12,"
                   " 'count': 4, 'mode': 'ATTRIBUTES'}}}]",
                   size);
    write_level("{'mesh': 0}", STRIP(0), views);
    test_write_bytes("packed.bin", packed, size);
    assert_wall(1, camrig_v3(1, 1, 0));
    packed[0] ^= 0xFFU;
    test_write_bytes("packed.bin", packed, size);
    assert_contains(level_refusal("wall.gltf").cause, "meshopt data is damaged");
}

Test(gltf_levels, a_file_may_be_larger_than_a_scene_may) {
    write_level("{'mesh': 0}", STRIP(5), "");
    FILE *file = fopen("wall.gltf", "a");
    fprintf(file, "%*s", (int)CAMRIG_MAX_JSON_BYTES, "");
    (void)fclose(file);
    assert_wall(1, camrig_v3(1, 1, 0));
}

Test(gltf_levels, a_fault_is_named) {
    static const struct {
        const char *nodes, *primitive, *more, *place, *cause;
    } cases[] = {
        {"{'mesh': 0}", STRIP(0), ", 'extensionsRequired': ['CESIUM_RTC']", "extensionsRequired", "CESIUM_RTC"},
        {"{'mesh': 0}", STRIP(0), ", 'buffers': [{'uri': 'gone.bin'}]", "buffers[0]", "gone.bin"},
        {"{'mesh': 0}", STRIP(0), ", 'buffers': [{'uri': '.'}]", "buffers[0]", "is not a file"},
        {"{'mesh': 0}", STRIP(0), ", 'scene': 1", "scene", "not there"},
        {"{'mesh': 0}", STRIP(1), "", "accessors[1]", "wrong type"},
        {"{'mesh': 0}", "'indices': 7, 'attributes': {'POSITION': 4}", "", "meshes[0]", "names a vertex"},
        {"{'mesh': 0}", STRIP(0) ", 'targets': [{'POSITION': 4}]", "", "accessors[4]", "too few"},
        {"{'mesh': 1}", STRIP(0), "", "nodes[0]", "names a mesh"},
        {"{'mesh': 0, 'scale': 2}", STRIP(0), "", "nodes[0]", "list of numbers"},
        {"{'children': [1]}, {'children': [0]}", STRIP(0), "", "nodes[0]", "own ancestor"},
        {"{'mesh': 0, " INSTANCED(9) "}", STRIP(0), "", "", "limit of 50000000 triangles"},
        {"{'mesh': 0}",
         STRIP(0) ", 'extensions': {'KHR_draco_mesh_compression': {'bufferView': 1, 'attributes':"
                  " {'POSITION': 0}}}",
         "", "bufferViews[1]", "Draco data is damaged"},
    };
    for (size_t i = 0; i < CAMRIG_COUNT(cases); i++) {
        write_level(cases[i].nodes, cases[i].primitive, cases[i].more);
        camrig_error error = level_refusal("wall.gltf");
        assert_contains(error.cause, cases[i].cause);
        cr_assert_str_eq(error.place, cases[i].place, "%s", error.cause);
    }
}

/* Made from floor.obj by gltfpack and by Draco's encoder. */
Test(gltf_levels, a_packed_floor_is_the_plain_one) {
    static const char *const paths[] = {CAMRIG_SOURCE_DIR "/fuzz/seeds/floor.obj",
                                        CAMRIG_SOURCE_DIR "/fuzz/seeds/floor_meshopt.glb",
                                        CAMRIG_SOURCE_DIR "/fuzz/seeds/floor_draco.glb"};
    for (size_t i = 0; i < CAMRIG_COUNT(paths); i++) {
        level_measures level = measure_level(paths[i]);
        assert_near(level.area, 5, 1e-3);
        assert_near_vec3(level.facing, camrig_v3(0, 3, 2), 1e-3);
    }
}
