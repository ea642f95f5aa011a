#include "snapshot/hash.h"
#include "tape.h"

#include <string.h>

enum { ROOM = 1 << 17, AHEAD = 25 };

typedef struct {
    unsigned char bytes[ROOM];
    size_t size;
} saved;

static void save(camrig_world *world, saved *to) {
    to->size = camrig_snapshot(world, to->bytes, ROOM);
    cr_assert(to->size > 0, "%s", camrig_get_error(world).cause);
}

static void restore(camrig_world *world, const saved *from) {
    assert_ok(world, camrig_restore(world, from->bytes, from->size));
}

static bool is_state(camrig_world *world, const saved *expected) {
    static saved now;
    save(world, &now);
    return now.size == expected->size && memcmp(now.bytes, expected->bytes, now.size) == 0;
}

static void start(game *g, const camrig_world_def *def, uint64_t seed, int frames) {
    game_open(g, def);
    game_add_random_cameras(g, seed);
    /* So that every world has had as many members as any. */
    camrig_set_member(g->world, g->party, g->statue, 1, 0);
    camrig_set_member(g->world, g->party, g->statue, 0.5, 0);
    for (int frame = 0; frame < frames; frame++) {
        game_play(g, seed, frame);
    }
}

static uint64_t play_ahead(const game *g, uint64_t seed, int first) {
    uint64_t hash = game_digest(g->world);
    for (int frame = first; frame < first + AHEAD; frame++) {
        game_play(g, seed, frame);
        hash = cr_hash_word(cr_hash_word(hash, game_digest(g->world)), game_digest_events(g->world));
    }
    return hash;
}

Test(snapshot, the_same_calls_give_the_same_bits_after_a_wrong_guess_and_in_another_world) {
    static saved before;
    int blending = 0;
    for (uint64_t seed = 0; seed < game_seeds(60); seed++) {
        game g;
        game other;
        start(&g, NULL, seed, 0);
        start(&other, NULL, seed, 0);
        for (int frame = 0; frame < 4 * AHEAD; frame += AHEAD) {
            game_meddle(&g, seed + 500, frame);
            blending += camrig_get_view(g.world, 0).blending;
            save(g.world, &before);
            uint64_t expected = play_ahead(&g, seed, frame);
            play_ahead(&g, seed + 1000, frame);
            restore(g.world, &before);
            restore(other.world, &before);
            cr_assert(is_state(g.world, &before) && is_state(other.world, &before), "seed %d", (int)seed);
            cr_assert(play_ahead(&g, seed, frame) == expected, "seed %d, frame %d", (int)seed, frame);
            cr_assert(play_ahead(&other, seed, frame) == expected, "seed %d, frame %d", (int)seed, frame);
            cr_assert(same_state(g.world, other.world), "seed %d", (int)seed);
        }
        game_close(&g);
        game_close(&other);
    }
    assert_at_least(blending, 30);
}

Test(snapshot, allocates_nothing_and_fits_the_stated_capacity) {
    static saved state;
    test_memory memory = {0};
    camrig_world_def def = camrig_default_world_def();
    def.allocator = test_allocator(&memory);
    game g;
    start(&g, &def, 1, 30);
    size_t calls = memory.calls;
    size_t capacity = camrig_snapshot_capacity(g.world);
    for (int i = 0; i < CAMRIG_MAX_SIGNALS; i++) {
        assert_ok(g.world, camrig_trigger_impulse(g.world, g.cameras[0], 1));
    }
    save(g.world, &state);
    camrig_shift_origin(g.world, camrig_v3(64, 0, 0));
    restore(g.world, &state);
    cr_assert(memory.calls == calls && state.size <= capacity);
    cr_assert(camrig_snapshot(g.world, state.bytes + 1, state.size) == state.size);
    assert_ok(g.world, camrig_restore(g.world, state.bytes + 1, ROOM - 1));
    cr_assert(camrig_snapshot(g.world, state.bytes, state.size - 1) == 0);
    assert_contains(camrig_get_error(g.world).cause, "too small");
    cr_assert(camrig_snapshot(g.world, NULL, ROOM) == 0 && camrig_restore(g.world, NULL, ROOM) == CAMRIG_MISMATCH);
    game_close(&g);
}

