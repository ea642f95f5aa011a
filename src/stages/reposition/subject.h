/* Keeps a camera that has pulled in out of the body that it follows. */
#ifndef CR_SUBJECT_H
#define CR_SUBJECT_H

#include "stages/reposition/probe.h"

/* An upright capsule, whose radius goes with `rise`. */
typedef struct {
    camrig_vec3 top, up;
    double height;
    double rise; /* how far above the top a camera goes with no room behind */
} cr_spine;

/* How far a camera rises at this fraction of its arm. Only shortening lifts it, so one that was put close stays there.
 */
CR_INTERNAL double cr_lift_over(const cr_spine *subject, camrig_vec3 arm, double fraction);

/* The nearest point that is outside the subject, or no deeper in it than `open`. */
CR_INTERNAL camrig_vec3 cr_keep_out_of(const cr_spine *subject, camrig_vec3 point, camrig_vec3 open);

typedef struct {
    cr_probe probe;
    camrig_vec3 anchor, arm;
    double fraction;
    camrig_vec3 right; /* the camera's */
    camrig_vec3 last;  /* the dodge before this one */
} cr_dodge_search;

/* What to add to the lifted place: down from a ceiling, and then back or aside until it is clear of the subject. */
CR_INTERNAL camrig_vec3 cr_dodge_subject(const cr_spine *subject, const cr_dodge_search *search);

#endif
