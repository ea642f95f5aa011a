#include "primitive.h"

#include "accessor.h"
#include "draco.h"
#include "readers/mesh.h"

#include <stdio.h>
#include <stdlib.h>

enum { MODE_TRIANGLES = 4, MODE_STRIP, MODE_FAN };
enum { MAX_JOINT_SETS = 8, JOINTS_IN_SET = 4 };

typedef struct {
    gltf_accessor offsets;
    double weight;
} morph_target;

/* All that decides where the vertices are. */
typedef struct {
    gltf_accessor positions;
    morph_target *targets;
    size_t target_count;
    gltf_accessor joints[MAX_JOINT_SETS], weights[MAX_JOINT_SETS];
    size_t set_count;
} vertex_data;

static const camrig_value *attribute_of(const camrig_value *primitive, const char *name) {
    return camrig_member(camrig_member(primitive, "attributes"), name);
}

static uint64_t mode_of(const camrig_value *primitive) { return gltf_size(primitive, "mode", MODE_TRIANGLES); }

static bool has_triangles(const camrig_value *primitive) {
    return mode_of(primitive) >= MODE_TRIANGLES && mode_of(primitive) <= MODE_FAN &&
           attribute_of(primitive, "POSITION");
}

static uint64_t count_triangles(const camrig_value *primitive, uint64_t corners) {
    return mode_of(primitive) == MODE_TRIANGLES || corners < 3 ? corners / 3 : corners - 2;
}

gltf_tally gltf_tally_primitive(const gltf_file *file, const camrig_value *primitive) {
    if (!has_triangles(primitive)) {
        return (gltf_tally){0, 0};
    }
    uint64_t vertices = gltf_size(gltf_item(file->json, "accessors", attribute_of(primitive, "POSITION")), "count", 0);
    uint64_t corners =
        gltf_size(gltf_item(file->json, "accessors", camrig_member(primitive, "indices")), "count", vertices);
    return (gltf_tally){(double)vertices, (double)count_triangles(primitive, corners)};
}

static bool open_targets(gltf_file *file, const camrig_value *weights, const camrig_value *primitive,
                         vertex_data *data) {
    size_t count = weights && weights->kind == CAMRIG_VALUE_LIST ? weights->count : 0;
    data->targets = calloc(count + 1, sizeof *data->targets);
    if (!data->targets) {
        return reader_out_of_memory(file->error);
    }
    for (size_t i = 0; i < count; i++) {
        const camrig_value *offsets = camrig_member(gltf_at(primitive, "targets", i), "POSITION");
        if (!offsets || weights->items[i].number == 0) {
            continue;
        }
        morph_target *target = &data->targets[data->target_count++];
        target->weight = weights->items[i].number;
        if (!gltf_open_optional(file, offsets, 3, data->positions.count, &target->offsets)) {
            return false;
        }
    }
    return true;
}

static bool open_joint_sets(gltf_file *file, const gltf_instance *instance, const camrig_value *primitive,
                            vertex_data *data) {
    for (size_t set = 0;; set++) {
        char names[2][32];
        (void)snprintf(names[0], sizeof names[0], "JOINTS_%zu", set);
        (void)snprintf(names[1], sizeof names[1], "WEIGHTS_%zu", set);
        const camrig_value *joints = attribute_of(primitive, names[0]);
        const camrig_value *weights = attribute_of(primitive, names[1]);
        data->set_count = set;
        if (!joints || !weights) {
            return true;
        }
        if (set == MAX_JOINT_SETS) {
            return gltf_fail_at(file, "meshes", instance->mesh, "has more than the limit of 32 joints for a vertex");
        }
        if (!gltf_open_optional(file, joints, JOINTS_IN_SET, data->positions.count, &data->joints[set]) ||
            !gltf_open_optional(file, weights, JOINTS_IN_SET, data->positions.count, &data->weights[set])) {
            return false;
        }
    }
}

