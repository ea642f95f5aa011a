/* Two games that should show the same: one is moved by a warp or a shift, or has other axes. */
#include "game.h"

#include <stdio.h>
#include <string.h>

enum { FRAMES = 100 };

typedef struct {
    const char *name;
    const camrig_value *preset;
    const camrig_stage_type *type;
    uint64_t seed; /* of the stage's fields; 0 for the defaults */
} rig;

/* Random fields may leave a body with nothing to follow. Not every one has these. */
static void give_work(const game *g, camrig_id camera) {
    double mode = 0;
    camrig_get_number(g->world, camera, "body.target_mode", &mode);
    camrig_set_number(g->world, camera, "body.target_mode", mode == CAMRIG_TARGET_NONE ? CAMRIG_TARGET_HEAD : mode);
    camrig_set_reference(g->world, camera, "body.target_entity", g->partner.id);
    camrig_set_reference(g->world, camera, "body.group", g->party.id);
    if (test_try_set(g->world, camera, "body.cameras", "[{'camera': 'c0'}, {'camera': 'c3'}]") == CAMRIG_OK) {
        camrig_set_target(g->world, camrig_as_camera(camera), (camrig_id){0, 0}, false);
    }
}

static void open_twin(game *g, camrig_axes axes, bool own_physics, const rig *subject) {
    camrig_world_def def = camrig_default_world_def();
    camrig_value *busy =
        test_json("{'body': {'type': 'follow', 'offset': [1, -5, 2], 'halflife': 0.2}, 'aim': 'look_at',"
                  "'additives': ['collision', 'tug_body', 'tug_aim', 'impulse_noise']}");
    def.axes = axes;
    game_open(g, &def);
    if (own_physics) {
        game_use_own_physics(g);
    }
    for (int i = GAME_CAMERAS - 1; i >= 0; i--) {
        game_add_camera(g, i, i == 1 && subject->preset ? subject->preset : busy);
        if (i != 1) {
            game_set(g, g->cameras[i].id, "body.offset", test_json("[%d, -4, %d]", 2 * i - 3, i + 1));
        }
        if (i == 1 && subject->type) {
            camrig_random random = {subject->seed, 0};
            game_add_stage(g, g->cameras[i], subject->type, subject->seed ? &random : NULL);
        }
    }
    if (subject->type && !subject->seed) {
        /* A camera that sits on its subject has ties to break, which rounding may do either way. */
        game_set(g, g->cameras[1].id, "body.offset", test_json("[0.5, -3, 1.5]"));
    }
    give_work(g, g->cameras[1].id);
    game_set(g, camrig_view_id(g->world, 0), "additives", test_json("['tether']"));
    camrig_free_json(busy);
}

/* The subject blends in, is shown, and blends out; that blend is interrupted, and then interrupted again. */
static void direct(const game *g, int frame) {
    static const int winners[FRAMES] = {[5] = 1, [45] = 2, [55] = 1, [65] = 3};
    if (winners[frame]) {
        camrig_set_priority(g->world, g->cameras[winners[frame]], frame);
    }
    for (int i = 0; frame % 12 == 3 && i < GAME_CAMERAS; i++) {
        camrig_trigger_impulse(g->world, g->cameras[i], 1);
        camrig_add_mouse(g->world, g->cameras[i], 7, 1);
    }
    if (frame % 12 == 9) {
        camrig_impulse impulse = {
            camrig_export_point(g->axes, camrig_transform(g->moved, camrig_v3(1, 2, 3))), 30 * g->axes.units_per_metre,
            1, .direction = camrig_export_direction(g->axes, camrig_rotate(g->moved.rotation, camrig_v3(0.6, 0, 0.8)))};
        assert_ok(g->world, camrig_emit_impulse(g->world, &impulse));
    }
    game_move(g, frame);
}

static camrig_pose undone(const game *g, camrig_pose pose) {
    pose = camrig_import_pose(g->axes, pose);
    return (camrig_pose){camrig_unrotate(g->moved.rotation, camrig_sub(pose.position, g->moved.position)),
                         camrig_multiply(camrig_inverse(g->moved.rotation), pose.rotation)};
}

static bool agree(const game *home, const game *away, bool warped, const char *what, int frame) {
    camrig_view expected = camrig_get_view(home->world, 0);
    camrig_view view = camrig_get_view(away->world, 0);
    camrig_pose pose = undone(away, (camrig_pose){view.position, view.rotation});
    double distance = camrig_distance(pose.position, expected.position);
    double degrees = camrig_degrees_between(pose.rotation, expected.rotation);
    double lens = fabs(view.lens.fov - expected.lens.fov) +
                  fabs(view.lens.half_height / away->axes.units_per_metre - expected.lens.half_height);
    bool agrees = distance <= 1e-6 && degrees <= 1e-4 && lens <= 1e-4 && view.cut == (expected.cut || warped);
    cr_expect(agrees, "%s, frame %d: %g m, %g deg, lens %g, cut %d", what, frame, distance, degrees, lens, view.cut);
    return agrees;
}

static void warp_all(game *g, camrig_pose by) {
    const camrig_id objects[] = {g->party.id, g->statue.id, g->gate.id, g->zone.id};
    for (size_t i = 0; i < CAMRIG_COUNT(objects); i++) {
        assert_ok(g->world, camrig_warp(g->world, objects[i], camrig_export_pose(g->axes, by)));
    }
    g->moved = camrig_compose(by, g->moved);
}

