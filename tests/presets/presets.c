#include "support.h"

#include "cli/scene_file.h"
#include "sim/quality.h"

#include <stdio.h>

/* A hero who runs a curve while the player steers now and then. It is played in a world's own axes, and
 * read back in Z-up metres. */
typedef struct {
    camrig_world *world;
    camrig_axes axes;
    camrig_entity hero;
    camrig_camera camera;
    double time;
} game;

static void game_step(game *g, double dt) {
    double start = g->time + 1e-9;
    bool steering = start > 1 && start < 2;
    camrig_set_stick(g->world, g->camera, steering ? 0.6 : 0, steering ? 0.3 : 0);
    g->time += dt;
    double t = g->time;
    camrig_pose pose = {{6 * sin(0.7 * t), 4 * (1 - cos(0.9 * t)), 0.5 * (1 - cos(2 * t))},
                        camrig_from_euler((camrig_angles){50 * sin(t), 10 * sin(1.3 * t)}, 20 * sin(0.8 * t))};
    pose = camrig_export_pose(g->axes, pose);
    assert_ok(g->world, camrig_set_entity_pose(g->world, g->hero, pose.position, pose.rotation));
    assert_ok(g->world, camrig_step(g->world, dt));
}

static game game_start(const camrig_preset *preset, camrig_convention convention, double units) {
    game g = {.world = test_world_in(convention, units), .axes = {convention, units}};
    g.hero = camrig_create_entity(g.world, "hero");
    g.camera = camrig_create_preset(g.world, preset->name, g.hero);
    assert_ok(g.world, camrig_is_id(g.camera.id) ? CAMRIG_OK : CAMRIG_INVALID);
    game_step(&g, 0);
    return g;
}

static void game_play(game *g, int frames, double dt) {
    for (int i = 0; i < frames; i++) {
        game_step(g, dt);
    }
}

/* Frames from 4 to 40 ms long, and whatever is left over. */
static void game_play_unevenly(game *g, double seconds, test_rng *rng) {
    while (seconds > 0) {
        double dt = fmin(test_uniform(rng, 0.004, 0.04), seconds);
        game_step(g, dt);
        seconds -= dt;
    }
}

static void assert_alike(const camrig_preset *preset, const game *a, const game *b, double metres, double degrees) {
    camrig_view first = camrig_get_view(a->world, 0);
    camrig_view second = camrig_get_view(b->world, 0);
    double apart =
        camrig_distance(camrig_import_point(a->axes, first.position), camrig_import_point(b->axes, second.position));
    double turned = camrig_degrees_between(camrig_import_rotation(a->axes, first.rotation),
                                           camrig_import_rotation(b->axes, second.rotation));
    double zoomed = fabs(first.lens.fov - second.lens.fov);
    cr_assert(apart <= metres && turned <= degrees && zoomed <= degrees, "%s at %g s: %g m, %g and %g degrees apart",
              preset->name, a->time, apart, turned, zoomed);
}

Test(presets, each_takes_one_path_at_30_hz_at_240_hz_and_on_uneven_frames) {
    for (size_t index = 0; camrig_preset_at(index); index++) {
        const camrig_preset *preset = camrig_preset_at(index);
        game games[3];
        for (int i = 0; i < 3; i++) {
            games[i] = game_start(preset, CAMRIG_Z_UP, 1);
        }
        test_rng rng = {11};
        /* A view that moves by whole pixels can round the other way, on both axes. */
        double metres = preset == camrig_find_preset("pixel_art") ? 0.09 : 0.02;
        for (int tenth = 0; tenth < 100; tenth++) {
            game_play(&games[0], 24, 1.0 / 240);
            game_play(&games[1], 3, 1.0 / 30);
            game_play_unevenly(&games[2], 0.1, &rng);
            assert_alike(preset, &games[0], &games[1], metres, 0.2);
            assert_alike(preset, &games[0], &games[2], metres, 0.2);
        }
        for (int i = 0; i < 3; i++) {
            camrig_destroy_world(games[i].world);
        }
    }
}

Test(presets, each_is_the_same_in_every_convention_and_unit) {
    for (size_t index = 0; camrig_preset_at(index); index++) {
        const camrig_preset *preset = camrig_preset_at(index);
        for (int convention = 0; convention < CAMRIG_CONVENTION_COUNT; convention++) {
            /* These two suit themselves to a 2D world: one faces its plane, and the other takes its pixels. */
            if (camrig_is_2d((camrig_axes){(camrig_convention)convention, 1}) &&
                (preset == camrig_find_preset("strategy") || preset == camrig_find_preset("pixel_art"))) {
                continue;
            }
            game own = game_start(preset, CAMRIG_Z_UP, 1);
            game other = game_start(preset, (camrig_convention)convention, convention % 2 ? 100 : 16);
            for (int round = 0; round < 20; round++) {
                camrig_trigger_impulse(own.world, own.camera, 0.3);
                camrig_trigger_impulse(other.world, other.camera, 0.3);
                game_play(&own, 7, 1.0 / 30);
                game_play(&other, 7, 1.0 / 30);
                assert_alike(preset, &own, &other, 1e-8, 1e-7);
            }
            camrig_destroy_world(own.world);
            camrig_destroy_world(other.world);
        }
    }
}

