/* The five guarantees, over random rigs on random levels with random frame times. */
#include "demand.h"
#include "trial.h"

enum { USUAL_TRIALS = 1760, HANDLED_TRIALS = 400 };

typedef struct tally {
    size_t ticks, blending, touching, without_room, searched, pops;
} tally;

static bool is_same(const camrig_view *a, const camrig_view *b) {
    camrig_quat p = a->rotation;
    camrig_quat q = b->rotation;
    return camrig_same_vec3(a->position, b->position) && a->lens.fov == b->lens.fov && p.x == q.x && p.y == q.y &&
           p.z == q.z && p.w == q.w;
}

static void demand(const trial *game, bool holds, const char *fault) {
    if (!holds) {
        trial_print(game);
        cr_assert_fail("seed %d at %.7f s: %s", (int)game->seed, game->time, fault);
    }
}

static bool lacks_room(const trial *game) {
    bool lacks = false;
    for (int i = 0; i < TRIAL_CAMERAS; i++) {
        camrig_value *state = camrig_get_stage_state(game->world, game->cameras[i].id, 0, game->collisions[i]);
        lacks |= camrig_member(state, "no_room")->number != 0;
        camrig_free_value(game->world, state);
    }
    return lacks;
}

static void check_clear(const trial *game, const camrig_view *view, tally *counts) {
    double half_height = view->lens.near_plane * tan(view->lens.fov * M_PI / 360);
    double reach = hypot(view->lens.near_plane, half_height * hypot(1, view->aspect));
    double clearance = oracle_clearance(&game->level, view->position, NULL);
    counts->touching += clearance < 0.4;
    if (!(clearance >= reach - 1e-5)) {
        demand(game, lacks_room(game), "the near plane is in a wall");
        counts->without_room++;
    }
}

/* A built-in stage that had to be contained has made nonsense of valid fields. */
static void check_no_fault(const trial *game) {
    camrig_move moves[CAMRIG_MAX_MOVES];
    for (int i = 0; i < TRIAL_CAMERAS; i++) {
        for (size_t move = camrig_explain_motion(game->world, game->cameras[i], moves); move-- > 0;) {
            demand(game, moves[move].status != CAMRIG_STAGE_FAULTED, moves[move].name);
        }
    }
}

/* The twin gets the same calls, with steps of length 0 between them, and is rolled back in the search for pops. */
static void step_twin(const trial *game, trial *twin, const camrig_view *view, bool pause) {
    camrig_view again = trial_step(twin, game->time);
    demand(game, is_same(view, &again), "the same calls gave other bits");
    if (pause) {
        again = trial_step(twin, game->time);
        demand(game, is_same(view, &again), "a step of length 0 moved the view");
    }
}

static void check_tick(const trial *game, const camrig_view *view, tally *counts) {
    fuzz_demand_sound(game->world);
    if (test_count_events(game->world, CAMRIG_EVENT_DIAGNOSTIC) > 0 && game->kind != TRIAL_EXTREME) {
        check_no_fault(game);
    }
    if (game->kind == TRIAL_WALLED || game->kind == TRIAL_BURIED) {
        check_clear(game, view, counts);
    }
    counts->blending += view->blending;
    counts->ticks++;
}

static void soak(uint64_t seed, bool handled, tally *counts) {
    static schedule ticks;
    schedule_fill(&ticks, seed, 1 / 1000.0, seed % 5 == 0 ? 0.25 : 1 / 20.0);
    trial game;
    trial twin;
    trial_open(&game, seed);
    trial_open(&twin, seed);
    game.handled = twin.handled = handled;
    camrig_view before = camrig_get_view(game.world, 0);
    double speed = 0;
    for (size_t i = 0; i < ticks.count; i++) {
        double dt = ticks.times[i] - game.time;
        camrig_view view = trial_step(&game, ticks.times[i]);
        check_tick(&game, &view, counts);
        /* Every tick that changes more than the speed of the one before explains is searched. In an extreme game,
         * fields may make motion as fast as a pop. */
        double change = view.cut ? 0 : soak_change(&before, &view);
        if (change > 1 + speed * dt && game.kind != TRIAL_EXTREME) {
            counts->searched++;
            counts->pops += soak_find_pop(&twin, game.time);
        }
        step_twin(&game, &twin, &view, i % 7 == 0);
        speed = change / dt;
        before = view;
    }
    trial_close(&game);
    trial_close(&twin);
}

Test(soak, a_million_ticks_keep_the_guarantees) {
    tally counts = {0};
    trial_seeds seeds = trial_choose_seeds(USUAL_TRIALS);
    for (uint64_t seed = seeds.first; seed < seeds.end; seed++) {
        soak(seed, false, &counts);
    }
    cr_log_info("%zu ticks: %zu in a blend, %zu by a wall, %zu without room; %zu searched for a pop", counts.ticks,
                counts.blending, counts.touching, counts.without_room, counts.searched);
    assert_at_most(counts.pops, 0);
    assert_at_most(counts.without_room, counts.ticks * 0.001);
    if (seeds.end - seeds.first >= USUAL_TRIALS) {
        assert_at_least(counts.ticks, 1e6);
        assert_at_least(counts.blending, counts.ticks * 0.2);
        assert_at_least(counts.touching, counts.ticks * 0.02);
    }
}

Test(soak, the_views_input_and_a_carrier_keep_the_guarantees) {
    tally counts = {0};
    trial_seeds seeds = trial_choose_seeds(HANDLED_TRIALS);
    for (uint64_t seed = seeds.first; seed < seeds.end; seed++) {
        soak(seed, true, &counts);
    }
    assert_at_most(counts.pops, 0);
    assert_at_most(counts.without_room, counts.ticks * 0.001);
}
