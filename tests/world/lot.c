#include "lot.h"

#include <string.h>

camrig_world *world;
camrig_entity hero;
test_memory memory;

void open_lot(void) {
    world = test_counted_world(&memory);
    hero = camrig_create_entity(world, "hero");
}

void close_lot(void) {
    camrig_destroy_world(world);
    cr_assert_eq(memory.blocks, 0);
}

void run(double seconds) { test_steps(world, (int)lround(seconds / FRAME), FRAME); }

camrig_view shown(void) { return camrig_get_view(world, 0); }

camrig_camera_state state_of(camrig_camera camera) {
    camrig_camera_state state;
    assert_ok(world, camrig_get_camera(world, camera, &state));
    return state;
}

camrig_vec3 position_of(camrig_entity entity) {
    camrig_pose pose;
    assert_ok(world, camrig_get_entity_pose(world, entity, &pose));
    return pose.position;
}

camrig_entity entity_at(const char *name, camrig_vec3 position) {
    camrig_entity entity = camrig_create_entity(world, name);
    assert_ok(world, camrig_set_vector(world, entity.id, "position", position));
    return entity;
}

double number_at(camrig_id object, const char *path) {
    double number = NAN;
    assert_ok(world, camrig_get_number(world, object, path, &number));
    return number;
}

void check_failure(test_site site, camrig_result result, camrig_result code, const char *place) {
    camrig_error error = camrig_get_error(world);
    cr_assert(result == code && error.code == code && strcmp(error.place, place) == 0,
              "%s:%d: %s gave \"%s\" at \"%s\": %s", site.file, site.line, site.expression, camrig_result_text(result),
              error.place, error.cause);
}

camrig_result created(camrig_id id) { return camrig_is_id(id) ? CAMRIG_OK : camrig_get_error(world).code; }
