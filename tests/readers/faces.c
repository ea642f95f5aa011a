/* Triangles that overlap, or leave their face, have more area than it has. */
#include "levels.h"

#include <stdio.h>

TestSuite(faces, .init = test_enter_folder, .fini = test_leave_folder);

enum { MAX_CORNERS = 256 };

typedef struct {
    camrig_vec3 corners[MAX_CORNERS]; /* anticlockwise, at z = 0 */
    size_t count;
} outline;

static void add(outline *face, double x, double y) { face->corners[face->count++] = camrig_v3(x, y, 0); }

/* From any corner, in either direction, and in any plane. */
static void assert_covered(const outline *face, test_rng *rng) {
    camrig_quat turn = test_chance(rng, 0.5) ? test_rotation(rng) : camrig_identity();
    size_t start = test_below(rng, face->count);
    bool backward = test_chance(rng, 0.5);
    double area = 0;
    FILE *file = fopen("face.obj", "w");
    for (size_t i = 0; i < face->count; i++) {
        camrig_vec3 p = camrig_rotate(turn, face->corners[i]);
        fprintf(file, "v %.9g %.9g %.9g\n", p.x, p.y, p.z);
        area += camrig_cross(face->corners[i], face->corners[(i + 1) % face->count]).z / 2;
    }
    fputs("f", file);
    for (size_t i = 0; i < face->count; i++) {
        fprintf(file, " %zu", 1 + (start + (backward ? face->count - i : i)) % face->count);
    }
    (void)fclose(file);
    level_measures level = measure_level("face.obj");
    cr_assert(fabs(level.area - area) < 1e-3, "area %g, not %g, of\n%s", level.area, area, test_read("face.obj"));
    assert_near_vec3(level.facing, camrig_rotate(turn, camrig_v3(0, 0, backward ? -area : area)), 1e-3);
}

Test(faces, a_jagged_star_keeps_its_area) {
    test_rng rng = {1};
    for (int trial = 0; trial < 400; trial++) {
        outline face = {.count = 0};
        size_t count = 4 + test_below(&rng, 40);
        for (size_t i = 0; i < count; i++) {
            double angle = 2 * CAMRIG_PI * ((double)i + test_uniform(&rng, 0, 0.9)) / (double)count;
            double radius = test_uniform(&rng, 0.2, 10);
            add(&face, radius * cos(angle), radius * sin(angle));
        }
        assert_covered(&face, &rng);
    }
}

/* Rooms side by side on a grid, so that corners repeat and many lie in line. */
Test(faces, a_floor_plan_keeps_its_area) {
    test_rng rng = {2};
    for (int trial = 0; trial < 1000; trial++) {
        outline face = {.count = 0};
        int rooms = 2 + (int)test_below(&rng, 10);
        for (int i = 0; i < 2 * rooms; i++) {
            double side = i < rooms ? -1 : 1;
            double x = i < rooms ? i : 2 * rooms - i;
            double y = side * (double)test_below(&rng, 4) + (i >= rooms);
            add(&face, x, y);
            add(&face, x - side, y);
        }
        assert_covered(&face, &rng);
    }
}

Test(faces, holes_on_doubled_edges_stay_open) {
    test_rng rng = {3};
    for (int trial = 0; trial < 400; trial++) {
        outline face = {.count = 0};
        int holes = 1 + (int)test_below(&rng, 4);
        for (int i = 0; i < holes; i++) {
            double x = 4 * i;
            double low = 1 + (double)test_below(&rng, 3);
            double high = low + 1 + (double)test_below(&rng, 2);
            const double path[][2] = {{0, 0}, {1, low}, {1, high}, {3, high}, {3, low}, {1, low}, {0, 0}};
            for (size_t k = 0; k < CAMRIG_COUNT(path); k++) {
                add(&face, x + path[k][0], path[k][1]);
            }
        }
        add(&face, 4 * holes, 0);
        add(&face, 4 * holes, 6);
        add(&face, 0, 6);
        assert_covered(&face, &rng);
    }
}

Test(faces, a_spiral_corridor_keeps_its_area) {
    test_rng rng = {4};
    for (int trial = 0; trial < 60; trial++) {
        outline face = {.count = 0};
        int steps = 8 + (int)test_below(&rng, 50);
        for (int i = 0; i < 2 * steps; i++) {
            double angle = (i < steps ? i : 2 * steps - 1 - i) * CAMRIG_PI / 4;
            double radius = 1 + angle / 4 + (i < steps ? 0.5 : 0);
            add(&face, radius * cos(angle), radius * sin(angle));
        }
        assert_covered(&face, &rng);
    }
}

Test(faces, one_that_crosses_itself_is_still_read) {
    test_write("face.obj", "v 0 0 0\nv 4 4 0\nv 4 0 0\nv 0 4 0\nv 2 9 0\nf 1 2 3 4\nf 1 2 4 3 5\nf 1 1 1 1\n");
    cr_assert_eq(measure_level("face.obj").triangles, 7);
}
