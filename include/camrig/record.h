/* Recording what a game does to a world, and playing it back bit for bit without the game or its level.
 * A recording plays on any little-endian machine that has the same version of the library. */
#ifndef CAMRIG_RECORD_H
#define CAMRIG_RECORD_H

#include "stage.h"

#ifdef __cplusplus
extern "C" {
#endif

/* `write` is given the recording piece by piece, and returns false if it fails, which ends the recording. It runs just
 * before and after each step, and in any call that fills a piece. It must not use the world. */
typedef struct camrig_recorder {
    bool (*write)(void *user, const void *bytes, size_t size);
    void *user;
} camrig_recorder;

/* At any time between steps. Writes the world as it is, then each call that changes it and each answer that a step gets
 * from physics, the built-in geometry's too. Recording changes no result, and a step still does not allocate. */
CAMRIG_API camrig_result camrig_start_recording(camrig_world *world, camrig_recorder recorder);
/* Writes the end. CAMRIG_IO if any write failed. Destroying the world instead leaves the recording cut short. */
CAMRIG_API camrig_result camrig_stop_recording(camrig_world *world);
/* False once a write has failed. */
CAMRIG_API bool camrig_is_recording(const camrig_world *world);
/* Optional: gives the step just made a time of the game's own, to match a replay to a log or a video. */
CAMRIG_API void camrig_stamp_recording(camrig_world *world, double time);

typedef struct camrig_replay camrig_replay;

typedef struct camrig_replay_def {
    camrig_allocator allocator;
    const camrig_stage_type *const *stages; /* the game's own */
    size_t stage_count;
} camrig_replay_def;

CAMRIG_API camrig_replay_def camrig_default_replay_def(void);

/* Copies the bytes, and builds the world as it was when recording started. NULL on failure: CAMRIG_MISMATCH if the
 * bytes are damaged or of another version. `def` and `error` may be NULL. */
CAMRIG_API camrig_replay *camrig_open_replay(const void *bytes, size_t size, const camrig_replay_def *def,
                                             camrig_error *error);
/* Destroys its world too. */
CAMRIG_API void camrig_close_replay(camrig_replay *replay);

typedef enum camrig_replay_status {
    CAMRIG_REPLAY_STEPPED,  /* every view and event is as it was in the game */
    CAMRIG_REPLAY_DIVERGED, /* it stepped, to another result; you may go on, but physics answers as it did then */
    /* After these there are no more steps. */
    CAMRIG_REPLAY_FINISHED,
    CAMRIG_REPLAY_CUT_SHORT, /* the recording was never stopped, as after a crash */
    CAMRIG_REPLAY_FAILED     /* a recorded call was refused, or makes no sense */
} camrig_replay_status;

/* Makes the calls up to and including the next step. Unless it has stepped or finished, `error` names the step and the
 * cause; it may be NULL. */
CAMRIG_API camrig_replay_status camrig_step_replay(camrig_replay *replay, camrig_error *error);

/* To read, draw and explain. Its objects have the ids and names that they had in the game. It has no colliders. */
CAMRIG_API camrig_world *camrig_replay_world(const camrig_replay *replay);
/* Steps so far. */
CAMRIG_API uint64_t camrig_replay_steps(const camrig_replay *replay);
/* The last step's stamp; or else real time since the last stamp, or since recording started. */
CAMRIG_API double camrig_replay_time(const camrig_replay *replay);

#ifdef __cplusplus
}
#endif
#endif
