#include "objects.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void test_ok(test_site site, const camrig_world *world, camrig_result result) {
    if (result != CAMRIG_OK) {
        camrig_error error = camrig_get_error(world);
        cr_assert_fail("%s:%d: %s failed: %s %s: %s", site.file, site.line, site.expression, error.file, error.place,
                       error.cause);
    }
}

__attribute__((format(printf, 1, 0))) static camrig_value *parse_quoted(const char *json, va_list arguments) {
    char text[16384];
    int length = vsnprintf(text, sizeof text, json, arguments);
    cr_assert(length >= 0 && (size_t)length < sizeof text, "the JSON is too long");
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    camrig_error error = {0};
    camrig_value *value = camrig_parse_json(text, (size_t)length, &error);
    cr_assert_not_null(value, "%s: %s in %s", error.place, error.cause, text);
    return value;
}

/* Declares `value`, from the format `json` and the arguments after it. */
#define PARSE_ARGUMENTS(value, json)                                                                                   \
    va_list arguments;                                                                                                 \
    va_start(arguments, json);                                                                                         \
    camrig_value *const value = parse_quoted(json, arguments);                                                         \
    va_end(arguments)

camrig_value *test_json(const char *json, ...) {
    PARSE_ARGUMENTS(value, json);
    return value;
}

static camrig_world *checked_world(const camrig_world_def *def) {
    camrig_world *world = camrig_create_world(def);
    cr_assert_not_null(world);
    return world;
}

camrig_world *test_counted_world(test_memory *memory) {
    camrig_world_def def = camrig_default_world_def();
    def.allocator = test_allocator(memory);
    return checked_world(&def);
}

camrig_world *test_world_in(camrig_convention convention, double units_per_metre) {
    camrig_world_def def = camrig_default_world_def();
    def.axes = (camrig_axes){convention, units_per_metre};
    return checked_world(&def);
}

static camrig_result set_and_free(camrig_world *world, camrig_id object, const char *path, camrig_value *value) {
    camrig_result result = camrig_set(world, object, path, value, NULL);
    camrig_free_json(value);
    return result;
}

void test_set(camrig_world *world, camrig_id object, const char *path, const char *json, ...) {
    PARSE_ARGUMENTS(value, json);
    test_ok((test_site){"test_set", 0, json}, world, set_and_free(world, object, path, value));
}

camrig_result test_try_set(camrig_world *world, camrig_id object, const char *path, const char *json, ...) {
    PARSE_ARGUMENTS(value, json);
    return set_and_free(world, object, path, value);
}

camrig_camera test_camera(camrig_world *world, const char *name, const char *json, ...) {
    PARSE_ARGUMENTS(value, json);
    camrig_camera camera = camrig_create_camera_from(world, name, value, NULL);
    camrig_free_json(value);
    test_ok((test_site){"test_camera", 0, json}, world, camrig_is_id(camera.id) ? CAMRIG_OK : CAMRIG_INVALID);
    return camera;
}

camrig_entity test_entity(camrig_world *world, const char *name, const char *json, ...) {
    PARSE_ARGUMENTS(value, json);
    camrig_entity entity = camrig_create_entity(world, name);
    test_ok((test_site){"test_entity", 0, json}, world, set_and_free(world, entity.id, "", value));
    return entity;
}

void test_steps(camrig_world *world, int count, double dt) {
    for (int i = 0; i < count; i++) {
        assert_ok(world, camrig_step(world, dt));
    }
}

size_t test_count_events(const camrig_world *world, camrig_event_kind kind) {
    camrig_events events = camrig_get_events(world);
    size_t count = 0;
    for (size_t i = 0; i < events.count; i++) {
        count += events.items[i].kind == kind;
    }
    return count;
}
