#include "stages/noise/shake.h"

/* The waveform repeats after this many cycles, six days at 30 Hz, so a phase never grows large enough to go coarse. */
#define SHAKE_PERIOD 0x1000000U

/* From -2^31 to 2^31. */
static double shake_gradient(uint64_t key, uint64_t cell) {
    uint64_t bits = key + cell % SHAKE_PERIOD * 0xD1B54A32D192ED03U;
    bits = (bits ^ bits >> 32U) * 0xAEF17502108EF2D9U;
    return (double)((int64_t)(bits >> 32U) - 0x80000000);
}

/* Gradient noise within the amplitude; `cycles` is not negative. It is 0 at whole numbers, so each key starts between a
 * quarter and three quarters into a cell: a frequency equal to the frame rate would otherwise be silent. */
static inline double shake_wave(uint64_t key, double cycles, double amplitude) {
    double x = cycles + (0.25 + (double)(int64_t)(key >> 40U) * 0x1p-25);
    int64_t cell = (int64_t)x;
    double t = x - (double)cell;
    double fade = t * t * t * (t * (t * 6 - 15) + 10);
    double from = shake_gradient(key, (uint64_t)cell) * t;
    double to = shake_gradient(key, (uint64_t)cell + 1) * (t - 1);
    return 0x1p-30 * amplitude * camrig_mix(from, to, fade);
}

static uint64_t shake_key(uint64_t stream) { return stream * 0x9E3779B97F4A7C15U; }

CR_NOINLINE static double shake_octaves(const camrig_noise_layer *layer, uint64_t stream, double cycles) {
    double sum = shake_wave(shake_key(stream), cycles, 1);
    double weight = 1;
    double weights = 1;
    for (int octave = 1; octave < layer->octaves; octave++) {
        cycles *= 2;
        weight *= layer->persistence;
        weights += weight;
        sum += shake_wave(shake_key(stream + (uint64_t)octave), cycles, weight);
    }
    return layer->amplitude * sum / weights;
}

static double shake_layer(const camrig_noise_layer *layer, uint64_t stream, double cycles) {
    cycles += layer->phase + SHAKE_PERIOD;
    return CR_RARELY(layer->octaves > 1) ? shake_octaves(layer, stream, cycles)
                                         : shake_wave(shake_key(stream), cycles, layer->amplitude);
}

static size_t shake_layer_count(const camrig_list *layers) {
    return layers->count < CAMRIG_MAX_NOISE_LAYERS ? layers->count : CAMRIG_MAX_NOISE_LAYERS;
}

void cr_advance_shake(cr_shake_clock *clock, const camrig_noise_profile *profile, double seconds) {
    for (size_t channel = 0; channel < CAMRIG_NOISE_CHANNEL_COUNT; channel++) {
        const camrig_noise_layer *layers = profile->layers[channel].items;
        for (size_t i = 0; i < shake_layer_count(&profile->layers[channel]); i++) {
            double *cycles = &clock->cycles[i * CAMRIG_NOISE_CHANNEL_COUNT + channel];
            *cycles += seconds * layers[i].frequency;
            if (CR_RARELY(fabs(*cycles) >= SHAKE_PERIOD / 2.0)) {
                *cycles -= SHAKE_PERIOD * floor(*cycles / SHAKE_PERIOD + 0.5);
            }
        }
    }
}

camrig_noise cr_sample_shake(const cr_shake_clock *clock, const camrig_noise_profile *profile, int seed,
                             uint32_t take) {
    uint64_t streams = ((uint64_t)(uint32_t)seed << 32U) + (uint64_t)take * CR_SHAKE_LAYERS * CAMRIG_MAX_NOISE_OCTAVES;
    camrig_noise noise;
    for (size_t channel = 0; channel < CAMRIG_NOISE_CHANNEL_COUNT; channel++) {
        const camrig_noise_layer *layers = profile->layers[channel].items;
        double sum = 0;
        for (size_t i = 0; i < shake_layer_count(&profile->layers[channel]); i++) {
            size_t slot = i * CAMRIG_NOISE_CHANNEL_COUNT + channel;
            sum += shake_layer(&layers[i], streams + 1 + slot * CAMRIG_MAX_NOISE_OCTAVES, clock->cycles[slot]);
        }
        noise.channels[channel] = sum;
    }
    return noise;
}

void cr_apply_shake(camrig_shot *shot, const camrig_noise *noise, double gain) {
    const double *channels = noise->channels;
    camrig_vec3 offset = {channels[CAMRIG_NOISE_X], channels[CAMRIG_NOISE_Y], channels[CAMRIG_NOISE_Z]};
    shot->position = camrig_add_scaled(shot->position, camrig_from_frame(shot, offset), gain);
    camrig_angles angles = {gain * channels[CAMRIG_NOISE_YAW], gain * channels[CAMRIG_NOISE_PITCH]};
    double roll = gain * channels[CAMRIG_NOISE_ROLL];
    if (angles.yaw != 0 || angles.pitch != 0 || roll != 0) {
        shot->rotation = camrig_multiply(shot->rotation, camrig_from_euler(angles, roll));
    }
}

camrig_noise camrig_sample_noise(const camrig_noise_profile *profile, int seed, double time) {
    if (!profile || !(fabs(time) <= CAMRIG_MAX_MAGNITUDE)) {
        return (camrig_noise){{0}};
    }
    cr_shake_clock clock = {{0}};
    cr_advance_shake(&clock, profile, time);
    return cr_sample_shake(&clock, profile, seed, 0);
}
