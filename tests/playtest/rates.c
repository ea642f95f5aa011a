/* One recorded walk through a level, filmed at several frame rates. */
#include "player.h"

#include <stdlib.h>

/* The walk is recorded at the finest rate. The stick changes, and views are compared, at marks that all rates share. */
enum { FINEST = 240, MARKS_A_SECOND = 10, MARKS = 20 * MARKS_A_SECOND, SAMPLES = MARKS * FINEST / MARKS_A_SECOND };

typedef struct {
    level map;
    camrig_pose poses[SAMPLES + 1];
    camrig_angles sticks[MARKS];
} walk;

static void record_walk(walk *made, const level_style *style, uint64_t seed) {
    const camrig_basis north = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    test_rng rng = {seed};
    camrig_world *solids = camrig_create_world(NULL);
    level_generate(&made->map, style, &rng);
    level_add_as_boxes(&made->map, solids);
    player who = player_start(&player_walker, &made->map, solids, LEVEL_CELLS / 2, seed);
    for (int i = 0; i <= SAMPLES; i++) {
        made->poses[i] = player_pose(&who);
        made->sticks[i * MARKS / (SAMPLES + 1)] = who.look;
        player_play(&who, north, 1.0 / FINEST);
    }
    camrig_destroy_world(solids);
}

static void film_walk(const walk *taken, const char *preset, int rate, camrig_view views[MARKS]) {
    camrig_world *world = camrig_create_world(NULL);
    camrig_entity hero = camrig_create_entity(world, "hero");
    camrig_camera camera = camrig_create_preset(world, preset, hero);
    level_add_as_boxes(&taken->map, world);
    for (int i = 0; i <= SAMPLES; i += FINEST / rate) {
        int mark = i > 0 ? (i - 1) * MARKS / SAMPLES : 0;
        assert_ok(world, camrig_set_entity_pose(world, hero, taken->poses[i].position, taken->poses[i].rotation));
        assert_ok(world, camrig_set_stick(world, camera, taken->sticks[mark].yaw, taken->sticks[mark].pitch));
        assert_ok(world, camrig_step(world, i > 0 ? 1.0 / rate : 0));
        views[mark] = camrig_get_view(world, 0);
    }
    camrig_destroy_world(world);
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void assert_agreement(const walk walks[], size_t count, const char *preset, int rate) {
    double metres[4 * MARKS];
    double degrees[4 * MARKS];
    size_t total = 0;
    for (size_t i = 0; i < count; i++) {
        camrig_view fine[MARKS];
        camrig_view coarse[MARKS];
        film_walk(&walks[i], preset, FINEST, fine);
        film_walk(&walks[i], preset, rate, coarse);
        for (int mark = 0; mark < MARKS; mark++, total++) {
            metres[total] = camrig_distance(fine[mark].position, coarse[mark].position);
            degrees[total] = camrig_degrees_between(fine[mark].rotation, coarse[mark].rotation);
        }
    }
    qsort(metres, total, sizeof *metres, compare);
    qsort(degrees, total, sizeof *degrees, compare);
    const struct {
        size_t percent;
        double metres, degrees;
    } bounds[] = {{50, 0.01, 0.1}, {90, 0.15, 0.5}, {99, 1, 4}};
    for (size_t i = 0; i < CAMRIG_COUNT(bounds); i++) {
        size_t at = total * bounds[i].percent / 100;
        cr_assert(metres[at] <= bounds[i].metres && degrees[at] <= bounds[i].degrees,
                  "%s at %d Hz: %zu%% are within %g m and %g degrees", preset, rate, bounds[i].percent, metres[at],
                  degrees[at]);
    }
}

Test(rates, presets_in_a_level_with_input_take_the_path_of_240_hz) {
    const level_style *styles[] = {&level_house, &level_corridors, &level_ruins, &level_streets};
    const char *presets[] = {"third_person", "shoulder", "racing", "flight"};
    const int rates[] = {20, 30, 60};
    static walk walks[CAMRIG_COUNT(styles)];
    for (size_t i = 0; i < CAMRIG_COUNT(styles); i++) {
        record_walk(&walks[i], styles[i], i + 1);
    }
    for (size_t i = 0; i < CAMRIG_COUNT(presets) * CAMRIG_COUNT(rates); i++) {
        assert_agreement(walks, CAMRIG_COUNT(walks), presets[i / CAMRIG_COUNT(rates)], rates[i % CAMRIG_COUNT(rates)]);
    }
}
