/* What every fuzz target demands. A demand that fails aborts, which is how libFuzzer learns of it. */
#ifndef FUZZ_DEMAND_H
#define FUZZ_DEMAND_H

#include <camrig/camrig.h>

#define DEMAND(condition) ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition))
_Noreturn void fuzz_fail(const char *file, int line, const char *what);

/* Every view and camera has a finite pose, a unit rotation and a lens that can be drawn with. */
void fuzz_demand_sound(camrig_world *world);
/* A refusal has a code and a cause. */
void fuzz_demand_explained(const camrig_error *error);
/* Draws and explains everything, and demands finite lines. */
void fuzz_inspect(camrig_world *world);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

#endif