/* Joints place a skinned vertex, and its own node does not. False if it names a joint that is not there. */
static bool place_vertex(const gltf_instance *instance, const vertex_data *data, size_t index, camrig_vec3 *placed) {
    camrig_vec3 point = gltf_vector(&data->positions, index);
    for (size_t i = 0; i < data->target_count; i++) {
        point = camrig_add_scaled(point, gltf_vector(&data->targets[i].offsets, index), data->targets[i].weight);
    }
    camrig_vec3 sum = {0, 0, 0};
    double total = 0;
    for (size_t i = 0; i < data->set_count * JOINTS_IN_SET; i++) {
        double weight = gltf_number(&data->weights[i / JOINTS_IN_SET], index, i % JOINTS_IN_SET);
        double joint = weight == 0 ? 0 : gltf_number(&data->joints[i / JOINTS_IN_SET], index, i % JOINTS_IN_SET);
        if (!(joint >= 0 && joint < (double)instance->joint_count)) {
            return false;
        }
        sum = camrig_add_scaled(sum, gltf_apply(&instance->joints[(size_t)joint], point), weight);
        total += weight;
    }
    *placed = total == 0 ? gltf_apply(&instance->transform, point) : camrig_scale(sum, 1 / total);
    return true;
}

static bool add_vertices(const gltf_file *file, const gltf_instance *instance, const vertex_data *data,
                         sim_mesh *mesh) {
    for (size_t i = 0; i < data->positions.count; i++) {
        camrig_vec3 point;
        if (!place_vertex(instance, data, i, &point)) {
            return gltf_fail_at(file, "meshes", instance->mesh, "a vertex names a joint that its skin does not have");
        }
        if (!reader_add_vertex(mesh, point, file->error)) {
            return gltf_fail_at(file, "meshes", instance->mesh, NULL);
        }
    }
    return true;
}

/* Its place in the list of indices. Every other triangle of a strip is turned, so that all face one way. */
static size_t corner_place(uint64_t mode, size_t triangle, size_t corner) {
    if (mode == MODE_TRIANGLES) {
        return 3 * triangle + corner;
    }
    if (mode == MODE_FAN) {
        return corner == 0 ? 0 : triangle + corner;
    }
    return triangle + (triangle % 2 ? 2 - corner : corner);
}

/* Of the last `vertex_count` vertices of the mesh. */
static bool add_triangles(gltf_file *file, const gltf_instance *instance, const camrig_value *primitive,
                          size_t vertex_count, sim_mesh *mesh) {
    gltf_accessor indices;
    if (!gltf_open_optional(file, camrig_member(primitive, "indices"), 1, 0, &indices)) {
        return false;
    }
    uint64_t mode = mode_of(primitive);
    size_t count = (size_t)count_triangles(primitive, indices.count ? indices.count : vertex_count);
    for (size_t i = 0; i < count; i++) {
        uint32_t corners[3];
        for (size_t k = 0; k < 3; k++) {
            size_t place = corner_place(mode, i, k);
            double index = indices.count ? gltf_number(&indices, place, 0) : (double)place;
            if (!(index >= 0 && index < (double)vertex_count)) {
                return gltf_fail_at(file, "meshes", instance->mesh, "a triangle names a vertex that is not there");
            }
            corners[k] = (uint32_t)(mesh->vertex_count - vertex_count) + (uint32_t)index;
        }
        if (!reader_add_triangle(mesh, corners[0], corners[1], corners[2], file->error)) {
            return false;
        }
    }
    return true;
}

bool gltf_add_primitive(gltf_file *file, const gltf_instance *instance, const camrig_value *primitive, sim_mesh *mesh) {
    if (!has_triangles(primitive)) {
        return true;
    }
    vertex_data data = {.set_count = 0};
    bool added = gltf_unpack_draco(file, primitive) &&
                 gltf_open_accessor(file, attribute_of(primitive, "POSITION"), 3, &data.positions) &&
                 open_targets(file, instance->weights, primitive, &data) &&
                 (!instance->joints || open_joint_sets(file, instance, primitive, &data)) &&
                 add_vertices(file, instance, &data, mesh) &&
                 add_triangles(file, instance, primitive, data.positions.count, mesh);
    free(data.targets);
    return added;
}
