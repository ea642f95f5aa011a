#include "level.h"

#include "file.h"
#include "json/disk.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Meshopt that is not required has plain data to fall back on. */
static const char *const misread[][2] = {
    {"extensionsRequired", "KHR_mesh_quantization"},
    {"extensionsRequired", "EXT_meshopt_compression"},
    {"extensionsRequired", "KHR_meshopt_compression"},
    {"extensionsUsed", "EXT_mesh_gpu_instancing"},
};

static bool lists(const camrig_value *json, const char *list, const char *text) {
    for (size_t i = 0; i < gltf_count(json, list); i++) {
        if (camrig_same_value(&camrig_member(json, list)->items[i], &(camrig_value){CAMRIG_TEXT(text)})) {
            return true;
        }
    }
    return false;
}

camrig_result gltf_check_level(const char *path, camrig_error *error) {
    gltf_file file = {.path = path, .error = &(camrig_error){0}};
    camrig_result result = CAMRIG_OK;
    gltf_open(&file);
    for (size_t i = 0; i < CAMRIG_COUNT(misread) && result == CAMRIG_OK; i++) {
        if (lists(file.json, misread[i][0], misread[i][1])) {
            result = camrig_fail(error, CAMRIG_INVALID, misread[i][0], "%s cannot be read; export the level without it",
                                 misread[i][1]);
        }
    }
    gltf_close(&file);
    return result;
}

static FILE *stream_of(const struct aiFile *file) { return (FILE *)(void *)file->UserData; }

static size_t read_items(struct aiFile *file, char *items, size_t size, size_t count) {
    return fread(items, size, count, stream_of(file));
}

static size_t tell(struct aiFile *file) { return (size_t)ftell(stream_of(file)); }

static size_t measure(struct aiFile *file) {
    struct stat status;
    return fstat(fileno(stream_of(file)), &status) == 0 ? (size_t)status.st_size : 0;
}

static enum aiReturn seek(struct aiFile *file, size_t offset, enum aiOrigin origin) {
    int whence = origin == aiOrigin_SET ? SEEK_SET : origin == aiOrigin_CUR ? SEEK_CUR : SEEK_END;
    return fseek(stream_of(file), (long)offset, whence) == 0 ? aiReturn_SUCCESS : aiReturn_FAILURE;
}

typedef struct {
    cli_scene *scene;
    const char *path;
} level_source;

/* assimp asks for the level's folder followed by a URI. A name that exists as it stands is taken so. */
static FILE *open_stream(const level_source *source, const char *path) {
    const char *slash = strrchr(source->path, '/');
    size_t folder = slash ? (size_t)(slash - source->path) + 1 : 0;
    cr_path decoded;
    struct stat status;
    if (stat(path, &status) != 0 && folder < sizeof decoded.text && strncmp(path, source->path, folder) == 0) {
        memcpy(decoded.text, path, folder);
        gltf_decode_uri(path + folder, decoded.text + folder, sizeof decoded.text - folder);
        path = decoded.text;
    }
    bool usable = stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
                  (!source->scene || cli_find_input(source->scene, source->path, path, &(camrig_error){0}));
    return usable ? fopen(path, "rb") : NULL;
}

static struct aiFile *open_file(struct aiFileIO *io, const char *path, const char *mode) {
    (void)mode;
    struct aiFile *file = malloc(sizeof *file);
    FILE *stream = file ? open_stream((level_source *)(void *)io->UserData, path) : NULL;
    if (!stream) {
        free(file);
        return NULL;
    }
    *file = (struct aiFile){.ReadProc = read_items,
                            .TellProc = tell,
                            .FileSizeProc = measure,
                            .SeekProc = seek,
                            .UserData = (void *)stream};
    return file;
}

static void close_file(struct aiFileIO *io, struct aiFile *file) {
    (void)io;
    (void)fclose(stream_of(file));
    free(file);
}

const struct aiScene *gltf_import_level(cli_scene *scene, const char *path) {
    level_source source = {scene, path};
    return aiImportFileEx(path, aiProcess_Triangulate, &(struct aiFileIO){open_file, close_file, (void *)&source});
}
