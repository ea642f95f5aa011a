#include "stage.h"

static const camrig_vec3 origin = {0, 0, 0};

Test(composer, a_level_turn_without_zones_equals_look_at) {
    stage composed = stage_open(camrig_v3(0, 10, 0), "'aim': {'type': 'composer', 'hard_limit': false}");
    stage plain = stage_open(camrig_v3(0, 10, 0), "'aim': 'look_at'");
    for (int frame = 0; frame < 300; frame++) {
        camrig_vec3 to = camrig_scale(camrig_direction((camrig_angles){frame * 3.0, 0}), 10);
        stage_move(&composed, to, 1.0 / 60);
        stage_move(&plain, to, 1.0 / 60);
        assert_near_rotation(stage_view(&composed).rotation, stage_view(&plain).rotation, 1e-7);
    }
    stage_close(&composed);
    stage_close(&plain);
}

Test(composer, passes_overhead_level_and_without_a_flip) {
    for (int side = -2; side <= 2; side++) {
        stage s = stage_open(
            camrig_v3(0, 15, 5),
            "'aim': {'type': 'composer', 'screen': {'right': %g}, 'dead_zone': {'width': 0.1, 'height': 0.1}}",
            side * 0.1);
        for (int frame = 1; frame <= 360; frame++) {
            camrig_quat before = stage_view(&s).rotation;
            stage_move(&s, camrig_v3(0, 15 - frame / 12.0, 5), 1.0 / 60);
            assert_near_rotation(stage_view(&s).rotation, before, 6);
            assert_near(camrig_right(stage_view(&s).rotation).z, 0, 1e-9);
        }
        stage_walk(&s, s.at, 2, 60);
        assert_near(stage_on_screen(&s, s.at).x, side * 0.1, 0.0501);
        stage_close(&s);
    }
}

Test(composer, the_players_orbit_does_not_use_up_the_dead_zone) {
    stage s = stage_open(
        origin, "'body': 'dynamic_orbit', 'aim': {'type': 'composer', 'halflife': 0.5, 'dead_zone': {'width': 0.3}}");
    assert_ok(s.world, camrig_set_stick(s.world, s.camera, 1, 0));
    test_steps(s.world, 60, 1.0 / 60);
    assert_at_least(stage_view(&s).position.y, 4);
    assert_near(stage_on_screen(&s, origin).x, 0, 1e-6);
    stage_close(&s);
}
