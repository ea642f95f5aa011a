/* What moves in the sample level: a door, a platform, and foes to lock on to. */
#ifndef PLAY_PROPS_H
#define PLAY_PROPS_H

#include "hero.h"

enum { PLAY_FOES = 3 };

/* A box whose collider rides its entity. */
typedef struct play_mover {
    camrig_entity entity;
    camrig_collider collider;
    camrig_vec3 min, max;
    camrig_pose pose;
} play_mover;

typedef struct play_props {
    play_mover door, platform;
    play_hero foes[PLAY_FOES];
    camrig_entity foe_entities[PLAY_FOES];
    camrig_group foe_group; /* a zero id in a level without props */
    double time, door_open;
} play_props;

bool props_open(play_props *props, camrig_world *world);
/* Call it after the heroes have moved. It takes along those who stand on the platform. */
void props_step(play_props *props, camrig_world *world, play_hero heroes[PLAYERS], double dt);

#endif
