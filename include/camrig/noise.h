/* Noise profiles: what "perlin_noise" and "impulse_noise" play. All is Z-up metres and degrees. */
#ifndef CAMRIG_NOISE_H
#define CAMRIG_NOISE_H

#include "fields.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { CAMRIG_MAX_NOISE_LAYERS = 8, CAMRIG_MAX_NOISE_OCTAVES = 8 };

typedef enum camrig_noise_channel {
    CAMRIG_NOISE_X,
    CAMRIG_NOISE_Y,
    CAMRIG_NOISE_Z,
    CAMRIG_NOISE_PITCH,
    CAMRIG_NOISE_YAW,
    CAMRIG_NOISE_ROLL,
    CAMRIG_NOISE_CHANNEL_COUNT
} camrig_noise_channel;

typedef struct camrig_noise_layer {
    double amplitude; /* never passed, however many octaves there are */
    double frequency;
    double phase; /* cycles */
    double persistence;
    int octaves;
} camrig_noise_layer;

/* The struct of the profile type "noise": get one from camrig_profile_data or camrig_read_struct. */
typedef struct camrig_noise_profile {
    camrig_list layers[CAMRIG_NOISE_CHANNEL_COUNT]; /* of camrig_noise_layer */
} camrig_noise_profile;

/* X, Y and Z move along the axes of the camera's frame. The angles turn it about its own. */
typedef struct camrig_noise {
    double channels[CAMRIG_NOISE_CHANNEL_COUNT];
} camrig_noise;

/* For the `profile` of a field. Its presets are "normal_mild", "normal_intense", "telephoto_mild",
 * "telephoto_intense", "wide_mild", "wide_intense", "six_axis_shake" and "shake_2d". */
CAMRIG_API const camrig_profile_type *camrig_noise_profile_type(void);

/* What "perlin_noise" with this seed and gains of 1 adds, `time` seconds after its first tick. All zero if `profile`
 * is NULL or `time` is out of range. */
CAMRIG_API camrig_noise camrig_sample_noise(const camrig_noise_profile *profile, int seed, double time);

#ifdef __cplusplus
}
#endif
#endif
