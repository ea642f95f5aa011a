/* A balanced tree of boxes that can be added, moved and removed. It finds the volumes and colliders near a place. */
#ifndef CR_BOX_TREE_H
#define CR_BOX_TREE_H

#include "camrig/vector.h"
#include "internal.h"

typedef struct cr_bounds {
    camrig_vec3 min, max;
} cr_bounds;

/* All zero is an empty tree. */
typedef struct cr_box_tree {
    struct cr_box_node *nodes;
    uint32_t capacity, leaf_count, root, first_free;
} cr_box_tree;

CR_INTERNAL void cr_box_tree_release(cr_box_tree *tree, const camrig_allocator *allocator);
/* Makes room for one more leaf. No other call allocates. */
CR_INTERNAL bool cr_box_tree_reserve(cr_box_tree *tree, const camrig_allocator *allocator);
/* Returns the leaf, which is never 0. */
CR_INTERNAL uint32_t cr_box_tree_insert(cr_box_tree *tree, cr_bounds bounds, uint32_t item);
CR_INTERNAL void cr_box_tree_remove(cr_box_tree *tree, uint32_t leaf);
/* The leaf keeps its number. */
CR_INTERNAL void cr_box_tree_move(cr_box_tree *tree, uint32_t leaf, cr_bounds bounds);
CR_INTERNAL void cr_box_tree_query(const cr_box_tree *tree, cr_bounds bounds, void (*visit)(void *user, uint32_t item),
                                   void *user);

#endif
