#include "stages/body/key_curve.h"

#include <string.h>

/* Ends that differ by less than this, in metres or degrees, meet. */
#define KEY_SEAM 1e-4

/* A straight line from one key of a channel to the next. */
typedef struct {
    double slope, duration;
} key_chord;

static key_chord key_chord_between(const cr_knot *from, const cr_knot *to, int channel) {
    double duration = to->time - from->time;
    return (key_chord){(to->values[channel] - from->values[channel]) / duration, duration};
}

/* That of the parabola through three keys, within the bound that keeps both cubics monotone (Fritsch and Carlson). */
static double key_slope(key_chord before, key_chord after) {
    if (before.slope * after.slope <= 0) {
        return 0;
    }
    double most = 3 * camrig_min(fabs(before.slope), fabs(after.slope));
    double share = before.duration / (before.duration + after.duration);
    return camrig_clamp(camrig_mix(before.slope, after.slope, share), -most, most);
}

/* The cubic of a span in its share of time, less its first value. */
typedef struct {
    double linear, square, cube;
} key_cubic;

static key_cubic key_cubic_between(const cr_knot *from, const cr_knot *to, int channel) {
    double duration = to->time - from->time;
    double rise = to->values[channel] - from->values[channel];
    double start = from->slopes[channel] * duration;
    double cube = start + to->slopes[channel] * duration - 2 * rise;
    return (key_cubic){start, rise - start - cube, cube};
}

static double key_rise(key_cubic cubic, double share) {
    return share * (cubic.linear + share * (cubic.square + share * cubic.cube));
}

/* The first knot from `knot` on that has the channel, or `end`. */
static cr_knot *key_next(cr_knot *knot, const cr_knot *end, int channel) {
    while (knot < end && channel >= CR_KEY_FOV && knot->values[channel] == 0) {
        knot++;
    }
    return knot;
}

/* Puts the knots that leave a channel out on the curve of those that have it, so that a sample reads two knots. */
static void key_fill_span(cr_knot *from, const cr_knot *to, int channel) {
    key_cubic cubic = key_cubic_between(from, to, channel);
    double duration = to->time - from->time;
    for (cr_knot *knot = from + 1; knot < to; knot++) {
        double share = (knot->time - from->time) / duration;
        knot->values[channel] = from->values[channel] + key_rise(cubic, share);
        knot->slopes[channel] = (cubic.linear + share * (2 * cubic.square + 3 * share * cubic.cube)) / duration;
    }
}

static void key_hold(cr_knot *from, const cr_knot *end, int channel, double value) {
    for (; from < end; from++) {
        from->values[channel] = value;
    }
}

/* Sets the slopes of the keys between the channel's first and last, and returns the last. */
static cr_knot *key_shape_middle(cr_knot *first, const cr_knot *end, int channel, key_chord *last_chord) {
    cr_knot *knot = first;
    for (cr_knot *next; (next = key_next(knot + 1, end, channel)) < end; knot = next) {
        key_chord after = key_chord_between(knot, next, channel);
        knot->slopes[channel] = key_slope(*last_chord, after);
        *last_chord = after;
    }
    return knot;
}

/* A channel that starts late or ends early is held outside its keys, so it eases there. */
static void key_shape_channel(cr_knot *begin, const cr_knot *end, cr_key_ends ends, int channel) {
    cr_knot *first = key_next(begin, end, channel);
    if (first == end) {
        return;
    }
    key_chord closing = {0, 1};
    cr_knot *last = key_shape_middle(first, end, channel, &closing);
    if (last > first) {
        key_chord opening = key_chord_between(first, key_next(first + 1, end, channel), channel);
        bool opens = first == begin;
        bool closes = last + 1 == end;
        first->slopes[channel] = opens && !ends.ease_in ? opening.slope : 0;
        last->slopes[channel] = closes && !ends.ease_out ? closing.slope : 0;
        if (ends.loop && opens && closes) {
            first->slopes[channel] = last->slopes[channel] = key_slope(closing, opening);
        }
    }
    for (cr_knot *knot = first, *next; knot < last; knot = next) {
        next = key_next(knot + 1, end, channel);
        key_fill_span(knot, next, channel);
    }
    key_hold(begin, first, channel, first->values[channel]);
    key_hold(last + 1, end, channel, last->values[channel]);
}

