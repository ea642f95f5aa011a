#include "program.h"

#include <camrig/files.h>
#include <stdio.h>
#include <string.h>

enum { FRAMES = 241 }; /* 4 s at 60 Hz */

TestSuite(import, .init = set_up_scene, .fini = test_leave_folder);

/* It climbs a helix, and tumbles over the vertical and on round. */
static camrig_pose flight(double t) {
    return (camrig_pose){{5 * cos(t), 5 * sin(t), t * t / 4}, camrig_from_euler((camrig_angles){30 * t, -60 * t}, 10)};
}

static void write_film(const char *interpolation, int frames, double frame_time) {
    static float data[FRAMES * 8];
    for (size_t i = 0; i < (size_t)frames; i++) {
        camrig_pose pose = camrig_export_pose((camrig_axes){CAMRIG_Y_UP, 1}, flight((double)i * frame_time));
        camrig_vec3 p = pose.position;
        camrig_quat q = pose.rotation;
        data[i] = (float)((double)i * frame_time);
        memcpy(&data[FRAMES + 3 * i], (float[]){(float)p.x, (float)p.y, (float)p.z}, 3 * sizeof(float));
        memcpy(&data[4 * (FRAMES + i)], (float[]){(float)q.x, (float)q.y, (float)q.z, (float)q.w}, 4 * sizeof(float));
    }
    test_write_bytes("film.bin", data, sizeof data);
    char json[2048];
    (void)snprintf(
        json, sizeof json,
        "{'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], 'nodes': [{'name': 'Crane', 'camera': 0}],"
        " 'cameras': [{'type': 'perspective', 'perspective': {'yfov': 0.7853981634, 'znear': 0.25}}],"
        " 'animations': [{'samplers': [{'input': 0, 'output': 1, 'interpolation': '%s'},"
        " {'input': 0, 'output': 2, 'interpolation': '%s'}],"
        " 'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'translation'}},"
        " {'sampler': 1, 'target': {'node': 0, 'path': 'rotation'}}]}],"
        " 'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': %d, 'type': 'SCALAR'},"
        " {'bufferView': 0, 'byteOffset': %d, 'componentType': 5126, 'count': %d, 'type': 'VEC3'},"
        " {'bufferView': 0, 'byteOffset': %d, 'componentType': 5126, 'count': %d, 'type': 'VEC4'}],"
        " 'bufferViews': [{'buffer': 0, 'byteLength': %zu}], 'buffers': [{'uri': 'film.bin', 'byteLength': %zu}]}",
        interpolation, interpolation, frames, 4 * FRAMES, frames, 16 * FRAMES, frames, sizeof data, sizeof data);
    test_write_json("film.gltf", json);
}

static camrig_world *load_rig(outcome imported, double *keys) {
    test_write("film.camrig", succeeded(imported).out);
    assert_contains(imported.err, "within");
    camrig_world *world = camrig_create_world(NULL);
    camrig_error error = {0};
    camrig_camera camera = camrig_load_rig_file(world, NULL, "film.camrig", &error);
    cr_assert(camrig_is_id(camera.id), "%s: %s", error.place, error.cause);
    assert_ok(world, camrig_get_number(world, camera.id, "body.keys", keys));
    return world;
}

Test(import, a_few_keys_repeat_the_animation_within_the_tolerance) {
    write_film("LINEAR", FRAMES, 1.0 / 60);
    double keys[2];
    camrig_world *worlds[] = {
        load_rig(camrig("import", "film.gltf"), &keys[0]),
        load_rig(camrig("import", "film.gltf", "--tolerance", "0.1", "--axes", "unreal", "--units-per-metre", "100"),
                 &keys[1])};
    assert_at_most(keys[0], 30);
    assert_at_most(keys[1], keys[0] - 5);
    for (int i = 0; i < 2; i++) {
        for (int frame = 0; frame < FRAMES; frame++) {
            test_steps(worlds[i], 1, frame ? 1.0 / 60 : 0);
            camrig_view view = camrig_get_view(worlds[i], 0);
            assert_near_vec3(view.position, flight(frame / 60.0).position, i ? 0.1001 : 0.0051);
            assert_near_rotation(view.rotation, flight(frame / 60.0).rotation, 0.11);
            assert_near(view.lens.fov, 45, 1e-5);
            cr_assert(view.lens.infinite_far && view.lens.near_plane == 0.25 && view.cut == (frame == 0));
        }
        camrig_destroy_world(worlds[i]);
    }
}

Test(import, a_step_becomes_a_cut) {
    write_film("STEP", 3, 1);
    double keys;
    camrig_world *world = load_rig(camrig("import", "film.gltf", "--camera", "Crane"), &keys);
    test_steps(world, 1, 0.005);
    for (int frame = 1; frame < 250; frame++) {
        test_steps(world, 1, 0.01);
        cr_assert_eq(camrig_get_view(world, 0).cut, frame % 100 == 0);
        assert_near_vec3(camrig_get_view(world, 0).position, flight(floor(frame / 100.0)).position, 1e-4);
    }
    camrig_destroy_world(world);
}

Test(import, mistakes_are_named) {
    write_film("LINEAR", 2, 1);
    assert_refused(camrig("import", "film.gltf", "--camera", "Crone"), "Crane");
    assert_refused(camrig("import", "film.gltf", "--tolerance", "0"), "--tolerance");
    assert_refused(camrig("import", "film.gltf", "--angle-tolerance", "-1"), "--angle-tolerance");
    assert_refused(camrig("import", "missing.glb"), "missing.glb");
}
