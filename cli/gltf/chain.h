/* A node and its ancestors, under one animation. */
#ifndef GLTF_CHAIN_H
#define GLTF_CHAIN_H

#include "curve.h"

enum { GLTF_TRANSLATION, GLTF_ROTATION, GLTF_SCALE, GLTF_PROPERTY_COUNT };
enum { GLTF_MAX_CHAIN = 256 };

typedef struct gltf_link {
    const camrig_value *node;
    double matrix[16]; /* a node has either this or its properties; the other is the identity */
    gltf_curve curves[GLTF_PROPERTY_COUNT];
} gltf_link;

typedef struct gltf_chain {
    gltf_link links[GLTF_MAX_CHAIN]; /* the node first */
    size_t count;
    double duration; /* of the whole animation */
} gltf_chain;

/* A point, and two directions from it. */
typedef struct gltf_place {
    camrig_vec3 position, front, up;
} gltf_place;

bool gltf_open_chain(gltf_file *file, const sim_node_track *wanted, gltf_chain *chain);
/* Takes a place from the node's own space to the file's. `before` is as for gltf_sample_curve. */
gltf_place gltf_sample_chain(const gltf_chain *chain, gltf_place place, double time, bool before);
/* The time of the first key after `time`, or the animation's end. */
double gltf_next_chain_key(const gltf_chain *chain, double time);

#endif
