/* A view: who won it, who has its focus, and what it shows. */
#ifndef CR_VIEW_H
#define CR_VIEW_H

#include "camrig/view.h"
#include "director/blend.h"
#include "director/guard.h"
#include "director/motion_marks.h"
#include "world/volumes.h"

typedef struct cr_view {
    cr_screen screen;
    cr_instance *winner;      /* of the last election */
    cr_instance *current;     /* the winner or its nominee; NULL if there is none, or it was destroyed */
    cr_instance *outgoing;    /* of the blend; NULL if there is none, or it was destroyed */
    const cr_instance *shown; /* `current`, or the screen's own */
    camrig_id current_id;     /* these two outlive their cameras, for events */
    camrig_id outgoing_id;
    camrig_name current_name; /* and this for the blend's entry */
    bool has_shown;           /* a camera, ever */
    bool has_cut;             /* in any of this frame's steps */
    bool reversible;          /* the blend interrupted none */
    camrig_vec3 remainder;    /* what the round phase took off, */
    uint64_t rounded_in;      /* in this step */
    cr_contacts fields;       /* the influence fields that hold what it watches */
    cr_blend blend;
    cr_guard guard;

    /* No snapshot holds the rest: the next step works it out. */
    bool cut; /* in this step */
    cr_nearby nearby;
    cr_motion_marks last_frame;
} cr_view;

static inline cr_view *cr_view_at(const camrig_world *world, int view) {
    return view >= 0 && view < world->view_count ? (cr_view *)world->screens[view] : NULL;
}

static inline bool cr_competes(const cr_camera *camera, int view) {
    return camera->def.enabled && cr_belongs_to(camera, view);
}

/* While influences are applied. */
static inline double cr_score(const cr_camera *camera) { return camera->def.priority + camera->influence; }

CR_INTERNAL const cr_kind *cr_view_kind(void);
CR_INTERNAL const cr_kind *cr_settings_kind(void);
/* Makes the settings and the first view. */
CR_INTERNAL camrig_result cr_start_director(camrig_world *world);

/* For a call that changes the view; NULL on failure. */
CR_INTERNAL cr_view *cr_view_to_write(camrig_world *world, int view);

/* Finds every view's winner, and the cameras that always update. */
CR_INTERNAL void cr_hold_election(camrig_world *world);
/* Calls an election if the view's target has entered or left an influence field. */
CR_INTERNAL void cr_find_fields(camrig_world *world, cr_view *view);
/* What influences add to each camera in this view, left in its `influence`; or takes them away again. */
CR_INTERNAL void cr_apply_influences(const camrig_world *world, int view, bool apply);
/* Those on a camera; or, with a zero id, those in the view that its tag names. */
CR_INTERNAL void cr_drop_influences(camrig_world *world, camrig_camera on);

/* Views that show the instance keep its last pose. */
CR_INTERNAL void cr_forget_instance(camrig_world *world, const cr_instance *instance);
/* Gives the view's focus to `next`, which may be NULL, with a blend or a cut. */
CR_INTERNAL void cr_switch_camera(camrig_world *world, cr_view *view, cr_instance *next);
/* Ticks its cameras, and works out what it shows. */
CR_INTERNAL void cr_present_view(camrig_world *world, cr_view *view);
/* Makes the pose that the view shows its own, to hold or to blend from. */
CR_INTERNAL void cr_hold_pose(cr_view *view);
/* Before a frame: notes the basis of movement, in case a cut comes while the stick is pushed. */
CR_INTERNAL void cr_watch_basis(cr_view *view);
/* Moves its blend and its own stages by a rigid transform. */
CR_INTERNAL void cr_carry_view(cr_view *view, camrig_pose by);
CR_INTERNAL void cr_move_origin(camrig_world *world, camrig_vec3 origin, camrig_vec3 shift);
/* Runs the round phase on what the view shows. It must have a camera. */
CR_INTERNAL void cr_round_view(camrig_world *world, cr_view *view);
CR_INTERNAL void cr_raise_for_view(camrig_world *world, const cr_view *view, camrig_event_kind kind, camrig_id camera,
                                   camrig_id other);

#endif
