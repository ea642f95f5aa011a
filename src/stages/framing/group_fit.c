#include "stages/bounds.h"
#include "stages/catalogue.h"
#include "stages/framing/zones.h"

/* What is being adjusted. An orthographic lens can only be sized. */
enum { FIT_DOLLY, FIT_ZOOM, FIT_SIZE };

typedef struct {
    int by;
    double fill, radius;
    double out_halflife, in_halflife;
    double min_distance, max_distance;
    double min_fov, max_fov;
    double min_half_height, max_half_height;
} fit_params;

typedef struct {
    double goal;
    cr_band_state lag; /* of the camera behind that goal */
} fit_damped;

typedef struct {
    int mode;
    fit_damped fit;      /* how far to back off, the tangent of half the field of view, or a half-height */
    fit_damped widening; /* of that tangent, while collision holds the camera too near */
} fit_state;

/* The part of the picture that the group may fill, and the way to the subject, in the camera's axes. */
typedef struct {
    int mode;
    cr_screen_pair reach; /* half its size: at unit depth for a dolly, else for a half-height of 1 */
    camrig_quat rotation; /* as drawn */
    camrig_vec3 ray;
} fit_window;

/* How far back along the ray the camera must go, for a sphere to be inside the plane side = slope × depth. A ray that
 * runs along the plane would never get there, so it counts as closing in at a least rate. */
static double fit_back_off(double side, double depth, double radius, double slope, double ray_side, double ray_depth) {
    double outside = side - slope * depth + radius * sqrt(1 + slope * slope);
    return outside / camrig_max(slope * ray_depth - ray_side, slope / 4);
}

/* The tangent of the angle at which a sphere's outline ends. */
static double fit_outline(double side, double depth, double radius) {
    double touch = sqrt(camrig_max(side * side + depth * depth - radius * radius, 0));
    double ahead = depth * touch - radius * side;
    return ahead > 1e-12 && depth > radius ? (side * touch + radius * depth) / ahead : CR_NO_LIMIT;
}

static double fit_axis(const fit_window *window, double side, double depth, double radius, double reach,
                       double ray_side) {
    if (window->mode == FIT_DOLLY) {
        return camrig_max(fit_back_off(side, depth, radius, reach, ray_side, window->ray.y),
                          fit_back_off(-side, depth, radius, reach, -ray_side, window->ray.y));
    }
    return (window->mode == FIT_ZOOM ? fit_outline(fabs(side), depth, radius) : fabs(side) + radius) / reach;
}

/* The least back-off, tangent or half-height that shows every member. */
static double fit_need(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                       const fit_window *window) {
    const fit_params *params = stage->params;
    camrig_extent lone = {stage->target->pose.position, params->radius};
    size_t count;
    const camrig_extent *members = camrig_target_members(context, stage->target, &count);
    if (count == 0) {
        members = &lone;
        count = 1;
    }
    double need = -CR_NO_LIMIT;
    for (size_t i = 0; i < count; i++) {
        camrig_vec3 at = camrig_unrotate(window->rotation, camrig_sub(members[i].position, shot->position));
        double radius = camrig_max(members[i].radius, params->radius);
        need = camrig_max(need, fit_axis(window, at.x, at.y, radius, window->reach.right, window->ray.x));
        need = camrig_max(need, fit_axis(window, at.z, at.y, radius, window->reach.up, window->ray.z));
    }
    return need;
}

/* A dead zone of no width, with a half-life for each side, is an exact damper that is fast out and slow in. */
static double fit_follow(const camrig_stage *stage, const camrig_context *context, fit_damped *damped, double goal,
                         bool snap) {
    const fit_params *params = stage->params;
    const cr_band band = {.low = -CR_NO_LIMIT, .high = CR_NO_LIMIT};
    cr_band_tick tick = {snap, context->elapsed, params->in_halflife, params->out_halflife};
    cr_advance_band(&damped->lag, &band, &tick, goal - damped->goal);
    damped->goal = goal;
    return goal - damped->lag.offset;
}

static double fit_damp(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot, int mode,
                       double goal) {
    fit_state *state = stage->state;
    bool switches = !stage->snap && mode != state->mode;
    shot->cut |= switches;
    state->mode = mode;
    return fit_follow(stage, context, &state->fit, goal, stage->snap || switches);
}

