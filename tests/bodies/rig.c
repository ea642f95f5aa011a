#include "rig.h"

#include <stdarg.h>
#include <stdio.h>

__attribute__((format(printf, 1, 0))) static rig make_from(const char *json, va_list arguments) {
    char text[4096];
    cr_assert((size_t)vsnprintf(text, sizeof text, json, arguments) < sizeof text);
    rig r = {.world = camrig_create_world(NULL)};
    r.hero = camrig_create_entity(r.world, "hero");
    r.camera = test_camera(r.world, "camera", "%s", text);
    assert_ok(r.world, camrig_set_target(r.world, r.camera, r.hero.id, false));
    return r;
}

rig rig_make(const char *json, ...) {
    va_list arguments;
    va_start(arguments, json);
    rig r = make_from(json, arguments);
    va_end(arguments);
    return r;
}

rig rig_start(const char *json, ...) {
    va_list arguments;
    va_start(arguments, json);
    rig r = make_from(json, arguments);
    va_end(arguments);
    rig_step(&r, 0);
    return r;
}

rig rig_start_preset(const char *preset) {
    rig r = {.world = camrig_create_world(NULL)};
    r.hero = camrig_create_entity(r.world, "hero");
    r.camera = camrig_create_preset(r.world, preset, r.hero);
    cr_assert(camrig_is_id(r.camera.id), "%s", preset);
    rig_step(&r, 0);
    return r;
}

void rig_end(rig *r) { camrig_destroy_world(r->world); }

camrig_view rig_view(const rig *r) { return camrig_get_view(r->world, 0); }

camrig_view rig_step(rig *r, double dt) {
    assert_ok(r->world, camrig_step(r->world, dt));
    r->time += dt;
    return rig_view(r);
}

camrig_view rig_step_to(rig *r, camrig_pose hero, double dt) {
    assert_ok(r->world, camrig_set_entity_pose(r->world, r->hero, hero.position, hero.rotation));
    return rig_step(r, dt);
}

rig_jump rig_largest_jump(rig *r, rig_path *path, double seconds, double fps) {
    rig_jump largest = {0, 0};
    for (long frames = lround(seconds * fps); frames > 0; frames--) {
        camrig_view last = rig_view(r);
        camrig_view view = path ? rig_step_to(r, path(r->time + 1 / fps), 1 / fps) : rig_step(r, 1 / fps);
        largest.distance = fmax(largest.distance, camrig_distance(last.position, view.position));
        largest.degrees = fmax(largest.degrees, camrig_degrees_between(last.rotation, view.rotation));
    }
    return largest;
}

camrig_view rig_run(rig *r, rig_path *path, double seconds, double fps) {
    rig_largest_jump(r, path, seconds, fps);
    return rig_view(r);
}

rig_jump rig_rate_gap(const char *json, rig_path *path, double seconds) {
    rig slow = rig_make("%s", json);
    rig fast = rig_make("%s", json);
    rig_step_to(&slow, path(0), 0);
    rig_step_to(&fast, path(0), 0);
    rig_jump gap = {0, 0};
    while (slow.time < seconds) {
        camrig_view a = rig_run(&slow, path, 0.1, 30);
        camrig_view b = rig_run(&fast, path, 0.1, 960);
        gap.distance = fmax(gap.distance, camrig_distance(a.position, b.position));
        gap.degrees = fmax(gap.degrees, camrig_degrees_between(a.rotation, b.rotation));
    }
    rig_end(&slow);
    rig_end(&fast);
    return gap;
}

camrig_angles rig_angles(const rig *r) { return camrig_to_euler(rig_view(r).rotation, NULL); }

camrig_orbit rig_orbit(const rig *r) {
    camrig_orbit orbit;
    assert_ok(r->world, camrig_get_orbit(r->world, r->camera, &orbit));
    return orbit;
}

double rig_aim_error(const rig *r, camrig_vec3 point) {
    camrig_view view = rig_view(r);
    camrig_vec3 seen = camrig_unrotate(view.rotation, camrig_sub(point, view.position));
    return camrig_atan2(hypot(seen.x, seen.z), seen.y);
}

camrig_pose path_circle(double time) {
    double turn = 0.6 * time;
    return facing(camrig_v3(10 * cos(turn) - 10, 10 * sin(turn), 0), turn * 180 / CAMRIG_PI, 0, 0);
}

camrig_pose path_loop(double time) {
    double turn = fmin(time, 6) * CAMRIG_PI / 3;
    double beyond = fmax(time - 6, 0) * 50 * CAMRIG_PI / 3;
    return facing(camrig_v3(0, 50 * sin(turn) + beyond, 50 - 50 * cos(turn)), 0, turn * 180 / CAMRIG_PI, 0);
}
