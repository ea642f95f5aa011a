#include "program.h"

TestSuite(preset, .init = set_up_scene, .fini = test_leave_folder);

Test(preset, each_is_listed_and_prints_a_rig_that_passes_a_strict_check) {
    for (size_t i = 0; camrig_preset_at(i); i++) {
        const char *name = camrig_preset_at(i)->name;
        assert_contains(succeeded(camrig("preset")).out, name);
        test_write("a.camrig", succeeded(camrig("preset", name)).out);
        succeeded(camrig("check", "--strict", "a.camrig"));
    }
}

Test(preset, is_converted_to_other_axes) {
    outcome result = succeeded(camrig("preset", "top_down", "--axes", "unreal", "--units-per-metre", "100"));
    assert_contains(result.out, "\"offset\": [-800, 0, 1700]");
}

Test(preset, mistakes_are_named) {
    assert_refused(camrig("preset", "raceing"), "did you mean \"racing\"");
    assert_refused(camrig("preset", "racing", "--axes", "yup"), "did you mean \"y_up\"");
    assert_refused(camrig("preset", "racing", "--units-per-metre", "0"), "--units-per-metre");
}
