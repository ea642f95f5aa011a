#include "file.h"

#include "cli/readers.h"
#include "container.h"
#include "json/disk.h"

#include <camrig/json.h>

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool gltf_fail(const gltf_file *file, const char *place, const char *cause) {
    camrig_fail(file->error, CAMRIG_INVALID, place, "%s", cause);
    return false;
}

size_t gltf_count(const camrig_value *map, const char *list) {
    const camrig_value *items = camrig_member(map, list);
    return items && items->kind == CAMRIG_VALUE_LIST ? items->count : 0;
}

static bool is_size(const camrig_value *value) {
    return value && value->kind == CAMRIG_VALUE_NUMBER && value->number >= 0 && value->number <= UINT32_MAX &&
           value->number == floor(value->number);
}

const camrig_value *gltf_item(const camrig_value *map, const char *list, const camrig_value *index) {
    bool exists = is_size(index) && (size_t)index->number < gltf_count(map, list);
    return exists ? &camrig_member(map, list)->items[(size_t)index->number] : NULL;
}

/* One that is no size comes as too large for any buffer. */
static uint64_t size_at(const camrig_value *map, const char *key, uint64_t fallback) {
    const camrig_value *value = camrig_member(map, key);
    return !value ? fallback : is_size(value) ? (uint64_t)value->number : UINT32_MAX;
}

static uint32_t word_at(const unsigned char *at) {
    return at[0] | (uint32_t)at[1] << 8U | (uint32_t)at[2] << 16U | (uint32_t)at[3] << 24U;
}

/* No data if there is no whole chunk of that type at `offset`. */
static gltf_bytes chunk_at(gltf_bytes whole, size_t offset, uint32_t type) {
    size_t start = offset + GLB_CHUNK_HEADER_SIZE;
    if (start > whole.size || word_at(whole.data + offset + 4) != type ||
        word_at(whole.data + offset) > whole.size - start) {
        return (gltf_bytes){0};
    }
    return (gltf_bytes){whole.data + start, word_at(whole.data + offset)};
}

static bool read_bytes(const gltf_file *file, const char *path, gltf_bytes *bytes) {
    bytes->data = (unsigned char *)cr_read_file(path, CLI_MAX_MESH_BYTES, &bytes->size, file->error);
    return bytes->data != NULL;
}

bool gltf_open(gltf_file *file) {
    if (!read_bytes(file, file->path, &file->whole)) {
        return false;
    }
    gltf_bytes text = file->whole;
    if (text.size >= GLB_HEADER_SIZE && word_at(text.data) == GLB_MAGIC) {
        text = chunk_at(file->whole, GLB_HEADER_SIZE, GLB_JSON);
        file->chunk = chunk_at(file->whole, GLB_HEADER_SIZE + GLB_CHUNK_HEADER_SIZE + text.size, GLB_BINARY);
    }
    if (!text.data) {
        return gltf_fail(file, "", "is cut short, or is not glTF 2");
    }
    file->json = camrig_parse_json((const char *)text.data, text.size, file->error);
    if (!file->json) {
        return false;
    }
    if (strncmp(cli_text_of(camrig_member(file->json, "asset"), "version"), "2.", 2) != 0) {
        return gltf_fail(file, "asset.version", "is not glTF 2");
    }
    file->buffers = calloc(gltf_count(file->json, "buffers") + 1, sizeof *file->buffers);
    return file->buffers || gltf_fail(file, "", "out of memory");
}

void gltf_close(gltf_file *file) {
    for (size_t i = 0; file->buffers && i < gltf_count(file->json, "buffers"); i++) {
        free(file->buffers[i].data);
    }
    free(file->buffers);
    free(file->whole.data);
    camrig_free_json(file->json);
}

static bool decode_data_uri(const gltf_file *file, const char *uri, gltf_bytes *bytes) {
    static const char digits[] = GLTF_BASE64_DIGITS;
    const char *text = strstr(uri, ";base64,");
    text = text ? text + strlen(";base64,") : uri;
    size_t length = strspn(text, digits);
    if (text[length] && text[length] != '=') {
        return gltf_fail(file, "buffers", "a data URI is not base64");
    }
    bytes->data = malloc(length + 1);
    uint32_t bits = 0;
    for (size_t i = 0; bytes->data && i < length; i++) {
        bits = bits << 6U | (uint32_t)(strchr(digits, text[i]) - digits);
        if (i % 4 > 0) {
            bytes->data[bytes->size++] = (unsigned char)(bits >> (6 - 2 * (i % 4)));
        }
    }
    return bytes->data || gltf_fail(file, "", "out of memory");
}

void gltf_decode_uri(const char *uri, char *name, size_t size) {
    for (; *uri && size > 1; size--) {
        bool escaped = uri[0] == '%' && isxdigit((unsigned char)uri[1]) && isxdigit((unsigned char)uri[2]);
        *name++ = (char)(escaped ? strtol((char[]){uri[1], uri[2], '\0'}, NULL, 16) : *uri);
        uri += escaped ? 3 : 1;
    }
    *name = '\0';
}

