/* What fields need from the world beyond its public calls. The world implements these. */
#ifndef CR_LINKS_H
#define CR_LINKS_H

#include "camrig/edit.h"
#include "internal.h"

CR_INTERNAL camrig_error *cr_error_of(camrig_world *world);
CR_INTERNAL const char *cr_kind_name(camrig_object_kind kind);
/* Whether a reference may be given this id of an object that is gone. */
CR_INTERNAL bool cr_admits_stale(const camrig_world *world, camrig_id id);
/* Likewise for a point that shifts or warps have carried past its field's range. */
CR_INTERNAL bool cr_admits_far(const camrig_world *world, double coordinate);

/* Finds the shared profile that a name or id gives, making it from a preset or through `find_profile` if need be,
 * and counts one more user of it. */
CR_INTERNAL camrig_result cr_acquire_profile(camrig_world *world, const camrig_profile_type *type,
                                             const camrig_value *name, const camrig_edit_options *options,
                                             camrig_id *profile);
CR_INTERNAL void cr_release_profile(camrig_world *world, camrig_id profile);

#endif
