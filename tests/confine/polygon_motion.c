/* How the polygon confiner moves: round corners, through doors, under shake and in blends. */
#include "polygons.h"

#define FRAME (1.0 / 60)

static const char shake[] = "{'type': 'perlin_noise', 'profile': {'x': [{'amplitude': 0.3, 'frequency': 2}],"
                            " 'y': [{'amplitude': 0.3, 'frequency': 2}], 'roll': [{'amplitude': 1}]}}";

typedef struct {
    double longest_step, overhang, hero_off_centre;
    flat end;
} walk_record;

/* At 5 m/s and 60 Hz. */
static walk_record walk(const flat_game *game, const polygon *room, const flat *path, size_t count, double seconds) {
    walk_record record = {.end = walk_to(game, path[0], 0)};
    for (int frame = 1; frame <= seconds * 60; frame++) {
        flat hero = along_path(path, count, 5 * FRAME * frame);
        flat at = walk_to(game, hero, FRAME);
        cr_assert_not(camrig_get_view(game->world, 0).cut);
        record.longest_step = fmax(record.longest_step, flat_distance(at, record.end));
        record.overhang = fmax(record.overhang, view_overhang(game, room));
        record.hero_off_centre = fmax(record.hero_off_centre, fmax(fabs(hero.x - at.x) / 8, fabs(hero.y - at.y) / 4.5));
        record.end = at;
    }
    return record;
}

Test(polygon_motion, f3_rounds_a_concave_corner_without_a_jump) {
    const double gaps[] = {0, 0.01, 1, 2, 4, 4.5, 7, 10};
    polygon room = l_room();
    for (size_t i = 0; i < 4 * CAMRIG_COUNT(gaps); i++) {
        double gap = gaps[i / 4];
        const flat ends[] = {{40, 20 - gap}, {24 - gap, 40}};
        const flat path[] = {ends[i % 2], {24 - gap, 20 - gap}, ends[1 - i % 2]};
        bool shaken = i / 2 % 2;
        flat_game game = start_flat_game(&room, 4.5);
        if (shaken) {
            test_set(game.world, game.camera.id, "additives[+]", "%s", shake);
        }
        walk_record record = walk(&game, &room, path, 3, 13);
        assert_at_most(record.overhang, 1e-6);
        assert_at_most(record.longest_step, 0.25);
        flat end = i % 2 ? (flat){40, fmin(20 - gap, 15.5)} : (flat){fmin(24 - gap, 16), 40};
        assert_at(record.end, end.x, end.y, shaken ? 0.6 : 1e-6);
        camrig_destroy_world(game.world);
    }
}

Test(polygon_motion, goes_round_the_end_of_a_wall_not_through_it) {
    const double thicknesses[] = {0.2, 3, 20};
    for (size_t i = 0; i < 2 * CAMRIG_COUNT(thicknesses); i++) {
        double x = thicknesses[i / 2] / 2;
        double gap = i % 2 ? 3 : 0.3;
        polygon room = {{{-40, -30}, {-x, -30}, {-x, 0}, {x, 0}, {x, -30}, {40, -30}, {40, 20}, {-40, 20}}, 8};
        const flat path[] = {{-x - gap, -10}, {-x - gap, gap}, {x + gap, gap}, {x + gap, -20}};
        flat_game game = start_flat_game(&room, 4.5);
        walk_record record = walk(&game, &room, path, 4, 14);
        assert_at_most(record.overhang, 1e-6);
        assert_at_most(record.longest_step, 0.3);
        assert_at(record.end, x + 8, -20, 1e-6);
        camrig_destroy_world(game.world);
    }
}

