/* Seeing what cameras do, and why. All is in the world's axes and units, as of the last step. Nothing allocates. */
#ifndef CAMRIG_DEBUG_H
#define CAMRIG_DEBUG_H

#include "services.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    CAMRIG_DRAW_FRUSTA = 1U << 0U,
    CAMRIG_DRAW_STAGES = 1U << 1U, /* booms, orbit surfaces, tracks and whatever else stages draw */
    CAMRIG_DRAW_VOLUMES = 1U << 2U,
    CAMRIG_DRAW_NAMES = 1U << 3U,
    CAMRIG_DRAW_SLEEPERS = 1U << 4U,         /* cameras that are asleep too, where they last were */
    CAMRIG_DRAW_FIXED_COLLIDERS = 1U << 5U,  /* built-in ones; of a mesh, its bounds */
    CAMRIG_DRAW_MOVING_COLLIDERS = 1U << 6U, /* those that were ever given a pose or an entity */
    CAMRIG_DRAW_ALL = (1U << 7U) - 1
};

/* `painter->text` may be NULL. The callbacks must not change the world. */
CAMRIG_API void camrig_draw_debug(camrig_world *world, const camrig_painter *painter, unsigned what);

typedef enum camrig_stage_status {
    CAMRIG_STAGE_RAN,
    CAMRIG_STAGE_DISABLED,
    CAMRIG_STAGE_NO_TARGET,
    CAMRIG_STAGE_FAULTED
} camrig_stage_status;

typedef struct camrig_move {
    /* A stage's type, or what the pipeline does itself: "authored", "re-aim", and "guard", which includes comfort and
     * lens roll. Last may come "blend", or "view" for a view's own stages and rounding. */
    const char *name;
    char path[16]; /* of the stage, such as "additives[1]"; else empty */
    camrig_stage_status status;
    camrig_pose pose; /* after it */
    /* How much what it does to the pose has changed since the frame before: 0 for a stage that holds a steady offset,
     * and for a camera that has not had a view's focus in both frames. */
    double distance, degrees;
} camrig_move;

enum { CAMRIG_MAX_MOVES = CAMRIG_MAX_ADDITIVES + 6 };

/* Why did it move? Writes what each part of the last frame changed, and returns how many; 0 on failure. */
CAMRIG_API size_t camrig_explain_motion(camrig_world *world, camrig_camera camera, camrig_move moves[CAMRIG_MAX_MOVES]);

#define CAMRIG_VERDICTS(X)                                                                                             \
    X(CAMRIG_NOMINATED, "is nominated by the winner")                                                                  \
    X(CAMRIG_DISPATCHED, "is dispatched to the view")                                                                  \
    X(CAMRIG_HIGHEST, "has the highest priority")                                                                      \
    X(CAMRIG_LATEST, "ties, and was activated last")                                                                   \
    X(CAMRIG_OVERRULED, "gives way to the dispatched camera")                                                          \
    X(CAMRIG_EARLIER, "ties, but was activated earlier")                                                               \
    X(CAMRIG_OUTRANKED, "has a lower priority")                                                                        \
    X(CAMRIG_DISABLED, "is disabled")

#define CAMRIG_VERDICT_ID(id, text) id,
typedef enum camrig_verdict { CAMRIG_VERDICTS(CAMRIG_VERDICT_ID) CAMRIG_VERDICT_COUNT } camrig_verdict;
#undef CAMRIG_VERDICT_ID

typedef struct camrig_candidate {
    camrig_camera camera;
    double priority;
    double influence; /* of fields and of camrig_set_influence, added to the priority */
    camrig_verdict verdict;
} camrig_candidate;

/* Why did the winner win? Writes the view's best `capacity` cameras, the one that it shows first, and returns how many
 * it wrote. */
CAMRIG_API size_t camrig_explain_choice(camrig_world *world, int view, camrig_candidate *candidates, size_t capacity);
CAMRIG_API const char *camrig_verdict_text(camrig_verdict verdict);

#ifdef __cplusplus
}
#endif
#endif
