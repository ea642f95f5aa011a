/* The world: its life, its step, and the objects in it. Each frame, push entities, step, then read views and events.
 * Positions, rotations and lengths are in the world's axes and units; times are seconds and angles are degrees. */
#ifndef CAMRIG_WORLD_H
#define CAMRIG_WORLD_H

#include "axes.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct camrig_world_def {
    camrig_axes axes;
    camrig_allocator allocator;
    size_t event_capacity; /* events in one step; at least 16 */
} camrig_world_def;

CAMRIG_API camrig_world_def camrig_default_world_def(void);

/* A world with one view and every built-in stage; or NULL, and `error` says why. Pass CAMRIG_VERSION: a header of
 * another major or minor version has other structs, and gives CAMRIG_MISMATCH. `def` and `error` may be NULL. */
CAMRIG_API camrig_world *camrig_try_create_world(const camrig_world_def *def, const char *header_version,
                                                 camrig_error *error);
/* The same without the error. In C and C++ it checks the header's version by itself. */
CAMRIG_API camrig_world *camrig_create_world(const camrig_world_def *def);
#define camrig_create_world(...) camrig_try_create_world((__VA_ARGS__), CAMRIG_VERSION, NULL)
CAMRIG_API void camrig_destroy_world(camrig_world *world);

CAMRIG_API camrig_axes camrig_get_axes(const camrig_world *world);
CAMRIG_API camrig_allocator camrig_get_allocator(const camrig_world *world);

/* Why the last call that was given this world and failed did so. Calls that create something return a zero id on
 * failure. A call that has no world fills in a camrig_error of yours. */
CAMRIG_API camrig_error camrig_get_error(const camrig_world *world);
/* For a loader of your own: makes `error` the world's, and returns its code. CAMRIG_OK changes nothing. `copy`, which
 * may be NULL, gets it too. */
CAMRIG_API camrig_result camrig_set_error(camrig_world *world, const camrig_error *error, camrig_error *copy);

/* Advances both clocks by `dt` and moves every live camera. It never allocates. */
CAMRIG_API camrig_result camrig_step(camrig_world *world, double dt);
/* The same, for pause and slow motion: each camera and blend runs on the clock that its "clock" field names. */
CAMRIG_API camrig_result camrig_step_clocks(camrig_world *world, double game_dt, double real_dt);

/* Game time: 0 at first, plus every step. Set it to the game's own clock before pushing timed samples. */
CAMRIG_API double camrig_get_time(const camrig_world *world);
CAMRIG_API camrig_result camrig_set_time(camrig_world *world, double time);

/* The object that holds the world's own fields: "max_dt" and "blends". */
CAMRIG_API camrig_id camrig_settings(const camrig_world *world);

/* Names are unique within a kind. An object created with a NULL name gets one such as "entity#12". */
CAMRIG_API camrig_id camrig_find(const camrig_world *world, camrig_object_kind kind, const char *name);
/* NULL for a stale id. The text lives as long as the object. */
CAMRIG_API const char *camrig_name_of(const camrig_world *world, camrig_id object);
/* CAMRIG_OBJECT_NONE for a stale id. */
CAMRIG_API camrig_object_kind camrig_kind_of(const camrig_world *world, camrig_id object);
/* The objects of a kind in the order of creation: pass a zero id for the first. A zero id ends the list. */
CAMRIG_API camrig_id camrig_next(const camrig_world *world, camrig_object_kind kind, camrig_id after);

/* Destroys an entity, group, camera or profile. Children stay where they are in the world, without a parent. A profile
 * that is in use is refused. */
CAMRIG_API camrig_result camrig_destroy(camrig_world *world, camrig_id object);

/* A portal. Moves an entity, a group's members or a camera by a rigid transform: a point p goes to
 * camrig_transform(transform, p). Cameras whose body follows it go along with their "position" and all their state,
 * blends included, and their frame turns. Their views flag one cut.
 * A camera that only watches it, or runs on a rail, snaps. */
CAMRIG_API camrig_result camrig_warp(camrig_world *world, camrig_id object, camrig_pose transform);
/* Adds `shift` to every position in the world: entities, cameras, rails, confiners, blends and the built-in
 * colliders. It is no cut. */
CAMRIG_API camrig_result camrig_shift_origin(camrig_world *world, camrig_vec3 shift);

/* Sweeps and push-outs that cameras have asked for since the world was created. */
CAMRIG_API uint64_t camrig_get_cast_count(const camrig_world *world);

#ifdef __cplusplus
}
#endif
#endif
