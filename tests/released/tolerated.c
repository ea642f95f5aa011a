/* Files that 0.1.0 took, though a call may no longer write what they hold. */
#include "cli/scene_file.h"
#include "support.h"

#include <camrig/files.h>
#include <stdio.h>

#define TOLERATED CAMRIG_SOURCE_DIR "/tests/released/0.1.0/tolerated/"

Test(tolerated, scenes_end_where_they_did) {
    /* As 0.1.0 ran them. A half-height of 0 is a perspective lens. */
    static const struct {
        const char *name;
        double y, fov, half_height;
    } ends[] = {
        {"both_written", -12, 60, 0},
        {"max_under_default_min", -20, 8, 0},
        {"min_over_default_max", -20, 60, 500},
        {"hold_size", -20, 90, 0},
        {"override", -6, 45, 0},
        {"override_raises_the_max", -25, 60, 0},
        {"action_writes_a_stage", -12, 60, 0},
        {"action_writes_min_first", -20, 100, 0},
        {"action_restores_the_max", -10, 45, 0},
        {"action_replaces_a_lowered_min", -12, 60, 0},
        {"centimetres", -2500, 60, 0},
        {"action_names_another_view", -3, 60, 0},
    };
    for (size_t i = 0; i < CAMRIG_COUNT(ends); i++) {
        char path[512];
        cli_scene file;
        camrig_error error;
        (void)snprintf(path, sizeof path, TOLERATED "%s.json", ends[i].name);
        cr_assert_eq(cli_open_scene(path, &file, &error), CAMRIG_OK, "%s: %s: %s", path, error.place, error.cause);
        while (sim_has_next_frame(file.scene, 60)) {
            cr_assert_eq(sim_step_at_rate(file.scene, 60, &error), CAMRIG_OK, "%s: %s", path, error.cause);
        }
        camrig_view view = camrig_get_view(file.scene->world, 0);
        double half_height = view.lens.orthographic ? view.lens.half_height : 0;
        double miss = fabs(view.position.y - ends[i].y) + fabs(view.lens.fov - ends[i].fov) +
                      fabs(half_height - ends[i].half_height);
        cr_assert_lt(miss, 1e-3, "%s", path);
        cli_close_scene(&file);
    }
}

Test(tolerated, a_rig_loads_and_reloads_but_calls_still_refuse) {
    camrig_world *world = camrig_create_world(NULL);
    camrig_camera camera = camrig_load_rig_file(world, NULL, TOLERATED "crossed.camrig", NULL);
    assert_ok(world, camrig_reload_rig_file(world, camera, TOLERATED "crossed.camrig", NULL));
    double least = 0;
    assert_ok(world, camrig_get_number(world, camera.id, "additives[0].min_distance", &least));
    assert_near(least, 12, 0);
    assert_ok(world, camrig_set_number(world, camera.id, "additives[0].fill", 0.5));
    cr_assert_eq(camrig_set_number(world, camera.id, "additives[0].min_distance", 30), CAMRIG_INVALID);
    camrig_value *changes = test_json("{'additives[0].max_distance': 5}");
    cr_assert_eq(camrig_override(world, camera.id, changes, NULL, NULL), CAMRIG_INVALID);
    camrig_free_json(changes);
    camrig_destroy_world(world);
}

Test(tolerated, a_stored_value_out_of_range_is_still_refused) {
    camrig_world *world = camrig_create_world(NULL);
    camrig_camera camera = test_camera(world, "camera", "{'additives': ['hold_size']}");
    camrig_edit_options options = {.axes = camrig_default_axes(), .stored = true};
    cr_assert_eq(camrig_set(world, camera.id, "additives[0].max_fov", &(camrig_value){CAMRIG_NUMBER(0.5)}, &options),
                 CAMRIG_INVALID);
    cr_assert_str_eq(camrig_get_error(world).place, "additives[0].max_fov");
    double least = 0;
    assert_ok(world, camrig_get_number(world, camera.id, "additives[0].min_fov", &least));
    assert_near(least, 3, 0);
    camrig_destroy_world(world);
}

Test(tolerated, a_call_replaces_the_min_that_was_stored) {
    camrig_world *world = camrig_create_world(NULL);
    camrig_camera camera = test_camera(world, "camera", "{'additives': ['hold_size']}");
    camrig_edit_options stored = {.axes = camrig_default_axes(), .stored = true};
    assert_ok(world, camrig_set(world, camera.id, "additives[0].min_fov", &(camrig_value){CAMRIG_NUMBER(60)}, &stored));
    assert_ok(world, camrig_set(world, camera.id, "additives[0].max_fov", &(camrig_value){CAMRIG_NUMBER(30)}, &stored));
    assert_ok(world, camrig_set_number(world, camera.id, "additives[0].min_fov", 20));
    assert_ok(world, camrig_set_number(world, camera.id, "additives[0].max_fov", 20));
    assert_ok(world, camrig_set(world, camera.id, "additives[0].max_fov", &(camrig_value){CAMRIG_NUMBER(99)}, &stored));
    double least = 0;
    assert_ok(world, camrig_get_number(world, camera.id, "additives[0].min_fov", &least));
    assert_near(least, 20, 0);
    camrig_destroy_world(world);
}
