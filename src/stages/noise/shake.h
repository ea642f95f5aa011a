/* What the two noise stages share: the clock, the sampling and the fields. */
#ifndef CR_SHAKE_H
#define CR_SHAKE_H

#include "camrig/noise.h"
#include "camrig/stage.h"
#include "internal.h"

typedef struct {
    camrig_profile_use profile;
    double amplitude_gain, frequency_gain;
    int seed;
} cr_shake_params;

/* The first fields of a stage whose parameters start with cr_shake_params. */
#define CR_SHAKE_FIELDS(preset)                                                                                        \
    {CAMRIG_FIELD(cr_shake_params, profile, PROFILE), .profile = camrig_noise_profile_type,                            \
     .initial = {CAMRIG_TEXT(preset)}, .help = "The layers of noise: written in place, a preset's name or a file."},   \
        {CAMRIG_FIELD(cr_shake_params, amplitude_gain, NUMBER), .max = 1000, .initial = {CAMRIG_NUMBER(1)},            \
         .help = "Multiplies every amplitude of the profile."},                                                        \
        {CAMRIG_FIELD(cr_shake_params, frequency_gain, NUMBER), .max = 1000, .initial = {CAMRIG_NUMBER(1)},            \
         .help = "Multiplies every frequency of the profile. It may change at any time without a jump."},              \
    {                                                                                                                  \
        CAMRIG_FIELD(cr_shake_params, seed, INT), .help = "Cameras with different seeds shake differently."            \
    }

enum { CR_SHAKE_LAYERS = CAMRIG_NOISE_CHANNEL_COUNT * CAMRIG_MAX_NOISE_LAYERS };

/* Each layer counts its own cycles, so that a changed frequency changes the speed and not the place. */
typedef struct {
    double cycles[CR_SHAKE_LAYERS];
} cr_shake_clock;

/* The state field of a stage whose state starts with cr_shake_clock. */
#define CR_SHAKE_CLOCK_FIELD                                                                                           \
    CAMRIG_FIELD(cr_shake_clock, cycles, NUMBER), .repeat = CR_SHAKE_LAYERS, .kept = true,                             \
                                                  .help = "The phase of each layer of the profile."

CR_INTERNAL void cr_advance_shake(cr_shake_clock *clock, const camrig_noise_profile *profile, double seconds);

/* Each pair of seed and take has a waveform of its own. */
CR_INTERNAL camrig_noise cr_sample_shake(const cr_shake_clock *clock, const camrig_noise_profile *profile, int seed,
                                         uint32_t take);

CR_INTERNAL void cr_apply_shake(camrig_shot *shot, const camrig_noise *noise, double gain);

#endif
