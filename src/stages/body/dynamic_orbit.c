#include "camrig/orbit.h"
#include "camrig/services.h"
#include "stages/catalogue.h"
#include "stages/drawing.h"
#include "stages/steering.h"

typedef struct {
    camrig_profile_use profile;
    double yaw, pitch;
    double orbit_halflife;
    cr_steering steering;
} dynamic_params;

typedef struct {
    cr_pivot pivot;
    camrig_vec3 position;
    cr_steering_state steering;
    camrig_orbit_band ring; /* where the profile put it */
    camrig_orbit_band lag;  /* what is left of the jump that an edit of the profile would have been */
    camrig_vec3 boom;       /* in the frame */
} dynamic_state;

/* Travel is arc length, scaled so that the whole arc counts 180. A curve is travelled evenly in pitch. */
static cr_steering_range dynamic_range(const dynamic_params *params) {
    const camrig_orbit_profile *profile = params->profile.data;
    cr_steering_range range = {{params->yaw, params->pitch}, -180, 180, -90, 90, 1, 1, params->orbit_halflife};
    double below = profile->below[CAMRIG_ORBIT_SAMPLES - 1].arc;
    double above = profile->above[CAMRIG_ORBIT_SAMPLES - 1].arc;
    if (profile->shaping == CAMRIG_SHAPING_ROUNDNESS && below + above > 0) {
        range.below = 2 * below / (below + above);
        range.above = 2 * above / (below + above);
    }
    return range;
}

static bool dynamic_has_fov(const camrig_orbit_profile *profile) {
    return profile->low.fov > 0 || profile->mid.fov > 0 || profile->high.fov > 0;
}

/* The ring's field of view is kept as a difference, so that a write to the lens itself is not damped. */
static camrig_orbit_band dynamic_ring_at(const dynamic_params *params, double pitch, const camrig_lens *lens) {
    camrig_orbit_band ring = camrig_evaluate_orbit(params->profile.data, pitch, lens->fov);
    ring.fov = dynamic_has_fov(params->profile.data) ? ring.fov - lens->fov : 0;
    return ring;
}

CR_NOINLINE static void dynamic_absorb_edit(const dynamic_params *params, dynamic_state *state,
                                            const camrig_lens *lens) {
    camrig_orbit_band edited = dynamic_ring_at(params, state->steering.damped.pitch, lens);
    state->lag.height += state->ring.height - edited.height;
    state->lag.radius += state->ring.radius - edited.radius;
    state->lag.fov += state->ring.fov - edited.fov;
}

static void dynamic_fade_edit(camrig_orbit_band *lag, double halflife, double elapsed) {
    if (lag->height != 0 || lag->radius != 0 || lag->fov != 0) {
        camrig_damper damper = camrig_make_damper(halflife, elapsed);
        *lag = (camrig_orbit_band){cr_decay_lag(damper, lag->height, 0), cr_decay_lag(damper, lag->radius, 0),
                                   cr_decay_lag(damper, lag->fov, 0)};
    }
}

CR_FLATTEN static void dynamic_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const dynamic_params *params = stage->params;
    dynamic_state *state = stage->state;
    if (stage->changed && !stage->snap) {
        dynamic_absorb_edit(params, state, &shot->lens);
    }
    dynamic_fade_edit(&state->lag, params->orbit_halflife, context->elapsed);
    cr_steering_range range = dynamic_range(params);
    camrig_orbit orbit = cr_steer(&params->steering, &range, &state->steering, stage, context, shot);
    state->ring = dynamic_ring_at(params, orbit.pitch, &shot->lens);
    camrig_vec3 boom = cr_on_ring(orbit.yaw, (state->ring.radius + state->lag.radius) * orbit.zoom,
                                  (state->ring.height + state->lag.height) * orbit.zoom);
    if (!stage->snap) {
        shot->input_shift = camrig_from_frame(shot, camrig_sub(boom, state->boom));
    }
    state->boom = CR_VEC3_PARTS(boom);
    shot->body_anchor = cr_follow_pivot(&state->pivot, stage, context, shot);
    state->position = camrig_add(shot->body_anchor, camrig_from_frame(shot, boom));
    shot->position = CR_VEC3_PARTS(state->position);
    if (state->ring.fov != 0 || state->lag.fov != 0) {
        shot->lens.fov = camrig_clamp(shot->lens.fov + state->ring.fov + state->lag.fov, 1, 179);
    }
}

static void dynamic_export(const camrig_stage *stage, camrig_handoff *handoff) {
    const dynamic_params *params = stage->params;
    const dynamic_state *state = stage->state;
    bool placed = state->steering.damped.zoom > 0;
    *handoff = (camrig_handoff){.position = state->position,
                                .pivot = state->pivot.position,
                                .orbit = placed ? state->steering.damped
                                                : (camrig_orbit){camrig_wrap(params->yaw), params->pitch, 1},
                                .has_position = placed,
                                .has_orbit = true};
}

static double dynamic_elevation_miss(const camrig_orbit_profile *profile, double pitch, double elevation) {
    camrig_orbit_band ring = camrig_evaluate_orbit(profile, pitch, 0);
    return fabs(camrig_atan2(ring.height, ring.radius) - elevation);
}

