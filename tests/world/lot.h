/* A fresh world for each test, whose memory is counted, with a hero at the origin. */
#ifndef TEST_LOT_H
#define TEST_LOT_H

#include "support.h"

#define FRAME (1.0 / 60)

extern camrig_world *world;
extern camrig_entity hero;
extern test_memory memory;

void open_lot(void);
/* Fails if anything has leaked. */
void close_lot(void);
#define LOT_FIXTURE .init = open_lot, .fini = close_lot

void run(double seconds);
camrig_view shown(void);
camrig_camera_state state_of(camrig_camera camera);
camrig_vec3 position_of(camrig_entity entity);
camrig_entity entity_at(const char *name, camrig_vec3 position);
double number_at(camrig_id object, const char *path);

/* The call fails with this code, and the world's error names this place. */
#define assert_fails(call, code, place) check_failure(TEST_SITE(call), call, code, place)
void check_failure(test_site site, camrig_result result, camrig_result code, const char *place);
/* What a call that creates something returned, as a result. */
camrig_result created(camrig_id id);

#endif
