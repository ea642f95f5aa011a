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

const char *cli_find_input(cli_scene *file, const char *from, const char *name, camrig_error *error) {
    cr_path path;
    if (cr_find_file(from, name, &path, error) != CAMRIG_OK) {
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
    cli_scene *file = user;
    const char *path = cli_find_input(file, file->document.path, request->source->text, error);
    if (!path) {
        return error->code;
    }
    if (request->node) {
        return cli_read_node_track(file, path, request, keys, error);
    }
    if (cli_is_mesh_file(path)) {
        return camrig_fail(error, CAMRIG_INVALID, "", "names a model; write {\"file\": a glTF file, \"node\": a name}");
    }
    return cli_read_csv_track(path, &request->rest, keys, error);
}

static camrig_result read_mesh(void *user, const camrig_document *scene, const char *name, sim_mesh *mesh,
                               camrig_error *error) {
    (void)scene;
    cli_scene *file = user;
    const char *path = cli_find_input(file, file->document.path, name, error);
    return path ? cli_read_level(file, path, mesh, error) : error->code;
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
