#include "fields/tree.h"

#include "camrig/edit.h"
#include "fields/memory.h"

/* The root of a tree, and the blocks that hold the rest of it. Each block starts with a link to the one before. */
typedef struct {
    camrig_value root;
    void *newest_block;
} tree_owner;

camrig_value *cr_create_tree(camrig_world *world) { return cr_allocate(world, sizeof(tree_owner)); }

void *cr_allocate_in_tree(camrig_world *world, camrig_value *tree, size_t size) {
    tree_owner *owner = (tree_owner *)tree;
    void **block = cr_allocate(world, cr_aligned(sizeof *block) + size);
    if (!block) {
        return NULL;
    }
    *block = owner->newest_block;
    owner->newest_block = block;
    return (char *)block + cr_aligned(sizeof *block);
}

void camrig_free_value(camrig_world *world, camrig_value *value) {
    void *block = value ? ((tree_owner *)value)->newest_block : NULL;
    while (block) {
        void *older = *(void **)block;
        cr_free(world, block);
        block = older;
    }
    cr_free(world, value);
}
