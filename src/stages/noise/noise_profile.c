/* The fields of a noise profile, and the ready-made ones. */
#include "camrig/noise.h"
#include "literals.h"

#define NOISE_LAYER_FIELDS(amplitude_kind, amplitude_unit, most)                                                       \
    {                                                                                                                  \
        {CAMRIG_FIELD(camrig_noise_layer, amplitude, amplitude_kind), .unit = (amplitude_unit), .max = (most),         \
         .help = "The farthest that the layer swings to either side. It mostly stays within a third of that."},        \
            {CAMRIG_FIELD(camrig_noise_layer, frequency, NUMBER), .unit = "Hz", .max = 1000,                           \
             .initial = {CAMRIG_NUMBER(1)}, .help = "About how often it swings."},                                     \
            {CAMRIG_FIELD(camrig_noise_layer, phase, NUMBER), .unit = "cycles", .min = -1e6, .max = 1e6,               \
             .help = "Where in its waveform it starts."},                                                              \
            {CAMRIG_FIELD(camrig_noise_layer, octaves, INT), .min = 1, .max = CAMRIG_MAX_NOISE_OCTAVES,                \
             .initial = {CAMRIG_NUMBER(1)}, .help = "Each further octave adds detail at twice the frequency."},        \
            {CAMRIG_FIELD(camrig_noise_layer, persistence, NUMBER), .max = 4, .initial = {CAMRIG_NUMBER(0.5)},         \
             .help = "The strength of each octave over that of the one before."},                                      \
    }

static const camrig_field noise_move_fields[] = NOISE_LAYER_FIELDS(LENGTH, "m", 1000);
static const camrig_field noise_turn_fields[] = NOISE_LAYER_FIELDS(NUMBER, "deg", 360);
static const camrig_table noise_move_table = {CAMRIG_TABLE(camrig_noise_layer, noise_move_fields)};
static const camrig_table noise_turn_table = {CAMRIG_TABLE(camrig_noise_layer, noise_turn_fields)};
static const camrig_field noise_move_layer = {
    .name = "layer", .kind = CAMRIG_FIELD_STRUCT, .table = &noise_move_table, .help = "One wave of the sum."};
static const camrig_field noise_turn_layer = {
    .name = "layer", .kind = CAMRIG_FIELD_STRUCT, .table = &noise_turn_table, .help = "One wave of the sum."};

#define NOISE_CHANNEL(key, channel, layer)                                                                             \
    .name = (key), .kind = CAMRIG_FIELD_LIST, .offset = offsetof(camrig_noise_profile, layers[channel]),               \
    .max = CAMRIG_MAX_NOISE_LAYERS, .element = &(layer)

static const camrig_field noise_profile_fields[] = {
    {NOISE_CHANNEL("x", CAMRIG_NOISE_X, noise_move_layer), .axis = 1, .help = "Layers that move the camera along X."},
    {NOISE_CHANNEL("y", CAMRIG_NOISE_Y, noise_move_layer), .axis = 2, .help = "Layers that move the camera along Y."},
    {NOISE_CHANNEL("z", CAMRIG_NOISE_Z, noise_move_layer), .axis = 3, .help = "Layers that move the camera along Z."},
    {NOISE_CHANNEL("pitch", CAMRIG_NOISE_PITCH, noise_turn_layer), .help = "Layers that tilt the view up and down."},
    {NOISE_CHANNEL("yaw", CAMRIG_NOISE_YAW, noise_turn_layer), .help = "Layers that turn the view left and right."},
    {NOISE_CHANNEL("roll", CAMRIG_NOISE_ROLL, noise_turn_layer), .help = "Layers that tip the horizon."},
};

#define NOISE_WAVE(amplitude, frequency)                                                                               \
    { CR_MAP({"amplitude", CAMRIG_NUMBER(amplitude)}, {"frequency", CAMRIG_NUMBER(frequency)}) }

/* A hand-held camera is a slow drift of the arms under a faint, quick tremor. A long lens magnifies both, so it gets
 * small angles; a wide one hides them, so it gets large angles and the sway of the body. */
