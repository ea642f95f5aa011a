/* A triangle mesh in a tree whose nodes hold four boxes and whose leaves hold four triangles. */
#ifndef CR_MESH_H
#define CR_MESH_H

#include "camrig/axes.h"
#include "geometry/box_tree.h"
#include "geometry/float4.h"
#include "geometry/queries.h"

enum { CR_MESH_MAX_DEPTH = 40 };

/* A child is twice a node's index, or twice a leaf's plus one. An unused lane's box is inside out. */
typedef struct cr_mesh_node {
    cr_f4 bounds[2][3]; /* lowest and highest, by axis */
    uint32_t children[4];
} cr_mesh_node;

/* An unused lane's plane is out of all reach. */
typedef struct cr_mesh_leaf {
    cr_f4 corners[3][3]; /* by corner, then axis */
    cr_f4 normal[3];
    cr_f4 offset; /* of the plane, along its normal */
} cr_mesh_leaf;

/* Memory that starts on a cache line, whatever the allocator gives. */
typedef struct cr_block {
    void *start, *memory;
    size_t size;
} cr_block;

/* The floats are the game's own, with the axes swapped, so nothing is lost: a corner is at origin + scale·float. */
typedef struct cr_mesh {
    const cr_mesh_node *nodes; /* the root is first */
    const cr_mesh_leaf *leaves;
    camrig_vec3 origin;
    double scale, units_per_metre;
    cr_block block;
} cr_mesh;

/* Triangles whose vertices are ready to be stored. */
typedef struct cr_mesh_source {
    const cr_f4 *vertices;
    const uint32_t *indices;
    uint32_t triangle_count;
    bool mirrored; /* the corners are stored in the other order, to keep the front */
} cr_mesh_source;

CR_INTERNAL bool cr_allocate_block(cr_block *block, uint64_t size, const camrig_allocator *allocator);
CR_INTERNAL void cr_release_block(cr_block *block, const camrig_allocator *allocator);

/* Checks, converts and builds. On success the mesh's block is the caller's to release. */
CR_INTERNAL camrig_result cr_import_mesh(cr_mesh *mesh, const camrig_mesh *input, camrig_axes axes,
                                         const camrig_allocator *allocator, camrig_error *error);
CR_INTERNAL bool cr_build_mesh(cr_mesh *mesh, const cr_mesh_source *source, const camrig_allocator *allocator);
CR_INTERNAL cr_bounds cr_mesh_bounds(const cr_mesh *mesh);

CR_INTERNAL void cr_cast_mesh(const cr_mesh *mesh, camrig_collider collider, cr_cast *cast);
CR_INTERNAL void cr_search_mesh(const cr_mesh *mesh, camrig_collider collider, cr_search *search);

/* One lane of vectors held one axis to an element. */
static inline camrig_vec3 cr_lane_vec3(const cr_f4 axes[3], unsigned lane) {
    return camrig_v3(CR_LANE(axes[0], lane), CR_LANE(axes[1], lane), CR_LANE(axes[2], lane));
}

#endif
