#include "program.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

TestSuite(replay, .init = set_up_scene, .fini = test_leave_folder);

static off_t record_scene(void) {
    struct stat status;
    succeeded(camrig("run", "scene.json", "--record", "bug.camrec", "--trace", "run.csv"));
    cr_assert(stat("bug.camrec", &status) == 0);
    return status.st_size;
}

Test(replay, it_gives_the_trace_and_the_events_of_the_run) {
    static const char *const scenes[] = {CAMRIG_SOURCE_DIR "/scenes/demo.json",
                                         CAMRIG_SOURCE_DIR "/scenes/choosing.json",
                                         CAMRIG_SOURCE_DIR "/scenes/pixel_art.json"};
    for (size_t i = 0; i < CAMRIG_COUNT(scenes); i++) {
        succeeded(camrig("run", scenes[i], "--record", "r", "--trace", "t1", "--events", "e1"));
        assert_contains(succeeded(camrig("replay", "r", "--trace", "t2", "--events", "e2")).out, "bit for bit");
        cr_assert(strcmp(test_read("t1"), test_read("t2")) == 0 && strcmp(test_read("e1"), test_read("e2")) == 0);
    }
}

Test(replay, migrated_writes_are_replayed) {
    static const char *const scenes[] = {CAMRIG_SOURCE_DIR "/tests/released/0.1.0/tolerated/centimetres.json",
                                         CAMRIG_SOURCE_DIR
                                         "/tests/released/0.1.0/tolerated/action_writes_a_stage.json"};
    for (size_t i = 0; i < CAMRIG_COUNT(scenes); i++) {
        succeeded(camrig("run", scenes[i], "--record", "r"));
        assert_contains(succeeded(camrig("replay", "r")).out, "bit for bit");
    }
}

Test(replay, a_cut_recording_gives_the_trace_up_to_the_cut) {
    cr_assert(truncate("bug.camrec", record_scene() - 900) == 0);
    outcome result = succeeded(camrig("replay", "bug.camrec", "--trace", "-"));
    assert_contains(result.err, "bug.camrec: step 5");
    assert_contains(result.err, "cut short");
    assert_between((double)strlen(result.out), 1000, (double)strlen(test_read("run.csv")) - 1);
    /* The last row's stamp may be lost, and its time then comes from a sum. */
    cr_assert(strncmp(result.out, test_read("run.csv"), strlen(result.out) - 100) == 0);
}

Test(replay, bad_input_leaves_the_old_outputs) {
    off_t size = record_scene();
    assert_refused(camrig("replay", "bug.camrec", "--trace", "bug.camrec"), "overwrite the recording");
    assert_refused(camrig("replay", "scene.json"), "scene.json: it is not a camrig recording");
    assert_refused(camrig("replay", "missing.camrec"), "missing.camrec");
    FILE *file = fopen("bug.camrec", "r+b");
    fseek(file, size - 500, SEEK_SET);
    fputs("damage", file);
    fclose(file);
    test_write("old.csv", "old");
    assert_refused(camrig("replay", "bug.camrec", "--trace", "old.csv"), "damaged");
    cr_assert_str_eq(test_read("old.csv"), "old");
}

static bool write_piece(void *file, const void *bytes, size_t size) { return fwrite(bytes, 1, size, file) == size; }

Test(replay, a_divergence_is_named_and_ends_the_trace) {
    camrig_world *world = camrig_create_world(NULL);
    camrig_profile profile = camrig_create_profile(world, "orbit", "ring", NULL, NULL);
    camrig_create_entity(world, "hero");
    test_camera(world, "c", "{'target': 'hero', 'body': {'type': 'dynamic_orbit', 'profile': 'ring'}}");
    FILE *file = fopen("bug.camrec", "wb");
    assert_ok(world, camrig_start_recording(world, (camrig_recorder){write_piece, file}));
    test_steps(world, 3, 0.5);
    /* As a stray write of the game's would. */
    camrig_orbit_profile *data = (camrig_orbit_profile *)camrig_profile_data(world, profile);
    data->mid.radius = data->below[0].radius = data->above[0].radius = 77;
    camrig_set_orbit(world, camrig_get_view(world, 0).camera, (camrig_orbit){0, 0, 1});
    test_steps(world, 3, 0.5);
    assert_ok(world, camrig_stop_recording(world));
    fclose(file);
    camrig_destroy_world(world);

    outcome result = camrig("replay", "bug.camrec", "--trace", "t.csv");
    cr_assert_eq(result.status, 1);
    assert_contains(result.err, "bug.camrec: step 4: the replay diverges");
    cr_assert(strstr(test_read("t.csv"), "\n2,0,c,") && !strstr(test_read("t.csv"), "\n2.5,"));
}
