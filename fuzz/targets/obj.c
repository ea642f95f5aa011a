#include "demand.h"
#include "levels.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_read_level(&(fuzz_file){data, size}, "level.obj");
    return 0;
}
