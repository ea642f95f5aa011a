/* The bytes of a glTF file, wherever they are kept and however they are packed. */
#ifndef GLTF_BUFFERS_H
#define GLTF_BUFFERS_H

#include "file.h"

/* The view that the "bufferView" of `owner` names. The file keeps it. NULL on failure. */
const gltf_bytes *gltf_open_view(gltf_file *file, const camrig_value *owner);

/* False for a buffer that lies within the glTF file. */
bool gltf_buffer_file_name(const camrig_value *buffer, reader_path *name);

#endif
