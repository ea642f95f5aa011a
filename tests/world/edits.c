/* Writing and reading a running camera by path and by handle. */
#include "lot.h"

static camrig_camera camera;

/* The body is a half-life into closing 8 metres. */
static void open_in_mid_move(void) {
    open_lot();
    camera = test_camera(world, "chase",
                         "{'target': 'hero', 'body': {'type': 'follow', 'damping': 'exponential', 'halflife': 0.5},"
                         " 'additives': ['tug_body', {'type': 'perlin_noise', 'amplitude_gain': 0}]}");
    run(FRAME);
    test_set(world, camera.id, "body.offset", "[8, 0, 0]");
    run(0.5);
}

TestSuite(edits, .init = open_in_mid_move, .fini = close_lot);

static void check_move_goes_on(void) {
    run(0.5);
    assert_near(shown().position.x, 6, 1e-9);
}

Test(edits, items_are_inserted_and_removed_and_the_other_stages_keep_their_state) {
    assert_ok(world, camrig_insert(world, camera.id, "additives[0]", &(camrig_value){CAMRIG_TEXT("collision")}, NULL));
    assert_ok(world, camrig_insert(world, camera.id, "additives[3]", &(camrig_value){CAMRIG_TEXT("tug_aim")}, NULL));
    assert_ok(world, camrig_remove(world, camera.id, "additives[1]"));
    assert_near(number_at(camera.id, "additives"), 3, 0);
    assert_near(number_at(camera.id, "additives[0].inner_radius"), 0.15, 0);
    assert_near(number_at(camera.id, "additives[1].amplitude_gain"), 0, 0);
    check_move_goes_on();
}

Test(edits, writing_back_what_was_read_keeps_the_state_and_is_no_cut) {
    camrig_edit_options options = camrig_default_edit_options(world);
    options.omit_defaults = true;
    camrig_value *fields = camrig_get(world, camera.id, "", &options);
    cr_assert_eq(fields->count, 3);
    assert_ok(world, camrig_set(world, camera.id, "", fields, NULL));
    camrig_free_value(world, fields);
    test_steps(world, 1, 0);
    cr_assert(!shown().cut);
    check_move_goes_on();
}

Test(edits, a_stage_of_another_type_starts_settled_with_a_cut) {
    test_set(world, camera.id, "body", "{'type': 'orbit', 'pitch': 0}");
    run(FRAME);
    cr_assert(shown().cut);
    assert_near_vec3(shown().position, camrig_v3(0, -5, 0), 1e-9);
    test_set(world, camera.id, "body", "null");
    run(FRAME);
    cr_assert(shown().cut && shown().position.y == 0);
}

Test(edits, a_write_that_fails_names_its_place_and_changes_nothing) {
    const struct {
        const char *path, *json;
        camrig_result code;
        const char *place;
    } cases[] = {
        {"body.halflife", "-1", CAMRIG_INVALID, "body.halflife"},
        {"lens.near", "2000", CAMRIG_INVALID, "lens.far"},
        {"body", "'look_at'", CAMRIG_INVALID, "body.type"},
        {"body", "{'halflife': 1}", CAMRIG_INVALID, "body"},
        {"body.type", "'orbit'", CAMRIG_INVALID, "body.type"},
        {"aim.halflife", "1", CAMRIG_INVALID, "aim"},
        {"additives[0]", "null", CAMRIG_INVALID, "additives[0]"},
        {"additives[2].enabled", "true", CAMRIG_INVALID, "additives"},
        {"additives[+]", "{'type': 'collision', 'mask': 0.5}", CAMRIG_INVALID, "additives[2].mask"},
        {"additives[1].profile.x[+]", "{'octaves': 1000}", CAMRIG_INVALID, "additives[1].profile.x[0].octaves"},
        {"", "{'body': 'orbit', 'additives': ['collision', {'type': 'perlin_noise', 'profile': 'no'}]}", CAMRIG_UNKNOWN,
         "additives[1].profile"},
    };
    test_set(world, camera.id, "additives[1].profile", "{}");
    camrig_value *before = camrig_get(world, camera.id, "", NULL);
    for (size_t i = 0; i < CAMRIG_COUNT(cases); i++) {
        size_t bytes = memory.bytes;
        assert_fails(test_try_set(world, camera.id, cases[i].path, "%s", cases[i].json), cases[i].code, cases[i].place);
        cr_assert_eq(memory.bytes, bytes);
        camrig_value *after = camrig_get(world, camera.id, "", NULL);
        cr_assert(camrig_same_value(before, after));
        camrig_free_value(world, after);
    }
    camrig_free_value(world, before);
    check_move_goes_on();
}

