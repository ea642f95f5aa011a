/* Ready-made cameras. A preset is only a set of fields: change any of them afterwards with camrig_set. */
#ifndef CAMRIG_PRESETS_H
#define CAMRIG_PRESETS_H

#include "camera.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct camrig_preset {
    const char *name;
    const char *description; /* one line */
    camrig_value fields;     /* a map of a camera's fields, in Z-up metres */
} camrig_preset;

/* NULL past the end, or for an unknown name. */
CAMRIG_API const camrig_preset *camrig_preset_at(size_t index);
CAMRIG_API const camrig_preset *camrig_find_preset(const char *name);
/* The axes to read its fields in, for a world with these. They scale a preset that snaps to pixels, so that in a 2D
 * world that is not measured in metres, a pixel is one unit. */
CAMRIG_API camrig_axes camrig_preset_axes(const camrig_preset *preset, camrig_axes world);

/* The camera takes the preset's name while that is free. A zero `target` means the view's target. */
CAMRIG_API camrig_camera camrig_create_preset(camrig_world *world, const char *preset, camrig_entity target);
/* The same with a name of your own, which may be NULL, and an entity or a group as the target. */
CAMRIG_API camrig_camera camrig_create_preset_named(camrig_world *world, const char *preset, const char *name,
                                                    camrig_id target);

/* For a camera with the viewer body: sets its "box" and moves until that fills the screen. The corners are measured
 * from the camera's target, or without one from its "position". */
CAMRIG_API camrig_result camrig_fit_box(camrig_world *world, camrig_camera camera, camrig_vec3 min, camrig_vec3 max);

#ifdef __cplusplus
}
#endif
#endif
