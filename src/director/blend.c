#include "director/blend.h"

#include "camrig/curves.h"
#include "math/elementary.h"

/* Steps that add up to a blend's time may fall this far short of it. */
#define BLEND_TIME_SLACK 1e-9
/* The view may turn this many times as far as what it is mixed from, plus these degrees a second. */
#define BLEND_MOST_GAIN 4.0
#define BLEND_TOP_RATE 720.0

/* A step's rate is that of its middle. This is the rate `time` after the middle of the last one. */
static cr_take blend_rate_after(const cr_pace *pace, double time) {
    cr_take steady = cr_steady_rate(&pace->rate, &pace->earlier);
    cr_take earlier = cr_steady_rate(&pace->earlier, &steady);
    cr_take change = cr_add_take(&steady, &earlier, -1);
    double apart = (pace->elapsed + pace->earlier_elapsed) / 2;
    return cr_add_take(&steady, &change, apart > 0 ? time / apart : 0);
}

void cr_start_blend(cr_blend *blend, const cr_blend_def *def, double time, int clock) {
    if (!blend->active) {
        blend->interrupts = false;
        blend->needs_coast = false;
        blend->shown = blend->outgoing;
        blend->shown_pace.known = false;
    } else if (blend->elapsed > 0) {
        blend->outgoing = blend->incoming;
        blend->stand_off = cr_take_gap(&blend->shown, &blend->outgoing);
        blend->coast = blend_rate_after(&blend->shown_pace, blend->shown_pace.elapsed / 2);
        blend->interrupts = true;
        blend->needs_coast = true;
    }
    blend->active = true;
    blend->time = time;
    blend->elapsed = 0;
    blend->curve = def->curve;
    blend->clock = clock;
    blend->route = (cr_route){.shape = def->shape, .pivot = def->pivot};
}

/* How long a ghost coasts, and how long the curve is eased in for: some curves start at full speed. */
static double blend_coasting_time(const cr_blend *blend) { return camrig_min(blend->time / 4, 0.2); }

double cr_blend_weight(const cr_blend *blend) {
    double weight = camrig_ease((camrig_curve)blend->curve, blend->elapsed / blend->time);
    double eased_in = blend->interrupts ? camrig_min(blend->elapsed / blend_coasting_time(blend), 1) : 1;
    return weight * eased_in * (2 - eased_in);
}

static cr_take blend_source(const cr_blend *blend) {
    if (!blend->interrupts) {
        return blend->outgoing;
    }
    double coasting = blend_coasting_time(blend);
    cr_take ghost = cr_add_take(&blend->outgoing, &blend->stand_off, 1);
    return cr_add_take(&ghost, &blend->coast, coasting * (1 - camrig_exp2(-blend->elapsed / coasting / CR_LN2)));
}

/* Only the pose and the lens have a speed. */
static void blend_find_rate(cr_take *rate, const cr_take *now, const cr_take *before, double elapsed) {
    double per_second = elapsed > 1e-9 ? 1 / elapsed : 0;
    rate->position = camrig_scale(camrig_sub(now->position, before->position), per_second);
    rate->look_at = camrig_scale(camrig_sub(now->look_at, before->look_at), per_second);
    rate->pivot = camrig_scale(camrig_sub(now->pivot, before->pivot), per_second);
    rate->frame =
        camrig_q((now->frame.x - before->frame.x) * per_second, (now->frame.y - before->frame.y) * per_second,
                 (now->frame.z - before->frame.z) * per_second, (now->frame.w - before->frame.w) * per_second);
    rate->yaw = camrig_wrap(now->yaw - before->yaw) * per_second;
    rate->bank = (now->bank - before->bank) * per_second;
    rate->pitch = camrig_wrap(now->pitch - before->pitch) * per_second;
    rate->roll = camrig_wrap(now->roll - before->roll) * per_second;
    rate->fov = (now->fov - before->fov) * per_second;
    rate->half_height = (now->half_height - before->half_height) * per_second;
    rate->lens_roll = (now->lens_roll - before->lens_roll) * per_second;
}

/* `before` is NULL where the take does not continue an earlier one. */
static void blend_measure(cr_pace *pace, const cr_take *now, const cr_take *before, double elapsed) {
    if (!before) {
        *pace = (cr_pace){0};
    } else if (elapsed > 0) {
        pace->earlier = pace->rate;
        pace->earlier_elapsed = pace->elapsed;
        pace->elapsed = elapsed;
        blend_find_rate(&pace->rate, now, before, elapsed);
        if (!pace->known) {
            pace->earlier = pace->rate;
        }
        pace->known = true;
    }
}

