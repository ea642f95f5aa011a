/* Writing a stage. The built-in stages use nothing that is not in the public headers. Here, all is Z-up metres. */
#ifndef CAMRIG_STAGE_H
#define CAMRIG_STAGE_H

#include "camera.h"
#include "damping.h"
#include "entity.h"
#include "input.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Stages run in this order, and within a phase in the order written. All but body and aim are additives. */
typedef enum camrig_phase {
    CAMRIG_PHASE_FRAME, /* turns the reference frame */
    CAMRIG_PHASE_BODY,
    CAMRIG_PHASE_LENS, /* changes the lens that the aim will work with */
    CAMRIG_PHASE_AIM,  /* ends with the desired pose */
    CAMRIG_PHASE_PULL, /* moves the camera or changes the lens */
    CAMRIG_PHASE_AVOID,
    CAMRIG_PHASE_CONFINE,
    CAMRIG_PHASE_COLLIDE, /* is followed by the re-aim */
    CAMRIG_PHASE_TURN,    /* must not move the camera; ends with the stable pose */
    CAMRIG_PHASE_NOISE,   /* is followed by comfort, lens roll and the guard */
    /* Only `constrain` is called, last of all and on what a view shows: the view's own, else its camera's. It may keep
     * state. What it takes off the position is the view's remainder. */
    CAMRIG_PHASE_ROUND,
    CAMRIG_PHASE_COUNT
} camrig_phase;

/* How far a confiner may zoom in to keep the view inside. A stage that zooms out of its own accord sets it. */
typedef struct camrig_slack {
    double lens;     /* the share of the picture's size that the lens may lose */
    double distance; /* that the camera may move forward */
} camrig_slack;

/* What is threaded through the stages. Each tick starts from the camera's authored pose and lens. */
typedef struct camrig_shot {
    camrig_vec3 position;
    camrig_quat rotation;
    camrig_lens lens;
    camrig_vec3 input_shift; /* how far the player's orbiting moved the camera this tick; aims follow it undamped */
    double input_turn;       /* the same in degrees of yaw, which aims follow even at a pole */
    camrig_slack slack;
    camrig_vec3 sight_offset; /* the re-aim turns the view as if the camera stood this far from its position */
    bool boomless;            /* the body finds its own way, so collision only stops the camera and never pulls it in */
    camrig_quat frame;        /* up, yaw, pitch and offsets are measured in it; change it with camrig_turn_frame */
    bool turned;              /* the frame is not the identity */
    bool cut;                 /* set it where the stage made the pose jump */
    bool snap_requested;      /* set it to snap on the next tick */
    /* The rest keeps its value from the last tick, until a snap. */
    bool has_look_at;
    camrig_vec3 look_at;     /* the point that the aim wants in view */
    camrig_vec3 body_anchor; /* the point that the body follows or circles */
    camrig_id nominee;       /* a camera that the view should show in this one's place */
} camrig_shot;

typedef struct camrig_target {
    camrig_pose pose;
    camrig_pose previous; /* at the start of the tick; equal to `pose` on a snap */
    camrig_vec3 velocity; /* pushed by the game if `physical`; else derived, and 0 on a snap. Over its carrier */
    double radius;        /* of a group's bounds about its position; 0 for an entity */
    camrig_id id;
    camrig_ground ground;
    bool physical;
    bool present; /* false where there has never been one */
    bool lost;    /* it was destroyed or taken away. It stays present, standing still */
} camrig_target;

/* The game's turn of the view. */
typedef struct camrig_turn {
    camrig_angles from, toward; /* the desired pose of the last tick and the goal, in the frame */
    double share;               /* of the remaining way, to cover in this tick; 0 for no turn */
    double time;                /* seconds that the whole turn takes */
} camrig_turn;

/* Places are shares of the screen, from its top left. */
typedef struct camrig_pointer {
    double x, y;
    double drag_x, drag_y; /* how far it was dragged in this tick */
    int state;             /* a camrig_pointer_state */
} camrig_pointer;

/* It counts only while the camera ticks. In a pause, what is given for one tick is dropped. */
typedef struct camrig_input {
    /* The camera's own, in its stage's angles. */
    camrig_angles stick; /* a rate in [-1, 1]; integrate it over `dt` */
    camrig_angles mouse; /* degrees in this tick */
    /* The camera's own and its view's together. */
    camrig_vec3 move; /* right, forward and up, each a rate in [-1, 1] */
    double zoom;      /* notches in this tick */
    bool reset;
    /* The view's, in the view's angles and after the player's options. */
    camrig_angles look;           /* a rate in [-1, 1] */
    double look_gain;             /* multiplies that rate after any dead zone: sensitivity and acceleration */
    camrig_angles look_by, nudge; /* degrees in this tick */
    camrig_turn turn;
    camrig_pointer pointer;
    /* The player's time, which slow motion leaves alone and a pause stops; and the same, clamped to "max_dt". */
    double elapsed, dt;
} camrig_input;

