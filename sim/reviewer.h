/* Shared by the files of the review. It reads objects back from the world, so defaults and rig files are filled in. */
#ifndef SIM_REVIEWER_H
#define SIM_REVIEWER_H

#include "review.h"

typedef struct sim_reviewer {
    camrig_world *world;
    const sim_scene *scene; /* NULL for a rig alone */
    const char *file;
    sim_warn *warn;
    void *user;
    char place[96];
    camrig_value *facts; /* a tree, while tugs are reviewed */
} sim_reviewer;

/* Warns of `key` within the reviewer's place. */
__attribute__((format(printf, 3, 4))) void sim_remark(const sim_reviewer *reviewer, const char *key, const char *format,
                                                      ...);

/* NULL for what is not text, or is empty. */
const char *sim_text_of(const camrig_value *map, const char *key);
/* A camera's own target, or else that of a view that runs it; a zero id if there is none. */
camrig_id sim_target_of(const sim_reviewer *reviewer, const camrig_value *camera);

typedef void sim_object_review(sim_reviewer *reviewer, camrig_id object, const camrig_value *fields);
/* Reviews each object of a kind, with the place set to its item of the scene's list. */
void sim_review_each(sim_reviewer *reviewer, camrig_object_kind kind, const char *list, sim_object_review *review);

/* For the file's own tree, since loading has lowered such a min. */
void sim_review_limits(sim_reviewer *reviewer, const camrig_value *tree);

void sim_review_tugs(sim_reviewer *reviewer);
/* Of the camera with these fields. */
void sim_review_stages(const sim_reviewer *reviewer, const camrig_value *camera);

#endif
