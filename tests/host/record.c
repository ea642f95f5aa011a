#include "record/tape.h"
#include "snapshot/hash.h"
#include "tape.h"

#include <stdlib.h>
#include <string.h>

enum { FRAMES = 60 };

/* What no snapshot undoes: it leaves gaps among the ids, and references to objects that are gone. */
static void rebuild(game *g, uint64_t seed, int frame) {
    test_rng rng = {seed * 977 + (uint64_t)frame};
    camrig_random random = {rng.state, 0};
    camrig_world *world = g->world;
    camrig_camera camera = g->cameras[test_below(&rng, GAME_CAMERAS)];
    camrig_id prop = camrig_find(world, CAMRIG_OBJECT_ENTITY, "prop");
    switch (test_below(&rng, 24)) {
    case 0:
        game_add_stage(g, camera, camrig_stage_type_at(world, test_below(&rng, 30)), &random);
        break;
    case 1:
        camrig_remove(world, camera.id, "additives[0]");
        break;
    case 2:
        camrig_set_number(world, camera.id, "scope", (double)test_below(&rng, 3));
        break;
    case 3:
        camrig_set_view_count(world, 1 + (int)test_below(&rng, 3));
        break;
    case 4:
        /* An extreme field may be a point at the very end of its range. */
        camrig_shift_origin(world, camrig_export_point(g->axes, test_point(&rng, seed < 40)));
        break;
    case 5:
        camrig_destroy(world, prop);
        break;
    case 6:
        camrig_set_reference(world, g->gate.id, "tug_volume.source", prop);
        break;
    case 7:
        camrig_set_reference(world, prop, "parent", test_chance(&rng, 0.5) ? camera.id : g->hero.id);
        break;
    case 8:
        camrig_set_target(world, camera, prop, true);
        break;
    case 9:
        camrig_set_member(world, g->party, (camrig_entity){prop}, 1, 1);
        break;
    case 10:
        camrig_set_bool(world, g->hero.id, "tug_proxy", test_chance(&rng, 0.7));
        break;
    case 11:
        camrig_destroy(world, camrig_create_group(world, NULL).id);
        break;
    case 12:
        camrig_set_number(world, camera.id, "body.halflife", test_uniform(&rng, 0, 1));
        break;
    default:
        camrig_create_entity(world, "prop");
    }
}

static void record_game(game *g, tape *t, uint64_t seed, int first, int frames, uint64_t *digests) {
    for (int frame = 0; frame < first + frames; frame++) {
        if (frame == first) {
            game_meddle(g, seed + 500, frame);
            assert_ok(g->world, camrig_start_recording(g->world, tape_recorder(t)));
        }
        game_play(g, seed, frame);
        if (digests && frame >= first) {
            digests[frame - first] = game_digest(g->world) ^ game_digest_events(g->world);
        }
        rebuild(g, seed, frame);
    }
    assert_ok(g->world, camrig_stop_recording(g->world));
}

static tape short_recording(uint64_t seed, int frames) {
    game g;
    tape t = {0};
    game_open(&g, NULL);
    game_add_random_cameras(&g, seed);
    record_game(&g, &t, seed, 10, frames, NULL);
    game_close(&g);
    return t;
}

Test(record, a_recording_from_any_moment_replays_bit_for_bit) {
    for (uint64_t seed = 0; seed < game_seeds(72); seed++) {
        camrig_world_def def = camrig_default_world_def();
        def.axes = (camrig_axes){(camrig_convention)(seed % CAMRIG_CONVENTION_COUNT), seed % 5 ? 100 : 1};
        game g;
        tape t = {0};
        uint64_t digests[FRAMES];
        camrig_error error = {0};
        game_open(&g, &def);
        if (seed % 4 == 1) {
            game_use_own_physics(&g);
        }
        game_add_random_cameras(&g, seed);
        record_game(&g, &t, seed, (int)(seed % 72) * 2, FRAMES, digests);
        camrig_replay *replay = tape_open(&t, &error);
        cr_assert(replay, "seed %d: %s", (int)seed, error.cause);
        camrig_world *world = camrig_replay_world(replay);
        for (int frame = 0; frame < FRAMES; frame++) {
            cr_assert(camrig_step_replay(replay, &error) == CAMRIG_REPLAY_STEPPED, "seed %d: %s: %s", (int)seed,
                      error.place, error.cause);
            cr_assert((game_digest(world) ^ game_digest_events(world)) == digests[frame], "seed %d, frame %d",
                      (int)seed, frame);
        }
        cr_assert(camrig_step_replay(replay, &error) == CAMRIG_REPLAY_FINISHED, "seed %d: %s", (int)seed, error.cause);
        cr_assert(same_worlds(world, g.world), "seed %d", (int)seed);
        camrig_close_replay(replay);
        game_close(&g);
        free(t.bytes);
    }
}

