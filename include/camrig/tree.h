/* Building a document tree, or adding to one that camrig gave out. */
#ifndef CAMRIG_TREE_H
#define CAMRIG_TREE_H

#include "value.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A new tree, which starts as an empty map; NULL if memory runs out, which the calls below accept. */
CAMRIG_API camrig_value *camrig_create_tree(camrig_allocator allocator);
/* Copies `value`, whole, to the end of a list of the tree, or to `key` of a map, replacing what was there. The copy
 * stays where it is until `parent` gains another item. NULL if memory runs out or `parent` is NULL. */
CAMRIG_API camrig_value *camrig_put(camrig_value *tree, camrig_value *parent, const char *key, camrig_value value);
/* The same for a parser that knows the key to be new: it does not search the map. */
CAMRIG_API camrig_value *camrig_append(camrig_value *tree, camrig_value *parent, const char *key, camrig_value value);
/* These put an empty map or list, and return it to be filled. */
CAMRIG_API camrig_value *camrig_put_map(camrig_value *tree, camrig_value *parent, const char *key);
CAMRIG_API camrig_value *camrig_put_list(camrig_value *tree, camrig_value *parent, const char *key);
/* These put one plain value. A NULL text puts nothing. */
CAMRIG_API void camrig_put_null(camrig_value *tree, camrig_value *parent, const char *key);
CAMRIG_API void camrig_put_bool(camrig_value *tree, camrig_value *parent, const char *key, bool truth);
CAMRIG_API void camrig_put_number(camrig_value *tree, camrig_value *parent, const char *key, double number);
CAMRIG_API void camrig_put_text(camrig_value *tree, camrig_value *parent, const char *key, const char *text);
CAMRIG_API void camrig_put_vector(camrig_value *tree, camrig_value *parent, const char *key, camrig_vec3 vector);
CAMRIG_API void camrig_put_reference(camrig_value *tree, camrig_value *parent, const char *key, camrig_id object);
/* Returns the tree; or frees it and returns NULL, if memory ran out on the way. */
CAMRIG_API camrig_value *camrig_finish_tree(camrig_value *tree);
/* Frees any tree that camrig gave out, whether built, read or parsed, even after its world is gone. NULL is allowed. */
CAMRIG_API void camrig_free_tree(camrig_value *tree);

#ifdef __cplusplus
}
#endif
#endif
