/* A node, its ancestors and perhaps its lens, each property of which is a curve over time. */
#ifndef GLTF_CHAIN_H
#define GLTF_CHAIN_H

#include "curve.h"
#include "nodes.h"

enum { GLTF_MAX_CHAIN = 256 };
enum { GLTF_YFOV, GLTF_YMAG, GLTF_LENS_COUNT };

typedef struct gltf_link {
    size_t node;
    gltf_transform matrix;
    gltf_curve curves[GLTF_PROPERTY_COUNT];
} gltf_link;

typedef struct gltf_chain {
    gltf_link links[GLTF_MAX_CHAIN]; /* the node first */
    size_t count;
    size_t camera; /* GLTF_NONE unless the lens is followed too */
    gltf_curve lens[GLTF_LENS_COUNT];
    double duration; /* of the longest animation that plays */
} gltf_chain;

/* At rest, until gltf_animate_chain. */
bool gltf_open_chain(const gltf_file *file, size_t node, bool with_lens, gltf_chain *chain);
/* From the node's own space to the file's. `before` is as for gltf_sample_curve. */
gltf_transform gltf_sample_chain(const gltf_chain *chain, double time, bool before);
/* The time of the first key after `time`, or the animation's end. */
double gltf_next_chain_key(const gltf_chain *chain, double time);

#endif
