/* A glTF file's default scene at rest, with its skins, morph weights and instances. */
#include "accessor.h"
#include "primitive.h"
#include "readers/mesh.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    gltf_transform transform; /* to the file's space */
    bool is_shown;
} placed_node;

typedef struct {
    gltf_file file;
    placed_node *nodes;
    size_t node_count;
    sim_mesh *mesh;
} level_job;

/* By part of its name: those that are read, then those that move no vertex. */
static bool is_understood(const char *extension) {
    static const char *const known[] = {"KHR_mesh_quantization",
                                        "_meshopt_compression",
                                        "KHR_draco_mesh_compression",
                                        "EXT_mesh_gpu_instancing",
                                        "material",
                                        "texture",
                                        "light",
                                        "technique",
                                        "animation",
                                        "visibility",
                                        "xmp"};
    for (size_t i = 0; i < CAMRIG_COUNT(known); i++) {
        if (strstr(extension, known[i])) {
            return true;
        }
    }
    return false;
}

static bool check_extensions(const gltf_file *file) {
    for (size_t i = 0; i < gltf_count(file->json, "extensionsRequired"); i++) {
        const camrig_value *name = gltf_at(file->json, "extensionsRequired", i);
        if (name->kind == CAMRIG_VALUE_TEXT && !is_understood(name->text)) {
            camrig_fail(file->error, CAMRIG_INVALID, "extensionsRequired",
                        "%.100s cannot be read; export the level without it", name->text);
            return false;
        }
    }
    return true;
}

/* A file without scenes shows all its nodes. */
static bool mark_roots(const level_job *job) {
    const camrig_value *json = job->file.json;
    const camrig_value *scene = gltf_at(json, "scenes", (size_t)gltf_size(json, "scene", 0));
    if (!scene && gltf_count(json, "scenes") > 0) {
        return gltf_fail(&job->file, "scene", "names a scene that is not there");
    }
    for (size_t i = 0; i < (scene ? gltf_count(scene, "nodes") : job->node_count); i++) {
        size_t root = scene ? gltf_index(gltf_at(scene, "nodes", i)) : i;
        if (root >= job->node_count) {
            return gltf_fail(&job->file, "scenes", "the scene names a node that is not there");
        }
        job->nodes[root].is_shown = true;
    }
    return true;
}

static bool place_node(const level_job *job, size_t index) {
    gltf_placement placement;
    if (!gltf_read_placement(&job->file, index, &placement)) {
        return false;
    }
    placed_node *node = &job->nodes[index];
    size_t parent = job->file.parents[index];
    node->transform = gltf_from_placement(&placement);
    if (parent != GLTF_NONE) {
        node->transform = gltf_compose(&job->nodes[parent].transform, &node->transform);
        node->is_shown |= job->nodes[parent].is_shown;
    }
    return true;
}

/* Parents come before their children. A queue takes the place of recursion, so the tree may be of any depth. */
static bool place_nodes(const level_job *job) {
    size_t *queue = calloc(job->node_count + 1, sizeof *queue);
    if (!queue) {
        return reader_out_of_memory(job->file.error);
    }
    size_t count = 0;
    for (size_t i = 0; i < job->node_count; i++) {
        queue[count] = i;
        count += job->file.parents[i] == GLTF_NONE;
    }
    bool placed = true;
    for (size_t i = 0; i < count && placed; i++) {
        const camrig_value *node = gltf_at(job->file.json, "nodes", queue[i]);
        placed = place_node(job, queue[i]);
        for (size_t k = 0; k < gltf_count(node, "children"); k++) {
            queue[count++] = gltf_index(gltf_at(node, "children", k));
        }
    }
    free(queue);
    return placed;
}

static const camrig_value *instance_attribute(const camrig_value *node, int property) {
    static const char *const names[GLTF_PROPERTY_COUNT] = {"TRANSLATION", "ROTATION", "SCALE"};
    return camrig_member(camrig_member(gltf_extension(node, "EXT_mesh_gpu_instancing"), "attributes"), names[property]);
}

static size_t count_instances(const gltf_file *file, const camrig_value *node) {
    uint64_t count = 1;
    for (int i = 0; i < GLTF_PROPERTY_COUNT; i++) {
        count = gltf_size(gltf_item(file->json, "accessors", instance_attribute(node, i)), "count", count);
    }
    return (size_t)count;
}

static gltf_tally tally_mesh(const gltf_file *file, const camrig_value *mesh) {
    gltf_tally sum = {0, 0};
    for (size_t i = 0; i < gltf_count(mesh, "primitives"); i++) {
        gltf_tally part = gltf_tally_primitive(file, gltf_at(mesh, "primitives", i));
        sum = (gltf_tally){sum.vertices + part.vertices, sum.triangles + part.triangles};
    }
    return sum;
}

