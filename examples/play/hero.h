/* A small character controller, in place of a game's own. It borrows camrig's colliders for its physics. */
#ifndef PLAY_HERO_H
#define PLAY_HERO_H

#include "controls.h"

typedef enum play_gait {
    PLAY_WALK,   /* faces where it goes */
    PLAY_STRAFE, /* faces where the camera does */
    PLAY_DRIVE,
    PLAY_FLY
} play_gait;

typedef struct play_hero {
    camrig_vec3 position; /* of the feet */
    camrig_quat rotation;
    bool respawned; /* in the last frame */

    play_gait gait;
    bool fighting;    /* it then strafes */
    camrig_pose home; /* its rotation takes +Y to the level's up */
    camrig_vec3 velocity;
    camrig_angles heading;
    double bank;
    bool grounded;
    camrig_collider last_floor; /* so that a jump on a platform comes down on it */
    camrig_entity carrier;
} play_hero;

void hero_respawn(play_hero *hero);
void hero_set_gait(play_hero *hero, play_gait gait);
/* `basis` says which way the stick's right and up lead. */
void hero_move(play_hero *hero, camrig_world *world, const play_controls *controls, camrig_basis basis, double dt);

#endif
