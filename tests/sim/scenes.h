#ifndef TEST_SCENES_H
#define TEST_SCENES_H

#include "sim/quality.h"
#include "support.h"

/* Sits on the entity "hero", with no lag. */
#define RIDER "{'name': 'cam', 'target': 'hero', 'body': {'type': 'follow', 'halflife': 0}}"

/* Each takes a scene's keys beside "format" and "duration", which is 10, with single quotes. One scene is open at a
 * time, until the next or until close_scene. */
sim_scene *open_scene(const char *keys);
camrig_error refusal_of(const char *keys);
void close_scene(void);

/* Steps at 100 Hz, and measures. */
void run_until(sim_scene *scene, double time);
sim_reading reading_of(sim_measure measure);
camrig_pose pose_of(const sim_scene *scene, const char *entity);

#endif
