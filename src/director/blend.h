/* Blend profiles, and a blend in flight. */
#ifndef CR_BLEND_H
#define CR_BLEND_H

#include "director/take.h"

enum { CR_CAMERAS_CLOCK, CR_BLEND_ON_GAME_TIME, CR_BLEND_ON_REAL_TIME };

typedef struct cr_blend_def {
    double time;
    int curve, shape, pivot, clock;
    bool inherit, keep_reticle;
    camrig_name from, to;
} cr_blend_def;

typedef struct cr_blend_profile {
    cr_blend_def *fallback;
    camrig_list entries;
} cr_blend_profile;

CR_INTERNAL const camrig_profile_type *cr_blend_profile_type(void);
/* The entry for a change from one camera to another, or NULL for a cut. `profile` may be NULL. */
CR_INTERNAL const cr_blend_def *cr_match_blend(const void *profile, const char *from, const char *to);

/* How fast a take changed in the last two steps. A write, or a wall that pulls a camera in, shows in only one. */
typedef struct cr_pace {
    double elapsed, earlier_elapsed;
    cr_take rate, earlier;
    bool known;
} cr_pace;

/* Plain data. After an interruption the blend starts from a ghost: the outgoing camera, plus how the view stood off
 * from it, coasting for a moment at the speed that it had. So any run of interruptions takes the same memory. */
typedef struct cr_blend {
    double time, elapsed;
    cr_take outgoing, incoming, shown; /* as of the last step */
    cr_take stand_off, coast;
    cr_pace shown_pace, incoming_pace;
    int curve, clock;
    bool active;
    bool interrupts;  /* it starts from a ghost */
    bool needs_coast; /* `coast` still includes the outgoing camera's own speed */
    cr_route route;
} cr_blend;

/* The two cameras of a blend. The outgoing one is NULL once it is gone. */
typedef struct cr_sides {
    cr_instance *outgoing, *incoming;
} cr_sides;

/* Starts from `blend->outgoing`; or, if a blend is under way, from where that has got to. */
CR_INTERNAL void cr_start_blend(cr_blend *blend, const cr_blend_def *def, double time, int clock);
/* How far it has gone, by its curve. */
CR_INTERNAL double cr_blend_weight(const cr_blend *blend);
CR_INTERNAL bool cr_blend_ends(const cr_blend *blend, double elapsed);
/* Advances it, with both cameras ticked, and writes the pose to `output`. `jumped` says that one of them cut.
 * Returns whether the output is a cut. */
CR_INTERNAL bool cr_advance_blend(cr_blend *blend, cr_sides sides, double elapsed, bool jumped, cr_instance *output);

#endif
