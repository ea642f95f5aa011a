#include "trial.h"

#include <camrig/conformance.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SHAPES = 40, TUGS = 3 };

/* Metres that a walled level keeps from the walkers. */
#define CORRIDOR 1.0

static bool leaves_room(const trial *game, const oracle *shape) {
    for (int sample = 0; game->kind == TRIAL_WALLED && sample <= TRIAL_BEATS * 4; sample++) {
        for (int walker = 0; walker < TRIAL_WALKERS; walker++) {
            camrig_vec3 feet = trial_walker_pose(game->seed, walker, sample * TRIAL_BEAT / 4).position;
            if (oracle_clearance(shape, camrig_add(feet, camrig_v3(0, 0, 1)), NULL) < CORRIDOR + 0.5) {
                return false;
            }
        }
    }
    return true;
}

static void add_box(trial *game, test_rng *rng, camrig_vec3 min) {
    camrig_vec3 max = camrig_add(min, camrig_add(test_point(rng, 2), camrig_v3(2.05, 2.05, 2.05)));
    oracle alone = {0};
    oracle_add_box(&alone, min, max, 1, 1);
    if (leaves_room(game, &alone)) {
        oracle_add_box(&game->level, min, max, 1, camrig_add_box(game->world, min, max, 1));
    }
    oracle_free(&alone);
}

static void add_triangle(trial *game, test_rng *rng, camrig_vec3 centre) {
    float vertices[9];
    for (size_t i = 0; i < CAMRIG_COUNT(vertices); i++) {
        vertices[i] = (float)test_uniform(rng, -4, 4);
    }
    camrig_mesh mesh = {vertices, 3, (const uint32_t[]){0, 1, 2}, 1, centre, 1};
    oracle alone = {0};
    oracle_add_mesh(&alone, &mesh, 1);
    if (leaves_room(game, &alone)) {
        oracle_add_mesh(&game->level, &mesh, camrig_add_mesh(game->world, &mesh));
    }
    oracle_free(&alone);
}

static void add_entities(trial *game, test_rng *rng) {
    camrig_world *world = game->world;
    game->walkers[0] = test_entity(world, "hero", "{'tug_proxy': true}");
    game->walkers[1] = test_entity(world, "partner", "{'tug_proxy': true}");
    test_entity(world, "skull", "{'parent': 'hero', 'socket': 'head', 'position': [0, 0, 1.7]}");
    for (int i = 0; i < TUGS; i++) {
        camrig_vec3 at = test_point(rng, 5);
        test_entity(world, NULL,
                    "{'position': [%g, %g, %g], 'tug_volume': {'radius': 7, 'channels': ['a', 'b', 'head']},"
                    " 'tug_source': {'outer_radius': 6, 'inner_weight': %g}}",
                    at.x, at.y, at.z, test_uniform(rng, 0, 0.6));
    }
    game->party = camrig_create_group(world, "party");
    for (int i = 0; i < TRIAL_WALKERS; i++) {
        assert_ok(world, camrig_set_member(world, game->party, game->walkers[i], 1 + i, 0.5));
    }
}

/* Keeps an ordinary rig one that a game might have: its stages have a target, it does not sit on what it looks at, and
 * its shake does not turn it right round. */
static void tame(const trial *game, camrig_id camera, const camrig_stage_type *type) {
    double count = 0;
    char path[32];
    if (type->phase == CAMRIG_PHASE_BODY || type->phase == CAMRIG_PHASE_AIM) {
        snprintf(path, sizeof path, "%s.target_mode", camrig_phase_name(type->phase));
        test_set(game->world, camera, path, "'transform'");
    }
    if (strcmp(type->name, "follow") == 0) {
        test_set(game->world, camera, "body.offset", "[1, -5, 2]");
    }
    if (type->phase == CAMRIG_PHASE_NOISE) {
        assert_ok(game->world, camrig_get_number(game->world, camera, "additives", &count));
        snprintf(path, sizeof path, "additives[%d].profile", (int)count - 1);
        test_set(game->world, camera, path, game->seed % 3 ? "'wide_intense'" : "'six_axis_shake'");
    }
}

static void add_stage(const trial *game, camrig_id owner, const char *path, const char *type, camrig_random *random) {
    const camrig_stage_type *found = camrig_find_stage_type(game->world, type);
    camrig_value *fields = camrig_random_stage(game->world, found, random);
    camrig_value bare = {CAMRIG_TEXT(type)};
    assert_ok(game->world, camrig_set(game->world, owner, path, camrig_random_bits(random) % 2 ? fields : &bare, NULL));
    camrig_free_value(game->world, fields);
    if (game->kind != TRIAL_EXTREME) {
        tame(game, owner, found);
    }
}

static const char *pick_type(const trial *game, uint32_t phases, camrig_random *random) {
    for (;;) {
        const camrig_stage_type *type = camrig_stage_type_at(game->world, camrig_random_bits(random) % 64);
        /* These jump by design, or need cameras of their own. */
        bool special = type && (type->nominates || type->phase == CAMRIG_PHASE_ROUND || strcmp(type->name, "mix") == 0);
        if (type && phases >> type->phase & 1U && (!special || game->kind == TRIAL_EXTREME)) {
            return type->name;
        }
    }
}

