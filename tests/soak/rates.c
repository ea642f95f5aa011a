/* The same random game at two frame rates. */
#include "trial.h"

#include <stdlib.h>

static void play_beats(uint64_t seed, double shortest, double longest, camrig_view views[TRIAL_BEATS]) {
    static schedule ticks;
    schedule_fill(&ticks, seed, shortest, longest);
    trial game;
    trial_open(&game, seed);
    for (size_t i = 0; i < ticks.count; i++) {
        camrig_view view = trial_step(&game, ticks.times[i]);
        views[game.beats - 1] = view;
    }
    trial_close(&game);
}

static void find_widest_gap(uint64_t seed, double *metres, double *degrees) {
    camrig_view slow[TRIAL_BEATS];
    camrig_view fast[TRIAL_BEATS];
    play_beats(seed, 1 / 60.0, 1 / 20.0, slow);
    play_beats(seed, 1 / 480.0, 1 / 480.0, fast);
    for (int beat = 0; beat < TRIAL_BEATS; beat++) {
        *metres = camrig_max(*metres, camrig_distance(slow[beat].position, fast[beat].position));
        *degrees = camrig_max(*degrees, soak_degrees(slow[beat].rotation, fast[beat].rotation));
    }
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The bounds are on shares of the trials, since a discrete choice may come a frame late or fall the other way. */
Test(soak, uneven_slow_frames_take_the_path_of_480_hz) {
    enum { TRIALS = 200 };
    double metres[TRIALS] = {0};
    double degrees[TRIALS] = {0};
    for (size_t i = 0; i < TRIALS; i++) {
        find_widest_gap(i * TRIAL_KINDS + TRIAL_OPEN, &metres[i], &degrees[i]);
    }
    qsort(metres, TRIALS, sizeof *metres, compare);
    qsort(degrees, TRIALS, sizeof *degrees, compare);
    const struct {
        size_t percent;
        double metres, degrees;
    } bounds[] = {{50, 0.05, 0.3}, {90, 0.35, 3.5}, {98, 2, 40}};
    for (size_t i = 0; i < CAMRIG_COUNT(bounds); i++) {
        size_t at = TRIALS * bounds[i].percent / 100;
        cr_log_info("%zu%%: %.3f m, %.2f deg", bounds[i].percent, metres[at], degrees[at]);
        assert_at_most(metres[at], bounds[i].metres);
        assert_at_most(degrees[at], bounds[i].degrees);
    }
}
