/* A scene's files come from the page. The command line's reader of glTF tracks is linked as it is, so this file also
 * stands in for the calls through which that reaches the disk. */
#include "editor.h"

#include "cli/readers.h"
#include "json/disk.h"

#include <camrig/json.h>

#include <stdlib.h>

enum { READ_CSV, READ_MESH, MEASURE_FILE, COPY_FILE, PARSE_JSON };

/* Of the load that is running. */
static void *page;

/* The page keeps its own account of a failure. */
static camrig_result outcome(bool done, camrig_error *error) {
    return done ? CAMRIG_OK : camrig_fail(error, CAMRIG_IO, "", "could not be read");
}

char *cr_read_file(const char *path, size_t limit, size_t *size, camrig_error *error) {
    *size = (size_t)web_call_host(page, MEASURE_FILE, path, NULL, NULL, NULL);
    char *bytes = *size <= limit ? calloc(*size + 1, 1) : NULL;
    if (outcome(bytes && web_call_host(page, COPY_FILE, path, bytes, NULL, NULL), error) != CAMRIG_OK) {
        free(bytes);
        return NULL;
    }
    return bytes;
}

const char *cli_find_input(cli_scene *file, const char *from, const char *name, camrig_error *error) {
    (void)file, (void)from, (void)error;
    return name;
}

camrig_value *camrig_parse_json(const char *text, size_t size, camrig_error *error) {
    camrig_value *value = NULL;
    outcome(web_call_host(page, PARSE_JSON, text, &size, &value, NULL), error);
    return value;
}

/* The page frees it with the scene. */
void camrig_free_json(camrig_value *value) { (void)value; }

static camrig_result read_track(void *user, const sim_track_request *request, sim_keys *keys, camrig_error *error) {
    const char *name = request->source->text;
    return request->node ? cli_read_node_track(NULL, name, request, keys, error)
                         : outcome(web_call_host(user, READ_CSV, name, &request->rest, keys, error), error);
}

static camrig_result read_mesh(void *user, const camrig_document *scene, const char *name, sim_mesh *mesh,
                               camrig_error *error) {
    (void)scene;
    return outcome(web_call_host(user, READ_MESH, name, mesh, NULL, NULL), error);
}

bool editor_size_mesh(sim_mesh *mesh, size_t vertex_count, size_t triangle_count) {
    *mesh = (sim_mesh){calloc(vertex_count, 3 * sizeof(float)), vertex_count,
                       calloc(triangle_count, 3 * sizeof(uint32_t)), triangle_count};
    return mesh->vertices && mesh->indices;
}

sim_host editor_host(void *callback) {
    page = callback;
    return (sim_host){.read_track = read_track, .read_mesh = read_mesh, .user = callback};
}
