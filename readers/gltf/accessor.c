#include "accessor.h"

#include "buffers.h"
#include "container.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_STRIDE = 256 };

/* 0 for what is no type. */
static size_t component_size(uint64_t component) {
    switch (component) {
    case GLTF_BYTE:
    case GLTF_UNSIGNED_BYTE:
        return 1;
    case GLTF_SHORT:
    case GLTF_UNSIGNED_SHORT:
        return 2;
    default:
        return component == GLTF_UNSIGNED_INT || component == GLTF_FLOAT ? 4 : 0;
    }
}

static size_t element_size(const gltf_accessor *accessor) {
    return accessor->width * component_size((uint64_t)accessor->component);
}

static double scaled(const gltf_accessor *accessor, double whole, double largest) {
    return accessor->normalized ? camrig_max(whole / largest, -1) : whole;
}

double gltf_number(const gltf_accessor *accessor, size_t element, size_t part) {
    const unsigned char *at = accessor->bytes.data + element * accessor->stride;
    switch (accessor->component) {
    case GLTF_BYTE:
        return scaled(accessor, (int8_t)at[part], INT8_MAX);
    case GLTF_UNSIGNED_BYTE:
        return scaled(accessor, at[part], UINT8_MAX);
    case GLTF_SHORT:
        return scaled(accessor, (int16_t)(at[2 * part] | at[2 * part + 1] << 8U), INT16_MAX);
    case GLTF_UNSIGNED_SHORT:
        return scaled(accessor, at[2 * part] | at[2 * part + 1] << 8U, UINT16_MAX);
    case GLTF_UNSIGNED_INT:
        return gltf_word_at(at + 4 * part);
    default:
        return (union {
                   uint32_t word;
                   float number;
               }){gltf_word_at(at + 4 * part)}
            .number;
    }
}

camrig_vec3 gltf_vector(const gltf_accessor *accessor, size_t element) {
    return camrig_v3(gltf_number(accessor, element, 0), gltf_number(accessor, element, 1),
                     gltf_number(accessor, element, 2));
}

camrig_quat gltf_element(const gltf_accessor *accessor, size_t element) {
    double parts[4] = {0};
    for (size_t i = 0; i < accessor->width && i < 4; i++) {
        parts[i] = gltf_number(accessor, element, i);
    }
    return camrig_q(parts[0], parts[1], parts[2], parts[3]);
}

/* False if `json` has no known "componentType", or there are no elements. */
static bool read_type(const camrig_value *json, size_t width, uint64_t count, gltf_accessor *accessor) {
    uint64_t component = gltf_size(json, "componentType", 0);
    *accessor = (gltf_accessor){.count = (size_t)count, .width = width};
    accessor->component = component_size(component) ? (int)component : 0;
    return accessor->component && count > 0;
}

/* Points the accessor into the view that `owner` names. */
static bool place_elements(gltf_file *file, size_t index, const camrig_value *owner, gltf_accessor *accessor) {
    const gltf_bytes *view = gltf_open_view(file, owner);
    if (!view) {
        return false;
    }
    uint64_t element = element_size(accessor);
    uint64_t stride =
        gltf_size(gltf_item(file->json, "bufferViews", camrig_member(owner, "bufferView")), "byteStride", 0);
    uint64_t start = gltf_size(owner, "byteOffset", 0);
    stride = stride ? stride : element;
    if (stride < element || stride > MAX_STRIDE || start + stride * (accessor->count - 1) + element > view->size) {
        gltf_fail_at(file, "accessors", index, "does not fit in its buffer");
        return false;
    }
    accessor->bytes.data = view->data + start;
    accessor->stride = (size_t)stride;
    return true;
}

/* Gives it bytes of its own: a copy of what it points to, or else zeros. */
static bool own_elements(const gltf_file *file, size_t index, gltf_accessor *accessor) {
    size_t element = element_size(accessor);
    if ((uint64_t)accessor->count * element > READER_MAX_MODEL_BYTES) {
        return gltf_fail_at(file, "accessors", index, "is larger than the limit of 1024 MB");
    }
    unsigned char *data = calloc(accessor->count, element);
    for (size_t i = 0; data && accessor->bytes.data && i < accessor->count; i++) {
        memcpy(data + i * element, accessor->bytes.data + i * accessor->stride, element);
    }
    accessor->bytes = (gltf_bytes){.data = data, .owned = data};
    accessor->stride = element;
    return data || reader_out_of_memory(file->error);
}

