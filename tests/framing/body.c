#include "stage.h"

#define PLATFORMER(fields)                                                                                             \
    FLAT_LENS ", 'body': {'type': 'framing', 'halflife': 0.15, 'platforms': {'enabled': true, 'above': 3" fields "}}"

static const camrig_vec3 origin = {0, 0, 0};

Test(framing, f1_dead_zone) {
    stage s = stage_open(origin, FLAT_LENS
                         ", 'body': {'type': 'framing', 'halflife': 0, 'dead_zone': {'width': 0.2, 'height': 0.2}}");
    camrig_vec3 expected = {3 - 0.2 * 5 * WIDE, -10, 0};
    stage_walk(&s, camrig_v3(3, 0, 0.5), 1, 60);
    assert_near(stage_view(&s).position.x, 1.222, 1e-3);
    assert_near_vec3(stage_view(&s).position, expected, 1e-9);
    stage_walk(&s, camrig_v3(1, 0, 0.5), 1, 60);
    assert_near_vec3(stage_view(&s).position, expected, 1e-9);
    stage_close(&s);
}

Test(framing, lag_and_lead_follow_from_the_fields) {
    stage s =
        stage_open(origin, FLAT_LENS ", 'body': {'type': 'framing', 'look_ahead': {'time': 0.5, 'halflife': 0.1}}");
    stage_walk(&s, camrig_v3(30, 0, 0), 5, 30);
    assert_near(stage_view(&s).position.x, 30 + 6 * 0.5 - 0.865617, 1e-5);
    stage_close(&s);
}

Test(framing, b6_a_glide_halves_in_one_half_life) {
    stage s = stage_open(origin, "'body': {'type': 'framing', 'halflife': 0.25}");
    camrig_entity other = test_entity(s.world, "other", "{'position': [20, 0, 0]}");
    assert_ok(s.world, camrig_set_target(s.world, s.camera, other.id, true));
    test_steps(s.world, 5, 0.05);
    assert_near(stage_view(&s).position.x, 10, 1e-9);
    stage_close(&s);
}

Test(framing, a_held_lead_never_swings_back_and_can_ignore_height) {
    stage s = stage_open(origin, FLAT_LENS ", 'body': {'type': 'framing', 'look_ahead': {'time': 0.5, 'hold': true, "
                                           "'max_distance': 2, 'vertical': false}}");
    stage_walk(&s, camrig_v3(12, 0, 6), 2, 60);
    for (int frame = 0; frame < 240; frame++) {
        double before = stage_view(&s).position.x;
        stage_move(&s, s.at, 1.0 / 60);
        assert_at_least(stage_view(&s).position.x, before - 1e-12);
    }
    assert_near_vec3(stage_view(&s).position, camrig_v3(14, -10, 6), 1e-6);
    stage_close(&s);
}

Test(framing, depth_has_a_dead_zone_and_the_target_never_passes_the_camera) {
    stage s = stage_open(origin, "'body': {'type': 'framing', 'halflife': 5, 'dead_depth': 4}");
    stage_walk(&s, camrig_v3(0, 1.9, 0), 1, 60);
    assert_near(stage_view(&s).position.y, -10, 1e-9);
    stage_walk(&s, camrig_v3(0, -50, 0), 1, 60);
    assert_near(stage_on_screen(&s, s.at).y, 5, 1e-9);
    stage_close(&s);
}

static void report_ground(const stage *s, const char *ground) {
    assert_ok(s->world, camrig_set_text(s->world, s->camera.id, "body.platforms.ground", ground));
}

/* A parabola that peaks `peak` above the start after 0.4 s, played for `seconds`. The camera must not move. */
static void jump(stage *s, double peak, double seconds, double fps) {
    camrig_vec3 start = s->at;
    double height = stage_view(s).position.z;
    for (int frame = 1; frame <= lround(seconds * fps); frame++) {
        double t = frame / fps / 0.4;
        stage_move(s, camrig_add(start, camrig_v3(t, 0, peak * t * (2 - t))), 1 / fps);
        assert_near(stage_view(s).position.z, height, 1e-9);
    }
}

Test(framing, f6_platform_snapping) {
    static const double rates[] = {20, 60, 1000};
    for (size_t i = 0; i < CAMRIG_COUNT(rates); i++) {
        stage s = stage_open(origin, PLATFORMER(", 'ground': 'airborne'"));
        jump(&s, 2, 0.8, rates[i]);
        report_ground(&s, "grounded");
        stage_walk(&s, s.at, 0.5, rates[i]);
        assert_near(stage_view(&s).position.z, 0, 1e-9);

        report_ground(&s, "airborne");
        jump(&s, 2 / 0.75, 0.6, rates[i]);
        report_ground(&s, "grounded");
        stage_walk(&s, s.at, 0.15, rates[i]);
        assert_near(stage_view(&s).position.z, 1, 1e-9);

        report_ground(&s, "airborne");
        stage_walk(&s, camrig_v3(5, 0, -58), 3, rates[i]);
        assert_between(stage_on_screen(&s, s.at).z, -0.4 - 1e-9, 0);
        stage_close(&s);
    }
}

Test(framing, a_landing_is_found_without_the_games_help) {
    static const double rates[] = {20, 60, 1000};
    for (size_t i = 0; i < CAMRIG_COUNT(rates); i++) {
        stage s = stage_open(origin, PLATFORMER(""));
        jump(&s, 2, 0.8, rates[i]);
        jump(&s, 2 / 0.75, 0.6, rates[i]);
        stage_walk(&s, s.at, 0.15, rates[i]);
        assert_near(stage_view(&s).position.z, 0, 1e-9);
        stage_walk(&s, s.at, 0.15, rates[i]);
        assert_near(stage_view(&s).position.z, 1, 1e-9);
        stage_close(&s);
    }
}

Test(framing, a_landing_between_frames_is_timed_by_the_speed_of_the_fall) {
    stage s = stage_open(origin, PLATFORMER(""));
    stage_walk(&s, camrig_v3(0, 0, 2.84), 0.2, 100);
    stage_walk(&s, camrig_v3(0, 0, 2.02), 0.205, 200);
    stage_move(&s, camrig_v3(0, 0, 2), 0.01);
    stage_walk(&s, s.at, 0.295, 200);
    assert_near(stage_view(&s).position.z, 1, 1e-9);
    stage_close(&s);
}

Test(framing, the_flat_top_of_a_jump_in_whole_pixels_is_no_landing) {
    stage s = stage_open(origin, PLATFORMER(""));
    for (int frame = 1; frame <= 100; frame++) {
        double t = frame / 50.0;
        stage_move(&s, camrig_v3(0, 0, round(32 * t * (2 - t)) / 16), 1.0 / 144);
        assert_near(stage_view(&s).position.z, 0, 1e-9);
    }
    stage_close(&s);
}

Test(framing, a_grounded_target_is_followed_up_a_slope) {
    stage s = stage_open(origin, PLATFORMER(", 'ground': 'grounded'"));
    stage_walk(&s, camrig_v3(20, 0, 5), 5, 60);
    assert_near(stage_view(&s).position.z, 5 - 0.15 / log(2), 1e-6);
    stage_close(&s);
}
