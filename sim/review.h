/* Finds what is legal but does nothing. */
#ifndef SIM_REVIEW_H
#define SIM_REVIEW_H

#include "scene.h"

/* The warning has a file, a place and a cause. */
typedef void sim_warn(void *user, const camrig_error *warning);

/* For a scene that has not been stepped. */
void sim_review_scene(const sim_scene *scene, sim_warn *warn, void *user);

/* The part of that about what the readers of its level and tracks skipped. */
void sim_review_files(const sim_scene *scene, sim_warn *warn, void *user);

/* Loads a rig that has no scene into an empty world, with a stand-in for each object that it names. */
camrig_result sim_review_rig(camrig_world *world, const camrig_document *rig, sim_warn *warn, void *user,
                             camrig_error *error);

#endif
