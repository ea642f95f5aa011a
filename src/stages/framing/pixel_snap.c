#include "camrig/services.h"
#include "stages/catalogue.h"

/* In pixels. Less than this is rounding error, not motion. */
#define PIXEL_SLACK 1e-6

typedef struct {
    double pixel_size;
    camrig_vec3 origin;
} pixel_params;

/* Not tagged as points: after a warp or a shift it matches nothing. */
typedef struct {
    pixel_params grid;
    camrig_vec3 smooth, shown;
} pixel_answer;

typedef struct {
    pixel_answer last;
    camrig_vec3 wanted;    /* when it last moved */
    camrig_vec3 snapped;   /* before any confiner had its say */
    camrig_vec3 remainder; /* what it last took off */
    bool started;
} pixel_state;

/* A point counted in pixels along the axes of the frame. */
typedef struct {
    double at[3];
} pixel_point;

static pixel_point pixel_count(const pixel_params *params, const camrig_shot *shot, camrig_vec3 point) {
    camrig_vec3 v = camrig_into_frame(shot, camrig_sub(point, params->origin));
    return (pixel_point){{v.x / params->pixel_size, v.y / params->pixel_size, v.z / params->pixel_size}};
}

static camrig_vec3 pixel_place(const pixel_params *params, const camrig_shot *shot, pixel_point point) {
    camrig_vec3 v = camrig_scale(camrig_v3(point.at[0], point.at[1], point.at[2]), params->pixel_size);
    return camrig_add(params->origin, camrig_from_frame(shot, v));
}

static double pixel_below(double x) { return floor(x + PIXEL_SLACK); }
static double pixel_above(double x) { return -pixel_below(-x); }
static double pixel_nearest(double x) { return pixel_below(x + 0.5); }

/* As the game's own lround does it: halves go away from zero. */
static double pixel_of_sprite(double x) {
    double whole = floor(fabs(x));
    whole += fabs(x) - whole >= 0.5;
    return x < 0 ? -whole : whole;
}

/* Rounding the camera alone would make a target that it follows flicker between two pixels of the screen, so it is the
 * gap between them that is rounded. That would make a camera at rest flicker instead, so it steps only the way that
 * it moved. */
static double pixel_choose(double wanted, double moved, double target, double last) {
    /* Halves go the other way than the sprite's, so that the two never add up to a whole pixel. */
    double gap = target < 0 ? pixel_nearest(wanted - target) : -pixel_nearest(target - wanted);
    double beside_target = pixel_of_sprite(target) + gap;
    double chosen = moved > 0 ? camrig_max(last, beside_target) : moved < 0 ? camrig_min(last, beside_target) : last;
    return camrig_clamp(chosen, pixel_below(wanted), pixel_above(wanted));
}

/* Where a confiner refuses the pixel, takes the next one inward. Staying inside matters more than the grid. */
static void pixel_settle(const pixel_params *params, const camrig_context *context, camrig_shot *shot,
                         pixel_point chosen) {
    camrig_vec3 position = pixel_place(params, shot, chosen);
    pixel_point allowed = pixel_count(params, shot, camrig_confine(context, shot, position));
    bool refused = false;
    for (int i = 0; i < 3; i++) {
        double push = allowed.at[i] - chosen.at[i];
        if (fabs(push) > PIXEL_SLACK) {
            chosen.at[i] = push > 0 ? pixel_above(allowed.at[i]) : pixel_below(allowed.at[i]);
            refused = true;
        }
    }
    if (refused) {
        position = camrig_confine(context, shot, pixel_place(params, shot, chosen));
    }
    shot->position = position;
}

/* `safe` has the view's last remainder taken off. If that is not its own, another camera has handed over, and it keeps
 * that camera's pixel. */
static void pixel_round(const camrig_stage *stage, const camrig_context *context, camrig_vec3 safe, camrig_shot *shot) {
    const pixel_params *params = stage->params;
    pixel_state *state = stage->state;
    pixel_point wanted = pixel_count(params, shot, shot->position);
    pixel_point target = stage->target->present ? pixel_count(params, shot, stage->target->pose.position) : wanted;
    pixel_point before = pixel_count(params, shot, state->wanted);
    pixel_point chosen = pixel_count(params, shot, state->snapped);
    pixel_point inherited = pixel_count(params, shot, safe);
    camrig_vec3 smooth = shot->position;
    bool takes_over = !camrig_same_vec3(safe, smooth) && !camrig_same_vec3(safe, camrig_sub(smooth, state->remainder));
    bool any_moved = false;
    for (int i = 0; i < 3; i++) {
        double moved = fabs(wanted.at[i] - before.at[i]) > PIXEL_SLACK ? wanted.at[i] - before.at[i] : 0;
        chosen.at[i] = !state->started ? pixel_choose(wanted.at[i], 1, target.at[i], -INFINITY)
                                       : pixel_choose(wanted.at[i], moved, target.at[i], pixel_nearest(chosen.at[i]));
        if (takes_over) {
            chosen.at[i] = pixel_choose(wanted.at[i], 0, target.at[i], pixel_nearest(inherited.at[i]));
        }
        any_moved = any_moved || moved != 0;
    }
    state->wanted = any_moved || !state->started ? shot->position : state->wanted;
    state->snapped = pixel_place(params, shot, chosen);
    state->started = true;
    pixel_settle(params, context, shot, chosen);
    state->remainder = camrig_sub(smooth, shot->position);
}

/* Rounding twice may choose another pixel, as on a grid finer than doubles, so a pause repeats the last answer. */
static void pixel_constrain(const camrig_stage *stage, const camrig_context *context, camrig_vec3 safe,
                            camrig_shot *shot) {
    const pixel_params *params = stage->params;
    pixel_answer *last = &((pixel_state *)stage->state)->last;
    camrig_vec3 smooth = shot->position;
    if (context->elapsed > 0 || !camrig_same_vec3(smooth, last->smooth) ||
        params->pixel_size != last->grid.pixel_size || !camrig_same_vec3(params->origin, last->grid.origin)) {
        pixel_round(stage, context, safe, shot);
        *last = (pixel_answer){*params, smooth, shot->position};
    }
    shot->position = last->shown;
}

static const camrig_field pixel_fields[] = {
    {CAMRIG_FIELD(pixel_params, pixel_size, LENGTH), .unit = "m", .min = 1e-6, .max = 1000,
     .initial = {CAMRIG_NUMBER(0.0625)}, .help = "The side of one pixel of the art: 1 in a world measured in pixels."},
    {CAMRIG_FIELD(pixel_params, origin, POINT), .unit = "m", .help = "A point of the pixel grid."},
};

static const camrig_field pixel_state_fields[] = {
    {CAMRIG_FIELD(pixel_state, wanted, POINT)},
    {CAMRIG_FIELD(pixel_state, snapped, POINT)},
    {CAMRIG_FIELD(pixel_state, started, BOOL)},
};

const camrig_stage_type *cr_pixel_snap_stage(void) {
    static const camrig_stage_type type = {
        .name = "pixel_snap",
        .help = "Moves the camera by whole pixels, through shake and blends, without making the target flicker.",
        .phase = CAMRIG_PHASE_ROUND,
        .params = {CAMRIG_TABLE(pixel_params, pixel_fields)},
        .state = {CAMRIG_TABLE(pixel_state, pixel_state_fields)},
        .constrain = pixel_constrain,
    };
    return &type;
}
