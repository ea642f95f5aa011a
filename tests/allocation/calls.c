/* Every allocation of every call fails in turn. fuzz_call itself demands that a failed call changed nothing. */
#include "game.h"
#include "support.h"

enum { GAMES = 60, GAME_BYTES = 700 };

/* Returns how many allocations it made fail. */
static size_t call_until_it_has_memory(fuzz_game *game, uint64_t seed) {
    const uint8_t *start = game->at;
    for (game->fail_at = 1;; game->fail_at++) {
        game->at = start;
        camrig_result result = fuzz_call(game);
        if (game->allocations < game->fail_at) {
            return game->fail_at - 1;
        }
        cr_assert_eq(result, CAMRIG_NO_MEMORY, "seed %d, %d bytes from the end: allocation %zu gave \"%s\"", (int)seed,
                     (int)(game->end - start), game->fail_at, camrig_result_text(result));
    }
}

Test(allocation, a_game_that_retries_each_call_ends_as_one_that_had_memory) {
    size_t failures = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        uint8_t calls[GAME_BYTES];
        fuzz_invent_calls(seed, calls, sizeof calls);
        fuzz_game starved;
        fuzz_game fed;
        fuzz_open_game(&starved, calls, sizeof calls);
        fuzz_open_game(&fed, calls, sizeof calls);
        fed.trusting = true;
        while (fed.at < fed.end) {
            fuzz_call(&fed);
            failures += call_until_it_has_memory(&starved, seed);
            cr_assert_eq(fuzz_digest_views(starved.world), fuzz_digest_views(fed.world), "seed %d", (int)seed);
        }
        fuzz_close_game(&starved);
        fuzz_close_game(&fed);
    }
    assert_at_least(failures, 1000);
}

Test(allocation, creating_a_world) {
    test_memory memory = {0};
    camrig_world_def def = camrig_default_world_def();
    def.allocator = test_allocator(&memory);
    bool failed = true;
    for (size_t nth = 1; failed; nth++) {
        test_fail_allocation(&memory, nth);
        camrig_world *world = camrig_create_world(&def);
        failed = test_allocation_failed(&memory);
        cr_assert_eq(world == NULL, failed);
        camrig_destroy_world(world);
        cr_assert_eq(memory.blocks, 0);
    }
}

Test(allocation, creating_each_preset) {
    for (size_t i = 0; camrig_preset_at(i); i++) {
        test_memory memory = {0};
        camrig_world *world = test_counted_world(&memory);
        camrig_entity hero = camrig_create_entity(world, "hero");
        camrig_set_view_count(world, 3);
        uint64_t before = fuzz_fingerprint(world);
        for (size_t nth = 1;; nth++) {
            test_fail_allocation(&memory, nth);
            bool made = camrig_is_id(camrig_create_preset(world, camrig_preset_at(i)->name, hero).id);
            cr_assert_neq(made, test_allocation_failed(&memory));
            if (made) {
                break;
            }
            cr_assert_eq(camrig_get_error(world).code, CAMRIG_NO_MEMORY);
            cr_assert_eq(fuzz_fingerprint(world), before, "%s, allocation %zu", camrig_preset_at(i)->name, nth);
        }
        camrig_destroy_world(world);
        cr_assert_eq(memory.blocks, 0);
    }
}
