/* group_fit and hold_size. */
#include "stage.h"

#define FIT(fields) "'body': {'type': 'framing', 'halflife': 0}, 'additives': [{'type': 'group_fit'" fields "}]"

static const camrig_vec3 origin = {0, 0, 0};

typedef struct {
    stage s;
    camrig_group group;
    camrig_entity other;
} pair;

static pair open_pair(const char *fields, camrig_vec3 hero, camrig_vec3 other, double aspect) {
    pair p = {.s = stage_open(hero, "%s", fields)};
    camrig_world *world = p.s.world;
    p.other = test_entity(world, "other", "{'position': [%.17g, %.17g, %.17g]}", other.x, other.y, other.z);
    p.group = camrig_create_group(world, "pair");
    test_set(world, p.group.id, "members", "[{'entity': 'hero', 'radius': 1}, {'entity': 'other', 'radius': 1}]");
    test_set(world, camrig_view_id(world, 0), "aspect", "%.17g", aspect);
    assert_ok(world, camrig_set_target(world, p.s.camera, p.group.id, false));
    test_steps(world, 1, 0);
    return p;
}

static pair open_f7(const char *fields, double aspect) {
    return open_pair(fields, camrig_v3(10, 0, 0), camrig_v3(-10, 0, 0), aspect);
}

/* The share of the screen that a unit sphere reaches to, found from points all over it. */
static double reach_of(const stage *s, camrig_vec3 centre) {
    double reach = 0;
    for (int yaw = 0; yaw < 360; yaw += 6) {
        for (int pitch = -90; pitch <= 90; pitch += 6) {
            camrig_vec3 seen = stage_on_screen(s, camrig_add(centre, camrig_direction((camrig_angles){yaw, pitch})));
            reach = fmax(reach, 2 * fmax(fabs(seen.x), fabs(seen.z)));
        }
    }
    return reach;
}

Test(group_fit, f7_distance_for_any_aspect) {
    pair wide = open_f7(FIT(""), WIDE);
    pair tall = open_f7(FIT(""), 8.0 / 9);
    assert_near_vec3(stage_view(&wide.s).position, camrig_v3(0, -13.754, 0), 1e-3);
    assert_near_vec3(stage_view(&tall.s).position, camrig_v3(0, -26.990, 0), 1e-3);
    stage_close(&wide.s);
    stage_close(&tall.s);
}

Test(group_fit, f7_fading_a_member_out_is_smooth) {
    pair p = open_f7(FIT(""), WIDE);
    assert_ok(p.s.world, camrig_remove_member(p.s.world, p.group, p.other));
    for (int frame = 0; frame < 3600; frame++) {
        camrig_vec3 before = stage_view(&p.s).position;
        test_steps(p.s.world, 1, 1.0 / 240);
        assert_near_vec3(stage_view(&p.s).position, before, 0.25);
    }
    assert_near_vec3(stage_view(&p.s).position, camrig_v3(10, -3, 0), 1e-3);
    stage_close(&p.s);
}

Test(group_fit, any_group_just_fills_any_view) {
    static const char *const rigs[] = {
        "'yaw': 40, 'pitch': -35, 'body': {'type': 'framing', 'screen': {'up': 0.1}}, 'additives': ['group_fit']",
        "'position': [5, -40, 20], 'aim': {'type': 'composer', 'screen': {'right': 0.1}}, 'additives': ['group_fit']",
        "'position': [5, -60, 20], 'aim': 'look_at', 'additives': [{'type': 'group_fit', 'by': 'zoom', 'min_fov': 1}]",
        FLAT_LENS ", 'pitch': -20, " FIT(", 'min_half_height': 0.1"),
    };
    test_rng rng = {11};
    for (int i = 0; i < 60; i++) {
        camrig_vec3 a = test_point(&rng, 12);
        camrig_vec3 b = test_point(&rng, 12);
        pair p = open_pair(rigs[i % 4], a, b, test_uniform(&rng, 0.4, 3));
        assert_between(fmax(reach_of(&p.s, a), reach_of(&p.s, b)), 0.797, 0.8 + 1e-9);
        stage_close(&p.s);
    }
}

