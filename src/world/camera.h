/* A camera is a definition, plus an instance for each view that runs it. */
#ifndef CR_CAMERA_H
#define CR_CAMERA_H

#include "camrig/aiming.h"
#include "world/entity.h"
#include "world/inertia.h"
#include "world/input.h"
#include "world/lens.h"
#include "world/ride.h"

/* What cameras and views have in common. */
typedef struct cr_rig {
    camrig_id target;
    cr_stage *body, *aim;
    camrig_list additives; /* of cr_stage pointers */
} cr_rig;

enum { CR_ONE_VIEW, CR_EACH_VIEW, CR_SHARED };

typedef struct cr_camera_def {
    /* A write to anything up to the rig's target calls an election. */
    double priority;
    bool enabled, always_update;
    int view, scope;
    cr_rig rig;
    int clock, aim_origin;
    bool turn_with_carrier;
    camrig_vec3 position;
    double yaw, pitch;
    cr_lens_def lens;
    camrig_list ignore;
} cr_camera_def;

/* One stage of one instance. Disabled stages have slots too. */
typedef struct cr_slot {
    camrig_stage stage;
    camrig_pose pose; /* as it left the shot */
    cr_stage *definition;
    bool runs;
    bool fresh;   /* it must snap when it next runs */
    bool faulted; /* it gave nonsense, and rests until a snap or a write */
} cr_slot;

typedef struct cr_binding {
    camrig_target target;
    const cr_entity *entity; /* the target, if it is an entity that exists */
    camrig_id root;          /* what routing started from */
    camrig_vec3 undamped;    /* a group's position */
} cr_binding;

enum { CR_CAMERA_TARGET, CR_BODY_TARGET, CR_AIM_TARGET, CR_BINDING_COUNT };

/* What an instance must see to in its next tick. */
enum {
    CR_PENDING_WRITE = 1U << 0U,
    CR_PENDING_SNAP = 1U << 1U,
    CR_PENDING_CUT = 1U << 2U,
    CR_PENDING_RESET = 1U << 3U,
    CR_PENDING_GLIDE = 1U << 4U,   /* a target or the order of stages has changed, and the pose must not jump */
    CR_PENDING_ASPECT = 1U << 5U,  /* the screen has a new shape */
    CR_PENDING_ORBIT = 1U << 6U,   /* `handoff` is for every stage */
    CR_PENDING_INHERIT = 1U << 7U, /* `handoff` is for the body and the aim */
};

typedef struct cr_camera cr_camera;

struct cr_instance {
    /* Running state. Members of one kind stand together, so that a snapshot takes them as a run. */
    uint64_t ticked_in, finished_in, focus_in, outgoing_in, input_in, warps_in; /* steps */
    unsigned pending;
    uint32_t guards; /* a bit for each phase in which a stage has a `constrain` hook */
    bool has_cut;    /* in this frame's sub-steps so far */
    bool reaim_catching_up;
    bool has_aimed; /* the body or the aim gave a look-at point, which a confiner may since have dropped */
    bool said_lost;
    bool has_input;            /* it has had some, ever */
    camrig_pose authored_pose; /* the rotation is in the frame */
    camrig_pose desired, stable;
    camrig_quat own_frame;  /* before the frame phase; whatever turns the shot's frame from outside turns this too */
    double frame_turn;      /* degrees that camrig_set_frame has turned it since its last tick */
    camrig_vec3 warp_shift; /* how far warps have carried the camera's "position" since that was written */
    camrig_vec3 shaken, deflection; /* the position before its `constrain` hooks, and what they added */
    camrig_angles reaim;
    camrig_quat reaimed; /* the rotation after the re-aim */
    cr_inertia inertia;
    cr_own_input own_input;
    camrig_lens authored_lens;
    camrig_context context;
    camrig_shot shot;
    cr_ride ride;
    camrig_handoff handoff;
    camrig_id proxy;
    const camrig_target *subject; /* what additives are given */
    cr_binding bindings[CR_BINDING_COUNT];
    cr_slot *slots; /* in the order of phases; their states follow them */

