/* A call as data. While a world records, each call that changes it hands itself to cr_record, which makes the call
 * through cr_perform, as a replay will. A call that changes the world only through other public calls needs no kind. */
#ifndef CR_CALL_H
#define CR_CALL_H

#include "camrig/edit.h"
#include "camrig/entity.h"
#include "camrig/view.h"
#include "internal.h"

/* These numbers are in recordings, so new ones go last. */
typedef enum cr_call_kind {
    /* The frame of a recording. */
    CR_NOTE_WORLD = 1,
    CR_NOTE_READY, /* the world is as it was when recording started */
    CR_NOTE_END,
    CR_NOTE_STEP,
    CR_NOTE_SWEEP,
    CR_NOTE_PUSH,
    CR_NOTE_CLEARANCE,
    CR_NOTE_RESULT, /* of the step */
    CR_NOTE_STAMP,
    CR_NOTE_SOURCE, /* what `find_profile` gave the call that follows */
    CR_NOTE_FAILED, /* or no call follows */
    /* What rebuilds a running world, beside the public calls. */
    CR_CALL_ADD_SLOT,
    CR_CALL_FREE_SLOT,
    CR_CALL_MAKE_ROOM,
    /* The public calls. */
    CR_CALL_CREATE_ENTITY,
    CR_CALL_CREATE_GROUP,
    CR_CALL_CREATE_CAMERA,
    CR_CALL_CREATE_PROFILE,
    CR_CALL_DESTROY,
    CR_CALL_SET,
    CR_CALL_INSERT,
    CR_CALL_REMOVE,
    CR_CALL_SET_BY_HANDLE,
    CR_CALL_SET_TIME,
    CR_CALL_WARP,
    CR_CALL_SHIFT_ORIGIN,
    CR_CALL_RESTORE,
    CR_CALL_SET_POSE,
    CR_CALL_SET_POSITION,
    CR_CALL_PUSH_SAMPLE,
    CR_CALL_TELEPORT,
    CR_CALL_SET_VELOCITY,
    CR_CALL_REPORT_OVERLAP,
    CR_CALL_REMOVE_MEMBER,
    CR_CALL_SET_TARGET,
    CR_CALL_SNAP,
    CR_CALL_RESET_INPUT,
    CR_CALL_SET_STICK,
    CR_CALL_SET_MOVE,
    CR_CALL_ADD_MOUSE,
    CR_CALL_ADD_ZOOM,
    CR_CALL_SET_ORBIT,
    CR_CALL_SET_FRAME,
    CR_CALL_SEND_SIGNAL,
    CR_CALL_EMIT_IMPULSE,
    CR_CALL_SET_INFLUENCE,
    CR_CALL_SET_VIEW_COUNT,
    CR_CALL_SET_VIEW_TARGET,
    CR_CALL_DISPATCH,
    CR_CALL_RELEASE,
    CR_CALL_KIND_COUNT
} cr_call_kind;

enum { CR_CALL_NUMBERS = 8 };

/* Arguments are as the game gave them. Each kind uses some, and the rest are zero. */
typedef struct cr_call {
    cr_call_kind kind;
    camrig_id id;
    uint32_t whole; /* a camera's view tag, a view, a count or a curve */
    double numbers[CR_CALL_NUMBERS];
    camrig_id other;
    bool flag;
    const char *text, *name;
    const camrig_value *value;
    const camrig_edit_options *options;
    const void *bytes;
    size_t size;
    camrig_id created; /* by cr_perform */
} cr_call;

#define CR_XYZ(v) (v).x, (v).y, (v).z
#define CR_XYZW(q) CR_XYZ(q), (q).w

CR_INTERNAL camrig_result cr_perform(camrig_world *world, cr_call *call);
/* The three kinds that are no public call. */
CR_INTERNAL camrig_result cr_rebuild(camrig_world *world, const cr_call *call);

/* Makes the call, and writes it down if it succeeds. */
CR_INTERNAL camrig_result cr_record(camrig_world *world, cr_call call);
CR_INTERNAL camrig_id cr_record_creation(camrig_world *world, cr_call call);
/* The calls of every frame can jump to these, and so need no room on the stack for a cr_call. */
CR_INTERNAL camrig_result cr_record_pose(camrig_world *world, camrig_entity entity, camrig_vec3 position,
                                         camrig_quat rotation, cr_call_kind kind);
CR_INTERNAL camrig_result cr_record_position(camrig_world *world, camrig_entity entity, camrig_vec3 position);
CR_INTERNAL camrig_result cr_record_input(camrig_world *world, camrig_camera camera, double first, double second,
                                          double third, cr_call_kind kind);
/* The lengths are valid. */
CR_INTERNAL camrig_result cr_record_step(camrig_world *world, double game_dt, double real_dt);
CR_INTERNAL camrig_result cr_record_by_handle(camrig_world *world, const camrig_handle *handle,
                                              const camrig_value *value);
/* Writes down the profiles that are newer than `newest`, which may be a zero id. */
CR_INTERNAL void cr_record_profiles(camrig_world *world, camrig_id newest);

/* Stands in for physics during a step that is recorded or replayed. All is Z-up metres. */
typedef struct cr_tap {
    bool (*sweep)(struct cr_tap *tap, const camrig_sweep *sweep, camrig_hit *hit);
    camrig_clearing (*push_out)(struct cr_tap *tap, const camrig_sphere *sphere, camrig_vec3 *centre);
    double (*clearance)(struct cr_tap *tap, camrig_vec3 point, double limit, uint32_t mask);
} cr_tap;

/* What physics answers when nothing stands in for it. */
CR_INTERNAL bool cr_answer_sweep(camrig_world *world, const camrig_sweep *sweep, camrig_hit *hit);
CR_INTERNAL camrig_clearing cr_answer_push(camrig_world *world, const camrig_sphere *sphere, camrig_vec3 *centre);
/* Says, once a step, that an answer of the game's was dropped. */
CR_INTERNAL void cr_blame_physics(camrig_world *world, bool for_sweep);

#endif
