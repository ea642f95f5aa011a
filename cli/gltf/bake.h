/* One view's frames as the keys of a glTF animation. They wait in a temporary file, so memory does not grow. */
#ifndef GLTF_BAKE_H
#define GLTF_BAKE_H

#include <camrig/camrig.h>

#include <stdio.h>

/* In glTF's terms: Y up, metres and radians. */
typedef struct gltf_key {
    float time;
    float translation[3], rotation[4];
    float lens[3]; /* fov in degrees, half the height, and 1 if orthographic */
    float yfov, xmag, ymag;
} gltf_key;

typedef struct gltf_bake {
    FILE *spool;
    size_t count;
    gltf_key first, last;
    double aspect, near_plane, far_plane; /* the first, the least and the greatest */
    bool lens_changes;
    bool cut_waits;
} gltf_bake;

/* False if the temporary file cannot be written. */
bool gltf_bake_frame(gltf_bake *bake, const camrig_world *world, int view, double time);

/* The file's JSON, to be given to free(); NULL if memory runs out. It ends with its one buffer, which has no "uri" and
 * holds each view's columns in turn. */
char *gltf_describe(const gltf_bake *bakes, int count);

/* A member of gltf_key, stored as one accessor. */
typedef struct gltf_column {
    size_t offset, width;
    const char *path; /* of the node's property, or the camera's */
} gltf_column;

/* NULL past the last column that the view needs. The first is time. */
const gltf_column *gltf_column_at(const gltf_bake *bake, size_t index);

#endif
