/* Finds jumps: moves in one frame that are far longer than the view's speed, its target and the player explain. */
#ifndef SIM_JUMPS_H
#define SIM_JUMPS_H

#include "subject.h"

/* The last frame, in Z-up metres. Start it as {0}. */
typedef struct sim_jump_watch {
    camrig_id camera;
    camrig_vec3 eye, target;
    camrig_quat steering; /* the desired rotation */
    double speed;
    bool has_speed, has_target;
} sim_jump_watch;

/* Call it for every frame. Returns the metres that nothing explains, or 0 if the frame is no jump. */
double sim_watch_for_jump(sim_jump_watch *watch, const sim_subject *subject, const sim_scene *scene, int view);

#endif
