#include "stages/body/orbit_profile.h"

enum { PROFILE_LAST_SAMPLE = CAMRIG_ORBIT_SAMPLES - 1 };

/* The straight line from low to high, `share` of the way from its middle to `end`, pushed toward mid by `bulge`.
 * An end that is the mid ring has no half, where the bulge would make a loop. */
static camrig_orbit_band profile_point(const camrig_orbit_profile *profile, const camrig_orbit_band *end, double share,
                                       double bulge) {
    if (end->height == profile->mid.height && end->radius == profile->mid.radius) {
        return *end;
    }
    double height = (profile->low.height + profile->high.height) / 2;
    double radius = (profile->low.radius + profile->high.radius) / 2;
    double least = camrig_min(profile->mid.radius, camrig_min(profile->low.radius, profile->high.radius));
    return (camrig_orbit_band){
        .height = camrig_mix(height, end->height, share) + bulge * (profile->mid.height - height),
        .radius = camrig_max(camrig_mix(radius, end->radius, share) + bulge * (profile->mid.radius - radius), least),
    };
}

static void profile_sample_half(const camrig_orbit_profile *profile, const camrig_orbit_band *end,
                                camrig_orbit_sample *samples) {
    bool by_curve = profile->shaping == CAMRIG_SHAPING_CURVE;
    double roundness = profile->roundness;
    double exponent = roundness < 0.5 ? 1 + 2 * roundness : 12 * roundness - 4;
    samples[0] = (camrig_orbit_sample){profile->mid.height, profile->mid.radius, 0};
    for (int i = 1; i <= PROFILE_LAST_SAMPLE; i++) {
        double share = (double)i / PROFILE_LAST_SAMPLE;
        double bulge = by_curve ? camrig_ease((camrig_curve)profile->curve, 1 - share)
                                : 1 - camrig_exp2(exponent * camrig_log2(share));
        camrig_orbit_band point = i < PROFILE_LAST_SAMPLE ? profile_point(profile, end, share, bulge) : *end;
        double rise = point.height - samples[i - 1].height;
        double run = point.radius - samples[i - 1].radius;
        double arc = by_curve ? share : samples[i - 1].arc + sqrt(rise * rise + run * run);
        samples[i] = (camrig_orbit_sample){point.height, point.radius, arc};
    }
}

static camrig_result profile_finish_orbit(void *object, camrig_error *error) {
    (void)error;
    camrig_orbit_profile *profile = object;
    profile_sample_half(profile, &profile->low, profile->below);
    profile_sample_half(profile, &profile->high, profile->above);
    return CAMRIG_OK;
}

/* The start of the segment that holds `arc`. */
static const camrig_orbit_sample *profile_segment(const camrig_orbit_sample *from, double arc) {
    for (int stride = PROFILE_LAST_SAMPLE / 2; stride > 0; stride /= 2) {
        from += from[stride].arc < arc ? stride : 0;
    }
    return from;
}

static camrig_orbit_band profile_along_arc(const camrig_orbit_sample *samples, double share) {
    double arc = share * samples[PROFILE_LAST_SAMPLE].arc;
    const camrig_orbit_sample *from = profile_segment(samples, arc);
    double length = from[1].arc - from->arc;
    double t = length > 0 ? (arc - from->arc) / length : 0;
    return (camrig_orbit_band){.height = camrig_mix(from->height, from[1].height, t),
                               .radius = camrig_mix(from->radius, from[1].radius, t)};
}

static double profile_band_fov(const camrig_orbit_band *band, double own_fov) {
    return band->fov > 0 ? camrig_max(band->fov, 1) : own_fov;
}

/* A circular curve has a vertical tangent, where the least turn would move the camera by centimetres. */
static bool profile_is_sampled(const camrig_orbit_profile *profile) {
    return profile->shaping != CAMRIG_SHAPING_CURVE ||
           (profile->curve >= CAMRIG_EASE_IN_CIRC && profile->curve <= CAMRIG_EASE_IN_OUT_CIRC);
}

camrig_orbit_band camrig_evaluate_orbit(const camrig_orbit_profile *profile, double pitch, double own_fov) {
    const camrig_orbit_band *end = pitch < 0 ? &profile->low : &profile->high;
    double share = camrig_clamp(fabs(pitch) * (1.0 / 90), 0, 1);
    camrig_orbit_band point =
        profile_is_sampled(profile)
            ? profile_along_arc(pitch < 0 ? profile->below : profile->above, share)
            : profile_point(profile, end, share, camrig_ease((camrig_curve)profile->curve, 1 - share));
    point.fov = camrig_mix(profile_band_fov(&profile->mid, own_fov), profile_band_fov(end, own_fov), share);
    return point;
}

double cr_orbit_elevation(const camrig_orbit_profile *profile, double lift, double pitch) {
    camrig_orbit_band ring =
        profile_along_arc(pitch < 0 ? profile->below : profile->above, camrig_min(fabs(pitch) / 90, 1));
    return camrig_atan2(ring.height - lift, ring.radius);
}

/* A sample's pitch, and how far it lies above a line of sight. */
typedef struct {
    double pitch, above;
} profile_mark;

typedef struct {
    const camrig_orbit_profile *profile;
    double lift, sine, cosine;
} profile_sight;

