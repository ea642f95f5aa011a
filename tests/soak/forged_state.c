/* A snapshot checks only the state that a stage's table lists. Whatever the rest holds, the stage must stay inside its
 * memory, which the sanitizers watch, and the view must stay sound. */
#include "demand.h"

#include "host/internals.h"
#include "support.h"

#include <camrig/conformance.h>
#include <string.h>

static unsigned char *open_stage(camrig_world *world, const camrig_stage_type *type, uint64_t seed) {
    test_entity(world, "hero", "{'tug_proxy': true, 'tug_volume': {}, 'tug_source': {}}");
    test_camera(world, "other", "{'priority': -1, 'target': 'hero', 'body': 'orbit'}");
    camrig_add_box(world, camrig_v3(-9, -3, -9), camrig_v3(9, -2, 9), UINT32_MAX);
    camrig_value *fields = camrig_random_stage(world, type, &(camrig_random){seed, 0});
    camrig_camera camera = test_camera(world, "subject", "{'target': 'hero', 'body': 'orbit', 'aim': 'look_at'}");
    bool alone = type->phase == CAMRIG_PHASE_BODY || type->phase == CAMRIG_PHASE_AIM;
    assert_ok(world, camrig_set(world, camera.id, alone ? camrig_phase_name(type->phase) : "additives[+]",
                                seed ? fields : camrig_member(fields, "type"), NULL));
    camrig_free_value(world, fields);
    camrig_trigger_impulse(world, camera, 1);
    test_steps(world, 3, 0.02);
    const cr_slot *slot = cr_lookup_camera(world, camera.id)->first.slots;
    while (slot->stage.type != type) {
        slot++;
    }
    return slot->stage.state;
}

/* Returns how many were accepted. */
static size_t try_each_word(const camrig_stage_type *type, uint64_t seed) {
    /* As doubles: NaN, 1e300, -1e300, -2 and next to nothing. As whole numbers: -1, and large ones of either sign. */
    static const uint64_t words[] = {UINT64_MAX, 0x7E37E43C8800759C, 0xFE37E43C7800759C, 0xC000000000000000,
                                     0x0000004100000041};
    static unsigned char good[1 << 16];
    static unsigned char forged[sizeof good];
    camrig_world *world = camrig_create_world(NULL);
    unsigned char *state = open_stage(world, type, seed);
    cr_assert(camrig_snapshot(world, good, sizeof good));
    size_t accepted = 0;
    for (size_t i = 0; i < type->state.size / sizeof *words * CAMRIG_COUNT(words); i++) {
        memcpy(state + i / CAMRIG_COUNT(words) * sizeof *words, &words[i % CAMRIG_COUNT(words)], sizeof *words);
        if (camrig_restore(world, forged, camrig_snapshot(world, forged, sizeof forged)) == CAMRIG_OK) {
            accepted++;
            for (int frame = 0; frame < 3; frame++) {
                fuzz_inspect(world);
                test_steps(world, 1, 0.3 * frame);
                fuzz_demand_sound(world);
            }
        }
        assert_ok(world, camrig_restore(world, good, sizeof good));
    }
    camrig_destroy_world(world);
    return accepted;
}

Test(forged_state, harms_no_stage) {
    camrig_world *world = camrig_create_world(NULL);
    size_t accepted = 0;
    for (size_t i = 0; camrig_stage_type_at(world, i); i++) {
        for (uint64_t seed = 0; seed < 8; seed++) {
            accepted += try_each_word(camrig_stage_type_at(world, i), seed);
        }
    }
    assert_at_least(accepted, 1000);
    camrig_destroy_world(world);
}

Test(forged_state, a_camera_pose_without_a_rotation_is_refused) {
    static unsigned char bytes[1 << 16];
    camrig_world *world = camrig_create_world(NULL);
    cr_instance *instance = &cr_lookup_camera(world, test_camera(world, "still", "{}").id)->first;
    camrig_quat *rotations[] = {&instance->desired.rotation, &instance->stable.rotation};
    for (size_t i = 0; i < CAMRIG_COUNT(rotations); i++) {
        assert_ok(world, camrig_restore(world, bytes, camrig_snapshot(world, bytes, sizeof bytes)));
        *rotations[i] = camrig_q(0, 0, 0, 0);
        cr_assert_eq(camrig_restore(world, bytes, camrig_snapshot(world, bytes, sizeof bytes)), CAMRIG_MISMATCH);
        *rotations[i] = camrig_identity();
    }
    camrig_destroy_world(world);
}