/* With an aim it travels along the line to the look-at point, which the re-aim then has no cause to turn. */
static void fit_dolly(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot, fit_window window) {
    const fit_params *params = stage->params;
    camrig_vec3 to_subject =
        camrig_sub(shot->has_look_at ? shot->look_at : stage->target->pose.position, shot->position);
    camrig_vec3 ray = camrig_forward(shot->rotation);
    ray = shot->has_look_at ? camrig_normalize(to_subject, ray) : ray;
    double tangent = camrig_tan(shot->lens.fov / 2);
    window.reach = (cr_screen_pair){window.reach.right * tangent, window.reach.up * tangent};
    window.ray = camrig_unrotate(window.rotation, ray);

    double distance = camrig_dot(to_subject, ray);
    double goal = camrig_clamp(fit_need(stage, context, shot, &window), params->min_distance - distance,
                               params->max_distance - distance);
    /* A dolly that lags while the body closes in would carry the camera through its subject. */
    double back =
        camrig_max(fit_damp(stage, context, shot, FIT_DOLLY, goal), camrig_min(params->min_distance - distance, 0));
    shot->position = camrig_add_scaled(shot->position, ray, -back);
    shot->slack.distance = camrig_max(distance + back - params->min_distance, 0);
}

static void fit_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const fit_params *params = stage->params;
    fit_window window = {.mode = shot->lens.orthographic ? FIT_SIZE : params->by,
                         .reach = {params->fill * context->aspect, params->fill},
                         .rotation = cr_drawn_rotation(context, shot)};
    if (!stage->target->present) {
        return;
    }
    if (window.mode == FIT_DOLLY) {
        fit_dolly(stage, context, shot, window);
        return;
    }
    double need = fit_need(stage, context, shot, &window);
    if (window.mode == FIT_ZOOM) {
        double goal = camrig_clamp(need, camrig_tan(params->min_fov / 2), camrig_tan(params->max_fov / 2));
        double tangent = fit_damp(stage, context, shot, FIT_ZOOM, goal);
        shot->lens.fov = 2 * camrig_atan2(tangent, 1);
        shot->slack.lens = camrig_max(1 - camrig_tan(params->min_fov / 2) / tangent, 0);
    } else {
        double goal = camrig_clamp(need, params->min_half_height, params->max_half_height);
        shot->lens.half_height = fit_damp(stage, context, shot, FIT_SIZE, goal);
        shot->slack.lens = camrig_max(1 - params->min_half_height / shot->lens.half_height, 0);
    }
}

/* How much wider the lens must be, so that collision's nearness loses no more of the group than the fit had. */
static double fit_widening(const camrig_stage *stage, const camrig_context *context, camrig_vec3 unblocked,
                           const camrig_shot *shot) {
    const fit_params *params = stage->params;
    camrig_vec3 subject = shot->has_look_at ? shot->look_at : stage->target->pose.position;
    double nearer = camrig_distance(unblocked, subject) - camrig_distance(shot->position, subject);
    if (nearer <= 0) {
        return 0;
    }
    fit_window window = {
        FIT_ZOOM, {params->fill * context->aspect, params->fill}, .rotation = cr_drawn_rotation(context, shot)};
    camrig_shot farther = *shot;
    farther.position = camrig_add_scaled(shot->position, camrig_forward(shot->rotation), -nearer);
    double tangent = camrig_tan(shot->lens.fov / 2);
    double widest = camrig_max(camrig_tan(params->max_fov / 2), tangent);
    double had = camrig_clamp(fit_need(stage, context, &farther, &window), tangent, widest);
    return camrig_max(camrig_min(fit_need(stage, context, shot, &window), widest) - had, 0);
}

static void fit_reframe(const camrig_stage *stage, const camrig_context *context, camrig_vec3 unblocked,
                        camrig_shot *shot) {
    fit_state *state = stage->state;
    if (stage->target->present && !shot->lens.orthographic) {
        double widening = fit_follow(stage, context, &state->widening, fit_widening(stage, context, unblocked, shot),
                                     stage->snap || shot->cut);
        shot->lens.fov = widening > 0 ? 2 * camrig_atan2(camrig_tan(shot->lens.fov / 2) + widening, 1) : shot->lens.fov;
    }
}

