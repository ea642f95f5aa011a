/* A player, and the hero that they move with a stick that is relative to the camera. Z-up metres. */
#ifndef PLAYTEST_PLAYER_H
#define PLAYTEST_PLAYER_H

#include "level.h"

typedef struct player_style {
    double speed, acceleration, turn_rate, girth;
    bool drives;     /* the hero moves only along its heading */
    bool holds_back; /* the stick stays there, and the camera is left alone */
} player_style;

extern const player_style player_walker, player_sprinter, player_driver, player_backing_up;

typedef struct player {
    const player_style *style;
    const level *map;
    camrig_world *solids; /* the level, for the hero to bump into */
    test_rng rng;
    camrig_vec3 feet, velocity;
    double yaw;
    double stick_right, stick_forward;
    camrig_angles look; /* the other stick */
    int goal, last_goal;
    double until_reaction, until_whim, whim_left, until_look; /* seconds */
} player;

player player_start(const player_style *style, const level *map, camrig_world *solids, int cell, uint64_t seed);
void player_play(player *self, camrig_basis basis, double dt);
camrig_pose player_pose(const player *self);

#endif
