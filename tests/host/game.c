#include "game.h"

#include <stdlib.h>

typedef struct {
    camrig_vec3 anchor, sway;
    camrig_quat facing;
    double age;
} tether_state;

static void tether_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    tether_state *state = stage->state;
    double share = stage->snap ? 1 : 1 - camrig_exp2(-context->elapsed / 0.2);
    if (stage->snap) {
        *state = (tether_state){shot->position, .facing = shot->rotation, .age = state->age};
    }
    state->age += context->elapsed;
    state->anchor = camrig_lerp(state->anchor, shot->position, share);
    state->sway = camrig_lerp(state->sway, camrig_scale(stage->target->velocity, 0.05), share);
    state->facing = camrig_slerp(state->facing, shot->rotation, share);
    shot->position = camrig_add(state->anchor, state->sway);
    shot->rotation = state->facing;
}

const camrig_stage_type *game_tether_stage(void) {
    static const camrig_field fields[] = {{CAMRIG_FIELD(tether_state, anchor, POINT)},
                                          {CAMRIG_FIELD(tether_state, sway, OFFSET)},
                                          {CAMRIG_FIELD(tether_state, facing, ROTATION)},
                                          {CAMRIG_FIELD(tether_state, age, NUMBER), .kept = true}};
    static const camrig_stage_type type = {"tether", .phase = CAMRIG_PHASE_PULL,
                                           .state = {CAMRIG_TABLE(tether_state, fields)}, .evaluate = tether_evaluate};
    return &type;
}

static camrig_edit_options own_axes(void) { return (camrig_edit_options){.axes = camrig_default_axes()}; }

void game_set(const game *g, camrig_id object, const char *path, camrig_value *json) {
    camrig_edit_options options = own_axes();
    assert_ok(g->world, camrig_set(g->world, object, path, json, &options));
    camrig_free_json(json);
}

static camrig_entity add_entity(const game *g, const char *name, const char *json) {
    camrig_entity entity = camrig_create_entity(g->world, name);
    game_set(g, entity.id, "", test_json("%s", json));
    return entity;
}

static void add_walls(camrig_world *world) {
    static const camrig_vec3 boxes[][2] = {
        {{-30, -30, -2}, {30, 30, -1}}, {{-2.1, -3.6, -1}, {1.3, -2.9, 6}}, {{5.2, -7, -1}, {9, 4, 5}}};
    for (size_t i = 0; i < CAMRIG_COUNT(boxes); i++) {
        camrig_vec3 a = camrig_export_point(camrig_get_axes(world), boxes[i][0]);
        camrig_vec3 b = camrig_export_point(camrig_get_axes(world), boxes[i][1]);
        cr_assert(camrig_add_box(world, camrig_v3(fmin(a.x, b.x), fmin(a.y, b.y), fmin(a.z, b.z)),
                                 camrig_v3(fmax(a.x, b.x), fmax(a.y, b.y), fmax(a.z, b.z)), 1));
    }
}

void game_open(game *g, const camrig_world_def *def) {
    *g = (game){camrig_create_world(def), .moved.rotation = camrig_identity()};
    g->axes = camrig_get_axes(g->world);
    assert_ok(g->world, camrig_register_stage(g->world, game_tether_stage()));
    g->hero = add_entity(g, "hero", "{'tug_proxy': true}");
    add_entity(g, "skull", "{'parent': 'hero', 'socket': 'head', 'position': [0, 0, 1.7]}");
    g->partner = add_entity(g, "partner", "{'position': [3, 2, 0], 'tug_proxy': true}");
    g->statue = add_entity(g, "statue", "{'position': [1, 2, 1], 'tug_source': {'outer_radius': 6}, 'tug_volume': {}}");
    g->gate = add_entity(g, "gate", "{'tug_volume': {'shape': 'host', 'source': 'statue'}}");
    g->zone = add_entity(g, "zone", "{'position': [3, 0, 0], 'influence_field': {'shape': 'box', 'size': [3, 9, 9]}}");
    g->party = camrig_create_group(g->world, "party");
    assert_ok(g->world, camrig_set_member(g->world, g->party, g->hero, 2, 0.5 * g->axes.units_per_metre));
    assert_ok(g->world, camrig_set_member(g->world, g->party, g->partner, 1, g->axes.units_per_metre));
    game_set(g, camrig_settings(g->world), "blends",
             test_json("{'default': {'time': 0.6, 'shape': 'spherical'}, 'entries': ["
                       "{'to': 'c1', 'time': 0.5, 'inherit': true}, {'from': 'c2', 'to': 'c3', 'time': 0}]}"));
    add_walls(g->world);
}

void game_close(game *g) {
    camrig_destroy_world(g->world);
    camrig_destroy_world(g->level);
}

static camrig_vec3 to_world(const game *g, camrig_vec3 point) {
    return camrig_export_point(g->axes, camrig_transform(g->moved, point));
}

static camrig_vec3 vector_to_world(const game *g, camrig_vec3 direction) {
    return camrig_export_direction(g->axes, camrig_rotate(g->moved.rotation, direction));
}

