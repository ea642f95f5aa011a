/* What a glTF file offers to a scene. It opens no buffer, so it can say which ones are needed. */
#include "animations.h"
#include "buffers.h"
#include "names.h"

#include <camrig/tree.h>

#include <stdlib.h>

/* glTF demands that times state their range. */
static double stated_duration(const gltf_file *file, const camrig_value *animation) {
    double duration = 0;
    for (size_t i = 0; i < gltf_count(animation, "samplers"); i++) {
        const camrig_value *input = camrig_member(gltf_at(animation, "samplers", i), "input");
        const camrig_value *end = gltf_at(gltf_item(file->json, "accessors", input), "max", 0);
        duration = camrig_max(duration, end ? end->number : 0);
    }
    return duration;
}

static void put_node(const gltf_file *file, size_t node, const gltf_role *roles, camrig_value *tree,
                     camrig_value *nodes) {
    camrig_value *item = NULL;
    camrig_value *rivals = NULL;
    double duration = 0;
    for (size_t i = 0; i < gltf_count(file->json, "animations"); i++) {
        if (roles[i] != GLTF_IDLE && !item) {
            item = camrig_put_map(tree, nodes, NULL);
            rivals = camrig_put_list(tree, item, "animations");
        }
        if (roles[i] != GLTF_IDLE) {
            duration = camrig_max(duration, stated_duration(file, gltf_at(file->json, "animations", i)));
        }
        if (roles[i] == GLTF_RIVAL) {
            camrig_name name = gltf_name_of(file, "animations", i);
            camrig_put_text(tree, rivals, NULL, name.text);
        }
    }
    if (item) {
        camrig_name name = gltf_name_of(file, "nodes", node);
        bool is_camera = camrig_member(gltf_at(file->json, "nodes", node), "camera") != NULL;
        camrig_put_text(tree, item, "name", name.text);
        camrig_put_bool(tree, item, "camera", is_camera);
        camrig_put_number(tree, item, "duration", duration);
    }
}

static bool put_nodes(const gltf_file *file, camrig_value *tree) {
    camrig_value *nodes = camrig_put_list(tree, tree, "nodes");
    size_t count = gltf_count(file->json, "animations") ? gltf_count(file->json, "nodes") : 0;
    gltf_chain *chain = malloc(sizeof *chain);
    bool put = chain || reader_out_of_memory(file->error);
    for (size_t i = 0; chain && put && i < count; i++) {
        gltf_role *roles = gltf_open_chain(file, i, false, chain) ? gltf_find_roles(file, chain, GLTF_NONE) : NULL;
        put = roles != NULL;
        if (roles) {
            put_node(file, i, roles, tree, nodes);
        }
        free(roles);
    }
    free(chain);
    return put;
}

/* A fallback for compressed data is never opened. */
static void put_buffers(const gltf_file *file, camrig_value *tree) {
    camrig_value *names = camrig_put_list(tree, tree, "buffers");
    for (size_t i = 0; i < gltf_count(file->json, "buffers"); i++) {
        const camrig_value *buffer = gltf_at(file->json, "buffers", i);
        reader_path name;
        if (gltf_buffer_file_name(buffer, &name) && !gltf_extension(buffer, "EXT_meshopt_compression")) {
            camrig_put_text(tree, names, NULL, name.text);
        }
    }
}

static camrig_value *outline_file(const gltf_file *file) {
    camrig_value *tree = camrig_create_tree(camrig_default_allocator());
    camrig_put_bool(tree, tree, "hasMeshes", gltf_count(file->json, "meshes") > 0);
    put_buffers(file, tree);
    if (!put_nodes(file, tree)) {
        camrig_free_tree(tree);
        return NULL;
    }
    tree = camrig_finish_tree(tree);
    return tree || reader_out_of_memory(file->error) ? tree : NULL;
}

camrig_value *read_gltf_outline(const reader_files *files, const char *path, camrig_error *error) {
    reader_source source = {.files = files, .path = path, .error = error};
    gltf_file file = {0};
    bool open = reader_open(&source, READER_MAX_MODEL_BYTES) && gltf_open(&file, &source);
    camrig_value *tree = open ? outline_file(&file) : NULL;
    gltf_close(&file);
    reader_close(&source, tree != NULL);
    return tree;
}
