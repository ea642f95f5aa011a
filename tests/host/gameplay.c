/* What gameplay code asks for, and what a warp does to the cameras that it does not take along. */
#include "game.h"

static camrig_camera_state state_of(const game *g, int index) {
    camrig_camera_state state;
    assert_ok(g->world, camrig_get_camera(g->world, g->cameras[index], &state));
    return state;
}

static void open_in_centimetres(game *g) {
    camrig_world_def def = camrig_default_world_def();
    def.axes = (camrig_axes){CAMRIG_UNITY, 100};
    game_open(g, &def);
}

Test(gameplay, orbit_angles_bring_any_steered_preset_back_in_a_new_world) {
    int steered = 0;
    for (size_t i = 0; camrig_preset_at(i); i++) {
        game games[2];
        camrig_orbit orbit;
        camrig_orbit read;
        for (int k = 0; k < 2; k++) {
            open_in_centimetres(&games[k]);
            game_add_camera(&games[k], 0, &camrig_preset_at(i)->fields);
        }
        camrig_step(games[0].world, 0);
        camrig_add_mouse(games[0].world, games[0].cameras[0], 140, 9);
        camrig_add_zoom(games[0].world, games[0].cameras[0], 1);
        camrig_step(games[0].world, 0.01);
        camrig_snap(games[0].world, games[0].cameras[0]);
        camrig_step(games[0].world, 0);
        if (camrig_get_orbit(games[0].world, games[0].cameras[0], &orbit) == CAMRIG_OK &&
            camrig_set_orbit(games[1].world, games[1].cameras[0], orbit) == CAMRIG_OK) {
            steered++;
            camrig_step(games[1].world, 0);
            assert_ok(games[1].world, camrig_get_orbit(games[1].world, games[1].cameras[0], &read));
            assert_near_vec3(camrig_v3(read.yaw, read.pitch, read.zoom), camrig_v3(orbit.yaw, orbit.pitch, orbit.zoom),
                             1e-6);
            assert_near_vec3(state_of(&games[1], 0).desired.position, state_of(&games[0], 0).desired.position, 1e-4);
            assert_near_rotation(state_of(&games[1], 0).desired.rotation, state_of(&games[0], 0).desired.rotation,
                                 1e-4);
        }
        game_close(&games[0]);
        game_close(&games[1]);
    }
    assert_at_least(steered, 3);
}

Test(gameplay, setting_angles_is_one_cut_and_bad_ones_are_refused) {
    game g;
    camrig_orbit read;
    open_in_centimetres(&g);
    g.cameras[0] = test_camera(g.world, "a", "{'target': 'hero', 'body': 'dynamic_orbit', 'aim': 'look_at'}");
    g.cameras[1] = test_camera(g.world, "b", "{'target': 'hero', 'body': 'follow', 'priority': -1}");
    test_steps(g.world, 3, 0.1);
    assert_ok(g.world, camrig_set_orbit(g.world, g.cameras[0], (camrig_orbit){0, 0, 1}));
    assert_ok(g.world, camrig_get_orbit(g.world, g.cameras[0], &read));
    cr_assert(read.yaw == 0);
    for (int frame = 0; frame < 3; frame++) {
        camrig_step(g.world, 0.1);
        camrig_view view = camrig_get_view(g.world, 0);
        cr_assert(view.cut == (frame == 0) && view.position.x > 100 && fabs(view.position.z) < 1e-6);
    }
    cr_assert(camrig_set_orbit(g.world, g.cameras[0], (camrig_orbit){0, 0, 0}) == CAMRIG_INVALID);
    cr_assert(camrig_set_orbit(g.world, g.cameras[0], (camrig_orbit){NAN, 0, 1}) == CAMRIG_INVALID);
    cr_assert(camrig_get_orbit(g.world, g.cameras[1], &read) == CAMRIG_INVALID);
    game_close(&g);
}

Test(gameplay, the_target_distance_shrinks_at_a_wall) {
    game g;
    open_in_centimetres(&g);
    g.cameras[0] = test_camera(g.world, "a", "{'target': 'hero', 'body': {'type': 'follow', 'offset': [0, 0, -500]}}");
    camrig_step(g.world, 0);
    assert_near(state_of(&g, 0).target_distance, 500, 1e-9);
    test_set(g.world, g.cameras[0].id, "additives", "[{'type': 'collision', 'anchor_offset': [0, 0, 0]}]");
    test_steps(g.world, 20, 0.1);
    assert_near(state_of(&g, 0).target_distance, -state_of(&g, 0).stable.position.z, 1e-9);
    assert_between(state_of(&g, 0).target_distance, 200, 290);
    game_close(&g);
}

