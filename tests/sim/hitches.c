#include "scenes.h"

TestSuite(hitches, .fini = close_scene);

/* Returns how many frames the run had, and gives the longest. */
static size_t run_whole(sim_scene *scene, double fps, double *longest) {
    camrig_error error;
    *longest = 0;
    while (sim_has_next_frame(scene, fps)) {
        double time = sim_next_frame_time(scene, fps);
        cr_assert_eq(sim_step_at_rate(scene, fps, &error), CAMRIG_OK);
        cr_assert_eq(scene->time, time);
        *longest = camrig_max(*longest, scene->dt);
    }
    cr_assert_eq(scene->time, 10);
    return scene->frames;
}

Test(hitches, make_one_frame_as_long_as_several) {
    double longest = 0;
    cr_assert_eq(run_whole(open_scene("'timeline': []"), 60, &longest), 601);
    cr_assert_eq(run_whole(open_scene("'timeline': [{'t': 3, 'do': 'hitch'}]"), 60, &longest), 601 - 14);
    cr_assert_eq(longest, 0.25);
}

Test(hitches, are_never_shorter_than_a_frame_and_end_with_the_run) {
    double longest = 0;
    cr_assert_eq(run_whole(open_scene("'timeline': [{'t': 0, 'do': 'hitch', 'duration': 0}]"), 10, &longest), 101);
    cr_assert_eq(run_whole(open_scene("'timeline': [{'t': 9.5, 'do': 'hitch', 'duration': 9}]"), 10, &longest), 97);
    cr_assert_eq(longest, 0.5);
}
