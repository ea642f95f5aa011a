#include "arena.h"

#include "cli/readers.h"

#include <stdlib.h>

/* A 2D camera looks along -Z, so that must be down. */
static void turn_to_face_camera(sim_mesh *mesh) {
    for (float *vertex = mesh->vertices; vertex < mesh->vertices + 3 * mesh->vertex_count; vertex += 3) {
        float height = vertex[1];
        vertex[1] = -vertex[2];
        vertex[2] = height;
    }
}

bool arena_open(play_arena *arena, play_arena_kind kind, camrig_error *error) {
    arena->kind = kind;
    const char *path = kind == PLAY_PLATFORMS ? PLAY_FOLDER "/platforms.obj" : PLAY_FOLDER "/../../scenes/level.obj";
    if (cli_read_mesh(path, &arena->mesh, error) != CAMRIG_OK) {
        return false;
    }
    if (kind == PLAY_PLAN) {
        turn_to_face_camera(&arena->mesh);
    }
    camrig_quat upright = camrig_axis_angle(camrig_v3(1, 0, 0), kind == PLAY_PLAN ? 90 : 0);
    for (int player = 0; player < PLAYERS; player++) {
        camrig_vec3 home = {3 * player, 0, kind == PLAY_PLATFORMS ? 0 : 4 - 3 * player};
        arena->heroes[player].home = (camrig_pose){camrig_rotate(upright, home), upright};
        hero_respawn(&arena->heroes[player]);
    }
    const sim_mesh *mesh = &arena->mesh;
    camrig_mesh level = {mesh->vertices, mesh->vertex_count, mesh->indices, mesh->triangle_count, .layers = 1};
    if (!cameras_open(&arena->cameras, kind == PLAY_LEVEL ? CAMRIG_Y_UP : CAMRIG_2D, &level) ||
        (kind == PLAY_LEVEL && !props_open(&arena->props, arena->cameras.world))) {
        camrig_fail(error, CAMRIG_NO_MEMORY, "", "out of memory");
        return false;
    }
    return true;
}

void arena_close(play_arena *arena) {
    camrig_destroy_world(arena->cameras.world);
    free(arena->mesh.vertices);
    free(arena->mesh.indices);
}

/* In 3D the stick is relative to the camera. A second player without a view shares the first's. */
static camrig_basis stick_basis(const play_arena *arena, int player) {
    camrig_world *world = arena->cameras.world;
    if (arena->kind == PLAY_LEVEL) {
        return camrig_get_movement_basis(world, player < camrig_get_view_count(world) ? player : 0);
    }
    return (camrig_basis){.right = {1, 0, 0}, .forward = {0, arena->kind == PLAY_PLAN, 0}};
}

static void move_hero(play_arena *arena, int player, const play_controls *controls, double dt) {
    play_hero *hero = &arena->heroes[player];
    if (player < camrig_get_view_count(arena->cameras.world)) {
        bool on_foot = hero->gait == PLAY_WALK || hero->gait == PLAY_STRAFE;
        camrig_group foes = on_foot ? arena->props.foe_group : (camrig_group){{0, 0}};
        hero->fighting = cameras_direct(&arena->cameras, player, controls, foes);
        cameras_steer(&arena->cameras, player, controls);
    }
    hero_move(hero, arena->cameras.world, controls, stick_basis(arena, player), dt);
    hero->position.z = arena->kind == PLAY_PLATFORMS ? 0 : hero->position.z;
}

void arena_step(play_arena *arena, const play_controls controls[PLAYERS], double dt) {
    for (int player = 0; player < PLAYERS; player++) {
        move_hero(arena, player, &controls[player], dt);
    }
    if (arena->kind == PLAY_LEVEL) {
        props_step(&arena->props, arena->cameras.world, arena->heroes, dt);
    }
    for (int player = 0; player < PLAYERS; player++) {
        cameras_follow(&arena->cameras, player, &arena->heroes[player]);
        arena->heroes[player].respawned = false;
    }
    cameras_step(&arena->cameras, dt);
}
