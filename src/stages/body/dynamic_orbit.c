#include "camrig/orbit.h"
#include "camrig/services.h"
#include "stages/bounds.h"
#include "stages/catalogue.h"
#include "stages/drawing.h"
#include "stages/framing/platforms.h"
#include "stages/steering.h"

/* A boom keeps this much level length, in metres, so that it has a heading at the top of the orbit. */
#define DYNAMIC_LEAST_RADIUS 1e-4
/* Below this share of level length in the boom, the pivot gives up its level lag. */
#define DYNAMIC_STEEP 0.25
/* In degrees. A steeper climb is no slope that a target walks on. */
#define DYNAMIC_STEEPEST_SLOPE 45.0

typedef struct {
    camrig_profile_use profile;
    double yaw, pitch;
    double yaw_min, yaw_max;
    double orbit_halflife;
    cr_steering steering;
    double slope_tilt;
    cr_platforms platforms;
} dynamic_params;

typedef struct {
    cr_pivot pivot;
    cr_floor floor;
    camrig_vec3 position;
    cr_steering_state steering;
    camrig_vec3 boom; /* in the frame */
} dynamic_state;

/* How far above the pivot the aim looked, as a length on the profile. An aim that looks elsewhere does not count. */
static double dynamic_lift(const camrig_stage *stage, const camrig_shot *shot) {
    const dynamic_state *state = stage->state;
    camrig_vec3 pivot = stage->snap ? camrig_offset_point(stage, shot, &stage->target->pose) : state->pivot.goal;
    camrig_vec3 offset = camrig_into_frame(shot, camrig_sub(shot->look_at, pivot));
    return shot->has_look_at && offset.x * offset.x + offset.y * offset.y < 1
               ? offset.z / cr_chosen_zoom(&state->steering)
               : 0;
}

/* Travel is arc length, scaled so that the whole arc counts 180. A curve is travelled evenly in pitch. */
static cr_steering_range dynamic_range(const camrig_stage *stage, const camrig_shot *shot) {
    const dynamic_params *params = stage->params;
    const camrig_orbit_profile *profile = params->profile.data;
    cr_steering_range range = {{params->yaw, params->pitch},
                               params->yaw_min,
                               params->yaw_max,
                               -90,
                               90,
                               1,
                               1,
                               params->orbit_halflife,
                               .orbits = true,
                               .profile = profile,
                               .lift = dynamic_lift(stage, shot)};
    double below = profile->below[CAMRIG_ORBIT_SAMPLES - 1].arc;
    double above = profile->above[CAMRIG_ORBIT_SAMPLES - 1].arc;
    if (below + above > 0) {
        range.below = 2 * below / (below + above);
        range.above = 2 * above / (below + above);
    }
    return range;
}

static bool dynamic_has_fov(const camrig_orbit_profile *profile) {
    return profile->low.fov > 0 || profile->mid.fov > 0 || profile->high.fov > 0;
}

/* How much the ground that the target walks on rises along the view, in degrees. */
static double dynamic_slope(const camrig_stage *stage, const camrig_shot *shot) {
    const dynamic_state *state = stage->state;
    const cr_platforms *platforms = &((const dynamic_params *)stage->params)->platforms;
    camrig_vec3 velocity = camrig_into_frame(shot, stage->target->velocity);
    double speed = cr_level_length(velocity);
    double lengths = speed * cr_level_length(state->boom);
    if (velocity.z == 0 || !(lengths > 0) || !cr_is_known_to_stand(platforms, &state->floor.footing, stage->target)) {
        return 0;
    }
    double ahead = -(velocity.x * state->boom.x + velocity.y * state->boom.y) / lengths;
    return ahead * camrig_clamp(camrig_atan2(velocity.z, speed), -DYNAMIC_STEEPEST_SLOPE, DYNAMIC_STEEPEST_SLOPE);
}

/* From above, the aim would take its heading from the pivot's lag and not from the boom. */
static camrig_vec3 dynamic_steady_pivot(const cr_pivot *pivot, const camrig_shot *shot, camrig_vec3 boom) {
    double share = (boom.x * boom.x + boom.y * boom.y) / (DYNAMIC_STEEP * DYNAMIC_STEEP * camrig_dot(boom, boom));
    if (!(share < 1)) {
        return pivot->position;
    }
    camrig_vec3 lag = camrig_into_frame(shot, camrig_sub(pivot->position, pivot->goal));
    return camrig_add(pivot->goal, camrig_from_frame(shot, camrig_v3(share * lag.x, share * lag.y, lag.z)));
}

