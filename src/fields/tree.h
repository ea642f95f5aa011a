/* The memory of the document trees that the library hands out, which camrig_free_value releases. */
#ifndef CR_TREE_H
#define CR_TREE_H

#include "camrig/value.h"
#include "internal.h"

/* Both give zeroed memory, or NULL. */
CR_INTERNAL camrig_value *cr_create_tree(camrig_world *world);
CR_INTERNAL void *cr_allocate_in_tree(camrig_world *world, camrig_value *tree, size_t size);

#endif
