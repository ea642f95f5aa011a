/* What a view's camera is there to show, and how well one frame shows it. */
#ifndef SIM_SUBJECT_H
#define SIM_SUBJECT_H

#include "scene.h"

typedef enum sim_subject_kind {
    SIM_LOOK_AT_ONLY, /* without a look-at point it watches nothing, as in first person */
    SIM_FIXED_FACING, /* it watches its target's position */
    SIM_OVER_SHOULDER /* it watches the point that it turns about */
} sim_subject_kind;

typedef struct sim_subject {
    camrig_id camera, target;
    sim_subject_kind kind;
    camrig_vec3 offset; /* of a shoulder's pivot from the target */
    bool offset_relative;
} sim_subject;

/* What is true of any of the subjects: a group has one for each member with a weight. */
typedef struct sim_sighting {
    bool seen, hidden, off_screen, inside;
    double distance; /* metres to the nearest spine; infinite if no entity is watched */
} sim_sighting;

sim_subject sim_find_subject(camrig_world *world, camrig_id camera, int view);
sim_sighting sim_sight_subject(const sim_subject *subject, camrig_world *world, int view);

#endif
