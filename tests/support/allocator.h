/* An allocator that counts, checks the sizes that it is given back, and fails on request. */
#ifndef TEST_ALLOCATOR_H
#define TEST_ALLOCATOR_H

#include <camrig/base.h>

/* Start it as {0}. */
typedef struct test_memory {
    size_t calls;   /* to allocate, failed ones too */
    size_t blocks;  /* live */
    size_t bytes;   /* live */
    size_t peak;    /* of bytes */
    size_t fail_at; /* the call that fails, counted as `calls` is; 0 for none */
} test_memory;

camrig_allocator test_allocator(test_memory *memory);

/* Makes the nth allocation from now fail, once; 1 is the next. */
void test_fail_allocation(test_memory *memory, size_t nth);
/* Whether that failure came. It is called off either way. */
bool test_allocation_failed(test_memory *memory);

#endif
