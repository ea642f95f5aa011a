/* Fits and named views. */
#include "stages/body/viewer.h"

#include <string.h>

static camrig_angles viewer_chosen_angles(const cr_viewer_state *state, const camrig_context *context) {
    const cr_steering_goal *goal = &state->steering.goal;
    if (state->leads) {
        return (camrig_angles){state->memory.next_view.yaw, state->memory.next_view.pitch};
    }
    return goal->started ? (camrig_angles){goal->centre.yaw + goal->yaw, goal->pitch} : context->authored;
}

static void viewer_ask(const camrig_stage *stage, camrig_angles angles, double zoom, camrig_vec3 pan) {
    const cr_viewer_params *params = stage->params;
    cr_viewer_state *state = stage->state;
    state->memory.next_view =
        (camrig_orbit){angles.yaw, camrig_clamp(angles.pitch, params->pitch_min, params->pitch_max),
                       camrig_clamp(zoom, params->steering.zoom_min, params->steering.zoom_max)};
    state->memory.next_pan = pan;
    state->asked = state->leads = true;
    state->spin = state->drift = state->zoom_at = camrig_v3(0, 0, 0);
}

void cr_signal_viewer(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                      const camrig_signal *signal) {
    (void)shot;
    const cr_viewer_params *params = stage->params;
    const cr_viewer_view *views = params->views.items;
    for (size_t i = 0; i < params->views.count; i++) {
        if (strcmp(views[i].name.text, signal->name.text) == 0) {
            viewer_ask(stage, views[i].angles, views[i].zoom, views[i].pan);
            return;
        }
    }
    if (strcmp(signal->name.text, "fit") == 0) {
        viewer_ask(stage, viewer_chosen_angles(stage->state, context), 1, camrig_v3(0, 0, 0));
    } else if (strcmp(signal->name.text, "home") == 0) {
        viewer_ask(stage, context->authored, 1, camrig_v3(0, 0, 0));
    }
}

static cr_viewer_seat viewer_seat_for(const cr_viewer_params *params, const camrig_context *context,
                                      const camrig_shot *shot, camrig_angles angles) {
    const camrig_lens *lens = &shot->lens;
    if (!params->box) {
        return (cr_viewer_seat){.fit = {params->distance, camrig_half_height_at(lens, params->distance), 0, 0}};
    }
    camrig_quat drawn = camrig_roll(camrig_from_angles(angles), cr_pending_roll(context, shot));
    cr_box_fit fit = cr_fit_box(params->box->size, drawn, lens, context->aspect, params->fill);
    camrig_vec3 slide = cr_before_roll(context, shot, camrig_v3(fit.right, 0, fit.up));
    return (cr_viewer_seat){params->box->centre, {fit.distance, fit.half_height, slide.x, slide.z}};
}

static bool viewer_same_basis(const cr_viewer_basis *a, const cr_viewer_basis *b) {
    return a->fill == b->fill && a->distance == b->distance && a->aspect == b->aspect &&
           a->half_height == b->half_height && a->orthographic == b->orthographic && a->shift_x == b->shift_x &&
           a->shift_y == b->shift_y && a->roll == b->roll;
}

/* A new box is shown whole. A new screen or lens refits too, but leaves the player's zoom and pan. */
void cr_plan_viewer_move(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot) {
    const camrig_lens *lens = &shot->lens;
    const cr_viewer_params *params = stage->params;
    cr_viewer_state *state = stage->state;
    cr_viewer_memory *memory = &state->memory;
    cr_viewer_basis basis = {params->box ? *params->box : (cr_box){{0, 0, 0}, {0, 0, 0}},
                             params->fill,
                             params->distance,
                             context->aspect,
                             lens->orthographic ? lens->half_height : lens->fov,
                             lens->orthographic,
                             lens->shift_x,
                             lens->shift_y,
                             cr_pending_roll(context, shot)};
    bool new_box = !camrig_same_vec3(basis.box.size, memory->basis.box.size) ||
                   !camrig_same_vec3(basis.box.centre, memory->basis.box.centre);
    if (context->input.reset) {
        viewer_ask(stage, context->authored, 1, camrig_v3(0, 0, 0));
    } else if (new_box && !state->asked) {
        viewer_ask(stage, viewer_chosen_angles(state, context), 1, camrig_v3(0, 0, 0));
    }
    if (state->asked || !viewer_same_basis(&basis, &memory->basis)) {
        memory->basis = basis;
        memory->next_seat = viewer_seat_for(params, context, shot, viewer_chosen_angles(state, context));
        state->move = cr_start_turn(params->move_time);
        state->asked = false;
    }
}

/* By equal factors, so that a move from a ring to a ship spends its time evenly. */
static double viewer_mix_scale(double from, double to, double share) {
    return from * camrig_exp2(share * camrig_log2(to / from));
}

void cr_move_viewer_seat(cr_viewer_memory *memory, double share) {
    cr_box_fit *fit = &memory->seat.fit;
    const cr_box_fit *next = &memory->next_seat.fit;
    if (share >= 1) {
        memory->seat = memory->next_seat;
        return;
    }
    memory->seat.centre = camrig_lerp(memory->seat.centre, memory->next_seat.centre, share);
    *fit = (cr_box_fit){viewer_mix_scale(fit->distance, next->distance, share),
                        viewer_mix_scale(fit->half_height, next->half_height, share),
                        camrig_mix(fit->right, next->right, share), camrig_mix(fit->up, next->up, share)};
}

/* The move is eased already, so it passes the zoom's spring by. */
double cr_lead_viewer(cr_viewer_state *state, double share) {
    cr_viewer_memory *memory = &state->memory;
    double *goal = &state->steering.goal.zoom;
    *goal = state->zoom.goal =
        share < 1 ? viewer_mix_scale(*goal, memory->next_view.zoom, share) : memory->next_view.zoom;
    memory->pan = camrig_lerp(memory->pan, memory->next_pan, share);
    return *goal * camrig_exp2(state->zoom.lag);
}
