/* Worlds and their objects, written as JSON with single quotes: "{'type': 'follow', 'halflife': %g}". Every such text
 * is a printf format. All but test_try_set assert success, with the error's text as the message. */
#ifndef TEST_OBJECTS_H
#define TEST_OBJECTS_H

#include "allocator.h"
#include "near.h"

#include <camrig/camrig.h>
#include <camrig/json.h>

#define TEST_FORMAT(position) __attribute__((format(printf, position, (position) + 1)))

#define assert_ok(world, call) test_ok(TEST_SITE(call), world, call)
void test_ok(test_site site, const camrig_world *world, camrig_result result);

/* Give the result to camrig_free_json. */
TEST_FORMAT(1) camrig_value *test_json(const char *json, ...);

camrig_world *test_counted_world(test_memory *memory);
camrig_world *test_world_in(camrig_convention convention, double units_per_metre);

TEST_FORMAT(4) void test_set(camrig_world *world, camrig_id object, const char *path, const char *json, ...);
TEST_FORMAT(4)
camrig_result test_try_set(camrig_world *world, camrig_id object, const char *path, const char *json, ...);
TEST_FORMAT(3) camrig_camera test_camera(camrig_world *world, const char *name, const char *json, ...);
TEST_FORMAT(3) camrig_entity test_entity(camrig_world *world, const char *name, const char *json, ...);

/* `count` steps of `dt`. */
void test_steps(camrig_world *world, int count, double dt);
/* Among the events of the last step. */
size_t test_count_events(const camrig_world *world, camrig_event_kind kind);

#endif
