#include "stage.h"

#include <stdarg.h>
#include <stdio.h>

stage stage_open_in(camrig_world *world, camrig_vec3 at, const char *fields, ...) {
    char text[2048];
    va_list arguments;
    va_start(arguments, fields);
    vsnprintf(text, sizeof text, fields, arguments);
    va_end(arguments);
    stage s = {.world = world, .hero = camrig_create_entity(world, "hero")};
    s.camera = test_camera(world, "camera", "{'target': 'hero', %s}", text);
    stage_move(&s, at, 0);
    return s;
}

void stage_close(stage *s) { camrig_destroy_world(s->world); }

void stage_move(stage *s, camrig_vec3 to, double dt) {
    s->at = to;
    assert_ok(s->world, camrig_set_entity_position(s->world, s->hero, to));
    assert_ok(s->world, camrig_step(s->world, dt));
}

void stage_walk(stage *s, camrig_vec3 to, double seconds, double fps) {
    camrig_vec3 from = s->at;
    int frames = (int)lround(seconds * fps);
    for (int i = 1; i <= frames; i++) {
        stage_move(s, camrig_lerp(from, to, (double)i / frames), seconds / frames);
    }
}

camrig_view stage_view(const stage *s) { return camrig_get_view(s->world, 0); }

camrig_vec3 stage_on_screen(const stage *s, camrig_vec3 point) {
    camrig_view view = stage_view(s);
    camrig_vec3 seen = camrig_unrotate(view.rotation, camrig_sub(point, view.position));
    double height =
        2 * (view.lens.orthographic ? view.lens.half_height : seen.y * tan(view.lens.fov * CAMRIG_PI / 360));
    return camrig_v3(seen.x / (height * view.aspect), seen.y, seen.z / height);
}

static void walk_unevenly(stage *s, camrig_vec3 to, double seconds, test_rng *rng) {
    camrig_vec3 from = s->at;
    for (double t = 0; t < seconds;) {
        double dt = fmin(test_uniform(rng, 0.001, 0.05), seconds - t);
        t += dt;
        stage_move(s, camrig_lerp(from, to, t / seconds), dt);
    }
}

static void widen(stage_gap *gap, camrig_view a, camrig_view b) {
    gap->metres = camrig_max(gap->metres, camrig_distance(a.position, b.position));
    gap->metres = camrig_max(gap->metres, fabs(a.lens.half_height - b.lens.half_height));
    gap->degrees = camrig_max(gap->degrees, camrig_degrees_between(a.rotation, b.rotation));
    gap->fov = camrig_max(gap->fov, fabs(a.lens.fov - b.lens.fov));
}

stage_gap stage_rate_gap(const char *fields, camrig_vec3 start, camrig_vec3 speed, uint64_t seed) {
    static const double rates[] = {1000, 20, 60, 0};
    test_rng rng = {seed};
    stage runs[4];
    for (int i = 0; i < 4; i++) {
        runs[i] = stage_open(start, "%s", fields);
    }
    stage_gap gap = {0, 0, 0};
    camrig_vec3 velocity = {0, 0, 0};
    for (int tenth = 0; tenth < 60; tenth++) {
        if (tenth % 5 == 0) {
            camrig_vec3 v = test_point(&rng, test_chance(&rng, 0.2) ? 0 : 1);
            velocity = camrig_v3(v.x * speed.x, v.y * speed.y, v.z * speed.z);
        }
        camrig_vec3 to = camrig_add_scaled(runs[0].at, velocity, 0.1);
        for (int i = 0; i < 4; i++) {
            if (rates[i] > 0) {
                stage_walk(&runs[i], to, 0.1, rates[i]);
            } else {
                walk_unevenly(&runs[i], to, 0.1, &rng);
            }
            widen(&gap, stage_view(&runs[0]), stage_view(&runs[i]));
        }
    }
    for (int i = 0; i < 4; i++) {
        stage_close(&runs[i]);
    }
    return gap;
}