Test(presets, f10_a_shake_is_one_call) {
    for (size_t index = 0; camrig_preset_at(index); index++) {
        const camrig_preset *preset = camrig_preset_at(index);
        game calm = game_start(preset, CAMRIG_Z_UP, 1);
        game shaken = game_start(preset, CAMRIG_Z_UP, 1);
        assert_ok(shaken.world, camrig_trigger_impulse(shaken.world, shaken.camera, 1));
        double most = 0;
        for (int frame = 0; frame < 120; frame++) {
            game_play(&calm, 1, 1.0 / 60);
            game_play(&shaken, 1, 1.0 / 60);
            most = fmax(most, camrig_distance(camrig_get_view(calm.world, 0).position,
                                              camrig_get_view(shaken.world, 0).position));
        }
        cr_assert(most > 0.01, "%s shakes by only %g m", preset->name, most);
        assert_alike(preset, &calm, &shaken, 1e-9, 1e-9);
        camrig_destroy_world(calm.world);
        camrig_destroy_world(shaken.world);
    }
}

Test(presets, each_has_a_scene_that_runs_without_a_pop) {
    for (size_t index = 0; camrig_preset_at(index); index++) {
        const camrig_preset *preset = camrig_preset_at(index);
        char path[512];
        (void)snprintf(path, sizeof path, CAMRIG_SOURCE_DIR "/scenes/%s.json", preset->name);
        cli_scene file;
        camrig_error error;
        cr_assert_eq(cli_open_scene(path, &file, &error), CAMRIG_OK, "%s: %s: %s", path, error.place, error.cause);
        sim_quality quality = {0};
        for (size_t frames = sim_frame_count(file.scene, 30); frames > 0; frames--) {
            cr_assert_eq(sim_step_at_rate(file.scene, 30, &error), CAMRIG_OK);
            sim_measure_frame(&quality, file.scene);
        }
        const sim_reading *readings = quality.views[0].readings;
        cr_assert(readings[SIM_CUTS].value == 0, "%s cuts", path);
        cr_assert_not(readings[SIM_OFF_SCREEN].value > 0.02 || readings[SIM_HIDDEN].value > 0.02, "%s loses its target",
                      path);
        cr_assert(readings[SIM_TURN_RATE].value < 240, "%s turns at %g", path, readings[SIM_TURN_RATE].value);
        cli_close_scene(&file);
    }
}

Test(presets, each_saves_as_a_rig_that_gives_the_same_camera) {
    for (size_t index = 0; camrig_preset_at(index); index++) {
        const camrig_preset *preset = camrig_preset_at(index);
        game made = game_start(preset, CAMRIG_Z_UP, 1);
        game loaded = game_start(preset, CAMRIG_Z_UP, 1);
        camrig_edit_options options = {.axes = {CAMRIG_UNREAL, 100}, .omit_defaults = true};
        camrig_value *rig = camrig_save(made.world, made.camera.id, &options, NULL);
        assert_ok(loaded.world, camrig_destroy(loaded.world, loaded.camera.id));
        loaded.camera = camrig_load_rig(loaded.world, NULL, &(camrig_document){.value = rig}, NULL);
        camrig_free_tree(rig);
        game_step(&loaded, 0);
        game_play(&made, 90, 1.0 / 30);
        game_play(&loaded, 90, 1.0 / 30);
        assert_alike(preset, &made, &loaded, 1e-8, 1e-7);
        camrig_destroy_world(made.world);
        camrig_destroy_world(loaded.world);
    }
}

Test(presets, cameras_are_named_and_mistakes_create_nothing) {
    camrig_world *world = camrig_create_world(NULL);
    camrig_entity hero = camrig_create_entity(world, "hero");
    cr_assert_not(camrig_is_id(camrig_create_preset(world, "third-person", hero).id));
    camrig_error error = camrig_get_error(world);
    assert_contains(error.cause, "did you mean \"third_person\"");
    cr_assert_not(camrig_is_id(camrig_create_preset(world, NULL, hero).id));
    cr_assert_not(camrig_is_id(camrig_create_preset(world, "racing", (camrig_entity){{77, 7}}).id));
    cr_assert_not(camrig_is_id(camrig_next(world, CAMRIG_OBJECT_CAMERA, (camrig_id){0, 0})));
    cr_assert_str_eq(camrig_name_of(world, camrig_create_preset(world, "racing", hero).id), "racing");
    cr_assert(camrig_is_id(camrig_create_preset(world, "racing", hero).id));
    cr_assert_str_eq(camrig_name_of(world, camrig_create_preset_named(world, "racing", "mine", hero.id).id), "mine");
    camrig_destroy_world(world);
}
