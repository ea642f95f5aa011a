#ifndef CR_MEMORY_H
#define CR_MEMORY_H

#include "camrig/base.h"
#include "internal.h"

/* Zeroed memory from the world's allocator. Failure returns NULL and sets the world's error. */
CR_INTERNAL void *cr_allocate(camrig_world *world, size_t size);
CR_INTERNAL void cr_free(camrig_world *world, void *memory);
/* The size that it was allocated with; 0 for NULL. */
CR_INTERNAL size_t cr_size_of(const void *memory);
/* Moves an array into `size` bytes, which are more than it has; on failure the old one stays. */
CR_INTERNAL void *cr_grow(camrig_world *world, void *memory, size_t size);
/* Brings each of up to four arrays to at least its size; or changes none. */
CR_INTERNAL bool cr_grow_together(camrig_world *world, void *arrays[], const size_t sizes[], size_t count);

/* Rounds up to the alignment of any type. */
static inline size_t cr_aligned(size_t size) { return (size + 15) & ~(size_t)15; }

#endif
