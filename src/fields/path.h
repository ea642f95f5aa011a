/* Following a path such as "additives.tug_aim.strength" or "body.points[1]" into a struct. */
#ifndef CR_PATH_H
#define CR_PATH_H

#include "fields/table.h"

/* A step into a member or an item, and the struct that the member belongs to. */
typedef struct cr_path_step {
    uint32_t index;
    const char *name;          /* NULL for an item */
    const camrig_table *table; /* NULL for an item, or for a stage's common field */
    void *object;
} cr_path_step;

typedef struct cr_location {
    const camrig_field *field;
    void *at;
    const camrig_value *initial;
    const camrig_field *top; /* the object's own field that the path starts with; NULL for the whole object */
    cr_stage *stage;         /* the stage that it is inside, if any */
    const camrig_field *shared_field;
    camrig_profile_use *shared_use; /* the first shared profile that it is inside, if any */
    cr_path_step steps[CAMRIG_MAX_PATH_STEPS];
    uint32_t step_count;
} cr_location;

/* The index of "[+]". */
#define CR_APPEND UINT32_MAX

CR_INTERNAL void cr_begin_path(cr_location *location, const camrig_field *root, void *object);
/* If `last_index` is given, the path must end in an item of a list, whose index is written there and not followed. */
CR_INTERNAL camrig_result cr_follow_path(camrig_world *world, cr_location *location, const char *path, camrig_axes axes,
                                         uint32_t *last_index);
/* False if there is no such member or item. */
CR_INTERNAL bool cr_follow_step(cr_location *location, uint32_t index, camrig_axes axes);
/* Puts the first `step_count` steps before the error's place, and returns its code. */
CR_INTERNAL camrig_result cr_inside_path(camrig_error *error, const cr_location *location, uint32_t step_count);

#endif
