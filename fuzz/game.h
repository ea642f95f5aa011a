/* A game that makes whatever calls a run of bytes spells out, sensible or not. */
#ifndef FUZZ_GAME_H
#define FUZZ_GAME_H

#include "demand.h"

enum { FUZZ_IDS = 16, FUZZ_COLLIDERS = 4, FUZZ_LONGEST_GAME = 1024 };

typedef struct fuzz_bytes {
    unsigned char *bytes;
    size_t size;
} fuzz_bytes;

/* It must stay where it was opened. */
typedef struct fuzz_game {
    camrig_world *world;
    const uint8_t *at, *end; /* what is left to play; zeros follow */
    camrig_id ids[FUZZ_IDS]; /* the latest that were created; some are stale */
    size_t created;
    camrig_collider colliders[FUZZ_COLLIDERS];
    unsigned physics_calls;
    fuzz_bytes snapshot, recording;
    camrig_error error; /* of a call that does not leave its own in the world */
    bool trusting;      /* for speed: that a call which fails changes nothing */
    bool forged;        /* it was restored from an altered snapshot, so it may hold ids that no recording can */

    size_t blocks;      /* that the world holds */
    size_t allocations; /* in this call, while `counting` */
    size_t fail_at;     /* the one of those that fails; 0 for none */
    bool counting;
} fuzz_game;

/* The first byte picks the axes. The world starts with a small cast and a few cameras. */
void fuzz_open_game(fuzz_game *game, const uint8_t *data, size_t size);
/* Demands that nothing leaked. */
void fuzz_close_game(fuzz_game *game);
/* Makes the next call. If that fails, it demands a cause and a world that is unchanged. */
camrig_result fuzz_call(fuzz_game *game);
/* Makes all that are left. */
void fuzz_play(fuzz_game *game);
/* Of every object's name and fields, and all running state. */
uint64_t fuzz_fingerprint(camrig_world *world);
/* Of what the views show. Unlike a fingerprint, it can be compared between worlds. */
uint64_t fuzz_digest_views(const camrig_world *world);
/* Fills the bytes at random. */
void fuzz_invent_calls(uint64_t seed, uint8_t *data, size_t size);

/* For the calls themselves. */

typedef camrig_result fuzz_caller(fuzz_game *game);

unsigned fuzz_byte(fuzz_game *game);
/* Mostly small; now and then huge, tiny or not finite. */
double fuzz_number(fuzz_game *game);
camrig_vec3 fuzz_vector(fuzz_game *game);
const char *fuzz_name(fuzz_game *game);
/* Mostly of this kind; now and then of another, or stale. */
camrig_id fuzz_id(fuzz_game *game, camrig_object_kind kind);
camrig_camera fuzz_camera(fuzz_game *game);
/* The result of a call that returned nothing if it failed. */
camrig_result fuzz_made(const fuzz_game *game, bool made);
/* The same for an id, which it remembers. */
camrig_result fuzz_keep(fuzz_game *game, camrig_id id);

/* calls.c */
fuzz_caller fuzz_step, fuzz_create, fuzz_move_entity, fuzz_drive_camera, fuzz_direct, fuzz_change_level,
    fuzz_move_world;
/* edits.c */
fuzz_caller fuzz_write_field, fuzz_write_stage, fuzz_write_object, fuzz_read, fuzz_reload;
/* rollback.c */
fuzz_caller fuzz_take_snapshot, fuzz_restore, fuzz_record;
camrig_replay *fuzz_open_replay(const void *bytes, size_t size, camrig_error *error);

#endif
