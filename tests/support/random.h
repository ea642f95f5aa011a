/* Seeded random numbers, the same on every platform. Start with `test_rng rng = {seed};`. */
#ifndef TEST_RANDOM_H
#define TEST_RANDOM_H

#include <camrig/vector.h>

typedef struct test_rng {
    uint64_t state;
} test_rng;

uint64_t test_bits(test_rng *rng);
/* From 0 to count - 1. */
size_t test_below(test_rng *rng, size_t count);
bool test_chance(test_rng *rng, double probability);
double test_uniform(test_rng *rng, double low, double high);
/* Each part between -extent and extent. */
camrig_vec3 test_point(test_rng *rng, double extent);
camrig_vec3 test_direction(test_rng *rng);
camrig_quat test_rotation(test_rng *rng);

#endif