static void fit_draw(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                     const camrig_painter *painter) {
    const fit_params *params = stage->params;
    cr_zones window = {.dead_zone = {params->fill, params->fill}};
    cr_draw_zones(&window, context, shot, stage->target->pose.position, camrig_v3(0, 0, 0), painter);
}

static camrig_result fit_finish(void *object, camrig_error *error) {
    const fit_params *params = object;
    if (cr_check_order(error, "min_distance", params->min_distance, "max_distance", params->max_distance) !=
            CAMRIG_OK ||
        cr_check_order(error, "min_fov", params->min_fov, "max_fov", params->max_fov) != CAMRIG_OK) {
        return CAMRIG_INVALID;
    }
    return cr_check_order(error, "min_half_height", params->min_half_height, "max_half_height",
                          params->max_half_height);
}

static const char *const fit_means[] = {"dolly", "zoom", NULL};

static const camrig_field fit_fields[] = {
    {CAMRIG_FIELD(fit_params, by, CHOICE), .choices = fit_means,
     .help = "Whether to move the camera or change its field of view. An orthographic lens always changes its size."},
    {CAMRIG_FIELD(fit_params, fill, NUMBER), .unit = "screen", .min = 0.05, .max = 2, .initial = {CAMRIG_NUMBER(0.8)},
     .help = "The share of the screen's width and height that the group stays within."},
    {CAMRIG_FIELD(fit_params, radius, LENGTH), .unit = "m", .max = 1e6,
     .help = "The least radius that a member, or a lone target, counts as having."},
    {CAMRIG_FIELD(fit_params, out_halflife, NUMBER), .unit = "s", .max = 1000, .initial = {CAMRIG_NUMBER(0.1)},
     .help = "The half-life for making room."},
    {CAMRIG_FIELD(fit_params, in_halflife, NUMBER), .unit = "s", .max = 1000, .initial = {CAMRIG_NUMBER(0.8)},
     .help = "The half-life for closing in again."},
    {CAMRIG_FIELD(fit_params, min_distance, LENGTH), .unit = "m", .min = 0.01, .max = 1e6,
     .initial = {CAMRIG_NUMBER(3)}, .shown_when = "by=dolly",
     .help = "The nearest that it comes to the group's centre."},
    {CAMRIG_FIELD(fit_params, max_distance, LENGTH), .unit = "m", .min = 0.01, .max = 1e6,
     .initial = {CAMRIG_NUMBER(500)}, .shown_when = "by=dolly", .help = "The farthest that it backs away."},
    {CAMRIG_FIELD(fit_params, min_fov, NUMBER), .unit = "deg", .min = 1, .max = 170, .initial = {CAMRIG_NUMBER(10)},
     .shown_when = "by=zoom", .help = "The narrowest field of view."},
    {CAMRIG_FIELD(fit_params, max_fov, NUMBER), .unit = "deg", .min = 1, .max = 170, .initial = {CAMRIG_NUMBER(100)},
     .help = "The widest field of view. A dolly that collision stops also widens, up to this."},
    {CAMRIG_FIELD(fit_params, min_half_height, LENGTH), .unit = "m", .min = 0.01, .max = 1e6,
     .initial = {CAMRIG_NUMBER(3)}, .help = "The smallest half-height of an orthographic lens."},
    {CAMRIG_FIELD(fit_params, max_half_height, LENGTH), .unit = "m", .min = 0.01, .max = 1e6,
     .initial = {CAMRIG_NUMBER(500)}, .help = "The largest half-height of an orthographic lens."},
};

const camrig_stage_type *cr_group_fit_stage(void) {
    static const camrig_stage_type type = {
        .name = "group_fit",
        .help = "Dollies or zooms so that every member of the target group is in view.",
        .phase = CAMRIG_PHASE_PULL,
        .params = {CAMRIG_TABLE(fit_params, fit_fields), .finish = fit_finish},
        .state = {.size = sizeof(fit_state)},
        .evaluate = fit_evaluate,
        .draw = fit_draw,
        .reframe = fit_reframe,
    };
    return &type;
}
