/* Separate worlds on separate threads give what they give on one. `make test-threads` runs it under ThreadSanitizer. */
#include "game.h"

#include <camrig/json.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { THREADS = 4, GAMES = 40 };

static void round_trip_schema(const camrig_world *world) {
    camrig_value *schema = camrig_schema(world, "rig");
    char *text = camrig_format_json(schema);
    camrig_value *parsed = camrig_parse_json(text, strlen(text), NULL);
    DEMAND(parsed && camrig_same_value(parsed, schema));
    camrig_free_json(parsed);
    free(text);
    camrig_free_tree(schema);
}

static void *play_games(void *result) {
    uint64_t *digest = result;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        uint8_t calls[FUZZ_LONGEST_GAME];
        fuzz_invent_calls(seed, calls, sizeof calls);
        fuzz_game game;
        fuzz_open_game(&game, calls, sizeof calls);
        game.trusting = true;
        if (seed == 0) {
            round_trip_schema(game.world);
        }
        while (game.at < game.end) {
            fuzz_call(&game);
            *digest = *digest * 31 + fuzz_digest_views(game.world);
        }
        fuzz_close_game(&game);
    }
    return NULL;
}

/* The threads go first, so that they race for anything that is set up on first use. */
int main(void) {
    pthread_t threads[THREADS];
    uint64_t digests[THREADS] = {0};
    for (size_t i = 0; i < THREADS; i++) {
        DEMAND(pthread_create(&threads[i], NULL, play_games, &digests[i]) == 0);
    }
    for (size_t i = 0; i < THREADS; i++) {
        DEMAND(pthread_join(threads[i], NULL) == 0);
    }
    uint64_t alone = 0;
    play_games(&alone);
    for (size_t i = 0; i < THREADS; i++) {
        DEMAND(digests[i] == alone);
    }
    return 0;
}