Test(polygon_motion, shake_along_a_wall_is_kept) {
    polygon room = hall();
    flat_game confined = start_flat_game(&room, 4.5);
    flat_game open = start_flat_game(NULL, 4.5);
    test_set(confined.world, confined.camera.id, "additives[+]", "%s", shake);
    test_set(open.world, open.camera.id, "additives[+]", "%s", shake);
    for (int frame = 0; frame < 120; frame++) {
        assert_near(walk_to(&confined, (flat){0, 9}, FRAME).x, walk_to(&open, (flat){0, 9}, FRAME).x, 1e-6);
        assert_at_most(view_overhang(&confined, &room), 1e-6);
    }
    camrig_destroy_world(confined.world);
    camrig_destroy_world(open.world);
}

Test(polygon_motion, shake_in_a_low_room_still_stops_at_its_ends) {
    polygon room = hall();
    flat_game game = start_flat_game(&room, 10.5);
    test_set(game.world, game.camera.id, "additives[+]", "%s", shake);
    for (int frame = 0; frame < 120; frame++) {
        flat at = walk_to(&game, (flat){19, 9}, FRAME);
        assert_between(at.x, 0.9, 20 - 10.5 * 16 / 9 + 0.01);
        assert_near(at.y, 0, 0.35);
    }
    camrig_destroy_world(game.world);
}

Test(polygon_motion, a_room_of_one_screen_shakes_by_default) {
    polygon room = {{{-8, -4.5}, {8, -4.5}, {8, 4.5}, {-8, 4.5}}, 4};
    flat_game confined = start_flat_game(&room, 4.5);
    flat_game open = start_flat_game(NULL, 4.5);
    test_set(confined.world, confined.camera.id, "additives[+]", "%s", shake);
    test_set(open.world, open.camera.id, "additives[+]", "%s", shake);
    for (int frame = 0; frame < 120; frame++) {
        flat free = walk_to(&open, (flat){0, 0}, FRAME);
        assert_at(walk_to(&confined, (flat){5, 2}, FRAME), free.x, free.y, 1e-6);
    }
    test_set(confined.world, confined.camera.id, "additives[0].cramped_shake", "0");
    assert_at(walk_to(&confined, (flat){5, 2}, FRAME), 0, 0, 0.01);
    camrig_destroy_world(confined.world);
    camrig_destroy_world(open.world);
}

Test(polygon_motion, heavy_shake_stays_inside_a_concave_room_without_a_jump) {
    test_rng rng = {17};
    polygon room = l_room();
    for (int round = 0; round < 30; round++) {
        const flat hero[] = {{test_uniform(&rng, 13, 20), test_uniform(&rng, 13, 18)}};
        flat_game game = start_flat_game(&room, 4.5);
        test_set(game.world, game.camera.id, "additives[+]",
                 "{'type': 'perlin_noise', 'seed': %d, 'profile': {'x': [{'amplitude': 4, 'frequency': 1}],"
                 " 'y': [{'amplitude': 4, 'frequency': 1}]}}",
                 round);
        walk_record record = walk(&game, &room, hero, 1, 6);
        assert_at_most(record.overhang, 1e-6);
        assert_at_most(record.longest_step, 0.5);
        camrig_destroy_world(game.world);
    }
}

Test(polygon_motion, a_shake_margin_lets_a_room_of_one_screen_shake) {
    polygon room = {{{-8, -4.5}, {8, -4.5}, {8, 4.5}, {-8, 4.5}}, 4};
    flat_game game = start_flat_game(&room, 4.5);
    test_set(game.world, game.camera.id, "additives[0].shake_margin", "0.1");
    assert_at(walk_to(&game, (flat){5, 2}, FRAME), 0, 0, 1e-6);
    test_set(game.world, game.camera.id, "additives[+]", "%s", shake);
    double farthest = 0;
    for (int frame = 0; frame < 120; frame++) {
        farthest = fmax(farthest, flat_distance(walk_to(&game, (flat){5, 2}, FRAME), (flat){0, 0}));
    }
    assert_near(farthest, 0.1, 0.005);
    camrig_destroy_world(game.world);
}

