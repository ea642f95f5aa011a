/* A camera is a definition, plus an instance for each view that runs it. */
#ifndef CR_CAMERA_H
#define CR_CAMERA_H

#include "camrig/aiming.h"
#include "world/entity.h"

/* What cameras and views have in common. */
typedef struct cr_rig {
    camrig_id target;
    cr_stage *body, *aim;
    camrig_list additives; /* of cr_stage pointers */
} cr_rig;

typedef struct cr_lens_def {
    int projection;
    double fov, near_plane, far_plane, half_height, roll;
    double focal_length, sensor_width, sensor_height;
    int sensor_fit;
} cr_lens_def;

enum { CR_ONE_VIEW, CR_EACH_VIEW, CR_SHARED };

typedef struct cr_camera_def {
    /* A write to anything up to the rig's target calls an election. */
    double priority;
    bool enabled, always_update;
    int view, scope;
    cr_rig rig;
    int clock, aim_origin;
    camrig_vec3 position;
    double yaw, pitch;
    cr_lens_def lens;
    camrig_list ignore;
} cr_camera_def;

typedef void cr_evaluator(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot);

_Static_assert(offsetof(camrig_shot, position) == 0 &&
                   offsetof(camrig_shot, rotation) == offsetof(camrig_pose, rotation),
               "a shot starts with a pose");

/* One stage of one instance. Disabled stages have slots too. */
typedef struct cr_slot {
    camrig_stage stage;
    cr_evaluator *evaluate; /* the type's, or a stand-in while it cannot run or has more to do */
    camrig_pose pose;       /* as it left the shot */
    cr_stage *definition;
    bool built_in;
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
    CR_PENDING_ORBIT = 1U << 4U,   /* `handoff` is for every stage */
    CR_PENDING_INHERIT = 1U << 5U, /* `handoff` is for the body */
};

typedef struct cr_drift {
    camrig_vec3 look_at, subject; /* what is left of their known jumps */
    camrig_vec3 last_look_at;     /* has a meaning only during a tick */
} cr_drift;

typedef struct cr_camera cr_camera;

struct cr_instance {
    /* Each of these is a step. */
    uint64_t ticked_in, finished_in, focus_in, outgoing_in, input_in, warps_in;
    uint64_t revision;
    unsigned pending;
    uint32_t guards;    /* a bit for each phase in which a stage has a `constrain` hook */
    bool plain;         /* nothing followed the aim, so the shot is the desired and the stable pose too */
    bool more_bindings; /* than the first are in use */
    bool chooses;       /* a stage may nominate another camera */
    bool reframes;      /* a stage of the frame phase runs, so the shot's frame is not `own_frame` */
    bool reaim_catching_up;
    bool said_lost;
    const cr_clock *clock;
    cr_slot *slots; /* in the order of phases; their states follow them */
    size_t slot_count;
    size_t aimed_count; /* the slots up to the aim's */
    cr_instance *next_updating;
    camrig_pose authored_pose; /* the rotation is in the frame */
    camrig_lens authored_lens;
    camrig_context context;
    camrig_shot shot;
    cr_binding bindings[CR_BINDING_COUNT];
    camrig_pose desired, stable;
    camrig_quat own_frame; /* before the frame phase; whatever turns the shot's frame from outside turns this too */
    camrig_bearing reaim;
    camrig_quat reaimed; /* the rotation after the re-aim */
    cr_drift drift;
    camrig_handoff handoff;
    camrig_id proxy;
    const camrig_target *subject; /* what additives are given */
    const cr_rig *rig;
    cr_camera *camera; /* NULL for a view's own */
    int index;         /* among the camera's */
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
    double aspect, comfort;
    camrig_profile_use blends;
} cr_view_def;

