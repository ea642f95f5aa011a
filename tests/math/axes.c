#include "support.h"

Test(axes, right_forward_and_up_are_where_each_convention_says) {
    const camrig_vec3 images[CAMRIG_CONVENTION_COUNT] = {{1, 2, 3}, {1, 3, -2}, {1, 3, 2},
                                                         {2, 1, 3}, {1, 3, -2}, {1, -3, 2}};
    for (camrig_convention convention = CAMRIG_Z_UP; convention < CAMRIG_CONVENTION_COUNT; convention++) {
        camrig_axes axes = {convention, 100};
        assert_near_vec3(camrig_export_direction(axes, camrig_v3(1, 2, 3)), images[convention], 0);
        assert_near_vec3(camrig_export_point(axes, camrig_v3(1, 2, 3)), camrig_scale(images[convention], 100), 0);
        camrig_vec3 third = camrig_cross(camrig_export_direction(axes, camrig_v3(1, 0, 0)),
                                         camrig_export_direction(axes, camrig_v3(0, 1, 0)));
        cr_assert_eq(camrig_import_direction(axes, third).z < 0, camrig_is_left_handed(axes));
        cr_assert_eq(camrig_is_2d(axes), camrig_convention_names()[convention][0] == '2');
    }
}

Test(axes, poses_go_there_and_back_and_move_points_alike_in_both) {
    test_rng rng = {1};
    for (int i = 0; i < 600; i++) {
        camrig_axes axes = {(camrig_convention)(i % CAMRIG_CONVENTION_COUNT), i % 5 ? 16 : 1};
        camrig_pose pose = {test_point(&rng, 100), test_rotation(&rng)};
        camrig_pose theirs = camrig_export_pose(axes, pose);
        camrig_vec3 point = test_point(&rng, 10);
        assert_near_vec3(camrig_import_pose(axes, theirs).position, pose.position, 0);
        assert_near_rotation(camrig_import_pose(axes, theirs).rotation, pose.rotation, 0);
        assert_near_vec3(camrig_import_point(axes, camrig_transform(theirs, camrig_export_point(axes, point))),
                         camrig_transform(pose, point), 1e-12);
    }
}
