#include "cast.h"

typedef struct {
    camrig_world *world;
    camrig_entity players[2];
    camrig_id chooser;
    size_t converged, diverged;
} coop;

static coop start_coop(const char *scope) {
    coop game = {.world = camrig_create_world(NULL)};
    camrig_world *world = game.world;
    camrig_group players = camrig_create_group(world, "players");
    camrig_set_view_count(world, 2);
    for (int i = 0; i < 2; i++) {
        game.players[i] = camrig_create_entity(world, NULL);
        camrig_set_member(world, players, game.players[i], 1, 0.5);
        camrig_set_view_target(world, i, game.players[i].id, false);
    }
    test_set(world, camrig_settings(world), "blends", "{'default': {'time': 0.5}}");
    test_camera(world, "together",
                "{'enabled': false, 'scope': 'shared', 'target': 'players',"
                " 'body': {'type': 'follow', 'offset': [0, -15, 9]}}");
    test_camera(world, "own",
                "{'enabled': false, 'scope': 'each_view', 'body': {'type': 'follow', 'offset': [0, -5, 2]}}");
    game.chooser = test_camera(world, "coop",
                               "{'scope': '%s', 'target': 'players',"
                               " 'additives': [{'type': 'split_screen', 'merged': 'together', 'split': 'own'}]}",
                               scope)
                       .id;
    return game;
}

static void stand_apart(coop *game, camrig_vec3 gap, int frames) {
    camrig_set_entity_position(game->world, game->players[1], gap);
    for (int i = 0; i < frames; i++) {
        test_steps(game->world, 1, FRAME);
        game->converged += test_count_events(game->world, CAMRIG_EVENT_VIEWS_CONVERGED);
        game->diverged += test_count_events(game->world, CAMRIG_EVENT_VIEWS_DIVERGED);
    }
}

static void hover(coop *game, const char *expected) {
    for (int frame = 0; frame < 300; frame++) {
        stand_apart(game, camrig_v3(11 + 0.5 * sin(frame * 0.2), 0, 0), 1);
        cr_assert_str_eq(showing(game->world, 0), expected);
        cr_assert_str_eq(showing(game->world, 1), expected);
    }
}

Test(split_screen, b8_hovering_between_the_distances_never_toggles) {
    const char *const scopes[] = {"shared", "each_view"};
    for (size_t i = 0; i < CAMRIG_COUNT(scopes); i++) {
        coop game = start_coop(scopes[i]);
        stand_apart(&game, camrig_v3(3, 0, 0), 1);
        hover(&game, "together");
        cr_assert(game.converged == 1 && game.diverged == 0);
        stand_apart(&game, camrig_v3(12.01, 0, 0), 1);
        cr_assert_eq(game.diverged, 1);
        hover(&game, "own");
        assert_near_vec3(camrig_get_view(game.world, 0).position, camrig_v3(0, -5, 2), 1e-9);
        assert_near_vec3(camrig_get_view(game.world, 1).position, camrig_v3(11, -5, 2), 0.5);
        stand_apart(&game, camrig_v3(9.99, 0, 0), 25);
        cr_assert_eq(game.converged, 1, "one screen must wait for the blends to end");
        hover(&game, "together");
        cr_assert(game.converged == 2 && game.diverged == 1);
        camrig_destroy_world(game.world);
    }
}

Test(split_screen, axes_can_count_for_more_or_less) {
    coop game = start_coop("shared");
    test_set(game.world, game.chooser, "additives[0].axis_weights", "[1, 2, 0]");
    stand_apart(&game, camrig_v3(11, 0, 50), 1);
    assert_showing(game.world, "together");
    stand_apart(&game, camrig_v3(0, 6.1, 0), 1);
    assert_showing(game.world, "own");
    camrig_destroy_world(game.world);
}

Test(split_screen, crossed_distances_do_not_toggle) {
    coop game = start_coop("shared");
    test_set(game.world, game.chooser, "additives[0].split_distance", "5");
    test_set(game.world, game.chooser, "additives[0].merge_distance", "20");
    hover(&game, "own");
    camrig_destroy_world(game.world);
}

Test(split_screen, merges_when_a_player_leaves_and_skips_a_destroyed_camera) {
    coop game = start_coop("shared");
    stand_apart(&game, camrig_v3(30, 0, 0), 5);
    camrig_destroy(game.world, game.players[1].id);
    test_steps(game.world, 180, FRAME);
    assert_showing(game.world, "together");
    camrig_destroy(game.world, camera_named(game.world, "together"));
    test_steps(game.world, 1, FRAME);
    assert_showing(game.world, "own");
    camrig_destroy_world(game.world);
}

Test(split_screen, says_so_when_its_target_is_no_group) {
    coop game = start_coop("shared");
    camrig_set_target(game.world, camrig_as_camera(game.chooser), game.players[0].id, false);
    stand_apart(&game, camrig_v3(30, 0, 0), 1);
    cr_assert_eq(test_count_events(game.world, CAMRIG_EVENT_DIAGNOSTIC), 1);
    camrig_destroy_world(game.world);
}
