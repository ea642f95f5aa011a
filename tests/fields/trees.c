/* Every tree that the library gives out is of one kind. */
#include "support.h"

Test(trees, what_was_read_can_be_added_to_and_outlives_its_world) {
    for (int count = 0; count < 10; count++) {
        test_memory memory = {0};
        camrig_world_def def = camrig_default_world_def();
        def.allocator = test_allocator(&memory);
        camrig_world *world = camrig_create_world(&def);
        camrig_camera camera = camrig_create_camera(world, NULL);
        for (int i = 0; i < count; i++) {
            cr_assert_eq(camrig_set_number(world, camera.id, "ignore[+]", i), CAMRIG_OK);
        }
        camrig_value *tree = camrig_get(world, camera.id, "", NULL);
        camrig_destroy_world(world);
        camrig_value *list = (camrig_value *)camrig_member(tree, "ignore");
        for (int i = count; i < 20; i++) {
            camrig_put_number(tree, list, NULL, i);
        }
        cr_assert_eq(list->count, 20);
        for (int i = 0; i < 20; i++) {
            assert_near(list->items[i].number, i, 0);
        }
        cr_assert_not_null(camrig_member(tree, "additives"));
        camrig_free_tree(tree);
        cr_assert_eq(memory.blocks, 0);
    }
}

Test(trees, a_put_copies_and_replaces_and_a_failure_spoils_the_whole) {
    test_memory memory = {0};
    camrig_value *tree = camrig_create_tree(test_allocator(&memory));
    char text[] = "first";
    camrig_put_text(tree, camrig_put_list(tree, tree, "a"), NULL, text);
    camrig_put_number(tree, camrig_put_map(tree, tree, "b"), "c", 1);
    camrig_put_number(tree, tree, "b", 2);
    text[0] = 'w';
    camrig_value *wanted = test_json("{'a': ['first'], 'b': 2}");
    cr_assert(camrig_same_value(camrig_finish_tree(tree), wanted));
    test_fail_allocation(&memory, 1);
    for (int i = 0; i < 100; i++) {
        camrig_put(tree, tree, "again", *wanted);
    }
    cr_assert_null(camrig_finish_tree(tree));
    cr_assert_eq(memory.blocks, 0);
    camrig_free_json(wanted);
}
