#include "support.h"

#include <stdio.h>
#include <stdlib.h>

static void print_fields(void *user, const camrig_value *first, const camrig_value *later) {
    (void)user;
    char *texts[] = {camrig_format_json(first), camrig_format_json(later)};
    fprintf(stderr, "at first: %slater: %s", texts[0], texts[1]);
    free(texts[0]);
    free(texts[1]);
}

/* For a longer run: CAMRIG_TRIALS=5000 test_conformance */
Test(conformance, every_registered_stage_passes) {
    const char *trials = getenv("CAMRIG_TRIALS");
    test_memory memory = {0};
    camrig_conformance_def def = {0, trials ? (int)strtol(trials, NULL, 10) : 100, test_allocator(&memory),
                                  print_fields, NULL};
    camrig_world *world = camrig_create_world(NULL);
    size_t count = 0;
    for (const camrig_stage_type *type; (type = camrig_stage_type_at(world, count)) != NULL; count++) {
        camrig_error error = {0};
        cr_expect_eq(camrig_check_stage(type, &def, &error), CAMRIG_OK, "%s: %s: %s", type->name, error.place,
                     error.cause);
    }
    cr_assert_geq(count, 13);
    cr_assert_eq(memory.blocks, 0);
    camrig_destroy_world(world);
}

Test(conformance, seeds_that_once_failed_pass) {
    camrig_world *world = camrig_create_world(NULL);
    camrig_conformance_def def = {.seed = 355, .trials = 1, .allocator = camrig_default_allocator()};
    cr_assert_eq(camrig_check_stage(camrig_find_stage_type(world, "framing"), &def, NULL), CAMRIG_OK);
    def.seed = 215;
    cr_assert_eq(camrig_check_stage(camrig_find_stage_type(world, "lock_on"), &def, NULL), CAMRIG_OK);
    def.seed = 163;
    cr_assert_eq(camrig_check_stage(camrig_find_stage_type(world, "collision"), &def, NULL), CAMRIG_OK);
    camrig_destroy_world(world);
}

Test(conformance, a_failed_allocation_is_reported_and_leaks_nothing) {
    camrig_world *world = camrig_create_world(NULL);
    test_memory memory = {0};
    camrig_conformance_def def = {.seed = 3, .trials = 1, .allocator = test_allocator(&memory)};
    for (size_t nth = 1;; nth += 1 + nth / 200) {
        test_fail_allocation(&memory, nth);
        camrig_result result = camrig_check_stage(camrig_find_stage_type(world, "impulse_noise"), &def, NULL);
        bool failed = test_allocation_failed(&memory);
        cr_assert_eq(result, failed ? CAMRIG_NO_MEMORY : CAMRIG_OK, "allocation %zu gave %d", nth, result);
        cr_assert_eq(memory.blocks, 0);
        if (!failed) {
            break;
        }
    }
    camrig_destroy_world(world);
}