Test(snapshot, a_restore_undoes_an_origin_shift) {
    static saved state;
    game g;
    game_open(&g, NULL);
    game_add_camera(&g, 0, &camrig_find_preset("third_person")->fields);
    test_camera(g.world, "rail",
                "{'target': 'hero', 'priority': -1, 'always_update': true, "
                "'body': {'type': 'track', 'points': [[-8, -4, 2], [0, -6, 2], [8, -4, 2]]}}");
    save(g.world, &state);
    uint64_t expected = 0;
    for (int run = 0; run < 2; run++) {
        for (int frame = 0; frame < 60; frame++) {
            game_move(&g, frame);
            camrig_step(g.world, 0.02);
        }
        camrig_pose rail;
        camrig_get_camera_pose(g.world, camrig_as_camera(camrig_find(g.world, CAMRIG_OBJECT_CAMERA, "rail")), &rail);
        cr_assert(run == 0 || cr_hash_bytes(0, &rail, sizeof rail) == expected);
        expected = cr_hash_bytes(0, &rail, sizeof rail);
        assert_near(camrig_clearance(g.world, camrig_v3(4.2, 0, 3), 9, 1), 1, 1e-9);
        assert_ok(g.world, camrig_shift_origin(g.world, camrig_v3(-4096, 0, 0)));
        restore(g.world, &state);
    }
    game_close(&g);
}

Test(snapshot, a_stage_field_stays_and_counts_as_just_written) {
    static saved state;
    game twins[2];
    for (int i = 0; i < 2; i++) {
        game_open(&twins[i], NULL);
        twins[i].cameras[0] =
            test_camera(twins[i].world, "c", "{'target': 'hero', 'body': 'follow', 'aim': 'look_at'}");
        test_steps(twins[i].world, 3, 0.02);
        save(twins[i].world, &state);
        test_set(twins[i].world, twins[i].cameras[0].id, "body.offset", "[9, 0, 0]");
    }
    test_steps(twins[1].world, 20, 0.02);
    restore(twins[1].world, &state);
    for (int i = 0; i < 2; i++) {
        test_steps(twins[i].world, 2, 0.02);
    }
    cr_assert(game_digest(twins[0].world) == game_digest(twins[1].world));
    assert_between(camrig_get_view(twins[1].world, 0).position.x, 1, 8);
    game_close(&twins[0]);
    game_close(&twins[1]);
}

static void change_build(game *g, int how) {
    switch (how) {
    case 0:
        test_set(g->world, g->cameras[0].id, "additives[+]", "'tether'");
        break;
    case 1:
        test_set(g->world, camrig_view_id(g->world, 1), "additives[1]", "'collision'");
        break;
    case 2:
        camrig_set_view_count(g->world, 1);
        break;
    case 3:
        test_set(g->world, g->statue.id, "parent", "'hero'");
        break;
    default:
        test_set(g->world, g->hero.id, "tug_proxy", "false");
    }
}

Test(snapshot, one_that_does_not_fit_is_refused_and_changes_nothing) {
    static const char *const named[] = {"\"c0\"", "\"view1\"", "views", "\"statue\"", "\"hero\""};
    static saved old;
    static saved now;
    for (int how = 0; how < (int)CAMRIG_COUNT(named); how++) {
        game g;
        start(&g, NULL, 2, 10);
        save(g.world, &old);
        play_ahead(&g, 2, 10);
        change_build(&g, how);
        save(g.world, &now);
        cr_assert(camrig_restore(g.world, old.bytes, old.size) == CAMRIG_MISMATCH);
        assert_contains(camrig_get_error(g.world).cause, "does not fit");
        assert_contains(camrig_get_error(g.world).cause, named[how]);
        cr_assert(is_state(g.world, &now));
        game_close(&g);
    }
}

