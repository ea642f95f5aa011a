/* The calls that run a game. Each draws all its arguments first, so that the bytes mean the same to every compiler. */
#include "game.h"
#include "liars.h"

static camrig_quat any_rotation(fuzz_game *game) {
    camrig_vec3 v = fuzz_vector(game);
    return camrig_q(v.x, v.y, v.z, fuzz_number(game));
}

static camrig_id any_target(fuzz_game *game) {
    return fuzz_id(game, fuzz_byte(game) % 4 ? CAMRIG_OBJECT_ENTITY : CAMRIG_OBJECT_GROUP);
}

camrig_result fuzz_step(fuzz_game *game) {
    unsigned how = fuzz_byte(game);
    double dt = how < 192 ? how % 48 / 200.0 : fuzz_number(game);
    camrig_result result = how % 5 ? camrig_step(game->world, dt) : camrig_step_clocks(game->world, dt, 0.02);
    DEMAND(game->allocations == 0);
    return result;
}

camrig_result fuzz_create(fuzz_game *game) {
    static const char *const profiles[] = {"orbit", "noise", "blend", "none"};
    camrig_world *world = game->world;
    const char *name = fuzz_name(game);
    camrig_id target = any_target(game);
    unsigned which = fuzz_byte(game);
    const camrig_preset *preset = camrig_preset_at(which / 8 % 16);
    switch (which % 8) {
    case 0:
    case 1:
        return fuzz_keep(game, camrig_create_entity(world, name).id);
    case 2:
        return fuzz_keep(game, camrig_create_group(world, name).id);
    case 3:
        return fuzz_keep(game, camrig_create_camera(world, name).id);
    case 4:
        return fuzz_keep(game, camrig_create_profile(world, profiles[which / 8 % 4], name, NULL, NULL).id);
    case 5:
        return camrig_destroy(world, game->ids[which / 8 % FUZZ_IDS]);
    default:
        return fuzz_keep(game, camrig_create_preset_named(world, preset ? preset->name : "none", name, target).id);
    }
}

camrig_result fuzz_move_entity(fuzz_game *game) {
    camrig_world *world = game->world;
    camrig_entity entity = {fuzz_id(game, CAMRIG_OBJECT_ENTITY)};
    camrig_vec3 v = fuzz_vector(game);
    unsigned which = fuzz_byte(game);
    switch (which % 9) {
    case 0:
        return camrig_set_entity_pose(world, entity, v, any_rotation(game));
    case 1:
        return camrig_teleport_entity(world, entity, v, any_rotation(game));
    case 2:
        return camrig_push_entity_sample(world, entity, camrig_get_time(world) + v.z / 8, v, any_rotation(game));
    case 3:
        return camrig_set_entity_velocity(world, entity, which & 16U ? &v : NULL);
    case 4:
        return camrig_report_overlap(world, entity, (camrig_entity){fuzz_id(game, CAMRIG_OBJECT_ENTITY)}, which & 48U);
    case 5:
        return camrig_set_member(world, (camrig_group){fuzz_id(game, CAMRIG_OBJECT_GROUP)}, entity, v.x, v.y);
    case 6:
        return camrig_remove_member(world, (camrig_group){fuzz_id(game, CAMRIG_OBJECT_GROUP)}, entity);
    case 7:
        return which & 16U ? camrig_set_grounded(world, entity, v.x > 0)
                           : camrig_set_carrier(world, entity, (camrig_entity){fuzz_id(game, CAMRIG_OBJECT_ENTITY)});
    default:
        return camrig_set_entity_position(world, entity, v);
    }
}

static camrig_result drive_view(fuzz_game *game, camrig_vec3 v, unsigned which) {
    camrig_world *world = game->world;
    int view = which / 10 % 4 == 3;
    switch (which % 10) {
    case 0:
        return camrig_set_look(world, view, v.x, v.y);
    case 1:
        return camrig_look_by(world, view, v.x, v.y);
    case 2:
        return camrig_nudge(world, view, v.x, v.y);
    case 3:
        return camrig_zoom_by(world, view, v.x);
    case 4:
        return camrig_set_view_move(world, view, v.x, v.y, v.z);
    case 5:
        return camrig_turn_to(world, view, 20 * v.x, 20 * v.y, v.z);
    case 6:
        return camrig_turn_to_point(world, view, v, fuzz_number(game));
    case 7:
        return camrig_set_view_ignored(world, view, game->colliders, which / 10 % (FUZZ_COLLIDERS + 1));
    case 8:
        camrig_pick_opponent(world, view, (camrig_group){fuzz_id(game, CAMRIG_OBJECT_GROUP)}, NULL);
        return CAMRIG_OK;
    default:
        return camrig_reset_look(world, view);
    }
}