/* A star with dents, since random points would cross each other. */
static void add_polygon(const trial *game, camrig_id camera, test_rng *rng) {
    test_set(game->world, camera, "additives[+]", "{'type': 'confine_polygon', 'keep': 'position', 'points': [%s]}",
             test_chance(rng, 0.5)
                 ? "[-7, -6, 0], [6, -7, 0], [8, 5, 0], [-5, 7, 0]"
                 : "[-8, -8, 0], [0, -3, 0], [8, -8, 0], [8, 8, 0], [1, 8, 0], [1, 2, 0], [-8, 3, 0]");
}

static void add_collision(trial *game, int index, test_rng *rng) {
    camrig_id camera = game->cameras[index].id;
    double count = 0;
    assert_ok(game->world, camrig_get_number(game->world, camera, "additives", &count));
    snprintf(game->collisions[index], sizeof game->collisions[index], "additives[%d]", (int)count);
    double inner = test_uniform(rng, 0, 0.4);
    double outer = test_uniform(rng, 0, 0.9);
    double hold_time = test_chance(rng, 0.3) ? 0.4 : 0;
    test_set(game->world, camera, "additives[+]",
             "{'type': 'collision', 'inner_radius': %g, 'outer_radius': %g, 'hold_time': %g, 'max_bend': %d}", inner,
             outer, hold_time, 15 * (int)test_below(rng, 3));
}

static void add_rig(trial *game, int index, test_rng *rng) {
    camrig_id camera = game->cameras[index].id;
    camrig_random random = {test_bits(rng), game->kind == TRIAL_EXTREME ? 0.2 : 0};
    uint32_t additives = ~(1U << CAMRIG_PHASE_BODY | 1U << CAMRIG_PHASE_AIM);
    additives &= game->kind == TRIAL_EXTREME ? UINT32_MAX : ~(1U << CAMRIG_PHASE_COLLIDE);
    add_stage(game, camera, "body", pick_type(game, 1U << CAMRIG_PHASE_BODY, &random), &random);
    if (test_chance(rng, 0.85)) {
        add_stage(game, camera, "aim", pick_type(game, 1U << CAMRIG_PHASE_AIM, &random), &random);
    }
    for (size_t left = test_below(rng, 5); left > 0; left--) {
        const char *type = pick_type(game, additives, &random);
        if (strcmp(type, "confine_polygon") == 0 && game->kind != TRIAL_EXTREME) {
            add_polygon(game, camera, rng);
        } else {
            add_stage(game, camera, "additives[+]", type, &random);
        }
    }
    if (game->kind == TRIAL_WALLED || game->kind == TRIAL_BURIED) {
        add_collision(game, index, rng);
    }
}

static void add_cameras(trial *game, test_rng *rng) {
    static const char *const shapes[] = {"linear", "cylindrical", "spherical"};
    for (int i = 0; i < TRIAL_CAMERAS; i++) {
        camrig_vec3 at = test_point(rng, 8);
        game->cameras[i] = test_camera(game->world, (const char[]){(char)('a' + i), '\0'},
                                       "{'target': 'hero', 'position': [%g, %g, %g], 'lens': {'near': %g}}", at.x, at.y,
                                       at.z, test_uniform(rng, 0.02, 0.2));
    }
    for (int i = 0; i < TRIAL_CAMERAS; i++) {
        add_rig(game, i, rng);
    }
    const char *shape = shapes[test_below(rng, CAMRIG_COUNT(shapes))];
    const char *inherit = test_chance(rng, 0.3) ? "true" : "false";
    test_set(game->world, camrig_settings(game->world), "blends",
             "{'default': {'time': %g, 'shape': '%s', 'inherit': %s}}", test_uniform(rng, 0.3, 2), shape, inherit);
    if (test_chance(rng, 0.2)) {
        test_set(game->world, camrig_view_id(game->world, 0), "additives", "['impulse_noise']");
    }
}

void trial_open(trial *game, uint64_t seed) {
    *game = (trial){.seed = seed, .kind = (trial_kind)(seed % TRIAL_KINDS)};
    game->world = test_counted_world(&game->memory);
    test_rng rng = {seed};
    for (int i = 0; game->kind != TRIAL_OPEN && i < SHAPES; i++) {
        camrig_vec3 centre = test_point(&rng, 9);
        (i % 2 ? add_box : add_triangle)(game, &rng, centre);
    }
    add_entities(game, &rng);
    add_cameras(game, &rng);
    trial_step(game, 0);
}

void trial_close(trial *game) {
    camrig_destroy_world(game->world);
    oracle_free(&game->level);
    cr_assert_eq(game->memory.blocks, 0);
}

void trial_print(const trial *game) {
    camrig_edit_options options = {.axes = camrig_default_axes(), .omit_defaults = true};
    for (int i = 0; i <= TRIAL_CAMERAS; i++) {
        camrig_id id = i < TRIAL_CAMERAS ? game->cameras[i].id : camrig_settings(game->world);
        camrig_value *fields = camrig_get(game->world, id, "", &options);
        char *text = camrig_format_json(fields);
        fprintf(stderr, "%s: %s", camrig_name_of(game->world, id), text);
        free(text);
        camrig_free_value(game->world, fields);
    }
}
