#include "program.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

TestSuite(commands, .init = set_up_scene, .fini = test_leave_folder);

Test(commands, help_has_examples) {
    cr_assert_str_eq(succeeded(camrig("--version")).out, "camrig " CAMRIG_VERSION "\n");
    assert_contains(succeeded(camrig("--help")).out, "Examples:\n  camrig run");
    assert_contains(succeeded(camrig("run", "--help")).out, "--min-clearance");
    assert_contains(succeeded(camrig("help", "check")).out, "Examples:\n  camrig check");
}

Test(commands, check_takes_every_kind_of_file_and_goes_on_after_a_fault) {
    test_write_json(
        "a.camrig",
        "{'format': 1, 'target': 'party', 'aim': {'type': 'look_at', 'target_mode': 'group', 'group': 'party'}}");
    test_write_json("a.camorbit", "{'format': 1, 'roundness': 0.2}");
    test_write_json("bad.camnoiseprofile", "{'format': 1, 'x': 3}");
    outcome result = camrig("check", "bad.camnoiseprofile", "scene.json", "a.camrig", "a.camorbit", "walk.csv");
    cr_assert_eq(result.status, 2);
    cr_assert_str_eq(result.out, "scene.json: valid\na.camrig: valid\na.camorbit: valid\nwalk.csv: valid\n");
    assert_contains(result.err, "bad.camnoiseprofile: x: expected a list");
}

Test(commands, a_warning_fails_only_a_strict_check) {
    test_write_json("a.json", "{'format': 1, 'duration': 1, 'cameras': [{'additives': ['tug_aim']}]}");
    assert_contains(succeeded(camrig("check", "a.json")).err,
                    "warning: a.json: cameras[0].additives[0]: this listener has no proxy");
    cr_assert_eq(camrig("check", "--strict", "a.json").status, 1);
}

Test(commands, stages_and_schema_come_from_the_tables) {
    assert_contains(succeeded(camrig("stages")).out, "follow");
    assert_contains(succeeded(camrig("stages", "follow")).out, "damping = spring  (spring or exponential)");
    assert_contains(succeeded(camrig("stages", "--json")).out, "\"actions\"");
    assert_contains(succeeded(camrig("schema")).out, "\"timeline\"");
    assert_contains(succeeded(camrig("schema", "orbit")).out, "\"roundness\"");
    assert_refused(camrig("stages", "folow"), "did you mean \"follow\"");
    assert_refused(camrig("schema", "rigs"), "did you mean \"rig\"");
}

Test(commands, the_reference_pages_are_not_stale) {
    cr_assert_eq(mkdir("pages", 0700), 0);
    succeeded(camrig("reference", "pages"));
    glob_t pages;
    cr_assert_eq(glob("pages/*.md", 0, NULL, &pages), 0);
    for (size_t i = 0; i < pages.gl_pathc; i++) {
        char kept[4096];
        (void)snprintf(kept, sizeof kept, "%s/docs/reference%s", CAMRIG_SOURCE_DIR, strchr(pages.gl_pathv[i], '/'));
        cr_expect(strcmp(test_read(pages.gl_pathv[i]), test_read(kept)) == 0, "%s is stale: run make reference", kept);
    }
    globfree(&pages);
}
