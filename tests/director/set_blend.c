/* Setting a blend by one call. */
#include "set.h"

TestSuite(set_blend, SET_FIXTURE);

static double setting(const char *path) {
    double number = NAN;
    cr_assert_eq(camrig_get_number(world, camrig_settings(world), path, &number), CAMRIG_OK, "%s", path);
    return number;
}

static void set_blend(const char *from, const char *to, double time) {
    cr_assert_eq(camrig_set_blend(world, from, to, time, CAMRIG_LINEAR, true), CAMRIG_OK, "%s",
                 camrig_get_error(world).cause);
}

Test(set_blend, a_named_blend_beats_the_default_whichever_is_set_first) {
    for (int named_first = 0; named_first < 2; named_first++) {
        close_set();
        open_set();
        camrig_camera a = add_shot("a", camrig_v3(0, -5, 0));
        camrig_camera b = add_shot("b", camrig_v3(8, -5, 0));
        for (int call = 0; call < 2; call++) {
            set_blend(NULL, call == named_first ? NULL : "b", call == named_first ? 1 : 4);
        }
        run(FRAME);
        switch_to(b);
        run(0.5);
        cr_assert_float_eq(camrig_get_view(world, 0).blend_weight, 0.125, 1e-9);
        run(4);
        switch_to(a);
        run(0.5);
        cr_assert_float_eq(camrig_get_view(world, 0).blend_weight, 0.5, 1e-9);
    }
}

Test(set_blend, setting_it_again_keeps_the_other_keys_and_entries) {
    test_set(world, camrig_settings(world), "blends",
             "{'default': {'shape': 'spherical'}, 'entries': [{'to': 'a', 'time': 7}, {'to': 'b', 'clock': 'real'}]}");
    set_blend(NULL, NULL, 2);
    set_blend("any", "b", 3);
    cr_assert(setting("blends.default.time") == 2 && setting("blends.default.shape") == 2);
    cr_assert(setting("blends.entries") == 2 && setting("blends.entries[0].time") == 7);
    cr_assert(setting("blends.entries[1].time") == 3 && setting("blends.entries[1].clock") == 2);
    cr_assert(setting("blends.entries[1].inherit") == 1 && setting("blends.entries[1].curve") == CAMRIG_LINEAR);
}

Test(set_blend, it_edits_an_entry_for_any_camera_since_that_hides_the_default) {
    test_set(world, camrig_settings(world), "blends", "{'entries': [{'time': 7}]}");
    set_blend(NULL, NULL, 2);
    cr_assert(setting("blends.entries[0].time") == 2);
}

Test(set_blend, a_bad_time_or_curve_changes_nothing) {
    set_blend("a", "b", 2);
    cr_assert_eq(camrig_set_blend(world, "a", "b", -1, CAMRIG_SMOOTHSTEP, false), CAMRIG_INVALID);
    cr_assert_str_eq(camrig_get_error(world).place, "blends.entries[0].time");
    cr_assert_eq(camrig_set_blend(world, "b", "a", NAN, CAMRIG_SMOOTHSTEP, false), CAMRIG_INVALID);
    cr_assert_eq(camrig_set_blend(world, "a", "b", 1, CAMRIG_CURVE_COUNT, false), CAMRIG_INVALID);
    cr_assert(setting("blends.entries") == 1 && setting("blends.entries[0].time") == 2);
    cr_assert(setting("blends.entries[0].inherit") == 1);
}
