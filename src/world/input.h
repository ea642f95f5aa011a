/* The input that views and cameras hold, and how it reaches a tick. */
#ifndef CR_INPUT_H
#define CR_INPUT_H

#include "camrig/stage.h"
#include "math/timed_turn.h"
#include "world/world.h"

/* A stick nearer the middle than this is at rest. */
#define CR_STICK_AT_REST 0.2

/* The player's. */
typedef struct cr_view_options {
    bool invert_x, invert_y, hold_basis;
    double stick_sensitivity, mouse_sensitivity, stick_acceleration, fov_offset;
} cr_view_options;

/* What is given for one frame. Angles are the view's: yaw left and pitch up. */
typedef struct cr_view_moves {
    camrig_angles look_by, nudge;
    double zoom;
    bool reset;
} cr_view_moves;

/* Where the game is turning the view, in the world. */
typedef struct cr_view_turn {
    camrig_quat facing;
    camrig_vec3 point;
    cr_timed_turn timing;
    bool to_point;
} cr_view_turn;

/* Running state: plain data, before the options. */
typedef struct cr_view_input {
    camrig_angles look;
    camrig_vec3 move;
    double look_time;       /* for which the stick has been pushed */
    camrig_quat basis;      /* of movement, as the last frame began or before a cut that it outlasts */
    camrig_pointer pointer; /* its drag is the whole frame's */
    cr_view_moves moves;
    cr_view_turn turn;
    bool has_basis, holds_basis;
    bool used; /* any of it, ever */
    /* Worked out in each step. */
    double look_gain, turn_share;
    bool turn_cuts;
} cr_view_input;

/* What the calls on a camera gave one instance. */
typedef struct cr_own_input {
    camrig_angles stick;
    camrig_vec3 move;
    camrig_angles mouse; /* this and the zoom are for the frame that starts with the instance's `input_in` */
    double zoom;
} cr_own_input;

/* Before the view's cameras tick. `shown` is the one that it has shown so far, or NULL. */
CR_INTERNAL void cr_advance_view_input(const camrig_world *world, cr_screen *screen, const cr_instance *shown);
/* In this step, the instance also takes the input of the views whose bits are set. */
CR_INTERNAL void cr_listen(const camrig_world *world, cr_instance *instance, uint32_t views);
/* Fills in the input of its context. */
CR_INTERNAL void cr_gather_input(const camrig_world *world, cr_instance *instance);

/* Where on its line of sight a camera turns: at the eye, the shoulder or the pivot. */
CR_INTERNAL camrig_vec3 cr_turning_point(camrig_pose pose, camrig_vec3 body_anchor);

#endif
