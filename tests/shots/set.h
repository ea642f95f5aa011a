/* A world with the entity "hero" at the origin and one camera on it. */
#ifndef TEST_SHOTS_SET_H
#define TEST_SHOTS_SET_H

#include "support.h"

#define TICK (1.0 / 60)

typedef struct set {
    camrig_world *world;
    camrig_entity hero;
    camrig_camera camera;
} set;

/* The camera's fields, as for test_camera. It has taken a step of length 0. */
TEST_FORMAT(1) set set_start(const char *json, ...);
/* It has yet to take a step. */
set set_preset(const char *preset, camrig_convention convention, double units_per_metre);
void set_end(const set *s);

camrig_view set_step(const set *s, double dt);
camrig_view set_run(const set *s, double seconds, double fps);
camrig_view set_view(const set *s);
void set_signal(const set *s, const char *name, double value);

#endif
