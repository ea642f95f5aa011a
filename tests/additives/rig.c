#include "rig.h"

#include "oracle.h"

#include <stdarg.h>
#include <stdio.h>

rig rig_open(camrig_vec3 offset, const char *additives, ...) {
    char list[2048];
    va_list arguments;
    va_start(arguments, additives);
    vsnprintf(list, sizeof list, additives, arguments);
    va_end(arguments);
    rig scene = {.world = camrig_create_world(NULL)};
    scene.hero = test_entity(scene.world, "hero", "{'tug_proxy': true}");
    scene.camera = test_camera(scene.world, "camera",
                               "{'target': 'hero', 'body': {'type': 'follow', 'halflife': 0, 'offset': [%g, %g, %g]},"
                               " 'aim': {'type': 'look_at', 'halflife': 0, 'offset': [0, 0, 1.5]}, 'additives': [%s]}",
                               offset.x, offset.y, offset.z, list);
    return scene;
}

void rig_close(const rig *scene) { camrig_destroy_world(scene->world); }

camrig_collider rig_box(const rig *scene, camrig_vec3 min, camrig_vec3 max) {
    camrig_collider box = camrig_add_box(scene->world, min, max, 1);
    cr_assert_neq(box, 0);
    return box;
}

camrig_view rig_walk(rig *scene, camrig_vec3 position, double dt) {
    assert_ok(scene->world, camrig_set_entity_position(scene->world, scene->hero, position));
    return rig_step(scene, dt);
}

camrig_view rig_step(rig *scene, double dt) {
    assert_ok(scene->world, camrig_step(scene->world, dt));
    scene->time += dt;
    return camrig_get_view(scene->world, 0);
}

camrig_view rig_wait(rig *scene, double seconds) {
    for (int frame = 0; frame < seconds * 60 - 0.5; frame++) {
        rig_step(scene, 1 / 60.0);
    }
    return camrig_get_view(scene->world, 0);
}

double rig_state(const rig *scene, int additive, const char *key) {
    char path[32];
    snprintf(path, sizeof path, "additives[%d]", additive);
    camrig_value *state = camrig_get_stage_state(scene->world, scene->camera.id, 0, path);
    const camrig_value *member = camrig_member(state, key);
    double number = member ? member->number : NAN;
    camrig_free_value(scene->world, state);
    cr_assert(!isnan(number), "%s has no state \"%s\"", path, key);
    return number;
}

double rig_aim_error(camrig_view view, camrig_vec3 point) {
    camrig_vec3 facing = camrig_forward(view.rotation);
    camrig_vec3 way = camrig_sub(point, view.position);
    return camrig_atan2(camrig_length(camrig_cross(facing, way)), camrig_dot(facing, way));
}

double rig_box_distance(camrig_vec3 point, camrig_vec3 min, camrig_vec3 max) {
    return oracle_shape_distance(&(oracle_shape){.min = min, .max = max, .is_box = true}, point);
}

rig_gap rig_widen(rig_gap gap, camrig_view a, camrig_view b) {
    return (rig_gap){camrig_max(gap.metres, camrig_distance(a.position, b.position)),
                     camrig_max(gap.degrees, camrig_degrees_between(a.rotation, b.rotation))};
}

static camrig_view run_until(rig *scene, double end, int rate, test_rng *rng, camrig_vec3 (*path)(double)) {
    while (scene->time < end - 1e-9) {
        double dt = camrig_min(rate ? 1.0 / rate : test_uniform(rng, 1 / 144.0, 1 / 30.0), end - scene->time);
        rig_walk(scene, path(scene->time + dt), dt);
    }
    return camrig_get_view(scene->world, 0);
}

rig_gap rig_compare_rates(rig fine, rig coarse, int rate, double seconds, camrig_vec3 (*path)(double time)) {
    test_rng rng = {7};
    rig_gap gap = rig_widen((rig_gap){0, 0}, rig_walk(&fine, path(0), 0), rig_walk(&coarse, path(0), 0));
    for (int tenth = 1; tenth <= seconds * 10; tenth++) {
        camrig_view truth = run_until(&fine, tenth / 10.0, 1000, &rng, path);
        gap = rig_widen(gap, truth, run_until(&coarse, tenth / 10.0, rate, &rng, path));
    }
    rig_close(&fine);
    rig_close(&coarse);
    return gap;
}
