#include "support.h"

#include <camrig/curves.h>
#include <string.h>

Test(curves, each_is_continuous_from_exactly_0_to_exactly_1) {
    enum { STEPS = 20000 };
    for (camrig_curve curve = CAMRIG_LINEAR; curve < CAMRIG_CURVE_COUNT; curve++) {
        const char *name = camrig_curve_names()[curve];
        bool overshoots = strstr(name, "back") || strstr(name, "elastic");
        bool turns_back = overshoots || strstr(name, "bounce");
        double most = strstr(name, "circ") ? 0.011 : 0.002;
        cr_assert(camrig_ease(curve, -1) == 0 && camrig_ease(curve, NAN) == 0 && camrig_ease(curve, 0) == 0);
        cr_assert(camrig_ease(curve, 1) == 1 && camrig_ease(curve, INFINITY) == 1);
        for (int i = 1; i <= STEPS; i++) {
            double value = camrig_ease(curve, (double)i / STEPS);
            assert_between(value - camrig_ease(curve, (i - 1.0) / STEPS), turns_back ? -most : 0, most);
            assert_between(value, overshoots ? -0.38 : -1e-15, overshoots ? 1.38 : 1 + 1e-15);
        }
    }
    cr_assert_null(camrig_curve_names()[CAMRIG_CURVE_COUNT]);
}

Test(curves, each_family_has_its_usual_values_and_its_mirror_images) {
    const double at_half[] = {0.25,    0.125,          0.0625,  0.03125, 1 - sqrt(0.5),
                              0.03125, 1 - sqrt(0.75), -0.0877, -0.0156, 0.2344};
    for (size_t family = 0; family < CAMRIG_COUNT(at_half); family++) {
        camrig_curve in = (camrig_curve)(CAMRIG_EASE_IN_QUADRATIC + 3 * family);
        double value = camrig_ease(in, 0.5);
        assert_near(value, at_half[family], 1e-3);
        assert_near(camrig_ease(in + 1, 0.5), 1 - value, 1e-12);
        assert_near(camrig_ease(in + 2, 0.25), value / 2, 1e-12);
        assert_near(camrig_ease(in + 2, 0.75), 1 - value / 2, 1e-12);
    }
    assert_near(camrig_ease(CAMRIG_SMOOTHSTEP, 0.25), 0.15625, 0);
    assert_near(camrig_ease(CAMRIG_CURVE_COUNT, 0.3), 0.3, 0);
}
