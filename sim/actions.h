/* What a timeline can do. A new action is one function and one row in actions.c. */
#ifndef SIM_ACTIONS_H
#define SIM_ACTIONS_H

#include "scene.h"

/* Each type's table names the members that it uses. Vectors are as sim_read leaves them. */
typedef struct sim_action {
    double t;
    camrig_id camera, entity, group, target;
    int view; /* -1 if none is named */
    bool glide;
    camrig_name name;
    double number, radius;
    camrig_list numbers;
    camrig_orbit orbit;
    camrig_vec3 position, direction;
    camrig_angles angles;
    int falloff, pointer_state;

    const struct sim_action_type *type;
    const camrig_value *written;
    size_t index; /* in the timeline as written */
} sim_action;

typedef struct sim_action_type {
    const char *name;
    const char *help;
    camrig_table table;
    /* Fails with the world's error. */
    camrig_result (*apply)(sim_scene *scene, const sim_action *action);
    const char *required[4]; /* ends with NULL */
    bool any_value;          /* it has a "value" that its table does not describe */
    bool in_all_views;       /* what it changes is common to all of a camera's views */
    bool queued;             /* it waits for the next step, among a limited number */
} sim_action_type;

/* NULL past the end. */
const sim_action_type *sim_action_type_at(size_t index);
/* The length that the timeline asks for the next frame; 0 for none. */
double sim_due_hitch(const sim_scene *scene);

#endif
