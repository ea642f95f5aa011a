/* With a shifted lens, screen places are those that camrig_world_to_screen gives. */
#include "stage.h"

#include <stdio.h>

typedef struct {
    char text[256];
} lens_text;

static lens_text random_lens(test_rng *rng, bool orthographic, double most_shift, double most_roll) {
    lens_text lens;
    double shift_x = test_uniform(rng, -most_shift, most_shift);
    double shift_y = test_uniform(rng, -most_shift, most_shift);
    double roll = test_chance(rng, 0.5) ? 0 : test_uniform(rng, -most_roll, most_roll);
    (void)snprintf(
        lens.text, sizeof lens.text,
        "'lens': {'projection': '%s', 'half_height': 2, 'fov': %g, 'shift_x': %g, 'shift_y': %g, 'roll': %g}",
        orthographic ? "orthographic" : "perspective", test_uniform(rng, 30, 55), shift_x, shift_y, roll);
    return lens;
}

/* Right in x and up in z, from -0.5 to 0.5. */
static camrig_vec3 drawn_at(const stage *s, camrig_vec3 point) {
    camrig_screen_point seen = camrig_world_to_screen(s->world, 0, point);
    cr_assert_gt(seen.depth, 0);
    return camrig_v3(seen.x - 0.5, 0, 0.5 - seen.y);
}

static double reach_of(const stage *s, const camrig_vec3 *points, size_t count) {
    double reach = 0;
    for (size_t i = 0; i < count; i++) {
        reach = fmax(reach, fmax(fabs(drawn_at(s, points[i]).x), fabs(drawn_at(s, points[i]).z)));
    }
    return reach;
}

static const char *const zone_slots[] = {"'body': {'type': 'framing'", "'aim': {'type': 'composer'"};

Test(shift, zones_are_where_they_are_drawn) {
    test_rng rng = {11};
    for (int round = 0; round < 200; round++) {
        camrig_vec3 place = {test_uniform(&rng, -0.2, 0.2), 0, test_uniform(&rng, -0.2, 0.2)};
        stage s = stage_open(camrig_v3(0, 30, 0),
                             "%s, 'halflife': 0.5, 'screen': {'right': %.17g, 'up': %.17g}, 'dead_zone': {'width': 0.2,"
                             " 'height': 0.1}, 'soft_zone': {'width': 0.4, 'height': 0.3}}, %s",
                             zone_slots[round % 2], place.x, place.z, random_lens(&rng, round / 2 % 2, 0.6, 180).text);
        assert_near_vec3(drawn_at(&s, s.at), place, 2e-3);
        double way = test_uniform(&rng, 0, 7);
        for (int frame = 1; frame <= 30; frame++) {
            stage_move(&s, camrig_v3(frame * 0.5 * cos(way), 30, frame * 0.5 * sin(way)), 1.0 / 60);
            assert_at_most(fabs(drawn_at(&s, s.at).x - place.x), 0.202);
            assert_at_most(fabs(drawn_at(&s, s.at).z - place.z), 0.152);
        }
        stage_walk(&s, s.at, 10, 20);
        camrig_vec3 rest = camrig_sub(drawn_at(&s, s.at), place);
        assert_near(fmax(fabs(rest.x) - 0.1, fabs(rest.z) - 0.05), 0, 2e-3);
        stage_close(&s);
    }
}

Test(shift, zones_are_the_same_at_any_rate) {
    const char *rig = "'aim': {'type': 'composer', 'dead_zone': {'width': 0.1, 'height': 0.1}},"
                      " 'lens': {'shift_x': 0.3, 'shift_y': -0.4}";
    assert_at_most(stage_rate_gap(rig, camrig_v3(0, 60, 0), camrig_v3(12, 3, 8), 3).degrees, 0.02);
}

enum { MEMBERS = 4 };

