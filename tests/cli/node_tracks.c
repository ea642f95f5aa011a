#include "cli/scene_file.h"
#include "program.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* An arm 2 units long on a base that is doubled in size and raised by 1. Accessor 0 is the times 0 and 2; 1 moves 4
 * along x; 2 is the same as a cubic that leaves upward; 3 is a quarter turn left; 4 is that turn as shorts. */
static void write_model(const char *sampler, const char *target) {
    const struct {
        float times[2], moves[6], cubic[18], turns[8];
        int16_t short_turns[8];
    } data = {{0, 2},
              {0, 0, 0, 4, 0, 0},
              {9, 9, 9, 0, 0, 0, 0, 3, 0, 0, 0, 0, 4, 0, 0, 9, 9, 9},
              {0, 0, 0, 1, 0, 0.70710678F, 0, 0.70710678F},
              {0, 0, 0, 32767, 0, -23170, 0, -23170}};
    test_write_bytes("arm data.bin", &data, sizeof data);
    char json[2048];
    (void)snprintf(
        json, sizeof json,
        "{'asset': {'version': '2.0'}, 'nodes': [{'matrix': [2,0,0,0, 0,2,0,0, 0,0,2,0, 0,1,0,1], 'children': [1]},"
        " {'name': 'joint', 'children': [2]}, {'name': 'hand', 'translation': [0, 0, 2]}, {'name': 'rock'}],"
        " 'animations': [{'name': 'wave', 'samplers': [{'input': 0, %s}],"
        " 'channels': [{'sampler': 0, 'target': {'node': 1, 'path': '%s'}}]}],"
        " 'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 2, 'type': 'SCALAR'},"
        " {'bufferView': 0, 'byteOffset': 8, 'componentType': 5126, 'count': 2, 'type': 'VEC3'},"
        " {'bufferView': 0, 'byteOffset': 32, 'componentType': 5126, 'count': 6, 'type': 'VEC3'},"
        " {'bufferView': 0, 'byteOffset': 104, 'componentType': 5126, 'count': 2, 'type': 'VEC4'},"
        " {'bufferView': 0, 'byteOffset': 136, 'componentType': 5122, 'count': 2, 'type': 'VEC4', 'normalized': true},"
        " {'bufferView': 0, 'byteOffset': 140, 'componentType': 5126, 'count': 2, 'type': 'VEC3'}],"
        " 'bufferViews': [{'buffer': 0, 'byteLength': 152}], 'buffers': [{'uri': 'arm%%20data.bin', 'byteLength': "
        "152}]}",
        sampler, target);
    test_write_json("arm.gltf", json);
}

/* A camera that rides on the entity, so that the trace is the track. */
static void write_rider(const char *header, const char *track) {
    char json[1024];
    (void)snprintf(json, sizeof json,
                   "{'format': 1, 'duration': 4, %s 'entities': [{'name': 'e', 'track': {%s}}], 'cameras': [{'name':"
                   " 'c', 'target': 'e', 'body': {'type': 'follow', 'offset': [0, 0, 0], 'halflife': 0},"
                   " 'aim': {'type': 'copy_rotation', 'halflife': 0}}]}",
                   header, track);
    test_write_json("rider.json", json);
}

static const char *trace_of(const char *scene) {
    return succeeded(camrig("run", scene, "--fps", "10", "--trace", "-")).out;
}

static camrig_pose pose_at(const char *trace, int frame) {
    for (int i = 0; i <= frame; i++) {
        trace = strchr(trace, '\n') + 1;
    }
    char *at = strstr(trace, ",c,") + 2;
    double n[7];
    for (int i = 0; i < 7; i++) {
        n[i] = strtod(at + 1, &at);
    }
    return (camrig_pose){{n[0], n[1], n[2]}, {n[3], n[4], n[5], n[6]}};
}

static void set_up(void) {
    test_enter_folder();
    write_rider("", "'file': 'arm.gltf', 'node': 'hand'");
}

TestSuite(node_tracks, .init = set_up, .fini = test_leave_folder);

Test(node_tracks, a_turning_parent_swings_the_node_in_an_arc) {
    for (const char *const *turn = (const char *const[]){"'output': 3", "'output': 4", NULL}; *turn; turn++) {
        write_model(*turn, "rotation");
        const char *trace = trace_of("rider.json");
        for (int frame = 0; frame <= 25; frame++) {
            double degrees = fmin(4.5 * frame, 90);
            double angle = degrees * CAMRIG_PI / 180;
            assert_near_vec3(pose_at(trace, frame).position, camrig_v3(4 * sin(angle), -4 * cos(angle), 1), 2e-4);
            assert_near_rotation(pose_at(trace, frame).rotation, camrig_from_angles((camrig_angles){180 + degrees, 0}),
                                 0.02);
        }
    }
}

Test(node_tracks, steps_and_cubics_are_not_taken_for_lines) {
    write_model("'output': 1, 'interpolation': 'STEP'", "translation");
    assert_near(pose_at(trace_of("rider.json"), 19).position.x, 0, 1e-9);
    assert_near(pose_at(trace_of("rider.json"), 20).position.x, 8, 1e-9);
    write_model("'output': 2, 'interpolation': 'CUBICSPLINE'", "translation");
    const char *trace = trace_of("rider.json");
    for (int frame = 0; frame <= 20; frame++) {
        double s = frame / 20.0;
        camrig_vec3 wanted = {8 * (3 * s * s - 2 * s * s * s), -4, 1 + 12 * (s * s * s - 2 * s * s + s)};
        assert_near_vec3(pose_at(trace, frame).position, wanted, 2e-4);
    }
}

