#include "nodes.h"

#include <stdlib.h>

const char *gltf_property_name(int property) {
    static const char *const names[GLTF_PROPERTY_COUNT] = {"translation", "rotation", "scale"};
    return names[property];
}

size_t gltf_property_width(int property) { return property == GLTF_ROTATION ? 4 : 3; }

gltf_placement gltf_unmoved(void) {
    return (gltf_placement){{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}},
                            {[GLTF_ROTATION] = {0, 0, 0, 1}, [GLTF_SCALE] = {1, 1, 1, 0}}};
}

gltf_transform gltf_from_matrix(const double *numbers) {
    const double *m = numbers;
    return (gltf_transform){{m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}, {m[12], m[13], m[14]}};
}

static camrig_vec3 turn(const gltf_transform *transform, camrig_vec3 v) {
    return camrig_add_scaled(camrig_add_scaled(camrig_scale(transform->x, v.x), transform->y, v.y), transform->z, v.z);
}

camrig_vec3 gltf_apply(const gltf_transform *transform, camrig_vec3 point) {
    return camrig_add(turn(transform, point), transform->origin);
}

gltf_transform gltf_compose(const gltf_transform *outer, const gltf_transform *inner) {
    return (gltf_transform){turn(outer, inner->x), turn(outer, inner->y), turn(outer, inner->z),
                            gltf_apply(outer, inner->origin)};
}

gltf_transform gltf_from_placement(const gltf_placement *placement) {
    camrig_quat shift = placement->properties[GLTF_TRANSLATION];
    camrig_quat rotation = camrig_normalize_quat(placement->properties[GLTF_ROTATION]);
    camrig_quat scale = placement->properties[GLTF_SCALE];
    gltf_transform own = {camrig_rotate(rotation, camrig_v3(scale.x, 0, 0)),
                          camrig_rotate(rotation, camrig_v3(0, scale.y, 0)),
                          camrig_rotate(rotation, camrig_v3(0, 0, scale.z)), camrig_v3(shift.x, shift.y, shift.z)};
    return gltf_compose(&placement->matrix, &own);
}

/* Each node is climbed through once: `climbs` says from where, counted from 1. */
static bool check_no_circle(const gltf_file *file, size_t count) {
    size_t *climbs = calloc(count + 1, sizeof *climbs);
    bool is_tree = climbs || reader_out_of_memory(file->error);
    for (size_t start = 0; start < count && climbs && is_tree; start++) {
        size_t node = start;
        for (; node != GLTF_NONE && !climbs[node]; node = file->parents[node]) {
            climbs[node] = start + 1;
        }
        is_tree =
            node == GLTF_NONE || climbs[node] <= start || gltf_fail_at(file, "nodes", node, "is its own ancestor");
    }
    free(climbs);
    return is_tree;
}

bool gltf_find_parents(gltf_file *file) {
    size_t count = gltf_count(file->json, "nodes");
    for (size_t i = 0; i < count; i++) {
        file->parents[i] = GLTF_NONE;
    }
    for (size_t i = 0; i < count; i++) {
        const camrig_value *node = gltf_at(file->json, "nodes", i);
        for (size_t k = 0; k < gltf_count(node, "children"); k++) {
            size_t child = gltf_index(gltf_at(node, "children", k));
            if (child >= count || file->parents[child] != GLTF_NONE) {
                return gltf_fail_at(file, "nodes", i, "has a child that is missing, or that has a parent already");
            }
            file->parents[child] = i;
        }
    }
    return check_no_circle(file, count);
}

/* Leaves `numbers` alone if the key is not there. */
static bool read_numbers(const camrig_value *node, const char *key, size_t count, double *numbers) {
    const camrig_value *list = camrig_member(node, key);
    bool fits = !list || gltf_count(node, key) == count;
    for (size_t i = 0; list && fits && i < count; i++) {
        fits = list->items[i].kind == CAMRIG_VALUE_NUMBER;
        numbers[i] = list->items[i].number;
    }
    return fits;
}

bool gltf_read_placement(const gltf_file *file, size_t node, gltf_placement *placement) {
    const camrig_value *json = gltf_at(file->json, "nodes", node);
    double matrix[16] = {[0] = 1, [5] = 1, [10] = 1, [15] = 1};
    bool read = read_numbers(json, "matrix", 16, matrix);
    *placement = gltf_unmoved();
    placement->matrix = gltf_from_matrix(matrix);
    for (int i = 0; i < GLTF_PROPERTY_COUNT && read; i++) {
        camrig_quat *property = &placement->properties[i];
        double parts[] = {property->x, property->y, property->z, property->w};
        read = read_numbers(json, gltf_property_name(i), gltf_property_width(i), parts);
        *property = camrig_q(parts[0], parts[1], parts[2], parts[3]);
    }
    return read || gltf_fail_at(file, "nodes", node,
                                "its matrix, translation, rotation or scale is not the right list of numbers");
}