static void key_unwind_angles(cr_key_curve *curve) {
    for (int channel = CR_KEY_YAW; channel <= CR_KEY_ROLL; channel++) {
        double before = 0;
        for (cr_knot *knot = curve->knots; knot < curve->knots + curve->count; knot++) {
            before = knot->values[channel] = before + camrig_wrap(knot->values[channel] - before);
        }
    }
}

/* A whole turn of roll does not meet, since a blend takes the lens's roll as a plain number. */
static bool key_ends_meet(cr_key_curve *curve) {
    const cr_knot *end = curve->knots + curve->count;
    for (int channel = 0; channel < CR_KEY_CHANNELS; channel++) {
        const cr_knot *first = key_next(curve->knots, end, channel);
        double gap = 0;
        for (cr_knot *knot = curve->knots; (knot = key_next(knot, end, channel)) < end; knot++) {
            gap = knot->values[channel] - first->values[channel];
        }
        if (fabs(channel == CR_KEY_YAW || channel == CR_KEY_PITCH ? camrig_wrap(gap) : gap) > KEY_SEAM) {
            return false;
        }
    }
    return true;
}

static size_t key_bucket(const cr_key_curve *curve, double time) {
    return (size_t)camrig_min((time - curve->knots[0].time) * curve->buckets_per_second, (double)curve->count - 1);
}

static void key_fill_buckets(cr_key_curve *curve) {
    double duration = curve->knots[curve->count - 1].time - curve->knots[0].time;
    curve->buckets_per_second = duration > 0 ? (double)curve->count / duration : 0;
    size_t knot = 0;
    for (size_t bucket = 0; bucket < curve->count; bucket++) {
        while (knot + 1 < curve->count && key_bucket(curve, curve->knots[knot + 1].time) < bucket) {
            knot++;
        }
        curve->knots[bucket].bucket_start = knot;
    }
}

void cr_shape_key_curve(cr_key_curve *curve, cr_key_ends ends) {
    const cr_knot *end = curve->knots + curve->count;
    key_unwind_angles(curve);
    ends.loop = curve->seamless = ends.loop && end[-1].cuts == 0 && key_ends_meet(curve);
    for (cr_knot *begin = curve->knots, *cut = begin; begin < end; begin = cut) {
        while (cut < end && cut->cuts == begin->cuts) {
            cut++;
        }
        cr_key_ends own = {ends.ease_in && begin == curve->knots, ends.ease_out && cut == end, ends.loop};
        for (int channel = 0; channel < CR_KEY_CHANNELS; channel++) {
            key_shape_channel(begin, cut, own, channel);
        }
    }
    key_fill_buckets(curve);
}

/* The last knot at or before a time within the curve. Only the keys of one bucket are searched. */
static const cr_knot *key_find(const cr_key_curve *curve, double time) {
    size_t bucket = key_bucket(curve, time);
    size_t first = curve->knots[bucket].bucket_start;
    size_t last = bucket + 1 < curve->count ? curve->knots[bucket + 1].bucket_start : curve->count - 1;
    const cr_knot *knot = &curve->knots[first];
    for (size_t left = last - first + 1; left > 1; left -= left / 2) {
        knot += knot[left / 2].time <= time ? left / 2 : 0;
    }
    return knot;
}

int cr_sample_key_curve(const cr_key_curve *curve, double time, double values[CR_KEY_CHANNELS]) {
    const cr_knot *last = &curve->knots[curve->count - 1];
    const cr_knot *knot = time >= last->time            ? last
                          : time > curve->knots[0].time ? key_find(curve, time)
                                                        : curve->knots;
    if (knot == last || !(time > knot->time) || knot[1].cuts != knot->cuts) {
        memcpy(values, knot->values, sizeof knot->values);
        return knot->cuts;
    }
    double share = (time - knot->time) / (knot[1].time - knot->time);
    for (int channel = 0; channel < CR_KEY_CHANNELS; channel++) {
        values[channel] = knot->values[channel] + key_rise(key_cubic_between(knot, knot + 1, channel), share);
    }
    return knot->cuts;
}
