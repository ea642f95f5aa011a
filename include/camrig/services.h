/* What a stage may ask of the world while it runs. All is Z-up metres. */
#ifndef CAMRIG_SERVICES_H
#define CAMRIG_SERVICES_H

#include "events.h"
#include "stage.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The world's physics, with the camera's ignored colliders added to the filter's. */
CAMRIG_API bool camrig_cast(const camrig_context *context, const camrig_sweep *sweep, camrig_hit *hit);
CAMRIG_API camrig_clearing camrig_push_clear(const camrig_context *context, const camrig_sphere *sphere,
                                             camrig_vec3 *centre);
/* The world's "soft_layers": those that a camera stays out of, but that may hide its target for longer. */
CAMRIG_API uint32_t camrig_soft_layers(const camrig_context *context);

/* The distance from the eye to a corner of the near plane. */
CAMRIG_API double camrig_near_reach(const camrig_lens *lens, double aspect);

/* For the round phase: where the confiners of the view, and of the cameras that it shows, would have a shot that was
 * moved to `position`. Those that do not hold the shot where it is now are left out. */
CAMRIG_API camrig_vec3 camrig_confine(const camrig_context *context, const camrig_shot *shot, camrig_vec3 position);

/* For a body that moves freely: how far it gets from `from` toward the shot's position, past its camera's confiners and
 * collision. A body that goes on from there never runs ahead of what is shown. */
CAMRIG_API camrig_vec3 camrig_hold_back(const camrig_context *context, const camrig_shot *shot, camrig_vec3 from);
/* Whether a stage of the collide phase guards this camera. */
CAMRIG_API bool camrig_has_collision(const camrig_context *context);

/* Raises an event, with the camera, view and stage filled in. To say a thing once, remember it in the state. */
CAMRIG_API void camrig_report(const camrig_stage *stage, const camrig_context *context, camrig_event event);

typedef struct camrig_tug {
    camrig_vec3 destination;
    double weight;        /* after falloff; above 0 */
    camrig_list channels; /* of camrig_name */
} camrig_tug;

/* Writes the tug fields that pull on the camera's proxy, and returns how many; -1 if it has no proxy. The proxy is the
 * target or its first descendant with "tug_proxy", else the camera's first such descendant. */
CAMRIG_API int camrig_find_tugs(const camrig_context *context, camrig_tug tugs[CAMRIG_MAX_CONTACTS]);

/* Whether a stage of this camera has angles that the stick and the mouse turn, as for camrig_set_orbit. */
CAMRIG_API bool camrig_is_steerable(const camrig_context *context);

/* A member as bounds should count it: one that fades shrinks toward the group's mean. */
typedef struct camrig_extent {
    camrig_vec3 position;
    double radius;
} camrig_extent;

/* The members of a group target, valid until the next such call. NULL, with a count of 0, for an entity. */
CAMRIG_API const camrig_extent *camrig_target_members(const camrig_context *context, const camrig_target *target,
                                                      size_t *count);

/* Where an entity is, or a group's centre. False for a stale id or an empty group. */
CAMRIG_API bool camrig_sample_object(const camrig_context *context, camrig_id object, camrig_pose *pose);

/* Ticks another camera, once a step and in this view if it has a choice, and gives its final shot. NULL for a stale
 * id, or where cameras read each other in a circle. */
CAMRIG_API const camrig_shot *camrig_sample_camera(const camrig_context *context, camrig_id camera);

/* For the `draw` hook. The library converts to the game's axes. Colours are 0xRRGGBB. */
struct camrig_painter {
    void (*line)(void *user, camrig_vec3 from, camrig_vec3 to, uint32_t colour);
    void (*text)(void *user, camrig_vec3 position, const char *text, uint32_t colour);
    void *user;
};

/* A circle through centre + u and centre + v, where u and v are at right angles. */
CAMRIG_API void camrig_paint_circle(const camrig_painter *painter, camrig_vec3 centre, camrig_vec3 u, camrig_vec3 v,
                                    uint32_t colour);
CAMRIG_API void camrig_paint_sphere(const camrig_painter *painter, camrig_vec3 centre, double radius, uint32_t colour);
/* `from` and `to` are the centres of its round ends. */
CAMRIG_API void camrig_paint_capsule(const camrig_painter *painter, camrig_vec3 from, camrig_vec3 to, double radius,
                                     uint32_t colour);
CAMRIG_API void camrig_paint_box(const camrig_painter *painter, camrig_pose pose, camrig_vec3 size, uint32_t colour);

#ifdef __cplusplus
}
#endif
#endif
