/* Models that a fuzzer made. */
#ifndef FUZZ_LEVELS_H
#define FUZZ_LEVELS_H

#include "readers/readers.h"

typedef struct fuzz_file {
    const uint8_t *data;
    size_t size;
} fuzz_file;

/* Every path gives the one file, which can name no other. */
reader_files fuzz_files(fuzz_file *file);
/* The level is refused with a cause, or its triangles have finite corners. */
void fuzz_read_level(fuzz_file *file, const char *path);

#endif
