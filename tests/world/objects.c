/* Worlds, ids and names. */
#include "lot.h"

#include <stdio.h>
#include <string.h>

TestSuite(objects, LOT_FIXTURE);

Test(objects, a_world_with_a_bad_definition_is_not_made) {
    camrig_world_def defs[7];
    for (size_t i = 0; i < CAMRIG_COUNT(defs); i++) {
        defs[i] = camrig_default_world_def();
    }
    defs[0].axes.convention = CAMRIG_CONVENTION_COUNT;
    defs[1].axes.units_per_metre = NAN;
    defs[2].axes.units_per_metre = 1e9;
    defs[3].allocator.allocate = NULL;
    defs[4].allocator.release = NULL;
    defs[5].event_capacity = 15;
    defs[6].event_capacity = SIZE_MAX;
    for (size_t i = 0; i < CAMRIG_COUNT(defs); i++) {
        cr_assert_null(camrig_create_world(&defs[i]));
    }
    camrig_destroy_world(NULL);
}

Test(objects, a_world_that_runs_out_of_memory_as_it_starts_leaves_nothing) {
    for (size_t nth = 1;; nth++) {
        test_memory own = {.fail_at = nth};
        camrig_world_def def = camrig_default_world_def();
        def.allocator = test_allocator(&own);
        camrig_world *made = camrig_create_world(&def);
        bool failed = test_allocation_failed(&own);
        cr_assert_eq(made == NULL, failed);
        camrig_destroy_world(made);
        cr_assert_eq(own.blocks, 0);
        if (!failed) {
            break;
        }
    }
}

Test(objects, time_adds_up_and_bad_steps_are_refused) {
    assert_ok(world, camrig_set_time(world, 10));
    assert_ok(world, camrig_step_clocks(world, 0.5, 2));
    assert_fails(camrig_step(world, -1), CAMRIG_INVALID, "dt");
    assert_fails(camrig_step(world, NAN), CAMRIG_INVALID, "dt");
    assert_fails(camrig_step(world, INFINITY), CAMRIG_INVALID, "dt");
    assert_fails(camrig_step_clocks(world, NAN, 0), CAMRIG_INVALID, "game_dt");
    assert_fails(camrig_step_clocks(world, 0, -1), CAMRIG_INVALID, "real_dt");
    assert_fails(camrig_set_time(world, NAN), CAMRIG_INVALID, "time");
    assert_near(camrig_get_time(world), 10.5, 0);
}

Test(objects, a_stale_id_stays_stale_when_its_place_is_used_again) {
    camrig_entity gone = hero;
    assert_ok(world, camrig_destroy(world, gone.id));
    hero = camrig_create_entity(world, "hero");
    cr_assert_eq(hero.id.index, gone.id.index);
    cr_assert(!camrig_name_of(world, gone.id) && camrig_kind_of(world, gone.id) == CAMRIG_OBJECT_NONE);
    assert_fails(camrig_destroy(world, gone.id), CAMRIG_STALE, "object");
    assert_fails(camrig_set_target(world, camrig_create_camera(world, NULL), gone.id, false), CAMRIG_STALE, "target");
}

static void check_entity_calls(camrig_entity entity, camrig_result code) {
    const camrig_vec3 zero = {0, 0, 0};
    cr_assert_eq(camrig_set_entity_pose(world, entity, zero, camrig_identity()), code);
    cr_assert_eq(camrig_set_entity_position(world, entity, zero), code);
    cr_assert_eq(camrig_push_entity_sample(world, entity, 0, zero, camrig_identity()), code);
    cr_assert_eq(camrig_teleport_entity(world, entity, zero, camrig_identity()), code);
    cr_assert_eq(camrig_set_entity_velocity(world, entity, &zero), code);
    cr_assert_eq(camrig_report_overlap(world, entity, hero, true), code);
    cr_assert_eq(camrig_set_member(world, (camrig_group){entity.id}, hero, 1, 0), code);
    cr_assert_eq(camrig_remove_member(world, (camrig_group){entity.id}, hero), code);
}

