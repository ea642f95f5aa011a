/* Dampers that are exact for a goal that moves in a straight line during the tick, at any frame rate.
 * A half-life is the time in which half of a step is closed; 0 means no damping. With `elapsed` 0 and an unmoved
 * goal, each leaves its value bit for bit. */
#ifndef CAMRIG_DAMPING_H
#define CAMRIG_DAMPING_H

#include "vector.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct camrig_damper {
    double alpha; /* the share of a step that this tick closes */
    double ramp;  /* the share of the goal's own move that this tick follows */
} camrig_damper;

CAMRIG_API camrig_damper camrig_make_damper(double halflife, double elapsed);

/* Pass the goal twice where it jumped at the start of the tick. */
static inline double camrig_damp(camrig_damper damper, double value, double previous_goal, double goal) {
    return damper.alpha >= 1 && damper.ramp >= 1
               ? goal
               : value + (damper.alpha * (previous_goal - value) + damper.ramp * (goal - previous_goal));
}

static inline camrig_vec3 camrig_damp_vec3(camrig_damper damper, camrig_vec3 value, camrig_vec3 previous_goal,
                                           camrig_vec3 goal) {
    return camrig_v3(camrig_damp(damper, value.x, previous_goal.x, goal.x),
                     camrig_damp(damper, value.y, previous_goal.y, goal.y),
                     camrig_damp(damper, value.z, previous_goal.z, goal.z));
}

/* The root of (1 + x)·e^-x = 1/2. A spring's rate is this over its half-life, as a damper's is ln 2 over its own. */
#define CAMRIG_SPRING_HALF 1.6783469900166605

/* A critically damped spring: how much error, velocity and the goal's move each add to position and velocity. */
typedef struct camrig_spring {
    double position_per_error, position_per_velocity, position_per_move;
    double velocity_per_error, velocity_per_velocity, velocity_per_move;
    bool rigid;
} camrig_spring;

CAMRIG_API camrig_spring camrig_make_spring(double halflife, double elapsed);

static inline void camrig_step_spring(const camrig_spring *spring, double *position, double *velocity,
                                      double previous_goal, double goal) {
    double error = previous_goal - *position;
    double move = goal - previous_goal;
    double speed = *velocity;
    double advance =
        spring->position_per_error * error + spring->position_per_velocity * speed + spring->position_per_move * move;
    *position = spring->rigid ? goal : *position + advance;
    *velocity =
        spring->velocity_per_error * error + spring->velocity_per_velocity * speed + spring->velocity_per_move * move;
}

#ifdef __cplusplus
}
#endif
#endif
