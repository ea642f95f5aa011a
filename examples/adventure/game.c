/* The rules: what the buttons do, and how the hero walks. */
#include "game.h"

static const char *const lines[] = {"Smith: You will want the terrace.", "You: How do I get up there?",
                                    "Smith: Past the bandits, by the lift. Look."};
enum { LINE_COUNT = sizeof lines / sizeof *lines };
static const camrig_entity nobody;

camrig_pose pose_of(const Game *game, camrig_entity entity) {
    camrig_pose pose = {.rotation = camrig_identity()};
    if (camrig_is_id(entity.id)) {
        camrig_get_entity_pose(game->world, entity, &pose);
    }
    return pose;
}

camrig_entity speaker_of(const Game *game) { return game->line % 2 ? game->hero : game->smith; }

const char *caption_of(const Game *game) {
    return game->mode == TALKING ? lines[game->line]
                                 : "WASD walks, the right button aims, Q locks on, E talks, P takes photos";
}

bool start_game(Game *game) {
    *game = (Game){.world = camrig_create_world(NULL), .position = {0, -1, 0}};
    if (!game->world) {
        return false;
    }
    build_level(game);
    return create_cameras(game);
}

static bool cutscene_finished(const Game *game) {
    camrig_events events = camrig_get_events(game->world);
    for (size_t i = 0; i < events.count; i++) {
        if (events.items[i].kind == CAMRIG_EVENT_SHOT_FINISHED) {
            return true;
        }
    }
    return false;
}

static Mode start_something(Game *game, const Controls *controls) {
    if (controls->talk && camrig_distance(game->position, pose_of(game, game->smith).position) < 2.5) {
        game->line = 0;
        return TALKING;
    }
    if (controls->lock) {
        game->opponent = camrig_pick_opponent(game->world, 0, game->foe_group, NULL);
        return camrig_is_id(game->opponent.id) ? FIGHTING : EXPLORING;
    }
    return controls->aim ? AIMING : EXPLORING;
}

/* A cutscene whose camera has been left starts again, so there are no photos in one. */
static Mode next_mode(Game *game, const Controls *controls) {
    if (controls->photo && game->mode != TALKING && game->mode != WATCHING) {
        Mode before = game->paused_mode;
        game->paused_mode = game->mode;
        return game->mode == PHOTOGRAPHING ? before : PHOTOGRAPHING;
    }
    switch (game->mode) {
    case FIGHTING:
        return controls->lock ? EXPLORING : FIGHTING;
    case TALKING:
        game->line += controls->talk;
        return game->line == LINE_COUNT ? WATCHING : TALKING;
    case WATCHING:
        return cutscene_finished(game) ? EXPLORING : WATCHING;
    case PHOTOGRAPHING:
        return PHOTOGRAPHING;
    default:
        return start_something(game, controls);
    }
}

/* The game has no physics engine, so the hero uses the cameras' colliders. */
static void collide_hero(Game *game, double dt) {
    const double waist = 0.7;
    camrig_sphere body = {camrig_add(game->position, camrig_v3(0, 0, waist)), 0.35, {.mask = SCENERY | PEOPLE}};
    camrig_vec3 centre = body.centre;
    camrig_push_out(game->world, &body, &centre);

    game->fall_speed += 10 * dt;
    camrig_vec3 feet = camrig_v3(centre.x, centre.y, game->position.z - game->fall_speed * dt);
    camrig_sweep down = {centre, camrig_add(feet, camrig_v3(0, 0, -0.1)), 0, {.mask = SCENERY}};
    camrig_hit floor;
    bool grounded = camrig_sweep_sphere(game->world, &down, &floor);
    game->position = grounded ? camrig_lerp(down.from, down.to, floor.fraction) : feet;
    game->fall_speed = grounded ? 0 : game->fall_speed;
    game->on_lift = grounded && floor.collider == game->lift_deck;
    camrig_set_grounded(game->world, game->hero, grounded);
    camrig_set_carrier(game->world, game->hero, game->on_lift ? game->lift : nobody);
}

static void move_hero(Game *game, const Controls *controls, double dt) {
    camrig_basis basis = camrig_get_movement_basis(game->world, 0);
    camrig_vec3 way =
        camrig_add_scaled(camrig_scale(basis.right, controls->move_right), basis.forward, controls->move_forward);
    if (game->mode == TALKING || game->mode == WATCHING) {
        way = camrig_sub(pose_of(game, game->smith).position, game->position);
    } else {
        game->position = camrig_add_scaled(game->position, way, 4 * dt / fmax(1, camrig_length(way)));
    }
    collide_hero(game, dt);

    if (game->mode == AIMING) {
        way = basis.forward;
    } else if (game->mode == FIGHTING) {
        way = camrig_sub(pose_of(game, game->opponent).position, game->position);
    }
    game->heading = camrig_angles_toward(way, (camrig_angles){game->heading, 0}).yaw;
    camrig_set_entity_pose(game->world, game->hero, game->position, camrig_axis_angle(basis.up, game->heading));
}

void play_frame(Game *game, const Controls *controls, double dt) {
    game->mode = next_mode(game, controls);
    bool paused = game->mode == PHOTOGRAPHING;
    if (!paused) {
        move_level(game, dt);
        move_hero(game, controls, dt);
    }
    direct_cameras(game, controls);
    camrig_step_clocks(game->world, paused ? 0 : dt, dt);
}