static camrig_quat rotation_to_world(const game *g, camrig_quat rotation) {
    return camrig_export_rotation(g->axes, camrig_multiply(g->moved.rotation, rotation));
}

static camrig_vec3 to_level(const game *g, camrig_vec3 point) {
    return camrig_unrotate(g->moved.rotation, camrig_sub(camrig_import_point(g->axes, point), g->moved.position));
}

static bool own_sweep(void *user, const camrig_sweep *sweep, camrig_hit *hit) {
    const game *g = user;
    camrig_sweep ours = {to_level(g, sweep->from), to_level(g, sweep->to), sweep->radius / g->axes.units_per_metre,
                         sweep->filter};
    bool found = camrig_sweep_sphere(g->level, &ours, hit);
    hit->normal = vector_to_world(g, hit->normal);
    return found;
}

static camrig_clearing own_push_out(void *user, const camrig_sphere *sphere, camrig_vec3 *centre) {
    const game *g = user;
    camrig_sphere ours = {to_level(g, sphere->centre), sphere->radius / g->axes.units_per_metre, sphere->filter};
    camrig_clearing clearing = camrig_push_out(g->level, &ours, centre);
    *centre = to_world(g, *centre);
    return clearing;
}

camrig_physics game_physics(game *g) { return (camrig_physics){own_sweep, own_push_out, g}; }

void game_use_own_physics(game *g) {
    g->level = camrig_create_world(NULL);
    add_walls(g->level);
    camrig_physics physics = game_physics(g);
    assert_ok(g->world, camrig_set_physics(g->world, &physics));
}

camrig_camera game_add_camera(game *g, int index, const camrig_value *fields) {
    camrig_edit_options options = own_axes();
    char name[] = {'c', (char)('0' + index), '\0'};
    g->cameras[index] = camrig_create_camera_from(g->world, name, fields, &options);
    assert_ok(g->world, camrig_set_target(g->world, g->cameras[index], g->hero.id, false));
    return g->cameras[index];
}

void game_add_stage(const game *g, camrig_camera camera, const camrig_stage_type *type, camrig_random *random) {
    const char *path = type->phase == CAMRIG_PHASE_BODY  ? "body"
                       : type->phase == CAMRIG_PHASE_AIM ? "aim"
                                                         : "additives[+]";
    camrig_edit_options options = own_axes();
    camrig_value *stage = random ? camrig_random_stage(g->world, type, random) : NULL;
    assert_ok(g->world, camrig_set(g->world, camera.id, path, stage ? stage : &(camrig_value){CAMRIG_TEXT(type->name)},
                                   &options));
    camrig_free_value(g->world, stage);
}

void game_add_random_cameras(game *g, uint64_t seed) {
    camrig_random random = {seed, seed < 40 ? 0 : 0.25};
    size_t presets = 1;
    size_t types = 1;
    while (camrig_preset_at(presets)) {
        presets++;
    }
    while (camrig_stage_type_at(g->world, types)) {
        types++;
    }
    assert_ok(g->world, camrig_set_view_count(g->world, 2));
    for (int i = 0; i < GAME_CAMERAS; i++) {
        camrig_camera camera = game_add_camera(g, i, &camrig_preset_at(camrig_random_bits(&random) % presets)->fields);
        camrig_set_number(g->world, camera.id, "scope", (double)(camrig_random_bits(&random) % 3));
        camrig_set_bool(g->world, camera.id, "always_update", camrig_random_bits(&random) % 4 == 0);
    }
    for (size_t i = 0; i < 2 * GAME_CAMERAS; i++) {
        size_t type = (seed * 2 * GAME_CAMERAS + i) % types;
        game_add_stage(g, g->cameras[i % GAME_CAMERAS], camrig_stage_type_at(g->world, type), &random);
    }
    game_set(g, camrig_view_id(g->world, 1), "additives", test_json("['impulse_noise', 'tether']"));
    camrig_set_reference(g->world, g->zone.id, "influence_field.camera", g->cameras[2].id);
    camrig_set_number(g->world, g->zone.id, "influence_field.amount", 2);
}

uint64_t game_seeds(uint64_t usual) {
    const char *seeds = getenv("CAMRIG_SEEDS");
    return seeds ? strtoull(seeds, NULL, 10) : usual;
}

static camrig_vec3 wander(double degrees) {
    return camrig_scale(camrig_direction((camrig_angles){degrees, 6 * camrig_direction((camrig_angles){degrees, 0}).y}),
                        2 + camrig_direction((camrig_angles){2.3 * degrees, 0}).x);
}

void game_move(const game *g, int frame) {
    camrig_world *world = g->world;
    camrig_quat facing = rotation_to_world(g, camrig_from_euler((camrig_angles){2.0 * frame + 11, 3}, 2));
    camrig_vec3 beside = camrig_add(wander(-2.0 * frame), camrig_v3(2, 3, 0));
    assert_ok(world, camrig_set_entity_pose(world, g->hero, to_world(g, wander(3.0 * frame + 7)), facing));
    assert_ok(world,
              camrig_push_entity_sample(world, g->partner, camrig_get_time(world) + 0.01, to_world(g, beside), facing));
    for (int i = 0; i < GAME_CAMERAS && camrig_kind_of(world, g->cameras[i].id); i++) {
        double grip = frame % 40 < 15;
        camrig_set_stick(world, g->cameras[i], 0.4 * grip, 0.1 * grip);
        camrig_set_move(world, g->cameras[i], 0.2 * grip, 0.5 * grip, 0);
    }
}

