/* A world with a hero and one camera on it, and ways to move the one and measure the other. */
#ifndef TEST_FRAMING_STAGE_H
#define TEST_FRAMING_STAGE_H

#include "support.h"

#define FLAT_LENS "'lens': {'projection': 'orthographic', 'half_height': 5}"
#define WIDE (16.0 / 9)

typedef struct stage {
    camrig_world *world;
    camrig_entity hero;
    camrig_camera camera;
    camrig_vec3 at; /* the hero */
} stage;

/* `fields` are the camera's, without braces or target. The first frame has been made. */
TEST_FORMAT(3) stage stage_open_in(camrig_world *world, camrig_vec3 at, const char *fields, ...);
#define stage_open(at, ...) stage_open_in(camrig_create_world(NULL), at, __VA_ARGS__)
void stage_close(stage *s);

/* One frame. */
void stage_move(stage *s, camrig_vec3 to, double dt);
/* A straight line, in equal frames. */
void stage_walk(stage *s, camrig_vec3 to, double seconds, double fps);

camrig_view stage_view(const stage *s);
/* Right in x and up in z, from -0.5 to 0.5; y is the depth. For a Z-up world. */
camrig_vec3 stage_on_screen(const stage *s, camrig_vec3 point);

typedef struct stage_gap {
    double metres, degrees, fov;
} stage_gap;

/* The most that runs at 20 Hz, 60 Hz and on uneven frames stray from one at 1,000 Hz, over a random zigzag at up to
 * `speed` along each axis, which turns every half second. */
stage_gap stage_rate_gap(const char *fields, camrig_vec3 start, camrig_vec3 speed, uint64_t seed);

#endif