static void target_a_group(stage *s, test_rng *rng, camrig_vec3 members[MEMBERS]) {
    camrig_group group = camrig_create_group(s->world, "party");
    for (int i = 0; i < MEMBERS; i++) {
        members[i] = i % 2 ? camrig_scale(members[i - 1], -1) : test_point(rng, 5);
        camrig_entity member = camrig_create_entity(s->world, NULL);
        camrig_set_entity_position(s->world, member, members[i]);
        camrig_set_member(s->world, group, member, 1, 0);
    }
    assert_ok(s->world, camrig_set_target(s->world, s->camera, group.id, false));
    stage_move(s, s->at, 0);
}

#define FREE_FIT                                                                                                       \
    "{'type': 'group_fit', 'by': '%s', 'min_distance': 0.01, 'min_fov': 1, 'max_fov': 170, 'min_half_height': 0.01}"
#define FROM_BEHIND "'body': {'type': 'follow', 'offset': [0, -40, 0]}"

Test(shift, a_group_just_fills_the_drawn_screen) {
    static const char *const rigs[] = {"'body': {'type': 'framing', 'distance': 40}", FROM_BEHIND,
                                       FROM_BEHIND ", 'aim': 'composer'", FROM_BEHIND ", 'aim': 'look_at'"};
    test_rng rng = {12};
    for (int round = 0; round < 360; round++) {
        int rig = round % 4;
        int mode = round / 4 % 3;
        /* A zoom, and an aim's dolly, draw the group toward the lens's axis, which must then be inside the fill. */
        double most_shift = rig < 2 && mode != 1 ? 0.7 : 0.28;
        stage s = stage_open(camrig_v3(0, 0, 0), "%s, %s, 'additives': [" FREE_FIT "]", rigs[rig],
                             random_lens(&rng, mode == 2, most_shift, 180).text, mode == 1 ? "zoom" : "dolly");
        camrig_vec3 members[MEMBERS];
        target_a_group(&s, &rng, members);
        cr_assert(fabs(reach_of(&s, members, MEMBERS) - 0.4) < 1e-6, "round %d: %g", round,
                  reach_of(&s, members, MEMBERS));
        if (rig == 0 && mode != 1) {
            assert_near_vec3(drawn_at(&s, camrig_v3(0, 0, 0)), camrig_v3(0, 0, 0), 1e-6);
        }
        stage_close(&s);
    }
}

Test(shift, a_group_stays_in_view_when_a_wall_stops_the_camera) {
    test_rng rng = {13};
    for (int round = 0; round < 40; round++) {
        stage s =
            stage_open(camrig_v3(0, 0, 0), FROM_BEHIND ", 'aim': '%s', %s, 'additives': [" FREE_FIT ", 'collision']",
                       round % 2 ? "composer" : "look_at", random_lens(&rng, false, 0.2, 180).text, "dolly");
        camrig_add_box(s.world, camrig_v3(-50, -14, -50), camrig_v3(50, -13, 50), 1);
        camrig_vec3 members[MEMBERS];
        target_a_group(&s, &rng, members);
        stage_walk(&s, s.at, 3, 60);
        assert_between(reach_of(&s, members, MEMBERS), 0.39, 0.41);
        stage_close(&s);
    }
}

static stage open_duel(const char *preset, const char *field, camrig_vec3 other, lens_text lens) {
    stage s = {.world = camrig_create_world(NULL)};
    s.hero = camrig_create_entity(s.world, "hero");
    s.camera = camrig_create_preset(s.world, preset, s.hero);
    camrig_set_entity_position(s.world, camrig_create_entity(s.world, "other"), other);
    camrig_value *changes = test_json("{'%s': 'other', %s}", field, lens.text);
    assert_ok(s.world, camrig_override(s.world, s.camera.id, changes, NULL, NULL));
    camrig_free_json(changes);
    return s;
}

Test(shift, lock_on_centres_the_fight_and_holds_both) {
    test_rng rng = {14};
    for (int round = 0; round < 100; round++) {
        camrig_vec3 foe = {test_uniform(&rng, -8, 8), test_uniform(&rng, 2, 8), test_uniform(&rng, 0, 4)};
        stage s = open_duel("lock_on", "body.opponent", foe, random_lens(&rng, round % 4 == 0, 0.6, 180));
        camrig_set_number(s.world, s.camera.id, "body.reach", 0);
        stage_move(&s, s.at, 0);
        camrig_vec3 both[] = {{0, 0, 1.2}, {foe.x, foe.y, foe.z + 1.2}};
        assert_near_vec3(drawn_at(&s, camrig_lerp(both[0], both[1], 0.5)), camrig_v3(0, 0, 0), 1e-6);
        if (!stage_view(&s).lens.orthographic) {
            assert_at_most(reach_of(&s, both, 2), 0.425);
        }
        stage_close(&s);
    }
}

