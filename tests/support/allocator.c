#include "allocator.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

typedef union {
    size_t size;
    max_align_t alignment;
} block_header;

static void *counted_allocate(void *user, size_t size) {
    test_memory *memory = user;
    block_header *header = ++memory->calls == memory->fail_at ? NULL : malloc(sizeof *header + size);
    if (!header) {
        return NULL;
    }
    header->size = size;
    memory->blocks++;
    memory->bytes += size;
    memory->peak = memory->bytes > memory->peak ? memory->bytes : memory->peak;
    return memset(header + 1, 0xA5, size); /* so that nothing can rely on zeroes */
}

static void counted_release(void *user, void *block, size_t size) {
    test_memory *memory = user;
    if (!block) {
        return;
    }
    block_header *header = (block_header *)block - 1;
    if (header->size != size) {
        cr_assert_fail("a block of %zu bytes was released as %zu", header->size, size);
    }
    memory->blocks--;
    memory->bytes -= size;
    free(header);
}

camrig_allocator test_allocator(test_memory *memory) {
    return (camrig_allocator){counted_allocate, counted_release, memory};
}

void test_fail_allocation(test_memory *memory, size_t nth) { memory->fail_at = memory->calls + nth; }

bool test_allocation_failed(test_memory *memory) {
    bool failed = memory->fail_at != 0 && memory->calls >= memory->fail_at;
    memory->fail_at = 0;
    return failed;
}
