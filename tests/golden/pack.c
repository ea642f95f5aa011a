/* Usage: golden_pack SCENE > PACK. Loads the scene as the camrig command does, and writes down what it read. */
#include "pack.h"

#include "cli/scene_file.h"

#include <camrig/files.h>
#include <string.h>

static cli_scene file;

static void write_block(const void *data, size_t size) {
    fwrite(&size, sizeof size, 1, stdout);
    if (size) {
        fwrite(data, size, 1, stdout);
    }
}

static void write_text(const char *text) { write_block(text, text ? strlen(text) + 1 : 0); }

static void write_values(const camrig_value *values, size_t count) {
    write_block(values, count * sizeof *values);
    for (size_t i = 0; i < count; i++) {
        write_text(values[i].key);
        write_text(values[i].text);
        write_values(values[i].items, values[i].items ? values[i].count : 0);
    }
}

static void write_document(const camrig_document *document) {
    write_text(document->path);
    write_values(document->value, 1);
}

static camrig_result open_document(const camrig_document *from, const char *name, camrig_document *opened,
                                   camrig_error *error) {
    pack_require(file.document.open(from, name, opened, error) == CAMRIG_OK, error);
    write_document(opened);
    return CAMRIG_OK;
}

static camrig_result read_track(void *user, const sim_track_request *request, sim_keys *keys, camrig_error *error) {
    pack_require(cli_scene_host(&file).read_track(user, request, keys, error) == CAMRIG_OK, error);
    write_block(keys->items, keys->count * sizeof(sim_key));
    return CAMRIG_OK;
}

static camrig_result read_mesh(void *user, const camrig_document *scene, const char *name, sim_mesh *mesh,
                               camrig_error *error) {
    pack_require(cli_scene_host(&file).read_mesh(user, scene, name, mesh, error) == CAMRIG_OK, error);
    write_block(mesh->vertices, mesh->vertex_count * 3 * sizeof(float));
    write_block(mesh->indices, mesh->triangle_count * 3 * sizeof(uint32_t));
    return CAMRIG_OK;
}

int main(int argc, char **argv) {
    camrig_error error = {.cause = "usage: golden_pack SCENE > PACK"};
    pack_require(argc == 2 && camrig_open_file(argv[1], &file.document, &error) == CAMRIG_OK, &error);
    camrig_document document = file.document;
    document.open = open_document;
    write_document(&document);
    file.scene =
        sim_load(&document, &(sim_host){.read_track = read_track, .read_mesh = read_mesh, .user = &file}, &error);
    pack_require(file.scene != NULL, &error);
    cli_close_scene(&file);
    return fclose(stdout) != 0;
}
