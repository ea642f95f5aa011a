/* What the viewer's two files share. viewer.c takes the player's input, and viewer_moves.c makes the eased moves. */
#ifndef CR_VIEWER_H
#define CR_VIEWER_H

#include "stages/body/box_fit.h"
#include "stages/body/handling.h"

typedef struct {
    camrig_name name;
    camrig_angles angles;
    double zoom;
    camrig_vec3 pan;
} cr_viewer_view;

typedef struct {
    cr_steering steering;
    const cr_box *box;
    double fill, distance;
    double pitch_min, pitch_max;
    double orbit_halflife, zoom_halflife, inertia, move_time, pan_speed;
    bool auto_clip;
    camrig_list views;
} cr_viewer_params;

/* What zoom 1 and no pan show. The centre is measured from the target, in the frame. */
typedef struct {
    camrig_vec3 centre;
    cr_box_fit fit;
} cr_viewer_seat;

/* All that a fit depends on, beside the angles. */
typedef struct {
    cr_box box;
    double fill, distance, aspect, half_height, orthographic, shift_x, shift_y, roll;
} cr_viewer_basis;

/* It survives a snap, so it is plain numbers in the frame. */
typedef struct {
    cr_viewer_basis basis;
    cr_viewer_seat seat, next_seat;
    camrig_vec3 pan, next_pan;
    camrig_orbit next_view;
} cr_viewer_memory;

typedef struct {
    cr_steering_state steering;
    cr_eased_zoom zoom;
    double shown_zoom;
    cr_viewer_memory memory;
    cr_timed_turn move;
    bool leads; /* the move also sets the angles, zoom and pan, until the player takes over */
    bool asked; /* for a move, in this tick */
    cr_pivot pivot;
    camrig_vec3 spin, drift; /* of a throw: yaw and pitch, and half-heights in the camera's axes, each second */
    camrig_vec3 zoom_at;     /* the place in the picture that a zoom holds still */
    camrig_vec3 position, centre;
} cr_viewer_state;

CR_INTERNAL void cr_signal_viewer(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                                  const camrig_signal *signal);
/* Starts a move if one was asked for, or if what a fit depends on has changed. */
CR_INTERNAL void cr_plan_viewer_move(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot);
/* Each covers a share of the way that is left. The second moves the zoom and the pan, and returns the zoom to show. */
CR_INTERNAL void cr_move_viewer_seat(cr_viewer_memory *memory, double share);
CR_INTERNAL double cr_lead_viewer(cr_viewer_state *state, double share);

#endif
