#include "set.h"

#define RAIL                                                                                                           \
    "{'body': {'type': 'track', 'mode': 'speed', 'points': [[0, 0, 0], [20, 0, 0]], 'speed': %d, 'position': %d}}"

static double hardest_braking(const set *s, int frames, double speed) {
    double hardest = 0;
    for (int frame = 0; frame < frames; frame++) {
        double before = set_view(s).position.x;
        double now = fabs(set_step(s, TICK).position.x - before) / TICK;
        hardest = fmax(hardest, (speed - now) / TICK);
        speed = now;
    }
    return hardest;
}

Test(track, slows_evenly_to_rest_at_either_end) {
    for (int back = 0; back <= 1; back++) {
        set s = set_start(RAIL, back ? -5 : 5, back);
        assert_near(hardest_braking(&s, 271, 5), 5, 1e-3);
        assert_near(set_view(&s).position.x, back ? 0 : 20, 1e-6);
        set_end(&s);
    }
}

Test(track, brakes_alike_at_any_rate) {
    const double rates[] = {1, 30, 1000};
    for (size_t i = 0; i < CAMRIG_COUNT(rates); i++) {
        set s = set_start(RAIL, 5, 0);
        assert_near(set_run(&s, 4, rates[i]).position.x, 20 - 0.625, 1e-6);
        set_end(&s);
    }
}

Test(track, a_speed_of_0_is_eased_into) {
    set s = set_start(RAIL, 5, 0);
    set_run(&s, 1, 60);
    test_set(s.world, s.camera.id, "body.speed", "0");
    assert_at_most(hardest_braking(&s, 300, 5), 35);
    assert_near(set_view(&s).position.x, 5 + 0.5 / M_LN2, 1e-6);
    set_end(&s);
}
