#include "levels.h"

#include "demand.h"

#include <stdlib.h>
#include <string.h>

static camrig_result find_none(void *user, const char *from, const char *name, reader_path *path, camrig_error *error) {
    (void)user, (void)from, (void)name, (void)path;
    return camrig_fail(error, CAMRIG_IO, "", "there is no other file");
}

static char *copy_file(void *user, const char *path, size_t limit, size_t *size, camrig_error *error) {
    (void)path, (void)limit, (void)error;
    const fuzz_file *file = user;
    char *text = calloc(file->size + 1, 1);
    DEMAND(text);
    *size = file->size;
    return memcpy(text, file->data, file->size);
}

reader_files fuzz_files(fuzz_file *file) { return (reader_files){find_none, copy_file, file}; }

void fuzz_read_level(fuzz_file *file, const char *path) {
    reader_files files = fuzz_files(file);
    sim_mesh mesh;
    camrig_error error = {0};
    if (read_level(&files, path, &mesh, &error) != CAMRIG_OK) {
        fuzz_demand_explained(&error);
    }
    for (size_t i = 0; i < 3 * mesh.triangle_count; i++) {
        DEMAND(mesh.indices[i] < mesh.vertex_count);
        const float *vertex = &mesh.vertices[3 * (size_t)mesh.indices[i]];
        DEMAND(isfinite(vertex[0]) && isfinite(vertex[1]) && isfinite(vertex[2]));
    }
    free(mesh.vertices);
    free(mesh.indices);
}
