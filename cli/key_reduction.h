/* Turns a densely sampled camera into the few keys with which a `keyed` body repeats it. */
#ifndef CLI_KEY_REDUCTION_H
#define CLI_KEY_REDUCTION_H

#include "readers/readers.h"

typedef struct {
    double metres;  /* of the position, and of an orthographic half-height */
    double degrees; /* of the rotation, and of the field of view */
} cli_tolerance;

typedef struct {
    size_t keys, samples;
    cli_tolerance worst; /* the largest miss at any sample */
} cli_reduction;

/* `shot` is in Z-up metres, and so is `world`, whose only camera this must be. Sets the camera's body and lens. */
camrig_result cli_reduce_shot(const reader_shot *shot, cli_tolerance tolerance, camrig_world *world,
                              camrig_camera camera, cli_reduction *result, camrig_error *error);

#endif