/* Samples are counted from mid, and those below it are negative. */
static profile_mark profile_mark_at(const profile_sight *sight, int index) {
    const camrig_orbit_sample *half = index < 0 ? sight->profile->below : sight->profile->above;
    const camrig_orbit_sample *sample = &half[index < 0 ? -index : index];
    double length = half[PROFILE_LAST_SAMPLE].arc;
    return (profile_mark){length > 0 ? (index < 0 ? -90 : 90) * sample->arc / length : 0,
                          (sample->height - sight->lift) * sight->cosine - sample->radius * sight->sine};
}

double cr_orbit_pitch_for(const camrig_orbit_profile *profile, double lift, double from, double elevation) {
    profile_sight sight = {profile, lift, 0, 0};
    camrig_sincos(camrig_clamp(elevation, -90, 90), &sight.sine, &sight.cosine);
    const camrig_orbit_sample *half = from < 0 ? profile->below : profile->above;
    int segment = (int)(profile_segment(half, fabs(from) / 90 * half[PROFILE_LAST_SAMPLE].arc) - half);
    int index = from < 0 ? -segment - 1 : segment;
    profile_mark low = profile_mark_at(&sight, index);
    profile_mark high = profile_mark_at(&sight, index + 1);
    while (high.above < 0 && index + 1 < PROFILE_LAST_SAMPLE) {
        low = high;
        high = profile_mark_at(&sight, ++index + 1);
    }
    while (low.above > 0 && high.above >= 0 && index > -PROFILE_LAST_SAMPLE) {
        high = low;
        low = profile_mark_at(&sight, --index);
    }
    if (high.above <= 0 || low.above >= 0) {
        return high.above <= 0 ? high.pitch : low.pitch;
    }
    return camrig_mix(low.pitch, high.pitch, low.above / (low.above - high.above));
}

static const camrig_field profile_band_fields[] = {
    {CAMRIG_FIELD(camrig_orbit_band, height, LENGTH), .unit = "m", .min = -1e6, .max = 1e6,
     .help = "How far above the pivot the ring lies."},
    {CAMRIG_FIELD(camrig_orbit_band, radius, LENGTH), .unit = "m", .max = 1e6,
     .help = "The ring's level distance from the pivot."},
    {CAMRIG_FIELD(camrig_orbit_band, fov, NUMBER), .unit = "deg", .max = 179,
     .help = "The vertical field of view on this ring; 0 for the camera's own."},
};

static const camrig_table profile_band_table = {CAMRIG_TABLE(camrig_orbit_band, profile_band_fields)};

#define PROFILE_BAND(height, radius)                                                                                   \
    CAMRIG_MAP(((const camrig_value[]){{"height", CAMRIG_NUMBER(height)}, {"radius", CAMRIG_NUMBER(radius)}}))

static const char *const profile_shapings[] = {"roundness", "curve", NULL};

static const camrig_field profile_orbit_fields[] = {
    {CAMRIG_FIELD(camrig_orbit_profile, low, STRUCT), .table = &profile_band_table, .initial = {PROFILE_BAND(-2, 4)},
     .help = "The ring at a pitch of -90."},
    {CAMRIG_FIELD(camrig_orbit_profile, mid, STRUCT), .table = &profile_band_table, .initial = {PROFILE_BAND(0, 5)},
     .help = "The ring at a pitch of 0, where the camera rests."},
    {CAMRIG_FIELD(camrig_orbit_profile, high, STRUCT), .table = &profile_band_table, .initial = {PROFILE_BAND(3, 3)},
     .help = "The ring at a pitch of 90."},
    {CAMRIG_FIELD(camrig_orbit_profile, shaping, CHOICE), .choices = profile_shapings,
     .help = "How the rings are joined: by a bulge that is travelled at an even speed, or by an easing curve."},
    {CAMRIG_FIELD(camrig_orbit_profile, roundness, NUMBER), .max = 1, .initial = {CAMRIG_NUMBER(0.5)},
     .shown_when = "shaping=roundness", .help = "0 joins the rings by straight lines, 0.5 is round and 1 is boxy."},
    {CAMRIG_FIELD(camrig_orbit_profile, curve, CURVE), .shown_when = "shaping=curve",
     .help = "The bulge, from either end to the mid ring."},
};

static const camrig_value profile_close[] = {
    {"low", PROFILE_BAND(-1, 1.2)}, {"mid", PROFILE_BAND(0.5, 2.8)}, {"high", PROFILE_BAND(2.8, 1)}};
static const camrig_value profile_medium[] = {
    {"low", PROFILE_BAND(-1, 1.6)}, {"mid", PROFILE_BAND(1.2, 4.8)}, {"high", PROFILE_BAND(5, 1.8)}};
static const camrig_value profile_far[] = {
    {"low", PROFILE_BAND(1, 9)}, {"mid", PROFILE_BAND(7, 10)}, {"high", PROFILE_BAND(13, 4)}};

static const camrig_value profile_orbit_presets[] = {{"standard", .kind = CAMRIG_VALUE_MAP},
                                                     {"close", CAMRIG_MAP(profile_close)},
                                                     {"medium", CAMRIG_MAP(profile_medium)},
                                                     {"far", CAMRIG_MAP(profile_far)}};

const camrig_profile_type *camrig_orbit_profile_type(void) {
    static const camrig_profile_type type = {
        .name = "orbit",
        .extension = ".camorbit",
        .help = "Three rings round a pivot, and the surface that joins them.",
        .table = {CAMRIG_TABLE(camrig_orbit_profile, profile_orbit_fields), .finish = profile_finish_orbit},
        .presets = {CAMRIG_MAP(profile_orbit_presets)},
    };
    return &type;
}
