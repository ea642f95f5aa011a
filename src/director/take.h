/* A take is a camera's output as numbers that can be added and scaled, which is what blends work on. */
#ifndef CR_TAKE_H
#define CR_TAKE_H

#include "world/camera.h"

/* Vectors come first, then the frame, then numbers. */
typedef struct cr_take {
    camrig_vec3 position; /* stable */
    camrig_vec3 look_at;
    camrig_vec3 pivot;
    camrig_vec3 shake;      /* the final position, less the stable one */
    camrig_vec3 shake_turn; /* from the stable rotation to the final one: the vector part over 1 + w */
    camrig_quat frame;
    /* The stable rotation in the frame: about up, forward, right and forward again. Three angles would spin where a
     * tilted camera passes the vertical, so there `bank` takes what `roll` cannot follow. Elsewhere it is 0. */
    double yaw, bank, pitch, roll;
    double fov, near_plane, far_plane, half_height, lens_roll;
    double focus_distance, aperture, shift_x, shift_y, custom[CAMRIG_CUSTOM_COUNT];
    camrig_slack slack;
    double weight; /* of the second take in the mix that made this one */
    /* From 0 for no to 1 for yes. */
    double orthographic, infinite_far, has_look_at, has_pivot, has_collision;
} cr_take;

enum { CR_LINEAR, CR_CYLINDRICAL, CR_SPHERICAL };
enum { CR_SHARED_PIVOT, CR_SOURCE_PIVOT, CR_DESTINATION_PIVOT };

/* The way from one take to another. The gaps are followed from step to step, so that it keeps its side. */
typedef struct cr_route {
    int shape, pivot;
    double yaw_gap, pitch_gap, roll_gap, azimuth_gap, aim_gap, aim_pitch_gap;
    bool started;
} cr_route;

/* Its frame has the sign that is nearer to `other`'s. If it `continues` that take, its angles go on from there. */
CR_INTERNAL cr_take cr_take_of(const cr_instance *instance, const cr_take *other, bool continues);
/* In the frame. Setting it keeps the roll. */
CR_INTERNAL camrig_quat cr_rotation_of_take(const cr_take *take);
CR_INTERNAL void cr_turn_take(cr_take *take, camrig_quat rotation);
/* Writes the take as the instance's stable pose and shot. */
CR_INTERNAL void cr_show_take(const cr_take *take, cr_instance *instance);
/* a + b·scale */
CR_INTERNAL cr_take cr_add_take(const cr_take *a, const cr_take *b, double scale);
/* a - b, with angles the short way. */
CR_INTERNAL cr_take cr_take_gap(const cr_take *a, const cr_take *b);
/* Each part of `rate`, unless that is so far above `before` that it must be a jump; then the part of `before`. */
CR_INTERNAL cr_take cr_steady_rate(const cr_take *rate, const cr_take *before);
CR_INTERNAL cr_take cr_mix_takes(const cr_take *from, const cr_take *to, double weight, cr_route *route);

#endif
