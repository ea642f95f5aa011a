/* Input that is past a limit of docs/limits.md, or goes round in a circle, is refused with the reason. */
#include "program.h"

#include <stdio.h>
#include <unistd.h>

TestSuite(limits, .init = test_enter_folder, .fini = test_leave_folder, .timeout = 60);

static outcome run_scene(const char *keys) {
    char text[512];
    snprintf(text, sizeof text, "{'format': 1, %s}", keys);
    test_write_json("scene.json", text);
    return camrig("run", "scene.json");
}

/* It is all a hole, so it takes no room. */
static void write_large(const char *path, long megabytes) {
    test_write(path, "");
    cr_assert_eq(truncate(path, (megabytes << 20) + 1), 0);
}

static void assert_unread(outcome result, const char *part) {
    assert_refused(result, part);
    assert_at_most((double)result.peak_kilobytes, 256 << 10);
}

Test(limits, a_file_that_is_too_large_is_not_read) {
    write_large("large.json", 64);
    write_large("large.csv", 512);
    write_large("large.obj", 1024);
    write_large("large.glb", 1024);
    write_large("large.camrec", 2048);
    assert_unread(camrig("run", "large.json"), "limit of 64 MB");
    assert_unread(camrig("replay", "large.camrec"), "limit of 2047 MB");
    assert_unread(run_scene("'duration': 1, 'entities': [{'name': 'a', 'track': 'large.csv'}]"), "limit of 512 MB");
    assert_unread(run_scene("'duration': 1, 'level': {'file': 'large.obj'}"), "limit of 1024 MB");
    assert_unread(run_scene("'duration': 1, 'level': {'file': 'large.glb'}"), "limit of 1024 MB");
}

Test(limits, a_run_that_is_too_long_does_not_start) {
    assert_refused(run_scene("'duration': 1000001"), "duration: 1000001 is out of range");
    test_write_json("scene.json", "{'format': 1, 'duration': 1001}");
    assert_refused(camrig("run", "scene.json", "--fps", "1000001"), "from 0.001 to 1000000");
    assert_refused(camrig("run", "scene.json", "--fps", "1000000"), "limit of 1000000000 frames");
}

Test(limits, circles_of_parents_groups_and_files_are_refused) {
    assert_refused(run_scene("'duration': 1, 'entities': [{'name': 'a', 'parent': 'b'}, {'name': 'b', 'parent': 'a'}]"),
                   "its own ancestor");
    assert_refused(run_scene("'duration': 1, 'groups': [{'name': 'g', 'members': [{'entity': 'g'}]}]"),
                   "groups[0].members[0].entity");
    assert_refused(run_scene("'duration': 1, 'cameras': ['scene.json']"), "unknown key \"duration\"");
    test_write_json("self.camrig", "{'format': 1, 'body': {'type': 'dynamic_orbit', 'profile': 'self.camrig'}}");
    assert_refused(run_scene("'duration': 1, 'cameras': ['self.camrig']"), "unknown key \"body\"");
    cr_assert_eq(symlink("link.camrig", "link.camrig"), 0);
    assert_refused(run_scene("'duration': 1, 'cameras': ['link.camrig']"), "cannot open \"link.camrig\"");
}