/* Even those that would change nothing. */
static void check_camera_calls(camrig_camera camera, camrig_result code) {
    cr_assert_eq(camrig_set_target(world, camera, hero.id, true), code);
    cr_assert_eq(camrig_set_priority(world, camera, 0), code);
    cr_assert_eq(camrig_set_enabled(world, camera, true), code);
    cr_assert_eq(camrig_set_ignored(world, camera, NULL, 0), code);
    cr_assert_eq(camrig_snap(world, camera), code);
    cr_assert_eq(camrig_set_stick(world, camera, 0, 0), code);
    cr_assert_eq(camrig_set_move(world, camera, 0, 0, 0), code);
    cr_assert_eq(camrig_add_mouse(world, camera, 0, 0), code);
    cr_assert_eq(camrig_add_zoom(world, camera, 0), code);
    cr_assert_eq(camrig_reset_input(world, camera), code);
    cr_assert_eq(camrig_set_orbit(world, camera, (camrig_orbit){0, 0, 1}), code);
    cr_assert_eq(camrig_set_frame(world, camera, camrig_identity()), code);
    cr_assert_eq(camrig_trigger_impulse(world, camera, 1), code);
    cr_assert_eq(camrig_set_influence(world, camera, "x", 1), code);
}

Test(objects, every_call_refuses_an_id_that_is_zero_wild_or_of_another_kind) {
    const camrig_id ids[] = {{0, 0}, {UINT32_MAX, 1}, {hero.id.index, 99}, camrig_settings(world)};
    for (size_t i = 0; i < CAMRIG_COUNT(ids); i++) {
        camrig_camera camera = camrig_as_camera(ids[i]);
        camrig_camera_state state;
        camrig_orbit orbit;
        check_entity_calls((camrig_entity){ids[i]}, CAMRIG_STALE);
        check_camera_calls(camera, CAMRIG_STALE);
        cr_assert_eq(camrig_get_entity_pose(world, (camrig_entity){ids[i]}, &state.final), CAMRIG_STALE);
        cr_assert_eq(camrig_get_camera(world, camera, &state), CAMRIG_STALE);
        cr_assert_eq(camrig_get_camera_pose(world, camera, &state.final), CAMRIG_STALE);
        cr_assert_eq(camrig_get_orbit(world, camera, &orbit), CAMRIG_STALE);
        cr_assert_null(camrig_get_stage_state(world, ids[i], 0, "body"));
        cr_assert(!camrig_profile_data(world, (camrig_profile){ids[i]}) &&
                  !camrig_profile_type_of(world, (camrig_profile){ids[i]}));
    }
}

Test(objects, every_camera_call_refuses_a_view_that_does_not_exist) {
    camrig_camera camera = test_camera(world, NULL, "{'target': 'hero'}");
    check_camera_calls(camrig_in_view(camera, 1), CAMRIG_INVALID);
    check_camera_calls(camrig_in_view(camera, -1), CAMRIG_INVALID);
}

static int meddlings;

static void meddle(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const camrig_impulse impulse = camrig_default_impulse();
    const camrig_mesh mesh = camrig_default_mesh();
    check_entity_calls(hero, CAMRIG_BUSY);
    check_camera_calls(camrig_as_camera(context->camera), CAMRIG_BUSY);
    const camrig_result results[] = {
        camrig_step(world, 0),
        camrig_step_clocks(world, 0, 0),
        camrig_set_time(world, 0),
        camrig_destroy(world, hero.id),
        camrig_set_number(world, context->camera, "yaw", 1),
        camrig_remove(world, context->camera, "additives[0]"),
        camrig_set_view_count(world, 2),
        camrig_release(world, 0),
        camrig_register_stage(world, stage->type),
        camrig_emit_impulse(world, &impulse),
        camrig_set_physics(world, NULL),
        camrig_remove_collider(world, 1),
        camrig_shift_origin(world, shot->position),
        camrig_read_struct(world, &stage->type->params, NULL, NULL, shot),
        created(camrig_create_entity(world, NULL).id),
        created(camrig_create_profile(world, "blend", NULL, NULL, NULL).id),
    };
    for (size_t i = 0; i < CAMRIG_COUNT(results); i++) {
        cr_assert_eq(results[i], CAMRIG_BUSY, "call %zu", i);
    }
    cr_assert(!camrig_add_box(world, shot->position, camrig_v3(1, 1, 1), 1) && !camrig_add_mesh(world, &mesh));
    meddlings++;
}

Test(objects, calls_from_inside_a_step_are_refused) {
    static const camrig_stage_type meddler = {"meddler", .phase = CAMRIG_PHASE_PULL, .evaluate = meddle};
    assert_ok(world, camrig_register_stage(world, &meddler));
    test_camera(world, NULL, "{'target': 'hero', 'additives': ['meddler']}");
    run(2 * FRAME);
    cr_assert_eq(meddlings, 2);
}

