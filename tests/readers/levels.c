#include "levels.h"

#include <stdlib.h>

static void add_corner(level_measures *sum, camrig_vec3 p) {
    sum->low = camrig_v3(fmin(sum->low.x, p.x), fmin(sum->low.y, p.y), fmin(sum->low.z, p.z));
    sum->high = camrig_v3(fmax(sum->high.x, p.x), fmax(sum->high.y, p.y), fmax(sum->high.z, p.z));
}

level_measures measure_level(const char *path) {
    sim_mesh mesh = {0};
    camrig_error error = {0};
    cr_assert_eq(cli_read_mesh(path, &mesh, &error), CAMRIG_OK, "%s: %s: %s", path, error.place, error.cause);
    level_measures sum = {.triangles = mesh.triangle_count, .low = {1e30, 1e30, 1e30}, .high = {-1e30, -1e30, -1e30}};
    for (size_t i = 0; i < mesh.triangle_count; i++) {
        camrig_vec3 p[3];
        for (size_t k = 0; k < 3; k++) {
            const float *vertex = &mesh.vertices[3 * (size_t)mesh.indices[3 * i + k]];
            p[k] = camrig_v3(vertex[0], vertex[1], vertex[2]);
            add_corner(&sum, p[k]);
        }
        camrig_vec3 normal = camrig_scale(camrig_cross(camrig_sub(p[1], p[0]), camrig_sub(p[2], p[0])), 0.5);
        sum.area += camrig_length(normal);
        sum.facing = camrig_add(sum.facing, normal);
    }
    free(mesh.vertices);
    free(mesh.indices);
    return sum;
}

camrig_error level_refusal(const char *path) {
    sim_mesh mesh = {0};
    camrig_error error = {0};
    cr_assert_neq(cli_read_mesh(path, &mesh, &error), CAMRIG_OK, "%s was read", path);
    cr_assert_str_eq(error.file, path);
    free(mesh.vertices);
    free(mesh.indices);
    return error;
}
