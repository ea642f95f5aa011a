/* A hall with a door, a yard with two foes, and a lift to a terrace. */
#include "game.h"

static const Box walls[] = {
    {.min = {-9, -7, -1}, .max = {9, 26, 0}, .colour = 0x77906A},       /* the ground */
    {.min = {-6, -7, 0}, .max = {6, -6, 4}, .colour = 0xC9B899},        /* the hall */
    {.min = {-6, -6, 0}, .max = {-5, 8, 4}, .colour = 0xC9B899},        /* its west side */
    {.min = {5, -6, 0}, .max = {6, 8, 4}, .colour = 0xC9B899},          /* its east side */
    {.min = {-9, 8, 0}, .max = {-1, 8.4, 4}, .colour = 0xC9B899},       /* left of the door */
    {.min = {1, 8, 0}, .max = {9, 8.4, 4}, .colour = 0xC9B899},         /* right of it */
    {.min = {-1, 8, 2.8}, .max = {1, 8.4, 4}, .colour = 0xC9B899},      /* above it */
    {.min = {-2.4, 1.6, 0}, .max = {-1.6, 2.4, 4}, .colour = 0xA89878}, /* a pillar */
    {.min = {-10, 8, 0}, .max = {-9, 26, 3}, .colour = 0x9AA0A8},       /* the yard's west side */
    {.min = {9, 8, 0}, .max = {10, 26, 3}, .colour = 0x9AA0A8},         /* its east side */
    {.min = {-10, 26, -1}, .max = {10, 33, 5}, .colour = 0xB08D72},     /* the terrace */
};

static void show(Game *game, Box box) { game->boxes[game->box_count++] = box; }

static camrig_collider add_scenery(Game *game, Box box) {
    show(game, box);
    camrig_collider collider = camrig_add_box(game->world, box.min, box.max, SCENERY);
    camrig_attach_collider(game->world, collider, box.owner);
    return collider;
}

static camrig_entity add_person(Game *game, const char *name, uint32_t colour) {
    camrig_entity person = camrig_create_entity(game->world, name);
    show(game, (Box){{-0.25, -0.15, 0}, {0.25, 0.15, 1.45}, colour, person});
    show(game, (Box){{-0.12, -0.12, 1.5}, {0.12, 0.14, 1.78}, 0xE8C4A0, person});
    return person;
}

static camrig_entity add_solid_person(Game *game, const char *name, uint32_t colour) {
    camrig_entity person = add_person(game, name, colour);
    camrig_collider body = camrig_add_capsule(game->world, camrig_v3(0, 0, 0.3), camrig_v3(0, 0, 1.5), 0.3, PEOPLE);
    camrig_attach_collider(game->world, body, person);
    return person;
}

static camrig_quat facing(double yaw) { return camrig_axis_angle(camrig_v3(0, 0, 1), yaw); }

void build_level(Game *game) {
    camrig_world *world = game->world;
    for (size_t i = 0; i < sizeof walls / sizeof *walls; i++) {
        add_scenery(game, walls[i]);
    }
    game->door = camrig_create_entity(world, "door");
    add_scenery(game, (Box){{0, -0.05, 0}, {2, 0.05, 2.8}, 0x8A5A2B, game->door});
    game->lift = camrig_create_entity(world, "lift");
    game->lift_deck = add_scenery(game, (Box){{-2, -1.5, -0.2}, {2, 1.5, 0}, 0xE0B030, game->lift});

    camrig_set_number(world, camrig_settings(world), "soft_layers", PEOPLE);
    game->hero = add_person(game, "hero", 0x3070D0);
    game->smith = add_solid_person(game, "smith", 0x40A060);
    camrig_set_entity_pose(world, game->smith, camrig_v3(3.5, 4, 0), facing(90));
    game->foe_group = camrig_create_group(world, "foes");
    for (int i = 0; i < FOE_COUNT; i++) {
        game->foes[i] = add_solid_person(game, i == 0 ? "bandit" : "brigand", 0xC04040);
        camrig_set_member(world, game->foe_group, game->foes[i], 1, 0.5);
    }
    move_level(game, 0);
}

void move_level(Game *game, double dt) {
    camrig_world *world = game->world;
    bool at_door = camrig_distance(game->position, camrig_v3(0, 8, 0)) < 3;
    if (at_door || game->door_angle > 0) {
        game->door_angle = fmin(game->door_angle + 180 * dt, 170);
    }
    camrig_set_entity_pose(world, game->door, camrig_v3(-1, 8.35, 0), facing(game->door_angle));

    /* The lift rises while the hero is on it, and comes back down for a hero in the yard. */
    bool rising = game->on_lift || game->position.z > 4.9;
    game->lift_phase = camrig_clamp(game->lift_phase + (rising ? dt : -dt) / 4, 0, 1);
    double height = camrig_mix(0.05, 5, (1 - cos(CAMRIG_PI * game->lift_phase)) / 2);
    camrig_set_entity_position(world, game->lift, camrig_v3(0, 24.5, height));

    double time = camrig_get_time(world) + dt;
    for (int i = 0; i < FOE_COUNT; i++) {
        camrig_vec3 place = camrig_v3(8 * i - 4 + 1.5 * cos(time + i), 18 + 1.5 * sin(time + i), 0);
        camrig_set_entity_pose(world, game->foes[i], place, facing(180));
    }
}
