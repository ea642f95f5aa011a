#include "stage.h"

#define PIXELS "{'type': 'pixel_snap', 'pixel_size': 1}"
#define PIXEL_LENS "'lens': {'projection': 'orthographic', 'half_height': 90}"

static camrig_world *pixel_world(void) { return test_world_in(CAMRIG_2D_Y_DOWN, 16); }

static camrig_view_2d flat(const stage *s) { return camrig_get_view_2d(s->world, 0); }

static void assert_on_grid(const stage *s) {
    assert_near(flat(s).centre.x, round(flat(s).centre.x), 0);
    assert_near(flat(s).centre.y, round(flat(s).centre.y), 0);
}

/* The twin has no snapping, so it shows where the camera would have been. */
static void check_f5(double halflife, double fps, double speed, bool on_view) {
    const char *body = PIXEL_LENS ", 'body': {'type': 'framing', 'offset': [0.3, 0.5], 'halflife': %g}";
    stage s = stage_open_in(pixel_world(), camrig_xy(300, 300), body, halflife);
    stage twin = stage_open_in(pixel_world(), camrig_xy(300, 300), body, halflife);
    test_set(s.world, on_view ? camrig_view_id(s.world, 0) : s.camera.id, "additives", "[" PIXELS "]");
    camrig_vec2 pixel = {0, 0};
    for (int frame = 0; frame < 6 * fps; frame++) {
        camrig_view_2d before = flat(&s);
        stage_move(&s, camrig_xy(300 + speed * frame / fps, 300 - speed * frame / fps), 1 / fps);
        stage_move(&twin, s.at, 1 / fps);
        camrig_view_2d view = flat(&s);
        assert_on_grid(&s);
        assert_near(view.centre.x + view.remainder.x, flat(&twin).centre.x, 1e-9);
        assert_near(view.centre.y + view.remainder.y, flat(&twin).centre.y, 1e-9);
        assert_near(view.remainder.x, 0, 1);
        assert_at_least(frame ? (view.centre.x - before.centre.x) * speed : 0, 0);
        camrig_vec2 now = {round(s.at.x) - view.centre.x, round(s.at.y) - view.centre.y};
        if (frame > 20 * halflife * fps) {
            assert_near(now.x, pixel.x, 0);
            assert_near(now.y, pixel.y, 0);
        }
        pixel = now;
    }
    stage_close(&s);
    stage_close(&twin);
}

Test(pixel_snap, f5_the_target_keeps_its_pixel) {
    static const double rates[] = {20, 60, 144, 1000};
    for (int i = 0; i < 32; i++) {
        check_f5(i & 4 ? 0.1 : 0, rates[i % 4], i & 8 ? -37 : 37, i & 16);
    }
}

Test(pixel_snap, a_camera_at_rest_does_not_flicker) {
    stage s = stage_open_in(
        pixel_world(), camrig_xy(10.5, 3.3),
        PIXEL_LENS ", 'body': {'type': 'framing', 'dead_zone': {'width': 0.5, 'height': 0.5}}, 'additives': [" PIXELS
                   "]");
    camrig_vec3 start = stage_view(&s).position;
    test_rng rng = {5};
    for (int frame = 0; frame < 500; frame++) {
        stage_move(&s, camrig_xy(test_uniform(&rng, -30, 30), test_uniform(&rng, -30, 30)), 1.0 / 60);
        assert_near_vec3(stage_view(&s).position, start, 0);
    }
    stage_close(&s);
}

Test(pixel_snap, holds_through_shake_and_blends) {
    const char *rig = PIXEL_LENS ", 'body': {'type': 'framing', 'offset': [%g, 0]}, 'additives': [{'type': "
                                 "'perlin_noise', 'profile': 'shake_2d'}%s]";
    for (int on_view = 0; on_view < 2; on_view++) {
        const char *snap = on_view ? "" : ", " PIXELS;
        stage s = stage_open_in(pixel_world(), camrig_xy(0.4, 0), rig, 0.0, snap);
        test_set(s.world, camrig_view_id(s.world, 0), "additives", on_view ? "[" PIXELS "]" : "[]");
        test_steps(s.world, 1, 0);
        test_set(s.world, camrig_settings(s.world), "blends", "{'default': {'time': 1}}");
        test_camera(s.world, "next",
                    "{'target': 'hero', 'priority': 1, " PIXEL_LENS
                    ", 'body': {'type': 'framing', 'offset': [70.2, 0]}, 'additives': [%s]}",
                    on_view ? "" : PIXELS);
        for (int frame = 0; frame < 90; frame++) {
            test_steps(s.world, 1, 1.0 / 60);
            assert_on_grid(&s);
            cr_assert(!flat(&s).cut);
        }
        assert_near(flat(&s).centre.x, 70.6, 1);
        stage_close(&s);
    }
}

/* The walls are off the grid, so that the nearest pixel is often outside. */
Test(pixel_snap, f3_stays_inside_a_confiner_wherever_each_sits) {
    const char *room =
        "{'type': 'confine_polygon', 'points': [[-200.3, -120.7], [250.6, -120.7], [250.6, 140.2], [-200.3, 140.2]]}";
    for (unsigned placing = 0; placing < 4; placing++) {
        stage s = stage_open_in(pixel_world(), camrig_xy(0, 0),
                                PIXEL_LENS
                                ", 'body': 'framing', 'additives': [{'type': 'perlin_noise', 'profile': 'shake_2d'}]");
        camrig_id owners[] = {s.camera.id, camrig_view_id(s.world, 0)};
        test_set(s.world, owners[placing & 1U], "additives[+]", PIXELS);
        test_set(s.world, owners[placing >> 1U], "additives[+]", "%s", room);
        double rightmost = 0;
        for (int frame = 0; frame < 600; frame++) {
            stage_move(&s, camrig_xy(150 * sin(frame * 0.02), 90 * sin(frame * 0.033)), 1.0 / 60);
            assert_on_grid(&s);
            assert_between(flat(&s).top_left.x, -200.3, 250.6 - 320);
            assert_between(flat(&s).top_left.y, -120.7, 140.2 - 180);
            assert_near(flat(&s).remainder.x, 0, 1);
            rightmost = fmax(rightmost, flat(&s).top_left.x + 320);
        }
        assert_near(rightmost, 250, 1e-9);
        stage_close(&s);
    }
}

Test(pixel_snap, never_steps_back_in_a_blend) {
    const char *rig = PIXEL_LENS ", 'body': {'type': 'framing', 'offset': [%g, 0]}, 'additives': [" PIXELS "]";
    test_rng rng = {9};
    for (int trial = 0; trial < 40; trial++) {
        stage s = stage_open_in(pixel_world(), camrig_xy(0, 0), rig, test_uniform(&rng, 0, 1));
        test_set(s.world, camrig_settings(s.world), "blends", "{'default': {'time': 0.5}}");
        double speed = test_uniform(&rng, 0, 0.5);
        for (int frame = 0; frame < 120; frame++) {
            if (frame == 40) {
                test_camera(s.world, "next",
                            "{'target': 'hero', " PIXEL_LENS
                            ", 'body': {'type': 'framing', 'offset': [20.3, 0]}, 'additives': [" PIXELS "]}");
            }
            double before = flat(&s).centre.x;
            stage_move(&s, camrig_xy(frame * speed, 0), 1.0 / 60);
            assert_at_least(flat(&s).centre.x, before);
        }
        stage_close(&s);
    }
}