Test(objects, names_are_unique_within_a_kind) {
    char longest[CAMRIG_NAME_SIZE + 1] = {0};
    assert_fails(created(camrig_create_entity(world, "hero").id), CAMRIG_INVALID, "name");
    assert_fails(created(camrig_create_group(world, "").id), CAMRIG_INVALID, "name");
    assert_fails(created(camrig_create_camera(world, memset(longest, 'x', CAMRIG_NAME_SIZE)).id), CAMRIG_LIMIT, "name");
    assert_ok(world, created(camrig_create_camera(world, longest + 1).id));
    camrig_group twin = camrig_create_group(world, "hero");
    cr_assert(camrig_same_id(camrig_find(world, CAMRIG_OBJECT_GROUP, "hero"), twin.id));
    cr_assert(!camrig_is_id(camrig_find(world, CAMRIG_OBJECT_GROUP, NULL)));
    assert_fails(test_try_set(world, camrig_view_id(world, 0), "target", "'hero'"), CAMRIG_INVALID, "target");
}

Test(objects, a_made_up_name_steps_aside_for_a_given_one) {
    char next[32];
    (void)snprintf(next, sizeof next, "entity#%u", hero.id.index + 2);
    camrig_create_entity(world, next);
    const char *made_up = camrig_name_of(world, camrig_create_entity(world, NULL).id);
    assert_contains(made_up, "entity#");
    cr_assert_str_neq(made_up, next);
}

Test(objects, many_come_and_go_and_keep_their_order_and_names) {
    enum { COUNT = 500 };
    camrig_id ids[COUNT];
    for (size_t i = 0; i < COUNT; i++) {
        ids[i] = camrig_create_group(world, NULL).id;
    }
    for (size_t i = 0; i < COUNT; i += 2) {
        assert_ok(world, camrig_destroy(world, ids[i]));
    }
    camrig_id id = {0, 0};
    for (size_t i = 1; i < COUNT; i += 2) {
        id = camrig_next(world, CAMRIG_OBJECT_GROUP, id);
        cr_assert(camrig_same_id(id, ids[i]));
        cr_assert(camrig_same_id(camrig_find(world, CAMRIG_OBJECT_GROUP, camrig_name_of(world, id)), id));
    }
    cr_assert(!camrig_is_id(camrig_next(world, CAMRIG_OBJECT_GROUP, id)));
    cr_assert(!camrig_is_id(camrig_next(world, CAMRIG_OBJECT_GROUP, ids[0])));
    cr_assert(!camrig_is_id(camrig_next(world, CAMRIG_OBJECT_KIND_COUNT, (camrig_id){0, 0})));
}

Test(objects, views_and_settings_cannot_be_destroyed) {
    assert_fails(camrig_destroy(world, camrig_settings(world)), CAMRIG_INVALID, "object");
    assert_fails(camrig_destroy(world, camrig_view_id(world, 0)), CAMRIG_INVALID, "object");
    cr_assert(camrig_object_table(CAMRIG_OBJECT_VIEW) && !camrig_object_table(CAMRIG_OBJECT_NONE));
}

Test(objects, a_step_allocates_nothing_with_every_preset_blends_and_events) {
    camrig_add_box(world, camrig_v3(-9, -3, -1), camrig_v3(9, -2, 9), 1);
    test_set(world, camrig_settings(world), "blends",
             "{'default': {'time': 0.2, 'inherit': true, 'shape': 'spherical'}}");
    test_set(world, hero.id, "tug_proxy", "true");
    test_entity(world, NULL, "{'position': [3, 0, 0], 'tug_volume': {'radius': 2}, 'tug_source': {}}");
    size_t events = 0;
    size_t presets = 0;
    for (; camrig_preset_at(presets); presets++) {
        camrig_camera camera = camrig_create_preset(world, camrig_preset_at(presets)->name, hero);
        test_set(world, camera.id, "additives[+]", "'impulse_noise'");
        size_t calls = memory.calls;
        for (size_t frame = 0; frame < 8 + 8 * (presets % 2); frame++) {
            camrig_set_entity_position(world, hero, camrig_v3((double)frame / 2, 0, 0));
            camrig_set_stick(world, camera, 1, 0);
            camrig_trigger_impulse(world, camera, 1);
            camrig_set_priority(world, camera, 1000 + camrig_get_time(world));
            run(FRAME);
            events += camrig_get_events(world).count;
        }
        cr_assert(camrig_same_id(shown().camera.id, camera.id));
        cr_assert_eq(memory.calls, calls, "%s", camrig_preset_at(presets)->name);
    }
    cr_assert(presets > 10 && events > 4 * presets);
}
