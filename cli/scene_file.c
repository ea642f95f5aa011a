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

/* Notes it as a file that the scene reads. */
static camrig_result find_input(void *user, const char *from, const char *name, reader_path *path,
                                camrig_error *error) {
    cli_scene *file = user;
    if (cli_disk_files().find(NULL, from, name, path, error) != CAMRIG_OK) {
        return error->code;
    }
    size_t size = strlen(path->text) + 1;
    cli_input *input = malloc(sizeof *input + size);
    if (!input) {
        return cli_out_of_memory(error);
    }
    input->next = file->inputs;
    file->inputs = input;
    memcpy(input->path, path->text, size);
    return CAMRIG_OK;
}

static camrig_result open_track(void *user, const sim_track_request *request, sim_keys *keys, camrig_error *error) {
    cli_scene *file = user;
    reader_files files = {find_input, cli_disk_files().read, file};
    reader_path path;
    camrig_result result = find_input(file, file->document.path, request->source->text, &path, error);
    return result == CAMRIG_OK ? read_track(&files, path.text, request, keys, error) : result;
}

static camrig_result open_level(void *user, const camrig_document *scene, const char *name, sim_mesh *mesh,
                                camrig_error *error) {
    (void)scene;
    cli_scene *file = user;
    reader_files files = {find_input, cli_disk_files().read, file};
    reader_path path;
    camrig_result result = find_input(file, file->document.path, name, &path, error);
    return result == CAMRIG_OK ? read_level(&files, path.text, mesh, error) : result;
}

sim_host cli_scene_host(cli_scene *file) {
    return (sim_host){.read_track = open_track, .read_mesh = open_level, .user = file};
}

camrig_result cli_open_scene(const char *path, cli_scene *file, camrig_error *error) {
    *file = (cli_scene){0};
    if (reader_has_extension(path, ".camrig")) {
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
        if (cr_same_file(input->path, path)) {
            return true;
        }
    }
    for (size_t i = 0; camrig_opened_path(&file->document, i); i++) {
        if (cr_same_file(camrig_opened_path(&file->document, i), path)) {
            return true;
        }
    }
    return false;
}