Test(record, recording_changes_no_result_and_a_step_allocates_nothing) {
    test_memory memory = {0};
    camrig_world_def def = camrig_default_world_def();
    def.allocator = test_allocator(&memory);
    game twins[2];
    tape t = {0};
    for (int i = 0; i < 2; i++) {
        game_open(&twins[i], &def);
        game_add_random_cameras(&twins[i], 3);
    }
    assert_ok(twins[1].world, camrig_start_recording(twins[1].world, tape_recorder(&t)));
    for (int frame = 0; frame < FRAMES; frame++) {
        for (int i = 0; i < 2; i++) {
            game_meddle(&twins[i], 3, frame);
            size_t calls = memory.calls;
            game_move(&twins[i], frame);
            camrig_step(twins[i].world, 0.02);
            cr_assert(memory.calls == calls);
        }
        cr_assert(game_digest(twins[0].world) == game_digest(twins[1].world));
    }
    game_close(&twins[0]);
    game_close(&twins[1]);
    cr_assert(memory.blocks == 0);
    free(t.bytes);
}

Test(record, a_cut_recording_replays_up_to_the_cut) {
    tape whole = short_recording(4, 6);
    uint64_t steps = 6;
    int inside = 0;
    for (tape t = {whole.bytes, .size = whole.size - 1}; t.size<whole.size; t.size -= steps> 0 ? 13 : 1999) {
        camrig_error error;
        camrig_replay *replay = tape_open(&t, &error);
        if (replay) {
            cr_assert(tape_play(replay, &error) == CAMRIG_REPLAY_CUT_SHORT, "%s", error.cause);
            assert_between((double)camrig_replay_steps(replay), (double)steps - 1, (double)steps);
            steps = camrig_replay_steps(replay);
            cr_assert(strtoull(error.place + strlen("step "), NULL, 10) == steps + 1);
            inside += strstr(error.cause, "inside this step") != NULL;
        }
        assert_contains(error.cause, t.size ? "cut short" : "empty");
        camrig_close_replay(replay);
    }
    cr_assert(steps == 0 && inside > 0);
    free(whole.bytes);
}

Test(record, any_changed_byte_is_refused) {
    tape t = short_recording(5, 3);
    size_t opened = 0;
    camrig_error error;
    for (size_t i = 0; i < t.size; i += i < 64 || i + 2000 > t.size ? 1 : 37) {
        t.bytes[i] ^= 1U << i % 8;
        opened += tape_open(&t, &error) || error.code != CAMRIG_MISMATCH;
        t.bytes[i] ^= 1U << i % 8;
    }
    cr_assert(opened == 0);
    assert_contains(error.cause, "damaged after its first");
    t.bytes[8]++;
    cr_assert(!tape_open(&t, &error));
    assert_contains(error.cause, "format 3; this library reads format 2");
    cr_assert(!camrig_open_replay(NULL, 9, NULL, NULL));
    free(t.bytes);
}

/* Changes a byte of a piece, and mends the checksums. */
static void forge(tape *t, test_rng *rng) {
    size_t target = test_chance(rng, 0.5) ? test_below(rng, t->size) : t->size - test_below(rng, 2500);
    uint64_t checksum = 0;
    for (size_t start = CR_TAPE_HEADER + 8; start < t->size;) {
        size_t size = (uint32_t)cr_load_word(t->bytes + start - 8);
        if (target >= start && target < start + size) {
            t->bytes[target] = (unsigned char)test_below(rng, test_chance(rng, 0.5) ? 256 : 8);
        }
        checksum = cr_hash_bytes(checksum, t->bytes + start, size);
        cr_store_word(t->bytes + start + size, checksum);
        start += size + 16;
    }
}

Test(record, nonsense_with_good_checksums_is_harmless) {
    int outcomes[CAMRIG_REPLAY_FAILED + 1] = {0};
    for (uint64_t seed = 0; seed < game_seeds(4); seed++) {
        test_rng rng = {seed};
        tape sound = short_recording(seed, 8);
        tape t = {malloc(sound.size), .size = sound.size};
        for (int trial = 0; trial < 150; trial++) {
            memcpy(t.bytes, sound.bytes, t.size);
            forge(&t, &rng);
            camrig_replay *replay = tape_open(&t, NULL);
            outcomes[replay ? tape_play(replay, NULL) : CAMRIG_REPLAY_FAILED]++;
            camrig_close_replay(replay);
        }
        free(sound.bytes);
        free(t.bytes);
    }
    cr_assert(outcomes[CAMRIG_REPLAY_DIVERGED] > 0 && outcomes[CAMRIG_REPLAY_FAILED] > 0);
}

static void tether_with_a_fault(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    game_tether_stage()->evaluate(stage, context, shot);
    shot->position.z += camrig_get_time(context->world) > 0.65 ? 1e-12 : 0;
}