static void dynamic_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const dynamic_params *params = stage->params;
    dynamic_state *state = stage->state;
    cr_steering_range range = dynamic_range(stage, shot);
    cr_goal goal = cr_floor_goal(&params->platforms, &state->floor, stage, context, shot, state->pivot.goal);
    range.resting_tilt = params->slope_tilt > 0 ? params->slope_tilt * dynamic_slope(stage, shot) : 0;
    double last_yaw = state->steering.damped.yaw;
    camrig_orbit orbit = cr_steer(&params->steering, &range, &state->steering, stage, context, shot);
    camrig_orbit_band ring = camrig_evaluate_orbit(params->profile.data, orbit.pitch, shot->lens.fov);
    camrig_vec3 boom =
        cr_on_ring(orbit.yaw, camrig_max(ring.radius * orbit.zoom, DYNAMIC_LEAST_RADIUS), ring.height * orbit.zoom);
    if (!stage->snap) {
        shot->input_shift = camrig_from_frame(shot, camrig_sub(boom, state->boom));
        shot->input_turn = camrig_wrap(orbit.yaw - last_yaw);
    }
    state->boom = boom;
    cr_damp_pivot(&state->pivot, stage, context, goal);
    shot->body_anchor = dynamic_steady_pivot(&state->pivot, shot, boom);
    state->position = camrig_add(shot->body_anchor, camrig_from_frame(shot, boom));
    shot->position = state->position;
    if (shot->lens.orthographic) {
        shot->lens.half_height *= orbit.zoom;
    }
    if (dynamic_has_fov(params->profile.data)) {
        shot->lens.fov = ring.fov;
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
                                .has_orbit = true,
                                .has_zoom = params->steering.zoom_step > 0};
}

static void dynamic_adopt(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                          const camrig_handoff *handoff) {
    (void)context;
    const dynamic_params *params = stage->params;
    cr_steering_range range = dynamic_range(stage, shot);
    cr_adopt_view(&params->steering, &range, &((dynamic_state *)stage->state)->steering, shot, handoff);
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

static camrig_result dynamic_finish(void *object, camrig_error *error) {
    const dynamic_params *params = object;
    return cr_check_order(error, "yaw_min", params->yaw_min, "yaw_max", params->yaw_max);
}

static const camrig_field dynamic_fields[] = {
    {CAMRIG_FIELD(dynamic_params, profile, PROFILE), .profile = camrig_orbit_profile_type,
     .initial = {CAMRIG_TEXT("standard")}, .help = "The surface that it moves on."},
    {CAMRIG_FIELD(dynamic_params, yaw, NUMBER), .unit = "deg", .min = -1e6, .max = 1e6, .initial = {CAMRIG_NUMBER(-90)},
     .help = "Where the camera starts: 0 on the pivot's right, -90 behind it."},
    {CAMRIG_FIELD(dynamic_params, pitch, NUMBER), .unit = "deg", .min = -90, .max = 90,
     .help = "Where on the profile it starts: -90 is the low ring, 0 the mid ring and 90 the high ring."},
    CR_YAW_LIMIT_FIELDS(dynamic_params, 180),
    {CAMRIG_FIELD(dynamic_params, orbit_halflife, NUMBER), .unit = "s", .max = 1000, .initial = {CAMRIG_NUMBER(0.05)},
     .help = "The half-life of the angles and the zoom."},
    CR_STICK_FIELDS(dynamic_params),
    CR_RECENTRE_FIELDS(dynamic_params),
    {CAMRIG_FIELD(dynamic_params, slope_tilt, NUMBER), .max = 1, .shown_when = "recentre=true",
     .help = "The share of the ground's slope that the resting pitch takes on, while the target is known to stand."},
    CR_ZOOM_FIELDS(dynamic_params),
    CR_PLATFORMS_FIELD(dynamic_params),
};

static const camrig_field dynamic_state_fields[] = {
    CR_PIVOT_FIELDS(dynamic_state, pivot),
    {CAMRIG_FIELD(dynamic_state, position, POINT)},
    CR_FLOOR_STATE_FIELD(dynamic_state),
    CR_STEERING_STATE_FIELDS(dynamic_state),
};

const camrig_stage_type *cr_dynamic_orbit_stage(void) {
    static const camrig_stage_type type = {
        .name = "dynamic_orbit",
        .help = "Lets the player orbit the target on the surface of a profile.",
        .phase = CAMRIG_PHASE_BODY,
        .params = {CAMRIG_TABLE(dynamic_params, dynamic_fields), .finish = dynamic_finish},
        .state = {CAMRIG_TABLE(dynamic_state, dynamic_state_fields)},
        .evaluate = dynamic_evaluate,
        .export_pose = dynamic_export,
        .adopt_pose = dynamic_adopt,
        .draw = dynamic_draw,
    };
    return &type;
}
