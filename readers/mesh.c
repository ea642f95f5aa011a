#include "mesh.h"

bool reader_check_mesh_size(double vertices, double triangles, camrig_error *error) {
    if (triangles > CAMRIG_MAX_TRIANGLES || vertices > 3.0 * CAMRIG_MAX_TRIANGLES) {
        camrig_fail(error, CAMRIG_LIMIT, "", "has more than the limit of %d triangles, or three times as many vertices",
                    CAMRIG_MAX_TRIANGLES);
        return false;
    }
    return true;
}

bool reader_add_vertex(sim_mesh *mesh, camrig_vec3 point, camrig_error *error) {
    if (!isfinite((float)point.x + (float)point.y + (float)point.z)) {
        camrig_fail(error, CAMRIG_INVALID, "", "has a vertex that is not finite, or is too far out");
        return false;
    }
    if (!reader_check_mesh_size((double)mesh->vertex_count + 1, 0, error)) {
        return false;
    }
    float *vertices = reader_grow(mesh->vertices, mesh->vertex_count, 3 * sizeof *vertices);
    if (!vertices) {
        return reader_out_of_memory(error);
    }
    mesh->vertices = vertices;
    float *vertex = &vertices[3 * mesh->vertex_count++];
    vertex[0] = (float)point.x;
    vertex[1] = (float)point.y;
    vertex[2] = (float)point.z;
    return true;
}

bool reader_add_triangle(sim_mesh *mesh, uint32_t a, uint32_t b, uint32_t c, camrig_error *error) {
    if (!reader_check_mesh_size(0, (double)mesh->triangle_count + 1, error)) {
        return false;
    }
    uint32_t *indices = reader_grow(mesh->indices, mesh->triangle_count, 3 * sizeof *indices);
    if (!indices) {
        return reader_out_of_memory(error);
    }
    mesh->indices = indices;
    uint32_t *triangle = &indices[3 * mesh->triangle_count++];
    triangle[0] = a;
    triangle[1] = b;
    triangle[2] = c;
    return true;
}
