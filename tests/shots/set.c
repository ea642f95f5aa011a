#include "set.h"

#include <stdarg.h>
#include <stdio.h>

set set_start(const char *json, ...) {
    char text[8192];
    va_list arguments;
    va_start(arguments, json);
    cr_assert_lt((size_t)vsnprintf(text, sizeof text, json, arguments), sizeof text);
    va_end(arguments);
    set s = {.world = camrig_create_world(NULL)};
    s.hero = camrig_create_entity(s.world, "hero");
    s.camera = test_camera(s.world, "camera", "%s", text);
    assert_ok(s.world, camrig_set_target(s.world, s.camera, s.hero.id, false));
    set_step(&s, 0);
    return s;
}

set set_preset(const char *preset, camrig_convention convention, double units_per_metre) {
    set s = {.world = test_world_in(convention, units_per_metre)};
    s.hero = camrig_create_entity(s.world, "hero");
    s.camera = camrig_create_preset(s.world, preset, s.hero);
    cr_assert(camrig_is_id(s.camera.id), "%s", camrig_get_error(s.world).cause);
    return s;
}

void set_end(const set *s) { camrig_destroy_world(s->world); }

camrig_view set_view(const set *s) { return camrig_get_view(s->world, 0); }

camrig_view set_step(const set *s, double dt) {
    test_steps(s->world, 1, dt);
    return set_view(s);
}

camrig_view set_run(const set *s, double seconds, double fps) {
    test_steps(s->world, (int)lround(seconds * fps), 1 / fps);
    return set_view(s);
}

void set_signal(const set *s, const char *name, double value) {
    assert_ok(s->world, camrig_send_signal(s->world, s->camera, name, value));
}
