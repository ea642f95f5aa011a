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

size_t cr_size_of(const void *memory) {
    size_t size = 0;
    if (memory) {
        memcpy(&size, (const char *)memory - MEMORY_HEADER, sizeof size);
    }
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
        allocator.release(allocator.user, (char *)memory - MEMORY_HEADER, cr_size_of(memory) + MEMORY_HEADER);
    }
}

void *cr_grow(camrig_world *world, void *memory, size_t size) {
    void *grown = cr_allocate(world, size);
    if (grown && memory) {
        memcpy(grown, memory, cr_size_of(memory));
        cr_free(world, memory);
    }
    return grown;
}

bool cr_grow_together(camrig_world *world, void *arrays[], const size_t sizes[], size_t count) {
    void *grown[4] = {0};
    bool allocated = true;
    for (size_t i = 0; i < count && allocated; i++) {
        if (cr_size_of(arrays[i]) < sizes[i]) {
            grown[i] = cr_allocate(world, sizes[i]);
            allocated = grown[i] != NULL;
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (allocated && grown[i]) {
            void *old = arrays[i];
            arrays[i] = old ? memcpy(grown[i], old, cr_size_of(old)) : grown[i];
            grown[i] = old;
        }
        cr_free(world, grown[i]);
    }
    return allocated;
}
