/* A hero and one camera that follows it, for trying additives on. */
#ifndef TEST_RIG_H
#define TEST_RIG_H

#include "support.h"

typedef struct rig {
    camrig_world *world;
    camrig_entity hero; /* a tug proxy, at the origin */
    camrig_camera camera;
    double time;
} rig;

/* The camera sits at `offset` from the hero and looks at its head, 1.5 up, both undamped. `additives` is what stands
 * between the brackets of the JSON list. */
TEST_FORMAT(2) rig rig_open(camrig_vec3 offset, const char *additives, ...);
void rig_close(const rig *scene);

camrig_collider rig_box(const rig *scene, camrig_vec3 min, camrig_vec3 max);
/* Moves the hero, steps, and returns the view. */
camrig_view rig_walk(rig *scene, camrig_vec3 position, double dt);
camrig_view rig_step(rig *scene, double dt);
/* Steps at 60 Hz. */
camrig_view rig_wait(rig *scene, double seconds);

/* A number or bool from the state of an additive. */
double rig_state(const rig *scene, int additive, const char *key);
/* Degrees between where the view faces and the point. */
double rig_aim_error(camrig_view view, camrig_vec3 point);
/* Negative inside it. */
double rig_box_distance(camrig_vec3 point, camrig_vec3 min, camrig_vec3 max);

typedef struct rig_gap {
    double metres, degrees;
} rig_gap;

rig_gap rig_widen(rig_gap gap, camrig_view a, camrig_view b);

/* The most that two scenes differ, each tenth of a second, when the hero takes `path` in both: one at 1000 Hz, and the
 * other at `rate`, or on uneven frames if that is 0. It closes both. */
rig_gap rig_compare_rates(rig fine, rig coarse, int rate, double seconds, camrig_vec3 (*path)(double time));

#endif
