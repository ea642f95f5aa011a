/* The readers, on the files of the page's project. */
#include "editor.h"

#include "readers/readers.h"

#include <stdio.h>
#include <stdlib.h>

enum { FIND_FILE, MEASURE_FILE, COPY_FILE, FILL_MESH };

/* The page keeps its own account of a failure. */
static camrig_result outcome(bool done, camrig_error *error) {
    return done ? CAMRIG_OK : camrig_fail(error, CAMRIG_IO, "", "could not be read");
}

static camrig_result find_file(void *page, const char *from, const char *name, reader_path *path, camrig_error *error) {
    const char *found = "";
    bool exists = web_call_host(page, FIND_FILE, from, name, &found, NULL);
    (void)snprintf(path->text, sizeof path->text, "%s", found);
    return outcome(exists, error);
}

static char *read_file(void *page, const char *path, size_t limit, size_t *size, camrig_error *error) {
    *size = (size_t)web_call_host(page, MEASURE_FILE, path, NULL, NULL, NULL);
    if (*size > limit) {
        camrig_fail(error, CAMRIG_LIMIT, "", "\"%s\" is larger than the limit of %zu MB", path, limit >> 20);
        return NULL;
    }
    char *bytes = calloc(*size + 1, 1);
    if (outcome(bytes && web_call_host(page, COPY_FILE, path, bytes, NULL, NULL), error) != CAMRIG_OK) {
        free(bytes);
        return NULL;
    }
    return bytes;
}

#define PAGE_FILES(page) (&(reader_files){find_file, read_file, (page)})

camrig_result editor_read_level(void *callback, const char *path, sim_mesh *mesh, camrig_error *error) {
    return read_level(PAGE_FILES(callback), path, mesh, error);
}

camrig_result editor_read_track(void *callback, const char *path, sim_keys *keys, camrig_error *error) {
    return read_track(PAGE_FILES(callback), path, &(sim_track_request){.axes = camrig_default_axes()}, keys, error);
}

camrig_value *editor_outline_model(void *callback, const char *path, camrig_error *error) {
    return read_gltf_outline(PAGE_FILES(callback), path, error);
}

bool editor_size_mesh(sim_mesh *mesh, size_t vertex_count, size_t triangle_count) {
    *mesh = (sim_mesh){.vertices = calloc(vertex_count, 3 * sizeof(float)),
                       .vertex_count = vertex_count,
                       .indices = calloc(triangle_count, 3 * sizeof(uint32_t)),
                       .triangle_count = triangle_count};
    return mesh->vertices && mesh->indices;
}

void editor_release(void *memory) { free(memory); }

static camrig_result open_track(void *page, const sim_track_request *request, sim_keys *keys, camrig_error *error) {
    reader_path path;
    camrig_result result = find_file(page, request->scene->path, request->source->text, &path, error);
    return result == CAMRIG_OK ? read_track(PAGE_FILES(page), path.text, request, keys, error) : result;
}

/* The page keeps the levels that it has read. */
static camrig_result open_level(void *page, const camrig_document *scene, const char *name, sim_mesh *mesh,
                                camrig_error *error) {
    reader_path path;
    camrig_result result = find_file(page, scene->path, name, &path, error);
    return result == CAMRIG_OK ? outcome(web_call_host(page, FILL_MESH, path.text, mesh, NULL, NULL), error) : result;
}

sim_host editor_host(void *callback) {
    return (sim_host){.read_track = open_track, .read_mesh = open_level, .user = callback};
}