    /* No snapshot holds the rest: it is how the world was built, or the next step works it out. */
    const cr_rig *rig;
    cr_camera *camera; /* NULL for a view's own */
    int index;         /* among the camera's */
    size_t slot_count;
    size_t aimed_count; /* the slots up to the aim's */
    uint8_t phase_starts[CAMRIG_PHASE_COUNT + 1];
    bool chooses; /* a stage may nominate another camera */
    uint64_t revision;
    const cr_clock *clock;
    cr_instance *next_updating;
    double fov_offset;    /* of its view */
    uint32_t heard_views; /* a bit for each view whose input its coming tick takes */
    int binding_count;    /* that are in use: the first alone, or all */
    bool rides_camera;    /* a target hangs on another camera */
    bool samples_cameras; /* a stage has read another camera's shot */
    bool snapped;         /* in this frame's sub-steps so far */
    bool slipped;         /* its `constrain` hooks made the position jump in this tick */
    bool centres_point;   /* the handoff is to put `centred_point` in the middle of the screen */
    camrig_vec3 centred_point;
};

struct cr_camera {
    cr_object object;
    cr_camera_def def;
    uint64_t activation; /* the latest wins a tie */
    uint64_t glides_in;  /* the step in which its target changes without a snap */
    double influence;    /* only during an election */
    bool was_enabled;
    int instance_count; /* never falls, so it may be more than are in use */
    cr_instance *instances[CAMRIG_MAX_VIEWS];
    cr_instance first;
};

typedef struct cr_view_def {
    cr_rig rig;
    double aspect, converged_aspect, comfort;
    cr_view_options options;
    camrig_list ignore;
    camrig_profile_use blends;
} cr_view_def;

/* The part of a view that cameras need to know. */
struct cr_screen {
    cr_object object;
    cr_view_def def;
    camrig_id dispatched;
    camrig_id watched; /* what influence fields watch, and its own stages' target */
    uint64_t glides_in;
    cr_view_input input;
    cr_instance own; /* runs its additives, and holds its pose where that is no camera's */
};

static inline cr_camera *cr_lookup_camera(const camrig_world *world, camrig_id id) {
    return cr_lookup_kind(world, id, CAMRIG_OBJECT_CAMERA);
}

static inline cr_camera *cr_first_camera(const camrig_world *world) {
    return (cr_camera *)world->objects.first[CAMRIG_OBJECT_CAMERA];
}

static inline cr_camera *cr_next_camera(const cr_camera *camera) { return (cr_camera *)camera->object.next; }

static inline int cr_instances_in_use(const camrig_world *world, const cr_camera *camera) {
    return camera->def.scope == CR_EACH_VIEW ? world->view_count : 1;
}

static inline cr_instance *cr_instance_in(const cr_camera *camera, int view) {
    return camera
        ->instances[camera->def.scope == CR_EACH_VIEW && view >= 0 && view < camera->instance_count ? view : 0];
}

static inline bool cr_belongs_to(const cr_camera *camera, int view) {
    return camera->def.scope != CR_ONE_VIEW || camera->def.view == view;
}

static inline double cr_drawn_aspect(const camrig_world *world, const cr_screen *screen) {
    return screen->def.converged_aspect > 0 && camrig_is_id(world->converged_on) ? screen->def.converged_aspect
                                                                                 : screen->def.aspect;
}

static inline camrig_vec3 cr_authored_position(const cr_instance *instance) {
    return camrig_add(instance->camera->def.position, instance->warp_shift);
}

static inline camrig_pose cr_final_pose(const cr_instance *instance) { return CR_POSE_PARTS(instance->shot); }

/* The angles of the first stage that has some; if `settable`, of the first that can also take them. */
CR_INTERNAL bool cr_find_orbit(const cr_instance *instance, bool settable, camrig_orbit *orbit);
CR_INTERNAL camrig_result cr_fail_no_orbit(camrig_world *world, const cr_instance *instance);

static inline void cr_restore_frame(cr_instance *instance) {
    const camrig_quat *frame = &instance->own_frame;
    instance->shot.frame = *frame;
    instance->shot.turned = fabs(frame->x) + fabs(frame->y) + fabs(frame->z) > 0;
}

/* The instances that a call on a camera reaches. */
typedef struct cr_reach {
    cr_instance *const *instances;
    int count; /* 0 on failure, with the world's error set */
} cr_reach;

CR_INTERNAL cr_reach cr_reach_to_read(camrig_world *world, camrig_camera camera);
CR_INTERNAL cr_reach cr_reach_to_write(camrig_world *world, camrig_camera camera);

/* Writes the "ignore" of a camera or a view. */
CR_INTERNAL camrig_result cr_set_ignored(camrig_world *world, camrig_id owner, const camrig_collider *colliders,
                                         size_t count);

/* The instance that a stage's context belongs to. */
CR_INTERNAL cr_instance *cr_instance_of(const camrig_context *context);

#endif
