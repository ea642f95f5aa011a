#include "fields/tree.h"

#include "camrig/world.h"
#include "fields/errors.h"
#include "fields/links.h"

#include <string.h>

enum { TREE_BLOCK_SIZE = 4096, TREE_FIRST_CAPACITY = 4 };

typedef struct tree_block {
    struct tree_block *next;
    size_t size, used; /* both count this header */
    double alignment;
} tree_block;

/* The root comes first, so that it leads to the rest. */
typedef struct {
    camrig_value root;
    camrig_allocator allocator;
    tree_block *blocks;
    bool failed;
} tree_builder;

camrig_value *camrig_create_tree(camrig_allocator allocator) {
    tree_builder *owner = allocator.allocate(allocator.user, sizeof *owner);
    if (!owner) {
        return NULL;
    }
    *owner = (tree_builder){.root = {.kind = CAMRIG_VALUE_MAP}, .allocator = allocator};
    return &owner->root;
}

void camrig_free_tree(camrig_value *tree) {
    tree_builder *owner = (tree_builder *)tree;
    if (!owner) {
        return;
    }
    camrig_allocator allocator = owner->allocator;
    while (owner->blocks) {
        tree_block *block = owner->blocks;
        owner->blocks = block->next;
        allocator.release(allocator.user, block, block->size);
    }
    allocator.release(allocator.user, owner, sizeof *owner);
}

void camrig_free_value(camrig_world *world, camrig_value *value) {
    (void)world;
    camrig_free_tree(value);
}

camrig_value *camrig_finish_tree(camrig_value *tree) {
    if (tree && ((tree_builder *)tree)->failed) {
        camrig_free_tree(tree);
        return NULL;
    }
    return tree;
}

static void *tree_take(tree_builder *owner, size_t size) {
    size = (size + sizeof(double) - 1) / sizeof(double) * sizeof(double);
    tree_block *block = owner->blocks;
    if (!block || block->size - block->used < size) {
        size_t block_size = sizeof *block + size + TREE_BLOCK_SIZE;
        block = owner->allocator.allocate(owner->allocator.user, block_size);
        if (!block) {
            owner->failed = true;
            return NULL;
        }
        *block = (tree_block){.next = owner->blocks, .size = block_size, .used = sizeof *block};
        owner->blocks = block;
    }
    block->used += size;
    return (char *)block + block->used - size;
}

static const char *tree_keep_text(tree_builder *owner, const char *text) {
    char *kept = text ? tree_take(owner, strlen(text) + 1) : NULL;
    return kept ? memcpy(kept, text, strlen(text) + 1) : NULL;
}

/* The room for items is not stored: it is at least their count, rounded up to a power of two. */
static size_t tree_room(size_t count) {
    size_t room = count > 0 ? TREE_FIRST_CAPACITY : 0;
    while (room < count) {
        room *= 2;
    }
    return room;
}

static camrig_value *tree_append(tree_builder *owner, camrig_value *parent) {
    size_t count = parent->count;
    if (tree_room(count) == count) {
        camrig_value *items = tree_take(owner, tree_room(count + 1) * sizeof *items);
        if (!items) {
            return NULL;
        }
        parent->items = parent->items ? memcpy(items, parent->items, count * sizeof *items) : items;
    }
    return (camrig_value *)&parent->items[parent->count++];
}

/* Copies the value over `item`, or without one to the end of `parent`. */
static camrig_value *tree_store(camrig_value *tree, camrig_value *parent, camrig_value *item, const char *key,
                                const camrig_value *value) {
    tree_builder *owner = (tree_builder *)tree;
    if (!owner || !parent) {
        return NULL;
    }
    camrig_value copy = *value;
    copy.key = parent->kind == CAMRIG_VALUE_MAP ? tree_keep_text(owner, key ? key : "") : NULL;
    copy.text = tree_keep_text(owner, value->kind == CAMRIG_VALUE_TEXT ? value->text : NULL);
    copy.items = NULL;
    copy.count = 0;
    for (size_t i = 0; i < value->count; i++) {
        camrig_put(tree, &copy, value->items[i].key, value->items[i]);
    }
    if (owner->failed) {
        return NULL;
    }
    item = item ? item : tree_append(owner, parent);
    if (item) {
        *item = copy;
    }
    return item;
}

camrig_value *camrig_put(camrig_value *tree, camrig_value *parent, const char *key, camrig_value value) {
    return tree_store(tree, parent, (camrig_value *)camrig_member(parent, key ? key : ""), key, &value);
}

camrig_value *camrig_append(camrig_value *tree, camrig_value *parent, const char *key, camrig_value value) {
    return tree_store(tree, parent, NULL, key, &value);
}

camrig_value *camrig_put_map(camrig_value *tree, camrig_value *parent, const char *key) {
    return camrig_put(tree, parent, key, (camrig_value){.kind = CAMRIG_VALUE_MAP});
}

camrig_value *camrig_put_list(camrig_value *tree, camrig_value *parent, const char *key) {
    return camrig_put(tree, parent, key, (camrig_value){.kind = CAMRIG_VALUE_LIST});
}

void camrig_put_null(camrig_value *tree, camrig_value *parent, const char *key) {
    camrig_put(tree, parent, key, (camrig_value){.kind = CAMRIG_VALUE_NULL});
}

void camrig_put_bool(camrig_value *tree, camrig_value *parent, const char *key, bool truth) {
    camrig_put(tree, parent, key, (camrig_value){CAMRIG_BOOL(truth)});
}

void camrig_put_vector(camrig_value *tree, camrig_value *parent, const char *key, camrig_vec3 vector) {
    camrig_put(tree, parent, key, (camrig_value){.kind = CAMRIG_VALUE_VECTOR, .vector = vector});
}

void camrig_put_reference(camrig_value *tree, camrig_value *parent, const char *key, camrig_id object) {
    camrig_put(tree, parent, key, (camrig_value){CAMRIG_ID(object)});
}

void camrig_put_number(camrig_value *tree, camrig_value *parent, const char *key, double number) {
    camrig_put(tree, parent, key, (camrig_value){CAMRIG_NUMBER(number)});
}

void camrig_put_text(camrig_value *tree, camrig_value *parent, const char *key, const char *text) {
    if (text) {
        camrig_put(tree, parent, key, (camrig_value){CAMRIG_TEXT(text)});
    }
}

camrig_value *cr_create_tree(camrig_world *world) {
    camrig_value *tree = camrig_create_tree(camrig_get_allocator(world));
    if (!tree) {
        cr_out_of_memory(cr_error_of(world));
    }
    return tree;
}

void *cr_allocate_in_tree(camrig_world *world, camrig_value *tree, size_t size) {
    void *memory = tree_take((tree_builder *)tree, size);
    if (!memory) {
        cr_out_of_memory(cr_error_of(world));
        return NULL;
    }
    return memset(memory, 0, size);
}

camrig_value *cr_begin_items(camrig_world *world, camrig_value *tree, camrig_value_kind kind, size_t most,
                             camrig_value *parent) {
    camrig_value *items = cr_allocate_in_tree(world, tree, tree_room(most) * sizeof *items);
    *parent = (camrig_value){.kind = kind, .items = items};
    return items;
}
