#include "camrig/curves.h"
#include "stages/catalogue.h"
#include "stages/channels.h"
#include "stages/noise/shake.h"

enum { IMPULSE_VOICES = 8 };
enum { IMPULSE_AT_CAMERA, IMPULSE_AT_TARGET };

/* Seconds in which a voice that had to make room comes to rest. */
#define IMPULSE_LET_GO 0.1
/* So that no strength that the library accepts can throw the camera out of range. */
#define IMPULSE_STRONGEST 1000.0

typedef struct {
    double attack, decay, sustain_level, sustain, release;
} impulse_envelope;

typedef struct {
    cr_shake_params shake;
    impulse_envelope envelope;
    camrig_list channels;
    double kick;
    int felt_at;
} impulse_params;

typedef struct {
    double strength;
    double age;
    camrig_vec3 direction; /* in the frame, so a warp leaves it alone */
    uint32_t take;
} impulse_voice;

typedef struct {
    cr_shake_clock clock;
    double unplayed; /* seconds that the clock is behind, since silence need not move it */
    uint32_t bursts;
    int sounding;
    impulse_voice voices[IMPULSE_VOICES];
    camrig_noise dropped; /* where the voices that made room had left the camera */
    double dropped_share;
} impulse_state;

static double impulse_length(const impulse_envelope *envelope) {
    return envelope->attack + envelope->decay + envelope->sustain + envelope->release;
}

static double impulse_level(const impulse_envelope *envelope, double age) {
    if (age < envelope->attack) {
        return age / envelope->attack;
    }
    if (age - envelope->attack < envelope->decay) {
        return camrig_mix(1, envelope->sustain_level, (age - envelope->attack) / envelope->decay);
    }
    double left = impulse_length(envelope) - age;
    return left <= 0 ? 0 : envelope->sustain_level * (left < envelope->release ? left / envelope->release : 1);
}

static void impulse_add(camrig_noise *sum, const camrig_noise *noise, double gain) {
    for (int channel = 0; channel < CAMRIG_NOISE_CHANNEL_COUNT; channel++) {
        sum->channels[channel] += gain * noise->channels[channel];
    }
}

static void impulse_play(const camrig_stage *stage, const impulse_voice *voice, camrig_noise *sum) {
    const impulse_params *params = stage->params;
    const impulse_state *state = stage->state;
    double level = voice->strength * impulse_level(&params->envelope, voice->age);
    camrig_noise noise = cr_sample_shake(&state->clock, params->shake.profile.data, params->shake.seed, voice->take);
    impulse_add(sum, &noise, level);
    impulse_add(sum, &(camrig_noise){{voice->direction.x, voice->direction.y, voice->direction.z}},
                level * params->kick);
}

/* The most that a voice still has to give. */
static double impulse_to_come(const impulse_envelope *envelope, const impulse_voice *voice) {
    return fabs(voice->strength) * (voice->age < envelope->attack ? 1 : impulse_level(envelope, voice->age));
}

/* A free voice, else the faintest if the newcomer is stronger, else NULL. */
static impulse_voice *impulse_claim_voice(const camrig_stage *stage, double strength) {
    const impulse_envelope *envelope = &((const impulse_params *)stage->params)->envelope;
    impulse_state *state = stage->state;
    if (state->sounding < IMPULSE_VOICES) {
        return &state->voices[state->sounding++];
    }
    impulse_voice *faintest = state->voices;
    for (impulse_voice *voice = faintest + 1; voice < state->voices + IMPULSE_VOICES; voice++) {
        faintest = impulse_to_come(envelope, voice) < impulse_to_come(envelope, faintest) ? voice : faintest;
    }
    if (impulse_to_come(envelope, faintest) >= fabs(strength)) {
        return NULL;
    }
    impulse_add(&state->dropped, &state->dropped, state->dropped_share - 1);
    impulse_play(stage, faintest, &state->dropped);
    state->dropped_share = 1;
    return faintest;
}

/* The share of an impulse in the world that this listener feels. */
static double impulse_felt(const camrig_stage *stage, const camrig_shot *shot, const camrig_signal *signal) {
    const impulse_params *params = stage->params;
    if (!cr_listens_to(params->channels, &signal->channel, signal->channel.text[0] != '\0')) {
        return 0;
    }
    bool at_target = params->felt_at == IMPULSE_AT_TARGET && stage->target->present;
    double distance = at_target
                          ? camrig_distance(stage->target->pose.position, signal->position)
                          : camrig_length(camrig_visible_part(shot, camrig_sub(signal->position, shot->position)));
    return camrig_ease((camrig_curve)signal->falloff, 1 - distance / signal->radius);
}

static void impulse_signal(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                           const camrig_signal *signal) {
    impulse_state *state = stage->state;
    (void)context;
    if (strcmp(signal->name.text, "impulse") != 0) {
        return;
    }
    double strength = signal->value * (signal->radius > 0 ? impulse_felt(stage, shot, signal) : 1);
    impulse_voice *voice = strength != 0 ? impulse_claim_voice(stage, strength) : NULL;
    if (voice) {
        voice->strength = camrig_clamp(strength, -IMPULSE_STRONGEST, IMPULSE_STRONGEST);
        voice->age = 0;
        voice->direction = camrig_into_frame(shot, camrig_normalize(signal->direction, camrig_v3(0, 0, 0)));
        voice->take = ++state->bursts;
    }
}

