#include "math/vectors.h"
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
    camrig_vec3 middle;   /* from the lens's axis, in the same measure */
    camrig_quat rotation; /* as drawn */
    camrig_vec3 ray;
} fit_window;

static fit_window fit_window_of(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                                int mode) {
    const fit_params *params = stage->params;
    return (fit_window){.mode = mode,
                        .reach = {params->fill * context->aspect, params->fill},
                        .middle = cr_screen_middle(&shot->lens, context->aspect),
                        .rotation = cr_drawn_rotation(context, shot)};
}

/* One side of the window, and a sphere, both measured outward from the lens's axis. */
typedef struct {
    double middle, reach, ray;
    double side, depth, radius;
} fit_edge;

/* How far back along the ray the camera must go, for a sphere to be inside the plane of an edge. A ray that
 * runs along the plane would never get there, so it counts as closing in at a least rate. */
static double fit_back_off(fit_edge edge, double ray_depth) {
    double slope = edge.middle + edge.reach;
    double outside = edge.side - slope * edge.depth + edge.radius * sqrt(1 + slope * slope);
    return outside / camrig_max(slope * ray_depth - edge.ray, edge.reach / 4);
}

/* The tangent of the angle at which a sphere's outline ends. */
static double fit_outline(double side, double depth, double radius) {
    double touch = sqrt(camrig_max(side * side + depth * depth - radius * radius, 0));
    double ahead = depth * touch - radius * side;
    return ahead > 1e-12 && depth > radius ? (side * touch + radius * depth) / ahead : CR_NO_LIMIT;
}

/* A wider lens draws everything toward its axis, so an edge that a shift has brought up to that has a least reach. */
static double fit_need_at(const fit_window *window, fit_edge edge) {
    if (window->mode == FIT_DOLLY) {
        return fit_back_off(edge, window->ray.y);
    }
    double outline =
        window->mode == FIT_ZOOM ? fit_outline(edge.side, edge.depth, edge.radius) : edge.side + edge.radius;
    return outline / camrig_max(edge.middle + edge.reach, edge.reach / 4);
}

static double fit_axis(const fit_window *window, fit_edge edge) {
    fit_edge opposite = {-edge.middle, edge.reach, -edge.ray, -edge.side, edge.depth, edge.radius};
    return camrig_max(fit_need_at(window, edge), fit_need_at(window, opposite));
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
        need = camrig_max(need, fit_axis(window, (fit_edge){window->middle.x, window->reach.right, window->ray.x, at.x,
                                                            at.y, radius}));
        need = camrig_max(
            need, fit_axis(window, (fit_edge){window->middle.z, window->reach.up, window->ray.z, at.z, at.y, radius}));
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

/* The way through a place on the picture at unit depth. */
static camrig_vec3 fit_way_through(const camrig_shot *shot, const fit_window *window, camrig_vec3 place) {
    camrig_vec3 forward = camrig_forward(shot->rotation);
    return cr_is_shifted(&shot->lens)
               ? camrig_normalize(camrig_add(forward, camrig_rotate(window->rotation, place)), forward)
               : forward;
}

/* With an aim it travels along the line to the look-at point, which the re-aim then has no cause to turn. Without one,
 * what is in the middle of the screen stays there. */
static void fit_dolly(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot, fit_window window) {
    const fit_params *params = stage->params;
    camrig_vec3 to_subject =
        camrig_sub(shot->has_look_at ? shot->look_at : stage->target->pose.position, shot->position);
    double tangent = camrig_tan(shot->lens.fov / 2);
    window.middle = camrig_scale(window.middle, tangent);
    camrig_vec3 ray = fit_way_through(shot, &window, window.middle);
    ray = shot->has_look_at ? camrig_normalize(cr_steady_sight(to_subject, ray), ray) : ray;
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

/* Without an aim the camera slides, so that the picture grows about the middle of the screen. */
static void fit_size(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot, fit_window window) {
    const fit_params *params = stage->params;
    bool slides = !shot->has_look_at && cr_is_shifted(&shot->lens);
    camrig_vec3 to_middle = camrig_rotate(window.rotation, window.middle);
    if (slides) {
        shot->position = camrig_add_scaled(shot->position, to_middle, shot->lens.half_height);
        window.middle = camrig_v3(0, 0, 0);
    }
    double goal =
        camrig_clamp(fit_need(stage, context, shot, &window), params->min_half_height, params->max_half_height);
    shot->lens.half_height = fit_damp(stage, context, shot, FIT_SIZE, goal);
    shot->slack.lens = camrig_max(1 - params->min_half_height / shot->lens.half_height, 0);
    if (slides) {
        shot->position = camrig_add_scaled(shot->position, to_middle, -shot->lens.half_height);
    }
}

static void fit_zoom(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot, fit_window window) {
    const fit_params *params = stage->params;
    double goal = camrig_clamp(fit_need(stage, context, shot, &window), camrig_tan(params->min_fov / 2),
                               camrig_tan(params->max_fov / 2));
    double tangent = fit_damp(stage, context, shot, FIT_ZOOM, goal);
    shot->lens.fov = 2 * camrig_atan2(tangent, 1);
    shot->slack.lens = camrig_max(1 - camrig_tan(params->min_fov / 2) / tangent, 0);
}

static void fit_evaluate(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot) {
    const fit_params *params = stage->params;
    if (!stage->target->present) {
        return;
    }
    if (shot->lens.orthographic) {
        fit_size(stage, context, shot, fit_window_of(stage, context, shot, FIT_SIZE));
    } else if (params->by == FIT_ZOOM) {
        fit_zoom(stage, context, shot, fit_window_of(stage, context, shot, FIT_ZOOM));
    } else {
        fit_dolly(stage, context, shot, fit_window_of(stage, context, shot, FIT_DOLLY));
    }
}

static double fit_toward(double value, double end) {
    return camrig_clamp(value, camrig_min(end, 0), camrig_max(end, 0));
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
    fit_window window = fit_window_of(stage, context, shot, FIT_ZOOM);
    double tangent = camrig_tan(shot->lens.fov / 2);
    camrig_vec3 seen = camrig_unrotate(window.rotation, camrig_sub(subject, shot->position));
    seen = camrig_scale(seen, 1 / camrig_max(seen.y, CAMRIG_TOUCH));
    /* Aims put the subject on the lens's axis or in the middle of the screen, and it is measured from farther that way.
     */
    camrig_vec3 place = {fit_toward(seen.x, window.middle.x * tangent), 0,
                         fit_toward(seen.z, window.middle.z * tangent)};
    camrig_shot farther = *shot;
    farther.position = camrig_add_scaled(shot->position, fit_way_through(shot, &window, place), -nearer);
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
