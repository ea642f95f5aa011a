/* The player's hands on a view, and the game's. It is all in screen terms, and reaches whatever the view shows. The
 * view's "options" change the player's part. A camera on game time drops all of it in a pause. */
#ifndef CAMRIG_INPUT_H
#define CAMRIG_INPUT_H

#include "view.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The stick: a rate, each part clamped to [-1, 1] and held until changed. It keeps its speed in slow motion. */
CAMRIG_API camrig_result camrig_set_look(camrig_world *world, int view, double right, double up);
/* The mouse or a finger: degrees of the view, added up until the next step. */
CAMRIG_API camrig_result camrig_look_by(camrig_world *world, int view, double right, double up);
/* The wheel: notches, added up likewise. Positive moves in. */
CAMRIG_API camrig_result camrig_zoom_by(camrig_world *world, int view, double notches);
/* The stick that moves the character, or a free camera: held as the look is. With "options.hold_basis", a cut leaves
 * camrig_get_movement_basis as it was until this stick is released. */
CAMRIG_API camrig_result camrig_set_view_move(camrig_world *world, int view, double right, double forward, double up);

typedef enum camrig_pointer_state {
    CAMRIG_POINTER_AWAY, /* it has left the view, or the finger has lifted */
    CAMRIG_POINTER_HOVERING,
    CAMRIG_POINTER_DRAGGING, /* it holds what is under it, and pans */
    CAMRIG_POINTER_TURNING   /* its moves also go to camrig_look_by. A viewer coasts when this ends */
} camrig_pointer_state;

/* Where the mouse or a finger is, from (0, 0) at the top left to (1, 1), held until changed. The viewer and strategy
 * bodies drag by it and zoom toward it. */
CAMRIG_API camrig_result camrig_set_pointer(camrig_world *world, int view, double x, double y,
                                            camrig_pointer_state state);

/* As camrig_look_by, but from the game, for recoil and aim assist. The options do not apply. */
CAMRIG_API camrig_result camrig_nudge(camrig_world *world, int view, double right, double up);
/* Turns the view to a yaw and a pitch of the world in `time` seconds, as far as the camera's limits allow. The player's
 * stick or mouse interrupts it. A time of 0 is a cut. */
CAMRIG_API camrig_result camrig_turn_to(camrig_world *world, int view, double yaw, double pitch, double time);
/* The same, until the point is in the middle of the screen, or on the axis of a shifted lens. */
CAMRIG_API camrig_result camrig_turn_to_point(camrig_world *world, int view, camrig_vec3 point, double time);
/* camrig_reset_input for whatever the view shows. */
CAMRIG_API camrig_result camrig_reset_look(camrig_world *world, int view);

/* Colliders that the casts of all the view's cameras pass through, beside their own. */
CAMRIG_API camrig_result camrig_set_view_ignored(camrig_world *world, int view, const camrig_collider *colliders,
                                                 size_t count);

/* Start from camrig_default_pick. Lengths are in the world's units. */
typedef struct camrig_pick {
    camrig_entity current; /* the opponent so far, who is not picked again */
    int side;              /* 0 for the best; -1 or 1 for the next to the left or right of `current` on the screen */
    double max_distance;   /* from the camera's target */
    double max_angle;      /* from the middle of the screen */
    double height;         /* of the point above each member that must be in sight */
    uint32_t mask;         /* the layers that hide it */
} camrig_pick;

CAMRIG_API camrig_pick camrig_default_pick(const camrig_world *world);
/* The member of the group to lock on to: in sight, near the target and near the middle of the screen. Colliders within
 * a member's radius do not hide it, and one of weight 0 is passed over. `pick` may be NULL. A zero id if there is none.
 */
CAMRIG_API camrig_entity camrig_pick_opponent(camrig_world *world, int view, camrig_group group,
                                              const camrig_pick *pick);

#ifdef __cplusplus
}
#endif
#endif
