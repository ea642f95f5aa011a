#include "props.h"

#include <stdio.h>

/* Metres and seconds. */
#define DOOR_SENSES 2.5
#define DOOR_TIME 0.4
#define DOOR_SLIDES 3.9

static const camrig_vec3 up = {0, 1, 0};
static const camrig_vec3 doorway = {10.25, 0, 0};
static const camrig_vec3 foe_posts[PLAY_FOES] = {{-6, 0, -1.5}, {-3.2, 0, -8}, {4, 0, -7.5}};

static bool add_mover(play_mover *mover, camrig_world *world, const char *name, camrig_vec3 min, camrig_vec3 max) {
    *mover =
        (play_mover){camrig_create_entity(world, name), camrig_add_box(world, min, max, 1), .min = min, .max = max};
    return camrig_attach_collider(world, mover->collider, mover->entity) == CAMRIG_OK;
}

static void place_mover(play_mover *mover, camrig_world *world, camrig_vec3 position, double yaw) {
    mover->pose = (camrig_pose){position, camrig_axis_angle(up, yaw)};
    camrig_set_entity_pose(world, mover->entity, position, mover->pose.rotation);
}

/* The platform turns as it shuttles along the courtyard. The first foe leaps. */
static void place_all(play_props *props, camrig_world *world) {
    double time = props->time;
    double slide = DOOR_SLIDES * camrig_ease(CAMRIG_SMOOTHSTEP, props->door_open);
    place_mover(&props->door, world, camrig_add(doorway, camrig_v3(0, 0, slide)), 0);
    place_mover(&props->platform, world, camrig_v3(-4.5 + 2.5 * sin(0.6 * time), 0, 9), 20 * time);
    for (int i = 0; i < PLAY_FOES; i++) {
        double leap = i == 0 ? camrig_max(5 * sin(1.5 * time) - 2.5, 0) : 0;
        play_hero *foe = &props->foes[i];
        foe->position = camrig_add(foe_posts[i], camrig_v3(cos(time + i), leap, sin(time + i)));
        foe->rotation = camrig_axis_angle(up, 180 - (time + i) * 180 / CAMRIG_PI);
        camrig_set_entity_pose(world, props->foe_entities[i], foe->position, foe->rotation);
    }
}

bool props_open(play_props *props, camrig_world *world) {
    props->foe_group = camrig_create_group(world, "foes");
    bool opened = add_mover(&props->door, world, "door", camrig_v3(-0.15, 0, -2), camrig_v3(0.15, 3.9, 2)) &&
                  add_mover(&props->platform, world, "platform", camrig_v3(-1.8, 0, -1.8), camrig_v3(1.8, 0.25, 1.8));
    for (int i = 0; i < PLAY_FOES && opened; i++) {
        char name[CAMRIG_NAME_SIZE];
        (void)snprintf(name, sizeof name, "foe %d", i + 1);
        props->foe_entities[i] = camrig_create_entity(world, name);
        opened = camrig_set_member(world, props->foe_group, props->foe_entities[i], 1, 0.5) == CAMRIG_OK;
    }
    place_all(props, world);
    return opened;
}

static void carry(play_hero *hero, camrig_pose by) {
    hero->position = camrig_transform(by, hero->position);
    hero->rotation = camrig_multiply(by.rotation, hero->rotation);
    hero->heading.yaw += 2 * camrig_atan2(by.rotation.y, by.rotation.w);
}

void props_step(play_props *props, camrig_world *world, play_hero heroes[PLAYERS], double dt) {
    bool wanted_open = false;
    for (int player = 0; player < PLAYERS; player++) {
        wanted_open |= camrig_distance(heroes[player].position, doorway) < DOOR_SENSES;
    }
    camrig_pose before = props->platform.pose;
    props->door_open = camrig_clamp(props->door_open + (wanted_open ? dt : -dt) / DOOR_TIME, 0, 1);
    props->time += dt;
    place_all(props, world);
    for (play_hero *hero = heroes; hero < heroes + PLAYERS; hero++) {
        bool rides = hero->last_floor == props->platform.collider;
        hero->carrier = rides ? props->platform.entity : (camrig_entity){{0, 0}};
        if (rides) {
            carry(hero, camrig_compose(props->platform.pose, camrig_inverse_pose(before)));
        }
    }
}