static void impulse_age_voices(impulse_state *state, double length, double elapsed) {
    int sounding = 0;
    for (int i = 0; i < state->sounding; i++) {
        state->voices[i].age += elapsed;
        if (state->voices[i].age < length) {
            state->voices[sounding++] = state->voices[i];
        }
    }
    state->sounding = sounding;
    state->dropped_share = camrig_max(state->dropped_share - elapsed / IMPULSE_LET_GO, 0);
}

static void impulse_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const impulse_params *params = stage->params;
    impulse_state *state = stage->state;
    state->unplayed += context->elapsed * params->shake.frequency_gain;
    if (state->sounding == 0 && state->dropped_share == 0) {
        return;
    }
    cr_advance_shake(&state->clock, params->shake.profile.data, state->unplayed);
    state->unplayed = 0;
    impulse_age_voices(state, impulse_length(&params->envelope), context->elapsed);
    camrig_noise sum = {{0}};
    impulse_add(&sum, &state->dropped, state->dropped_share);
    for (int i = 0; i < state->sounding; i++) {
        impulse_play(stage, &state->voices[i], &sum);
    }
    cr_apply_shake(shot, &sum, params->shake.amplitude_gain);
}

/* A burst plays on through a snap, but not through a sleep. */
static void impulse_stop(const camrig_stage *stage, const camrig_context *context) {
    impulse_state *state = stage->state;
    (void)context;
    state->sounding = 0;
    state->dropped_share = 0;
}

static const camrig_field impulse_envelope_fields[] = {
    {CAMRIG_FIELD(impulse_envelope, attack, NUMBER), .unit = "s", .max = 600, .initial = {CAMRIG_NUMBER(0.02)},
     .help = "The time to rise to full strength."},
    {CAMRIG_FIELD(impulse_envelope, decay, NUMBER), .unit = "s", .max = 600, .initial = {CAMRIG_NUMBER(0.1)},
     .help = "The time to fall from there to the sustain level."},
    {CAMRIG_FIELD(impulse_envelope, sustain_level, NUMBER), .max = 1, .initial = {CAMRIG_NUMBER(0.7)},
     .help = "The share of full strength that is held."},
    {CAMRIG_FIELD(impulse_envelope, sustain, NUMBER), .unit = "s", .max = 600, .initial = {CAMRIG_NUMBER(0.1)},
     .help = "How long it is held."},
    {CAMRIG_FIELD(impulse_envelope, release, NUMBER), .unit = "s", .max = 600, .initial = {CAMRIG_NUMBER(0.3)},
     .help = "The time to fade from there to nothing."},
};

static const camrig_table impulse_envelope_table = {CAMRIG_TABLE(impulse_envelope, impulse_envelope_fields)};
static const char *const impulse_places[] = {"camera", "target", NULL};

static const camrig_field impulse_fields[] = {
    CR_SHAKE_FIELDS("six_axis_shake"),
    {CAMRIG_FIELD(impulse_params, envelope, STRUCT), .table = &impulse_envelope_table,
     .help = "How the strength of a burst changes with time."},
    {CR_CHANNELS_FIELD(impulse_params),
     .help = "Only impulses in the world on one of these channels are felt. With none, all are."},
    {CAMRIG_FIELD(impulse_params, kick, LENGTH), .unit = "m", .max = 1000, .initial = {CAMRIG_NUMBER(0.2)},
     .help = "How far an impulse of strength 1 pushes the camera along its direction, if it has one."},
    {CAMRIG_FIELD(impulse_params, felt_at, CHOICE), .choices = impulse_places,
     .help = "Where the distance to an impulse in the world is measured. The target suits a distant or 2D camera."},
};

static const camrig_table impulse_voice_table = {.size = sizeof(impulse_voice)};
static const camrig_table impulse_dropped_table = {.size = sizeof(camrig_noise)};

static const camrig_field impulse_state_fields[] = {
    {CR_SHAKE_CLOCK_FIELD},
    {CAMRIG_FIELD(impulse_state, unplayed, NUMBER), .kept = true, .help = "Seconds of silence since the last burst."},
    {CAMRIG_FIELD(impulse_state, bursts, MASK), .kept = true, .help = "Bursts so far; each has its own waveform."},
    {CAMRIG_FIELD(impulse_state, sounding, INT), .max = IMPULSE_VOICES, .kept = true,
     .help = "Bursts that are playing."},
    {CAMRIG_FIELD(impulse_state, voices, STRUCT), .table = &impulse_voice_table, .repeat = IMPULSE_VOICES,
     .kept = true},
    {CAMRIG_FIELD(impulse_state, dropped, STRUCT), .table = &impulse_dropped_table, .kept = true},
    {CAMRIG_FIELD(impulse_state, dropped_share, NUMBER), .kept = true},
};

const camrig_stage_type *cr_impulse_noise_stage(void) {
    static const camrig_stage_type type = {
        .name = "impulse_noise",
        .help = "Shakes the camera in bursts, when it is triggered or an impulse in the world reaches it.",
        .phase = CAMRIG_PHASE_NOISE,
        .params = {CAMRIG_TABLE(impulse_params, impulse_fields)},
        .state = {CAMRIG_TABLE(impulse_state, impulse_state_fields)},
        .evaluate = impulse_evaluate,
        .signal = impulse_signal,
        .stop = impulse_stop,
    };
    return &type;
}
