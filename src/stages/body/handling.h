/* What the bodies share that a player handles with a pointer: coasting after a throw, and the wheel. */
#ifndef CR_HANDLING_H
#define CR_HANDLING_H

#include "stages/screen.h"
#include "stages/steering.h"

/* A throw has the speed of about the last few frames. */
#define CR_THROW_HALFLIFE 0.03

/* The target's position plus the offset. Without a target, the camera's own "position" stands for it. */
static inline camrig_vec3 cr_home_point(const camrig_stage *stage, const camrig_shot *shot) {
    return camrig_offset_point(
        stage, shot, stage->target->present ? &stage->target->pose : &(camrig_pose){shot->position, shot->frame});
}

static inline camrig_vec3 cr_pointer_place(const camrig_context *context, const camrig_shot *shot, double x, double y) {
    return cr_before_roll(context, shot, camrig_picture_point(&shot->lens, context->aspect, x, y));
}

/* Measures the speed of a drag that covered `move` in this tick. */
static inline void cr_measure_throw(camrig_vec3 *velocity, camrig_vec3 move, double elapsed) {
    camrig_vec3 rate = camrig_scale(move, 1 / camrig_max(elapsed, 1e-6));
    *velocity = camrig_lerp(*velocity, rate, camrig_make_damper(CR_THROW_HALFLIFE, elapsed).alpha);
}

/* Eases a velocity toward `goal`, and returns the exact distance that it covers in the tick. */
static inline camrig_vec3 cr_coast(camrig_vec3 *velocity, camrig_vec3 goal, double halflife, double elapsed) {
    camrig_vec3 lag = camrig_sub(*velocity, goal);
    if (camrig_dot(lag, lag) < 1e-18) {
        *velocity = goal;
        return camrig_scale(goal, elapsed);
    }
    camrig_damper damper = camrig_make_damper(halflife, elapsed);
    *velocity = camrig_add_scaled(goal, lag, 1 - damper.alpha);
    return camrig_scale(camrig_add_scaled(goal, lag, 1 - damper.ramp), elapsed);
}

/* A zoom that follows its goal by a spring, so that a notch of the wheel starts gently. It is kept as doublings from
 * the goal, which cannot take it to 0. */
typedef struct {
    double goal, lag, rate;
} cr_eased_zoom;

static inline double cr_ease_zoom(cr_eased_zoom *zoom, double goal, double halflife, const camrig_stage *stage,
                                  const camrig_context *context) {
    if (goal != zoom->goal && !stage->snap) {
        zoom->lag += camrig_log2(zoom->goal / goal);
    }
    zoom->goal = goal;
    if ((zoom->lag != 0 || zoom->rate != 0) && context->input.elapsed > 0) {
        camrig_spring spring = camrig_make_spring(halflife, context->input.elapsed);
        camrig_step_spring(&spring, &zoom->lag, &zoom->rate, 0, 0);
        *zoom = fabs(zoom->lag) + fabs(zoom->rate) < 1e-12 ? (cr_eased_zoom){goal, 0, 0} : *zoom;
    }
    return zoom->lag == 0 ? goal : goal * camrig_exp2(zoom->lag);
}

/* For a stage that takes the wheel and is not steered. */
typedef struct {
    double goal; /* 0 before the first tick */
    cr_eased_zoom zoom;
} cr_wheel;

static inline double cr_turn_wheel(cr_wheel *wheel, const cr_steering *limits, double halflife,
                                   const camrig_stage *stage, const camrig_context *context) {
    const camrig_input *input = &context->input;
    wheel->goal = cr_zoom_by_wheel(limits, wheel->goal > 0 && !input->reset ? wheel->goal : 1, input->zoom);
    wheel->zoom.goal = wheel->zoom.goal > 0 ? wheel->zoom.goal : 1;
    return cr_ease_zoom(&wheel->zoom, wheel->goal, halflife, stage, context);
}

static inline bool cr_is_turning(const camrig_input *input) {
    return input->look.yaw != 0 || input->look.pitch != 0 || input->look_by.yaw != 0 || input->look_by.pitch != 0 ||
           input->stick.yaw != 0 || input->stick.pitch != 0 || input->mouse.yaw != 0 || input->mouse.pitch != 0 ||
           input->turn.share > 0;
}

// clang-format off
#define CR_WHEEL_FIELDS(type, step, nearest, farthest)                                                                 \
    {CR_STEERING_FIELD(type, zoom_step, NUMBER), .max = 0.9, .initial = {CAMRIG_NUMBER(step)},                         \
     .help = "The share of the view's size that a notch of the wheel takes off; 0 ignores the wheel."},                \
    {CR_STEERING_FIELD(type, zoom_min, NUMBER), .min = 1e-3, .max = 1, .initial = {CAMRIG_NUMBER(nearest)},            \
     .help = "The nearest zoom, as a share of the usual size."},                                                       \
    {CR_STEERING_FIELD(type, zoom_max, NUMBER), .min = 1, .max = 1000, .initial = {CAMRIG_NUMBER(farthest)},           \
     .help = "The farthest zoom, as a multiple of the usual size."},                                                   \
    {CAMRIG_FIELD(type, zoom_halflife, NUMBER), .unit = "s", .max = 1000, .initial = {CAMRIG_NUMBER(0.1)},             \
     .help = "The time to zoom halfway."}
// clang-format on

#endif
