/* A stage or a physics callback that gives nonsense is contained and named. */
#include "demand.h"
#include "liars.h"
#include "support.h"

#include <string.h>

#define RIG                                                                                                            \
    "{'target': 'hero', 'body': 'dynamic_orbit', 'aim': 'look_at', "                                                   \
    "'additives': ['tug_body', 'occlusion', 'collision', 'perlin_noise']}"

/* Half way through a blend between two full rigs. */
static camrig_world *open_world(void) {
    camrig_world *world = camrig_create_world(NULL);
    for (size_t i = 0; i < FUZZ_LIARS; i++) {
        assert_ok(world, camrig_register_stage(world, fuzz_liars()[i]));
    }
    test_entity(world, "hero", "{'tug_proxy': true}");
    test_set(world, camrig_settings(world), "blends", "{'default': {'time': 2, 'shape': 'spherical'}}");
    test_camera(world, "first", RIG);
    test_steps(world, 1, 0.1);
    test_camera(world, "second", RIG);
    test_steps(world, 10, 0.1);
    return world;
}

/* Returns how many diagnostics named `stage`, or where that is NULL, had `word` in them. */
static size_t run(camrig_world *world, const char *stage, const char *word) {
    size_t named = 0;
    for (int frame = 0; frame < 20; frame++) {
        test_steps(world, 1, 0.1);
        fuzz_demand_sound(world);
        fuzz_inspect(world);
        camrig_events events = camrig_get_events(world);
        for (const camrig_event *event = events.items; event < events.items + events.count; event++) {
            if (event->kind == CAMRIG_EVENT_DIAGNOSTIC) {
                cr_assert_str_eq(event->stage ? event->stage : "", stage ? stage : "", "%s", event->message);
                named += stage || strstr(event->message, word);
            }
        }
    }
    return named;
}

Test(nonsense, from_a_stage_is_contained_and_named_once) {
    for (int i = 0; i < FUZZ_LIARS * FUZZ_LIES * FUZZ_BAD_NUMBERS * 2; i++) {
        const camrig_stage_type *type = fuzz_liars()[i % FUZZ_LIARS];
        int lie = i / FUZZ_LIARS % FUZZ_LIES;
        int with = i / FUZZ_LIARS / FUZZ_LIES % FUZZ_BAD_NUMBERS;
        bool late = i / FUZZ_LIARS / FUZZ_LIES / FUZZ_BAD_NUMBERS;
        bool alone = type->phase == CAMRIG_PHASE_BODY || type->phase == CAMRIG_PHASE_AIM;
        camrig_world *world = open_world();
        test_set(world, camrig_find(world, CAMRIG_OBJECT_CAMERA, "second"),
                 alone ? camrig_phase_name(type->phase) : "additives[+]",
                 "{'type': '%s', 'lie': %d, 'with': %d, 'late': %s, 'after': 0.25}", type->name, lie, with,
                 late ? "true" : "false");
        cr_assert_eq(run(world, type->name, NULL), 1, "%s: lie %d with %d, late %d", type->name, lie, with, late);
        camrig_destroy_world(world);
    }
}

Test(nonsense, from_physics_is_contained_and_named) {
    size_t sweeps = 0;
    size_t pushes = 0;
    for (unsigned first = 0; first < 64; first++) {
        unsigned calls = first;
        camrig_world *world = open_world();
        camrig_physics physics = fuzz_lying_physics(&calls);
        assert_ok(world, camrig_set_physics(world, &physics));
        sweeps += run(world, NULL, "`sweep`");
        pushes += run(world, NULL, "`push_out`");
        camrig_destroy_world(world);
    }
    cr_assert(sweeps > 0 && pushes > 0);
}
