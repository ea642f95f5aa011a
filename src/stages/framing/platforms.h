/* Platform snapping: the camera keeps to the floor that the subject last stood on, not to its jumps. */
#ifndef CR_PLATFORMS_H
#define CR_PLATFORMS_H

#include "stages/motion.h"

/* Beside those of camrig_ground. */
enum { CR_GROUND_REPORTED = CAMRIG_AIRBORNE + 1 };

typedef struct cr_platforms {
    bool enabled;
    int ground;
    double above, below, settle_time, fall_lead;
} cr_platforms;

static const camrig_field cr_platforms_fields[] = {
    {CAMRIG_FIELD(cr_platforms, enabled, BOOL), .help = "Whether to keep to the last floor while the target jumps."},
    {CAMRIG_FIELD(cr_platforms, above, LENGTH), .unit = "m", .max = 1e6, .initial = {CAMRIG_NUMBER(3)},
     .shown_when = "enabled=true", .help = "How far the target may rise above that floor before the camera follows."},
    {CAMRIG_FIELD(cr_platforms, below, LENGTH), .unit = "m", .max = 1e6, .initial = {CAMRIG_NUMBER(0.25)},
     .shown_when = "enabled=true", .help = "How far the target may fall below that floor before the camera follows."},
    {CAMRIG_FIELD(cr_platforms, fall_lead, LENGTH), .unit = "m", .max = 1e6, .shown_when = "enabled=true",
     .help = "How far a long fall shifts the shot to show the landing: framing and aims go down, other bodies up."},
    {CAMRIG_FIELD(cr_platforms, ground, CHOICE),
     .choices = (const char *const[]){"auto", "grounded", "airborne", "reported", NULL}, .shown_when = "enabled=true",
     .help =
         "Whether the target stands. With auto or reported, its entity's \"ground\" says so. If that is silent, auto "
         "judges by its motion, and reported follows it everywhere."},
    {CAMRIG_FIELD(cr_platforms, settle_time, NUMBER), .unit = "s", .max = 10, .initial = {CAMRIG_NUMBER(0.15)},
     .shown_when = "ground=auto",
     .help = "How long the target must keep its height to count as landed. A steady climb takes longer."},
};

static const camrig_table cr_platforms_table = {CAMRIG_TABLE(cr_platforms, cr_platforms_fields)};

#define CR_PLATFORMS_FIELD(type)                                                                                       \
    {                                                                                                                  \
        CAMRIG_FIELD(type, platforms, STRUCT),                                                                         \
            .table = &cr_platforms_table,                                                                              \
            .help = "Platform snapping: follows landings, slopes and long falls, but not jumps."                       \
    }

/* All zero is a subject that stands. */
typedef struct cr_footing {
    double floor;  /* its height, measured from the subject */
    double drop;   /* how far this fall has dragged it down */
    double speed;  /* up or down, in the last tick that had any */
    double rest;   /* the time since then */
    double climb;  /* the rate of a slope or a lift that would explain the subject's motion */
    double steady; /* the time for which it has */
    bool airborne;
} cr_footing;

/* What is said of the subject: a camrig_ground, or CR_GROUND_REPORTED if nothing is and nothing may be guessed. */
static inline int cr_ground_of(const cr_platforms *platforms, const camrig_target *subject) {
    bool asks = platforms->ground == CAMRIG_GROUND_AUTO || platforms->ground == CR_GROUND_REPORTED;
    return asks && subject->ground != CAMRIG_GROUND_AUTO ? (int)subject->ground : platforms->ground;
}

/* Notes that the subject rose by `rise`. True if it lands in this tick, after the share `*when` of it. */
CR_INTERNAL bool cr_find_landing(const cr_platforms *platforms, cr_footing *footing, const camrig_target *subject,
                                 double rise, double elapsed, double *when);
static inline bool cr_is_known_to_stand(const cr_platforms *platforms, const cr_footing *footing,
                                        const camrig_target *subject) {
    int ground = cr_ground_of(platforms, subject);
    return ground == CAMRIG_GROUNDED || (ground == CAMRIG_GROUND_AUTO && platforms->enabled && !footing->airborne);
}

/* The floor of a subject in the air stays where it is, until the subject drags it by the edge of the window. */
CR_INTERNAL void cr_move_floor(const cr_platforms *platforms, cr_footing *footing, double rise, bool airborne);
/* How much of "fall_lead" the fall so far calls for. */
CR_INTERNAL double cr_fall_lead(const cr_platforms *platforms, const cr_footing *footing);

/* For a stage that works on a point: how far that is from the target's own. */
typedef struct cr_floor {
    cr_footing footing;
    double shift, shift_speed; /* the way to a new floor, and the lead of a fall, both eased */
    double lead;               /* of the last tick */
} cr_floor;

#define CR_FLOOR_STATE_FIELD(type)                                                                                     \
    { CAMRIG_FIELD(type, floor.footing.airborne, BOOL) }

/* To show a landing, a body rises and an aim looks down. */
CR_INTERNAL double cr_follow_floor(const cr_platforms *platforms, cr_floor *floor, const camrig_stage *stage,
                                   const camrig_context *context, const camrig_shot *shot);

/* Target + offset, held to the floor. `remembered` is what it was in the last tick. */
static inline cr_goal cr_floor_goal(const cr_platforms *platforms, cr_floor *floor, const camrig_stage *stage,
                                    const camrig_context *context, const camrig_shot *shot, camrig_vec3 remembered) {
    cr_goal goal = cr_target_goal(stage, shot, remembered);
    if (platforms->enabled) {
        camrig_vec3 up = camrig_from_frame(shot, camrig_v3(0, 0, 1));
        goal.previous = camrig_add_scaled(goal.previous, up, stage->changed ? floor->footing.floor + floor->shift : 0);
        goal.now = camrig_add_scaled(goal.now, up, cr_follow_floor(platforms, floor, stage, context, shot));
    } else if (stage->changed) {
        *floor = (cr_floor){.shift = 0};
    }
    return goal;
}

#endif
