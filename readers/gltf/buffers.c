#include "buffers.h"

#include "container.h"

#include <ctype.h>
#include <meshoptimizer.h>
#include <stdlib.h>
#include <string.h>

static bool decode_data_uri(const gltf_file *file, size_t index, const char *uri, gltf_bytes *bytes) {
    static const char digits[] = GLTF_BASE64_DIGITS;
    const char *text = strstr(uri, ";base64,");
    text = text ? text + strlen(";base64,") : uri;
    size_t length = strspn(text, digits);
    if (text[length] && text[length] != '=') {
        return gltf_fail_at(file, "buffers", index, "its data URI is not base64");
    }
    unsigned char values[256] = {0};
    for (unsigned char i = 0; digits[i]; i++) {
        values[(unsigned char)digits[i]] = i;
    }
    unsigned char *data = malloc(length + 1);
    *bytes = (gltf_bytes){.data = data, .owned = data};
    uint32_t bits = 0;
    for (size_t i = 0; data && i < length; i++) {
        bits = bits << 6U | values[(unsigned char)text[i]];
        if (i % 4 > 0) {
            data[bytes->size++] = (unsigned char)(bits >> (6 - 2 * (i % 4)));
        }
    }
    return data || reader_out_of_memory(file->error);
}

/* A URI has "%20" where the file's name has a space. */
bool gltf_buffer_file_name(const camrig_value *buffer, reader_path *name) {
    const char *uri = gltf_text(buffer, "uri");
    if (!uri[0] || strncmp(uri, "data:", 5) == 0) {
        return false;
    }
    size_t length = 0;
    while (*uri && length + 1 < sizeof name->text) {
        bool escaped = uri[0] == '%' && isxdigit((unsigned char)uri[1]) && isxdigit((unsigned char)uri[2]);
        name->text[length++] = (char)(escaped ? strtol((char[]){uri[1], uri[2], '\0'}, NULL, 16) : *uri);
        uri += escaped ? 3 : 1;
    }
    name->text[length] = '\0';
    return true;
}

static bool read_buffer_file(const gltf_file *file, size_t index, const char *name, gltf_bytes *bytes) {
    const reader_files *files = file->source->files;
    reader_path path;
    if (files->find(files->user, file->source->path, name, &path, file->error) == CAMRIG_OK) {
        bytes->owned = files->read(files->user, path.text, READER_MAX_MODEL_BYTES, &bytes->size, file->error);
    }
    if (bytes->owned && reader_is_lfs_pointer(bytes->owned)) {
        return gltf_fail_at(file, "buffers", index, READER_LFS_CAUSE);
    }
    bytes->data = bytes->owned;
    return bytes->data || gltf_fail_at(file, "buffers", index, NULL);
}

static bool read_buffer(const gltf_file *file, size_t index, gltf_bytes *bytes) {
    const camrig_value *buffer = gltf_at(file->json, "buffers", index);
    reader_path name;
    if (gltf_buffer_file_name(buffer, &name)) {
        return read_buffer_file(file, index, name.text, bytes);
    }
    if (gltf_text(buffer, "uri")[0]) {
        return decode_data_uri(file, index, gltf_text(buffer, "uri"), bytes);
    }
    *bytes = index == 0 ? file->chunk : (gltf_bytes){0};
    return bytes->data || gltf_fail_at(file, "buffers", index, "its data is missing or cut short");
}

/* The part of a buffer that a view, or its compressed form, names. */
static bool open_range(gltf_file *file, size_t view, const camrig_value *range, gltf_bytes *bytes) {
    size_t index = gltf_index(camrig_member(range, "buffer"));
    if (index >= gltf_count(file->json, "buffers")) {
        return gltf_fail_at(file, "bufferViews", view, "names no buffer");
    }
    gltf_bytes *buffer = &file->buffers[index];
    if (!buffer->data && !read_buffer(file, index, buffer)) {
        return false;
    }
    uint64_t start = gltf_size(range, "byteOffset", 0);
    uint64_t size = gltf_size(range, "byteLength", 0);
    if (start + size > buffer->size) {
        return gltf_fail_at(file, "bufferViews", view, "does not fit in its buffer, which may be cut short");
    }
    *bytes = (gltf_bytes){.data = buffer->data + start, .size = (size_t)size};
    return true;
}

/* meshoptimizer asserts these rules, so they are checked first. Octahedral data is normals, which no camera needs. */
static bool unpack_meshopt(const camrig_value *how, gltf_bytes packed, size_t count, size_t stride, void *out) {
    bool is_index = stride == 2 || stride == 4;
    if (gltf_has_text(how, "mode", "TRIANGLES")) {
        return is_index && count % 3 == 0 && !meshopt_decodeIndexBuffer(out, count, stride, packed.data, packed.size);
    }
    if (gltf_has_text(how, "mode", "INDICES")) {
        return is_index && !meshopt_decodeIndexSequence(out, count, stride, packed.data, packed.size);
    }
    if (stride % 4 != 0 || stride > 256 || meshopt_decodeVertexBuffer(out, count, stride, packed.data, packed.size)) {
        return false;
    }
    if (gltf_has_text(how, "filter", "QUATERNION") && stride == 8) {
        meshopt_decodeFilterQuat(out, count, stride);
    } else if (gltf_has_text(how, "filter", "EXPONENTIAL")) {
        meshopt_decodeFilterExp(out, count, stride);
    } else {
        return gltf_has_text(how, "filter", "") || gltf_has_text(how, "filter", "NONE");
    }
    return true;
}

static bool open_meshopt(gltf_file *file, size_t view, const camrig_value *how, gltf_bytes *bytes) {
    uint64_t count = gltf_size(how, "count", 0);
    uint64_t stride = gltf_size(how, "byteStride", 0);
    gltf_bytes packed;
    if (count * stride == 0 || count * stride > READER_MAX_MODEL_BYTES) {
        return gltf_fail_at(file, "bufferViews", view, "unpacks to nothing, or to more than the limit of 1024 MB");
    }
    if (!open_range(file, view, how, &packed)) {
        return false;
    }
    void *data = malloc((size_t)(count * stride));
    *bytes = (gltf_bytes){data, (size_t)(count * stride), data};
    if (!data) {
        return reader_out_of_memory(file->error);
    }
    return unpack_meshopt(how, packed, (size_t)count, (size_t)stride, data) ||
           gltf_fail_at(file, "bufferViews", view,
                        "its meshopt data is damaged, or newer than EXT_meshopt_compression; pack it with that");
}

/* Compression that is optional has plain data to fall back on, in a buffer that may not have been shipped. */
static const camrig_value *find_meshopt(const gltf_file *file, const camrig_value *view) {
    const camrig_value *newer = gltf_extension(view, "KHR_meshopt_compression");
    bool has_plain = gltf_text(gltf_item(file->json, "buffers", camrig_member(view, "buffer")), "uri")[0];
    return newer && !has_plain ? newer : gltf_extension(view, "EXT_meshopt_compression");
}

const gltf_bytes *gltf_open_view(gltf_file *file, const camrig_value *owner) {
    size_t index = gltf_index(camrig_member(owner, "bufferView"));
    const camrig_value *view = gltf_at(file->json, "bufferViews", index);
    if (!view) {
        gltf_fail(file, "bufferViews", "one that is named is not there");
        return NULL;
    }
    const camrig_value *meshopt = find_meshopt(file, view);
    gltf_bytes *bytes = &file->views[index];
    bool open =
        bytes->data || (meshopt ? open_meshopt(file, index, meshopt, bytes) : open_range(file, index, view, bytes));
    return open ? bytes : NULL;
}
