#include "rig.h"

#define ORBIT "'body': {'type': 'dynamic_orbit', 'offset': [0, 0, 1.4], 'profile': 'medium', 'zoom_step': 0.1}, "

static const char *const cameras[] = {
    ORBIT "'aim': {'type': 'look_at', 'offset': [0, 0, 1.4]}",
    ORBIT "'aim': {'type': 'look_at', 'offset': [0.4, 0, 2]}",
    ORBIT "'aim': {'type': 'composer', 'offset': [0, 0, 1.4], 'screen': {'right': 0.15, 'up': -0.1}}",
    "'body': {'type': 'shoulder', 'offset': [0, 0, 1.5]}",
    "'body': {'type': 'follow', 'offset': [0, 0, 1.6]}, 'aim': 'pan_tilt'",
    "'body': 'fly'",
};

enum { CAMERAS = CAMRIG_COUNT(cameras), ANCHORED_CAMERAS = CAMERAS - 1 };

static rig start_with(size_t index, const char *blend) {
    rig r = rig_start("{%s}", cameras[index]);
    test_set(r.world, camrig_settings(r.world), "blends", "{'default': {'time': 0.25, 'inherit': true%s}}", blend);
    return r;
}

static camrig_camera go_on_to(const rig *r, size_t index) {
    return test_camera(r->world, "next", "{'priority': 1, 'target': 'hero', %s}", cameras[index]);
}

Test(inherit, every_steered_camera_takes_the_true_direction_from_every_other) {
    test_rng rng = {3};
    for (size_t pair = 0; pair < (size_t)CAMERAS * CAMERAS; pair++) {
        rig r = start_with(pair / CAMERAS, "");
        camrig_turn_to(r.world, 0, test_uniform(&rng, -180, 180), test_uniform(&rng, -45, 15), 0);
        camrig_quat before = rig_run(&r, NULL, 0.1, 60).rotation;
        go_on_to(&r, pair % CAMERAS);
        for (int frame = 0; frame < 30; frame++) {
            double turned = camrig_degrees_between(rig_step(&r, TICK).rotation, before);
            cr_assert(turned < (frame < 15 ? 1 : 0.05), "from %zu to %zu: %g in frame %d", pair / CAMERAS,
                      pair % CAMERAS, turned, frame);
        }
        rig_end(&r);
    }
}

Test(inherit, zoom_passes_only_between_cameras_that_have_one) {
    rig r = start_with(0, "");
    camrig_zoom_by(r.world, 0, -5);
    rig_run(&r, NULL, 3, 60);
    double zoom = rig_orbit(&r).zoom;
    for (size_t next = 1; next <= 3; next += 2) {
        camrig_camera other = go_on_to(&r, next);
        camrig_orbit orbit;
        rig_run(&r, NULL, 1, 60);
        assert_ok(r.world, camrig_get_orbit(r.world, other, &orbit));
        assert_near(orbit.zoom, next == 1 ? zoom : 1, 1e-9);
        camrig_set_enabled(r.world, other, false);
        rig_run(&r, NULL, 1, 60);
        assert_near(rig_orbit(&r).zoom, zoom, 1e-9);
        camrig_destroy(r.world, other.id);
    }
    rig_end(&r);
}

Test(inherit, the_point_under_the_reticle_stays_there) {
    test_rng rng = {4};
    for (size_t pair = 0; pair < (size_t)ANCHORED_CAMERAS * ANCHORED_CAMERAS; pair++) {
        rig r = start_with(pair / ANCHORED_CAMERAS, ", 'keep_reticle': true");
        camrig_vec3 point = {test_uniform(&rng, -3, 3), test_uniform(&rng, 5, 30), test_uniform(&rng, 0, 2)};
        camrig_add_box(r.world, camrig_v3(-50, point.y, -50), camrig_v3(50, 50, 50), 1);
        camrig_turn_to_point(r.world, 0, point, 0);
        rig_run(&r, NULL, 0.1, 60);
        go_on_to(&r, pair % ANCHORED_CAMERAS);
        for (int frame = 0; frame < 30; frame++) {
            rig_step(&r, TICK);
            double miss = rig_aim_error(&r, point);
            cr_assert(miss < (frame < 15 ? 1.5 : 0.05), "pair %zu: %g in frame %d", pair, miss, frame);
        }
        rig_end(&r);
    }
}
