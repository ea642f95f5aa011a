/* Random calls, sensible or not, as the fuzz target "api" makes them. Each call demands what must hold after it. */
#include "game.h"
#include "support.h"

Test(calls, random_games_stay_sound_and_replay) {
    size_t results[CAMRIG_RESULT_COUNT] = {0};
    for (uint64_t seed = 0; seed < 400; seed++) {
        uint8_t calls[FUZZ_LONGEST_GAME];
        fuzz_invent_calls(seed, calls, sizeof calls);
        fuzz_game game;
        fuzz_open_game(&game, calls, sizeof calls);
        game.trusting = seed % 4 != 0;
        while (game.at < game.end) {
            results[fuzz_call(&game)]++;
        }
        fuzz_close_game(&game);
    }
    assert_at_least(results[CAMRIG_OK], 20000);
    cr_assert(results[CAMRIG_INVALID] && results[CAMRIG_UNKNOWN] && results[CAMRIG_STALE] && results[CAMRIG_LIMIT] &&
              results[CAMRIG_MISMATCH]);
}

Test(calls, a_world_that_was_shifted_past_the_range_of_its_fields_replays) {
    fuzz_game game;
    fuzz_open_game(&game, (const uint8_t[]){0}, 1);
    assert_ok(game.world, camrig_shift_origin(game.world, camrig_v3(2e11, 0, 0)));
    assert_ok(game.world, fuzz_record(&game));
    test_steps(game.world, 3, 0.1);
    assert_ok(game.world, fuzz_record(&game));
    fuzz_close_game(&game);
}