typedef struct camrig_context {
    camrig_world *world; /* for the calls of services.h; a stage must not change it */
    camrig_id camera;    /* or the view's id, for a stage on a view */
    int view;
    double elapsed; /* the length of the tick, for dampers, noise and timers. May be 0 */
    double dt;      /* the same, clamped to the world's "max_dt", for what input moves */
    double aspect;
    double motion_scale; /* 1 - comfort: scale automatic turning and lens kicks by it. The pipeline scales noise */
    camrig_vec3 start_position;       /* the final position of the last tick that had a length */
    camrig_quat start_rotation;       /* and its final rotation */
    camrig_angles authored;           /* the camera's "yaw" and "pitch", in the frame */
    const camrig_target *body_target; /* the body's, or without a body the camera's; NULL on a view */
    camrig_input input;
    bool has_focus, blending_out, always_update;
    bool woke;           /* it did not run in the step before, so this is a snap too */
    bool aim_from_start; /* see camrig_aim_origin */
} camrig_context;

typedef enum camrig_target_mode {
    CAMRIG_TARGET_TRANSFORM,
    CAMRIG_TARGET_NONE,
    CAMRIG_TARGET_OVERRIDE,
    CAMRIG_TARGET_GROUP,
    CAMRIG_TARGET_OFFSET_ENTITY,
    CAMRIG_TARGET_HEAD
} camrig_target_mode;

/* The fields that the library adds to every body and aim. */
typedef struct camrig_routing {
    camrig_vec3 offset;
    double halflife;
    bool offset_relative;
    int target_mode;
    camrig_id target_entity, group;
    camrig_name socket;
} camrig_routing;

/* One stage of one running camera. */
typedef struct camrig_stage {
    const void *params;
    const void *derived;           /* what `prepare` wrote */
    void *state;                   /* zeroed before a snap, but for its `kept` fields, which start as zero */
    const camrig_routing *routing; /* NULL for an additive */
    /* Never NULL. An additive gets the body's target if that is an override or a group, else the camera's, else the
     * aim's. */
    const camrig_target *target;
    const struct camrig_stage_type *type;
    bool snap;    /* start settled on this tick */
    bool restart; /* this snap is a new start: a wake, a request, or the stage's first tick, and not a teleport */
    /* A field or profile was written, or the target glided. Up to the turn phase, the stage meets
     * that in an extra tick of no length, and the library eases any jump of the pose. */
    bool changed;
} camrig_stage;

/* What one body hands to the next in a blend with "inherit", and what camrig_get_orbit and camrig_set_orbit carry. */
typedef struct camrig_handoff {
    camrig_vec3 position; /* the ideal, before any additive */
    camrig_vec3 pivot;
    camrig_orbit orbit; /* in the frame */
    bool has_position, has_orbit;
    bool has_zoom;      /* the player can zoom the stage that exports it */
    bool has_facing;    /* set by the library in a blend with "inherit" */
    camrig_quat facing; /* where the view looked, in the world. An orbit's pitch need not be a true angle */
} camrig_handoff;

typedef struct camrig_signal {
    camrig_name name; /* "impulse", or what camrig_send_signal was given */
    double value;     /* an impulse's strength */
    /* The rest is for an impulse in the world, which has a radius above 0. */
    camrig_name channel;
    camrig_vec3 position, direction;
    double radius;
    int falloff;
} camrig_signal;

typedef struct camrig_painter camrig_painter;

/* Constant, and it must outlive the world. Only a name, a phase and `evaluate` or `constrain` are required.
 * With `elapsed` 0 and nothing changed, every hook must leave its state and repeat its result, bit for bit. */
