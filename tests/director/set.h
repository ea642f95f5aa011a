/* A small film set for the director's tests: a hero at the origin, and cameras that look at it. */
#ifndef TEST_SET_H
#define TEST_SET_H

#include "support.h"

#define FRAME (1.0 / 60)

/* A fresh one for each test of a suite that has SET_FIXTURE. */
extern camrig_world *world;
extern camrig_entity hero;

void open_set(void);
void close_set(void);
#define SET_FIXTURE .init = open_set, .fini = close_set

/* A rigid follower of the hero that centres it. Its priority is 0, and the first one made has 1. */
camrig_camera add_shot(const char *name, camrig_vec3 offset);
/* The fields of the world's default blend, without braces. */
void blend_with(const char *fields);
/* Gives the camera a priority above all given so far. */
void switch_to(camrig_camera camera);
void run(double seconds);

camrig_view shown(void);
const char *name_in(int view);
/* Degrees from the centre of view 0 to the point. */
double aim_error(camrig_vec3 point);
/* The last step's events as "kind camera other, ...", without the names that are missing. */
const char *event_log(void);
bool same_view(camrig_view a, camrig_view b);

/* The largest changes of view 0 from one frame to the next, leaving out cuts. */
typedef struct {
    double move, turn, zoom;
    double aim_error; /* toward the hero */
    int cuts;
} strides;

strides watch(double seconds, double dt);

#endif
