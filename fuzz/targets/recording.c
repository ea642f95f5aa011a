/* A recording with anything in it is refused with a cause, or plays soundly. The input is its stream of calls, which is
 * given good checksums; one that starts as a whole recording does is played as it is. */
#include "game.h"
#include "record/tape.h"
#include "snapshot/hash.h"

#include <stdlib.h>
#include <string.h>

/* A snapshot starts with its checksum and its size, and a recording has that size before it too, in two bytes. */
static void repair_snapshots(unsigned char *calls, size_t size) {
    for (size_t at = 2; at + 24 <= size; at++) {
        uint64_t stated = cr_load_word(calls + at + 8);
        if (stated >= 1024 && stated <= size - at && (calls[at - 2] & 127U) + 128U * calls[at - 1] == stated) {
            cr_store_word(calls + at, cr_hash_bytes(0, calls + at + 8, stated - 8));
        }
    }
}

static size_t pack(const unsigned char *calls, size_t size, unsigned char *bytes) {
    size_t length = CR_TAPE_HEADER;
    uint64_t checksum = 0;
    cr_store_word(bytes, cr_load_word((const unsigned char *)CR_TAPE_MAGIC));
    cr_store_word(bytes + 8, CR_TAPE_FORMAT);
    for (size_t at = 0; at < size; at += CR_PIECE_SIZE) {
        uint32_t part = (uint32_t)(size - at < CR_PIECE_SIZE ? size - at : CR_PIECE_SIZE);
        checksum = cr_hash_bytes(checksum, calls + at, part);
        cr_store_word(bytes + length, (uint64_t)~part << 32U | part);
        memcpy(bytes + length + 8, calls + at, part);
        cr_store_word(bytes + length + 8 + part, checksum);
        length += part + 16;
    }
    return length;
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
    if (size == 0 || data[0] == CR_TAPE_MAGIC[0]) {
        play(data, size);
        return 0;
    }
    unsigned char *calls = malloc(size);
    unsigned char *bytes = malloc(CR_TAPE_HEADER + size + 16 * (size / CR_PIECE_SIZE + 1));
    DEMAND(calls && bytes);
    repair_snapshots(memcpy(calls, data, size), size);
    play(bytes, pack(calls, size, bytes));
    free(calls);
    free(bytes);
    return 0;
}
