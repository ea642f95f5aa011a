/* The guard on what a view shows. It is a solid that travels from the last shown position toward the wanted one. It
 * knows no stage by name: it calls the `constrain` hooks of the view and its cameras. */
#ifndef CR_GUARD_H
#define CR_GUARD_H

#include "world/camera.h"

/* Plain data. */
typedef struct cr_guard {
    camrig_vec3 position;          /* that was last shown */
    camrig_pose wanted;            /* in that step */
    double view_size;              /* half its width and height, while it is confined */
    camrig_vec3 detour;            /* from the wanted position, while it goes round something */
    camrig_vec3 source_slack;      /* how far outside the outgoing camera's confiners the blend began */
    camrig_angles turn;            /* keeps the subject in its place on the screen */
    double blocked_for, search_in; /* seconds */
    bool started, has_source_slack;
} cr_guard;

/* What the guard works with in one step. */
typedef struct cr_guarding {
    cr_guard *guard;
    cr_instance *incoming; /* the view's camera */
    cr_instance *outgoing; /* NULL without a blend, and once it is gone */
    cr_instance *own;      /* the view's stages; NULL if it has none */
    const camrig_shot *wanted;
    camrig_vec3 own_shift; /* what the view's stages have added to the position */
    double elapsed, aspect;
    double blend_left; /* seconds; 0 without a blend */
    bool fades;        /* the second half of a blend toward a camera without collision */
    bool cut;
} cr_guarding;

/* guard.c */

/* Moves the guard's position and turn. Returns whether it had to cut. */
CR_INTERNAL bool cr_advance_guard(const cr_guarding *job);
/* For an idle guard with nothing to do. */
CR_INTERNAL void cr_guard_keep_pace(cr_guard *guard, const camrig_shot *wanted);
/* Whether it shows the wanted pose. */
CR_INTERNAL bool cr_guard_is_idle(const cr_guard *guard);
/* Gives a pose what the guard has added to the wanted one. */
CR_INTERNAL camrig_pose cr_guard_pose(const cr_guard *guard, const camrig_shot *shot, camrig_pose pose);

/* passage.c: where the hooks let it go. */

/* The camera whose collision counts, or NULL. */
CR_INTERNAL cr_instance *cr_guard_collider(const cr_guarding *job);
CR_INTERNAL void cr_measure_source_slack(const cr_guarding *job);
/* Each gives the end of a move from an allowed position: the first by the confiners, the second by one camera's
 * collision and the view's, and the third by all. */
CR_INTERNAL camrig_vec3 cr_confine_move(const cr_guarding *job, camrig_vec3 from, camrig_vec3 to);
CR_INTERNAL camrig_vec3 cr_collide_move(const cr_guarding *job, cr_instance *collider, camrig_vec3 from,
                                        camrig_vec3 to);
CR_INTERNAL camrig_vec3 cr_try_move(const cr_guarding *job, camrig_vec3 from, camrig_vec3 to);
CR_INTERNAL bool cr_can_move(const cr_guarding *job, camrig_vec3 from, camrig_vec3 to);
/* The wanted lens's, or nearer where collision finds no room for that lens at the guard's position. */
CR_INTERNAL double cr_guard_near_plane(const cr_guarding *job);
/* The shortest step aside from which it can pass what stands between it and the wanted position. */
CR_INTERNAL bool cr_find_way_round(const cr_guarding *job, camrig_vec3 home, camrig_vec3 *detour);

/* Metres within which a position counts as reached. */
#define CR_GUARD_REACHED 1e-4

#endif
