/* The calls for snapshots and recordings. */
#include "game.h"
#include "liars.h"

#include <stdlib.h>
#include <string.h>

static void resize(fuzz_bytes *buffer, size_t size) {
    *buffer = (fuzz_bytes){realloc(buffer->bytes, size), size};
    DEMAND(buffer->bytes);
}

camrig_result fuzz_take_snapshot(fuzz_game *game) {
    resize(&game->snapshot, camrig_snapshot_capacity(game->world));
    game->snapshot.size = camrig_snapshot(game->world, game->snapshot.bytes, game->snapshot.size);
    DEMAND(game->snapshot.size > 0 && game->allocations == 0);
    return CAMRIG_OK;
}

camrig_result fuzz_restore(fuzz_game *game) {
    return camrig_restore(game->world, game->snapshot.bytes, game->snapshot.size);
}

static bool append(void *user, const void *bytes, size_t size) {
    fuzz_bytes *recording = user;
    resize(recording, recording->size + size);
    memcpy(recording->bytes + recording->size - size, bytes, size);
    return true;
}

camrig_replay *fuzz_open_replay(const void *bytes, size_t size, camrig_error *error) {
    return camrig_open_replay(bytes, size, &(camrig_replay_def){camrig_default_allocator(), fuzz_liars(), FUZZ_LIARS},
                              error);
}

static void demand_replays(const fuzz_bytes *recording) {
    camrig_error error = {0};
    camrig_replay *replay = fuzz_open_replay(recording->bytes, recording->size, &error);
    camrig_replay_status status = replay ? CAMRIG_REPLAY_STEPPED : CAMRIG_REPLAY_FAILED;
    while (status == CAMRIG_REPLAY_STEPPED) {
        status = camrig_step_replay(replay, &error);
    }
    if (status != CAMRIG_REPLAY_FINISHED) {
        fuzz_fail(error.place, __LINE__, error.cause);
    }
    camrig_close_replay(replay);
}

/* Starts a recording, or ends one and plays it back. */
camrig_result fuzz_record(fuzz_game *game) {
    if (!camrig_is_recording(game->world)) {
        game->recording.size = 0;
        return camrig_start_recording(game->world, (camrig_recorder){append, &game->recording});
    }
    DEMAND(camrig_stop_recording(game->world) == CAMRIG_OK);
    if (!game->forged) {
        demand_replays(&game->recording);
    }
    return CAMRIG_OK;
}