/* The pitch that is seen from the pivot at `elevation`, or nearest to it. A profile need not rise steadily, so this
 * scans it before it narrows down. */
static double dynamic_pitch_for(const camrig_orbit_profile *profile, double elevation) {
    enum { PASSES = 6, STRIDES = 16 };
    double best = 0;
    double least = dynamic_elevation_miss(profile, best, elevation);
    double stride = 90;
    for (int pass = 0; pass < PASSES; pass++) {
        double middle = best;
        stride /= STRIDES;
        for (int i = -STRIDES; i <= STRIDES; i++) {
            double pitch = camrig_clamp(middle + i * stride, -90, 90);
            double miss = dynamic_elevation_miss(profile, pitch, elevation);
            best = miss < least ? pitch : best;
            least = camrig_min(miss, least);
        }
    }
    return best;
}

static void dynamic_adopt(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                          const camrig_handoff *handoff) {
    (void)context;
    const dynamic_params *params = stage->params;
    dynamic_state *state = stage->state;
    camrig_orbit orbit = handoff->orbit;
    if (!handoff->has_orbit) {
        camrig_vec3 boom = camrig_into_frame(shot, camrig_sub(handoff->position, handoff->pivot));
        if (!handoff->has_position || camrig_length(boom) < CAMRIG_TOUCH) {
            return;
        }
        camrig_angles outward = camrig_angles_toward(boom, (camrig_angles){params->yaw - 90, 0});
        orbit = (camrig_orbit){outward.yaw + 90, dynamic_pitch_for(params->profile.data, outward.pitch),
                               cr_chosen_zoom(&state->steering)};
    }
    cr_steering_range range = dynamic_range(params);
    cr_steer_to(&params->steering, &range, &state->steering, orbit);
}

static void dynamic_draw(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                         const camrig_painter *painter) {
    (void)context;
    const dynamic_params *params = stage->params;
    const dynamic_state *state = stage->state;
    camrig_vec3 pivot = state->pivot.position;
    camrig_vec3 last = pivot;
    for (int pitch = -90; pitch <= 90; pitch += 5) {
        camrig_orbit_band ring = camrig_evaluate_orbit(params->profile.data, pitch, 0);
        double radius = ring.radius * state->steering.damped.zoom;
        double height = ring.height * state->steering.damped.zoom;
        camrig_vec3 point =
            camrig_add(pivot, camrig_from_frame(shot, cr_on_ring(state->steering.damped.yaw, radius, height)));
        if (pitch % 90 == 0) {
            cr_paint_ring(painter, shot, pivot, radius, height, CR_COLOUR_PATH);
        }
        if (pitch > -90) {
            painter->line(painter->user, last, point, CR_COLOUR_LIMIT);
        }
        last = point;
    }
    painter->line(painter->user, pivot, state->position, CR_COLOUR_BOOM);
}

static const camrig_field dynamic_fields[] = {
    {CAMRIG_FIELD(dynamic_params, profile, PROFILE), .profile = camrig_orbit_profile_type,
     .initial = {CAMRIG_TEXT("standard")}, .help = "The surface that it moves on."},
    {CAMRIG_FIELD(dynamic_params, yaw, NUMBER), .unit = "deg", .min = -1e6, .max = 1e6, .initial = {CAMRIG_NUMBER(-90)},
     .help = "Where the camera starts: 0 on the pivot's right, -90 behind it."},
    {CAMRIG_FIELD(dynamic_params, pitch, NUMBER), .unit = "deg", .min = -90, .max = 90,
     .help = "Where on the profile it starts: -90 is the low ring, 0 the mid ring and 90 the high ring."},
    {CAMRIG_FIELD(dynamic_params, orbit_halflife, NUMBER), .unit = "s", .max = 1000, .initial = {CAMRIG_NUMBER(0.05)},
     .help = "The half-life of the angles and the zoom."},
    CR_STICK_FIELDS(dynamic_params),
    CR_RECENTRE_FIELDS(dynamic_params),
    CR_ZOOM_FIELDS(dynamic_params),
};

static const camrig_field dynamic_state_fields[] = {
    CR_PIVOT_FIELDS(dynamic_state, pivot),
    {CAMRIG_FIELD(dynamic_state, position, POINT)},
    CR_STEERING_STATE_FIELDS(dynamic_state),
};

const camrig_stage_type *cr_dynamic_orbit_stage(void) {
    static const camrig_stage_type type = {
        .name = "dynamic_orbit",
        .help = "Lets the player orbit the target on the surface of a profile.",
        .phase = CAMRIG_PHASE_BODY,
        .params = {CAMRIG_TABLE(dynamic_params, dynamic_fields)},
        .state = {CAMRIG_TABLE(dynamic_state, dynamic_state_fields)},
        .evaluate = dynamic_evaluate,
        .export_pose = dynamic_export,
        .adopt_pose = dynamic_adopt,
        .draw = dynamic_draw,
    };
    return &type;
}