/* Until the coast is worked out, `incoming_pace` is that of the camera which has since become the outgoing one. */
static void blend_take_outgoing(cr_blend *blend, const cr_instance *camera, double elapsed, bool jumped) {
    cr_take before = blend->outgoing;
    if (camera) {
        blend->outgoing = cr_take_of(camera, &before, !camera->shot.cut);
    }
    if (blend->needs_coast && (elapsed > 0 || jumped)) {
        blend_measure(&blend->incoming_pace, &blend->outgoing, &before, elapsed);
        cr_take own = blend_rate_after(&blend->incoming_pace, -elapsed / 2);
        blend->coast = jumped ? (cr_take){0} : cr_add_take(&blend->coast, &own, -1);
        blend->needs_coast = false;
        blend->incoming_pace.known = false;
    }
}

static void blend_take_incoming(cr_blend *blend, const cr_instance *camera, double elapsed) {
    bool continues = blend->route.started && !camera->shot.cut;
    cr_take before = blend->route.started ? blend->incoming : blend->shown;
    blend->incoming = cr_take_of(camera, &before, continues);
    if (!blend->needs_coast) {
        blend_measure(&blend->incoming_pace, &blend->incoming, continues ? &before : NULL, elapsed);
    }
}

static double blend_turn_of(const cr_take *was, const cr_take *is) {
    return camrig_degrees_between(cr_rotation_of_take(was), cr_rotation_of_take(is));
}

static camrig_vec3 blend_sight(const cr_take *take) { return camrig_sub(take->look_at, take->position); }

static camrig_quat blend_turn_toward(camrig_quat from, camrig_quat to, double most) {
    double degrees = camrig_degrees_between(from, to);
    return degrees > most ? camrig_slerp(from, to, most / degrees) : to;
}

/* A step's takes, as they were before it. */
typedef struct {
    cr_take source, incoming, shown;
} blend_takes;

/* Any mix that faces its subject with a level horizon flips somewhere, as over a pole. So what its causes do not
 * explain is put off, and made up by the end. A spin about the line of sight goes first, which leaves the subject in
 * the middle. */
static void blend_limit_turn(cr_blend *blend, const cr_take *source, const blend_takes *last, double elapsed) {
    cr_take *shown = &blend->shown;
    double most = BLEND_TOP_RATE * elapsed;
    if (fabs(shown->yaw - last->shown.yaw) + fabs(shown->bank - last->shown.bank) +
            fabs(shown->pitch - last->shown.pitch) + fabs(shown->roll - last->shown.roll) <=
        most) {
        return;
    }
    camrig_quat was = cr_rotation_of_take(&last->shown);
    camrig_quat is = cr_rotation_of_take(shown);
    double turned = camrig_degrees_between(was, is);
    /* A way through the subject lets go of it, so being nearer than this explains no more. */
    double least = 0.1 * camrig_min(camrig_length(blend_sight(source)), camrig_length(blend_sight(&blend->incoming)));
    double reach = camrig_max(camrig_length(blend_sight(shown)), camrig_max(least, 1e-3));
    double causes = blend_turn_of(&last->source, source) + blend_turn_of(&last->incoming, &blend->incoming) +
                    CR_DEGREES * camrig_distance(blend_sight(&last->shown), blend_sight(shown)) / reach;
    most += BLEND_MOST_GAIN * causes + 360 * fabs(shown->weight - last->shown.weight) +
            turned * elapsed / (blend->time - blend->elapsed + elapsed);
    if (most < 1e-9) {
        /* A step of length 0 must repeat the bits. */
        shown->yaw = last->shown.yaw;
        shown->bank = last->shown.bank;
        shown->pitch = last->shown.pitch;
    } else if (turned > most) {
        camrig_quat unspun = camrig_multiply(camrig_arc(camrig_forward(was), camrig_forward(is)), was);
        cr_turn_take(shown, blend_turn_toward(was, blend_turn_toward(unspun, is, most), 2 * most));
    }
}

bool cr_blend_ends(const cr_blend *blend, double elapsed) {
    return blend->elapsed + elapsed >= blend->time - BLEND_TIME_SLACK;
}

bool cr_advance_blend(cr_blend *blend, cr_sides sides, double elapsed, bool jumped, cr_instance *output) {
    blend_takes last = {blend_source(blend), blend->incoming, blend->shown};
    blend_take_outgoing(blend, sides.outgoing, elapsed, jumped);
    blend_take_incoming(blend, sides.incoming, elapsed);
    blend->active = !cr_blend_ends(blend, elapsed);
    blend->elapsed += elapsed;
    if (blend->active) {
        cr_take source = blend_source(blend);
        blend->shown = cr_mix_takes(&source, &blend->incoming, cr_blend_weight(blend), &blend->route);
        if (!jumped) {
            blend_limit_turn(blend, &source, &last, elapsed);
        }
    } else {
        blend->shown = blend->incoming;
    }
    cr_show_take(&blend->shown, output);
    blend_measure(&blend->shown_pace, &blend->shown, jumped ? NULL : &last.shown, elapsed);
    bool projection_changed = (last.shown.orthographic >= 0.5) != (blend->shown.orthographic >= 0.5);
    return jumped || projection_changed;
}
