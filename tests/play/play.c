#include "session.h"

#include <stdio.h>
#include <string.h>

/* Wide enough for the lit sides of a hero. */
enum { FIRST_HERO = 0xC04C22, SECOND_HERO = 0x2662C0, HERO_SHADES = 45 };

static const test_area whole = {0, 70, 1280, 670};
static const test_area left = {0, 70, 640, 670};
static const test_area right = {640, 70, 1280, 670};

TestSuite(play, .init = test_enter_folder, .fini = test_leave_folder);

Test(play, every_preset_shows_a_hero_that_the_pad_moves) {
    start_demo(NULL, NULL);
    for (size_t i = 0; camrig_preset_at(i); i++) {
        const char *name = camrig_preset_at(i)->name;
        tell("wait 1");
        sighting before = look(1);
        tell(i % 2 ? "pad 1 leftx -0.5\npad 1 lefty 0.7" : "pad 1 leftx 0.5\npad 1 lefty -0.7");
        tell("wait 0.6\npad 1 leftx 0\npad 1 lefty 0\nwait 0.5\nshot shot.png");
        sighting after = look(1);
        assert_contains(after.rest, name);
        cr_assert_gt(camrig_distance(before.hero, after.hero), 0.5, "%s", name);
        int pixels = test_find_colour("shot.png", whole, FIRST_HERO, HERO_SHADES).count;
        cr_assert(strcmp(name, "first_person") == 0 ? pixels == 0 : pixels > 50, "%s shows %d pixels", name, pixels);
        press("rightshoulder");
    }
    assert_contains(look(1).rest, "camera rig 1");
    cr_assert_eq(finish_demo(), 0);
}

Test(play, right_and_up_look_right_and_up_on_every_device) {
    static const char *const inputs[] = {"pad 1 rightx 1\npad 1 righty -0.5\nwait 0.2\npad 1 rightx 0\npad 1 righty 0",
                                         "key Right 1\nkey Up 1\nwait 0.1\nkey Right 0\nkey Up 0", "mouse 150 -60 0"};
    start_demo(NULL, NULL);
    for (int preset = 0; preset < 3; preset++) {
        for (size_t i = 0; i < CAMRIG_COUNT(inputs); i++) {
            press("rightstick");
            tell("wait 1");
            sighting before = look(1);
            tell(inputs[i]);
            tell("wait 0.4");
            sighting after = look(1);
            cr_assert(after.yaw < before.yaw - 5 && after.pitch > before.pitch + 2, "%s: %s", after.rest, inputs[i]);
        }
        tell("key E 1\nkey E 0");
    }
    cr_assert_eq(finish_demo(), 0);
}

Test(play, aiming_keeps_the_direction_and_takes_the_input) {
    start_demo(NULL, NULL);
    tell("mouse -100 -60 0\nwait 0.5");
    sighting before = look(1);
    tell("pad 1 lefttrigger 1\nwait 0.5");
    sighting aiming = look(1);
    assert_contains(aiming.rest, "sights 1");
    assert_near(aiming.yaw, before.yaw, 4);
    assert_near(aiming.pitch, before.pitch, 2);
    tell("mouse 100 0 0\nwait 0.1");
    assert_near(look(1).yaw, aiming.yaw - 12, 0.01);
    cr_assert_eq(finish_demo(), 0);
}

Test(play, lock_on_takes_a_foe_moves_to_the_next_and_lets_go) {
    start_demo(NULL, NULL);
    tell("wait 0.1");
    press("dpup");
    tell("wait 2");
    sighting first = look(1);
    assert_contains(first.rest, "lock 1");
    press(first.yaw > 15 ? "dpright" : "dpleft");
    tell("wait 2");
    assert_at_least(fabs(look(1).yaw - first.yaw), 15);
    press("dpup");
    assert_contains(look(1).rest, "third_person 1");
    cr_assert_eq(finish_demo(), 0);
}

Test(play, the_platform_carries_the_camera_and_the_door_opens) {
    start_demo(NULL, NULL);
    tell("key S 1\nwait 1\nkey S 0\nkey A 1\nwait 0.4\nkey A 0\nwait 3");
    sighting before = look(1);
    tell("wait 1");
    assert_near(look(1).hero.y, 0.25, 1e-3);
    assert_near(look(1).yaw, before.yaw + 20, 1);
    cr_assert_eq(finish_demo(), 0);
    start_demo("--preset", "top_down");
    tell("key W 1\nwait 0.8\nkey W 0\nkey D 1\nwait 3");
    assert_at_least(look(1).hero.x, 13);
    cr_assert_eq(finish_demo(), 0);
}

