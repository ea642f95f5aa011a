/* Against the closed forms, for a goal that starts 1 away and moves at a constant speed. */
#include "support.h"

#define SPEED 6.0

static double next_step(test_rng *rng) { return pow(10, test_uniform(rng, -7, 0)); }

Test(damping, the_exponential_damper_is_exact_on_any_frames) {
    test_rng rng = {1};
    for (int run = 0; run < 200; run++) {
        double halflife = pow(10, test_uniform(&rng, -3, 2));
        double lag = SPEED * halflife / log(2);
        double value = 0;
        for (double time = 0; time < 2;) {
            double dt = next_step(&rng);
            value = camrig_damp(camrig_make_damper(halflife, dt), value, 1 + SPEED * time, 1 + SPEED * (time + dt));
            time += dt;
            assert_near(value, 1 + SPEED * time - lag - (1 - lag) * exp2(-time / halflife), 1e-9);
        }
    }
}

Test(damping, the_spring_is_exact_on_any_frames) {
    test_rng rng = {2};
    for (int run = 0; run < 200; run++) {
        double halflife = pow(10, test_uniform(&rng, -3, 2));
        double omega = 1.6783469900166605 / halflife;
        double lag = 2 * SPEED / omega;
        double position = 0;
        double velocity = 0;
        for (double time = 0; time < 2;) {
            double dt = next_step(&rng);
            camrig_spring spring = camrig_make_spring(halflife, dt);
            camrig_step_spring(&spring, &position, &velocity, 1 + SPEED * time, 1 + SPEED * (time + dt));
            time += dt;
            double transient = (lag - 1 + (omega * (lag - 1) - SPEED) * time) * exp(-omega * time);
            assert_near(position, 1 + SPEED * time - lag + transient, 1e-9);
        }
    }
}

static double sprung(double halflife, double elapsed, double position, double velocity, double goal) {
    camrig_spring spring = camrig_make_spring(halflife, elapsed);
    camrig_step_spring(&spring, &position, &velocity, goal, goal);
    return position;
}

Test(damping, a_half_life_closes_half_and_zero_closes_all) {
    assert_near(camrig_damp(camrig_make_damper(0.3, 0.3), 0, 8, 8), 4, 1e-11);
    assert_near(sprung(0.3, 0.3, 0, 0, 8), 4, 1e-11);
    assert_near(camrig_damp(camrig_make_damper(0, 0), 1e9, 5, 0.1), 0.1, 0);
    assert_near(sprung(0, 0, 1e9, 5, 0.1), 0.1, 0);
}

Test(damping, no_time_changes_no_bit_and_endless_time_arrives) {
    assert_near(camrig_damp(camrig_make_damper(0.3, 0), 0.1, 7, 7), 0.1, 0);
    assert_near(sprung(0.3, 0, 0.1, 5, 7), 0.1, 0);
    assert_near(camrig_damp(camrig_make_damper(1e-8, 1e9), 0.1, 7, 7), 7, 1e-12);
    assert_near(sprung(1e-8, 1e9, 0.1, 5, 7), 7, 1e-12);
}