Test(shift, lock_on_holds_both_with_its_back_to_a_wall) {
    test_rng rng = {15};
    for (int round = 0; round < 60; round++) {
        camrig_vec3 foe = {test_uniform(&rng, -1, 1), test_uniform(&rng, 4, 7), test_uniform(&rng, 0, 1)};
        stage s = open_duel("lock_on", "body.opponent", foe, random_lens(&rng, false, 0.3, 0));
        camrig_add_box(s.world, camrig_v3(-30, -30, -30), camrig_v3(30, -3, 30), 1);
        stage_walk(&s, s.at, 1, 60);
        assert_at_most(reach_of(&s, (camrig_vec3[]){{0, 0, 1.2}, {foe.x, foe.y, foe.z + 1.2}}, 2), 0.5);
        stage_close(&s);
    }
}

Test(shift, a_dialogue_shows_both_heads) {
    test_rng rng = {16};
    for (int round = 0; round < 60; round++) {
        camrig_vec3 partner = {0, test_uniform(&rng, 1, 3), 0};
        stage s = open_duel("dialogue", "body.partner", partner, random_lens(&rng, round % 4 == 0, 0.4, 0));
        camrig_set_text(s.world, s.camera.id, "body.shot", "two_shot");
        stage_move(&s, s.at, 0);
        assert_at_most(reach_of(&s, (camrig_vec3[]){{0, 0, 1.6}, {0, partner.y, 1.6}}, 2), 0.5);
        stage_close(&s);
    }
}

Test(shift, the_opponent_nearest_the_drawn_middle_is_picked) {
    stage s = stage_open(camrig_v3(0, 0, 0), "'lens': {'shift_x': 0.3}");
    camrig_group foes = camrig_create_group(s.world, "foes");
    camrig_entity on_axis = test_entity(s.world, "on_axis", "{'position': [0, 10, -1]}");
    camrig_entity in_middle = test_entity(s.world, "in_middle", "{'position': [6, 10, -1]}");
    camrig_set_member(s.world, foes, on_axis, 1, 0);
    camrig_set_member(s.world, foes, in_middle, 1, 0);
    stage_move(&s, s.at, 0);
    cr_assert(camrig_same_id(camrig_pick_opponent(s.world, 0, foes, NULL).id, in_middle.id));
    stage_close(&s);
}

Test(shift, best_shot_prefers_the_camera_that_draws_the_target) {
    stage s = stage_open(camrig_v3(0, 10, 0), "'enabled': false, 'lens': {'shift_x': 0.7}");
    test_camera(s.world, "seeing", "{'enabled': false, 'position': [-15, 0, 0], 'lens': {'shift_x': 0.7}}");
    test_camera(s.world, "chooser",
                "{'target': 'hero', 'additives': [{'type': 'best_shot', 'cameras': ['camera', 'seeing']}]}");
    stage_walk(&s, s.at, 1, 10);
    cr_assert(camrig_world_to_screen(s.world, 0, s.at).visible);
    stage_close(&s);
}

Test(shift, a_flat_map_keeps_the_drawn_screen_in_bounds) {
    test_rng rng = {17};
    for (int round = 0; round < 20; round++) {
        double side = round % 2 ? 1 : -1;
        stage s = stage_open_in(test_world_in(CAMRIG_2D, 1), camrig_xy(100 * side, 100 * side),
                                "'body': {'type': 'strategy', 'bounds': {'size': [60, 40, 0]}}, %s",
                                random_lens(&rng, true, 0.6, 0).text);
        assert_near_vec3(drawn_at(&s, camrig_xy(30 * side, 20 * side)), camrig_v3(side / 2, 0, side / 2), 1e-6);
        stage_close(&s);
    }
}
