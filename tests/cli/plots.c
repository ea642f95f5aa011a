#include "picture.h"
#include "program.h"

#include <string.h>

enum { VIEW_BLUE = 0x1F6FEB, HERO_GREEN = 0x1A7F37, HIDDEN_RED = 0xD7263D, LEVEL_GREY = 0xECEEF1 };

static const test_area map = {64, 46, 744, 758};
static const test_area graphs = {810, 110, 1380, 758};

TestSuite(plots, .init = set_up_scene, .fini = test_leave_folder);

Test(plots, the_map_has_the_hero_north_of_the_camera_and_the_wall_south) {
    succeeded(camrig("run", "scene.json", "--plot", "plot.PNG"));
    test_patch hero = test_find_colour("plot.PNG", map, HERO_GREEN, 0);
    test_patch camera = test_find_colour("plot.PNG", map, VIEW_BLUE, 0);
    test_patch wall = test_find_colour("plot.PNG", map, LEVEL_GREY, 0);
    /* 5 m and 2.5 m, give or take the times that are written below the path. */
    assert_near((camera.y - hero.y) / (wall.y - camera.y), 2, 0.35);
    assert_at_least(camera.y - hero.y, 100);
    cr_assert_eq(test_find_colour("plot.PNG", map, HIDDEN_RED, 0).count, 0);
    assert_at_least(test_find_colour("plot.PNG", graphs, VIEW_BLUE, 90).count, 1000);
}

Test(plots, a_2d_scene_is_drawn_in_its_plane) {
    test_write_json("flat.json", "{'format': 1, 'duration': 1, 'axes': '2d_y_down', 'units_per_metre': 16, 'boxes':"
                                 " [{'min': [-50, 40], 'max': [50, 60]}], 'entities': [{'name': 'hero', 'track': [{'t':"
                                 " 0, 'position': [60, -50]}]}], 'cameras': [{}]}");
    succeeded(camrig("run", "flat.json", "--plot", "plot.png"));
    test_patch hero = test_find_colour("plot.png", map, HERO_GREEN, 0);
    test_patch floor = test_find_colour("plot.png", map, LEVEL_GREY, 0);
    assert_near((floor.y - hero.y) / (hero.x - floor.x), 100.0 / 60, 0.05);
    assert_at_least(floor.y - hero.y, 100);
}

Test(plots, a_brief_fault_shows_in_a_long_run) {
    test_write_json("post.json",
                    "{'format': 1, 'duration': 1000, 'boxes': [{'min': [4.9999, -3, -1], 'max': [5.0001, -2,"
                    " 1]}], 'entities': [{'name': 'hero', 'track': [{'t': 0}, {'t': 1000, 'position': [10,"
                    " 0, 0]}]}], 'cameras': [{'target': 'hero', 'body': {'type': 'follow', 'offset': [0,"
                    " -5, 0]}, 'aim': 'look_at'}]}");
    succeeded(camrig("run", "post.json", "--plot", "plot.png"));
    assert_near(test_find_colour("plot.png", map, HIDDEN_RED, 0).x, (map.left + map.right) / 2.0, 5);
}

static double distance_graph_y(int left, int right) {
    test_patch line = test_find_colour("plot.png", (test_area){left, 110, right, 250}, VIEW_BLUE, 90);
    assert_at_least(line.count, 10);
    return line.y;
}

Test(plots, the_distance_is_the_views_through_a_blend) {
    test_write_json(
        "blend.json",
        "{'format': 1, 'duration': 4, 'entities': [{'name': 'hero'}], 'cameras': [{'name': 'near', 'priority':"
        " 1, 'target': 'hero', 'position': [0, -2, 1], 'aim': 'look_at'}, {'target': 'hero', 'position': [0,"
        " -12, 1], 'aim': 'look_at'}], 'blends': {'default': {'time': 4, 'curve': 'linear'}}, 'timeline':"
        " [{'t': 0.05, 'do': 'disable', 'camera': 'near'}]}");
    succeeded(camrig("run", "blend.json", "--plot", "plot.png"));
    double early = distance_graph_y(880, 900);
    double late = distance_graph_y(1280, 1300);
    assert_at_least(early - late, 40);
    assert_near(distance_graph_y(1080, 1100), (early + late) / 2, 2);
}

Test(plots, names_are_never_markup) {
    test_write_json("\xFF<a>.json",
                    "{'format': 1, 'duration': 1, 'entities': [{'name': '</svg><script>&\\uffff', 'track':"
                    " [{'t': 0}]}], 'cameras': [{'name': ']]><script>x()</script>'}]}");
    const char *svg = succeeded(camrig("run", "\xFF<a>.json", "--plot", "-")).out;
    assert_contains(svg, "width=\"1400px\"");
    cr_assert(!strstr(svg, "<script") && !strstr(svg, "<a>"));
    cr_assert_str_eq(strstr(svg, "</svg>"), "</svg>\n");
}

Test(plots, a_bare_or_a_vast_scene_is_drawn) {
    test_write_json("bare.json", "{'format': 1, 'duration': 0}");
    test_write_json("vast.json",
                    "{'format': 1, 'duration': 1, 'boxes': [{'min': [-1e9, -1e9, -1], 'max': [1e9, 1e9, 0]}],"
                    " 'cameras': [{'position': [1e8, 0, 2]}]}");
    succeeded(camrig("run", "bare.json", "--plot", "plot.svg", "--gltf", "bare.glb"));
    succeeded(camrig("run", "vast.json", "--plot", "plot.png"));
    assert_at_least(test_find_colour("plot.png", map, LEVEL_GREY, 0).count, 450000);
}

Test(plots, a_wrong_extension_or_a_full_disk_keeps_the_old_file) {
    static const char *const outputs[][2] = {
        {"--plot", "old.svg"}, {"--plot", "old.png"}, {"--gltf", "old.gltf"}, {"--gltf", "old.glb"}};
    assert_refused(camrig("run", "scene.json", "--plot", "plot.pdf"), "must end in .svg or .png");
    assert_refused(camrig("run", "scene.json", "--gltf", "camera.fbx"), "must end in .gltf or .glb");
    for (size_t i = 0; i < CAMRIG_COUNT(outputs); i++) {
        test_write(outputs[i][1], "old");
        const char *arguments[] = {"run", "scene.json", outputs[i][0], outputs[i][1], NULL};
        assert_refused(finish_program(start_program(&(launch){.file_size_limit = 1000}, arguments)), outputs[i][1]);
        cr_assert_str_eq(test_read(outputs[i][1]), "old");
        cr_assert_eq(test_count_files(), 3 + i);
    }
}

Test(plots, memory_does_not_grow_with_a_plot_or_a_bake) {
    outcome brief = succeeded(camrig("run", "scene.json", "--fps", "2000", "--plot", "p.svg", "--gltf", "c.gltf"));
    outcome lengthy = succeeded(camrig("run", "scene.json", "--fps", "200000", "--plot", "p.svg", "--gltf", "c.gltf"));
    assert_at_most((double)(lengthy.peak_kilobytes - brief.peak_kilobytes), 3000);
}
