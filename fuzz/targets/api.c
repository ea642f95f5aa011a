/* Any sequence of calls leaves the world sound, and one that is refused changes nothing. */
#include "game.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_game game;
    fuzz_open_game(&game, data, size < FUZZ_LONGEST_GAME ? size : FUZZ_LONGEST_GAME);
    game.trusting = size % 4 != 0;
    fuzz_play(&game);
    fuzz_close_game(&game);
    return 0;
}
