/* What must hold for each registered body and aim, with its defaults. */
#include "rig.h"

#include <string.h>

static rig make_with(const camrig_stage_type *type) {
    return type->phase == CAMRIG_PHASE_BODY
               ? rig_make("{'body': '%s', 'aim': {'type': 'look_at', 'offset': [0, 3, 1]}}", type->name)
               : rig_make("{'body': {'type': 'follow', 'offset': [1, -5, 2]}, 'aim': '%s'}", type->name);
}

static void for_each_type(void (*check)(const camrig_stage_type *type)) {
    camrig_world *world = camrig_create_world(NULL);
    int checked = 0;
    for (size_t i = 0; camrig_stage_type_at(world, i); i++) {
        const camrig_stage_type *type = camrig_stage_type_at(world, i);
        if (type->phase == CAMRIG_PHASE_BODY || type->phase == CAMRIG_PHASE_AIM) {
            check(type);
            checked++;
        }
    }
    cr_assert_geq(checked, 13);
    camrig_destroy_world(world);
}

static void assert_same_view(const char *name, camrig_view a, camrig_view b, double tolerance) {
    cr_assert(camrig_distance(a.position, b.position) <= tolerance, "%s is %g m off", name,
              camrig_distance(a.position, b.position));
    cr_assert(camrig_degrees_between(a.rotation, b.rotation) <= fmax(tolerance, 1e-12), "%s is %g degrees off", name,
              camrig_degrees_between(a.rotation, b.rotation));
}

enum { SNAP_BEFORE, SNAP_AFTER, TELEPORT, WAYS };

static void check_teleport(const camrig_stage_type *type) {
    /* A cutscene plays on through a teleport. */
    if (strcmp(type->name, "keyed") == 0) {
        return;
    }
    camrig_pose far = facing(camrig_v3(1000, 0, 0), 40, 0, 0);
    for (int way = 0; way < WAYS; way++) {
        rig used = make_with(type);
        rig fresh = make_with(type);
        rig_run(&used, path_circle, 2, 60);
        if (way == SNAP_BEFORE) {
            assert_ok(used.world, camrig_snap(used.world, used.camera));
        }
        assert_ok(used.world, (way == TELEPORT ? camrig_teleport_entity : camrig_set_entity_pose)(
                                  used.world, used.hero, far.position, far.rotation));
        if (way == SNAP_AFTER) {
            assert_ok(used.world, camrig_snap(used.world, used.camera));
        }
        assert_same_view(type->name, rig_step(&used, TICK), rig_step_to(&fresh, far, TICK), 1e-9);
        cr_assert(rig_view(&used).cut, "%s flags no cut", type->name);
        assert_same_view(type->name, rig_run(&used, NULL, 0.5, 60), rig_run(&fresh, NULL, 0.5, 60), 1e-9);
        rig_end(&used);
        rig_end(&fresh);
    }
}

Test(every_body, t6_a_teleport_equals_a_fresh_start) { for_each_type(check_teleport); }

static void check_pause(const camrig_stage_type *type) {
    rig paused = make_with(type);
    rig running = make_with(type);
    camrig_set_stick(paused.world, paused.camera, 0.5, 0.25);
    camrig_set_stick(running.world, running.camera, 0.5, 0.25);
    for (int round = 0; round < 5; round++) {
        assert_same_view(type->name, rig_run(&paused, path_circle, 0.3, 60), rig_run(&running, path_circle, 0.3, 60),
                         0);
        test_steps(paused.world, 20, 0);
        assert_same_view(type->name, rig_view(&paused), rig_view(&running), 0);
    }
    rig_end(&paused);
    rig_end(&running);
}

Test(every_body, steps_of_no_length_change_nothing) { for_each_type(check_pause); }

/* Games write fields every frame. One that changes nothing must not disturb the motion. */
static void check_rewrite(const camrig_stage_type *type) {
    rig written = make_with(type);
    rig left = make_with(type);
    const char *path = type->phase == CAMRIG_PHASE_BODY ? "body.offset_relative" : "aim.offset_relative";
    for (int frame = 0; frame < 120; frame++) {
        assert_ok(written.world, camrig_set_bool(written.world, written.camera.id, path, false));
        assert_same_view(type->name, rig_run(&written, path_circle, TICK, 60), rig_run(&left, path_circle, TICK, 60),
                         1e-6);
    }
    rig_end(&written);
    rig_end(&left);
}

Test(every_body, writing_the_same_value_changes_nothing) { for_each_type(check_rewrite); }

/* A twin is moved in mid-run, with the stick held, and its hero goes on along the moved path. */
static void check_moved(rig moved, rig plain, const char *name, bool warp) {
    camrig_pose by = warp ? facing(camrig_v3(-4096, 0, 0), 90, 30, 0) : at(-4096, 0, 0);
    rig *both[] = {&moved, &plain};
    for (int i = 0; i < 2; i++) {
        camrig_set_stick(both[i]->world, both[i]->camera, 0.3, 0.1);
        camrig_set_move(both[i]->world, both[i]->camera, 0, 1, 0);
        rig_run(both[i], path_circle, 1, 60);
    }
    assert_ok(moved.world,
              warp ? camrig_warp(moved.world, moved.hero.id, by) : camrig_shift_origin(moved.world, by.position));
    for (int frame = 0; frame < 60; frame++) {
        camrig_view expected = rig_run(&plain, path_circle, TICK, 60);
        expected.position = camrig_transform(by, expected.position);
        expected.rotation = camrig_multiply(by.rotation, expected.rotation);
        assert_same_view(name, rig_step_to(&moved, camrig_compose(by, path_circle(plain.time)), TICK), expected, 1e-6);
    }
    rig_end(&moved);
    rig_end(&plain);
}

static void check_shift_and_warp(const camrig_stage_type *type) {
    check_moved(make_with(type), make_with(type), type->name, false);
    /* A mix with no cameras leaves the authored position, which a warp does not move. */
    if (!type->anchored && strcmp(type->name, "mix") != 0) {
        check_moved(make_with(type), make_with(type), type->name, true);
    }
}

Test(every_body, goes_along_with_an_origin_shift_and_a_warp) { for_each_type(check_shift_and_warp); }

Test(every_body, so_does_a_rig_that_turns_its_frame) {
    const char *json =
        "{'body': {'type': 'follow', 'offset': [0, -5, 2], 'axis_damping': [1, 2, 3]}, 'aim': 'look_at', "
        "'additives': [{'type': 'up_direction', 'direction': [0, 1, 2]}, {'type': 'align', 'to': %d}]}";
    for (int to = 0; to < 4; to++) {
        check_moved(rig_make(json, to), rig_make(json, to), "align", true);
    }
}
