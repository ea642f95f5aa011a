/* A snapshot that was altered, and its checksum repaired, is refused or leaves a world that runs. The input is a byte
 * that picks a game, and then edits to that game's snapshot: two bytes for the place and two for what to write. */
#include "game.h"
#include "snapshot/hash.h"

#include <string.h>

enum { GAME_BYTES = 250, CHECKSUM_BYTES = 8 };

static void alter(fuzz_bytes snapshot, const uint8_t edit[4]) {
    static const double numbers[] = {0, -1, 1, 0.5, 2, 90, 1e-300, 1e-9, 1e12, -1e15, 1e300, INFINITY, NAN};
    size_t place = CHECKSUM_BYTES + (edit[0] | (size_t)edit[1] << 8U) % (snapshot.size - CHECKSUM_BYTES);
    if (edit[2] % 2 && place + sizeof(double) <= snapshot.size) {
        memcpy(snapshot.bytes + place, &numbers[edit[3] % CAMRIG_COUNT(numbers)], sizeof(double));
    } else {
        snapshot.bytes[place] = edit[3];
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint8_t calls[2 * GAME_BYTES];
    fuzz_invent_calls(size ? data[0] : 0, calls, sizeof calls);
    fuzz_game game;
    fuzz_open_game(&game, calls, GAME_BYTES);
    game.trusting = true;
    fuzz_play(&game);
    game.allocations = 0;
    fuzz_take_snapshot(&game);
    fuzz_bytes snapshot = game.snapshot;
    for (size_t at = 1; at + 4 <= size; at += 4) {
        alter(snapshot, data + at);
    }
    cr_store_word(snapshot.bytes, cr_hash_bytes(0, snapshot.bytes + CHECKSUM_BYTES, snapshot.size - CHECKSUM_BYTES));
    uint64_t before = fuzz_fingerprint(game.world);
    if (fuzz_restore(&game) == CAMRIG_OK) {
        game.forged = size > 4;
        fuzz_demand_sound(game.world);
        fuzz_inspect(game.world);
        game.end = calls + sizeof calls;
        fuzz_play(&game);
    } else {
        DEMAND(size > 4 && fuzz_fingerprint(game.world) == before);
    }
    fuzz_close_game(&game);
    return 0;
}
