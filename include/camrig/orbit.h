/* Orbit profiles (.camorbit): the surface that a dynamic orbit moves on. All is Z-up metres. */
#ifndef CAMRIG_ORBIT_H
#define CAMRIG_ORBIT_H

#include "curves.h"
#include "fields.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A ring round the pivot. */
typedef struct camrig_orbit_band {
    double height, radius;
    double fov; /* 0 for the camera's own */
} camrig_orbit_band;

typedef enum camrig_orbit_shaping { CAMRIG_SHAPING_ROUNDNESS, CAMRIG_SHAPING_CURVE } camrig_orbit_shaping;

enum { CAMRIG_ORBIT_SAMPLES = 65 };

typedef struct camrig_orbit_sample {
    double height, radius;
    double arc; /* the length of the way from the mid band; for a curve, the share of the way */
} camrig_orbit_sample;

/* What camrig_profile_data gives for a profile of the type "orbit". */
typedef struct camrig_orbit_profile {
    camrig_orbit_band low, mid, high;
    int shaping; /* a camrig_orbit_shaping */
    double roundness;
    int curve; /* a camrig_curve */
    /* Derived after every write: from mid to low, and from mid to high. */
    camrig_orbit_sample below[CAMRIG_ORBIT_SAMPLES], above[CAMRIG_ORBIT_SAMPLES];
} camrig_orbit_profile;

/* For a stage of your own that takes one. Its table also lets camrig_read_struct fill a profile that you hold. */
CAMRIG_API const camrig_profile_type *camrig_orbit_profile_type(void);

/* The ring at a pitch, which is clamped: -90 is the low band, 0 the mid band and 90 the high band.
 * `own_fov` stands in for each band that has none. */
CAMRIG_API camrig_orbit_band camrig_evaluate_orbit(const camrig_orbit_profile *profile, double pitch, double own_fov);

#ifdef __cplusplus
}
#endif
#endif
