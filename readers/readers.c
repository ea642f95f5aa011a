/* Opens a file, and hands it to the reader of its format. */
#include "formats.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>

bool reader_out_of_memory(camrig_error *error) {
    camrig_fail(error, CAMRIG_NO_MEMORY, "", "out of memory");
    return false;
}

bool reader_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && reader_same_word(dot, extension);
}

bool reader_is_model(const char *path) {
    return reader_has_extension(path, ".obj") || reader_has_extension(path, ".gltf") ||
           reader_has_extension(path, ".glb");
}

bool reader_is_lfs_pointer(const char *text) {
    static const char start[] = "version https://git-lfs";
    return strncmp(text, start, strlen(start)) == 0;
}

/* NULL unless its first bytes give it away. */
static const char *name_wrong_kind(const char *text, size_t size) {
    static const char utf16[] = "is UTF-16 text; save it as UTF-8";
    static const char fbx[] = "is an FBX file; export it as glTF or OBJ";
    static const char *const signatures[][2] = {
        {"\xFF\xFE", utf16},
        {"\xFE\xFF", utf16},
        {"Kaydara FBX", fbx},
        {"; FBX", fbx},
        {"BLENDER", "is a Blender file; export it as glTF or OBJ"},
        {"PK\x03\x04", "is a zip archive or a workbook; unpack it, or save it as CSV"},
        {"\x1F\x8B", "is compressed with gzip; unpack it"},
    };
    const char *start = text + reader_mark_length(text);
    for (size_t i = 0; i < CAMRIG_COUNT(signatures); i++) {
        if (strncmp(start, signatures[i][0], strlen(signatures[i][0])) == 0) {
            return signatures[i][1];
        }
    }
    if (size >= 4 && !text[0] != !text[1] && !text[0] == !text[2] && !text[1] == !text[3]) {
        return utf16;
    }
    return start == text + size ? "is empty" : reader_is_lfs_pointer(start) ? READER_LFS_CAUSE : NULL;
}

bool reader_open(reader_source *source, size_t limit) {
    source->text = source->files->read(source->files->user, source->path, limit, &source->size, source->error);
    const char *cause = source->text ? name_wrong_kind(source->text, source->size) : NULL;
    if (cause) {
        camrig_fail(source->error, CAMRIG_INVALID, "", "%s", cause);
    }
    return source->text && !cause;
}

camrig_result reader_close(reader_source *source, bool done) {
    free(source->text);
    source->text = NULL;
    if (done) {
        return CAMRIG_OK;
    }
    camrig_locate_error(source->error, source->path, NULL);
    return source->error->code;
}

static bool parse_level(const reader_source *source, sim_mesh *mesh) {
    if (!reader_is_model(source->path)) {
        camrig_fail(source->error, CAMRIG_INVALID, "", "a level must be an .obj, .gltf or .glb file");
        return false;
    }
    if (!(reader_has_extension(source->path, ".obj") ? reader_parse_obj : gltf_parse_level)(source, mesh)) {
        return false;
    }
    if (mesh->triangle_count == 0) {
        camrig_fail(source->error, CAMRIG_INVALID, "", "has no triangles");
    }
    return mesh->triangle_count > 0;
}

camrig_result read_level(const reader_files *files, const char *path, sim_mesh *mesh, camrig_error *error) {
    reader_source source = {.files = files, .path = path, .error = error};
    *mesh = (sim_mesh){0};
    return reader_close(&source, reader_open(&source, READER_MAX_MODEL_BYTES) && parse_level(&source, mesh));
}

camrig_result read_track(const reader_files *files, const char *path, const sim_track_request *request, sim_keys *keys,
                         camrig_error *error) {
    if (!request->node && reader_is_model(path)) {
        return camrig_fail(error, CAMRIG_INVALID, "", "names a model; write {\"file\": a glTF file, \"node\": a name}");
    }
    reader_source source = {.files = files, .path = path, .error = error};
    bool done = reader_open(&source, request->node ? READER_MAX_MODEL_BYTES : READER_MAX_TRACK_BYTES) &&
                (request->node ? gltf_parse_track : reader_parse_csv)(&source, request, keys);
    return reader_close(&source, done);
}
