/* The two ways in which glTF carries binary data: a GLB file's chunk, and base64 in a URI. */
#ifndef GLTF_CONTAINER_H
#define GLTF_CONTAINER_H

#define GLTF_BASE64_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

/* Little-endian words. A file is its magic, version and length, then chunks: a length, a type and the data. */
enum {
    GLB_MAGIC = 0x46546C67,
    GLB_VERSION = 2,
    GLB_JSON = 0x4E4F534A,
    GLB_BINARY = 0x004E4942,
    GLB_HEADER_SIZE = 12,
    GLB_CHUNK_HEADER_SIZE = 8
};

/* An accessor's "componentType". */
enum { GLTF_BYTE = 5120, GLTF_UNSIGNED_BYTE, GLTF_SHORT, GLTF_UNSIGNED_SHORT, GLTF_UNSIGNED_INT = 5125, GLTF_FLOAT };

#endif