/* The part of a view that cameras need to know. */
struct cr_screen {
    cr_object object;
    cr_view_def def;
    camrig_id dispatched;
    camrig_id watched; /* what influence fields watch, and its own stages' target */
    uint64_t glides_in;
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

static inline camrig_pose cr_final_pose(const cr_instance *instance) {
    return (camrig_pose){CR_VEC3_PARTS(instance->shot.position), CR_QUAT_PARTS(instance->shot.rotation)};
}

static inline camrig_pose cr_desired_pose(const cr_instance *instance) {
    return instance->plain ? cr_final_pose(instance) : instance->desired;
}

static inline camrig_pose cr_stable_pose(const cr_instance *instance) {
    return instance->plain ? cr_final_pose(instance) : instance->stable;
}

/* The angles of the first stage that has some; if `settable`, of the first that can also take them. */
CR_INTERNAL bool cr_find_orbit(const cr_instance *instance, bool settable, camrig_orbit *orbit);
CR_INTERNAL camrig_result cr_fail_no_orbit(camrig_world *world, const cr_instance *instance);

static inline void cr_restore_frame(cr_instance *instance) {
    camrig_quat frame = instance->own_frame;
    instance->shot.frame = frame;
    instance->shot.turned = frame.x != 0 || frame.y != 0 || frame.z != 0;
}

/* False for NaN too. The bound on sizes leaves room for sums of values that are each within range. */
static inline bool cr_is_usable(const camrig_shot *shot) {

    const camrig_lens *lens = &shot->lens;
    double size = camrig_dot(shot->position, shot->position) + camrig_dot(shot->look_at, shot->look_at) +
                  camrig_dot(shot->input_shift, shot->input_shift) + camrig_dot(shot->body_anchor, shot->body_anchor) +
                  (lens->far_plane + lens->half_height + lens->roll * lens->roll);
    double least = camrig_min(lens->half_height, camrig_min(lens->near_plane, lens->far_plane - lens->near_plane));
    return size < 1e30 && least > 0 && fabs(lens->fov - 90) < 90 &&
           fabs(camrig_quat_dot(shot->rotation, shot->rotation) - 1) < 1e-9 &&
           (!CR_RARELY(shot->turned) || fabs(camrig_quat_dot(shot->frame, shot->frame) - 1) < 1e-9);
}

static inline camrig_lens cr_export_lens(const camrig_world *world, camrig_lens lens) {
    lens.near_plane *= world->axes.units_per_metre;
    lens.far_plane *= world->axes.units_per_metre;
    lens.half_height *= world->axes.units_per_metre;
    return lens;
}

/* The instances that a call on a camera reaches. */
typedef struct cr_reach {
    cr_instance *const *instances;
    int count; /* 0 on failure, with the world's error set */
} cr_reach;

CR_INTERNAL cr_reach cr_reach_to_read(camrig_world *world, camrig_camera camera);
CR_INTERNAL cr_reach cr_reach_to_write(camrig_world *world, camrig_camera camera);

/* The instance that a stage's context belongs to. */
CR_INTERNAL cr_instance *cr_instance_of(const camrig_context *context);

CR_INTERNAL void cr_start_instance(camrig_world *world, cr_instance *instance, camrig_id owner, const cr_rig *rig);
/* Gives the camera at least `count` instances, each with slots for the stages that it now has; or changes nothing. */
CR_INTERNAL camrig_result cr_fit_instances(camrig_world *world, cr_camera *camera, int count);
/* The same in two parts, for many cameras to gain instances all together or not at all. */
CR_INTERNAL bool cr_reserve_instances(camrig_world *world, cr_camera *camera, int count);
CR_INTERNAL void cr_end_reserve(camrig_world *world, cr_camera *camera, bool keep);
CR_INTERNAL camrig_result cr_fit_slots(camrig_world *world, cr_instance *instance);
/* After a write to one of the stage's fields or profiles. */
CR_INTERNAL void cr_touch_stage(cr_instance *instance, const cr_stage *stage);
/* Zeroes the state, but for its kept fields. */
CR_INTERNAL void cr_reset_state(const cr_slot *slot);

/* Works out what the instance takes from its camera's fields and its views. */
CR_INTERNAL void cr_configure(camrig_world *world, cr_instance *instance);
CR_INTERNAL camrig_lens cr_lens_for(const cr_lens_def *def, double aspect);

/* The entity or group that its body follows, going by its fields alone. */
CR_INTERNAL camrig_id cr_followed_by(const camrig_world *world, const cr_instance *instance);
/* Finds the targets of the instance and its stages. Returns whether it must snap. */
CR_INTERNAL bool cr_bind_targets(camrig_world *world, cr_instance *instance);
CR_INTERNAL void cr_advance_binding(const camrig_world *world, const cr_instance *instance, cr_binding *binding,
                                    bool snap);

/* Readies an instance for a tick that is not routine, and tidies up after it. The first returns whether the tick
 * is a cut, and leaves CR_PENDING_SNAP set if it is a snap. */
CR_INTERNAL bool cr_attend(camrig_world *world, cr_instance *instance, bool woke);
CR_INTERNAL void cr_settle(cr_instance *instance);
/* In such a tick: once the targets have advanced, given the subject as it was; and in place of the aim's hook. */
CR_INTERNAL void cr_begin_drift(cr_instance *instance, const camrig_target *was, bool cut);
CR_INTERNAL cr_evaluator cr_evaluate_aim;
/* If the slot's stage left any part of the shot unusable, mends that and rests the stage. */
CR_INTERNAL void cr_vet_shot(cr_instance *instance, cr_slot *slot, const camrig_pose *before, camrig_shot *shot);
/* After a stage has started or stopped running. */
CR_INTERNAL void cr_find_guards(cr_instance *instance);

CR_INTERNAL void cr_contain_late_fault(cr_instance *instance);
/* Two stand-ins for a stage's own `evaluate`: one checks its result, and one repeats its last. */
CR_INTERNAL void cr_evaluate_warily(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot);
CR_INTERNAL void cr_hold_stage(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot);

/* Once a step; later calls do nothing. */
CR_INTERNAL void cr_tick(camrig_world *world, cr_instance *instance);
/* Whether its coming tick follows straight on from its last, with nothing changed but time, input and poses. */
static inline bool cr_is_routine(const camrig_world *world, const cr_instance *instance) {
    return instance->ticked_in + 1 == world->step && !instance->pending && instance->revision == world->revision;
}

CR_INTERNAL void cr_tick_routinely(camrig_world *world, cr_instance *instance);
CR_INTERNAL void cr_tick_always_updating(camrig_world *world);
/* Runs a view's own stages on the shot that it holds. */
CR_INTERNAL void cr_tick_on_view(camrig_world *world, cr_instance *own);
/* Calls the `constrain` hooks of the phases whose bits are set. */
CR_INTERNAL void cr_constrain_phases(cr_instance *instance, uint32_t phases, camrig_vec3 safe, camrig_shot *shot);

static inline bool cr_has_collision(const cr_instance *instance) {
    return instance->guards >> CAMRIG_PHASE_COLLIDE & 1U;
}

/* The phases of its hooks that are neither collision nor rounding. */
static inline uint32_t cr_confining_phases(const cr_instance *instance) {
    return instance->guards & ~(1U << CAMRIG_PHASE_COLLIDE | 1U << CAMRIG_PHASE_ROUND);
}

/* Those of the collide phase, or else the confining ones. */
static inline void cr_constrain(cr_instance *instance, bool collision, camrig_vec3 safe, camrig_shot *shot) {
    uint32_t phases = collision ? instance->guards & 1U << CAMRIG_PHASE_COLLIDE : cr_confining_phases(instance);
    if (phases) {
        cr_constrain_phases(instance, phases, safe, shot);
    }
}

#endif
