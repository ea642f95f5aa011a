#include "game.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    camrig_axes axes;
    camrig_vec3 ends[1 << 15]; /* in Z-up metres */
    size_t count;
    char names[1024];
} drawing;

static void add_line(void *user, camrig_vec3 from, camrig_vec3 to, uint32_t colour) {
    drawing *d = user;
    cr_assert(colour <= 0xFFFFFF && d->count + 2 <= CAMRIG_COUNT(d->ends));
    d->ends[d->count++] = camrig_import_point(d->axes, from);
    d->ends[d->count++] = camrig_import_point(d->axes, to);
}

static void add_text(void *user, camrig_vec3 position, const char *text, uint32_t colour) {
    drawing *d = user;
    (void)position, (void)colour;
    (void)snprintf(d->names + strlen(d->names), sizeof d->names - strlen(d->names), "%s ", text);
}

static drawing *draw(drawing *d, camrig_world *world, unsigned what) {
    d->axes = camrig_get_axes(world);
    d->count = 0;
    d->names[0] = '\0';
    camrig_draw_debug(world, &(camrig_painter){add_line, add_text, d}, what);
    return d;
}

static drawing drawings[2];

Test(debug, a_frustum_outlines_the_screen_and_sleepers_are_drawn_on_request) {
    camrig_world *world = camrig_create_world(NULL);
    test_camera(world, "asleep", "{}");
    test_camera(world, "shown", "{'position': [1, 2, 3], 'yaw': 40, 'pitch': -20, 'lens': {'fov': 70, 'roll': 9}}");
    camrig_step(world, 0);
    const drawing *d = draw(drawings, world, CAMRIG_DRAW_FRUSTA | CAMRIG_DRAW_NAMES);
    int corners = 0;
    for (size_t i = 0; i < d->count; i++) {
        camrig_screen_point point = camrig_world_to_screen(world, 0, d->ends[i]);
        corners += fabs(fabs(point.x - 0.5) - 0.5) + fabs(fabs(point.y - 0.5) - 0.5) < 1e-9;
    }
    cr_assert_eq(corners, 12);
    cr_assert_str_eq(d->names, "shown ");
    cr_assert_str_eq(draw(drawings, world, CAMRIG_DRAW_ALL)->names, "asleep shown ");
    cr_assert_str_eq(draw(drawings, world, CAMRIG_DRAW_FRUSTA)->names, "");
    cr_assert_eq(draw(drawings, world, 0)->count, 0);
    camrig_draw_debug(world, NULL, CAMRIG_DRAW_ALL);
    camrig_destroy_world(world);
}

Test(debug, volumes_are_drawn_on_their_surfaces) {
    camrig_world *world = camrig_create_world(NULL);
    test_entity(world, "e",
                "{'position': [5, 0, 0], 'pitch': 90, 'tug_volume': {'shape': 'capsule', 'radius': 1, 'height': 8}}");
    const drawing *d = draw(drawings, world, CAMRIG_DRAW_VOLUMES);
    double longest = 0;
    for (size_t i = 0; i < d->count; i++) {
        camrig_vec3 cap = {5, d->ends[i].y < 0 ? -3 : 3, 0};
        assert_near(camrig_distance(d->ends[i], cap), 1, 1e-9);
        longest = fmax(longest, d->ends[i].y);
    }
    assert_near(longest, 4, 1e-9);
    camrig_destroy_world(world);
}

Test(debug, drawing_any_rig_is_finite_changes_nothing_and_is_the_same_in_other_axes) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        test_memory memory = {0};
        camrig_world_def def = {{CAMRIG_UNREAL, 64}, test_allocator(&memory), 256};
        game games[2];
        for (int i = 0; i < 2; i++) {
            game_open(&games[i], i ? &def : NULL);
            game_add_random_cameras(&games[i], seed);
        }
        for (int frame = 0; frame < 30; frame++) {
            size_t calls = memory.calls;
            draw(&drawings[1], games[1].world, CAMRIG_DRAW_ALL);
            cr_assert(memory.calls == calls);
            game_play(&games[0], seed, frame);
            game_play(&games[1], seed, frame);
        }
        size_t count = draw(&drawings[0], games[0].world, CAMRIG_DRAW_ALL)->count;
        cr_assert(count > 100 && draw(&drawings[1], games[1].world, CAMRIG_DRAW_ALL)->count == count);
        for (size_t i = 0; i < count; i++) {
            assert_near_vec3(drawings[1].ends[i], drawings[0].ends[i], 1e-6);
        }
        game_close(&games[0]);
        game_close(&games[1]);
    }
}

Test(debug, the_moves_of_a_tick_add_up_to_the_final_pose) {
    static const char *const names[] = {"authored",  "follow", "look_at",      "tether",
                                        "collision", "re-aim", "perlin_noise", "guard"};
    camrig_world_def def = camrig_default_world_def();
    def.axes = (camrig_axes){CAMRIG_Y_UP, 100};
    game g;
    game_open(&g, &def);
    camrig_camera camera =
        test_camera(g.world, "c",
                    "{'target': 'hero', 'body': {'type': 'follow', 'offset': [0, 200, 500]}, 'aim': 'look_at', "
                    "'additives': ['perlin_noise', 'collision', {'type': 'tether', 'enabled': false}]}");
    test_steps(g.world, 5, 0.1);
    camrig_move moves[CAMRIG_MAX_MOVES];
    cr_assert_eq(camrig_explain_motion(g.world, camera, moves), CAMRIG_COUNT(names));
    for (size_t i = 1; i < CAMRIG_COUNT(names); i++) {
        cr_assert_str_eq(moves[i].name, names[i]);
    }
    assert_near_vec3(moves[1].pose.position, camrig_v3(0, 200, 500), 1e-9);
    assert_near(moves[1].distance + moves[2].degrees, 0, 1e-6);
    cr_assert(moves[3].status == CAMRIG_STAGE_DISABLED && moves[4].status == CAMRIG_STAGE_RAN &&
              camrig_distance(moves[4].pose.position, moves[3].pose.position) > 200);
    cr_assert_str_eq(moves[4].path, "additives[1]");
    assert_near_vec3(moves[7].pose.position, camrig_get_view(g.world, 0).position, 0);
    camrig_destroy(g.world, g.hero.id);
    camrig_step(g.world, 0.1);
    camrig_explain_motion(g.world, camera, moves);
    cr_assert(moves[1].status == CAMRIG_STAGE_NO_TARGET);
    cr_assert_eq(camrig_explain_motion(g.world, camrig_as_camera(g.zone.id), moves), 0);
    game_close(&g);
}

