/* One part of a mesh, as triangles in the file's space. */
#ifndef GLTF_PRIMITIVE_H
#define GLTF_PRIMITIVE_H

#include "nodes.h"

/* How a node shows its mesh. */
typedef struct gltf_instance {
    size_t mesh;
    gltf_transform transform;
    const camrig_value *weights;  /* of the morph targets; NULL for none */
    const gltf_transform *joints; /* each from the mesh's space to the file's; NULL without a skin */
    size_t joint_count;
} gltf_instance;

typedef struct gltf_tally {
    double vertices, triangles;
} gltf_tally;

/* What the JSON says that it holds. Points and lines count for nothing. */
gltf_tally gltf_tally_primitive(const gltf_file *file, const camrig_value *primitive);
bool gltf_add_primitive(gltf_file *file, const gltf_instance *instance, const camrig_value *primitive, sim_mesh *mesh);

#endif
