/* Against libm, in long double. */
#include "support.h"

#define RADIANS (3.14159265358979323846264338327950288L / 180)

Test(elementary, sine_cosine_and_tangent_are_accurate) {
    test_rng rng = {1};
    for (int i = 0; i < 50000; i++) {
        double degrees = test_uniform(&rng, -1, 1) * pow(10, test_uniform(&rng, -6, 5));
        double sine;
        double cosine;
        camrig_sincos(degrees, &sine, &cosine);
        assert_near(sine, (double)sinl(degrees * RADIANS), 1e-12);
        assert_near(cosine, (double)cosl(degrees * RADIANS), 1e-12);
        double slope = fmod(degrees, 85);
        assert_near(camrig_tan(slope), (double)tanl(slope * RADIANS), 1e-12);
    }
}

Test(elementary, quarter_turns_are_exact) {
    const double sines[] = {0, 1, 0, -1};
    for (int quarter = -16; quarter <= 16; quarter++) {
        double sine;
        double cosine;
        camrig_sincos(90.0 * quarter, &sine, &cosine);
        cr_assert(sine == sines[(quarter + 16) % 4] && cosine == sines[(quarter + 17) % 4]);
        assert_near(fabs(camrig_wrap(camrig_atan2(sine, cosine) - 90.0 * quarter)), 0, 0);
    }
    assert_near(camrig_atan2(0, 0), 0, 0);
}

Test(elementary, the_arctangent_is_accurate_at_any_scale) {
    test_rng rng = {2};
    for (int i = 0; i < 50000; i++) {
        camrig_vec3 v = camrig_scale(test_point(&rng, 1), pow(10, test_uniform(&rng, -100, 100)));
        v.y *= i % 4 == 0 ? 1e-6 : 1;
        assert_near((double)(camrig_atan2(v.y, v.x) * RADIANS), (double)atan2l(v.y, v.x), 1e-12);
    }
}

Test(elementary, powers_and_logarithms_are_accurate) {
    test_rng rng = {3};
    for (int i = 0; i < 50000; i++) {
        double x = test_uniform(&rng, -1, 1) * (i % 2 ? 1020 : 2);
        assert_near(camrig_exp2(x) / exp2(x), 1, 1e-12);
        assert_near(camrig_log2(exp2(x)), x, 1e-12);
    }
    cr_assert(camrig_exp2(0) == 1 && camrig_exp2(-3) == 0.125 && camrig_log2(8) == 3);
    cr_assert(camrig_exp2(-INFINITY) == 0 && isinf(camrig_exp2(2000)) && isnan(camrig_exp2(NAN)));
}
