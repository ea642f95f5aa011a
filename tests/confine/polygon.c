/* Where the polygon confiner puts the view. */
#include "polygons.h"

#define FRAME (1.0 / 60)

Test(polygon, f2_the_room_follows_the_lens_with_no_other_call) {
    const double half_heights[] = {5, 8, 10, 12, 11, 5};
    const flat limits[] = {{11.111, 5}, {5.778, 2}, {2.222, 0}, {0, 0}, {0.444, 0}, {11.111, 5}};
    polygon room = hall();
    for (int corner = 0; corner < 8; corner++) {
        flat sign = {corner % 2 ? 1 : -1, corner / 2 % 2 ? 1 : -1};
        flat hero = corner < 4 ? (flat){19 * sign.x, 9 * sign.y} : (flat){50 * sign.x, 30 * sign.y};
        flat_game game = start_flat_game(&room, 5);
        for (size_t i = 0; i < CAMRIG_COUNT(limits); i++) {
            test_set(game.world, game.camera.id, "lens.half_height", "%g", half_heights[i]);
            assert_at(walk_to(&game, hero, FRAME), limits[i].x * sign.x, limits[i].y * sign.y, 1e-3);
        }
        camrig_destroy_world(game.world);
    }
}

Test(polygon, follows_the_aspect) {
    polygon room = hall();
    flat_game game = start_flat_game(&room, 5);
    walk_to(&game, (flat){19, 0}, FRAME);
    test_set(game.world, camrig_view_id(game.world, 0), "aspect", "1");
    /* It eases into the room that it gains, but never shows the outside. */
    assert_between(walk_to(&game, (flat){19, 0}, FRAME).x, 11, 11.5);
    test_steps(game.world, 200, FRAME);
    assert_at(walk_to(&game, (flat){19, 0}, FRAME), 15, 0, 1e-6);
    camrig_set_number(game.world, camrig_view_id(game.world, 0), "aspect", 2);
    assert_at(walk_to(&game, (flat){19, 0}, FRAME), 10, 0, 1e-6);
    camrig_destroy_world(game.world);
}

Test(polygon, leaves_a_view_that_is_inside_bit_for_bit) {
    polygon room = l_room();
    flat_game game = start_flat_game(&room, 4.5);
    for (int i = 0; i < 100; i++) {
        flat hero = {10.1 + i * 0.3, 7.7};
        assert_at(walk_to(&game, hero, FRAME), hero.x, hero.y, 0);
    }
    camrig_destroy_world(game.world);
}

Test(polygon, a_margin_keeps_off_the_walls_or_shows_past_them) {
    polygon room = hall();
    flat_game game = start_flat_game(&room, 4.5);
    test_set(game.world, game.camera.id, "additives[0].margin", "1");
    assert_at(walk_to(&game, (flat){30, 30}, FRAME), 11, 4.5, 1e-6);
    test_set(game.world, game.camera.id, "additives[0].margin", "-2");
    assert_at(walk_to(&game, (flat){30, 30}, FRAME), 14, 7.5, 1e-6);
    camrig_destroy_world(game.world);
}

Test(polygon, counts_the_roll) {
    polygon room = hall();
    flat_game game = start_flat_game(&room, 4.5);
    test_set(game.world, game.camera.id, "lens.roll", "90");
    assert_at(walk_to(&game, (flat){19, 9}, FRAME), 15.5, 2, 1e-6);
    for (int roll = 90; roll > -90; roll--) {
        test_set(game.world, game.camera.id, "lens.roll", "%d", roll);
        flat at = walk_to(&game, (flat){19, 9}, FRAME);
        double sine = fabs(sin(roll * CAMRIG_PI / 180));
        double cosine = fabs(cos(roll * CAMRIG_PI / 180));
        assert_at(at, 20 - 8 * cosine - 4.5 * sine, 10 - 8 * sine - 4.5 * cosine, 1e-6);
    }
    camrig_destroy_world(game.world);
}

Test(polygon, a_perspective_view_is_as_large_as_what_it_shows_of_the_plane) {
    polygon room = hall();
    flat_game game = start_flat_game(&room, 1);
    test_set(game.world, game.camera.id, "lens", "{'projection': 'perspective', 'fov': 90}");
    test_set(game.world, game.camera.id, "body.offset", "[0, 0, 4.5]");
    assert_at(walk_to(&game, (flat){19, 9}, FRAME), 12, 5.5, 1e-6);
    assert_near(camrig_get_view(game.world, 0).position.z, 4.5, 1e-9);
    camrig_destroy_world(game.world);
}

