/* Between an orbit profile's pitch, which says where on the surface the camera is, and true angles. An elevation is
 * seen from `lift` above the pivot. */
#ifndef CR_ORBIT_PROFILE_H
#define CR_ORBIT_PROFILE_H

#include "camrig/orbit.h"
#include "internal.h"

CR_INTERNAL double cr_orbit_elevation(const camrig_orbit_profile *profile, double lift, double pitch);
/* The first pitch, on the way from `from`, that has the elevation; else the end of the surface. */
CR_INTERNAL double cr_orbit_pitch_for(const camrig_orbit_profile *profile, double lift, double from, double elevation);

#endif