/* A small file can repeat a mesh without end, so the size is checked before anything is built. */
static bool check_size(const level_job *job) {
    const gltf_file *file = &job->file;
    gltf_tally sum = {0, 0};
    for (size_t i = 0; i < job->node_count; i++) {
        const camrig_value *node = gltf_at(file->json, "nodes", i);
        gltf_tally mesh = tally_mesh(file, gltf_item(file->json, "meshes", camrig_member(node, "mesh")));
        double copies = job->nodes[i].is_shown ? (double)count_instances(file, node) : 0;
        sum = (gltf_tally){sum.vertices + copies * mesh.vertices, sum.triangles + copies * mesh.triangles};
    }
    return reader_check_mesh_size(sum.vertices, sum.triangles, file->error);
}

static bool read_joints(level_job *job, size_t skin_index, gltf_transform *joints) {
    const camrig_value *skin = gltf_at(job->file.json, "skins", skin_index);
    size_t count = gltf_count(skin, "joints");
    gltf_accessor inverses;
    if (!gltf_open_optional(&job->file, camrig_member(skin, "inverseBindMatrices"), 16, count, &inverses)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        size_t node = gltf_index(gltf_at(skin, "joints", i));
        if (node >= job->node_count) {
            return gltf_fail_at(&job->file, "skins", skin_index, "names a joint that is not there");
        }
        double matrix[16];
        for (size_t k = 0; k < 16 && inverses.count; k++) {
            matrix[k] = gltf_number(&inverses, i, k);
        }
        gltf_transform inverse = inverses.count ? gltf_from_matrix(matrix) : gltf_unmoved().matrix;
        joints[i] = gltf_compose(&job->nodes[node].transform, &inverse);
    }
    return true;
}

static bool add_instances(level_job *job, size_t index, gltf_instance instance) {
    const camrig_value *node = gltf_at(job->file.json, "nodes", index);
    const camrig_value *mesh = gltf_at(job->file.json, "meshes", instance.mesh);
    size_t count = tally_mesh(&job->file, mesh).vertices > 0 ? count_instances(&job->file, node) : 1;
    gltf_accessor lists[GLTF_PROPERTY_COUNT];
    bool added = true;
    for (int k = 0; k < GLTF_PROPERTY_COUNT && added; k++) {
        added = gltf_open_optional(&job->file, instance_attribute(node, k), gltf_property_width(k), count, &lists[k]);
    }
    for (size_t i = 0; i < count && added; i++) {
        gltf_placement placement = gltf_unmoved();
        placement.matrix = job->nodes[index].transform;
        for (int k = 0; k < GLTF_PROPERTY_COUNT; k++) {
            placement.properties[k] = lists[k].count ? gltf_element(&lists[k], i) : placement.properties[k];
        }
        instance.transform = gltf_from_placement(&placement);
        for (size_t k = 0; k < gltf_count(mesh, "primitives") && added; k++) {
            added = gltf_add_primitive(&job->file, &instance, gltf_at(mesh, "primitives", k), job->mesh);
        }
    }
    return added;
}

static bool add_node(level_job *job, size_t index) {
    const camrig_value *json = job->file.json;
    const camrig_value *node = gltf_at(json, "nodes", index);
    if (!job->nodes[index].is_shown || !camrig_member(node, "mesh")) {
        return true;
    }
    size_t skin = gltf_index(camrig_member(node, "skin"));
    gltf_instance instance = {.mesh = gltf_index(camrig_member(node, "mesh")),
                              .joint_count = gltf_count(gltf_at(json, "skins", skin), "joints")};
    const camrig_value *mesh = gltf_at(json, "meshes", instance.mesh);
    if (!mesh || (camrig_member(node, "skin") && instance.joint_count == 0)) {
        return gltf_fail_at(&job->file, "nodes", index, "names a mesh or a skin that is not there");
    }
    gltf_transform *joints = calloc(instance.joint_count + 1, sizeof *joints);
    instance.joints = instance.joint_count ? joints : NULL;
    instance.weights = camrig_member(camrig_member(node, "weights") ? node : mesh, "weights");
    bool added = joints ? read_joints(job, skin, joints) && add_instances(job, index, instance)
                        : reader_out_of_memory(job->file.error);
    free(joints);
    return added;
}

static bool add_scene(level_job *job) {
    job->node_count = gltf_count(job->file.json, "nodes");
    job->nodes = calloc(job->node_count + 1, sizeof *job->nodes);
    bool added =
        job->nodes ? mark_roots(job) && place_nodes(job) && check_size(job) : reader_out_of_memory(job->file.error);
    for (size_t i = 0; job->nodes && i < job->node_count && added; i++) {
        added = add_node(job, i);
    }
    free(job->nodes);
    return added;
}

bool gltf_parse_level(const reader_source *source, sim_mesh *mesh) {
    level_job job = {.mesh = mesh};
    bool read = gltf_open(&job.file, source) && check_extensions(&job.file) && add_scene(&job);
    gltf_close(&job.file);
    return read;
}
