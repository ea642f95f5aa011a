/* Shared profiles. Many cameras can name one, and a write to it (camrig_set) changes them all while they run. */
#ifndef CAMRIG_PROFILE_H
#define CAMRIG_PROFILE_H

#include "edit.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The blend profile's type, and those that registered stages use: "orbit" and "noise" are built in. NULL past the
 * end, or for an unknown name. */
CAMRIG_API const camrig_profile_type *camrig_profile_type_at(const camrig_world *world, size_t index);
CAMRIG_API const camrig_profile_type *camrig_find_profile_type(const camrig_world *world, const char *name);
CAMRIG_API const camrig_profile_type *camrig_profile_type_of(const camrig_world *world, camrig_profile profile);

/* `fields` may be NULL for the defaults. The name may be as long as a path. */
CAMRIG_API camrig_profile camrig_create_profile(camrig_world *world, const char *type, const char *name,
                                                const camrig_value *fields, const camrig_edit_options *options);

/* The struct of its type's table, in Z-up metres; NULL for a stale id. It lives as long as the profile. */
CAMRIG_API const void *camrig_profile_data(const camrig_world *world, camrig_profile profile);

#ifdef __cplusplus
}
#endif
#endif