Test(record, a_missing_stage_and_a_divergence_are_named) {
    game g;
    tape t = {0};
    camrig_error error;
    game_open(&g, NULL);
    test_camera(g.world, "c", "{'additives': ['tether']}");
    camrig_start_recording(g.world, tape_recorder(&t));
    test_steps(g.world, 9, 0.1);
    camrig_stop_recording(g.world);
    cr_assert(!camrig_open_replay(t.bytes, t.size, NULL, &error));
    assert_contains(error.cause, "the game's own stages");
    assert_contains(error.cause, "\"tether\"");

    camrig_stage_type changed = *game_tether_stage();
    changed.evaluate = tether_with_a_fault;
    camrig_replay_def def = {camrig_default_allocator(), (const camrig_stage_type *[]){&changed}, 1};
    camrig_replay *replay = camrig_open_replay(t.bytes, t.size, &def, NULL);
    cr_assert(tape_play(replay, &error) == CAMRIG_REPLAY_DIVERGED);
    cr_assert_str_eq(error.place, "step 7");
    assert_near(camrig_replay_time(replay), 0.7, 1e-12);
    cr_assert(camrig_step_replay(replay, NULL) == CAMRIG_REPLAY_DIVERGED && camrig_replay_steps(replay) == 8);
    camrig_close_replay(replay);
    game_close(&g);
    free(t.bytes);
}

static bool broken_sweep(void *user, const camrig_sweep *sweep, camrig_hit *hit) {
    (void)user, (void)sweep;
    hit->fraction = NAN;
    return true;
}

static void keep_clear(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    (void)stage;
    shot->position.z += camrig_clearance(context->world, shot->position, 9, 1);
}

Test(record, dropped_answers_and_clearances_replay_too) {
    static const camrig_stage_type hover = {"hover", .phase = CAMRIG_PHASE_PULL, .evaluate = keep_clear};
    game g;
    tape t = {0};
    game_open(&g, NULL);
    game_use_own_physics(&g);
    camrig_register_stage(g.world, &hover);
    camrig_physics physics = game_physics(&g);
    physics.sweep = broken_sweep;
    camrig_set_physics(g.world, &physics);
    test_camera(g.world, "c", "{'target': 'hero', 'position': [0, 3, 0], 'additives': ['hover', 'collision']}");
    camrig_start_recording(g.world, tape_recorder(&t));
    test_steps(g.world, 2, 0.1);
    camrig_replay_def def = {camrig_default_allocator(), (const camrig_stage_type *[]){&hover}, 1};
    camrig_replay *replay = camrig_open_replay(t.bytes, t.size, &def, NULL);
    cr_assert(tape_play(replay, NULL) == CAMRIG_REPLAY_CUT_SHORT && camrig_replay_steps(replay) == 2);
    cr_assert(test_count_events(camrig_replay_world(replay), CAMRIG_EVENT_DIAGNOSTIC) == 1);
    assert_near(camrig_get_view(camrig_replay_world(replay), 0).position.z, 1, 1e-9);
    camrig_close_replay(replay);
    game_close(&g);
    free(t.bytes);
}

Test(record, a_failed_write_ends_the_recording_and_not_the_game) {
    camrig_world *world = camrig_create_world(NULL);
    tape t = {.limit = 100};
    cr_assert(camrig_start_recording(world, tape_recorder(&t)) == CAMRIG_IO && !camrig_is_recording(world));
    cr_assert(camrig_start_recording(world, (camrig_recorder){0}) == CAMRIG_INVALID);
    t.size = 0;
    t.limit = 8000;
    assert_ok(world, camrig_start_recording(world, tape_recorder(&t)));
    cr_assert(camrig_is_recording(world) && camrig_start_recording(world, tape_recorder(&t)) == CAMRIG_BUSY);
    test_steps(world, 200, 0.01);
    cr_assert(!camrig_is_recording(world) && camrig_stop_recording(world) == CAMRIG_IO);
    camrig_replay *replay = tape_open(&t, NULL);
    cr_assert(tape_play(replay, NULL) == CAMRIG_REPLAY_CUT_SHORT && camrig_replay_steps(replay) > 10);
    camrig_close_replay(replay);
    camrig_destroy_world(world);
    free(t.bytes);
}

Test(record, any_allocation_may_fail) {
    test_memory memory = {0};
    camrig_world_def def = camrig_default_world_def();
    def.allocator = test_allocator(&memory);
    game g;
    tape t = {0};
    game_open(&g, &def);
    game_add_camera(&g, 0, &camrig_find_preset("third_person")->fields);
    for (size_t nth = 1, blocks = memory.blocks; !camrig_is_recording(g.world); nth++) {
        cr_assert(memory.blocks == blocks);
        t.size = 0;
        test_fail_allocation(&memory, nth);
        camrig_result result = camrig_start_recording(g.world, tape_recorder(&t));
        cr_assert(result == (test_allocation_failed(&memory) ? CAMRIG_NO_MEMORY : CAMRIG_OK));
    }
    test_steps(g.world, 2, 0.1);
    camrig_stop_recording(g.world);
    game_close(&g);
    for (size_t nth = 1, failed = 1; failed; nth++) {
        camrig_error error = {0};
        test_fail_allocation(&memory, nth);
        camrig_replay *replay =
            camrig_open_replay(t.bytes, t.size, &(camrig_replay_def){.allocator = def.allocator}, &error);
        bool finished = replay && tape_play(replay, &error) == CAMRIG_REPLAY_FINISHED;
        failed = test_allocation_failed(&memory);
        camrig_close_replay(replay);
        cr_assert(memory.blocks == 0 && (failed ? error.code == CAMRIG_NO_MEMORY : finished), "%s", error.cause);
    }
    free(t.bytes);
}
