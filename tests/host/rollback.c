/* Restoring a snapshot after objects have come and gone. */
#include "game.h"

#include <string.h>

static unsigned char bytes[1 << 17];
static size_t size;

static void save(camrig_world *world) {
    size = camrig_snapshot(world, bytes, sizeof bytes);
    cr_assert(size > 0, "%s", camrig_get_error(world).cause);
}

static void restore(camrig_world *world) { assert_ok(world, camrig_restore(world, bytes, size)); }

static void play(const game *g, uint64_t seed, int first, int count) {
    for (int frame = first; frame < first + count; frame++) {
        game_play(g, seed, frame);
    }
}

static void destroy_some(const game *g, uint64_t seed) {
    test_rng rng = {seed};
    const camrig_id doomed[] = {g->zone.id, g->gate.id, g->partner.id, g->statue.id, g->party.id};
    assert_ok(g->world, camrig_destroy(g->world, doomed[test_below(&rng, CAMRIG_COUNT(doomed))]));
}

static void run_on(const game *g, int first) {
    for (int frame = first; frame < first + 20; frame++) {
        camrig_set_entity_position(g->world, g->hero, camrig_v3(0.1 * frame, 0, 0));
        camrig_step(g->world, 0.02);
    }
}

Test(rollback, what_was_destroyed_since_counts_as_destroyed_right_after_the_snapshot) {
    for (uint64_t seed = 0; seed < game_seeds(40); seed++) {
        game twins[2];
        for (int i = 0; i < 2; i++) {
            game_open(&twins[i], NULL);
            game_add_random_cameras(&twins[i], seed);
            play(&twins[i], seed, 0, 20);
        }
        save(twins[1].world);
        play(&twins[1], seed + 1000, 20, 10);
        for (int i = 0; i < 2; i++) {
            destroy_some(&twins[i], seed);
            camrig_create_entity(twins[i].world, "bullet"); /* it takes the freed slot */
        }
        run_on(&twins[1], 30);
        restore(twins[1].world);
        run_on(&twins[0], 20);
        run_on(&twins[1], 20);
        cr_assert(game_digest(twins[0].world) == game_digest(twins[1].world), "seed %d", (int)seed);
        game_close(&twins[0]);
        game_close(&twins[1]);
    }
}

Test(rollback, newer_objects_carry_on_as_if_nothing_had_happened) {
    camrig_vec3 ends[2];
    for (int restores = 0; restores < 2; restores++) {
        camrig_world *world = camrig_create_world(NULL);
        test_steps(world, 3, 0.02);
        save(world);
        camrig_entity rocket = camrig_create_entity(world, "rocket");
        camrig_group swarm = camrig_create_group(world, "swarm");
        camrig_set_member(world, swarm, rocket, 1, 0);
        test_camera(world, "chase",
                    "{'target': 'swarm', 'body': {'type': 'follow', 'halflife': 1}, 'always_update': true}");
        test_steps(world, 5, 0.02);
        camrig_teleport_entity(world, rocket, camrig_v3(9, 0, 0), camrig_identity());
        test_steps(world, 5, 0.02);
        camrig_set_member(world, swarm, camrig_create_entity(world, "second"), 1, 0);
        test_steps(world, 5, 0.02);
        /* Alone this time, so the group fades to its new place. */
        camrig_teleport_entity(world, rocket, camrig_v3(20, 0, 0), camrig_identity());
        test_steps(world, 2, 0.02);
        if (restores) {
            restore(world);
        }
        test_steps(world, 15, 0.02);
        ends[restores] = camrig_get_view(world, 0).position;
        save(world);
        restore(world);
        camrig_destroy_world(world);
    }
    assert_near_vec3(ends[1], ends[0], 1e-9);
}

Test(rollback, a_view_whose_camera_is_gone_holds_still_and_then_cuts) {
    camrig_world *world = camrig_create_world(NULL);
    test_set(world, camrig_settings(world), "blends", "{'default': {'time': 1}}");
    camrig_camera first = test_camera(world, "first", "{'position': [5, 0, 0]}");
    assert_ok(world, camrig_set_influence(world, first, "boss", 1));
    camrig_entity mount = test_entity(world, "mount", "{'parent': 'first'}");
    test_steps(world, 3, 0.02);
    save(world);
    assert_ok(world, camrig_destroy(world, first.id));
    restore(world);
    camrig_step(world, 0.02);
    camrig_pose pose;
    assert_ok(world, camrig_get_entity_pose(world, mount, &pose));
    cr_assert(camrig_get_view(world, 0).position.x == 5 && pose.position.x == 5);
    test_camera(world, "second", "{'position': [9, 0, 0]}");
    camrig_step(world, 0.02);
    cr_assert(camrig_get_view(world, 0).cut && camrig_get_view(world, 0).position.x == 9);
    camrig_destroy_world(world);
}

Test(rollback, the_snapshot_of_a_world_that_was_built_otherwise_is_refused) {
    camrig_world *worlds[] = {camrig_create_world(NULL), camrig_create_world(NULL)};
    camrig_create_entity(worlds[0], "hero");
    save(worlds[0]);
    cr_assert_eq(camrig_restore(worlds[1], bytes, size), CAMRIG_MISMATCH);
    camrig_create_entity(worlds[1], "villain");
    cr_assert_eq(camrig_restore(worlds[1], bytes, size), CAMRIG_MISMATCH);
    assert_contains(camrig_get_error(worlds[1]).cause, "\"villain\"");
    camrig_destroy_world(worlds[0]);
    camrig_destroy_world(worlds[1]);
}