Test(polygon, a_tilted_camera_keeps_the_ground_it_sees_inside_and_keeps_its_angle) {
    camrig_world *world = camrig_create_world(NULL);
    camrig_entity hero = test_entity(world, "hero", "{'position': [0, 49, 0]}");
    test_camera(world, "overhead",
                "{'target': 'hero', 'lens': {'fov': 30}, 'body': {'type': 'follow', 'offset': [0, -10, 10]},"
                " 'aim': 'look_at', 'additives': [{'type': 'confine_polygon',"
                " 'points': [[-50, -50, 0], [50, -50, 0], [50, 50, 0], [-50, 50, 0]]}]}");
    test_steps(world, 2, FRAME);
    camrig_view view = camrig_get_view(world, 0);
    assert_near_vec3(view.position, camrig_v3(0, 50 - 10 * sqrt(3), 10), 1e-6);
    assert_near_rotation(view.rotation, camrig_from_angles((camrig_angles){0, -45}), 1e-6);
    camrig_teleport_entity(world, hero, camrig_v3(0, -49, 0), camrig_identity());
    test_steps(world, 1, FRAME);
    assert_near(camrig_get_view(world, 0).position.y, -50 - 10 / sqrt(3), 1e-6);
    camrig_destroy_world(world);
}

Test(polygon, can_keep_the_position_alone) {
    camrig_world *world = camrig_create_world(NULL);
    test_entity(world, "hero", "{'position': [8, 0, 0]}");
    test_camera(world, "chase",
                "{'target': 'hero', 'body': {'type': 'follow', 'offset': [6, -2, 0]}, 'aim': 'look_at', 'additives':"
                " [{'type': 'confine_polygon', 'keep': 'position', 'points': [[0, -9, 5], [10, -9, 5], [10, 9, 5]]}]}");
    test_steps(world, 2, FRAME);
    camrig_view view = camrig_get_view(world, 0);
    assert_near_vec3(view.position, camrig_v3(10, -2, 0), 1e-4);
    assert_near_rotation(view.rotation, camrig_from_angles((camrig_angles){45, 0}), 1e-2);
    camrig_destroy_world(world);
}

Test(polygon, works_in_pixels_with_y_down) {
    camrig_world *world = test_world_in(CAMRIG_2D_Y_DOWN, 16);
    test_entity(world, "hero", "{'position': [630, 5]}");
    test_camera(
        world, "camera",
        "{'target': 'hero', 'lens': {'projection': 'orthographic', 'half_height': 90}, 'body': 'follow', 'additives':"
        " [{'type': 'confine_polygon', 'points': [[0, 0], [640, 0], [640, 320], [0, 320]]}]}");
    test_steps(world, 1, FRAME);
    assert_near_vec3(camrig_get_view(world, 0).position, camrig_v3(480, 90, 0), 1e-5);
    camrig_destroy_world(world);
}

Test(polygon, repeated_and_collinear_points_change_nothing) {
    polygon room = {{{-20, -10}, {-20, 10}, {0, 10}, {0, 10}, {3, 10}, {20, 10}, {20, -10}, {-20, -10}}, 8};
    flat_game game = start_flat_game(&room, 4.5);
    for (int i = -200; i <= 200; i++) {
        assert_at(walk_to(&game, (flat){i * 0.1, 10}, FRAME), camrig_clamp(i * 0.1, -12, 12), 5.5, 1e-6);
    }
    camrig_destroy_world(game.world);
}

Test(polygon, without_an_area_it_is_inert_and_says_so_once) {
    polygon line = {{{0, 0}, {1, 1}, {2, 2}}, 3};
    flat_game game = start_flat_game(&line, 5);
    assert_at(walk_to(&game, (flat){30, 7}, FRAME), 30, 7, 0);
    cr_assert_eq(test_count_events(game.world, CAMRIG_EVENT_DIAGNOSTIC), 1);
    walk_to(&game, (flat){30, 7}, FRAME);
    cr_assert_eq(test_count_events(game.world, CAMRIG_EVENT_DIAGNOSTIC), 0);
    camrig_destroy_world(game.world);
}

Test(polygon, in_a_convex_room_it_finds_the_nearest_place) {
    test_rng rng = {7};
    for (int round = 0; round < 100; round++) {
        polygon room = random_star(&rng, 30, 30);
        flat hero = {test_uniform(&rng, -45, 45), test_uniform(&rng, -45, 45)};
        flat_game game = start_flat_game(&room, 4.5);
        flat at = walk_to(&game, hero, FRAME);
        assert_at_most(view_overhang(&game, &room), 1e-6);
        for (int i = 0; i < 100; i++) {
            flat c = {at.x + test_uniform(&rng, -0.1, 0.1), at.y + test_uniform(&rng, -0.1, 0.1)};
            const flat corners[] = {
                {c.x + 8, c.y + 4.5}, {c.x - 8, c.y + 4.5}, {c.x - 8, c.y - 4.5}, {c.x + 8, c.y - 4.5}};
            if (overhang(&room, corners) == 0) {
                assert_at_least(flat_distance(c, hero), flat_distance(at, hero) - 1e-6);
            }
        }
        camrig_destroy_world(game.world);
    }
}
