/* KHR_draco_mesh_compression. */
#ifndef GLTF_DRACO_H
#define GLTF_DRACO_H

#ifdef __cplusplus
extern "C" {
#endif

#include "buffers.h"

/* If the primitive is compressed, gives its accessors their data, so that they open as any others. */
bool gltf_unpack_draco(gltf_file *file, const camrig_value *primitive);

#ifdef __cplusplus
}
#endif
#endif
