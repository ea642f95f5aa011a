#include "folder.h"
#include "support.h"

#include <camrig/files.h>

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static camrig_world *world;
static camrig_error error;

static void set_up(void) {
    test_enter_folder();
    world = camrig_create_world(NULL);
    cr_assert_eq(mkdir("rigs", 0700), 0);
    test_write_json("rigs/a.camrig",
                    "{'format': 1, 'additives': [{'type': 'perlin_noise', 'profile': 'hum.camnoiseprofile'}]}");
    test_write_json("rigs/hum.camnoiseprofile", "{'format': 1, 'x': [{'amplitude': 0.5}]}");
}

static void tear_down(void) {
    camrig_destroy_world(world);
    test_leave_folder();
}

TestSuite(files, .init = set_up, .fini = tear_down);

static camrig_camera load(const char *name, const char *path) {
    camrig_camera camera = camrig_load_rig_file(world, name, path, &error);
    cr_assert(camrig_is_id(camera.id), "%s: %s: %s", error.file, error.place, error.cause);
    return camera;
}

static double amplitude_of(camrig_camera camera) {
    double amplitude = NAN;
    assert_ok(world, camrig_get_number(world, camera.id, "additives[0].profile.x[0].amplitude", &amplitude));
    return amplitude;
}

Test(files, reloading_a_profile_changes_every_camera_however_its_path_was_spelt) {
    test_write_json(
        "b.camrig",
        "{'format': 1, 'additives': [{'type': 'perlin_noise', 'profile': '.\\\\rigs\\\\hum.camnoiseprofile'}]}");
    camrig_camera a = load("a", "rigs/a.camrig");
    camrig_camera b = load("b", "b.camrig");
    test_write_json("rigs/hum.camnoiseprofile", "{'format': 1, 'x': [{'amplitude': 2}]}");
    cr_assert(camrig_is_id(camrig_load_profile_file(world, "rigs/../rigs/hum.camnoiseprofile", &error).id));
    assert_near(amplitude_of(a), 2, 0);
    assert_near(amplitude_of(b), 2, 0);
}

Test(files, a_failed_reload_keeps_the_old_profile) {
    camrig_camera camera = load("a", "rigs/a.camrig");
    test_write_json("rigs/hum.camnoiseprofile", "{'format': 1, 'x': [{'amplitude': 2}], 'y': [{'octaves': 0}]}");
    cr_assert_not(camrig_is_id(camrig_load_profile_file(world, "rigs/hum.camnoiseprofile", &error).id));
    cr_assert_str_eq(error.place, "y[0].octaves");
    assert_near(amplitude_of(camera), 0.5, 0);
}

Test(files, a_fault_in_a_profile_names_that_file_and_loads_nothing) {
    test_write_json("rigs/hum.camnoiseprofile", "{'format': 1, 'x': [{'amplitud': 2}]}");
    cr_assert_not(camrig_is_id(camrig_load_rig_file(world, "a", "rigs/a.camrig", &error).id));
    assert_contains(error.file, "hum.camnoiseprofile");
    assert_contains(error.cause, "did you mean \"amplitude\"");
    cr_assert_not(camrig_is_id(camrig_next(world, CAMRIG_OBJECT_CAMERA, (camrig_id){0, 0})));
    cr_assert_not(camrig_is_id(camrig_next(world, CAMRIG_OBJECT_PROFILE, (camrig_id){0, 0})));
}

Test(files, files_that_lead_back_to_themselves_are_refused) {
    test_write_json("self.camrig", "{'format': 1, 'additives': [{'type': 'perlin_noise', 'profile': 'self.camrig'}]}");
    cr_assert_eq(symlink("loop.camrig", "loop.camrig"), 0);
    cr_assert_not(camrig_is_id(camrig_load_rig_file(world, NULL, "self.camrig", &error).id));
    cr_assert_not(camrig_is_id(camrig_load_rig_file(world, NULL, "loop.camrig", &error).id));
    cr_assert_eq(camrig_save_file(world, load("a", "rigs/a.camrig").id, "loop.camrig", &error), CAMRIG_IO);
}

Test(files, a_file_past_the_limit_is_refused) {
    test_write("big.camrig", "");
    cr_assert_eq(truncate("big.camrig", CAMRIG_MAX_JSON_BYTES + 1), 0);
    camrig_load_rig_file(world, NULL, "big.camrig", &error);
    cr_assert_eq(error.code, CAMRIG_LIMIT);
}

Test(files, saving_keeps_links_permissions_and_the_paths_of_profiles) {
    camrig_camera camera = load("a", "rigs/a.camrig");
    cr_assert(chmod("rigs/a.camrig", 0640) == 0 && symlink("rigs/a.camrig", "link.camrig") == 0);
    test_set(world, camera.id, "lens.fov", "45");
    cr_assert_eq(camrig_save_file(world, camera.id, "link.camrig", &error), CAMRIG_OK);
    struct stat status;
    cr_assert(stat("rigs/a.camrig", &status) == 0 && (status.st_mode & 0777) == 0640);
    assert_contains(test_read("rigs/a.camrig"), "\"fov\": 45");
    assert_contains(test_read("rigs/a.camrig"), "\"hum.camnoiseprofile\"");
    assert_near(amplitude_of(load("again", "rigs/a.camrig")), 0.5, 0);
}

Test(files, a_save_that_runs_out_of_space_keeps_the_old_file) {
    camrig_camera camera = load("a", "rigs/a.camrig");
    test_write("old.camrig", "old");
    struct rlimit before;
    cr_assert(getrlimit(RLIMIT_FSIZE, &before) == 0 && signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, before.rlim_max});
    camrig_result result = camrig_save_file(world, camera.id, "old.camrig", &error);
    setrlimit(RLIMIT_FSIZE, &before);
    cr_assert_eq(result, CAMRIG_IO);
    cr_assert_str_eq(test_read("old.camrig"), "old");
    cr_assert_eq(test_count_files(), 2);
}