static bool read_named_buffer(const gltf_file *file, const char *uri, gltf_bytes *bytes) {
    cr_path name;
    gltf_decode_uri(uri, name.text, sizeof name.text);
    const char *path = cli_find_input(file->scene, file->path, name.text, file->error);
    return path && read_bytes(file, path, bytes);
}

static bool open_buffer(gltf_file *file, const camrig_value *index, gltf_bytes *bytes) {
    const camrig_value *buffer = gltf_item(file->json, "buffers", index);
    const char *uri = cli_text_of(buffer, "uri");
    if (!buffer || !uri[0]) {
        *bytes = file->chunk;
        return (buffer && index->number == 0 && bytes->data) ||
               gltf_fail(file, "buffers", "the animation's data is missing or cut short");
    }
    gltf_bytes *kept = &file->buffers[(size_t)index->number];
    bool read = kept->data || (strncmp(uri, "data:", 5) == 0 ? decode_data_uri : read_named_buffer)(file, uri, kept);
    *bytes = *kept;
    return read;
}

static size_t component_size(int component) { return component == GLTF_FLOAT ? 4 : component >= GLTF_SHORT ? 2 : 1; }

/* Only rotations may be whole numbers. */
static bool read_type(const camrig_value *json, size_t width, gltf_accessor *accessor) {
    static const char *const types[] = {[1] = "SCALAR", [3] = "VEC3", [4] = "VEC4"};
    uint64_t component = size_at(json, "componentType", 0);
    bool allowed =
        component == GLTF_FLOAT || (width == 4 && component >= GLTF_BYTE && component <= GLTF_UNSIGNED_SHORT);
    *accessor = (gltf_accessor){.count = size_at(json, "count", 0), .width = width};
    accessor->component = allowed ? (int)component : GLTF_FLOAT;
    return allowed && accessor->count > 0 && strcmp(cli_text_of(json, "type"), types[width]) == 0;
}

static bool place_elements(const camrig_value *json, const camrig_value *view, gltf_bytes buffer,
                           gltf_accessor *accessor) {
    enum { MAX_STRIDE = 252 };
    uint64_t element = accessor->width * component_size(accessor->component);
    uint64_t stride = size_at(view, "byteStride", element);
    uint64_t view_start = size_at(view, "byteOffset", 0);
    uint64_t view_size = size_at(view, "byteLength", 0);
    uint64_t start = size_at(json, "byteOffset", 0);
    if (stride < element || stride > MAX_STRIDE || view_start + view_size > buffer.size ||
        start + stride * (accessor->count - 1) + element > view_size) {
        return false;
    }
    accessor->data = buffer.data + view_start + start;
    accessor->stride = stride;
    return true;
}

static bool is_finite(const gltf_accessor *accessor) {
    for (size_t i = 0; i < accessor->count * accessor->width; i++) {
        if (!isfinite(gltf_number(accessor, i / accessor->width, i % accessor->width))) {
            return false;
        }
    }
    return true;
}

bool gltf_open_accessor(gltf_file *file, const camrig_value *index, size_t width, gltf_accessor *accessor) {
    const camrig_value *json = gltf_item(file->json, "accessors", index);
    const camrig_value *view = gltf_item(file->json, "bufferViews", camrig_member(json, "bufferView"));
    if (!json) {
        return gltf_fail(file, "animations", "a channel has no sampler, or a sampler has no accessor");
    }
    char place[32];
    (void)snprintf(place, sizeof place, "accessors[%zu]", (size_t)index->number);
    if (!view || camrig_member(json, "sparse") || camrig_member(view, "extensions")) {
        return gltf_fail(file, place, "is sparse or compressed; export the animation without that");
    }
    if (!read_type(json, width, accessor)) {
        return gltf_fail(file, place, "is empty, or has the wrong type for its channel");
    }
    gltf_bytes buffer;
    return open_buffer(file, camrig_member(view, "buffer"), &buffer) &&
           (place_elements(json, view, buffer, accessor) || gltf_fail(file, place, "does not fit in its buffer")) &&
           (is_finite(accessor) || gltf_fail(file, place, "has a number that is not finite"));
}

double gltf_number(const gltf_accessor *accessor, size_t element, size_t part) {
    const unsigned char *at = accessor->data + element * accessor->stride + part * component_size(accessor->component);
    switch (accessor->component) {
    case GLTF_BYTE:
        return camrig_max((int8_t)at[0] / 127.0, -1);
    case GLTF_UNSIGNED_BYTE:
        return at[0] / 255.0;
    case GLTF_SHORT:
        return camrig_max((int16_t)(at[0] | at[1] << 8U) / 32767.0, -1);
    case GLTF_UNSIGNED_SHORT:
        return (at[0] | at[1] << 8U) / 65535.0;
    default:
        return (union {
                   uint32_t word;
                   float number;
               }){word_at(at)}
            .number;
    }
}