Test(group_fit, out_is_fast_and_in_is_slow) {
    pair p = open_f7(FLAT_LENS ", " FIT(", 'fill': 1, 'out_halflife': 0.1, 'in_halflife': 1"), 1);
    test_set(p.s.world, p.s.camera.id, "additives[0].fill", "0.5");
    stage_walk(&p.s, p.s.at, 0.1, 20);
    assert_near(stage_view(&p.s).lens.half_height, 16.5, 1e-9);
    test_set(p.s.world, p.s.camera.id, "additives[0].fill", "1");
    stage_walk(&p.s, p.s.at, 1, 20);
    assert_near(stage_view(&p.s).lens.half_height, 13.75, 1e-9);
    stage_close(&p.s);
}

Test(group_fit, limits_hold_even_for_a_group_around_the_camera) {
    pair dolly = open_f7(FIT(", 'max_distance': 12"), WIDE);
    pair zoom = open_f7("'additives': [{'type': 'group_fit', 'by': 'zoom', 'max_fov': 80}]", WIDE);
    assert_near(stage_view(&dolly.s).position.y, -12, 1e-9);
    assert_near(stage_view(&zoom.s).lens.fov, 80, 1e-9);
    stage_close(&dolly.s);
    stage_close(&zoom.s);
}

Test(size, the_path_is_the_same_from_20_to_1000_hz) {
    static const char *const rigs[] = {
        "'position': [0, -30, 0], 'additives': [{'type': 'group_fit', 'radius': 2}]",
        "'position': [0, -30, 0], 'additives': [{'type': 'group_fit', 'radius': 2, 'by': 'zoom'}]",
        "'position': [0, -30, 0], " FLAT_LENS ", 'additives': [{'type': 'group_fit', 'radius': 2}]",
        "'position': [0, -30, 0], 'aim': {'type': 'composer', 'dead_zone': {'width': 0.2}}, 'additives': ['hold_size']",
    };
    for (uint64_t seed = 0; seed < 12; seed++) {
        stage_gap gap = stage_rate_gap(rigs[seed % 4], origin, camrig_v3(8, 8, 4), seed);
        assert_at_most(gap.metres, 0.02);
        assert_at_most(gap.degrees, 0.005);
        assert_at_most(gap.fov, 0.04);
    }
}

Test(hold_size, the_target_keeps_its_size_and_its_place) {
    stage s = stage_open(camrig_v3(0, 10, 0), "'aim': {'type': 'composer', 'halflife': 0, 'screen': {'right': 0.1}}, "
                                              "'additives': [{'type': 'hold_size', 'halflife': 0}]");
    for (int leg = 1; leg <= 5; leg++) {
        stage_walk(&s, camrig_v3(7.0 * leg, 15.0 * leg, 0), 0.5, 60);
        assert_near(stage_on_screen(&s, s.at).x, 0.1, 1e-6);
        assert_near(2 * stage_on_screen(&s, camrig_add(s.at, camrig_v3(0, 0, 1))).z, 0.3, 1e-3);
    }
    stage_walk(&s, camrig_v3(0, 5000, 0), 0.5, 60);
    assert_near(stage_view(&s).lens.fov, 3, 1e-9);
    stage_close(&s);
}

Test(size, a_glide_does_not_pop) {
    static const char *const rigs[] = {
        FIT(""),
        "'body': {'type': 'follow', 'offset': [0, -5, 2]}, 'aim': 'look_at', 'additives': ['group_fit']",
        "'position': [0, -30, 0], 'aim': 'composer', 'additives': [{'type': 'group_fit', 'by': 'zoom'}]",
        "'position': [0, -30, 0], 'aim': 'composer', 'additives': ['hold_size']",
    };
    for (size_t i = 0; i < CAMRIG_COUNT(rigs); i++) {
        pair p = open_f7(rigs[i], WIDE);
        test_set(p.s.world, p.s.camera.id, i == 0 ? "body.halflife" : "aim.halflife", "0.2");
        camrig_entity third = test_entity(p.s.world, "third", "{'position': [15, 20, 3]}");
        camrig_view before = stage_view(&p.s);
        assert_ok(p.s.world, camrig_set_target(p.s.world, p.s.camera, third.id, true));
        test_steps(p.s.world, 1, 1e-5);
        assert_near_vec3(stage_view(&p.s).position, before.position, 0.01);
        assert_near_rotation(stage_view(&p.s).rotation, before.rotation, 0.02);
        assert_near(stage_view(&p.s).lens.fov, before.lens.fov, 0.02);
        stage_close(&p.s);
    }
}
