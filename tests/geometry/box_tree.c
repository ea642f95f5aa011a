#include "geometry/box_tree.h"
#include "allocator.h"
#include "near.h"
#include "oracle.h"
#include "random.h"

#include <string.h>

enum { ITEMS = 200 };

typedef struct {
    test_memory memory;
    cr_box_tree tree;
    uint32_t leaves[ITEMS]; /* 0 for an item that is out */
    cr_bounds bounds[ITEMS];
    int visits[ITEMS];
    camrig_vec3 point;
    double limit;
} forest;

static cr_bounds random_bounds(test_rng *rng) {
    camrig_vec3 a = test_point(rng, 20);
    camrig_vec3 b = camrig_add(a, test_point(rng, test_chance(rng, 0.1) ? 0 : 6));
    return (cr_bounds){cr_lowest(a, b), cr_highest(a, b)};
}

static void plant(forest *f, uint32_t item, cr_bounds bounds) {
    camrig_allocator allocator = test_allocator(&f->memory);
    cr_assert(cr_box_tree_reserve(&f->tree, &allocator));
    f->bounds[item] = bounds;
    f->leaves[item] = cr_box_tree_insert(&f->tree, bounds, item);
}

static void clear(forest *f) {
    camrig_allocator allocator = test_allocator(&f->memory);
    cr_box_tree_release(&f->tree, &allocator);
    cr_assert_eq(f->memory.blocks, 0);
}

static void change_at_random(forest *f, test_rng *rng) {
    uint32_t item = (uint32_t)test_below(rng, ITEMS);
    if (!f->leaves[item]) {
        plant(f, item, random_bounds(rng));
    } else if (test_chance(rng, 0.5)) {
        f->bounds[item] = test_chance(rng, 0.1) ? f->bounds[item] : random_bounds(rng);
        cr_box_tree_move(&f->tree, f->leaves[item], f->bounds[item]);
    } else {
        cr_box_tree_remove(&f->tree, f->leaves[item]);
        f->leaves[item] = 0;
    }
}

/* Returns the number of leaves. */
static uint32_t check_node(const forest *f, uint32_t index, uint32_t parent) {
    const cr_box_node *node = &f->tree.nodes[index];
    assert_near(node->parent, parent, 0);
    if (node->height == 0) {
        assert_near(f->leaves[node->children[0]], index, 0);
        return 1;
    }
    const cr_box_node *a = &f->tree.nodes[node->children[0]];
    const cr_box_node *b = &f->tree.nodes[node->children[1]];
    assert_near(a->height, b->height, 1);
    assert_near(node->height, 1 + camrig_max(a->height, b->height), 0);
    assert_near_vec3(node->bounds.min, cr_lowest(a->bounds.min, b->bounds.min), 0);
    assert_near_vec3(node->bounds.max, cr_highest(a->bounds.max, b->bounds.max), 0);
    return check_node(f, node->children[0], index) + check_node(f, node->children[1], index);
}

static void check_tree(const forest *f) {
    assert_near(f->tree.root ? check_node(f, f->tree.root, 0) : 0, f->tree.leaf_count, 0);
}

Test(box_tree, stays_balanced_and_tight_through_any_changes) {
    forest f = {0};
    test_rng rng = {1};
    for (int i = 0; i < 3000; i++) {
        change_at_random(&f, &rng);
        check_tree(&f);
    }
    assert_at_most(f.tree.capacity, 4 * ITEMS);
    clear(&f);
}

Test(box_tree, stays_balanced_for_a_row_and_for_a_stack) {
    for (int spacing = 0; spacing < 2; spacing++) {
        forest f = {0};
        for (uint32_t i = 0; i < ITEMS; i++) {
            plant(&f, i, (cr_bounds){{i * spacing, 0, 0}, {i * spacing + 1, 1, 1}});
        }
        for (uint32_t i = 0; i < ITEMS; i++) {
            check_tree(&f);
            cr_box_tree_remove(&f.tree, f.leaves[i]);
        }
        cr_assert_eq(f.tree.root, 0);
        clear(&f);
    }
}

static void count_visit(void *user, uint32_t item) { ((forest *)user)->visits[item]++; }

static double count_and_go_on(void *user, uint32_t item) {
    count_visit(user, item);
    return ((forest *)user)->limit;
}

static oracle_shape grown_box(cr_bounds bounds, camrig_vec3 by) {
    return (oracle_shape){.min = camrig_sub(bounds.min, by), .max = camrig_add(bounds.max, by), .is_box = true};
}

/* The search was a cube of half-widths `half`, moved along `travel`, and reached `reach` beyond that. */
static void check_visits(forest *f, camrig_vec3 half, camrig_vec3 travel, double reach) {
    for (size_t item = 0; item < ITEMS; item++) {
        oracle_shape box = grown_box(f->bounds[item], half);
        double distance = oracle_path_clearance(&(oracle){&box, 1, 1}, f->point, camrig_add(f->point, travel), NULL);
        assert_near(f->visits[item], f->leaves[item] && distance <= reach + 1e-9, 0);
    }
    memset(f->visits, 0, sizeof f->visits);
}

Test(box_tree, each_search_visits_what_it_meets_once_and_nothing_else) {
    const camrig_vec3 none = {0, 0, 0};
    forest f = {0};
    test_rng rng = {2};
    for (int i = 0; i < 100; i++) {
        camrig_vec3 half = {2, 2, 2};
        camrig_vec3 travel = test_point(&rng, 20);
        travel.y *= i % 2;
        f.point = test_point(&rng, 20);
        cr_box_tree_query(&f.tree, (cr_bounds){camrig_sub(f.point, half), camrig_add(f.point, half)}, count_visit, &f);
        check_visits(&f, half, none, 0);
        f.limit = 1;
        cr_box_tree_cast(&f.tree, f.point, travel, 2, count_and_go_on, &f);
        check_visits(&f, half, travel, 0);
        f.limit = 6;
        cr_box_tree_near(&f.tree, f.point, f.limit, count_and_go_on, &f);
        check_visits(&f, none, none, f.limit);
        for (int change = 0; change < 10; change++) {
            change_at_random(&f, &rng);
        }
    }
    clear(&f);
}

static double count_and_stop(void *user, uint32_t item) {
    count_visit(user, item);
    return 0;
}

Test(box_tree, a_search_goes_nearest_first_and_stops_when_told) {
    forest f = {0};
    for (uint32_t i = 0; i < ITEMS; i++) {
        plant(&f, i, (cr_bounds){{2 * i, 0, 0}, {2 * i + 1, 1, 1}});
    }
    cr_box_tree_cast(&f.tree, camrig_v3(1000, 0.5, 0.5), camrig_v3(-2000, 0, 0), 0.1, count_and_stop, &f);
    cr_box_tree_near(&f.tree, camrig_v3(-5, 0, 0), 1000, count_and_stop, &f);
    for (uint32_t i = 0; i < ITEMS; i++) {
        assert_near(f.visits[i], i == 0 || i == ITEMS - 1, 0);
    }
    clear(&f);
}
