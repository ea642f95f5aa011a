/* All that the game asks of camrig each frame. Start here: nothing in it knows of SDL or OpenGL. */
#ifndef PLAY_CAMERAS_H
#define PLAY_CAMERAS_H

#include "hero.h"

typedef struct play_cameras {
    camrig_world *world;
    camrig_entity heroes[PLAYERS];
    camrig_group party;
    camrig_camera chosen[PLAYERS]; /* player N has view N */
    bool points[PLAYERS];          /* that camera takes the move input for itself */
    camrig_camera sights[PLAYERS], lock[PLAYERS];
    camrig_entity opponents[PLAYERS];
    double aspect;
} play_cameras;

/* The calls that return a bool leave the reason for a failure in camrig_get_error. */
bool cameras_open(play_cameras *cameras, camrig_convention convention, const camrig_mesh *level);

/* A zero id on failure. */
camrig_camera cameras_add_preset(play_cameras *cameras, int player, const char *preset);
/* Creates the camera if its id is zero, and otherwise changes it as it runs. A bad file changes nothing. */
bool cameras_load_rig(play_cameras *cameras, int player, const char *path, camrig_camera *camera, camrig_error *error);

void cameras_split(play_cameras *cameras, int view_count, double aspect);

/* Call these each frame, in this order. The first blends to the player's chosen camera, or else to aiming or lock-on
 * where there are `foes`, and returns whether it is one of those. */
bool cameras_direct(play_cameras *cameras, int player, const play_controls *controls, camrig_group foes);
void cameras_steer(play_cameras *cameras, int player, const play_controls *controls);
void cameras_follow(play_cameras *cameras, int player, const play_hero *hero);
void cameras_step(play_cameras *cameras, double dt);

#endif