Test(gameplay, a_camera_that_only_watches_a_warp_stays_and_snaps) {
    game g;
    game_open(&g, NULL);
    g.cameras[0] = test_camera(g.world, "a",
                               "{'target': 'hero', 'position': [0, -9, 0], 'aim': {'type': 'look_at', 'halflife': 9}}");
    test_steps(g.world, 3, 0.1);
    assert_ok(g.world,
              camrig_warp(g.world, g.hero.id, (camrig_pose){{9, -9, 0}, camrig_axis_angle(camrig_v3(0, 1, 0), 90)}));
    camrig_step(g.world, 0.01);
    camrig_view view = camrig_get_view(g.world, 0);
    cr_assert(view.cut);
    assert_near_vec3(view.position, camrig_v3(0, -9, 0), 0);
    assert_near_rotation(view.rotation, camrig_from_angles((camrig_angles){-90, 0}), 1e-6);
    game_close(&g);
}

Test(gameplay, a_warp_or_a_shift_out_of_range_changes_nothing) {
    game g;
    game_open(&g, NULL);
    game_add_camera(&g, 0, &camrig_find_preset("third_person")->fields);
    camrig_step(g.world, 0.1);
    uint64_t digest = game_digest(g.world);
    cr_assert(camrig_warp(g.world, g.hero.id, (camrig_pose){{NAN, 0, 0}, camrig_identity()}) == CAMRIG_INVALID);
    cr_assert(camrig_warp(g.world, g.hero.id, (camrig_pose){.position = {1, 0, 0}}) == CAMRIG_INVALID);
    cr_assert(camrig_warp(g.world, camrig_settings(g.world), g.moved) == CAMRIG_INVALID);
    cr_assert(camrig_shift_origin(g.world, camrig_v3(0, INFINITY, 0)) == CAMRIG_INVALID);
    cr_assert(game_digest(g.world) == digest);
    assert_ok(g.world, camrig_shift_origin(g.world, camrig_v3(0, 9e11, 0)));
    cr_assert(camrig_shift_origin(g.world, camrig_v3(0, 9e11, 0)) == CAMRIG_INVALID);
    game_close(&g);
}

Test(gameplay, a_group_whose_members_all_ride_what_warps_goes_along) {
    game g;
    game_open(&g, NULL);
    camrig_entity ship = camrig_create_entity(g.world, "ship");
    test_set(g.world, g.hero.id, "parent", "'ship'");
    test_set(g.world, g.partner.id, "parent", "'ship'");
    g.cameras[0] = test_camera(g.world, "a", "{'target': 'party', 'body': {'type': 'follow', 'halflife': 2}}");
    camrig_step(g.world, 0);
    camrig_set_entity_position(g.world, ship, camrig_v3(5, 0, 0));
    camrig_step(g.world, 0.1);
    camrig_pose portal = {{0, 0, 70}, camrig_axis_angle(camrig_v3(0, 0, 1), 90)};
    camrig_pose expected = camrig_compose(portal, state_of(&g, 0).final);
    assert_ok(g.world, camrig_warp(g.world, ship.id, portal));
    camrig_step(g.world, 0);
    assert_near_vec3(state_of(&g, 0).final.position, expected.position, 1e-9);
    assert_near_rotation(state_of(&g, 0).final.rotation, expected.rotation, 1e-6);
    game_close(&g);
}

Test(gameplay, a_mix_of_a_camera_that_warps_and_one_that_stays_cuts) {
    game g;
    game_open(&g, NULL);
    test_camera(g.world, "a", "{'target': 'hero', 'body': 'follow'}");
    test_camera(g.world, "b", "{'target': 'partner', 'body': 'follow'}");
    test_camera(g.world, "both", "{'body': {'type': 'mix', 'cameras': [{'camera': 'a'}, {'camera': 'b'}]}}");
    test_steps(g.world, 3, 0.1);
    assert_ok(g.world, camrig_warp(g.world, g.hero.id, (camrig_pose){{0, 0, 70}, camrig_identity()}));
    camrig_step(g.world, 0.1);
    cr_assert(camrig_get_view(g.world, 0).cut);
    assert_near(camrig_get_view(g.world, 0).position.z, 35, 1e-9);
    game_close(&g);
}