/* The last move of the camera with focus, after a frame in which the hero walks 0.25 m. */
static camrig_move walk_a_frame(camrig_world *world, camrig_entity hero, double dt, camrig_move *moves) {
    camrig_pose pose;
    camrig_get_entity_pose(world, hero, &pose);
    camrig_set_entity_position(world, hero, camrig_add(pose.position, camrig_v3(0.25, 0, 0)));
    camrig_step(world, dt);
    return moves[camrig_explain_motion(world, camrig_get_view(world, 0).camera, moves) - 1];
}

Test(debug, a_move_is_what_changed_since_the_last_frame) {
    for (int fps = 20; fps <= 100; fps += 80) {
        camrig_world *world = camrig_create_world(NULL);
        camrig_entity hero = camrig_create_entity(world, "hero");
        camrig_move moves[CAMRIG_MAX_MOVES];
        test_camera(world, "a", "{'target': 'hero', 'body': {'type': 'follow', 'offset': [0, -35, 0], 'halflife': 0}}");
        test_set(world, camrig_settings(world), "blends", "{'default': {'curve': 'linear'}}");
        camrig_step(world, 0);
        camrig_move last = walk_a_frame(world, hero, 1.0 / fps, moves);
        cr_assert_str_eq(last.name, "follow");
        assert_near(last.distance, 0.25, 1e-9);

        test_camera(world, "b", "{'priority': 1, 'position': [0, 60, 0]}");
        for (int frame = 0; frame < fps; frame++) {
            camrig_vec3 before = camrig_get_view(world, 0).position;
            last = walk_a_frame(world, hero, 1.0 / fps, moves);
            cr_assert_str_eq(last.name, "blend");
            assert_near(last.distance, camrig_distance(camrig_get_view(world, 0).position, before), 1e-9);
            assert_near(moves[0].distance, 0, 0);
        }
        camrig_destroy_world(world);
    }
}

Test(debug, no_rig_has_a_move_that_is_left_out_or_made_up) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        game g;
        game_open(&g, NULL);
        game_add_random_cameras(&g, seed);
        for (int frame = 0; frame < 20; frame++) {
            camrig_move moves[CAMRIG_MAX_MOVES];
            game_play(&g, seed, frame);
            camrig_camera camera = camrig_in_view(camrig_get_view(g.world, 0).camera, 0);
            size_t count = camrig_explain_motion(g.world, camera, moves);
            for (size_t i = 0; i < count; i++) {
                cr_assert(strcmp(moves[i].name, "pixel_snap") != 0);
            }
            if (count > 0) {
                assert_near_vec3(moves[count - 1].pose.position, camrig_get_view(g.world, 0).position, 0);
            }
        }
        game_close(&g);
    }
}

static const char *verdicts(camrig_world *world, size_t capacity) {
    static char text[512];
    camrig_candidate candidates[8];
    size_t count = camrig_explain_choice(world, 0, candidates, capacity);
    text[0] = '\0';
    for (size_t i = 0; i < count; i++) {
        (void)snprintf(text + strlen(text), sizeof text - strlen(text), "%s %g%+g %s; ",
                       camrig_name_of(world, candidates[i].camera.id), candidates[i].priority, candidates[i].influence,
                       camrig_verdict_text(candidates[i].verdict));
    }
    return text;
}

Test(debug, the_choice_of_a_camera_is_explained) {
    camrig_world *world = camrig_create_world(NULL);
    camrig_camera low = test_camera(world, "low", "{'priority': 1}");
    test_camera(world, "off", "{'priority': 9, 'enabled': false}");
    test_camera(world, "old", "{'priority': 2}");
    test_camera(world, "new", "{'priority': 2}");
    test_camera(world, "elsewhere", "{'priority': 9, 'view': 1}");
    camrig_step(world, 0);
    cr_assert_str_eq(verdicts(world, 8),
                     "new 2+0 ties, and was activated last; old 2+0 ties, but was activated earlier; "
                     "low 1+0 has a lower priority; off 9+0 is disabled; ");
    camrig_set_influence(world, low, "boss", 3);
    camrig_step(world, 0);
    cr_assert_str_eq(verdicts(world, 1), "low 1+3 has the highest priority; ");
    camrig_dispatch(world, 0,
                    test_camera(world, "tour", "{'additives': [{'type': 'sequence', 'shots': [{'camera': 'off'}]}]}"));
    camrig_step(world, 0);
    cr_assert_str_eq(verdicts(world, 3), "off 9+0 is nominated by the winner; tour 0+0 is dispatched to the view; "
                                         "low 1+3 gives way to the dispatched camera; ");
    cr_assert(camrig_explain_choice(world, 3, NULL, 0) == 0 && !camrig_verdict_text(CAMRIG_VERDICT_COUNT));
    camrig_destroy_world(world);
}
