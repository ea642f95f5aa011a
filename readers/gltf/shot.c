/* A glTF camera, with its motion and its lens. */
#include "names.h"
#include "track.h"

#include <stdlib.h>

static const camrig_value *camera_of(const gltf_file *file, size_t node) {
    return gltf_item(file->json, "cameras", camrig_member(gltf_at(file->json, "nodes", node), "camera"));
}

/* Some exporters put a camera on a child of its object, to turn it. `within` may be GLTF_NONE, for the whole file. */
static size_t find_only_camera(const gltf_file *file, size_t within) {
    gltf_name_list names = {""};
    size_t found = GLTF_NONE;
    size_t count = 0;
    for (size_t i = 0; i < gltf_count(file->json, "nodes"); i++) {
        if (camera_of(file, i) && (within == GLTF_NONE || file->parents[i] == within)) {
            gltf_list_name(&names, gltf_at(file->json, "nodes", i), i);
            found = i;
            count++;
        }
    }
    if (count > 1) {
        camrig_fail(file->error, CAMRIG_INVALID, "nodes", "several have a camera; name one of %s", names.text);
    } else if (count == 0 && within != GLTF_NONE) {
        gltf_fail_at(file, "nodes", within, "has no camera");
    } else if (count == 0) {
        gltf_fail(file, "nodes", "none has a camera; export the file with its cameras");
    }
    return count == 1 ? found : GLTF_NONE;
}

static size_t find_camera(const gltf_file *file, const char *name) {
    if (!name[0]) {
        return find_only_camera(file, GLTF_NONE);
    }
    size_t node = gltf_find_named(file, "nodes", name);
    return node == GLTF_NONE || camera_of(file, node) ? node : find_only_camera(file, node);
}

static bool read_shot(gltf_file *file, const sim_track_request *request, reader_shot *shot) {
    size_t node = find_camera(file, request->node->node.text);
    if (node == GLTF_NONE) {
        return false;
    }
    const camrig_value *camera = camera_of(file, node);
    double units = request->node->scale * request->axes.units_per_metre;
    shot->name = gltf_name_of(file, "nodes", node);
    shot->orthographic = gltf_has_text(camera, "type", "orthographic");
    const camrig_value *lens = camrig_member(camera, shot->orthographic ? "orthographic" : "perspective");
    if (gltf_number_of(lens, shot->orthographic ? "ymag" : "yfov", 0) == 0) {
        return gltf_fail_at(file, "nodes", node, "its camera has no yfov or ymag");
    }
    shot->near_plane = gltf_number_of(lens, "znear", 0) * units;
    shot->far_plane = gltf_number_of(lens, "zfar", INFINITY) * units;
    shot->aspect = shot->orthographic ? fabs(gltf_number_of(lens, "xmag", 0) / gltf_number_of(lens, "ymag", 1))
                                      : gltf_number_of(lens, "aspectRatio", 0);
    return gltf_read_keys(file, node, request, &shot->keys, &shot->lenses);
}

camrig_result read_gltf_shot(const reader_files *files, const char *path, const sim_node_track *wanted,
                             camrig_axes axes, reader_shot *shot, camrig_error *error) {
    reader_source source = {.files = files, .path = path, .error = error};
    gltf_file file = {0};
    *shot = (reader_shot){0};
    bool read = reader_open(&source, READER_MAX_MODEL_BYTES) && gltf_open(&file, &source) &&
                read_shot(&file, &(sim_track_request){.node = wanted, .axes = axes}, shot);
    gltf_close(&file);
    return reader_close(&source, read);
}

void reader_free_shot(reader_shot *shot) {
    free(shot->keys.items);
    free(shot->lenses);
    *shot = (reader_shot){0};
}
