/* A world with the entity "hero" at the origin and one camera on it. */
#ifndef TEST_RIG_H
#define TEST_RIG_H

#include "support.h"

#define LN2 0.6931471805599453
#define TICK (1.0 / 60)

typedef struct rig {
    camrig_world *world;
    camrig_entity hero;
    camrig_camera camera;
    double time;
} rig;

/* Where the hero is at a time. */
typedef camrig_pose rig_path(double time);

/* The camera's fields, as for test_camera. The first has yet to take its first step; the second has taken it. */
TEST_FORMAT(1) rig rig_make(const char *json, ...);
TEST_FORMAT(1) rig rig_start(const char *json, ...);
rig rig_start_preset(const char *preset);
void rig_end(rig *r);

camrig_view rig_step(rig *r, double dt);
camrig_view rig_step_to(rig *r, camrig_pose hero, double dt);
/* Whole frames at a rate. Without a path the hero stands still. */
camrig_view rig_run(rig *r, rig_path *path, double seconds, double fps);

/* The largest change between two frames of a run. */
typedef struct rig_jump {
    double distance, degrees;
} rig_jump;

rig_jump rig_largest_jump(rig *r, rig_path *path, double seconds, double fps);
/* How far apart two runs of the camera get, one at 30 Hz and one at 960 Hz. */
rig_jump rig_rate_gap(const char *json, rig_path *path, double seconds);

camrig_view rig_view(const rig *r);
camrig_angles rig_angles(const rig *r);
camrig_orbit rig_orbit(const rig *r);
/* Degrees between the view's forward and the way to a point. */
double rig_aim_error(const rig *r, camrig_vec3 point);

static inline camrig_pose at(double x, double y, double z) { return (camrig_pose){{x, y, z}, camrig_identity()}; }

static inline camrig_pose facing(camrig_vec3 position, double yaw, double pitch, double roll) {
    return (camrig_pose){position, camrig_from_euler((camrig_angles){yaw, pitch}, roll)};
}

/* Left round a circle of 10 m, from the origin, at 6 m/s. */
camrig_pose path_circle(double time);
/* An upward loop of 50 m, from the origin, in 6 s; then level again. */
camrig_pose path_loop(double time);

#endif