Test(edits, a_write_without_memory_changes_nothing) {
    const char *const writes[][2] = {{"additives[+]", "{'type': 'tug_aim', 'channels': ['a']}"},
                                     {"additives[1].profile.x[+]", "{'amplitude': 1}"},
                                     {"aim", "'look_at'"},
                                     {"scope", "'each_view'"}};
    camrig_set_view_count(world, 2);
    for (size_t i = 0; i < CAMRIG_COUNT(writes); i++) {
        camrig_value *before = camrig_get(world, camera.id, "", NULL);
        bool failed = true;
        for (size_t nth = 1; failed; nth++) {
            test_fail_allocation(&memory, nth);
            camrig_result result = test_try_set(world, camera.id, writes[i][0], "%s", writes[i][1]);
            failed = test_allocation_failed(&memory);
            camrig_value *after = camrig_get(world, camera.id, "", NULL);
            cr_assert(result == (failed ? CAMRIG_NO_MEMORY : CAMRIG_OK) && camrig_same_value(before, after) == failed);
            camrig_free_value(world, after);
            test_steps(world, 1, 0);
        }
        camrig_free_value(world, before);
    }
    check_move_goes_on();
}

Test(edits, lists_refuse_places_and_counts_that_they_cannot_have) {
    const camrig_value stage = {CAMRIG_TEXT("tug_aim")};
    assert_fails(camrig_insert(world, camera.id, "additives[3]", &stage, NULL), CAMRIG_INVALID, "additives");
    assert_fails(camrig_insert(world, camera.id, "additives", &stage, NULL), CAMRIG_INVALID, "additives");
    assert_fails(camrig_remove(world, camera.id, "additives[2]"), CAMRIG_INVALID, "additives");
    assert_fails(camrig_remove(world, camera.id, "additives[+]"), CAMRIG_INVALID, "additives");
    assert_fails(camrig_remove(world, camera.id, ""), CAMRIG_INVALID, "");
    for (int i = 2; i < CAMRIG_MAX_ADDITIVES; i++) {
        assert_ok(world, camrig_set(world, camera.id, "additives[+]", &stage, NULL));
    }
    assert_fails(camrig_set(world, camera.id, "additives[+]", &stage, NULL), CAMRIG_LIMIT, "additives");
    check_move_goes_on();
}

Test(edits, typed_calls_read_what_they_wrote) {
    camrig_vec3 vector;
    assert_ok(world, camrig_set_bool(world, camera.id, "always_update", true));
    assert_ok(world, camrig_set_text(world, camera.id, "scope", "shared"));
    assert_ok(world, camrig_get_vector(world, camera.id, "body.offset", &vector));
    cr_assert(number_at(camera.id, "always_update") == 1 && number_at(camera.id, "scope") == 2 && vector.x == 8);
    assert_fails(camrig_get_number(world, camera.id, "lens", &vector.x), CAMRIG_INVALID, "lens");
    assert_fails(camrig_get_vector(world, camera.id, "yaw", &vector), CAMRIG_INVALID, "yaw");
    assert_fails(camrig_get_vector(world, camera.id, "jaw", &vector), CAMRIG_UNKNOWN, "jaw");
    assert_fails(camrig_get_number(world, (camrig_id){0, 0}, "yaw", &vector.x), CAMRIG_STALE, "object");
    assert_fails(camrig_set_text(world, camera.id, "scope", NULL), CAMRIG_INVALID, "value");
    assert_fails(camrig_set(world, camera.id, "yaw", &(camrig_value){CAMRIG_NUMBER(1)}, &(camrig_edit_options){0}),
                 CAMRIG_INVALID, "options");
}

Test(edits, a_handle_writes_without_allocating_until_its_path_leads_elsewhere) {
    const camrig_value half = {CAMRIG_NUMBER(0.5)};
    camrig_handle strength;
    camrig_handle whole;
    assert_fails(camrig_resolve(world, camera.id, "strength", &strength), CAMRIG_UNKNOWN, "strength");
    assert_ok(world, camrig_resolve(world, camera.id, "additives[0].strength", &strength));
    assert_ok(world, camrig_resolve(world, camera.id, "", &whole));
    size_t calls = memory.calls;
    assert_ok(world, camrig_set_by_handle(world, &strength, &half));
    cr_assert(memory.calls == calls && number_at(camera.id, "additives[0].strength") == 0.5);
    assert_fails(camrig_set_by_handle(world, &strength, &(camrig_value){CAMRIG_NUMBER(NAN)}), CAMRIG_INVALID,
                 "additives[0].strength");
    camrig_remove(world, camera.id, "additives[0]");
    assert_fails(camrig_set_by_handle(world, &strength, &half), CAMRIG_STALE, "handle");
    assert_ok(world, camrig_set_by_handle(world, &whole, &(camrig_value){.kind = CAMRIG_VALUE_MAP}));
    assert_fails(camrig_set_by_handle(world, &strength, &half), CAMRIG_STALE, "handle");
    camrig_destroy(world, camera.id);
    assert_fails(camrig_set_by_handle(world, &strength, &half), CAMRIG_STALE, "object");
}
