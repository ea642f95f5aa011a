/* A balanced tree of boxes that can be added, moved and removed. It finds the volumes and colliders near a place. */
#ifndef CR_BOX_TREE_H
#define CR_BOX_TREE_H

#include "internal.h"
#include "math/per_axis.h"

typedef struct cr_bounds {
    camrig_vec3 min, max;
} cr_bounds;

typedef struct cr_box_node {
    cr_bounds bounds;
    uint32_t parent;      /* the next free node, while this one is free */
    uint32_t children[2]; /* a leaf keeps its item in the first */
    uint32_t height;      /* 0 for a leaf */
} cr_box_node;

/* All zero is an empty tree. */
typedef struct cr_box_tree {
    cr_box_node *nodes; /* the first is never used */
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

/* Visits a leaf, and returns how far the search need still look. */
typedef double cr_box_visitor(void *user, uint32_t item);
/* Visits the leaves that a cube of half-width `radius` meets along `travel`, near ones first. Far is a fraction. */
CR_INTERNAL void cr_box_tree_cast(const cr_box_tree *tree, camrig_vec3 from, camrig_vec3 travel, double radius,
                                  cr_box_visitor *visit, void *user);
/* Visits the leaves within `limit` of `point`, near ones first. Far is a distance. */
CR_INTERNAL void cr_box_tree_near(const cr_box_tree *tree, camrig_vec3 point, double limit, cr_box_visitor *visit,
                                  void *user);

#endif