Test(polygon_motion, is_the_same_far_from_the_origin) {
    const flat path[] = {{40, 19}, {23, 19}, {23, 40}};
    polygon room = l_room();
    flat_game near = start_flat_game(&room, 4.5);
    for (size_t i = 0; i < room.count; i++) {
        room.points[i].x += 1e6;
    }
    flat_game far = start_flat_game(&room, 4.5);
    for (int frame = 0; frame < 500; frame++) {
        flat hero = along_path(path, 3, 5 * FRAME * frame);
        flat at = walk_to(&near, hero, FRAME);
        assert_at(walk_to(&far, (flat){hero.x + 1e6, hero.y}, FRAME), at.x + 1e6, at.y, 1e-6);
    }
    camrig_destroy_world(near.world);
    camrig_destroy_world(far.world);
}

/* Two rooms of 30 by 20, joined by a passage 3 high. */
static polygon joined_rooms(double passage) {
    double far = 30 + passage;
    return (polygon){{{0, 0},
                      {30, 0},
                      {30, 8},
                      {far, 8},
                      {far, 0},
                      {far + 30, 0},
                      {far + 30, 20},
                      {far, 20},
                      {far, 11},
                      {30, 11},
                      {30, 20},
                      {0, 20}},
                     12};
}

Test(polygon_motion, follows_the_hero_through_a_door_or_a_long_passage) {
    const double passages[] = {0.2, 4, 40};
    for (size_t i = 0; i < CAMRIG_COUNT(passages); i++) {
        polygon room = joined_rooms(passages[i]);
        const flat path[] = {{15, 8.7}, {32 + passages[i], 8.7}};
        flat_game game = start_flat_game(&room, 4.5);
        walk_record record = walk(&game, &room, path, 2, 15);
        assert_at_most(record.longest_step, 0.25);
        assert_at_most(record.hero_off_centre, 1.001);
        assert_at(record.end, 38 + passages[i], 8.7, 1e-6);
        camrig_destroy_world(game.world);
    }
}

Test(polygon_motion, is_centred_across_a_passage_that_narrows) {
    polygon room = {{{0, -3}, {100, -2}, {100, 2}, {0, 3}}, 4};
    flat_game game = start_flat_game(&room, 4.5);
    for (int i = 0; i < 600; i++) {
        flat hero = {20 + i * 0.1, 1.5 * sin(i * 0.05)};
        assert_at(walk_to(&game, hero, FRAME), hero.x, 0, 0.05);
    }
    camrig_destroy_world(game.world);
}

Test(polygon_motion, does_not_dither_where_floor_and_ceiling_bend_together) {
    polygon room = {{{15.49, -8.24},
                     {21.65, -3.17},
                     {37.46, -5.95},
                     {43.34, -8.26},
                     {43.34, 6.78},
                     {37.46, 9.2},
                     {21.65, 5.46},
                     {15.49, 2.15}},
                    8};
    flat_game game = start_flat_game(&room, 4.5);
    flat first = walk_to(&game, (flat){22.2, -0.7}, 0);
    for (int i = 0; i < 200; i++) {
        assert_at(walk_to(&game, (flat){22.2 + i * 0.0107, -0.7 + i * 0.002}, FRAME), first.x, first.y, 1e-6);
    }
    camrig_destroy_world(game.world);
}

Test(polygon_motion, glides_into_a_new_polygon_and_snaps_on_request) {
    polygon next = {{{100, -10}, {140, -10}, {140, 10}, {100, 10}}, 4};
    polygon room = hall();
    flat_game game = start_flat_game(&room, 4.5);
    const flat still[] = {{0, 0}};
    walk_to(&game, still[0], FRAME);
    test_set(game.world, game.camera.id, "additives[0].points", "%s", points_json(&next));
    walk_record record = walk(&game, &next, still, 1, 2.2);
    assert_between(record.longest_step, 0.5, 1);
    assert_at(record.end, 108, 0, 1e-6);
    test_set(game.world, game.camera.id, "additives[0].points", "%s", points_json(&room));
    camrig_snap(game.world, game.camera);
    assert_at(walk_to(&game, still[0], FRAME), 0, 0, 0);
    camrig_destroy_world(game.world);
}