static void meddle_with_camera(const game *g, test_rng *rng) {
    camrig_world *world = g->world;
    camrig_camera camera = g->cameras[test_below(rng, GAME_CAMERAS)];
    camrig_id targets[] = {g->hero.id, g->partner.id, g->party.id, {0, 0}};
    double number = test_uniform(rng, 0.5, 3);
    bool coin = test_chance(rng, 0.6);
    camera = test_chance(rng, 0.3) ? camrig_in_view(camera, (int)test_below(rng, 2)) : camera;
    /* Not every camera takes each of these. */
    switch (test_below(rng, 16)) {
    case 0:
        camrig_set_enabled(world, camera, coin);
        break;
    case 1:
        camrig_set_target(world, camera, targets[test_below(rng, 4)], coin);
        break;
    case 2:
        camrig_snap(world, camera);
        break;
    case 3:
        camrig_add_mouse(world, camera, 9 * number, -number);
        break;
    case 4:
        camrig_add_zoom(world, camera, number - 2);
        break;
    case 5:
        camrig_reset_input(world, camera);
        break;
    case 6:
        camrig_set_orbit(world, camera, (camrig_orbit){50 * number, 8 * number, number});
        break;
    case 7:
        camrig_trigger_impulse(world, camera, number);
        break;
    case 8:
        camrig_send_signal(world, camera, coin ? "a" : "next", number);
        break;
    case 9:
        camrig_set_influence(world, camera, coin ? "a" : "longer", number > 2 ? 0 : number);
        break;
    case 10:
        camrig_set_number(world, camera.id, "lens.fov", 30 * number);
        break;
    case 11:
        camrig_set_frame(world, camera, rotation_to_world(g, camrig_from_euler((camrig_angles){9, 5}, number)));
        break;
    case 12:
        coin ? camrig_release(world, 1) : camrig_dispatch(world, 1, camera);
        break;
    default:
        camrig_set_priority(world, camera, number);
    }
}

static void meddle_with_world(const game *g, test_rng *rng) {
    camrig_world *world = g->world;
    camrig_entity someone = (camrig_entity[]){g->hero, g->partner, g->statue}[test_below(rng, 3)];
    camrig_vec3 point = test_point(rng, 4);
    camrig_vec3 offset = camrig_export_point(g->axes, point);
    camrig_quat turn = camrig_export_rotation(g->axes, camrig_from_angles((camrig_angles){20 * point.x, 0}));
    camrig_impulse impulse = {to_world(g, point), 16 * g->axes.units_per_metre, 1,
                              .direction = vector_to_world(g, point)};
    bool coin = test_chance(rng, 0.5);
    switch (test_below(rng, 12)) {
    case 0:
        camrig_teleport_entity(world, someone, to_world(g, point), turn);
        break;
    case 1:
        camrig_set_entity_position(world, g->statue, to_world(g, camrig_scale(point, 4)));
        break;
    case 2:
        camrig_set_entity_velocity(world, someone, coin ? &offset : NULL);
        break;
    case 3:
        camrig_report_overlap(world, g->gate, someone, coin);
        break;
    case 4:
        camrig_set_member(world, g->party, someone, fabs(point.x), g->axes.units_per_metre);
        break;
    case 5:
        camrig_remove_member(world, g->party, someone);
        break;
    case 6:
        camrig_emit_impulse(world, &impulse);
        break;
    case 7:
        camrig_set_view_target(world, coin, point.x > 0 ? someone.id : g->party.id, point.y > 0);
        break;
    case 8:
        camrig_set_time(world, camrig_get_time(world) + 0.002);
        break;
    case 9:
        camrig_warp(world, coin ? someone.id : g->cameras[0].id, (camrig_pose){offset, turn});
        break;
    default:
        break;
    }
}

void game_meddle(const game *g, uint64_t seed, int frame) {
    test_rng rng = {seed * 65536 + (uint64_t)frame};
    if (test_chance(&rng, 0.5)) {
        meddle_with_camera(g, &rng);
    }
    if (test_chance(&rng, 0.3)) {
        meddle_with_world(g, &rng);
    }
}

void game_play(const game *g, uint64_t seed, int frame) {
    test_rng rng = {~seed * 65536 + (uint64_t)frame};
    double dt = test_chance(&rng, 0.1) ? 0 : test_uniform(&rng, 0.004, 0.05);
    game_move(g, frame);
    game_meddle(g, seed, frame);
    assert_ok(g->world, test_chance(&rng, 0.1) ? camrig_step_clocks(g->world, dt / 4, dt) : camrig_step(g->world, dt));
}
