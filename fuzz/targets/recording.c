/* A recording with anything in it, and its checksums repaired, is refused with a cause or plays soundly. */
#include "game.h"
#include "record/tape.h"
#include "snapshot/hash.h"

#include <stdlib.h>
#include <string.h>

/* Writes each piece's size, so that the first takes all that it can, and its checksum. */
static void repair(unsigned char *bytes, size_t size) {
    uint64_t checksum = 0;
    for (size_t start = CR_TAPE_HEADER; start + 16 <= size;) {
        uint32_t part = (uint32_t)(size - start - 16 < CR_PIECE_SIZE ? size - start - 16 : CR_PIECE_SIZE);
        cr_store_word(bytes + start, (uint64_t)~part << 32U | part);
        checksum = cr_hash_bytes(checksum, bytes + start + 8, part);
        cr_store_word(bytes + start + 8 + part, checksum);
        start += part + 16;
    }
}

static void play(const unsigned char *bytes, size_t size) {
    camrig_error error = {0};
    camrig_replay *replay = fuzz_open_replay(bytes, size, &error);
    camrig_replay_status status = replay ? CAMRIG_REPLAY_STEPPED : CAMRIG_REPLAY_FAILED;
    while (status <= CAMRIG_REPLAY_DIVERGED) {
        status = camrig_step_replay(replay, &error);
        fuzz_demand_sound(camrig_replay_world(replay));
    }
    status == CAMRIG_REPLAY_FINISHED ? fuzz_inspect(camrig_replay_world(replay)) : fuzz_demand_explained(&error);
    camrig_close_replay(replay);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    unsigned char *bytes = malloc(size + !size);
    DEMAND(bytes);
    memcpy(bytes, data, size);
    if (size % 16 == 0) {
        play(bytes, size);
    }
    repair(bytes, size);
    play(bytes, size);
    free(bytes);
    return 0;
}
