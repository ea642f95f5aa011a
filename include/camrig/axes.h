/* A game's axes and units. Calls and callbacks use the world's; stages always see Z-up metres. */
#ifndef CAMRIG_AXES_H
#define CAMRIG_AXES_H

#include "vector.h"

#ifdef __cplusplus
extern "C" {
#endif

/* An unrotated camera or entity faces forward. */
typedef enum camrig_convention {
    CAMRIG_Z_UP,      /* right-handed: +X right, +Y forward, +Z up */
    CAMRIG_Y_UP,      /* right-handed: +X right, -Z forward, +Y up */
    CAMRIG_UNITY,     /* left-handed: +X right, +Z forward, +Y up */
    CAMRIG_UNREAL,    /* left-handed: +Y right, +X forward, +Z up */
    CAMRIG_2D,        /* +X right, +Y up; a vector may leave out z */
    CAMRIG_2D_Y_DOWN, /* +X right, +Y down; a vector may leave out z */
    CAMRIG_CONVENTION_COUNT
} camrig_convention;

typedef struct camrig_axes {
    camrig_convention convention;
    double units_per_metre; /* 100 for centimetres; pixels to a metre in 2D */
} camrig_axes;

/* Z-up metres. */
CAMRIG_API camrig_axes camrig_default_axes(void);
/* The names used in files, in the order of the enum, ending with NULL. */
CAMRIG_API const char *const *camrig_convention_names(void);
CAMRIG_API bool camrig_is_left_handed(camrig_axes axes);
CAMRIG_API bool camrig_is_2d(camrig_axes axes);

/* Import converts from `axes` to Z-up metres, and export the other way. A point is anything with a length: a
 * position, an offset or a velocity. A direction keeps its length. */
CAMRIG_API camrig_vec3 camrig_import_point(camrig_axes axes, camrig_vec3 point);
CAMRIG_API camrig_vec3 camrig_export_point(camrig_axes axes, camrig_vec3 point);
CAMRIG_API camrig_vec3 camrig_import_direction(camrig_axes axes, camrig_vec3 direction);
CAMRIG_API camrig_vec3 camrig_export_direction(camrig_axes axes, camrig_vec3 direction);
CAMRIG_API camrig_quat camrig_import_rotation(camrig_axes axes, camrig_quat rotation);
CAMRIG_API camrig_quat camrig_export_rotation(camrig_axes axes, camrig_quat rotation);
CAMRIG_API camrig_pose camrig_import_pose(camrig_axes axes, camrig_pose pose);
CAMRIG_API camrig_pose camrig_export_pose(camrig_axes axes, camrig_pose pose);

#ifdef __cplusplus
}
#endif
#endif
