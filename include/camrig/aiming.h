/* The turning that aims share: a level horizon, yaw and pitch damped apart, and no flip at the poles. */
#ifndef CAMRIG_AIMING_H
#define CAMRIG_AIMING_H

#include "stage.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A yaw that follows a wanted one exactly, but at a limited rate from the time that it nears a pole until it has
 * caught up. */
typedef struct camrig_heading {
    double yaw;
    bool catching_up;
} camrig_heading;

/* Returns how far it turned, the short way. */
static inline double camrig_turn_heading(camrig_heading *heading, double wanted, bool near_pole, double elapsed) {
    double turn = camrig_wrap(wanted - heading->yaw);
    if (near_pole || heading->catching_up) {
        double most = CAMRIG_POLE_YAW_RATE * elapsed;
        heading->catching_up = fabs(turn) > most;
        if (heading->catching_up) {
            turn = turn < 0 ? -most : most;
            heading->yaw = camrig_wrap(heading->yaw + turn);
            return turn;
        }
    }
    heading->yaw = wanted;
    return turn;
}

/* Angles in the frame, so a warp leaves them alone. */
typedef struct camrig_aim_state {
    double goal[4];     /* the library's own; read it through camrig_aim_goal */
    camrig_angles lag;  /* the ideal, less the goal */
    camrig_vec3 origin; /* of the last tick; tag it as a point */
    bool catching_up;   /* since it neared a pole */
} camrig_aim_state;

CAMRIG_API camrig_angles camrig_aim_goal(const camrig_aim_state *state);

/* Damps toward `point` by the stage's half-life and returns the ideal rotation, in the frame. A turn that the shot's
 * `input_shift` caused is not damped. `previous_point` is where the point, as now defined, was at the tick's start. */
CAMRIG_API camrig_quat camrig_aim_at(camrig_aim_state *state, const camrig_stage *stage, const camrig_context *context,
                                     const camrig_shot *shot, camrig_vec3 previous_point, camrig_vec3 point);

/* The same without the damper, for an aim that has its own: moves the goal, adds any jump of it to the lag, and
 * returns how far it turned in the tick, less the player's share. */
CAMRIG_API camrig_angles camrig_track_aim(camrig_aim_state *state, const camrig_stage *stage,
                                          const camrig_context *context, const camrig_shot *shot,
                                          camrig_vec3 previous_point, camrig_vec3 point);

#ifdef __cplusplus
}
#endif
#endif
