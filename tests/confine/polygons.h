/* Polygons for the confiner's tests, and a measure of "inside" that shares nothing with the confiner. */
#ifndef TEST_POLYGONS_H
#define TEST_POLYGONS_H

#include "support.h"

typedef struct {
    double x, y;
} flat;

typedef struct {
    flat points[48];
    size_t count;
} polygon;

/* 40 by 20 about the origin. */
polygon hall(void);
/* [0, 60] × [0, 20] and [0, 24] × [0, 60]. */
polygon l_room(void);
/* Corners at even angles about the origin, at random distances in a range. */
polygon random_star(test_rng *rng, double least, double most);

/* The corners as JSON, valid until the next call. */
const char *points_json(const polygon *room);

/* How far a convex quadrilateral reaches out of the polygon; 0 if it is inside. */
double overhang(const polygon *room, const flat corners[4]);

/* A world in the axes "2d", with an entity and an orthographic camera that follows it rigidly. */
typedef struct {
    camrig_world *world;
    camrig_entity hero;
    camrig_camera camera;
} flat_game;

/* `room` may be NULL. Otherwise its confiner is the camera's first additive. */
flat_game start_flat_game(const polygon *room, double half_height);
/* Moves the hero, steps, and returns where the view is. */
flat walk_to(const flat_game *game, flat at, double dt);
double view_overhang(const flat_game *game, const polygon *room);

static inline double flat_distance(flat a, flat b) { return hypot(a.x - b.x, a.y - b.y); }
/* The point at a distance along a path, or the path's end. */
flat along_path(const flat *path, size_t count, double distance);

#define assert_at(actual, x, y, tolerance) assert_near_vec3(flat_vec3(actual), camrig_v3(x, y, 0), tolerance)
static inline camrig_vec3 flat_vec3(flat at) { return camrig_v3(at.x, at.y, 0); }

#endif
