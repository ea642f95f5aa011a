#include "levels.h"

#include <stdio.h>
#include <stdlib.h>

TestSuite(csv, .init = test_enter_folder, .fini = test_leave_folder);

static void read_text(const char *text, camrig_axes axes, sim_keys *keys, camrig_error *error) {
    reader_files files = cli_disk_files();
    test_write("track.csv", text);
    read_track(&files, "track.csv", &(sim_track_request){.axes = axes, .rest = {.pitch = 7}}, keys, error);
}

Test(csv, a_track_reads_the_same_however_it_was_saved) {
    static const char *const forms[] = {
        "t,x,y,z,yaw\n0,0,0,0,0\n1.5,2.25,-1,0,90\n",
        "\xEF\xBB\xBFT,X,Y,Z,Yaw\r\n0,0,0,0,0\r\n\r\n,,,,\r\n1.5,2.25,-1,0,90",
        "t,x,y,z,yaw\r0,0,0,0,0\r1.5,2.25,-1,0,90\r",
        "sep=;\nt;x;y;z;yaw;\n0;0;0;0;0;\n1,5;2,25;\u22121;0;90;\n",
        "Walk \"one\", take 2\n\nyaw\tx\ty\tz\ttime\n\t0\t0\t0\t0\n9E1\t2.25\t-1\t0\t1.5\n",
        "\"\",\"t\",\"x\",\"y\",\"z\",\"yaw\",\"note\"\n1, 0, 0, 0, 0, 0,\"a, b\nc\"\n2,\"1.5\",+2.25,-1,0,90\n",
        "t,x,y,z,yaw_degrees,raw,role,yaw_rate\n0,0,0,0,0,a,b,c\n1.5,2.25,-1,0,90,a,b,c\n",
        "Time (ms);X [m];Y [m];Z [m];Yaw (\u00B0)\n0;0;0;0;0\n1500;2,25;-1;0;90\n",
        "t,x_cm,Y (mm),Z (cm),yaw\n0,0,0,0,0\n1.5,225,-1000,0,90\n",
        "t,x,y,z,yawRad\n0,0,0,0,0\n1.5,2.25,-1,0,1.5707963267948966\n",
    };
    for (size_t i = 0; i < CAMRIG_COUNT(forms); i++) {
        sim_keys keys = {0};
        camrig_error error = {0};
        read_text(forms[i], camrig_default_axes(), &keys, &error);
        cr_assert(error.code == CAMRIG_OK && keys.count == 2, "%s: %s: %s", forms[i], error.place, error.cause);
        sim_key key = keys.items[1];
        cr_assert(key.t == 1.5 && key.yaw == 90 && key.pitch == 7 && keys.items[0].yaw == 0, "%s", forms[i]);
        assert_near_vec3(key.position, camrig_v3(2.25, -1, 0), 0);
        free(keys.items);
    }
}

Test(csv, a_doubtful_track_is_refused_with_its_line) {
    static const char *const cases[][3] = {
        {"", "", "is empty"},
        {"0,0,0,0\n", "line 1", "no header"},
        {"t,x,y,z\n", "line 1", "no rows"},
        {"t,x,y,z,x\n0,0,0,0,0\n", "line 1", "twice"},
        {"title\nt,x,y,z,yaw (turns)\n0,0,0,0,0\n", "line 2", "\"yaw (turns)\" looks like a rotation"},
        {"t;x;y;z;yaw (degrees, ccw)\n0;0;0;0;0\n", "line 1", "looks like a rotation"},
        {"t,x,y,z,heading\n0,0,0,0,0\n1,oops,0,0,0\n", "line 3", "\"oops\""},
        {"t,x,y,z_cm,qx\n0,0,0,0,0\n", "line 1", "part of a quaternion"},
        {"t,x,y,z,pich\n0,0,0,0,0\n", "line 1", "\"pitch\"?"},
        {"t,x,y,z\n0,0,0,0\n\n1,5,2,0,0\n", "line 4", "more cells"},
        {"t,x,y,z\n0,0,,0\n", "line 2", "no value for y"},
        {"t,x,y,z\n0,nan,0,0\n", "line 2", "not a number"},
        {"t,x,y,z\n0,1e99,0,0\n", "line 2", "beyond"},
        {"t;x;y;z\n0,5;0;0;0\n1;1.234;0;0\n", "line 3", "decimal mark"},
        {"t,x,y,z\n1,0,0,0\n0,0,0,0\n", "line 3", "goes back"},
        {"t,x,y,z\n0,0,0,\"0\n", "line 2", "quotation mark"},
        {"t,x,y,z,teleport\n0,0,0,0,2\n", "line 2", "teleport"},
    };
    for (size_t i = 0; i < CAMRIG_COUNT(cases); i++) {
        sim_keys keys = {0};
        camrig_error error = {0};
        read_text(cases[i][0], camrig_default_axes(), &keys, &error);
        cr_assert_str_eq(error.place, cases[i][1], "%s: %s: %s", cases[i][0], error.place, error.cause);
        assert_contains(error.cause, cases[i][2]);
        free(keys.items);
    }
}

