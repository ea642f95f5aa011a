#include "director/blend.h"

#include "camrig/curves.h"
#include "math/elementary.h"

/* Steps that add up to a blend's time may fall this far short of it. */
#define BLEND_TIME_SLACK 1e-9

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

bool cr_blend_ends(const cr_blend *blend, double elapsed) {
    return blend->elapsed + elapsed >= blend->time - BLEND_TIME_SLACK;
}

bool cr_advance_blend(cr_blend *blend, cr_sides sides, double elapsed, bool jumped, cr_instance *output) {
    cr_take before = blend->shown;
    blend_take_outgoing(blend, sides.outgoing, elapsed, jumped);
    blend_take_incoming(blend, sides.incoming, elapsed);
    blend->active = !cr_blend_ends(blend, elapsed);
    blend->elapsed += elapsed;
    if (blend->active) {
        cr_take source = blend_source(blend);
        blend->shown = cr_mix_takes(&source, &blend->incoming, cr_blend_weight(blend), &blend->route);
    } else {
        blend->shown = blend->incoming;
    }
    cr_show_take(&blend->shown, output);
    blend_measure(&blend->shown_pace, &blend->shown, jumped ? NULL : &before, elapsed);
    bool projection_changed = (before.orthographic >= 0.5) != (blend->shown.orthographic >= 0.5);
    return jumped || projection_changed;
}