Test(node_tracks, it_repeats_and_comes_in_the_axes_of_the_scene) {
    write_model("'output': 1", "translation");
    write_rider("'axes': 'unreal', 'units_per_metre': 100,",
                "'file': 'arm.gltf', 'node': '#2', 'animation': 'wave', 'scale': 0.5, 'repeat': 2, 'front': '-z'");
    const char *trace = trace_of("rider.json");
    assert_near_vec3(pose_at(trace, 10).position, camrig_v3(-200, 200, 50), 1e-6);
    assert_near_vec3(pose_at(trace, 25).position, camrig_v3(-200, 100, 50), 1e-6);
    assert_near_rotation(pose_at(trace, 25).rotation, camrig_identity(), 1e-4);
    assert_contains(succeeded(camrig("run", "rider.json")).out, "first at 2.00 s");
}

Test(node_tracks, a_baked_camera_plays_back_as_a_track) {
    test_write_json("loop.json",
                    "{'format': 1, 'duration': 4, 'entities': [{'name': 'e', 'track': [{'t': 0}, {'t': 2, 'position':"
                    " [3, 4, 5], 'yaw': 150, 'pitch': 40, 'roll': 30}, {'t': 2.3, 'position': [50, 0, 0], 'teleport':"
                    " true}]}], 'cameras': [{'name': 'c', 'target': 'e', 'body': 'follow', 'aim': 'copy_rotation'}]}");
    const char *first = trace_of("loop.json");
    for (int binary = 0; binary < 2; binary++) {
        succeeded(camrig("run", "loop.json", "--fps", "10", "--gltf", binary ? "c.glb" : "c.gltf"));
        write_rider("", binary ? "'file': 'c.glb', 'node': 'view0'" : "'file': 'c.gltf', 'node': 'view0'");
        const char *second = trace_of("rider.json");
        for (int frame = 0; frame <= 40; frame++) {
            assert_near_vec3(pose_at(second, frame).position, pose_at(first, frame).position, 1e-4);
            assert_near_rotation(pose_at(second, frame).rotation, pose_at(first, frame).rotation, 0.02);
        }
    }
}

Test(node_tracks, a_fault_is_named) {
    static const char *const cases[][3] = {
        {"'output': 1", "'file': 'arm.gltf', 'node': 'foot'", "the file has #0, joint, hand, rock"},
        {"'output': 1", "'file': 'arm.gltf', 'node': 'hand', 'animation': 'run'", "the file has wave"},
        {"'output': 1", "'file': 'arm.gltf', 'node': 'rock'", "none moves the node"},
        {"'output': 1", "'file': 'arm.gltf'", "track.node: is missing"},
        {"'output': 1", "'file': 'rider.json', 'node': 'hand'", "is not glTF 2"},
        {"'output': 2", "'file': 'arm.gltf', 'node': 'hand'", "does not match its times"},
        {"'output': 3", "'file': 'arm.gltf', 'node': 'hand'", "accessors[3]: has the wrong type"},
        {"'output': 5", "'file': 'arm.gltf', 'node': 'hand'", "accessors[5]: does not fit"},
        {"'output': 6", "'file': 'arm.gltf', 'node': 'hand'", "has no accessor"},
    };
    for (size_t i = 0; i < CAMRIG_COUNT(cases); i++) {
        write_model(cases[i][0], "translation");
        write_rider("", cases[i][1]);
        assert_refused(camrig("check", "rider.json"), cases[i][2]);
    }
}

Test(node_tracks, its_buffer_is_an_input) {
    write_model("'output': 1", "translation");
    assert_refused(camrig("run", "rider.json", "--trace", "arm data.bin"), "would overwrite");
}

Test(node_tracks, a_damaged_file_is_read_or_refused) {
    test_write_json("still.json", "{'format': 1, 'duration': 0.1, 'cameras': [{}]}");
    succeeded(camrig("run", "still.json", "--gltf", "c.glb"));
    write_rider("", "'file': 'c.glb', 'node': 'view0'");
    unsigned char bytes[2048];
    FILE *stream = fopen("c.glb", "rb");
    size_t size = fread(bytes, 1, sizeof bytes, stream);
    (void)fclose(stream);
    size_t refused = 0;
    for (size_t i = 0; i < 2 * size; i++) {
        unsigned char old = bytes[i / 2];
        bytes[i / 2] = old >= '0' && old <= '8' ? '9' : 0x7F;
        test_write_bytes("c.glb", bytes, i % 2 ? size : i / 2);
        bytes[i / 2] = old;
        cli_scene file;
        camrig_error error = {0};
        bool read = cli_open_scene("rider.json", &file, &error) == CAMRIG_OK;
        cr_assert(read ? i % 2 == 1 : error.cause[0] != 0, "at byte %zu", i / 2);
        refused += !read;
        cli_close_scene(&file);
    }
    cr_assert(refused > size && refused < 2 * size);
}