Test(csv, a_fault_in_a_column_that_0_1_0_skipped_is_only_a_warning) {
    static const char *const cases[][3] = {
        {"t,x,y,z,Heading\n0,0,0,0,0\n", "line 1", "\"Heading\" looks like a rotation"},
        {"t,x,y,z,rotZ\n0,0,0,0,0\n", "line 1", "\"rotZ\" looks like a rotation"},
        {"t,x,y,z,rx\n0,0,0,0,0\n", "line 1", "\"rx\" looks like a rotation"},
        {"t,x,y,z,cam_yaw\n0,0,0,0,0\n", "line 1", "\"cam_yaw\" looks like a rotation"},
        {"t,x,y,z,Direction\n0,0,0,0,0\n", "line 1", "\"Direction\" looks like a rotation"},
        {"t,x,y,z,fwd_x,fwd_y\n0,0,0,0,0,1\n", "line 1", "looks like a rotation"},
        {"t,x,y,z,hdg\n0,0,0,0,0\n", "line 1", "\"hdg\" looks like a rotation"},
        {"t,x,y,z,ptich\n0,0,0,0,0\n", "line 1", "\"pitch\"?"},
        {"t,x,y,z,qx,qy,qz\n0,0,0,0,0,0,0\n", "line 1", "no column \"qw\""},
        {"t,x,y,z,qx,qy,qz,qw\n0,0,0,0,0,0,90,1\n", "line 2", "no rotation"},
        {"t,x,y,z,qx,qy,qz,qw\n0,0,0,0,0,0,,1\n", "line 2", "no value for qz"},
        {"t,view,x,y,z\n0,0,0,0,0\n0,1,5,0,0\n", "line 3", "several views"},
        {"t,x,y,z,x_cm\n0,0,0,0,5\n", "line 1", "twice"},
        {"t,x,y,z,yaw_rad\n0,0,0,0,north\n", "line 2", "not a number"},
    };
    for (size_t i = 0; i < CAMRIG_COUNT(cases); i++) {
        sim_keys keys = {0};
        camrig_error error = {0};
        read_text(cases[i][0], camrig_default_axes(), &keys, &error);
        cr_assert(error.code == CAMRIG_OK && keys.count > 0, "%s: %s", cases[i][0], error.cause);
        cr_assert(keys.items[0].position.x == 0 && keys.items[0].yaw == 0 && keys.items[0].pitch == 7);
        cr_assert_str_eq(keys.doubt.file, "track.csv");
        cr_assert_str_eq(keys.doubt.place, cases[i][1], "%s: %s", cases[i][0], keys.doubt.place);
        assert_contains(keys.doubt.cause, cases[i][2]);
        free(keys.items);
    }
}

Test(csv, a_doubtful_column_takes_no_other_with_it) {
    sim_keys keys = {0};
    camrig_error error = {0};
    read_text("t,x,y,z_cm,yaw_degrees,heading\n0,0,0,100,90,1\n", camrig_default_axes(), &keys, &error);
    cr_assert(error.code == CAMRIG_OK && keys.count == 1, "%s", error.cause);
    cr_assert(keys.items[0].position.z == 1 && keys.items[0].yaw == 90);
    assert_contains(keys.doubt.cause, "\"heading\" looks like a rotation");
    free(keys.items);
}

Test(csv, a_quaternion_is_in_the_axes_of_the_scene) {
    test_rng rng = {3};
    for (int i = 0; i < 120; i++) {
        camrig_axes axes = {(camrig_convention)(i % 4), 1};
        camrig_quat wanted = i < 4 ? camrig_from_angles((camrig_angles){30, -90}) : test_rotation(&rng);
        camrig_quat q = camrig_export_rotation(axes, wanted);
        char text[256];
        (void)snprintf(text, sizeof text, "t,x,y,z,%s\n0,0,0,0,%.17g,%.17g,%.17g,%.17g\n1,0,0,0,,,,\n",
                       i % 3 ? "qw,qx,qy,qz" : "Quat.W,Quat.X,Quat.Y,Quat.Z", q.w, q.x, q.y, q.z);
        sim_keys keys = {0};
        camrig_error error = {0};
        read_text(text, axes, &keys, &error);
        cr_assert_eq(keys.count, 2, "%s", error.cause);
        assert_near_rotation(sim_mix_keys(&keys.items[0], &keys.items[1], 0.5).rotation, wanted, 1e-5);
        free(keys.items);
    }
}
