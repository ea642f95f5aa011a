#include "fields/memory.h"

#include "camrig/world.h"
#include "fields/errors.h"
#include "fields/links.h"

#include <stdlib.h>
#include <string.h>

/* Each block starts with its size, which the allocator wants back. */
enum { MEMORY_HEADER = 16 };

static void *memory_malloc(void *user, size_t size) {
    (void)user;
    return malloc(size);
}

static void memory_free(void *user, void *memory, size_t size) {
    (void)user;
    (void)size;
    free(memory);
}

camrig_allocator camrig_default_allocator(void) { return (camrig_allocator){memory_malloc, memory_free, NULL}; }

static size_t memory_size(const void *memory) {
    size_t size;
    memcpy(&size, (const char *)memory - MEMORY_HEADER, sizeof size);
    return size;
}

void *cr_allocate(camrig_world *world, size_t size) {
    camrig_allocator allocator = camrig_get_allocator(world);
    char *block = size < SIZE_MAX / 2 ? allocator.allocate(allocator.user, size + MEMORY_HEADER) : NULL;
    if (!block) {
        cr_out_of_memory(cr_error_of(world));
        return NULL;
    }
    memcpy(block, &size, sizeof size);
    return memset(block + MEMORY_HEADER, 0, size);
}

void cr_free(camrig_world *world, void *memory) {
    if (memory) {
        camrig_allocator allocator = camrig_get_allocator(world);
        allocator.release(allocator.user, (char *)memory - MEMORY_HEADER, memory_size(memory) + MEMORY_HEADER);
    }
}

void *cr_grow(camrig_world *world, void *memory, size_t size) {
    void *grown = cr_allocate(world, size);
    if (grown && memory) {
        memcpy(grown, memory, memory_size(memory));
        cr_free(world, memory);
    }
    return grown;
}
