/* What happened in the last step. */
#ifndef CAMRIG_EVENTS_H
#define CAMRIG_EVENTS_H

#include "physics.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Within a step, events come in the order of this list, and those of one kind in the order that they happened. */
#define CAMRIG_EVENT_KINDS(X)                                                                                          \
    X(CAMRIG_EVENT_BLEND_INTERRUPTED, "blend_interrupted")   /* toward `camera`, from `other` */                       \
    X(CAMRIG_EVENT_CAMERA_DEACTIVATED, "camera_deactivated") /* `camera` lost focus to `other` */                      \
    X(CAMRIG_EVENT_CAMERA_ACTIVATED, "camera_activated")     /* `camera` took focus from `other` */                    \
    X(CAMRIG_EVENT_BLEND_STARTED, "blend_started")           /* toward `camera`, from `other` */                       \
    X(CAMRIG_EVENT_BLEND_FINISHED, "blend_finished")         /* likewise */                                            \
    X(CAMRIG_EVENT_CUT, "cut")                                                                                         \
    X(CAMRIG_EVENT_VIEWS_CONVERGED, "views_converged") /* all views have settled on the shared `camera` */             \
    X(CAMRIG_EVENT_VIEWS_DIVERGED, "views_diverged")   /* and no longer */                                             \
    X(CAMRIG_EVENT_TARGET_LOST, "target_lost")         /* `other` is the target, if there was one */                   \
    X(CAMRIG_EVENT_VOLUME_EXITED, "volume_exited")     /* the proxy `entity` left the tug volume `other` */            \
    X(CAMRIG_EVENT_VOLUME_ENTERED, "volume_entered")                                                                   \
    X(CAMRIG_EVENT_OCCLUSION_ENDED, "occlusion_ended") /* `collider` no longer hides the subject */                    \
    X(CAMRIG_EVENT_OCCLUSION_BEGAN, "occlusion_began")                                                                 \
    X(CAMRIG_EVENT_NO_ROOM, "no_room")             /* the probe fits nowhere near its anchor */                        \
    X(CAMRIG_EVENT_SHOT_FINISHED, "shot_finished") /* the keyed `camera` has played to its end */                      \
    X(CAMRIG_EVENT_DIAGNOSTIC, "diagnostic")       /* legal but inert, or a fault that was contained; see `message` */ \
    X(CAMRIG_EVENT_OVERFLOW, "overflow")           /* `dropped` events did not fit */

#define CAMRIG_EVENT_ID(id, name) id,
typedef enum camrig_event_kind { CAMRIG_EVENT_KINDS(CAMRIG_EVENT_ID) CAMRIG_EVENT_KIND_COUNT } camrig_event_kind;
#undef CAMRIG_EVENT_ID

typedef struct camrig_event {
    camrig_event_kind kind;
    int view; /* -1 where no one view is meant */
    camrig_id camera, entity, other;
    camrig_collider collider;
    size_t dropped;
    const char *stage;   /* the type that raised it or was at fault, or NULL */
    const char *message; /* constant text, or NULL */
} camrig_event;

/* Valid until the next step. */
typedef struct camrig_events {
    const camrig_event *items;
    size_t count;
} camrig_events;

CAMRIG_API camrig_events camrig_get_events(const camrig_world *world);
CAMRIG_API const char *camrig_event_name(camrig_event_kind kind);

#ifdef __cplusplus
}
#endif
#endif
