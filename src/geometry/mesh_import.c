/* Checks a game's mesh and brings it into the library's axes. */
#include "geometry/mesh.h"

#include <float.h>

static camrig_result mesh_check_counts(const camrig_mesh *input, camrig_error *error) {
    if (!input) {
        return camrig_fail(error, CAMRIG_INVALID, "mesh", "the mesh is NULL");
    }
    if (input->triangle_count > CAMRIG_MAX_TRIANGLES) {
        return camrig_fail(error, CAMRIG_LIMIT, "triangle_count", "a mesh holds at most %d triangles, not %.0f",
                           CAMRIG_MAX_TRIANGLES, (double)input->triangle_count);
    }
    if (input->vertex_count > (size_t)3 * CAMRIG_MAX_TRIANGLES) {
        return camrig_fail(error, CAMRIG_LIMIT, "vertex_count", "a mesh holds at most %d vertices, not %.0f",
                           3 * CAMRIG_MAX_TRIANGLES, (double)input->vertex_count);
    }
    if (input->vertex_count > 0 && !input->vertices) {
        return camrig_fail(error, CAMRIG_INVALID, "vertices", "it is NULL, but vertex_count is not 0");
    }
    if (input->triangle_count > 0 && !input->indices) {
        return camrig_fail(error, CAMRIG_INVALID, "indices", "it is NULL, but triangle_count is not 0");
    }
    return CAMRIG_OK;
}

static camrig_vec3 mesh_input_vertex(const camrig_mesh *input, size_t vertex) {
    return camrig_v3(input->vertices[3 * vertex], input->vertices[3 * vertex + 1], input->vertices[3 * vertex + 2]);
}

static camrig_result mesh_check_values(const camrig_mesh *input, camrig_error *error) {
    if (!camrig_in_range(input->origin)) {
        return camrig_fail(error, CAMRIG_INVALID, "origin", "a mesh's origin must be finite and within %g",
                           CAMRIG_MAX_MAGNITUDE);
    }
    for (unsigned i = 0; i < input->vertex_count; i++) {
        camrig_vec3 vertex = mesh_input_vertex(input, i);
        if (!camrig_in_range(vertex)) {
            return camrig_fail(error, CAMRIG_INVALID, "vertices",
                               "vertex %u is (%g, %g, %g); it must be finite and within %g", i, vertex.x, vertex.y,
                               vertex.z, CAMRIG_MAX_MAGNITUDE);
        }
    }
    for (unsigned i = 0; i < 3 * input->triangle_count; i++) {
        if (input->indices[i] >= input->vertex_count) {
            return camrig_fail(error, CAMRIG_INVALID, "indices",
                               "triangle %u names vertex %u, but the mesh has %u vertices", i / 3,
                               (unsigned)input->indices[i], (unsigned)input->vertex_count);
        }
    }
    return CAMRIG_OK;
}

/* Floats within a factor of two of each other subtract exactly. Wider ranges would gain little from a new centre. */
static float mesh_exact_centre(float low, float high) {
    if (low > 0 && high <= 2 * low) {
        return low;
    }
    return high < 0 && low >= 2 * high ? high : 0;
}

/* Returns the point that the vertices are now measured from. Small numbers keep the culling tight. */
static camrig_vec3 mesh_convert_vertices(cr_f4 *vertices, const camrig_mesh *input, camrig_axes axes) {
    cr_f4 low = cr_f4_all(FLT_MAX);
    cr_f4 high = cr_f4_all(-FLT_MAX);
    for (size_t i = 0; i < input->vertex_count; i++) {
        camrig_vec3 vertex = camrig_import_direction(axes, mesh_input_vertex(input, i));
        vertices[i] = cr_f4_make((float)vertex.x, (float)vertex.y, (float)vertex.z, 0);
        low = cr_f4_min(low, vertices[i]);
        high = cr_f4_max(high, vertices[i]);
    }
    cr_f4 centre = cr_f4_all(0);
    for (int axis = 0; axis < 3 && input->vertex_count > 0; axis++) {
        CR_LANE(centre, axis) = mesh_exact_centre(CR_LANE(low, axis), CR_LANE(high, axis));
    }
    for (size_t i = 0; i < input->vertex_count; i++) {
        vertices[i] = cr_f4_sub(vertices[i], centre);
    }
    return camrig_v3(CR_LANE(centre, 0), CR_LANE(centre, 1), CR_LANE(centre, 2));
}

static bool mesh_convert(cr_mesh *mesh, const camrig_mesh *input, camrig_axes axes, const camrig_allocator *allocator) {
    cr_block vertices;
    if (!cr_allocate_block(&vertices, (uint64_t)input->vertex_count * sizeof(cr_f4), allocator)) {
        return false;
    }
    camrig_vec3 centre = mesh_convert_vertices(vertices.start, input, axes);
    mesh->units_per_metre = axes.units_per_metre;
    mesh->scale = 1 / axes.units_per_metre;
    mesh->origin = camrig_add_scaled(camrig_import_point(axes, input->origin), centre, mesh->scale);
    cr_mesh_source source = {vertices.start, input->indices, (uint32_t)input->triangle_count,
                             camrig_is_left_handed(axes)};
    bool built = cr_build_mesh(mesh, &source, allocator);
    cr_release_block(&vertices, allocator);
    return built;
}

camrig_result cr_import_mesh(cr_mesh *mesh, const camrig_mesh *input, camrig_axes axes,
                             const camrig_allocator *allocator, camrig_error *error) {
    camrig_result result = mesh_check_counts(input, error);
    if (result == CAMRIG_OK) {
        result = mesh_check_values(input, error);
    }
    if (result == CAMRIG_OK && !mesh_convert(mesh, input, axes, allocator)) {
        return camrig_fail(error, CAMRIG_NO_MEMORY, "mesh", "out of memory for %u triangles",
                           (unsigned)input->triangle_count);
    }
    return result;
}
