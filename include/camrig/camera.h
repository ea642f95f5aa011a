/* Cameras: creating them, driving them, and reading them. Stages, lens and priority are fields, set by path.
 * A camera runs once for each view that has it. A call reaches every one of those, and a read gives the first,
 * unless camrig_in_view names the view. */
#ifndef CAMRIG_CAMERA_H
#define CAMRIG_CAMERA_H

#include "edit.h"
#include "physics.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { CAMRIG_CUSTOM_COUNT = 4 };

typedef struct camrig_lens {
    double fov; /* vertical */
    double near_plane, far_plane;
    double half_height; /* of an orthographic view */
    double roll;        /* already part of the final rotation */
    bool orthographic;
    bool infinite_far;     /* a perspective projection has no far plane; `far_plane` stays finite, for culling */
    double focus_distance; /* along the view */
    double aperture;       /* an f-number */
    /* Moves the picture right and up off the camera's axis, in shares of its width and height. */
    double shift_x, shift_y;
    double custom[CAMRIG_CUSTOM_COUNT]; /* the game's own numbers, which blend with the rest */
} camrig_lens;

/* Half the height of what the lens shows at a depth. */
CAMRIG_INLINE double camrig_half_height_at(const camrig_lens *lens, double depth) {
    return lens->orthographic ? lens->half_height : depth * camrig_tan(lens->fov / 2);
}

/* Where a place on the screen, from (0, 0) at the top left to (1, 1), lies off the camera's axis: x to the right and z
 * up, in half-heights of the picture. */
CAMRIG_INLINE camrig_vec3 camrig_picture_point(const camrig_lens *lens, double aspect, double x, double y) {
    return camrig_v3((2 * (x + lens->shift_x) - 1) * aspect, 0, 1 - 2 * (y - lens->shift_y));
}

CAMRIG_API camrig_camera camrig_create_camera(camrig_world *world, const char *name);
/* Creates it with all its fields at once, as camrig_set would take them, or not at all. */
CAMRIG_API camrig_camera camrig_create_camera_from(camrig_world *world, const char *name, const camrig_value *fields,
                                                   const camrig_edit_options *options);

CAMRIG_INLINE camrig_camera camrig_as_camera(camrig_id id) {
    camrig_camera camera = {id, 0};
    return camera;
}

CAMRIG_INLINE camrig_camera camrig_in_view(camrig_camera camera, int view) {
    camera.view_tag = view < 0 ? UINT32_MAX : (uint32_t)view + 1;
    return camera;
}

/* An entity, a group, or a zero id for the view's target. The camera snaps to it unless `glide` is set. */
CAMRIG_API camrig_result camrig_set_target(camrig_world *world, camrig_camera camera, camrig_id target, bool glide);
CAMRIG_API camrig_result camrig_set_priority(camrig_world *world, camrig_camera camera, double priority);
CAMRIG_API camrig_result camrig_set_enabled(camrig_world *world, camrig_camera camera, bool enabled);
/* Colliders that its casts pass through, such as the rider and the mount. */
CAMRIG_API camrig_result camrig_set_ignored(camrig_world *world, camrig_camera camera, const camrig_collider *colliders,
                                            size_t count);

/* On its next tick it is as a fresh camera would be, with the same input angles and noise phase. */
CAMRIG_API camrig_result camrig_snap(camrig_world *world, camrig_camera camera);

/* Input for this camera alone, in its stage's angles; input.h has the view's.
 * A rate, each part clamped to [-1, 1] and held until changed. Positive raises that angle. */
CAMRIG_API camrig_result camrig_set_stick(camrig_world *world, camrig_camera camera, double yaw, double pitch);
/* A rate of travel for a free camera, held likewise. */
CAMRIG_API camrig_result camrig_set_move(camrig_world *world, camrig_camera camera, double right, double forward,
                                         double up);
/* Degrees, added up until the next step and dropped if the camera sleeps or is paused through it. */
CAMRIG_API camrig_result camrig_add_mouse(camrig_world *world, camrig_camera camera, double yaw, double pitch);
/* Wheel notches, used likewise. Positive moves in. */
CAMRIG_API camrig_result camrig_add_zoom(camrig_world *world, camrig_camera camera, double notches);
/* Turns input angles and zoom back to their authored values, in the stage's "reset_time". */
CAMRIG_API camrig_result camrig_reset_input(camrig_world *world, camrig_camera camera);

/* Yaw is where the camera sits: 0 on the pivot's right, -90 behind it. Zoom scales the distance; 1 is as authored.
 * A dynamic orbit's pitch is a place on its profile, and no true angle. */
typedef struct camrig_orbit {
    double yaw, pitch, zoom;
} camrig_orbit;

/* CAMRIG_INVALID if no stage of the camera has such angles. Setting them is a cut. */
CAMRIG_API camrig_result camrig_get_orbit(camrig_world *world, camrig_camera camera, camrig_orbit *orbit);
CAMRIG_API camrig_result camrig_set_orbit(camrig_world *world, camrig_camera camera, camrig_orbit orbit);

/* The rotation in which the camera measures up, yaw, pitch and offsets: the identity until a warp turns it. */
CAMRIG_API camrig_result camrig_set_frame(camrig_world *world, camrig_camera camera, camrig_quat frame);

/* Starts a burst in each impulse stage of the camera, if it ticks in the coming step. */
CAMRIG_API camrig_result camrig_trigger_impulse(camrig_world *world, camrig_camera camera, double strength);

typedef struct camrig_impulse {
    camrig_vec3 position;
    double radius; /* nothing is felt from here on */
    double strength;
    int falloff;           /* a camrig_curve, from the edge to the centre */
    camrig_vec3 direction; /* of the kick; zero for shake alone */
    const char *channel;   /* may be NULL */
} camrig_impulse;

CAMRIG_API camrig_impulse camrig_default_impulse(void);
/* Reaches every live camera that listens. */
CAMRIG_API camrig_result camrig_emit_impulse(camrig_world *world, const camrig_impulse *impulse);

/* Gives a named message to each stage of the camera that has a `signal` hook, if it ticks in the coming step. */
CAMRIG_API camrig_result camrig_send_signal(camrig_world *world, camrig_camera camera, const char *name, double value);

typedef enum camrig_execution {
    CAMRIG_ASLEEP,
    CAMRIG_ALWAYS_UPDATE, /* or kept awake by a stage that reads it */
    CAMRIG_BLENDING_OUT,
    CAMRIG_FOCUS
} camrig_execution;

/* As of its last tick. */
typedef struct camrig_camera_state {
    camrig_pose desired; /* after body and aim */
    camrig_pose stable;  /* after reposition */
    camrig_pose final;   /* after noise and the guard */
    camrig_lens lens;
    camrig_quat frame;
    camrig_vec3 look_at;
    double target_distance; /* from the stable pose to the look-at point, else the target, else 0 */
    camrig_execution execution;
    bool has_look_at;
    bool cut;
} camrig_camera_state;

CAMRIG_API camrig_result camrig_get_camera(camrig_world *world, camrig_camera camera, camrig_camera_state *state);
/* The final pose alone. */
CAMRIG_API camrig_result camrig_get_camera_pose(camrig_world *world, camrig_camera camera, camrig_pose *pose);

/* The running state of a stage, such as "body" or "additives.collision", as a map of its state table in the world's
 * axes. `owner` is a camera's or a view's id. Give the result to camrig_free_tree; NULL on failure. */
CAMRIG_API camrig_value *camrig_get_stage_state(camrig_world *world, camrig_id owner, int view, const char *path);

#ifdef __cplusplus
}
#endif
#endif
