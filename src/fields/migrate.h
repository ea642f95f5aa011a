/* What 0.1.0 took from a file, and a call may no longer write: a `min_` field over its `max_`. */
#ifndef CR_MIGRATE_H
#define CR_MIGRATE_H

#include "fields/path.h"

/* For a stage that has just been read from a stored value, before it is checked. */
CR_INTERNAL void cr_migrate_stage(cr_stage *stage);

/* Whether the location is one field of such a pair. */
CR_INTERNAL bool cr_needs_migration(const cr_location *location);
/* After any write to the location, since a new min replaces the stored one. */
CR_INTERNAL void cr_forget_lowered(const cr_location *location);
/* Writes a stored value to that field, which `path` leads to. */
CR_INTERNAL camrig_result cr_migrate_write(camrig_world *world, camrig_id object, const char *path,
                                           const cr_location *location, const camrig_value *value, camrig_axes axes);

#endif
