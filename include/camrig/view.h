/* A view is one player's screen. It shows the camera with the highest priority, and blends when that changes. */
#ifndef CAMRIG_VIEW_H
#define CAMRIG_VIEW_H

#include "camera.h"
#include "curves.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct camrig_view {
    camrig_vec3 position;
    camrig_quat rotation;
    camrig_lens lens;
    double aspect;
    camrig_camera camera; /* the one with focus; a zero id if none */
    bool cut;             /* not continuous with the frame before: reset temporal effects */
    bool blending;
    bool valid;             /* false for a view that does not exist */
    double blend_weight;    /* of `camera`, after the blend's curve: from 0 to 1, and 1 outside a blend */
    camrig_camera outgoing; /* the one that the blend leaves, which may be destroyed; a zero id outside a blend */
} camrig_view;

/* Views are numbered from 0. A camera whose view does not exist sleeps. */
CAMRIG_API camrig_result camrig_set_view_count(camrig_world *world, int count);
CAMRIG_API int camrig_get_view_count(const camrig_world *world);
/* The object that holds the view's fields: "target", "aspect", "comfort", "options", "ignore", "blends" and
 * "additives". */
CAMRIG_API camrig_id camrig_view_id(const camrig_world *world, int view);

/* What to draw, as of the last step. */
CAMRIG_API camrig_view camrig_get_view(const camrig_world *world, int view);
/* The same without shake or roll. */
CAMRIG_API camrig_pose camrig_get_stable_pose(const camrig_world *world, int view);
/* What pixel snapping took off the position; zero without it. */
CAMRIG_API camrig_vec3 camrig_get_remainder(const camrig_world *world, int view);

/* How near a view is to a character, which is taken to be the capsule in the world's "character" setting. */
typedef struct camrig_closeness {
    double fade;     /* 0 to draw it whole, rising smoothly to 1 before the near plane can cut it */
    double distance; /* from the eye to its spine */
    bool inside;
} camrig_closeness;

/* For the pose that the view shows, so it holds through blends. An orthographic view fades nothing. For a view or an
 * entity that does not exist, `fade` is 0 and `distance` is infinite. */
CAMRIG_API camrig_closeness camrig_get_closeness(const camrig_world *world, int view, camrig_entity entity);

/* The target of the cameras that name none, and the entity that influence fields watch. Without one, fields watch
 * the target of the camera with the highest priority. */
CAMRIG_API camrig_result camrig_set_view_target(camrig_world *world, int view, camrig_id target, bool glide);

/* How views go from the camera named `from` to the one named `to`. NULL stands for any camera, and a `time` of 0 is a
 * cut. With `inherit`, the new camera takes over the direction that the player was facing. This edits the world's
 * "blends", and keeps their other entries and keys. */
CAMRIG_API camrig_result camrig_set_blend(camrig_world *world, const char *from, const char *to, double time,
                                          camrig_curve curve, bool inherit);

/* Shows the camera above all priorities, even a disabled one or one of another view, until it is released. */
CAMRIG_API camrig_result camrig_dispatch(camrig_world *world, int view, camrig_camera camera);
CAMRIG_API camrig_result camrig_release(camrig_world *world, int view);

/* Adds to a camera's priority, in every view or in the one that camrig_in_view names. Influences from different
 * sources add up, one from the same source is replaced, and an amount of 0 removes it. */
CAMRIG_API camrig_result camrig_set_influence(camrig_world *world, camrig_camera camera, const char *source,
                                              double amount);

#ifdef __cplusplus
}
#endif
#endif