Test(polygon_motion, a_wall_that_closes_in_pushes_the_view) {
    polygon room = hall();
    flat_game game = start_flat_game(&room, 4.5);
    for (int frame = 0; frame < 120; frame++) {
        room.points[1].x = room.points[2].x = 20 - 4 * FRAME * frame;
        test_set(game.world, game.camera.id, "additives[0].points", "%s", points_json(&room));
        assert_at(walk_to(&game, (flat){11, 0}, FRAME), fmin(room.points[1].x - 8, 11), 0, 1e-6);
    }
    camrig_destroy_world(game.world);
}

static flat corner_run(double rate, double until, int pause) {
    const flat path[] = {{30, 19}, {23, 19}, {23, 40}};
    polygon room = l_room();
    flat_game game = start_flat_game(&room, 4.5);
    flat at = walk_to(&game, path[0], 0);
    for (int frame = 1; frame <= until * rate + 0.5; frame++) {
        flat hero = along_path(path, 3, 5 * frame / rate);
        at = walk_to(&game, hero, 1 / rate);
        for (int i = 0; i < pause; i++) {
            assert_at(walk_to(&game, hero, 0), at.x, at.y, 0);
        }
    }
    camrig_destroy_world(game.world);
    return at;
}

Test(polygon_motion, takes_the_same_way_at_any_rate_and_through_pauses) {
    for (int tenths = 14; tenths <= 36; tenths += 2) {
        flat fine = corner_run(240, tenths * 0.1, 0);
        flat coarse = corner_run(30, tenths * 0.1, 0);
        /* The catch-up may start one frame sooner or later. */
        assert_at(coarse, fine.x, fine.y, 12.0 / 30);
        assert_at(corner_run(30, tenths * 0.1, 2), coarse.x, coarse.y, 0);
    }
}

Test(polygon_motion, stays_inside_random_rooms_while_it_zooms_rolls_and_shakes) {
    test_rng rng = {11};
    for (int round = 0; round < 40; round++) {
        polygon room = random_star(&rng, 34, 44);
        flat path[6];
        for (size_t i = 0; i < CAMRIG_COUNT(path); i++) {
            path[i] = (flat){test_uniform(&rng, -45, 45), test_uniform(&rng, -45, 45)};
        }
        flat_game game = start_flat_game(&room, 4);
        test_set(game.world, game.camera.id, "additives[+]", "%s", shake);
        flat last = walk_to(&game, path[0], 0);
        for (int frame = 1; frame < 900; frame++) {
            camrig_set_number(game.world, game.camera.id, "lens.half_height", 4 + sin(frame * 0.01));
            camrig_set_number(game.world, game.camera.id, "lens.roll", round % 2 ? frame * 0.1 : 0);
            flat at = walk_to(&game, along_path(path, CAMRIG_COUNT(path), 0.2 * frame), FRAME);
            assert_at_most(view_overhang(&game, &room), 1e-6);
            assert_at_most(flat_distance(at, last), 0.75);
            last = at;
        }
        camrig_destroy_world(game.world);
    }
}

static void blend_to_still_camera(const flat_game *game, flat at, double half_height, const polygon *room) {
    test_set(game->world, camrig_settings(game->world), "blends", "{'default': {'time': 4}}");
    camrig_camera still = test_camera(game->world, "still",
                                      "{'priority': 1, 'position': [%g, %g, 10],"
                                      " 'lens': {'projection': 'orthographic', 'half_height': %g}}",
                                      at.x, at.y, half_height);
    if (room) {
        test_set(game->world, still.id, "additives[+]", "{'type': 'confine_polygon', 'points': %s}", points_json(room));
    }
}

static void confine_view(const flat_game *game, const polygon *room) {
    test_set(game->world, camrig_view_id(game->world, 0), "additives[+]", "{'type': 'confine_polygon', 'points': %s}",
             points_json(room));
}

