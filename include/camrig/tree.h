/* Building a document tree, or adding to one that the core library gave out. */
#ifndef CAMRIG_TREE_H
#define CAMRIG_TREE_H

#include "value.h"

#ifdef __cplusplus
extern "C" {
#endif

/* It starts as an empty map; NULL if memory runs out, which the calls below accept. */
CAMRIG_API camrig_value *camrig_create_tree(camrig_allocator allocator);
/* Copies `value`, whole, to the end of a list of the tree, or to `key` of a map, replacing what was there. The copy
 * stays where it is until `parent` gains another item. NULL if memory runs out or `parent` is NULL. */
CAMRIG_API camrig_value *camrig_put(camrig_value *tree, camrig_value *parent, const char *key, camrig_value value);
CAMRIG_API camrig_value *camrig_put_map(camrig_value *tree, camrig_value *parent, const char *key);
CAMRIG_API camrig_value *camrig_put_list(camrig_value *tree, camrig_value *parent, const char *key);
CAMRIG_API void camrig_put_number(camrig_value *tree, camrig_value *parent, const char *key, double number);
/* Puts nothing for a NULL text. */
CAMRIG_API void camrig_put_text(camrig_value *tree, camrig_value *parent, const char *key, const char *text);
/* Returns the tree; or frees it and returns NULL, if memory ran out on the way. */
CAMRIG_API camrig_value *camrig_finish_tree(camrig_value *tree);
/* Frees any tree that the core library gave out, even after its world is gone. NULL is allowed. */
CAMRIG_API void camrig_free_tree(camrig_value *tree);

#ifdef __cplusplus
}
#endif
#endif