static const camrig_value noise_normal_mild[] = {
    {"pitch", CR_LIST(NOISE_WAVE(0.7, 0.35), NOISE_WAVE(0.1, 1.7))},
    {"yaw", CR_LIST(NOISE_WAVE(0.9, 0.27), NOISE_WAVE(0.1, 1.4))},
    {"roll", CR_LIST(NOISE_WAVE(0.3, 0.22))},
};
static const camrig_value noise_normal_intense[] = {
    {"z", CR_LIST(NOISE_WAVE(0.03, 1.6))},
    {"pitch", CR_LIST(NOISE_WAVE(2.2, 0.7), NOISE_WAVE(0.5, 3.1))},
    {"yaw", CR_LIST(NOISE_WAVE(2.6, 0.55), NOISE_WAVE(0.45, 2.6))},
    {"roll", CR_LIST(NOISE_WAVE(1.3, 0.6))},
};
static const camrig_value noise_telephoto_mild[] = {
    {"pitch", CR_LIST(NOISE_WAVE(0.16, 0.4), NOISE_WAVE(0.03, 2.9))},
    {"yaw", CR_LIST(NOISE_WAVE(0.2, 0.31), NOISE_WAVE(0.03, 2.4))},
    {"roll", CR_LIST(NOISE_WAVE(0.15, 0.2))},
};
static const camrig_value noise_telephoto_intense[] = {
    {"pitch", CR_LIST(NOISE_WAVE(0.55, 0.8), NOISE_WAVE(0.14, 4.3))},
    {"yaw", CR_LIST(NOISE_WAVE(0.7, 0.62), NOISE_WAVE(0.12, 3.7))},
    {"roll", CR_LIST(NOISE_WAVE(0.6, 0.5))},
};
static const camrig_value noise_wide_mild[] = {
    {"z", CR_LIST(NOISE_WAVE(0.015, 0.45))},
    {"pitch", CR_LIST(NOISE_WAVE(1.2, 0.3), NOISE_WAVE(0.15, 1.3))},
    {"yaw", CR_LIST(NOISE_WAVE(1.6, 0.23), NOISE_WAVE(0.15, 1.1))},
    {"roll", CR_LIST(NOISE_WAVE(0.6, 0.2))},
};
static const camrig_value noise_wide_intense[] = {
    {"x", CR_LIST(NOISE_WAVE(0.04, 0.8))},
    {"y", CR_LIST(NOISE_WAVE(0.04, 0.7))},
    {"z", CR_LIST(NOISE_WAVE(0.06, 1.5))},
    {"pitch", CR_LIST(NOISE_WAVE(3.6, 0.6), NOISE_WAVE(0.8, 2.5))},
    {"yaw", CR_LIST(NOISE_WAVE(4.4, 0.47), NOISE_WAVE(0.7, 2.1))},
    {"roll", CR_LIST(NOISE_WAVE(2.4, 0.52))},
};
/* Under 15 Hz, so that a game at 30 frames a second still shows each swing. */
static const camrig_value noise_six_axis_shake[] = {
    {"x", CR_LIST(NOISE_WAVE(0.08, 11))},   {"y", CR_LIST(NOISE_WAVE(0.08, 10.1))},
    {"z", CR_LIST(NOISE_WAVE(0.1, 12.7))},  {"pitch", CR_LIST(NOISE_WAVE(1.8, 12.1))},
    {"yaw", CR_LIST(NOISE_WAVE(1.4, 9.3))}, {"roll", CR_LIST(NOISE_WAVE(1.5, 7.9))},
};
/* A flat picture can only slide. */
static const camrig_value noise_shake_2d[] = {
    {"x", CR_LIST(NOISE_WAVE(0.35, 11))},
    {"z", CR_LIST(NOISE_WAVE(0.35, 12.7))},
};

static const camrig_value noise_presets[] = {
    {"normal_mild", CAMRIG_MAP(noise_normal_mild)},       {"normal_intense", CAMRIG_MAP(noise_normal_intense)},
    {"telephoto_mild", CAMRIG_MAP(noise_telephoto_mild)}, {"telephoto_intense", CAMRIG_MAP(noise_telephoto_intense)},
    {"wide_mild", CAMRIG_MAP(noise_wide_mild)},           {"wide_intense", CAMRIG_MAP(noise_wide_intense)},
    {"six_axis_shake", CAMRIG_MAP(noise_six_axis_shake)}, {"shake_2d", CAMRIG_MAP(noise_shake_2d)},
};

const camrig_profile_type *camrig_noise_profile_type(void) {
    static const camrig_profile_type type = {
        .name = "noise",
        .extension = ".camnoiseprofile",
        .help = "Layers of gradient noise for each way that a camera can move and turn.",
        .table = {CAMRIG_TABLE(camrig_noise_profile, noise_profile_fields)},
        .presets = {CAMRIG_MAP(noise_presets)},
    };
    return &type;
}