camrig_result fuzz_drive_camera(fuzz_game *game) {
    camrig_world *world = game->world;
    camrig_camera camera = fuzz_camera(game);
    camrig_vec3 v = fuzz_vector(game);
    unsigned which = fuzz_byte(game);
    if (which >= 168) {
        return drive_view(game, v, which);
    }
    switch (which % 12) {
    case 0:
        return camrig_set_stick(world, camera, v.x, v.y);
    case 1:
        return camrig_set_move(world, camera, v.x, v.y, v.z);
    case 2:
        return camrig_add_mouse(world, camera, v.x, v.y);
    case 3:
        return camrig_add_zoom(world, camera, v.x);
    case 4:
        return camrig_reset_input(world, camera);
    case 5:
        return camrig_set_orbit(world, camera, (camrig_orbit){v.x, v.y, v.z});
    case 6:
        return camrig_set_frame(world, camera, any_rotation(game));
    case 7:
        return camrig_trigger_impulse(world, camera, v.x);
    case 8:
        return camrig_emit_impulse(world, &(camrig_impulse){v, v.x * 9, v.y, (int)which / 4 - 1, v, fuzz_name(game)});
    case 9:
        return camrig_send_signal(world, camera, fuzz_name(game), v.x);
    case 10:
        return camrig_set_ignored(world, camera, game->colliders, which / 12 % (FUZZ_COLLIDERS + 1));
    default:
        return camrig_snap(world, camera);
    }
}

camrig_result fuzz_direct(fuzz_game *game) {
    camrig_world *world = game->world;
    camrig_camera camera = fuzz_camera(game);
    double number = fuzz_number(game);
    unsigned which = fuzz_byte(game);
    int view = which < 128 ? 0 : (int)which / 16 % 8 - 1;
    switch (which % 9) {
    case 0:
        return camrig_set_target(world, camera, any_target(game), number > 1);
    case 1:
        return camrig_set_view_target(world, view, any_target(game), number > 1);
    case 2:
        return camrig_set_enabled(world, camera, number > 0);
    case 3:
        return camrig_dispatch(world, view, camera);
    case 4:
        return camrig_release(world, view);
    case 5:
        return camrig_set_influence(world, camera, fuzz_name(game), number);
    case 6:
        return camrig_set_view_count(world, (int)which / 9 % 5);
    default:
        return camrig_set_priority(world, camera, number);
    }
}

static camrig_collider add_mesh(fuzz_game *game, camrig_vec3 origin) {
    float vertices[12];
    uint32_t indices[18];
    for (size_t i = 0; i < CAMRIG_COUNT(vertices); i++) {
        vertices[i] = (float)camrig_clamp(fuzz_number(game), -1e38, 1e38);
    }
    for (size_t i = 0; i < CAMRIG_COUNT(indices); i++) {
        indices[i] = fuzz_byte(game) / 63;
    }
    return camrig_add_mesh(game->world, &(camrig_mesh){vertices, 4, indices, 6, origin, 1});
}

static camrig_collider add_collider(fuzz_game *game, unsigned which, camrig_vec3 at) {
    if (which % 8 == 2) {
        return add_mesh(game, at);
    }
    if (which % 8 == 3) {
        return camrig_add_capsule(game->world, at, camrig_v3(at.x, at.z, at.y), fuzz_number(game), which / 32);
    }
    return camrig_add_box(game->world, camrig_sub(at, camrig_v3(3, 6, 3)), at, which / 32);
}

camrig_result fuzz_change_level(fuzz_game *game) {
    camrig_world *world = game->world;
    unsigned which = fuzz_byte(game);
    camrig_collider *slot = &game->colliders[which / 8 % FUZZ_COLLIDERS];
    camrig_vec3 at = fuzz_vector(game);
    camrig_physics physics = fuzz_lying_physics(&game->physics_calls);
    if (which % 8 == 0) {
        return (which & 16U ? camrig_combine_physics : camrig_set_physics)(world, which & 8U ? &physics : NULL);
    }
    if (which % 8 == 1) {
        return camrig_remove_collider(world, *slot);
    }
    if (which % 8 == 4) {
        return which & 128U
                   ? camrig_set_collider_pose(world, *slot, at, any_rotation(game))
                   : camrig_attach_collider(world, *slot, (camrig_entity){fuzz_id(game, CAMRIG_OBJECT_ENTITY)});
    }
    camrig_collider added = add_collider(game, which, at);
    *slot = added ? added : *slot;
    return fuzz_made(game, added != 0);
}

camrig_result fuzz_move_world(fuzz_game *game) {
    camrig_vec3 v = fuzz_vector(game);
    unsigned which = fuzz_byte(game);
    if (which % 4 < 2) {
        return which % 4 ? camrig_shift_origin(game->world, v) : camrig_set_time(game->world, v.x);
    }
    camrig_id object = which % 4 == 2 ? any_target(game) : fuzz_id(game, CAMRIG_OBJECT_CAMERA);
    return camrig_warp(game->world, object, (camrig_pose){v, any_rotation(game)});
}