typedef struct camrig_stage_type {
    const char *name;
    const char *help;
    camrig_phase phase;
    camrig_table params;
    /* Plain data without pointers. List the points, world-space vectors and rotations, for warp and origin shift to
     * reach; what is `kept` through a snap; each bool, and each index with its range, for a restore to check; and
     * whatever camrig_get_stage_state should show. */
    camrig_table state;

    /* A body or aim is skipped while it has no target, and holds its half of the pose, unless this is set. */
    bool target_optional;
    /* A body that belongs to the level, such as a rail: its camera snaps where another would be warped. */
    bool anchored;
    /* An aim whose "transform" mode means "head". */
    bool prefers_head;
    /* It may set the shot's `nominee`, so its camera ticks before the view chooses. */
    bool nominates;

    void (*evaluate)(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot);

    /* Rebuilds derived data after a write, outside the step. The size must not depend on what is in a profile, nor on
     * where points are. */
    size_t (*derived_size)(const void *params);
    void (*prepare)(const void *params, void *derived);

    /* Replaces the target that routing found for a body or aim. Asked again when objects or parents change. */
    camrig_id (*resolve_target)(const void *params, const camrig_world *world, camrig_id routed);

    /* The guard: after noise and after a blend, brings `shot` to where the stage allows, given a position that was
     * allowed. Collision goes last. It may run several times in a tick, so its result must not depend on that. */
    void (*constrain)(const camrig_stage *stage, const camrig_context *context, camrig_vec3 safe, camrig_shot *shot);
    /* For a body or an aim with limits: brings the rotation back inside them after the re-aim and the turn phase. */
    void (*limit_aim)(const camrig_stage *stage, const camrig_context *context, camrig_shot *shot);

    /* May be called before the first tick, with zeroed state. `orbit` then arrives as the camera's authored facing. */
    void (*export_pose)(const camrig_stage *stage, camrig_handoff *handoff);
    /* Called on a snap, after the state is zeroed and just before `evaluate`, which must start from what it left. */
    void (*adopt_pose)(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                       const camrig_handoff *handoff);
    /* Called just before `evaluate`, for each signal since the last step. */
    void (*signal)(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                   const camrig_signal *signal);
    /* Called when it stops running: its camera sleeps or is destroyed, or it is disabled or removed. It ends what its
     * `kept` state began, may report events, and may be called again before it next runs. */
    void (*stop)(const camrig_stage *stage, const camrig_context *context);
    void (*draw)(const camrig_stage *stage, const camrig_context *context, const camrig_shot *shot,
                 const camrig_painter *painter);
    /* For a stage that frames the picture and runs before collision: called after the re-aim, to turn the camera or
     * change its lens from where it has ended up. `unblocked` is where it was before collision. */
    void (*reframe)(const camrig_stage *stage, const camrig_context *context, camrig_vec3 unblocked, camrig_shot *shot);

    void *user; /* yours: a hook that is given the stage finds it at `stage->type->user` */
} camrig_stage_type;

/* After this the type loads, validates, saves and appears in the schema like any other. */
CAMRIG_API camrig_result camrig_register_stage(camrig_world *world, const camrig_stage_type *type);
/* NULL past the end, or for an unknown name. */
CAMRIG_API const camrig_stage_type *camrig_stage_type_at(const camrig_world *world, size_t index);
CAMRIG_API const camrig_stage_type *camrig_find_stage_type(const camrig_world *world, const char *name);
/* The fields that the library adds to a stage of this phase, beside "type". */
CAMRIG_API camrig_table camrig_common_fields(camrig_phase phase);
CAMRIG_API const char *camrig_phase_name(camrig_phase phase);

static inline camrig_vec3 camrig_from_frame(const camrig_shot *shot, camrig_vec3 v) {
    return shot->turned ? camrig_rotate(shot->frame, v) : v;
}

static inline camrig_vec3 camrig_into_frame(const camrig_shot *shot, camrig_vec3 v) {
    return shot->turned ? camrig_unrotate(shot->frame, v) : v;
}

static inline camrig_quat camrig_rotation_from_frame(const camrig_shot *shot, camrig_quat q) {
    return shot->turned ? camrig_multiply(shot->frame, q) : q;
}

static inline camrig_quat camrig_rotation_into_frame(const camrig_shot *shot, camrig_quat q) {
    return shot->turned ? camrig_multiply(camrig_inverse(shot->frame), q) : q;
}

/* An orthographic lens cannot tell depth, so this leaves out that part of an offset. */
static inline camrig_vec3 camrig_visible_part(const camrig_shot *shot, camrig_vec3 offset) {
    if (!shot->lens.orthographic) {
        return offset;
    }
    camrig_vec3 forward = camrig_forward(shot->rotation);
    return camrig_add_scaled(offset, forward, -camrig_dot(offset, forward));
}

/* For the frame phase: the authored facing turns with the frame. */
static inline void camrig_turn_frame(camrig_shot *shot, camrig_quat frame) {
    shot->rotation = camrig_multiply(frame, camrig_rotation_into_frame(shot, shot->rotation));
    shot->frame = frame;
    shot->turned = true;
}

/* A pose of the target plus the stage's offset. Give it `target->pose` for the goal, and `target->previous` for the
 * previous goal: a changed offset is then a step at the start of the tick. */
static inline camrig_vec3 camrig_offset_point(const camrig_stage *stage, const camrig_shot *shot,
                                              const camrig_pose *pose) {
    const camrig_routing *routing = stage->routing;
    return camrig_add(pose->position, routing->offset_relative ? camrig_rotate(pose->rotation, routing->offset)
                                                               : camrig_from_frame(shot, routing->offset));
}

static inline camrig_vec3 camrig_aim_origin(const camrig_stage *stage, const camrig_context *context,
                                            const camrig_shot *shot) {
    return context->aim_from_start && !stage->snap ? context->start_position : shot->position;
}

/* Beyond this pitch a heading is ill defined, so yaw turns no faster than the rate below, in degrees a second. */
#define CAMRIG_POLE_PITCH 80.0
#define CAMRIG_POLE_YAW_RATE 300.0

#ifdef __cplusplus
}
#endif
#endif
