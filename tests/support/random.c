#include "random.h"

/* SplitMix64. */
uint64_t test_bits(test_rng *rng) {
    uint64_t bits = rng->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

size_t test_below(test_rng *rng, size_t count) { return (size_t)(test_bits(rng) % count); }

bool test_chance(test_rng *rng, double probability) { return test_uniform(rng, 0, 1) < probability; }

double test_uniform(test_rng *rng, double low, double high) {
    return camrig_mix(low, high, (double)(test_bits(rng) >> 11) * 0x1p-53);
}

camrig_vec3 test_point(test_rng *rng, double extent) {
    double x = test_uniform(rng, -extent, extent);
    double y = test_uniform(rng, -extent, extent);
    return camrig_v3(x, y, test_uniform(rng, -extent, extent));
}

camrig_vec3 test_direction(test_rng *rng) {
    for (;;) {
        camrig_vec3 point = test_point(rng, 1);
        double length = camrig_length(point);
        if (length > 0.1 && length <= 1) {
            return camrig_scale(point, 1 / length);
        }
    }
}

camrig_quat test_rotation(test_rng *rng) {
    double w = test_uniform(rng, -1, 1);
    camrig_vec3 axis = camrig_scale(test_direction(rng), sqrt(1 - w * w));
    return camrig_q(axis.x, axis.y, axis.z, w);
}