static bool apply_sparse(gltf_file *file, size_t index, const camrig_value *sparse, gltf_accessor *accessor) {
    gltf_accessor places;
    if (!read_type(camrig_member(sparse, "indices"), 1, gltf_size(sparse, "count", 0), &places)) {
        return gltf_fail_at(file, "accessors", index, "its sparse part is empty, or has the wrong type");
    }
    gltf_accessor values = {.count = places.count, .width = accessor->width, .component = accessor->component};
    if (!place_elements(file, index, camrig_member(sparse, "indices"), &places) ||
        !place_elements(file, index, camrig_member(sparse, "values"), &values)) {
        return false;
    }
    for (size_t i = 0; i < places.count; i++) {
        double place = gltf_number(&places, i, 0);
        if (!(place >= 0 && place < (double)accessor->count)) {
            return gltf_fail_at(file, "accessors", index, "its sparse part names an element that is not there");
        }
        memcpy((unsigned char *)accessor->bytes.owned + (size_t)place * accessor->stride,
               values.bytes.data + i * values.stride, accessor->stride);
    }
    return true;
}

static bool is_finite(const gltf_accessor *accessor) {
    bool has_floats = accessor->bytes.data && accessor->component == GLTF_FLOAT;
    for (size_t i = 0; i < accessor->count && has_floats; i++) {
        for (size_t k = 0; k < accessor->width; k++) {
            if (!isfinite(gltf_number(accessor, i, k))) {
                return false;
            }
        }
    }
    return true;
}

static bool read_accessor(gltf_file *file, size_t index, size_t width, gltf_accessor *accessor) {
    const camrig_value *json = gltf_at(file->json, "accessors", index);
    const camrig_value *sparse = camrig_member(json, "sparse");
    bool has_view = camrig_member(json, "bufferView") != NULL;
    if (!read_type(json, width, gltf_size(json, "count", 0), accessor)) {
        return gltf_fail_at(file, "accessors", index, "is empty, or has an unknown componentType");
    }
    return (!has_view || place_elements(file, index, json, accessor)) &&
           ((has_view && !sparse) || own_elements(file, index, accessor)) &&
           (!sparse || apply_sparse(file, index, sparse, accessor)) &&
           (is_finite(accessor) || gltf_fail_at(file, "accessors", index, "has a number that is not finite"));
}

bool gltf_open_accessor(gltf_file *file, const camrig_value *index, size_t width, gltf_accessor *accessor) {
    static const char *const types[] = {[1] = "SCALAR", [3] = "VEC3", [4] = "VEC4", [16] = "MAT4"};
    size_t place = gltf_index(index);
    const camrig_value *json = gltf_at(file->json, "accessors", place);
    if (!json) {
        return gltf_fail(file, "accessors", "a mesh, a skin or an animation has no accessor, or names a missing one");
    }
    gltf_accessor *kept = &file->accessors[place];
    if (!gltf_has_text(json, "type", types[width]) || (kept->bytes.data && kept->width != width)) {
        return gltf_fail_at(file, "accessors", place, "has the wrong type for its use");
    }
    if (!kept->bytes.data && !read_accessor(file, place, width, kept)) {
        return false;
    }
    *accessor = *kept;
    const camrig_value *normalized = camrig_member(json, "normalized");
    accessor->normalized = normalized && normalized->number != 0;
    return true;
}

bool gltf_open_optional(gltf_file *file, const camrig_value *index, size_t width, size_t count,
                        gltf_accessor *accessor) {
    *accessor = (gltf_accessor){0};
    return !index || (gltf_open_accessor(file, index, width, accessor) &&
                      (accessor->count >= count ||
                       gltf_fail_at(file, "accessors", gltf_index(index), "has too few elements for its use")));
}
