/* The input that a view holds for the cameras that it shows. */
#ifndef CR_VIEW_INPUT_H
#define CR_VIEW_INPUT_H

#include "camrig/stage.h"
#include "internal.h"
#include "math/timed_turn.h"

/* The player's. */
typedef struct cr_view_options {
    bool invert_x, invert_y, hold_basis;
    double stick_sensitivity, mouse_sensitivity, stick_acceleration, fov_offset;
} cr_view_options;

/* What is given for one step. Angles are the view's: yaw left and pitch up. */
typedef struct cr_view_moves {
    camrig_angles look_by, nudge;
    double zoom;
    bool reset;
} cr_view_moves;

/* Where the game is turning the view, in the world. */
typedef struct cr_view_turn {
    cr_timed_turn timing;
    camrig_quat facing;
    camrig_vec3 point;
    bool to_point;
} cr_view_turn;

/* Running state: plain data, all before the options. */
typedef struct cr_view_input {
    camrig_angles look;
    camrig_vec3 move;
    cr_view_moves moves;
    cr_view_turn turn;
    double look_held;  /* seconds for which the stick has been pushed */
    camrig_quat basis; /* of movement, from before a cut */
    bool has_basis, holds_basis;
    bool used; /* any of it, ever */
} cr_view_input;

/* A stick nearer the middle than this is at rest. */
#define CR_STICK_AT_REST 0.2

/* The angles at which a shot that turns as the player's would has the point in its middle. */
CR_INTERNAL camrig_angles cr_angles_to_centre(const camrig_shot *shot, camrig_pose pose, camrig_vec3 point);

#endif
