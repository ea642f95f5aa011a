#include "scene_file.h"

#include "command.h"
#include "drafts.h"
#include "readers.h"
#include "json/disk.h"

#include <camrig/files.h>

#include <stdlib.h>
#include <string.h>

typedef struct cli_input {
    struct cli_input *next;
    char path[];
} cli_input;

/* The full path of a file that the scene names; NULL on failure. */
static const char *find_input(cli_scene *file, const char *name, camrig_error *error) {
    cr_path path;
    if (cr_find_file(file->document.path, name, &path, error) != CAMRIG_OK) {
        return NULL;
    }
    size_t size = strlen(path.text) + 1;
    cli_input *input = malloc(sizeof *input + size);
    if (!input) {
        cli_out_of_memory(error);
        return NULL;
    }
    input->next = file->inputs;
    file->inputs = input;
    return memcpy(input->path, path.text, size);
}

static camrig_result read_track(void *user, const sim_track_request *request, sim_keys *keys, camrig_error *error) {
    if (request->source->kind != CAMRIG_VALUE_TEXT) {
        return camrig_fail(error, CAMRIG_INVALID, "", "must be a list of keys or the path of a CSV file");
    }
    const char *path = find_input(user, request->source->text, error);
    return path ? cli_read_csv_track(path, &request->rest, keys, error) : error->code;
}

static camrig_result read_mesh(void *user, const camrig_document *scene, const char *name, sim_mesh *mesh,
                               camrig_error *error) {
    (void)scene;
    const char *path = find_input(user, name, error);
    return path ? cli_read_mesh(path, mesh, error) : error->code;
}

sim_host cli_scene_host(cli_scene *file) {
    return (sim_host){.read_track = read_track, .read_mesh = read_mesh, .user = file};
}

camrig_result cli_open_scene(const char *path, cli_scene *file, camrig_error *error) {
    *file = (cli_scene){0};
    if (cli_has_extension(path, ".camrig")) {
        camrig_fail(error, CAMRIG_INVALID, "", "is a rig, not a scene; list its path in a scene's \"cameras\"");
        camrig_locate_error(error, path, NULL);
        return error->code;
    }
    if (camrig_open_file(path, &file->document, error) != CAMRIG_OK) {
        return error->code;
    }
    sim_host host = cli_scene_host(file);
    file->scene = sim_load(&file->document, &host, error);
    return file->scene ? CAMRIG_OK : error->code;
}

void cli_close_scene(cli_scene *file) {
    sim_free(file->scene);
    file->scene = NULL;
    camrig_close_file(&file->document);
    while (file->inputs) {
        cli_input *input = file->inputs;
        file->inputs = input->next;
        free(input);
    }
}

bool cli_scene_reads(const cli_scene *file, const char *path) {
    for (const cli_input *input = file->inputs; input; input = input->next) {
        if (cli_same_file(input->path, path)) {
            return true;
        }
    }
    for (size_t i = 0; camrig_opened_path(&file->document, i); i++) {
        if (cli_same_file(camrig_opened_path(&file->document, i), path)) {
            return true;
        }
    }
    return false;
}