Test(snapshot, any_changed_byte_and_any_truncation_is_refused) {
    static saved old;
    static saved now;
    game g;
    start(&g, NULL, 3, 20);
    save(g.world, &old);
    play_ahead(&g, 3, 20);
    save(g.world, &now);
    size_t accepted = 0;
    for (size_t i = 0; i < old.size; i++) {
        old.bytes[i] ^= 1U << i % 8;
        accepted += camrig_restore(g.world, old.bytes, old.size) != CAMRIG_MISMATCH;
        old.bytes[i] ^= 1U << i % 8;
        accepted += camrig_restore(g.world, old.bytes, i) != CAMRIG_MISMATCH;
    }
    cr_assert(accepted == 0 && is_state(g.world, &now));
    game_close(&g);
}

static void forge(saved *state, test_rng *rng) {
    static const double numbers[] = {0, -1, 1, 1e-320, 1e-9, 400, -1e9, 9e29, 1e300, NAN, INFINITY};
    static const uint32_t counts[] = {0, 1, 2, 3, 17, 33, 1000, INT32_MAX, UINT32_MAX};
    for (size_t changes = 1 + test_below(rng, 3); changes > 0; changes--) {
        unsigned char *at = state->bytes + 24 + test_below(rng, state->size - 32);
        size_t how = test_below(rng, 3);
        if (how == 0) {
            memcpy(at, &numbers[test_below(rng, CAMRIG_COUNT(numbers))], sizeof(double));
        } else {
            memcpy(at, &counts[test_below(rng, CAMRIG_COUNT(counts))], how == 1 ? 1 : sizeof(uint32_t));
        }
    }
    cr_store_word(state->bytes, cr_hash_bytes(0, state->bytes + 8, state->size - 8));
}

static void ignore_line(void *user, camrig_vec3 from, camrig_vec3 to, uint32_t colour) {
    (void)user, (void)from, (void)to, (void)colour;
}

static void assert_runs_on(const game *g, uint64_t seed) {
    camrig_draw_debug(g->world, &(camrig_painter){.line = ignore_line}, CAMRIG_DRAW_STAGES | CAMRIG_DRAW_SLEEPERS);
    for (int frame = 0; frame < 3; frame++) {
        camrig_step(g->world, 0.02);
        for (int i = 0; i < 2; i++) {
            camrig_view view = camrig_get_view(g->world, i);
            cr_assert(isfinite(camrig_length(view.position) + view.lens.fov), "seed %d", (int)seed);
            assert_near(camrig_quat_dot(view.rotation, view.rotation), 1, 1e-4);
        }
        game_meddle(g, seed, frame);
    }
}

/* Many changes give another state that could be real. */
Test(snapshot, nonsense_with_a_good_checksum_is_refused_or_harmless) {
    static saved sound;
    static saved forged;
    int refused = 0;
    for (uint64_t seed = 0; seed < game_seeds(10); seed++) {
        test_rng rng = {seed};
        game g;
        start(&g, NULL, seed, 30);
        save(g.world, &sound);
        for (int trial = 0; trial < 200; trial++) {
            memcpy(forged.bytes, sound.bytes, forged.size = sound.size);
            forge(&forged, &rng);
            if (camrig_restore(g.world, forged.bytes, forged.size) == CAMRIG_OK) {
                assert_runs_on(&g, seed);
                restore(g.world, &sound);
                /* Shifting the origin there and back may have rounded a field. */
                save(g.world, &sound);
            } else {
                refused++;
                cr_assert(is_state(g.world, &sound), "seed %d", (int)seed);
            }
        }
        game_close(&g);
    }
    assert_between(refused, 200, 1e9);
}
