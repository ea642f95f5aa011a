#include "program.h"

TestSuite(run, .init = set_up_scene, .fini = test_leave_folder);

Test(run, the_trace_is_all_that_goes_to_standard_output) {
    cr_assert_str_eq(succeeded(camrig("run", "scene.json", "--fps", "2", "--trace", "-")).out,
                     "t,view,camera,x,y,z,qx,qy,qz,qw,fov,cut,half_height,focus_distance,blend\n"
                     "0,0,cam,0,-5,0,0,0,0,1,60,1,0,10,1\n"
                     "0.5,0,cam,1.5,-5,0,0,0,0,1,60,0,0,10,1\n"
                     "1,0,cam,3,-5,0,0,0,0,1,60,0,0,10,1\n");
}

Test(run, frame_times_set_the_length) {
    test_write("times.txt", "\xEF\xBB\xBF"
                            "0.5\r\n\r\n0\r\n1,5");
    assert_contains(succeeded(camrig("run", "scene.json", "--frame-times", "times.txt")).out, "2 s, 4 frames");
    test_write("times.txt", "0.5\n-1\n");
    assert_refused(camrig("run", "scene.json", "--frame-times", "times.txt", "--trace", "-"), "times.txt: line 2");
    test_write("times.txt", "1e9\n");
    assert_refused(camrig("run", "scene.json", "--frame-times", "times.txt"), "limit");
}

Test(run, the_report_and_the_events_are_written) {
    assert_contains(succeeded(camrig("run", "scene.json", "--report", "r.json", "--events", "e.csv")).out, "2.000 m");
    camrig_value *report = test_json("%s", test_read("r.json"));
    assert_near(camrig_member(report, "frames")->number, 61, 0);
    assert_near(camrig_member(&camrig_member(report, "views")->items[0], "peak_speed")->number, 3, 1e-9);
    camrig_free_json(report);
    assert_contains(test_read("e.csv"), "\n0,0,camera_activated,cam,");
}

Test(run, a_broken_limit_is_exit_1_and_the_outputs_are_kept) {
    succeeded(camrig("run", "scene.json", "--min-clearance", "1.9", "--max-hidden", "0", "--max-off-screen", "1%",
                     "--max-speed", "3.1", "--max-turn-rate", "1", "--max-jerk", "1", "--max-cuts", "0", "--max-casts",
                     "0"));
    outcome result = camrig("run", "scene.json", "--min-clearance", "2.1", "--max-speed", "2.9", "--report", "r.json");
    cr_assert_eq(result.status, 1);
    assert_contains(result.err, "view 0 breaks --min-clearance 2.1");
    assert_contains(result.err, "view 0 breaks --max-speed 2.9");
    assert_contains(test_read("r.json"), "min_clearance");
}

Test(run, a_limit_on_what_was_not_measured_does_not_pass) {
    test_write_json("bare.json", "{'format': 1, 'duration': 1, 'cameras': [{}]}");
    outcome result = camrig("run", "bare.json", "--min-clearance", "0.1");
    cr_assert_eq(result.status, 1);
    assert_contains(result.err, "no geometry");
}

Test(run, bad_usage_is_exit_2) {
    assert_refused(camrig("rnu"), "did you mean \"run\"");
    assert_refused(camrig("run"), "Usage: camrig run SCENE");
    assert_refused(camrig("run", "scene.json", "more.json"), "more.json");
    assert_refused(camrig("run", "scene.json", "--trce", "a"), "did you mean --trace");
    assert_refused(camrig("run", "scene.json", "--trace"), "--trace");
    assert_refused(camrig("run", "scene.json", "--fps", "0"), "--fps");
    assert_refused(camrig("run", "scene.json", "--fps", "nan"), "--fps");
    assert_refused(camrig("run", "scene.json", "--max-hidden", "5"), "a share");
    assert_refused(camrig("run", "scene.json", "--fps", "30", "--frame-times", "a"), "not both");
    assert_refused(camrig("run", "none.json"), "none.json");
    assert_refused(camrig("run", "a.camrig"), "not a scene");
    test_write_json("long.json", "{'format': 1, 'duration': 1e7}");
    assert_refused(camrig("run", "long.json"), "long.json: duration");
}

Test(run, names_stay_text) {
    test_write_json("names.json",
                    "{'format': 1, 'duration': 0, 'cameras': [{'name': '=1+1'}, {'name': 'a,\\'b', 'view': 1}]}");
    const char *trace = succeeded(camrig("run", "names.json", "--trace", "-")).out;
    assert_contains(trace, "\n0,0,'=1+1,0,");
    assert_contains(trace, "\n0,1,\"a,\"\"b\",0,");
    test_write_json("names.json", "{'format': 1, 'duration': 0, '\\u001b[2J': 0}");
    assert_refused(camrig("run", "names.json"), "\"?[2J\"");
}

Test(run, a_rig_file_brings_its_own_axes_and_takes_overrides) {
    test_write_json("chase.camrig", "{'format': 1, 'axes': 'unreal', 'units_per_metre': 100, 'target': 'elsewhere',"
                                    " 'body': {'type': 'follow', 'offset': [-500, 100, 200]}}");
    test_write_json("a.json", "{'format': 1, 'duration': 0, 'entities': [{'name': 'hero'}],"
                              " 'cameras': [{'rig': 'chase.camrig', 'target': 'hero', 'lens': {'fov': 40}}]}");
    assert_contains(succeeded(camrig("run", "a.json", "--trace", "-")).out, "\n0,0,chase,1,-5,2,0,0,0,1,40,1");
    test_write_json("a.json", "{'format': 1, 'duration': 0, 'cameras': ['chase.camrig']}");
    assert_refused(camrig("run", "a.json"), "chase.camrig: target");
    test_write_json("a.json", "{'format': 1, 'duration': 0, 'cameras': ['a.json']}");
    assert_refused(camrig("run", "a.json"), "a.json: duration");
}

Test(run, a_blend_file_is_checked_against_the_scene) {
    test_write_json("b.camblendprofile", "{'format': 1, 'entries': [{'to': 'chse'}]}");
    test_write_json("a.json",
                    "{'format': 1, 'duration': 0, 'cameras': [{'name': 'chase'}], 'blends': 'b.camblendprofile'}");
    assert_refused(camrig("run", "a.json"),
                   "b.camblendprofile: entries[0].to: unknown camera \"chse\"; did you mean \"chase\"");
}

Test(run, the_demo_is_clean_and_shows_its_blend_and_its_tug) {
    const char *demo = CAMRIG_SOURCE_DIR "/scenes/demo.json";
    succeeded(camrig("check", "--strict", demo));
    outcome result = camrig("run", demo, "--min-clearance", "0.15", "--max-hidden", "2%", "--max-off-screen", "0",
                            "--max-cuts", "0", "--events", "e.csv");
    cr_assert_str_empty(succeeded(result).err);
    assert_contains(test_read("e.csv"), "volume_entered");
    assert_contains(test_read("e.csv"), "blend_finished");
}

Test(run, a_camera_may_be_only_the_path_of_a_rig) {
    test_write("high.camrig", "{\"format\": 1, \"position\": [0, 0, 9]}");
    test_write("bare.json", "{\"format\": 1, \"duration\": 0, \"cameras\": [\"high.camrig\"]}");
    assert_contains(succeeded(camrig("run", "bare.json", "--trace", "-")).out, "\n0,0,high,0,0,9,");
}
