/* A glTF file: its JSON, and the data that has been decoded so far. */
#ifndef GLTF_FILE_H
#define GLTF_FILE_H

#include "readers/formats.h"

#define GLTF_NONE SIZE_MAX

typedef struct gltf_bytes {
    const unsigned char *data;
    size_t size;
    void *owned; /* for free(), unless the data lies within something else */
} gltf_bytes;

/* Checked to lie within its bytes. */
typedef struct gltf_accessor {
    gltf_bytes bytes;
    size_t count, stride, width;
    int component;
    bool normalized;
} gltf_accessor;

typedef struct gltf_file {
    const reader_source *source;
    camrig_error *error;
    camrig_value *json;
    gltf_bytes chunk; /* of a GLB file */
    /* One for each item of its list, and each filled when it is first needed. */
    gltf_bytes *buffers, *views;
    gltf_accessor *accessors;
    size_t *parents; /* of each node; GLTF_NONE for a root */
} gltf_file;

/* Call gltf_close whatever the result. */
bool gltf_open(gltf_file *file, const reader_source *source);
void gltf_close(gltf_file *file);

/* These take any tree, however wrong, and NULL. */
size_t gltf_count(const camrig_value *map, const char *list);
/* NULL past the end. */
const camrig_value *gltf_at(const camrig_value *map, const char *list, size_t index);
/* GLTF_NONE unless the value is a whole number that can be an index. */
size_t gltf_index(const camrig_value *value);
/* The item of the list that `index` points to, or NULL. */
const camrig_value *gltf_item(const camrig_value *map, const char *list, const camrig_value *index);
/* One that is no size comes as too large for any buffer. */
uint64_t gltf_size(const camrig_value *map, const char *key, uint64_t fallback);
double gltf_number_of(const camrig_value *map, const char *key, double fallback);
/* "" where there is none. */
const char *gltf_text(const camrig_value *map, const char *key);
bool gltf_has_text(const camrig_value *map, const char *key, const char *text);
const camrig_value *gltf_extension(const camrig_value *map, const char *name);

/* These return false. The second names an item of a list as the place, and keeps the cause if given NULL. */
bool gltf_fail(const gltf_file *file, const char *place, const char *cause);
bool gltf_fail_at(const gltf_file *file, const char *list, size_t index, const char *cause);

/* Little-endian. */
static inline uint32_t gltf_word_at(const unsigned char *at) {
    return at[0] | (uint32_t)at[1] << 8U | (uint32_t)at[2] << 16U | (uint32_t)at[3] << 24U;
}

#endif