Test(play, the_wheel_zooms) {
    start_demo(NULL, NULL);
    double before = look(1).eye.z;
    tell("mouse 0 0 4\nwait 1");
    assert_at_most(look(1).eye.z, before - 1);
    cr_assert_eq(finish_demo(), 0);
}

Test(play, the_hero_climbs_the_stairs_jumps_and_stops_at_a_wall) {
    start_demo("--preset", "top_down");
    tell("key W 1\nwait 6.8\nkey W 0\nkey D 1\nwait 8\nkey D 0\nwait 0.2");
    assert_near_vec3(look(1).hero, camrig_v3(29.3, 2.4, -30), 0.2);
    tell("key Space 1\nwait 0.4");
    assert_at_least(look(1).hero.y, 4);
    tell("wait 1");
    assert_near(look(1).hero.y, 2.4, 1e-3);
    cr_assert_eq(finish_demo(), 0);
}

Test(play, each_pad_has_its_half_of_a_split_screen) {
    start_demo(NULL, NULL);
    press("start");
    tell("pad 2 lefty -1\npad 2 rightshoulder 1\nwait 1.5\npad 2 lefty 0\nwait 0.5\nshot shot.png");
    assert_contains(look(1).rest, "third_person 1");
    assert_contains(look(2).rest, "shoulder 2");
    assert_near_vec3(look(1).hero, camrig_v3(0, 0, 4), 1e-3);
    assert_at_most(look(2).hero.z, -5);
    assert_near_vec3(look(2).eye, look(2).hero, 4);
    assert_near(test_find_colour("shot.png", left, FIRST_HERO, HERO_SHADES).x, 320, 10);
    assert_at_least(test_find_colour("shot.png", right, SECOND_HERO, HERO_SHADES).count, 5000);
    cr_assert_eq(finish_demo(), 0);
}

Test(play, debug_drawing_shows_the_other_players_frustum) {
    start_demo(NULL, NULL);
    press("start");
    tell("pad 2 lefty -1\nwait 1\nshot plain.png");
    press("y");
    tell("shot debug.png");
    cr_assert_eq(finish_demo(), 0);
    cr_assert_eq(test_find_colour("plain.png", left, 0xFFFFFF, 8).count, 0);
    assert_at_least(test_find_colour("debug.png", left, 0xFFFFFF, 8).count, 200);
}

Test(play, a_saved_rig_is_reloaded_and_a_bad_one_is_shown_and_left_out) {
    test_write_json("my.camrig", "{'format': 1, 'lens': {'fov': 40}, 'body': 'follow', 'aim': 'look_at'}");
    start_demo("--rig", "my.camrig");
    assert_near(look(1).fov, 40, 0);
    test_write_json("my.camrig", "{'format': 1, 'lens': {'fvo': 75}}");
    tell("wait 10\nshot shot.png");
    assert_near(look(1).fov, 40, 0);
    assert_contains(look(1).rest, "my.camrig: lens.fvo: unknown key");
    assert_at_least(test_find_colour("shot.png", whole, 0xFF9A8F, 25).count, 100);
    test_write_json("new.camrig", "{'format': 1, 'lens': {'fov': 75}}");
    cr_assert_eq(rename("new.camrig", "my.camrig"), 0);
    press("start");
    tell("wait 1");
    assert_near(look(1).fov, 75, 0);
    assert_near(look(2).fov, 75, 0);
    assert_contains(look(1).rest, "Reloaded my.camrig");
    cr_assert_eq(finish_demo(), 0);
}

Test(play, bad_usage_is_named) {
    static const char *const cases[][4] = {{"--preset", "sholder", "", "did you mean \"shoulder\""},
                                           {"--rig", "gone.camrig", "", "gone.camrig"},
                                           {"--fast", NULL, "", "--fast"},
                                           {NULL, NULL, "\npad 1 trigger 1", "line 2: pad takes"}};
    for (size_t i = 0; i < CAMRIG_COUNT(cases); i++) {
        start_demo(cases[i][0], cases[i][1]);
        tell(cases[i][2]);
        cr_assert_eq(finish_demo(), 2);
        assert_contains(test_read("err"), cases[i][3]);
    }
}

Test(play, the_map_is_dragged_and_scrolled_while_the_hero_stands) {
    start_demo("--preset", "strategy");
    tell("pointer 640 360 1\nwait 1");
    sighting start = look(1);
    tell("pointer 440 360 1\nwait 0.5\npointer 440 360 0\nwait 0.5");
    sighting dragged = look(1);
    assert_between(dragged.eye.x - start.eye.x, 3, 7);
    tell("key A 1\npointer 0 360 0\nkey A 0\nwait 0.5");
    assert_at_most(look(1).eye.x, dragged.eye.x - 3);
    assert_near_vec3(look(1).hero, start.hero, 1e-3);
    cr_assert_eq(finish_demo(), 0);
}
