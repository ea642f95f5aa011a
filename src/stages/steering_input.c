/* A camera's own input is in its stage's angles. The view's is in those of the view. */
#include "stages/steering_tick.h"

static bool steering_is_zero(camrig_angles angles) { return angles.yaw == 0 && angles.pitch == 0; }

/* In degrees. The dead zone is round, so that it does not pull diagonals toward the axes. */
static camrig_angles steering_stick_turn(const cr_steering *params, camrig_angles stick, double time) {
    double reach = camrig_min(sqrt(stick.yaw * stick.yaw + stick.pitch * stick.pitch), 1);
    if (reach <= params->dead_zone) {
        return (camrig_angles){0, 0};
    }
    double speed = camrig_ease((camrig_curve)params->response, (reach - params->dead_zone) / (1 - params->dead_zone));
    double gain = time * speed / reach;
    return (camrig_angles){stick.yaw * params->yaw_speed * gain, stick.pitch * params->pitch_speed * gain};
}

static camrig_angles steering_invert(const cr_steering *params, camrig_angles input) {
    return (camrig_angles){params->invert_yaw ? -input.yaw : input.yaw,
                           params->invert_pitch ? -input.pitch : input.pitch};
}

static bool steering_take_sticks(cr_steering_tick *tick, const camrig_input *input) {
    camrig_angles own = steering_stick_turn(tick->params, steering_invert(tick->params, input->stick), input->dt);
    camrig_angles look = steering_stick_turn(tick->params, input->look, input->dt * input->look_gain);
    if (steering_is_zero(own) && steering_is_zero(look)) {
        return false;
    }
    double pitch = cr_pitch_after_travel(tick->range, tick->state->goal.pitch, own.pitch);
    cr_ramp_goal(tick, own.yaw + look.yaw, cr_pitch_after_tilt(tick->range, pitch, look.pitch));
    return true;
}

/* A lone move is a step and a run of them is a ramp: each is then damped alike at every frame rate. */
static void steering_take_distances(cr_steering_tick *tick, const camrig_input *input) {
    camrig_angles own = steering_invert(tick->params, input->mouse);
    camrig_angles look = {input->look_by.yaw + input->nudge.yaw, input->look_by.pitch + input->nudge.pitch};
    cr_steering_state *state = tick->state;
    bool moving = !steering_is_zero(own) || !steering_is_zero(look);
    if (moving) {
        double pitch = cr_pitch_after_tilt(tick->range, state->goal.pitch + own.pitch, look.pitch);
        (state->mouse_moving ? cr_ramp_goal : cr_step_goal)(tick, own.yaw + look.yaw, pitch);
    }
    state->mouse_moving = input->elapsed > 0 ? moving : state->mouse_moving;
}

double cr_zoom_by_wheel(const cr_steering *steering, double zoom, double notches) {
    if (notches != 0 && steering->zoom_step > 0) {
        zoom *= camrig_exp2(camrig_clamp(notches * camrig_log2(1 - steering->zoom_step), -32, 32));
    }
    return cr_limit_zoom(steering, zoom);
}

bool cr_take_steering_input(cr_steering_tick *tick, const camrig_input *input) {
    if (input->zoom != 0) {
        cr_step_zoom(tick, cr_zoom_by_wheel(tick->params, tick->state->goal.zoom, input->zoom));
    }
    steering_take_distances(tick, input);
    return steering_take_sticks(tick, input) || !steering_is_zero(input->mouse) || !steering_is_zero(input->look_by);
}
