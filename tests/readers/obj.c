#include "levels.h"

#include <stdio.h>
#include <stdlib.h>

TestSuite(obj, .init = test_enter_folder, .fini = test_leave_folder);

#define VERTICES "v 0.5 0 0\nv 2.5 0 0\nv 0.5 3 0\n"

Test(obj, a_level_reads_the_same_however_it_was_typed) {
    static const char *const forms[] = {
        VERTICES "f 1 2 3",
        "\xEF\xBB\xBFv .5 0 0\r\n\tv +2.5 0. -0\r\n  V 5e-1 3E0 0\r\nF 1 2 3\r\n",
        "v 0,5 0 0\rv 2,5 0 0\rv 0,5 3 0\rf -3 -2 -1\r",
        "# from C:\\levels\\\nv 0.5 0 0 # 1 2\nmtllib C:\\art\\\nv 2.5 0 0#\\\nv 0.5 3 0\nf 1 2 3 # 4\n",
        "v 0.5 0 0 1 1 1 1\nv 2.5 0 0 1\nv 0.5 3 0 0 0 1\nvt 0.5\nvn 0 0 1\nf 1/1/1 2//1 3/1\n",
        "v 0.5 \\\n0 0\nv 2.5 0\\ \r\n 0\nv 0.5 3 0\nl 1 \\\n 2\nf 1 2 \\\n3\n",
        "f 1 2 3\nf 1 2\no wall\n" VERTICES "v 9 9 1.# Spare\n",
    };
    for (size_t i = 0; i < CAMRIG_COUNT(forms); i++) {
        test_write("a.obj", forms[i]);
        level_measures level = measure_level("a.obj");
        assert_near_vec3(level.facing, camrig_v3(0, 0, 3), 0);
        assert_near_vec3(level.low, camrig_v3(0.5, 0, 0), 0);
    }
}

Test(obj, a_refusal_names_its_line_and_its_cause) {
    static const char *const cases[][3] = {
        {"", "", "is empty"},
        {"\xFF\xFEv", "", "UTF-16"},
        {"version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "", "Git LFS"},
        {"Kaydara FBX Binary  ", "", "FBX"},
        {"; FBX 7.4.0 project file\n", "", "FBX"},
        {VERTICES, "", "no triangles"},
        {"v 0 0 0\n\nv 1 2\n", "line 3", "three numbers"},
        {"v 0 \\\n0 0\r\nv 1 nan 0\n", "line 3", "\"nan\" is not a number"},
        {"v 0 0 -1.#IND00\n", "line 1", "\"-1.#IND00\" is not a number"},
        {"v 1.#QNAN0 0 0\n", "line 1", "\"1.#QNAN0\" is not a number"},
        {"v 1,000.5 0 0\n", "line 1", "not a number"},
        {"v 1e60 0 0\n", "line 1", "too far out"},
        {"v0 0 0\n", "line 1", "no OBJ statement"},
        {"\xC2\xA0v 0 0 0\n", "line 1", "no OBJ statement"},
        {VERTICES "f 1 2\n3\n", "line 5", "no OBJ statement"},
        {VERTICES "f 1 2 4\n", "line 4", "the file has 3"},
        {VERTICES "12 junk\nf 1 2 4\n", "line 5", "the file has 3"},
        {"v0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n", "line 4", "line 1, \"v0\" starts no OBJ statement"},
        {VERTICES "f 0 1 2\n", "line 4", "counted from 1"},
        {"f -1 -2 -3\n" VERTICES, "line 1", "the lines above have 0"},
        {VERTICES "f 1 2 3.5\n", "line 4", "not the number of a vertex"},
        {VERTICES "surf 0 1 0 1 1 2 3\n", "line 4", "free-form"},
    };
    for (size_t i = 0; i < CAMRIG_COUNT(cases); i++) {
        test_write("a.obj", cases[i][0]);
        camrig_error error = level_refusal("a.obj");
        assert_contains(error.cause, cases[i][2]);
        cr_assert_str_eq(error.place, cases[i][1], "%s", error.cause);
    }
    test_write_bytes("a.obj", "v\0 \0001\0", 6);
    assert_contains(level_refusal("a.obj").cause, "UTF-16");
}

Test(obj, a_suspect_line_in_a_level_that_0_1_0_took_is_only_a_warning) {
    static const char *const lines[] = {"surf 0 1 0 1 1 2 3\n", "--- walls\n", "\x1A"};
    for (size_t i = 0; i < CAMRIG_COUNT(lines); i++) {
        char text[128];
        (void)snprintf(text, sizeof text, VERTICES "f 1 2 3\n%s", lines[i]);
        test_write("a.obj", text);
        sim_mesh mesh;
        camrig_error error;
        cr_assert_eq(cli_read_mesh("a.obj", &mesh, &error), CAMRIG_OK, "%s", error.cause);
        cr_assert_eq(mesh.triangle_count, 1);
        cr_assert_str_eq(mesh.doubt.file, "a.obj");
        cr_assert_str_eq(mesh.doubt.place, "line 5");
        free(mesh.vertices);
        free(mesh.indices);
    }
}
