#include "file.h"

#include "container.h"
#include "nodes.h"
#include "json/parse.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool gltf_fail(const gltf_file *file, const char *place, const char *cause) {
    camrig_fail(file->error, CAMRIG_INVALID, place, "%s", cause);
    return false;
}

bool gltf_fail_at(const gltf_file *file, const char *list, size_t index, const char *cause) {
    if (cause) {
        gltf_fail(file, "", cause);
    }
    (void)snprintf(file->error->place, sizeof file->error->place, "%s[%zu]", list, index);
    return false;
}

size_t gltf_count(const camrig_value *map, const char *list) {
    const camrig_value *items = camrig_member(map, list);
    return items && items->kind == CAMRIG_VALUE_LIST ? items->count : 0;
}

const camrig_value *gltf_at(const camrig_value *map, const char *list, size_t index) {
    const camrig_value *items = camrig_member(map, list);
    return items && items->kind == CAMRIG_VALUE_LIST && index < items->count ? &items->items[index] : NULL;
}

size_t gltf_index(const camrig_value *value) {
    bool is_index = value && value->kind == CAMRIG_VALUE_NUMBER && value->number >= 0 && value->number < UINT32_MAX &&
                    value->number == floor(value->number);
    return is_index ? (size_t)value->number : GLTF_NONE;
}

const camrig_value *gltf_item(const camrig_value *map, const char *list, const camrig_value *index) {
    return gltf_at(map, list, gltf_index(index));
}

uint64_t gltf_size(const camrig_value *map, const char *key, uint64_t fallback) {
    const camrig_value *value = camrig_member(map, key);
    return value ? (uint32_t)gltf_index(value) : fallback;
}

double gltf_number_of(const camrig_value *map, const char *key, double fallback) {
    const camrig_value *value = camrig_member(map, key);
    return value && value->kind == CAMRIG_VALUE_NUMBER ? value->number : fallback;
}

const char *gltf_text(const camrig_value *map, const char *key) {
    const camrig_value *value = camrig_member(map, key);
    return value && value->kind == CAMRIG_VALUE_TEXT ? value->text : "";
}

bool gltf_has_text(const camrig_value *map, const char *key, const char *text) {
    return strcmp(gltf_text(map, key), text) == 0;
}

const camrig_value *gltf_extension(const camrig_value *map, const char *name) {
    return camrig_member(camrig_member(map, "extensions"), name);
}

/* No data if there is no whole chunk of that type at `offset`. */
static gltf_bytes chunk_at(gltf_bytes whole, size_t offset, uint32_t type) {
    size_t start = offset + GLB_CHUNK_HEADER_SIZE;
    if (start > whole.size || gltf_word_at(whole.data + offset + 4) != type ||
        gltf_word_at(whole.data + offset) > whole.size - start) {
        return (gltf_bytes){0};
    }
    return (gltf_bytes){.data = whole.data + start, .size = gltf_word_at(whole.data + offset)};
}

static bool parse_container(gltf_file *file) {
    gltf_bytes whole = {.data = (const unsigned char *)file->source->text, .size = file->source->size};
    gltf_bytes text = whole;
    if (whole.size >= sizeof(uint32_t) && gltf_word_at(whole.data) == GLB_MAGIC) {
        text = chunk_at(whole, GLB_HEADER_SIZE, GLB_JSON);
        file->chunk = chunk_at(whole, GLB_HEADER_SIZE + GLB_CHUNK_HEADER_SIZE + text.size, GLB_BINARY);
    }
    if (!text.data) {
        return gltf_fail(file, "", "is cut short, or is not glTF 2");
    }
    /* Some exporters pad with zeros, not spaces. */
    while (text.size > 0 && !text.data[text.size - 1]) {
        text.size--;
    }
    file->json = cr_parse_json((const char *)text.data, text.size, false, file->error);
    return file->json != NULL;
}

bool gltf_open(gltf_file *file, const reader_source *source) {
    *file = (gltf_file){.source = source, .error = source->error};
    if (!parse_container(file)) {
        return false;
    }
    if (gltf_text(camrig_member(file->json, "asset"), "version")[0] != '2') {
        return gltf_fail(file, "asset.version", "is not glTF 2");
    }
    file->buffers = calloc(gltf_count(file->json, "buffers") + 1, sizeof *file->buffers);
    file->views = calloc(gltf_count(file->json, "bufferViews") + 1, sizeof *file->views);
    file->accessors = calloc(gltf_count(file->json, "accessors") + 1, sizeof *file->accessors);
    file->parents = calloc(gltf_count(file->json, "nodes") + 1, sizeof *file->parents);
    return file->buffers && file->views && file->accessors && file->parents ? gltf_find_parents(file)
                                                                            : reader_out_of_memory(file->error);
}

void gltf_close(gltf_file *file) {
    for (size_t i = 0; file->buffers && i < gltf_count(file->json, "buffers"); i++) {
        free(file->buffers[i].owned);
    }
    for (size_t i = 0; file->views && i < gltf_count(file->json, "bufferViews"); i++) {
        free(file->views[i].owned);
    }
    for (size_t i = 0; file->accessors && i < gltf_count(file->json, "accessors"); i++) {
        free(file->accessors[i].bytes.owned);
    }
    free(file->buffers);
    free(file->views);
    free(file->accessors);
    free(file->parents);
    camrig_free_json(file->json);
}
