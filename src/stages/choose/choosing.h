/* What the stages that choose among cameras share. */
#ifndef CR_CHOOSING_H
#define CR_CHOOSING_H

#include "camrig/services.h"
#include "camrig/world.h"
#include "internal.h"

/* Sums of frame times miss a round time by rounding, which must not cost a frame. */
#define CR_TIME_TOLERANCE 1e-9

/* The start of the initialiser of a field that names a camera. */
#define CR_CAMERA_FIELD(type, member) CAMRIG_FIELD(type, member, REFERENCE), .kinds = 1U << CAMRIG_OBJECT_CAMERA

static inline bool cr_is_other_camera(const camrig_context *context, camrig_id camera) {
    return camrig_kind_of(context->world, camera) == CAMRIG_OBJECT_CAMERA && !camrig_same_id(camera, context->camera);
}

/* The shot that a view would show for the camera, which may choose among others in its turn. NULL if there is none. */
CR_INTERNAL const camrig_shot *cr_sample_shown(const camrig_context *context, camrig_id camera);

/* A choice that does not flicker. All zero is a fresh one. */
typedef struct {
    camrig_id shown, wanted;
    double shown_for, wanted_for;
} cr_choice;

#define CR_CHOICE_FIELDS(type)                                                                                         \
    {.name = "shown",                                                                                                  \
     .kind = CAMRIG_FIELD_REFERENCE,                                                                                   \
     .offset = offsetof(type, choice.shown),                                                                           \
     .kinds = 1U << CAMRIG_OBJECT_CAMERA,                                                                              \
     .help = "The camera that is chosen."},                                                                            \
    {                                                                                                                  \
        .name = "shown_for", .kind = CAMRIG_FIELD_NUMBER, .offset = offsetof(type, choice.shown_for), .unit = "s",     \
        .help = "The time since it was chosen."                                                                        \
    }

/* Moves on to `wanted` once it has been wanted for `delay` and the camera before has had `min_time`, or at once where
 * that camera is gone. Returns the camera to show. */
CR_INTERNAL camrig_id cr_choose(cr_choice *choice, const camrig_context *context, camrig_id wanted, double delay,
                                double min_time);

#endif
