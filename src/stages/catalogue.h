/* The built-in stages. Each has a function, under stages/, that gives its type. */
#ifndef CR_CATALOGUE_H
#define CR_CATALOGUE_H

#include "camrig/stage.h"
#include "internal.h"

#define CR_BUILTIN_STAGES(X)                                                                                           \
    X(follow)                                                                                                          \
    X(orbit)                                                                                                           \
    X(dynamic_orbit)                                                                                                   \
    X(leading_follow)                                                                                                  \
    X(track)                                                                                                           \
    X(keyed)                                                                                                           \
    X(dialogue)                                                                                                        \
    X(viewer)                                                                                                          \
    X(strategy)                                                                                                        \
    X(shoulder)                                                                                                        \
    X(lock_on)                                                                                                         \
    X(fly)                                                                                                             \
    X(look_at)                                                                                                         \
    X(framing)                                                                                                         \
    X(composer)                                                                                                        \
    X(group_fit)                                                                                                       \
    X(pixel_snap)                                                                                                      \
    X(hold_size)                                                                                                       \
    X(sequence)                                                                                                        \
    X(by_state)                                                                                                        \
    X(best_shot)                                                                                                       \
    X(split_screen)                                                                                                    \
    X(mix)                                                                                                             \
    X(confine_polygon)                                                                                                 \
    X(confine_volume)                                                                                                  \
    X(clamped_look)                                                                                                    \
    X(head_look)                                                                                                       \
    X(pan_tilt)                                                                                                        \
    X(copy_rotation)                                                                                                   \
    X(up_direction)                                                                                                    \
    X(align)                                                                                                           \
    X(zoom)                                                                                                            \
    X(auto_focus)                                                                                                      \
    X(speed_fov)                                                                                                       \
    X(collision)                                                                                                       \
    X(occlusion)                                                                                                       \
    X(tug_body)                                                                                                        \
    X(tug_aim)                                                                                                         \
    X(perlin_noise)                                                                                                    \
    X(impulse_noise)

#define CR_DECLARE_STAGE(name) CR_INTERNAL const camrig_stage_type *cr_##name##_stage(void);
CR_BUILTIN_STAGES(CR_DECLARE_STAGE)

CR_INTERNAL camrig_result cr_register_builtin_stages(camrig_world *world);

#endif