typedef struct {
    camrig_axes axes;
    bool own_physics;
    int moves_at;   /* a frame, or 0 */
    camrig_pose by; /* with no rotation at all, an origin shift */
} difference;

static void compare(const rig *subject, difference how) {
    game home;
    game away;
    char what[160];
    bool warps = how.by.rotation.w != 0;
    (void)snprintf(what, sizeof what, "%s, seed %d, in %s, %s at %d", subject->name, (int)subject->seed,
                   camrig_convention_names()[how.axes.convention], warps ? "warped" : "shifted", how.moves_at);
    open_twin(&home, camrig_default_axes(), how.own_physics, subject);
    open_twin(&away, how.axes, how.own_physics, subject);
    bool agrees = true;
    for (int frame = 0; frame < FRAMES && agrees; frame++) {
        bool moves = frame > 0 && frame == how.moves_at;
        if (moves && warps) {
            warp_all(&away, how.by);
        }
        direct(&home, frame);
        direct(&away, frame);
        if (moves && !warps) {
            assert_ok(away.world, camrig_shift_origin(away.world, camrig_export_point(away.axes, how.by.position)));
            away.moved.position = how.by.position;
        }
        camrig_step(home.world, 0.0173);
        camrig_step(away.world, 0.0173);
        agrees = agree(&home, &away, moves && warps, what, frame);
    }
    game_close(&home);
    game_close(&away);
}

static void for_every_rig(void (*try)(const rig *subject, int index)) {
    camrig_world *world = camrig_create_world(NULL);
    camrig_register_stage(world, game_tether_stage());
    int index = 0;
    for (size_t i = 0; camrig_preset_at(i); i++) {
        try(&(rig){camrig_preset_at(i)->name, .preset = &camrig_preset_at(i)->fields}, index++);
    }
    for (size_t i = 0; camrig_stage_type_at(world, i); i++) {
        const camrig_stage_type *type = camrig_stage_type_at(world, i);
        for (uint64_t seed = 0; seed < 4; seed++) {
            try(&(rig){type->name, .type = type, .seed = seed}, index++);
        }
    }
    camrig_destroy_world(world);
}

static const int moments[] = {21, 41, 50, 57, 70};
static const camrig_axes metres = {CAMRIG_Z_UP, 1};

static camrig_pose quarter_turn(void) {
    return (camrig_pose){{-4096, 0, 0}, camrig_axis_angle(camrig_v3(0, 0, 1), 90)};
}

Test(twins, t7_a_warp_or_a_shift_in_a_blend_a_collision_a_tug_and_an_impulse_can_be_undone) {
    for (int frame = 1; frame < 80; frame++) {
        compare(&(rig){.name = "follow"}, (difference){metres, true, frame, quarter_turn()});
        compare(&(rig){.name = "follow"}, (difference){metres, frame % 2, frame, {.position = {-4096, 0, 0}}});
    }
}

static void try_shift(const rig *subject, int index) {
    compare(subject, (difference){metres, false, moments[index % 5], {.position = {-4096, 512, 64}}});
}

Test(twins, an_origin_shift_reaches_every_stage_and_preset) { for_every_rig(try_shift); }

/* What is laid out in the level, or takes its up from it, stays behind in a warp. */
static bool belongs_to_level(const rig *subject) {
    static const char *const names[] = {"track",          "keyed",      "confine_polygon",
                                        "confine_volume", "pixel_snap", "pixel_art",
                                        "strategy",       "rail",       "security"};
    for (size_t i = 0; i < CAMRIG_COUNT(names); i++) {
        if (strcmp(subject->name, names[i]) == 0) {
            return true;
        }
    }
    return false;
}

static void try_warp(const rig *subject, int index) {
    camrig_pose tumble = {{300, -20, 50}, camrig_from_euler((camrig_angles){130, 40}, -70)};
    if (!belongs_to_level(subject)) {
        compare(subject, (difference){metres, true, moments[index % 5], index % 2 ? tumble : quarter_turn()});
    }
}

Test(twins, a_warp_reaches_every_stage_and_preset) { for_every_rig(try_warp); }

static void try_axes(const rig *subject, int index) {
    static const double scales[] = {1, 100, 0.3, 16, 39.37};
    for (int convention = 0; convention < CAMRIG_CONVENTION_COUNT; convention++) {
        camrig_axes axes = {(camrig_convention)convention, scales[(index + convention) % 5]};
        /* In a 2D world, a map lies in the game's plane. */
        if (camrig_is_2d(axes) && strcmp(subject->name, "strategy") == 0) {
            continue;
        }
        compare(subject, (difference){axes, .own_physics = (index + convention) % 2});
    }
}

Test(twins, t10_every_stage_and_preset_is_the_same_in_every_convention) { for_every_rig(try_axes); }

Test(twins, t10_warps_and_shifts_are_the_same_in_every_convention) {
    camrig_pose tumble = {{300, -20, 50}, camrig_from_euler((camrig_angles){130, 40}, -70)};
    for (int convention = 0; convention < CAMRIG_CONVENTION_COUNT; convention++) {
        camrig_axes axes = {(camrig_convention)convention, 100};
        compare(&(rig){.name = "follow"}, (difference){axes, true, 50, tumble});
        compare(&(rig){.name = "follow"}, (difference){axes, false, 50, {.position = tumble.position}});
    }
}
