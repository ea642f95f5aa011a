/* The tree of nodes, and where each stands. */
#ifndef GLTF_NODES_H
#define GLTF_NODES_H

#include "file.h"

enum { GLTF_TRANSLATION, GLTF_ROTATION, GLTF_SCALE, GLTF_PROPERTY_COUNT };

/* The columns of an affine matrix. */
typedef struct gltf_transform {
    camrig_vec3 x, y, z, origin;
} gltf_transform;

/* A node has either a matrix or its properties; the other is the identity. A vector leaves `w` at 0. */
typedef struct gltf_placement {
    gltf_transform matrix;
    camrig_quat properties[GLTF_PROPERTY_COUNT];
} gltf_placement;

const char *gltf_property_name(int property);
size_t gltf_property_width(int property);

gltf_placement gltf_unmoved(void);
/* From the 16 numbers of a matrix, column by column. */
gltf_transform gltf_from_matrix(const double *numbers);
gltf_transform gltf_from_placement(const gltf_placement *placement);
/* `inner` first. */
gltf_transform gltf_compose(const gltf_transform *outer, const gltf_transform *inner);
camrig_vec3 gltf_apply(const gltf_transform *transform, camrig_vec3 point);

/* Fills `file->parents`, and refuses nodes that form no tree. */
bool gltf_find_parents(gltf_file *file);
/* At rest, in its parent's space. */
bool gltf_read_placement(const gltf_file *file, size_t node, gltf_placement *placement);

#endif
