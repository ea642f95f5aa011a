/* Filling a tree in place, which is quicker than camrig_put. On failure each returns NULL and sets the world's error.
 */
#ifndef CR_TREE_H
#define CR_TREE_H

#include "camrig/tree.h"
#include "internal.h"

CR_INTERNAL camrig_value *cr_create_tree(camrig_world *world);
/* Zeroed memory that is freed with the tree. */
CR_INTERNAL void *cr_allocate_in_tree(camrig_world *world, camrig_value *tree, size_t size);
/* Makes `parent` an empty list or map, and returns the room for its items, which the caller fills and counts. */
CR_INTERNAL camrig_value *cr_begin_items(camrig_world *world, camrig_value *tree, camrig_value_kind kind, size_t most,
                                         camrig_value *parent);

#endif
