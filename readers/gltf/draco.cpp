#include <camrig/camrig.h>

#include "container.h"
#include "draco.h"

#include <cstdlib>
#include <cstring>
#include <draco/compression/decode.h>
#include <new>

namespace {

/* 0 for a type that glTF does not have. */
int component_of(draco::DataType type) {
    switch (type) {
    case draco::DT_INT8:
        return GLTF_BYTE;
    case draco::DT_UINT8:
        return GLTF_UNSIGNED_BYTE;
    case draco::DT_INT16:
        return GLTF_SHORT;
    case draco::DT_UINT16:
        return GLTF_UNSIGNED_SHORT;
    case draco::DT_UINT32:
        return GLTF_UNSIGNED_INT;
    default:
        return type == draco::DT_FLOAT32 ? GLTF_FLOAT : 0;
    }
}

/* NULL if there is no such accessor, or it has its data already. */
gltf_accessor *find_unfilled(const gltf_file *file, const camrig_value *index) {
    gltf_accessor *accessor = gltf_item(file->json, "accessors", index) ? &file->accessors[gltf_index(index)] : nullptr;
    return accessor && !accessor->bytes.data ? accessor : nullptr;
}

unsigned char *allocate(gltf_accessor *accessor, size_t count, size_t width, draco::DataType type) {
    const size_t stride = width * size_t(draco::DataTypeLength(type));
    auto *data = static_cast<unsigned char *>(calloc(count, stride));
    *accessor = {{data, 0, data}, count, stride, width, component_of(type), false};
    return data;
}

bool copy_faces(const draco::Mesh &mesh, gltf_accessor *accessor) {
    unsigned char *data = allocate(accessor, 3 * size_t(mesh.num_faces()), 1, draco::DT_UINT32);
    for (uint32_t i = 0; data && i < mesh.num_faces(); i++) {
        const draco::Mesh::Face &face = mesh.face(draco::FaceIndex(i));
        const uint32_t corners[] = {face[0].value(), face[1].value(), face[2].value()};
        memcpy(data + sizeof corners * i, corners, sizeof corners);
    }
    return data != nullptr;
}

bool copy_attribute(const draco::Mesh &mesh, const camrig_value *id, gltf_accessor *accessor) {
    const draco::PointAttribute *attribute = mesh.GetAttributeByUniqueId(uint32_t(gltf_index(id)));
    if (!attribute || !component_of(attribute->data_type())) {
        return false;
    }
    unsigned char *data = allocate(accessor, mesh.num_points(), attribute->num_components(), attribute->data_type());
    for (uint32_t i = 0; data && i < mesh.num_points(); i++) {
        memcpy(data + accessor->stride * i, attribute->GetAddressOfMappedIndex(draco::PointIndex(i)), accessor->stride);
    }
    return data != nullptr;
}

/* Normals, colours and texture coordinates are left out. */
bool places_vertices(const char *attribute) {
    return strcmp(attribute, "POSITION") == 0 || strncmp(attribute, "JOINTS_", 7) == 0 ||
           strncmp(attribute, "WEIGHTS_", 8) == 0;
}

bool unpack(const gltf_file *file, const camrig_value *primitive, const camrig_value *ids, gltf_bytes packed) {
    draco::DecoderBuffer buffer;
    buffer.Init(reinterpret_cast<const char *>(packed.data), packed.size);
    draco::Mesh mesh;
    gltf_accessor *faces = find_unfilled(file, camrig_member(primitive, "indices"));
    bool done = draco::Decoder().DecodeBufferToGeometry(&buffer, &mesh).ok() && (!faces || copy_faces(mesh, faces));
    for (size_t i = 0; done && i < ids->count; i++) {
        const char *name = ids->items[i].key;
        gltf_accessor *accessor = find_unfilled(file, camrig_member(camrig_member(primitive, "attributes"), name));
        done = !accessor || !places_vertices(name) || copy_attribute(mesh, &ids->items[i], accessor);
    }
    return done;
}

/* A damaged count makes Draco ask for more memory than there is. */
bool try_to_unpack(const gltf_file *file, const camrig_value *primitive, const camrig_value *ids, gltf_bytes packed) {
#ifdef __cpp_exceptions
    try {
        return unpack(file, primitive, ids, packed);
    } catch (const std::exception &) {
        return false;
    }
#else
    return unpack(file, primitive, ids, packed);
#endif
}

} // namespace

bool gltf_unpack_draco(gltf_file *file, const camrig_value *primitive) {
    const camrig_value *how = gltf_extension(primitive, "KHR_draco_mesh_compression");
    if (!how || !(find_unfilled(file, camrig_member(camrig_member(primitive, "attributes"), "POSITION")) ||
                  find_unfilled(file, camrig_member(primitive, "indices")))) {
        return true;
    }
    const camrig_value *ids = camrig_member(how, "attributes");
    const gltf_bytes *packed = gltf_open_view(file, how);
    return packed && ((camrig_member(ids, "POSITION") && try_to_unpack(file, primitive, ids, *packed)) ||
                      gltf_fail_at(file, "bufferViews", gltf_index(camrig_member(how, "bufferView")),
                                   "its Draco data is damaged"));
}
