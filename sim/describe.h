/* The scene format described from its field tables. Give each tree to camrig_free_tree; NULL if memory runs out. */
#ifndef SIM_DESCRIBE_H
#define SIM_DESCRIBE_H

#include <camrig/camrig.h>

/* JSON Schema, draft 7. */
camrig_value *sim_schema(const camrig_world *world);
/* camrig_catalogue with two more lists, "scene" and "actions", whose entries also have "required". */
camrig_value *sim_catalogue(const camrig_world *world);

#endif