Test(polygon_motion, f4_on_a_view_it_holds_through_a_blend) {
    polygon room = hall();
    const flat hero[] = {{-15, -8}};
    flat_game game = start_flat_game(NULL, 8);
    confine_view(&game, &room);
    test_set(game.world, game.camera.id, "additives[+]", "%s", shake);
    walk_to(&game, hero[0], FRAME);
    blend_to_still_camera(&game, (flat){19, 9}, 5, NULL);
    walk_record record = walk(&game, &room, hero, 1, 4.1);
    assert_at_most(record.overhang, 1e-6);
    assert_at_most(record.longest_step, 0.3);
    assert_at(record.end, 11.111, 5, 1e-3);
    camrig_destroy_world(game.world);
}

Test(polygon_motion, on_a_view_a_blend_goes_round_a_corner) {
    polygon room = l_room();
    const flat hero[] = {{50, 10}};
    flat_game game = start_flat_game(NULL, 4.5);
    confine_view(&game, &room);
    walk_to(&game, hero[0], FRAME);
    blend_to_still_camera(&game, (flat){12, 50}, 4.5, NULL);
    walk_record record = walk(&game, &room, hero, 1, 6);
    assert_at_most(record.overhang, 1e-6);
    assert_at_most(record.longest_step, 0.7);
    assert_at(record.end, 12, 50, 1e-6);
    camrig_destroy_world(game.world);
}

Test(polygon_motion, a_blend_between_confined_cameras_has_no_jump) {
    const polygon rooms[] = {l_room(), {{{-8, 40}, {32, 40}, {32, 60}, {-8, 60}}, 4}};
    const flat hero[] = {{50, 10}};
    for (size_t i = 0; i <= CAMRIG_COUNT(rooms); i++) {
        flat_game game = start_flat_game(&rooms[0], 4.5);
        walk_to(&game, hero[0], FRAME);
        blend_to_still_camera(&game, (flat){12, 50}, 4.5, i < CAMRIG_COUNT(rooms) ? &rooms[i] : NULL);
        walk_record record = walk(&game, &rooms[0], hero, 1, 6.5);
        assert_at_most(record.longest_step, 0.7);
        cr_assert(i > 0 || record.overhang < 1e-6);
        assert_at(record.end, 12, 50, 1e-6);
        camrig_destroy_world(game.world);
    }
}

Test(polygon_motion, a_blend_past_a_concave_corner_has_no_jump) {
    test_rng rng = {13};
    polygon room = l_room();
    for (int round = 0; round < 60; round++) {
        const flat hero[] = {{test_uniform(&rng, 10, 26), test_uniform(&rng, 10, 19)}};
        flat_game game = start_flat_game(&room, 4.5);
        walk_to(&game, hero[0], FRAME);
        blend_to_still_camera(&game, (flat){test_uniform(&rng, 15, 25), test_uniform(&rng, 15, 25)}, 4.5, NULL);
        assert_at_most(walk(&game, &room, hero, 1, 4.1).longest_step, 0.4);
        camrig_destroy_world(game.world);
    }
}

Test(polygon_motion, an_origin_shift_during_a_catch_up_changes_nothing) {
    const flat path[] = {{30, 19}, {23, 19}, {23, 40}};
    polygon room = l_room();
    flat_game still = start_flat_game(&room, 4.5);
    flat_game shifted = start_flat_game(&room, 4.5);
    double shift = 0;
    for (int frame = 0; frame < 300; frame++) {
        if (frame == 110) {
            shift = -4096;
            assert_ok(shifted.world, camrig_shift_origin(shifted.world, camrig_v3(shift, 0, 0)));
        }
        flat hero = along_path(path, 3, 5 * FRAME * frame);
        flat at = walk_to(&still, hero, FRAME);
        assert_at(walk_to(&shifted, (flat){hero.x + shift, hero.y}, FRAME), at.x + shift, at.y, 1e-6);
    }
    camrig_destroy_world(still.world);
    camrig_destroy_world(shifted.world);
}
