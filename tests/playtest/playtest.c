/* Seeded games with default settings. CAMRIG_PLAYTEST_ROUNDS plays that many times as many, and CAMRIG_PLAYTEST_SEED
 * picks other levels and players. */
#include "game.h"

#include <stdio.h>
#include <stdlib.h>

#define GAME_SECONDS 30.0

static const game_host hosts[] = {
    {"60 Hz", 60, {CAMRIG_Z_UP, 1}, GAME_MESH},    {"30 Hz", 30, {CAMRIG_Z_UP, 1}, GAME_BOXES},
    {"144 Hz", 144, {CAMRIG_Y_UP, 1}, GAME_MESH},  {"centimetres", 60, {CAMRIG_UNREAL, 100}, GAME_MESH},
    {"Bullet", 60, {CAMRIG_Y_UP, 1}, GAME_BULLET},
};

typedef struct {
    const char *name;
    const level_style *level;
    const player_style *player;
} outing;

enum { OUTINGS = 4 };

static const outing on_foot[OUTINGS] = {
    {"house", &level_house, &player_walker},
    {"corridors", &level_corridors, &player_walker},
    {"ruins", &level_ruins, &player_walker},
    {"ruins at a sprint", &level_ruins, &player_sprinter},
};

static const outing by_car[OUTINGS] = {
    {"streets 1", &level_streets, &player_driver},
    {"streets 2", &level_streets, &player_driver},
    {"streets 3", &level_streets, &player_driver},
    {"streets 4", &level_streets, &player_driver},
};

static level map;

static unsigned long setting(const char *name) {
    const char *text = getenv(name);
    char *end = NULL;
    unsigned long number = text ? strtoul(text, &end, 10) : 1;
    cr_assert(number > 0 && number < 1000000 && !(end && *end), "%s must be a whole number from 1 to 999999", name);
    return number;
}

static verdict play_outings(const char *rig, const game_host *host, const outing outings[OUTINGS]) {
    verdict sum = {0};
    unsigned long games = OUTINGS * setting("CAMRIG_PLAYTEST_ROUNDS");
    for (unsigned long i = 0; i < games; i++) {
        unsigned long seed = setting("CAMRIG_PLAYTEST_SEED") + i / OUTINGS;
        test_rng rng = {seed * OUTINGS + i % OUTINGS};
        char name[48];
        (void)snprintf(name, sizeof name, "%s, seed %lu,", outings[i % OUTINGS].name, seed);
        level_generate(&map, outings[i % OUTINGS].level, &rng);
        int cell = (int)test_below(&rng, LEVEL_CELLS);
        game_play(&(game_plan){name, host, rig, &map, outings[i % OUTINGS].player, cell, test_bits(&rng), GAME_SECONDS},
                  &sum);
    }
    /* A hero who stood still would prove nothing. */
    assert_at_least(sum.travel / ((double)games * GAME_SECONDS), outings[0].player->speed / 3);
    return sum;
}

static void conclude(verdict *sum, const char *rig, const char *where) {
    char title[48];
    (void)snprintf(title, sizeof title, "%s, %s", rig, where);
    expect_solid_camera(sum, title);
}

static void playtest(const char *rig, const outing outings[OUTINGS]) {
    for (const game_host *host = hosts; host < hosts + CAMRIG_COUNT(hosts); host++) {
        verdict sum = play_outings(rig, host, outings);
        conclude(&sum, rig, host->name);
        cr_expect(sum.distance >= 0.75 * sum.arm_distance, "%s, %s: too little distance kept", rig, host->name);
        cr_expect(sum.casts <= 6 * (double)sum.frames, "%s, %s: too many casts", rig, host->name);
    }
}

Test(playtest, third_person) { playtest("third_person", on_foot); }
Test(playtest, shoulder) { playtest("shoulder", on_foot); }
Test(playtest, lock_on) { playtest("lock_on", on_foot); }
Test(playtest, follow) { playtest("follow", on_foot); }
Test(playtest, racing) { playtest("racing", by_car); }

/* If the camera passed over the hero, "back" would turn round with it. */
Test(playtest, holding_back_against_a_wall) {
    static const char *const rigs[] = {"third_person", "shoulder", "follow"};
    level_make_room(&map, 12, 3);
    for (size_t i = 0; i < CAMRIG_COUNT(rigs); i++) {
        verdict sum = {0};
        for (const game_host *host = hosts; host < hosts + CAMRIG_COUNT(hosts); host++) {
            game_play(&(game_plan){host->name, host, rigs[i], &map, &player_backing_up, .seconds = 6}, &sum);
        }
        assert_at_least(sum.travel, 25);
        conclude(&sum, rigs[i], "backing up");
    }
}
