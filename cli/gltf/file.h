/* A glTF file, as far as animations need it. assimp cannot serve: it drops a sampler's interpolation and tangents. */
#ifndef GLTF_FILE_H
#define GLTF_FILE_H

#include "cli/scene_file.h"
#include "cli/text.h"

typedef struct gltf_bytes {
    unsigned char *data;
    size_t size;
} gltf_bytes;

typedef struct gltf_file {
    cli_scene *scene;
    const char *path;
    camrig_error *error;
    camrig_value *json;
    gltf_bytes whole, chunk; /* the binary chunk lies within the whole */
    gltf_bytes *buffers;     /* each read when it is first needed */
} gltf_file;

/* Checked to lie within its buffer. */
typedef struct gltf_accessor {
    const unsigned char *data;
    size_t count, stride, width;
    int component;
} gltf_accessor;

/* Set `scene`, `path` and `error` first. Call gltf_close whatever the result. */
bool gltf_open(gltf_file *file);
void gltf_close(gltf_file *file);

/* These take any tree, however wrong, and NULL. */
size_t gltf_count(const camrig_value *map, const char *list);
/* The item of the list that `index` points to, or NULL. */
const camrig_value *gltf_item(const camrig_value *map, const char *list, const camrig_value *index);

/* `width` is the count of numbers in an element: 1, 3 or 4. */
bool gltf_open_accessor(gltf_file *file, const camrig_value *index, size_t width, gltf_accessor *accessor);
double gltf_number(const gltf_accessor *accessor, size_t element, size_t part);

/* A URI has "%20" where the file's name has a space. */
void gltf_decode_uri(const char *uri, char *name, size_t size);

/* Returns false. */
bool gltf_fail(const gltf_file *file, const char *place, const char *cause);

#endif
