/* Framing and 2D, through scene files. */
#include "support.h"

#include "cli/scene_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void write_file(const char *path, const char *format, const char *part) {
    FILE *file = fopen(path, "w");
    cr_assert(file && fprintf(file, format, part) > 0 && fclose(file) == 0);
}

static camrig_result open_flat_scene(const char *axes, cli_scene *scene, camrig_error *error) {
    char folder[] = "/tmp/camrig-flat-XXXXXX";
    cr_assert(mkdtemp(folder) && chdir(folder) == 0);
    write_file("walk.csv", "%s", "t,x,y\n0,0,0\n1,400,100\n");
    write_file("scene.json",
               "{\"format\": 1, \"axes\": \"%s\", \"units_per_metre\": 16, \"duration\": 3,"
               " \"entities\": [{\"name\": \"hero\", \"track\": \"walk.csv\"}],"
               " \"cameras\": [{\"name\": \"plain\", \"target\": \"hero\", \"body\": \"follow\"}]}",
               axes);
    camrig_result result = cli_open_scene("scene.json", scene, error);
    cr_assert(unlink("walk.csv") == 0 && unlink("scene.json") == 0 && rmdir(folder) == 0);
    return result;
}

Test(plane, a_2d_scene_needs_no_third_axis) {
    cli_scene file;
    camrig_error error;
    cr_assert_eq(open_flat_scene("2d_y_down", &file, &error), CAMRIG_OK, "%s: %s", error.place, error.cause);
    for (size_t frames = sim_frame_count(file.scene, 30); frames > 0; frames--) {
        cr_assert_eq(sim_step_at_rate(file.scene, 30, &error), CAMRIG_OK);
    }
    camrig_view_2d view = camrig_get_view_2d(file.scene->world, 0);
    assert_near_vec3(camrig_xy(view.centre.x, view.centre.y), camrig_xy(400, 100), 1e-6);
    assert_near(view.size.y, 160, 1e-9);
    cli_close_scene(&file);
}

Test(plane, a_3d_scene_refuses_a_track_without_z) {
    cli_scene file;
    camrig_error error;
    cr_assert_eq(open_flat_scene("y_up", &file, &error), CAMRIG_INVALID);
    assert_contains(error.place, "entities[0].track");
    assert_contains(error.cause, "column z");
    cli_close_scene(&file);
}

Test(group_fit, the_group_preset_never_loses_a_member) {
    cli_scene file;
    camrig_error error;
    cr_assert_eq(cli_open_scene(CAMRIG_SOURCE_DIR "/scenes/group.json", &file, &error), CAMRIG_OK);
    sim_scene *scene = file.scene;
    for (size_t frames = sim_frame_count(scene, 30); frames > 0; frames--) {
        cr_assert_eq(sim_step_at_rate(scene, 30, &error), CAMRIG_OK);
        /* The last one leaves the party at 8 s. */
        for (size_t i = 0; i < scene->track_count - (scene->time > 8); i++) {
            camrig_pose pose;
            assert_ok(scene->world, camrig_get_entity_pose(scene->world, scene->tracks[i].entity, &pose));
            camrig_screen_point seen = camrig_world_to_screen(scene->world, 0, pose.position);
            assert_between(seen.x, 0.1, 0.9);
            assert_between(seen.y, 0.1, 0.9);
        }
    }
    cli_close_scene(&file);
}
